//! A whole proof, for the page to outline and to walk through.

use serde::Serialize;

use super::board;
use super::film::{Film, Frame, Ink};
use crate::explain::Level;
use crate::game::Sheet;
use crate::puzzle::Puzzle;
use crate::render::explanation::READABLE_ROWS;
use crate::solve::Budget;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Walk {
    level: Option<Level>,
    grade: Option<u8>,
    preface: Option<String>,
    conclusion: String,
    squares: Vec<board::Square>,
    frames: Vec<Frame>,
}

pub(super) fn explanation(puzzle: &Puzzle, budget: &Budget) -> Walk {
    let explanation = puzzle.explain_within(budget);
    let sheet = Sheet::new(explanation.puzzle.clone());
    let squares = board::squares(&sheet, true);
    let mut film = Film::new(sheet, true);
    film.play(&explanation.steps, Ink::Pen, READABLE_ROWS);
    Walk {
        level: explanation.is_fair().then_some(explanation.level()),
        grade: explanation.is_fair().then_some(explanation.grade()),
        conclusion: explanation.closing,
        preface: explanation.preface,
        squares,
        frames: film.frames,
    }
}
