//! Blocks that run down columns and on from page to page.

use super::drawing::{Drawing, FAINT};

/// Between two columns.
pub(super) const GUTTER: f32 = 18.0;

pub(super) struct Block {
    pub(super) drawing: Drawing,
    /// Above it, unless it starts a column.
    pub(super) gap: f32,
    /// It may not end a column.
    pub(super) is_kept: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) columns: usize,
}

impl Frame {
    pub(super) fn column_width(self) -> f32 {
        (self.width + GUTTER) / self.columns as f32 - GUTTER
    }

    /// Pages of the blocks under a heading. A block that is too large for a column is made smaller.
    pub(super) fn fill(self, heading: Drawing, blocks: &[Block]) -> Vec<Drawing> {
        const BELOW_HEADING: f32 = 12.0;
        let mut top = heading.height + BELOW_HEADING;
        let (mut pages, mut page, mut column, mut y) = (Vec::new(), heading, 0, top);
        let tallest = self.height - top;
        let scale = |it: &Block| {
            (self.column_width() / it.drawing.width)
                .min(tallest / it.drawing.height)
                .min(1.0)
        };
        for (at, block) in blocks.iter().enumerate() {
            let together = blocks[at..].iter().take_while(|it| it.is_kept).count() + 1;
            let height = |it: &Block| it.gap + it.drawing.height * scale(it);
            let needed = Some(blocks[at..].iter().take(together).map(height).sum())
                .filter(|&it: &f32| it < tallest);
            if y > top && y + needed.unwrap_or(height(block)) > self.height {
                column = (column + 1) % self.columns;
                if column == 0 {
                    pages.push(std::mem::take(&mut page));
                    top = 0.0;
                } else {
                    let x = column as f32 * (self.column_width() + GUTTER) - GUTTER / 2.0;
                    page.line(&[(x, top), (x, self.height)], 0.3, FAINT);
                }
                y = top;
            }
            y += if y > top { block.gap } else { 0.0 };
            page.place(
                &block.drawing,
                column as f32 * (self.column_width() + GUTTER),
                y,
                scale(block),
            );
            y += block.drawing.height * scale(block);
        }
        pages.push(page);
        pages
    }
}
