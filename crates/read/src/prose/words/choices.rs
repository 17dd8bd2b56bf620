//! Lists of choices, such as `(A) 12 (B) 24 (C) 42`. They say nothing that the problem does not.

use std::ops::Range;

use crate::glyph::{Glyph, Kind, spelling, trim};
use crate::prose::grammar;

/// No problem with choices is longer, in characters.
const FURTHEST_START: usize = 10_000;
const FEWEST_CHOICES: usize = 3;
/// In characters, with the spaces up to the next choice.
const LONGEST_CHOICE: usize = 40;

/// The indices of the glyphs of the first such list.
pub(super) fn find(glyphs: &[Glyph]) -> Option<Range<usize>> {
    (1..glyphs.len().min(FURTHEST_START)).find_map(|start| Some(start..end_of_list(glyphs, start)?))
}

fn end_of_list(glyphs: &[Glyph], start: usize) -> Option<usize> {
    let mut position = marker_end(glyphs, start, 0)?;
    let mut count = 1;
    loop {
        let ahead = position..glyphs.len().min(position + LONGEST_CHOICE);
        let Some((next, end)) = ahead
            .into_iter()
            .find_map(|next| Some((next, marker_end(glyphs, next, count)?)))
        else {
            break;
        };
        if !is_number(&glyphs[position..next]) {
            return None;
        }
        position = end;
        count += 1;
    }
    let length = glyphs[position..]
        .iter()
        .take_while(|glyph| glyph.kind != Kind::Newline)
        .count();
    let last = &glyphs[position..position + length];
    let is_choice = is_number(last)
        || grammar::is_among("no-choice", spelling(trim(last)).trim_end_matches('.'));
    (count >= FEWEST_CHOICES && is_choice).then_some(position + length)
}

fn is_number(choice: &[Glyph]) -> bool {
    choice.iter().any(Glyph::is_digit)
        && choice
            .iter()
            .all(|glyph| glyph.is_digit() || glyph.is_white() || glyph.is_sign("-/.,;()"))
}

/// Where the marker of the choice with this index ends, if it starts here: `(B)`, `b)`, `B.` or `Option 2:`.
fn marker_end(glyphs: &[Glyph], start: usize, index: usize) -> Option<usize> {
    const LONGEST_WORD: usize = 12;
    if glyphs[start - 1].is_letter() || glyphs[start].is_white() {
        return None;
    }
    let letter = *b"abcdef".get(index)? as char;
    let is_letter = |glyph: &Glyph| glyph.char().to_ascii_lowercase() == letter;
    match &glyphs[start..] {
        [open, name, close, ..] if open.is_sign("([") && is_letter(name) && close.is_sign(")]") => {
            Some(start + 3)
        }
        [name, mark, ..]
            if is_letter(name) && mark.is_sign(").:、") && !glyphs[start - 1].is_symbol() =>
        {
            Some(start + 2)
        }
        rest => {
            let length = rest
                .iter()
                .take(LONGEST_WORD)
                .take_while(|glyph| glyph.is_letter())
                .count();
            let [_, name, mark, ..] = &rest[length..] else {
                return None;
            };
            let is_named = name.kind == Kind::Digit(index as u8 + 1) || is_letter(name);
            let is_option = length > 1
                && is_named
                && mark.is_sign(").:")
                && grammar::is_among("option", &spelling(&rest[..length]));
            is_option.then_some(start + length + 3)
        }
    }
}
