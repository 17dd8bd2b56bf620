//! Strips that run down columns and on from page to page.

use crate::draw::{Drawing, FAINT, Meaning, Paint};

/// The room between two columns.
const COLUMN_GAP: f32 = 18.0;
/// A row of puzzles gets no more spare room above it than this.
const MOST_STRETCH: f32 = 36.0;

/// The room that a strip takes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub(crate) height: f32,
    /// The space above it, unless it starts a column.
    pub(crate) gap: f32,
    /// Whether it may not end a column.
    pub(crate) is_kept_with_next: bool,
    /// Whether it starts a page, whatever room there is.
    pub(crate) starts_page: bool,
    /// Whether a page's spare room is shared out beneath it, as room to work in.
    pub(crate) stretches: bool,
}

/// A line of text, a board or a row of cards: something that is never parted.
pub(crate) struct Strip {
    pub(crate) drawing: Drawing,
    pub(crate) slot: Slot,
}

impl Strip {
    pub(crate) fn new(drawing: Drawing, gap: f32) -> Self {
        Self {
            slot: Slot {
                height: drawing.height,
                gap,
                ..Slot::default()
            },
            drawing,
        }
    }

    pub(crate) fn kept_with_next(mut self) -> Self {
        self.slot.is_kept_with_next = true;
        self
    }

    /// The lines of a paragraph, of which none stands alone in a column.
    pub(crate) fn of_lines(lines: Vec<Drawing>, gap: f32) -> Vec<Self> {
        let count = lines.len();
        let mut strips = Vec::new();
        for (index, line) in lines.into_iter().enumerate() {
            let mut strip = if index == 0 {
                Self::new(line.meaning(Meaning::Paragraph), gap)
            } else {
                Self::new(line.meaning(Meaning::Continuation), 0.0)
            };
            strip.slot.is_kept_with_next = index + 1 < count && (index == 0 || index + 2 == count);
            strips.push(strip);
        }
        strips
    }

    pub(crate) fn scaled(self, scale: f32) -> Self {
        let slot = Slot {
            height: self.slot.height * scale,
            gap: self.slot.gap * scale,
            ..self.slot
        };
        Self {
            drawing: self.drawing.scaled(scale),
            slot,
        }
    }
}

/// The part of a page that is inside the margins.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) columns: usize,
    /// What a chapter's title takes of its first page.
    pub(crate) title_height: f32,
}

/// Where a strip goes.
#[derive(Clone, Copy)]
struct Position {
    page: usize,
    column: usize,
    top: f32,
}

impl Frame {
    pub(crate) fn column_width(self) -> f32 {
        (self.width + COLUMN_GAP) / self.columns as f32 - COLUMN_GAP
    }

    fn top_of(self, page: usize) -> f32 {
        if page == 0 { self.title_height } else { 0.0 }
    }

    fn positions(self, slots: &[Slot]) -> Vec<Position> {
        let mut positions = Vec::with_capacity(slots.len());
        let mut next = Position {
            page: 0,
            column: 0,
            top: self.title_height,
        };
        for (index, slot) in slots.iter().enumerate() {
            let column_top = self.top_of(next.page);
            let is_started = next.top > column_top;
            let kept = slots[index..]
                .iter()
                .take_while(|slot| slot.is_kept_with_next)
                .count();
            let together: f32 = slots[index..]
                .iter()
                .take(kept + 1)
                .map(|slot| slot.gap + slot.height)
                .sum();
            // What could not stand together even in an empty column is parted.
            let is_first_of_kept = index == 0 || !slots[index - 1].is_kept_with_next;
            let needed = if is_first_of_kept && together <= self.height - self.title_height {
                together
            } else {
                slot.gap + slot.height
            };
            let overflows = if is_started {
                next.top + needed > self.height
            } else {
                next.top > 0.0 && next.top + slot.height > self.height
            };
            if overflows || slot.starts_page && is_started {
                next.column = (next.column + 1) % self.columns;
                next.page += usize::from(next.column == 0);
                next.top = self.top_of(next.page);
            } else if is_started {
                next.top += slot.gap;
            }
            positions.push(next);
            next.top += slot.height;
        }
        positions
    }

    pub(crate) fn count_pages(self, slots: &[Slot]) -> usize {
        self.positions(slots).last().map_or(1, |last| last.page + 1)
    }

    /// Pages of the strips under a title. A strip that is too large for a column is made smaller.
    pub(crate) fn fill(self, title: Drawing, strips: Vec<Strip>) -> Vec<Drawing> {
        let fitted = |strip: Strip| {
            let scale =
                (self.column_width() / strip.drawing.width).min(self.height / strip.slot.height);
            if scale < 0.999 {
                strip.scaled(scale)
            } else {
                strip
            }
        };
        let strips: Vec<Strip> = strips.into_iter().map(fitted).collect();
        let slots: Vec<Slot> = strips.iter().map(|strip| strip.slot).collect();
        let mut positions = self.positions(&slots);
        self.stretch(&mut positions, &slots);
        let mut pages = vec![title];
        let mut last_column = 0;
        for (strip, position) in strips.into_iter().zip(positions) {
            pages.resize_with(position.page + 1, Drawing::default);
            let page = &mut pages[position.page];
            let left = position.column as f32 * (self.column_width() + COLUMN_GAP);
            if position.column > last_column {
                let middle = left - COLUMN_GAP / 2.0;
                page.mark(Meaning::Decoration);
                page.path(
                    &[(middle, position.top), (middle, self.height)],
                    Paint::line(0.3, FAINT),
                );
            }
            last_column = position.column;
            page.place(strip.drawing, (left, position.top), 1.0);
        }
        pages
    }

    /// Shares each page's spare room out beneath its rows of puzzles.
    fn stretch(self, positions: &mut [Position], mut slots: &[Slot]) {
        for page in positions.chunk_by_mut(|one, next| one.page == next.page) {
            let (own, rest) = slots.split_at(page.len());
            slots = rest;
            let spare = self.height - page[page.len() - 1].top - own[own.len() - 1].height;
            let rows = own.iter().filter(|slot| slot.stretches).count().max(1);
            let extra = (spare / rows as f32).clamp(0.0, MOST_STRETCH);
            let mut shift = 0.0;
            for (position, slot) in page.iter_mut().zip(own) {
                position.top += shift;
                if slot.stretches {
                    shift += extra;
                }
            }
        }
    }
}
