//! How to read a puzzle: the rules and conditions that its text may leave out.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer};

use sumsmith_model::limits::NAMED_BLANKS;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Digits, GridRules, LeadingZeros, LetterRules, checked_base};
use sumsmith_model::{Error, ErrorKind, Setting};

/// Rules and conditions to read a puzzle with. A rule that the text itself names wins.
///
/// ```
/// let mut options = sumsmith::ReadOptions::default();
/// options.conditions.push("Y = 6".into());
/// let puzzle = sumsmith::crate::read("SEND + MOST = MONEY", &options)?;
/// assert_eq!(puzzle.solve().count(), 2);
/// # Ok::<(), sumsmith::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Alphametic rules", about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The base, from 2 to 36; 10 if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub base: Option<u8>,
    /// Which words may start with 0
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "RULE", default_value = "single")
    )]
    pub leading_zeros: LeadingZeros,
    /// A condition, such as E=4, "A < B" or "prime(TEN)"; for a grid, r1c2=8
    #[cfg_attr(feature = "clap", arg(long = "where", value_name = "CONDITION"))]
    pub conditions: Vec<String>,
    /// The digits that letters may take, such as 1-9 or 02468
    #[cfg_attr(feature = "clap", arg(long, value_name = "DIGITS"))]
    pub digits: Option<String>,
    /// Let different letters have the same digit
    #[cfg_attr(feature = "clap", arg(long))]
    pub shared_digits: bool,
    /// Read digits in the puzzle as letters
    #[cfg_attr(feature = "clap", arg(long))]
    pub digits_as_letters: bool,
    /// A further character that stands for any digit
    #[cfg_attr(feature = "clap", arg(long = "blank", value_name = "CHAR"))]
    #[serde(deserialize_with = "characters")]
    pub blanks: Vec<char>,
    /// The digits that blanks may take, such as 2357
    #[cfg_attr(feature = "clap", arg(long, value_name = "DIGITS"))]
    pub blank_digits: Option<String>,
    /// Keep blanks off the digits that letters or printed digits have
    #[cfg_attr(feature = "clap", arg(long))]
    pub exclusive_blanks: bool,
    /// Let no two blanks have the same digit
    #[cfg_attr(feature = "clap", arg(long))]
    pub distinct_blanks: bool,
    /// Read only equations and conditions, never a long multiplication or division
    #[cfg_attr(feature = "clap", arg(long))]
    pub as_typed: bool,
    /// Keep only the solutions in which this is greatest
    #[cfg_attr(feature = "clap", arg(long, value_name = "EXPR"))]
    pub maximize: Option<String>,
    /// Keep only the solutions in which this is least
    #[cfg_attr(feature = "clap", arg(long, value_name = "EXPR"))]
    pub minimize: Option<String>,
    /// Ask for the value of this, such as "A + B"
    #[cfg_attr(feature = "clap", arg(long, value_name = "EXPR"))]
    pub ask: Option<String>,
    /// Turn these digits into the solution's letters
    #[cfg_attr(feature = "clap", arg(long, value_name = "DIGITS"))]
    pub decode: Option<String>,
    /// Multiply and divide before adding and subtracting, not left to right
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Grid rules"))]
    pub precedence: bool,
    /// Let a division leave a fraction on the way
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Grid rules"))]
    pub fractions: bool,
    /// Let no running value go below zero
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Grid rules"))]
    pub no_negatives: bool,
    /// Read only a grid in the exact Sum_Puzzle format
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Grid rules"))]
    pub strict: bool,
}

fn characters<'de, D: Deserializer<'de>>(typed: D) -> Result<Vec<char>, D::Error> {
    let different: BTreeSet<char> = String::deserialize(typed)?
        .chars()
        .filter(|c| !c.is_whitespace())
        .collect();
    Ok(different.into_iter().collect())
}

impl ReadOptions {
    /// The rules, once all the options are found to make sense.
    pub fn letter_rules(&self) -> Result<LetterRules, Error> {
        self.letter_rules_in(checked_base(self.base.unwrap_or(10))?)
    }

    /// Refuses options that make sense for no text.
    pub fn check(&self) -> Result<(), Error> {
        self.letter_rules_in(checked_base(self.base.unwrap_or(36))?)
            .map(|_| ())
    }

