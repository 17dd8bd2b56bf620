//! Words beside the rows of a working: `TOTAL  <- the sum`, `ABC   | first`, `Divisor: AB`.

use std::ops::Range;

use crate::glyph::{Glyph, trim};

/// What may name a row from its left.
const NAMES: &str = "addend addends augend sum total minuend subtrahend difference multiplicand multiplier product \
                     partial first second third dividend divisor quotient result";
/// A tag such as `(3)` or `// note` starts within this many characters of the line's end.
const LONGEST_TAG: usize = 60;
/// What starts a remainder, which is part of its row.
const REMAINDERS: &str = "r rem remainder rest ост";

/// For each line, the part that is not a label.
pub(super) fn rows(lines: &[&[Glyph]]) -> Vec<Range<usize>> {
    let starts: Vec<usize> = lines.iter().map(|line| name_length(line)).collect();
    let sure_labels: Vec<Option<usize>> = lines
        .iter()
        .zip(&starts)
        .map(|(line, &start)| label_start(line, start))
        .collect();
    // Once two labels are seen, others that start in the first one's column are labels too, whatever they say.
    let label_column = match sure_labels.iter().flatten().collect::<Vec<_>>()[..] {
        [&first, _, ..] => Some(first),
        _ => None,
    };
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let start = starts[index];
        let in_column = label_column.filter(|&column| {
            is_after_gap(line, column) && is_row(&line[start.min(column)..column])
        });
        rows.push(start..sure_labels[index].or(in_column).unwrap_or(line.len()));
    }
    rows
}

fn is_among(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| name == word)
}

fn is_row(glyphs: &[Glyph]) -> bool {
    glyphs.iter().any(|glyph| !glyph.is_white())
        && !glyphs
            .windows(2)
            .any(|pair| pair.iter().all(Glyph::is_small))
}

fn is_after_gap(line: &[Glyph], index: usize) -> bool {
    index >= 2
        && line.get(index).is_some_and(|glyph| !glyph.is_space())
        && line[index - 2..index].iter().all(Glyph::is_space)
}

fn first_word(glyphs: &[Glyph]) -> String {
    glyphs
        .iter()
        .take_while(|glyph| glyph.is_letter())
        .flat_map(|glyph| glyph.char().to_lowercase())
        .collect()
}

/// The length of a name such as `Total:` before a row.
fn name_length(line: &[Glyph]) -> usize {
    let indent = line.iter().take_while(|glyph| glyph.is_space()).count();
    if !line.get(indent + 1).is_some_and(Glyph::is_small)
        || !is_among(NAMES, &first_word(&line[indent..]))
    {
        return 0;
    }
    let ends = |&index: &usize| is_after_gap(line, index) || line[index - 1].is_sign(":");
    let is_number = |rest: &[Glyph]| is_row(rest) && !rest.iter().any(|glyph| glyph.is_sign("="));
    (indent + 1..line.len())
        .find(ends)
        .filter(|&end| is_number(&line[end..]))
        .unwrap_or(0)
}

/// Where a label starts: at an arrow, or well apart from the row and written as no row is.
fn label_start(line: &[Glyph], row: usize) -> Option<usize> {
    let first = row + line[row..].iter().position(|glyph| !glyph.is_space())?;
    let is_arrow = |index: usize| match &line[index..] {
        [arrow, ..] if arrow.is_sign("←") => true,
        [tip, shaft, next, ..] => {
            tip.is_sign("<") && shaft.is_sign("-") && (next.is_sign("-") || next.is_space())
        }
        _ => false,
    };
    let is_tag =
        |index: usize| is_after_gap(line, index) && is_tag(&line[..index], trim(&line[index..]));
    let words = worded_label(line, first);
    (first + 1..words.unwrap_or(line.len()))
        .find(|&index| is_arrow(index) || line.len() - index < LONGEST_TAG && is_tag(index))
        .or(words)
}

/// `(3)`, `①`, `#9`, `... 2` or `// A`, after a row in which such marks are no blanks.
fn is_tag(row: &[Glyph], tag: &[Glyph]) -> bool {
    let is_unused = |mark: &str| {
        !row.iter().any(|glyph| glyph.is_sign(mark))
            && row
                .iter()
                .filter(|glyph| glyph.is_symbol() || glyph.is_sign("□*"))
                .count()
                > 1
    };
    let is_count =
        |glyphs: &[Glyph]| (1..=2).contains(&glyphs.len()) && glyphs.iter().all(Glyph::is_digit);
    let is_worked = row.iter().any(|glyph| glyph.is_sign("="));
    match tag {
        _ if is_worked => false,
        [open, inside @ .., close] if open.is_sign("(") && close.is_sign(")") => {
            is_count(inside) || matches!(inside, [letter] if letter.is_small())
        }
        [.., circled] if circled.is_sign("①②③④⑤⑥⑦⑧⑨") => true,
        [hash, number @ ..] if hash.is_sign("#") => is_unused("#") && is_count(number),
        [first, second, ..] if first.is_sign("/") && second.is_sign("/") => true,
        [_, _, _, space, ..] if tag[..3].iter().all(|glyph| glyph.is_sign(".")) => {
            is_unused(".") && space.is_space()
        }
        _ => false,
    }
}

/// Where words in small letters start, after a row that has none.
fn worded_label(line: &[Glyph], first: usize) -> Option<usize> {
    let is_word =
        |pair: &[Glyph]| pair[0].is_letter() && pair[0].char() != 'x' && pair[1].is_small();
    let word = first + line[first..].windows(2).position(is_word)?;
    let opens = |index: usize| {
        is_after_gap(line, index) || line[index - 1].is_space() && line[index].is_sign("(")
    };
    let start = (first + 1..=word).rfind(|&index| opens(index))?;
    // A bar before the words goes with them.
    let bar = line[..start]
        .iter()
        .rposition(|glyph| !glyph.is_space())
        .filter(|&index| index > first && line[index].is_sign("|"));
    let name = first_word(&line[start..]);
    let is_remainder =
        is_among(REMAINDERS, &name) && !trim(&line[start + name.chars().count()..]).is_empty();
    (!is_remainder).then_some(bar.unwrap_or(start))
}
