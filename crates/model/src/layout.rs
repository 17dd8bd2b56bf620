//! How a puzzle is set out. A layout gives its own constraints and its own board.

use crate::{Constraint, Grid, Message, NumberBoard, Working, message};

/// How a puzzle is set out on paper.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Layout {
    /// Nothing but its statements, one a line.
    #[default]
    Lines,
    /// A calculation in columns. Several are the ways that its rows could line up when the text
    /// does not show it: they have the same rows, and no solution in common.
    Workings(Vec<Working>),
    /// The numbers 1 to 9, 16 or 25 in crossing sums.
    Grid(Grid),
    /// Whole numbers or signs: cross-math, a wall, a magic shape or plain equations.
    Numbers(NumberBoard),
}

/// The name of a sort of puzzle. It displays as the `kind` of the JSON.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Alphametic,
    Grid,
    CrossMath,
    Wall,
    MagicSquare,
    MagicTriangle,
    Pictures,
    MissingNumber,
    Signs,
}

/// One equation of a board that a player can point to: a row, a side, or a brick with the two beneath.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardLine {
    pub name: LineName,
    /// The row and column of each of its marks on the puzzle's `Board`, in the order of the sum.
    pub places: Vec<(usize, usize)>,
    /// All that it demands. The last is the equation, and any before it are rules on the way there.
    pub constraints: Vec<Constraint>,
}

/// Which line of a board. Every number counts from 1, from the top or the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineName {
    Row(usize),
    Column(usize),
    /// From the top left corner.
    FallingDiagonal,
    /// From the top right corner.
    RisingDiagonal,
    /// An equation of a cross-math board, by its first cell.
    Across {
        row: usize,
        column: usize,
    },
    Down {
        row: usize,
        column: usize,
    },
    /// A brick with the two beneath it.
    Brick {
        row: usize,
        place: usize,
    },
    LeftSide,
    RightSide,
    BottomSide,
    /// The one equation along a bending path.
    Path,
}

impl LineName {
    /// As a noun phrase: `row 2`, `the left side`.
    pub fn message(self) -> Message {
        match self {
            Self::Row(number) => message!("model-line-row", number = number),
            Self::Column(number) => message!("model-line-column", number = number),
            Self::FallingDiagonal => message!("model-line-falling-diagonal"),
            Self::RisingDiagonal => message!("model-line-rising-diagonal"),
            Self::Across { row, column } => {
                message!("model-line-across", row = row, column = column)
            }
            Self::Down { row, column } => message!("model-line-down", row = row, column = column),
            Self::Brick { row, place } => message!("model-line-brick", row = row, place = place),
            Self::LeftSide => message!("model-line-left-side"),
            Self::RightSide => message!("model-line-right-side"),
            Self::BottomSide => message!("model-line-bottom-side"),
            Self::Path => message!("model-line-path"),
        }
    }
}
