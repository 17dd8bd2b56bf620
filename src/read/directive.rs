//! Rules that a puzzle's text names, such as `; base 12`, so that a saved puzzle is whole.

use super::Fault;
use super::glyph::{Glyph, Kind, span_of, trim};
use super::options::digit_list;
use crate::puzzle::LetterRules;

/// A text, parted into what is read as a puzzle and what can only be read once its letters are known.
#[derive(Default)]
pub(crate) struct Parted<'a> {
    pub(crate) body: Vec<Glyph>,
    /// Whether to maximize, and the expression.
    pub(crate) goal: Option<(bool, &'a [Glyph])>,
    pub(crate) phrase: Option<&'a [Glyph]>,
}

const WITH_VALUE: [&str; 7] =
    ["base", "leading-zeros", "digits", "blank-digits", "maximize", "minimize", "decode"];
const SWITCHES: [&str; 3] = ["shared-digits", "exclusive-blanks", "digits-as-letters"];

/// The name and the value, if this is a directive. No equation has that form.
pub(crate) fn directive(segment: &[Glyph]) -> Option<(&'static str, &[Glyph])> {
    let segment = trim(segment);
    let length = segment.iter().take_while(|glyph| !glyph.is_space()).count();
    let (head, value) = (&segment[..length], trim(&segment[length..]));
    let spelt = |name: &&str| head.iter().map(|glyph| glyph.char().to_ascii_lowercase()).eq(name.chars());
    let starts_value = value.first().is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(√'"));
    match value.is_empty() {
        true => SWITCHES.into_iter().find(spelt),
        false => WITH_VALUE
            .into_iter()
            .find(spelt)
            .filter(|_| starts_value && !value.iter().any(|glyph| glyph.is_sign("=<>"))),
    }
    .map(|name| (name, value))
}

pub(crate) fn part<'a>(glyphs: &'a [Glyph], rules: &mut LetterRules) -> Result<Parted<'a>, Fault> {
    let mut parted = Parted::default();
    let is_end = |glyph: &Glyph| matches!(glyph.kind, Kind::Newline | Kind::Sign(';'));
    for segment in glyphs.split_inclusive(is_end) {
        let (content, end) =
            segment.split_at(segment.len() - usize::from(segment.last().is_some_and(is_end)));
        let Some((name, value)) = directive(content) else {
            parted.body.extend_from_slice(segment);
            continue;
        };
        // The `;` before a directive goes with it, and the end of its line stays.
        if parted.body.last().is_some_and(|glyph| glyph.is_sign(";")) {
            parted.body.pop();
            parted.body.extend_from_slice(end);
        }
        let typed = value.iter().map(Glyph::char).collect::<String>().to_lowercase();
        let fault = |message: String| Fault::new(span_of(value), message);
        match name {
            "base" => {
                let base = typed.parse().ok().filter(|base| (2..=36).contains(base));
                rules.base =
                    base.ok_or_else(|| fault("this is not a base".into()).help("bases run from 2 to 36"))?;
            }
            "leading-zeros" => {
                rules.leading_zeros = typed.parse().map_err(|_| {
                    fault("this is not a rule for zeros".into()).help("expected never, single or any")
                })?;
            }
            "digits" => rules.digits = digit_list(&typed).map_err(fault)?,
            "blank-digits" => rules.blank_digits = digit_list(&typed).map_err(fault)?,
            "shared-digits" => rules.shared_digits = true,
            "exclusive-blanks" => rules.exclusive_blanks = true,
            "digits-as-letters" => rules.digits_as_letters = true,
            "decode" => parted.phrase = Some(value),
            _ if parted.goal.is_some() => {
                return Err(fault("a puzzle can have only one thing to maximize or minimize".into()));
            }
            _ => parted.goal = Some((name == "maximize", value)),
        }
    }
    Ok(parted)
}

/// Words of digits, parted by spaces.
pub(crate) fn phrase(glyphs: &[Glyph], base: u8) -> Result<Vec<Vec<u8>>, Fault> {
    let digit = |glyph: &Glyph| {
        let digit = glyph.char().to_digit(base.into()).map(|digit| digit as u8);
        digit.ok_or_else(|| {
            Fault::new(glyph.span.clone(), format!("this is not a digit in base {base}"))
                .help("only digits can be decoded")
        })
    };
    let words = glyphs.split(|glyph| glyph.is_white() || glyph.is_sign(",")).filter(|word| !word.is_empty());
    words.map(|word| word.iter().map(digit).collect()).collect()
}
