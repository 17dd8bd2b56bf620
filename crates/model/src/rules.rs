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
        let all = Digits::below(self.base);
        let listed = |name: &str, digits: Digits| {
            (digits & all != all).then(|| {
                format!(
                    "{name} {}",
                    (digits & all).iter().map(digit_char).collect::<String>()
                )
            })
        };
        [
            (self.base != usual.base).then(|| format!("base {}", self.base)),
            (self.leading_zeros != usual.leading_zeros)
                .then(|| format!("leading-zeros {}", self.leading_zeros)),
            listed("digits", self.digits),
            listed("blank-digits", self.blank_digits),
            self.shared_digits.then(|| "shared-digits".into()),
            self.exclusive_blanks.then(|| "exclusive-blanks".into()),
            self.distinct_blanks.then(|| "distinct-blanks".into()),
            self.digits_as_letters.then(|| "digits-as-letters".into()),
        ]
        .into_iter()
        .flatten()
        .collect()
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
        [
            (self.precedence, "precedence"),
            (self.fractions, "fractions"),
            (self.no_negatives, "no-negatives"),
        ]
        .into_iter()
        .filter_map(|(on, name)| on.then_some(name))
        .collect()
    }

    /// The rules in a player's words.
    pub fn describe(self) -> String {
        let order = if self.precedence {
            "Do × and ÷ before + and −"
        } else {
            "Work each sum left to right, or top to bottom"
        };
        let division = if self.fractions {
            "fractions are allowed on the way"
        } else {
            "every division is exact"
        };
        let sign = if self.no_negatives {
            ", and no step goes below 0"
        } else {
            ""
        };
        format!("{order}; {division}{sign}.")
    }
}
