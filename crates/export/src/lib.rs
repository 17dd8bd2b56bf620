//! Puzzles and permutations as programs in other languages.

mod arithmetic;
mod minizinc;
mod names;
pub mod permute;
pub mod prolog;
mod source;
mod term;

use sumsmith_model::Puzzle;
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_solve::Budget;
use sumsmith_solve::strategy::{Model, Strategy};

const LINE: usize = 92;

/// A language to write a puzzle in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// For SWI-Prolog or GNU Prolog
    #[default]
    #[cfg_attr(feature = "clap", value(alias = "pro"))]
    Prolog,
    /// A MiniZinc model
    #[cfg_attr(feature = "clap", value(alias = "mzn"))]
    Minizinc,
    /// Source for `sumsmith permute`
    Permute,
}

/// How a Prolog program searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[non_exhaustive]
pub struct ExportOptions {
    /// The language to write
    #[cfg_attr(feature = "clap", arg(long, value_name = "FORMAT"))]
    pub to: Language,
    /// How the Prolog program searches; by column if not given
    #[cfg_attr(feature = "clap", arg(long))]
    pub strategy: Option<PrologStrategy>,
    /// The order in which to draw the letters, such as E,D,Y,R,N,O,M,S
    #[cfg_attr(feature = "clap", arg(long, value_name = "LETTERS"))]
    pub order: Option<String>,
}

/// A puzzle as a program.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Program {
    /// Its source.
    pub text: String,
    /// What its user should know before running it.
    pub notes: Vec<String>,
}

/// Writes a program that solves it. The budget is for lining up rows that have lost their indentation.
pub fn export(puzzle: &Puzzle, options: &ExportOptions, budget: &Budget) -> Result<Program, Error> {
    let unused = match options.to {
        Language::Minizinc | Language::Permute if options.strategy.is_some() => {
            Some(Setting::Strategy)
        }
        Language::Minizinc if options.order.is_some() => Some(Setting::Order),
        _ => None,
    };
    if let Some(setting) = unused {
        let error = ErrorKind::Options.because(setting + " does not apply to this format");
        return Err(error.with_help("use it with " + Setting::To.to("prolog")));
    }
    let model = Model::of(puzzle, budget)?;
    let order = model.order(options.order.as_deref())?;
    match (
        options.to,
        options.strategy.unwrap_or(PrologStrategy::Column),
    ) {
        (Language::Prolog, PrologStrategy::Brute) => {
            prolog::searching(puzzle, &model, Strategy::Brute, &order)
        }
        (Language::Prolog, PrologStrategy::Column) => {
            prolog::searching(puzzle, &model, Strategy::Column, &order)
        }
        (Language::Prolog, PrologStrategy::Clpfd) => prolog::clpfd(puzzle, &model, &order),
        (Language::Minizinc, _) => minizinc::model(puzzle, &model),
        (Language::Permute, _) => source::permutation(&model, &order),
    }
}

/// Both languages start a comment with `%`.
fn comment(text: &str) -> String {
    text.lines()
        .map(|line| {
            format!("% {}", sumsmith_model::prose::printable(line))
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}

fn heading(puzzle: &Puzzle, about: &str) -> String {
    comment(&format!("{puzzle}\n\n{about}"))
}

/// Items parted by commas, on as many lines as they need.
fn wrapped(items: &[String], indent: &str) -> String {
    let items: Vec<_> = items.iter().map(|item| format!("{item}, ")).collect();
    let words: Vec<_> = items
        .iter()
        .map(|item| textwrap::core::Word::from(item))
        .collect();
    let lines =
        textwrap::wrap_algorithms::wrap_first_fit(&words, &[(LINE + 1 - indent.len()) as f64]);
    let lines: Vec<_> = lines
        .iter()
        .map(|line| line.iter().map(|it| it.word).collect::<Vec<_>>().join(" "))
        .collect();
    lines
        .join(&format!("\n{indent}"))
        .trim_end_matches(',')
        .into()
}
