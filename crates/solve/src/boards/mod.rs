//! The engine for boards of whole numbers. Each unknown has an interval, which the equations narrow;
//! elimination settles what is linear, so that no range need be given.

mod bounds;
mod conflict;
mod eliminate;
mod polynomial;
mod problem;
mod search;
#[cfg(test)]
mod tests;

use sumsmith_model::{Flow, Meter, Puzzle, Value};

pub use conflict::{Conflict, Part, conflict};
pub use polynomial::{Expansion, Polynomial, Term};

/// Visits each solution. Where it finds no upper bound for an unknown it visits a few, and stops as `Unbounded`.
pub(crate) fn search(
    puzzle: &Puzzle,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Value]) -> Flow,
) -> Flow {
    search::search(&problem::Problem::of(puzzle), false, meter, visit)
}
