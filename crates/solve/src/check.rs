//! Whether a puzzle is fair: it has exactly one solution, or one answer to its question.

use sumsmith_model::{
    Budget, Error, ErrorKind, Flow, Message, Puzzle, Question, Stop, Value, message,
};

use crate::{Answer, Solution, Solve, Tally, reason};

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
        Check(match (&self.question, Tally::of(self)) {
            (Some(Question::Value(_)), Some(tally)) => check_value(self, tally, budget),
            // A count or a total needs every solution.
            (Some(_), _) => self.solve_keeping(1, budget),
            (None, _) => self.solve_keeping(2, &budget.clone().solutions(COUNTED)),
        })
    }
}

/// Keeps one solution for each of the first two values of the question.
fn check_value<'p>(puzzle: &'p Puzzle, mut tally: Tally<'p>, budget: &Budget) -> Answer<'p> {
    let mut solutions = Vec::new();
    let mut count = 0;
    let outcome = puzzle.search_values(budget, &mut |values| {
        tally.note(values, budget)?;
        count += 1;
        if solutions.len() < tally.answers().min(2) {
            solutions.push(Solution::new(puzzle, values));
        }
        if solutions.len() == 2 && count >= COUNTED {
            Flow::Break(Stop::Enough)
        } else {
            Flow::Continue(())
        }
    });
    // Which is found first differs between processors, and what is shown should not.
    if solutions.len() == 1 && outcome.count > 1 && outcome.stopped.is_none() {
        let least = puzzle.solve_keeping(1, budget);
        if least.stopped.is_none() {
            solutions = least.solutions;
        }
    }
    let best = solutions.first().and_then(Solution::goal_value);
    Answer {
        puzzle,
        outcome,
        solutions,
        question: Some(tally),
        best,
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
    /// As they are written on the board.
    pub first: String,
    pub second: String,
}

impl Check<'_> {
    /// Empty unless there are several solutions, with different answers to any question.
    pub fn differences(&self) -> Vec<Difference> {
        let [first, second] = self.solutions() else {
            return Vec::new();
        };
        let mut differences = Vec::new();
        for (index, unknown) in self.puzzle.unknowns.iter().enumerate() {
            if first.values[index] != second.values[index] {
                differences.push(Difference {
                    name: unknown.name.clone(),
                    first: self.puzzle.numeral(index, first.values[index]),
                    second: self.puzzle.numeral(index, second.values[index]),
                });
            }
        }
        differences
    }

    /// Why there is no verdict, if there is none.
    pub fn unsettled(&self) -> Option<Stop> {
        if self.solutions.len() < 2 {
            self.stopped()
        } else {
            None
        }
    }

    /// What it has, in whole sentences: `It has 3 solutions.`, or the values of its question.
    pub fn finding(&self) -> Message {
        let about_question = self.question().and_then(|tally| tally.verdict(self));
        about_question
            .unwrap_or_else(|| message!("solve-it-has", solutions = self.outcome.solutions()))
    }

    /// The one solution, or one of those that give the one value; else the reason why the puzzle is no game.
    pub fn only_solution(&self) -> Result<&[Value], Error> {
        if let Some(stop) = self.unsettled() {
            return Err(stop.into());
        }
        let Some(first) = self.solutions().first() else {
            return Err(
                ErrorKind::NoSolution.because(match reason::plain_reason(self.puzzle) {
                    Some(reason) => {
                        message!("solve-no-game-without-solution-because", reason = reason)
                    }
                    None => message!("solve-no-game-without-solution"),
                }),
            );
        };
        let solutions = self.outcome.solutions();
        if self.puzzle.asked_value().is_some() && !self.is_fair() {
            let asked = self.question().map(Tally::text).unwrap_or_default();
            return Err(ErrorKind::Unfair.because(message!(
                "solve-game-needs-one-answer",
                solutions = solutions,
                asked = asked
            )));
        }
        if self.puzzle.asked_value().is_some() || self.is_unique() {
            return Ok(first.values());
        }
        let error = ErrorKind::Unfair.because(message!(
            "solve-game-needs-one-solution",
            solutions = solutions
        ));
        Err(match self.differences().into_iter().next() {
            Some(Difference {
                name,
                first,
                second,
            }) => error.with_help(message!(
                "solve-give-one-of-them",
                name = name,
                first = first,
                second = second
            )),
            None => error,
        })
    }
}
