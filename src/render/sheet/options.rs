//! How a worksheet is to look.

use serde::Deserialize;

use crate::error::{Error, ErrorKind};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm
    #[default]
    A4,
    /// 8½ × 11 inches
    Letter,
}

/// The order of a sheet's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sort {
    /// As they were given
    #[default]
    Input,
    /// The easiest first
    Level,
}

/// Which pages a document holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    /// The puzzles, then the answer key from a page of its own.
    Both,
    Puzzles,
    Answers,
}

/// How a worksheet is to look.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SheetOptions {
    /// The heading of the first page; the kind of the puzzles if not given
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// The size of the paper
    #[cfg_attr(feature = "cli", arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true))]
    pub paper: Paper,
    /// Set this many puzzles on a page, from 1 to 40, as large as they fit
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub per_page: Option<u8>,
    /// Make everything 1.6 times as large
    #[cfg_attr(feature = "cli", arg(long))]
    pub large_print: bool,
    /// The order of the puzzles
    #[cfg_attr(feature = "cli", arg(long, value_name = "ORDER", default_value = "input"))]
    pub sort: Sort,
    /// Leave the answer key out
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_answers: bool,
    /// Add each puzzle's explanation to the answer key
    #[cfg_attr(feature = "cli", arg(long))]
    pub worked: bool,
    /// Leave the puzzles' levels out
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_levels: bool,
    /// Leave out the lines for a name and the date
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_name: bool,
    /// Print puzzles that have no solution or several
    #[cfg_attr(feature = "cli", arg(long))]
    pub force: bool,
}

impl SheetOptions {
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.per_page {
            Some(0 | 41..) => Err(ErrorKind::Options.because("a page holds 1 to 40 puzzles")),
            _ if self.worked && self.no_answers => Err(ErrorKind::Options
                .because("worked solutions are part of the answer key, which is to be left out")),
            _ => Ok(()),
        }
    }

    pub(crate) fn contents(&self) -> Contents {
        if self.no_answers { Contents::Puzzles } else { Contents::Both }
    }
}
