//! The simplest kind of step, laid open so that a front end can word it for a young child.

use crate::Step;
use crate::reason::{Change, Factor, Inference, Operation, Reason, Source, Term};

/// A column in which all is known but one digit.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkedColumn {
    /// 0 is the units.
    pub place: usize,
    pub operation: Operation,
    /// The digits above the line, from the top. `None` is the one to be found.
    pub operands: Vec<Option<i64>>,
    /// What is carried into the column, or borrowed from it.
    pub carry_in: i64,
    /// The digit under the line, with any carry out that is already known; `None` if it is the one to be found.
    pub result: Option<i64>,
    /// The unknown that the step finds.
    pub unknown: usize,
}

impl Step {
    /// The column, if the step works out its one unknown from known digits and a known carry.
    pub fn worked_column(&self) -> Option<WorkedColumn> {
        let Reason::Equation {
            equation,
            inference: Inference::Solve {
                letter: unknown, ..
            },
        } = &self.reason
        else {
            return None;
        };
        let Source::Column(column, operation) = equation.source else {
            return None;
        };
        let is_found = |change: &Change| change.var == *unknown && change.left.len() == 1;
        if !self.finding.changes.iter().any(is_found) || equation.cancelled.is_some() {
            return None;
        }
        let carry_in = equation.carry_in?;
        let terms = &equation.left[..equation.left.len() - usize::from(carry_in != 0)];
        let operands = digits_of(terms);
        let result = digits_of(&equation.right).into_iter().sum();
        let open = operands
            .iter()
            .chain([&result])
            .filter(|digit| digit.is_none());
        if open.count() != 1 {
            return None;
        }
        Some(WorkedColumn {
            place: column.place,
            operation,
            operands,
            carry_in,
            result,
            unknown: *unknown,
        })
    }
}

fn digits_of(terms: &[Term]) -> Vec<Option<i64>> {
    let mut digits = Vec::new();
    for factor in terms.iter().flat_map(|term| &term.factors) {
        digits.push(match factor {
            Factor::Number(number) => Some(*number),
            Factor::Open(_) => None,
        });
    }
    digits
}
