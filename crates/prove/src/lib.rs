//! Solving as a person would, by named techniques, and rating a puzzle by the proof.
//!
//! `search` plans a proof over the `techniques`, `narrate` gives each step its `reason` as data,
//! `words` prints reasons, and `check` confirms them from the puzzle alone.

mod check;
mod grade;
mod model;
mod narrate;
mod outline;
mod position;
mod prove;
mod reason;
mod search;
mod state;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod truth;
mod words;

pub use check::Failed;
pub use grade::Level;
pub use grade::{Rating, Technique};
pub use outline::Table;
pub use position::{Advise, Mistake};
pub use step::{Case, Step};
pub use words::Labels;

use prove::Purpose;
use reason::{Legend, Var};
use sumsmith_model::Puzzle;
use sumsmith_solve::{Budget, Outcome};

/// Where an explanation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Conclusion {
    /// Every unknown is placed, so there is exactly one solution, or one best solution.
    Solved,
    /// The steps end in a contradiction.
    NoSolution,
    /// There are several solutions. The steps find them all, or what they have in common.
    Several,
    /// The budget ran out, or the proof passed the limit on its length. The steps so far hold.
    Unfinished,
    /// The puzzle has a question, and the steps find its one answer.
    Answered,
}

/// What the steps arrive at.
#[derive(Clone, Debug, PartialEq)]
enum Ending {
    /// All the solutions, but for those that `swaps` give.
    Solutions {
        listed: Vec<Vec<u8>>,
        swaps: Vec<[Var; 2]>,
    },
    /// All the values of the question, in rising order.
    Values(Vec<String>),
    /// There are too many solutions to list. `is_free` if any candidates of what is open give one.
    Described {
        outcome: Outcome,
        open: Vec<reason::Pool>,
        is_free: bool,
    },
    /// The rows of the working line up in different ways.
    Unaligned,
    Unfinished,
}

/// A proof in steps, and the rating that follows from it. It displays as `sumsmith explain --full`
/// prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub rating: Rating,
    /// What to know before the first step, if anything.
    pub preface: Option<String>,
    /// The last words.
    pub closing: String,
    /// The puzzle with its rows lined up as the steps take them.
    pub puzzle: Puzzle,
    ending: Ending,
    legend: Legend,
}

impl Explanation {
    /// The steps; those inside cases are reached through [`Step::cases`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The band that the grade is in.
    pub fn level(&self) -> Level {
        self.rating.level
    }

    /// From 1 to 10. It means little unless the conclusion is [`Conclusion::Solved`] or [`Conclusion::Answered`].
    pub fn grade(&self) -> u8 {
        self.rating.grade
    }

    /// What the proof costs its reader, in units of about a word.
    pub fn score(&self) -> u64 {
        self.rating.score
    }

    /// Where the steps end.
    pub fn conclusion(&self) -> Conclusion {
        match &self.ending {
            Ending::Solutions { listed, .. } if listed.is_empty() => Conclusion::NoSolution,
            Ending::Solutions { listed, swaps } if listed.len() == 1 && swaps.is_empty() => {
                Conclusion::Solved
            }
            Ending::Values(values) if values.len() == 1 => Conclusion::Answered,
            Ending::Unfinished => Conclusion::Unfinished,
            _ => Conclusion::Several,
        }
    }

    /// Whether it arrives at one solution or one answer, so that its grade is the puzzle's.
    pub fn is_fair(&self) -> bool {
        matches!(self.conclusion(), Conclusion::Solved | Conclusion::Answered)
    }

    /// The steps, those inside cases included.
    pub fn length(&self) -> usize {
        self.steps.iter().map(Step::length).sum()
    }

    /// The solution that the steps arrive at.
    pub fn solution(&self) -> Option<Vec<u8>> {
        match &self.ending {
            Ending::Solutions { listed, .. } if self.is_fair() => listed.first().cloned(),
            _ => None,
        }
    }

    /// The values of the question that the steps arrive at.
    pub fn values(&self) -> Option<&[String]> {
        if let Ending::Values(values) = &self.ending {
            Some(values)
        } else {
            None
        }
    }

    /// Whether the checker, which shares no code with the techniques, confirms every step in time.
    pub fn is_verified(&self, budget: &Budget) -> bool {
        self.verify(budget).is_ok()
    }

    pub fn verify(&self, budget: &Budget) -> Result<(), check::Failed> {
        check::proof(self, &Default::default(), budget)
    }
}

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
