//! Grids: the Sum_Puzzle format, and what editors, people and other publishers make of it.

mod lines;
mod sums;

use std::collections::BTreeMap;

use sumsmith_model::limits::GRID_SIZE;
use sumsmith_model::{
    Error, ErrorKind, Fault, Grid, GridRules, GridSum, Message, Puzzle, Setting, message,
};

pub(crate) use lines::is_grid;

use crate::ReadOptions;
use crate::glyph::{Glyph, Kind, scan, span_of, trim};
use crate::markup::Source;
use crate::prose::{self, Account};
use crate::refusal::Unread;
use lines::{GridLine, Piece, solid_lines};

const SMALLEST_SIZE: usize = 3;
const RULES_HEADING: &str = "rules:";

/// Reads a grid, with the options that add to it.
pub(crate) fn read(
    source: &Source,
    glyphs: &[Glyph],
    options: &ReadOptions,
) -> Result<(Puzzle, Vec<Unread>), Error> {
    let text = source.text();
    let (mut grid, account) = read_text(text, glyphs, options).map_err(|fault| {
        if options.strict && !is_grid(text, glyphs, &[]) {
            source.blame(not_strict(glyphs))
        } else {
            source.blame(fault)
        }
    })?;
    if options.strict {
        check_strict(text, &grid).map_err(|fault| source.blame(fault))?;
    }
    for condition in &options.conditions {
        give(condition, &mut grid)
            .map_err(|fault| fault.within(condition).in_option(Setting::Where))?;
    }
    for (option, value) in [
        (Setting::Maximize, &options.maximize),
        (Setting::Minimize, &options.minimize),
        (Setting::Decode, &options.decode),
        (Setting::Ask, &options.ask),
    ] {
        if value.is_some() {
            return Err(
                ErrorKind::Options.because(message!("read-option-not-for-grids", option = option))
            );
        }
    }
    let puzzle = Puzzle {
        title: account.title,
        ..grid.into()
    };
    Ok((puzzle, account.unread))
}

fn not_strict(glyphs: &[Glyph]) -> Fault {
    Fault::new(span_of(trim(glyphs)), message!("read-not-strict")).help(message!(
        "read-strict-reads-nothing-else",
        option = Setting::Strict
    ))
}

/// The grid, and what the prose round it comes to.
fn read_text(
    text: &str,
    glyphs: &[Glyph],
    options: &ReadOptions,
) -> Result<(Grid, Account), Fault> {
    let mut rules = options.grid_rules();
    let mut lines = Vec::new();
    let mut prose_lines = Vec::new();
    for line in solid_lines(text, glyphs, &options.blanks) {
        let typed = &text[line.span()];
        if let Some((heading, names)) = typed.split_at_checked(RULES_HEADING.len())
            && heading.eq_ignore_ascii_case(RULES_HEADING)
        {
            name_rules(names, line.span().start + heading.len(), &mut rules)?;
        } else if lines.is_empty() && line.may_be_title() {
            prose_lines.push(line.glyphs);
        } else {
            lines.push(line);
        }
    }
    let grid = read_lines(&lines, rules, span_of(trim(glyphs)).end)?;
    for line in &lines[2 * grid.size..] {
        if !line.is_prose() {
            let advice = Message::advice([
                message!("read-remove-it"),
                message!("read-for-several-use-batch", option = Setting::Batch),
            ]);
            return Err(Fault::new(line.span(), message!("read-line-after-grid")).help(advice));
        }
        prose_lines.push(line.glyphs);
    }
    if prose_lines.is_empty() {
        return Ok((grid, Account::default()));
    }
    let line_end = Glyph {
        kind: Kind::Newline,
        span: 0..0,
    };
    Ok((
        grid,
        prose::judge(text, &prose_lines.join(&line_end), lines[0].span().start),
    ))
}

/// Reads the grid that the first of these lines draw. The text ends at the byte `end`.
fn read_lines(lines: &[GridLine], rules: GridRules, end: usize) -> Result<Grid, Fault> {
    let size = size_of(lines);
    if size > GRID_SIZE {
        return Err(Fault::limit(
            lines[0].span(),
            message!("read-grid-too-large", size = size, limit = GRID_SIZE),
        ));
    }
    let line = |index: usize, expected: Message| {
        lines.get(index).ok_or_else(|| {
            Fault::new(
                end..end,
                message!("read-grid-ends-early", count = index, needed = 2 * size),
            )
            .help(expected)
        })
    };
    let mut grid = Grid {
        size,
        givens: Vec::new(),
        sums: Vec::new(),
        rules,
    };
    let mut columns = vec![Vec::new(); size];
    for row in 0..size {
        if row > 0 {
            let between = line(2 * row - 1, message!("read-expected-operators-next"))?;
            for (column, operator) in columns.iter_mut().zip(sums::operators(between, size)?) {
                column.push(operator);
            }
        }
        sums::row(
            line(2 * row, message!("read-expected-row-next"))?,
            &mut grid,
        )?;
    }
    let last = line(2 * size - 1, message!("read-expected-totals-next"))?;
    for (ops, total) in columns.into_iter().zip(sums::totals(last, size)?) {
        grid.sums.push(GridSum { ops, total });
    }
    Ok(grid)
}

