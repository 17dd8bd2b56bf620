//! How to read a puzzle: the rules and conditions that its text may leave out.

use super::Error;
use crate::puzzle::{Digits, GridRules, LeadingZeros, LetterRules};

/// Rules and conditions to read a puzzle with. A rule that the text itself names wins.
///
/// ```
/// let mut options = sumsmith::ReadOptions::default();
/// options.conditions.push("Y = 6".into());
/// let puzzle = sumsmith::Puzzle::read("SEND + MOST = MONEY", &options)?;
/// assert_eq!(puzzle.solve().count(), 2);
/// # Ok::<(), sumsmith::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// 2 to 36; 10 if not given.
    pub base: Option<u8>,
    /// Which words may start with 0.
    pub leading_zeros: LeadingZeros,
    /// Digits in the text are letters.
    pub digits_as_letters: bool,
    /// The digits that letters may take, such as `1-9` or `02468`.
    pub digits: Option<String>,
    /// Different letters may have the same digit.
    pub shared_digits: bool,
    /// Further characters that are blanks.
    pub blanks: Vec<char>,
    /// The digits that blanks may take.
    pub blank_digits: Option<String>,
    /// A blank takes no digit that a letter has or that is printed in the puzzle.
    pub exclusive_blanks: bool,
    /// Conditions such as `E = 4` or `prime(TEN)`; for a grid, givens such as `r1c2 = 8`.
    pub conditions: Vec<String>,
    /// Keep only the solutions in which this expression is greatest.
    pub maximize: Option<String>,
    /// Keep only the solutions in which this expression is least.
    pub minimize: Option<String>,
    /// Read only equations and conditions, never a written working.
    pub as_typed: bool,
    /// Grids: multiply and divide before adding and subtracting.
    pub precedence: bool,
    /// Grids: a division need not be exact.
    pub fractions: bool,
    /// Grids: no running value is below zero.
    pub no_negatives: bool,
    /// Read nothing but a grid in the exact Sum_Puzzle format.
    pub strict: bool,
    /// Digits to turn into letters.
    pub(crate) decode: Option<String>,
}

impl ReadOptions {
    pub(crate) fn letter_rules(&self) -> Result<LetterRules, Error> {
        let base = self.base.unwrap_or(10);
        if !(2..=36).contains(&base) {
            return Err(Error::new(format!("there is no base {base}")).with_help("bases run from 2 to 36"));
        }
        let listed = |list: &Option<String>| {
            list.as_deref().map_or(Ok(Digits::ALL), |list| digit_list(list).map_err(Error::new))
        };
        Ok(LetterRules {
            base,
            leading_zeros: self.leading_zeros,
            digits: listed(&self.digits)?,
            blank_digits: listed(&self.blank_digits)?,
            shared_digits: self.shared_digits,
            exclusive_blanks: self.exclusive_blanks,
            digits_as_letters: self.digits_as_letters,
        })
    }

    /// Whether they leave a text's own words as they are, and add nothing to them.
    pub(crate) fn are_rules_only(&self) -> bool {
        !self.strict
            && self.blanks.is_empty()
            && self.conditions.is_empty()
            && [&self.maximize, &self.minimize, &self.decode].iter().all(|it| it.is_none())
    }

    pub(crate) fn grid_rules(&self) -> GridRules {
        GridRules { precedence: self.precedence, fractions: self.fractions, no_negatives: self.no_negatives }
    }
}

/// Digits and ranges of them: `2357`, `1-9`, `0, 2, 4-6`.
pub(crate) fn digit_list(list: &str) -> Result<Digits, String> {
    let wrong = || format!("`{}` is not a list of digits such as 2357 or 1-9", super::clipped(list));
    let digit = |c: Option<char>| c.and_then(|c| c.to_digit(36)).map(|digit| digit as u8).ok_or_else(wrong);
    let mut chars = list.chars().filter(|c| !matches!(c, ' ' | ',')).peekable();
    let mut digits = Digits::NONE;
    while chars.peek().is_some() {
        let low = digit(chars.next())?;
        let high = if chars.next_if_eq(&'-').is_some() { digit(chars.next())? } else { low };
        digits = digits | Digits::between(low.min(high), low.max(high));
    }
    if digits.is_empty() { Err(wrong()) } else { Ok(digits) }
}
