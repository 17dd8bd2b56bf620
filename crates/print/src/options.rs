//! How a worksheet is to look.

use serde::Deserialize;

use sumsmith_make::tick_or_text;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Setting, message};

const MOST_PER_PAGE: u8 = 40;
/// There is one for each letter from A to Z.
const MOST_VERSIONS: u8 = 26;
const LARGE_PRINT_SCALE: f32 = 1.6;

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
    /// 8 × 10 inches, for a book
    #[cfg_attr(feature = "clap", value(name = "8x10", alias = "8×10"))]
    #[serde(rename = "8x10")]
    EightByTen,
}

impl Paper {
    /// The width and the height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.528, 595.276),
            Self::SixByNine => (432.0, 648.0),
            Self::EightByTen => (576.0, 720.0),
        }
    }

    pub(crate) fn margin(self) -> f32 {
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
    /// The heading of the first page; a document's own title, or the kind of the puzzles, if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// The size of the paper
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)
    )]
    pub paper: Paper,
    /// Set it as a book: a title page, contents, running heads and mirrored margins
    #[cfg_attr(feature = "clap", arg(long))]
    pub book: bool,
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
    /// Add a section after the puzzles with the step of each where a solver gets stuck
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
    /// Refuses options that are out of range or contradict one another.
    pub fn check(&self) -> Result<(), Error> {
        let refuse = |cause| Err(ErrorKind::Options.because(cause));
        if self
            .per_page
            .is_some_and(|count| !(1..=MOST_PER_PAGE).contains(&count))
        {
            return refuse(message!("print-per-page-runs", most = MOST_PER_PAGE));
        }
        if self
            .versions
            .is_some_and(|count| !(1..=MOST_VERSIONS).contains(&count))
        {
            return refuse(message!("print-versions-run", most = MOST_VERSIONS));
        }
        if self.worked && self.no_answers {
            return refuse(message!("print-worked-needs-key"));
        }
        if self.book && self.version_count() > 1 {
            return refuse(message!("print-book-has-one-version"));
        }
        self.listed_points()?;
        Ok(())
    }

    /// Refuses what a picture has no room for, if the puzzles or the key are to be pictures.
    pub fn check_pictures(&self, of_puzzles: bool, of_key: bool) -> Result<(), Error> {
        let setting = if self.worked && of_key {
            Setting::Worked
        } else if self.hints && of_puzzles {
            Setting::Hints
        } else if self.points.is_some() && of_puzzles {
            Setting::Points
        } else if self.book && of_puzzles {
            Setting::Book
        } else {
            return Ok(());
        };
        Err(ErrorKind::Options
            .because(message!("print-svg-has-no-room", option = setting))
            .with_help(message!("print-write-pdf-or-docx")))
    }

    fn listed_points(&self) -> Result<Vec<u32>, Error> {
        let typed = self.points.as_deref().unwrap_or_default();
        let numbers = typed.replace(',', " ");
        let listed: Option<Vec<u32>> = numbers
            .split_whitespace()
            .map(|number| number.parse().ok())
            .collect();
        match listed {
            Some(listed) if listed.is_empty() == typed.is_empty() => Ok(listed),
            _ => Err(ErrorKind::Options
                .because(message!("print-points-are-numbers", typed = clipped(typed)))
                .with_help(message!("print-points-last", option = Setting::Points))),
        }
    }

    /// The points that were typed for so many puzzles, in their order. It is empty if none were.
    pub(crate) fn points_for(&self, count: usize) -> Result<Vec<u32>, Error> {
        let listed = self.listed_points()?;
        match listed[..] {
            [each] => Ok(vec![each; count]),
            _ if listed.is_empty() || listed.len() == count => Ok(listed),
            _ => Err(ErrorKind::Options.because(message!(
                "print-points-mismatch",
                listed = listed.len(),
                puzzles = count
            ))),
        }
    }

    pub(crate) fn has_points_by_grade(&self) -> bool {
        self.points.as_deref() == Some("")
    }

    /// How many versions the sheet has.
    pub fn version_count(&self) -> usize {
        self.versions.map_or(1, usize::from)
    }

    /// How much larger than usual its text is.
    pub(crate) fn scale(&self) -> f32 {
        if self.large_print {
            LARGE_PRINT_SCALE
        } else {
            1.0
        }
    }

    /// Which pages its document holds.
    pub fn contents(&self) -> Contents {
        if self.no_answers {
            Contents::Puzzles
        } else {
            Contents::Both
        }
    }
}
