//! A whole proof, for the page to outline and to walk through.

use serde::Serialize;
use sumsmith_prove::Explain;

use super::board;
use super::film::{Film, Frame, Ink};
use sumsmith_game::Sheet;
use sumsmith_model::Puzzle;
use sumsmith_prove::Level;
use sumsmith_solve::Budget;
use sumsmith_text::explanation::READABLE_ROWS;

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
