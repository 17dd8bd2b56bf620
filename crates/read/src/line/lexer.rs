//! The one-line language as lexemes. This is where spaces and line ends get their meaning.

use std::ops::Range;

use num_bigint::BigInt;
use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{Comparison, Fault, Op, Setting, message};

use super::roles;
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, span_of, spelling};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Lexeme {
    Word(Vec<Glyph>),
    Constant(BigInt),
    Op(Op),
    Power,
    Superscript(u32),
    /// The base of the word before it.
    Subscript(u8),
    Factorial,
    Root,
    Compare(Comparison),
    Open,
    Close,
    Comma,
    /// `&&` or `and`.
    And,
    /// `||` or `or`.
    Or,
    /// `;`, `where`, or the end of a line.
    Break,
    /// The end of a line, until it is known whether the equation goes on.
    Newline,
    Is,
    IsDivisibleBy,
    IsNotDivisibleBy,
    LeavesRemainder,
    WhenDividedBy,
    Remainder,
}

/// The words of the notation. They are such only where an operator is due.
pub(super) const KEYWORDS: [(&str, Lexeme); 10] = [
    ("is divisible by", Lexeme::IsDivisibleBy),
    ("is not divisible by", Lexeme::IsNotDivisibleBy),
    ("leaves a remainder of", Lexeme::LeavesRemainder),
    ("when divided by", Lexeme::WhenDividedBy),
    ("remainder", Lexeme::Remainder),
    ("is", Lexeme::Is),
    ("and", Lexeme::And),
    ("or", Lexeme::Or),
    ("where", Lexeme::Break),
    ("given", Lexeme::Break),
];

/// A lexeme, and the bytes that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Spanned {
    pub lexeme: Lexeme,
    pub span: Range<usize>,
}

impl Lexeme {
    pub fn ends_operand(&self) -> bool {
        matches!(
            self,
            Self::Word(_)
                | Self::Constant(_)
                | Self::Close
                | Self::Superscript(_)
                | Self::Subscript(_)
                | Self::Factorial
        )
    }

    pub fn ends_statement(&self) -> bool {
        matches!(
            self,
            Self::Comma | Self::And | Self::Or | Self::Break | Self::Newline
        )
    }

    /// Whether it is a word that spells this lower-case name, in any case.
    pub fn spells(&self, name: &str) -> bool {
        matches!(self, Self::Word(word) if spells(word, name))
    }

    /// Whether it is a plain number.
    pub fn is_literal(&self) -> bool {
        match self {
            Self::Word(word) => word.iter().all(Glyph::is_digit),
            Self::Constant(_) => true,
            _ => false,
        }
    }
}

fn spells(glyphs: &[Glyph], name: &str) -> bool {
    glyphs
        .iter()
        .map(|glyph| glyph.char().to_ascii_lowercase())
        .eq(name.chars())
}

