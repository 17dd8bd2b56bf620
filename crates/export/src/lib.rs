//! Puzzles and permutations as programs in other languages.
//!
//! A `Problem` is what any puzzle comes to: unknowns with pools, groups and constraints. `Arithmetic`
//! turns constraints into the instructions of one dialect, and a file for each language sets those out.

mod arithmetic;
mod dialect;
mod layout;
mod minizinc;
mod names;
pub mod permute;
mod problem;
mod prolog;
mod python;
mod source;
mod term;
mod working;

use serde::Deserialize;
use sumsmith_model::{Budget, Error, ErrorKind, Message, Puzzle, Setting, message};
use sumsmith_solve::strategy::Strategy;

use problem::Problem;
pub use problem::too_slow;

/// A language to write a puzzle in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// For SWI-Prolog or GNU Prolog
    #[default]
    #[cfg_attr(feature = "clap", value(alias = "pro"))]
    #[serde(alias = "pro")]
    Prolog,
    /// A MiniZinc model
    #[cfg_attr(feature = "clap", value(alias = "mzn"))]
    #[serde(alias = "mzn")]
    Minizinc,
    /// For Python 3, with only its standard library
    #[cfg_attr(feature = "clap", value(alias = "py"))]
    #[serde(alias = "py")]
    Python,
    /// Source for `sumsmith permute`
    Permute,
}

/// How a Prolog or Python program searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PrologStrategy {
    /// Draw all the letters, then test
    Brute,
    /// Test each column as soon as its letters are drawn
    Column,
    /// A constraint model for SWI-Prolog
    Clpfd,
}

/// What program to write.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The language to write
    #[cfg_attr(feature = "clap", arg(long, value_name = "FORMAT"))]
    pub to: Language,
    /// How a Prolog or Python program searches; by column if not given
    #[cfg_attr(feature = "clap", arg(long))]
    pub strategy: Option<PrologStrategy>,
    /// The order in which to draw the letters, such as E,D,Y,R,N,O,M,S
    #[cfg_attr(feature = "clap", arg(long, value_name = "LETTERS"))]
    pub order: Option<String>,
}

impl ExportOptions {
    /// Refuses an option that the language has no use for.
    fn check(&self) -> Result<(), Error> {
        let unused = match (self.to, self.strategy) {
            (Language::Minizinc | Language::Permute, Some(_)) => Message::from(Setting::Strategy),
            (Language::Python, Some(PrologStrategy::Clpfd)) => Setting::Strategy.to("clpfd"),
            (Language::Minizinc, None) if self.order.is_some() => Message::from(Setting::Order),
            _ => return Ok(()),
        };
        Err(ErrorKind::Options
            .because(message!("export-option-unused", option = unused))
            .with_help(message!(
                "export-use-it-with",
                option = Setting::To.to("prolog")
            )))
    }
}

/// A puzzle as a program.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Program {
    /// Its source.
    pub text: String,
    /// What its user should know before running it.
    pub notes: Vec<Message>,
}

impl Program {
    /// A program of these paragraphs, each of which ends in a line break. Empty ones are left out.
    fn of(mut paragraphs: Vec<String>) -> Self {
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        Self {
            text: paragraphs.join("\n"),
            notes: Vec::new(),
        }
    }

    /// What its user should know before running it.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

/// Writes a program that solves it. The budget is for lining up rows that have lost their indentation,
/// and for finding how large a board's numbers can be.
pub fn export(puzzle: &Puzzle, options: &ExportOptions, budget: &Budget) -> Result<Program, Error> {
    options.check()?;
    let problem = Problem::of(puzzle, options.order.as_deref(), budget)?;
    let strategy = match options.strategy {
        Some(PrologStrategy::Brute) => Strategy::Brute,
        Some(PrologStrategy::Column) | None => Strategy::Column,
        Some(PrologStrategy::Clpfd) => return prolog::clpfd(&problem),
    };
    let mut program = match options.to {
        Language::Prolog => prolog::searching(&problem, strategy)?,
        Language::Python => python::searching(&problem, strategy)?,
        Language::Minizinc => minizinc::model(&problem)?,
        Language::Permute => source::permutation(&problem)?,
    };
    if strategy == Strategy::Brute
        && let Some(warning) = problem.too_slow()
    {
        program.notes.push(warning);
    }
    Ok(program)
}

/// The error for a puzzle that a language can't state.
fn unfit(cause: Message) -> Error {
    ErrorKind::Unmet
        .because(cause)
        .with_help(message!("export-solve-takes-it"))
}
