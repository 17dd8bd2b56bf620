//! Solving as a person would, by named techniques, and rating a puzzle by the proof.
//!
//! `setup` lays a puzzle out in columns and numbers, `search` plans a proof over the `techniques`,
//! and `narrate` turns the plan into steps. The steps and their words are in `sumsmith-proof`.

mod advise;
mod algebra;
mod arithmetic;
mod boards;
mod explain;
mod narrate;
mod search;
mod setup;
mod solutions;
mod state;
mod techniques;
#[cfg(test)]
mod tests;
mod view;

pub use advise::Advise;
pub use sumsmith_proof::{
    Case, CaseRow, CaseTable, Conclusion, Ending, Explanation, Focus, Labels, Level, Mistake,
    Operation, Rating, Reason, Step, Technique, Turning, WorkedColumn, reason,
};

use explain::{Purpose, explain};
use sumsmith_model::{Budget, Puzzle};

/// Proving and rating a puzzle.
pub trait Explain {
    /// Solves the puzzle step by step, as a person would.
    fn explain(&self) -> Explanation;

    /// Like [`explain`](Self::explain), but gives up when the budget is spent.
    fn explain_within(&self, budget: &Budget) -> Explanation;

    /// The rating that `explain` gives, many times faster. `None` if the puzzle is not fair, or is
    /// harder than `at_most`.
    fn rate(&self, at_most: Level, budget: &Budget) -> Option<Rating>;

    /// Whether `explain` gives this fair puzzle this level. It means nothing once the budget is spent.
    fn has_level(&self, level: Level, budget: &Budget) -> bool;

    /// The proof that grades the puzzle, without reasons or words. It has the rating that `explain`
    /// gives, but may be left unfinished if the puzzle is harder than `grade`.
    fn sketch(&self, grade: u8, budget: &Budget) -> Explanation;
}

impl Explain for Puzzle {
    fn explain(&self) -> Explanation {
        self.explain_within(&Budget::default())
    }

    fn explain_within(&self, budget: &Budget) -> Explanation {
        explain(self, Purpose::Reading, budget)
    }

    fn rate(&self, at_most: Level, budget: &Budget) -> Option<Rating> {
        let sketch = self.sketch(at_most.top_grade(), budget);
        (sketch.is_fair() && sketch.level() <= at_most).then_some(sketch.rating)
    }

    fn has_level(&self, level: Level, budget: &Budget) -> bool {
        match level {
            // The longest proofs need not be finished.
            Level::Expert => self.rate(Level::Hard, budget).is_none(),
            _ => self
                .rate(level, budget)
                .is_some_and(|rating| rating.level == level),
        }
    }

    fn sketch(&self, grade: u8, budget: &Budget) -> Explanation {
        explain(self, Purpose::Grading { most_grade: grade }, budget)
    }
}
