//! A hint or a worked solution, drawn as blocks that can break between columns.

use super::drawing::{BLACK, Drawing, FAINT, Pen, TINT};
use super::figure::{Cell, Figure, Look};
use super::flow::Block;
use super::fonts::Fonts;
use super::passage::Part;
use sumsmith_prove::Table;
use sumsmith_text::explanation::unbroken;

const PEN: Pen = Pen::plain(8.5);
const CELL: Pen = Pen::plain(7.5);
/// Of the steps' text, and so of their tables and boards.
const INDENT: f32 = 16.0;
/// Between the columns of a table.
const PADDING: f32 = 6.0;

struct Writer<'a> {
    blocks: Vec<Block>,
    width: f32,
    fonts: &'a Fonts<'a>,
}

pub(super) fn blocks(parts: &[Part], width: f32, fonts: &Fonts) -> Vec<Block> {
    let mut writer = Writer {
        blocks: Vec::new(),
        width,
        fonts,
    };
    for (at, part) in parts.iter().enumerate() {
        match part {
            Part::Text(number, text) => writer.paragraph(*number, text),
            Part::Figure(figure) => writer.figure(figure, at == 0),
            Part::Table(table) => writer.table(table),
        }
    }
    writer.blocks
}

fn pen_of(cell: &Cell) -> Pen {
    match cell.look {
        Look::Strong => Pen::bold(PEN.size),
        Look::Small => Pen::muted(6.0),
        _ => PEN,
    }
}

impl Writer<'_> {
    fn figure(&mut self, figure: &Figure, is_kept: bool) {
        let mut edges = vec![INDENT];
        for column in 0..figure.columns {
            let cells = figure
                .rows
                .iter()
                .flat_map(|row| &row.cells)
                .filter(|it| it.column == column);
            let widest = cells
                .map(|it| self.fonts.width(&it.text, pen_of(it)))
                .fold(8.5, f32::max);
            edges.push(edges[column] + widest + 2.5);
        }
        let right = edges[figure.columns] + 8.0;
        let mut drawing = Drawing::sized(right, 0.0);
        for row in &figure.rows {
            let height = row.cells.first().map_or(PEN, pen_of).size * 1.2;
            let level = drawing.height + height / 2.0;
            for cell in &row.cells {
                let (left, right) = (edges[cell.column], edges[cell.column + 1]);
                if cell.look == Look::Strong {
                    drawing.rectangle(
                        (left, drawing.height),
                        (right - left, height),
                        None,
                        Some(TINT),
                    );
                }
                drawing.centred(((left + right) / 2.0, level), &cell.text, pen_of(cell));
            }
            let pen = Pen::muted(CELL.size);
            drawing.text((right, level), &row.name, pen);
            drawing.width = drawing.width.max(right + self.fonts.width(&row.name, pen));
            drawing.height += height;
            if let Some(rule) = &row.rule {
                drawing.line(
                    &[rule.start, rule.end].map(|it| (edges[it], drawing.height + 1.0)),
                    0.6,
                    BLACK,
                );
                drawing.height += 2.0;
            }
        }
        self.blocks.push(Block {
            drawing,
            gap: 3.0,
            is_kept,
        });
    }

    fn paragraph(&mut self, number: Option<usize>, text: &str) {
        let start = if number.is_some() { INDENT } else { 0.0 };
        let (lines, leading) = (
            self.fonts.wrap(text, PEN, self.width - start),
            PEN.size * 1.28,
        );
        for (index, text) in lines.iter().enumerate() {
            let mut drawing = Drawing::sized(self.width, leading);
            if let Some(number) = number.filter(|_| index == 0) {
                drawing.text(
                    (0.0, leading / 2.0),
                    format!("{number}."),
                    Pen::muted(CELL.size),
                );
            }
            drawing.text((start, leading / 2.0), text, PEN);
            // No line of a paragraph stands alone in a column.
            let is_kept = index + 1 < lines.len() && (index == 0 || index + 2 == lines.len());
            self.blocks.push(Block {
                drawing,
                gap: if index == 0 { 2.5 } else { 0.0 },
                is_kept,
            });
        }
    }

    fn table(&mut self, table: &Table) {
        let (headings, width) = (table.headings(), self.width - INDENT);
        let inset = |depth: usize| 5.0 * depth.min(6) as f32;
        let cases = table
            .rows
            .iter()
            .map(|row| inset(row.depth) + self.fonts.width(&row.case, CELL));
        let first = cases
            .fold(
                self.fonts.width(headings[0], Pen::bold(CELL.size)),
                f32::max,
            )
            .min(0.27 * width)
            + PADDING
            + 0.1;
        let mut row = |[case, then, end]: [&str; 3], depth: usize, pen: Pen| {
            // A third column would be too narrow to read.
            let rest = if then.is_empty() {
                end.into()
            } else {
                format!("{then} ▸\u{a0}{end}")
            };
            let mut drawing = Drawing::sized(self.width, 0.0);
            for (text, left, right) in
                [(case, inset(depth), first - PADDING), (&rest, first, width)]
            {
                drawing.place(
                    &self.fonts.paragraph(&unbroken(text), pen, right - left),
                    INDENT + left,
                    0.8,
                    1.0,
                );
            }
            drawing.height += 0.8;
            drawing.line(
                &[(INDENT, drawing.height), (self.width, drawing.height)],
                0.3,
                if pen.bold { BLACK } else { FAINT },
            );
            self.blocks.push(Block {
                drawing,
                gap: if pen.bold { 1.5 } else { 0.0 },
                is_kept: pen.bold,
            });
        };
        let has_then = table.rows.iter().any(|it| !it.then.is_empty());
        row(
            [
                headings[0],
                if has_then { headings[1] } else { "" },
                headings[2],
            ],
            0,
            Pen::bold(CELL.size),
        );
        table
            .rows
            .iter()
            .for_each(|it| row([&it.case, &it.then, &it.end], it.depth, CELL));
    }
}
