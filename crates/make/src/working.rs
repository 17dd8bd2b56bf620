//! New long multiplications, divisions and square roots, in letters or as skeletons.

#[cfg(feature = "clap")]
use crate::values::Typed;
use std::cell::Cell;

use serde::Deserialize;

use super::aim::Aim;
use super::figures::{digits, figure, letter_names};
use super::letters::{self, MOST_GIVENS};
use super::made::Made;
use super::trial::{Method, Trial};
use super::values::{Lengths, check_lengths, typed};
use super::{themes, thinning};
use sumsmith_model::{
    Alphametic, Digits, Division, LetterRules, Partial, Product, Puzzle, Root, Stage, Symbol,
    Unknown, Word, Working, checked_base,
};
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_prove::Technique;
use sumsmith_read::words::WordList;
use sumsmith_solve::Budget;

const KEYWORDS: &str = include_str!("../data/keywords.txt");
/// Choices of numbers that one attempt sifts for a working with every digit in it.
const SIFTED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Calculation {
    Multiplication,
    Division,
    Root,
}

/// What long multiplications, divisions or square roots to make. Without a keyword they are skeletons of blanks.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WorkingOptions {
    /// Write it in letters: those of this word stand for 0 to 9. With no word, one is chosen
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD", num_args = 0..=1, default_missing_value = ""))]
    #[serde(deserialize_with = "super::values::tick_or_text")]
    pub keyword: Option<String>,
    /// How many digits: 3x2 for the factors, 5x2 for the dividend and the divisor, or 3 for the root
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = Lengths::from_text))]
    #[serde(deserialize_with = "typed")]
    pub digits: Option<Lengths>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for WorkingOptions {
    fn default() -> Self {
        Self {
            keyword: None,
            digits: None,
            base: 10,
        }
    }
}

pub(super) struct Workings {
    calculation: Calculation,
    lengths: Option<Lengths>,
    base: u8,
    is_lettered: bool,
    /// The letters of each keyword that may be used. A large base has none.
    keywords: Vec<Vec<String>>,
}

/// `factor × answer + remainder`. Each digit of the answer but 0 has a row; for a root the two are equal.
#[derive(Clone, Copy, Debug)]
struct Numbers {
    factor: u64,
    answer: u64,
    remainder: u64,
}

fn keyword(typed: &str, base: u8) -> Result<Vec<String>, Error> {
    let mut list = WordList::default();
    list.add(&typed.replace([' ', '-'], ""))?;
    let (length, different) = (list.words[0].letters.len(), list.alphabet.len());
    if length == usize::from(base) && different == length {
        return Ok(list.capitals());
    }
    let advice = Setting::Keyword + " with no word has one chosen";
    Err(ErrorKind::Options
        .because(format!("a keyword needs {base} letters, all different, and this has {length}, of which {different} differ"))
        .with_help(if base == 10 { Message::from("try BLACKHORSE").then(advice) } else { advice }))
}

fn check_size(calculation: Calculation, lengths: Option<Lengths>) -> Result<(), Error> {
    let Some(Lengths { first, second }) = lengths else {
        return Ok(());
    };
    let refuse = |message: &str| Err(ErrorKind::Options.because(message));
    match calculation {
        Calculation::Multiplication => check_lengths(lengths, 6),
        Calculation::Division if first <= second.unwrap_or(1) => {
            refuse("the dividend's digits come first, and are more than the divisor's, as in 5x2")
        }
        Calculation::Division => check_lengths(lengths, 9),
        Calculation::Root if second.is_some() || !(2..=5).contains(&first) => {
            refuse("a root has one size, of 2 to 5 digits")
        }
        Calculation::Root => Ok(()),
    }
}

/// A 0 in the answer shows at once, as a missing row, so it is kept for practising that.
fn wants_a_zero(aim: Aim) -> bool {
    aim.technique == Some(Technique::MissingRow)
}

impl Workings {
    pub(super) fn new(calculation: Calculation, request: &WorkingOptions) -> Result<Self, Error> {
        let base = checked_base(request.base)?;
        check_size(calculation, request.digits)?;
        let keywords = match request.keyword.as_deref() {
            None => Vec::new(),
            Some("") => {
                let common = if base < 10 {
                    themes::words(themes::COMMON)?.words
                } else {
                    Vec::new()
                };
                let words = KEYWORDS
                    .split_whitespace()
                    .chain(common.iter().map(|it| &*it.spelling));
                words
                    .filter(|word| word.len() == usize::from(base))
                    .filter_map(|word| keyword(word, base).ok())
                    .collect()
            }
            Some(typed) => vec![keyword(typed, base)?],
        };
        Ok(Self {
            calculation,
            lengths: request.digits,
            base,
            is_lettered: request.keyword.is_some(),
            keywords,
        })
    }

