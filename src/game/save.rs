//! A saved game. It keeps what each move wrote, not the move itself, so that a later version with
//! other hints replays it just the same.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::error::{Error, ErrorKind};
use crate::explain::Level;
use crate::prose::clipped;
use crate::puzzle::Square;

const FORMAT: &str = "sumsmith-game";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Save {
    format: String,
    version: u64,
    /// Text that `solve` reads.
    pub(crate) puzzle: String,
    pub(crate) title: Option<String>,
    pub(crate) level: Option<Level>,
    pub(crate) seconds: u32,
    pub(crate) hints: u32,
    /// The solution has been shown.
    pub(crate) revealed: bool,
    pub(crate) moves: Vec<Box<[Change]>>,
    /// How many of the last moves are undone.
    pub(crate) undone: usize,
    /// How many moves were done when the checkpoint was set.
    pub(crate) checkpoint: Option<usize>,
}

/// One square as a move left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Change {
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

fn slots_by_name(sheet: &Sheet) -> BTreeMap<&str, usize> {
    sheet.slots.iter().enumerate().map(|(index, slot)| (slot.name.as_str(), index)).collect()
}

impl Save {
    /// A file of this size holds some hundred thousand moves.
    pub(crate) const BYTES: usize = 8 << 20;

    pub(super) fn new(puzzle: String, title: Option<String>) -> Self {
        Self { format: FORMAT.into(), version: VERSION, puzzle, title, ..Self::default() }
    }

    /// Whether a file's text is meant as a saved game, even a damaged one.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        let start = text.trim_start_matches('\u{feff}').trim_start();
        start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
            || text.contains(FORMAT)
    }

    pub(crate) fn read(text: &str) -> Result<Self, Error> {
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
        let unreadable = |error: serde_json::Error| damaged(&clipped(&error.to_string()));
        let header: Header = serde_json::from_str(text).map_err(unreadable)?;
        match header.version {
            _ if header.format.as_deref() != Some(FORMAT) => {
                Err(ErrorKind::Damaged.because("this is not a saved game of Sumsmith's"))
            }
            Some(VERSION) => serde_json::from_str(text).map_err(unreadable),
            Some(later) if later > VERSION => Err(ErrorKind::Damaged
                .because(format!("this game was saved by a later Sumsmith, in format {later}"))
                .with_help("update Sumsmith to open it")),
            _ => Err(damaged("it has no version")),
        }
    }

    /// How many moves stand.
    pub(crate) fn done(&self) -> usize {
        self.moves.len() - self.undone
    }

    /// Refuses a history that could not have been played on this sheet.
    pub(super) fn check(&self, sheet: &Sheet) -> Result<(), Error> {
        if self.undone.max(self.checkpoint.unwrap_or(0)) > self.moves.len() {
            return Err(damaged("some of its moves are missing"));
        }
        let slots = slots_by_name(sheet);
        let fits = |change: &Change| {
            slots.get(change.at.as_str()).map(|&slot| &sheet.slots[slot]).is_some_and(|slot| {
                slot.given.is_none()
                    && change.struck.iter().chain(&change.digit).all(|&it| slot.options.has(it))
            })
        };
        match self.moves.iter().position(|changes| !changes.iter().all(fits)) {
            Some(index) => Err(damaged(&format!("move {} does not fit its puzzle", index + 1))),
            None => Ok(()),
        }
    }

    /// The squares after the first `done` moves.
    pub(super) fn replay(&self, sheet: &Sheet, done: usize) -> Vec<Square> {
        let (slots, mut squares) = (slots_by_name(sheet), sheet.untouched());
        for change in self.moves[..done].iter().flatten() {
            let square = Square { struck: change.struck.iter().copied().collect(), digit: change.digit };
            squares[slots[change.at.as_str()]] = square;
        }
        squares
    }

    /// Adds the move from the sheet's squares to `next`, in place of any that were undone.
    pub(super) fn record(&mut self, sheet: &Sheet, next: &[Square]) {
        let change = |slot: usize| Change {
            at: sheet.slots[slot].name.clone(),
            struck: next[slot].struck.iter().collect(),
            digit: next[slot].digit,
        };
        let changes: Vec<_> =
            (0..next.len()).filter(|&slot| next[slot] != sheet.squares[slot]).map(change).collect();
        if !changes.is_empty() {
            let done = self.done();
            self.checkpoint = self.checkpoint.map(|checkpoint| checkpoint.min(done));
            self.moves.truncate(done);
            self.moves.push(changes.into());
            self.undone = 0;
        }
    }
}
