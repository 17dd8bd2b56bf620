//! An explanation and its steps.

use serde::Serialize;

use super::Named;
use super::solution::SolutionReport;
use sumsmith_model::{SetsFigure, Subject};
use sumsmith_prove::{Conclusion, Explanation, Level, Step};
use sumsmith_solve::Solution;

#[derive(Serialize)]
pub struct StepReport<'a> {
    number: usize,
    technique: &'a str,
    text: &'a str,
    placed: Named<u8>,
    eliminated: Named<Vec<u8>>,
    carries: Named<u8>,
    uses: &'a [usize],
    contradiction: bool,
    cases: Vec<CaseReport<'a>>,
}

#[derive(Serialize)]
struct CaseReport<'a> {
    suppose: &'a str,
    dead_end: bool,
    steps: Vec<StepReport<'a>>,
}

pub fn steps<'a>(all: &'a [Step], names: &[String]) -> Vec<StepReport<'a>> {
    let unknown = |subject: Subject| match subject {
        Subject::Unknown(at) => Some(names[at].clone()),
        Subject::Carry(_) => None,
    };
    let carry = |subject: Subject| match subject {
        Subject::Unknown(_) => None,
        Subject::Carry(place) => Some(format!("C{place}")),
    };
    let report = |step: &'a Step| StepReport {
        number: step.number,
        uses: &step.uses,
        technique: step.technique(),
        text: step.text(),
        placed: step
            .placed
            .iter()
            .filter_map(|&(it, digit)| Some((unknown(it)?, digit)))
            .collect(),
        eliminated: step
            .eliminated
            .iter()
            .filter_map(|&(it, digits)| Some((unknown(it)?, digits.iter().collect())))
            .collect(),
        carries: step
            .placed
            .iter()
            .filter_map(|&(it, digit)| Some((carry(it)?, digit)))
            .collect(),
        contradiction: step.is_contradiction(),
        cases: step
            .cases()
            .iter()
            .map(|it| CaseReport {
                suppose: it.suppose(),
                dead_end: it.is_dead_end,
                steps: steps(it.steps(), names),
            })
            .collect(),
    };
    all.iter().map(report).collect()
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
pub struct ProofReport<'a> {
    kind: &'static str,
    level: Level,
    grade: u8,
    score: u64,
    conclusion: Conclusion,
    complete: bool,
    length: usize,
    sets: Option<SetsFigure>,
    solution: Option<SolutionReport>,
    /// What the question can be.
    values: Option<&'a [String]>,
    closing: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unread: &'a [String],
    pub verified: Option<bool>,
    pub steps: Option<Vec<StepReport<'a>>>,
}

impl<'a> ProofReport<'a> {
    pub fn of(explanation: &'a Explanation) -> Self {
        let puzzle = &explanation.puzzle;
        Self {
            kind: <&str>::from(puzzle.kind()),
            level: explanation.level(),
            grade: explanation.grade(),
            score: explanation.score(),
            conclusion: explanation.conclusion(),
            complete: explanation.conclusion() != Conclusion::Unfinished,
            length: explanation.length(),
            sets: puzzle.sets_figure(),
            solution: explanation
                .solution()
                .map(|values| SolutionReport::of(&Solution::new(puzzle, &values))),
            values: explanation.values(),
            closing: &explanation.closing,
            unread: &puzzle.unread,
            verified: None,
            steps: Some(steps(explanation.steps(), &puzzle.names())),
        }
    }
}
