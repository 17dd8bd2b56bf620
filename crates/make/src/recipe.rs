//! What to make.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sumsmith_model::{Budget, Error, ErrorKind, Notes, Setting, message};
use sumsmith_prove::Level;

use crate::boards::{self, BoardOptions};
use crate::bounds::Bounds;
use crate::kinds::{
    Alphametics, Calculation, CrosswordOptions, Crosswords, DoublyTrue, FewLetters, GridOptions,
    Grids, LetterOptions, MissingDigits, MissingOptions, NumberOptions, WordOptions,
    WorkingOptions, Workings,
};
use crate::reach;
use crate::trial::Method;
use crate::typed;

/// Below this there are too few numbers to make a puzzle of.
const LEAST_MAX: u64 = 5;

/// A kind of puzzle, with its options.
#[derive(Clone, Debug, PartialEq, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[cfg_attr(feature = "clap", derive(clap::Subcommand))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Sums, differences, short products and divisions with boxes for digits
    MissingDigits(MissingOptions),
    /// Short calculations in two to ten letters, such as AB + B = BA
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
    /// Equations of whole numbers that cross as the words of a crossword do
    CrossMath(BoardOptions),
    /// Walls in which each brick comes from the two beneath it
    Wall(BoardOptions),
    /// Squares whose rows, columns and diagonals have one total
    MagicSquare(BoardOptions),
    /// Triangles whose sides have one total
    MagicTriangle(BoardOptions),
    /// Equations in which each picture stands for a number
    Pictures(BoardOptions),
    /// Equations with one number missing, such as □ + 27 = 63
    MissingNumber(BoardOptions),
    /// Equations with their signs missing, such as 18 ? 12 ? 4 = 54
    Signs(BoardOptions),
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
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "N", value_parser = typed::parse::<RangeInclusive<u8>>))]
    #[serde(default, deserialize_with = "typed::field")]
    pub grade: Option<RangeInclusive<u8>>,
    /// A technique that each proof is to need, with none harder, such as leading-carry
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "NAME"))]
    pub technique: Option<String>,
    /// No number of the puzzle or its solution is above this
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "N", value_parser = typed::parse::<u64>))]
    #[serde(default, deserialize_with = "typed::field")]
    pub max: Option<u64>,
    /// No column carries or borrows
    #[cfg_attr(feature = "clap", arg(long, global = true))]
    #[serde(default)]
    pub no_carries: bool,
}

impl Recipe {
    /// Puzzles of this kind, at any level.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            level: None,
            grade: None,
            technique: None,
            max: None,
            no_carries: false,
        }
    }

    /// Gives an alphametic the words of the language with this code, unless it names a theme or a list.
    pub fn prefer_words_in(&mut self, language: &str) {
        if let Kind::Alphametic(options) = &mut self.kind
            && options.theme.is_none()
            && options.words.is_none()
        {
            options.theme = crate::themes::usual_in(language).map(str::to_owned);
        }
    }

    /// Whether it asks for no more than a kind, and perhaps a level, a grade or a technique.
    pub(crate) fn has_usual_options(&self) -> bool {
        let usual = serde_json::from_value::<Kind>(serde_json::json!({"kind": self.kind.name()}));
        self.max.is_none() && !self.no_carries && usual.is_ok_and(|usual| usual == self.kind)
    }

    pub(crate) fn bounds(&self) -> Result<Bounds, Error> {
        if self.no_carries && !self.kind.can_avoid_carries() {
            return Err(not_for_kind(Setting::NoCarries, self.kind.name()));
        }
        let bounds = Bounds {
            max: self.max,
            no_carries: self.no_carries,
        };
        check_max(bounds, LEAST_MAX)?;
        Ok(bounds)
    }
}

/// Refuses bounds that leave no room for a number that the kind needs.
pub(crate) fn check_max(bounds: Bounds, needed: u64) -> Result<(), Error> {
    if bounds.allows(needed) {
        return Ok(());
    }
    Err(ErrorKind::Options.because(message!(
        "make-max-too-small",
        option = Setting::Max,
        least = needed
    )))
}

pub(crate) fn not_for_kind(setting: Setting, kind: &str) -> Error {
    ErrorKind::Options.because(message!(
        "make-option-not-for-kind",
        option = setting,
        kind = kind
    ))
}

impl Kind {
    /// As `sumsmith new` names it, such as `cross-math`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// The names of the techniques that its puzzles can be made to need, the easiest first.
    pub fn techniques(&self) -> Vec<&'static str> {
        let offered = reach::techniques_of(self.name());
        offered.into_iter().map(reach::name_of).collect()
    }

    fn can_avoid_carries(&self) -> bool {
        match self {
            Self::MissingDigits(_)
            | Self::Letters(_)
            | Self::Alphametic(_)
            | Self::Multiplication(_)
            | Self::Crossword(_)
            | Self::CrossMath(_)
            | Self::Wall(_)
            | Self::Pictures(_)
            | Self::MissingNumber(_) => true,
            Self::Grid(_)
            | Self::DoublyTrue(_)
            | Self::Division(_)
            | Self::Root(_)
            | Self::MagicSquare(_)
            | Self::MagicTriangle(_)
            | Self::Signs(_) => false,
        }
    }

    /// Checks the options. `notes` gets what was left out of a list of words.
    pub(crate) fn method(
        self,
        bounds: Bounds,
        notes: &mut Notes,
        budget: &Budget,
    ) -> Result<Box<dyn Method>, Error> {
        Ok(match self {
            Self::MissingDigits(options) => Box::new(MissingDigits::new(options, bounds)?),
            Self::Letters(options) => Box::new(FewLetters::new(options, bounds)?),
            Self::Grid(options) => Box::new(Grids::new(options, bounds)?),
            Self::Alphametic(options) => {
                Box::new(Alphametics::new(options, bounds, notes, budget)?)
            }
            Self::DoublyTrue(options) => Box::new(DoublyTrue::new(&options)?),
            Self::Multiplication(options) => Box::new(Workings::new(
                Calculation::Multiplication,
                &options,
                bounds,
            )?),
            Self::Division(options) => {
                Box::new(Workings::new(Calculation::Division, &options, bounds)?)
            }
            Self::Root(options) => Box::new(Workings::new(Calculation::Root, &options, bounds)?),
            Self::Crossword(options) => Box::new(Crosswords::new(options, bounds)?),
            Self::CrossMath(options) => Box::new(boards::CrossMath::new(options)?),
            Self::Wall(options) => Box::new(boards::Walls::new(options, bounds)?),
            Self::MagicSquare(options) => Box::new(boards::MagicSquares::new(options, bounds)?),
            Self::MagicTriangle(options) => Box::new(boards::MagicTriangles::new(options, bounds)?),
            Self::Pictures(options) => Box::new(boards::Pictures::new(options)?),
            Self::MissingNumber(options) => Box::new(boards::MissingNumbers::new(options)?),
            Self::Signs(options) => Box::new(boards::Signs::new(options)?),
        })
    }
}
