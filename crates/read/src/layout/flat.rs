//! Workings whose lines were run together by copying.

use sumsmith_model::{Fault, message};

use super::page::{BARS, Cell, Page, PageLine, chunks, span};
use super::row::{Row, pitch, unlabelled};

/// Cuts a page of one line into the lines that it had, if a rule shows that it had several.
pub(super) fn unfold_whole(page: &mut Page) -> Result<bool, Fault> {
    let line = &page.lines[0];
    let cells = after_label(&line.cells);
    let pieces = pieces(cells);
    // A line at the very end is for writing the answer on.
    let has_total = pieces
        .iter()
        .skip_while(|piece| !is_rule(piece))
        .any(|piece| {
            piece.iter().any(|cell| cell.is_figure() && !cell.is(".?"))
                || piece.len() > 1 && !is_rule(piece)
        });
    if !has_total || is_equation(&pieces) || is_in_prose(cells) {
        return Ok(false);
    }
    let is_spaced = pieces
        .iter()
        .any(|piece| chunks(piece).take_while(|chunk| chunk.len() == 1).count() > 1)
        && pieces
            .iter()
            .all(|piece| is_rule(piece) || chunks(piece).all(|chunk| chunk.len() == 1));
    let has_capitals = cells.iter().any(Cell::is_capital) && !cells.iter().any(Cell::is_small);
    let is_bracket = |cell: &Cell| cell.is(")(⟌√") || cell.is(BARS);
    let mut rows = Vec::new();
    for piece in pieces {
        let pitch = pitch(piece, 0).unwrap_or(0);
        let is_one_row = |cell: &Cell, next: &Cell| {
            if is_bracket(cell) || is_bracket(next) {
                true
            } else if is_spaced {
                next.ends[0] - cell.ends[0] <= pitch && !(next.is("x*") && has_capitals)
            } else {
                !next.apart || cell.is("xX*") && cell.apart
            }
        };
        rows.extend(piece.chunk_by(is_one_row));
    }
    if is_spaced {
        part_partials(&mut rows)?;
    }
    let mut lines = unfolded(line, &rows);
    // A label stays with the page, as a line above the rest.
    if let label @ [_, ..] = &line.cells[..line.cells.len() - cells.len()] {
        lines[0].below_gap = true;
        lines.splice(
            ..0,
            unfolded(
                &PageLine {
                    tail: &[],
                    ..line.clone()
                },
                &[label],
            ),
        );
    }
    page.lines = lines;
    page.flattened = true;
    Ok(true)
}

/// What follows the first word that ends in a colon, or else the number of an exercise.
fn after_label(cells: &[Cell]) -> &[Cell] {
    let mut end = 0;
    for chunk in chunks(cells) {
        end += chunk.len();
        if cells[end - 1].is(":") {
            return &cells[end..];
        }
    }
    unlabelled(cells).unwrap_or(cells)
}

/// Whether words in small letters stand beside rows that have none.
fn is_in_prose(cells: &[Cell]) -> bool {
    let has_small = |chunk: &[Cell]| chunk.iter().any(Cell::is_small);
    let parts: Vec<_> = chunks(cells).collect();
    let is_rule_by_capitals =
        |pair: &[&[Cell]]| is_rule(pair[0]) && !has_small(pair[1]) && pair[1][0].is_figure();
    parts
        .iter()
        .any(|chunk| has_small(chunk) && chunk.len() > 1)
        && parts.windows(2).any(is_rule_by_capitals)
}

/// Where every letter is spaced, the partial products run together between the two rules.
fn part_partials(rows: &mut Vec<&[Cell]>) -> Result<(), Fault> {
    let [top, .., multiplier, first_rule, partials, second_rule, _] = rows[..] else {
        return Ok(());
    };
    if !is_rule(first_rule)
        || !is_rule(second_rule)
        || partials.len() <= top.len() + 1
        || partials[0].is_stroke()
    {
        return Ok(());
    }
    // With no row of its own, the times sign starts the multiplier's.
    let holds_sign = rows.len() == 6 && multiplier[0].may_be_times();
    let digits = if holds_sign {
        multiplier.len() - 1
    } else {
        multiplier.len()
    };
    let Some(length) = [top.len(), top.len() + 1]
        .into_iter()
        .find(|length| length * digits == partials.len())
    else {
        return Err(
            Fault::new(span(partials), message!("read-not-clear-where-partial"))
                .help(message!("read-put-own-line-between")),
        );
    };
    let index = rows.len() - 3;
    rows.splice(index..=index, partials.chunks(length));
    Ok(())
}

