//! `sumsmith explain`.

use std::time::Duration;
use sumsmith_prove::Advise;
use sumsmith_prove::Explain;
use sumsmith_solve::Solve;

use super::context::Context;
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status, as_flag};
use sumsmith_model::prose::counted;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Position, Puzzle};
use sumsmith_check::{Failed, Verify};
use sumsmith_prove::{Conclusion, Explanation};
use sumsmith_request::proof::{self, ProofReport, StepReport};
use sumsmith_solve::Budget;
use sumsmith_text::explanation::{self, Style};

const EXAMPLES: &str = "\
Examples:
  sumsmith explain \"SEND + MORE = MONEY\"
  sumsmith explain --hint --where M=1 \"SEND + MORE = MONEY\"
  sumsmith explain --markdown monday.txt -o answer.md
  sumsmith explain --batch --rating puzzles.txt";

/// How long one puzzle may take when no `--timeout` is given.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

/// Solve a puzzle step by step as a person would, and rate it
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// Give only the next step, from what --where says is known
    #[arg(long, conflicts_with_all = ["verify", "rating"])]
    pub(super) hint: bool,
    /// Print only the level, the score, the number of steps and the grade
    #[arg(long, conflicts_with = "markdown")]
    rating: bool,
    /// Show every step of a long proof
    #[arg(long)]
    pub(super) full: bool,
    /// Confirm each step with the independent checker
    #[arg(long)]
    verify: bool,
    /// Write Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    pub(super) each: each::Args,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let shape = if args.rating {
        Shape::Line
    } else {
        Shape::Paragraph
    };
    each::run(&args.each, shape, context, &|puzzle, reply| {
        answer(args, puzzle, &context.budget_or(PATIENCE), reply)
    })
}

pub(super) fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let style = Style {
        markdown: args.markdown,
        full: args.full,
        naming: as_flag,
    };
    if args.hint {
        hint(args, puzzle, budget, style, reply)
    } else {
        explain(args, puzzle, budget, style, reply)
    }
}

/// The prover would only run out of time where the solver names the limit.
fn check_limits(puzzle: &Puzzle, budget: &Budget) -> Result<(), Error> {
    Status::of(&puzzle.solve_keeping(0, &budget.clone().solutions(2))).map(|_| ())
}

pub(super) struct Proved {
    pub(super) explanation: Explanation,
    /// Only if the checker was asked; false if it was stopped.
    verified: Option<bool>,
}

impl Proved {
    pub(super) fn new(args: &Args, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        check_limits(puzzle, budget)?;
        let explanation = puzzle.explain_within(budget);
        match args.verify.then(|| explanation.verify(budget)) {
            Some(Err(Failed::Step(why))) => Err(ErrorKind::Unmet
                .because(why)
                .with_help("this is a fault in Sumsmith; please report the puzzle")),
            verdict => Ok(Self {
                explanation,
                verified: verdict.map(|verdict| verdict.is_ok()),
            }),
        }
    }

    pub(super) fn report(&self, args: &Args) -> ProofReport<'_> {
        let mut report = ProofReport::of(&self.explanation);
        (report.verified, report.steps) =
            (self.verified, report.steps.take().filter(|_| !args.rating));
        report
    }
}

fn explain(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    style: Style,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let proved = Proved::new(args, puzzle, budget)?;
    let Proved {
        ref explanation,
        verified,
    } = proved;
    let length = explanation.length() as u64;
    if args.each.json {
        reply.json(&proved.report(args));
    } else if args.rating {
        reply.line(match explanation.is_fair() {
            true => {
                format!(
                    "{}\t{}\t{length}\t{}",
                    explanation.level(),
                    explanation.score(),
                    explanation.grade()
                )
            }
            false => explanation.conclusion().to_string(),
        });
    } else {
        reply.line(explanation::text(explanation, style).trim_end());
        if verified == Some(true) {
            reply.line(format!(
                "The checker confirmed {}.",
                match length {
                    1 => "the step".into(),
                    2 => "both steps".into(),
                    _ => format!("all {}", counted(length, "step")),
                }
            ));
        }
    }
    Ok(match explanation.conclusion() {
        _ if verified == Some(false) => {
            reply.note("the checker was stopped: the check is incomplete");
            Status::Stopped
        }
        Conclusion::Unfinished => {
            reply.note("stopped: the explanation is incomplete");
            Status::Stopped
        }
        Conclusion::NoSolution => Status::NoSolution,
        _ => Status::Done,
    })
}

#[serde_with::skip_serializing_none]
#[derive(serde::Serialize)]
struct HintReport<'a> {
    kind: &'static str,
    steps: Vec<StepReport<'a>>,
    mistake: Option<String>,
}

fn hint(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    style: Style,
    reply: &mut Reply,
) -> Result<Status, Error> {
    check_limits(puzzle, budget)?;
    let mistake = puzzle.wrong_given(budget);
    let steps = if mistake.is_some() {
        Vec::new()
    } else {
        puzzle.hint(&Position::default(), budget)
    };
    let status = match budget.stop() {
        Some(_) if steps.is_empty() => Status::Stopped,
        _ if mistake.is_some() || steps.iter().any(|step| step.is_contradiction()) => {
            Status::NoSolution
        }
        _ => Status::Done,
    };
    if args.each.json {
        let mistake = mistake.map(|it| it.text);
        reply.json(&HintReport {
            kind: <&str>::from(puzzle.kind()),
            steps: proof::steps(&steps, &puzzle.names()),
            mistake,
        });
    } else if let Some(mistake) = mistake {
        reply.line(format!(
            "There is a mistake in what is known: {}",
            mistake.text
        ));
    } else if steps.is_empty() {
        reply.line(if status == Status::Stopped {
            "Stopped before a step was found."
        } else if puzzle.givens().iter().all(Option::is_some) {
            "There is no next step: the puzzle is solved."
        } else {
            "There is no next step: logic goes no further."
        });
    } else {
        reply.line(explanation::hint(puzzle, &steps, style).trim_end());
    }
    Ok(status)
}
