//! What the fast solver knows, which tells the prover which cases will fail.

use sumsmith_model::{Budget, Digits, Flow, Outcome, Puzzle, Stop, Symbol};
use sumsmith_proof::reason::Var;
use sumsmith_solve::Solve;

use crate::setup::{CarryOut, Entry, Setup};
use crate::state::State;

/// More solutions than these are not counted, and not kept.
const MOST_COUNTED: u64 = 100_000;
const MOST_KEPT: usize = 5000;
/// With more unknowns open, nobody is told that any choice of them will do.
const MOST_FREE: usize = 5;

pub(crate) struct Solved {
    pub outcome: Outcome,
    /// All of them in rising order, unless there are too many.
    pub solutions: Option<Vec<Vec<u8>>>,
    /// For each unknown, the digits that the counted solutions give it.
    pub seen: Vec<Digits>,
}

impl Solved {
    /// It keeps the solutions that `is_wanted` accepts. `None` if the budget ran out.
    pub fn find(
        puzzle: &Puzzle,
        budget: &Budget,
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Option<Self> {
        let mut solutions = Vec::new();
        let mut seen = vec![Digits::NONE; puzzle.unknowns.len()];
        let outcome = puzzle.search(
            &budget.clone().work(u64::MAX).solutions(MOST_COUNTED),
            &mut |values| {
                for (digits, &digit) in seen.iter_mut().zip(values) {
                    *digits = digits.with(digit);
                }
                if solutions.len() <= MOST_KEPT && is_wanted(values) {
                    solutions.push(values.to_vec());
                }
                Flow::Continue(())
            },
        );
        if outcome.stopped().is_some_and(|stop| stop != Stop::Enough) {
            return None;
        }
        solutions.sort_unstable();
        let has_all = solutions.len() <= MOST_KEPT && outcome.stopped().is_none();
        Some(Self {
            outcome,
            solutions: has_all.then_some(solutions),
            seen,
        })
    }

    /// Those that keep to the restated rules and agree with a state, each followed by its carries.
    pub fn agreeing(&self, setup: &Setup, state: &State) -> Option<Vec<Vec<u8>>> {
        let restated = &setup.catalogue.rules[setup.catalogue.own_rules..];
        let mut agreeing = Vec::new();
        for solution in self.solutions.as_ref()? {
            let values = with_carries(setup, solution);
            if state.allows(&values)
                && restated
                    .iter()
                    .all(|rule| rule.holds(setup.base, solution) == Ok(true))
            {
                agreeing.push(values);
            }
        }
        Some(agreeing)
    }

    /// Whether each way to give the open unknowns their candidates is a solution.
    pub fn is_any_choice_right(&self, setup: &Setup, state: &State) -> bool {
        let open: Vec<Var> = (0..setup.unknowns())
            .filter(|&var| !state.vars[var].is_placed)
            .collect();
        let count = self.outcome.count();
        self.outcome.stopped().is_none()
            && open.len() <= MOST_FREE
            && count_choices(setup, &open, state, count) == count
    }
}

/// It stops counting once it is past `most`.
fn count_choices(setup: &Setup, open: &[Var], state: &State, most: u64) -> u64 {
    let Some((&var, rest)) = open.split_first() else {
        return 1;
    };
    let mut total = 0;
    for digit in state.vars[var].digits.iter() {
        if total > most {
            break;
        }
        total += count_choices(
            setup,
            rest,
            &state.supposing(setup, &[(var, digit)]),
            most - total,
        );
    }
    total
}

/// A solution followed by its carries.
pub(crate) fn with_carries(setup: &Setup, solution: &[u8]) -> Vec<u8> {
    let digit = |symbol: Symbol| i64::from(symbol.digit(solution));
    let value = |entry: &Entry| entry.sign * entry.symbols().map(digit).product::<i64>();
    let total = |side: &[Entry]| side.iter().map(value).sum::<i64>();
    let mut values = solution.to_vec();
    for column in &setup.columns {
        if let CarryOut::Var(_) = column.carry_out {
            let carry_in = column.carry_in.map_or(0, |var| i64::from(values[var]));
            let excess =
                column.carry_sign() * (total(&column.left) - total(&column.right)) + carry_in;
            values.push((excess / i64::from(setup.base)) as u8);
        }
    }
    values
}
