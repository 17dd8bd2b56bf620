//! A new puzzle.

use sumsmith_model::{Message, Puzzle, Value};
use sumsmith_prove::{Level, Rating, Technique};

/// A new puzzle, with exactly one solution or one answer to its question.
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
    pub notes: Vec<Message>,
    solution: Vec<Value>,
    pub(crate) traits: Traits,
}

/// What a run goes by in choosing between puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Traits {
    /// It is equal for puzzles that a solver would call the same.
    pub(crate) identity: String,
    /// The first idea of its proof, if a run should vary that.
    pub(crate) opening: Option<Technique>,
    /// Its proof's techniques, the easiest first.
    pub(crate) techniques: Vec<Technique>,
    /// How far its proof's score is past that of a fine one.
    pub(crate) excess: u64,
    /// Its words, by their places in the list.
    pub(crate) words: Vec<usize>,
    /// The answer phrase, if that was chosen for it.
    pub(crate) answer: Option<String>,
}

impl Made {
    pub(crate) fn new(puzzle: Puzzle, rating: Rating, solution: Vec<Value>) -> Self {
        Self {
            puzzle,
            level: rating.level,
            grade: rating.grade,
            score: rating.score,
            notes: Vec::new(),
            solution,
            traits: Traits::default(),
        }
    }

    pub(crate) fn known_as(mut self, identity: String) -> Self {
        self.traits.identity = identity;
        self
    }

    /// Its [notes](field@Self::notes).
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// A value for each unknown: its solution, or one of those that give its one answer.
    pub fn solution(&self) -> &[Value] {
        &self.solution
    }

    /// The value of its question, in decimal, if it has one.
    pub fn answer(&self) -> Option<String> {
        let question = self.puzzle.asked_value()?;
        let value = question.value(self.puzzle.base(), self.solution()).ok()?;
        Some(value.to_string())
    }
}
