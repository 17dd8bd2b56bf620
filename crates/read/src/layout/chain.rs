//! Long workings written on one line, as the American Cryptogram Association and Codebusters do.

use sumsmith_model::{Fault, Message, Setting, Working, message};

use super::around::Around;
use super::blanks::words;
use super::division::{remainder_word, with_remainder};
use super::page::{Cell, Widths, cells, chunks, span, spells};
use super::places::settle;
use super::product::by_lengths;
use super::stages::{Columns, Long};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind};

/// A chain starts within this many lines or sentences of the text's start.
const MOST_STARTS: usize = 12;

/// What a line was read as, and how to have it read otherwise.
fn doubt(reading: Message) -> Message {
    Message::advice([
        reading,
        message!("read-as-typed-reads-chain", option = Setting::AsTyped),
    ])
}

/// Cells that are being read from the left.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a [Cell],
    /// A `;` or a comma stood before some subtraction, as in no chain of equations.
    parted: bool,
}

impl<'a> Cursor<'a> {
    fn sign(&mut self, signs: &str) -> bool {
        let found = self.rest.first().is_some_and(|cell| cell.is(signs));
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    /// A number, which apostrophes may group.
    fn word(&mut self, stars: bool) -> Option<Vec<Cell>> {
        let is_part = |cell: &&Cell| cell.is_figure() && (stars || !cell.is("*·")) || cell.is("'");
        let mut length = chunks(self.rest).next()?.iter().take_while(is_part).count();
        let is_stop =
            |cell: &Cell| cell.is(".") && !self.rest[..length - 1].iter().any(Cell::is_blank);
        if length > 1
            && is_stop(&self.rest[length - 1])
            && self.rest[length..].iter().all(|cell| !cell.is_figure())
        {
            length -= 1;
        }
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        let is_quoted = word.first().is_some_and(|cell| cell.is("'"));
        (length > 0 && !is_quoted)
            .then(|| word.iter().filter(|cell| !cell.is("'")).cloned().collect())
    }

    /// The number after one of these signs.
    fn word_after(&mut self, signs: &str, stars: bool) -> Option<Vec<Cell>> {
        if self.sign(signs) {
            self.word(stars)
        } else {
            None
        }
    }

    fn keyword(&mut self, word: &str) -> bool {
        let found = chunks(self.rest)
            .next()
            .is_some_and(|chunk| spells(chunk, word));
        if found {
            self.rest = &self.rest[word.len()..];
        }
        found
    }

    /// Passes a sign, and any line end or `;` before or after it.
    fn step(&mut self, signs: &str) -> bool {
        let mut ahead = *self;
        while ahead.sign(";\n") {
            ahead.parted = true;
        }
        let found = ahead.sign(signs);
        if found {
            ahead.sign("\n");
            *self = ahead;
        }
        found
    }

    fn is_at_end(&self) -> bool {
        self.rest.first().is_none_or(|cell| cell.is(";\n.("))
    }
}

/// `Ok(None)` if the text holds no such working.
pub(super) fn read(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Option<Around>, Fault> {
    let has = |signs: &str| glyphs.iter().any(|glyph| glyph.is_sign(signs));
    let may_multiply = has("+") && (has("*×·") || glyphs.iter().any(Glyph::is_times_letter));
    let names_root = || {
        glyphs.windows(4).any(|run| {
            run.iter()
                .map(|glyph| glyph.char().to_ascii_lowercase())
                .eq("root".chars())
        })
    };
    if !has("/÷:√(") && !may_multiply && !names_root() {
        return Ok(None);
    }
    let mut all = cells_with_line_ends(text, glyphs, builder);
    if has("+-") {
        close_up(&mut all);
    }
    let starts_sentence = |&start: &usize| {
        start == 0 || all[start - 1].is("\n") || all[start - 1].is(".:)") && all[start].apart
    };
    let first_equals = all
        .iter()
        .position(|cell| cell.is("=+"))
        .unwrap_or(all.len());
    for start in (0..first_equals).filter(starts_sentence).take(MOST_STARTS) {
        let cursor = Cursor {
            rest: &all[start..],
            parted: false,
        };
        let rest = match long(text, cursor, builder)? {
            Some(rest) => Some(rest),
            None => product(text, cursor, builder)?,
        };
        if let Some(rest) = rest {
            return Ok(Some(around(glyphs, &all[start], rest)));
        }
    }
    Ok(None)
}

/// The cells of all the lines, with one more for the end of each line that has any.
fn cells_with_line_ends(text: &str, glyphs: &[Glyph], builder: &Builder) -> Vec<Cell> {
    let mut all = Vec::new();
    for line in glyphs.split_inclusive(|glyph| glyph.kind == Kind::Newline) {
        let mut own = cells(text, line, false, Widths::Narrow, builder);
        let Some(first) = own.first_mut() else {
            continue;
        };
        first.apart = true;
        all.append(&mut own);
        if let Some(end) = line.last().filter(|last| last.kind == Kind::Newline) {
            all.push(Cell {
                glyph: end.clone(),
                start: 0,
                ends: Default::default(),
                apart: true,
            });
        }
    }
    all
}

/// What stands before a working's first cell, and what follows in the rest of the cells.
fn around(glyphs: &[Glyph], first: &Cell, rest: &[Cell]) -> Around {
    let index_of =
        |cell: &Cell| glyphs.partition_point(|glyph| glyph.span.start < cell.glyph.span.start);
    let after = rest
        .iter()
        .find(|cell| !cell.is(";\n."))
        .map_or(glyphs.len(), index_of);
    let mut around = Around::new(first.glyph.span.start);
    around.add_line(&glyphs[..index_of(first)]);
    around.add_line(&[]);
    around.add_line(&glyphs[after..]);
    around
}

/// Makes words of letters that are spaced one by one.
fn close_up(cells: &mut [Cell]) {
    let touches = |index: usize| {
        cells.get(index).is_some_and(|cell| {
            index > 0 && !cell.apart && cell.is_figure() && cells[index - 1].is_figure()
        })
    };
    let is_single = |index: usize| {
        cells[index].is_figure()
            && !cells[index].is("x*·")
            && !touches(index)
            && !touches(index + 1)
    };
    let joined: Vec<usize> = (1..cells.len())
        .filter(|&index| is_single(index - 1) && is_single(index))
        .collect();
    for index in joined {
        cells[index].apart = false;
    }
}

/// Reads a division or a root, and returns the cells after it.
fn long<'a>(
    text: &str,
    mut cursor: Cursor<'a>,
    builder: &mut Builder,
) -> Result<Option<&'a [Cell]>, Fault> {
    let Some((mut long, is_named)) = long_head(&mut cursor) else {
        return Ok(None);
    };
    let length = cursor
        .rest
        .iter()
        .take_while(|cell| !cell.is("-;\n"))
        .count();
    if remainder_word(&cursor.rest[..length]).is_some()
        && cursor.rest[0].apart
        && !cursor.rest[0].is("X")
    {
        let most = long.answer.len();
        let both = [&long.answer, &cursor.rest[..length]].concat();
        long.remainder = with_remainder(&both, most)?.1;
        cursor.rest = &cursor.rest[length..];
    }
    while cursor.step("-") {
        let Some(taken) = cursor.word(true) else {
            return Ok(None);
        };
        long.rows.push(taken);
        if !cursor.sign("=") {
            break;
        }
        cursor.sign("\n");
        let Some(left) = cursor.word(true) else {
            return Ok(None);
        };
        long.rows.push(left);
    }
    let is_spaced = long.answer.len() == 1 && long.source.len() == 1;
    // Rows on lines of their own are a working in columns.
    let is_stacked = long.rows.len() < 2
        && cursor
            .rest
            .iter()
            .skip(1)
            .any(|cell| cell.is_stroke() || cell.is_figure())
        && cursor.rest[0].is("\n")
        && !long.rows.is_empty();
    let has_no_working = long.rows.is_empty()
        && (!is_named && long.remainder.is_none()
            || is_spaced
            || cursor.rest.iter().any(|cell| cell.is("\n"))
                && !cursor.rest.iter().any(|cell| cell.is("="))
                && cursor.rest.len() > 1);
    let is_surely_long = is_named || cursor.parted && long.rows.len() > 2;
    if is_surely_long && !cursor.is_at_end() {
        let stray = &cursor.rest[0];
        return Err(Fault::new(
            stray.glyph.span.clone(),
            message!("read-does-not-continue-working"),
        )
        .help(message!("read-expected-row-subtract-what")));
    }
    if !cursor.is_at_end() || is_stacked || has_no_working {
        return Ok(None);
    }
    if !is_named && !cursor.parted && long.remainder.is_none() {
        if !fits_long(&long) || fits_chain(&long) && long.rows.len() <= 2 {
            return Ok(None);
        }
        if fits_chain(&long) {
            let reading = if long.divisor.is_some() {
                message!("read-as-long-division")
            } else {
                message!("read-as-square-root")
            };
            builder.note(doubt(reading));
        }
    }
    long.build(text, builder)?;
    Ok(Some(cursor.rest))
}

