//! Digits and ranges of them, as an option or a rule lists them: `2357`, `1-9`, `0, 2, 4-6`, `1-G`.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Digits, Message, message};

/// Two figures that end a range are a decimal number, as in `1-16`, unless they go on from it:
/// `1-35` in base 10 is 1 to 3, and 5.
pub(crate) fn read(list: &str, base: u8) -> Result<Digits, Message> {
    let not_a_list = || message!("read-not-a-digit-list", list = clipped(list));
    let closed_up = list.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut digits = Digits::NONE;
    for part in closed_up.split([' ', ',']) {
        if let Some((low, high)) = range(part, base) {
            if high >= base && part.len() > "1-9".len() {
                return Err(message!(
                    "read-not-a-digit-in-base",
                    digit = high,
                    base = base
                ));
            }
            digits = digits | Digits::between(low, high);
        } else if let Some(digit) = decimal(part)
            && (10..base).contains(&digit)
            && part != closed_up
        {
            // Among others in a list, `12` is twelve where there is such a digit.
            digits = digits.with(digit);
        } else {
            digits = digits | one_by_one(part).ok_or_else(not_a_list)?;
        }
    }
    if digits.is_empty() {
        return Err(not_a_list());
    }
    Ok(digits)
}

/// A number of one or two figures.
fn decimal(text: &str) -> Option<u8> {
    if text.len() > 2 || text.starts_with('+') {
        return None;
    }
    text.parse().ok()
}

/// The lower and the higher end, if the whole part is one range.
fn range(part: &str, base: u8) -> Option<(u8, u8)> {
    let end = |text: &str| match text.len() {
        1 => u8::from_str_radix(text, 36).ok(),
        _ => decimal(text),
    };
    let (first, last) = part.split_once('-')?;
    let (first, last) = (end(first)?, end(last)?);
    let goes_on = last >= base && first < last / 10 && last / 10 < last % 10;
    (!goes_on).then_some((first.min(last), first.max(last)))
}

/// Reads each character as a digit, and a dash between two as a range.
fn one_by_one(part: &str) -> Option<Digits> {
    let digit = |character: char| character.to_digit(36).map(|digit| digit as u8);
    let mut digits = Digits::NONE;
    let mut characters = part.chars().peekable();
    while let Some(character) = characters.next() {
        let first = digit(character)?;
        let last = match characters.next_if_eq(&'-') {
            Some(_) => digit(characters.next()?)?,
            None => first,
        };
        digits = digits | Digits::between(first.min(last), first.max(last));
    }
    Some(digits)
}

#[cfg(test)]
mod tests {
    use sumsmith_locales::InEnglish;

    use super::*;

    #[test]
    fn a_range_may_end_in_a_decimal_number() {
        let listed = |list, base| read(list, base).unwrap().iter().collect::<Vec<_>>();
        for list in [
            "1-16",
            "1-G",
            "1 - 16",
            "1-9, 10-16",
            "1-9A-G",
            "1-14, 15, 16",
        ] {
            assert_eq!(listed(list, 17), Vec::from_iter(1..=16), "{list}");
        }
        assert_eq!(listed("02468", 17), [0, 2, 4, 6, 8]);
        assert_eq!(listed("1-35", 10), [1, 2, 3, 5]);
        assert_eq!(
            read("1-16", 10).unwrap_err().english(),
            "16 is not a digit in base 10"
        );
    }
}
