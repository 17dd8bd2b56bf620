//! A whole proof, for the page to outline and to walk through.

use serde::Serialize;
use sumsmith_game::{Game, Sheet};
use sumsmith_model::{Error, Message, Puzzle, message};
use sumsmith_prove::Level;
use sumsmith_request::{ExplainRequest, Explained};
use sumsmith_text::explanation::READABLE_ROWS;

use crate::board;
use crate::context::Context;
use crate::film::{Film, Findings, Focus, Frame};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Walk {
    level: Option<Level>,
    grade: Option<u8>,
    /// It is in a coach's voice, which points to boxes and does not name them.
    coached: bool,
    preface: Option<String>,
    conclusion: String,
    squares: Vec<board::Square>,
    frames: Vec<Frame>,
}

pub(crate) fn explanation(puzzle: &Puzzle, context: &Context) -> Result<Walk, Error> {
    let explanation = match ExplainRequest::default().run(puzzle, &context.budget)? {
        Explained::Proof(proof) => proof.explanation,
        Explained::Hint(_) => unreachable!("no hint was asked for"),
    };
    let rating = explanation.is_fair().then_some(explanation.rating);
    let sheet = Sheet::new(explanation.puzzle.clone());
    let squares = board::squares(&sheet, true);
    let mut film = Film::new(sheet, true, context);
    film.play(&explanation.steps, Findings::Sure, READABLE_ROWS);
    Ok(Walk {
        level: rating.map(|rating| rating.level),
        grade: rating.map(|rating| rating.grade),
        coached: false,
        preface: explanation.introduction.map(|words| context.say(&words)),
        conclusion: context.say(&explanation.summary),
        squares,
        frames: film.frames,
    })
}

/// A lesson's example as a coach works it, a question and then its answer. `None` unless every step is simple enough.
pub(crate) fn coached(puzzle: &Puzzle, context: &Context) -> Option<Walk> {
    if puzzle.has_letters() || !puzzle.is_in_digits() {
        return None;
    }
    let mut game = Game::new(puzzle, &context.budget).ok()?;
    let squares = board::squares(&game.sheet, true);
    let mut film = Film::new(game.sheet.clone(), true, context);
    while game.sheet.values().is_none() {
        let coaching = game.coaching(&game.hint(&context.budget).ok()?)?;
        let focus = Focus::of_coaching(&game.sheet, &coaching);
        film.say(
            &coaching.question,
            focus.clone(),
            &game.sheet.with_evident_carries(),
        );
        game.take_coaching(&coaching);
        let known = game.sheet.with_evident_carries();
        film.take_as_known(known.clone());
        film.say(
            &Message::sentences([coaching.answer.clone(), coaching.conclusion()]),
            focus,
            &known,
        );
    }
    Some(Walk {
        level: game.save.level,
        grade: game.save.grade,
        coached: true,
        preface: None,
        conclusion: context.say(&message!("page-all-found")),
        squares,
        frames: film.frames,
    })
}
