//! The engines for boards of whole numbers. In the general one each unknown has an interval, which the
//! equations narrow; elimination settles what is linear, so that no range need be given. `tiles`,
//! `determined` and `signs` are fast paths for the usual puzzles.

mod bounds;
mod conflict;
mod determined;
mod eliminate;
mod polynomial;
mod problem;
mod search;
mod signs;
#[cfg(test)]
mod tests;
mod tiles;

use sumsmith_model::{Flow, Layout, Meter, Puzzle, Shape};

use crate::VisitValues;

pub use conflict::{Conflict, Part, conflict};
pub use polynomial::{Expansion, Fraction, Polynomial, Term};
pub use signs::SignSum;

/// Visits each solution. Where it finds no upper bound for an unknown it visits a few, and stops as `Unbounded`.
pub(crate) fn search(puzzle: &Puzzle, meter: &mut Meter, visit: VisitValues) -> Flow {
    by_fast_path(puzzle, meter, visit).unwrap_or_else(|| in_general(puzzle, meter, visit))
}

/// `None`, with nothing visited, if no fast path takes the puzzle.
fn by_fast_path(puzzle: &Puzzle, meter: &mut Meter, visit: VisitValues) -> Option<Flow> {
    let Layout::Numbers(board) = &puzzle.layout else {
        return None;
    };
    if let Shape::Equations(_) = board.shape {
        return signs::search(puzzle, meter, visit);
    }
    if !puzzle.statements.is_empty() {
        return None;
    }
    let unknowns = puzzle.unknowns.len();
    tiles::search(board, unknowns, meter, visit)
        .or_else(|| determined::search(board, unknowns, meter, visit))
}

fn in_general(puzzle: &Puzzle, meter: &mut Meter, visit: VisitValues) -> Flow {
    search::search(&problem::Problem::of(puzzle), false, meter, visit)
}