pub(super) fn lexemes(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Vec<Spanned>, Fault> {
    let glyphs = roles::settle(text, glyphs, builder)?;
    let is_spaced = is_spaced(&glyphs);
    let mut all: Vec<Spanned> = Vec::new();
    let mut rest = &glyphs[..];
    while let Some(first) = rest.first() {
        // A spreadsheet or a sentence puts double quotes round a puzzle.
        if first.is_space() || first.is_sign("\"") {
            rest = &rest[1..];
            continue;
        }
        if is_spaced
            && is_spaced_symbol(rest)
            && let Some(Spanned {
                lexeme: Lexeme::Word(word),
                span,
            }) = all.last_mut()
            && !spells(word, "let")
        {
            word.push(first.clone());
            span.end = first.span.end;
            rest = &rest[1..];
            continue;
        }
        let (lexeme, length) = next_lexeme(text, rest, &all)?;
        all.push(Spanned {
            lexeme,
            span: span_of(&rest[..length]),
        });
        rest = &rest[length..];
    }
    Ok(unwrap_lines(&all))
}

/// The lexeme that these glyphs start with, and its length.
fn next_lexeme(text: &str, rest: &[Glyph], before: &[Spanned]) -> Result<(Lexeme, usize), Fault> {
    let first = &rest[0];
    let is_after_operand = before.last().is_some_and(|last| last.lexeme.ends_operand());
    if is_in_word(first) {
        if is_after_operand && let Some(operator) = operator_in_letters(rest) {
            return Ok(operator);
        }
        let length = rest.iter().take_while(|glyph| is_in_word(glyph)).count();
        return Ok((Lexeme::Word(rest[..length].to_vec()), length));
    }
    match first.kind {
        Kind::Sign('\'') => constant(rest),
        Kind::Sign('₍') => Err(not_a_base(first.span.clone())),
        _ if first.subscript().is_some() => subscript(rest),
        // In `A! + B!= C` the second `!` is like the first.
        Kind::Sign('!') if is_after_operand && awaits_equals(before, rest) => {
            Ok((Lexeme::Factorial, 1))
        }
        _ => superscript(rest).map_or_else(|| sign(text, rest), Ok),
    }
}

/// A keyword, or the `x` that multiplies.
fn operator_in_letters(rest: &[Glyph]) -> Option<(Lexeme, usize)> {
    for (words, keyword) in KEYWORDS {
        if let Some((head, tail)) = rest.split_at_checked(words.len())
            && spells(head, words)
            && !tail.first().is_some_and(is_in_word)
        {
            return Some((keyword, words.len()));
        }
    }
    let is_alone = !rest.get(1).is_some_and(Glyph::is_letter);
    (rest[0].is_times_letter() && is_alone).then_some((Lexeme::Op(Op::Multiply), 1))
}

fn not_a_base(span: Range<usize>) -> Fault {
    Fault::new(span, message!("read-subscript-not-a-base")).help(message!("read-bases"))
}

fn subscript(glyphs: &[Glyph]) -> Result<(Lexeme, usize), Fault> {
    let digits: Vec<u32> = glyphs.iter().map_while(Glyph::subscript).collect();
    match digits
        .iter()
        .take(3)
        .fold(0, |value, digit| value * 10 + digit)
    {
        base @ 2..=36 => Ok((Lexeme::Subscript(base as u8), digits.len())),
        _ => Err(not_a_base(span_of(&glyphs[..digits.len()]))),
    }
}

fn superscript(glyphs: &[Glyph]) -> Option<(Lexeme, usize)> {
    /// A longer exponent would not fit its type.
    const MOST_DIGITS: usize = 9;
    let digits: Vec<u32> = glyphs
        .iter()
        .map_while(Glyph::superscript)
        .take(MOST_DIGITS)
        .collect();
    let value = digits.iter().fold(0, |value, digit| value * 10 + digit);
    (!digits.is_empty()).then_some((Lexeme::Superscript(value), digits.len()))
}

/// Whether a statement with a factorial in it has no comparison but the one that `rest` starts with.
fn awaits_equals(before: &[Spanned], rest: &[Glyph]) -> bool {
    let touches = before
        .last()
        .is_some_and(|last| last.span.end == rest[0].span.start);
    let mut side = before
        .iter()
        .rev()
        .map(|spanned| &spanned.lexeme)
        .take_while(|lexeme| !lexeme.ends_statement() && !matches!(lexeme, Lexeme::Compare(_)));
    touches
        && rest.get(1).is_some_and(|next| next.is_sign("="))
        && side.any(|lexeme| *lexeme == Lexeme::Factorial)
}

fn is_in_word(glyph: &Glyph) -> bool {
    glyph.is_symbol() || glyph.is_sign("□.…")
}

fn constant(glyphs: &[Glyph]) -> Result<(Lexeme, usize), Fault> {
    let length = glyphs[1..]
        .iter()
        .take_while(|glyph| glyph.is_digit())
        .count();
    let span = span_of(&glyphs[..=length]);
    if length > WORD_SYMBOLS {
        return Err(Fault::limit(
            span,
            message!(
                "read-number-too-long",
                length = length,
                limit = WORD_SYMBOLS
            ),
        ));
    }
    let is_closed = glyphs
        .get(length + 1)
        .is_some_and(|glyph| glyph.is_sign("'"));
    match spelling(&glyphs[1..=length]).parse() {
        Ok(value) if is_closed => Ok((Lexeme::Constant(value), length + 2)),
        _ => Err(Fault::new(span, message!("read-quote-without-number"))
            .help(message!("read-quoted-numbers"))),
    }
}

fn sign(text: &str, glyphs: &[Glyph]) -> Result<(Lexeme, usize), Fault> {
    Ok(
        match (glyphs[0].char(), glyphs.get(1).map_or(' ', Glyph::char)) {
            ('*', '*') => (Lexeme::Power, 2),
            ('/', '/') => (Lexeme::Op(Op::Quotient), 2),
            ('&', '&') => (Lexeme::And, 2),
            ('|', '|') => (Lexeme::Or, 2),
            ('=', '=') => (Lexeme::Compare(Comparison::Equal), 2),
            ('!', '=') | ('<', '>') => (Lexeme::Compare(Comparison::NotEqual), 2),
            ('<', '=') => (Lexeme::Compare(Comparison::AtMost), 2),
            ('>', '=') => (Lexeme::Compare(Comparison::AtLeast), 2),
            ('+', _) => (Lexeme::Op(Op::Add), 1),
            ('-', _) => (Lexeme::Op(Op::Subtract), 1),
            ('*' | '×' | '·', _) => (Lexeme::Op(Op::Multiply), 1),
            ('/' | '÷' | ':', _) => (Lexeme::Op(Op::Divide), 1),
            ('%', _) => (Lexeme::Op(Op::Remainder), 1),
            ('!', _) => (Lexeme::Factorial, 1),
            ('^', _) => (Lexeme::Power, 1),
            ('√', _) => (Lexeme::Root, 1),
            ('=', _) => (Lexeme::Compare(Comparison::Equal), 1),
            ('≠', _) => (Lexeme::Compare(Comparison::NotEqual), 1),
            ('<', _) => (Lexeme::Compare(Comparison::Less), 1),
            ('≤', _) => (Lexeme::Compare(Comparison::AtMost), 1),
            ('>', _) => (Lexeme::Compare(Comparison::Greater), 1),
            ('≥', _) => (Lexeme::Compare(Comparison::AtLeast), 1),
            ('(' | '[', _) => (Lexeme::Open, 1),
            (')' | ']', _) => (Lexeme::Close, 1),
            (',', _) => (Lexeme::Comma, 1),
            (';', _) => (Lexeme::Break, 1),
            ('\n', _) => (Lexeme::Newline, 1),
            _ => return Err(unknown_sign(text, &glyphs[0])),
        },
    )
}

fn unknown_sign(text: &str, glyph: &Glyph) -> Fault {
    let what = if glyph.char().is_control() {
        message!(
            "read-control-character",
            code = format!("U+{:04X}", u32::from(glyph.char()))
        )
    } else {
        message!("read-unknown-sign", sign = &text[glyph.span.clone()])
    };
    Fault::new(glyph.span.clone(), what).help(message!(
        "read-if-any-digit-name-it",
        option = Setting::Blank
    ))
}

/// Whether these start with a symbol that stands alone. The `1` of the mixed number `3 1/2` does not.
fn is_spaced_symbol(glyphs: &[Glyph]) -> bool {
    match glyphs {
        [_, slash, below, ..] if slash.is_sign("/") && is_in_word(below) => false,
        [first, rest @ ..] => is_in_word(first) && !rest.first().is_some_and(is_in_word),
        [] => false,
    }
}

/// Whether two single symbols stand side by side, as in `S E N D`, and neither is the operator `x`.
fn is_spaced(glyphs: &[Glyph]) -> bool {
    let mut follows_single = false;
    for (index, glyph) in glyphs.iter().enumerate() {
        if glyph.is_space() {
            continue;
        }
        let starts_word = index == 0 || !is_in_word(&glyphs[index - 1]);
        let is_single =
            starts_word && is_spaced_symbol(&glyphs[index..]) && !glyph.is_times_letter();
        if is_single && follows_single {
            return true;
        }
        follows_single = is_single;
    }
    false
}

/// Turns each line end into a break, or drops it where an equation is only wrapped.
fn unwrap_lines(lexemes: &[Spanned]) -> Vec<Spanned> {
    let compares = |spanned: &Spanned| matches!(spanned.lexeme, Lexeme::Compare(_));
    let mut joined: Vec<Spanned> = Vec::with_capacity(lexemes.len());
    let mut has_compared = false;
    for line in lexemes.split(|spanned| spanned.lexeme == Lexeme::Newline) {
        if let Some((last, first)) = joined.last().zip(line.first()) {
            let hangs = matches!(
                last.lexeme,
                Lexeme::Op(_) | Lexeme::Compare(_) | Lexeme::Power | Lexeme::Open | Lexeme::Or
            );
            let goes_on = match first.lexeme {
                Lexeme::Op(_) => !has_compared || !line.iter().any(compares),
                Lexeme::Compare(_) | Lexeme::Close | Lexeme::Power | Lexeme::Or => true,
                _ => false,
            };
            if !hangs && !goes_on {
                joined.push(Spanned {
                    lexeme: Lexeme::Break,
                    span: last.span.end..last.span.end,
                });
                has_compared = false;
            }
        }
        has_compared |= line.iter().any(compares);
        joined.extend_from_slice(line);
    }
    joined
}
