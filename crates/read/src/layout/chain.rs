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
        self.rest = &self.rest[usize::from(found)..];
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

    fn keyword(&mut self, word: &str) -> bool {
        let found = chunks(self.rest)
            .next()
            .is_some_and(|chunk| spells(chunk, word));
        self.rest = &self.rest[if found { word.len() } else { 0 }..];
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
    let is_root = || {
        glyphs.windows(4).any(|run| {
            run.iter()
                .map(|it| it.char().to_ascii_lowercase())
                .eq("root".chars())
        })
    };
    if !(has("/÷:√(")
        || has("+") && glyphs.iter().any(|it| "*×·xXх".contains(it.char()))
        || is_root())
    {
        return Ok(None);
    }
    let mut all = Vec::new();
    for line in glyphs.split_inclusive(|glyph| glyph.kind == Kind::Newline) {
        let first = all.len();
        all.extend(cells(text, line, false, Widths::Narrow, builder));
        all.get_mut(first)
            .into_iter()
            .for_each(|cell| cell.apart = true);
        let end = line
            .last()
            .filter(|glyph| glyph.kind == Kind::Newline && all.len() > first);
        all.extend(end.map(|glyph| Cell {
            glyph: glyph.clone(),
            start: 0,
            ends: Default::default(),
            apart: true,
        }));
    }
    if has("+-") {
        close_up(&mut all);
    }
    let is_start =
        |&at: &usize| at == 0 || all[at - 1].is("\n") || all[at - 1].is(".:)") && all[at].apart;
    let first_equals = all
        .iter()
        .position(|cell| cell.is("=+"))
        .unwrap_or(all.len());
    for start in (0..first_equals).filter(is_start).take(MOST_STARTS) {
        let cursor = Cursor {
            rest: &all[start..],
            parted: false,
        };
        let rest = match long(text, cursor, builder)? {
            Some(rest) => Some(rest),
            None => product(text, cursor, builder)?,
        };
        if let Some(rest) = rest {
            let index = |cell: &Cell| {
                glyphs.partition_point(|glyph| glyph.span.start < cell.glyph.span.start)
            };
            let mut around = Around::new(all[start].glyph.span.start);
            let rest = rest.iter().find(|cell| !cell.is(";\n."));
            around.add_line(&glyphs[..index(&all[start])]);
            around.add_line(&[]);
            around.add_line(&glyphs[rest.map_or(glyphs.len(), index)..]);
            return Ok(Some(around));
        }
    }
    Ok(None)
}

/// Makes words of letters that are spaced one by one.
fn close_up(cells: &mut [Cell]) {
    let touches = |at: usize| {
        cells.get(at).is_some_and(|cell| {
            at > 0 && !cell.apart && cell.is_figure() && cells[at - 1].is_figure()
        })
    };
    let is_single = |at: usize| {
        cells[at].is_figure() && !cells[at].is("x*·") && !touches(at) && !touches(at + 1)
    };
    let joined: Vec<usize> = (1..cells.len())
        .filter(|&at| is_single(at - 1) && is_single(at))
        .collect();
    joined.into_iter().for_each(|at| cells[at].apart = false);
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
    if let Some(stray) = cursor
        .rest
        .first()
        .filter(|_| !cursor.is_at_end() && (is_named || cursor.parted && long.rows.len() > 2))
    {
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
        match (fits_long(&long), fits_chain(&long)) {
            (true, false) => {}
            (true, true) if long.rows.len() > 2 => {
                let reading = if long.divisor.is_some() {
                    message!("read-as-long-division")
                } else {
                    message!("read-as-square-root")
                };
                builder.note(doubt(reading));
            }
            _ => return Ok(None),
        }
    }
    long.build(text, builder)?;
    Ok(Some(cursor.rest))
}

/// `A / B = C`, `√A = B` or `A gives root B`, and whether it is the last, which is no equation.
fn long_head(cursor: &mut Cursor) -> Option<(Long, bool)> {
    let is_call = cursor
        .rest
        .get(..5)
        .is_some_and(|name| spells(name, "sqrt("));
    cursor.rest = &cursor.rest[if is_call { 4 } else { 0 }..];
    let is_root = is_call || cursor.sign("√");
    let is_bracketed = is_root && cursor.sign("(");
    let source = cursor
        .word(true)
        .filter(|_| !is_bracketed || cursor.sign(")"))?;
    let is_named = cursor.keyword("gives") && cursor.keyword("root");
    let divisor = match is_root || is_named {
        true => None,
        false => Some(cursor.sign("/÷:").then(|| cursor.word(true))??),
    };
    let answer = (is_named || cursor.sign("=")).then(|| cursor.word(true))??;
    let (rows, columns) = (Vec::new(), Columns::None);
    Some((
        Long {
            divisor,
            source,
            answer,
            answer_right: false,
            remainder: None,
            rows,
            columns,
        },
        is_named,
    ))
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
        long.divisor
            .as_ref()
            .is_none_or(|it| (it.len()..=it.len() + 1).contains(&row.len()) || is_zero(row))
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
    let (count, mut trial) = (rows.len(), builder.clone());
    let words = words(
        text,
        &rows.iter().map(Vec::as_slice).collect::<Vec<_>>(),
        true,
        &mut trial,
    )?;
    let mut workings = by_lengths(&words, &trial.puzzle, &span(&rows[1]))?;
    // With their shifts written out the rows do add up, and an ordinary chain says as much.
    let is_shown = |it: &Working| matches!(it, Working::Product(it) if it.partials.iter().all(|row| row.zeros == 0));
    let has_zeros = rows[3..count - 1]
        .iter()
        .all(|row| row[row.len() - 1].is("0"));
    workings.retain(|it| is_shown(it) || cursor.parted || has_zeros || count > 5);
    let (factors, total) = (rows[0].len() + rows[1].len(), rows[count - 1].len());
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
    let is_apart = cursor
        .rest
        .get(chunks(cursor.rest).next()?.len()..)
        .and_then(|rest| chunks(rest).next())
        .is_some_and(|chunk| chunk.len() == 1 && (chunk[0].may_be_times() || chunk[0].is("×")));
    let stars = is_apart || cursor.rest.iter().any(|cell| cell.is("×"));
    let mut rows = vec![cursor.word(stars)?];
    match rows[0]
        .iter()
        .position(|cell| cell.is("x"))
        .filter(|&at| at > 0 && cursor.rest.first().is_some_and(|it| it.is("=")))
    {
        Some(at) if at + 1 < rows[0].len() && !rows[0].iter().any(Cell::is_small) => {
            let multiplier = rows[0].split_off(at).split_off(1);
            rows.push(multiplier);
        }
        _ => rows.push(cursor.sign("*×·xXх").then(|| cursor.word(stars))??),
    }
    rows.push(cursor.sign("=").then(|| cursor.word(stars))??);
    while cursor.step("+") {
        rows.push(cursor.word(stars)?);
    }
    let parted = cursor.parted;
    rows.push(cursor.step("=").then(|| cursor.word(stars))??);
    cursor.parted = parted;
    ((5..=rows[1].len() + 3).contains(&rows.len()) && cursor.is_at_end()).then_some(rows)
}
