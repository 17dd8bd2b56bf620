//! Equations that hold across and down, each worked step by step.

use crate::{Comparison, Constraint, Expr, GridRules, Op, Word};

/// Equations of words that hold across and down. The last row and column are the results.
#[derive(Clone, Debug, PartialEq)]
pub struct Cross {
    pub words: Vec<Vec<Word>>,
    /// For each row, the operators between its words before the result.
    pub across: Vec<Vec<Op>>,
    /// The same for each column. A line with no operators is no equation.
    pub down: Vec<Vec<Op>>,
}

pub(crate) fn constant(value: i64) -> Expr {
    Expr::Constant(value.into())
}

/// The value of operands joined by these signs, under a grid's rules. What the rules demand on the
/// way there, such as that a division is exact, is added to `conditions`.
pub(crate) fn worked_in_steps(
    operands: Vec<Expr>,
    signs: &[Op],
    rules: GridRules,
    conditions: &mut Vec<Constraint>,
) -> Expr {
    let mut operands = operands.into_iter();
    // The work so far is `finished`, then its sign, then `term`, which can still be multiplied.
    let mut finished: Option<(Expr, Op)> = None;
    let mut term = operands.next().unwrap_or(constant(0));
    let mut may_be_negative = false;
    for (&sign, operand) in signs.iter().zip(operands) {
        if !rules.precedence || sign.is_additive() {
            term = joined(finished.take(), term);
            if rules.no_negatives && may_be_negative {
                conditions.push(Constraint::Compare(
                    term.clone(),
                    Comparison::AtLeast,
                    constant(0),
                ));
                may_be_negative = false;
            }
        }
        if sign.is_additive() {
            finished = Some((term, sign));
            term = operand;
        } else if sign == Op::Divide && !rules.fractions {
            let remainder = term.clone().then(Op::Remainder, operand.clone());
            conditions.push(Constraint::equal(remainder, constant(0)));
            term = term.then(Op::Quotient, operand);
        } else {
            term = term.then(sign, operand);
        }
        may_be_negative |= sign == Op::Subtract;
    }
    joined(finished, term)
}

fn joined(finished: Option<(Expr, Op)>, term: Expr) -> Expr {
    match finished {
        Some((finished, sign)) => finished.then(sign, term),
        None => term,
    }
}

impl Cross {
    pub(crate) fn constraints(&self) -> Vec<Constraint> {
        let mut equations = Vec::new();
        for (row, signs) in self.words.iter().zip(&self.across) {
            add_equation(row.iter().collect(), signs, &mut equations);
        }
        for (column, signs) in self.down.iter().enumerate() {
            add_equation(
                self.words.iter().map(|row| &row[column]).collect(),
                signs,
                &mut equations,
            );
        }
        equations
    }
}

/// The last of the words is the result.
fn add_equation(words: Vec<&Word>, signs: &[Op], equations: &mut Vec<Constraint>) {
    if signs.is_empty() {
        return;
    }
    let rules = GridRules {
        fractions: true,
        ..GridRules::default()
    };
    let operands = words.iter().map(|&word| word.into()).collect();
    let work = worked_in_steps(operands, signs, rules, equations);
    equations.push(Constraint::equal(work, words[words.len() - 1]));
}
