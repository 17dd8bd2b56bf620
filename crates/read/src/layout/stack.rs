//! Finds numbers stacked one above another, and where the stack starts and ends.

use std::collections::BTreeSet;
use std::ops::Range;

use sumsmith_model::prose::clipped;
use sumsmith_model::{Fault, message};

use super::page::{Cell, Line, Page, chunks, span};
use super::row::{Row, end, is_carry_row, is_prose, not_a_row, unlabelled};
use crate::builder::Builder;

enum Piece {
    Row(Row),
    Rule,
    /// A sign on a line of its own.
    Sign(Cell),
    Other,
}

/// The rows of a stack, from the top.
pub(super) struct Stack {
    pub(super) rows: Vec<Row>,
    /// For each row, its line, and whether a rule is above it.
    pub(super) lines: Vec<usize>,
    pub(super) ruled: Vec<bool>,
}

impl Stack {
    pub(super) fn drop_first(&mut self, count: usize) {
        self.rows.drain(..count);
        self.lines.drain(..count);
        self.ruled.drain(..count);
        self.ruled[0] = false;
    }

    /// The lines of the page that it takes.
    pub(super) fn extent(&self) -> Range<usize> {
        self.lines[0]..self.lines[self.lines.len() - 1] + 1
    }

    pub(super) fn first_rule(&self) -> Option<usize> {
        self.ruled.iter().position(|&ruled| ruled)
    }
}

/// The first stack of three rows or more, unless they are the lines of a wrapped equation.
pub(super) fn find(page: &Page) -> Result<Option<Stack>, Fault> {
    let pieces = pieces(page);
    let Some(mut stack) = stacks(page, &pieces)
        .into_iter()
        .find(|stack| stack.rows.len() >= 3)
    else {
        return incomplete(page, &pieces).map_or(Ok(None), Err);
    };
    trim_prose(page, &mut stack);
    let Range { start, end } = stack.extent();
    let unfinished = start
        .checked_sub(1)
        .map(|above| &page.lines[above])
        .filter(|line| is_unfinished(line));
    let goes_on = page
        .lines
        .get(end)
        .is_some_and(|line| !line.is_rule() && line.cells[0].is("+-×*/÷^=)<>"));
    match (stack.first_rule(), unfinished) {
        (Some(_), Some(line)) => Err(not_a_row(line)),
        (None, Some(_)) => Ok(None),
        (None, None) if goes_on => Ok(None),
        _ => Ok(Some(stack)),
    }
}

fn pieces(page: &Page) -> Vec<Piece> {
    let is_signed = |at: usize| {
        page.lines
            .get(at)
            .is_none_or(|line| line.is_rule() || line.cells[0].is("+-×x"))
    };
    let piece = |(at, line): (usize, &Line)| match &line.cells[..] {
        _ if line.is_rule() => Piece::Rule,
        [sign] if sign.glyph.is_sign("+-×=") => Piece::Sign(sign.clone()),
        _ if at == 0 && is_lone_label(page) => Piece::Other,
        cells if is_carry_row(cells) && !is_signed(at + 1) => Piece::Other,
        cells => Row::of(cells)
            .or_else(|| Row::of(unlabelled(cells)?))
            .map_or(Piece::Other, Piece::Row),
    };
    let mut pieces: Vec<_> = page.lines.iter().enumerate().map(piece).collect();
    // An unevenly spaced line is prose, except where only a row can stand.
    for at in 0..pieces.len() {
        let before = |back: usize| at.checked_sub(back).map(|at| &pieces[at]);
        let is_due = match (before(2), before(1), pieces.get(at + 1)) {
            (_, Some(Piece::Row(_)), Some(Piece::Rule))
            | (Some(Piece::Row(_)), Some(Piece::Rule), _) => true,
            (_, _, Some(Piece::Row(next))) => {
                next.before.is_some() && !page.lines[at + 1].below_gap
            }
            _ => false,
        };
        let cells = &page.lines[at].cells;
        if let (Piece::Other, Some(row)) = (&pieces[at], Row::loose(cells))
            && (is_due || row.before.is_some())
            && !(at == 0 && is_lone_label(page))
            && !cells.iter().any(Cell::is_small)
        {
            pieces[at] = Piece::Row(row);
        }
    }
    pieces
}

