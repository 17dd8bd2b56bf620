//! `sumsmith explain`.

use sumsmith_model::{Argument, Budget, Error, Puzzle, message};
use sumsmith_proof::{Conclusion, Step};
use sumsmith_request::{ExplainRequest, Explained, Hint, HintReport, PATIENCE, Proof, ProofReport};
use sumsmith_text::explanation::{self, Style};

use super::context::Context;
use super::each::{self, AnswerShape};
use super::failure::{Failure, Status};
use super::reply::Reply;

const EXAMPLES: &str = "\
Examples:
  sumsmith explain \"SEND + MORE = MONEY\"
  sumsmith explain --hint --where M=1 \"SEND + MORE = MONEY\"
  sumsmith explain --markdown monday.txt -o answer.md
  sumsmith explain --batch --rating puzzles.txt";

/// Solve a puzzle step by step as a person would, and rate it
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    request: ExplainRequest,
    /// Write Markdown
    #[arg(long, conflicts_with_all = ["json", "rating"])]
    markdown: bool,
    #[command(flatten)]
    each: each::Args,
}

impl Args {
    fn style(&self, reply: &Reply) -> Style {
        Style {
            markdown: self.markdown,
            full: self.request.full,
            wording: reply.wording,
        }
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    args.request.check()?;
    let shape = if args.request.rating {
        AnswerShape::Line
    } else {
        AnswerShape::Paragraph
    };
    each::run(&args.each, shape, context, &|puzzle, reply| {
        answer(args, puzzle, &context.budget_or(PATIENCE), reply)
    })
}

fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    Ok(match args.request.run(puzzle, budget)? {
        Explained::Proof(proof) => write_proof(args, &proof, reply),
        Explained::Hint(hint) => write_hint(args, puzzle, &hint, budget, reply),
    })
}

fn write_proof(args: &Args, proof: &Proof, reply: &mut Reply) -> Status {
    let explanation = &proof.explanation;
    if args.each.json {
        reply.json(&ProofReport::of(
            explanation,
            proof.verified,
            !args.request.rating,
            &reply.wording.clone(),
        ));
    } else if args.request.rating && explanation.is_fair() {
        let (level, score, grade) = (
            explanation.level(),
            explanation.score(),
            explanation.grade(),
        );
        reply.line(format!(
            "{level}\t{score}\t{}\t{grade}",
            explanation.length()
        ));
    } else if args.request.rating {
        reply.line(explanation.conclusion());
    } else {
        reply.line(explanation::text(explanation, args.style(reply)).trim_end());
        match proof.verified {
            Some(true) => reply.say(&message!(
                "cli-verified",
                steps = Argument::count(explanation.length())
            )),
            None if args.request.verify => reply.say(&message!("cli-verified-but-for-ending")),
            _ => {}
        }
    }
    if proof.verified == Some(false) {
        reply.note(message!("cli-checker-stopped"));
        return Status::Stopped;
    }
    match explanation.conclusion() {
        Conclusion::Unfinished => {
            reply.note(message!("cli-explanation-incomplete"));
            Status::Stopped
        }
        Conclusion::NoSolution => Status::NoSolution,
        _ => Status::Done,
    }
}

fn write_hint(
    args: &Args,
    puzzle: &Puzzle,
    hint: &Hint,
    budget: &Budget,
    reply: &mut Reply,
) -> Status {
    let status = if hint.steps.is_empty() && budget.stop().is_some() {
        Status::Stopped
    } else if hint.mistake.is_some() || hint.steps.iter().any(Step::is_contradiction) {
        Status::NoSolution
    } else {
        Status::Done
    };
    if args.each.json {
        reply.json(&HintReport::of(hint, puzzle, &reply.wording.clone()));
    } else if let Some(mistake) = &hint.mistake {
        reply.say(&message!(
            "cli-mistake-in-givens",
            mistake = mistake.message.clone()
        ));
    } else if !hint.steps.is_empty() {
        reply.line(explanation::hint(puzzle, &hint.steps, args.style(reply)).trim_end());
    } else if status == Status::Stopped {
        reply.say(&message!("cli-hint-stopped"));
    } else if puzzle.givens().iter().all(Option::is_some) {
        reply.say(&message!("cli-hint-solved"));
    } else {
        reply.say(&message!("cli-hint-stuck"));
    }
    status
}
