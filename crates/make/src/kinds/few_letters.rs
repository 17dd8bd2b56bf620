//! New calculations in the letters A, B, C…, such as AB + B = BA, and contest problems that ask about them.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sumsmith_model::{Error, ErrorKind, Message, Operator, Setting, Value, checked_base, message};

use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::figures::{Equation, different, figure, in_base, letter_names};
use crate::made::Made;
use crate::recipe::check_max;
use crate::shortfall::try_other;
use crate::trial::{Method, Trial};
use crate::typed::{self, Lengths, addends_within, check_lengths, check_operator};

const LONGEST: usize = 12;
const MOST_ADDENDS: usize = 30;
const USUAL_LETTERS: RangeInclusive<u8> = 2..=5;
const MOST_LETTERS: u8 = 10;
/// With smaller numbers than this, no letter can stand often enough.
const LEAST_MAX: u64 = 20;
/// The calculations that one attempt sifts.
const SIFTED: usize = 60;
/// A problem has fewer solutions than this, since its proof may have to go through them all.
const MOST_SOLUTIONS: u64 = 10;
/// A guesser would try 0 first, so only one problem in so many may have that answer.
const RARITY_OF_ZERO: usize = 12;
/// The signs to choose from when none is asked for; sums are the commonest.
const USUAL_OPERATORS: [Operator; 5] = [
    Operator::Add,
    Operator::Add,
    Operator::Add,
    Operator::Subtract,
    Operator::Multiply,
];

/// What puzzles of a few letters to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LetterOptions {
    /// How many different letters, from 2 to 10, such as 3 or 2..4; 2 to 5 if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<RangeInclusive<u8>>))]
    #[serde(deserialize_with = "typed::field")]
    pub letters: Option<RangeInclusive<u8>>,
    /// How many numbers stand left of the =, such as 3 or 2..4; two or three if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<RangeInclusive<usize>>))]
    #[serde(deserialize_with = "typed::field")]
    pub addends: Option<RangeInclusive<usize>>,
    /// The sign between the numbers: +, - or *; any if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", value_parser = typed::parse::<Operator>))]
    #[serde(deserialize_with = "typed::field")]
    pub operator: Option<Operator>,
    /// How many digits the numbers have, such as 3 or 3x2; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<Lengths>))]
    #[serde(deserialize_with = "typed::field")]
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
            addends: None,
            operator: None,
            digits: None,
            with_digits: false,
            no_digits: false,
            question: false,
            base: 10,
        }
    }
}

pub(crate) struct FewLetters {
    options: LetterOptions,
    letters: RangeInclusive<usize>,
}

impl FewLetters {
    pub(crate) fn new(mut options: LetterOptions, bounds: Bounds) -> Result<Self, Error> {
        checked_base(options.base)?;
        check_lengths(options.digits, LONGEST)?;
        check_max(bounds, LEAST_MAX)?;
        if let Some(addends) = &options.addends {
            options.addends = Some(addends_within(addends, MOST_ADDENDS)?);
            options.operator.get_or_insert(Operator::Add);
        }
        if let Some(operator) = options.operator {
            check_operator(operator)?;
        }
        let (fewest, most) = options
            .letters
            .clone()
            .unwrap_or(USUAL_LETTERS)
            .into_inner();
        let limit = MOST_LETTERS.min(options.base);
        if fewest < 2 || fewest > most || fewest > limit || most > MOST_LETTERS {
            return Err(ErrorKind::Options.because(message!("make-letters-run", most = limit)));
        }
        if options.with_digits && options.no_digits {
            return Err(ErrorKind::Options.because(message!("make-with-and-without-digits")));
        }
        Ok(Self {
            options,
            letters: fewest.into()..=most.into(),
        })
    }

    fn usual_lengths(&self, operator: Operator, trial: &mut Trial) -> Lengths {
        // Many letters need many columns to pin them down.
        let fewest = *self.letters.start();
        let first = match trial.aim {
            _ if fewest > usize::from(*USUAL_LETTERS.end()) => {
                trial.between(fewest / 2, fewest / 2 + 2)
            }
            Aim { most: 1, .. } => 2,
            Aim { least: 4.., .. } => trial.between(3, 5),
            _ => trial.between(2, 4),
        };
        let first = first.min(trial.bounds.longest(self.options.base));
        let longest_second = match operator {
            Operator::Multiply if trial.aim.most <= 2 => 1,
            Operator::Multiply => 2,
            _ => first,
        };
        Lengths::pair(
            first,
            trial.between((longest_second - 1).max(1), longest_second),
        )
    }

    fn equation(&self, operator: Operator, trial: &mut Trial) -> Option<Equation> {
        trial.effort += 1;
        let count = match &self.options.addends {
            Some(range) => trial.between(*range.start(), *range.end()),
            None if operator == Operator::Add && trial.one_in(4) => 3,
            None => 2,
        };
        let lengths = self
            .options
            .digits
            .unwrap_or_else(|| self.usual_lengths(operator, trial));
        Equation::random(operator, count, lengths, self.options.base, trial)
    }

