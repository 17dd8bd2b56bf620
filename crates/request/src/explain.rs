//! A proof, a rating or a hint.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sumsmith_check::{Failed, Verify};
use sumsmith_locales::Wording;
use sumsmith_model::{
    Budget, Error, ErrorKind, Position, Puzzle, SetsFigure, Setting, Subject, Value, message,
};
use sumsmith_proof::{Case, Conclusion, Explanation, Level, Mistake, Step};
use sumsmith_prove::{Advise, Explain};
use sumsmith_solve::{Solution, Solve};

use crate::{Named, SolutionReport, not_both, within_limits};

/// How long one puzzle may take when no time limit is given.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// How much of an explanation is wanted.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct ExplainRequest {
    /// Give only the next step, from what --where says is known
    #[cfg_attr(feature = "clap", arg(long))]
    pub hint: bool,
    /// Print only the level, the score, the number of steps and the grade
    #[cfg_attr(feature = "clap", arg(long))]
    pub rating: bool,
    /// Show every step of a long proof
    #[cfg_attr(feature = "clap", arg(long))]
    pub full: bool,
    /// Confirm each step with the independent checker
    #[cfg_attr(feature = "clap", arg(long))]
    pub verify: bool,
}

pub enum Explained {
    Proof(Box<Proof>),
    Hint(Hint),
}

pub struct Proof {
    pub explanation: Explanation,
    /// What the checker made of it, if it was asked: false if it was stopped. There is no verdict
    /// where it confirmed the steps, but the ending rests on a search.
    pub verified: Option<bool>,
}

/// The next steps, or else the mistake in what is known.
pub struct Hint {
    pub steps: Vec<Step>,
    pub mistake: Option<Mistake>,
}

impl ExplainRequest {
    /// Refuses options that make sense for no puzzle.
    pub fn check(&self) -> Result<(), Error> {
        not_both((self.hint, Setting::Hint), (self.verify, Setting::Verify))?;
        not_both((self.hint, Setting::Hint), (self.rating, Setting::Rating))
    }

    pub fn run(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Explained, Error> {
        // The prover would only run out of time where the solver names the limit.
        within_limits(&puzzle.count(&budget.clone().solutions(2)))?;
        if !self.hint {
            return Ok(Explained::Proof(Box::new(self.proof(puzzle, budget)?)));
        }
        let mistake = puzzle.wrong_given(budget);
        let steps = if mistake.is_some() {
            Vec::new()
        } else {
            puzzle.hint(&Position::default(), budget)
        };
        Ok(Explained::Hint(Hint { steps, mistake }))
    }

    fn proof(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Proof, Error> {
        let explanation = if self.rating && !self.verify {
            puzzle.sketch(Level::Expert.top_grade(), budget)
        } else {
            puzzle.explain_within(budget)
        };
        if !self.verify {
            return Ok(Proof {
                explanation,
                verified: None,
            });
        }
        let verified = match explanation.verify(budget) {
            Ok(()) => explanation.is_checkable().then_some(true),
            Err(Failed::Stopped) => Some(false),
            Err(Failed::Step(why)) => {
                return Err(ErrorKind::Unmet
                    .because(message!("request-proof-fails", why = why))
                    .with_help(message!("request-please-report")));
            }
        };
        Ok(Proof {
            explanation,
            verified,
        })
    }
}

#[derive(Clone, Debug, Serialize)]
struct StepReport {
    number: usize,
    technique: &'static str,
    text: String,
    placed: Named<Value>,
    eliminated: Named<Vec<u8>>,
    carries: Named<Value>,
    uses: Vec<usize>,
    contradiction: bool,
    cases: Vec<CaseReport>,
}

#[derive(Clone, Debug, Serialize)]
struct CaseReport {
    suppose: String,
    dead_end: bool,
    steps: Vec<StepReport>,
}

fn step_reports(steps: &[Step], puzzle: &Puzzle, wording: &Wording) -> Vec<StepReport> {
    steps
        .iter()
        .map(|step| step_report(step, puzzle, wording))
        .collect()
}

fn step_report(step: &Step, puzzle: &Puzzle, wording: &Wording) -> StepReport {
    let (mut placed, mut carries, mut eliminated) = (Vec::new(), Vec::new(), Vec::new());
    for &(subject, value) in &step.settled {
        match subject {
            Subject::Unknown(unknown) => {
                placed.push((puzzle.unknowns[unknown].name.clone(), value))
            }
            Subject::Carry(place) => carries.push((format!("C{place}"), value)),
        }
    }
    for &(subject, digits) in &step.eliminated {
        if let Subject::Unknown(unknown) = subject {
            eliminated.push((
                puzzle.unknowns[unknown].name.clone(),
                digits.iter().collect(),
            ));
        }
    }
    let case_report = |case: &Case| CaseReport {
        suppose: wording.say(&case.supposition),
        dead_end: case.is_dead_end,
        steps: step_reports(&case.steps, puzzle, wording),
    };
    StepReport {
        number: step.number,
        technique: step.technique(),
        text: wording.say(&step.message),
        placed: Named(placed),
        eliminated: Named(eliminated),
        carries: Named(carries),
        uses: step.uses.clone(),
        contradiction: step.is_contradiction(),
        cases: step.cases.iter().map(case_report).collect(),
    }
}

/// What `sumsmith explain --json` prints.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub struct ProofReport {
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
    values: Option<Vec<String>>,
    closing: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
    verified: Option<bool>,
    steps: Option<Vec<StepReport>>,
}

impl ProofReport {
    pub fn of(
        explanation: &Explanation,
        verified: Option<bool>,
        with_steps: bool,
        wording: &Wording,
    ) -> Self {
        let puzzle = &explanation.puzzle;
        Self {
            kind: puzzle.kind().into(),
            level: explanation.level(),
            grade: explanation.grade(),
            score: explanation.score(),
            conclusion: explanation.conclusion(),
            complete: explanation.conclusion() != Conclusion::Unfinished,
            length: explanation.length(),
            sets: puzzle.sets_figure(),
            solution: explanation
                .solution_values()
                .map(|values| SolutionReport::of(&Solution::new(puzzle, &values), None)),
            values: explanation.values().map(Vec::from),
            closing: wording.say(&explanation.summary),
            unread: puzzle.unread.clone(),
            verified,
            steps: with_steps.then(|| step_reports(&explanation.steps, puzzle, wording)),
        }
    }
}

/// What `sumsmith explain --hint --json` prints.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub struct HintReport {
    kind: &'static str,
    steps: Vec<StepReport>,
    mistake: Option<String>,
}

impl HintReport {
    pub fn of(hint: &Hint, puzzle: &Puzzle, wording: &Wording) -> Self {
        Self {
            kind: puzzle.kind().into(),
            steps: step_reports(&hint.steps, puzzle, wording),
            mistake: hint
                .mistake
                .as_ref()
                .map(|mistake| wording.say(&mistake.message)),
        }
    }
}
