//! New long multiplications and divisions, in letters or as skeletons.

use std::cell::Cell;

use serde::Deserialize;

use super::trial::{Made, Method, Trial};
use crate::error::{Error, ErrorKind, Message, Setting};
use crate::explain::Level;
use crate::puzzle::{Alphametic, Division, Partial, Product, Stage, Symbol, Unknown, Word, Working};
use crate::read::words::WordList;
use crate::solve::Budget;

const KEYWORDS: &str = include_str!("../../data/keywords.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Calculation {
    Multiplication,
    Division,
}

/// What long multiplications or divisions to make. Without a keyword they are skeletons of blanks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WorkingOptions {
    /// Write it in letters: those of this word stand for 0 to 9. With no word, one is chosen
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD", num_args = 0..=1, default_missing_value = ""))]
    pub keyword: Option<String>,
}

pub(super) struct Workings {
    calculation: Calculation,
    /// The letters of each keyword that may be used.
    keywords: Vec<Vec<String>>,
}

/// `first × second + remainder`.
#[derive(Clone, Copy, Debug)]
struct Numbers {
    first: u64,
    second: u64,
    remainder: u64,
}

/// From the left.
fn digits(number: u64) -> Vec<u8> {
    number.to_string().bytes().map(|digit| digit - b'0').collect()
}

fn keyword(typed: &str) -> Result<Vec<String>, Error> {
    let mut list = WordList::default();
    list.add(&typed.replace([' ', '-'], ""))?;
    match (list.words[0].letters.len(), list.alphabet.len()) {
        (10, 10) => Ok(list.capitals()),
        (length, different) => Err(ErrorKind::Options.because(format!(
            "a keyword needs ten letters, all different, and this has {length}, of which {different} differ"
        ))
        .with_help(Message::from("try BLACKHORSE").or(Setting::Keyword + " with no word, to have one chosen"))),
    }
}

impl Workings {
    pub(super) fn new(calculation: Calculation, request: &WorkingOptions) -> Result<Self, Error> {
        let keywords = match request.keyword.as_deref() {
            None => Vec::new(),
            Some("") => KEYWORDS.split_whitespace().map(keyword).collect::<Result<_, _>>()?,
            Some(typed) => vec![keyword(typed)?],
        };
        Ok(Self { calculation, keywords })
    }

    fn numbers(&self, trial: &mut Trial) -> Numbers {
        let is_skeleton = self.keywords.is_empty();
        let first_length = match trial.level {
            Some(Level::Easy) if is_skeleton => trial.between(2, 3),
            _ if is_skeleton && self.calculation == Calculation::Division => trial.between(2, 3),
            _ => trial.between(3, 4),
        };
        let first =
            trial.between(10usize.pow(first_length as u32 - 1) + 1, 10usize.pow(first_length as u32) - 1);
        // No digit is 0, so that each has a row of its own.
        let second = (0..trial.between(2, 3)).fold(0, |number, _| 10 * number + trial.between(1, 9));
        let remainder = if is_skeleton || self.calculation == Calculation::Multiplication {
            0
        } else {
            trial.below(first)
        };
        Numbers { first: first as u64, second: second as u64, remainder: remainder as u64 }
    }

    /// The working, with `symbol` called on each digit in a fixed order. `None` if a row of it would
    /// start with 0.
    fn working(&self, numbers: Numbers, symbol: impl Fn(u8) -> Symbol) -> Option<Working> {
        let Numbers { first, second, remainder } = numbers;
        let word = |number: u64| digits(number).into_iter().map(&symbol).collect::<Word>();
        let whole = first * second + remainder;
        let rows = digits(second).into_iter().rev().map(|digit| first * u64::from(digit)).enumerate();
        if self.calculation == Calculation::Multiplication {
            let partials = rows.map(|(place, row)| Partial { word: word(row), place, zeros: 0 }).collect();
            let (multiplicand, multiplier) = (word(first), word(second));
            return Some(Working::Product(Product {
                multiplicand,
                multiplier,
                partials,
                product: word(whole),
            }));
        }
        let stage = |(place, taken): (usize, u64)| {
            let unit = 10u64.pow(place as u32);
            let over = whole / unit % first;
            let left = match place {
                0 if self.keywords.is_empty() => Symbol::Digit(0).into(),
                0 => word(over),
                _ if over == 0 => return None,
                _ => word(10 * over + whole / (unit / 10) % 10),
            };
            Some(Stage { place, taken: word(taken), left: Some(left) })
        };
        let mut stages = rows.map(stage).collect::<Option<Vec<_>>>()?;
        stages.reverse();
        let (divisor, dividend, quotient) = (word(first), word(whole), word(second));
        Some(Working::Division(Division { divisor, dividend, quotient, stages, quotient_right: false }))
    }

    fn in_letters(&self, numbers: Numbers, trial: &mut Trial) -> Option<String> {
        let used = Cell::new(0u16);
        let working = self.working(numbers, |digit| {
            used.set(used.get() | 1 << digit);
            Symbol::Unknown(digit.into())
        })?;
        let keyword = &self.keywords[trial.below(self.keywords.len())];
        let unknowns = keyword.iter().map(|name| Unknown { name: name.clone(), blank: false }).collect();
        let puzzle = Alphametic {
            unknowns,
            workings: vec![working],
            phrase: vec![(0..10).collect()],
            ..Alphametic::default()
        };
        // The keyword can be read off only if every digit turns up.
        (used.get().count_ones() == 10).then(|| puzzle.to_string())
    }

    /// The text, and how many digits could have been hidden.
    fn skeleton(&self, numbers: Numbers, shown: impl Fn(usize) -> bool) -> Option<(String, usize)> {
        let count = Cell::new(0);
        let symbol = |digit| {
            if shown(count.replace(count.get() + 1)) { Symbol::Digit(digit) } else { Symbol::Unknown(0) }
        };
        let workings = vec![self.working(numbers, symbol)?];
        let unknowns = vec![Unknown { name: String::new(), blank: true }];
        Some((Alphametic { unknowns, workings, ..Alphametic::default() }.to_string(), count.get()))
    }
}

impl Method for Workings {
    fn patience(&self, _: Option<Level>) -> Vec<u64> {
        vec![8_000_000]
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        let numbers = self.numbers(trial);
        let text = if self.keywords.is_empty() {
            let (_, count) = self.skeleton(numbers, |_| true)?;
            let text = |shown: &[bool]| self.skeleton(numbers, |at| shown[at]).map(|it| it.0);
            text(&trial.thinned(count, |shown| text(shown)?.parse().ok()))?
        } else {
            self.in_letters(numbers, trial)?
        };
        trial.accept(&text, format!("{numbers:?}"))
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        if self.keywords.is_empty() {
            "try another " + Setting::Seed
        } else {
            "leave out " + Setting::Keyword + ", for a skeleton"
        }
    }
}
