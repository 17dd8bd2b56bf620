//! How a worksheet is to look.

use serde::Deserialize;

use sumsmith_make::tick_or_text;
use sumsmith_model::prose::{clipped, counted};
use sumsmith_model::{Error, ErrorKind, Setting};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm
    #[default]
    A4,
    /// 8½ × 11 inches
    Letter,
    /// 148 × 210 mm
    A5,
    /// 6 × 9 inches, for a book
    #[cfg_attr(feature = "clap", value(name = "6x9", alias = "6×9"))]
    #[serde(rename = "6x9")]
    SixByNine,
}

impl Paper {
    /// The width and the height, in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.528, 595.276),
            Self::SixByNine => (432.0, 648.0),
        }
    }

    pub(super) fn margin(self) -> f32 {
        if matches!(self, Self::A4 | Self::Letter) {
            42.0
        } else {
            36.0
        }
    }
}

/// The order of a sheet's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
pub enum Contents {
    /// The puzzles, then the answer key from a page of its own.
    Both,
    Puzzles,
    Answers,
}

/// How a worksheet is to look.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SheetOptions {
    /// The heading of the first page; the kind of the puzzles if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// The size of the paper
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)
    )]
    pub paper: Paper,
    /// Set this many puzzles on a page, from 1 to 40, as large as they fit
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub per_page: Option<u8>,
    /// Set text 1.6 times as large, and puzzles as large as fills the page
    #[cfg_attr(feature = "clap", arg(long))]
    pub large_print: bool,
    /// The order of the puzzles
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "ORDER", default_value = "input")
    )]
    pub sort: Sort,
    /// Leave the answer key out
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_answers: bool,
    /// Add each puzzle's explanation to the answer key
    #[cfg_attr(feature = "clap", arg(long))]
    pub worked: bool,
    /// Add a section after the puzzles with the first idea of each
    #[cfg_attr(feature = "clap", arg(long))]
    pub hints: bool,
    /// Set a puzzle with 2 to 24 solutions as "find all", with all of them in the key
    #[cfg_attr(feature = "clap", arg(long))]
    pub find_all: bool,
    /// Points for each puzzle: one number, or a list such as 2,3,5. With none, each is worth its grade
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", num_args = 0..=1, default_missing_value = ""))]
    #[serde(deserialize_with = "tick_or_text")]
    pub points: Option<String>,
    /// Make this many versions, up to 26: the puzzles as given, then new ones of the same kinds and grades
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub versions: Option<u8>,
    /// Another seed gives other puzzles in the further versions
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 0))]
    pub seed: u64,
    /// Leave the puzzles' levels out
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_levels: bool,
    /// Leave out the lines for a name and the date
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_name: bool,
    /// Print puzzles that have no solution or several
    #[cfg_attr(feature = "clap", arg(long))]
    pub force: bool,
}

impl SheetOptions {
    pub fn check(&self) -> Result<(), Error> {
        match self.per_page {
            Some(0 | 41..) => Err(ErrorKind::Options.because("a page holds 1 to 40 puzzles")),
            _ if self.worked && self.no_answers => Err(ErrorKind::Options
                .because("worked solutions are part of the answer key, which is to be left out")),
            _ if matches!(self.versions, Some(0 | 27..)) => {
                Err(ErrorKind::Options.because("a sheet has 1 to 26 versions"))
            }
            _ => self.listed_points().map(|_| ()),
        }
    }

    fn listed_points(&self) -> Result<Vec<u32>, Error> {
        let typed = self.points.as_deref().unwrap_or_default();
        let numbers = typed
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|it| !it.is_empty());
        let listed = numbers
            .map(|it| it.parse().ok())
            .collect::<Option<Vec<_>>>();
        listed
            .filter(|it| it.is_empty() == typed.is_empty())
            .ok_or_else(|| {
                let error = ErrorKind::Options.because(format!(
                    "points are whole numbers, such as 5 or 2,3,5, and not `{}`",
                    clipped(typed)
                ));
                error.with_help(
                    "to have each puzzle worth its grade, put " + Setting::Points + " last",
                )
            })
    }

    /// Those that were typed for so many puzzles, in their order. It is empty if none were.
    pub(super) fn points_for(&self, count: usize) -> Result<Vec<u32>, Error> {
        match self.listed_points()? {
            all if all.len() == 1 => Ok(vec![all[0]; count]),
            all if all.is_empty() || all.len() == count => Ok(all),
            all => Err(ErrorKind::Options.because(format!(
                "there are points for {} puzzles, and the sheet has {}",
                all.len(),
                counted(count as u64, "puzzle")
            ))),
        }
    }

    pub fn version_count(&self) -> usize {
        self.versions.map_or(1, usize::from)
    }

    /// Of the text.
    pub(super) fn scale(&self) -> f32 {
        if self.large_print { 1.6 } else { 1.0 }
    }

    pub fn contents(&self) -> Contents {
        if self.no_answers {
            Contents::Puzzles
        } else {
            Contents::Both
        }
    }
}
