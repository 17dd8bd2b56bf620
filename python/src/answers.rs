//! Reading, solving, checking and explaining.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;

use super::errors::{as_keyword, detached, guarded, warn};
use super::flags::Flags;
use super::stream::{Answered, Item, Limits, Stream, whole};
use sumsmith_page::json;
use crate::cli::each::captured;
use crate::cli::explain::{PATIENCE, Proved};
use crate::cli::{check, explain, solve};
use sumsmith_model::Error;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::Puzzle;
use sumsmith_read::ReadOptions;
use sumsmith_text::explanation::{self, Style};
use sumsmith_text::html;
use sumsmith_solve::{Budget, Stop};

/// Most puzzles take less time than starting a thread, so the caller's own tries them for this long.
const QUICK: Duration = Duration::from_millis(5);

enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Explain(explain::Args),
}

#[derive(Default, serde::Deserialize)]
struct Counted {
    count: u64,
}

impl Command {
    fn options(&self) -> &ReadOptions {
        match self {
            Self::Solve(args) => &args.each.puzzle.options,
            Self::Check(args) => &args.each.puzzle.options,
            Self::Explain(args) => &args.each.puzzle.options,
        }
    }

    fn answer(&self, text: &str, budget: &Budget) -> Result<Answered, Error> {
        let puzzle = sumsmith_read::read(text, self.options())?;
        let json = match self {
            Self::Solve(args) => captured(|reply| solve::answer(args, &puzzle, budget, reply))?,
            Self::Check(args) => captured(|reply| check::answer(args, &puzzle, budget, reply))?,
            Self::Explain(args) if args.hint => {
                captured(|reply| explain::answer(args, &puzzle, budget, reply))?
            }
            Self::Explain(args) => {
                let proved = Proved::new(args, &puzzle, budget)?;
                let written = |markdown| {
                    explanation::text(
                        &proved.explanation,
                        Style { markdown, full: args.full, naming: as_keyword },
                    )
                };
                let (text, markdown) = (written(false), written(true));
                return Ok(Answered { json: json(&proved.report(args)), count: 0, text, markdown });
            }
        };
        let Counted { count } = serde_json::from_str(&json).unwrap_or_default();
        Ok(Answered { json, count, ..Answered::default() })
    }
}

/// `solve`, `check` or `explain`, with its options.
#[pyclass(frozen, module = "sumsmith._native")]
pub(super) struct Answerer(Arc<Command>);

#[pymethods]
impl Answerer {
    #[new]
    fn new(py: Python, function: &str, mut flags: Vec<String>) -> PyResult<Self> {
        flags.push("--json".into());
        detached(py, || {
            let flags = Flags::parse(function, &flags)?;
            let command = match function {
                "solve" => Command::Solve(flags.get()?),
                "check" => Command::Check(flags.get()?),
                _ => Command::Explain(flags.get()?),
            };
            command.options().check().map(|()| Self(command.into()))
        })
    }

    /// The answer, unless it takes more than a moment.
    fn at_once(&self, py: Python, text: &str, limits: Limits) -> PyResult<Option<Answered>> {
        detached(py, || {
            let budget = limits.budget()?.within(QUICK);
            Some(self.0.answer(text, &budget)).filter(|_| budget.stop().is_none()).transpose()
        })
    }

    /// Lists of answers, in the order of the puzzles. It ends at the first that is bad.
    fn each(&self, py: Python, texts: Vec<String>, limits: Limits) -> PyResult<Stream> {
        let command = self.0.clone();
        let is_proof = matches!(*command, Command::Explain(_));
        let needs_limit = is_proof && limits.timeout.is_none();
        detached(py, || {
            Stream::start(limits, move |budget, outlet| {
                let answer = |text: &String| match needs_limit {
                    true => guarded(|| command.answer(text, &budget.clone().timeout(PATIENCE))),
                    false => guarded(|| command.answer(text, budget)),
                };
                // Many jobs a thread, so that a few hard puzzles are shared out too.
                let size = if is_proof { 1 } else { (texts.len() / (budget.threads * 64)).clamp(1, 128) };
                let jobs = texts.chunks(size).take_while(|_| budget.stop() != Some(Stop::Cancelled));
                let work = |job: &[String], send: Sender<Vec<_>>| _ = send(job.iter().map(answer).collect());
                let mut failure = None;
                let _ = in_order(budget.threads.min(texts.len()), jobs, work, |results| {
                    let good =
                        results.into_iter().map_while(|it| it.map_err(|error| failure = Some(error)).ok());
                    outlet.put(Item::Answers(good.collect()))?;
                    if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                });
                failure.map_or(Ok(()), Err)
            })
        })
    }
}

/// Reads a puzzle, and warns of any text that was not used.
pub(super) fn puzzle(py: Python, text: &str, function: &str, flags: &[String]) -> PyResult<(Puzzle, Flags)> {
    let (puzzle, flags) = detached(py, || {
        let flags = Flags::parse(function, flags)?;
        Ok((sumsmith_read::read(text, &flags.get()?)?, flags))
    })?;
    warn(py, sumsmith_locales::Wording::named(as_keyword).say_all(&puzzle.remarks()))?;
    Ok((puzzle, flags))
}

/// The puzzle as Sumsmith writes it.
#[pyfunction]
pub(super) fn read(py: Python, text: &str, flags: Vec<String>) -> PyResult<String> {
    Ok(puzzle(py, text, "read", &flags)?.0.to_string())
}

/// The JSON of each solution, with the options of `solve`.
#[pyfunction]
pub(super) fn solutions(py: Python, text: &str, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    let (puzzle, flags) = puzzle(py, text, "solve", &flags)?;
    detached(py, || {
        let args: solve::Args = flags.get()?;
        Stream::start(limits, move |budget, outlet| {
            let put = |solution| outlet.put(Item::Text(json(&args.report(&puzzle, &solution))));
            whole(puzzle.each_solution(budget, put).stopped())
        })
    })
}

#[pyfunction]
pub(super) fn puzzle_html(py: Python, text: &str) -> PyResult<String> {
    detached(py, || Ok(html::puzzle(&text.parse()?)))
}

#[pyfunction]
pub(super) fn markdown_html(markdown: &str) -> String {
    html::from_markdown(markdown)
}