/// The size that most lines speak for, so that one faulty line is blamed and not the rest.
fn size_of(lines: &[GridLine]) -> usize {
    let mut votes = BTreeMap::new();
    for line in lines {
        if line.size() >= SMALLEST_SIZE {
            *votes.entry(line.size()).or_insert(0) += 1;
        }
    }
    // Of sizes with as many votes, `max_by_key` keeps the last, which here is the smallest.
    let winner = votes.into_iter().rev().max_by_key(|&(_, count)| count);
    winner.map_or(SMALLEST_SIZE, |(size, _)| size)
}

/// Sets the rules that are listed from the byte `start`.
fn name_rules(names: &str, start: usize, rules: &mut GridRules) -> Result<(), Fault> {
    let mut position = start;
    for name in names.split([',', ' ', '\t', ';']) {
        match name.to_lowercase().as_str() {
            "" => {}
            "precedence" => rules.precedence = true,
            "fractions" => rules.fractions = true,
            "no-negatives" => rules.no_negatives = true,
            _ => {
                return Err(Fault::new(
                    position..position + name.len(),
                    message!("read-not-a-grid-rule"),
                )
                .help(message!("read-expected-grid-rule")));
            }
        }
        position += name.len() + 1;
    }
    Ok(())
}

/// Refuses a text that is not exactly what Sumsmith writes for the grid that was read from it.
fn check_strict(text: &str, grid: &Grid) -> Result<(), Fault> {
    let mut written = grid.clone();
    if !text.starts_with(RULES_HEADING) {
        written.rules = GridRules::default();
    }
    let exact = format!("{written}\n");
    let mut due = exact.chars();
    for (start, typed) in text.char_indices() {
        let what = match (typed, due.next()) {
            (_, Some(wanted)) if wanted == typed => continue,
            ('\u{feff}', _) => message!("read-strict-no-mark"),
            ('\r', _) => message!("read-strict-no-crlf"),
            ('\n', wanted) if wanted != Some('#') => message!("read-strict-no-empty-lines"),
            (' ' | '\t', _) => message!("read-strict-no-spaces"),
            _ if start == 0 && typed.is_alphabetic() => message!("read-strict-no-title"),
            (_, Some(wanted)) => message!(
                "read-strict-has",
                character = wanted.escape_default().to_string()
            ),
            (_, None) => message!("read-strict-nothing-after"),
        };
        return Err(Fault::new(start..start + typed.len_utf8(), what)
            .help(message!("read-without-strict", option = Setting::Strict)));
    }
    Ok(())
}

/// Adds givens such as `r1c2 = 8, r3c3 = 2`.
fn give(condition: &str, grid: &mut Grid) -> Result<(), Fault> {
    let mut start = 0;
    for given in condition.split([',', ';']) {
        let span = start..start + given.len();
        start = span.end + 1;
        let (name, number) = given.split_once('=').unwrap_or((given, ""));
        let cell =
            (0..grid.cells()).find(|&cell| grid.cell_name(cell).eq_ignore_ascii_case(name.trim()));
        let number = number
            .trim()
            .parse()
            .ok()
            .filter(|&number| grid.numbers().has(number));
        let Some((cell, number)) = cell.zip(number) else {
            return Err(Fault::new(span, message!("read-not-a-grid-given"))
                .help(message!("read-expected-grid-given")));
        };
        for (other, held) in grid.givens.iter().enumerate() {
            if let Some(held) = *held
                && (held == number) != (other == cell)
            {
                return Err(Fault::new(
                    span,
                    message!(
                        "read-cell-already-holds",
                        cell = grid.cell_name(other),
                        number = held
                    ),
                ));
            }
        }
        grid.givens[cell] = Some(number);
    }
    Ok(())
}

/// Reads one sum such as `A+BxC=119`, and the numbers given in it. A letter is an unknown.
pub fn read_sum(text: &str) -> Result<(GridSum, Vec<Option<u8>>), Fault> {
    let glyphs = scan(text);
    let mut line = GridLine::new(text, &glyphs, &[]);
    let left_side = line.equals().unwrap_or(line.pieces.len());
    if left_side > 2 * GRID_SIZE {
        return Err(Fault::limit(
            line.span(),
            message!("read-sum-too-long", limit = GRID_SIZE),
        ));
    }
    for (piece, span) in line.pieces[..left_side].iter_mut().step_by(2) {
        if text[span.clone()].chars().all(char::is_alphabetic) {
            *piece = Piece::Unknown;
        }
    }
    let mut grid = Grid {
        size: left_side.div_ceil(2).max(SMALLEST_SIZE),
        givens: Vec::new(),
        sums: Vec::new(),
        rules: GridRules::default(),
    };
    sums::row(&line, &mut grid)?;
    Ok((grid.sums.remove(0), grid.givens))
}
