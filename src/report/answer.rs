//! What solving and checking find.

use serde::{Serialize, Serializer};

use crate::error::{Naming, as_option};
use crate::puzzle::Puzzle;
use crate::render::reading::{equations, near_settings};
use crate::solve::{Answer, Budget, Check, Outcome, Question, Solution};

/// How a report is to be written.
#[derive(Clone)]
pub(crate) struct Manner {
    pub(crate) naming: Naming,
    /// For trying other readings.
    pub(crate) budget: Budget,
    pub(crate) with_reading: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self { naming: as_option, budget: Budget::default(), with_reading: false }
    }
}

#[derive(Serialize)]
pub(crate) struct Count {
    pub(crate) count: u64,
    pub(crate) complete: bool,
}

impl From<&Outcome> for Count {
    fn from(outcome: &Outcome) -> Self {
        Self { count: outcome.count(), complete: outcome.stopped().is_none() }
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", if self.complete { "" } else { "at least " }, self.count)
    }
}

#[derive(Serialize)]
struct NearReport {
    reading: String,
    option: Option<String>,
    #[serde(flatten)]
    count: Count,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct QuestionReport {
    text: String,
    values: Vec<String>,
    /// True if it has no value in some solution.
    undefined: Option<bool>,
    /// False if it has more values than are listed.
    complete: Option<bool>,
}

impl From<&Question<'_>> for QuestionReport {
    fn from(question: &Question) -> Self {
        Self {
            text: question.text(),
            values: question.values(),
            undefined: question.is_ever_undefined.then_some(true),
            complete: question.is_cut_short.then_some(false),
        }
    }
}

/// The count, how the puzzle was read and, if it has no solution, why.
#[derive(Serialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    count: Count,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<QuestionReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    near: Vec<NearReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

impl Summary {
    pub(crate) fn of(
        puzzle: &Puzzle,
        outcome: &Outcome,
        question: Option<&Question>,
        manner: &Manner,
    ) -> Self {
        let near = puzzle.near_readings(outcome, &manner.budget).into_iter().map(|near| NearReport {
            option: near_settings(&near, manner.naming),
            count: (&near.outcome).into(),
            reading: near.reading,
        });
        Self {
            count: outcome.into(),
            question: question.map(Into::into),
            reason: outcome.is_none().then(|| puzzle.why_none(&manner.budget)).flatten(),
            near: near.collect(),
            reading: manner.with_reading.then(|| equations(puzzle)),
            notes: puzzle.notes.worded(manner.naming),
            unread: puzzle.unread.clone(),
        }
    }
}

/// The solutions come before the summary, so that they can be written as they are found.
#[derive(Serialize)]
pub(crate) struct SolveReport<Solutions, Rest> {
    pub(crate) kind: &'static str,
    pub(crate) solutions: Solutions,
    #[serde(flatten)]
    pub(crate) summary: Rest,
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let summary = Summary::of(self.puzzle, self, self.question(), &Manner::default());
        SolveReport { kind: self.puzzle.kind(), solutions: self.solutions(), summary }.serialize(serializer)
    }
}

#[derive(Serialize)]
pub(crate) struct CheckReport<'a> {
    kind: &'static str,
    unique: bool,
    /// Only for a puzzle with a question.
    #[serde(skip_serializing_if = "Option::is_none")]
    fair: Option<bool>,
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differ: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [Solution<'a>]>,
}

impl<'a> CheckReport<'a> {
    pub(crate) fn of(check: &'a Check, manner: &Manner) -> Self {
        Self {
            kind: check.puzzle.kind(),
            unique: check.is_unique(),
            fair: check.question().map(|_| check.is_fair()),
            summary: Summary::of(check.puzzle, check, check.question(), manner),
            differ: check.differences().into_iter().map(|it| it.name).collect(),
            solutions: (check.solutions().len() > 1).then(|| check.solutions()),
        }
    }
}

impl Serialize for Check<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CheckReport::of(self, &Manner::default()).serialize(serializer)
    }
}
