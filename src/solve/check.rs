//! Whether a puzzle is fair: it has exactly one solution.

use super::{Answer, Budget, Stop};
use crate::error::{Error, ErrorKind};
use crate::puzzle::Puzzle;

/// A faulty puzzle's solutions are counted this far.
const COUNTED: u64 = 1000;

/// An [`Answer`], which it dereferences to, that keeps two solutions and counts no further than 1,000.
#[derive(Clone, Debug, PartialEq)]
pub struct Check<'p>(Answer<'p>);

impl Puzzle {
    /// Finds out whether it has exactly one solution.
    pub fn check(&self, budget: &Budget) -> Check<'_> {
        Check(self.solve_keeping(2, &budget.clone().solutions(COUNTED)))
    }
}

impl<'p> std::ops::Deref for Check<'p> {
    type Target = Answer<'p>;

    fn deref(&self) -> &Answer<'p> {
        &self.0
    }
}

/// An unknown in which two solutions differ.
pub(crate) struct Difference {
    pub(crate) name: String,
    pub(crate) values: [u8; 2],
}

impl Check<'_> {
    /// Empty unless there are several solutions.
    pub(crate) fn differences(&self) -> Vec<Difference> {
        let [first, second] = self.solutions() else { return Vec::new() };
        let pairs = self.puzzle.unknowns().into_iter().zip(&first.values).zip(&second.values);
        pairs
            .filter(|((_, a), b)| a != b)
            .map(|((name, &a), &b)| Difference { name, values: [a, b] })
            .collect()
    }

    /// Why there is no verdict, if there is none.
    pub(crate) fn unsettled(&self) -> Option<Stop> {
        self.stopped().filter(|_| self.count < 2)
    }

    /// The one solution, or the reason why the puzzle is no game.
    pub(crate) fn only_solution(&self) -> Result<&[u8], Error> {
        match (self.unsettled(), self.solutions(), self.differences().first()) {
            (Some(stop), ..) => Err(stop.into()),
            (_, _, Some(Difference { name, values: [a, b] })) => Err(ErrorKind::Unfair
                .because(format!("this puzzle has {}, and a game needs exactly one", self.outcome))
                .with_help(format!("{name} can be {a} or {b}: give one of them"))),
            (_, [only, ..], _) => Ok(only.values()),
            (_, [], _) => {
                let reason =
                    self.puzzle.plain_reason().unwrap_or("no choice of digits makes all of it hold".into());
                Err(ErrorKind::NoSolution.because(format!("this puzzle has no solution: {reason}")))
            }
        }
    }
}
