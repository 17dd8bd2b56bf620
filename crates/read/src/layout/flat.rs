//! Workings whose lines were run together by copying.

use sumsmith_model::{Fault, message};

use super::page::{BARS, Cell, Line, Page, chunks, span};
use super::row::{Row, pitch, unlabelled};

/// Cuts a page of one line into the lines that it had, if a rule shows that it had several.
pub(super) fn unfold_whole(page: &mut Page) -> Result<bool, Fault> {
    let line = &page.lines[0];
    let label = chunks(&line.cells).scan(0, |end, chunk| {
        *end += chunk.len();
        Some((*end, chunk))
    });
    let title = label
        .filter(|(_, chunk)| chunk[chunk.len() - 1].is(":"))
        .map(|(end, _)| end)
        .next();
    let cells = title.map_or_else(
        || unlabelled(&line.cells).unwrap_or(&line.cells),
        |end| &line.cells[end..],
    );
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
    let joins = |a: &Cell, b: &Cell| [a, b].iter().any(|cell| cell.is(")(⟌√") || cell.is(BARS));
    let mut rows = Vec::new();
    for piece in pieces {
        let pitch = pitch(piece, 0).unwrap_or(0);
        rows.extend(piece.chunk_by(|a, b| match is_spaced {
            true => joins(a, b) || b.ends[0] - a.ends[0] <= pitch && !(b.is("x*") && has_capitals),
            false => joins(a, b) || !b.apart || a.is("xX*") && a.apart,
        }));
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
                &Line {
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
    let digits = multiplier.len() - usize::from(rows.len() == 6 && multiplier[0].may_be_times());
    let Some(length) = [top.len(), top.len() + 1]
        .into_iter()
        .find(|length| length * digits == partials.len())
    else {
        return Err(
            Fault::new(span(partials), message!("read-not-clear-where-partial"))
                .help(message!("read-put-own-line-between")),
        );
    };
    let at = rows.len() - 3;
    rows.splice(at..=at, partials.chunks(length));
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
    for (at, line) in page.lines.iter().enumerate() {
        if let Some(rows) = factors(&line.cells).filter(|_| is_above_partials(page, at)) {
            lines.extend(unfolded(line, &rows));
            page.flattened = page.is_flush(at..(rule + 1).max(at + 3));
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
        let may_be_title = at + 1 < rule && !line.cells.iter().any(|cell| cell.is("+"));
        if at <= rule && is_sum && is_whole && !may_be_title && !is_equation(&pieces) {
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
fn is_above_partials(page: &Page, at: usize) -> bool {
    let is_row =
        |line: &Line| Row::of(&line.cells).is_some() && !line.cells.iter().any(Cell::is_small);
    let is_first = at == 0 || page.lines[at].below_gap || !is_row(&page.lines[at - 1]);
    let is_ruled = page.lines.get(at + 1).is_some_and(Line::is_rule);
    is_first
        && is_ruled
        && page
            .lines
            .get(at + 2)
            .is_some_and(|line| Row::of(&line.cells).is_some())
}

fn unfolded<'a>(line: &Line<'a>, rows: &[&[Cell]]) -> Vec<Line<'a>> {
    let last = rows.iter().rposition(|row| !is_rule(row));
    let row = |(at, cells): (usize, &&[Cell])| Line {
        cells: cells.to_vec(),
        glyphs: &line.glyphs[line
            .glyphs
            .partition_point(|glyph| glyph.span.start < cells[0].glyph.span.start)
            ..line
                .glyphs
                .partition_point(|glyph| glyph.span.end <= cells[cells.len() - 1].glyph.span.end)],
        tail: if Some(at) == last { line.tail } else { &[] },
        below_gap: line.below_gap && at == 0,
        underlined: false,
    };
    rows.iter().enumerate().map(row).collect()
}

/// The rules, the signs, and what stands between them.
fn pieces(cells: &[Cell]) -> Vec<&[Cell]> {
    let is_sign = |cell: &Cell| cell.is_stroke() || cell.is("+×");
    let same = |a: &Cell, b: &Cell| match a.is_stroke() && b.is_stroke() {
        true => !b.apart && a.is("=") == b.is("="),
        false => !is_sign(a) && !is_sign(b),
    };
    cells.chunk_by(same).collect()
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
    let is_beside_rule = |at: usize| {
        at > 0 && is_rule(pieces[at - 1]) && !pieces[at - 1][0].is("_")
            || at > 1 && is_rule(pieces[at - 1]) && pieces[at - 2][0].is_figure()
    };
    let compares = |(at, piece): (usize, &&[Cell])| {
        !is_rule(piece) && piece.iter().any(|cell| cell.is("=<>≠≤≥")) && !is_beside_rule(at)
    };
    pieces.iter().enumerate().any(compares)
}
