//! What stands around a working: a title above it, and conditions above, beside or below.

use std::ops::Range;

use super::page::{Cell, Line, Page, chunks};
use crate::error::{Message, Setting};
use crate::puzzle::Property;
use crate::read::builder::Builder;
use crate::read::glyph::{Glyph, span_of, trim};
use crate::read::{Fault, clipped, line, printable};

/// A working starts within this many lines.
pub(super) const LINES_ABOVE: usize = 100;

/// Reads the conditions outside the working's lines, and returns the title.
pub(super) fn read(
    page: &Page,
    working: Range<usize>,
    builder: &mut Builder,
) -> Result<Option<String>, Fault> {
    if working.start > LINES_ABOVE {
        return Err(Fault::new(
            page.lines[working.start].span(),
            format!("this working has more than {LINES_ABOVE} lines above it"),
        )
        .help("for several puzzles, use " + Setting::Batch));
    }
    let is_text = |line: &&Line| !line.is_rule() && !is_carry_row(&line.cells);
    let title =
        above(page.text, page.lines[..working.start].iter().filter(is_text).map(|line| line.glyphs), builder);
    for line in &page.lines[working.clone()] {
        conditions(page.text, line.tail, builder)?;
    }
    let rest = &page.lines[working.end..];
    if let Some(pair) = rest.windows(3).find(|run| !run[0].is_rule() && run[1].is_rule() && !run[2].is_rule())
    {
        return Err(Fault::new(pair[0].span(), "this seems to belong to a second working")
            .help("for several puzzles, part them by empty lines and use " + Setting::Batch));
    }
    below(page.text, rest.iter().filter(is_text).map(|line| line.glyphs), builder)?;
    Ok(title)
}

/// Reads the lines above a working, and returns the first that is no condition.
pub(super) fn above<'a>(
    text: &str,
    lines: impl Iterator<Item = &'a [Glyph]>,
    builder: &mut Builder,
) -> Option<String> {
    let mut title = None;
    for line in lines.map(trim).filter(|line| !line.is_empty()) {
        if is_condition(line) {
            let mut trial = builder.clone();
            if conditions(text, line, &mut trial).is_ok() {
                *builder = trial;
                continue;
            }
            leave_out(text, line, builder);
        }
        title.get_or_insert_with(|| printable(&text[span_of(line)]));
    }
    title
}

/// Reads the lines below a working. Prose may hold a condition in words, so it is not dropped silently.
pub(crate) fn below<'a>(
    text: &str,
    lines: impl Iterator<Item = &'a [Glyph]>,
    builder: &mut Builder,
) -> Result<(), Fault> {
    for line in lines.map(trim).filter(|line| line.iter().any(|glyph| !glyph.is_sign(";.,"))) {
        if is_condition(line) { conditions(text, line, builder)? } else { leave_out(text, line, builder) }
    }
    Ok(())
}

fn leave_out(text: &str, line: &[Glyph], builder: &mut Builder) {
    const MOST_NOTES: usize = 10;
    if builder.notes.plain().len() < MOST_NOTES {
        builder.note(
            Message::from(format!(
                "`{}` is not a row or a condition, and was left out",
                clipped(&text[span_of(line)])
            ))
            .then(Setting::Where + " adds a condition"),
        );
    }
}

fn lower_case(line: &[Glyph]) -> String {
    line.iter().map(|glyph| glyph.char().to_ascii_lowercase()).collect()
}

/// Whether a line states something. `MONEY = ?` only asks.
fn is_condition(line: &[Glyph]) -> bool {
    let typed = lower_case(line);
    let names = |property: &Property| {
        typed.contains(&format!("{}(", property.name()))
            || typed.trim_end_matches('.').ends_with(&format!(" is {}", property.name()))
    };
    let asks = typed.strip_suffix('?').is_some_and(|rest| rest.trim_end_matches(['?', ' ']).ends_with('='));
    typed.contains(['=', '<', '>', '≠', '≤', '≥']) && !asks || Property::ALL.iter().any(names)
}

/// Reads conditions, after any `where`, `given that` or `Hint:`.
fn conditions(text: &str, line: &[Glyph], builder: &mut Builder) -> Result<(), Fault> {
    let mut line = trim(line);
    if let [open, inner @ .., close] = line
        && open.is_sign("(")
        && close.is_sign(")")
        && !inner.iter().any(|glyph| glyph.is_sign("()"))
    {
        line = inner;
    }
    line = trim(&line[crate::read::title::label(line).unwrap_or(0)..]);
    let typed = lower_case(line);
    let opens =
        |word: &&str| typed.strip_prefix(*word).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let skipped = ["given that ", "given ", "where ", "with ", "if ", "and "]
        .into_iter()
        .find(opens)
        .map_or(0, str::len);
    line = &line[skipped..];
    if let [rest @ .., stop] = line
        && stop.is_sign(".")
        && !rest.iter().any(|glyph| glyph.is_sign("."))
        && rest.last().is_some_and(Glyph::is_symbol)
    {
        line = rest;
    }
    line::statements(text, line, builder)
}

/// `C4 C3 C2 C1`: one letter with running numbers, perhaps after a word such as `carries:`.
pub(super) fn is_carry_row(cells: &[Cell]) -> bool {
    let label = chunks(cells).next().filter(|chunk| chunk.len() > 3 && !chunk.iter().any(Cell::is_digit));
    let cells: Vec<_> = cells[label.map_or(0, <[Cell]>::len)..].iter().filter(|cell| !cell.is("_")).collect();
    let number = |cell: &Cell| {
        cell.glyph
            .char()
            .to_digit(10)
            .or_else(|| "₀₁₂₃₄₅₆₇₈₉".chars().position(|c| c == cell.glyph.char()).map(|it| it as u32))
    };
    let name = |pair: &[&Cell]| match pair {
        [letter, digit] if letter.is_letter() && letter.glyph.kind == cells[0].glyph.kind => number(digit),
        _ => None,
    };
    let numbers: Option<Vec<u32>> = cells.chunks(2).map(name).collect();
    // Two names run together could as well be a number.
    let is_parted = cells.len() > 4 || cells.get(2).is_some_and(|cell| cell.apart && !cells[1].apart);
    is_parted && numbers.is_some_and(|numbers| numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1))
}
