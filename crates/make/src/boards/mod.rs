//! New boards of whole numbers. Each kind fills a board with true arithmetic, and what is left to do
//! is shared: hiding numbers until the board has its grade.

mod cross_math;
mod equations;
mod magic;
mod wall;

use std::ops::RangeInclusive;

use serde::Deserialize;
use sumsmith_model::{
    CrossCell, Entry, Error, ErrorKind, Layout, Message, NumberBoard, NumberRules, Op, Operator,
    Puzzle, Role, Setting, Shape, Unknown, Value, WallRule, message,
};

pub(crate) use cross_math::CrossMath;
pub(crate) use equations::{MissingNumbers, Pictures, Signs};
pub(crate) use magic::{MagicSquares, MagicTriangles};
pub(crate) use wall::Walls;

use crate::aim::Aim;
use crate::figures::{bounded_result, is_multiplicative};
use crate::made::Made;
use crate::recipe::{Kind, Recipe};
use crate::shortfall::try_other;
use crate::thinning::Thinning;
use crate::trial::Trial;
use crate::typed;

/// The effort that may go by without a new board.
const PATIENCE: u64 = 1_000_000;
/// No board's numbers go past this, whatever `--max` allows.
const GREATEST_NUMBER: u64 = 1_000_000;
/// The smaller factor of a product is one whose times table a pupil knows.
const GREATEST_TABLE: Value = 12;

/// What boards of whole numbers to make.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardOptions {
    /// How many equations, rows of bricks, numbers along a side, pictures, numbers left of the =, or gaps; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<usize>))]
    #[serde(deserialize_with = "typed::field")]
    pub size: Option<usize>,
    /// The operators that may be used, such as "+-"; a wall takes one of + - x
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = typed::parse::<Vec<Operator>>))]
    #[serde(deserialize_with = "typed::field")]
    pub operators: Option<std::vec::Vec<Operator>>,
    /// List the missing numbers as tiles, for cross-math, walls and magic shapes
    #[cfg_attr(feature = "clap", arg(long))]
    pub bank: bool,
}

impl BoardOptions {
    fn check(&self, sizes: RangeInclusive<usize>) -> Result<(), Error> {
        if self.size.is_some_and(|size| !sizes.contains(&size)) {
            let (least, most) = sizes.into_inner();
            let cause = message!(
                "make-size-runs",
                option = Setting::Size,
                least = least,
                most = most
            );
            return Err(ErrorKind::Options.because(cause));
        }
        if self.operators.as_ref().is_some_and(Vec::is_empty) {
            return Err(ErrorKind::Options.because(message!("make-no-operator")));
        }
        Ok(())
    }

    /// The operators that were asked for, or else those that suit the grade.
    fn operators_for(&self, aim: Aim) -> &[Operator] {
        match &self.operators {
            Some(operators) => operators,
            None if aim.most == 1 => &[Operator::Add, Operator::Subtract],
            None => &Operator::ALL,
        }
    }

    /// Whether a board that has come out at grade 1 is one for a seven-year-old, as far as the
    /// options leave that open. Only boards that were made for that grade are sure to be.
    fn suits_grade(&self, made: &Made, aim: Aim) -> bool {
        made.grade > 1 || aim.most == 1 || self.operators.is_some()
    }

    /// Whether a board has a bank. From `bank_grade` on it needs one, and below that a bank is the last resort.
    fn has_bank(&self, tier: usize, aim: Aim, bank_grade: u8) -> bool {
        self.bank || aim.least >= bank_grade || tier > 0
    }

    /// The patience of each tier of a kind that can have a bank.
    fn patience(&self, aim: Aim, bank_grade: u8, without_bank: u64) -> Vec<u64> {
        if self.has_bank(0, aim, bank_grade) {
            vec![4 * PATIENCE]
        } else {
            vec![without_bank, PATIENCE]
        }
    }

    /// Notes on a board that it has a bank which was not asked for.
    fn noting_bank(&self, mut made: Made, has_bank: bool) -> Made {
        if has_bank && !self.bank {
            made.notes.push(message!("make-note-bank-added"));
        }
        made
    }

    fn advice(&self) -> Vec<Message> {
        let mut advice = vec![try_other(Setting::Size)];
        if self.operators.is_some() {
            advice.push(try_other(Setting::Operators));
        }
        advice
    }
}

/// The greatest number of a board: what was asked for, or else what suits the grade.
fn greatest_number(trial: &Trial) -> Value {
    let usual = match trial.aim.most {
        1 => 20,
        2 | 3 => 50,
        _ => 100,
    };
    trial.bounds.max.unwrap_or(usual).min(GREATEST_NUMBER) as Value
}

/// The result of one step, if it is worth doing and keeps to the bounds. Adding 0, multiplying by 1
/// and dividing a number by itself are not worth doing.
fn step(left: Value, operator: Operator, right: Value, trial: &Trial) -> Option<Value> {
    let mut bounds = trial.bounds;
    bounds.max = Some(greatest_number(trial) as u64);
    let result = bounded_result(
        left.try_into().ok()?,
        operator,
        right.try_into().ok()?,
        bounds,
        10,
    )? as Value;
    let factors = if operator == Operator::Divide {
        [result, right]
    } else {
        [left, right]
    };
    let is_worth_doing = if is_multiplicative(operator) {
        (2..=GREATEST_TABLE).contains(&factors[0].min(factors[1]))
    } else {
        left > 0 && right > 0
    };
    is_worth_doing.then_some(result)
}

