//! Playing: moves, undo, hints and saves, the same for both families.

mod hint;
pub(crate) mod link;
mod moves;
mod save;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use hint::Hint;
pub(crate) use moves::Move;
pub(crate) use save::Save;
pub(crate) use sheet::{Sheet, Slot, Square};

use std::time::Duration;

use crate::explain::Level;
use crate::puzzle::{Family, Puzzle};
use crate::read::Error;
use crate::solve::{Budget, Stop};

/// The symbols of a puzzle that a page draws; past this it would hang the browser.
pub(crate) const DRAWN_SYMBOLS: usize = 5000;

/// A faulty puzzle's solutions are counted this far.
const COUNTED: u64 = 1000;

/// A game starts without its level rather than keep the player waiting.
const RATING_TIME: Duration = Duration::from_secs(1);

/// A save, and the sheet that its moves lead to.
pub(crate) struct Game {
    pub(crate) save: Save,
    pub(crate) sheet: Sheet,
}

impl Game {
    /// Refuses a puzzle that has not exactly one solution.
    pub(crate) fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        check_size(puzzle)?;
        solution_of(puzzle, budget)?;
        let text = puzzle.settled(budget).ok_or_else(|| unfinished(Stop::Deadline))?.to_string();
        // The game is played on what its text reads back as, now and after every reload.
        let mut game = Self::resume(Save::new(text, puzzle.title.clone()), budget)?;
        let rating = game.sheet.puzzle.rate(Level::Expert, &budget.clone().within(RATING_TIME));
        game.save.level = rating.map(|rating| rating.level);
        Ok(game)
    }

    pub(crate) fn resume(save: Save, budget: &Budget) -> Result<Self, Error> {
        let puzzle: Puzzle = save.puzzle.parse().map_err(|error: Error| save::damaged(error.message()))?;
        check_size(&puzzle)?;
        let mut sheet = Sheet::new(puzzle.settled(budget).unwrap_or(puzzle));
        save.check(&sheet)?;
        sheet.squares = save.replay(&sheet, save.done());
        Ok(Self { save, sheet })
    }

    /// A digit for each slot, carries included.
    pub(crate) fn solution(&self, budget: &Budget) -> Result<Vec<u8>, Error> {
        solution_of(&self.sheet.puzzle, budget).map(|values| self.sheet.with_carries(&values))
    }

    /// Whether every unknown has its right digit. Carries are the player's own notes.
    pub(crate) fn is_solved(&self, budget: &Budget) -> Result<bool, Error> {
        let Some(values) = self.sheet.values() else { return Ok(false) };
        Ok(match &self.sheet.puzzle.family {
            Family::Grid(grid) => {
                (0..grid.cells()).all(|cell| self.sheet.fault(cell).is_none())
                    && (0..grid.sums.len()).all(|sum| self.sheet.sum_holds(sum) == Some(true))
            }
            Family::Alphametic(puzzle) => {
                puzzle.is_solved_by(&values) == Ok(true)
                    && (puzzle.goal.is_none() || self.solution(budget)?.starts_with(&values))
            }
        })
    }

    /// The slots that hold a wrong digit, or have their right one struck out.
    pub(crate) fn wrong(&self, budget: &Budget) -> Result<Vec<usize>, Error> {
        let solution = self.solution(budget)?;
        let is_wrong = |&slot: &usize| match self.sheet.squares[slot] {
            Square { digit: Some(digit), .. } => digit != solution[slot],
            Square { struck, .. } => struck.has(solution[slot]),
        };
        Ok((0..solution.len()).filter(is_wrong).collect())
    }

    /// For each slot, whether its digit was entered since the checkpoint.
    pub(crate) fn guessed(&self) -> Vec<bool> {
        let now = &self.sheet.squares;
        let then = self.save.checkpoint.map_or(now.clone(), |done| self.save.replay(&self.sheet, done));
        now.iter().zip(then).map(|(now, then)| now.digit.is_some() && now.digit != then.digit).collect()
    }
}

/// Refuses a puzzle that is too large to draw.
pub(crate) fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let mut symbols = 0;
    if let Family::Alphametic(puzzle) = &puzzle.family {
        puzzle.each_number(&mut |word| symbols += word.len());
    }
    match symbols > DRAWN_SYMBOLS {
        true => Err(Error::new(format!("this puzzle is past the page's limit of {DRAWN_SYMBOLS} symbols"))
            .with_help("the command line can still solve it")),
        false => Ok(()),
    }
}

/// Why a search gave no verdict.
pub(crate) fn unfinished(stop: Stop) -> Error {
    match stop {
        Stop::TooLarge => Error::new("a power or product in this puzzle is past the limit on numbers"),
        _ => Error::new("this puzzle takes too long to work out here")
            .with_help("the command line has no time limit"),
    }
}

/// The one solution, or the reason why the puzzle is no game.
fn solution_of(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u8>, Error> {
    let answer = puzzle.solve_keeping(2, &budget.clone().solutions(COUNTED));
    match (answer.solutions(), answer.stopped()) {
        ([first, second], stopped) => {
            let (a, b, names) = (first.values(), second.values(), puzzle.unknowns());
            let at = (0..a.len()).find(|&at| a[at] != b[at]).unwrap_or_default();
            let least = if stopped.is_some() { "at least " } else { "" };
            let count = answer.count();
            Err(Error::new(format!("this puzzle has {least}{count} solutions, and a game needs exactly one"))
                .with_help(format!("{} can be {} or {}: give one of them", names[at], a[at], b[at])))
        }
        (_, Some(stop)) => Err(unfinished(stop)),
        ([only], None) => Ok(only.values().to_vec()),
        (_, None) => Err(Error::new(match puzzle.plain_reason() {
            Some(reason) => format!("this puzzle has no solution: {reason}"),
            None => "this puzzle has no solution: no choice of digits makes all of it hold".into(),
        })),
    }
}
