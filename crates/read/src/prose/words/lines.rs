//! Whole lines: which belong together, and which are in Sumsmith's notation from end to end.

use super::labels;
use super::roles::{COMPARISONS, is_unspaced_letter};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, spelling, trim};
use crate::line;
use crate::prose::grammar;

/// The lines, with those joined over which an equation is wrapped.
pub(super) fn unwrapped(glyphs: &[Glyph]) -> Vec<&[Glyph]> {
    let mut whole = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut lines = glyphs
        .split_inclusive(|glyph| glyph.kind == Kind::Newline)
        .peekable();
    while let Some(line) = lines.next() {
        end += line.len();
        if !lines
            .peek()
            .is_some_and(|next| goes_on(trim(line), trim(next)))
        {
            whole.push(trim(&glyphs[start..end]));
            start = end;
        }
    }
    whole
}

fn goes_on(line: &[Glyph], next: &[Glyph]) -> bool {
    let Some((last, first)) = line.last().zip(next.first()) else {
        return false;
    };
    let compares = |line: &[Glyph]| line.iter().any(|glyph| glyph.is_sign(COMPARISONS));
    let has_symbols = |line: &[Glyph]| line.iter().any(Glyph::is_symbol);
    let hangs = last.is_sign("+×/÷^=(")
        || last.is_sign("-*") && !line[0].is_sign("-*") && !has_small_words(line);
    let is_rule = next.len() > 2 && next.iter().all(|glyph| glyph.is_sign("-"));
    let both_compare = compares(line) && compares(next);
    let starts_with_operator =
        first.is_sign("+-*×/÷^") && !is_rule && !has_small_words(next) && !both_compare;
    let starts_with_equals = first.is_sign("=") && has_symbols(next);
    has_symbols(line) && hangs
        || !last.is_sign(":.") && (starts_with_operator || starts_with_equals)
}

/// Whether two words in small letters follow one another.
fn has_small_words(line: &[Glyph]) -> bool {
    line.windows(3)
        .any(|run| run[0].is_small() && run[1].is_space() && run[2].is_small())
}

/// Whether a text that reads as equations might still hold a label, a question or words of prose.
pub(crate) fn may_mislead(glyphs: &[Glyph]) -> bool {
    let has = |wanted: fn(&Glyph) -> bool| glyphs.iter().any(wanted);
    let is_in_both_cases = || has(Glyph::is_small) && has(|glyph| glyph.char().is_uppercase());
    has(|glyph| glyph.is_sign(":?\"") || is_unspaced_letter(glyph))
        || has(|glyph| glyph.is_sign("-"))
            && (has(|glyph| glyph.kind == Kind::Newline) || is_in_both_cases())
        || labels::length(trim(glyphs), true).is_some()
        || has_prose_for_number(glyphs)
        || has_answer_line(glyphs)
}

/// Whether `___` follows an equals sign, as a place to write the answer.
fn has_answer_line(glyphs: &[Glyph]) -> bool {
    glyphs
        .windows(3)
        .any(|run| run.iter().all(|glyph| glyph.is_sign("_")))
}

/// Whether a word of prose stands where the notation has a number, as in `It is divisible by seven`.
pub(super) fn has_prose_for_number(glyphs: &[Glyph]) -> bool {
    if !glyphs.iter().any(Glyph::is_small) {
        return false;
    }
    let text = spelling(glyphs);
    if !text.contains(" is ") && !text.contains(" leaves ") {
        return false;
    }
    text.split(|character: char| !character.is_alphanumeric())
        .any(|word| {
            word.chars().count() > 1
                && word.contains(char::is_lowercase)
                && !line::is_reserved(word)
                && grammar::is_known_word(word)
        })
}

/// Whether this line's letters of a script without spaces are the puzzle's own, and not prose.
pub(super) fn computes_with_unspaced(text: &str, line: &[Glyph], builder: &Builder) -> bool {
    if !line.iter().any(is_unspaced_letter) {
        return false;
    }
    let solid: Vec<&Glyph> = line.iter().filter(|glyph| !glyph.is_white()).collect();
    let touches = |signs: &str| {
        solid.windows(2).any(|pair| {
            pair.iter().any(|glyph| is_unspaced_letter(glyph))
                && pair.iter().any(|glyph| glyph.is_sign(signs))
        })
    };
    let has_other_letters = line
        .iter()
        .any(|glyph| glyph.is_letter() && !is_unspaced_letter(glyph));
    if has_other_letters && grammar::has_unspaced_word(&spelling(line)) {
        return false;
    }
    // These signs also turn up in prose, so they count only in a line that is all equations.
    let may_compute = touches("-/÷%^√<>≠≤≥") || has_unspaced_in_a_term(line);
    touches("+×=*") || may_compute && line::statements(text, line, &mut builder.scratch()).is_ok()
}

/// Whether such a letter stands as in `AB + C好D = EF`, where prose would cut the left side in two.
fn has_unspaced_in_a_term(line: &[Glyph]) -> bool {
    let left_side = line.iter().take_while(|glyph| !glyph.is_sign(COMPARISONS));
    let mut later_terms = left_side.skip_while(|glyph| !glyph.is_sign("+-×*/÷"));
    let is_other_letter = |index: usize| {
        line.get(index)
            .is_some_and(|glyph| glyph.is_letter() && !is_unspaced_letter(glyph))
    };
    let is_within_word =
        |index: usize| index > 0 && is_other_letter(index - 1) && is_other_letter(index + 1);
    later_terms.any(is_unspaced_letter)
        && (0..line.len())
            .filter(|&index| is_unspaced_letter(&line[index]))
            .all(is_within_word)
}
