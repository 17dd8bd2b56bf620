//! What becomes of a puzzle when some of its text was not understood.

use std::ops::Range;

use sumsmith_model::prose::printable;
use sumsmith_model::{Error, Fault, Layout, Message, Puzzle, Setting, message};

use crate::ReadOptions;
use crate::boards::BoardReading;
use crate::markup::Source;

/// A puzzle as far as it was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// Why it must not be answered. `None` if all was read, or if the options skip what was not.
    pub refusal: Option<Refusal>,
}

/// The objection to answering a text of which some part is unread.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// It marks the unread text, shows what was read, and says how to state the rest.
    pub error: Error,
    /// The unread text can't loosen a rule, belong to the calculation or ask for something else. So
    /// if the puzzle has exactly one solution, that solution may be given.
    pub waived_if_unique: bool,
}

/// A part of the text that was not understood.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unread {
    /// Its bytes in the unwrapped text.
    pub span: Range<usize>,
    /// At most it can rule solutions out.
    pub only_narrows: bool,
    /// The notation that comes nearest to what it seems to say.
    pub nearest_form: Option<String>,
}

/// A longer reading would bury the advice that follows it.
const MOST_SHOWN_CHARACTERS: usize = 200;

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            refusal: None,
        }
    }
}

impl From<BoardReading> for Reading {
    fn from(board: BoardReading) -> Self {
        let waived_if_unique = board.is_waived_if_unique;
        Self {
            puzzle: board.puzzle,
            refusal: board.refusal.map(|error| Refusal {
                error,
                waived_if_unique,
            }),
        }
    }
}

impl Reading {
    pub(crate) fn new(
        mut puzzle: Puzzle,
        unread: &[Unread],
        source: &Source,
        options: &ReadOptions,
    ) -> Self {
        for part in unread {
            let words: Vec<&str> = source.text()[part.span.clone()]
                .split_whitespace()
                .collect();
            puzzle.unread.push(printable(&words.join(" ")));
        }
        let gravest = unread
            .iter()
            .find(|part| !part.only_narrows)
            .or(unread.first());
        let refusal = match gravest {
            Some(part) if !options.skip_unread => Some(Refusal {
                error: source.blame(fault_of(part, &puzzle)),
                // A goal leaves one best solution of many, and a further condition could rule it out.
                waived_if_unique: part.only_narrows && puzzle.goal.is_none(),
            }),
            _ => None,
        };
        Self { puzzle, refusal }
    }

    /// The puzzle or the refusal. Only a search could tell whether the refusal is waived.
    pub fn without_search(self) -> Result<Puzzle, Error> {
        match self.refusal {
            Some(refusal) => Err(refusal.error),
            None => Ok(self.puzzle),
        }
    }
}

fn fault_of(part: &Unread, puzzle: &Puzzle) -> Fault {
    let mut advice = Vec::new();
    match &part.nearest_form {
        Some(form) => advice.push(message!("read-state-it-like", form = form)),
        None => advice.push(message!("read-state-it-or-remove-it")),
    }
    advice.push(message!("read-skip-unread", option = Setting::SkipUnread));
    let fault = match on_one_line(puzzle) {
        Some(reading) => message!("read-not-understood-but", reading = reading),
        None => message!("read-not-understood"),
    };
    Fault::new(part.span.clone(), fault).help(Message::advice(advice))
}

/// The puzzle in Sumsmith's notation, if that fits in a message.
fn on_one_line(puzzle: &Puzzle) -> Option<String> {
    let text = match &puzzle.layout {
        Layout::Lines => puzzle.to_string(),
        Layout::Workings(_) => Puzzle {
            statements: puzzle.constraints().into_owned(),
            layout: Layout::Lines,
            ..puzzle.clone()
        }
        .to_string(),
        Layout::Grid(_) | Layout::Numbers(_) => return None,
    };
    (text.chars().count() <= MOST_SHOWN_CHARACTERS).then_some(text)
}
