//! The cells of a LaTeX or HTML table, as the lines of a working.

use unicode_width::UnicodeWidthChar;

use super::placed::{Placed, trim};

/// These stand in a table's text until it is drawn.
pub(super) const CELL_END: char = '\u{1f}';
pub(super) const ROW_END: char = '\u{1e}';
pub(super) const RULE: char = '\u{1d}';
/// An empty place in a number. It can't be read, since it may or may not hide a digit.
pub(super) const HOLE: char = '\u{1c}';
/// The room of one character, which is kept where other space is not.
pub(super) const GAP: char = '\u{2007}';

/// Padding could otherwise square the size of a text.
const WIDEST: usize = 80;
const MOST_PADDED_ROWS: usize = 100;

enum TableRow {
    Cells(Vec<TableCell>),
    Rule(Placed),
}

struct TableCell {
    text: Vec<Placed>,
    /// Where it starts or ends in the typed text, even if it is empty.
    place: Placed,
}

impl TableCell {
    fn new(typed: &[Placed]) -> Self {
        let shows = |placed: &Placed| {
            matches!(placed.character, GAP | HOLE)
                || !placed.is_white() && !placed.character.is_control()
        };
        let start = typed.iter().position(shows).unwrap_or(typed.len());
        let end = typed.iter().rposition(shows).map_or(start, |last| last + 1);
        let on_one_line = |placed: &Placed| {
            if placed.character == '\n' {
                placed.to(' ')
            } else {
                *placed
            }
        };
        Self {
            text: typed[start..end].iter().map(on_one_line).collect(),
            place: typed[0],
        }
    }

    fn is_empty(&self) -> bool {
        trim(&self.text).is_empty()
    }

    fn has_figure(&self) -> bool {
        self.text
            .iter()
            .any(|placed| !placed.is_white() && !is_sign(placed))
    }

    fn width(&self) -> usize {
        self.text
            .iter()
            .map(|placed| placed.character.width().unwrap_or(0))
            .sum()
    }
}

fn is_sign(placed: &Placed) -> bool {
    placed.is_any("+-−×*·÷")
}

fn rows(body: &[Placed]) -> Vec<TableRow> {
    let mut rows = Vec::new();
    for part in body.split_inclusive(|placed| matches!(placed.character, ROW_END | RULE)) {
        let cells: Vec<TableCell> = part
            .split_inclusive(|placed| placed.character == CELL_END)
            .map(TableCell::new)
            .collect();
        if !cells.iter().all(TableCell::is_empty) {
            rows.push(TableRow::Cells(cells));
        }
        // A table's frame is no rule of the working.
        let end = part[part.len() - 1];
        if end.character == RULE && matches!(rows.last(), Some(TableRow::Cells(_))) {
            rows.push(TableRow::Rule(end));
        }
    }
    rows.pop_if(|row| matches!(row, TableRow::Rule(_)));
    rows
}

/// The table on lines of its own. `flush_left` says that its first column is set to the left.
pub(super) fn drawn(body: &[Placed], flush_left: bool, place: Placed) -> Vec<Placed> {
    let rows = rows(body);
    let lines = match as_equation(&rows) {
        Some(line) => vec![line],
        None => as_lines(&rows).unwrap_or_else(|| in_columns(&rows, flush_left)),
    };
    let mut text = vec![place.to('\n')];
    for line in lines {
        let end = line.last().unwrap_or(&place).to('\n');
        text.extend(line);
        text.push(end);
    }
    text
}

/// One number of a sum in columns, and any sign before it.
struct Addend {
    sign: Option<Placed>,
    number: Vec<Placed>,
}

