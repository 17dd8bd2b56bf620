//! Errors: their kind, what is wrong, where, and what to do.

mod fault;
mod message;

use std::fmt;

use unicode_width::UnicodeWidthStr;

pub(crate) use fault::{Fault, Place};
pub(crate) use message::{Message, Naming, Notes, Setting, as_option};

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A text or a file that can't be read as what it should be.
    Input,
    /// A saved game or a link that can't be opened.
    Damaged,
    /// More text than is read at all.
    TooLong,
    /// A puzzle or a request past one of the other limits.
    Limit,
    /// An option with a wrong value, or one that does not apply.
    Options,
    /// A puzzle that was to be played has no solution.
    NoSolution,
    /// A puzzle that was to be played or printed has not exactly one solution.
    Unfair,
    /// What was asked for can't be made or written.
    Unmet,
    /// The budget ran out.
    Stopped,
    /// A move that the game does not allow.
    Move,
    /// A file, a port or a thread that the system refuses.
    System,
}

impl ErrorKind {
    pub(crate) fn because(self, message: impl Into<Message>) -> Error {
        let (message, advice) = (message.into(), Message::default());
        let said = message.worded(as_option);
        Error(Box::new(Details { kind: self, message, advice, place: None, said, help: None }))
    }
}

/// Why something can't be done: what is wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    advice: Message,
    place: Option<Place>,
    /// The message and the advice as they were last worded.
    said: String,
    help: Option<String>,
}

impl Error {
    pub(crate) fn with_help(mut self, advice: impl Into<Message>) -> Self {
        self.0.advice = advice.into();
        self.worded(as_option)
    }

    /// The error with its settings named as a front end names them.
    pub(crate) fn worded(mut self, naming: Naming) -> Self {
        (self.0.said, self.0.help) = (self.0.message.worded(naming), self.0.advice.reachable(naming));
        self
    }

    /// Says which of many lines or puzzles it is about.
    #[cfg(feature = "print")]
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = subject + (": " + self.0.message);
        self.worded(as_option)
    }

    pub(crate) fn in_option(mut self, option: Setting) -> Self {
        self.0.place.iter_mut().for_each(|place| place.origin = Some(option));
        self
    }

    /// Moves the place down, for a puzzle that starts at this line of a longer text.
    pub(crate) fn starting_at_line(mut self, first: usize) -> Self {
        if let Some(place @ Place { origin: None, .. }) = &mut self.0.place {
            place.line += first - 1;
        }
        self
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.said
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line and column in the puzzle's text, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().filter(|place| place.origin.is_none()).map(|place| (place.line, place.column))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (message, help) = (self.message(), self.help().unwrap_or_default());
        let Some(place) = self.place() else {
            return write!(f, "{message}{}{help}", if help.is_empty() { "" } else { "; " });
        };
        match place.origin {
            Some(option) => write!(f, "the {option} option")?,
            None => write!(f, "line {}, column {}", place.line, place.column)?,
        }
        let indent = place.excerpt[..place.marked.start].width();
        let marks = "^".repeat(place.excerpt[place.marked.clone()].width().max(1));
        write!(
            f,
            ": {message}\n  {}\n  {:indent$}{}",
            place.excerpt,
            "",
            format!("{marks} {help}").trim_end()
        )
    }
}
