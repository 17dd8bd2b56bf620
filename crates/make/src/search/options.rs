//! What to search for.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::values::{MOST_ADDENDS, Typed, addends_within, check_operator, typed};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Operator, checked_base};
use sumsmith_prove::Level;

/// Which of a word list's puzzles to find.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SearchOptions {
    /// How many words are added: a number, or a range such as 2..9 (inclusive) or 2..
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "2", value_parser = RangeInclusive::<usize>::from_text))]
    #[serde(deserialize_with = "typed")]
    pub addends: RangeInclusive<usize>,
    /// Only puzzles with this word as the total; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub total: Option<String>,
    /// Only puzzles that hold this word; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub include: Vec<String>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
    /// Let a word be added more than once
    #[cfg_attr(feature = "clap", arg(long))]
    pub repeats: bool,
    /// The sign: +, - or *; a subtraction is an addition written from its total
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", default_value = "+", value_parser = Operator::from_text))]
    #[serde(deserialize_with = "typed")]
    pub operator: Operator,
    /// Only puzzles that use every digit
    #[cfg_attr(feature = "clap", arg(long))]
    pub ideal: bool,
    /// Only puzzles of this level
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub level: Option<Level>,
    /// Do only the Ith of N even shares of the work, counting from 1
    #[cfg_attr(feature = "clap", arg(long, value_name = "I/N", default_value = "1/1", value_parser = Shard::from_text))]
    #[serde(deserialize_with = "typed")]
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
        match addends_within(&self.addends, MOST_ADDENDS)? == self.addends {
            true => Ok(()),
            false => {
                Err(ErrorKind::Limit
                    .because(format!("a search is limited to {MOST_ADDENDS} addends")))
            }
        }
    }
}

/// One of several even shares of a search. Parse one from `"3/16"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    pub(super) index: u64,
    pub of: u64,
}

impl Typed for Shard {
    fn read(text: &str) -> Result<Self, Error> {
        text.parse()
    }
}

impl std::str::FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let shard = text.split_once('/').and_then(|(index, of)| {
            Some(Self {
                index: index.parse().ok()?,
                of: of.parse().ok()?,
            })
        });
        shard
            .filter(|it| (1..=it.of).contains(&it.index))
            .ok_or_else(|| {
                ErrorKind::Options.because("expected I/N with I from 1 to N, such as 3/16")
            })
    }
}