/// Cuts lines such as `SEND + MORE` above a rule into their rows.
pub(super) fn unfold_sums(page: &mut Page) {
    let Some(rule) = page
        .lines
        .iter()
        .rposition(|line| pieces(&line.cells).iter().any(|piece| is_rule(piece)))
    else {
        return;
    };
    let mut lines = Vec::new();
    for (index, line) in page.lines.iter().enumerate() {
        if let Some(rows) = factors(&line.cells)
            && is_above_partials(page, index)
        {
            lines.extend(unfolded(line, &rows));
            page.flattened = page.is_flush(index..(rule + 1).max(index + 3));
            continue;
        }
        let pieces = pieces(&line.cells);
        let numbers = pieces
            .iter()
            .filter(|piece| Row::of(piece).is_some())
            .count();
        let is_sum = numbers > 1 && numbers * 2 >= pieces.len()
            || numbers == 1 && pieces.len() <= 3 && pieces.iter().any(|piece| is_rule(piece));
        let is_whole = pieces
            .iter()
            .all(|piece| piece.len() == 1 || is_rule(piece) || Row::of(piece).is_some());
        let may_be_title = index + 1 < rule && !line.cells.iter().any(|cell| cell.is("+"));
        if index <= rule && is_sum && is_whole && !may_be_title && !is_equation(&pieces) {
            lines.extend(unfolded(line, &pieces));
            page.flattened = true;
        } else {
            lines.push(line.clone());
        }
    }
    page.lines = lines;
}

/// The two factors of `123 x 45`, the second with its sign.
fn factors(cells: &[Cell]) -> Option<[&[Cell]; 2]> {
    let is_number = |cells: &[Cell]| cells.iter().all(Cell::is_figure);
    match chunks(cells).collect::<Vec<_>>()[..] {
        [first, [sign], second]
            if (sign.may_be_times() || sign.is("×")) && is_number(first) && is_number(second) =>
        {
            Some([first, &cells[first.len()..]])
        }
        _ => None,
    }
}

/// Whether a rule and more rows follow a line that no row stands above.
fn is_above_partials(page: &Page, index: usize) -> bool {
    let is_row =
        |line: &PageLine| Row::of(&line.cells).is_some() && !line.cells.iter().any(Cell::is_small);
    let is_first = index == 0 || page.lines[index].below_gap || !is_row(&page.lines[index - 1]);
    let is_ruled = page.lines.get(index + 1).is_some_and(PageLine::is_rule);
    is_first
        && is_ruled
        && page
            .lines
            .get(index + 2)
            .is_some_and(|line| Row::of(&line.cells).is_some())
}

fn unfolded<'a>(line: &PageLine<'a>, rows: &[&[Cell]]) -> Vec<PageLine<'a>> {
    let last_number = rows.iter().rposition(|row| !is_rule(row));
    let mut lines = Vec::new();
    for (index, cells) in rows.iter().enumerate() {
        let bytes = span(cells);
        let start = line
            .glyphs
            .partition_point(|glyph| glyph.span.start < bytes.start);
        let end = line
            .glyphs
            .partition_point(|glyph| glyph.span.end <= bytes.end);
        lines.push(PageLine {
            cells: cells.to_vec(),
            glyphs: &line.glyphs[start..end],
            tail: if Some(index) == last_number {
                line.tail
            } else {
                &[]
            },
            below_gap: line.below_gap && index == 0,
            underlined: false,
        });
    }
    lines
}

/// The rules, the signs, and what stands between them.
fn pieces(cells: &[Cell]) -> Vec<&[Cell]> {
    let is_sign = |cell: &Cell| cell.is_stroke() || cell.is("+×");
    let is_one_piece = |cell: &Cell, next: &Cell| {
        if cell.is_stroke() && next.is_stroke() {
            !next.apart && cell.is("=") == next.is("=")
        } else {
            !is_sign(cell) && !is_sign(next)
        }
    };
    cells.chunk_by(is_one_piece).collect()
}

fn is_rule(piece: &[Cell]) -> bool {
    let is_long = |cell: &Cell| cell.glyph.span.len() > 1;
    piece[0].is_stroke()
        && (piece.len() > 2
            || piece.len() == 2
                && (piece.iter().all(is_long) || piece[0].is("-") && piece[0].apart))
}

/// Whether there is a comparison other than an `=` that goes with a rule.
fn is_equation(pieces: &[&[Cell]]) -> bool {
    let is_beside_rule = |index: usize| {
        index > 0 && is_rule(pieces[index - 1]) && !pieces[index - 1][0].is("_")
            || index > 1 && is_rule(pieces[index - 1]) && pieces[index - 2][0].is_figure()
    };
    let compares = |(index, piece): (usize, &&[Cell])| {
        !is_rule(piece) && piece.iter().any(|cell| cell.is("=<>≠≤≥")) && !is_beside_rule(index)
    };
    pieces.iter().enumerate().any(compares)
}
