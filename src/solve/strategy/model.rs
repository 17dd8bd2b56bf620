//! A puzzle of either family as unknowns to draw and constraints to test.

use crate::puzzle::limits::STRATEGY_SYMBOLS;
use crate::puzzle::{
    Alphametic, Comparison, Constraint, Digits, Expr, Family, Grid, GridOp, LetterRules, Op, Puzzle, Symbol,
    Unknown,
};
use crate::read::{Error, clipped, letter_key};
use crate::solve::Budget;

pub(crate) struct Model {
    /// With one alignment. A grid's cells stand as letters.
    pub(crate) puzzle: Alphametic,
    pub(crate) is_grid: bool,
    /// What each unknown is drawn from.
    pub(crate) pools: Vec<Digits>,
    /// The unknowns that start a word, and so can't be 0.
    pub(crate) leading: Vec<usize>,
    pub(crate) constraints: Vec<Constraint>,
}

impl Model {
    pub(crate) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let settled = puzzle.settled(budget).ok_or_else(|| {
            Error::new("the rows of this working could line up in more than one way")
                .with_help("indent them as they were printed")
        })?;
        let (puzzle, is_grid) = match settled.family {
            Family::Alphametic(puzzle) => (puzzle, false),
            Family::Grid(grid) => (as_letters(&grid), true),
        };
        let constraints = puzzle.constraints().into_owned();
        let mut symbols = 0;
        constraints.iter().for_each(|it| it.each_word(&mut |word| symbols += word.len()));
        if symbols > STRATEGY_SYMBOLS {
            return Err(Error::new(format!(
                "this puzzle has {symbols} symbols, and the limit for a strategy or an export is {STRATEGY_SYMBOLS}"
            )));
        }
        let mut leading = Vec::new();
        puzzle.each_leading_word(&mut |word| leading.extend(word[0].unknown()));
        leading.sort_unstable();
        leading.dedup();
        Ok(Self { pools: puzzle.allowed(), puzzle, is_grid, leading, constraints })
    }

    pub(crate) fn name(&self, unknown: usize) -> &str {
        &self.puzzle.unknowns[unknown].name
    }

    /// The unknowns that `--order` lists. It must name every letter; blanks may be left out.
    pub(crate) fn order(&self, typed: &str) -> Result<Vec<usize>, Error> {
        let find =
            |name: &str| (0..self.pools.len()).find(|&at| letter_key(self.name(at)).eq(letter_key(name)));
        let mut order = Vec::new();
        for name in typed.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty()) {
            let run = || name.chars().map(|letter| find(letter.encode_utf8(&mut [0; 4]))).collect();
            let unknowns: Option<Vec<_>> = find(name).map(|at| vec![at]).or_else(run);
            let absent =
                || Error::new(format!("--order names `{}`, which is not in the puzzle", clipped(name)));
            for unknown in unknowns.ok_or_else(absent)? {
                if order.contains(&unknown) {
                    return Err(Error::new(format!("--order names {} twice", self.name(unknown))));
                }
                order.push(unknown);
            }
        }
        let missing: Vec<_> =
            self.puzzle.letters().filter(|at| !order.contains(at)).map(|at| self.name(at)).collect();
        match missing.is_empty() {
            true => Ok(order),
            false => Err(Error::new(format!("--order leaves out {}", missing.join(", ")))
                .with_help("name each of them once, parted by commas")),
        }
    }

    /// How many complete assignments brute force makes, at most; `None` past 64 bits.
    pub(crate) fn assignments(&self) -> Option<u64> {
        (0..self.pools.len()).try_fold(1u64, |count, unknown| {
            let is_taken = |&earlier: &usize| {
                self.puzzle.must_differ(earlier, unknown) && self.pools[earlier] == self.pools[unknown]
            };
            let free = self.pools[unknown].len().saturating_sub((0..unknown).filter(is_taken).count());
            count.checked_mul(free as u64)
        })
    }
}

fn as_letters(grid: &Grid) -> Alphametic {
    let cell = |index: usize| Expr::from(Symbol::Unknown(index as u16));
    let constant = |value: i64| Expr::Constant(value.into());
    let givens = grid.givens.iter().enumerate();
    let mut statements: Vec<_> =
        givens.filter_map(|(at, given)| Some(Constraint::give(at, (*given)?))).collect();
    for (index, sum) in grid.sums.iter().enumerate() {
        let mut cells = grid.cells_of(index).map(cell);
        // What is finished, with the sign that joins the running term to it.
        let (mut done, mut term) = (None::<(Expr, Op)>, cells.next().unwrap_or(constant(0)));
        let whole = |done: Option<(Expr, Op)>, term: Expr| match done {
            Some((done, op)) => done.then(op, term),
            None => term,
        };
        let mut may_be_negative = false;
        for (&op, next) in sum.ops.iter().zip(cells) {
            if !grid.rules.precedence || matches!(op, GridOp::Add | GridOp::Subtract) {
                term = whole(done.take(), term);
                if grid.rules.no_negatives && std::mem::take(&mut may_be_negative) {
                    statements.push(Constraint::Compare(term.clone(), Comparison::AtLeast, constant(0)));
                }
            }
            match op {
                GridOp::Add => done = Some((std::mem::replace(&mut term, next), Op::Add)),
                GridOp::Subtract => done = Some((std::mem::replace(&mut term, next), Op::Subtract)),
                GridOp::Multiply => term = term.then(Op::Multiply, next),
                GridOp::Divide if grid.rules.fractions => term = term.then(Op::Divide, next),
                GridOp::Divide => {
                    statements
                        .push(Constraint::equal(term.clone().then(Op::Remainder, next.clone()), constant(0)));
                    term = term.then(Op::Quotient, next);
                }
            }
            may_be_negative |= op == GridOp::Subtract;
        }
        let value = whole(done, term);
        if grid.rules.no_negatives && sum.total < 0 {
            statements.push(Constraint::Compare(value.clone(), Comparison::AtLeast, constant(0)));
        }
        statements.push(Constraint::equal(value, constant(sum.total)));
    }
    Alphametic {
        rules: LetterRules { base: 36, digits: grid.numbers(), ..LetterRules::default() },
        unknowns: (0..grid.cells()).map(|at| Unknown { name: grid.cell_name(at), blank: false }).collect(),
        statements,
        ..Alphametic::default()
    }
}
