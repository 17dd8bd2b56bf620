//! How to read a puzzle: the rules and conditions that its text may leave out.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer};

use sumsmith_model::limits::NAMED_BLANKS;
use sumsmith_model::{Digits, GridRules, LeadingZeros, LetterRules, checked_base};
use sumsmith_model::{Error, ErrorKind, Fault, Setting, message};

use crate::{decode, digit_list};

/// Rules and conditions to read a puzzle with. A rule that the text itself names wins.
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
    /// Read each unknown as a whole number in this range, such as 1-20
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "RANGE", help_heading = "Reading")
    )]
    pub numbers: Option<String>,
    /// Answer what was read, though some of the text was not understood
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Reading"))]
    pub skip_unread: bool,
    /// The encoding of a file that is not in UTF-8, such as windows-1251
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "LABEL", help_heading = "Reading")
    )]
    pub encoding: Option<String>,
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
        .filter(|character| !character.is_whitespace())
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
        const GREATEST_BASE: u8 = 36;
        if let Some(range) = &self.numbers
            && range.trim().is_empty()
        {
            let fault = Fault::new(0..0, message!("boards-option-not-read"));
            return Err(fault.within(range).in_option(Setting::Numbers));
        }
        if let Some(label) = &self.encoding {
            decode::named(label)?;
        }
        self.letter_rules_in(checked_base(self.base.unwrap_or(GREATEST_BASE))?)?;
        Ok(())
    }

    /// The rules in a base that the text names, which bears on lists of digits.
    pub(crate) fn letter_rules_in(&self, base: u8) -> Result<LetterRules, Error> {
        if self.maximize.is_some() && self.minimize.is_some() {
            return Err(ErrorKind::Options.because(message!(
                "read-options-clash",
                option = Setting::Maximize,
                other = Setting::Minimize
            )));
        }
        if self.blanks.len() > NAMED_BLANKS {
            return Err(ErrorKind::Limit
                .because(message!("read-too-many-named-blanks", limit = NAMED_BLANKS)));
        }
        let listed = |list: &Option<String>| match list {
            Some(list) => {
                digit_list::read(list, base).map_err(|why| ErrorKind::Options.because(why))
            }
            None => Ok(Digits::ALL),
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
    pub(crate) fn expressions(&self) -> impl Iterator<Item = &str> {
        [
            &self.maximize,
            &self.minimize,
            &self.decode,
            &self.ask,
            &self.numbers,
        ]
        .into_iter()
        .flatten()
        .chain(&self.conditions)
        .map(String::as_str)
    }

    pub fn grid_rules(&self) -> GridRules {
        GridRules {
            precedence: self.precedence,
            fractions: self.fractions,
            no_negatives: self.no_negatives,
        }
    }
}
