//! A board as lines of text. Columns are measured as a terminal shows them, so wide characters line up.

use unicode_width::UnicodeWidthStr;

use crate::{Board, BoardStyle, Mark, Symbol};

/// A rule of one or two dashes would read as a sign or as blanks.
const SHORTEST_RULE: usize = 3;

/// The texts of one row, each after its column.
type TextRow = Vec<(usize, String)>;

impl Board {
    /// The board as text. In a written calculation, `spaced` parts the columns by a space, and
    /// `above` is a row of small figures by column (the carries).
    pub fn text(
        &self,
        spaced: bool,
        above: &[(usize, String)],
        show: impl Fn(Symbol) -> String,
    ) -> String {
        let text_of = |&(column, mark): &(usize, Mark)| match mark {
            Mark::Symbol(symbol) => (column, show(symbol)),
            Mark::Sign(sign) => (column, sign.to_string()),
            Mark::Given(number) | Mark::Total(number) => (column, number.to_string()),
        };
        let rows: Vec<TextRow> = self
            .rows
            .iter()
            .map(|row| row.marks.iter().map(text_of).collect())
            .collect();
        let lines = match self.style {
            BoardStyle::Columns => self.calculation_lines(&rows, spaced, above),
            BoardStyle::Cells => self.cell_lines(&rows),
            BoardStyle::Bricks => staggered_lines(&rows, '[', ']'),
            BoardStyle::Circles => staggered_lines(&rows, '(', ')'),
        };
        lines.join("\n")
    }

    fn calculation_lines(
        &self,
        rows: &[TextRow],
        spaced: bool,
        above: &[(usize, String)],
    ) -> Vec<String> {
        let width = widest(rows.iter().flatten().chain(above));
        let pitch = if spaced { width + 1 } else { width };
        let end_of = |column: usize| column * pitch + width;
        let mut lines = Vec::new();
        if !above.is_empty() {
            lines.push(line(above, end_of));
        }
        for (row, texts) in self.rows.iter().zip(rows) {
            lines.push(line(texts, end_of));
            if let Some(rule) = &row.rule {
                let end = end_of(rule.end - 1);
                let length = (end - rule.start * pitch).max(SHORTEST_RULE);
                lines.push(format!("{:>end$}", "-".repeat(length)));
            }
        }
        lines
    }

    /// The columns that hold boxes have one width. Those of signs or totals take only what they need.
    fn cell_lines(&self, rows: &[TextRow]) -> Vec<String> {
        let mut has_box = vec![false; self.columns];
        for &(column, mark) in self.rows.iter().flat_map(|row| &row.marks) {
            has_box[column] |= matches!(mark, Mark::Symbol(_) | Mark::Given(_));
        }
        let box_width = widest(rows.iter().flatten().filter(|(column, _)| has_box[*column]));
        let mut lines = Vec::new();
        for texts in rows {
            let mut cells = Vec::new();
            for (column, &has_box) in has_box.iter().enumerate() {
                let text = texts
                    .iter()
                    .find(|(place, _)| *place == column)
                    .map_or("", |(_, text)| text);
                let width = if has_box { box_width } else { 1 };
                cells.push(" ".repeat(width.saturating_sub(text.width())) + text);
            }
            lines.push(cells.join(" ").trim_end().to_owned());
        }
        lines
    }
}

/// Bricks or circles, each of which spans two columns.
fn staggered_lines(rows: &[TextRow], open: char, close: char) -> Vec<String> {
    let inside = widest(rows.iter().flatten()).next_multiple_of(2);
    let half = inside / 2 + 1;
    let mut lines = Vec::new();
    for texts in rows {
        let framed = |(column, text): &(usize, String)| {
            (
                *column,
                format!("{open}{}{text}{close}", " ".repeat(inside - text.width())),
            )
        };
        let framed: TextRow = texts.iter().map(framed).collect();
        lines.push(line(&framed, |column| (column + 2) * half));
    }
    lines
}

fn widest<'a>(texts: impl Iterator<Item = &'a (usize, String)>) -> usize {
    texts
        .map(|(_, text)| text.width())
        .max()
        .unwrap_or(1)
        .max(1)
}

/// Sets each text so that it ends where its column does.
fn line(texts: &[(usize, String)], end_of: impl Fn(usize) -> usize) -> String {
    let mut line = String::new();
    let mut length = 0;
    for (column, text) in texts {
        let end = end_of(*column);
        line.extend(std::iter::repeat_n(
            ' ',
            end.saturating_sub(length + text.width()),
        ));
        line.push_str(text);
        length = end;
    }
    line
}
