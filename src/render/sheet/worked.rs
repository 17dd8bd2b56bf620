//! An explanation as lines that can break between pages.

use super::drawing::{Drawing, FAINT, Pen};
use super::fonts::Fonts;
use crate::explain::{Explanation, Labels, Step, Table};
use crate::puzzle::{Mark, Working, digit_char, printed_sign};
use crate::render::explanation::{READABLE_ROWS, unbroken};

const PEN: Pen = Pen::plain(9.5);
const CELL: Pen = Pen::plain(8.5);
/// Of the steps' text, and so of their tables.
const INDENT: f32 = 21.0;
/// Where the columns of a table start and end, as shares of its width.
const COLUMNS: [f32; 4] = [0.0, 0.2, 0.62, 1.0];

struct Writer<'a> {
    lines: Vec<Drawing>,
    width: f32,
    fonts: &'a Fonts<'a>,
}

pub(super) fn lines(explanation: &Explanation, width: f32, fonts: &Fonts) -> Vec<Drawing> {
    let mut writer = Writer { lines: Vec::new(), width, fonts };
    if let Some(puzzle) = explanation.puzzle.alphametic().filter(|it| it.has_blanks()) {
        let (labels, (working, statements)) = (Labels::of(&explanation.puzzle), puzzle.layout());
        working.iter().for_each(|it| writer.named_board(it, &labels));
        let names = crate::puzzle::Writer::new(|at| labels.unknowns[at].clone()).printed();
        statements.iter().for_each(|it| writer.paragraph("", &names.constraint(it)));
    }
    explanation.preface.iter().for_each(|preface| writer.paragraph("", preface));
    let deepest = Step::depth_within(explanation.steps(), READABLE_ROWS);
    for (number, step) in (1..).zip(explanation.steps()) {
        writer.paragraph(&format!("{number}."), step.text());
        step.table(deepest).iter().for_each(|table| writer.table(table));
    }
    writer.paragraph("", &explanation.closing);
    writer.lines
}

impl Writer<'_> {
    /// The working with the names that the steps give its rows and blanks.
    fn named_board(&mut self, working: &Working, labels: &Labels) {
        const PITCH: f32 = 15.0;
        let (board, mut drawing) = (working.board(), Drawing::default());
        let right = INDENT + board.columns as f32 * PITCH + 8.0;
        for row in &board.rows {
            let level = drawing.height + PEN.leading() / 2.0;
            for &(column, mark) in &row.marks {
                let text = match mark {
                    Mark::Symbol(it) => it
                        .unknown()
                        .map_or_else(|| digit_char(it.digit(&[])).into(), |at| labels.unknowns[at].clone()),
                    Mark::Sign(sign) => printed_sign(sign).into(),
                };
                drawing.centred((INDENT + (column as f32 + 0.5) * PITCH, level), text, PEN);
            }
            drawing.text((right, level), labels.of_row(&row.marks), Pen::muted(CELL.size));
            drawing.height += PEN.leading();
            if let Some(rule) = &row.rule {
                drawing.line(
                    &[rule.start, rule.end].map(|it| (INDENT + it as f32 * PITCH, drawing.height + 1.0)),
                    0.6,
                    0,
                );
                drawing.height += 2.0;
            }
        }
        drawing.width = right + 90.0;
        self.lines.push(drawing);
    }

    fn paragraph(&mut self, label: &str, text: &str) {
        let start = if label.is_empty() { 0.0 } else { INDENT };
        for (index, text) in self.fonts.wrap(&unbroken(text), PEN, self.width - start).into_iter().enumerate()
        {
            let gap = if index == 0 { 2.5 } else { 0.0 };
            let (mut line, level) =
                (Drawing::sized(self.width, gap + PEN.leading()), gap + PEN.leading() / 2.0);
            if index == 0 && !label.is_empty() {
                line.text((0.0, level), label, Pen::muted(PEN.size));
            }
            line.text((start, level), text, PEN);
            self.lines.push(line);
        }
    }

    fn table(&mut self, table: &Table) {
        self.row(table.headings(), 0, Pen::bold(CELL.size));
        table.rows.iter().for_each(|row| self.row([&row.case, &row.then, &row.end], row.depth, CELL));
    }

    fn row(&mut self, cells: [&str; 3], depth: usize, pen: Pen) {
        let (mut row, width) = (Drawing::sized(self.width, 0.0), self.width - INDENT);
        for (at, text) in cells.into_iter().enumerate() {
            let inset = if at == 0 { 7.0 * depth.min(6) as f32 } else { 0.0 };
            let room = (COLUMNS[at + 1] - COLUMNS[at]) * width - inset - 6.0;
            row.place(
                &self.fonts.paragraph(&unbroken(text), pen, room),
                INDENT + COLUMNS[at] * width + inset,
                2.0,
                1.0,
            );
        }
        row.height += 1.5;
        row.line(&[(INDENT, row.height), (self.width, row.height)], 0.3, FAINT);
        self.lines.push(row);
    }
}
