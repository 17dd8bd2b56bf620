//! What to search for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use sumsmith_model::{Error, ErrorKind, Operator, checked_base, message};
use sumsmith_prove::Level;

use crate::typed::{self, InvalidValue, MOST_ADDENDS, Typed, addends_within, check_operator};

/// Which of a word list's puzzles to find.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SearchOptions {
    /// How many words are added: a number, or a range such as 2..9 (inclusive) or 2..
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "2", value_parser = typed::parse::<RangeInclusive<usize>>))]
    #[serde(deserialize_with = "typed::field")]
    pub addends: RangeInclusive<usize>,
    /// Only puzzles with this word as the total; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub total: Option<String>,
    /// Only puzzles that hold this word; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    #[serde(deserialize_with = "typed::one_or_more")]
    pub include: Vec<String>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
    /// Let a word be added more than once
    #[cfg_attr(feature = "clap", arg(long))]
    pub repeats: bool,
    /// The sign: +, - or *; a subtraction is an addition written from its total
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", default_value = "+", value_parser = typed::parse::<Operator>))]
    #[serde(deserialize_with = "typed::field")]
    pub operator: Operator,
    /// Only puzzles that use every digit
    #[cfg_attr(feature = "clap", arg(long))]
    pub ideal: bool,
    /// Only puzzles of this level
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub level: Option<Level>,
    /// Do only the Ith of N even shares of the work, counting from 1
    #[cfg_attr(feature = "clap", arg(long, value_name = "I/N", default_value = "1/1", value_parser = typed::parse::<Shard>))]
    #[serde(deserialize_with = "typed::field")]
    pub shard: Shard,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            addends: 2..=2,
            total: None,
            include: Vec::new(),
            base: 10,
            repeats: false,
            operator: Operator::Add,
            ideal: false,
            level: None,
            shard: Shard { index: 1, of: 1 },
        }
    }
}

impl SearchOptions {
    pub(super) fn check(&self) -> Result<(), Error> {
        checked_base(self.base)?;
        check_operator(self.operator)?;
        if addends_within(&self.addends, MOST_ADDENDS)? != self.addends {
            return Err(
                ErrorKind::Limit.because(message!("make-search-addends", most = MOST_ADDENDS))
            );
        }
        Ok(())
    }
}

/// One of several even shares of a search. Parse one from `"3/16"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    pub(super) index: u64,
    pub(super) of: u64,
}

impl Shard {
    /// Whether it is the whole search.
    pub fn is_whole(self) -> bool {
        self.of == 1
    }

    /// Whether the sums of this total and this first addend are in the share.
    pub(super) fn holds(self, total: usize, first: usize) -> bool {
        // Fibonacci hashing scatters the pairs, since the work that neighbouring words bring is alike.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = ((total as u64) << 32 | first as u64).wrapping_mul(GOLDEN_RATIO) >> 32;
        self.is_whole() || hash % self.of == self.index - 1
    }
}

impl Typed for Shard {
    const EXPECTED: &'static str = "I/N with I from 1 to N, such as 3/16";

    fn read(text: &str) -> Option<Self> {
        let (index, of) = text.split_once('/')?;
        let shard = Self {
            index: index.parse().ok()?,
            of: of.parse().ok()?,
        };
        (1..=shard.of).contains(&shard.index).then_some(shard)
    }
}

impl FromStr for Shard {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        typed::parse(text)
    }
}
