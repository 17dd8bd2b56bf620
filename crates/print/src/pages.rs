//! Cards and lines of text, set on pages.

use super::arrangement::{Arrangement, GAP};
use super::drawing::{BLACK, Drawing, FAINT, Pen};
use super::flow::{Block, Frame};
use super::fonts::Fonts;
use super::item::Item;
use super::options::{Contents, SheetOptions};
use super::passage::{self, Part};
use super::version::Version;
use super::{card, wording, worked};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_prove::Explanation;

/// What the page number takes of the foot.
const FOOT: f32 = 14.0;
/// At a smaller scale than this, letters are under 4 points.
const SMALLEST: f32 = 0.33;
/// A column of worked solutions is no narrower.
const NARROWEST: f32 = 220.0;

/// The part of a page that is inside the margins.
struct Setter<'a> {
    width: f32,
    height: f32,
    /// Of the text and the cards.
    scale: f32,
    title: &'a str,
    version: &'a Version,
    options: &'a SheetOptions,
    fonts: &'a Fonts<'a>,
}

/// Every version's puzzles, and then every key, so that the sheets can be handed out as they come.
pub(super) fn lay_out(
    versions: &[Version],
    title: &str,
    options: &SheetOptions,
    contents: Contents,
    fonts: &Fonts,
) -> Result<Vec<Drawing>, Error> {
    let ((width, height), margin) = (options.paper.size(), options.paper.margin());
    let (width, height) = (width - 2.0 * margin, height - 2.0 * margin - FOOT);
    let parts = match contents {
        Contents::Both if versions.len() > 1 => vec![Contents::Puzzles, Contents::Answers],
        _ => vec![contents],
    };
    let mut pages = Vec::new();
    for contents in parts {
        for version in versions {
            let setter = Setter {
                width,
                height,
                scale: options.scale(),
                title,
                version,
                options,
                fonts,
            };
            pages.extend(setter.numbered(&setter.bodies(contents)?));
        }
    }
    Ok(pages)
}

