//! What the fast solver knows, which tells the prover which cases will fail.

use super::model::{Model, Out};
use super::state::State;
use sumsmith_model::{Digits, Puzzle, Symbol};
use sumsmith_solve::Solve;
use sumsmith_solve::{Budget, Flow, Outcome, Stop};

/// More solutions than this are neither kept nor counted.
const COUNTED: u64 = 100_000;
const KEPT: usize = 5000;

pub(super) struct Truth {
    pub(super) outcome: Outcome,
    /// All of them, unless there are too many; in rising order.
    pub(super) solutions: Option<Vec<Vec<u8>>>,
}

impl Truth {
    /// Of the solutions that `is_wanted` accepts. `None` if the budget ran out.
    pub(super) fn find(
        puzzle: &Puzzle,
        budget: &Budget,
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Option<Self> {
        let mut solutions = Vec::new();
        let outcome = puzzle.search(
            &budget.clone().work(u64::MAX).solutions(COUNTED),
            &mut |values| {
                solutions.extend(
                    (solutions.len() <= KEPT && is_wanted(values)).then(|| values.to_vec()),
                );
                Flow::Continue(())
            },
        );
        solutions.sort_unstable();
        let solutions =
            (solutions.len() <= KEPT && outcome.stopped().is_none()).then_some(solutions);
        outcome
            .stopped()
            .is_none_or(|it| it == Stop::Enough)
            .then_some(Self { outcome, solutions })
    }

    /// Those that keep to the model's rules and agree with a state, each followed by its carries.
    pub(super) fn agreeing(&self, model: &Model, state: &State) -> Option<Vec<Vec<u8>>> {
        let restated = || {
            model
                .rules
                .iter()
                .zip(&model.legend.rules)
                .filter(|it| it.0.restatement.is_some())
        };
        let keeps = |values: &&Vec<u8>| {
            restated().all(|(_, rule)| rule.holds(model.base, values) == Ok(true))
        };
        let agrees = |values: &Vec<u8>| {
            values
                .iter()
                .zip(&state.cells)
                .all(|(&value, cell)| cell.digits.has(value))
        };
        Some(
            self.solutions
                .as_ref()?
                .iter()
                .filter(keeps)
                .map(|it| with_carries(model, it))
                .filter(agrees)
                .collect(),
        )
    }
}

pub(super) fn with_carries(model: &Model, solution: &[u8]) -> Vec<u8> {
    let mut values = solution.to_vec();
    let digit = |symbol: Symbol| i64::from(symbol.digit(solution));
    for column in model
        .columns
        .iter()
        .filter(|it| matches!(it.out, Out::Carry(_)))
    {
        let total = |side: &[super::model::Entry]| {
            side.iter()
                .map(|it| it.sign * digit(it.symbol) * it.times.map_or(1, digit))
                .sum::<i64>()
        };
        let carried = column.carry_in.map_or(0, |var| i64::from(values[var]));
        values.push(
            ((column.carry_sign() * (total(&column.left) - total(&column.right)) + carried)
                / i64::from(model.base)) as u8,
        );
    }
    values
}

/// Whether each way to give the open unknowns their candidates is one of `count` solutions.
pub(super) fn is_any_choice_right(model: &Model, state: &State, count: u64) -> bool {
    fn choices(model: &Model, open: &[usize], state: &State, most: u64) -> u64 {
        let Some((&var, rest)) = open.split_first() else {
            return 1;
        };
        let mut total = 0;
        for digit in state.cells[var].digits.iter() {
            let mut next = state.clone();
            next.set(model, var, Digits::only(digit), &mut |_| {});
            total += if total > most {
                0
            } else {
                choices(model, rest, &next, most - total)
            };
        }
        total
    }
    let open: Vec<_> = (0..model.legend.unknowns)
        .filter(|&var| !state.cells[var].is_placed)
        .collect();
    open.len() <= 5 && choices(model, &open, state, count) == count
}
