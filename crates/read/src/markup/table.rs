//! The cells of a LaTeX or HTML table, as the lines of a working.

use unicode_width::UnicodeWidthChar;

use super::placed::{Placed, trim};

/// These stand in a table's text until it is drawn.
pub(super) const CELL_END: char = '\u{1f}';
pub(super) const ROW_END: char = '\u{1e}';
pub(super) const RULE: char = '\u{1d}';
/// The room of one character, which is kept where other space is not.
pub(super) const GAP: char = '\u{2007}';

enum Row {
    Cells(Vec<Vec<Placed>>),
    Rule(Placed),
}

fn rows(body: &[Placed]) -> Vec<Row> {
    let mut rows = Vec::new();
    for part in body.split_inclusive(|it| it.c == ROW_END || it.c == RULE) {
        let cell = |cell: &[Placed]| {
            let shows = |it: &Placed| it.c == GAP || !it.c.is_whitespace() && !it.c.is_control();
            let (start, last) = (cell.iter().position(shows), cell.iter().rposition(shows));
            let inside = start
                .zip(last)
                .map_or(&[][..], |(start, last)| &cell[start..=last]);
            inside
                .iter()
                .map(|&it| {
                    if it.c == '\n' {
                        Placed { c: ' ', ..it }
                    } else {
                        it
                    }
                })
                .collect::<Vec<_>>()
        };
        let cells: Vec<_> = part.split(|it| it.c == CELL_END).map(cell).collect();
        if cells.iter().any(|cell| !trim(cell).is_empty()) {
            rows.push(Row::Cells(cells));
        }
        // A table's frame is no rule of the working.
        let follows_cells = matches!(rows.last(), Some(Row::Cells(_)));
        rows.extend(
            part.last()
                .filter(|it| it.c == RULE && follows_cells)
                .map(|&it| Row::Rule(it)),
        );
    }
    rows.pop_if(|row| matches!(row, Row::Rule(_)));
    rows
}

/// The table on lines of its own. `flush_left` says that its first column is set to the left.
pub(super) fn drawn(body: &[Placed], flush_left: bool, place: Placed) -> Vec<Placed> {
    let rows = rows(body);
    let lines = as_equation(&rows)
        .map(|line| vec![line])
        .or_else(|| as_lines(&rows))
        .unwrap_or_else(|| in_columns(&rows, flush_left, place));
    let mut text: Vec<_> = place.spelt("\n").collect();
    for line in lines {
        let end = line.last().map_or(place, |&last| last);
        text.extend(line.into_iter().chain(end.spelt("\n")));
    }
    text
}

/// Rows with signs, a rule and a total are one equation, however they are aligned.
fn as_equation(rows: &[Row]) -> Option<Vec<Placed>> {
    let [terms @ .., Row::Rule(rule), total] = rows else {
        return None;
    };
    let is_sign = |it: &Placed| "+-−×*·÷".contains(it.c);
    let parted = |row: &Row| {
        let Row::Cells(cells) = row else { return None };
        let mut number: Vec<_> = cells
            .concat()
            .into_iter()
            .filter(|it| !it.c.is_whitespace())
            .collect();
        let is_spaced_x = cells
            .iter()
            .find(|cell| !cell.is_empty())
            .is_some_and(|cell| matches!(cell[..], [Placed { c: 'x', .. }]))
            && number.iter().any(|it| it.c.is_uppercase());
        let has_sign = number.first().is_some_and(|it| is_sign(it) && it.c != '*') || is_spaced_x;
        let sign = has_sign.then(|| number.remove(0));
        let is_number =
            !number.is_empty() && !number.iter().any(|it| is_sign(it) || "=()|".contains(it.c));
        is_number.then_some((sign, number))
    };
    let terms: Vec<_> = terms.iter().map(parted).collect::<Option<_>>()?;
    let [(None, first), rest @ ..] = &terms[..] else {
        return None;
    };
    let (last_sign, (None, total)) = (rest.last()?.0?, parted(total)?) else {
        return None;
    };
    if rest.len() > 1
        && !rest
            .iter()
            .all(|(sign, _)| sign.map_or(last_sign.c == '+', |it| "+-−".contains(it.c)))
    {
        return None;
    }
    let mut line = first.clone();
    for (sign, number) in rest {
        let sign = sign.unwrap_or(last_sign);
        line.extend(
            sign.spelt(&format!(" {} ", sign.c))
                .chain(number.iter().copied()),
        );
    }
    line.extend(rule.spelt(" = ").chain(total));
    Some(line)
}

/// Aligned equations, whose cells only line up their signs.
fn as_lines(rows: &[Row]) -> Option<Vec<Vec<Placed>>> {
    let line = |row: &Row| {
        let Row::Cells(cells) = row else { return None };
        let spaced = |cell: &Vec<Placed>| {
            cell.iter()
                .copied()
                .chain(cell.last().into_iter().flat_map(|it| it.spelt(" ")))
                .collect::<Vec<_>>()
        };
        Some(cells.iter().flat_map(spaced).collect::<Vec<_>>())
    };
    let lines: Vec<_> = rows.iter().map(line).collect::<Option<_>>()?;
    lines
        .iter()
        .all(|line| line.iter().any(|it| "=<>≤≥≠".contains(it.c)))
        .then_some(lines)
}

fn in_columns(rows: &[Row], flush_left: bool, place: Placed) -> Vec<Vec<Placed>> {
    /// Padding could otherwise square the size of a text.
    const WIDEST: usize = 80;
    const MOST_ROWS: usize = 100;
    let width = |cell: &Vec<Placed>| {
        cell.iter()
            .map(|it| it.c.width().unwrap_or(0))
            .sum::<usize>()
    };
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        let Row::Cells(cells) = row else { continue };
        widths.resize(widths.len().max(cells.len()), 1);
        let cells = if rows.len() > MOST_ROWS {
            &[]
        } else {
            &cells[..]
        };
        widths
            .iter_mut()
            .zip(cells)
            .for_each(|(most, cell)| *most = width(cell).max(*most).min(WIDEST));
    }
    let line = |row: &Row| match row {
        Row::Rule(rule) => rule
            .spelt(
                &"─".repeat(
                    (widths
                        .iter()
                        .take(WIDEST)
                        .map(|width| width + 1)
                        .sum::<usize>())
                    .clamp(3, WIDEST),
                ),
            )
            .collect(),
        Row::Cells(cells) => {
            let mut line = Vec::new();
            for (cell, &most) in cells.iter().zip(&widths) {
                let is_left = flush_left && widths.len() == 1 || line.len() > WIDEST;
                let padding = if is_left {
                    0
                } else {
                    most.saturating_sub(width(cell))
                };
                line.extend(
                    cell.first()
                        .unwrap_or(&place)
                        .spelt(&" ".repeat(padding + 1)),
                );
                line.extend(cell);
            }
            line
        }
    };
    rows.iter().map(line).collect()
}
