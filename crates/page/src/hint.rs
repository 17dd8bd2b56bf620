//! A hint in its three stages: where to look, why, and the move.

use serde::Serialize;

use super::film::{Film, Focus, Frame, Ink};
use sumsmith_game::{Game, Save, Sheet, Trial, course};
use sumsmith_model::Error;
use sumsmith_solve::Budget;

/// Past this many rows, a hint sums up the tables that stand inside its cases.
const HINT_ROWS: usize = 24;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Hint {
    mistake: bool,
    look: String,
    /// Where the move is.
    focus: Focus,
    lines: Vec<Frame>,
    /// The lesson that teaches how the move is found.
    lesson: Option<&'static str>,
    changed: Vec<usize>,
    result: String,
    /// The game once the move is made.
    after: Save,
}

/// The hint, and the game after its move.
pub(super) fn hint(game: &Game, clearing: bool, budget: &Budget) -> Result<(Hint, Game), Error> {
    let (hint, sheet) = (game.hint(budget)?, &game.sheet);
    let mut film = Film::new(sheet.clone(), clearing);
    let look_at = |opening: &str, slot: usize| {
        (
            format!("{opening} {}.", sheet.called(slot)),
            Focus::on(vec![slot]),
        )
    };
    let mut technique = None;
    let (look, focus) = match hint {
        sumsmith_game::Hint::Steps(ref steps) => {
            film.note_carries();
            film.play(steps, Ink::None, HINT_ROWS);
            technique = steps.last().map(|step| step.technique());
            steps
                .last()
                .map(|step| (step.look.clone(), Focus::of(sheet, step)))
                .unwrap_or_default()
        }
        sumsmith_game::Hint::DeadEnd {
            slot,
            digit,
            ref trial,
        } => {
            film.note_carries();
            suppose(&mut film, sheet, slot, trial);
            technique = Some("cases");
            let look = format!(
                "Try {digit} for {}, and see where it leads.",
                sheet.called(slot)
            );
            (look, Focus::on(vec![slot]))
        }
        sumsmith_game::Hint::Told { slot, .. } => {
            let text = "No short reasoning settles this, so the move gives its digit away.";
            film.say(text.into(), Focus::on(vec![slot]), &sheet.squares);
            look_at("Look at", slot)
        }
        sumsmith_game::Hint::Mistake { slot } => {
            mistake(&mut film, game, slot, budget);
            look_at("Something is wrong. Look again at", slot)
        }
    };
    let mut after = game.clone();
    after.take(&hint);
    let changed: Vec<_> = (0..sheet.squares.len())
        .filter(|&slot| sheet.squares[slot] != after.sheet.squares[slot])
        .collect();
    let result: Vec<_> = changed
        .iter()
        .map(|&slot| after.sheet.change(slot, sheet.squares[slot]))
        .collect();
    let hint = Hint {
        mistake: matches!(hint, sumsmith_game::Hint::Mistake { .. }),
        look,
        focus,
        lines: film.frames,
        lesson: technique
            .and_then(|it| course::teaching(it, &sheet.puzzle))
            .map(|it| it.id),
        changed,
        result: result.join(" "),
        after: after.save.clone(),
    };
    Ok((hint, after))
}

/// Follows what a trial has in a slot to its contradiction.
fn suppose(film: &mut Film, sheet: &Sheet, slot: usize, trial: &Trial) {
    let name = sheet.called(slot);
    let (opening, closing) = match trial.squares[slot].digit {
        Some(digit) => (
            format!("Suppose {name} is {digit}."),
            format!("So {name} is not {digit}."),
        ),
        None => (
            format!("Suppose {name} is one of the candidates that you have left it."),
            format!("So {name} is one of the candidates that you have struck out."),
        ),
    };
    film.say(opening, Focus::on(vec![slot]), &trial.squares);
    film.play(&trial.steps, Ink::Pencil, HINT_ROWS);
    film.say(
        format!("That is a dead end. {closing}"),
        Focus::on(vec![slot]),
        &sheet.squares,
    );
}

fn mistake(film: &mut Film, game: &Game, slot: usize, budget: &Budget) {
    let sheet = &game.sheet;
    let (digit, name) = (sheet.squares[slot].digit, sheet.called_first(slot));
    let mut lit = vec![slot];
    let text = if let Some((rival, digit)) =
        sheet.rivals(slot).find(|it| Some(i64::from(it.1)) == digit)
    {
        lit.push(rival);
        format!(
            "{name} and {} must differ, but both are {digit}.",
            sheet.called(rival)
        )
    } else if let Some(fault) = sheet.fault(slot) {
        format!("{name} breaks a rule: {fault}.")
    } else if digit.is_none() && sheet.candidates(slot, true).is_empty() {
        format!("{name} has no candidate left, so the right one has been struck out.")
    } else if let Some(trial) = game.refute(slot, budget) {
        return suppose(film, sheet, slot, &trial);
    } else {
        format!(
            "What you have for {} does not lead to the answer, though no short reasoning shows it.",
            sheet.called(slot)
        )
    };
    film.say(text, Focus::on(lit), &sheet.squares);
}