/// Whether the first line is only the `12.` of an exercise, and no row has a dot for a blank.
fn is_lone_label(page: &Page) -> bool {
    let [first, rest @ ..] = &page.lines[..] else {
        return false;
    };
    unlabelled(&first.cells).is_some_and(<[Cell]>::is_empty)
        && rest
            .iter()
            .filter(|line| Row::of(&line.cells).is_some())
            .count()
            >= 3
        && rest.first().is_some_and(|line| !line.cells[0].is("+-×"))
        && !rest
            .iter()
            .flat_map(|line| &line.cells)
            .any(|cell| cell.is("."))
}

/// Each run of rows and rules.
fn stacks(page: &Page, pieces: &[Piece]) -> Vec<Stack> {
    let mut stacks = Vec::new();
    let mut line = 0;
    for run in pieces.split(|piece| matches!(piece, Piece::Other)) {
        let mut stack = Stack {
            rows: Vec::new(),
            lines: Vec::new(),
            ruled: Vec::new(),
        };
        let (mut ruled, mut sign) = (false, None);
        for (at, piece) in (line..).zip(run) {
            match piece {
                Piece::Sign(cell) if cell.is("=") && !ruled => (ruled, sign) = (true, None),
                Piece::Sign(cell) => sign = Some(cell.clone()),
                Piece::Row(row) => {
                    stack.rows.push(Row {
                        before: row.before.clone().or(sign.take()),
                        ..row.clone()
                    });
                    stack.lines.push(at);
                    stack.ruled.push(ruled && stack.rows.len() > 1);
                    ruled = page.lines[at].underlined;
                }
                Piece::Rule | Piece::Other => {
                    if let Some((row, sign)) = stack.rows.last_mut().zip(sign.take()) {
                        row.after.get_or_insert(sign);
                    }
                    ruled = true;
                }
            }
        }
        // Markdown draws a line under a table's first row.
        if stack.rows.len() > 2
            && stack.ruled[1]
            && page.lines[stack.lines[0] + 1].glyphs[0].is_sign("|")
        {
            stack.ruled[1] = stack.ruled[2..].iter().all(|&ruled| ruled);
        }
        // A table draws a line between every two rows.
        if stack.rows.len() > 2 && !stack.ruled[1..].contains(&false) {
            stack.ruled.fill(false);
        }
        line += run.len() + 1;
        stacks.push(stack);
    }
    stacks
}

/// A line that breaks off inside an equation, or that adds words and has no total.
fn is_unfinished(line: &Line) -> bool {
    let is_words = line.cells.iter().any(Cell::is_figure) && !line.is_rule();
    let has = |signs: &str| line.cells.iter().any(|cell| cell.glyph.is_sign(signs));
    let is_prose = chunks(&line.cells)
        .collect::<Vec<_>>()
        .windows(2)
        .any(|pair| {
            pair.iter().all(|chunk| chunk.len() > 1)
                && pair[0][pair[0].len() - 1].is_figure()
                && pair[1][0].is_figure()
        });
    let operates = has("+×^")
        || has("-*/÷")
            && !line.cells.iter().any(Cell::is_digit)
            && chunks(&line.cells).any(|chunk| chunk.len() == 1);
    is_words
        && !is_prose
        && (line.cells[line.cells.len() - 1].is("+-×/÷^=(") && !line.cells[0].is("-=")
            || operates && !has("=<>"))
}

/// Takes off the words of prose that stand alone on lines above and below the working.
fn trim_prose(page: &Page, stack: &mut Stack) {
    while stack.rows.len() > 3 {
        let (first, last) = (&stack.rows[0], stack.rows.len() - 1);
        let core = || {
            stack.rows[1..last]
                .iter()
                .flat_map(|row| &row.figures)
                .skip(stack.rows[1].figures.len() * usize::from(last > 3))
        };
        let gap_above = |row: usize| page.lines[stack.lines[row - 1] + 1].below_gap;
        let is_double_spaced = gap_above(2) && gap_above(last - 1);
        let is_title = first.sign().is_none()
            && (stack.ruled[1] && stack.ruled[2..].contains(&true)
                || stack.rows[1].before.is_none()
                    && !stack.ruled[2]
                    && (gap_above(1) && !is_double_spaced || is_prose(&first.figures, core())));
        let is_remark = stack.rows[last].sign().is_none()
            && !stack.ruled[last]
            && (gap_above(last) && !is_double_spaced && stack.ruled[last - 1]
                || is_prose(&stack.rows[last].figures, core()));
        if is_title {
            stack.drop_first(1);
        } else if is_remark {
            stack.rows.pop();
            stack.lines.pop();
            stack.ruled.pop();
        } else {
            break;
        }
    }
}

