//! A written calculation, or a row of boxes, drawn in true columns. Letters and digits share a baseline.

use super::drawing::{BLACK, Drawing, FAINT, Paint, Pen, Point, TINT};
use crate::content::{Cell, Figure, FigureRow, FigureSize, Look};
use crate::fonts::Fonts;

/// A longer sum goes on in a second block beside the first.
const BLOCK_ROWS: usize = 36;
const BLOCK_GAP: f32 = 18.0;
const BOX_LINE: Paint = Paint::line(0.75, FAINT);
const ROW_NAME: Pen = Pen::muted(7.5);

/// The measures of one size of figure.
#[derive(Clone, Copy)]
struct Measures {
    type_size: f32,
    /// From one column to the next, and from one row to the next.
    pitch: f32,
    row_height: f32,
    /// The room between two boxes.
    gap: f32,
    rule_width: f32,
}

impl Measures {
    fn of(figure: &Figure, fonts: &Fonts) -> Self {
        let has_frames = figure.cells().any(|cell| cell.look.is_framed());
        let is_table = figure.cells().any(|cell| cell.look == Look::Label);
        let (type_size, pitch, row_height, rule_width) = match figure.size {
            FigureSize::Large => (15.0, 23.0, 24.0, 1.2),
            FigureSize::Medium if has_frames => (12.0, 21.0, 20.0, 1.0),
            FigureSize::Medium => (15.0, 14.0, 19.0, 1.0),
            FigureSize::Small => (9.0, 9.5, 11.0, 0.75),
        };
        let gap = if is_table { 0.0 } else { 2.5 };
        let widest = figure
            .cells()
            .map(|cell| fonts.width(&cell.text, Pen::plain(type_size)))
            .fold(0.0, f32::max);
        let padding = if has_frames { gap + 5.0 } else { 1.0 };
        Self {
            type_size,
            pitch: f32::max(pitch, widest + padding),
            row_height,
            gap,
            rule_width,
        }
    }

    fn middle(self, column: usize) -> f32 {
        (column as f32 + 0.5) * self.pitch
    }

    /// The space above and beneath a rule.
    fn rule_gap(self) -> f32 {
        self.type_size / 6.0
    }

    fn height_of(self, row: &FigureRow) -> f32 {
        match row.cells.first().map(|cell| cell.look) {
            Some(Look::Carry | Look::CarryBox | Look::Label) => self.row_height * 0.75,
            _ => self.row_height,
        }
    }
}

pub(super) fn draw(figure: &Figure, fonts: &Fonts) -> Drawing {
    let measures = Measures::of(figure, fonts);
    let width = figure.columns() as f32 * measures.pitch;
    let is_sum = figure
        .rows
        .iter()
        .filter(|row| !row.rules.is_empty())
        .count()
        == 1;
    let blocks = if is_sum {
        figure.rows.len().div_ceil(BLOCK_ROWS)
    } else {
        1
    };
    let mut all = Drawing::default();
    for (index, rows) in figure
        .rows
        .chunks(figure.rows.len().div_ceil(blocks).max(1))
        .enumerate()
    {
        let mut block = Drawing::sized(width, 0.0);
        for (place, row) in rows.iter().enumerate() {
            if !row.name.is_empty() {
                let start = width + 8.0;
                block.text(
                    (start, block.height + measures.row_height / 2.0),
                    &row.name,
                    ROW_NAME,
                );
                block.width = block.width.max(start + fonts.width(&row.name, ROW_NAME));
            }
            draw_row(row, rows.get(place + 1), measures, &mut block);
        }
        let left = if index == 0 {
            0.0
        } else {
            all.width + BLOCK_GAP
        };
        all.place(block, (left, 0.0), 1.0);
    }
    all
}

fn has_sign(row: &FigureRow, sign: &str) -> bool {
    row.cells.iter().any(|cell| cell.text == sign)
}

fn draw_row(row: &FigureRow, next: Option<&FigureRow>, measures: Measures, drawing: &mut Drawing) {
    let top = drawing.height;
    let height = measures.height_of(row);
    let rule_gap = measures.rule_gap();
    let paint = Paint::line(measures.rule_width, BLACK);
    for cell in &row.cells {
        let middle = measures.middle(cell.column);
        match cell.text.as_str() {
            "|" => drawing.path(
                &[(middle, top - rule_gap), (middle, top + height + rule_gap)],
                paint,
            ),
            sign @ (")" | "(" | "√") => {
                let mut points = bracket(
                    sign,
                    (middle, top - rule_gap),
                    (measures.pitch, height + rule_gap),
                );
                // With the quotient on the right, no line runs over the dividend.
                if !has_sign(row, "(") {
                    let end = row.cells.last().map_or(0, |last| last.column + 1);
                    points.push((end as f32 * measures.pitch, top - rule_gap));
                }
                drawing.path(&points, paint);
            }
            _ => draw_cell(
                cell,
                (middle, top + height / 2.0),
                height,
                measures,
                drawing,
            ),
        }
    }
    drawing.height = top + height;
    if row.rules.is_empty() {
        return;
    }
    // The rule above a bracket is drawn as part of it.
    let is_roofed = next.is_some_and(|next| has_sign(next, ")") || has_sign(next, "√"));
    let level = top + height + rule_gap;
    for rule in &row.rules {
        let starts_at_bar = row
            .cells
            .iter()
            .any(|cell| cell.column == rule.start && cell.text == "|");
        let start = if starts_at_bar {
            measures.middle(rule.start)
        } else {
            rule.start as f32 * measures.pitch
        };
        if !is_roofed {
            drawing.path(
                &[(start, level), (rule.end as f32 * measures.pitch, level)],
                paint,
            );
        }
    }
    drawing.height = level + rule_gap;
}

fn draw_cell(cell: &Cell, middle: Point, height: f32, measures: Measures, drawing: &mut Drawing) {
    let size = (measures.pitch - measures.gap, height - measures.gap);
    let mut pen = Pen::plain(measures.type_size);
    match cell.look {
        Look::Plain | Look::Total => {}
        Look::Box | Look::Ring => drawing.rectangle(middle, size, BOX_LINE),
        Look::Given => drawing.rectangle(middle, size, BOX_LINE.filled(TINT)),
        Look::Label => {
            drawing.rectangle(middle, size, BOX_LINE.filled(TINT));
            pen = Pen::bold(measures.type_size * 0.85);
        }
        Look::Fresh => {
            drawing.rectangle(
                middle,
                (measures.pitch, height),
                Paint::default().filled(TINT),
            );
            pen.is_bold = true;
        }
        Look::Carry => pen = Pen::muted(7.0),
        Look::CarryBox => {
            drawing.rectangle(middle, (13.0, 13.0), BOX_LINE);
            pen = Pen::plain(9.0);
        }
    }
    drawing.centred(middle, &cell.text, pen);
}

/// A division's bracket or a radical sign, from its foot to its top.
fn bracket(sign: &str, (middle, top): Point, (width, height): Point) -> Vec<Point> {
    const STEPS: u8 = 12;
    let point = |across: f32, down: f32| (middle + across * width, top + down * height);
    if sign == "√" {
        return vec![
            point(-0.4, 0.66),
            point(-0.25, 0.58),
            point(0.02, 1.0),
            point(0.36, 0.0),
        ];
    }
    let side = if sign == ")" { 1.0 } else { -1.0 };
    let downs = (0..=STEPS)
        .rev()
        .map(|step| f32::from(step) / f32::from(STEPS));
    downs
        .map(|down| point(side * (down * (1.0 - down) - 0.1), down))
        .collect()
}
