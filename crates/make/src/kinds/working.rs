//! New long multiplications, divisions and square roots, in letters or as skeletons.

use serde::Deserialize;
use sumsmith_model::{
    Digits, Division, Error, ErrorKind, Layout, Message, Op, Partial, Product, Puzzle, Role, Root,
    Setting, Stage, Symbol, Unknown, Word, Working, checked_base, message,
};
use sumsmith_prove::Technique;
use sumsmith_read::words::WordList;

use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::figures::{digits, figure, letter_names};
use crate::made::Made;
use crate::recipe::check_max;
use crate::reveal::{self, MOST_GIVENS};
use crate::shortfall::try_other;
use crate::themes;
use crate::thinning::Thinning;
use crate::trial::{Method, Trial};
use crate::typed::{self, Lengths, check_lengths};

const KEYWORDS: &str = include_str!("../../data/keywords.txt");
/// The choices of numbers that one attempt sifts for a working that will do.
const SIFTED: usize = 30;
const SIFTING_EFFORT: u64 = 3;
/// A long working needs room for a product of two numbers of two digits.
const LEAST_MAX: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Calculation {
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
    #[serde(deserialize_with = "typed::tick_or_text")]
    pub keyword: Option<String>,
    /// How many digits: 3x2 for the factors, 5x2 for the dividend and the divisor, or 3 for the root
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<Lengths>))]
    #[serde(deserialize_with = "typed::field")]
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

pub(crate) struct Workings {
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

impl Numbers {
    /// The product, the dividend or the radicand.
    fn whole(self) -> u64 {
        self.factor * self.answer + self.remainder
    }
}

/// Writes a number of the working. It is called for the numbers in a fixed order.
type WriteNumber<'a> = &'a mut dyn FnMut(u64) -> Word;

fn keyword_letters(typed: &str, base: u8) -> Result<Vec<String>, Error> {
    let mut list = WordList::default();
    list.add(&typed.replace([' ', '-'], ""))?;
    let length = list.words[0].letters.len();
    let different = list.alphabet.len();
    if length == usize::from(base) && different == length {
        return Ok(list.capitals());
    }
    let mut advice = vec![message!(
        "make-keyword-is-chosen",
        option = Setting::Keyword
    )];
    if base == 10 {
        advice.insert(0, message!("make-try-keyword", word = "BLACKHORSE"));
    }
    let cause = message!(
        "make-keyword-letters",
        base = base,
        length = length,
        different = different
    );
    Err(ErrorKind::Options
        .because(cause)
        .with_help(Message::advice(advice)))
}

fn known_keywords(base: u8) -> Result<Vec<Vec<String>>, Error> {
    let mut words: Vec<String> = KEYWORDS.split_whitespace().map(String::from).collect();
    if base < 10 {
        words.extend(
            themes::words(themes::COMMON)?
                .words
                .into_iter()
                .map(|word| word.spelling),
        );
    }
    words.retain(|word| word.len() == usize::from(base));
    Ok(words
        .iter()
        .filter_map(|word| keyword_letters(word, base).ok())
        .collect())
}

fn check_size(calculation: Calculation, lengths: Option<Lengths>) -> Result<(), Error> {
    let Some(Lengths { first, second }) = lengths else {
        return Ok(());
    };
    match calculation {
        Calculation::Multiplication => check_lengths(lengths, 6),
        Calculation::Division if first <= second.unwrap_or(1) => {
            Err(ErrorKind::Options.because(message!("make-dividend-comes-first")))
        }
        Calculation::Division => check_lengths(lengths, 9),
        Calculation::Root if second.is_some() || !(2..=5).contains(&first) => {
            Err(ErrorKind::Options.because(message!("make-root-size")))
        }
        Calculation::Root => Ok(()),
    }
}

/// A 0 in the answer shows at once, as a missing row, so it is kept for practising that.
fn wants_a_zero(aim: Aim) -> bool {
    aim.technique == Some(Technique::MissingRow)
}

/// Choosing the numbers.
impl Workings {
    pub(crate) fn new(
        calculation: Calculation,
        options: &WorkingOptions,
        bounds: Bounds,
    ) -> Result<Self, Error> {
        let base = checked_base(options.base)?;
        check_size(calculation, options.digits)?;
        check_max(bounds, LEAST_MAX)?;
        let keywords = match options.keyword.as_deref() {
            None => Vec::new(),
            Some("") => known_keywords(base)?,
            Some(typed) => vec![keyword_letters(typed, base)?],
        };
        Ok(Self {
            calculation,
            lengths: options.digits,
            base,
            is_lettered: options.keyword.is_some(),
            keywords,
        })
    }

