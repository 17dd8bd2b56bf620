//! What solving and checking find.

use serde::Serialize;

use sumsmith_locales::{Naming, as_option};
use sumsmith_model::Puzzle;
use sumsmith_solve::{Budget, Check, Outcome, Tally as Question};
use sumsmith_text::reading::{equations, near_settings};

/// How a report is to be written.
#[derive(Clone)]
pub struct Manner {
    pub naming: Naming,
    /// For trying other readings.
    pub budget: Budget,
    pub with_reading: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            naming: as_option,
            budget: Budget::default(),
            with_reading: false,
        }
    }
}

#[derive(Serialize)]
pub struct Count {
    pub count: u64,
    pub complete: bool,
}

impl From<&Outcome> for Count {
    fn from(outcome: &Outcome) -> Self {
        Self {
            count: outcome.count(),
            complete: outcome.stopped().is_none(),
        }
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}{}",
            if self.complete { "" } else { "at least " },
            self.count
        )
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
pub struct Summary {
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
    pub fn of(
        puzzle: &Puzzle,
        outcome: &Outcome,
        question: Option<&Question>,
        manner: &Manner,
    ) -> Self {
        let near = sumsmith_solve::near::near_readings(&puzzle, outcome, &manner.budget)
            .into_iter()
            .map(|near| NearReport {
                option: near_settings(&near, manner.naming),
                count: (&near.outcome).into(),
                reading: near.reading,
            });
        Self {
            count: outcome.into(),
            question: question.map(Into::into),
            reason: outcome.is_none().then(|| sumsmith_solve::near::why_none(&puzzle, &manner.budget)).flatten().map(|reason| sumsmith_locales::InEnglish::english(&reason)),
            near: near.collect(),
            reading: manner.with_reading.then(|| equations(puzzle)),
            notes: sumsmith_locales::Wording::named(manner.naming).say_all(&puzzle.notes),
            unread: puzzle.unread.clone(),
        }
    }
}

/// The solutions come before the summary, so that they can be written as they are found.
#[derive(Serialize)]
pub struct SolveReport<Solutions, Rest> {
    pub kind: &'static str,
    pub solutions: Solutions,
    #[serde(flatten)]
    pub summary: Rest,
}

#[derive(Serialize)]
pub struct CheckReport {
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
    solutions: Option<Vec<crate::solution::SolutionReport>>,
}

impl CheckReport {
    pub fn of(check: &Check, manner: &Manner) -> Self {
        Self {
            kind: <&str>::from(check.puzzle.kind()),
            unique: check.is_unique(),
            fair: check.question().map(|_| check.is_fair()),
            summary: Summary::of(check.puzzle, check, check.question(), manner),
            differ: check.differences().into_iter().map(|it| it.name).collect(),
            solutions: (check.solutions().len() > 1).then(|| {
                check
                    .solutions()
                    .iter()
                    .map(crate::solution::SolutionReport::of)
                    .collect()
            }),
        }
    }
}
