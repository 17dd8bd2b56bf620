//! What a search finds.

use std::fmt;

use super::{Question, Stop};
use crate::prose::counted;
use crate::puzzle::{Family, KeyOrder, Number, Puzzle, Writer};
use crate::read::letter_key;

/// One solution. `Display` shows the puzzle filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) values: Vec<u8>,
    /// It is only the best that a stopped search had come to.
    pub(crate) unproven: bool,
}

impl<'p> Solution<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle, values: Vec<u8>) -> Self {
        Self { puzzle, values, unproven: false }
    }

    /// The value of what was to be made greatest or least.
    pub(crate) fn goal_value(&self) -> Option<Number> {
        self.puzzle.goal()?.expr.value(self.puzzle.base(), &self.values).ok()
    }

    /// The digit of a letter, in either case, or the number in a cell such as `r1c2`.
    pub fn get(&self, unknown: &str) -> Option<u8> {
        let index =
            self.puzzle.unknowns().iter().position(|name| letter_key(name).eq(letter_key(unknown)))?;
        Some(self.values[index])
    }

    /// An alphametic's letters in this order of their digits, with `?` for a digit that none has.
    pub fn key(&self, order: KeyOrder) -> Option<String> {
        Some(order.spell(self.puzzle.alphametic()?, &self.values))
    }

    /// One value for each of [`Puzzle::unknowns`], in that order.
    pub fn values(&self) -> &[u8] {
        &self.values
    }
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.puzzle.family {
            Family::Grid(grid) => {
                f.write_str(&grid.text_with(&self.values.iter().copied().map(Some).collect::<Vec<_>>()))
            }
            Family::Alphametic(puzzle) => {
                let shown: Vec<_> = puzzle
                    .statements
                    .iter()
                    .filter(|it| it.given().is_none() || puzzle.statements.len() + puzzle.workings.len() == 1)
                    .cloned()
                    .collect();
                f.write_str(&Writer::digits(&self.values).puzzle(puzzle.working_for(&self.values), &shown))
            }
        }
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) count: u64,
    pub(crate) stopped: Option<Stop>,
    /// The one solution found is only the best so far under a goal.
    pub(crate) unproven: bool,
    pub(crate) tried: u64,
    pub(crate) tests: u64,
}

impl Outcome {
    /// How many solutions were found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Why the search ended early; `None` if it finished.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    pub(crate) fn is_none(&self) -> bool {
        self.count == 0 && self.stopped.is_none()
    }

    /// Whether a finished search found exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.count == 1 && self.stopped.is_none()
    }
}

/// The verdict, to follow "it has": `no solution`, `exactly one solution`, `at least 7 solutions`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.stopped) {
            (0, None) => f.write_str("no solution"),
            (1, None) => f.write_str("exactly one solution"),
            (count, None) => f.write_str(&counted(count, "solution")),
            (0, Some(_)) => f.write_str("no solution so far"),
            (count, Some(_)) => write!(f, "at least {}", counted(count, "solution")),
        }
    }
}

/// The [`Outcome`] of a search, which it dereferences to, and some of the solutions.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) outcome: Outcome,
    pub(crate) solutions: Vec<Solution<'p>>,
    pub(crate) question: Option<Question<'p>>,
}

impl<'p> Answer<'p> {
    /// The first solutions, by the values of the unknowns in their order: ten at most.
    pub fn solutions(&self) -> &[Solution<'p>] {
        &self.solutions
    }

    /// The values of what the puzzle asks for, if it asks.
    pub fn question(&self) -> Option<&Question<'p>> {
        self.question.as_ref()
    }

    /// Whether a finished search found one answer: one value for the question or, with none, one solution.
    pub fn is_fair(&self) -> bool {
        match &self.question {
            Some(question) => self.stopped().is_none() && question.only_value().is_some(),
            None => self.is_unique(),
        }
    }
}

impl std::ops::Deref for Answer<'_> {
    type Target = Outcome;

    fn deref(&self) -> &Outcome {
        &self.outcome
    }
}

/// Keeps the least few of a stream of solutions, so that what is listed is the same on every
/// processor and by every strategy.
pub(crate) struct Least {
    most: usize,
    kept: std::collections::BinaryHeap<Vec<u8>>,
}

impl Least {
    pub(crate) fn new(most: usize) -> Self {
        Self { most, kept: Default::default() }
    }

    pub(crate) fn offer(&mut self, values: &[u8]) {
        if self.kept.len() < self.most {
            self.kept.push(values.to_vec());
        } else if let Some(mut greatest) = self.kept.peek_mut().filter(|greatest| values < &greatest[..]) {
            greatest.copy_from_slice(values);
        }
    }

    pub(crate) fn sorted(self) -> Vec<Vec<u8>> {
        self.kept.into_sorted_vec()
    }
}
