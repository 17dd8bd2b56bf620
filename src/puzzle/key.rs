//! The key of a solution: its letters in the order of their digits.

use super::Alphametic;

/// The orders in which the American Cryptogram Association writes a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum KeyOrder {
    /// 0, 1 … 9
    #[cfg_attr(feature = "cli", value(name = "0-9"))]
    UpFromZero,
    /// 1 … 9, 0
    #[cfg_attr(feature = "cli", value(name = "1-0"))]
    UpFromOne,
    /// 9 … 1, 0
    #[cfg_attr(feature = "cli", value(name = "9-0"))]
    DownToZero,
    /// 0, 9 … 1
    #[cfg_attr(feature = "cli", value(name = "0-1"))]
    DownToOne,
}

impl KeyOrder {
    /// The letters in this order, with `?` for a digit that none has.
    pub(crate) fn spell(self, puzzle: &Alphametic, values: &[u8]) -> String {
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
