//! Solving as a person would, by named techniques, and rating a puzzle by the proof.
#![allow(deprecated)]

mod boards;
mod model;
mod narrate;
mod position;
mod prove;
mod search;
mod state;
mod techniques;
#[cfg(test)]
mod tests;
mod truth;

pub use position::Advise;
pub use sumsmith_proof::*;

use prove::Purpose;
use sumsmith_model::{Budget, Puzzle};

/// Proving and rating a puzzle.
pub trait Explain {
    /// Solves the puzzle step by step, as a person would.
    fn explain(&self) -> Explanation;

    /// Like [`explain`](Self::explain), but gives up when the budget is spent.
    fn explain_within(&self, budget: &Budget) -> Explanation;

    /// The rating that `explain` gives, without the words. `None` if the puzzle is not fair, or is
    /// harder than `at_most`.
    fn rate(&self, at_most: Level, budget: &Budget) -> Option<Rating>;

    /// Whether `explain` gives this fair puzzle this level. It means nothing once the budget is spent.
    fn has_level(&self, level: Level, budget: &Budget) -> bool;

    /// The first proof that is found, without its words: many times quicker than the best, and seldom
    /// much longer. It gives up where that would be far too long for the grade.
    fn sketch(&self, grade: u8, budget: &Budget) -> Explanation;
}

impl Explain for Puzzle {
    fn explain(&self) -> Explanation {
        self.explain_within(&Budget::default())
    }

    fn explain_within(&self, budget: &Budget) -> Explanation {
        prove::explain(self, Purpose::Reading, budget)
    }

    fn rate(&self, at_most: Level, budget: &Budget) -> Option<Rating> {
        let explanation = prove::explain(self, Purpose::Rating { at_most }, budget);
        Some(explanation.rating).filter(|it| explanation.is_fair() && it.level <= at_most)
    }

    fn has_level(&self, level: Level, budget: &Budget) -> bool {
        match level {
            // The longest proofs need not be finished.
            Level::Expert => self.rate(Level::Hard, budget).is_none(),
            _ => self.rate(level, budget).is_some_and(|it| it.level == level),
        }
    }

    fn sketch(&self, grade: u8, budget: &Budget) -> Explanation {
        prove::explain(self, Purpose::Sketch { grade }, budget)
    }
}
