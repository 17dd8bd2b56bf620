//! Cards side by side, in rows.

use super::drawing::Drawing;

/// The least room between cards.
pub(super) const GAP: f32 = 16.0;
/// The most room between rows of cards.
const WIDEST_GAP: f32 = 56.0;

/// Cards in rows of so many columns; a wide card takes several.
pub(super) struct Arrangement {
    /// For each row, its height and the left edge of each card.
    pub(super) rows: Vec<(f32, Vec<f32>)>,
    pub(super) scale: f32,
}

impl Arrangement {
    pub(super) fn new(cards: &[Drawing], columns: usize, scale: f32, width: f32) -> Option<Self> {
        let pitch = (width + GAP) / columns as f32;
        let (mut rows, mut used): (Vec<(f32, Vec<f32>)>, _) = (Vec::new(), columns);
        for card in cards {
            let span = ((card.width * scale + GAP - 0.01) / pitch).ceil() as usize;
            if span > columns {
                return None;
            }
            if used + span > columns {
                rows.push((0.0, Vec::new()));
                used = 0;
            }
            let (height, edges) = rows.last_mut()?;
            *height = height.max(card.height * scale);
            edges.push(used as f32 * pitch);
            used += span;
        }
        Some(Self { rows, scale })
    }

    /// Moves cards that stand one above another to the middle of the page.
    pub(super) fn centre(&mut self, cards: &[Drawing], width: f32) {
        if self.rows.len() == cards.len() {
            let widest = cards
                .iter()
                .map(|card| card.width * self.scale)
                .fold(0.0, f32::max);
            let edge = if widest > width / 2.0 {
                (width - widest) / 2.0
            } else {
                0.0
            };
            self.rows.iter_mut().for_each(|(_, edges)| edges[0] = edge);
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.rows
            .iter()
            .map(|(height, _)| height + GAP)
            .sum::<f32>()
            - GAP
    }

    /// Sets the cards under what the page holds, and shares out what is left of `room` between the rows.
    pub(super) fn set(&self, cards: &[Drawing], page: &mut Drawing, room: f32) {
        let gap = (GAP + (room - self.height()).max(0.0) / self.rows.len() as f32).min(WIDEST_GAP);
        let (mut cards, mut y) = (cards.iter(), page.height);
        for (height, edges) in &self.rows {
            edges
                .iter()
                .zip(cards.by_ref())
                .for_each(|(&x, card)| page.place(card, x, y, self.scale));
            y += height + gap;
        }
    }
}
