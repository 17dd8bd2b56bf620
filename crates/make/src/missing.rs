//! New sums, differences and short products with boxes for some of their digits.

use serde::Deserialize;

use super::aim::Aim;
use super::figures::{Equation, figure, in_base};
use super::made::Made;
use super::thinning;
use super::trial::{Method, Trial};
use super::values::Typed;
use super::values::{Lengths, check_lengths, check_operator, typed};
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_model::{Operator, checked_base};
use sumsmith_solve::Budget;

const LONGEST: usize = 6;
const ONCE: &str = "; blank-digits 1-9; exclusive-blanks; distinct-blanks";
const MADE_ONCE: &str =
    "plain boxes give too few such puzzles, so some use each of the digits 1 to 9 once";

/// What puzzles of missing digits to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MissingOptions {
    /// The sign between the numbers: +, - or *; any if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", value_parser = Operator::from_text))]
    #[serde(deserialize_with = "typed")]
    pub operator: Option<Operator>,
    /// How many digits the numbers have, such as 3 or 3x2; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = Lengths::from_text))]
    #[serde(deserialize_with = "typed")]
    pub digits: Option<Lengths>,
    /// Have the calculation use each of the digits 1 to 9 once
    #[cfg_attr(feature = "clap", arg(long))]
    pub once: bool,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for MissingOptions {
    fn default() -> Self {
        Self {
            operator: None,
            digits: None,
            once: false,
            base: 10,
        }
    }
}

pub(super) struct MissingDigits {
    request: MissingOptions,
    /// The calculations that the options allow which have each of 1 to 9 once.
    pandigital: std::sync::OnceLock<Vec<Equation>>,
}

/// A bit for each digit of a number.
fn digit_bits(number: u64) -> u16 {
    if number == 0 {
        0
    } else {
        1 << (number % 10) | digit_bits(number / 10)
    }
}

impl MissingDigits {
    pub(super) fn new(request: MissingOptions) -> Result<Self, Error> {
        checked_base(request.base)?;
        request.operator.map_or(Ok(()), check_operator)?;
        check_lengths(request.digits, LONGEST)?;
        let method = Self {
            request,
            pandigital: Default::default(),
        };
        if method.request.once && method.pandigital().is_empty() {
            return Err(ErrorKind::Options
                .because("no such calculation has each of the digits 1 to 9 once")
                .with_help("those that do are in base 10: sums and differences of 3 digits, and products of 4x1 or 3x2"));
        }
        Ok(method)
    }

    fn pandigital(&self) -> &[Equation] {
        let MissingOptions {
            operator: asked,
            digits,
            base,
            ..
        } = self.request;
        let shapes = [
            (Operator::Add, 100..1000, 100..1000),
            (Operator::Subtract, 100..1000, 100..1000),
            (Operator::Multiply, 1000..10_000, 1..10),
            (Operator::Multiply, 100..1000, 10..100),
        ];
        self.pandigital.get_or_init(|| {
            let mut all = Vec::new();
            for (operator, lefts, rights) in shapes {
                let length = |start: u64| start.ilog10() as usize + 1;
                let fits = |it: Lengths| {
                    it.first == length(lefts.start)
                        && it.second.is_none_or(|it| it == length(rights.start))
                };
                if base != 10 || asked.is_some_and(|it| it != operator) || !digits.is_none_or(fits)
                {
                    continue;
                }
                let with_bits = |number| (number, digit_bits(number));
                let rights: Vec<_> = rights.map(with_bits).collect();
                for (left, bits) in lefts.map(with_bits) {
                    let apart = rights.iter().filter(|(_, others)| bits & others == 0);
                    let is_whole = |&&(right, others): &&(u64, u16)| {
                        let result = super::figures::result(left, operator, right).unwrap_or(0);
                        bits | others | digit_bits(result) == 0b11_1111_1110
                    };
                    let equations = apart
                        .filter(is_whole)
                        .filter_map(|&(right, _)| Equation::of(operator, &[left, right], 10));
                    all.extend(equations.filter(|it| it.digits().count() == 9));
                }
            }
            all
        })
    }

    fn equation(&self, trial: &mut Trial) -> Option<Equation> {
        // The columns of a sum with boxes come out one by one, so only a product can be hard.
        let usual = if trial.aim.least > 3 {
            &[Operator::Multiply][..]
        } else {
            &Operator::ALL[..3]
        };
        let operator = self.request.operator.or_else(|| trial.pick(usual))?;
        let (first, factor) = match trial.aim.least {
            _ if trial.aim.most == 1 => (trial.between(2, 3), 1),
            ..=1 => (trial.between(2, 4), 1),
            2 | 3 => (trial.between(3, 5), 1),
            4 | 5 => (trial.between(3, 5), trial.between(1, 2)),
            _ => (trial.between(3, 5), trial.between(2, 3)),
        };
        let second = if operator == Operator::Multiply {
            factor
        } else {
            first - usize::from(trial.below(4) == 0)
        };
        let lengths = self.request.digits.unwrap_or(Lengths {
            first,
            second: Some(second),
        });
        Equation::random(operator, 2, lengths, self.request.base, trial)
    }
}

impl Method for MissingDigits {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        let may_turn_to_once = !self.request.once && self.request.base == 10 && aim != Aim::ANY;
        vec![1_500_000; 1 + usize::from(may_turn_to_once)]
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let is_once = self.request.once || tier > 0;
        let (equation, rules) = match is_once {
            true => (
                self.pandigital()
                    .get(trial.below(self.pandigital().len().max(1)))?
                    .clone(),
                ONCE.into(),
            ),
            false => (self.equation(trial)?, in_base(self.request.base)),
        };
        let showing = |shown: &[bool]| {
            let text =
                equation.text(|at, digit| figure(digit).filter(|_| shown[at]).or(Some('□')))?;
            sumsmith_read::parse(&(text + &rules)).ok()
        };
        // Boxes in the result alone are only arithmetic.
        let is_puzzle = |it: &Made| {
            it.solution.len() > 1
                && it
                    .puzzle
                    .to_string()
                    .chars()
                    .take_while(|&c| c != '=')
                    .any(|c| c == '□')
        };
        let mut made =
            thinning::thinned(equation.digits().count(), showing, trial).filter(is_puzzle)?;
        // Products are the easiest to come by, so a run varies its operators as it would words.
        made.traits.words.extend(
            self.request
                .operator
                .is_none()
                .then_some(equation.operator as usize),
        );
        made.notes.extend((tier > 0).then_some(MADE_ONCE));
        // Only nine products have each digit once, so there other boxes make another puzzle.
        Some(if is_once {
            made
        } else {
            made.known_as(format!("{equation:?}"))
        })
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        ("try other " + Setting::Digits)
            .or("another " + Setting::Operator)
            .or("a long multiplication, for harder puzzles")
    }
}
