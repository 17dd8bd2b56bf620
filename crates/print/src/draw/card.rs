//! A card as one drawing, or as strips that can be parted between columns and pages.

use sumsmith_model::BoardStyle;

use super::drawing::{BLACK, Drawing, FAINT, Meaning, Paint, Pen};
use super::{cells, columns};
use crate::content::{Card, CaseLine, Figure, Piece, TextRole};
use crate::fonts::Fonts;
use crate::pages::Strip;

/// What a card's text keeps within if it can: two go side by side on a page.
pub(crate) const USUAL_MEASURE: f32 = 240.0;
/// Text of more lines than this is set at twice the measure.
const MOST_NARROW_LINES: f32 = 10.0;
/// The room between a calculation in letters and its boxes.
const PAIR_GAP: f32 = 14.0;
/// A pair that is too wide stands one above the other, unless it has more rows than this.
const MOST_STACKED_ROWS: usize = 6;
const PICTURE_MARGIN: f32 = 8.0;
/// How far a proof's steps, tables and boards are indented.
const INDENT: f32 = 17.0;
const STEP: Pen = Pen::plain(9.0);
const CASE: Pen = Pen::plain(7.5);
const CASE_PADDING: f32 = 6.0;

pub(crate) struct CardPainter<'a> {
    pub(crate) fonts: &'a Fonts<'a>,
    /// The width that text keeps within.
    pub(crate) measure: f32,
    /// The size of the card's number.
    pub(crate) number_size: f32,
}

/// A card that stands alone, with a margin round it.
pub(crate) fn picture(card: &Card, scale: f32, fonts: &Fonts) -> Drawing {
    let painter = CardPainter {
        fonts,
        measure: USUAL_MEASURE,
        number_size: 14.0,
    };
    let mut picture = Drawing::default();
    picture.place(painter.whole(card), (PICTURE_MARGIN, PICTURE_MARGIN), scale);
    picture.width += PICTURE_MARGIN;
    picture.height += PICTURE_MARGIN;
    picture
}

fn pen_of(role: TextRole) -> Pen {
    match role {
        TextRole::Reminder => Pen::muted(role.size()),
        _ => Pen {
            is_bold: role.is_bold(),
            ..Pen::plain(role.size())
        },
    }
}

