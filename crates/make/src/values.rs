//! The values of options as people type them. A flag and a JSON field are read by the same function.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};

use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Operator, SetsFigure};

pub(super) const MOST_ADDENDS: usize = 1000;

fn expected(what: &str) -> Error {
    ErrorKind::Options.because(format!("expected {what}"))
}

/// A value that can be typed.
pub(super) trait Typed: Sized {
    fn read(text: &str) -> Result<Self, Error>;

    /// The same for clap and serde, whose errors are text.
    fn from_text(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|error| sumsmith_locales::InEnglish::english(&error))
    }
}

/// Reads a JSON string or number.
pub(super) fn typed<'de, D: Deserializer<'de>, T: Typed>(value: D) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(value)?;
    T::from_text(
        &value
            .as_str()
            .map_or_else(|| value.to_string(), String::from),
    )
    .map_err(serde::de::Error::custom)
}

impl<T: Typed> Typed for Option<T> {
    fn read(text: &str) -> Result<Self, Error> {
        (text != "null").then(|| T::read(text)).transpose()
    }
}

/// The size of a grid: `4` or `4x4`.
impl Typed for usize {
    fn read(text: &str) -> Result<Self, Error> {
        let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        across
            .parse()
            .ok()
            .filter(|_| across == down)
            .ok_or_else(|| expected("3, 4 or 5"))
    }
}

impl Typed for SetsFigure {
    fn read(text: &str) -> Result<Self, Error> {
        text.parse()
    }
}

impl Typed for Vec<Operator> {
    fn read(text: &str) -> Result<Self, Error> {
        let operator = |sign| {
            Some(
                Operator::ALL[["+", "-−–", "x*X×", "/÷:"]
                    .iter()
                    .position(|it| it.contains(sign))?],
            )
        };
        let typed: Option<Self> = text
            .chars()
            .filter(|c| !matches!(c, ' ' | ','))
            .map(operator)
            .collect();
        let typed = typed.ok_or_else(|| expected("some of + - x /, such as \"+-\""))?;
        Ok(Operator::ALL
            .into_iter()
            .filter(|op| typed.contains(op))
            .collect())
    }
}

impl Typed for Operator {
    fn read(text: &str) -> Result<Self, Error> {
        match Vec::<Self>::read(text).as_deref() {
            Ok(&[operator]) => Ok(operator),
            _ => Err(expected("+, - or *")),
        }
    }
}

/// Refuses what puzzles of words can't have.
pub(super) fn check_operator(operator: Operator) -> Result<(), Error> {
    match operator {
        Operator::Divide => {
            Err(ErrorKind::Options.because("such a puzzle can only add, subtract or multiply"))
        }
        _ => Ok(()),
    }
}

/// A number of addends: `3`, `2..9` or `2..`.
impl Typed for RangeInclusive<usize> {
    fn read(text: &str) -> Result<Self, Error> {
        let (low, high) = text
            .split_once("..")
            .or(text.split_once('-'))
            .unwrap_or((text, text));
        let end = |text: &str, open: usize| {
            if text.is_empty() {
                Some(open)
            } else {
                text.trim().parse().ok()
            }
        };
        let ends = end(low, 2).zip(end(high.trim_start_matches('='), MOST_ADDENDS));
        ends.map(|(low, high)| low..=high)
            .ok_or_else(|| expected("a number, or a rising range such as 2..9"))
    }
}

/// A grade or a range of them: `3` or `1..6`.
impl Typed for RangeInclusive<u8> {
    fn read(text: &str) -> Result<Self, Error> {
        let (low, high) = text
            .split_once("..")
            .or(text.split_once('-'))
            .unwrap_or((text, text));
        let end = |text: &str| text.trim_start_matches('=').trim().parse().ok();
        let ends = end(low).zip(end(high));
        ends.map(|(low, high)| low..=high)
            .ok_or_else(|| expected("a number, or a rising range such as 2..5"))
    }
}

/// How many digits the two numbers of a calculation have. It is read from `3` or `3x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub(super) first: usize,
    pub(super) second: Option<usize>,
}

impl Typed for Lengths {
    fn read(text: &str) -> Result<Self, Error> {
        let parts = text.split(['x', 'X', '×', '*', '+', '/', '÷', ',']);
        let lengths: Option<Vec<usize>> = parts.map(|part| part.trim().parse().ok()).collect();
        match lengths.as_deref() {
            Some(&[first @ (1..)]) => Ok(Self {
                first,
                second: None,
            }),
            Some(&[first @ (1..), second @ (1..)]) => Ok(Self {
                first,
                second: Some(second),
            }),
            _ => Err(expected("a number of digits such as 3, or two such as 3x2")),
        }
    }
}

impl std::str::FromStr for Lengths {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text)
    }
}

/// Refuses a number of more digits than this.
pub(super) fn check_lengths(lengths: Option<Lengths>, most: usize) -> Result<(), Error> {
    match lengths.is_some_and(|it| it.first.max(it.second.unwrap_or(0)) > most) {
        true => Err(ErrorKind::Options.because(format!(
            "such a puzzle's numbers can have 1 to {most} digits"
        ))),
        false => Ok(()),
    }
}

/// Reads a flag whose text may be left out: `true` is the flag alone.
pub fn tick_or_text<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    match serde_json::Value::deserialize(value)? {
        serde_json::Value::Bool(is_ticked) => Ok(is_ticked.then(String::new)),
        serde_json::Value::Number(number) => Ok(Some(number.to_string())),
        other => Option::deserialize(other).map_err(serde::de::Error::custom),
    }
}

/// The range cut down to `most`, if anything is left of it.
pub(super) fn addends_within(
    range: &RangeInclusive<usize>,
    most: usize,
) -> Result<RangeInclusive<usize>, Error> {
    let within = *range.start()..=most.min(*range.end());
    match *within.start() < 2 || within.is_empty() {
        true => {
            Err(ErrorKind::Options.because(format!("such a puzzle can have 2 to {most} addends")))
        }
        false => Ok(within),
    }
}
