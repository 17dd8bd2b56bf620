//! Calculations in figures, from which puzzles are made by hiding digits.

use super::trial::Trial;
use super::values::Lengths;
use sumsmith_model::{Op, Operator};

/// For digits in the order in which they turn up. I, O and X are too like 1, 0 and ×.
const NAMES: &str = "ABCDEFGHJKLMNPQRSTUVWYZΓΔΘΛΞΠΣΦΨΩБЖЯ";

/// From the left.
pub(super) fn digits(number: u64, base: u8) -> Vec<u8> {
    let shortened = std::iter::successors(Some(number), |rest| {
        Some(rest / u64::from(base)).filter(|&it| it > 0)
    });
    let mut digits: Vec<_> = shortened
        .map(|rest| (rest % u64::from(base)) as u8)
        .collect();
    digits.reverse();
    digits
}

pub(super) fn letter_names() -> impl Iterator<Item = char> {
    NAMES.chars()
}

/// What a puzzle's text ends in to name its base.
pub(super) fn in_base(base: u8) -> String {
    if base == 10 {
        String::new()
    } else {
        format!("; base {base}")
    }
}

/// The figure of a digit that a puzzle's text can show: any other would be read as a letter.
pub(super) fn figure(digit: u8) -> Option<char> {
    char::from_digit(digit.into(), 10)
}

/// The result, if it is a whole number above 0.
pub(super) fn result(left: u64, operator: Operator, right: u64) -> Option<u64> {
    let result = match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left
            .checked_div(right)
            .filter(|quotient| quotient * right == left),
    };
    result.filter(|&it| it > 0)
}

/// A true equation with one kind of operator.
#[derive(Clone, Debug)]
pub(super) struct Equation {
    pub(super) operator: Operator,
    /// The digits of each number; the last is the result.
    numbers: Vec<Vec<u8>>,
}

impl Equation {
    pub(super) fn of(operator: Operator, operands: &[u64], base: u8) -> Option<Self> {
        let total = operands[1..]
            .iter()
            .try_fold(operands[0], |left, &right| result(left, operator, right))?;
        let numbers = operands
            .iter()
            .chain([&total])
            .map(|&number| digits(number, base))
            .collect();
        Some(Self { operator, numbers })
    }

    /// With `count` operands. Where their second length is not given, a factor has one digit and a
    /// term as many as the first.
    pub(super) fn random(
        operator: Operator,
        count: usize,
        lengths: Lengths,
        base: u8,
        trial: &mut Trial,
    ) -> Option<Self> {
        let second = lengths.second.unwrap_or(if operator == Operator::Multiply {
            1
        } else {
            lengths.first
        });
        let operands: Vec<_> = (0..count)
            .map(|at| trial.number(if at == 0 { lengths.first } else { second }, base))
            .collect();
        let is_idle = operator == Operator::Multiply && operands.contains(&1);
        Self::of(operator, &operands, base).filter(|_| !is_idle)
    }

    /// In the order of reading.
    pub(super) fn digits(&self) -> impl Iterator<Item = u8> {
        self.numbers.iter().flatten().copied()
    }

    /// `symbol` is given each digit's place in the order of reading, and the digit.
    pub(super) fn text(&self, symbol: impl Fn(usize, u8) -> Option<char>) -> Option<String> {
        let mut places = 0..;
        let word = |number: &Vec<u8>| {
            number
                .iter()
                .zip(&mut places)
                .map(|(&digit, at)| symbol(at, digit))
                .collect()
        };
        let words: Vec<String> = self.numbers.iter().map(word).collect::<Option<_>>()?;
        let (total, operands) = words.split_last()?;
        Some(format!(
            "{} = {total}",
            operands.join(&format!(" {} ", Op::from(self.operator).sign()))
        ))
    }
}

/// Each digit once, in the order in which they turn up.
pub(super) fn different(digits: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut seen = Vec::new();
    for digit in digits {
        if !seen.contains(&digit) {
            seen.push(digit);
        }
    }
    seen
}
