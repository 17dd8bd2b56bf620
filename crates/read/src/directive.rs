//! Rules that a puzzle's text names, such as `; base 12`, so that a saved puzzle is whole.

use super::glyph::{Glyph, Kind, span_of, trim};
use super::options::digit_list;
use sumsmith_model::Fault;
use sumsmith_model::LetterRules;

/// A text, parted into what is read as a puzzle and what can only be read once its letters are known.
#[derive(Default)]
pub struct Parted<'a> {
    pub body: Vec<Glyph>,
    /// Whether to maximize, and the expression.
    pub goal: Option<(bool, &'a [Glyph])>,
    pub phrase: Option<&'a [Glyph]>,
    /// Each `find` with its expression.
    pub questions: Vec<&'a [Glyph]>,
}

const WITH_VALUE: [&str; 8] = [
    "base",
    "leading-zeros",
    "digits",
    "blank-digits",
    "maximize",
    "minimize",
    "decode",
    "find",
];
const SWITCHES: [&str; 4] = [
    "shared-digits",
    "distinct-blanks",
    "exclusive-blanks",
    "digits-as-letters",
];

/// The name and the value, if this is a directive. No equation has that form.
pub fn directive(segment: &[Glyph]) -> Option<(&'static str, &[Glyph])> {
    let segment = trim(segment);
    let length = segment.iter().take_while(|glyph| !glyph.is_space()).count();
    let (head, value) = (&segment[..length], trim(&segment[length..]));
    let spelt = |name: &&str| {
        head.iter()
            .map(|glyph| glyph.char().to_ascii_lowercase())
            .eq(name.chars())
    };
    let starts_value = value
        .first()
        .is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(√'-□"));
    match value.is_empty() {
        true => SWITCHES.into_iter().find(spelt),
        false => WITH_VALUE
            .into_iter()
            .find(spelt)
            .filter(|_| starts_value && !value.iter().any(|glyph| glyph.is_sign("=<>")))
            .filter(|&name| !is_sentence(value) && (name != "find" || is_expression(value))),
    }
    .map(|name| (name, value))
}

/// Whether what follows a directive's name goes on in words, as in `Digits 1 to 9 are used.`
fn is_sentence(value: &[Glyph]) -> bool {
    let words: Vec<_> = value
        .split(Glyph::is_space)
        .filter(|word| !word.is_empty())
        .collect();
    let is_small = |word: &[Glyph]| {
        word.iter()
            .filter(|glyph| glyph.char().is_lowercase())
            .count()
            > 1
    };
    let is_sign = |word: &[Glyph]| {
        word.iter()
            .all(|glyph| glyph.is_sign("+-*×/÷%^") || glyph.char() == 'x')
    };
    words.windows(2).any(|pair| {
        pair.iter().any(|word| is_small(word)) && !pair.iter().any(|word| is_sign(word))
    }) || value.last().is_some_and(|last| last.is_sign(".:?"))
}

fn is_expression(value: &[Glyph]) -> bool {
    !value.iter().any(|glyph| glyph.is_sign(",:"))
}

pub fn part<'a>(glyphs: &'a [Glyph], rules: &mut LetterRules) -> Result<Parted<'a>, Fault> {
    let (mut parted, mut lists) = (Parted::default(), Vec::new());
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
        let typed = value
            .iter()
            .map(Glyph::char)
            .collect::<String>()
            .to_lowercase();
        let fault = |message: String| Fault::new(span_of(value), message);
        match name {
            "base" => {
                let base = typed.parse().ok().filter(|base| (2..=36).contains(base));
                rules.base = base.ok_or_else(|| {
                    fault("this is not a base".into()).help("bases run from 2 to 36")
                })?;
            }
            "leading-zeros" => {
                rules.leading_zeros = typed.parse().map_err(|_| {
                    fault("this is not a rule for zeros".into())
                        .help("expected never, single or any")
                })?;
            }
            "digits" | "blank-digits" => lists.push((name, typed, span_of(value))),
            "find" => parted.questions.push(trim(content)),
            "shared-digits" => rules.shared_digits = true,
            "exclusive-blanks" => rules.exclusive_blanks = true,
            "distinct-blanks" => rules.distinct_blanks = true,
            "digits-as-letters" => rules.digits_as_letters = true,
            "decode" => parted.phrase = Some(value),
            _ if parted.goal.is_some() => return Err(second_goal(value)),
            _ => parted.goal = Some((name == "maximize", value)),
        }
    }
    // What a list means depends on the base, which may be named after it.
    for (name, list, span) in lists {
        let digits = digit_list(&list, rules.base).map_err(|why| Fault::new(span, why))?;
        *if name == "digits" {
            &mut rules.digits
        } else {
            &mut rules.blank_digits
        } = digits;
    }
    Ok(parted)
}

pub fn second_goal(expression: &[Glyph]) -> Fault {
    Fault::new(
        span_of(expression),
        "a puzzle can have only one thing to maximize or minimize",
    )
}

/// Words of digits, parted by spaces.
pub fn phrase(glyphs: &[Glyph], base: u8) -> Result<Vec<Vec<u8>>, Fault> {
    let digit = |glyph: &Glyph| {
        let digit = glyph.char().to_digit(base.into()).map(|digit| digit as u8);
        digit.ok_or_else(|| {
            Fault::new(
                glyph.span.clone(),
                format!("this is not a digit in base {base}"),
            )
            .help("only digits can be decoded")
        })
    };
    let words = glyphs
        .split(|glyph| glyph.is_white() || glyph.is_sign(","))
        .filter(|word| !word.is_empty());
    words.map(|word| word.iter().map(digit).collect()).collect()
}
