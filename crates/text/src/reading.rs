//! How a puzzle was read, and how else it could be.

use sumsmith_locales::Naming;
use sumsmith_model::prose::{capital, counted};
use sumsmith_model::{Alphametic, Family, Grid, Puzzle, Writer};
use sumsmith_solve::near::Near;
use sumsmith_solve::{Budget, Outcome, Stop};

/// What must hold, one line each, then the rules that are not the usual ones.
pub fn equations(puzzle: &Puzzle) -> Vec<String> {
    match puzzle.family() {
        Family::Alphametic(puzzle) => of_alphametic(puzzle),
        Family::Grid(grid) => of_grid(grid),
    }
}

fn of_alphametic(puzzle: &Alphametic) -> Vec<String> {
    // A blank may stand in several equations, so each has a number.
    let writer = Writer::new(|index| match &puzzle.unknowns[index] {
        unknown if unknown.is_blank() => unknown.name.chars().map(subscript).collect(),
        unknown => unknown.name.clone(),
    });
    let mut lines = Vec::new();
    for (index, working) in puzzle.workings().iter().enumerate() {
        let equations = working.constraints(puzzle.base());
        let equations = equations.iter().map(|it| writer.constraint(it));
        match puzzle.workings().len() {
            1 => lines.extend(equations),
            _ => lines.push(format!(
                "{} {}",
                if index == 0 { "either" } else { "or" },
                equations.collect::<Vec<_>>().join("; ")
            )),
        }
    }
    lines.extend(puzzle.statements.iter().map(|it| writer.constraint(it)));
    lines.extend(puzzle.directives(&writer));
    lines
}

fn subscript(c: char) -> char {
    c.to_digit(10)
        .and_then(|digit| char::from_u32(0x2080 + digit))
        .unwrap_or(c)
}

fn of_grid(grid: &Grid) -> Vec<String> {
    let cell = |cell: usize| {
        grid.givens[cell].map_or_else(|| grid.cell_name(cell), |given| given.to_string())
    };
    (0..grid.sums.len())
        .map(|sum| grid.sum_text(sum, " ", cell))
        .chain([grid.rules.describe()])
        .collect()
}

/// The settings that give a near reading, if they are within reach.
pub fn near_settings(near: &Near, naming: Naming) -> Option<String> {
    let named: Vec<_> = near
        .settings
        .iter()
        .map(|setting| sumsmith_locales::Wording::named(naming).reachable(setting))
        .collect::<Option<_>>()?;
    (!named.is_empty()).then(|| named.join(" "))
}

/// A sentence for each near reading, each after a space.
pub fn near_text(readings: &[Near], naming: Naming) -> String {
    let sentence = |near: &Near| {
        let settings =
            near_settings(near, naming).map_or(String::new(), |named| format!(" (with {named})"));
        format!(" It has {} {}{settings}.", near.outcome, near.reading)
    };
    readings.iter().map(sentence).collect()
}

/// How many solutions there are as far as is known, and why if there are none. It has no full stop.
pub fn verdict(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let found = match outcome.stopped() {
        Some(stop) if outcome.unproven => {
            format!(
                "{} with the best so far: there may be a better",
                stop.cause()
            )
        }
        Some(stop @ (Stop::Deadline | Stop::Cancelled)) => {
            format!(
                "{} with {} so far: the search is incomplete",
                stop.cause(),
                counted(outcome.count(), "solution")
            )
        }
        None if outcome.count() == 0 => sumsmith_solve::near::why_none(&puzzle, &Budget::default())
            .map_or(outcome.to_string(), |why| format!("{outcome}: {why}")),
        _ => outcome.to_string(),
    };
    capital(&found)
}
