//! A new puzzle.

use sumsmith_model::Puzzle;
use sumsmith_prove::{Level, Technique};

/// A new puzzle, with exactly one solution or one answer to its question. It serializes as
/// `sumsmith new --json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Made {
    /// As it is read back from its own text.
    pub puzzle: Puzzle,
    /// The level that explaining it gives.
    pub level: Level,
    /// The grade that explaining it gives, from 1 to 10.
    pub grade: u8,
    /// The score that explaining it gives.
    pub score: u64,
    /// What had to be settled for, such as letters revealed or words from outside the list.
    pub notes: Vec<&'static str>,
    pub solution: Vec<u8>,
    pub(super) traits: Traits,
}

/// What a run goes by in choosing between puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Traits {
    /// Equal for puzzles that a solver would call the same.
    pub(super) identity: String,
    /// The first idea of its proof.
    pub(super) opening: Option<Technique>,
    /// Its proof's techniques, the easiest first.
    pub(super) techniques: Vec<Technique>,
    /// By how many words its proof is longer than a fine one.
    pub(super) excess: usize,
    /// By their places in the list.
    pub(super) words: Vec<usize>,
    /// The answer phrase, if that was chosen for it.
    pub(super) answer: Option<String>,
}

impl Made {
    pub(super) fn known_as(mut self, identity: String) -> Self {
        self.traits.identity = identity;
        self
    }

    /// The value of its question, in decimal, if it has one.
    pub fn answer(&self) -> Option<String> {
        Some(
            self.puzzle
                .asked_value()?
                .value(self.puzzle.base(), &self.solution)
                .ok()?
                .to_string(),
        )
    }
}
