//! What the reports of solving and of checking share.

use serde::Serialize;
use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Outcome, Stop};
use sumsmith_solve::near::{near_readings, why_none};
use sumsmith_solve::{Answer, Tally};
use sumsmith_text::verdict;

/// How many there are, and whether that is all.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Count {
    pub count: u64,
    pub complete: bool,
}

impl From<&Outcome> for Count {
    fn from(outcome: &Outcome) -> Self {
        Self {
            count: outcome.count,
            complete: outcome.stopped.is_none(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
struct NearReport {
    reading: String,
    option: Option<String>,
    #[serde(flatten)]
    count: Count,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
struct QuestionReport {
    text: String,
    values: Vec<String>,
    /// True if it has no value in some solution.
    undefined: Option<bool>,
    /// False if it has more values than are listed.
    complete: Option<bool>,
}

impl From<&Tally<'_>> for QuestionReport {
    fn from(tally: &Tally) -> Self {
        Self {
            text: tally.text(),
            values: tally.values(),
            undefined: tally.is_ever_undefined.then_some(true),
            complete: tally.is_cut_short.then_some(false),
        }
    }
}

/// The count, the answer, how the puzzle was read and, if it has no solution, why.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    pub count: Count,
    answer: Option<String>,
    question: Option<QuestionReport>,
    /// Why there is no solution, or why they can't all be counted.
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    near: Vec<NearReport>,
    reading: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

impl Summary {
    /// The budget is for trying other readings.
    pub fn of(answer: &Answer, with_reading: bool, wording: &Wording, budget: &Budget) -> Self {
        let puzzle = answer.puzzle;
        let mut near = Vec::new();
        for reading in near_readings(puzzle, answer, budget) {
            near.push(NearReport {
                reading: wording.say(&reading.difference),
                option: verdict::near_settings(&reading, wording),
                count: (&reading.outcome).into(),
            });
        }
        let reason = match answer.stopped {
            None if answer.count == 0 => why_none(puzzle, budget),
            Some(Stop::Unbounded { .. }) => Some(verdict::verdict(puzzle, answer)),
            _ => None,
        };
        Self {
            count: (&answer.outcome).into(),
            answer: answer.only_answer().map(|value| value.to_string()),
            question: answer.question().map(QuestionReport::from),
            reason: reason.map(|reason| wording.say(&reason)),
            near,
            reading: with_reading.then(|| wording.say_all(&verdict::equations(puzzle))),
            notes: wording.say_all(&puzzle.notes),
            unread: puzzle.unread.clone(),
        }
    }
}