/// `A / B = C`, `√A = B` or `A gives root B`, and whether it is the last, which is no equation.
fn long_head(cursor: &mut Cursor) -> Option<(Long, bool)> {
    let is_call = cursor
        .rest
        .get(.."sqrt(".len())
        .is_some_and(|name| spells(name, "sqrt("));
    if is_call {
        cursor.rest = &cursor.rest["sqrt".len()..];
    }
    let is_root = is_call || cursor.sign("√");
    let is_bracketed = is_root && cursor.sign("(");
    let source = cursor.word(true)?;
    if is_bracketed && !cursor.sign(")") {
        return None;
    }
    let is_named = cursor.keyword("gives") && cursor.keyword("root");
    let divisor = if is_root || is_named {
        None
    } else {
        Some(cursor.word_after("/÷:", true)?)
    };
    let answer = if is_named {
        cursor.word(true)?
    } else {
        cursor.word_after("=", true)?
    };
    let long = Long {
        divisor,
        source,
        answer,
        answer_right: false,
        remainder: None,
        rows: Vec::new(),
        columns: Columns::None,
    };
    Some((long, is_named))
}

/// The lengths that the quotient or root can have.
fn answer_lengths(long: &Long) -> std::ops::RangeInclusive<usize> {
    match &long.divisor {
        Some(divisor) => {
            long.source.len().saturating_sub(divisor.len())
                ..=(long.source.len() + 1).saturating_sub(divisor.len())
        }
        None => long.source.len().div_ceil(2)..=long.source.len().div_ceil(2),
    }
}

