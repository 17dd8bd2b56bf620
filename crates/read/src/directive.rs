//! Rules and questions that a puzzle's text names, such as `; base 12`, so that a saved puzzle is whole.

use std::ops::Range;

use sumsmith_model::{Fault, LetterRules, message};

use crate::glyph::{Glyph, Kind, span_of, spelling, trim};
use crate::{digit_list, prose};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Directive {
    Base,
    LeadingZeros,
    Digits,
    BlankDigits,
    SharedDigits,
    DistinctLetters,
    DistinctBlanks,
    ExclusiveBlanks,
    DigitsAsLetters,
    Maximize,
    Minimize,
    Decode,
    Find,
    HowMany,
    Total,
}

/// Those that stand alone.
const SWITCHES: [(&str, Directive); 6] = [
    ("shared-digits", Directive::SharedDigits),
    ("distinct-letters", Directive::DistinctLetters),
    ("distinct-blanks", Directive::DistinctBlanks),
    ("exclusive-blanks", Directive::ExclusiveBlanks),
    ("digits-as-letters", Directive::DigitsAsLetters),
    ("how many", Directive::HowMany),
];

/// Those that a value follows.
const WITH_VALUE: [(&str, Directive); 10] = [
    ("base", Directive::Base),
    ("leading-zeros", Directive::LeadingZeros),
    ("digits", Directive::Digits),
    ("blank-digits", Directive::BlankDigits),
    ("maximize", Directive::Maximize),
    ("minimize", Directive::Minimize),
    ("decode", Directive::Decode),
    ("find", Directive::Find),
    ("how many", Directive::HowMany),
    ("total", Directive::Total),
];

impl Directive {
    fn is_question(self) -> bool {
        matches!(self, Self::Find | Self::HowMany | Self::Total)
    }
}

/// A text, parted into what is read as a puzzle and what can only be read once its letters are known.
#[derive(Default)]
pub(crate) struct Parted<'a> {
    pub body: Vec<Glyph>,
    /// The goals, questions and phrases, each with its value.
    pub later: Vec<(Directive, &'a [Glyph])>,
    pub says_distinct: bool,
}

/// The directive and its value, if this is one. No equation has that form.
pub(crate) fn directive(segment: &[Glyph]) -> Option<(Directive, &[Glyph])> {
    let segment = trim(segment);
    let after = |name: &str| {
        let (head, rest) = segment.split_at_checked(name.len())?;
        let is_named = head
            .iter()
            .map(|glyph| glyph.char().to_ascii_lowercase())
            .eq(name.chars());
        (is_named && rest.first().is_none_or(Glyph::is_space)).then(|| trim(rest))
    };
    for (name, switch) in SWITCHES {
        if after(name).is_some_and(<[Glyph]>::is_empty) {
            return Some((switch, &segment[segment.len()..]));
        }
    }
    let (directive, value) = WITH_VALUE
        .into_iter()
        .find_map(|(name, directive)| Some((directive, after(name)?)))?;
    let first = value.first()?;
    let is_value = (first.is_symbol() || first.is_sign("(√'-□"))
        && !value.iter().any(|glyph| glyph.is_sign("=<>"))
        && !is_sentence(value);
    // `Find A` and `find them` are sentences, and those have their own rules.
    let is_in_words = directive.is_question()
        && (segment[0].char().is_uppercase()
            || value.len() > 1
                && prose::is_known_word(&spelling(value))
                && first.char().is_lowercase()
            || outside_brackets(value).any(|glyph| glyph.is_sign(",:")));
    (is_value && !is_in_words).then_some((directive, value))
}

fn outside_brackets(glyphs: &[Glyph]) -> impl Iterator<Item = &Glyph> {
    let mut depth = 0_usize;
    glyphs.iter().filter(move |glyph| {
        if glyph.is_sign("(") {
            depth += 1;
        } else if glyph.is_sign(")") {
            depth = depth.saturating_sub(1);
        }
        depth == 0
    })
}

