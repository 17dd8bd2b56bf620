//! One chapter, set on the insides of its pages.

use sumsmith_model::{Error, ErrorKind, Setting, message};

use super::book::SMALLEST_TYPE;
use super::flow::{Frame, Slot, Strip};
use super::rows::{Arrangement, GAP};
use crate::content::{CardKind, Cards, Chapter, Element, Field, Script};
use crate::direction;
use crate::document::Paragraph;
use crate::draw::{BLACK, CardPainter, Drawing, FAINT, Meaning, Paint, Pen, USUAL_MEASURE};
use crate::fonts::Fonts;

/// At a smaller scale than this, a puzzle's letters are under 5 points.
const SMALLEST_SCALE: f32 = 0.33;
/// Puzzles are drawn this much smaller, if that saves a page.
const SNUG_SCALE: f32 = 0.8;
/// Each size that is tried is this share of the one before.
const SCALE_STEP: f32 = 0.97;
/// A column of worked solutions is no narrower.
const NARROWEST_COLUMN: f32 = 220.0;
/// The measure of an entry in the key, of which three go side by side.
const ANSWER_MEASURE: f32 = 150.0;
const PROSE_SIZE: f32 = 10.5;
const INSTRUCTION_SIZE: f32 = 9.5;
const LIST_INDENT: f32 = 18.0;

/// A part of a chapter. Puzzles wait as cards until one size has been chosen for them all.
enum ChapterPart {
    Set(Strip),
    Puzzles {
        first_number: usize,
        cards: Vec<Drawing>,
    },
}

