//! Questions about a game in hand.

use serde::Deserialize;
use serde_json::{Value, json};

use super::solve::Typed;
use super::{board, refusal, steps};
use crate::game::{Game, Hint, Move, Save, Sheet, Square, link};
use crate::puzzle::{Digits, Family};
use crate::read::{Error, too_long};
use crate::render::text::{counted, decoded, hundredths};
use crate::solve::Budget;

/// A sum of a 5×5 grid can have a hundred thousand.
const LISTED_SETS: usize = 300;

/// A game, and the setting that bears on how it is drawn.
#[derive(Deserialize)]
pub(super) struct Table {
    /// A `Save`, which is read apart so that a damaged one is named as such.
    game: Value,
    #[serde(default)]
    clearing: bool,
}

pub(super) fn open(
    link: Option<&str>,
    typed: &Typed,
    clearing: bool,
    budget: &Budget,
) -> Result<Value, Error> {
    let game = match link {
        Some(link) => Game::new(&link::read(link)?.parse()?, budget)?,
        None if Save::is_meant_by(&typed.text) => Game::resume(Save::read(&typed.text)?, budget)?,
        None => match typed.puzzle().and_then(|puzzle| Game::new(&puzzle, budget)) {
            Ok(game) => game,
            Err(error) => {
                let mut reply = refusal(&error);
                reply["error"]["editable"] = (error != too_long()).into();
                return Ok(reply);
            }
        },
    };
    state(&game, clearing, budget)
}

/// All that the page draws.
pub(super) fn state(game: &Game, clearing: bool, budget: &Budget) -> Result<Value, Error> {
    let (sheet, solved) = (&game.sheet, game.is_solved(budget)?);
    let mut squares = board::squares(sheet, clearing);
    for (slot, guessed) in game.guessed().into_iter().enumerate() {
        squares[slot]["fault"] = sheet.fault(slot).into();
        squares[slot]["guessed"] = (guessed && !solved).into();
    }
    let sums = 0..sheet.grid().map_or(0, |grid| grid.sums.len());
    let phrase = match (&sheet.puzzle.family, sheet.values()) {
        (Family::Alphametic(it), Some(values)) if solved && !it.phrase.is_empty() => {
            Some(format!("{} spells {}.", it.phrase_text(), decoded(it, &values)))
        }
        _ => None,
    };
    // Counting the sets of a larger grid would slow every move.
    let sets = sheet.grid().filter(|grid| grid.size < 5).map(|grid| hundredths(grid.sets_figure()));
    Ok(json!({
        "game": game.save, "board": board::board(sheet), "squares": squares,
        "sums": sums.map(|sum| sheet.sum_holds(sum)).collect::<Vec<_>>(),
        "full": sheet.values().is_some(), "solved": solved,
        "sets": sets, "phrase": phrase, "link": link::write(&game.save.puzzle),
    }))
}

impl Table {
    fn resume(self, budget: &Budget) -> Result<(Game, bool), Error> {
        Ok((Game::resume(Save::from_json(self.game)?, budget)?, self.clearing))
    }

    pub(super) fn play(self, action: Option<Move>, budget: &Budget) -> Result<Value, Error> {
        let (mut game, clearing) = self.resume(budget)?;
        if let Some(action) = action {
            game.play(action, budget)?;
        }
        if let Some(Move::BringBack { slot, digit } | Move::Toggle { slot, digit }) =
            action.filter(|_| clearing)
            && let Some((rival, _)) = game.sheet.rivals(slot).find(|(_, held)| *held == digit)
        {
            return Err(Error::new(format!(
                "{} has that digit, which clears it here",
                game.sheet.label(rival)
            ))
            .with_help("erase it there, or turn clearing off in the menu"));
        }
        state(&game, clearing, budget)
    }

