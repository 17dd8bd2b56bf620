//! Errors that point into the input.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// Characters shown on either side of the place in a long line.
const CONTEXT: usize = 40;

/// Something wrong with a range of bytes of the text being read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
    /// What to do about it; shown beside the mark.
    pub(crate) help: Option<String>,
}

impl Fault {
    pub(crate) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Finds the line and column in the text that the span is of.
    pub(crate) fn within(self, text: &str) -> Error {
        let start = text.floor_char_boundary(self.span.start);
        let is_break = |c: char| matches!(c, '\n' | '\r');
        let line_start = text[..start].rfind(is_break).map_or(0, |at| at + 1);
        let line_end = text[start..].find(is_break).map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(self.span.end).clamp(start, line_end);
        let breaks = &text[..line_start];
        let lone_returns = breaks.matches('\r').count() - breaks.matches("\r\n").count();

        let before = text[line_start..start].trim_start_matches('\u{feff}');
        let column = before.chars().count();
        let skipped = column.saturating_sub(CONTEXT);
        let lead = if skipped > 0 { "…" } else { "" };
        let head = format!("{lead}{}", printable(&before.chars().skip(skipped).collect::<String>()));
        let (marked, tail) = (clipped(&text[start..end]), clipped(&text[end..line_end]));
        let place = Place {
            line: breaks.matches('\n').count() + lone_returns + 1,
            column: column + 1,
            marked: head.len()..head.len() + marked.len(),
            excerpt: head + &marked + &tail,
            origin: None,
        };
        Error {
            message: printable(&self.message),
            help: self.help.as_deref().map(printable),
            place: Some(Box::new(place)),
        }
    }
}

/// Text that is safe to show: control and direction characters become `�`.
pub(crate) fn printable(text: &str) -> String {
    let show = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    text.chars().map(show).collect()
}

/// The printable start of a text that may be huge.
pub(crate) fn clipped(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// From 1.
    pub(crate) line: usize,
    /// In characters, from 1.
    pub(crate) column: usize,
    /// The printable part of the line around the place.
    pub(crate) excerpt: String,
    /// Bytes of the excerpt.
    pub(crate) marked: Range<usize>,
    /// The option that the text came from, if not from the puzzle.
    pub(crate) origin: Option<&'static str>,
}

/// Input that can't be used: what is wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    pub(crate) place: Option<Box<Place>>,
}

impl Error {
    /// An error with no place in a text.
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self { message: printable(message.as_ref()), help: None, place: None }
    }

    pub(crate) fn with_help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub(crate) fn in_option(mut self, option: &'static str) -> Self {
        self.place.iter_mut().for_each(|place| place.origin = Some(option));
        self
    }

    /// Moves the place down, for a puzzle that starts at this line of a longer text.
    pub(crate) fn starting_at_line(mut self, first: usize) -> Self {
        self.place
            .iter_mut()
            .filter(|place| place.origin.is_none())
            .for_each(|place| place.line += first - 1);
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The line and column in the puzzle's text, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place.as_ref().filter(|place| place.origin.is_none()).map(|place| (place.line, place.column))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let help = self.help.as_deref().unwrap_or_default();
        let Some(place) = &self.place else {
            return write!(f, "{}{}{help}", self.message, if help.is_empty() { "" } else { "; " });
        };
        match place.origin {
            Some(option) => write!(f, "{option}")?,
            None => write!(f, "line {}, column {}", place.line, place.column)?,
        }
        let indent = place.excerpt[..place.marked.start].width();
        let marks = "^".repeat(place.excerpt[place.marked.clone()].width().max(1));
        write!(
            f,
            ": {}\n  {}\n  {:indent$}{}",
            self.message,
            place.excerpt,
            "",
            format!("{marks} {help}").trim_end()
        )
    }
}
