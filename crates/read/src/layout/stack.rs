//! Finds numbers stacked one above another, and where the stack starts and ends.

use std::collections::BTreeSet;
use std::ops::Range;

use sumsmith_model::prose::clipped;
use sumsmith_model::{Fault, message};

use super::page::{Cell, Page, PageLine, chunks, span};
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
    let has_rule = stack.first_rule().is_some();
    if let Some(above) = page.lines[..start].last()
        && is_unfinished(above)
    {
        return if has_rule {
            Err(not_a_row(above))
        } else {
            Ok(None)
        };
    }
    let goes_on = page
        .lines
        .get(end)
        .is_some_and(|below| !below.is_rule() && below.cells[0].is("+-×*/÷^=)<>"));
    Ok((has_rule || !goes_on).then_some(stack))
}

fn pieces(page: &Page) -> Vec<Piece> {
    let is_signed = |index: usize| {
        page.lines
            .get(index)
            .is_none_or(|line| line.is_rule() || line.cells[0].is("+-×x"))
    };
    let piece = |(index, line): (usize, &PageLine)| match &line.cells[..] {
        _ if line.is_rule() => Piece::Rule,
        [sign] if sign.glyph.is_sign("+-×=") => Piece::Sign(sign.clone()),
        _ if index == 0 && is_lone_label(page) => Piece::Other,
        cells if is_carry_row(cells) && !is_signed(index + 1) => Piece::Other,
        cells => Row::of(cells)
            .or_else(|| Row::of(unlabelled(cells)?))
            .map_or(Piece::Other, Piece::Row),
    };
    let mut pieces: Vec<_> = page.lines.iter().enumerate().map(piece).collect();
    // An unevenly spaced line is prose, except where only a row can stand.
    for index in 0..pieces.len() {
        let before = |back: usize| index.checked_sub(back).map(|index| &pieces[index]);
        let is_due = match (before(2), before(1), pieces.get(index + 1)) {
            (_, Some(Piece::Row(_)), Some(Piece::Rule))
            | (Some(Piece::Row(_)), Some(Piece::Rule), _) => true,
            (_, _, Some(Piece::Row(next))) => {
                next.before.is_some() && !page.lines[index + 1].below_gap
            }
            _ => false,
        };
        let cells = &page.lines[index].cells;
        if let (Piece::Other, Some(row)) = (&pieces[index], Row::loose(cells))
            && (is_due || row.before.is_some())
            && !(index == 0 && is_lone_label(page))
            && !cells.iter().any(Cell::is_small)
        {
            pieces[index] = Piece::Row(row);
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
    let mut first_line = 0;
    for run in pieces.split(|piece| matches!(piece, Piece::Other)) {
        let mut stack = stack_of(page, run, first_line);
        if stack.rows.len() > 2 {
            drop_table_lines(page, &mut stack);
        }
        stacks.push(stack);
        first_line += run.len() + 1;
    }
    stacks
}

fn stack_of(page: &Page, pieces: &[Piece], first_line: usize) -> Stack {
    let mut stack = Stack {
        rows: Vec::new(),
        lines: Vec::new(),
        ruled: Vec::new(),
    };
    let mut is_under_rule = false;
    // A sign on a line of its own waits for the row that it belongs to.
    let mut sign = None;
    for (line, piece) in (first_line..).zip(pieces) {
        match piece {
            Piece::Sign(cell) if cell.is("=") && !is_under_rule => {
                is_under_rule = true;
                sign = None;
            }
            Piece::Sign(cell) => sign = Some(cell.clone()),
            Piece::Row(row) => {
                stack.ruled.push(is_under_rule && !stack.rows.is_empty());
                stack.rows.push(Row {
                    before: row.before.clone().or(sign.take()),
                    ..row.clone()
                });
                stack.lines.push(line);
                is_under_rule = page.lines[line].underlined;
            }
            Piece::Rule | Piece::Other => {
                if let Some((row, sign)) = stack.rows.last_mut().zip(sign.take()) {
                    row.after.get_or_insert(sign);
                }
                is_under_rule = true;
            }
        }
    }
    stack
}

/// Markdown draws a line under a table's first row, and other tables one between every two rows.
/// Neither is a rule of the working.
fn drop_table_lines(page: &Page, stack: &mut Stack) {
    if stack.ruled[1] && page.lines[stack.lines[0] + 1].glyphs[0].is_sign("|") {
        stack.ruled[1] = !stack.ruled[2..].contains(&false);
    }
    if !stack.ruled[1..].contains(&false) {
        stack.ruled.fill(false);
    }
}

/// A line that breaks off inside an equation, or that adds words and has no total.
fn is_unfinished(line: &PageLine) -> bool {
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
        let last = stack.rows.len() - 1;
        // The second row may be a line of the title too, so it counts only if there are few others.
        let first_sure = if last > 3 { 2 } else { 1 };
        let is_word = |row: usize| {
            is_prose(
                &stack.rows[row].figures,
                stack.rows[first_sure..last]
                    .iter()
                    .flat_map(|sure| &sure.figures),
            )
        };
        let has_gap_above = |row: usize| page.lines[stack.lines[row - 1] + 1].below_gap;
        let is_double_spaced = has_gap_above(2) && has_gap_above(last - 1);
        let is_set_off = |row: usize| has_gap_above(row) && !is_double_spaced;

        let is_underlined = stack.ruled[1] && stack.ruled[2..].contains(&true);
        let leaves_two_rows = stack.rows[1].before.is_none() && !stack.ruled[2];
        let is_title = stack.rows[0].sign().is_none()
            && (is_underlined || leaves_two_rows && (is_set_off(1) || is_word(0)));
        let is_remark = stack.rows[last].sign().is_none()
            && !stack.ruled[last]
            && (is_set_off(last) && stack.ruled[last - 1] || is_word(last));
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
        |line: &PageLine| !line.is_rule() && line.cells[1..].iter().any(|cell| cell.is("=<>≠≤≥"));
    let rule = (1..pieces.len()).rfind(|&index| matches!(pieces[index], Piece::Rule))?;
    if page.lines.iter().any(has_equation) && !page.lines.iter().any(|line| line.cells[0].is("+×"))
    {
        return None;
    }
    let near = [rule.checked_sub(1), Some(rule + 1), rule.checked_sub(2)]
        .into_iter()
        .flatten();
    let mut strays = near.filter(|&index| matches!(pieces.get(index), Some(Piece::Other)));
    Some(match strays.next() {
        Some(index) => not_a_row(&page.lines[index]),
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
