//! Cards side by side, in rows.

use super::flow::{Frame, Slot, Strip};
use crate::draw::Drawing;

/// The least room between cards.
pub(super) const GAP: f32 = 16.0;

/// One size for the cards of a chapter, and how many stand in a row. A wide card takes several places.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub(super) frame: Frame,
    pub(super) scale: f32,
    pub(super) columns: usize,
    /// After so many cards of a run, a new page starts.
    pub(super) per_page: Option<usize>,
}

struct CardRow {
    slot: Slot,
    /// The left edge of each card.
    lefts: Vec<f32>,
}

impl Arrangement {
    /// The scale of one card: that of the others, unless it would then not fit a page.
    pub(super) fn scale_of(self, card: &Drawing) -> f32 {
        self.scale
            .min(self.frame.width / card.width)
            .min(self.frame.height / card.height)
    }

    fn pitch(self) -> f32 {
        (self.frame.width + GAP) / self.columns as f32
    }

    /// How many places of a row a card takes.
    pub(super) fn span(self, card: &Drawing) -> usize {
        let places = (card.width * self.scale_of(card) + GAP - 0.01) / self.pitch();
        (places.ceil() as usize).clamp(1, self.columns)
    }

    fn rows(self, cards: &[Drawing]) -> Vec<CardRow> {
        let mut rows: Vec<CardRow> = Vec::new();
        let mut used = self.columns;
        for (index, card) in cards.iter().enumerate() {
            let starts_page = index > 0 && self.per_page.is_some_and(|count| index % count == 0);
            if starts_page || used + self.span(card) > self.columns {
                let slot = Slot {
                    gap: GAP,
                    starts_page,
                    ..Slot::default()
                };
                rows.push(CardRow {
                    slot,
                    lefts: Vec::new(),
                });
                used = 0;
            }
            let last = rows.len() - 1;
            let row = &mut rows[last];
            row.slot.height = row.slot.height.max(card.height * self.scale_of(card));
            row.lefts.push(used as f32 * self.pitch());
            used += self.span(card);
        }
        rows
    }

    pub(super) fn slots(self, cards: &[Drawing]) -> Vec<Slot> {
        self.rows(cards).into_iter().map(|row| row.slot).collect()
    }

    pub(super) fn strips(self, cards: Vec<Drawing>) -> Vec<Strip> {
        let rows = self.rows(&cards);
        let mut cards = cards.into_iter();
        let mut strips = Vec::new();
        for row in rows {
            let mut drawing = Drawing::default();
            for (left, card) in row.lefts.into_iter().zip(cards.by_ref()) {
                let scale = self.scale_of(&card);
                drawing.place(card, (left, 0.0), scale);
            }
            strips.push(Strip {
                drawing,
                slot: row.slot,
            });
        }
        strips
    }
}
