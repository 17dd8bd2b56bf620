//! A sum grid, drawn.

use super::drawing::{BLACK, Drawing, Pen, TINT};
use super::fonts::Fonts;
use sumsmith_model::Grid;

/// With cells of the side `cell`, holding the givens and any `answer`.
pub(super) fn draw(grid: &Grid, answer: Option<&[u8]>, cell: f32, fonts: &Fonts) -> Drawing {
    // Small grids keep their type legible.
    let size = (cell * 0.34).max(8.5);
    let (gap, sign, total) = (size * 1.25, Pen::plain(size), Pen::bold(size));
    let pitch = cell + gap;
    let middle = |index: usize| index as f32 * pitch + cell / 2.0;
    let edge = grid.size as f32 * pitch;
    let mut drawing = Drawing::sized(edge, edge + size * 1.2);
    let (rows, columns) = grid.sums.split_at(grid.size);
    for (row, sum) in rows.iter().enumerate() {
        for (column, at) in grid.cells_of(row).enumerate() {
            let (given, corner) = (grid.givens[at], (column as f32 * pitch, row as f32 * pitch));
            drawing.rectangle(
                corner,
                (cell, cell),
                Some((cell / 40.0, BLACK)),
                given.map(|_| TINT),
            );
            if let Some(number) = given.or(answer.map(|values| values[at])) {
                let pen = Pen {
                    size: (cell * 0.5).max(size),
                    bold: given.is_some(),
                    grey: BLACK,
                };
                drawing.centred((middle(column), middle(row)), number.to_string(), pen);
            }
            let op = sum.ops.get(column).map_or('=', |op| op.printed());
            drawing.centred((middle(column) + pitch / 2.0, middle(row)), op, sign);
        }
        drawing.text((edge + 1.0, middle(row)), sum.printed_total(), total);
        drawing.width = drawing
            .width
            .max(edge + 1.0 + fonts.width(&sum.printed_total(), total));
        for (column, sum) in columns.iter().enumerate() {
            let op = sum.ops.get(row).map_or('=', |op| op.printed());
            drawing.centred((middle(column), middle(row) + pitch / 2.0), op, sign);
        }
    }
    for (column, sum) in columns.iter().enumerate() {
        let text = sum.printed_total();
        let pen = fonts.fitted(
            &text,
            total,
            if column == 0 {
                cell + gap / 2.0
            } else {
                pitch - 2.0
            },
        );
        drawing.centred((middle(column), edge + size * 0.5), text, pen);
    }
    drawing
}