    /// The equation with letters for some or all of its digits.
    fn in_letters(
        &self,
        equation: &Equation,
        shows_digits: bool,
        trial: &mut Trial,
    ) -> Option<String> {
        let mut hidden = different(equation.digits());
        let all = hidden.len();
        if shows_digits {
            let mut chosen = trial.shuffled(hidden.clone());
            chosen.truncate(trial.between(*self.letters.start(), *self.letters.end()));
            hidden.retain(|digit| chosen.contains(digit));
        }
        // Letters that each stand once are only boxes.
        let places = equation
            .digits()
            .filter(|digit| hidden.contains(digit))
            .count();
        let is_shared = places > hidden.len() + 1;
        if !self.letters.contains(&hidden.len())
            || shows_digits != (hidden.len() < all)
            || !is_shared
        {
            return None;
        }
        let symbol = |_, digit: u8| match hidden.iter().position(|&known| known == digit) {
            Some(index) => letter_names().nth(index),
            None => figure(digit),
        };
        Some(equation.text(symbol)? + &in_base(self.options.base))
    }

    /// The text of a fair puzzle from this equation.
    fn fair_text(
        &self,
        equation: &Equation,
        shows_digits: bool,
        trial: &mut Trial,
    ) -> Option<String> {
        let text = self.in_letters(equation, shows_digits, trial)?;
        if self.options.question {
            return with_question(&text, trial);
        }
        trial.fair_solution(&sumsmith_read::parse(&text).ok()?)?;
        Some(text)
    }

    /// Whether the user has said what arithmetic the class can do.
    fn is_specified(&self) -> bool {
        self.options.digits.is_some()
            || self.options.operator == Some(Operator::Multiply)
            || self.options.base != 10
    }
}

/// The text with a question that all its solutions answer alike.
fn with_question(text: &str, trial: &mut Trial) -> Option<String> {
    let puzzle = sumsmith_read::parse(text).ok()?;
    let answer = trial.solutions(&puzzle, MOST_SOLUTIONS)?;
    let solutions: Vec<&[Value]> = answer
        .solutions()
        .iter()
        .map(|solution| solution.values())
        .collect();
    let first = *solutions.first()?;
    let mut pairs = Vec::new();
    for second in 0..first.len() {
        pairs.extend((0..second).map(|first| vec![first, second]));
    }
    let mut subjects = trial.shuffled(pairs);
    subjects.insert(0, (0..first.len()).collect());
    // The best problems have an answer though their letters can't all be found.
    let may_be_plain = solutions.len() == 1 && trial.one_in(8);
    if !may_be_plain {
        let varies = |&letter: &usize| {
            solutions
                .iter()
                .any(|values| values[letter] != first[letter])
        };
        subjects.retain(|letters| letters.iter().any(varies));
    }
    let least_answer = if trial.one_in(RARITY_OF_ZERO) { 0 } else { 1 };
    for letters in subjects {
        let signs: &[&str] = if letters.len() == 2 {
            &[" + ", " * ", " - "]
        } else {
            &[" + "]
        };
        for &sign in signs {
            let value = |values: &[Value]| match sign {
                " * " => values[letters[0]] * values[letters[1]],
                " - " => values[letters[0]] - values[letters[1]],
                _ => letters.iter().map(|&letter| values[letter]).sum(),
            };
            if value(first) >= least_answer
                && solutions.iter().all(|other| value(other) == value(first))
            {
                let names: Vec<&str> = letters
                    .iter()
                    .map(|&letter| puzzle.unknowns[letter].name.as_str())
                    .collect();
                return Some(format!("{text}; find {}", names.join(sign)));
            }
        }
    }
    None
}

/// The same numbers in another order, or read backward, are the same puzzle.
fn identity(made: &Made) -> String {
    let mut numbers = Vec::new();
    made.puzzle.each_number(&mut |word| {
        numbers.push(word.value(made.puzzle.base(), made.solution()).to_string())
    });
    numbers.sort_unstable();
    numbers.join(" ")
}

impl Method for FewLetters {
    fn patience(&self, _: Aim) -> Vec<u64> {
        vec![2_000_000]
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        let operator = self
            .options
            .operator
            .or_else(|| trial.pick(&USUAL_OPERATORS))?;
        // Those with digits are far easier to come by, so they are tried less often.
        let shows_digits = self.options.with_digits || !self.options.no_digits && trial.one_in(4);
        for _ in 0..SIFTED {
            if let Some(equation) = self.equation(operator, trial)
                && let Some(text) = self.fair_text(&equation, shows_digits, trial)
            {
                let made = trial.accept(&text)?;
                if made.grade == 1 && !self.is_specified() && !equation.suits_first_grade() {
                    return None;
                }
                let identity = identity(&made);
                return Some(made.known_as(identity));
            }
        }
        None
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        [Setting::Letters, Setting::Digits, Setting::Operator]
            .map(try_other)
            .to_vec()
    }
}