pub(super) struct Typesetter<'a> {
    pub(super) script: &'a Script<'a>,
    pub(super) fonts: &'a Fonts<'a>,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Typesetter<'_> {
    /// How much larger than usual text is.
    fn scale(&self) -> f32 {
        self.script.options.scale()
    }

    pub(super) fn set(&self, chapter: &Chapter) -> Result<Vec<Drawing>, Error> {
        let title = chapter
            .title
            .as_deref()
            .map(|title| self.title(title))
            .unwrap_or_default();
        let has_two_columns =
            chapter.is_in_columns && self.width >= 2.0 * NARROWEST_COLUMN * self.scale();
        let frame = self.frame(&title, if has_two_columns { 2 } else { 1 });
        let mut parts = Vec::new();
        for element in &chapter.elements {
            match element {
                Element::Cards(cards) if matches!(cards.kind, CardKind::Puzzle(_)) => {
                    parts.push(self.puzzles(cards))
                }
                _ => parts.extend(
                    self.strips(element, frame)
                        .into_iter()
                        .map(ChapterPart::Set),
                ),
            }
        }
        let arrangement = self.best_arrangement(&parts, frame);
        let mut strips = Vec::new();
        for part in parts {
            match part {
                ChapterPart::Set(strip) => strips.push(strip),
                ChapterPart::Puzzles {
                    first_number,
                    cards,
                } => {
                    self.check_legible(&cards, first_number, arrangement)?;
                    for mut row in arrangement.strips(cards) {
                        row.slot.stretches = true;
                        strips.push(row);
                    }
                }
            }
        }
        Ok(frame.fill(title, strips))
    }

    pub(super) fn frame(&self, title: &Drawing, columns: usize) -> Frame {
        Frame {
            width: self.width,
            height: self.height,
            columns,
            title_height: title.height,
        }
    }

    pub(super) fn title(&self, text: &str) -> Drawing {
        const MOST_LINES: f32 = 3.0;
        const LEAST_SIZE: f32 = 9.0;
        let size = 19.0 * self.scale().min(1.25) * (self.width / 400.0).min(1.0);
        let mut pen = self
            .fonts
            .fitted(text, Pen::bold(size), self.width * (MOST_LINES - 0.5));
        pen.size = pen.size.max(LEAST_SIZE);
        let text = self
            .fonts
            .shortened(text, pen, self.width * 4.0 * MOST_LINES);
        let mut title = self
            .fonts
            .wrapped(&text, pen, self.width)
            .meaning(Meaning::Heading { level: 1, text });
        let level = title.height + 2.0;
        title.mark(Meaning::Decoration);
        title.path(
            &[(0.0, level), (self.width, level)],
            Paint::line(1.0, BLACK),
        );
        title.height = level + 9.0;
        title
    }

    fn strips(&self, element: &Element, frame: Frame) -> Vec<Strip> {
        let width = frame.column_width() / self.scale();
        let strips = match element {
            Element::Heading { level, text } => {
                let size = if *level <= 2 && frame.columns == 1 {
                    13.5
                } else {
                    11.5
                };
                let meaning = Meaning::Heading {
                    level: *level,
                    text: text.clone(),
                };
                vec![
                    Strip::new(
                        self.fonts
                            .wrapped(text, Pen::bold(size), width)
                            .meaning(meaning),
                        16.0,
                    )
                    .kept_with_next(),
                ]
            }
            Element::Fields(fields) => vec![Strip::new(self.fields(fields, width), 4.0)],
            Element::Prose(paragraph) => self.prose(paragraph, width),
            Element::Instructions(text) => {
                let lines = Strip::of_lines(
                    self.fonts.lines(text, Pen::plain(INSTRUCTION_SIZE), width),
                    5.0,
                );
                lines.into_iter().map(Strip::kept_with_next).collect()
            }
            Element::Cards(cards) if matches!(cards.kind, CardKind::Answer) => {
                return self.answers(cards, frame);
            }
            Element::Cards(cards) => {
                let painter = CardPainter {
                    fonts: self.fonts,
                    measure: width,
                    number_size: 10.0,
                };
                cards
                    .indices
                    .clone()
                    .flat_map(|index| painter.strips(&self.script.card(cards, index)))
                    .collect()
            }
        };
        strips
            .into_iter()
            .map(|strip| strip.scaled(self.scale()))
            .collect()
    }

    fn prose(&self, paragraph: &Paragraph, width: f32) -> Vec<Strip> {
        let indent = LIST_INDENT * f32::from(paragraph.depth);
        let mut spans = Vec::new();
        for span in &paragraph.spans {
            let pen = Pen {
                is_bold: span.is_bold,
                is_italic: span.is_italic,
                ..Pen::plain(PROSE_SIZE)
            };
            spans.push((direction::prose(&span.text), pen));
        }
        let mut lines = Vec::new();
        for line in self.fonts.styled_lines(&spans, width - indent) {
            let mut drawing = Drawing::default();
            if lines.is_empty()
                && let Some(marker) = &paragraph.marker
            {
                drawing.text(
                    (indent - LIST_INDENT, line.height / 2.0),
                    marker,
                    Pen::plain(PROSE_SIZE),
                );
            }
            drawing.place(line, (indent, 0.0), 1.0);
            lines.push(drawing);
        }
        Strip::of_lines(lines, if paragraph.is_close { 1.5 } else { 7.0 })
    }

    /// The lines for a name, the date and the score.
    fn fields(&self, fields: &[Field], width: f32) -> Drawing {
        const BETWEEN: f32 = 12.0;
        let mut pen = Pen::plain(PROSE_SIZE);
        for field in fields {
            let with_room = format!("{} 000 {}", field.label, field.after);
            pen = self
                .fonts
                .fitted(&with_room, pen, field.share * width - BETWEEN);
        }
        let mut drawing = Drawing::sized(0.0, pen.leading() + 8.0);
        let line_level = drawing.height - 3.0;
        let text_level = line_level - pen.size * 0.4;
        let mut left = 0.0;
        for (index, field) in fields.iter().enumerate() {
            let right = left + field.share * width;
            let gap = if index + 1 < fields.len() {
                BETWEEN
            } else {
                0.0
            };
            let start = left + self.fonts.width(&field.label, pen) + 6.0;
            let end = right - gap - self.fonts.width(&field.after, pen);
            drawing.text((left, text_level), &field.label, pen);
            drawing.path(
                &[(start, line_level), (end, line_level)],
                Paint::line(0.6, FAINT),
            );
            drawing.text((end, text_level), &field.after, pen);
            left = right;
        }
        drawing.meaning(Meaning::Paragraph)
    }

    fn drawn(&self, cards: &Cards, painter: &CardPainter) -> Vec<Drawing> {
        cards
            .indices
            .clone()
            .map(|index| painter.whole(&self.script.card(cards, index)))
            .collect()
    }

    fn answers(&self, cards: &Cards, frame: Frame) -> Vec<Strip> {
        let painter = CardPainter {
            fonts: self.fonts,
            measure: ANSWER_MEASURE,
            number_size: 10.0,
        };
        let columns = (self.width + GAP) / (ANSWER_MEASURE * self.scale() + GAP);
        let arrangement = Arrangement {
            frame,
            scale: self.scale(),
            columns: (columns as usize).max(1),
            per_page: None,
        };
        arrangement.strips(self.drawn(cards, &painter))
    }

    fn puzzles(&self, cards: &Cards) -> ChapterPart {
        let measure = USUAL_MEASURE.min((self.width - GAP) / 2.0 / SNUG_SCALE - 1.0);
        let painter = CardPainter {
            fonts: self.fonts,
            measure,
            number_size: 13.0,
        };
        ChapterPart::Puzzles {
            first_number: cards.indices.start + 1,
            cards: self.drawn(cards, &painter),
        }
    }

    /// The least and the greatest size for puzzles.
    fn scale_range(&self) -> (f32, f32) {
        let options = self.script.options;
        match options.per_page {
            Some(_) if options.large_print => (1.0, 2.0),
            Some(_) if options.book => (SNUG_SCALE, 2.0),
            Some(_) => (SMALLEST_SCALE, 2.0),
            None if options.large_print => (1.4, 3.0),
            None => (SNUG_SCALE, 1.0),
        }
    }

    /// The largest size at which the chapter takes the fewest pages.
    fn best_arrangement(&self, parts: &[ChapterPart], frame: Frame) -> Arrangement {
        let per_page = self.script.options.per_page.map(usize::from);
        let (least, most) = self.scale_range();
        let most_columns = if per_page.is_some() { 6 } else { 2 };
        let mut best = (
            usize::MAX,
            Arrangement {
                frame,
                scale: least,
                columns: 2,
                per_page,
            },
        );
        let larger = std::iter::successors(Some(most), |scale| Some(scale * SCALE_STEP))
            .take_while(|&scale| scale > least);
        for scale in larger.chain([least]) {
            for columns in 2..=most_columns {
                let arrangement = Arrangement {
                    frame,
                    scale,
                    columns,
                    per_page,
                };
                if let Some(slots) = slots_of(parts, arrangement)
                    && frame.count_pages(&slots) < best.0
                {
                    best = (frame.count_pages(&slots), arrangement);
                }
            }
        }
        best.1
    }

    fn check_legible(
        &self,
        cards: &[Drawing],
        first_number: usize,
        arrangement: Arrangement,
    ) -> Result<(), Error> {
        for (number, card) in (first_number..).zip(cards) {
            let scale = arrangement.scale_of(card);
            if self.script.options.book && card.smallest_type() * scale < SMALLEST_TYPE {
                return Err(super::book::type_too_small().about_puzzle(number));
            }
            if scale < SMALLEST_SCALE {
                return Err(ErrorKind::Limit
                    .because(message!("print-puzzle-too-large", number = number))
                    .with_help(message!(
                        "print-svg-any-size",
                        option = Setting::Format.to("svg")
                    )));
            }
        }
        Ok(())
    }
}

/// The room that a chapter's parts take in an arrangement. `None` if that would look scattered, as
/// cards do that straddle more than two columns.
fn slots_of(parts: &[ChapterPart], arrangement: Arrangement) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    for part in parts {
        match part {
            ChapterPart::Set(strip) => slots.push(strip.slot),
            ChapterPart::Puzzles { cards, .. } => {
                if arrangement.columns > 2 && cards.iter().any(|card| arrangement.span(card) > 1) {
                    return None;
                }
                slots.extend(arrangement.slots(cards));
            }
        }
    }
    Some(slots)
}
