//! Reading, solving, checking and explaining.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use sumsmith_locales::Wording;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::{Budget, Error, Puzzle, Stop};
use sumsmith_read::ReadOptions;
use sumsmith_request::{
    CheckRequest, ExplainRequest, Explained, HintReport, PATIENCE, ProofReport, SolutionReport,
    SolveRequest,
};
use sumsmith_solve::Solve;
use sumsmith_text::explanation::{self, Style};
use sumsmith_text::html;

use crate::errors::{detached, english, guarded, warn};
use crate::json;
use crate::keywords::Keywords;
use crate::stream::{Answered, Item, Limits, Outlet, Stream, whole};

/// Most puzzles take less time than starting a thread, so the caller's own tries them for this long.
const QUICK: Duration = Duration::from_millis(5);
/// A list is cut into so many jobs for each thread, so that a few hard puzzles are shared out too.
const JOBS_PER_THREAD: usize = 64;
const LARGEST_JOB: usize = 128;

enum Request {
    Solve(SolveRequest),
    Check(CheckRequest),
    Explain(ExplainRequest),
}

/// A request, with how to read its puzzles and how to word its reports.
struct Call {
    request: Request,
    options: ReadOptions,
    wording: Wording,
}

impl Call {
    fn new(function: &str, keywords: &Keywords) -> Result<Self, Error> {
        let request = match function {
            "solve" => Request::Solve(keywords.get()?),
            "check" => Request::Check(keywords.get()?),
            _ => Request::Explain(keywords.get()?),
        };
        match &request {
            Request::Solve(request) => request.check()?,
            Request::Explain(request) => request.check()?,
            Request::Check(_) => {}
        }
        let options: ReadOptions = keywords.get()?;
        options.check()?;
        Ok(Self {
            request,
            options,
            wording: keywords.wording,
        })
    }

    fn answer(&self, text: &str, budget: &Budget) -> Result<Answered, Error> {
        let puzzle = sumsmith_solve::read(text, &self.options, budget)?;
        match &self.request {
            Request::Solve(request) => {
                let report = request.report(&puzzle, &self.wording, budget)?;
                Ok(Answered::new(json(&report), report.count().count))
            }
            Request::Check(request) => {
                let check = request.run(&puzzle, budget)?;
                let report = request.report_of(&check, &self.wording, budget);
                Ok(Answered::new(json(&report), report.count().count))
            }
            Request::Explain(request) => self.explain(request, &puzzle, budget),
        }
    }

    fn explain(
        &self,
        request: &ExplainRequest,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<Answered, Error> {
        let wording = &self.wording;
        let proof = match request.run(puzzle, budget)? {
            Explained::Proof(proof) => proof,
            Explained::Hint(hint) => {
                let report = HintReport::of(&hint, puzzle, wording);
                return Ok(Answered::new(json(&report), 0));
            }
        };
        let written = |markdown| {
            let style = Style {
                markdown,
                full: request.full,
                wording: *wording,
            };
            explanation::text(&proof.explanation, style)
        };
        let report = ProofReport::of(&proof.explanation, proof.verified, !request.rating, wording);
        Ok(Answered {
            text: written(false),
            markdown: written(true),
            ..Answered::new(json(&report), 0)
        })
    }

    /// Puts out lists of answers, in the order of the puzzles. It ends at the first that is bad.
    fn answer_all(
        &self,
        texts: &[String],
        limits: Limits,
        budget: &Budget,
        outlet: &Outlet,
    ) -> Result<(), Error> {
        let is_proof = matches!(self.request, Request::Explain(_));
        let answer = |text: &String| {
            if is_proof && limits.timeout.is_none() {
                guarded(|| self.answer(text, &budget.clone().timeout(PATIENCE)))
            } else {
                guarded(|| self.answer(text, budget))
            }
        };
        let job_size = if is_proof {
            1
        } else {
            (texts.len() / (budget.threads * JOBS_PER_THREAD)).clamp(1, LARGEST_JOB)
        };
        let jobs = texts
            .chunks(job_size)
            .take_while(|_| budget.stop() != Some(Stop::Cancelled));
        let work = |job: &[String], send: Sender<Vec<_>>| {
            let _ = send(job.iter().map(answer).collect());
        };
        let threads = budget.threads.min(texts.len());
        let flow = in_order(threads, jobs, work, |results| put_good(results, outlet));
        flow.break_value().unwrap_or(Ok(()))
    }
}

/// Puts out the answers before the first error, and breaks with that error or once nobody reads.
fn put_good(
    results: Vec<Result<Answered, Error>>,
    outlet: &Outlet,
) -> ControlFlow<Result<(), Error>> {
    let mut good = Vec::new();
    for result in results {
        match result {
            Ok(answered) => good.push(answered),
            Err(error) => {
                let _ = outlet.put(Item::Answers(good));
                return ControlFlow::Break(Err(error));
            }
        }
    }
    outlet.put(Item::Answers(good)).map_break(Ok)
}

/// `solve`, `check` or `explain`, with its options.
#[pyclass(frozen, module = "sumsmith._native")]
pub(crate) struct Answerer(Arc<Call>);

#[pymethods]
impl Answerer {
    #[new]
    fn new(py: Python, function: &str, keywords: Keywords) -> PyResult<Self> {
        let call = detached(py, keywords.wording, || Call::new(function, &keywords))?;
        Ok(Self(call.into()))
    }

