//! New squares of letter equations that hold across and down.

use serde::Deserialize;
use sumsmith_model::{
    Cross, Error, ErrorKind, Layout, Message, Op, Operator, Puzzle, Setting, Symbol, Unknown, Word,
    Working, checked_base, message,
};

use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::figures::{bounded_result, different, digits, is_multiplicative, letter_names};
use crate::made::Made;
use crate::recipe::check_max;
use crate::reveal::{self, MOST_GIVENS};
use crate::shortfall::try_other;
use crate::trial::{Method, Trial};
use crate::typed;

const LONGEST: usize = 5;
/// Nine different numbers that add up across and down need one at least this large.
const LEAST_MAX: u64 = 20;
/// The choices of numbers and signs that one attempt sifts.
const SIFTED: usize = 2000;
const CHOICES_PER_EFFORT: usize = 4;
/// Few squares with fewer letters than this are expert.
const EXPERT_LETTERS: usize = 9;

/// What squares of equations to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrosswordOptions {
    /// The operators that may be used; a product or a quotient is in each puzzle if x or / is among them
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGNS", default_value = "+-", allow_hyphen_values = true, value_parser = typed::parse::<Vec<Operator>>))]
    #[serde(deserialize_with = "typed::field")]
    pub operators: std::vec::Vec<Operator>,
    /// How many digits the longest number has, from 2 to 5; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub digits: Option<usize>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for CrosswordOptions {
    fn default() -> Self {
        Self {
            operators: vec![Operator::Add, Operator::Subtract],
            digits: None,
            base: 10,
        }
    }
}

pub(crate) struct Crosswords {
    options: CrosswordOptions,
}

/// In each row and each column, the first two numbers give the third.
#[derive(Debug)]
struct NumberSquare {
    numbers: [[u64; 3]; 3],
    across: [Operator; 3],
    down: [Operator; 3],
}

impl NumberSquare {
    /// Its digits, each once, in the order of reading.
    fn used_digits(&self, base: u8) -> Vec<u8> {
        different(
            self.numbers
                .as_flattened()
                .iter()
                .flat_map(|&number| digits(number, base)),
        )
    }

    fn in_letters(&self, base: u8) -> Puzzle {
        let used = self.used_digits(base);
        let symbol = |digit: u8| {
            let letter = used.iter().position(|&known| known == digit);
            Symbol::Unknown(letter.unwrap_or_default() as u16)
        };
        let word = |number: u64| {
            digits(number, base)
                .into_iter()
                .map(symbol)
                .collect::<Word>()
        };
        let signs = |operators: [Operator; 3]| operators.map(|sign| vec![Op::from(sign)]).to_vec();
        let cross = Cross {
            words: self.numbers.map(|row| row.map(word).to_vec()).to_vec(),
            across: signs(self.across),
            down: signs(self.down),
        };
        let mut puzzle = Puzzle {
            unknowns: letter_names()
                .take(used.len())
                .map(Unknown::letter)
                .collect(),
            layout: Layout::Workings(vec![Working::Cross(cross)]),
            ..Puzzle::default()
        };
        puzzle.rules.base = base;
        puzzle
    }
}

impl Crosswords {
    pub(crate) fn new(options: CrosswordOptions, bounds: Bounds) -> Result<Self, Error> {
        checked_base(options.base)?;
        check_max(bounds, LEAST_MAX)?;
        let is_sized = options
            .digits
            .is_none_or(|digits| (2..=LONGEST).contains(&digits));
        if options.operators.is_empty() || !is_sized {
            return Err(
                ErrorKind::Options.because(message!("make-crossword-options", most = LONGEST))
            );
        }
        Ok(Self { options })
    }

    fn multiplies(&self) -> bool {
        self.options
            .operators
            .iter()
            .copied()
            .any(is_multiplicative)
    }

    /// Four random numbers and signs, if the last row and the last column can be made to agree.
    fn square(&self, longest: usize, trial: &mut Trial) -> Option<NumberSquare> {
        let CrosswordOptions {
            operators, base, ..
        } = &self.options;
        let bounds = trial.bounds;
        let result = |left, operator, right| bounded_result(left, operator, right, bounds, *base);
        let shortest = if self.multiplies() { 1 } else { longest - 1 };
        let mut numbers = [[0; 3]; 3];
        for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let length = trial.between(shortest, longest);
            numbers[row][column] = trial.number(length, *base);
        }
        let mut across = [Operator::Add; 3];
        let mut down = [Operator::Add; 3];
        for index in 0..2 {
            across[index] = trial.pick(operators)?;
            down[index] = trial.pick(operators)?;
            numbers[index][2] = result(numbers[index][0], across[index], numbers[index][1])?;
            numbers[2][index] = result(numbers[0][index], down[index], numbers[1][index])?;
        }
        for &bottom in operators {
            for &right in operators {
                if let Some(corner) = result(numbers[2][0], bottom, numbers[2][1])
                    && result(numbers[0][2], right, numbers[1][2]) == Some(corner)
                {
                    numbers[2][2] = corner;
                    across[2] = bottom;
                    down[2] = right;
                    return Some(NumberSquare {
                        numbers,
                        across,
                        down,
                    });
                }
            }
        }
        None
    }

    fn suits(&self, square: &NumberSquare, longest: usize, aim: Aim) -> bool {
        let base = self.options.base;
        let all = square.numbers.as_flattened();
        let is_varied =
            (0..all.len()).all(|index| all[index] > 1 && !all[..index].contains(&all[index]));
        let is_sized = all.iter().map(|&number| digits(number, base).len()).max() == Some(longest);
        let multiplies = square
            .across
            .into_iter()
            .chain(square.down)
            .any(is_multiplicative);
        let fewest_letters = if aim.least >= 8 {
            EXPERT_LETTERS.min(usize::from(base) - 1)
        } else {
            0
        };
        is_varied
            && is_sized
            && multiplies == self.multiplies()
            && square.used_digits(base).len() >= fewest_letters
    }

    /// Short numbers give both the easiest and the hardest: they have few letters, but also few columns to go by.
    fn usual_length(&self, trial: &mut Trial) -> usize {
        let length = match trial.aim {
            Aim { least: 9.., .. } => 2,
            Aim { least: 8, .. } => 3,
            Aim { least: 6.., .. } | Aim { most: ..=3, .. } => trial.between(2, 3),
            _ => trial.between(3, 4),
        };
        length.min(trial.bounds.longest(self.options.base)).max(2)
    }
}

impl Method for Crosswords {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        reveal::patience(aim, 3_000_000)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let longest = self
            .options
            .digits
            .unwrap_or_else(|| self.usual_length(trial));
        for sifted in 0..SIFTED {
            if sifted % CHOICES_PER_EFFORT == 0 {
                trial.effort += 1;
            }
            if let Some(square) = self.square(longest, trial)
                && self.suits(&square, longest, trial.aim)
            {
                let text = square.in_letters(self.options.base).to_string();
                let made = reveal::finish(&text, tier * MOST_GIVENS, &[], trial)?;
                return Some(made.known_as(format!("{square:?}")));
            }
        }
        None
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        vec![try_other(Setting::Digits), try_other(Setting::Operators)]
    }
}