/// A first word that is out of line with the rest is a title, or an addend that lost its indent.
/// Where it could be either, that is an error.
pub(super) fn doubt_first_row(
    page: &Page,
    stack: &mut Stack,
    builder: &mut Builder,
) -> Result<(), Fault> {
    let [first, second, third, .., total] = &stack.rows[..] else {
        return Ok(());
    };
    let right = end(&second.figures, 0);
    let is_out_of_line = end(&first.figures, 0) != right
        && end(&third.figures, 0) == right
        && end(&total.figures, 0) == right;
    let is_surely_a_row =
        page.flattened || first.sign().is_some() || second.sign().is_some() || stack.ruled[2];
    if !is_out_of_line || is_surely_a_row {
        return Ok(());
    }
    let word = clipped(&page.text[span(&first.figures)]);
    let others_have_digits = stack.rows[1..]
        .iter()
        .any(|row| row.figures.iter().any(Cell::is_digit));
    // An addend that lost its indent would start the line.
    let is_placed = first.figures[0].start > 0 && end(&first.figures, 0) < right;
    if first.figures.iter().all(|cell| cell.is("012")) && (is_placed || !others_have_digits) {
        builder.note(message!("read-row-taken-for-carries", word = word));
    } else if is_crowded(stack, builder)
        || first.figures.len() > total.figures.len()
        || third.has("-")
    {
        builder.note(message!("read-row-taken-for-title", word = word));
    } else if page.is_flush(stack.extent()) {
        return Ok(());
    } else {
        return Err(
            Fault::new(span(&first.figures), message!("read-title-or-row"))
                .help(message!("read-line-up-or-set-off")),
        );
    }
    stack.drop_first(1);
    Ok(())
}

/// Whether the rows have more different letters than there are digits for.
fn is_crowded(stack: &Stack, builder: &Builder) -> bool {
    let letters: BTreeSet<char> = stack
        .rows
        .iter()
        .flat_map(|row| &row.figures)
        .filter(|cell| cell.is_letter())
        .flat_map(|cell| cell.glyph.char().to_lowercase())
        .collect();
    let rules = builder.puzzle.rules;
    letters.len() > rules.base.into() && !rules.shared_digits
}

/// The fault of a text that has a rule under a row, and so is meant as a working, but too few rows.
fn incomplete(page: &Page, pieces: &[Piece]) -> Option<Fault> {
    let has_equation =
        |line: &Line| !line.is_rule() && line.cells[1..].iter().any(|cell| cell.is("=<>≠≤≥"));
    let rule = (1..pieces.len()).rfind(|&at| matches!(pieces[at], Piece::Rule))?;
    if page.lines.iter().any(has_equation)
        && page
            .lines
            .iter()
            .filter(|line| line.cells[0].is("+×"))
            .count()
            == 0
    {
        return None;
    }
    let near = [rule.checked_sub(1), Some(rule + 1), rule.checked_sub(2)]
        .into_iter()
        .flatten();
    let mut strays = near.filter(|&at| matches!(pieces.get(at), Some(Piece::Other)));
    Some(match strays.next() {
        Some(at) => not_a_row(&page.lines[at]),
        None if rule + 1 == pieces.len() => Fault::new(
            page.lines[rule].span(),
            message!("read-no-total-under-rule"),
        )
        .help(message!("read-expected-total-next-line")),
        None => Fault::new(
            page.lines[rule - 1].span(),
            message!("read-only-row-above-rule"),
        )
        .help(message!("read-expected-two-more-numbers")),
    })
}
