//! The options of `sumsmith new`, and the request that they stand for.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::GridRuleArgs;
use super::failure::Failure;
use crate::explain::Level;
use crate::generate::{
    Calculation, GridRequest, Kind, NumberRequest, Request, WordRequest, WorkingRequest, languages, themes,
};
use crate::puzzle::{GridOp, Op};

const EXAMPLES: &str = "\
Examples:
  sumsmith new grid --level medium -n 6
  sumsmith new alphametic --theme animals --level easy --answer-phrase
  sumsmith new doubly-true --language de
  sumsmith new division --level hard --seed 7 --json";

const GRID: &str = "\
Examples:
  sumsmith new grid --sets 12 --givens 1
  sumsmith new grid --operators \"+-\" --no-negatives --level easy -n 10
  sumsmith new grid --size 4";

const ALPHAMETIC: &str = "\
Examples:
  sumsmith new alphametic --theme space --level medium -n 8
  sumsmith new alphametic --words spellings.txt --level easy
  sumsmith new alphametic --total BIRTHDAY --addends 3";

const DOUBLY_TRUE: &str = "\
Examples:
  sumsmith new doubly-true
  sumsmith new doubly-true --language spanish -n 3";

const MULTIPLICATION: &str = "\
Examples:
  sumsmith new multiplication --level medium
  sumsmith new multiplication --keyword PLAYGROUND";

const DIVISION: &str = "\
Examples:
  sumsmith new division --level medium
  sumsmith new division --keyword";

const MOST_ADDENDS: usize = 1000;

/// Make puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds", disable_help_subcommand = true)]
pub(super) struct Args {
    #[command(subcommand)]
    kind: KindArgs,
    /// How many puzzles to make, no two the same
    #[arg(short = 'n', global = true, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) count: u64,
    /// The level that `explain` is to give each puzzle [default: any]
    #[arg(long, global = true, ignore_case = true, value_parser = level())]
    level: Option<Level>,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, global = true, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Print one JSON object a puzzle, with its level and solution
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(clap::Subcommand)]
enum KindArgs {
    /// Grids of crossing sums, in the Sum_Puzzle format
    #[command(before_help = GRID)]
    Grid(GridArgs),
    /// Sums, differences or products of real words
    #[command(before_help = ALPHAMETIC, after_help = format!("Themes: {}", themes::names().collect::<Vec<_>>().join(", ")))]
    Alphametic(WordArgs),
    /// Sums of number names that are true in words too
    #[command(before_help = DOUBLY_TRUE, after_help = language_list())]
    DoublyTrue(NumberArgs),
    /// Long multiplications, as skeletons or in letters
    #[command(before_help = MULTIPLICATION)]
    Multiplication(WorkingArgs),
    /// Long divisions, as skeletons or in letters
    #[command(before_help = DIVISION)]
    Division(WorkingArgs),
}

#[derive(clap::Args)]
struct GridArgs {
    /// The mean number of sets a sum, met within 0.5; about 3 to 44 for 3×3
    #[arg(long, value_name = "N", value_parser = hundredths)]
    sets: Option<usize>,
    /// How many cells to fill in [default: as few as are needed]
    #[arg(long, value_name = "N")]
    givens: Option<usize>,
    /// The operators that may be used
    #[arg(long, value_name = "SIGNS", default_value = "+-x/", allow_hyphen_values = true, value_parser = operators)]
    operators: std::vec::Vec<GridOp>,
    /// Cells along a side: 3, 4 or 5
    #[arg(long, value_name = "N", default_value = "3", value_parser = size)]
    size: usize,
    #[command(flatten)]
    rules: GridRuleArgs,
}

#[derive(clap::Args)]
struct WordArgs {
    /// A list of words that comes with Sumsmith
    #[arg(long, value_name = "NAME", default_value = themes::COMMON)]
    theme: String,
    /// Your own list of words; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "theme")]
    words: Option<String>,
    /// + to add, - to subtract or * to multiply
    #[arg(long, value_name = "SIGN", default_value = "+", value_parser = operator)]
    operator: Op,
    /// The word right of the =; it need not be in the list
    #[arg(long, value_name = "WORD")]
    total: Option<String>,
    /// A word to have anywhere in each puzzle
    #[arg(long, value_name = "WORD")]
    include: Vec<String>,
    /// Add a word in digits, for the solver to turn into letters
    #[arg(long)]
    answer_phrase: bool,
    #[command(flatten)]
    sum: SumArgs,
}