    /// How many digits the factor and the answer have.
    fn sizes(&self, trial: &mut Trial) -> (usize, usize) {
        let Aim { least, most, .. } = trial.aim;
        let (factor, answer) = match self.calculation {
            _ if self.is_lettered => (
                trial.between(3, 4),
                trial.between(2, 3) + usize::from(self.base > 12),
            ),
            _ if wants_a_zero(trial.aim) => (trial.between(2, 3), 3),
            _ if most <= 2 => (2, 2),
            _ if most <= 3 => (trial.between(2, 3), 2),
            Calculation::Multiplication => (trial.between(3, 4), trial.between(2, 3)),
            _ if least >= 6 => (trial.between(2, 4), trial.between(3, 4)),
            _ => (trial.between(2, 3), trial.between(2, 3)),
        };
        match (self.calculation, self.lengths) {
            (Calculation::Root, None) if self.is_lettered => (0, factor),
            (_, None) => (factor, answer),
            (Calculation::Multiplication, Some(it)) => {
                (it.first, it.second.unwrap_or(answer.min(it.first)))
            }
            (Calculation::Division, Some(it)) => {
                let divisor = it.second.unwrap_or(factor.min(it.first / 2));
                (divisor, it.first - divisor + trial.below(2))
            }
            (Calculation::Root, Some(it)) => (0, it.first),
        }
    }

    fn numbers(&self, trial: &mut Trial) -> Option<Numbers> {
        let ((factor_length, answer_length), base) = (self.sizes(trial), u64::from(self.base));
        let zero_at = (wants_a_zero(trial.aim) && answer_length > 2)
            .then(|| trial.between(1, answer_length - 2));
        let answer_digits = (0..answer_length).map(|at| {
            if zero_at == Some(at) {
                0
            } else {
                trial.number(1, self.base)
            }
        });
        let answer = answer_digits.fold(0, |number, digit| base * number + digit);
        let factor = if self.calculation == Calculation::Root {
            answer
        } else {
            trial.number(factor_length, self.base)
        };
        let has_remainder = self.is_lettered && self.calculation != Calculation::Multiplication;
        let remainder = if has_remainder {
            trial.number(factor_length.max(answer_length) + 1, self.base) % factor
        } else {
            0
        };
        let dividend = digits(factor * answer + remainder, self.base).len();
        let is_sized = self.calculation != Calculation::Division
            || self.lengths.is_none_or(|it| it.first == dividend);
        (factor > 1 && answer > 1 && is_sized).then_some(Numbers {
            factor,
            answer,
            remainder,
        })
    }

    /// The working, with `symbol` called on each digit in a fixed order. `None` if a row of it would
    /// start with 0.
    fn working(&self, numbers: Numbers, symbol: impl Fn(u8) -> Symbol) -> Option<Working> {
        let (
            Numbers {
                factor,
                answer,
                remainder,
            },
            base,
        ) = (numbers, u64::from(self.base));
        let word = |number: u64| {
            digits(number, self.base)
                .into_iter()
                .map(&symbol)
                .collect::<Word>()
        };
        let whole = factor * answer + remainder;
        let rows = digits(answer, self.base)
            .into_iter()
            .rev()
            .map(u64::from)
            .enumerate();
        let rows = rows.filter(|&(_, digit)| digit > 0);
        if self.calculation == Calculation::Multiplication {
            let rows = rows.filter(|_| answer >= base);
            let partials = rows
                .map(|(place, digit)| Partial {
                    word: word(factor * digit),
                    place,
                    zeros: 0,
                })
                .collect();
            let (multiplicand, multiplier) = (word(factor), word(answer));
            return Some(Working::Product(Product {
                multiplicand,
                multiplier,
                partials,
                product: word(whole),
            }));
        }
        let is_root = self.calculation == Calculation::Root;
        // A root brings down two digits at a time.
        let brought = if is_root { base * base } else { base };
        let stage = |(place, digit): (usize, u64)| {
            let (so_far, unit) = (answer / base.pow(place as u32), brought.pow(place as u32));
            let (taken, used) = match is_root {
                true => ((2 * so_far - digit) * digit, so_far * so_far),
                false => (factor * digit, factor * so_far),
            };
            let over = whole / unit - used;
            let next_row = rows
                .clone()
                .map(|(at, _)| at)
                .filter(|&at| at < place)
                .max();
            let left = match next_row {
                None if !self.is_lettered => Symbol::Digit(0).into(),
                None => word(over),
                Some(_) if over == 0 => return None,
                Some(next) => word((whole - used * unit) / brought.pow(next as u32)),
            };
            Some(Stage {
                place,
                taken: word(taken),
                left: Some(left),
            })
        };
        let mut stages = rows.clone().map(stage).collect::<Option<Vec<_>>>()?;
        stages.reverse();
        if is_root {
            return Some(Working::Root(Root {
                radicand: word(whole),
                root: word(answer),
                stages,
            }));
        }
        let (divisor, dividend, quotient) = (word(factor), word(whole), word(answer));
        Some(Working::Division(Division {
            divisor,
            dividend,
            quotient,
            stages,
            quotient_right: false,
        }))
    }

