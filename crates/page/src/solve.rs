//! Questions about a pasted puzzle: how it reads, its solutions and its explanation.

use std::time::Duration;
use sumsmith_solve::Solve;

use serde::{Deserialize, Serialize};

use super::board::{self, Board, Square};
use super::controls::as_control;
use sumsmith_game::{Sheet, check_size, link};
use sumsmith_model::Error;
use sumsmith_model::Puzzle;
use sumsmith_prove::Level;
use sumsmith_read::ReadOptions;
use sumsmith_solve::near::Near;
use sumsmith_solve::{Budget, Solution, Stop};
use sumsmith_text::reading::{equations, near_text, verdict};
use sumsmith_text::text;

/// A puzzle's text, and the rules that it may leave out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Typed {
    text: String,
    options: ReadOptions,
}

impl Typed {
    /// The puzzle, with its rows lined up if only one way can work.
    pub(super) fn drawable(&self, budget: &Budget) -> Result<Puzzle, Error> {
        let linked = link::within(&self.text)
            .map(|it| link::read(&it))
            .transpose()?;
        let puzzle = sumsmith_read::read(linked.as_ref().unwrap_or(&self.text), &self.options)?;
        check_size(&puzzle)?;
        Ok(puzzle.settled(budget).unwrap_or(puzzle))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reading {
    puzzle: String,
    title: Option<String>,
    notes: Vec<String>,
    equations: Vec<String>,
    board: Board,
    squares: Vec<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) level: Option<Level>,
}

pub(super) fn reading(puzzle: &Puzzle) -> Reading {
    let sheet = Sheet::new(puzzle.clone());
    Reading {
        puzzle: puzzle.to_string(),
        title: puzzle.title.clone(),
        notes: sumsmith_locales::Wording::named(as_control).say_all(&puzzle.remarks()),
        equations: equations(puzzle),
        board: board::board(&sheet),
        squares: board::squares(&sheet, true),
        level: None,
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solutions {
    verdict: String,
    near: String,
    readings: Vec<NearReading>,
    solutions: Vec<Shown>,
    /// What is known so far, if the search did not finish: `at least 7 solutions`.
    so_far: Option<String>,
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
pub(super) struct Patience {
    milliseconds: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shown {
    text: String,
    digits: Vec<u8>,
}

pub(super) fn solutions(
    puzzle: &Puzzle,
    patience: Patience,
    budget: &Budget,
) -> Result<Solutions, Error> {
    let time = patience
        .milliseconds
        .map_or(Duration::MAX, |it| Duration::from_millis(it.into()));
    let (answer, sheet) = (
        puzzle.solve_within(&budget.clone().within(time)),
        Sheet::new(puzzle.clone()),
    );
    let asked = answer
        .question()
        .and_then(|question| question.sentence(&answer));
    let mut verdict = asked.unwrap_or_else(|| verdict(puzzle, &answer));
    let listed = answer.solutions().len() as u64;
    match answer.stopped() {
        Some(Stop::TooLarge) => return Err(Stop::TooLarge.into()),
        None if answer.count() > listed => verdict += &format!("; here are {listed}"),
        _ => {}
    }
    let shown = |solution: &Solution| {
        let filled = if puzzle.grid().is_some() {
            text::solution(solution, false)
        } else {
            solution.to_string()
        };
        let phrase = puzzle
            .phrase_spelt(solution.values())
            .map_or(String::new(), |it| {
                format!("\n{}", sumsmith_locales::InEnglish::english(&it))
            });
        let key = puzzle.key.and_then(|order| solution.key(order));
        let key = key.map_or(String::new(), |key| format!("\nKey: {key}"));
        Shown {
            text: filled + &phrase + &key,
            digits: sheet.with_carries(&solution.digits()),
        }
    };
    let near = sumsmith_solve::near::near_readings(&puzzle, &answer, budget);
    let offered = |it: &Near| NearReading {
        words: it.reading.clone(),
        puzzle: it.puzzle.to_string(),
    };
    Ok(Solutions {
        verdict,
        near: near_text(&near, |_, _| None).trim().into(),
        readings: near.iter().map(offered).collect(),
        solutions: answer.solutions().iter().map(shown).collect(),
        so_far: answer.stopped().map(|_| match answer.unproven {
            true => "a best solution so far, and there may be a better".into(),
            false => answer.outcome.to_string(),
        }),
    })
}
