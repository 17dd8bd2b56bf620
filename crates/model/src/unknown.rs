//! The things that a puzzle asks its solver to find.

/// How an unknown stands in its puzzle. That decides how it is drawn and what it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A letter that stands for one digit wherever it is written.
    Letter,
    /// A box that hides one digit.
    Blank,
    /// A cell of a grid, which takes one of the numbers 1 to 9, 16 or 25.
    Cell,
    /// An empty box, brick or circle that takes a whole number.
    Number,
    /// A picture, name or letter that stands for one whole number wherever it is written.
    Named,
    /// A gap for one of `+ − × ÷`. Its value is the sign's index in `Operator::ALL`.
    Sign,
}

/// A letter, a blank, a cell, a number or a sign to be found.
#[derive(Clone, Debug, PartialEq)]
pub struct Unknown {
    /// A letter or name as first typed; `□1`, `□2`… for what has no name; `r1c1`… for a grid's cells.
    pub name: String,
    pub role: Role,
}

impl Role {
    /// Whether it is one digit of a number that is written in columns.
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Letter | Self::Blank)
    }

    /// Whether its name is written on the board. The others are empty places there.
    pub fn shows_name(self) -> bool {
        matches!(self, Self::Letter | Self::Named)
    }
}

impl Unknown {
    pub fn letter(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            role: Role::Letter,
        }
    }

    /// The unnamed place with this number, which counts from 1 in reading order.
    pub fn unnamed(number: usize, role: Role) -> Self {
        Self {
            name: format!("□{number}"),
            role,
        }
    }

    pub fn is_letter(&self) -> bool {
        self.role == Role::Letter
    }

    pub fn is_blank(&self) -> bool {
        self.role == Role::Blank
    }
}
