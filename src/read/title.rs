//! Prose above or before a typed equation: `Puzzle 3`, `1.`, `Solve:`.

use super::builder::Builder;
use super::glyph::{Glyph, Kind, span_of, trim};
use super::{Fault, line, printable};

/// Reads equations and conditions, and returns the title that stands before them.
pub(crate) fn statements(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Option<String>, Fault> {
    let glyphs = trim(glyphs);
    let mut start = 0;
    while let Some(length) = title_line(&glyphs[start..]) {
        start += length;
    }
    start += label(&glyphs[start..]).unwrap_or(0);
    line::statements(text, &glyphs[start..], builder)?;
    let first = glyphs[..start].split(|glyph| glyph.kind == Kind::Newline).next().unwrap_or_default();
    Ok((start > 0).then(|| printable(&text[span_of(trim(first))])))
}

/// The length of a first line that is no part of the equation beneath it, with the space after it.
fn title_line(glyphs: &[Glyph]) -> Option<usize> {
    let end = glyphs.iter().position(|glyph| glyph.kind == Kind::Newline)?;
    let (first, rest) = (trim(&glyphs[..end]), trim(&glyphs[end..]));
    let is_part = first.iter().any(|glyph| glyph.is_sign("=<>≠≤≥+×^"))
        || first.last().is_some_and(|glyph| glyph.is_sign("-*/÷(") && !first[0].is_sign("-*"))
        || rest.first().is_none_or(|glyph| glyph.is_sign("+-*×/÷=^"));
    let is_call = first.windows(2).any(|pair| pair[0].is_symbol() && pair[1].is_sign("("));
    let says_is = first.windows(4).any(|run| run.iter().map(Glyph::char).eq(" is ".chars()))
        && first.iter().filter(|glyph| glyph.is_space()).count() == 2;
    (!is_part && !is_call && !says_is).then(|| glyphs.len() - rest.len())
}

/// The length of `12. `, `3) ` or `Any words: ` at the start of an equation's line.
pub(super) fn label(glyphs: &[Glyph]) -> Option<usize> {
    let end = glyphs.windows(2).position(|pair| pair[0].is_sign(".):") && pair[1].is_space())?;
    let (before, mark) = (&glyphs[..end], &glyphs[end]);
    let is_number = !before.is_empty() && before.iter().all(|glyph| matches!(glyph.kind, Kind::Digit(_)));
    let is_prose = mark.is_sign(":")
        && before.last().is_some_and(Glyph::is_symbol)
        && before.iter().all(|it| it.is_symbol() || it.is_space() || it.is_sign("#'"));
    let starts_word =
        trim(&glyphs[end + 1..]).first().is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(√□"));
    ((is_number || is_prose) && starts_word).then_some(end + 1)
}