    /// The same in a base that the text names, which bears on lists of digits.
    pub fn letter_rules_in(&self, base: u8) -> Result<LetterRules, Error> {
        if self.maximize.is_some() && self.minimize.is_some() {
            return Err(ErrorKind::Options
                .because(Setting::Maximize + " can't be used with " + Setting::Minimize));
        }
        if self.blanks.len() > NAMED_BLANKS {
            return Err(ErrorKind::Limit.because(format!(
                "at most {NAMED_BLANKS} characters can be named as blanks"
            )));
        }
        let listed = |list: &Option<String>| {
            list.as_deref().map_or(Ok(Digits::ALL), |list| {
                digit_list(list, base).map_err(|why| ErrorKind::Options.because(why))
            })
        };
        Ok(LetterRules {
            base,
            leading_zeros: self.leading_zeros,
            digits: listed(&self.digits)?,
            blank_digits: listed(&self.blank_digits)?,
            shared_digits: self.shared_digits,
            exclusive_blanks: self.exclusive_blanks,
            distinct_blanks: self.distinct_blanks,
            digits_as_letters: self.digits_as_letters,
        })
    }

    /// Whether they leave a text's own words as they are, and add nothing to them.
    pub fn are_rules_only(&self) -> bool {
        !self.strict && self.blanks.is_empty() && self.expressions().next().is_none()
    }

    /// The options that are read as a puzzle's text is.
    pub fn expressions(&self) -> impl Iterator<Item = &String> {
        [&self.maximize, &self.minimize, &self.decode, &self.ask]
            .into_iter()
            .flatten()
            .chain(&self.conditions)
    }

    pub fn grid_rules(&self) -> GridRules {
        GridRules {
            precedence: self.precedence,
            fractions: self.fractions,
            no_negatives: self.no_negatives,
        }
    }
}

/// Digits and ranges of them: `2357`, `1-9`, `0, 2, 4-6`, `1-G`. Two figures that end a range are a decimal
/// number, as in `1-16`, unless they go on from it: `1-35` in base 10 is 1 to 3, and 5.
pub fn digit_list(list: &str, base: u8) -> Result<Digits, String> {
    let wrong = || {
        format!(
            "`{}` is not a list of digits such as 2357 or 1-9",
            clipped(list)
        )
    };
    let digit = |c: Option<char>| {
        c.and_then(|c| c.to_digit(36))
            .map(|digit| digit as u8)
            .ok_or_else(wrong)
    };
    let closed_up = list.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut digits = Digits::NONE;
    for part in closed_up.split([' ', ',']) {
        let number = |end: &str| {
            end.parse::<u8>()
                .ok()
                .filter(|_| end.len() <= 2 && !end.starts_with('+'))
        };
        let end = |end: &str| {
            number(end).or_else(|| u8::from_str_radix(end, 36).ok().filter(|_| end.len() == 1))
        };
        let goes_on = |low: u8, high: u8| high >= base && low < high / 10 && high / 10 < high % 10;
        match part
            .split_once('-')
            .and_then(|(low, high)| end(low).zip(end(high)))
        {
            Some((low, high)) if !goes_on(low, high) => {
                let (low, high) = (low.min(high), low.max(high));
                if high >= base && part.len() > 3 {
                    return Err(format!("{high} is not a digit in base {base}"));
                }
                digits = digits | Digits::between(low, high);
                continue;
            }
            _ => {}
        }
        // Among others in a list, `12` is twelve where there is such a digit.
        if let Some(digit) =
            number(part).filter(|&it| (10..base).contains(&it) && part != closed_up)
        {
            digits = digits.with(digit);
            continue;
        }
        let mut chars = part.chars().peekable();
        while chars.peek().is_some() {
            let low = digit(chars.next())?;
            let high = if chars.next_if_eq(&'-').is_some() {
                digit(chars.next())?
            } else {
                low
            };
            digits = digits | Digits::between(low.min(high), low.max(high));
        }
    }
    if digits.is_empty() {
        Err(wrong())
    } else {
        Ok(digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_may_end_in_a_decimal_number() {
        let listed =
            |list, base| digit_list(list, base).map(|digits| digits.iter().collect::<Vec<_>>());
        for list in [
            "1-16",
            "1-G",
            "1 - 16",
            "1-9, 10-16",
            "1-9A-G",
            "1-14, 15, 16",
        ] {
            assert_eq!(listed(list, 17), Ok((1..=16).collect()), "{list}");
        }
        assert_eq!(listed("02468", 17), Ok(vec![0, 2, 4, 6, 8]));
        assert_eq!(listed("1-35", 10), Ok(vec![1, 2, 3, 5]));
        assert_eq!(
            listed("1-16", 10),
            Err("16 is not a digit in base 10".into())
        );
    }
}
