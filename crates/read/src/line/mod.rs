//! The one-line language: equations and conditions in Sumsmith's notation.
//!
//! `roles` decides what `x`, `*` and `.` are, `lexer` makes lexemes, and the parser, in `statement`
//! and `expression`, makes conditions of them.

mod expression;
mod lexer;
mod parser;
mod roles;
mod statement;

use sumsmith_model::interval::Interval;
use sumsmith_model::{Expr, Fault, Function, Property, message};

use crate::builder::Builder;
use crate::condition::Condition;
use crate::glyph::{Glyph, span_of, trim};
use parser::Parser;

/// Reads equations and conditions into the puzzle.
pub(crate) fn statements(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<(), Fault> {
    for condition in conditions(text, glyphs, builder)? {
        builder.state(condition, span_of(trim(glyphs)))?;
    }
    Ok(())
}

/// Reads equations and conditions, and leaves it to the caller to state them.
pub(crate) fn conditions(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Vec<Condition>, Fault> {
    let glyphs = without_punctuation(text, trim(glyphs), builder);
    Parser::new(text, glyphs, builder)?.all_statements()
}

/// Reads what is asked for, or is to be made greatest. That says nothing about the digits.
pub(crate) fn expression(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Expr, Fault> {
    let mut parser = Parser::new(text, glyphs, builder)?;
    parser.binds = false;
    parser.whole_expression()
}

/// Reads what a condition in words is about, and states what its base says of its digits.
pub(crate) fn subject(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Expr, Fault> {
    let mut parser = Parser::new(text, glyphs, builder)?;
    let expr = parser.whole_expression()?;
    for bound in parser.take_bounds() {
        builder.state(bound, span_of(glyphs))?;
    }
    Ok(expr)
}

/// Whether the notation gives this word a meaning of its own.
pub(crate) fn is_reserved(word: &str) -> bool {
    let functions = Function::all(10).map(Function::name);
    let properties = Property::ALL.map(Property::name);
    let keywords = lexer::KEYWORDS.map(|(words, _)| words);
    let mut reserved = keywords
        .into_iter()
        .flat_map(|words| words.split(' '))
        .chain(functions)
        .chain(properties);
    word == "let" || word == "sqrt" || reserved.any(|name| name == word)
}

/// What the last character of a text is.
enum LastMark {
    /// Part of the puzzle.
    Meant,
    Punctuation,
    /// Punctuation or a blank.
    InDoubt {
        is_likely_blank: bool,
    },
}

/// Takes off a last `.`, `?` or `!` that is no blank and no factorial.
fn without_punctuation<'a>(text: &str, glyphs: &'a [Glyph], builder: &mut Builder) -> &'a [Glyph] {
    let Some((mark, before)) = glyphs.split_last() else {
        return glyphs;
    };
    if builder.is_named_blank(text, mark) {
        return glyphs;
    }
    let is_likely_blank = match last_mark(before, mark) {
        LastMark::Meant => return glyphs,
        LastMark::Punctuation => return before,
        LastMark::InDoubt { is_likely_blank } => is_likely_blank,
    };
    let fits_as_blank = has_room(text, glyphs, builder);
    if fits_as_blank != has_room(text, before, builder) {
        return if fits_as_blank { glyphs } else { before };
    }
    if is_likely_blank {
        return glyphs;
    }
    let note = message!("read-last-mark-as-punctuation", mark = mark.char());
    builder.note_not_blank(note, mark.char());
    before
}

fn last_mark(before: &[Glyph], mark: &Glyph) -> LastMark {
    let Some(previous) = before.last() else {
        return LastMark::Meant;
    };
    if !mark.is_sign(".?!") || previous.is_white() {
        return LastMark::Meant;
    }
    let is_only_one = !before.iter().any(|glyph| glyph.kind == mark.kind);
    let word_length = before
        .iter()
        .rev()
        .take_while(|glyph| glyph.is_symbol() || glyph.is_sign("□"))
        .count();
    match mark.char() {
        '!' if is_only_one && word_length > 1 => LastMark::Punctuation,
        '!' => LastMark::Meant,
        '.' if word_length > 0 && roles::has_points(before) => LastMark::Punctuation,
        _ if !is_only_one => LastMark::Meant,
        _ if previous.is_sign(")'!²³") || previous.subscript().is_some() => LastMark::Punctuation,
        character if word_length > 0 => LastMark::InDoubt {
            is_likely_blank: character == '?' && !previous.is_letter(),
        },
        _ => LastMark::Meant,
    }
}

/// Whether these read as statements whose sides can be of one size.
fn has_room(text: &str, glyphs: &[Glyph], builder: &Builder) -> bool {
    let mut trial = builder.scratch();
    let Ok(conditions) =
        Parser::new(text, glyphs, &mut trial).and_then(|mut parser| parser.all_statements())
    else {
        return false;
    };
    let mut puzzle = trial.puzzle;
    puzzle.statements = conditions
        .into_iter()
        .flat_map(|condition| condition.constraints)
        .collect();
    let domains = puzzle.domains();
    puzzle
        .statements
        .iter()
        .all(|statement| Interval::allows(statement, puzzle.base(), &domains))
}
