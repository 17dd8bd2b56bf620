//! Calculations in figures, from which puzzles are made by hiding digits.

use sumsmith_model::{Op, Operator};

use crate::bounds::Bounds;
use crate::trial::Trial;
use crate::typed::Lengths;

/// Letters for digits, in the order in which they turn up. I, O and X are too like 1, 0 and ×.
const NAMES: &str = "ABCDEFGHJKLMNPQRSTUVWYZΓΔΘΛΞΠΣΦΨΩБЖЯ";
/// How many choices of numbers are drawn in the hope of one that keeps to the bounds.
const DRAWS_WITHIN_BOUNDS: usize = 60;
/// What a seven-year-old adds and subtracts within.
const FIRST_GRADE_MAX: u64 = 100;

/// The digits of a number, from the left.
pub(crate) fn digits(number: u64, base: u8) -> Vec<u8> {
    let base = u64::from(base);
    let mut digits = vec![(number % base) as u8];
    let mut rest = number / base;
    while rest > 0 {
        digits.push((rest % base) as u8);
        rest /= base;
    }
    digits.reverse();
    digits
}

pub(crate) fn letter_names() -> impl Iterator<Item = char> {
    NAMES.chars()
}

/// What a puzzle's text ends in to name its base.
pub(crate) fn in_base(base: u8) -> String {
    if base == 10 {
        String::new()
    } else {
        format!("; base {base}")
    }
}

/// The figure of a digit that a puzzle's text can show: any other would be read as a letter.
pub(crate) fn figure(digit: u8) -> Option<char> {
    char::from_digit(digit.into(), 10)
}

/// The result, if it is a whole number above 0.
pub(crate) fn result(left: u64, operator: Operator, right: u64) -> Option<u64> {
    let result = match operator {
        Operator::Add => left.checked_add(right)?,
        Operator::Subtract => left.checked_sub(right)?,
        Operator::Multiply => left.checked_mul(right)?,
        Operator::Divide if left.checked_rem(right)? == 0 => left / right,
        Operator::Divide => return None,
    };
    (result > 0).then_some(result)
}

/// The result, if it is a whole number above 0 and the step keeps to the bounds.
pub(crate) fn bounded_result(
    left: u64,
    operator: Operator,
    right: u64,
    bounds: Bounds,
    base: u8,
) -> Option<u64> {
    let result = result(left, operator, right)?;
    bounds
        .allows_step(left, operator.into(), right, result, base)
        .then_some(result)
}

/// Whether it is × or ÷.
pub(crate) fn is_multiplicative(operator: Operator) -> bool {
    !Op::from(operator).is_additive()
}

/// A true equation with one kind of operator.
#[derive(Clone, Debug)]
pub(crate) struct Equation {
    pub(crate) operator: Operator,
    /// The digits of each number; the last is the result.
    numbers: Vec<Vec<u8>>,
    greatest: u64,
}

impl Equation {
    pub(crate) fn of(
        operator: Operator,
        operands: &[u64],
        bounds: Bounds,
        base: u8,
    ) -> Option<Self> {
        let mut total = operands[0];
        for &operand in &operands[1..] {
            total = bounded_result(total, operator, operand, bounds, base)?;
        }
        if is_multiplicative(operator) && (operands.contains(&1) || total == 1) {
            return None;
        }
        let numbers = [operands, &[total]].concat();
        Some(Self {
            operator,
            numbers: numbers.iter().map(|&number| digits(number, base)).collect(),
            greatest: numbers.into_iter().max()?,
        })
    }

    /// One with `count` operands. Where their second length is not given, a factor or a divisor has
    /// one digit, and a term as many as the first.
    pub(crate) fn random(
        operator: Operator,
        count: usize,
        lengths: Lengths,
        base: u8,
        trial: &mut Trial,
    ) -> Option<Self> {
        let usual_second = if is_multiplicative(operator) {
            1
        } else {
            lengths.first
        };
        let second = lengths.second.unwrap_or(usual_second);
        let draws = if trial.bounds == Bounds::default() {
            1
        } else {
            DRAWS_WITHIN_BOUNDS
        };
        for _ in 0..draws {
            let mut operands = vec![trial.number(lengths.first, base)];
            while operands.len() < count {
                operands.push(trial.number(second, base));
            }
            if operator == Operator::Divide {
                operands[0] -= operands[0] % operands[1];
            }
            if let Some(equation) = Self::of(operator, &operands, trial.bounds, base)
                && equation.numbers[0].len() == lengths.first
            {
                return Some(equation);
            }
            trial.effort += 1;
        }
        None
    }

    /// Whether a seven-year-old could do it: one sum or difference within 100.
    pub(crate) fn suits_first_grade(&self) -> bool {
        !is_multiplicative(self.operator) && self.greatest <= FIRST_GRADE_MAX
    }

    /// Its digits in the order of reading.
    pub(crate) fn digits(&self) -> impl Iterator<Item = u8> {
        self.numbers.iter().flatten().copied()
    }

    /// How many digits stand left of the `=`.
    pub(crate) fn operand_digits(&self) -> usize {
        self.numbers.iter().rev().skip(1).map(Vec::len).sum()
    }

    /// `symbol` is given each digit's place in the order of reading, and the digit.
    pub(crate) fn text(&self, symbol: impl Fn(usize, u8) -> Option<char>) -> Option<String> {
        let mut place = 0;
        let mut words = Vec::new();
        for number in &self.numbers {
            let mut word = String::new();
            for &digit in number {
                word.push(symbol(place, digit)?);
                place += 1;
            }
            words.push(word);
        }
        let total = words.pop()?;
        Some(equation_text(&words, self.operator, &total))
    }
}

/// `A + B + C = D`
pub(crate) fn equation_text<T: std::borrow::Borrow<str>>(
    operands: &[T],
    operator: Operator,
    total: &str,
) -> String {
    let sign = format!(" {} ", Op::from(operator).sign());
    format!("{} = {total}", operands.join(sign.as_str()))
}

/// Each digit once, in the order in which they turn up.
pub(crate) fn different(digits: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut seen = Vec::new();
    for digit in digits {
        if !seen.contains(&digit) {
            seen.push(digit);
        }
    }
    seen
}
