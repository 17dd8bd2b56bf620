//! Prose around a typed equation: `Puzzle 3`, `1.` or `Solve:` before it, and remarks beneath.

use super::builder::Builder;
use super::glyph::{Glyph, Kind, lines, span_of, trim};
use super::{Fault, layout, line, printable};

/// The last is how a word processor's symbol font saves one.
const BULLETS: &str = "•‣\u{f0b7}";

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
    let (equations, remarks) = glyphs[start..].split_at(remarks(&glyphs[start..]));
    line::statements(text, equations, builder)?;
    layout::below(text, lines(remarks), builder)?;
    let first = glyphs[..start].split(|glyph| glyph.kind == Kind::Newline).next().unwrap_or_default();
    Ok(first
        .iter()
        .any(|glyph| !glyph.is_white() && !glyph.is_sign(BULLETS))
        .then(|| printable(&text[span_of(trim(first))])))
}

/// Where the first line starts that is a hint or a question under a finished equation.
fn remarks(glyphs: &[Glyph]) -> usize {
    let (mut at, mut compared, mut hangs) = (0, false, false);
    for whole in lines(glyphs) {
        let line = trim(whole);
        if compared && !hangs && is_remark(line) {
            return at;
        }
        at += whole.len() + 1;
        compared |= line.iter().any(|glyph| glyph.is_sign("=<>≠≤≥"));
        hangs = line.last().map_or(hangs, |last| last.is_sign("+-*×/÷^=<>("));
    }
    glyphs.len()
}

fn is_remark(line: &[Glyph]) -> bool {
    let typed: String = line.iter().map(Glyph::char).collect();
    let is_label = |name: &str| {
        let mut letters = name.chars();
        letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
            || ["hint", "given", "clue", "note"].iter().any(|word| name.eq_ignore_ascii_case(word))
    };
    let is_labelled = label(line).is_some() && typed.split_once(": ").is_some_and(|it| is_label(it.0));
    let asks = typed.split_once('=').is_some_and(|(word, rest)| {
        rest.trim() == "?"
            && word.trim().chars().nth(1).is_some()
            && word.trim().chars().all(char::is_alphabetic)
    });
    let words: Vec<&str> = typed.split_whitespace().collect();
    let is_prose = words.iter().filter(|word| word.chars().nth(1).is_some()).count() > 2
        && !words.contains(&"-")
        && !matches!(words[..], [_, "is", _] if !typed.ends_with('?'))
        && !line.iter().any(|glyph| glyph.is_sign("=<>≠≤≥+*×/÷^;"));
    is_labelled || asks || is_prose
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

/// The length of `12. `, `(b) `, `Q3) `, `Any words: ` or a bullet at the start of an equation's line.
pub(super) fn label(glyphs: &[Glyph]) -> Option<usize> {
    if matches!(glyphs, [bullet, space, ..] if bullet.is_sign(BULLETS) && space.is_space()) {
        return Some(1);
    }
    let end = glyphs.windows(2).position(|pair| pair[0].is_sign(".):") && pair[1].is_space())?;
    let (before, mark) = (&glyphs[..end], &glyphs[end]);
    let name = match before {
        [open, name @ ..] if open.is_sign("(") && mark.is_sign(")") => name,
        [letter, name @ ..] if letter.char() == 'Q' && !name.is_empty() => name,
        name => name,
    };
    let is_number = !name.is_empty() && name.iter().all(|glyph| matches!(glyph.kind, Kind::Digit(_)))
        || matches!(name, [letter] if letter.char().is_ascii_lowercase() && !mark.is_sign(":"));
    let is_prose = mark.is_sign(":")
        && before.last().is_some_and(Glyph::is_symbol)
        && before.iter().all(|it| it.is_symbol() || it.is_space() || it.is_sign("#'"));
    let starts_word = match trim(&glyphs[end + 1..]) {
        [times, space, ..] if times.char() == 'x' && space.is_space() && name.len() < before.len() => false,
        rest => rest.first().is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(√□")),
    };
    ((is_number || is_prose) && starts_word).then_some(end + 1)
}
