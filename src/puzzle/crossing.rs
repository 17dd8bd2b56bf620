//! Equations that hold across and down: those of words, and the sums of a grid.

use super::{
    Alphametic, Comparison, Constraint, Expr, Grid, GridRules, LetterRules, Op, Symbol, Unknown, Word,
};

/// Equations that hold across and down. The last row and column of words are the results.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cross {
    pub(crate) words: Vec<Vec<Word>>,
    /// For each row, the operators between its words before the result.
    pub(crate) across: Vec<Vec<Op>>,
    /// The same for each column. A line with no operators is no equation.
    pub(crate) down: Vec<Vec<Op>>,
}

/// What stands on the left of one line's `=`, and what the rules demand of the way there.
struct Line {
    work: Expr,
    conditions: Vec<Constraint>,
}

fn constant(value: i64) -> Expr {
    Expr::Constant(value.into())
}

impl Line {
    fn new(operands: Vec<Expr>, ops: impl Iterator<Item = Op>, rules: GridRules) -> Self {
        let mut operands = operands.into_iter();
        // What is finished, with the sign that joins the running term to it.
        let (mut done, mut term) = (None::<(Expr, Op)>, operands.next().unwrap_or(constant(0)));
        let whole = |done: Option<(Expr, Op)>, term: Expr| match done {
            Some((done, op)) => done.then(op, term),
            None => term,
        };
        let (mut conditions, mut may_be_negative) = (Vec::new(), false);
        for (op, next) in ops.zip(operands) {
            if !rules.precedence || op.is_additive() {
                term = whole(done.take(), term);
                if rules.no_negatives && std::mem::take(&mut may_be_negative) {
                    conditions.push(Constraint::Compare(term.clone(), Comparison::AtLeast, constant(0)));
                }
            }
            match op {
                Op::Add | Op::Subtract => done = Some((std::mem::replace(&mut term, next), op)),
                Op::Divide if !rules.fractions => {
                    conditions
                        .push(Constraint::equal(term.clone().then(Op::Remainder, next.clone()), constant(0)));
                    term = term.then(Op::Quotient, next);
                }
                _ => term = term.then(op, next),
            }
            may_be_negative |= op == Op::Subtract;
        }
        Self { work: whole(done, term), conditions }
    }
}

impl Cross {
    pub(super) fn constraints(&self) -> Vec<Constraint> {
        let rows = self.words.iter().map(|row| row.iter().collect()).zip(&self.across);
        let column = |index: usize| self.words.iter().map(|row| &row[index]).collect();
        let columns = self.down.iter().enumerate().map(|(index, ops)| (column(index), ops));
        let rules = GridRules { fractions: true, ..GridRules::default() };
        let equation = |(words, ops): (Vec<&Word>, &Vec<Op>)| {
            let line = Line::new(words.iter().map(|&word| word.into()).collect(), ops.iter().copied(), rules);
            Constraint::equal(line.work, words[words.len() - 1])
        };
        rows.chain(columns).filter(|(_, ops)| !ops.is_empty()).map(equation).collect()
    }
}

impl Grid {
    /// What one sum says of its cells, each of which stands as a letter.
    pub(crate) fn constraints_of(&self, sum: usize) -> Vec<Constraint> {
        let cells = self.cells_of(sum).map(|cell| Symbol::Unknown(cell as u16).into()).collect();
        let (ops, total) = (self.sums[sum].ops.iter().map(|&op| op.into()), self.sums[sum].total);
        let Line { work, mut conditions } = Line::new(cells, ops, self.rules);
        if self.rules.no_negatives && total < 0 {
            conditions.push(Constraint::Compare(work.clone(), Comparison::AtLeast, constant(0)));
        }
        conditions.push(Constraint::equal(work, constant(total)));
        conditions
    }

    /// The same puzzle with a letter for each cell.
    pub(crate) fn as_letters(&self) -> Alphametic {
        let givens =
            self.givens.iter().enumerate().filter_map(|(at, given)| Some(Constraint::give(at, (*given)?)));
        Alphametic {
            rules: LetterRules { base: 36, digits: self.numbers(), ..LetterRules::default() },
            unknowns: (0..self.cells())
                .map(|at| Unknown { name: self.cell_name(at), blank: false })
                .collect(),
            statements: givens.chain((0..self.sums.len()).flat_map(|sum| self.constraints_of(sum))).collect(),
            ..Alphametic::default()
        }
    }
}
