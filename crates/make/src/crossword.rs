//! New squares of letter equations that hold across and down.

use serde::Deserialize;

use super::aim::Aim;
use super::figures::{different, digits, letter_names, result};
use super::letters::{self, MOST_GIVENS};
use super::made::Made;
use super::trial::{Method, Trial};
use super::values::Typed;
use super::values::typed;
use sumsmith_model::{
    Alphametic, Cross, LetterRules, Operator, Symbol, Unknown, Working, checked_base,
};
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_solve::Budget;

const LONGEST: usize = 5;
/// Choices of numbers and signs that one attempt sifts.
const SIFTED: usize = 2000;

/// What squares of equations to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrosswordOptions {
    /// The operators that may be used; a product or a quotient is in each puzzle if x or / is among them
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGNS", default_value = "+-", allow_hyphen_values = true, value_parser = Vec::<Operator>::from_text))]
    #[serde(deserialize_with = "typed")]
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

pub(super) struct Crosswords(CrosswordOptions);

/// In each row and each column, the first two numbers give the third.
#[derive(Debug)]
struct Square {
    numbers: [[u64; 3]; 3],
    across: [Operator; 3],
    down: [Operator; 3],
}

impl Square {
    /// Each once, in the order of reading.
    fn used_digits(&self, base: u8) -> Vec<u8> {
        different(
            self.numbers
                .as_flattened()
                .iter()
                .flat_map(|&number| digits(number, base)),
        )
    }
}

fn is_strong(operator: &Operator) -> bool {
    matches!(operator, Operator::Multiply | Operator::Divide)
}

impl Crosswords {
    pub(super) fn new(request: CrosswordOptions) -> Result<Self, Error> {
        checked_base(request.base)?;
        if request.operators.is_empty()
            || request
                .digits
                .is_some_and(|it| !(2..=LONGEST).contains(&it))
        {
            let message = format!(
                "a crossword has at least one operator, and its longest number has 2 to {LONGEST} digits"
            );
            return Err(ErrorKind::Options.because(message));
        }
        Ok(Self(request))
    }

    /// Four random numbers and signs, if the last row and the last column can be made to agree.
    fn square(&self, longest: usize, trial: &mut Trial) -> Option<Square> {
        let CrosswordOptions {
            operators, base, ..
        } = &self.0;
        let multiplies = operators.iter().any(is_strong);
        let [a, b, d, e] = [(); 4].map(|()| {
            let length = trial.between(if multiplies { 1 } else { longest - 1 }, longest);
            trial.number(length, *base)
        });
        let [top, middle, left, centre] = [(); 4].map(|()| operators[trial.below(operators.len())]);
        let (c, f, g, h) = (
            result(a, top, b)?,
            result(d, middle, e)?,
            result(a, left, d)?,
            result(b, centre, e)?,
        );
        let mut pairs = operators
            .iter()
            .flat_map(|&bottom| operators.iter().map(move |&right| (bottom, right)));
        let (bottom, right) = pairs.find(|&(bottom, right)| {
            result(g, bottom, h).is_some_and(|it| Some(it) == result(c, right, f))
        })?;
        let numbers = [[a, b, c], [d, e, f], [g, h, result(g, bottom, h)?]];
        let square = Square {
            numbers,
            across: [top, middle, bottom],
            down: [left, centre, right],
        };
        let all = numbers.as_flattened();
        let is_varied = (0..all.len()).all(|at| all[at] > 1 && !all[..at].contains(&all[at]));
        let is_sized = all.iter().map(|&number| digits(number, *base).len()).max() == Some(longest);
        (is_varied
            && is_sized
            && multiplies == square.across.iter().chain(&square.down).any(is_strong))
        .then_some(square)
    }

    /// Whether it has nine letters, or all but one of a small base's. Few with fewer are expert.
    fn is_rich(&self, square: &Square) -> bool {
        square.used_digits(self.0.base).len() >= usize::from(self.0.base - 1).min(9)
    }

    fn in_letters(&self, square: &Square) -> Alphametic {
        let base = self.0.base;
        let used = square.used_digits(base);
        let symbol =
            |digit: u8| Symbol::Unknown(used.iter().take_while(|&&it| it != digit).count() as u16);
        let word = |number: u64| digits(number, base).into_iter().map(symbol).collect();
        let signs = |operators: [Operator; 3]| operators.map(|it| vec![it.into()]).into();
        let words = square.numbers.map(|row| row.map(word).into()).into();
        Alphametic {
            rules: LetterRules {
                base,
                ..LetterRules::default()
            },
            unknowns: letter_names()
                .take(used.len())
                .map(|name| Unknown::letter(name))
                .collect(),
            layout: sumsmith_model::Layout::Workings(vec![Working::Cross(Cross {
                words,
                across: signs(square.across),
                down: signs(square.down),
            })]),
            ..Alphametic::default()
        }
    }
}

impl Method for Crosswords {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        letters::patience(aim, 3_000_000)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        // Short numbers give both the easiest and the hardest: they have few letters, but also few columns to go by.
        let longest = self.0.digits.unwrap_or_else(|| match trial.aim {
            Aim { least: 8.., .. } => 2,
            Aim { least: 6.., .. } | Aim { most: ..=3, .. } => trial.between(2, 3),
            _ => trial.between(3, 4),
        });
        let square = (0..SIFTED).find_map(|sifted| {
            trial.effort += u64::from(sifted % 4 == 0);
            self.square(longest, trial)
                .filter(|it| trial.aim.least < 8 || self.is_rich(it))
        })?;
        let text = self.in_letters(&square).to_string();
        Some(
            letters::finish(&text, tier * MOST_GIVENS, &[], trial)?.known_as(format!("{square:?}")),
        )
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        ("try other " + Setting::Digits).or("other " + Setting::Operators)
    }
}
