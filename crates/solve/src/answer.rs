//! What a search finds.

use std::collections::BinaryHeap;
use std::fmt;

use sumsmith_model::{KeyOrder, Number, Outcome, Puzzle, Question, Value, letter_key};

use crate::Tally;

/// One solution. `Display` shows the puzzle filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<'p> {
    pub puzzle: &'p Puzzle,
    /// One for each unknown.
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
        self.puzzle.goal_value(&self.values)
    }

    /// The value of the unknown with this name, in either case.
    pub fn get(&self, name: &str) -> Option<Value> {
        let index = self
            .puzzle
            .unknowns
            .iter()
            .position(|unknown| letter_key(&unknown.name).eq(letter_key(name)))?;
        Some(self.values[index])
    }

    /// The letters in this order of their digits, with `?` for a digit that none has. `None` unless
    /// the puzzle is in digits.
    pub fn key(&self, order: KeyOrder) -> Option<String> {
        self.puzzle
            .is_in_digits()
            .then(|| order.spell(self.puzzle, &self.values))
    }

    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.puzzle.filled_text(&self.values))
    }
}

/// The [`Outcome`] of a search, which it dereferences to, and some of the solutions.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'p> {
    pub puzzle: &'p Puzzle,
    pub outcome: Outcome,
    /// The least solutions, by the values of the unknowns in their order.
    pub solutions: Vec<Solution<'p>>,
    /// What the solutions make of the puzzle's question, if it has one.
    pub question: Option<Tally<'p>>,
    /// The value that the solutions give the puzzle's goal, if it has one.
    pub best: Option<Number>,
}

impl<'p> Answer<'p> {
    pub fn solutions(&self) -> &[Solution<'p>] {
        &self.solutions
    }

    pub fn question(&self) -> Option<&Tally<'p>> {
        self.question.as_ref()
    }

    /// Whether a finished search found one answer: to the question or, with none, one solution.
    pub fn is_fair(&self) -> bool {
        match &self.question {
            Some(tally) => self.count > 0 && tally.answer(&self.outcome).is_some(),
            None => self.is_unique(),
        }
    }

    /// The one answer to what is asked: to the question, or else the best value of the goal.
    pub fn only_answer(&self) -> Option<Number> {
        match &self.question {
            Some(tally) => tally.answer(&self.outcome),
            None if self.stopped.is_none() => self.best.clone(),
            None => None,
        }
    }

    /// Whether its question is about all the solutions together, as `how many` is.
    pub fn asks_for_all(&self) -> bool {
        !matches!(self.puzzle.question, None | Some(Question::Value(_)))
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
    kept: BinaryHeap<Vec<Value>>,
}

impl Least {
    pub fn new(most: usize) -> Self {
        Self {
            most,
            kept: BinaryHeap::new(),
        }
    }

    pub fn offer(&mut self, values: &[Value]) {
        if self.kept.len() < self.most {
            self.kept.push(values.to_vec());
        } else if let Some(mut greatest) = self.kept.peek_mut()
            && values < &greatest[..]
        {
            greatest.copy_from_slice(values);
        }
    }

    pub fn sorted(self) -> Vec<Vec<Value>> {
        self.kept.into_sorted_vec()
    }
}
