//! A saved game. It keeps what each move wrote, not the move itself, so that a later version with
//! other hints replays it just the same.

mod file;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sumsmith_model::{Error, ErrorKind, Message, Square, Value, message};
use sumsmith_prove::Level;

use crate::Sheet;

const FORMAT: &str = "sumsmith-game";
const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Save {
    format: String,
    version: u64,
    /// Text that `solve` reads.
    pub puzzle: String,
    pub title: Option<String>,
    pub level: Option<Level>,
    pub grade: Option<u8>,
    pub seconds: u32,
    pub hints: u32,
    /// How many moves stood at each hint that is counted, so that none is counted twice.
    hinted_at: Vec<usize>,
    /// The solution has been shown at some time.
    pub revealed: bool,
    pub moves: Vec<Box<[Change]>>,
    /// How many of the last moves are undone.
    pub undone: usize,
    /// How many moves stood when each open guess began, the first guess first.
    pub guesses: Vec<usize>,
    /// The same for the guesses that have been undone, which Redo opens again. The last opens first.
    undone_guesses: Vec<usize>,
}

/// One square as a move left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    at: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digit: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Value>,
    /// The value was shown, and is not the player's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shown: bool,
}

/// All that a player has written, by slot.
#[derive(Clone, PartialEq)]
pub(crate) struct Marks {
    pub squares: Vec<Square>,
    pub notes: Vec<Vec<Value>>,
}

pub(crate) fn damaged(cause: Message) -> Error {
    ErrorKind::Damaged
        .because(cause)
        .with_help(message!("game-save-left-alone"))
}

fn slots_by_name(sheet: &Sheet) -> BTreeMap<&str, usize> {
    let names = sheet.slots.iter().map(|slot| slot.name.as_str());
    names.zip(0..).collect()
}

/// The history.
impl Save {
    /// A box has room for so many pencilled numbers.
    pub(crate) const MOST_NOTES: usize = 6;

    pub(crate) fn new(puzzle: String, title: Option<String>) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            puzzle,
            title,
            ..Self::default()
        }
    }

    /// How many moves stand.
    pub fn done(&self) -> usize {
        self.moves.len() - self.undone
    }

    /// Counts a hint, unless one has been counted in this very position.
    pub fn count_hint(&mut self) {
        if !self.hinted_at.contains(&self.done()) {
            self.hinted_at.push(self.done());
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// Whether the value in this place is one that was shown, and not the player's own.
    pub(crate) fn was_shown(&self, name: &str) -> bool {
        let mut changes = self.moves[..self.done()].iter().flatten();
        let latest = changes.rfind(|change| change.at == name);
        latest.is_some_and(|change| change.shown)
    }

    /// Marks the last move as one that showed the solution.
    pub(crate) fn mark_shown(&mut self) {
        self.revealed = true;
        for change in self.moves.last_mut().into_iter().flatten() {
            change.shown = true;
        }
    }

    /// Whether the last move that stands changed this place and no other, and is no older than the latest guess.
    pub(crate) fn last_changed_only(&self, name: &str) -> bool {
        let standing = &self.moves[self.guesses.last().copied().unwrap_or(0)..self.done()];
        matches!(standing.last().map(|changes| &changes[..]), Some([change]) if change.at == name)
    }

    /// Refuses a history that could not have been played on this sheet.
    pub(crate) fn check(&self, sheet: &Sheet) -> Result<(), Error> {
        let is_whole = self.undone <= self.moves.len()
            && self.guesses.iter().all(|&began| began <= self.done())
            && self
                .undone_guesses
                .iter()
                .all(|&began| began <= self.moves.len());
        if !is_whole {
            return Err(damaged(message!("game-save-moves-missing")));
        }
        let slots = slots_by_name(sheet);
        let fits = |change: &Change| {
            let Some(&index) = slots.get(change.at.as_str()) else {
                return false;
            };
            let slot = &sheet.slots[index];
            slot.given.is_none()
                && change.notes.len() <= Self::MOST_NOTES
                && change.struck.iter().all(|&digit| slot.options.has(digit))
                && change
                    .digit
                    .iter()
                    .chain(&change.notes)
                    .all(|&value| slot.accepts(value))
        };
        for (number, changes) in (1..).zip(&self.moves) {
            if !changes.iter().all(fits) {
                return Err(damaged(message!("game-save-bad-move", number = number)));
            }
        }
        Ok(())
    }

    /// The marks after the first `done` moves.
    pub(crate) fn replay(&self, sheet: &Sheet, done: usize) -> Marks {
        let slots = slots_by_name(sheet);
        let mut marks = Marks {
            squares: sheet.untouched(),
            notes: vec![Vec::new(); sheet.slots.len()],
        };
        for change in self.moves[..done].iter().flatten() {
            let slot = slots[change.at.as_str()];
            marks.squares[slot] = Square {
                struck: change.struck.iter().copied().collect(),
                digit: change.digit,
            };
            marks.notes[slot].clone_from(&change.notes);
        }
        marks
    }

    /// Adds the move from `now` to `next`, in place of any that were undone.
    pub(crate) fn record(&mut self, sheet: &Sheet, now: &Marks, next: &Marks) {
        let mut changes = Vec::new();
        for (slot, square) in next.squares.iter().enumerate() {
            if *square != now.squares[slot] || next.notes[slot] != now.notes[slot] {
                changes.push(Change {
                    at: sheet.slots[slot].name.clone(),
                    struck: square.struck.iter().collect(),
                    digit: square.digit,
                    notes: next.notes[slot].clone(),
                    shown: false,
                });
            }
        }
        if changes.is_empty() {
            return;
        }
        let done = self.done();
        self.hinted_at.retain(|&hinted| hinted <= done);
        self.undone_guesses.clear();
        self.moves.truncate(done);
        self.moves.push(changes.into());
        self.undone = 0;
    }
}

/// Guesses.
impl Save {
    pub(crate) fn begin_guess(&mut self) {
        if !self.has_fresh_guess() {
            self.guesses.push(self.done());
        }
    }

    /// Whether a guess has begun, and has no move yet.
    pub(crate) fn has_fresh_guess(&self) -> bool {
        self.guesses.last() == Some(&self.done())
    }

    /// Whether the next move to redo is the first of a guess that was taken back.
    pub(crate) fn has_just_gone_back(&self) -> bool {
        self.undone > 0 && self.undone_guesses.last() == Some(&self.done())
    }

    /// Undoes or redoes moves until this many stand. A guess ends and opens again with its moves.
    pub(crate) fn go_to(&mut self, done: usize) {
        self.undone = self.moves.len() - done;
        while let Some(began) = self.guesses.pop_if(|began| *began > done) {
            self.undone_guesses.push(began);
        }
        while let Some(began) = self.undone_guesses.pop_if(|began| *began < done) {
            if self.guesses.last().is_none_or(|&latest| latest < began) {
                self.guesses.push(began);
            }
        }
    }

    /// Undoes the latest guess, and ends it.
    pub(crate) fn go_back(&mut self) {
        if let Some(began) = self.guesses.pop() {
            self.go_to(began);
            self.undone_guesses.push(began);
        }
    }
}
