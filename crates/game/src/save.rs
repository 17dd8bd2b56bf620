//! A saved game. It keeps what each move wrote, not the move itself, so that a later version with
//! other hints replays it just the same.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::Sheet;
use sumsmith_model::Square;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_prove::Level;

const FORMAT: &str = "sumsmith-game";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Save {
    format: String,
    version: u64,
    /// Text that `solve` reads.
    pub puzzle: String,
    pub title: Option<String>,
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub grade: Option<u8>,
    pub seconds: u32,
    pub hints: u32,
    /// The solution has been shown.
    pub revealed: bool,
    /// The moves that showed it. The first release kept no such list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(super) reveals: Option<Vec<usize>>,
    pub moves: Vec<Box<[Change]>>,
    /// How many of the last moves are undone.
    pub undone: usize,
    /// How many moves were done when the latest guess began.
    pub checkpoint: Option<usize>,
    /// The same for the guesses that it stands inside, the first of them first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) outer_checkpoints: Vec<usize>,
}

/// One square as a move left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    at: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

pub(super) fn damaged(cause: &str) -> Error {
    ErrorKind::Damaged
        .because(format!("this saved game is damaged: {cause}"))
        .with_help("it has been left as it was")
}

/// A fault of JSON in a player's words.
fn json_fault(error: &serde_json::Error) -> String {
    let place = format!("line {}, column {}", error.line(), error.column());
    match error.classify() {
        Category::Eof => "it is cut short".into(),
        Category::Data => format!("a part is missing or of the wrong kind, at or before {place}"),
        Category::Syntax | Category::Io => format!("its text is broken at {place}"),
    }
}

fn slots_by_name(sheet: &Sheet) -> BTreeMap<&str, usize> {
    sheet
        .slots
        .iter()
        .enumerate()
        .map(|(index, slot)| (slot.name.as_str(), index))
        .collect()
}

impl Save {
    /// A file of this size holds some hundred thousand moves.
    pub const BYTES: usize = 8 << 20;

    pub(super) fn new(puzzle: String, title: Option<String>) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            puzzle,
            title,
            ..Self::default()
        }
    }

    /// Whether a file's text is meant as a saved game, even a damaged one.
    pub fn is_meant_by(text: &str) -> bool {
        let start = text.trim_start_matches('\u{feff}').trim_start();
        start
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with('"'))
            || text.contains(FORMAT)
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        /// What every version has.
        #[derive(Deserialize)]
        struct Header {
            format: Option<String>,
            version: Option<u64>,
        }
        if text.len() > Self::BYTES {
            return Err(ErrorKind::TooLong.because("this saved game is past the limit of 8 MiB"));
        }
        let text = text.trim_start_matches('\u{feff}');
        let unreadable = |error: serde_json::Error| damaged(&json_fault(&error));
        let header: Header = serde_json::from_str(text).map_err(unreadable)?;
        match header.version {
            _ if header.format.as_deref() != Some(FORMAT) => {
                Err(ErrorKind::Damaged.because("this is not a saved game of Sumsmith's"))
            }
            Some(VERSION) => serde_json::from_str(text).map_err(unreadable),
            Some(later) if later > VERSION => Err(ErrorKind::Damaged
                .because(format!(
                    "this game was saved by a later Sumsmith, in format {later}"
                ))
                .with_help("update Sumsmith to open it")),
            _ => Err(damaged("it has no version")),
        }
    }

    /// How many moves stand.
    pub fn done(&self) -> usize {
        self.moves.len() - self.undone
    }

    /// Where each open guess began, the first of them first.
    pub fn checkpoints(&self) -> impl Iterator<Item = usize> {
        self.outer_checkpoints
            .iter()
            .copied()
            .chain(self.checkpoint)
    }

    pub(super) fn begin_guess(&mut self) {
        if self.checkpoint != Some(self.done()) {
            self.outer_checkpoints
                .extend(self.checkpoint.replace(self.done()));
        }
    }

    /// Ends the latest guess, and says where it began.
    pub(super) fn end_guess(&mut self) -> Option<usize> {
        std::mem::replace(&mut self.checkpoint, self.outer_checkpoints.pop())
    }

    /// Ends each guess that began after the moves that stand.
    pub(super) fn end_undone_guesses(&mut self) {
        while self.checkpoint.is_some_and(|began| began > self.done()) {
            self.end_guess();
        }
    }

    /// Whether the digit in this place is one that was shown, and not the player's own.
    pub(super) fn was_shown(&self, name: &str) -> bool {
        let Some(reveals) = &self.reveals else {
            return self.revealed;
        };
        let writes = |changes: &[Change]| changes.iter().any(|change| change.at == name);
        self.moves[..self.done()]
            .iter()
            .rposition(|it| writes(it))
            .is_some_and(|at| reveals.contains(&at))
    }

    /// Refuses a history that could not have been played on this sheet.
    pub(super) fn check(&self, sheet: &Sheet) -> Result<(), Error> {
        if self
            .checkpoints()
            .chain([self.undone])
            .any(|count| count > self.moves.len())
        {
            return Err(damaged("some of its moves are missing"));
        }
        let slots = slots_by_name(sheet);
        let fits = |change: &Change| {
            slots
                .get(change.at.as_str())
                .map(|&slot| &sheet.slots[slot])
                .is_some_and(|slot| {
                    slot.given.is_none()
                        && change
                            .struck
                            .iter()
                            .chain(&change.digit)
                            .all(|&it| slot.options.has(it))
                })
        };
        match self
            .moves
            .iter()
            .position(|changes| !changes.iter().all(fits))
        {
            Some(index) => Err(damaged(&format!(
                "move {} does not fit its puzzle",
                index + 1
            ))),
            None => Ok(()),
        }
    }

    /// The squares after the first `done` moves.
    pub(super) fn replay(&self, sheet: &Sheet, done: usize) -> Vec<Square> {
        let (slots, mut squares) = (slots_by_name(sheet), sheet.untouched());
        for change in self.moves[..done].iter().flatten() {
            let square = Square {
                struck: change.struck.iter().copied().collect(),
                digit: change.digit.map(i64::from),
            };
            squares[slots[change.at.as_str()]] = square;
        }
        squares
    }

    /// Adds the move from the sheet's squares to `next`, in place of any that were undone.
    pub(super) fn record(&mut self, sheet: &Sheet, next: &[Square]) {
        let change = |slot: usize| Change {
            at: sheet.slots[slot].name.clone(),
            struck: next[slot].struck.iter().collect(),
            digit: next[slot].digit.map(|value| value as u8),
        };
        let changes: Vec<_> = (0..next.len())
            .filter(|&slot| next[slot] != sheet.squares[slot])
            .map(change)
            .collect();
        if !changes.is_empty() {
            let done = self.done();
            self.end_undone_guesses();
            if self.revealed {
                self.reveals.get_or_insert_default().retain(|&at| at < done);
            }
            self.moves.truncate(done);
            self.moves.push(changes.into());
            self.undone = 0;
        }
    }
}
