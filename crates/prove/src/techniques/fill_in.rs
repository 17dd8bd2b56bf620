//! Two numbers of a long working give all its rows. This ends a proof, so it is no deduction.

use sumsmith_model::{Op, Word, Working};
use sumsmith_proof::Reason;
use sumsmith_proof::reason::{Finding, Var};

use crate::view::View;

const COST: u32 = 8;
/// A longer number may not fit in 128 bits.
const LONGEST_WORD: usize = 19;

/// The two numbers from which all the rest follows, once they are known.
pub(crate) fn reason(view: View) -> Option<Reason> {
    let value = |word: &Word| {
        if word.len() <= LONGEST_WORD {
            view.value(word)
        } else {
            None
        }
    };
    let both = |first: &Word, op: Op, second: &Word| {
        Some(Reason::FillIn {
            numbers: [value(first)?, value(second)?],
            op,
        })
    };
    match view.setup.puzzle.workings().first()? {
        Working::Product(product) if !product.partials.is_empty() => {
            both(&product.multiplicand, Op::Multiply, &product.multiplier)
        }
        Working::Division(division) => {
            match both(&division.dividend, Op::Divide, &division.divisor) {
                None if division.remainder().is_none() => {
                    both(&division.divisor, Op::Multiply, &division.quotient)
                }
                reason => reason,
            }
        }
        _ => None,
    }
}

/// Places what is still open as in this solution.
pub(crate) fn finding(solution: &[u8], view: View) -> Option<Finding> {
    let open = (0..view.setup.unknowns()).filter(|&var| view.is_open(var));
    let values: Vec<(Var, u8)> = open.map(|var| (var, solution[var])).collect();
    // Every row must be multiplied out, and then added or subtracted.
    view.placing(&values, COST + values.len() as u32)
}
