//! A number as it is written on a board.

use std::ops::Range;

use sumsmith_model::limits::BOARD_DIGITS;
use sumsmith_model::{Fault, Value, message};

/// A run of figures, perhaps after a minus sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Figures {
    /// It is right only if there are no more than `BOARD_DIGITS` figures.
    size: Value,
    count: usize,
    is_negative: bool,
}

impl Figures {
    pub fn of_digit(digit: u8) -> Self {
        Self {
            size: digit.into(),
            count: 1,
            is_negative: false,
        }
    }

    /// With one more figure at its end.
    pub fn followed_by(self, figure: Self) -> Self {
        Self {
            size: self.size.saturating_mul(10).saturating_add(figure.size),
            count: self.count + 1,
            ..self
        }
    }

    pub fn negated(self) -> Self {
        Self {
            is_negative: true,
            ..self
        }
    }

    pub fn is_one_character(self) -> bool {
        self.count == 1 && !self.is_negative
    }

    /// Whether it is written as this word is, which has no sign.
    pub fn is_written(self, word: &str) -> bool {
        !self.is_negative && word.len() == self.count && word.parse() == Ok(self.size)
    }

    /// `span` is where it stands, for the fault if it is too long.
    pub fn value(self, span: &Range<usize>) -> Result<Value, Fault> {
        if self.count > BOARD_DIGITS {
            return Err(Fault::limit(
                span.clone(),
                message!("boards-number-too-long", limit = BOARD_DIGITS),
            ));
        }
        Ok(if self.is_negative {
            -self.size
        } else {
            self.size
        })
    }
}
