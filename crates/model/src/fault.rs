//! A fault in a span of text, and the line and column where it stands.

use std::ops::Range;

use crate::prose::{CLIPPED, clipped, printable};
use crate::{Error, ErrorKind, Message, Setting};

/// Something wrong with a range of bytes of the text being read.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub span: Range<usize>,
    pub kind: ErrorKind,
    pub message: Message,
    /// What to do about it; shown beside the mark.
    pub help: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The printable part of the line around the place.
    pub excerpt: String,
    /// Bytes of the excerpt.
    pub marked: Range<usize>,
    /// The option that the text came from, if not from the puzzle.
    pub origin: Option<Setting>,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<Message>) -> Self {
        Self {
            span,
            kind: ErrorKind::Input,
            message: message.into(),
            help: None,
        }
    }

    pub fn limit(span: Range<usize>, message: impl Into<Message>) -> Self {
        Self {
            kind: ErrorKind::Limit,
            ..Self::new(span, message)
        }
    }

    pub fn help(self, help: impl Into<Message>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Finds the line and column in the text that the span is of.
    pub fn within(self, text: &str) -> Error {
        let start = text.floor_char_boundary(self.span.start);
        let is_break = |c: char| matches!(c, '\n' | '\r');
        let line_start = text[..start].rfind(is_break).map_or(0, |at| at + 1);
        let line_end = text[start..]
            .find(is_break)
            .map_or(text.len(), |at| start + at);
        let end = text
            .floor_char_boundary(self.span.end)
            .clamp(start, line_end);
        let breaks = &text[..line_start];
        let lone_returns = breaks.matches('\r').count() - breaks.matches("\r\n").count();

        let before = text[line_start..start].trim_start_matches('\u{feff}');
        let column = before.chars().count();
        let skipped = column.saturating_sub(CLIPPED);
        let lead = if skipped > 0 { "…" } else { "" };
        let head = format!(
            "{lead}{}",
            printable(&before.chars().skip(skipped).collect::<String>())
        );
        let (marked, tail) = (clipped(&text[start..end]), clipped(&text[end..line_end]));
        let place = Place {
            line: breaks.matches('\n').count() + lone_returns + 1,
            column: column + 1,
            marked: head.len()..head.len() + marked.len(),
            excerpt: head + &marked + &tail,
            origin: None,
        };
        let error = self.kind.because(self.message).at(place);
        match self.help {
            Some(help) => error.with_help(help),
            None => error,
        }
    }
}
