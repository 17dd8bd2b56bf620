//! Options that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::puzzle::{GridRules, LeadingZeros};
use crate::read::ReadOptions;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Common {
    /// Write to this file, which is replaced only once all is written
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// How many threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
    /// Stop the command after this long, and keep what was found
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text
        .strip_suffix('s')
        .unwrap_or(text)
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".into())
}

/// A puzzle, and how to read it.
#[derive(clap::Args)]
pub(super) struct PuzzleArgs {
    /// The puzzle's text, a file's path, or - for standard input (the default)
    pub(super) input: Option<String>,
    #[command(flatten)]
    pub(super) rules: RuleArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Alphametic rules")]
pub(super) struct RuleArgs {
    /// The base, from 2 to 36 [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=36))]
    base: Option<u8>,
    /// Which words may start with 0: none, those of a single letter, or any
    #[arg(long, value_name = "RULE", default_value = "single", value_parser = leading_zeros())]
    leading_zeros: LeadingZeros,
    /// A condition, such as E=4, "A < B" or "prime(TEN)"; for a grid, r1c2=8
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<String>,
    /// The digits that letters may take, such as 1-9
    #[arg(long, value_name = "DIGITS")]
    digits: Option<String>,
    /// Let different letters have the same digit
    #[arg(long)]
    shared_digits: bool,
    /// Read digits in the puzzle as letters
    #[arg(long)]
    digits_as_letters: bool,
    /// A further character that stands for any digit
    #[arg(long = "blank", value_name = "CHAR")]
    blanks: Vec<char>,
    /// The digits that blanks may take, such as 2357
    #[arg(long, value_name = "DIGITS")]
    blank_digits: Option<String>,
    /// Keep blanks off the digits that letters or printed digits have
    #[arg(long)]
    exclusive_blanks: bool,
    /// Read only equations and conditions, never a long multiplication or division
    #[arg(long)]
    as_typed: bool,
    /// Keep only the solutions in which this is greatest
    #[arg(long, value_name = "EXPR", conflicts_with = "minimize")]
    maximize: Option<String>,
    /// Keep only the solutions in which this is least
    #[arg(long, value_name = "EXPR")]
    minimize: Option<String>,
    /// Turn these digits into the solution's letters
    #[arg(long, value_name = "DIGITS")]
    decode: Option<String>,
    #[command(flatten)]
    grid: GridRuleArgs,
    /// Read only a grid in the exact Sum_Puzzle format
    #[arg(long, help_heading = "Grid rules")]
    strict: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Grid rules")]
pub(super) struct GridRuleArgs {
    /// Multiply and divide before adding and subtracting, not left to right
    #[arg(long)]
    precedence: bool,
    /// Let a division leave a fraction on the way
    #[arg(long)]
    fractions: bool,
    /// Let no running value go below zero
    #[arg(long)]
    no_negatives: bool,
}

fn leading_zeros() -> impl TypedValueParser<Value = LeadingZeros> {
    let find =
        |name: String| LeadingZeros::ALL.into_iter().find(|rule| rule.name() == name).unwrap_or_default();
    PossibleValuesParser::new(LeadingZeros::ALL.map(LeadingZeros::name)).map(find)
}

impl GridRuleArgs {
    pub(super) fn rules(&self) -> GridRules {
        GridRules { precedence: self.precedence, fractions: self.fractions, no_negatives: self.no_negatives }
    }
}

impl RuleArgs {
    pub(super) fn options(&self) -> ReadOptions {
        ReadOptions {
            base: self.base,
            leading_zeros: self.leading_zeros,
            digits_as_letters: self.digits_as_letters,
            digits: self.digits.clone(),
            shared_digits: self.shared_digits,
            blanks: self.blanks.clone(),
            blank_digits: self.blank_digits.clone(),
            exclusive_blanks: self.exclusive_blanks,
            as_typed: self.as_typed,
            conditions: self.conditions.clone(),
            maximize: self.maximize.clone(),
            minimize: self.minimize.clone(),
            precedence: self.grid.precedence,
            fractions: self.grid.fractions,
            no_negatives: self.grid.no_negatives,
            strict: self.strict,
            decode: self.decode.clone(),
        }
    }
}
