//! A hint in its three stages: where to look, why, and the move.

use serde::Serialize;
use sumsmith_game::{self as game, Coaching, Game, Guidance, Save, Sheet, Task, Trial, course};
use sumsmith_model::{Error, Message, Value, message};
use sumsmith_prove::{Level, Technique};

use crate::context::Context;
use crate::film::{Film, Findings, Focus, Frame};

/// Past this many rows, a hint sums up the tables that stand inside its cases.
const HINT_ROWS: usize = 24;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    mistake: bool,
    /// It is in a coach's voice, which points to boxes and does not name them.
    coached: bool,
    look: String,
    /// Where the move is.
    focus: Focus,
    /// What the guide of a lesson asks for.
    task: Option<Task>,
    frames: Vec<Frame>,
    /// The lesson that teaches how the move is found.
    lesson: Option<&'static str>,
    changed: Vec<usize>,
    result: String,
    /// The game once the move is made.
    after: Save,
}

/// A hint that the player has asked for. In an easy game it is a coach's, where it can be.
pub(crate) fn asked(game: &Game, clearing: bool, context: &Context) -> Result<Hint, Error> {
    let hint = game.hint(&context.budget)?;
    if game.save.level != Some(Level::Easy) {
        return Ok(reasoned(game, &hint, clearing, context));
    }
    if let Some(coaching) = game.coaching(&hint) {
        return Ok(coached(game, &hint, &coaching, clearing, context));
    }
    let mut reply = reasoned(game, &hint, clearing, context);
    if let Some((slot, question)) = game.simple_question(&hint, clearing) {
        reply.focus.slots = vec![slot];
        reply.look = context.say(&question);
    }
    Ok(reply)
}

/// The next thing that a lesson's guide says.
pub(crate) fn guided(game: &Game, clearing: bool, context: &Context) -> Result<Hint, Error> {
    let Guidance {
        task,
        question,
        hint,
        coaching,
        game,
    } = game.guidance(clearing, &context.budget)?;
    let mut reply = match &coaching {
        Some(coaching) => coached(&game, &hint, coaching, clearing, context),
        None => reasoned(&game, &hint, clearing, context),
    };
    // There is only one yellow box.
    reply.focus.slots = vec![task.slot];
    reply.look = context.say(&question);
    reply.task = Some(task);
    Ok(reply)
}

fn lesson_for(hint: &game::Hint, sheet: &Sheet) -> Option<&'static str> {
    let technique = match hint {
        game::Hint::Steps(steps) => steps.last()?.technique,
        game::Hint::DeadEnd { .. } | game::Hint::GuessFails { .. } => Technique::Cases,
        game::Hint::Mistake { .. } | game::Hint::Told { .. } => return None,
    };
    Some(course::teaching(technique.name(), &sheet.puzzle)?.id)
}

fn coached(
    game: &Game,
    hint: &game::Hint,
    coaching: &Coaching,
    clearing: bool,
    context: &Context,
) -> Hint {
    let sheet = &game.sheet;
    let focus = Focus::of_coaching(sheet, coaching);
    let known = sheet.with_evident_carries();
    let mut film = Film::new(sheet.clone(), clearing, context);
    film.take_as_known(known.clone());
    film.say(
        &Message::sentences([coaching.answer.clone(), coaching.conclusion()]),
        focus.clone(),
        &known,
    );
    let mut after = game.clone();
    after.take_coaching(coaching);
    Hint {
        mistake: false,
        coached: true,
        look: context.say(&coaching.question),
        focus,
        task: None,
        frames: film.frames,
        lesson: lesson_for(hint, sheet),
        changed: vec![coaching.slot],
        result: context.say(&coaching.conclusion()),
        after: after.save,
    }
}

fn reasoned(game: &Game, hint: &game::Hint, clearing: bool, context: &Context) -> Hint {
    let sheet = &game.sheet;
    let mut film = Film::new(sheet.clone(), clearing, context);
    let (look, focus) = look_and_reason(game, hint, &mut film, context);
    let mut after = game.clone();
    after.take(hint);
    let is_changed = |&slot: &usize| sheet.squares[slot] != after.sheet.squares[slot];
    let changed: Vec<usize> = (0..sheet.squares.len()).filter(is_changed).collect();
    let result = changed
        .iter()
        .map(|&slot| after.sheet.change(slot, sheet.squares[slot]));
    Hint {
        mistake: matches!(hint, game::Hint::Mistake { .. }),
        coached: false,
        look: context.say(&look),
        focus,
        task: None,
        frames: film.frames,
        lesson: lesson_for(hint, sheet),
        result: context.say_together(result),
        changed,
        after: after.save,
    }
}

