//! New short calculations in a few letters, such as AB + B = BA, and contest problems that ask about them.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::aim::Aim;
use super::figures::{Equation, different, figure, in_base, letter_names};
use super::made::Made;
use super::trial::{Method, Trial};
use super::values::Typed;
use super::values::{Lengths, check_lengths, check_operator, typed};
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_model::{Operator, checked_base};
use sumsmith_solve::Budget;

const LONGEST: usize = 6;
const LETTERS: RangeInclusive<u8> = 2..=5;
/// Calculations that one attempt sifts.
const SIFTED: usize = 60;
/// A problem has fewer solutions than this, since its proof may have to go through them all.
const MOST_SOLUTIONS: u64 = 10;

/// What puzzles of a few letters to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LetterOptions {
    /// How many different letters, such as 3 or 2..4; 2 to 5 if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = RangeInclusive::<u8>::from_text))]
    #[serde(deserialize_with = "typed")]
    pub letters: Option<RangeInclusive<u8>>,
    /// The sign between the numbers: +, - or *; any if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", value_parser = Operator::from_text))]
    #[serde(deserialize_with = "typed")]
    pub operator: Option<Operator>,
    /// How many digits the numbers have, such as 3 or 3x2; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = Lengths::from_text))]
    #[serde(deserialize_with = "typed")]
    pub digits: Option<Lengths>,
    /// Show some digits in every puzzle, as in A5 + 2A = 91
    #[cfg_attr(feature = "clap", arg(long))]
    pub with_digits: bool,
    /// Show no digits, only letters
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_digits: bool,
    /// Ask for a value such as A + B, which is the same in every solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub question: bool,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for LetterOptions {
    fn default() -> Self {
        Self {
            letters: None,
            operator: None,
            digits: None,
            with_digits: false,
            no_digits: false,
            question: false,
            base: 10,
        }
    }
}

pub(super) struct FewLetters(LetterOptions);

impl FewLetters {
    pub(super) fn new(request: LetterOptions) -> Result<Self, Error> {
        checked_base(request.base)?;
        request.operator.map_or(Ok(()), check_operator)?;
        check_lengths(request.digits, LONGEST)?;
        let is_allowed = |it: &RangeInclusive<u8>| {
            !it.is_empty() && LETTERS.contains(it.start()) && LETTERS.contains(it.end())
        };
        if !request.letters.as_ref().is_none_or(is_allowed) {
            Err(ErrorKind::Options
                .because("such a puzzle has 2 to 5 different letters")
                .with_help("for more, make an alphametic"))
        } else if request.with_digits && request.no_digits {
            Err(ErrorKind::Options.because("a puzzle can't be both with digits and without them"))
        } else {
            Ok(Self(request))
        }
    }

    /// A true calculation with letters for some of its digits.
    fn draft(&self, operator: Operator, shows_digits: bool, trial: &mut Trial) -> Option<String> {
        trial.effort += 1;
        let first = match trial.aim.most {
            1 => trial.between(2, 3),
            _ if trial.aim.least > 3 => trial.between(3, 5),
            _ => trial.between(2, 4),
        };
        let longest = if operator == Operator::Multiply {
            1 + usize::from(trial.aim.most > 2)
        } else {
            first
        };
        let second = Some(trial.between(longest.saturating_sub(1).max(1), longest));
        let count = if operator == Operator::Add && trial.below(4) == 0 {
            3
        } else {
            2
        };
        let equation = Equation::random(
            operator,
            count,
            self.0.digits.unwrap_or(Lengths { first, second }),
            self.0.base,
            trial,
        )?;
        let (mut hidden, letters) = (
            different(equation.digits()),
            self.0.letters.clone().unwrap_or(LETTERS),
        );
        let all = hidden.len();
        if shows_digits {
            let count = trial.between((*letters.start()).into(), (*letters.end()).into());
            let chosen = trial.shuffled(hidden.clone());
            hidden.retain(|digit| chosen.iter().take(count).any(|it| it == digit));
        }
        // Letters that each stand once are only boxes.
        let is_shared = equation
            .digits()
            .filter(|digit| hidden.contains(digit))
            .count()
            > hidden.len() + 1;
        if !letters.contains(&(hidden.len() as u8))
            || shows_digits != (hidden.len() < all)
            || !is_shared
        {
            return None;
        }
        let name = |digit: u8| {
            letter_names()
                .zip(&hidden)
                .find(|(_, it)| **it == digit)
                .map(|(name, _)| name)
        };
        Some(equation.text(|_, digit| name(digit).or(figure(digit)))? + &in_base(self.0.base))
    }

    /// The text with a question that all its solutions answer alike.
    fn asking(text: &str, trial: &mut Trial) -> Option<String> {
        let puzzle = sumsmith_read::parse(&text).ok()?;
        let (answer, names) = (trial.solutions(&puzzle, MOST_SOLUTIONS)?, puzzle.names());
        let first = answer.solutions().first()?.values();
        let varies = |&letter: &usize| {
            answer
                .solutions()
                .iter()
                .any(|it| it.values()[letter] != first[letter])
        };
        let pairs =
            (0..names.len()).flat_map(|second| (0..second).map(move |first| vec![first, second]));
        let mut subjects = trial.shuffled(pairs);
        subjects.insert(0, (0..names.len()).collect());
        // The best problems have an answer though their letters can't all be found.
        let is_plain = answer.count() == 1 && trial.below(8) == 0;
        subjects.retain(|letters| is_plain || letters.iter().any(varies));
        let questions = subjects.iter().flat_map(|letters| {
            let signs = if letters.len() == 2 {
                &[" + ", " * ", " - "][..]
            } else {
                &[" + "]
            };
            let is_negative = first[letters[0]] < first[letters[1]];
            let terms: Vec<_> = letters.iter().map(|&letter| &*names[letter]).collect();
            signs
                .iter()
                .filter(move |sign| **sign != " - " || !is_negative)
                .map(move |sign| terms.join(sign))
        });
        let is_fair = |text: &String| {
            sumsmith_read::parse(text).is_ok_and(|puzzle| trial.fair_solution(&puzzle).is_some())
        };
        questions
            .map(|question| format!("{text}; find {question}"))
            .find(is_fair)
    }
}

impl Method for FewLetters {
    fn patience(&self, _: Aim) -> Vec<u64> {
        vec![2_000_000]
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        let usual = [
            Operator::Add,
            Operator::Add,
            Operator::Add,
            Operator::Subtract,
            Operator::Multiply,
        ];
        let operator = self.0.operator.or_else(|| trial.pick(&usual))?;
        // Those with digits are far easier to come by, so they are tried less often.
        let shows_digits = self.0.with_digits || !self.0.no_digits && trial.below(4) == 0;
        let text = (0..SIFTED).find_map(|_| {
            let text = self.draft(operator, shows_digits, trial)?;
            match self.0.question {
                true => Self::asking(&text, trial),
                false => trial
                    .fair_solution(&sumsmith_read::parse(&text).ok()?)
                    .map(|_| text),
            }
        })?;
        let made = trial.accept(&text)?;
        // The same numbers in another order, or read backward, are the same puzzle.
        let filled = sumsmith_solve::Solution::new(&made.puzzle, &made.solution).to_string();
        let mut numbers: Vec<_> = filled
            .split(' ')
            .filter(|it| it.starts_with(char::is_alphanumeric))
            .collect();
        numbers.sort_unstable();
        let identity = numbers.join(" ");
        Some(made.known_as(identity))
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        ("try more " + Setting::Letters)
            .or("other " + Setting::Digits)
            .or("another " + Setting::Operator)
    }
}