/// Whether what follows a directive's name goes on in words, as in `Digits 1 to 9 are used.`
fn is_sentence(value: &[Glyph]) -> bool {
    let outside: String = outside_brackets(value).map(Glyph::char).collect();
    let words: Vec<&str> = outside.split_whitespace().collect();
    let is_small = |word: &&str| word.matches(char::is_lowercase).count() > 1;
    let is_sign = |word: &&str| {
        word.chars()
            .all(|character| "+-*×/÷%^x".contains(character))
    };
    let has_prose = words
        .windows(2)
        .any(|pair| pair.iter().any(is_small) && !pair.iter().any(is_sign));
    has_prose || outside.ends_with(['.', ':', '?'])
}

/// Takes the directives out of a text, and sets the rules that they name.
pub(crate) fn part<'a>(glyphs: &'a [Glyph], rules: &mut LetterRules) -> Result<Parted<'a>, Fault> {
    let mut parted = Parted::default();
    let mut lists = Vec::new();
    let mut is_under_rule = false;
    let is_end = |glyph: &Glyph| matches!(glyph.kind, Kind::Newline | Kind::Sign(';'));
    for segment in glyphs.split_inclusive(is_end) {
        let (content, end) = match segment.split_last() {
            Some((last, content)) if is_end(last) => (content, Some(last)),
            _ => (segment, None),
        };
        // Under the rule of a sum, `total MONEY` is the last row with its label.
        let found = directive(content)
            .filter(|(directive, _)| *directive != Directive::Total || !is_under_rule);
        is_under_rule = !trim(content).is_empty() && !content.iter().any(Glyph::is_symbol);
        let Some((directive, value)) = found else {
            parted.body.extend_from_slice(segment);
            continue;
        };
        // The `;` before a directive goes with it, and the end of its line stays.
        if parted.body.pop_if(|glyph| glyph.is_sign(";")).is_some() {
            parted.body.extend(end.cloned());
        }
        let typed = spelling(value).to_lowercase();
        match directive {
            Directive::Base => rules.base = base(&typed, span_of(value))?,
            Directive::LeadingZeros => {
                rules.leading_zeros = typed.parse().map_err(|_| {
                    Fault::new(span_of(value), message!("read-not-a-zero-rule"))
                        .help(message!("read-expected-zero-rule"))
                })?;
            }
            Directive::Digits | Directive::BlankDigits => {
                lists.push((directive, typed, span_of(value)))
            }
            Directive::SharedDigits => rules.shared_digits = true,
            Directive::DistinctLetters => {
                rules.shared_digits = false;
                parted.says_distinct = true;
            }
            Directive::DistinctBlanks => rules.distinct_blanks = true,
            Directive::ExclusiveBlanks => rules.exclusive_blanks = true,
            Directive::DigitsAsLetters => rules.digits_as_letters = true,
            Directive::Maximize
            | Directive::Minimize
            | Directive::Decode
            | Directive::Find
            | Directive::HowMany
            | Directive::Total => parted.later.push((directive, value)),
        }
    }
    // What a list means depends on the base, which may be named after it.
    for (directive, list, span) in lists {
        let digits = digit_list::read(&list, rules.base).map_err(|why| Fault::new(span, why))?;
        if directive == Directive::Digits {
            rules.digits = digits;
        } else {
            rules.blank_digits = digits;
        }
    }
    Ok(parted)
}

fn base(typed: &str, span: Range<usize>) -> Result<u8, Fault> {
    match typed.parse() {
        Ok(base @ 2..=36) => Ok(base),
        _ => Err(Fault::new(span, message!("read-not-a-base")).help(message!("read-bases"))),
    }
}

/// Words of digits, parted by spaces.
pub(crate) fn phrase(glyphs: &[Glyph], base: u8) -> Result<Vec<Vec<u8>>, Fault> {
    let digit = |glyph: &Glyph| match glyph.char().to_digit(base.into()) {
        Some(digit) => Ok(digit as u8),
        None => Err(Fault::new(
            glyph.span.clone(),
            message!("read-no-digit-to-decode", base = base),
        )
        .help(message!("read-only-digits-decode"))),
    };
    glyphs
        .split(|glyph| glyph.is_white() || glyph.is_sign(","))
        .filter(|word| !word.is_empty())
        .map(|word| word.iter().map(digit).collect())
        .collect()
}
