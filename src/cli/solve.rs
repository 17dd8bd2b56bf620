//! `sumsmith solve`.

use super::args::PuzzleArgs;
use super::context::{Context, stopped_by};
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::NUMBER_BITS;
use crate::read::Error;
use crate::render::text::{counted, grouped};
use crate::render::{json, text};
use crate::solve::{Budget, Flow, Least, Outcome, Solution, Stop};

const EXAMPLES: &str = "\
Examples:
  sumsmith solve \"SEND + MORE = MONEY\"
  sumsmith solve pasted.txt
  sumsmith solve \"SEND + MOST = MONEY\" --maximize MONEY
  sumsmith solve --batch --count puzzles.txt";

/// Up to this many solutions are listed in order; more are streamed as they are found.
const SORTED: u64 = 10_000;

/// Count a puzzle's solutions and show them
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// List every solution
    #[arg(long, conflicts_with_all = ["limit", "first"])]
    all: bool,
    /// List up to this many solutions; all are still counted
    #[arg(long, value_name = "N", default_value_t = 10)]
    limit: u64,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Print only how many solutions there are
    #[arg(long)]
    count: bool,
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
    let shape = if args.json {
        Shape::Json
    } else if args.count {
        Shape::Line
    } else {
        Shape::Paragraph
    };
    each::run(&args.puzzle, args.batch, shape, context, &|puzzle, reply| match args.first {
        true => answer(args, puzzle, &context.budget().clone().solutions(1), reply),
        false => answer(args, puzzle, context.budget(), reply),
    })
}

/// The exit status that a search's end calls for; an error if it met the limit on numbers.
pub(super) fn status_of(outcome: &Outcome) -> Result<Status, Error> {
    match outcome.stopped() {
        Some(Stop::TooLarge) => Err(Error::new(format!(
            "a power or product in this puzzle is past the limit of {} bits, or a prime past 24 digits",
            grouped(NUMBER_BITS)
        ))),
        Some(Stop::Deadline | Stop::Cancelled) => Ok(Status::Stopped),
        _ if outcome.count() == 0 => Ok(Status::NoSolution),
        _ => Ok(Status::Done),
    }
}

/// Writes solutions one at a time, as text or as the start of the JSON object.
struct Listing<'a, 'r> {
    args: &'a Args,
    puzzle: &'a Puzzle,
    reply: &'a mut Reply<'r>,
    listed: u64,
}

impl Listing<'_, '_> {
    fn opening(&self) -> String {
        format!("{{\"kind\":\"{}\",\"solutions\":[", self.puzzle.kind())
    }

    fn show(&mut self, values: &[u8], alone: bool) -> bool {
        let solution = Solution { puzzle: self.puzzle, values: values.to_vec() };
        self.listed += 1;
        match self.args.json {
            true => self.reply.put(&format!(
                "{}{}",
                if self.listed == 1 { self.opening() } else { ",".into() },
                json::solution(&solution)
            )),
            false => self.reply.line(&text::solution(&solution, alone)) && self.reply.line(""),
        }
    }
}

fn answer(args: &Args, puzzle: &Puzzle, budget: &Budget, reply: &mut Reply) -> Result<Status, Error> {
    let wanted = if args.count {
        0
    } else if args.all {
        u64::MAX
    } else {
        args.limit
    };
    let mut listing = Listing { args, puzzle, reply, listed: 0 };
    let mut held = Some(Least::new(wanted.min(SORTED) as usize));
    let mut found = 0;
    let outcome = puzzle.search(budget, &mut |values| {
        found += 1;
        let mut open = true;
        if let Some(least) = held.take_if(|_| found > SORTED && wanted > SORTED) {
            open = least.sorted().iter().all(|values| listing.show(values, false));
        }
        match &mut held {
            Some(least) => least.offer(values),
            None => open = open && (found > wanted || listing.show(values, false)),
        }
        if open { Flow::Continue(()) } else { Flow::Break(Stop::Enough) }
    });
    let status = status_of(&outcome)?;
    for values in held.map(Least::sorted).unwrap_or_default() {
        listing.show(&values, outcome.count() == 1);
    }
    let (listed, opening) = (listing.listed, listing.opening());
    let stopped = outcome.stopped().filter(|_| status == Status::Stopped);
    if args.json {
        let reason = (status == Status::NoSolution).then(|| puzzle.plain_reason()).flatten();
        let reason =
            reason.map_or(String::new(), |reason| format!(",\"reason\":{}", serde_json::Value::from(reason)));
        let (start, complete) = (if listed == 0 { &opening } else { "" }, outcome.stopped().is_none());
        reply.line(&format!("{start}],\"count\":{},\"complete\":{complete}{reason}}}", outcome.count()));
    } else if args.count {
        reply.put(if outcome.stopped().is_some() { "at least " } else { "" });
        reply.line(&outcome.count().to_string());
    } else {
        reply.line(&verdict(puzzle, &outcome, listed));
    }
    if let Some(stop) = stopped.filter(|_| args.json || args.count) {
        reply.note(&format!("stopped {}: the count is incomplete", stopped_by(stop)));
    }
    Ok(status)
}

/// The closing line: how many solutions there are, as far as is known.
pub(super) fn verdict(puzzle: &Puzzle, outcome: &Outcome, listed: u64) -> String {
    match (outcome.stopped(), outcome.count()) {
        (Some(Stop::Enough), _) => "This is the first solution found; there may be others.".into(),
        (Some(stop), count) => format!(
            "Stopped {} with {} so far: the search is incomplete.",
            stopped_by(stop),
            counted(count, "solution")
        ),
        (None, 0) => {
            puzzle.plain_reason().map_or("No solution.".into(), |reason| format!("No solution: {reason}."))
        }
        (None, 1) if listed == 1 => "This is the only solution.".into(),
        (None, count) if listed < count => {
            format!("{}; {listed} listed (--all lists every one).", counted(count, "solution"))
        }
        (None, count) => format!("{}.", counted(count, "solution")),
    }
}
