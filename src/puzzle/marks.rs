//! What a player writes on a puzzle.

use super::{Digits, limits};

/// What a step or a mistake is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// A letter, blank or cell, by its index in [`Puzzle::unknowns`](crate::Puzzle::unknowns).
    Unknown(usize),
    /// The carry into this column of the drawn sum; 1 is the tens.
    Carry(usize),
}

/// What is written in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Square {
    pub(crate) struck: Digits,
    pub(crate) digit: Option<u8>,
}

impl Square {
    /// The digits that it leaves open.
    pub(crate) fn allows(self) -> Digits {
        self.digit.map_or(Digits::ALL - self.struck, Digits::checked)
    }
}

/// What a player has entered and struck out. The default is the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    unknowns: Vec<Square>,
    /// By the column that each goes into.
    carries: Vec<Square>,
}

impl Position {
    /// Enters a digit, or a cell's number.
    pub fn enter(&mut self, subject: Subject, digit: u8) {
        self.write(subject, Square { digit: Some(digit), ..self.square(subject) });
    }

    /// Strikes a candidate of an unknown out.
    pub fn strike(&mut self, unknown: usize, digit: u8) {
        let square = self.square(Subject::Unknown(unknown));
        self.write(
            Subject::Unknown(unknown),
            Square { struck: square.struck | Digits::checked(digit), ..square },
        );
    }

    pub(crate) fn square(&self, subject: Subject) -> Square {
        let square = match subject {
            Subject::Unknown(index) => self.unknowns.get(index),
            Subject::Carry(place) => self.carries.get(place),
        };
        square.copied().unwrap_or_default()
    }

    pub(crate) fn write(&mut self, subject: Subject, square: Square) {
        let (list, index) = match subject {
            Subject::Unknown(index) => (&mut self.unknowns, index),
            Subject::Carry(place) => (&mut self.carries, place),
        };
        // No puzzle has more, so a wild index allocates nothing.
        if index <= limits::UNKNOWNS {
            list.resize(list.len().max(index + 1), Square::default());
            list[index] = square;
        }
    }
}
