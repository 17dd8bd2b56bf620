//! New sums, differences, short products and divisions with boxes for some of their digits.

use std::ops::Range;
use std::sync::OnceLock;

use serde::Deserialize;
use sumsmith_model::{Error, ErrorKind, Message, Operator, Setting, checked_base, message};

use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::figures::{Equation, figure, in_base, is_multiplicative, result};
use crate::made::Made;
use crate::shortfall::try_other;
use crate::thinning::Thinning;
use crate::trial::{Method, Trial};
use crate::typed::{self, Lengths, check_lengths};

const LONGEST: usize = 6;
/// The rules by which a calculation has each of the digits 1 to 9 once.
const ONCE_RULES: &str = "; blank-digits 1-9; exclusive-blanks; distinct-blanks";
const BITS_OF_ONE_TO_NINE: u16 = 0b11_1111_1110;
/// The only shapes of calculation that have nine digits in all.
const NINE_DIGIT_SHAPES: [(Operator, Range<u64>, Range<u64>); 4] = [
    (Operator::Add, 100..1000, 100..1000),
    (Operator::Subtract, 100..1000, 100..1000),
    (Operator::Multiply, 1000..10_000, 1..10),
    (Operator::Multiply, 100..1000, 10..100),
];

/// What puzzles of missing digits to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MissingOptions {
    /// The sign between the numbers: +, -, * or /; any but / if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", value_parser = typed::parse::<Operator>))]
    #[serde(deserialize_with = "typed::field")]
    pub operator: Option<Operator>,
    /// How many digits the numbers have, such as 3 or 3x2; as suits the grade if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<Lengths>))]
    #[serde(deserialize_with = "typed::field")]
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

pub(crate) struct MissingDigits {
    options: MissingOptions,
    bounds: Bounds,
    /// The calculations that the options allow which have each of 1 to 9 once.
    pandigital: OnceLock<Vec<Equation>>,
}

/// A bit for each digit of a number.
fn digit_bits(mut number: u64) -> u16 {
    let mut bits = 0;
    while number > 0 {
        bits |= 1 << (number % 10);
        number /= 10;
    }
    bits
}

fn pandigital_equations(
    operator: Operator,
    lefts: Range<u64>,
    rights: Range<u64>,
    bounds: Bounds,
) -> Vec<Equation> {
    let rights: Vec<(u64, u16)> = rights.map(|right| (right, digit_bits(right))).collect();
    let mut equations = Vec::new();
    for left in lefts {
        let left_bits = digit_bits(left);
        for &(right, right_bits) in &rights {
            if left_bits & right_bits == 0
                && let Some(total) = result(left, operator, right)
                && left_bits | right_bits | digit_bits(total) == BITS_OF_ONE_TO_NINE
            {
                equations.extend(Equation::of(operator, &[left, right], bounds, 10));
            }
        }
    }
    equations.retain(|equation| equation.digits().count() == 9);
    equations
}

impl MissingDigits {
    pub(crate) fn new(options: MissingOptions, bounds: Bounds) -> Result<Self, Error> {
        checked_base(options.base)?;
        check_lengths(options.digits, LONGEST)?;
        let method = Self {
            options,
            bounds,
            pandigital: OnceLock::new(),
        };
        if method.options.once && method.pandigital().is_empty() {
            return Err(ErrorKind::Options
                .because(message!("make-none-has-each-digit-once"))
                .with_help(message!("make-which-have-each-digit-once")));
        }
        Ok(method)
    }

    fn allows_shape(&self, operator: Operator, left: u64, right: u64) -> bool {
        let length = |number: u64| number.ilog10() as usize + 1;
        let fits = |asked: Lengths| {
            asked.first == length(left) && asked.second.is_none_or(|second| second == length(right))
        };
        self.options.base == 10
            && self.options.operator.is_none_or(|asked| asked == operator)
            && self.options.digits.is_none_or(fits)
    }

    fn pandigital(&self) -> &[Equation] {
        self.pandigital.get_or_init(|| {
            let mut all = Vec::new();
            for (operator, lefts, rights) in NINE_DIGIT_SHAPES {
                if self.allows_shape(operator, lefts.start, rights.start) {
                    all.extend(pandigital_equations(operator, lefts, rights, self.bounds));
                }
            }
            all
        })
    }

