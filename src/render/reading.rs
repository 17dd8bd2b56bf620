//! How a puzzle was read, and how else it could be.

use serde_json::{Value, json};

use super::text::counted;
use crate::puzzle::{Alphametic, Family, Grid, Puzzle, Writer};
use crate::solve::near::Near;

/// What must hold, one line each, then the rules that are not the usual ones.
pub(crate) fn equations(puzzle: &Puzzle) -> Vec<String> {
    match &puzzle.family {
        Family::Alphametic(puzzle) => of_alphametic(puzzle),
        Family::Grid(grid) => of_grid(grid),
    }
}

fn of_alphametic(puzzle: &Alphametic) -> Vec<String> {
    // A blank may stand in several equations, so each has a number.
    let writer = Writer::new(|index| match &puzzle.unknowns[index] {
        unknown if unknown.blank => unknown.name.chars().map(subscript).collect(),
        unknown => unknown.name.clone(),
    });
    let mut lines = Vec::new();
    for (index, working) in puzzle.workings.iter().enumerate() {
        let equations = working.constraints(puzzle.base());
        let equations = equations.iter().map(|it| writer.constraint(it));
        match puzzle.workings.len() {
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
    c.to_digit(10).and_then(|digit| char::from_u32(0x2080 + digit)).unwrap_or(c)
}

fn of_grid(grid: &Grid) -> Vec<String> {
    let line = |sum: usize| {
        let cell =
            |cell: usize| grid.givens[cell].map_or_else(|| grid.cell_name(cell), |given| given.to_string());
        let signs = grid.sums[sum].ops.iter().map(|op| op.sign()).chain(['=']);
        let work: String =
            grid.cells_of(sum).zip(signs).map(|(at, sign)| format!("{} {sign} ", cell(at))).collect();
        format!("{work}{}", grid.sums[sum].total)
    };
    (0..grid.sums.len()).map(line).chain([grid.rules.describe()]).collect()
}

/// A sentence for each near reading, each after a space.
pub(crate) fn near_text(readings: &[Near]) -> String {
    let sentence = |near: &Near| {
        let least = if near.complete { "" } else { "at least " };
        let count = if near.count == 1 {
            format!("is {least}one solution")
        } else {
            format!("are {least}{}", counted(near.count, "solution"))
        };
        let option = near.option.as_ref().map_or(String::new(), |option| format!(" (with {option})"));
        format!(" There {count} {}{option}.", near.reading)
    };
    readings.iter().map(sentence).collect()
}

pub(crate) fn near_json(readings: &[Near]) -> Value {
    let object = |near: &Near| json!({ "reading": near.reading, "option": near.option, "count": near.count, "complete": near.complete });
    readings.iter().map(object).collect()
}