/// Whether the lengths of the words allow a long working.
fn fits_long(long: &Long) -> bool {
    let is_zero = |row: &Vec<Cell>| row.iter().all(|cell| cell.glyph.kind == row[0].glyph.kind);
    let is_taken = |row: &Vec<Cell>| {
        long.divisor.as_ref().is_none_or(|divisor| {
            (divisor.len()..=divisor.len() + 1).contains(&row.len()) || is_zero(row)
        })
    };
    answer_lengths(long).contains(&long.answer.len())
        && (2..=2 * long.answer.len()).contains(&long.rows.len())
        && long.rows.iter().step_by(2).all(is_taken)
        && (long.divisor.is_some() || long.rows[0].len() <= 2)
}

/// Whether they allow `A / B = C - D = E - F = G` with every member equal.
fn fits_chain(long: &Long) -> bool {
    let members: Vec<usize> = std::iter::once(&long.answer)
        .chain(&long.rows)
        .map(Vec::len)
        .collect();
    let lengths = answer_lengths(long);
    let fits = |member: &[usize]| match *member {
        [from, taken] => {
            from >= taken
                && from >= *lengths.start()
                && (from <= taken + 1 || from <= lengths.end() + 1)
        }
        _ => lengths.contains(&member[0]),
    };
    members.chunks(2).all(fits)
}

/// Reads `A * B = C + D + E = F`, and returns the cells after it.
fn product<'a>(
    text: &str,
    mut cursor: Cursor<'a>,
    builder: &mut Builder,
) -> Result<Option<&'a [Cell]>, Fault> {
    let Some(rows) = product_rows(&mut cursor) else {
        return Ok(None);
    };
    let count = rows.len();
    let mut trial = builder.clone();
    let words = words(
        text,
        &rows.iter().map(Vec::as_slice).collect::<Vec<_>>(),
        true,
        &mut trial,
    )?;
    let mut workings = by_lengths(&words, &trial.puzzle, &span(&rows[1]))?;
    // With their shifts written out the rows do add up, and an ordinary chain says as much.
    let is_shown = |working: &Working| matches!(working, Working::Product(product) if product.partials.iter().all(|row| row.zeros == 0));
    let has_zeros = rows[3..count - 1]
        .iter()
        .all(|row| row[row.len() - 1].is("0"));
    let has_many_partials = count > 5;
    if !cursor.parted && !has_zeros && !has_many_partials {
        workings.retain(is_shown);
    }
    let factors = rows[0].len() + rows[1].len();
    let total = rows[count - 1].len();
    if workings.is_empty() || !(factors - 1..=factors).contains(&total) {
        return Ok(None);
    }
    if !cursor.parted && rows[2..count - 1].iter().any(|row| row.len() + 1 >= total) {
        trial.note(doubt(message!("read-as-long-multiplication")));
    }
    settle(workings, false, &mut trial);
    *builder = trial;
    Ok(Some(cursor.rest))
}

/// The factors, two or more partial products, and the product.
fn product_rows(cursor: &mut Cursor) -> Option<Vec<Vec<Cell>>> {
    let first_length = chunks(cursor.rest).next()?.len();
    let second = chunks(&cursor.rest[first_length..]).next();
    // Where the times sign is plain to see, a star inside a number is a blank.
    let stars = matches!(second, Some([sign]) if sign.may_be_times())
        || cursor.rest.iter().any(|cell| cell.is("×"));
    let mut multiplicand = cursor.word(stars)?;
    let holds_both = cursor.rest.first().is_some_and(|next| next.is("="))
        && !multiplicand.iter().any(Cell::is_small);
    let multiplier = match multiplicand.iter().position(|cell| cell.is("x")) {
        Some(times) if holds_both && times > 0 && times + 1 < multiplicand.len() => {
            multiplicand.split_off(times).split_off(1)
        }
        _ => cursor.word_after("*×·xXх", stars)?,
    };
    let most_partials = multiplier.len();
    let mut partials = vec![cursor.word_after("=", stars)?];
    while cursor.step("+") {
        partials.push(cursor.word(stars)?);
    }
    // A line end before the last `=` does not part the rows as a `;` between them does.
    let parted = cursor.parted;
    if !cursor.step("=") {
        return None;
    }
    cursor.parted = parted;
    let product = cursor.word(stars)?;
    let is_long = (2..=most_partials).contains(&partials.len()) && cursor.is_at_end();
    is_long.then(|| [vec![multiplicand, multiplier], partials, vec![product]].concat())
}