/// Films the reasoning, and says where to look.
fn look_and_reason(
    game: &Game,
    hint: &game::Hint,
    film: &mut Film,
    context: &Context,
) -> (Message, Focus) {
    let sheet = &game.sheet;
    match *hint {
        game::Hint::Steps(ref steps) => {
            film.take_as_known(sheet.with_evident_carries());
            film.play(steps, Findings::Unwritten, HINT_ROWS);
            let Some(last) = steps.last() else {
                return (Message::sentences([]), Focus::default());
            };
            let mut focus = Focus::of_step(sheet, last);
            // A sum's step may strike from every cell, and to light them all would point nowhere.
            let sums = sheet.sums();
            let in_sums: Vec<usize> = focus
                .sums
                .iter()
                .filter_map(|&sum| sums.get(sum))
                .flat_map(|sum| sum.slots.clone())
                .collect();
            if !in_sums.is_empty() {
                focus.slots.retain(|slot| in_sums.contains(slot));
            }
            (last.where_to_look.clone(), focus)
        }
        game::Hint::DeadEnd {
            slot,
            value,
            ref trial,
        } => {
            film.take_as_known(sheet.with_evident_carries());
            suppose(film, sheet, slot, trial);
            let look = message!(
                "page-try",
                value = sheet.numeral(slot, value),
                place = sheet.called(slot)
            );
            (look, Focus::on(vec![slot]))
        }
        game::Hint::GuessFails {
            slot,
            value,
            ref steps,
        } => {
            film.take_as_known(sheet.with_evident_carries());
            film.play(steps, Findings::Supposed, HINT_ROWS);
            film.say(
                &dead_end(sheet, slot, value),
                Focus::on(vec![slot]),
                &sheet.squares,
            );
            let look = message!(
                "page-guess-fails",
                value = sheet.numeral(slot, value),
                place = sheet.called(slot)
            );
            (look, Focus::on(vec![slot]))
        }
        game::Hint::Told { slot, .. } => {
            film.say(
                &message!("page-told"),
                Focus::on(vec![slot]),
                &sheet.squares,
            );
            (
                message!("page-look-at", place = sheet.called(slot)),
                Focus::on(vec![slot]),
            )
        }
        game::Hint::Mistake { slot } => {
            explain_mistake(film, game, slot, context);
            let look = message!("page-look-again", place = sheet.called(slot));
            (look, Focus::on(vec![slot]))
        }
    }
}

fn dead_end(sheet: &Sheet, slot: usize, value: Value) -> Message {
    message!(
        "page-dead-end",
        place = sheet.called(slot),
        value = sheet.numeral(slot, value)
    )
}

/// Follows what a trial has in a slot to its contradiction.
fn suppose(film: &mut Film, sheet: &Sheet, slot: usize, trial: &Trial) {
    let (opening, closing) = match trial.squares[slot].digit {
        Some(value) => (
            message!(
                "page-suppose",
                place = sheet.called(slot),
                value = sheet.numeral(slot, value)
            ),
            dead_end(sheet, slot, value),
        ),
        None => (
            message!("page-suppose-left", place = sheet.called(slot)),
            message!("page-dead-end-struck", place = sheet.called(slot)),
        ),
    };
    film.say(&opening, Focus::on(vec![slot]), &trial.squares);
    film.play(&trial.steps, Findings::Supposed, HINT_ROWS);
    film.say(&closing, Focus::on(vec![slot]), &sheet.squares);
}

fn explain_mistake(film: &mut Film, game: &Game, slot: usize, context: &Context) {
    let sheet = &game.sheet;
    let written = sheet.squares[slot].digit;
    let place = sheet.called(slot);
    let mut lit = vec![slot];
    let words = if let Some(value) = written
        && let Some(rival) = sheet.rival_with(slot, value)
    {
        lit.push(rival);
        message!(
            "page-must-differ",
            place = place,
            other = sheet.called(rival),
            value = sheet.numeral(slot, value)
        )
    } else if let Some(fault) = sheet.fault(slot) {
        message!("page-breaks-rule", place = place, rule = fault)
    } else if written.is_none() && sheet.candidates(slot, true).is_empty() {
        message!("page-no-candidate", place = place)
    } else if let Some(trial) = game.refute(slot, &context.budget) {
        return suppose(film, sheet, slot, &trial);
    } else {
        message!("page-not-the-answer", place = place)
    };
    film.say(&words, Focus::on(lit), &sheet.squares);
}