/// A random number that has a fair chance of making a good step after this number and this operator.
fn operand_after(left: Value, operator: Operator, trial: &mut Trial) -> Option<Value> {
    let greatest = greatest_number(trial);
    match operator {
        Operator::Add => trial.value(1..=greatest - left),
        Operator::Subtract => trial.value(1..=left - 1),
        Operator::Multiply => trial.value(2..=GREATEST_TABLE.min(greatest / left.max(1))),
        Operator::Divide => {
            let divisors: Vec<Value> = (2..=GREATEST_TABLE)
                .filter(|divisor| left % divisor == 0)
                .collect();
            trial.pick(&divisors)
        }
    }
}

fn puzzle_on(shape: Shape, rules: NumberRules, unknowns: Vec<Unknown>) -> Puzzle {
    Puzzle {
        unknowns,
        layout: Layout::Numbers(NumberBoard { shape, rules }),
        ..Puzzle::default()
    }
}

/// A board with all its numbers in.
struct FilledBoard<'a> {
    /// In the order of reading.
    numbers: Vec<Value>,
    /// Builds the shape from an entry for each of those numbers.
    shape: &'a dyn Fn(&[Entry]) -> Shape,
    has_bank: bool,
    /// With fewer numbers missing it is no puzzle.
    fewest_blanks: usize,
}

impl FilledBoard<'_> {
    fn showing(&self, shown: &[bool]) -> Puzzle {
        let mut entries = Vec::new();
        let mut hidden = Vec::new();
        for (&number, &is_shown) in self.numbers.iter().zip(shown) {
            if is_shown {
                entries.push(Entry::Given(number));
            } else {
                entries.push(Entry::Unknown(hidden.len() as u16));
                hidden.push(number);
            }
        }
        let unknowns = (1..=hidden.len())
            .map(|number| Unknown::unnamed(number, Role::Number))
            .collect();
        hidden.sort_unstable();
        let rules = NumberRules {
            bank: self.has_bank.then_some(hidden),
            ..NumberRules::default()
        };
        puzzle_on((self.shape)(&entries), rules, unknowns)
    }

    fn thinned(&self, trial: &mut Trial) -> Option<Made> {
        let showing = |shown: &[bool]| Some(self.showing(shown));
        let made = Thinning::new(self.numbers.len(), &showing).until_any_grade(trial)?;
        (made.solution().len() >= self.fewest_blanks).then_some(made)
    }
}

/// Cuts entries into rows of these lengths.
fn in_rows(mut entries: &[Entry], lengths: impl Iterator<Item = usize>) -> Vec<Vec<Entry>> {
    let mut rows = Vec::new();
    for length in lengths {
        let (row, rest) = entries.split_at(length);
        rows.push(row.to_vec());
        entries = rest;
    }
    rows
}

/// Recipes for boards like this one, the closest first.
pub(crate) fn recipes_like(puzzle: &Puzzle, board: &NumberBoard) -> Vec<Recipe> {
    let mut close = BoardOptions {
        bank: board.rules.bank.is_some(),
        ..BoardOptions::default()
    };
    let loose = close.clone();
    let kind: fn(BoardOptions) -> Kind = match &board.shape {
        Shape::CrossMath { cells, .. } | Shape::Snake { cells, .. } => {
            let is_used = |sign: &Operator| {
                cells
                    .iter()
                    .flatten()
                    .any(|&cell| cell == CrossCell::Sign(*sign))
            };
            close.operators = Some(Operator::ALL.into_iter().filter(is_used).collect());
            close.size = Some(puzzle.lines().len());
            Kind::CrossMath
        }
        Shape::Wall { rows, rule } => {
            close.operators = Some(vec![match rule {
                WallRule::Sum => Operator::Add,
                WallRule::Difference => Operator::Subtract,
                WallRule::Product => Operator::Multiply,
            }]);
            close.size = Some(rows.len());
            Kind::Wall
        }
        Shape::MagicSquare { rows, .. } => {
            close.size = Some(rows.len());
            Kind::MagicSquare
        }
        Shape::MagicTriangle { rows, .. } => {
            close.size = Some(rows.len());
            Kind::MagicTriangle
        }
        Shape::Equations(_) if puzzle.has_role(Role::Sign) => {
            close.size = Some(puzzle.unknowns.len());
            Kind::Signs
        }
        Shape::Equations(_) if puzzle.has_role(Role::Named) => {
            close.size = Some(puzzle.unknowns.len());
            close.operators = Some(operators_of(puzzle));
            Kind::Pictures
        }
        Shape::Equations(_) => {
            close.operators = Some(operators_of(puzzle));
            Kind::MissingNumber
        }
    };
    let mut close = Recipe::new(kind(close));
    close.max = usual_max_for(puzzle);
    vec![close, Recipe::new(kind(loose))]
}

fn operators_of(puzzle: &Puzzle) -> Vec<Operator> {
    let text = puzzle.to_string();
    let is_used = |sign: &Operator| text.contains(&format!(" {} ", Op::from(*sign).sign()));
    Operator::ALL.into_iter().filter(is_used).collect()
}

/// The least of the limits that classes work within which holds every number that the puzzle shows.
fn usual_max_for(puzzle: &Puzzle) -> Option<u64> {
    let text = puzzle.to_string();
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    let greatest = numbers
        .filter_map(|number| number.parse::<u64>().ok())
        .max()?;
    [10, 20, 100, 1000].into_iter().find(|&max| greatest <= max)
}