impl Setter<'_> {
    fn bodies(&self, contents: Contents) -> Result<Vec<Drawing>, Error> {
        let mut bodies = Vec::new();
        if contents != Contents::Answers {
            bodies.extend(self.puzzles(&self.version.items.iter().collect::<Vec<_>>())?);
            if self.options.hints {
                bodies.extend(self.passages(wording::HINTS, passage::hint));
            }
        }
        if contents != Contents::Puzzles {
            bodies.extend(self.answers());
            if self.options.worked {
                bodies.extend(self.passages(wording::WORKED, passage::worked));
            }
        }
        Ok(bodies)
    }

    /// Whole pages, with their margins and their feet.
    fn numbered(&self, bodies: &[Drawing]) -> Vec<Drawing> {
        let ((width, height), margin) = (self.options.paper.size(), self.options.paper.margin());
        let (pen, title) = (
            Pen::muted(8.5 * self.scale),
            self.version.heading(&clipped(self.title)),
        );
        let page = |(body, number): (&Drawing, usize)| {
            let mut page = Drawing::default();
            page.place(body, margin, margin, 1.0);
            let (label, level) = (
                format!("Page {number} of {}", bodies.len()),
                height - margin + 4.0,
            );
            let room = self.width - self.fonts.width(&label, pen);
            if number > 1 {
                page.text(
                    (margin, level),
                    &title,
                    self.fonts.fitted(&title, pen, room - GAP),
                );
            }
            page.text((margin + room, level), label, pen);
            Drawing {
                width,
                height,
                ..page
            }
        };
        bodies.iter().zip(1..).map(page).collect()
    }

    fn heading(&self, text: &str) -> Drawing {
        const MOST_LINES: f32 = 3.0;
        let size = 19.0 * self.scale.min(1.25) * (self.width / 440.0).min(1.0);
        let pen = self
            .fonts
            .fitted(text, Pen::bold(size), self.width * (MOST_LINES - 0.5));
        let mut heading = self.fonts.heading(text, pen, self.width);
        heading.line(
            &[
                (0.0, heading.height + 2.0),
                (self.width, heading.height + 2.0),
            ],
            1.0,
            BLACK,
        );
        heading.height += 4.0;
        heading
    }

    fn section(&self, name: &str) -> Drawing {
        self.heading(&wording::section(name, &self.version.heading(self.title)))
    }

    /// The lines for a name, the date and the score.
    fn fields(&self) -> Drawing {
        let (mut line, mut x) = (Drawing::default(), 0.0);
        let fields = wording::fields(self.version, self.options);
        let crowded = fields.iter().map(|it| {
            self.fonts.fitted(
                &format!("{} 000 {}", it.label, it.after),
                Pen::plain(10.5 * self.scale),
                it.share * self.width - 14.0,
            )
        });
        let pen = Pen::plain(crowded.map(|pen| pen.size).fold(f32::MAX, f32::min));
        for (at, field) in fields.iter().enumerate() {
            line.height = pen.leading() + 6.0;
            let (y, next) = (line.height - 3.0, x + field.share * self.width);
            let end = next
                - self.fonts.width(&field.after, pen)
                - if at + 1 < fields.len() { 12.0 } else { 0.0 };
            line.text((x, y - pen.size * 0.4), field.label, pen);
            line.line(
                &[(x + self.fonts.width(field.label, pen) + 6.0, y), (end, y)],
                0.6,
                FAINT,
            );
            line.text((end, y - pen.size * 0.4), &field.after, pen);
            x = next;
        }
        line
    }

    /// What stands above a page's puzzles.
    fn head(&self, items: &[&Item], is_first: bool, grid_rule: Option<&str>) -> Drawing {
        let mut head = Drawing::default();
        if is_first {
            head.stack(self.heading(&self.version.heading(self.title)), 0.0);
            head.stack(self.fields(), 6.0);
        }
        for (index, text) in wording::instructions(items, grid_rule).iter().enumerate() {
            head.stack(
                self.fonts
                    .paragraph(text, Pen::plain(9.5 * self.scale), self.width),
                if index == 0 { 7.0 } else { 3.0 },
            );
        }
        head.height += 12.0;
        head
    }

    /// The largest way to set these cards in a height, at a scale between two bounds.
    fn fit(&self, cards: &[Drawing], room: f32, least: f32, most: f32) -> Option<Arrangement> {
        let most_columns = if self.options.per_page.is_some() {
            6
        } else {
            2
        };
        let scales = std::iter::successors(Some(most), |scale| Some(scale * 0.98))
            .take_while(|&scale| scale >= least);
        let ways = scales.flat_map(|scale| (2..=most_columns).map(move |columns| (scale, columns)));
        // Past two columns, cards that straddle them look scattered.
        let is_tidy = |&(scale, columns): &(f32, usize)| {
            columns == 2
                || cards
                    .iter()
                    .all(|card| (card.width * scale + GAP) * columns as f32 <= self.width + GAP)
        };
        ways.filter(is_tidy)
            .filter_map(|(scale, columns)| Arrangement::new(cards, columns, scale, self.width))
            .find(|it| it.height() <= room)
    }

    fn puzzles(&self, items: &[&Item]) -> Result<Vec<Drawing>, Error> {
        let grid_rule = wording::common_grid_rule(items);
        let card = |(item, number): (&&Item, usize)| {
            let body = card::puzzle(item, false, grid_rule.is_none(), self.fonts);
            card::headed(number, &item.caption(self.options), 13.0, body, self.fonts)
        };
        let cards: Vec<Drawing> = items.iter().zip(1..).map(card).collect();
        let (per_page, least, mut most) = match self.options.per_page {
            Some(count) => (
                count.into(),
                if self.options.large_print {
                    1.0
                } else {
                    SMALLEST
                },
                2.0,
            ),
            None if self.options.large_print => (8, 1.4, 3.0),
            None => (8, 0.8, 1.0),
        };
        let (mut pages, mut at) = (Vec::new(), 0);
        while at < cards.len() {
            let page_of = |count: usize| {
                let head = self.head(&items[at..at + count], at == 0, grid_rule.as_deref());
                let least = if count == 1 {
                    SMALLEST
                } else {
                    least.min(most)
                };
                Some((
                    count,
                    self.fit(
                        &cards[at..at + count],
                        self.height - head.height,
                        least,
                        most,
                    )?,
                    head,
                ))
            };
            let Some((count, mut arrangement, mut page)) =
                (1..=per_page.min(cards.len() - at)).rev().find_map(page_of)
            else {
                return Err(ErrorKind::Limit
                    .because(format!(
                        "puzzle {} is too large to be read on one page",
                        at + 1
                    ))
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

    fn answers(&self) -> Vec<Drawing> {
        let card = |(number, item): (usize, &Item)| {
            card::headed(
                number,
                &item.caption(self.options),
                10.0,
                card::answer(item, self.fonts),
                self.fonts,
            )
        };
        let cards: Vec<_> = self.version.numbered().map(card).collect();
        let columns =
            (((self.width + GAP) / (card::ANSWER_WIDTH * self.scale + GAP)) as usize).max(1);
        let mut blocks = Vec::new();
        let mut rest = &cards[..];
        while !rest.is_empty() {
            let in_row = |count: usize| {
                Arrangement::new(&rest[..count], columns, self.scale, self.width)
                    .filter(|it| it.rows.len() == 1)
            };
            let mut drawing = Drawing::default();
            let count = match (1..=columns.min(rest.len())).rev().find_map(in_row) {
                Some(arrangement) => {
                    arrangement.set(rest, &mut drawing, 0.0);
                    arrangement.rows[0].1.len()
                }
                None => {
                    drawing.place(&rest[0], 0.0, 0.0, self.scale);
                    1
                }
            };
            blocks.push(Block {
                drawing,
                gap: GAP,
                is_kept: false,
            });
            rest = &rest[count..];
        }
        Frame {
            width: self.width,
            height: self.height,
            columns: 1,
        }
        .fill(self.section(wording::ANSWERS), &blocks)
    }

    /// A section with a passage from each puzzle's proof.
    fn passages(&self, name: &str, parts: fn(&Explanation) -> Vec<Part<'_>>) -> Vec<Drawing> {
        let columns = if self.width >= 2.0 * NARROWEST * self.scale {
            2
        } else {
            1
        };
        let (frame, mut blocks) = (
            Frame {
                width: self.width,
                height: self.height,
                columns,
            },
            Vec::new(),
        );
        for (number, item) in self.version.numbered() {
            let Some(explanation) = &item.explanation else {
                continue;
            };
            let drawing = card::headed(
                number,
                &item.caption(self.options),
                10.0,
                Drawing::default(),
                self.fonts,
            );
            blocks.push(Block {
                drawing,
                gap: 13.0,
                is_kept: true,
            });
            blocks.extend(worked::blocks(
                &parts(explanation),
                frame.column_width() / self.scale,
                self.fonts,
            ));
        }
        for block in &mut blocks {
            let small = std::mem::take(&mut block.drawing);
            block.drawing.place(&small, 0.0, 0.0, self.scale);
            block.gap *= self.scale;
        }
        frame.fill(self.section(name), &blocks)
    }
}
