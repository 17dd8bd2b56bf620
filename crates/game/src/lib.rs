//! Playing: moves, undo, hints and saves, the same for both families.

use sumsmith_prove::Explain;
use sumsmith_solve::CheckFairness;
use sumsmith_solve::Solve;
pub mod course;
mod daily;
mod hint;
pub mod link;
mod moves;
mod save;
mod sheet;
#[cfg(test)]
mod tests;

pub use daily::Date;
pub use hint::{Hint, Trial};
pub use moves::Move;
pub use save::Save;
pub use sheet::{Sheet, Slot};

use std::time::Duration;

use sumsmith_make::{Maker, Recipe};
use sumsmith_model::prose::counted;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Puzzle, Square};
use sumsmith_prove::Level;
use sumsmith_solve::{Budget, Flow, Stop};

/// The symbols of a puzzle that a page draws; past this it would hang the browser.
pub const DRAWN_SYMBOLS: usize = 5000;

/// A game starts without its level rather than keep the player waiting.
const RATING_TIME: Duration = Duration::from_secs(1);

/// A save, and the sheet that its moves lead to.
#[derive(Clone)]
pub struct Game {
    pub save: Save,
    pub sheet: Sheet,
}

impl Game {
    /// Refuses a puzzle that is not fair.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        check_size(puzzle)?;
        puzzle.check(budget).only_solution()?;
        let text = puzzle.settled(budget).ok_or(Stop::Deadline)?.to_string();
        // The game is played on what its text reads back as, now and after every reload.
        let mut game = Self::resume(Save::new(text, puzzle.title.clone()), budget)?;
        if game.sheet.unknowns > puzzle.names().len() {
            return Err(ErrorKind::Unmet
                .because("a blank of this puzzle stands in two equations, which a game can't keep")
                .with_help("write a letter in its place"));
        }
        let rating = game
            .sheet
            .puzzle
            .rate(Level::Expert, &budget.clone().within(RATING_TIME));
        (game.save.level, game.save.grade) = rating.map(|it| (it.level, it.grade)).unzip();
        Ok(game)
    }

    /// A game of a new puzzle.
    pub fn made(recipe: Recipe, seed: u64, budget: &Budget) -> Result<Self, Error> {
        let made = Maker::new(recipe, seed)?.first(budget)?;
        let mut game = Self::new(&made.puzzle, budget)?;
        (game.save.level, game.save.grade) = (Some(made.level), Some(made.grade));
        Ok(game)
    }

    pub fn resume(save: Save, budget: &Budget) -> Result<Self, Error> {
        let puzzle = sumsmith_read::parse(&save.puzzle).map_err(|error: Error| {
            save::damaged(&sumsmith_locales::InEnglish::english(error.message()))
        })?;
        check_size(&puzzle)?;
        let mut sheet = Sheet::new(puzzle.settled(budget).unwrap_or(puzzle));
        save.check(&sheet)?;
        sheet.squares = save.replay(&sheet, save.done());
        Ok(Self { save, sheet })
    }

    /// A digit for each slot, carries included. Of several solutions with one answer, that nearest the player's.
    pub fn solution(&self, budget: &Budget) -> Result<Vec<u8>, Error> {
        let check = self.sheet.puzzle.check(budget);
        let mut nearest = self.sheet.with_carries(
            &check
                .only_solution()?
                .iter()
                .map(|&value| value as u8)
                .collect::<Vec<_>>(),
        );
        if check.count() > 1 {
            let outcome = self.sheet.puzzle.search(budget, &mut |values| {
                let other = self.sheet.with_carries(values);
                if (self.against(&other).len(), &other) < (self.against(&nearest).len(), &nearest) {
                    nearest = other;
                }
                Flow::Continue(())
            });
            outcome.stopped().map_or(Ok(()), Err)?;
        }
        Ok(nearest)
    }

    /// Whether every unknown has its right digit. Carries are the player's own notes.
    pub fn is_solved(&self, budget: &Budget) -> Result<bool, Error> {
        let Some(values) = self.sheet.values() else {
            return Ok(false);
        };
        let puzzle = &self.sheet.puzzle;
        Ok(puzzle.is_solved_by(&values) == Ok(true)
            && (puzzle.goal.as_ref().is_none() || self.solution(budget)?.starts_with(&values)))
    }

    /// The slots that hold a wrong digit, or have their right one struck out.
    pub fn wrong(&self, budget: &Budget) -> Result<Vec<usize>, Error> {
        Ok(self.against(&self.solution(budget)?))
    }

    fn against(&self, solution: &[u8]) -> Vec<usize> {
        let is_wrong = |&slot: &usize| match self.sheet.squares[slot] {
            Square {
                digit: Some(digit), ..
            } => digit != i64::from(solution[slot]),
            Square { struck, .. } => struck.has(solution[slot]),
        };
        (0..solution.len()).filter(is_wrong).collect()
    }

    /// Whether some digit on the board is one that was shown.
    pub fn has_shown_digits(&self) -> bool {
        let unknowns = &self.sheet.slots[..self.sheet.unknowns];
        self.save.revealed && unknowns.iter().any(|slot| self.save.was_shown(&slot.name))
    }

    /// How the player stands, given the slots that are wrong.
    pub fn standing(&self, wrong: &[usize]) -> String {
        let Sheet {
            squares, unknowns, ..
        } = &self.sheet;
        let (entered, struck): (Vec<usize>, Vec<usize>) = wrong
            .iter()
            .partition(|&&slot| squares[slot].digit.is_some());
        let carries = entered.iter().filter(|&slot| slot >= unknowns).count();
        let faults = [
            (
                entered.len() - carries,
                if self.sheet.puzzle.grid().is_some() {
                    "wrong number"
                } else {
                    "wrong digit"
                },
            ),
            (carries, "wrong carry mark"),
            (struck.len(), "wrongly struck candidate"),
        ];
        let faults: Vec<_> = faults
            .iter()
            .filter(|it| it.0 > 0)
            .map(|it| counted(it.0 as u64, it.1))
            .collect();
        let empty = squares[..*unknowns]
            .iter()
            .filter(|square| square.digit.is_none())
            .count();
        match faults.is_empty() {
            true => format!("No mistakes, and {empty} to go."),
            false => format!("The board marks {}.", faults.join(" and ")),
        }
    }

    /// For each slot, whether its digit was entered under a guess that is still open.
    pub fn guessed(&self) -> Vec<bool> {
        let (now, began) = (&self.sheet.squares, self.save.checkpoints().next());
        let then = began.map_or(now.clone(), |done| {
            self.save.replay(&self.sheet, done.min(self.save.done()))
        });
        now.iter()
            .zip(then)
            .map(|(now, then)| now.digit.is_some() && now.digit != then.digit)
            .collect()
    }
}

/// Refuses a puzzle that is too large to draw.
pub fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let mut symbols = 0;
    if let Some(puzzle) = puzzle.alphametic() {
        puzzle.each_number(&mut |word| symbols += word.len());
    }
    match symbols > DRAWN_SYMBOLS {
        true => Err(ErrorKind::Limit
            .because(format!(
                "this puzzle is past the page's limit of {DRAWN_SYMBOLS} symbols"
            ))
            .with_help("the command line can still solve it")),
        false => Ok(()),
    }
}
