//! Cards and lines of text, set on pages.

use super::drawing::{BLACK, Drawing, FAINT, Pen};
use super::fonts::Fonts;
use super::item::Item;
use super::options::{Contents, Paper, SheetOptions};
use super::{card, wording, worked};
use crate::error::{Error, ErrorKind, Setting};
use crate::prose::clipped;

/// How much larger large print is.
pub(super) const LARGE: f32 = 1.6;
const MARGIN: f32 = 42.0;
/// What the page number takes of the foot.
const FOOT: f32 = 14.0;
/// The least room between cards.
const GAP: f32 = 16.0;
/// The most room between rows of cards.
const WIDEST_GAP: f32 = 56.0;
/// At a smaller scale than this, letters are under 4 points.
const SMALLEST: f32 = 0.33;

/// The part of a page that is inside the margins.
struct Setter<'a> {
    width: f32,
    height: f32,
    /// Of the text and the cards.
    scale: f32,
    title: &'a str,
    options: &'a SheetOptions,
    fonts: &'a Fonts<'a>,
}

pub(super) fn lay_out(
    items: &[&Item],
    title: &str,
    options: &SheetOptions,
    contents: Contents,
    fonts: &Fonts,
) -> Result<Vec<Drawing>, Error> {
    let (width, height) = match options.paper {
        Paper::A4 => (595.276, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let scale = if options.large_print { LARGE } else { 1.0 };
    let setter = Setter {
        width: width - 2.0 * MARGIN,
        height: height - 2.0 * MARGIN - FOOT,
        scale,
        title,
        options,
        fonts,
    };
    let mut bodies = Vec::new();
    if contents != Contents::Answers {
        bodies.extend(setter.puzzles(items)?);
    }
    if contents != Contents::Puzzles {
        bodies.extend(setter.answers(items));
        bodies.extend(setter.worked(items));
    }
    let (pen, count) = (Pen::muted(8.5 * scale), bodies.len());
    let page = |(body, number): (&Drawing, usize)| {
        let mut page = Drawing::sized(width, height);
        page.place(body, MARGIN, MARGIN, 1.0);
        let (label, level) = (format!("Page {number} of {count}"), height - MARGIN + 4.0);
        if number > 1 {
            let title = clipped(title);
            page.text((MARGIN, level), &title, fonts.fitted(&title, pen, setter.width * 0.7));
        }
        page.text((width - MARGIN - fonts.width(&label, pen), level), label, pen);
        Drawing { width, height, ..page }
    };
    Ok(bodies.iter().zip(1..).map(page).collect())
}

/// Cards in rows of so many columns; a wide card takes several.
struct Arrangement {
    /// For each row, its height and the left edge of each card.
    rows: Vec<(f32, Vec<f32>)>,
    scale: f32,
}

impl Arrangement {
    fn new(cards: &[Drawing], columns: usize, scale: f32, width: f32) -> Option<Self> {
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
    fn centre(&mut self, cards: &[Drawing], width: f32) {
        if self.rows.len() == cards.len() {
            let widest = cards.iter().map(|card| card.width * self.scale).fold(0.0, f32::max);
            let edge = if widest > width / 2.0 { (width - widest) / 2.0 } else { 0.0 };
            self.rows.iter_mut().for_each(|(_, edges)| edges[0] = edge);
        }
    }

    fn height(&self) -> f32 {
        self.rows.iter().map(|(height, _)| height + GAP).sum::<f32>() - GAP
    }

    /// Sets the cards under what the page holds, and shares out what is left of `room` between the rows.
    fn set(&self, cards: &[Drawing], page: &mut Drawing, room: f32) {
        let gap = (GAP + (room - self.height()).max(0.0) / self.rows.len() as f32).min(WIDEST_GAP);
        let (mut cards, mut y) = (cards.iter(), page.height);
        for (height, edges) in &self.rows {
            edges.iter().zip(cards.by_ref()).for_each(|(&x, card)| page.place(card, x, y, self.scale));
            y += height + gap;
        }
    }
}

impl Setter<'_> {
    fn heading(&self, text: &str) -> Drawing {
        const MOST_LINES: f32 = 3.0;
        let pen =
            self.fonts.fitted(text, Pen::bold(19.0 * self.scale.min(1.25)), self.width * (MOST_LINES - 0.5));
        let mut heading = self.fonts.paragraph(text, pen, self.width);
        heading.line(&[(0.0, heading.height + 2.0), (self.width, heading.height + 2.0)], 1.0, BLACK);
        heading.height += 4.0;
        heading
    }

    fn name_and_date(&self) -> Drawing {
        let pen = Pen::plain(10.5 * self.scale);
        let mut line = Drawing::sized(self.width, pen.leading() + 6.0);
        for (label, from, to) in [("Name", 0.0, 0.62), ("Date", 0.66, 1.0)] {
            let (x, y) = (from * self.width, line.height - 3.0);
            line.text((x, y - pen.size * 0.4), label, pen);
            line.line(&[(x + self.fonts.width(label, pen) + 6.0, y), (to * self.width, y)], 0.6, FAINT);
        }
        line
    }

    /// What stands above a page's puzzles.
    fn head(&self, items: &[&Item], is_first: bool, grid_rule: Option<&str>) -> Drawing {
        let mut head = Drawing::default();
        if is_first {
            head.stack(self.heading(self.title), 0.0);
            head.stack(if self.options.no_name { Drawing::default() } else { self.name_and_date() }, 6.0);
        }
        for (index, text) in wording::instructions(items, grid_rule).iter().enumerate() {
            head.stack(
                self.fonts.paragraph(text, Pen::plain(9.5 * self.scale), self.width),
                if index == 0 { 7.0 } else { 3.0 },
            );
        }
        head.height += 12.0;
        head
    }

    /// The largest way to set these cards in a height, at a scale between two bounds.
    fn fit(&self, cards: &[Drawing], room: f32, least: f32, most: f32) -> Option<Arrangement> {
        let most_columns = if self.options.per_page.is_some() { 6 } else { 2 };
        let scales =
            std::iter::successors(Some(most), |scale| Some(scale * 0.98)).take_while(|&scale| scale >= least);
        let ways = scales.flat_map(|scale| (2..=most_columns).map(move |columns| (scale, columns)));
        // Past two columns, cards that straddle them look scattered.
        let is_tidy = |&(scale, columns): &(f32, usize)| {
            columns == 2
                || cards.iter().all(|card| (card.width * scale + GAP) * columns as f32 <= self.width + GAP)
        };
        ways.filter(is_tidy)
            .filter_map(|(scale, columns)| Arrangement::new(cards, columns, scale, self.width))
            .find(|it| it.height() <= room)
    }

    fn puzzles(&self, items: &[&Item]) -> Result<Vec<Drawing>, Error> {
        let grid_rule = wording::common_grid_rule(items);
        let card = |(item, number): (&&Item, usize)| {
            let body = card::puzzle(item, false, grid_rule.is_none(), self.fonts);
            card::headed(number, item, !self.options.no_levels, 13.0, body, self.fonts)
        };
        let cards: Vec<Drawing> = items.iter().zip(1..).map(card).collect();
        let (per_page, least, mut most) = match self.options.per_page {
            Some(count) => (count.into(), if self.options.large_print { 1.0 } else { SMALLEST }, 2.0),
            None => (8, if self.options.large_print { 1.4 } else { 0.8 }, self.scale),
        };
        let (mut pages, mut at) = (Vec::new(), 0);
        while at < cards.len() {
            let page_of = |count: usize| {
                let head = self.head(&items[at..at + count], at == 0, grid_rule.as_deref());
                let least = if count == 1 { SMALLEST } else { least.min(most) };
                Some((count, self.fit(&cards[at..at + count], self.height - head.height, least, most)?, head))
            };
            let Some((count, mut arrangement, mut page)) =
                (1..=per_page.min(cards.len() - at)).rev().find_map(page_of)
            else {
                return Err(ErrorKind::Limit
                    .because(format!("puzzle {} is too large to be read on one page", at + 1))
                    .with_help(Setting::Format.to("svg") + " draws it at any size"));
            };
            let room = self.height - page.height;
            arrangement.centre(&cards[at..at + count], self.width);
            arrangement.set(&cards[at..at + count], &mut page, room);
            pages.push(page);
            at += count;
            if count == per_page && cards.len() - at < per_page {
                // The few that are left over are drawn no larger than the rest.
                most = arrangement.scale;
            }
        }
        Ok(pages)
    }

    fn answer_card(&self, item: &Item, number: usize) -> Drawing {
        card::headed(number, item, !self.options.no_levels, 10.0, card::answer(item, self.fonts), self.fonts)
    }

    fn answers(&self, items: &[&Item]) -> Vec<Drawing> {
        let cards: Vec<_> =
            items.iter().zip(1..).map(|(item, number)| self.answer_card(item, number)).collect();
        let columns = if self.options.large_print { 2 } else { 3 };
        let mut blocks = Vec::new();
        let mut rest = &cards[..];
        while !rest.is_empty() {
            let in_row = |count: usize| {
                Arrangement::new(&rest[..count], columns, self.scale, self.width)
                    .filter(|it| it.rows.len() == 1)
            };
            let mut row = Drawing::default();
            let count = match (1..=columns.min(rest.len())).rev().find_map(in_row) {
                Some(arrangement) => {
                    arrangement.set(rest, &mut row, 0.0);
                    arrangement.rows[0].1.len()
                }
                None => {
                    row.place(&rest[0], 0.0, 0.0, self.scale);
                    1
                }
            };
            blocks.push((row, GAP, false));
            rest = &rest[count..];
        }
        self.flow(&format!("Answers: {}", self.title), blocks)
    }

    fn worked(&self, items: &[&Item]) -> Vec<Drawing> {
        let scaled = |drawing: &Drawing| {
            let mut larger = Drawing::default();
            larger.place(drawing, 0.0, 0.0, self.scale);
            larger
        };
        let mut blocks = Vec::new();
        for (item, number) in items.iter().zip(1..) {
            let Some(explanation) = &item.explanation else { continue };
            let lines = worked::lines(explanation, self.width / self.scale, self.fonts);
            blocks.push((scaled(&self.answer_card(item, number)), GAP + 4.0, !lines.is_empty()));
            blocks.extend(
                lines
                    .iter()
                    .enumerate()
                    .map(|(index, line)| (scaled(line), if index == 0 { 5.0 } else { 0.0 }, false)),
            );
        }
        if blocks.is_empty() { Vec::new() } else { self.flow("Worked solutions", blocks) }
    }

    /// Pages of blocks under a heading. Each has a gap above it, and may be kept with what follows.
    fn flow(&self, heading: &str, blocks: Vec<(Drawing, f32, bool)>) -> Vec<Drawing> {
        const KEPT: f32 = 45.0;
        let (mut pages, mut page) = (Vec::new(), self.heading(heading));
        let tallest = self.height - page.height - GAP - KEPT * self.scale - 5.0;
        for (block, gap, is_kept) in blocks {
            let scale = (self.width / block.width).min(tallest / block.height).min(1.0);
            if page.height + gap + block.height * scale + if is_kept { KEPT * self.scale } else { 0.0 }
                > self.height
            {
                pages.push(std::mem::take(&mut page));
            }
            page.place(&block, 0.0, if page.height > 0.0 { page.height + gap } else { 0.0 }, scale);
        }
        pages.push(page);
        pages
    }
}
