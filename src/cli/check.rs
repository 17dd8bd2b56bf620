//! `sumsmith check`.

use serde_json::json;

use super::args::PuzzleArgs;
use super::context::Context;
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status};
use super::solve::{remarks, show_reading, status_of, verdict};
use crate::puzzle::Puzzle;
use crate::read::Error;
use crate::render::text::counted;
use crate::render::{json, text};
use crate::solve::Budget;

const EXAMPLES: &str = "\
Examples:
  sumsmith check \"TWO + TWO = FOUR\"
  sumsmith check --strict monday.txt
  sumsmith check --batch booklet.txt";

/// A faulty puzzle's solutions are counted this far.
const COUNTED: u64 = 1000;

/// Say whether a puzzle is well formed and has exactly one solution
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// Print the equations that were read
    #[arg(long)]
    show_reading: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Read many puzzles: one a line, or blocks parted by empty lines
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let shape = if args.json { Shape::Json } else { Shape::Line };
    each::run(&args.puzzle, args.batch, shape, context, &|puzzle, reply| {
        answer(args, puzzle, context.budget(), reply)
    })
}

fn answer(args: &Args, puzzle: &Puzzle, budget: &Budget, reply: &mut Reply) -> Result<Status, Error> {
    let answer = puzzle.solve_keeping(2, &budget.clone().solutions(COUNTED));
    let (searched, complete) = (status_of(&answer)?, answer.stopped().is_none());
    if args.json {
        let mut object = json!({ "kind": puzzle.kind(), "unique": answer.is_unique(), "count": answer.count(), "complete": complete });
        if let [first, second] = answer.solutions() {
            let differ = puzzle
                .unknowns()
                .into_iter()
                .enumerate()
                .filter(|(at, _)| first.values()[*at] != second.values()[*at]);
            object["differ"] = differ.map(|(_, name)| name).collect();
            object["solutions"] = json!([json::solution(first), json::solution(second)]);
        }
        for (name, value) in remarks(puzzle, searched, args.show_reading, budget) {
            object[name] = value;
        }
        reply.line(&object.to_string());
    } else {
        if args.show_reading {
            show_reading(puzzle, args.batch, reply);
        }
        let label = reply.line.map_or(String::new(), |line| format!("line {line}: "));
        reply.put(&label);
        reply.line(&match answer.solutions() {
            [first, second] => {
                let difference = text::difference(first, second);
                let shown =
                    if args.batch { difference.split(":\n").next().unwrap_or_default() } else { &difference };
                format!(
                    "Not unique: {}{}. {shown}",
                    if complete { "" } else { "at least " },
                    counted(answer.count(), "solution")
                )
            }
            _ if answer.is_unique() => {
                format!("OK: this {} is well formed and has exactly one solution.", puzzle.kind())
            }
            _ => verdict(puzzle, &answer, 0, budget),
        });
    }
    Ok(if answer.count() > 1 { Status::NoSolution } else { searched })
}
