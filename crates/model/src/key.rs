//! The key of a solution: its letters in the order of their digits.

use crate::{Puzzle, Value};

/// The orders in which the American Cryptogram Association writes a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum KeyOrder {
    /// 0, 1 … 9
    #[cfg_attr(feature = "clap", value(name = "0-9"))]
    #[serde(rename = "0-9")]
    UpFromZero,
    /// 1 … 9, 0
    #[cfg_attr(feature = "clap", value(name = "1-0"))]
    #[serde(rename = "1-0")]
    UpFromOne,
    /// 9 … 1, 0
    #[cfg_attr(feature = "clap", value(name = "9-0"))]
    #[serde(rename = "9-0")]
    DownToZero,
    /// 0, 9 … 1
    #[cfg_attr(feature = "clap", value(name = "0-1"))]
    #[serde(rename = "0-1")]
    DownToOne,
}

impl KeyOrder {
    /// The letters in this order, with `?` for a digit that none has.
    pub fn spell<V: Copy + Into<Value>>(self, puzzle: &Puzzle, values: &[V]) -> String {
        let mut digits: Vec<u8> = (0..puzzle.base()).collect();
        if matches!(self, Self::UpFromOne | Self::DownToOne) {
            digits.rotate_left(1);
        }
        if matches!(self, Self::DownToZero | Self::DownToOne) {
            digits.reverse();
        }
        puzzle.spell(&digits, values)
    }
}