#[derive(clap::Args)]
struct SumArgs {
    /// How many words stand left of the =, such as 3 or 2..4 [default: as few as will do]
    #[arg(long, value_name = "N", value_parser = addends)]
    addends: Option<RangeInclusive<usize>>,
    /// The base, from 2 to 36
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=36))]
    base: u8,
}

#[derive(clap::Args)]
struct NumberArgs {
    /// The language's code, or its name in English
    #[arg(long, alias = "lang", default_value = "en")]
    language: String,
    #[command(flatten)]
    sum: SumArgs,
}

#[derive(clap::Args)]
struct WorkingArgs {
    /// Write it in letters: those of this word stand for 0 to 9. With no word, one is chosen
    #[arg(long, value_name = "WORD", num_args = 0..=1, default_missing_value = "")]
    keyword: Option<String>,
}

fn language_list() -> String {
    format!(
        "Languages: {}",
        languages().map(|(code, name)| format!("{code} ({name})")).collect::<Vec<_>>().join(", ")
    )
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    let find = |name: String| {
        Level::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name)).unwrap_or(Level::Easy)
    };
    PossibleValuesParser::new(Level::ALL.map(Level::name)).map(find)
}

fn hundredths(text: &str) -> Result<usize, &'static str> {
    let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let figure = format!("{whole}{part:0<2.2}").parse::<u32>().ok().filter(|_| !whole.is_empty());
    figure.map(|figure| figure as usize).ok_or("expected a number such as 12 or 16.5")
}

fn size(text: &str) -> Result<usize, &'static str> {
    let is_it = |size: &usize| {
        [format!("{size}"), format!("{size}x{size}"), format!("{size}×{size}")].contains(&text.to_lowercase())
    };
    (3..=5).find(is_it).ok_or("expected 3, 4 or 5")
}

fn grid_op(sign: char) -> Option<GridOp> {
    let at = ["+", "-−–", "x*X×", "/÷:"].iter().position(|signs| signs.contains(sign))?;
    Some(GridOp::ALL[at])
}

fn operators(text: &str) -> Result<Vec<GridOp>, &'static str> {
    let typed: Option<Vec<_>> = text.chars().filter(|c| !matches!(c, ' ' | ',')).map(grid_op).collect();
    let typed = typed.filter(|ops| !ops.is_empty()).ok_or("expected some of + - x /, such as \"+-\"")?;
    Ok(GridOp::ALL.into_iter().filter(|op| typed.contains(op)).collect())
}

pub(super) fn operator(text: &str) -> Result<Op, &'static str> {
    match operators(text).as_deref() {
        Ok([GridOp::Add]) => Ok(Op::Add),
        Ok([GridOp::Subtract]) => Ok(Op::Subtract),
        Ok([GridOp::Multiply]) => Ok(Op::Multiply),
        _ => Err("expected +, - or *"),
    }
}

pub(super) fn addends(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (low, high) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open: usize| if text.is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = end(low, 2)
        .zip(end(high.trim_start_matches('='), MOST_ADDENDS))
        .filter(|&(low, high)| 2 <= low && low <= high && high <= MOST_ADDENDS);
    range
        .map(|(low, high)| low..=high)
        .ok_or_else(|| format!("expected a number from 2 to {MOST_ADDENDS}, or a rising range such as 2..9"))
}

impl Args {
    pub(super) fn request(&self) -> Result<Request, Failure> {
        let working = |calculation, args: &WorkingArgs| {
            Kind::Working(WorkingRequest { calculation, keyword: args.keyword.clone() })
        };
        let kind = match &self.kind {
            KindArgs::Grid(args) => Kind::Grid(GridRequest {
                size: args.size,
                sets: args.sets,
                givens: args.givens,
                operators: args.operators.clone(),
                rules: args.rules.rules(),
            }),
            KindArgs::Alphametic(args) => Kind::Alphametic(WordRequest {
                words: match &args.words {
                    Some(file) => super::words::load(Some(file))?,
                    None => themes::words(&args.theme)?,
                },
                addends: args.sum.addends.clone(),
                base: args.sum.base,
                operator: args.operator,
                total: args.total.clone(),
                include: args.include.clone(),
                answer_phrase: args.answer_phrase,
            }),
            KindArgs::DoublyTrue(args) => Kind::DoublyTrue(NumberRequest {
                language: args.language.clone(),
                addends: args.sum.addends.clone(),
                base: args.sum.base,
            }),
            KindArgs::Multiplication(args) => working(Calculation::Multiplication, args),
            KindArgs::Division(args) => working(Calculation::Division, args),
        };
        Ok(Request { kind, level: self.level })
    }
}