    fn puzzle(&self, working: Working, unknowns: Vec<Unknown>) -> Alphametic {
        let rules = LetterRules {
            base: self.base,
            ..LetterRules::default()
        };
        Alphametic {
            rules,
            unknowns,
            layout: sumsmith_model::Layout::Workings(vec![working]),
            ..Alphametic::default()
        }
    }

    fn in_letters(&self, givens: usize, trial: &mut Trial) -> Option<Made> {
        let (numbers, working) = (0..SIFTED).find_map(|_| {
            trial.effort += 3;
            let (numbers, used) = (self.numbers(trial)?, Cell::new(Digits::NONE));
            let working = self.working(numbers, |digit| {
                used.set(used.get().with(digit));
                Symbol::Unknown(digit.into())
            })?;
            // A keyword can be read off only if every digit turns up.
            (self.keywords.is_empty() || used.get().len() == usize::from(self.base))
                .then_some((numbers, working))
        })?;
        let names = match self.keywords.len() {
            0 => trial.shuffled(letter_names().take(self.base.into()).map(String::from)),
            count => self.keywords[trial.below(count)].clone(),
        };
        let keyword = (!self.keywords.is_empty()).then(|| names.concat());
        let mut puzzle = self.puzzle(
            working,
            names
                .into_iter()
                .map(|name| Unknown::letter(name))
                .collect(),
        );
        puzzle
            .phrase
            .extend(keyword.iter().map(|_| (0..self.base).collect::<Vec<_>>()));
        let mut made = letters::finish(
            &puzzle.to_string(),
            givens,
            &Vec::from_iter(keyword.as_deref()),
            trial,
        )?;
        made.traits.words.extend(
            self.keywords
                .iter()
                .position(|it| self.keywords.len() > 1 && Some(it.concat()) == keyword),
        );
        // With other digits than these it would spell nothing.
        let spelt = made
            .puzzle
            .alphametic()?
            .spell(&(0..self.base).collect::<Vec<_>>(), &made.solution);
        keyword
            .is_none_or(|it| it == spelt)
            .then(|| made.known_as(format!("{numbers:?}")))
    }

    /// The puzzle, and how many digits could have been hidden.
    fn skeleton(&self, numbers: Numbers, shown: impl Fn(usize) -> bool) -> Option<(Puzzle, usize)> {
        let count = Cell::new(0);
        let symbol = |digit| {
            let is_shown = shown(count.replace(count.get() + 1)) && figure(digit).is_some();
            if is_shown {
                Symbol::Digit(digit)
            } else {
                Symbol::Unknown(0)
            }
        };
        let puzzle = self.puzzle(
            self.working(numbers, symbol)?,
            vec![Unknown {
                name: String::new(),
                role: sumsmith_model::Role::Blank,
            }],
        );
        Some((sumsmith_read::parse(&puzzle.to_string()).ok()?, count.get()))
    }
}

impl Method for Workings {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        if self.is_lettered {
            letters::patience(aim, 4_000_000)
        } else {
            vec![8_000_000]
        }
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        if self.is_lettered {
            return self.in_letters(tier * MOST_GIVENS, trial);
        }
        let numbers = self.numbers(trial)?;
        let (_, count) = self.skeleton(numbers, |clue| clue > 0)?;
        let made = thinning::thinned(
            count,
            |shown| Some(self.skeleton(numbers, |at| shown[at])?.0),
            trial,
        );
        Some(
            made.filter(|it| it.solution.len() > 1)?
                .known_as(format!("{numbers:?}")),
        )
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        let advice = "try other " + Setting::Digits;
        if self.is_lettered {
            advice.or("leave out " + Setting::Keyword + ", for a skeleton")
        } else {
            advice
        }
    }
}
