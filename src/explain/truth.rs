//! What the fast solver knows, which tells the prover which cases will fail.

use super::model::Model;
use super::state::State;
use crate::puzzle::Digits;
use crate::solve::{Budget, Flow, Meter, Stop};

/// With more solutions than this, no more is claimed than the techniques find.
const MOST_SOLUTIONS: u64 = 200_000;

pub(super) struct Truth {
    /// For each unknown and carry, its candidates in the solutions that agree with the start.
    pub(super) digits: Vec<Digits>,
}

impl Truth {
    /// `None` if the budget ran out.
    pub(super) fn find(model: &Model, start: &State, budget: &Budget) -> Option<Self> {
        let (mut digits, mut count, mut values) = (vec![Digits::NONE; model.start.len()], 0, Vec::new());
        let flow = model.puzzle.run(true, &mut Meter::new(budget), &mut |solution| {
            with_carries(model, solution, &mut values);
            if values.iter().zip(&start.candidates).all(|(&value, candidates)| candidates.has(value)) {
                digits.iter_mut().zip(&values).for_each(|(digits, &value)| *digits = digits.with(value));
            }
            count += 1;
            if count < MOST_SOLUTIONS { Flow::Continue(()) } else { Flow::Break(Stop::Enough) }
        });
        match flow.break_value() {
            None => Some(Self { digits }),
            Some(Stop::Enough) if digits.iter().any(|digits| digits.len() > 1) => {
                Some(Self { digits: vec![Digits::ALL; digits.len()] })
            }
            Some(_) => None,
        }
    }
}

/// A solution, followed by the candidate of each carry.
pub(super) fn with_carries(model: &Model, solution: &[u8], values: &mut Vec<u8>) {
    values.clear();
    values.extend_from_slice(solution);
    for carry in &model.carries {
        let column = &model.columns[carry.column - 1];
        let terms = column.terms.iter().filter(|term| Some(term.0) != column.carry_out);
        let sum =
            terms.map(|&(var, times)| times * model.value(var, values[var])).sum::<i64>() + column.constant;
        values.push((sum / i64::from(model.base) - carry.least) as u8);
    }
}
