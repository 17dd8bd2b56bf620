//! What stands under one puzzle's number: the puzzle, a hint, an answer or a worked solution.

use super::Figure;

pub(crate) struct Card {
    /// A card that stands alone has none, and its caption is its title.
    pub(crate) number: Option<usize>,
    pub(crate) caption: String,
    /// What a screen reader says in place of its boards.
    pub(crate) description: String,
    pub(crate) pieces: Vec<Piece>,
}

pub(crate) enum Piece {
    Text(TextRole, String),
    Figure(Figure),
    /// A calculation in letters, and the same with boxes to write its digits in.
    Pair(Figure, Figure),
    /// One step of a proof, with its number.
    Step(usize, String),
    /// A table of cases. The first line holds its headings.
    Cases(Vec<CaseLine>),
}

/// What a paragraph of a card is, which decides its type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TextRole {
    /// An equation of a puzzle that has no board.
    Equation,
    /// The author's sentences, or a condition.
    Statement,
    /// A rule that holds for this puzzle alone.
    Rule,
    /// What the solver is to find.
    Task,
    /// An answer in the key.
    Result,
    /// What is said beside an answer or in a proof.
    Remark,
    /// The puzzle in letters, which only helps to find its entry in the key.
    Reminder,
}

pub(crate) struct CaseLine {
    /// How many cases it stands beneath.
    pub(crate) depth: usize,
    pub(crate) case: String,
    /// What the case forces before its end. It may be empty.
    pub(crate) then: String,
    pub(crate) end: String,
}

impl TextRole {
    /// The size of its type.
    pub(crate) fn size(self) -> f32 {
        match self {
            Self::Equation => 15.0,
            Self::Statement | Self::Task => 11.0,
            Self::Result => 9.5,
            Self::Rule | Self::Remark => 9.0,
            Self::Reminder => 8.5,
        }
    }

    pub(crate) fn is_bold(self) -> bool {
        matches!(self, Self::Task | Self::Result)
    }
}
