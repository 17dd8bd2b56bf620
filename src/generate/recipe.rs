//! What to make.

use serde::Deserialize;

use super::alphametic::{WordOptions, Words};
use super::doubly_true::{NumberOptions, Numbers};
use super::grid::{GridOptions, Grids};
use super::trial::Method;
use super::working::{Calculation, WorkingOptions, Workings};
use crate::error::Error;
use crate::explain::Level;

/// A kind of puzzle, with its options.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Subcommand))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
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
}

/// A kind of puzzle, and the options that every kind has.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Recipe {
    /// The kind, and its own options
    #[cfg_attr(feature = "cli", command(subcommand))]
    #[serde(flatten)]
    pub kind: Kind,
    /// The level that explaining is to give each puzzle; any if not given
    #[cfg_attr(feature = "cli", arg(long, global = true, ignore_case = true))]
    pub level: Option<Level>,
}

impl Recipe {
    /// Puzzles of this kind, at any level.
    pub fn new(kind: Kind) -> Self {
        Self { kind, level: None }
    }
}

impl Kind {
    /// Checks the options. `notes` gets what was left out of a list of words.
    pub(super) fn method(self, notes: &mut Vec<String>) -> Result<Box<dyn Method>, Error> {
        Ok(match self {
            Self::Grid(it) => Box::new(Grids::new(it)?),
            Self::Alphametic(it) => Box::new(Words::new(it, notes)?),
            Self::DoublyTrue(it) => Box::new(Numbers::new(&it)?),
            Self::Multiplication(it) => Box::new(Workings::new(Calculation::Multiplication, &it)?),
            Self::Division(it) => Box::new(Workings::new(Calculation::Division, &it)?),
        })
    }
}
