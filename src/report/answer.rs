//! What solving and checking find.

use serde::{Serialize, Serializer};

use crate::error::{Naming, as_option};
use crate::puzzle::Puzzle;
use crate::render::reading::{equations, near_settings};
use crate::solve::{Answer, Budget, Check, Outcome, Solution};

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

/// The count, how the puzzle was read and, if it has no solution, why.
#[derive(Serialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    count: Count,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    near: Vec<NearReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl Summary {
    pub(crate) fn of(puzzle: &Puzzle, outcome: &Outcome, manner: &Manner) -> Self {
        let near = puzzle.near_readings(outcome, &manner.budget).into_iter().map(|near| NearReport {
            option: near_settings(&near, manner.naming),
            count: (&near.outcome).into(),
            reading: near.reading,
        });
        Self {
            count: outcome.into(),
            reason: outcome.is_none().then(|| puzzle.plain_reason()).flatten(),
            near: near.collect(),
            reading: manner.with_reading.then(|| equations(puzzle)),
            notes: puzzle.notes.worded(manner.naming),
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
        let summary = Summary::of(self.puzzle, self, &Manner::default());
        SolveReport { kind: self.puzzle.kind(), solutions: self.solutions(), summary }.serialize(serializer)
    }
}

#[derive(Serialize)]
pub(crate) struct CheckReport<'a> {
    kind: &'static str,
    unique: bool,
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
            summary: Summary::of(check.puzzle, check, manner),
            differ: check.differences().into_iter().map(|it| it.name).collect(),
            solutions: (check.count() > 1).then(|| check.solutions()),
        }
    }
}

impl Serialize for Check<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CheckReport::of(self, &Manner::default()).serialize(serializer)
    }
}
