//! What an unknown may be, alone and beside others.

use crate::Digits;

/// What an unknown is in a solution: a digit, a whole number, or a sign's index in `Operator::ALL`.
pub type Value = i64;

/// The values that an unknown may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Digits, a grid's numbers or signs, as a bit set.
    Small(Digits),
    /// The whole numbers from `least` to `most`, or upwards without end.
    Range { least: Value, most: Option<Value> },
}

impl Domain {
    pub fn has(self, value: Value) -> bool {
        match self {
            Self::Small(digits) => u8::try_from(value).is_ok_and(|digit| digits.has(digit)),
            Self::Range { least, most } => least <= value && most.is_none_or(|most| value <= most),
        }
    }
}

/// A rule over several unknowns at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    /// No two of these unknowns have the same value.
    Distinct(Vec<usize>),
    /// Each of these unknowns takes a tile, and no tile is taken twice. Tiles may be equal.
    Bank {
        unknowns: Vec<usize>,
        tiles: Vec<Value>,
    },
}

impl Group {
    pub fn unknowns(&self) -> &[usize] {
        match self {
            Self::Distinct(unknowns) | Self::Bank { unknowns, .. } => unknowns,
        }
    }

    /// Whether these values, one for each unknown of the puzzle, keep the rule.
    pub fn holds<V: Copy + Into<Value>>(&self, values: &[V]) -> bool {
        let taken: Vec<Value> = self
            .unknowns()
            .iter()
            .map(|&unknown| values[unknown].into())
            .collect();
        let times_in =
            |list: &[Value], value: Value| list.iter().filter(|&&other| other == value).count();
        taken.iter().all(|&value| {
            let available = match self {
                Self::Distinct(_) => 1,
                Self::Bank { tiles, .. } => times_in(tiles, value),
            };
            times_in(&taken, value) <= available
        })
    }
}
