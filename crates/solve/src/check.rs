//! Whether a puzzle is fair: it has exactly one solution, or all its solutions give its question one value.

use super::{Answer, Budget, Flow, Question, Solution, Solve, Stop};
use sumsmith_model::Puzzle;
use sumsmith_model::{Error, ErrorKind};

/// A faulty puzzle's solutions are counted this far.
const COUNTED: u64 = 1000;

/// An [`Answer`], which it dereferences to, that keeps two solutions and counts no further than 1,000
/// once the puzzle is known to be unfair.
#[derive(Clone, Debug, PartialEq)]
pub struct Check<'p>(Answer<'p>);

/// Finding out whether a puzzle is fair.
pub trait CheckFairness {
    /// Finds out whether it [is fair](Answer::is_fair).
    fn check(&self, budget: &Budget) -> Check<'_>;
}

impl CheckFairness for Puzzle {
    fn check(&self, budget: &Budget) -> Check<'_> {
        let Some(mut question) = Question::of(self) else {
            return Check(self.solve_keeping(2, &budget.clone().solutions(COUNTED)));
        };
        // One solution for each of the first two answers.
        let (mut solutions, mut count) = (Vec::new(), 0);
        let outcome = self.search(budget, &mut |values| {
            question.note(values, budget)?;
            count += 1;
            if solutions.len() < question.answers().min(2) {
                solutions.push(Solution::new(self, values));
            }
            if solutions.len() == 2 && count >= COUNTED {
                Flow::Break(Stop::Enough)
            } else {
                Flow::Continue(())
            }
        });
        // Which is found first differs between processors, and what is shown should not.
        if solutions.len() == 1 && outcome.stopped.is_none() {
            let least = self.solve_keeping(1, budget);
            solutions = if least.stopped.is_none() {
                least.solutions
            } else {
                solutions
            };
        }
        Check(Answer {
            puzzle: self,
            outcome,
            solutions,
            question: Some(question),
        })
    }
}

impl<'p> std::ops::Deref for Check<'p> {
    type Target = Answer<'p>;

    fn deref(&self) -> &Answer<'p> {
        &self.0
    }
}

/// An unknown in which two solutions differ.
pub struct Difference {
    pub name: String,
    pub values: [sumsmith_model::Value; 2],
}

impl Check<'_> {
    /// Empty unless there are several solutions, with different answers to any question.
    pub fn differences(&self) -> Vec<Difference> {
        let [first, second] = self.solutions() else {
            return Vec::new();
        };
        let pairs = self
            .puzzle
            .names()
            .into_iter()
            .zip(&first.values)
            .zip(&second.values);
        pairs
            .filter(|((_, a), b)| a != b)
            .map(|((name, &a), &b)| Difference {
                name,
                values: [a, b],
            })
            .collect()
    }

    /// Why there is no verdict, if there is none.
    pub fn unsettled(&self) -> Option<Stop> {
        self.stopped().filter(|_| self.solutions.len() < 2)
    }

    /// What it has, to follow "it has": `3 solutions`, `3 solutions, in which A takes 2 values (1 and 4)`.
    pub fn standing(&self) -> String {
        match self.question().filter(|_| self.count > 0) {
            Some(question) => format!("{}, in which {question}", self.outcome)
                .trim_end_matches(',')
                .into(),
            None => self.outcome.to_string(),
        }
    }

    /// The one solution, or one of those that give the one answer; else the reason why the puzzle is no game.
    pub fn only_solution(&self) -> Result<&[sumsmith_model::Value], Error> {
        match (
            self.unsettled(),
            self.solutions(),
            self.differences().first(),
        ) {
            (Some(stop), ..) => Err(stop.into()),
            (_, [_, ..], _) if self.question.is_some() && !self.is_fair() => Err(ErrorKind::Unfair
                .because(format!(
                    "this puzzle has {}, and a game needs one answer",
                    self.standing()
                ))),
            (
                _,
                _,
                Some(Difference {
                    name,
                    values: [a, b],
                }),
            ) => Err(ErrorKind::Unfair
                .because(format!(
                    "this puzzle has {}, and a game needs exactly one",
                    self.outcome
                ))
                .with_help(format!("{name} can be {a} or {b}: give one of them"))),
            (_, [only, ..], _) => Ok(only.values()),
            (_, [], _) => {
                let reason = crate::reason::plain_reason(self.puzzle)
                    .unwrap_or("no choice of digits makes all of it hold".into());
                Err(ErrorKind::NoSolution.because(format!("this puzzle has no solution: {reason}")))
            }
        }
    }
}
