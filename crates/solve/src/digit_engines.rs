//! Chooses among the engines for puzzles with small domains. Each is a fast path for one shape of
//! puzzle, and the general engine takes whatever is left.

use sumsmith_model::{Constraint, Flow, Layout, Meter, Puzzle, Stop};

use crate::{Visit, general, grid, linear, products, ranges, reason};

pub(crate) fn run(puzzle: &Puzzle, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
    match &puzzle.layout {
        Layout::Grid(crossing_sums) if puzzle.statements.is_empty() => {
            grid::search(crossing_sums, meter, visit)
        }
        Layout::Grid(crossing_sums) => grid::search(crossing_sums, meter, &mut |values| {
            if_all_hold(&puzzle.statements, puzzle.base(), values, visit)
        }),
        Layout::Lines | Layout::Workings(_) => {
            for aligned in puzzle.alignments() {
                run_on_words(&aligned, vectors, meter, visit)?;
            }
            Flow::Continue(())
        }
        Layout::Numbers(_) => unreachable!("whole numbers are searched through `search_values`"),
    }
}

fn run_on_words(puzzle: &Puzzle, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
    let domains = puzzle.domains();
    if domains.iter().any(|domain| domain.is_empty())
        || reason::lacks_digits(puzzle, &domains).is_some()
        || reason::lacks_blank_digits(puzzle, &domains).is_some()
    {
        return Flow::Continue(());
    }
    let constraints = puzzle.constraints();
    ranges::search_puzzle(puzzle, &constraints, &domains, meter, visit)
        .or_else(|| linear::search_puzzle(puzzle, &constraints, &domains, vectors, meter, visit))
        .or_else(|| products::search_puzzle(puzzle, &constraints, &domains, meter, visit))
        .unwrap_or_else(|| general::search(puzzle, &constraints, &domains, meter, visit))
}

/// Passes on values that an engine found without regard to these constraints.
pub(crate) fn if_all_hold<'c>(
    constraints: impl IntoIterator<Item = &'c Constraint>,
    base: u8,
    values: &[u8],
    visit: Visit,
) -> Flow {
    for constraint in constraints {
        match constraint.holds(base, values) {
            Ok(true) => {}
            Ok(false) => return Flow::Continue(()),
            Err(_) => return Flow::Break(Stop::TooLarge),
        }
    }
    visit(values)
}
