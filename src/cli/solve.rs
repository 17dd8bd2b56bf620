//! `sumsmith solve`.

use serde_json::Value;

use super::args::PuzzleArgs;
use super::context::{Context, stopped_by};
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status};
use super::strategy;
use crate::puzzle::limits::NUMBER_BITS;
use crate::puzzle::{Alphametic, Family, Puzzle};
use crate::read::Error;
use crate::render::text::{counted, grouped};
use crate::render::{json, reading, text};
use crate::solve::{Budget, Flow, Least, Outcome, Solution, Stop};

const EXAMPLES: &str = "\
Examples:
  sumsmith solve \"SEND + MORE = MONEY\"
  sumsmith solve pasted.txt
  sumsmith solve \"SEND + MOST = MONEY\" --maximize MONEY
  sumsmith solve \"SEND + MORE = MONEY\" --compare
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
    /// Print the letters in this order of their digits, in which they may spell a keyword
    #[arg(long, value_name = "ORDER")]
    key: Option<KeyOrder>,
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
    search: strategy::Args,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// The orders in which the American Cryptogram Association writes a key.
#[derive(Clone, Copy, clap::ValueEnum)]
enum KeyOrder {
    #[value(name = "0-9")]
    UpFromZero,
    #[value(name = "1-0")]
    UpFromOne,
    #[value(name = "9-0")]
    DownToZero,
    #[value(name = "0-1")]
    DownToOne,
}

impl KeyOrder {
    /// The letters in this order, with `?` for a digit that none has.
    fn spell(self, puzzle: &Alphametic, values: &[u8]) -> String {
        let mut digits: Vec<u8> = (0..puzzle.base()).collect();
        if matches!(self, Self::UpFromOne | Self::DownToOne) {
            digits.rotate_left(1);
        }
        if matches!(self, Self::DownToZero | Self::DownToOne) {
            digits.reverse();
        }
        puzzle.spell(&digits, values)
    }
}

/// Shows the equations that were read: above the answer or, if that must stand alone, as notes.
pub(super) fn show_reading(puzzle: &Puzzle, aside: bool, reply: &mut Reply) {
    let lines = reading::equations(puzzle);
    match aside {
        true => lines.iter().for_each(|line| reply.note(line)),
        false => _ = reply.line(&format!("Read as:\n  {}\n", lines.join("\n  "))),
    }
}

/// The JSON fields that say how a puzzle was read and, if it has no solution, why.
pub(super) fn remarks(
    puzzle: &Puzzle,
    status: Status,
    with_reading: bool,
    budget: &Budget,
) -> Vec<(&'static str, Value)> {
    let mut fields = Vec::new();
    if status == Status::NoSolution {
        fields.extend(puzzle.plain_reason().map(|reason| ("reason", reason.into())));
        let near = puzzle.near_readings(budget);
        fields.extend((!near.is_empty()).then(|| ("near", reading::near_json(&near))));
    }
    fields.extend(with_reading.then(|| ("reading", reading::equations(puzzle).into())));
    fields.extend((!puzzle.notes().is_empty()).then(|| ("notes", puzzle.notes().into())));
    fields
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
        let key = match &self.puzzle.family {
            Family::Alphametic(puzzle) => self.args.key.map(|order| order.spell(puzzle, values)),
            Family::Grid(_) => None,
        };
        if self.args.json {
            let mut object = json::solution(&solution);
            key.into_iter().for_each(|key| object["key"] = key.into());
            let before = if self.listed == 1 { self.opening() } else { ",".into() };
            return self.reply.put(&format!("{before}{object}"));
        }
        let key = key.map_or(String::new(), |key| format!("Key: {key}\n"));
        self.reply.line(&format!("{key}{}\n", text::solution(&solution, alone)))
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
    if args.key.is_some() && !args.batch && matches!(puzzle.family, Family::Grid(_)) {
        return Err(Error::new("--key is for alphametics, and this is a grid"));
    }
    if args.show_reading && !args.json {
        show_reading(puzzle, args.count, reply);
    }
    if args.search.compare {
        return args.search.table(puzzle, budget, args.json, reply);
    }
    let search = args.search.prepare(puzzle, budget, reply)?;
    let mut listing = Listing { args, puzzle, reply, listed: 0 };
    let mut held = Some(Least::new(wanted.min(SORTED) as usize));
    let mut found = 0;
    let mut visit = |values: &[u8]| {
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
    };
    let (outcome, stats) = search.run(budget, if wanted == 0 { None } else { Some(&mut visit) });
    let status = status_of(&outcome)?;
    for values in held.map(Least::sorted).unwrap_or_default() {
        listing.show(&values, outcome.count() == 1);
    }
    let (listed, opening) = (listing.listed, if args.json { listing.opening() } else { String::new() });
    let stopped = outcome.stopped().filter(|_| status == Status::Stopped);
    if args.json {
        let mut remarks = remarks(puzzle, status, args.show_reading, budget);
        remarks.extend(stats.as_ref().map(|stats| ("stats", stats.json())));
        let rest: String = remarks.iter().map(|(name, value)| format!(",\"{name}\":{value}")).collect();
        let (start, complete) = (if listed == 0 { &opening } else { "" }, outcome.stopped().is_none());
        reply.line(&format!("{start}],\"count\":{},\"complete\":{complete}{rest}}}", outcome.count()));
    } else if args.count {
        reply.put(if outcome.stopped().is_some() { "at least " } else { "" });
        reply.line(&outcome.count().to_string());
    } else {
        reply.line(&verdict(puzzle, &outcome, listed, budget));
    }
    match stats {
        Some(stats) if !args.json && args.count => reply.note(&stats.to_string()),
        Some(stats) if !args.json => _ = reply.line(&stats.to_string()),
        _ => {}
    }
    if let Some(stop) = stopped.filter(|_| args.json || args.count) {
        reply.note(&format!("stopped {}: the count is incomplete", stopped_by(stop)));
    }
    Ok(status)
}

/// The closing line: how many solutions there are, as far as is known.
pub(super) fn verdict(puzzle: &Puzzle, outcome: &Outcome, listed: u64, budget: &Budget) -> String {
    match (outcome.stopped(), outcome.count()) {
        (Some(Stop::Enough), _) => "This is the first solution found; there may be others.".into(),
        (Some(stop), count) => format!(
            "Stopped {} with {} so far: the search is incomplete.",
            stopped_by(stop),
            counted(count, "solution")
        ),
        (None, 0) => {
            let reason = puzzle.plain_reason().map_or(String::new(), |reason| format!(": {reason}"));
            format!("No solution{reason}.{}", reading::near_text(&puzzle.near_readings(budget)))
        }
        (None, 1) if listed == 1 => "This is the only solution.".into(),
        (None, count) if listed < count => {
            format!("{}; {listed} listed (--all lists every one).", counted(count, "solution"))
        }
        (None, count) => format!("{}.", counted(count, "solution")),
    }
}
