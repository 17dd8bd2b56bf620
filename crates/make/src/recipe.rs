//! What to make.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::alphametic::Words;
use super::crossword::{CrosswordOptions, Crosswords};
use super::doubly_true::{NumberOptions, Numbers};
use super::few_letters::{FewLetters, LetterOptions};
use super::grid::{GridOptions, Grids};
use super::missing::{MissingDigits, MissingOptions};
use super::trial::Method;
use super::values::Typed;
use super::values::typed;
use super::vocabulary::WordOptions;
use super::working::{Calculation, WorkingOptions, Workings};
use sumsmith_model::{Error, Notes};
use sumsmith_prove::Level;

/// A kind of puzzle, with its options.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Subcommand))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Sums, differences and short products with boxes for digits
    MissingDigits(MissingOptions),
    /// Short calculations in two to five letters, such as AB + B = BA
    Letters(LetterOptions),
    /// Grids of crossing sums, in the Sum_Puzzle format
    Grid(GridOptions),
    /// Sums, differences or products of real words
    Alphametic(WordOptions),
    /// Sums of number names that are true in words too
    DoublyTrue(NumberOptions),
    /// Long multiplications, as skeletons or in letters
    Multiplication(WorkingOptions),
    /// Long divisions, as skeletons or in letters
    Division(WorkingOptions),
    /// Square roots taken digit by digit, as skeletons or in letters
    Root(WorkingOptions),
    /// Squares of letter equations that hold across and down
    Crossword(CrosswordOptions),
}

/// A kind of puzzle, and the options that every kind has.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[non_exhaustive]
pub struct Recipe {
    /// The kind, and its own options
    #[cfg_attr(feature = "clap", command(subcommand))]
    #[serde(flatten)]
    pub kind: Kind,
    /// The level that explaining is to give each puzzle; any if not given
    #[cfg_attr(feature = "clap", arg(long, global = true, ignore_case = true))]
    pub level: Option<Level>,
    /// The grade, from 1 to 10; a range such as 1..6 rises through the run
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "N", value_parser = RangeInclusive::<u8>::from_text))]
    #[serde(default, deserialize_with = "typed")]
    pub grade: Option<RangeInclusive<u8>>,
    /// A technique that each proof is to need, with none harder, such as leading-carry
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "NAME"))]
    pub technique: Option<String>,
}

impl Recipe {
    /// Puzzles of this kind, at any level.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            level: None,
            grade: None,
            technique: None,
        }
    }
}

impl Kind {
    /// Checks the options. `notes` gets what was left out of a list of words.
    pub(super) fn method(self, notes: &mut Notes) -> Result<Box<dyn Method>, Error> {
        Ok(match self {
            Self::MissingDigits(it) => Box::new(MissingDigits::new(it)?),
            Self::Letters(it) => Box::new(FewLetters::new(it)?),
            Self::Crossword(it) => Box::new(Crosswords::new(it)?),
            Self::Root(it) => Box::new(Workings::new(Calculation::Root, &it)?),
            Self::Grid(it) => Box::new(Grids::new(it)?),
            Self::Alphametic(it) => Box::new(Words::new(it, notes)?),
            Self::DoublyTrue(it) => Box::new(Numbers::new(&it)?),
            Self::Multiplication(it) => Box::new(Workings::new(Calculation::Multiplication, &it)?),
            Self::Division(it) => Box::new(Workings::new(Calculation::Division, &it)?),
        })
    }
}