    /// The hint, and the game before its move or after. A hint is counted when it is first asked for.
    pub(super) fn hint(self, apply: bool, budget: &Budget) -> Result<Value, Error> {
        let (mut game, clearing) = self.resume(budget)?;
        let (hint, before) = (game.hint(budget)?, game.sheet.squares.clone());
        let mut words = match &hint {
            Hint::Steps(found) => {
                let (lines, focus) = (steps::lines(found), steps::focus(&game.sheet, found));
                json!({ "mistake": false, "look": found[0].look, "lines": lines, "focus": focus })
            }
            &Hint::Told { slot, .. } => json!({
                "mistake": false, "look": format!("Look at {}.", game.sheet.label(slot)), "focus": { "slots": [slot] },
                "lines": [{ "text": "No short reasoning settles this, so the move gives its digit away.", "depth": 0 }],
            }),
            &Hint::Mistake { slot, ref text } => {
                let place = match (game.sheet.grid(), game.sheet.slots[slot].carry) {
                    (Some(grid), _) => format!("what you have in {}", grid.sum_name(slot / grid.size)),
                    (_, Some(_)) => "your carries".into(),
                    _ if before[slot].digit.is_some() => "the digits that you have entered".into(),
                    _ => "the candidates that you have struck out".into(),
                };
                json!({
                    "mistake": true, "look": format!("Something is wrong. Look again at {place}."),
                    "lines": [{ "text": text, "depth": 0 }], "focus": { "slots": [slot] },
                })
            }
        };
        match apply {
            true => game.take(&hint),
            false => game.save.hints = game.save.hints.saturating_add(1),
        }
        let changed: Vec<_> =
            (0..before.len()).filter(|&slot| before[slot] != game.sheet.squares[slot]).collect();
        let told: Vec<_> = changed.iter().map(|&slot| change(&game.sheet, slot, before[slot])).collect();
        (words["changed"], words["result"]) = (changed.into(), told.join(" ").into());
        let mut reply = state(&game, clearing, budget)?;
        reply["hint"] = words;
        Ok(reply)
    }

    pub(super) fn check(self, budget: &Budget) -> Result<Value, Error> {
        let game = self.resume(budget)?.0;
        let (wrong, squares) = (game.wrong(budget)?, &game.sheet.squares);
        let entered = wrong.iter().filter(|&&slot| squares[slot].digit.is_some()).count();
        let empty = squares[..game.sheet.unknowns].iter().filter(|square| square.digit.is_none()).count();
        let faults = [(entered, "wrong digit"), (wrong.len() - entered, "wrongly struck candidate")];
        let faults: Vec<_> =
            faults.iter().filter(|it| it.0 > 0).map(|it| counted(it.0 as u64, it.1)).collect();
        let text = match faults.is_empty() {
            true => format!("No mistakes, and {empty} to go."),
            false => format!("The board marks {}.", faults.join(" and ")),
        };
        Ok(json!({ "wrong": wrong, "text": text }))
    }

    /// A sum's sets, those that the player's marks leave first.
    pub(super) fn sets(self, sum: usize, budget: &Budget) -> Result<Value, Error> {
        let game = self.resume(budget)?.0;
        let (cells, open) = (game.cells_of(sum)?, game.sheet.open());
        let all = game.sheet.grid().map(|grid| grid.sets(sum, &grid.domains())).unwrap_or_default();
        let fits = |numbers: &[u8]| cells.iter().zip(numbers).all(|(&cell, &number)| open[cell].has(number));
        let (fitting, others): (Vec<_>, Vec<_>) =
            all.iter().map(|set| &set.numbers[..cells.len()]).partition(|numbers| fits(numbers));
        let listed = fitting.iter().chain(&others).take(LISTED_SETS);
        let sets: Vec<_> =
            listed.map(|numbers| json!({ "numbers": numbers, "fits": fits(numbers) })).collect();
        Ok(json!({ "all": all.len(), "fitting": fitting.len(), "sets": sets }))
    }
}

/// What a move did to one slot, in a sentence.
fn change(sheet: &Sheet, slot: usize, before: Square) -> String {
    let (now, name) = (sheet.squares[slot], &sheet.slots[slot].name);
    let name =
        if sheet.slots[slot].carry.is_some() { format!("The {}", sheet.label(slot)) } else { name.clone() };
    let listed = |digits: Digits| digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(", ");
    match (before.digit, now.digit) {
        (_, Some(digit)) => format!("{name} is {digit}."),
        (Some(_), None) => format!("{name} is empty again."),
        _ if now.struck.is_empty() => format!("{name} has its candidates back."),
        _ => format!("{name} can't be {}.", listed(now.struck - before.struck)),
    }
}
