//! Questions about a pasted puzzle: how it reads, its solutions and its explanation.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{board, steps};
use crate::explain::Conclusion;
use crate::game::{Sheet, check_size, unfinished};
use crate::puzzle::{Family, LeadingZeros, Puzzle};
use crate::read::{Error, ReadOptions};
use crate::render::explanation::conclusion;
use crate::render::reading::{equations, near_text};
use crate::render::text::{self, counted};
use crate::solve::{Budget, Solution, Stop};

/// A puzzle's text, and the rules that it may leave out.
#[derive(Deserialize)]
pub(super) struct Typed {
    #[serde(default)]
    pub(super) text: String,
    #[serde(default)]
    options: Options,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    base: Option<u8>,
    leading_zeros: String,
    /// Further characters that are blanks.
    blanks: String,
    digits_as_letters: bool,
    shared_digits: bool,
    precedence: bool,
    fractions: bool,
    no_negatives: bool,
}

impl Typed {
    pub(super) fn puzzle(&self) -> Result<Puzzle, Error> {
        let Options { base, digits_as_letters, shared_digits, precedence, fractions, no_negatives, .. } =
            self.options;
        let named = LeadingZeros::ALL.into_iter().find(|rule| rule.name() == self.options.leading_zeros);
        let options = ReadOptions {
            base,
            blanks: self.options.blanks.chars().filter(|c| !c.is_whitespace()).take(10).collect(),
            leading_zeros: named.unwrap_or_default(),
            digits_as_letters,
            shared_digits,
            precedence,
            fractions,
            no_negatives,
            ..ReadOptions::default()
        };
        Puzzle::read(&self.text, &options)
    }

    /// The puzzle, with its rows lined up if only one way can work.
    pub(super) fn drawable(&self, budget: &Budget) -> Result<Puzzle, Error> {
        let puzzle = self.puzzle()?;
        check_size(&puzzle)?;
        Ok(puzzle.settled(budget).unwrap_or(puzzle))
    }
}

pub(super) fn reading(puzzle: &Puzzle) -> Value {
    let sheet = Sheet::new(puzzle.clone());
    json!({
        "puzzle": puzzle.to_string(), "title": puzzle.title, "notes": puzzle.notes, "equations": equations(puzzle),
        "board": board::board(&sheet), "squares": board::squares(&sheet, true),
    })
}

pub(super) fn solutions(puzzle: &Puzzle, budget: &Budget) -> Result<Value, Error> {
    let (answer, sheet) = (puzzle.solve_within(budget), Sheet::new(puzzle.clone()));
    let (count, listed) = (counted(answer.count(), "solution"), answer.solutions().len());
    let verdict = match answer.stopped() {
        Some(Stop::TooLarge) => return Err(unfinished(Stop::TooLarge)),
        Some(_) => format!("Out of time, with {count} so far"),
        None if listed == 0 => {
            puzzle.plain_reason().map_or("No solution".into(), |why| format!("No solution: {why}"))
        }
        None if answer.is_unique() => "Exactly one solution".into(),
        None if answer.count() > listed as u64 => format!("{count}; here are {listed}"),
        None => count,
    };
    let near =
        if listed == 0 && answer.stopped().is_none() { puzzle.near_readings(budget) } else { Vec::new() };
    let each = |solution: &Solution| {
        let text = match &puzzle.family {
            Family::Alphametic(it) if !it.phrase.is_empty() => {
                format!("{solution}\n{} spells {}", it.phrase_text(), text::decoded(it, solution.values()))
            }
            Family::Alphametic(_) => solution.to_string(),
            Family::Grid(_) => text::solution(solution, false),
        };
        json!({ "text": text, "digits": sheet.with_carries(solution.values()) })
    };
    Ok(
        json!({ "verdict": verdict, "near": near_text(&near).trim(), "solutions": answer.solutions().iter().map(each).collect::<Vec<_>>() }),
    )
}

pub(super) fn explanation(puzzle: &Puzzle, budget: &Budget) -> Value {
    let explanation = puzzle.explain_within(budget);
    let sheet = Sheet::new(explanation.puzzle.clone());
    json!({
        "level": (explanation.conclusion == Conclusion::Solved).then_some(explanation.level),
        "preface": explanation.preface, "conclusion": conclusion(&explanation),
        "squares": board::squares(&sheet, true), "frames": steps::frames(sheet, &explanation.steps),
    })
}
