//! `sumsmith solve`.

use std::cell::RefCell;
use std::io::Write;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::context::Context;
use super::each::{self, Reply, Shape};
use super::failure::{Failure, Status, as_flag};
use super::strategy::{self, Search, Stats};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{KeyOrder, Puzzle};
use sumsmith_request::answer::{Count, Manner, SolveReport, Summary};
use sumsmith_request::solution::SolutionReport;
use sumsmith_solve::{Budget, Flow, Least, Outcome, Solution, Stop, Tally as Question};
use sumsmith_text::reading::{near_text, verdict};
use sumsmith_text::text;

const EXAMPLES: &str = "\
Examples:
  sumsmith solve \"SEND + MORE = MONEY\"
  sumsmith solve pasted.txt
  sumsmith solve \"SEND + MOST = MONEY\" --maximize MONEY
  sumsmith solve \"ABA * CD = CDCD\" --ask \"A + B\"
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
    #[command(flatten)]
    search: strategy::Args,
    #[command(flatten)]
    pub(super) each: each::Args,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let shape = if args.count {
        Shape::Line
    } else {
        Shape::Paragraph
    };
    each::run(&args.each, shape, context, &|puzzle, reply| {
        answer(args, puzzle, context.budget(), reply)
    })
}

/// A search that runs while its solutions are being written.
struct Listing<'a> {
    args: &'a Args,
    puzzle: &'a Puzzle,
    search: Search<'a>,
    budget: &'a Budget,
    /// Filled in when the search is over.
    ending: &'a RefCell<Ending>,
}

#[derive(Default, Serialize)]
struct Ending {
    #[serde(skip)]
    outcome: Outcome,
    #[serde(flatten)]
    summary: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

impl Args {
    fn wanted(&self) -> u64 {
        match (self.count, self.all) {
            (true, _) => 0,
            (false, true) => u64::MAX,
            (false, false) => self.limit,
        }
    }
}

/// What a search has to show.
enum Shown<'a> {
    /// The answer to the puzzle's question. It comes first, unless solutions are too many to hold back.
    Answer(String),
    Solution {
        solution: Solution<'a>,
        is_alone: bool,
    },
}

impl<'a> Listing<'a> {
    /// The search ends when `show` fails.
    fn run(&self, mut show: impl FnMut(Shown) -> bool) -> Option<Question<'a>> {
        let (wanted, mut question) = (self.args.wanted(), Question::of(self.puzzle));
        let only_counts = wanted == 0 && question.is_none();
        let one_of_many = |values: Vec<i64>| Shown::Solution {
            solution: Solution::new(self.puzzle, &values),
            is_alone: false,
        };
        let (mut held, mut found) = (Some(Least::new(wanted.min(SORTED) as usize)), 0);
        let mut visit = |values: &[i64]| {
            found += 1;
            if let Some(question) = &mut question {
                question.note(values, self.budget)?;
            }
            let mut is_open = true;
            if let Some(least) = held.take_if(|_| found > SORTED && wanted > SORTED) {
                is_open = least
                    .sorted()
                    .into_iter()
                    .all(|values| show(one_of_many(values)));
            }
            match &mut held {
                Some(least) => least.offer(values),
                None => is_open = is_open && (found > wanted || show(one_of_many(values.into()))),
            }
            if is_open {
                Flow::Continue(())
            } else {
                Flow::Break(Stop::Enough)
            }
        };
        let (outcome, stats) = self.search.run(
            self.budget,
            if only_counts { None } else { Some(&mut visit) },
        );
        if outcome.stopped() != Some(Stop::TooLarge) {
            if let Some(answer) = question
                .as_ref()
                .and_then(|question| question.sentence(&outcome))
            {
                show(Shown::Answer(answer));
            }
            for values in held.map(Least::sorted).unwrap_or_default() {
                let solution = Solution {
                    unproven: outcome.unproven,
                    ..Solution::new(self.puzzle, &values)
                };
                show(Shown::Solution {
                    solution,
                    is_alone: outcome.count() == 1,
                });
            }
        }
        self.ending.replace(Ending {
            outcome,
            summary: None,
            stats,
        });
        question
    }
}

