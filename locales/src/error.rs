//! An error in words.

use std::fmt;

use sumsmith_model::prose::printable;
use sumsmith_model::{Error, ErrorKind, Place, message};
use unicode_width::UnicodeWidthStr;

use crate::Wording;

/// An error in the words of one language and one front end. It displays with its place marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordedError {
    pub kind: ErrorKind,
    /// What is wrong.
    pub message: String,
    /// What to do about it, if the front end offers a way.
    pub help: Option<String>,
    pub place: Option<Box<Place>>,
    /// The line and column in the puzzle's text, both from 1.
    pub position: Option<(usize, usize)>,
    /// The message after its place or, if it has none, before its help.
    headline: String,
}

impl Wording {
    pub fn error(&self, error: &Error) -> WordedError {
        let message = self.say_safely(error.message());
        let help = error
            .help()
            .and_then(|help| self.reachable(help))
            .map(|help| printable(&help));
        let headline = match (error.place(), &help) {
            (
                Some(Place {
                    origin: Some(option),
                    ..
                }),
                _,
            ) => self.say(&message!(
                "model-error-in-option",
                option = *option,
                error = &message
            )),
            (Some(place), _) => self.say(&message!(
                "model-error-at",
                line = place.line,
                column = place.column,
                error = &message
            )),
            (None, Some(help)) => self.say(&message!(
                "model-error-with-help",
                error = &message,
                help = help
            )),
            (None, None) => message.clone(),
        };
        WordedError {
            kind: error.kind(),
            message,
            help,
            place: error.place().cloned().map(Box::new),
            position: error.position(),
            headline,
        }
    }
}

impl WordedError {
    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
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
        self.position
    }
}

/// In the library's English.
impl From<Error> for WordedError {
    fn from(error: Error) -> Self {
        Wording::default().error(&error)
    }
}

impl std::error::Error for WordedError {}

impl fmt::Display for WordedError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.headline)?;
        let Some(place) = &self.place else {
            return Ok(());
        };
        let indent = " ".repeat(place.excerpt[..place.marked.start].width());
        let marks = "^".repeat(place.excerpt[place.marked.clone()].width().max(1));
        write!(formatter, "\n  {}\n  {indent}{marks}", place.excerpt)?;
        match &self.help {
            Some(help) => write!(formatter, " {help}"),
            None => Ok(()),
        }
    }
}