    /// How many digits the factor and the answer have, as suits the grade.
    fn usual_sizes(&self, trial: &mut Trial) -> (usize, usize) {
        let (mut factor, mut answer) = match trial.aim {
            _ if self.is_lettered && self.base > 12 => (trial.between(3, 4), trial.between(3, 4)),
            _ if self.is_lettered => (trial.between(3, 4), trial.between(2, 3)),
            aim if wants_a_zero(aim) => (trial.between(2, 3), 3),
            Aim { most: ..=2, .. } => (2, 2),
            Aim { most: 3, .. } => (trial.between(2, 3), 2),
            _ if self.calculation == Calculation::Multiplication => {
                (trial.between(3, 4), trial.between(2, 3))
            }
            Aim { least: 6.., .. } => (trial.between(2, 4), trial.between(3, 4)),
            _ => (trial.between(2, 3), trial.between(2, 3)),
        };
        if self.calculation == Calculation::Root && self.is_lettered {
            answer = factor;
        }
        let room = trial.bounds.longest(self.base).saturating_add(1);
        while factor + answer > room.max(4) {
            if factor > answer {
                factor -= 1;
            } else {
                answer -= 1;
            }
        }
        (factor, answer)
    }

    /// How many digits the factor and the answer have. A root has no factor of its own.
    fn sizes(&self, trial: &mut Trial) -> (usize, usize) {
        let (factor, answer) = self.usual_sizes(trial);
        let Some(Lengths { first, second }) = self.lengths else {
            return (factor, answer);
        };
        match self.calculation {
            Calculation::Multiplication => (first, second.unwrap_or(answer.min(first))),
            Calculation::Division => {
                let divisor = second.unwrap_or(factor.min(first / 2));
                (divisor, first - divisor + trial.below(2))
            }
            Calculation::Root => (first, first),
        }
    }

    fn random_answer(&self, length: usize, trial: &mut Trial) -> u64 {
        let zero_at = (wants_a_zero(trial.aim) && length > 2).then(|| trial.between(1, length - 2));
        let mut answer = 0;
        for place in 0..length {
            let digit = if zero_at == Some(place) {
                0
            } else {
                self.random_digit(trial)
            };
            answer = answer * u64::from(self.base) + digit;
        }
        answer
    }

    /// A digit above 0. Only small ones can be multiplied with no carry.
    fn random_digit(&self, trial: &mut Trial) -> u64 {
        let greatest = if trial.bounds.no_carries {
            self.base.isqrt()
        } else {
            self.base - 1
        };
        trial.between(1, greatest.into()) as u64
    }

    fn numbers(&self, trial: &mut Trial) -> Option<Numbers> {
        trial.effort += SIFTING_EFFORT;
        let (factor_length, answer_length) = self.sizes(trial);
        let answer = self.random_answer(answer_length, trial);
        let factor = match self.calculation {
            Calculation::Root => answer,
            _ if trial.bounds.no_carries => self.random_answer(factor_length, trial),
            _ => trial.number(factor_length, self.base),
        };
        let mut numbers = Numbers {
            factor,
            answer,
            remainder: 0,
        };
        if self.is_lettered && self.calculation != Calculation::Multiplication {
            numbers.remainder =
                trial.number(factor_length.max(answer_length) + 1, self.base) % factor;
        }
        let is_sized = self.calculation != Calculation::Division
            || self
                .lengths
                .is_none_or(|asked| asked.first == digits(numbers.whole(), self.base).len());
        let is_bounded =
            trial
                .bounds
                .allows_step(factor, Op::Multiply, answer, numbers.whole(), self.base);
        (factor > 1 && answer > 1 && is_sized && is_bounded).then_some(numbers)
    }
}

/// Writing the working out.
impl Workings {
    /// The place and the digit of each of the answer's digits that has a row, from the units.
    fn rows(&self, answer: u64) -> Vec<(usize, u64)> {
        let from_units = digits(answer, self.base).into_iter().rev().map(u64::from);
        from_units
            .enumerate()
            .filter(|&(_, digit)| digit > 0)
            .collect()
    }

    /// `None` if a row of it would start with 0.
    fn working(&self, numbers: Numbers, write: WriteNumber) -> Option<Working> {
        Some(match self.calculation {
            Calculation::Multiplication => Working::Product(self.product(numbers, write)),
            Calculation::Division => Working::Division(Division {
                stages: self.stages(numbers, write)?,
                divisor: write(numbers.factor),
                dividend: write(numbers.whole()),
                quotient: write(numbers.answer),
                quotient_right: false,
            }),
            Calculation::Root => Working::Root(Root {
                stages: self.stages(numbers, write)?,
                radicand: write(numbers.whole()),
                root: write(numbers.answer),
            }),
        })
    }

    fn product(&self, numbers: Numbers, write: WriteNumber) -> Product {
        let mut partials = Vec::new();
        if numbers.answer >= u64::from(self.base) {
            for (place, digit) in self.rows(numbers.answer) {
                partials.push(Partial {
                    word: write(numbers.factor * digit),
                    place,
                    zeros: 0,
                });
            }
        }
        Product {
            multiplicand: write(numbers.factor),
            multiplier: write(numbers.answer),
            partials,
            product: write(numbers.whole()),
        }
    }

