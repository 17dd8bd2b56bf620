//! Questions about a pasted puzzle: how it reads, and its solutions.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sumsmith_game::{Save, Sheet, check_size, link};
use sumsmith_model::{Error, Message, Puzzle, Stop, Value, Writer, message};
use sumsmith_read::ReadOptions;
use sumsmith_request::SolveRequest;
use sumsmith_solve::near::near_readings;
use sumsmith_solve::{Answer, Solution, Solve};
use sumsmith_text::{instructions, verdict};

use crate::board::{self, Board, Square};
use crate::context::Context;
use crate::refusal::{Failure, Remedy};

/// A link, or a text and the rules that it may leave out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Typed {
    link: Option<String>,
    pub text: String,
    options: ReadOptions,
}

impl Typed {
    /// The puzzle that was typed, or that of a pasted link or saved game.
    pub fn puzzle(&self, context: &Context) -> Result<Puzzle, Failure> {
        if let Some(link) = self.link.clone().or_else(|| link::within(&self.text)) {
            return Ok(sumsmith_read::stored(&link::read(&link)?)?);
        }
        if Save::is_meant_by(&self.text) {
            return Ok(sumsmith_read::stored(&Save::read(&self.text)?.puzzle)?);
        }
        let reading = sumsmith_solve::reading(&self.text, &self.options, &context.budget)?;
        let understood = reading.refusal.as_ref().map(|_| reading.puzzle.to_string());
        sumsmith_solve::accept(reading, &context.budget).map_err(|error| match understood {
            Some(text) => Failure::with_remedy(error, Remedy::UseReading(text)),
            None => error.into(),
        })
    }

    /// The puzzle, with its rows lined up if only one way can work.
    pub fn drawable(&self, context: &Context) -> Result<Puzzle, Failure> {
        let puzzle = self.puzzle(context)?;
        check_size(&puzzle)?;
        Ok(puzzle.settled(&context.budget).unwrap_or(puzzle))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reading {
    puzzle: String,
    title: Option<String>,
    notes: Vec<String>,
    equations: Vec<String>,
    /// The rules that others of its sort do not have, and its question.
    special_rule: String,
    board: Board,
    squares: Vec<Square>,
}

pub(crate) fn reading(puzzle: &Puzzle, context: &Context) -> Reading {
    let sheet = Sheet::new(puzzle.clone());
    let special = instructions::special(puzzle)
        .into_iter()
        .chain(instructions::question(puzzle));
    Reading {
        puzzle: puzzle.to_string(),
        title: puzzle.title.clone(),
        notes: context.wording.say_all(&puzzle.remarks()),
        equations: context.wording.say_all(&verdict::equations(puzzle)),
        special_rule: context.say_together(special),
        board: board::board(&sheet, context),
        squares: board::squares(&sheet, true),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Solutions {
    /// The answer to what is asked, which leads.
    answer: Option<String>,
    /// How many solutions there are, as far as is known.
    verdict: String,
    /// More time would not change it.
    is_complete: bool,
    readings: Vec<NearReading>,
    solutions: Vec<Shown>,
}

/// Another way to read a puzzle that has no solution.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NearReading {
    words: String,
    puzzle: String,
}

/// A first look, so that the page has something to keep if the full search is cancelled.
#[derive(Deserialize)]
pub(crate) struct Patience {
    milliseconds: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shown {
    text: String,
    /// For each slot, carries included.
    values: Vec<Value>,
    /// What it spells.
    remarks: Vec<String>,
}

fn shown(solution: &Solution, sheet: &Sheet, context: &Context) -> Shown {
    let puzzle = &sheet.puzzle;
    let mut remarks = Vec::from_iter(puzzle.phrase_spelt(solution.values()));
    if let Some(key) = puzzle.key.and_then(|order| solution.key(order)) {
        remarks.push(message!("page-key", letters = key));
    }
    Shown {
        text: solution.to_string(),
        values: sheet.with_carries(solution.values()),
        remarks: context.wording.say_all(&remarks),
    }
}

/// The answer to the question or, with none, the best value of the goal.
fn headline(puzzle: &Puzzle, answer: &Answer) -> Option<Message> {
    if let Some(tally) = answer.question() {
        return tally.verdict(answer);
    }
    let goal = puzzle.goal.as_ref()?;
    let expression = Writer::letters(puzzle).printed().expr(&goal.expr);
    let value = answer.only_answer()?.to_string();
    Some(if goal.maximize {
        message!("page-largest", expression = expression, value = value)
    } else {
        message!("page-smallest", expression = expression, value = value)
    })
}

pub(crate) fn solutions(
    puzzle: &Puzzle,
    patience: Patience,
    context: &Context,
) -> Result<Solutions, Error> {
    let mut budget = context.budget.clone();
    if let Some(milliseconds) = patience.milliseconds {
        budget = budget.within(Duration::from_millis(milliseconds.into()));
    }
    let answer = SolveRequest::default()
        .run(puzzle, &budget, &mut Vec::new())?
        .answer;
    let is_complete = !matches!(answer.stopped(), Some(Stop::Deadline | Stop::Cancelled));
    let mut sentences = Vec::new();
    if !is_complete && patience.milliseconds.is_some() && !answer.unproven {
        // This is shown only if the player cancels the longer search that follows.
        sentences.push(message!(
            "page-stopped",
            solutions = answer.outcome.solutions()
        ));
    } else {
        sentences.push(verdict::verdict(puzzle, &answer));
    }
    let listed = answer.solutions().len();
    if answer.count() > listed as u64 {
        sentences.push(message!("page-some-listed", count = listed));
    }
    let mut readings = Vec::new();
    for near in near_readings(puzzle, &answer, &context.budget) {
        readings.push(NearReading {
            words: context.say(&verdict::near(&near, &context.wording)),
            puzzle: near.puzzle.to_string(),
        });
    }
    let sheet = Sheet::new(puzzle.clone());
    Ok(Solutions {
        answer: headline(puzzle, &answer).map(|words| context.say(&words)),
        verdict: context.say_together(sentences),
        is_complete,
        readings,
        solutions: answer
            .solutions()
            .iter()
            .map(|solution| shown(solution, &sheet, context))
            .collect(),
    })
}