impl Args {
    pub(super) fn report(&self, puzzle: &Puzzle, solution: &Solution) -> SolutionReport {
        let mut report = SolutionReport::of(solution);
        report.key = self
            .key
            .or(puzzle.key)
            .and_then(|order| solution.key(order));
        report
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let question = self.run(|shown| {
            let Shown::Solution { solution, .. } = shown else {
                return true;
            };
            list.serialize_element(&self.args.report(self.puzzle, &solution))
                .is_ok()
        });
        let manner = Manner {
            naming: as_flag,
            budget: self.budget.clone(),
            with_reading: self.args.show_reading,
        };
        let ending = &mut *self.ending.borrow_mut();
        ending.summary = Some(Summary::of(
            self.puzzle,
            &ending.outcome,
            question.as_ref(),
            &manner,
        ));
        list.end()
    }
}

pub(super) fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let budget = if args.first {
        &budget.clone().solutions(1)
    } else {
        budget
    };
    let json = args.each.json;
    if args.key.is_some() && !args.each.batch && puzzle.grid().is_some() {
        return Err(ErrorKind::Options.because("--key is for alphametics, and this is a grid"));
    }
    if args.show_reading && !json {
        reply.show_reading(puzzle, args.count);
    }
    if args.search.compare {
        return args.search.table(puzzle, budget, json, reply);
    }
    let ending = RefCell::default();
    let listing = Listing {
        args,
        puzzle,
        search: args.search.prepare(puzzle, budget, reply)?,
        budget,
        ending: &ending,
    };
    match json {
        true => reply.json(&SolveReport {
            kind: <&str>::from(puzzle.kind()),
            solutions: &listing,
            summary: &ending,
        }),
        false => {
            listing.run(|shown| match shown {
                Shown::Answer(answer) => args.count || writeln!(reply, "{answer}.\n").is_ok(),
                Shown::Solution { solution, is_alone } => {
                    let key = args
                        .key
                        .or(puzzle.key)
                        .and_then(|order| solution.key(order));
                    let key = key.map_or(String::new(), |key| format!("Key: {key}\n"));
                    writeln!(reply, "{key}{}\n", text::solution(&solution, is_alone)).is_ok()
                }
            });
        }
    }
    let Ending { outcome, stats, .. } = ending.take();
    let status = Status::of(&outcome)?;
    match (json, args.count) {
        (true, _) => {}
        (false, true) => {
            reply.line(Count::from(&outcome));
            stats
                .iter()
                .for_each(|stats| reply.note(&stats.to_string()));
        }
        (false, false) => {
            reply.line(closing(puzzle, &outcome, args.wanted(), budget));
            stats.iter().for_each(|stats| reply.line(stats));
        }
    }
    if let Some(stop) = outcome
        .stopped()
        .filter(|_| status == Status::Stopped && (json || args.count))
    {
        reply.note(&format!("{}: the count is incomplete", stop.cause()));
    }
    Ok(status)
}

fn closing(puzzle: &Puzzle, outcome: &Outcome, wanted: u64, budget: &Budget) -> String {
    let verdict = verdict(puzzle, outcome);
    match outcome.stopped() {
        Some(Stop::Enough) => "This is the first solution found; there may be others.".into(),
        None if outcome.count() > wanted => {
            format!("{verdict}; {wanted} listed (--all lists every one).")
        }
        None if outcome.is_unique() => "This is the only solution.".into(),
        _ => format!(
            "{verdict}.{}",
            near_text(
                &sumsmith_solve::near::near_readings(&puzzle, outcome, budget),
                as_flag
            )
        ),
    }
}
