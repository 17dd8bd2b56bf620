//! `sumsmith check`.

use super::context::Context;
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status, as_flag};
use sumsmith_model::Error;
use sumsmith_model::Puzzle;
use sumsmith_request::answer::{CheckReport, Manner};
use sumsmith_solve::CheckFairness;
use sumsmith_solve::{Budget, Check};
use sumsmith_text::reading::{near_text, verdict};
use sumsmith_text::text;

const EXAMPLES: &str = "\
Examples:
  sumsmith check \"TWO + TWO = FOUR\"
  sumsmith check --strict monday.txt
  sumsmith check --batch booklet.txt";

/// Say whether a puzzle is well formed and has exactly one solution, or one answer to its question
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// Print the equations that were read
    #[arg(long)]
    show_reading: bool,
    #[command(flatten)]
    pub(super) each: each::Args,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    each::run(&args.each, Shape::Line, context, &|puzzle, reply| {
        answer(args, puzzle, context.budget(), reply)
    })
}

pub(super) fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let (check, budget) = (puzzle.check(budget), budget.clone());
    let status = Status::of(&check)?;
    if args.each.json {
        reply.json(&CheckReport::of(
            &check,
            &Manner {
                naming: as_flag,
                budget,
                with_reading: args.show_reading,
            },
        ));
    } else {
        if args.show_reading {
            reply.show_reading(puzzle, args.each.batch);
        }
        let label = reply
            .line
            .map_or(String::new(), |line| format!("line {line}: "));
        reply.line(label + &words(&check, args.each.batch, &budget));
        if !args.each.batch && can_be_composed(&check) {
            reply.line("\n`sumsmith compose` looks for fair puzzles close to this one.");
        }
    }
    let is_unfair = check.count() > 0 && check.unsettled().is_none() && !check.is_fair();
    Ok(if is_unfair {
        Status::NoSolution
    } else {
        status
    })
}

fn can_be_composed(check: &Check) -> bool {
    let is_phrase = check
        .puzzle
        .alphametic()
        .is_some_and(|it| it.has_letters() && it.question.is_none());
    is_phrase && check.unsettled().is_none() && !check.is_fair()
}

fn words(check: &Check, is_brief: bool, budget: &Budget) -> String {
    let puzzle = check.puzzle;
    let answer = check
        .question()
        .and_then(|question| question.sentence(check));
    match (check.solutions(), answer) {
        (_, Some(answer)) if check.is_fair() => {
            format!(
                "OK: this {} is well formed and has one answer: {answer}.",
                <&str>::from(puzzle.kind())
            )
        }
        (_, Some(answer)) if check.unsettled().is_none() => format!("Not fair: {answer}."),
        ([first, second], _) => {
            let differences = check
                .differences()
                .into_iter()
                .map(|it| format!("{} ({} or {})", it.name, it.first, it.second));
            let both = if is_brief {
                String::new()
            } else {
                format!(":\n\n{}", text::pair(first, second))
            };
            format!(
                "Not unique: {}. Two of them differ in {}{both}",
                check.outcome,
                differences.collect::<Vec<_>>().join(", ")
            )
        }
        _ if check.is_unique() => {
            format!(
                "OK: this {} is well formed and has exactly one solution.",
                <&str>::from(puzzle.kind())
            )
        }
        _ => {
            format!(
                "{}.{}",
                verdict(puzzle, check),
                near_text(
                    &sumsmith_solve::near::near_readings(&puzzle, check, budget),
                    as_flag
                )
            )
        }
    }
}
