//! What solving and checking find.

use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};
use sumsmith_request::{CheckRequest, SolutionReport, SolveRequest, Solved};
use sumsmith_solve::Tally;

use crate::{Budget, KeyOrder, Locale, Stop, Value};

/// One solution. It displays as the puzzle filled in, and serializes as `--json` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<'p>(pub(crate) sumsmith_solve::Solution<'p>);

impl Solution<'_> {
    /// The value of a letter, in either case, of a picture, or of a cell such as `r1c2`.
    pub fn get(&self, unknown: &str) -> Option<Value> {
        self.0.get(unknown)
    }

    /// An alphametic's letters in this order of their digits, with `?` for a digit that none has.
    pub fn key(&self, order: KeyOrder) -> Option<String> {
        self.0.key(order)
    }

    /// One value for each of [`Puzzle::unknowns`](crate::Puzzle::unknowns), in that order. A sign is
    /// 0 to 3, for `+`, `−`, `×` and `÷`.
    pub fn values(&self) -> &[Value] {
        self.0.values()
    }
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SolutionReport::of(&self.0, None).serialize(serializer)
    }
}

/// How a search ended. It displays as a sentence, such as `Exactly one solution.`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    outcome: sumsmith_model::Outcome,
    locale: Locale,
}

impl Outcome {
    pub(crate) fn new(outcome: sumsmith_model::Outcome, locale: Locale) -> Self {
        Self { outcome, locale }
    }

    /// How many solutions were found.
    pub fn count(&self) -> u64 {
        self.outcome.count
    }

    /// Why the search ended early; `None` if it finished.
    pub fn stopped(&self) -> Option<Stop> {
        self.outcome.stopped
    }

    /// Whether a finished search found exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.outcome.is_unique()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how_many = sumsmith_text::verdict::how_many(&self.outcome);
        formatter.write_str(&self.locale.wording().say(&how_many))
    }
}

/// What the solutions make of a puzzle's question. It displays as the answer, in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<'p> {
    tally: Tally<'p>,
    search: Outcome,
}

impl Question<'_> {
    /// The expression that is asked for, such as `A + B`.
    pub fn text(&self) -> String {
        self.tally.text()
    }

    /// Each value that some solution gives, ascending, in decimal. A fraction is written as `7/2`.
    pub fn values(&self) -> Vec<String> {
        self.tally.values()
    }

    /// The one answer, if a finished search found just one. For a question about all the solutions,
    /// such as how many there are, it is that figure.
    pub fn answer(&self) -> Option<String> {
        let answer = self.tally.answer(&self.search.outcome)?;
        Some(answer.to_string())
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tally.verdict(&self.search.outcome) {
            Some(verdict) => formatter.write_str(&self.search.locale.wording().say(&verdict)),
            None => self.search.fmt(formatter),
        }
    }
}

/// The [`Outcome`] of a search, which it dereferences to, and some of the solutions. It serializes
/// as `sumsmith solve --json` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'p> {
    found: sumsmith_solve::Answer<'p>,
    outcome: Outcome,
    solutions: Vec<Solution<'p>>,
    question: Option<Question<'p>>,
}

impl<'p> Answer<'p> {
    pub(crate) fn new(mut found: sumsmith_solve::Answer<'p>, locale: Locale) -> Self {
        let outcome = Outcome::new(found.outcome, locale);
        let question = found.question.clone().map(|tally| Question {
            tally,
            search: outcome,
        });
        let solutions = found.solutions.drain(..).map(Solution).collect();
        Self {
            found,
            outcome,
            solutions,
            question,
        }
    }

    /// The first solutions, by the values of the unknowns in their order: ten at most.
    pub fn solutions(&self) -> &[Solution<'p>] {
        &self.solutions
    }

    /// The values of what the puzzle asks for, if it asks.
    pub fn question(&self) -> Option<&Question<'p>> {
        self.question.as_ref()
    }

    /// Whether a finished search found one answer: to the question or, with none, one solution.
    pub fn is_fair(&self) -> bool {
        self.found.is_fair()
    }
}

impl Deref for Answer<'_> {
    type Target = Outcome;

    fn deref(&self) -> &Outcome {
        &self.outcome
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut answer = self.found.clone();
        for solution in &self.solutions {
            answer.solutions.push(solution.0.clone());
        }
        let solved = Solved {
            answer,
            stats: None,
        };
        let wording = self.outcome.locale.wording();
        SolveRequest::default()
            .report_of(&solved, &wording, &Budget::default())
            .serialize(serializer)
    }
}

/// An [`Answer`], which it dereferences to, that keeps two solutions and counts no further than
/// 1,000 once the puzzle is known to be unfair. It serializes as `sumsmith check --json` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Check<'p> {
    check: sumsmith_solve::Check<'p>,
    answer: Answer<'p>,
}

impl<'p> Check<'p> {
    pub(crate) fn new(check: sumsmith_solve::Check<'p>, locale: Locale) -> Self {
        let found: &sumsmith_solve::Answer = &check;
        let answer = Answer::new(found.clone(), locale);
        Self { check, answer }
    }
}

impl<'p> Deref for Check<'p> {
    type Target = Answer<'p>;

    fn deref(&self) -> &Answer<'p> {
        &self.answer
    }
}

impl Serialize for Check<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wording = self.answer.outcome.locale.wording();
        CheckRequest::default()
            .report_of(&self.check, &wording, &Budget::default())
            .serialize(serializer)
    }
}