    /// The answer, unless it takes more than a moment.
    fn at_once(&self, py: Python, text: &str, limits: Limits) -> PyResult<Option<Answered>> {
        detached(py, self.0.wording, || {
            let budget = limits.budget()?.within(QUICK);
            let answered = self.0.answer(text, &budget);
            if budget.stop().is_some() {
                return Ok(None);
            }
            answered.map(Some)
        })
    }

    /// Lists of answers, in the order of the puzzles. It ends at the first that is bad.
    fn each(&self, py: Python, texts: Vec<String>, limits: Limits) -> PyResult<Stream> {
        let call = self.0.clone();
        Stream::start(py, limits, call.wording, move |budget, outlet| {
            call.answer_all(&texts, limits, budget, outlet)
        })
    }
}

/// Reads a puzzle, and warns of what was assumed or not used.
pub(crate) fn read_puzzle(py: Python, text: &str, keywords: &Keywords) -> PyResult<Puzzle> {
    let puzzle = detached(py, keywords.wording, || {
        sumsmith_solve::read(text, &keywords.get()?, &Budget::default())
    })?;
    warn(py, &puzzle.remarks(), keywords.wording)?;
    Ok(puzzle)
}

/// The puzzle as Sumsmith writes it.
#[pyfunction]
pub(crate) fn read(py: Python, text: &str, keywords: Keywords) -> PyResult<String> {
    Ok(read_puzzle(py, text, &keywords)?.to_string())
}

/// The JSON of each solution, with the options of `solve`.
#[pyfunction]
pub(crate) fn solutions(
    py: Python,
    text: &str,
    keywords: Keywords,
    limits: Limits,
) -> PyResult<Stream> {
    let puzzle = read_puzzle(py, text, &keywords)?;
    Stream::start(py, limits, keywords.wording, move |budget, outlet| {
        let request: SolveRequest = keywords.get()?;
        let outcome = puzzle.each_solution(budget, |solution| {
            let report = SolutionReport::of(&solution, request.key);
            outlet.put(Item::Text(json(&report)))
        });
        whole(outcome.stopped)
    })
}

#[pyfunction]
pub(crate) fn puzzle_html(py: Python, text: &str) -> PyResult<String> {
    detached(py, english(), || {
        let puzzle = sumsmith_solve::read(text, &ReadOptions::default(), &Budget::default())?;
        Ok(html::puzzle(&puzzle, &english()))
    })
}

#[pyfunction]
pub(crate) fn markdown_html(markdown: &str) -> String {
    html::from_markdown(markdown)
}
