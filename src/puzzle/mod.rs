//! What a puzzle is: alphametics, written workings, grids and their rules.

mod alphametic;
mod board;
mod columns;
mod crossing;
mod digits;
mod expr;
mod face;
mod grid;
pub(crate) mod interval;
mod key;
pub(crate) mod limits;
mod magnitude;
mod marks;
mod number;
mod remainder;
mod rules;
mod sets;
mod tokens;
mod value;
mod word;
mod working;
mod write;

use std::fmt;

use crate::error::Notes;
pub(crate) use alphametic::{Alphametic, Goal, Unknown};
#[cfg(feature = "print")]
pub(crate) use board::BoardRow;
pub(crate) use board::{Mark, printed_sign};
pub(crate) use columns::{Addition, Column};
pub(crate) use crossing::Cross;
pub(crate) use digits::{Digits, digit_char};
pub(crate) use expr::{Comparison, Constraint, Expr, Op, Property};
pub use grid::Operator;
pub(crate) use grid::{Grid, GridSum};
pub use key::KeyOrder;
pub(crate) use marks::Square;
pub use marks::{Position, Subject};
pub(crate) use number::Number;
pub(crate) use remainder::Modulus;
pub use rules::{GridRules, LeadingZeros};
pub(crate) use rules::{LetterRules, checked_base};
pub(crate) use sets::Set;
pub use sets::SetsFigure;
pub(crate) use tokens::{Notation, Token};
pub(crate) use value::NoValue;
pub(crate) use word::{Symbol, Word};
pub(crate) use working::{Division, Partial, Product, Root, Stage, Sum, Working};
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
    pub(crate) notes: Notes,
    /// The parts of the text that the reader made nothing of.
    pub(crate) unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a box would cost every puzzle of a batch an allocation")]
pub(crate) enum Family {
    Alphametic(Alphametic),
    Grid(Grid),
}

impl From<Alphametic> for Puzzle {
    fn from(puzzle: Alphametic) -> Self {
        Self { family: Family::Alphametic(puzzle), title: None, notes: Notes::default(), unread: Vec::new() }
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self { family: Family::Grid(grid), title: None, notes: Notes::default(), unread: Vec::new() }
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
