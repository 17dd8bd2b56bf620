//! Boards of whole numbers and grids, drawn as a textbook draws them: squares, bricks and circles.

use sumsmith_model::BoardStyle;

use super::drawing::{BLACK, Drawing, Paint, Pen, Point, TINT, WHITE};
use crate::content::{Cell, Figure, FigureSize, Look};
use crate::fonts::Fonts;

/// The height of a row of a triangle, as a share of the distance between two circles.
const TRIANGLE_RISE: f32 = 0.866;

struct CellPainter<'a> {
    figure: &'a Figure,
    fonts: &'a Fonts<'a>,
    pen: Pen,
    /// The side of a square that holds any of the figure's numbers.
    side: f32,
    outline: Paint,
}

pub(super) fn draw(figure: &Figure, fonts: &Fonts) -> Drawing {
    let is_equation = figure.rows.len() == 1;
    let (type_size, least_side, line_width) = match figure.size {
        FigureSize::Large if is_equation => (16.0, 30.0, 1.0),
        FigureSize::Large => (14.0, 31.0, 1.0),
        FigureSize::Medium => (14.0, 30.0, 0.75),
        FigureSize::Small => (8.5, 15.0, 0.75),
    };
    let pen = Pen::plain(type_size);
    let framed = figure.cells().filter(|cell| is_framed(cell));
    let widest = framed
        .map(|cell| fonts.width(&cell.text, Pen::bold(type_size)))
        .fold(0.0, f32::max);
    let painter = CellPainter {
        figure,
        fonts,
        pen,
        side: f32::max(least_side, widest + type_size / 3.0),
        outline: Paint::line(line_width, BLACK),
    };
    match figure.style {
        BoardStyle::Bricks => painter.bricks(),
        BoardStyle::Circles => painter.circles(),
        BoardStyle::Cells | BoardStyle::Columns => painter.squares(),
    }
}

fn is_framed(cell: &Cell) -> bool {
    cell.look.is_framed() || cell.look == Look::Fresh
}

/// The edges of rows or columns of these sizes, from 0.
fn edges_of(sizes: &[f32]) -> Vec<f32> {
    let mut edges = vec![0.0];
    for (index, size) in sizes.iter().enumerate() {
        edges.push(edges[index] + size);
    }
    edges
}

impl CellPainter<'_> {
    fn pen_for(&self, cell: &Cell) -> Pen {
        let is_picture = !cell.text.contains(char::is_alphanumeric)
            && cell.text.starts_with(|first| first >= '■');
        match cell.look {
            Look::Total | Look::Fresh => Pen::bold(self.pen.size),
            Look::Plain if is_picture && self.figure.size == FigureSize::Large => {
                Pen::plain(self.pen.size * 1.6)
            }
            _ => self.pen,
        }
    }

    fn paint_for(&self, cell: &Cell) -> Paint {
        self.outline.filled(
            if matches!(cell.look, Look::Given | Look::Label | Look::Fresh) {
                TINT
            } else {
                WHITE
            },
        )
    }

    /// A row or a column of signs alone is narrower than one of squares.
    fn squares(&self) -> Drawing {
        let sign_room = self.pen.size * 1.2;
        let mut widths = vec![sign_room; self.figure.columns()];
        let mut heights = vec![sign_room; self.figure.rows.len()];
        for (index, row) in self.figure.rows.iter().enumerate() {
            for cell in &row.cells {
                let pen = self.pen_for(cell);
                let mut size = (
                    self.fonts.width(&cell.text, pen) + self.pen.size / 3.0,
                    pen.size * 1.1,
                );
                if is_framed(cell) {
                    size = (
                        self.side,
                        if cell.look == Look::Label {
                            sign_room * 1.2
                        } else {
                            self.side
                        },
                    );
                }
                widths[cell.column] = widths[cell.column].max(size.0);
                heights[index] = heights[index].max(size.1);
            }
        }
        let lefts = edges_of(&widths);
        let tops = edges_of(&heights);
        let mut drawing = Drawing::sized(lefts[widths.len()], tops[heights.len()]);
        for (index, row) in self.figure.rows.iter().enumerate() {
            for cell in &row.cells {
                let middle = (
                    lefts[cell.column] + widths[cell.column] / 2.0,
                    tops[index] + heights[index] / 2.0,
                );
                if cell.look == Look::Ring {
                    drawing.circle(middle, self.side * 0.4, self.outline);
                } else if is_framed(cell) {
                    drawing.rectangle(
                        middle,
                        (self.side, heights[index].min(self.side)),
                        self.paint_for(cell),
                    );
                }
                drawing.centred(middle, &cell.text, self.pen_for(cell));
            }
        }
        drawing
    }

    /// Each cell with the point at its middle, where two columns are `across` wide and a row is `down` high.
    fn staggered(&self, (across, down): Point, top: f32) -> Vec<(&Cell, Point)> {
        let mut placed = Vec::new();
        for (index, row) in self.figure.rows.iter().enumerate() {
            for cell in &row.cells {
                placed.push((
                    cell,
                    (
                        (cell.column + 1) as f32 * across / 2.0,
                        top + index as f32 * down,
                    ),
                ));
            }
        }
        placed
    }

    fn bricks(&self) -> Drawing {
        let height = self.pen.size * 1.8;
        let width = self.side.max(height * 1.55);
        let rows = self.figure.rows.len() as f32;
        let mut drawing = Drawing::sized(rows * width, rows * height);
        for (cell, middle) in self.staggered((width, height), height / 2.0) {
            drawing.rectangle(middle, (width, height), self.paint_for(cell));
            drawing.centred(middle, &cell.text, self.pen_for(cell));
        }
        drawing
    }

    fn circles(&self) -> Drawing {
        let radius = self.side * 0.55;
        let distance = 2.8 * radius;
        let rows = self.figure.rows.len() as f32;
        let width = rows * distance;
        let bottom = radius + (rows - 1.0) * distance * TRIANGLE_RISE;
        let mut drawing = Drawing::sized(width, bottom + radius);
        let top = (width / 2.0, radius);
        drawing.path(
            &[
                top,
                (width - distance / 2.0, bottom),
                (distance / 2.0, bottom),
                top,
            ],
            self.outline,
        );
        for (cell, middle) in self.staggered((distance, distance * TRIANGLE_RISE), radius) {
            drawing.circle(middle, radius, self.paint_for(cell));
            drawing.centred(middle, &cell.text, self.pen_for(cell));
        }
        drawing
    }
}
