//! A table of cases as lines of text.

use sumsmith_locales::Wording;
use sumsmith_prove::CaseTable;
use unicode_width::UnicodeWidthStr;

use super::document::{escaped, wrapped};

const WIDEST_CASE: usize = 22;
const BETWEEN_COLUMNS: &str = " │ ";

/// The headings, then the rows. The middle column is left out if it would be empty.
pub(super) fn cells(table: &CaseTable, wording: &Wording) -> Vec<Vec<String>> {
    let mut rows = vec![wording.say_all(&table.headings())];
    for row in &table.rows {
        let case = format!("{}{}", "› ".repeat(row.depth), wording.say(&row.case));
        let then = row.then.as_ref().map(|then| wording.say(then));
        rows.push(vec![case, then.unwrap_or_default(), wording.say(&row.end)]);
    }
    if table.rows.iter().all(|row| row.then.is_none()) {
        for row in &mut rows {
            row.remove(1);
        }
    }
    rows
}

pub(super) fn in_markdown(rows: &[Vec<String>]) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows {
        let cells: Vec<String> = row.iter().map(|cell| escaped(cell)).collect();
        lines.push(format!("| {} |", cells.join(" | ")));
    }
    lines.insert(1, format!("|{}", " --- |".repeat(rows[0].len())));
    lines
}

pub(super) fn in_columns(rows: &[Vec<String>], room: usize) -> Vec<String> {
    let columns = rows[0].len();
    let first = rows
        .iter()
        .map(|row| row[0].width())
        .max()
        .unwrap_or(0)
        .min(WIDEST_CASE);
    let share = (room - first) / (columns - 1) - BETWEEN_COLUMNS.width();
    let mut widths = vec![0; columns];
    let mut wrapped_rows = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, text) in row.iter().enumerate() {
            let lines = wrapped(text, if column == 0 { first } else { share });
            widths[column] = lines
                .iter()
                .fold(widths[column], |width, line| width.max(line.width()));
            cells.push(lines);
        }
        wrapped_rows.push(cells);
    }
    let rules: Vec<String> = widths.iter().map(|&width| "─".repeat(width)).collect();
    let mut lines = side_by_side(&wrapped_rows[0], &widths);
    lines.push(rules.join("─┼─"));
    for cells in &wrapped_rows[1..] {
        lines.extend(side_by_side(cells, &widths));
    }
    lines
}

/// The lines of one row, whose cells are each wrapped already.
fn side_by_side(cells: &[Vec<String>], widths: &[usize]) -> Vec<String> {
    let height = cells.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = Vec::new();
    for index in 0..height {
        let mut pieces = Vec::new();
        for (cell, width) in cells.iter().zip(widths) {
            let text = cell.get(index).map_or("", String::as_str);
            pieces.push(format!("{text}{}", " ".repeat(width - text.width())));
        }
        lines.push(pieces.join(BETWEEN_COLUMNS));
    }
    lines
}
