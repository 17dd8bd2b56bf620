//! The rules that publishers vary.

use crate::{Digits, digit_char, message};
use crate::{Error, ErrorKind};

pub fn checked_base(base: u8) -> Result<u8, Error> {
    match base {
        2..=36 => Ok(base),
        _ => Err(ErrorKind::Options
            .because(message!("model-no-such-base", base = base))
            .with_help(message!("model-bases"))),
    }
}

/// Which words may start with 0.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LeadingZeros {
    /// None, not even a word of one letter.
    Never,
    /// Only a word of one letter.
    #[default]
    #[serde(alias = "")]
    Single,
    /// Any word.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterRules {
    pub base: u8,
    pub leading_zeros: LeadingZeros,
    /// The digits that letters may take.
    pub digits: Digits,
    /// The digits that blanks may take.
    pub blank_digits: Digits,
    /// Different letters may have the same digit.
    pub shared_digits: bool,
    /// A blank takes no digit that a letter has or that is printed in the puzzle.
    pub exclusive_blanks: bool,
    /// No two blanks have the same digit.
    pub distinct_blanks: bool,
    /// Digits in the text are letters.
    pub digits_as_letters: bool,
}

impl Default for LetterRules {
    fn default() -> Self {
        Self {
            base: 10,
            leading_zeros: LeadingZeros::Single,
            digits: Digits::ALL,
            blank_digits: Digits::ALL,
            shared_digits: false,
            exclusive_blanks: false,
            distinct_blanks: false,
            digits_as_letters: false,
        }
    }
}

impl LetterRules {
    /// The rules that differ from the default, as they are written in a puzzle's text.
    pub fn names(&self) -> Vec<String> {
        let usual = Self::default();
        let mut names = Vec::new();
        if self.base != usual.base {
            names.push(format!("base {}", self.base));
        }
        if self.leading_zeros != usual.leading_zeros {
            names.push(format!("leading-zeros {}", self.leading_zeros));
        }
        let all = Digits::below(self.base);
        for (name, digits) in [
            ("digits", self.digits & all),
            ("blank-digits", self.blank_digits & all),
        ] {
            if digits != all {
                let listed: String = digits.iter().map(digit_char).collect();
                names.push(format!("{name} {listed}"));
            }
        }
        let switches = [
            (self.shared_digits, "shared-digits"),
            (self.exclusive_blanks, "exclusive-blanks"),
            (self.distinct_blanks, "distinct-blanks"),
            (self.digits_as_letters, "digits-as-letters"),
        ];
        for (is_on, name) in switches {
            if is_on {
                names.push(name.to_owned());
            }
        }
        names
    }
}

/// How a grid's sums are worked out. The default is left to right, with exact division.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Grid rules", about = None))]
#[serde(default)]
pub struct GridRules {
    /// Multiply and divide before adding and subtracting, not left to right
    #[cfg_attr(feature = "clap", arg(long))]
    pub precedence: bool,
    /// Let a division leave a fraction on the way
    #[cfg_attr(feature = "clap", arg(long))]
    pub fractions: bool,
    /// Let no running value go below zero
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_negatives: bool,
}

impl GridRules {
    /// The rules that differ from the default, as a saved grid names them.
    pub fn names(self) -> Vec<&'static str> {
        let mut names = Vec::new();
        if self.precedence {
            names.push("precedence");
        }
        if self.fractions {
            names.push("fractions");
        }
        if self.no_negatives {
            names.push("no-negatives");
        }
        names
    }
}
