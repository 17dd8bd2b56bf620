//! What a puzzle is: alphametics, written workings, grids and their rules.

mod alphametic;
mod board;
mod digits;
mod expr;
mod grid;
pub(crate) mod limits;
mod number;
mod rules;
mod sets;
mod value;
mod word;
mod working;
mod write;

use std::fmt;

pub(crate) use alphametic::{Alphametic, Goal, Unknown};
pub(crate) use board::{BoardRow, Mark};
pub(crate) use digits::{Digits, digit_char};
pub(crate) use expr::{Comparison, Constraint, Expr, Op, Property};
pub(crate) use grid::{Grid, GridOp, GridSum};
pub(crate) use number::Number;
pub use rules::LeadingZeros;
pub(crate) use rules::{GridRules, LetterRules};
pub(crate) use sets::Set;
pub(crate) use value::NoValue;
pub(crate) use word::{Symbol, Word};
pub(crate) use working::{Cross, Division, Partial, Product, Root, Stage, Sum, Working};
pub(crate) use write::Writer;

/// An alphametic or a grid. Read one with [`str::parse`] or [`Puzzle::read`].
///
/// `Display` writes text that reads back as the same puzzle, rules included.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(crate) family: Family,
    /// The line of prose that stood above the puzzle.
    pub(crate) title: Option<String>,
    /// What the reader had to assume, for the user to see.
    pub(crate) notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a box would cost every puzzle of a batch an allocation")]
pub(crate) enum Family {
    Alphametic(Alphametic),
    Grid(Grid),
}

impl Puzzle {
    /// `"alphametic"` or `"grid"`.
    pub fn kind(&self) -> &'static str {
        match self.family {
            Family::Alphametic(_) => "alphametic",
            Family::Grid(_) => "grid",
        }
    }

    /// What had to be assumed in reading the text, such as lost indentation.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The names of the unknowns: letters as first typed, blanks as `□1`, `□2`…, cells as `r1c1`…
    pub fn unknowns(&self) -> Vec<String> {
        match &self.family {
            Family::Alphametic(puzzle) => puzzle.unknowns.iter().map(|u| u.name.clone()).collect(),
            Family::Grid(grid) => (0..grid.cells()).map(|cell| grid.cell_name(cell)).collect(),
        }
    }
}

impl From<Alphametic> for Puzzle {
    fn from(puzzle: Alphametic) -> Self {
        Self { family: Family::Alphametic(puzzle), title: None, notes: Vec::new() }
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self { family: Family::Grid(grid), title: None, notes: Vec::new() }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.family {
            Family::Alphametic(puzzle) => puzzle.fmt(f),
            Family::Grid(grid) => grid.fmt(f),
        }
    }
}
