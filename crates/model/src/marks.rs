//! What a player writes on a puzzle.

use crate::{Digits, Value, limits};

/// What a step or a mistake is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A letter, blank or cell, by its index in `Puzzle::unknowns`.
    Unknown(usize),
    /// The carry into this column of the drawn sum; 1 is the tens.
    Carry(usize),
}

/// What is written in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Square {
    pub struck: Digits,
    pub digit: Option<Value>,
}

impl Square {
    /// The digits that it leaves open.
    pub fn allows(self) -> Digits {
        match self.digit {
            Some(value) => u8::try_from(value).map_or(Digits::NONE, Digits::checked),
            None => Digits::ALL - self.struck,
        }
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
    /// Enters a digit, a number, or a sign's index among `+ − × ÷`.
    pub fn enter(&mut self, subject: Subject, value: impl Into<Value>) {
        self.write(
            subject,
            Square {
                digit: Some(value.into()),
                ..self.square(subject)
            },
        );
    }

    /// Strikes a candidate of an unknown out.
    pub fn strike(&mut self, unknown: usize, digit: u8) {
        let square = self.square(Subject::Unknown(unknown));
        self.write(
            Subject::Unknown(unknown),
            Square {
                struck: square.struck | Digits::checked(digit),
                ..square
            },
        );
    }

    pub fn square(&self, subject: Subject) -> Square {
        let square = match subject {
            Subject::Unknown(index) => self.unknowns.get(index),
            Subject::Carry(place) => self.carries.get(place),
        };
        square.copied().unwrap_or_default()
    }

    pub fn write(&mut self, subject: Subject, square: Square) {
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