    fn usual_lengths(&self, operator: Operator, trial: &mut Trial) -> Lengths {
        let (first, factor) = match trial.aim {
            Aim { most: 1, .. } => (2, 1),
            Aim { least: 1, .. } => (trial.between(2, 4), 1),
            Aim { least: 2 | 3, .. } => (trial.between(3, 5), 1),
            Aim { least: 4 | 5, .. } => (trial.between(3, 5), trial.between(1, 2)),
            _ => (trial.between(3, 5), trial.between(2, 3)),
        };
        let first = first.min(self.bounds.longest(self.options.base));
        if is_multiplicative(operator) {
            // A product is about as long as its factors together, so under a bound one gives way.
            let room = self.bounds.longest(self.options.base);
            let is_tight =
                operator == Operator::Multiply && first + factor > room && !trial.one_in(3);
            return Lengths::pair(
                if is_tight {
                    room.saturating_sub(factor).max(1)
                } else {
                    first
                },
                factor,
            );
        }
        let second = if trial.one_in(4) { first - 1 } else { first };
        Lengths::pair(first, second.max(1))
    }

    fn equation(&self, trial: &mut Trial) -> Option<Equation> {
        let usual: &[Operator] = match trial.aim {
            Aim { most: 1, .. } => &[Operator::Add, Operator::Subtract],
            // The columns of a sum with boxes come out one by one, so only a product can be hard.
            Aim { least: 4.., .. } => &[Operator::Multiply],
            _ => &[Operator::Add, Operator::Subtract, Operator::Multiply],
        };
        let operator = self.options.operator.or_else(|| trial.pick(usual))?;
        let lengths = self
            .options
            .digits
            .unwrap_or_else(|| self.usual_lengths(operator, trial));
        Equation::random(operator, 2, lengths, self.options.base, trial)
    }

    /// Whether the user has said what arithmetic the class can do.
    fn is_specified(&self) -> bool {
        let options = &self.options;
        options.once
            || options.digits.is_some()
            || options.operator.is_some_and(is_multiplicative)
            || options.base != 10
    }

    /// The equation, under these rules, with as many boxes as its grade allows.
    fn with_boxes(&self, equation: &Equation, rules: &str, trial: &mut Trial) -> Option<Made> {
        let showing = |shown: &[bool]| {
            let text = equation.text(|place, digit| match figure(digit) {
                Some(figure) if shown[place] => Some(figure),
                _ => Some('□'),
            })?;
            sumsmith_read::parse(&(text + rules)).ok()
        };
        let mut made = Thinning::new(equation.digits().count(), &showing).until_any_grade(trial)?;
        // Boxes in the result alone are only arithmetic.
        let text = made.puzzle.to_string();
        let mut symbols = text
            .chars()
            .filter(|&symbol| symbol == '□' || symbol.is_ascii_digit());
        let hides_an_operand =
            symbols.position(|symbol| symbol == '□')? < equation.operand_digits();
        // Numbers of one digit leave room for only one box.
        let fewest_boxes = if equation.operand_digits() > 2 { 2 } else { 1 };
        if !hides_an_operand || made.solution().len() < fewest_boxes {
            return None;
        }
        if made.grade == 1 && !self.is_specified() && !equation.suits_first_grade() {
            return None;
        }
        // Products are the easiest to come by, so a run varies its operators as it would words.
        if self.options.operator.is_none() {
            made.traits.words.push(equation.operator as usize);
        }
        Some(made)
    }
}

impl Method for MissingDigits {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        const PATIENCE: u64 = 600_000;
        let may_turn_to_once =
            !self.options.once && self.options.base == 10 && aim.most > 1 && aim != Aim::ANY;
        if may_turn_to_once {
            vec![PATIENCE, PATIENCE]
        } else {
            vec![2 * PATIENCE]
        }
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        if !self.options.once && tier == 0 {
            let equation = self.equation(trial)?;
            let made = self.with_boxes(&equation, &in_base(self.options.base), trial)?;
            return Some(made.known_as(format!("{equation:?}")));
        }
        // Only nine products have each digit once, so here other boxes make another puzzle.
        let equations = self.pandigital();
        let equation = equations.get(trial.below(equations.len().max(1)))?;
        let mut made = self.with_boxes(equation, ONCE_RULES, trial)?;
        if !self.options.once {
            made.notes.push(message!("make-note-each-digit-once"));
        }
        Some(made)
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        vec![
            try_other(Setting::Digits),
            try_other(Setting::Operator),
            message!("make-try-long-multiplication"),
        ]
    }
}
