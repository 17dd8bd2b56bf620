//! Errors: their kind, what is wrong, where, and what to do.

use crate::{Message, Place, Setting, message};

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// An error of this kind.
    pub fn because(self, message: impl Into<Message>) -> Error {
        Error(Box::new(Details {
            kind: self,
            message: message.into(),
            help: None,
            place: None,
        }))
    }
}

/// Why something can't be done: what is wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    help: Option<Message>,
    place: Option<Place>,
}

impl Error {
    /// Says what to do about it.
    pub fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Says which of many puzzles it is about, counting from 1.
    pub fn about_puzzle(mut self, number: usize) -> Self {
        self.0.message = message!(
            "model-about-puzzle",
            number = number,
            remark = self.0.message.clone()
        );
        self
    }

    /// Says which line of a list it is about, counting from 1.
    pub fn about_line(mut self, number: usize) -> Self {
        self.0.message = message!(
            "model-about-line",
            number = number,
            remark = self.0.message.clone()
        );
        self
    }

    /// Says that the marked text is the value of an option, and not the puzzle.
    pub fn in_option(mut self, option: Setting) -> Self {
        if let Some(place) = &mut self.0.place {
            place.origin = Some(option);
        }
        self
    }

    /// Moves the place down, for a puzzle that starts at this line of a longer text.
    pub fn starting_at_line(mut self, first: usize) -> Self {
        if let Some(place) = &mut self.0.place
            && place.origin.is_none()
        {
            place.line += first - 1;
        }
        self
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&Message> {
        self.0.help.as_ref()
    }

    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The line and column in the puzzle's text, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        let place = self.place()?;
        match place.origin {
            None => Some((place.line, place.column)),
            Some(_) => None,
        }
    }
}
