//! What a search finds.

use std::fmt;

use super::{Outcome, Question};
use sumsmith_model::letter_key;
use sumsmith_model::{KeyOrder, Number, Puzzle, Value};

/// One solution. `Display` shows the puzzle filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<'p> {
    pub puzzle: &'p Puzzle,
    pub values: Vec<Value>,
    /// It is only the best that a stopped search had come to.
    pub unproven: bool,
}

impl<'p> Solution<'p> {
    pub fn new<V: Copy + Into<Value>>(puzzle: &'p Puzzle, values: &[V]) -> Self {
        Self {
            puzzle,
            values: values.iter().map(|&value| value.into()).collect(),
            unproven: false,
        }
    }

    /// The values as the digit engines hold them.
    ///
    /// # Panics
    /// Unless the puzzle has small domains.
    pub fn digits(&self) -> Vec<u8> {
        assert!(
            self.puzzle.has_small_domains(),
            "whole numbers are no digits"
        );
        self.values.iter().map(|&value| value as u8).collect()
    }

    /// The value of what was to be made greatest or least.
    pub fn goal_value(&self) -> Option<Number> {
        self.puzzle
            .goal
            .as_ref()?
            .expr
            .value(self.puzzle.base(), &self.values)
            .ok()
    }

    /// The digit of a letter, in either case, or the number in a cell such as `r1c2`.
    pub fn get(&self, unknown: &str) -> Option<Value> {
        let index = self
            .puzzle
            .names()
            .iter()
            .position(|name| letter_key(name).eq(letter_key(unknown)))?;
        Some(self.values[index])
    }

    /// An alphametic's letters in this order of their digits, with `?` for a digit that none has.
    pub fn key(&self, order: KeyOrder) -> Option<String> {
        self.puzzle
            .is_in_digits()
            .then(|| order.spell(self.puzzle, &self.values))
    }

    /// One value for each of [`Puzzle::unknowns`], in that order.
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle.filled_text(&self.values))
    }
}

/// The [`Outcome`] of a search, which it dereferences to, and some of the solutions.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'p> {
    pub puzzle: &'p Puzzle,
    pub outcome: Outcome,
    pub solutions: Vec<Solution<'p>>,
    pub question: Option<Question<'p>>,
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
pub struct Least {
    most: usize,
    kept: std::collections::BinaryHeap<Vec<u8>>,
}

impl Least {
    pub fn new(most: usize) -> Self {
        Self {
            most,
            kept: Default::default(),
        }
    }

    pub fn offer(&mut self, values: &[u8]) {
        if self.kept.len() < self.most {
            self.kept.push(values.to_vec());
        } else if let Some(mut greatest) = self
            .kept
            .peek_mut()
            .filter(|greatest| values < &greatest[..])
        {
            greatest.copy_from_slice(values);
        }
    }

    pub fn sorted(self) -> Vec<Vec<u8>> {
        self.kept.into_sorted_vec()
    }
}