impl Addend {
    /// `total` is the last row, whose figures show which columns hold digits.
    fn of(row: &TableRow, total: &[TableCell]) -> Option<Self> {
        let TableRow::Cells(cells) = row else {
            return None;
        };
        let is_one_digit_a_cell = total.iter().filter(|cell| cell.has_figure()).count() > 1;
        let mut number: Vec<Placed> = Vec::new();
        let mut has_started = false;
        for (column, cell) in cells.iter().enumerate() {
            if is_one_digit_a_cell
                && has_started
                && cell.is_empty()
                && total.get(column).is_some_and(TableCell::has_figure)
            {
                number.push(cell.place.to(HOLE));
            }
            has_started |=
                cell.has_figure() && !matches!(cell.text[..], [Placed { character: 'x', .. }]);
            number.extend(cell.text.iter().filter(|placed| !placed.is_white()));
        }
        let first_cell = cells.iter().find(|cell| !cell.is_empty())?;
        let is_times = matches!(first_cell.text[..], [Placed { character: 'x', .. }])
            && number.iter().any(|placed| placed.character.is_uppercase());
        let has_sign = is_times
            || number
                .first()
                .is_some_and(|first| is_sign(first) && first.character != '*');
        let sign = has_sign.then(|| number.remove(0));
        let is_number = !number.is_empty()
            && !number
                .iter()
                .any(|placed| is_sign(placed) || placed.is_any("=()|"));
        is_number.then_some(Self { sign, number })
    }
}

/// Rows with signs, a rule and a total are one equation.
fn as_equation(rows: &[TableRow]) -> Option<Vec<Placed>> {
    let [
        addends @ ..,
        TableRow::Rule(rule),
        total_row @ TableRow::Cells(total_cells),
    ] = rows
    else {
        return None;
    };
    let addends: Vec<Addend> = addends
        .iter()
        .map(|row| Addend::of(row, total_cells))
        .collect::<Option<_>>()?;
    let total = Addend::of(total_row, total_cells)?;
    let (first, rest) = addends.split_first()?;
    let last_sign = rest.last()?.sign?;
    let is_added = |addend: &Addend| {
        addend
            .sign
            .map_or(last_sign.character == '+', |sign| sign.is_any("+-−"))
    };
    if first.sign.is_some() || total.sign.is_some() || rest.len() > 1 && !rest.iter().all(is_added)
    {
        return None;
    }
    let mut line = first.number.clone();
    for addend in rest {
        let sign = addend.sign.unwrap_or(last_sign);
        line.extend([sign.to(' '), sign, sign.to(' ')]);
        line.extend(&addend.number);
    }
    line.extend(rule.spelt(" = ").chain(total.number));
    Some(line)
}

/// Aligned equations, whose cells only line up their signs.
fn as_lines(rows: &[TableRow]) -> Option<Vec<Vec<Placed>>> {
    let mut lines = Vec::new();
    for row in rows {
        let TableRow::Cells(cells) = row else {
            return None;
        };
        let mut line = Vec::new();
        for cell in cells {
            line.extend(&cell.text);
            line.extend(cell.text.last().map(|last| last.to(' ')));
        }
        if !line.iter().any(Placed::is_comparison) {
            return None;
        }
        lines.push(line);
    }
    Some(lines)
}

fn in_columns(rows: &[TableRow], flush_left: bool) -> Vec<Vec<Placed>> {
    let widths = column_widths(rows);
    let rule_length = widths
        .iter()
        .map(|width| width + 1)
        .sum::<usize>()
        .clamp(3, WIDEST);
    let mut lines = Vec::new();
    for row in rows {
        let mut line = Vec::new();
        match row {
            TableRow::Rule(rule) => line.resize(rule_length, rule.to('─')),
            TableRow::Cells(cells) => {
                for (cell, width) in cells.iter().zip(&widths) {
                    let is_left = flush_left && widths.len() == 1 || line.len() > WIDEST;
                    let padding = if is_left {
                        0
                    } else {
                        width.saturating_sub(cell.width())
                    };
                    let space = cell.text.first().unwrap_or(&cell.place).to(' ');
                    line.extend(std::iter::repeat_n(space, padding + 1));
                    line.extend(&cell.text);
                }
            }
        }
        lines.push(line);
    }
    lines
}

fn column_widths(rows: &[TableRow]) -> Vec<usize> {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        let TableRow::Cells(cells) = row else {
            continue;
        };
        widths.resize(widths.len().max(cells.len()), 1);
        if rows.len() <= MOST_PADDED_ROWS {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.width().max(*width).min(WIDEST);
            }
        }
    }
    widths
}