    fn stages(&self, numbers: Numbers, write: WriteNumber) -> Option<Vec<Stage>> {
        let base = u64::from(self.base);
        let is_root = self.calculation == Calculation::Root;
        // A root brings down two digits at a time.
        let brought = if is_root { base * base } else { base };
        let mut stages: Vec<Stage> = Vec::new();
        for (place, digit) in self.rows(numbers.answer) {
            let answer_so_far = numbers.answer / base.pow(place as u32);
            let (taken, used) = if is_root {
                (
                    (2 * answer_so_far - digit) * digit,
                    answer_so_far * answer_so_far,
                )
            } else {
                (numbers.factor * digit, numbers.factor * answer_so_far)
            };
            let unit = brought.pow(place as u32);
            let over = numbers.whole() / unit - used;
            // The stages are built from the bottom, so the last one built is the next on paper.
            let left = match stages.last() {
                None if self.is_lettered => write(over),
                None => Symbol::Digit(0).into(),
                Some(_) if over == 0 => return None,
                Some(next) => {
                    write((numbers.whole() - used * unit) / brought.pow(next.place as u32))
                }
            };
            stages.push(Stage {
                place,
                taken: write(taken),
                left: Some(left),
            });
        }
        stages.reverse();
        Some(stages)
    }

    fn puzzle(&self, working: Working, unknowns: Vec<Unknown>) -> Puzzle {
        let mut puzzle = Puzzle {
            unknowns,
            layout: Layout::Workings(vec![working]),
            ..Puzzle::default()
        };
        puzzle.rules.base = self.base;
        puzzle
    }

    /// A working in which each digit is the unknown with that index. A keyword can be read off only if
    /// every digit turns up.
    fn lettered_working(&self, trial: &mut Trial) -> Option<(Numbers, Working)> {
        let numbers = self.numbers(trial)?;
        let mut used = Digits::NONE;
        let working = self.working(numbers, &mut |number| {
            let digits = digits(number, self.base);
            used = digits.iter().fold(used, |used, &digit| used.with(digit));
            digits
                .into_iter()
                .map(|digit| Symbol::Unknown(digit.into()))
                .collect()
        })?;
        (self.keywords.is_empty() || used.len() == usize::from(self.base))
            .then_some((numbers, working))
    }

    fn in_letters(&self, givens: usize, trial: &mut Trial) -> Option<Made> {
        let (numbers, working) = (0..SIFTED).find_map(|_| self.lettered_working(trial))?;
        let identity = format!("{numbers:?}");
        if self.keywords.is_empty() {
            let letters =
                trial.shuffled(letter_names().take(self.base.into()).map(Unknown::letter));
            let text = self.puzzle(working, letters).to_string();
            return Some(reveal::finish(&text, givens, &[], trial)?.known_as(identity));
        }
        let index = trial.below(self.keywords.len());
        let keyword = self.keywords[index].concat();
        let every_digit: Vec<u8> = (0..self.base).collect();
        let letters = self.keywords[index].iter().map(Unknown::letter).collect();
        let text = self.puzzle(working, letters).to_string();
        let mut made = reveal::finish(&text, givens, &[&keyword], trial)?;
        if self.keywords.len() > 1 {
            made.traits.words.push(index);
        }
        // Another solution than the one that it was made from would not spell the keyword.
        let spelt = made.puzzle.spell(&every_digit, made.solution());
        (spelt == keyword).then(|| made.known_as(identity))
    }

    /// The working with a blank for each digit that is not shown, and how many digits it has.
    fn skeleton(
        &self,
        numbers: Numbers,
        is_shown: impl Fn(usize) -> bool,
    ) -> Option<(Puzzle, usize)> {
        let mut clues = 0;
        let mut blanks = Vec::new();
        let working = self.working(numbers, &mut |number| {
            let mut word = Word::default();
            for digit in digits(number, self.base) {
                if is_shown(clues) && figure(digit).is_some() {
                    word.0.push(Symbol::Digit(digit));
                } else {
                    word.0.push(Symbol::Unknown(blanks.len() as u16));
                    blanks.push(Unknown::unnamed(blanks.len() + 1, Role::Blank));
                }
                clues += 1;
            }
            word
        })?;
        // Reading it back numbers the blanks as a reader meets them, which a proof's order depends on.
        let text = self.puzzle(working, blanks).to_string();
        Some((sumsmith_read::parse(&text).ok()?, clues))
    }

    fn in_blanks(&self, trial: &mut Trial) -> Option<Made> {
        let numbers = (0..SIFTED).find_map(|_| self.numbers(trial))?;
        let (_, clues) = self.skeleton(numbers, |clue| clue > 0)?;
        let showing = |shown: &[bool]| Some(self.skeleton(numbers, |clue| shown[clue])?.0);
        let made = Thinning::new(clues, &showing).until_any_grade(trial)?;
        (made.solution().len() > 1).then(|| made.known_as(format!("{numbers:?}")))
    }
}

impl Method for Workings {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        if self.is_lettered {
            reveal::patience(aim, 4_000_000)
        } else {
            vec![8_000_000]
        }
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        if self.is_lettered {
            self.in_letters(tier * MOST_GIVENS, trial)
        } else {
            self.in_blanks(trial)
        }
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        let mut advice = vec![try_other(Setting::Digits)];
        if self.is_lettered {
            advice.push(message!("make-try-skeleton", option = Setting::Keyword));
        }
        advice
    }
}
