//! The one-line language as tokens. This is where `x`, `*`, `.` and spaces get their meaning.

use std::ops::Range;

use num_bigint::BigInt;

use super::builder::Builder;
use super::glyph::{Glyph, Kind, span_of};
use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{Comparison, Op};
use sumsmith_model::{Fault, Setting};

#[derive(Clone, Debug, PartialEq)]
pub enum Lexeme {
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
    /// `;`, `,`, `&&` or `and`.
    And,
    Newline,
    /// The `is` of `TEN is square`.
    Is,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub lexeme: Lexeme,
    pub span: Range<usize>,
}

impl Token {
    fn ends_operand(&self) -> bool {
        matches!(
            self.lexeme,
            Lexeme::Word(_)
                | Lexeme::Constant(_)
                | Lexeme::Close
                | Lexeme::Superscript(_)
                | Lexeme::Subscript(_)
                | Lexeme::Factorial
        )
    }

    /// Whether it is a word that spells this lower-case name, in any case.
    pub fn spells(&self, name: &str) -> bool {
        matches!(&self.lexeme, Lexeme::Word(word) if word.iter().map(|glyph| glyph.char().to_ascii_lowercase()).eq(name.chars()))
    }
}

pub fn tokens(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Vec<Token>, Fault> {
    let glyphs = with_roles(text, glyphs, builder)?;
    let spaced = is_spaced(&glyphs);
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = &glyphs[..];
    while let Some(first) = rest.first() {
        let after_operand = tokens.last().is_some_and(Token::ends_operand);
        let (lexeme, length) = match first.kind {
            Kind::Space | Kind::Tab => (None, 1),
            _ if is_in_word(first) => {
                let length = rest.iter().take_while(|glyph| is_in_word(glyph)).count();
                match tokens.last_mut() {
                    Some(Token {
                        lexeme: Lexeme::Word(word),
                        span,
                    }) if spaced && length == 1 => {
                        word.push(first.clone());
                        span.end = first.span.end;
                        (None, 1)
                    }
                    _ => word(&rest[..length], after_operand),
                }
            }
            Kind::Sign('\'') => constant(rest)?,
            Kind::Sign('₍') => {
                return Err(
                    Fault::new(first.span.clone(), "this subscript is not a base").help(BASES),
                );
            }
            _ if first.subscript().is_some() => subscript(rest)?,
            // In `A! + B!= C` the second `!` is like the first.
            Kind::Sign('!') if after_operand && awaits_equals(&tokens, rest) => {
                (Some(Lexeme::Factorial), 1)
            }
            _ => sign(text, rest)?,
        };
        tokens.extend(lexeme.map(|lexeme| Token {
            lexeme,
            span: span_of(&rest[..length]),
        }));
        rest = &rest[length..];
    }
    Ok(tokens)
}

const BASES: &str = "a base is a number from 2 to 36";

fn subscript(glyphs: &[Glyph]) -> Result<(Option<Lexeme>, usize), Fault> {
    let digits: Vec<u32> = glyphs.iter().map_while(Glyph::subscript).collect();
    match digits
        .iter()
        .take(3)
        .fold(0, |value, digit| value * 10 + digit)
    {
        base @ 2..=36 => Ok((Some(Lexeme::Subscript(base as u8)), digits.len())),
        _ => Err(Fault::new(
            span_of(&glyphs[..digits.len()]),
            "this subscript is not a base",
        )
        .help(BASES)),
    }
}

/// Whether a statement with a factorial in it has no comparison but the one that `rest` starts with.
fn awaits_equals(tokens: &[Token], rest: &[Glyph]) -> bool {
    let is_open = |token: &&Token| {
        !matches!(
            token.lexeme,
            Lexeme::And | Lexeme::Newline | Lexeme::Compare(_)
        )
    };
    let touches = tokens
        .last()
        .is_some_and(|last| last.span.end == rest[0].span.start);
    touches
        && rest.get(1).is_some_and(|next| next.is_sign("="))
        && tokens
            .iter()
            .rev()
            .take_while(is_open)
            .any(|token| token.lexeme == Lexeme::Factorial)
}

fn is_in_word(glyph: &Glyph) -> bool {
    glyph.is_symbol() || glyph.is_sign("□.…")
}

/// A word, or what its letters mean where an operator is due.
fn word(glyphs: &[Glyph], after_operand: bool) -> (Option<Lexeme>, usize) {
    let whole = Token {
        lexeme: Lexeme::Word(glyphs.to_vec()),
        span: 0..0,
    };
    match glyphs[0].kind {
        _ if after_operand && whole.spells("and") => (Some(Lexeme::And), glyphs.len()),
        _ if after_operand && whole.spells("is") => (Some(Lexeme::Is), glyphs.len()),
        // The Cyrillic letter is what a Russian keyboard has for the sign.
        Kind::Letter('x' | 'X' | 'х' | 'Х')
            if after_operand
                && glyphs
                    .get(1)
                    .is_none_or(|next| !matches!(next.kind, Kind::Letter(_))) =>
        {
            (Some(Lexeme::Op(Op::Multiply)), 1)
        }
        _ => (Some(whole.lexeme), glyphs.len()),
    }
}

fn constant(glyphs: &[Glyph]) -> Result<(Option<Lexeme>, usize), Fault> {
    let digits: String = glyphs[1..]
        .iter()
        .take_while(|glyph| matches!(glyph.kind, Kind::Digit(_)))
        .map(Glyph::char)
        .collect();
    let span = span_of(&glyphs[..=digits.len()]);
    if digits.len() > WORD_SYMBOLS {
        return Err(Fault::limit(
            span,
            format!(
                "this number has {} digits, and the limit is {WORD_SYMBOLS}",
                digits.len()
            ),
        ));
    }
    match digits.parse() {
        Ok(value)
            if glyphs
                .get(digits.len() + 1)
                .is_some_and(|glyph| glyph.is_sign("'")) =>
        {
            Ok((Some(Lexeme::Constant(value)), digits.len() + 2))
        }
        _ => Err(Fault::new(span, "this quote does not hold a number")
            .help("a quoted number is decimal digits between two quotes, as in '10'")),
    }
}

fn sign(text: &str, glyphs: &[Glyph]) -> Result<(Option<Lexeme>, usize), Fault> {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raised = glyphs
        .iter()
        .map_while(|glyph| SUPERSCRIPTS.iter().position(|&c| c == glyph.char()))
        .take(9);
    if let (value, length @ 1..) = raised.fold((0, 0), |(value, length), digit| {
        (value * 10 + digit as u32, length + 1)
    }) {
        return Ok((Some(Lexeme::Superscript(value)), length));
    }
    let (lexeme, length) = match (glyphs[0].char(), glyphs.get(1).map_or(' ', Glyph::char)) {
        ('*', '*') => (Lexeme::Power, 2),
        ('/', '/') => (Lexeme::Op(Op::Quotient), 2),
        ('&', '&') => (Lexeme::And, 2),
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
        (';' | ',', _) => (Lexeme::And, 1),
        ('\n', _) => (Lexeme::Newline, 1),
        // A spreadsheet or a sentence puts double quotes round a puzzle.
        ('"', _) => return Ok((None, 1)),
        (c, _) => {
            let name = if c.is_control() {
                format!("the control character U+{:04X}", c as u32)
            } else {
                format!("`{}`", &text[glyphs[0].span.clone()])
            };
            return Err(Fault::new(
                glyphs[0].span.clone(),
                format!("{name} is not a letter, a digit or an operator"),
            )
            .help("if it stands for any digit, name it with " + Setting::Blank));
        }
    };
    Ok((Some(lexeme), length))
}

/// `S E N D + M O R E`: two single symbols side by side, which no operator `x` explains.
fn is_spaced(glyphs: &[Glyph]) -> bool {
    let alone = |glyph: &Glyph| is_in_word(glyph) && !matches!(glyph.char(), 'x' | 'X' | 'х' | 'Х');
    let runs: Vec<_> = glyphs
        .chunk_by(|a, b| is_in_word(a) && is_in_word(b) || a.is_space() && b.is_space())
        .collect();
    runs.windows(3).any(
        |run| matches!(run, [[a], [space, ..], [b]] if alone(a) && space.is_space() && alone(b)),
    )
}

/// Whether the dots are decimal points: each stands inside a word of its own, and something else is unknown.
pub(super) fn has_points(glyphs: &[Glyph]) -> bool {
    let is_figure = |glyph: &Glyph| glyph.is_symbol() || glyph.is_sign("□?#_*.…");
    let words = || glyphs.split(|glyph| !is_figure(glyph));
    let is_decimal = |word: &[Glyph]| {
        let repeats = ellipsis(word);
        let parts: Vec<_> = word[..word.len() - repeats]
            .split(|glyph| glyph.is_sign("."))
            .collect();
        matches!(parts[..], [whole, [_, ..]] if !whole.is_empty() || repeats > 0)
    };
    let mut dotted = words()
        .filter(|word| word.iter().any(|glyph| glyph.is_sign(".…")))
        .peekable();
    let is_unknown =
        |glyph: &Glyph| !glyph.is_digit() && !glyph.is_sign(".…*") && glyph.char() != 'x';
    dotted.peek().is_some() && dotted.all(is_decimal) && words().flatten().any(is_unknown)
}

/// The length of the `...` that these end with.
fn ellipsis(glyphs: &[Glyph]) -> usize {
    match glyphs {
        [.., last] if last.is_sign("…") => 1,
        [.., a, b, c] if [a, b, c].iter().all(|glyph| glyph.is_sign(".")) => 3,
        _ => 0,
    }
}

/// The glyphs with every blank as `□`, and every `x` that must be a sign as `×`. A `.` that is left is a point.
fn with_roles(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Vec<Glyph>, Fault> {
    let points = !builder.blanks.contains(&'.') && has_points(glyphs);
    let typed = glyphs;
    let mut glyphs: Vec<Glyph> = Vec::with_capacity(typed.len());
    for glyph in typed {
        glyphs.push(glyph.clone());
        // `[ ]` is one box.
        if let Some(open) = glyphs
            .iter()
            .rev()
            .skip(1)
            .take(3)
            .position(|it| !it.is_space())
            .map(|back| glyphs.len() - 2 - back)
            && glyphs[open].is_sign("[")
            && glyph.is_sign("]")
        {
            let span = span_of(&glyphs.split_off(open));
            glyphs.push(Glyph {
                kind: Kind::Sign('#'),
                span,
            });
        }
        if points && ellipsis(&glyphs) == 3 {
            let span = span_of(&glyphs.split_off(glyphs.len() - 3));
            glyphs.push(Glyph {
                kind: Kind::Sign('…'),
                span,
            });
        }
    }
    if points {
        builder.note_decimal_point();
    }
    let is_shape = |glyph: &Glyph| {
        glyph.kind == Kind::Picture
            && text[glyph.span.clone()].starts_with(|c| ('■'..='◿').contains(&c))
    };
    // A question or a condition about □ means the puzzle's letter, if it has that one.
    let is_known = builder.closed
        && builder
            .puzzle
            .unknowns
            .iter()
            .any(|unknown| unknown.name == "□");
    let shapes = is_known || glyphs.iter().any(is_shape);
    let stars = has_blank_stars(&glyphs) || builder.blanks.contains(&'*');
    let capitals = is_in_capitals(&glyphs);
    let dots = glyphs.iter().filter(|glyph| glyph.is_sign(".")).count();
    let typed = glyphs.clone();
    for (at, glyph) in glyphs.iter_mut().enumerate() {
        let (before, after) = (&typed[..at], &typed[at + 1..]);
        let between_operands = || {
            ends_operand(before.iter().rfind(|it| !it.is_space()))
                && starts_operand(after.iter().find(|it| !it.is_space()))
        };
        let touches = |wanted: fn(&Glyph) -> bool| {
            before.last().is_some_and(wanted) && after.first().is_some_and(wanted)
        };
        glyph.kind = match glyph.kind {
            Kind::Sign('*') if !stars || touches(Glyph::is_space) && between_operands() => continue,
            _ if builder.is_named_blank(text, glyph) => Kind::Sign('□'),
            Kind::Sign('.' | '…') if points => continue,
            Kind::Sign('…') => {
                return Err(Fault::new(
                    glyph.span.clone(),
                    "only the digits after a decimal point can go on",
                )
                .help("write out every term"));
            }
            Kind::Sign(mark @ ('.' | ','))
                if (dots == 1 || mark == ',')
                    && touches(|it| matches!(it.kind, Kind::Digit(_))) =>
            {
                return Err(Fault::new(
                    glyph.span.clone(),
                    format!("this `{mark}` could be part of the number, or a blank"),
                )
                .help(
                    "write the number without it or, if it is a blank, say so with "
                        + Setting::Blank.to(mark),
                ));
            }
            Kind::Sign('□') if shapes => {
                builder.note_box_as_letter();
                Kind::Picture
            }
            Kind::Sign('*' | '?' | '#' | '.' | '_') => Kind::Sign('□'),
            Kind::Letter('x') if capitals && between_operands() => Kind::Sign('×'),
            _ => continue,
        };
    }
    Ok(glyphs)
}

fn ends_operand(glyph: Option<&Glyph>) -> bool {
    glyph.is_some_and(|glyph| {
        glyph.is_symbol() || glyph.is_sign(")]'□*?#._²³!") || glyph.subscript().is_some()
    })
}

fn starts_operand(glyph: Option<&Glyph>) -> bool {
    glyph.is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(['√□*?#._"))
}

/// Whether some run of stars can't be an operator, as in `1*3 + 2** = *00`.
fn has_blank_stars(glyphs: &[Glyph]) -> bool {
    let solid: Vec<_> = glyphs
        .iter()
        .filter(|glyph| !glyph.is_white())
        .cloned()
        .collect();
    let runs: Vec<_> = solid
        .chunk_by(|a, b| a.is_sign("*") && b.is_sign("*"))
        .collect();
    let misplaced = |at: usize| {
        let next = runs.get(at + 1).map(|run| &run[0]);
        let is_operand = starts_operand(next) || next.is_some_and(|glyph| glyph.is_sign("-"));
        runs[at].len() > 2 || at == 0 || !ends_operand(runs[at - 1].last()) || !is_operand
    };
    let star_runs = || (0..runs.len()).filter(|&at| runs[at][0].is_sign("*"));
    // Among letters, one stray star is far more often a slip than a blank.
    let letters = glyphs
        .iter()
        .any(|glyph| matches!(glyph.kind, Kind::Letter(c) if c != 'x'));
    star_runs().any(misplaced)
        && !(letters && solid.iter().filter(|glyph| glyph.is_sign("*")).count() == 1)
}

/// Whether there are capitals and no small letter but `x`, which then stands out as a sign.
fn is_in_capitals(glyphs: &[Glyph]) -> bool {
    let first = glyphs
        .split(|glyph| glyph.is_sign(";\n"))
        .next()
        .unwrap_or_default();
    let letters = || {
        first
            .iter()
            .filter(|glyph| matches!(glyph.kind, Kind::Letter(_)))
            .map(Glyph::char)
    };
    letters().any(char::is_uppercase) && !letters().any(|c| c.is_lowercase() && c != 'x')
}
