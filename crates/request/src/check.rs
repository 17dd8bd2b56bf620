//! Whether a puzzle is fair.

use serde::{Deserialize, Serialize};
use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Error, Puzzle};
use sumsmith_solve::{Check, CheckFairness};

use crate::summary::Summary;
use crate::{Count, SolutionReport, within_limits};

/// What to report of a check.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct CheckRequest {
    /// Print the equations that were read
    #[cfg_attr(feature = "clap", arg(long))]
    pub show_reading: bool,
}

/// What `sumsmith check --json` prints.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub struct CheckReport {
    kind: &'static str,
    unique: bool,
    /// Only for a puzzle with a question.
    fair: Option<bool>,
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differ: Vec<String>,
    /// Two that differ, if there are such.
    solutions: Option<Vec<SolutionReport>>,
}

impl CheckRequest {
    pub fn run<'p>(&self, puzzle: &'p Puzzle, budget: &Budget) -> Result<Check<'p>, Error> {
        let check = puzzle.check(budget);
        within_limits(&check)?;
        Ok(check)
    }

    pub fn report_of(&self, check: &Check, wording: &Wording, budget: &Budget) -> CheckReport {
        let solutions = || {
            check
                .solutions()
                .iter()
                .map(|solution| SolutionReport::of(solution, None))
                .collect()
        };
        CheckReport {
            kind: check.puzzle.kind().into(),
            unique: check.is_unique(),
            fair: check.question().is_some().then(|| check.is_fair()),
            summary: Summary::of(check, self.show_reading, wording, budget),
            differ: check
                .differences()
                .into_iter()
                .map(|difference| difference.name)
                .collect(),
            solutions: (check.solutions().len() > 1).then(solutions),
        }
    }
}

impl CheckReport {
    pub fn count(&self) -> Count {
        self.summary.count
    }
}
