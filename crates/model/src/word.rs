//! A number written in letters, blanks and digits.

use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Digit(u8),
    /// A letter or blank, by its index among the puzzle's unknowns.
    Unknown(u16),
}

impl Symbol {
    pub fn unknown(self) -> Option<usize> {
        match self {
            Self::Digit(_) => None,
            Self::Unknown(index) => Some(index.into()),
        }
    }

    /// Its value, given one for each unknown.
    pub fn value<V: Copy + Into<crate::Value>>(self, values: &[V]) -> crate::Value {
        match self {
            Self::Digit(digit) => digit.into(),
            Self::Unknown(index) => values[usize::from(index)].into(),
        }
    }

    /// Its digit, given one value for each unknown.
    pub fn digit(self, values: &[u8]) -> u8 {
        match self {
            Self::Digit(digit) => digit,
            Self::Unknown(index) => values[usize::from(index)],
        }
    }
}

/// One or more symbols, the most significant first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(pub SmallVec<[Symbol; 8]>);

impl Word {
    /// The symbol `place` columns left of the units.
    pub fn at(&self, place: usize) -> Option<Symbol> {
        self.len().checked_sub(place + 1).map(|index| self[index])
    }

    /// The word with its last `places` symbols cut off; `0` if nothing is left.
    pub fn above(&self, places: usize) -> Self {
        match &self[..self.len().saturating_sub(places)] {
            [] => Symbol::Digit(0).into(),
            symbols => symbols.iter().copied().collect(),
        }
    }

    pub fn unknowns(&self) -> impl Iterator<Item = usize> {
        self.iter().filter_map(|symbol| symbol.unknown())
    }

    pub fn is_literal(&self) -> bool {
        self.unknowns().next().is_none()
    }
}

impl std::ops::Deref for Word {
    type Target = [Symbol];
    fn deref(&self) -> &[Symbol] {
        &self.0
    }
}

impl From<Symbol> for Word {
    fn from(symbol: Symbol) -> Self {
        std::iter::once(symbol).collect()
    }
}

impl FromIterator<Symbol> for Word {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        Self(symbols.into_iter().collect())
    }
}
