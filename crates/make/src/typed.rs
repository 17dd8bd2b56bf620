//! The values of options as people type them. A flag and a JSON field are read by the same function.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use sumsmith_model::{Error, ErrorKind, Operator, SetsFigure, message};

pub(crate) const MOST_ADDENDS: usize = 1000;

/// The text of an option is not in the form that the option takes. Like the other errors of clap and
/// serde, among which it is shown, it is in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidValue {
    expected: &'static str,
}

impl fmt::Display for InvalidValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "expected {}", self.expected)
    }
}

impl std::error::Error for InvalidValue {}

/// A value that can be typed.
pub(crate) trait Typed: Sized {
    /// What its text looks like.
    const EXPECTED: &'static str;

    fn read(text: &str) -> Option<Self>;
}

pub(crate) fn parse<T: Typed>(text: &str) -> Result<T, InvalidValue> {
    T::read(text).ok_or(InvalidValue {
        expected: T::EXPECTED,
    })
}

/// Reads a JSON string or number.
pub(crate) fn field<'de, D: Deserializer<'de>, T: Typed>(value: D) -> Result<T, D::Error> {
    let text = match serde_json::Value::deserialize(value)? {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    };
    parse(&text).map_err(serde::de::Error::custom)
}

/// Reads a flag whose text may be left out: `true` is the flag alone.
pub fn tick_or_text<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    match serde_json::Value::deserialize(value)? {
        serde_json::Value::Bool(is_ticked) => Ok(is_ticked.then(String::new)),
        serde_json::Value::Number(number) => Ok(Some(number.to_string())),
        other => Option::deserialize(other).map_err(serde::de::Error::custom),
    }
}

/// Reads a flag that may be given several times: one text, or a list of them.
pub(crate) fn one_or_more<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    match serde_json::Value::deserialize(value)? {
        serde_json::Value::String(text) => Ok(vec![text]),
        other => Vec::deserialize(other).map_err(serde::de::Error::custom),
    }
}

impl<T: Typed> Typed for Option<T> {
    const EXPECTED: &'static str = T::EXPECTED;

    fn read(text: &str) -> Option<Self> {
        if text == "null" {
            Some(None)
        } else {
            T::read(text).map(Some)
        }
    }
}

/// A size: `4` or `4x4`.
impl Typed for usize {
    const EXPECTED: &'static str = "a number such as 4";

    fn read(text: &str) -> Option<Self> {
        let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        if across == down {
            across.parse().ok()
        } else {
            None
        }
    }
}

/// A large number, whose thousands may be parted.
impl Typed for u64 {
    const EXPECTED: &'static str = "a whole number such as 100";

    fn read(text: &str) -> Option<Self> {
        let mut groups = text.split([',', '_']);
        let first = groups.next()?.to_owned();
        let figures = groups.try_fold(first, |figures, group| {
            (group.len() == 3).then(|| figures + group)
        })?;
        figures.parse().ok()
    }
}

impl Typed for SetsFigure {
    const EXPECTED: &'static str = "a number such as 12 or 16.5";

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Typed for Vec<Operator> {
    const EXPECTED: &'static str = "some of + - x /, such as \"+-\"";

    fn read(text: &str) -> Option<Self> {
        let mut operators = Vec::new();
        for sign in text.chars() {
            match sign {
                ' ' | ',' => {}
                '+' => operators.push(Operator::Add),
                '-' | '−' | '–' => operators.push(Operator::Subtract),
                'x' | 'X' | '*' | '×' | '·' => operators.push(Operator::Multiply),
                '/' | '÷' | ':' => operators.push(Operator::Divide),
                _ => return None,
            }
        }
        operators.sort_unstable();
        operators.dedup();
        Some(operators)
    }
}

impl Typed for Operator {
    const EXPECTED: &'static str = "one sign, such as + or *";

    fn read(text: &str) -> Option<Self> {
        match Vec::<Self>::read(text)?[..] {
            [operator] => Some(operator),
            _ => None,
        }
    }
}

/// The texts of the two ends of `2..9`, `2..=9` or `2-9`. One number is both ends.
fn ends(text: &str) -> (&str, &str) {
    let (low, high) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    (low.trim(), high.trim_start_matches('=').trim())
}

/// A number of addends: `3`, `2..9` or `2..`.
impl Typed for RangeInclusive<usize> {
    const EXPECTED: &'static str = "a number, or a rising range such as 2..9";

    fn read(text: &str) -> Option<Self> {
        let (low, high) = ends(text);
        let low = if low.is_empty() { 2 } else { low.parse().ok()? };
        let high = if high.is_empty() {
            MOST_ADDENDS
        } else {
            high.parse().ok()?
        };
        Some(low..=high)
    }
}

/// A grade or a range of them: `3` or `1..6`.
impl Typed for RangeInclusive<u8> {
    const EXPECTED: &'static str = "a number, or a rising range such as 2..5";

    fn read(text: &str) -> Option<Self> {
        let (low, high) = ends(text);
        Some(low.parse().ok()?..=high.parse().ok()?)
    }
}

/// How many digits the two numbers of a calculation have. It is read from `3` or `3x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub(crate) first: usize,
    pub(crate) second: Option<usize>,
}

impl Lengths {
    pub(crate) fn pair(first: usize, second: usize) -> Self {
        Self {
            first,
            second: Some(second),
        }
    }
}

impl Typed for Lengths {
    const EXPECTED: &'static str = "a number of digits such as 3, or two such as 3x2";

    fn read(text: &str) -> Option<Self> {
        let lengths: Vec<usize> = text
            .split(['x', 'X', '×', '*', '+', '/', '÷', ','])
            .map(|part| part.trim().parse().ok())
            .collect::<Option<_>>()?;
        match lengths[..] {
            [first] if first > 0 => Some(Self {
                first,
                second: None,
            }),
            [first, second] if first > 0 && second > 0 => Some(Self::pair(first, second)),
            _ => None,
        }
    }
}

impl FromStr for Lengths {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        parse(text)
    }
}

/// Refuses what puzzles of words can't have.
pub(crate) fn check_operator(operator: Operator) -> Result<(), Error> {
    if operator == Operator::Divide {
        return Err(ErrorKind::Options.because(message!("make-no-division")));
    }
    Ok(())
}

/// Refuses a number of more digits than this.
pub(crate) fn check_lengths(lengths: Option<Lengths>, most: usize) -> Result<(), Error> {
    if lengths.is_some_and(|lengths| lengths.first.max(lengths.second.unwrap_or(0)) > most) {
        return Err(ErrorKind::Options.because(message!("make-digits-run", most = most)));
    }
    Ok(())
}

/// The range cut down to `most`, if anything is left of it.
pub(crate) fn addends_within(
    range: &RangeInclusive<usize>,
    most: usize,
) -> Result<RangeInclusive<usize>, Error> {
    let within = *range.start()..=most.min(*range.end());
    if *within.start() < 2 || within.is_empty() {
        return Err(ErrorKind::Options.because(message!("make-addends-run", most = most)));
    }
    Ok(within)
}