impl CardPainter<'_> {
    fn head(&self, card: &Card, width: f32) -> Drawing {
        let pen = Pen::bold(self.number_size);
        let Some(number) = card.number else {
            return self.fonts.paragraph(&card.caption, pen, width);
        };
        let label = format!("{number}.");
        let start = self.fonts.width(&label, pen) + pen.size / 2.0;
        let caption_pen = Pen::muted(pen.size * 0.75);
        let mut head = Drawing::sized(start, pen.size);
        head.text((0.0, pen.size / 2.0), label, pen);
        head.place(
            self.fonts
                .wrapped(&card.caption, caption_pen, width - start),
            (start, pen.size * 0.1),
            1.0,
        );
        head.meaning(Meaning::Paragraph)
    }

    fn bare_figure(&self, figure: &Figure) -> Drawing {
        match figure.style {
            BoardStyle::Columns => columns::draw(figure, self.fonts),
            BoardStyle::Cells | BoardStyle::Bricks | BoardStyle::Circles => {
                cells::draw(figure, self.fonts)
            }
        }
    }

    /// A figure with its text, row by row, for a screen reader. An empty box is `□`.
    fn figure(&self, figure: &Figure) -> Drawing {
        let mut rows = Vec::new();
        for row in &figure.rows {
            let texts: Vec<&str> = row
                .cells
                .iter()
                .map(|cell| {
                    if cell.text.is_empty() {
                        "□"
                    } else {
                        &cell.text
                    }
                })
                .collect();
            rows.push(texts.join(" "));
        }
        self.bare_figure(figure)
            .meaning(Meaning::Figure(rows.join("; ")))
    }

    fn pair(&self, in_letters: &Figure, in_boxes: &Figure) -> Drawing {
        let letters = self.figure(in_letters);
        let boxes = self.figure(in_boxes);
        let left = letters.width + PAIR_GAP;
        let mut pair = Drawing::default();
        if left + boxes.width > self.measure * 1.2 && in_letters.rows.len() <= MOST_STACKED_ROWS {
            pair.stack(letters, 0.0);
            pair.stack(boxes, PAIR_GAP / 2.0);
        } else {
            let top = (boxes.height - letters.height) / 2.0;
            pair.place(letters, (0.0, top.max(0.0)), 1.0);
            pair.place(boxes, (left, 0.0), 1.0);
        }
        pair
    }

    /// Text at the card's measure, or wider if that would make it a tower or break a word.
    fn text(&self, text: &str, role: TextRole, measure: f32) -> Drawing {
        let pen = pen_of(role);
        let is_long = self.fonts.width(text, pen) > MOST_NARROW_LINES * measure;
        let has_long_word = text.is_ascii()
            && text
                .split(' ')
                .any(|word| self.fonts.width(word, pen) > measure);
        self.fonts.paragraph(
            text,
            pen,
            if is_long || has_long_word {
                2.0 * self.measure
            } else {
                measure
            },
        )
    }

    /// A puzzle or an answer, which stays in one piece.
    pub(crate) fn whole(&self, card: &Card) -> Drawing {
        let gap = self.number_size * 0.55;
        let mut body = Drawing::default();
        let mut is_after_text = false;
        for piece in &card.pieces {
            let measure = body.width.max(self.measure);
            match piece {
                Piece::Text(role, text) => body.stack(
                    self.text(text, *role, measure),
                    if is_after_text { gap / 3.0 } else { gap },
                ),
                Piece::Figure(figure) => body.stack(self.figure(figure), gap),
                Piece::Pair(in_letters, in_boxes) => {
                    body.stack(self.pair(in_letters, in_boxes), gap)
                }
                Piece::Step(..) | Piece::Cases(_) => {}
            }
            is_after_text = matches!(piece, Piece::Text(..));
        }
        let mut whole = self.head(card, body.width.max(self.measure));
        whole.stack(body, gap);
        whole
    }

    /// A hint or a worked solution.
    pub(crate) fn strips(&self, card: &Card) -> Vec<Strip> {
        let mut strips = vec![Strip::new(self.head(card, self.measure), 13.0).kept_with_next()];
        for piece in &card.pieces {
            match piece {
                Piece::Text(role, text) => strips.extend(Strip::of_lines(
                    self.fonts.lines(text, pen_of(*role), self.measure),
                    2.5,
                )),
                Piece::Step(number, text) => strips.extend(self.step(*number, text)),
                Piece::Cases(lines) => strips.extend(self.cases(lines)),
                Piece::Figure(figure) | Piece::Pair(figure, _) => {
                    let mut strip = Strip::new(indented(self.figure(figure)), 4.0);
                    // The board that a proof starts from stays with the first step.
                    strip.slot.is_kept_with_next = strips.len() == 1;
                    strips.push(strip);
                }
            }
        }
        strips
    }

    fn step(&self, number: usize, text: &str) -> Vec<Strip> {
        let mut lines = Vec::new();
        for line in self.fonts.lines(text, STEP, self.measure - INDENT) {
            let mut drawing = Drawing::default();
            if lines.is_empty() {
                drawing.text(
                    (0.0, line.height / 2.0),
                    format!("{number}."),
                    Pen::muted(CASE.size),
                );
            }
            drawing.place(line, (INDENT, 0.0), 1.0);
            lines.push(drawing);
        }
        Strip::of_lines(lines, 2.5)
    }

    fn cases(&self, lines: &[CaseLine]) -> Vec<Strip> {
        let width = self.measure - INDENT;
        let inset = |line: &CaseLine| 5.0 * line.depth.min(6) as f32;
        let widths = lines
            .iter()
            .map(|line| inset(line) + self.fonts.width(&line.case, Pen::bold(CASE.size)));
        let first_column = widths.fold(0.0, f32::max).min(0.3 * width);
        let mut strips = Vec::new();
        for line in lines {
            let is_heading = strips.is_empty();
            let pen = Pen {
                is_bold: is_heading,
                ..CASE
            };
            // A third column would be too narrow to read.
            let rest = if line.then.is_empty() {
                line.end.clone()
            } else {
                format!("{} ▸\u{a0}{}", line.then, line.end)
            };
            let start = first_column + CASE_PADDING;
            let mut row = Drawing::default();
            row.place(
                self.fonts
                    .wrapped(&line.case, pen, first_column - inset(line)),
                (inset(line), 0.8),
                1.0,
            );
            row.place(
                self.fonts.wrapped(&rest, pen, width - start),
                (start, 0.8),
                1.0,
            );
            row.height += 0.8;
            row.mark(Meaning::Decoration);
            let rule = Paint::line(0.3, if is_heading { BLACK } else { FAINT });
            row.path(&[(0.0, row.height), (width, row.height)], rule);
            let strip = Strip::new(
                indented(row.meaning(Meaning::Paragraph)),
                if is_heading { 2.0 } else { 0.0 },
            );
            strips.push(if is_heading {
                strip.kept_with_next()
            } else {
                strip
            });
        }
        strips
    }
}

fn indented(drawing: Drawing) -> Drawing {
    let mut moved = Drawing::default();
    moved.place(drawing, (INDENT, 0.0), 1.0);
    moved
}
