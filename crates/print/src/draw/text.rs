//! Text broken into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Drawing, Meaning, Pen};
use crate::direction;
use crate::fonts::{Fonts, is_east_asian};

/// No line starts with one of these.
const CLOSING_MARKS: &str = "，。、；：？！）》」』”’,.;:?!)";

/// Text in one pen.
type StyledText = (String, Pen);

/// The places at which a line may end: after a space, and between characters of Chinese.
fn breakable_pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut previous = '\0';
    for (index, character) in text.char_indices() {
        let is_east_asian_gap = (is_east_asian(previous) || is_east_asian(character))
            && !CLOSING_MARKS.contains(character)
            && previous != '（';
        if index > 0 && character != ' ' && (previous == ' ' || is_east_asian_gap) {
            pieces.push(&text[start..index]);
            start = index;
        }
        previous = character;
    }
    pieces.push(&text[start..]);
    pieces
}

/// Lines that are being filled.
struct LineBreaker<'a> {
    fonts: &'a Fonts<'a>,
    width: f32,
    lines: Vec<Vec<StyledText>>,
    used: f32,
    /// Whether the next piece is the rest of a word whose style has changed, and must stay on its line.
    is_inside_word: bool,
}

impl LineBreaker<'_> {
    fn add(&mut self, piece: &str, pen: Pen) {
        let ink = self.fonts.width(piece.trim_end_matches(' '), pen);
        if ink > self.width && piece.trim_end().graphemes(true).nth(1).is_some() {
            for letter in piece.graphemes(true) {
                self.add(letter, pen);
            }
            return;
        }
        if self.lines.is_empty() || self.used + ink > self.width + 0.01 && !self.is_inside_word {
            self.lines.push(Vec::new());
            self.used = 0.0;
        }
        self.is_inside_word = false;
        self.used += ink;
        if piece.ends_with(' ') {
            self.used += self.fonts.width(" ", pen);
        }
        let last = self.lines.len() - 1;
        match self.lines[last].last_mut() {
            Some((text, last_pen)) if *last_pen == pen => *text += piece,
            _ => self.lines[last].push((piece.into(), pen)),
        }
    }
}

impl Fonts<'_> {
    pub(crate) fn width(&self, text: &str, pen: Pen) -> f32 {
        self.shape(text, pen.is_bold).width * pen.size
    }

    /// The pen, made smaller if the text would be wider than `width`.
    pub(crate) fn fitted(&self, text: &str, pen: Pen, width: f32) -> Pen {
        Pen {
            size: pen.size * (width / self.width(text, pen).max(width)),
            ..pen
        }
    }

    /// The start of a text, with `…` if not all of it fits a width.
    pub(crate) fn shortened(&self, text: &str, pen: Pen, width: f32) -> String {
        if self.width(text, pen) <= width {
            return text.into();
        }
        let lines = self.wrap(&[(text.into(), pen)], width - self.width("…", pen));
        format!("{}…", lines[0][0].0)
    }

    /// A word is broken only if it is wider than the lines are.
    fn wrap(&self, spans: &[StyledText], width: f32) -> Vec<Vec<StyledText>> {
        let mut breaker = LineBreaker {
            fonts: self,
            width,
            lines: Vec::new(),
            used: 0.0,
            is_inside_word: false,
        };
        for (text, pen) in spans.iter().filter(|(text, _)| !text.is_empty()) {
            for piece in breakable_pieces(text) {
                breaker.add(piece, *pen);
            }
            breaker.is_inside_word = !text.ends_with(|last| last == ' ' || is_east_asian(last));
        }
        let mut lines = breaker.lines;
        for line in &mut lines {
            if let Some((text, _)) = line.last_mut() {
                text.truncate(text.trim_end_matches(' ').len());
            }
            for (text, _) in line {
                *text = text.replace('\u{a0}', " ");
            }
        }
        direction::carry_over(lines.iter_mut().flatten().map(|(text, _)| text));
        lines
    }

    /// A drawing for each line of a paragraph. Right-to-left prose stands against the right edge.
    pub(crate) fn styled_lines(&self, spans: &[StyledText], width: f32) -> Vec<Drawing> {
        let is_right_to_left = spans
            .first()
            .is_some_and(|(text, _)| text.starts_with(direction::ISOLATE));
        let mut drawings = Vec::new();
        for line in self.wrap(spans, width) {
            let mut drawing = Drawing::sized(0.0, line[0].1.leading());
            if is_right_to_left {
                drawing.width = width
                    - line
                        .iter()
                        .map(|(text, pen)| self.width(text, *pen))
                        .sum::<f32>();
            }
            for (text, pen) in line {
                let start = drawing.width;
                drawing.width += self.width(&text, pen);
                drawing.text((start, drawing.height / 2.0), text, pen);
            }
            drawings.push(drawing);
        }
        drawings
    }

    pub(crate) fn lines(&self, text: &str, pen: Pen, width: f32) -> Vec<Drawing> {
        self.styled_lines(&[(text.into(), pen)], width)
    }

    /// The lines of a text as one drawing, with no meaning yet.
    pub(crate) fn wrapped(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        let mut drawing = Drawing::default();
        for line in self.lines(text, pen, width) {
            drawing.stack(line, 0.0);
        }
        drawing
    }

    pub(crate) fn paragraph(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        self.wrapped(text, pen, width).meaning(Meaning::Paragraph)
    }
}
