//! `solve --strategy`, `--order`, `--stats` and `--compare`.

use std::fmt;
use std::time::Instant;
use sumsmith_solve::Solve;

use serde::Serialize;

use super::each::Reply;
use super::failure::Status;
use sumsmith_export::prolog::too_slow;
use sumsmith_model::Puzzle;
use sumsmith_model::prose::{counted, grouped};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_request::answer::Count;
use sumsmith_solve::strategy::{Model, Plan, Strategy};
use sumsmith_solve::{Budget, Flow, Outcome, Visit};

#[derive(clap::Args)]
#[group(id = "search")]
#[command(next_help_heading = "Search strategies")]
pub(super) struct Args {
    /// How to search [default: auto, or column with --order]
    #[arg(long)]
    strategy: Option<Choice>,
    /// The order in which brute and column draw the letters, such as E,D,Y,R,N,O,M,S
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    /// Show the assignments tried, the tests made and the time
    #[arg(long)]
    stats: bool,
    /// Run every strategy, and put their figures in one table
    #[arg(long, conflicts_with_all = ["strategy", "count", "first", "all"])]
    pub(super) compare: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Choice {
    /// Draw all the letters, then test
    Brute,
    /// Test each column as soon as its letters are drawn
    Column,
    /// The fastest search that Sumsmith has
    Auto,
}

pub(super) struct Search<'p> {
    puzzle: &'p Puzzle,
    choice: Choice,
    /// With the order of drawing; `None` for `auto`.
    model: Option<(Model, Vec<usize>)>,
    is_measured: bool,
}

#[derive(Serialize)]
pub(super) struct Stats {
    strategy: Choice,
    assignments: u64,
    tests: u64,
    #[serde(flatten)]
    count: Count,
    seconds: f64,
}

#[derive(Serialize)]
struct Comparison {
    kind: &'static str,
    strategies: Vec<Stats>,
}

impl Args {
    pub(super) fn prepare<'p>(
        &self,
        puzzle: &'p Puzzle,
        budget: &Budget,
        reply: &mut Reply,
    ) -> Result<Search<'p>, Error> {
        let choice = match (self.strategy, &self.order) {
            (Some(Choice::Auto), Some(_)) => {
                return Err(ErrorKind::Options
                    .because("auto chooses its own order")
                    .with_help("use --order with --strategy brute or column"));
            }
            (choice, order) => choice.unwrap_or(if order.is_some() {
                Choice::Column
            } else {
                Choice::Auto
            }),
        };
        let search = self.search(choice, puzzle, budget)?;
        search
            .warning()
            .iter()
            .for_each(|warning| reply.note(warning));
        Ok(search)
    }

    fn search<'p>(
        &self,
        choice: Choice,
        puzzle: &'p Puzzle,
        budget: &Budget,
    ) -> Result<Search<'p>, Error> {
        let mut search = Search {
            puzzle,
            choice,
            model: None,
            is_measured: self.stats || self.compare,
        };
        if choice != Choice::Auto {
            let model = Model::of(puzzle, budget)?;
            let order = model.order(self.order.as_deref())?;
            search.model = Some((model, order));
        }
        Ok(search)
    }

    /// The quickest run first, so that a time limit cuts only the slowest short.
    pub(super) fn table(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
        json: bool,
        reply: &mut Reply,
    ) -> Result<Status, Error> {
        let (mut rows, mut status) = (Vec::new(), Status::Done);
        for choice in [Choice::Auto, Choice::Column, Choice::Brute] {
            let search = self.search(choice, puzzle, budget)?;
            if let Some(warning) = search.warning() {
                reply.note(&format!("{warning}, so it was left out"));
                continue;
            }
            let (outcome, stats) = search.run(budget, None);
            status = status.max(Status::of(&outcome)?);
            if let Some(stop) = outcome.stopped() {
                reply.note(&format!(
                    "{choice} was {}: its figures are incomplete",
                    stop.cause()
                ));
            }
            rows.splice(0..0, stats);
        }
        if json {
            reply.json(&Comparison {
                kind: <&str>::from(puzzle.kind()),
                strategies: rows,
            });
            return Ok(status);
        }
        let line = |[name, tried, tests, count, time]: [&str; 5]| {
            format!("{name:<8} {tried:>13} {tests:>13} {count:>11} {time:>12}")
        };
        reply.line(line([
            "strategy",
            "assignments",
            "tests",
            "solutions",
            "time",
        ]));
        for row in &rows {
            let count = grouped(row.count.count) + if row.count.complete { "" } else { "+" };
            reply.line(line([
                &row.strategy.to_string(),
                &grouped(row.assignments),
                &grouped(row.tests),
                &count,
                &row.milliseconds(),
            ]));
        }
        Ok(status)
    }
}

impl Search<'_> {
    fn warning(&self) -> Option<String> {
        self.model
            .as_ref()
            .filter(|_| self.choice == Choice::Brute)
            .and_then(|(model, _)| too_slow(model))
    }

    /// There are figures only if they were asked for.
    pub(super) fn run(&self, budget: &Budget, visit: Option<sumsmith_solve::VisitValues>) -> (Outcome, Option<Stats>) {
        let (only_counts, ignore) = (visit.is_none(), &mut |_: &[i64]| Flow::Continue(()));
        let visit: sumsmith_solve::VisitValues = match visit {
            Some(visit) => visit,
            None => ignore,
        };
        let start = self.is_measured.then(Instant::now);
        let outcome = match &self.model {
            Some((model, order)) => {
                let strategy = if self.choice == Choice::Brute {
                    Strategy::Brute
                } else {
                    Strategy::Column
                };
                let plan = Plan::new(model, strategy, order);
                self.puzzle
                    .search_by(&|meter, visit| plan.run(model, meter, visit), budget, &mut |digits| visit(&digits.iter().map(|&d| i64::from(d)).collect::<Vec<_>>()))
            }
            // Without vector code, every processor counts the same steps.
            None if self.is_measured => self.puzzle.search_by(
                &|meter, visit| self.puzzle.run(false, meter, visit), budget, &mut |digits| visit(&digits.iter().map(|&d| i64::from(d)).collect::<Vec<_>>()),
            ),
            None if only_counts => self.puzzle.count(budget),
            None => self.puzzle.search_values(budget, visit),
        };
        let stats = |start: Instant| Stats {
            strategy: self.choice,
            assignments: outcome.tried,
            tests: outcome.tests,
            count: (&outcome).into(),
            seconds: start.elapsed().as_secs_f64(),
        };
        (outcome, start.map(stats))
    }
}

impl Stats {
    fn milliseconds(&self) -> String {
        format!("{:.3} ms", self.seconds * 1000.0)
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tried, tests) = (
            counted(self.assignments, "assignment"),
            counted(self.tests, "test"),
        );
        write!(
            f,
            "Strategy {}: {tried} tried, {tests} made, {}.",
            self.strategy,
            self.milliseconds()
        )
    }
}
