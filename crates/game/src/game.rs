//! A game: how it starts, and how the player stands in it.

use std::ops::ControlFlow;
use std::time::Duration;

use sumsmith_make::{Maker, Recipe};
use sumsmith_model::{
    Argument, Budget, Error, ErrorKind, Joint, Message, Puzzle, Square, Stop, Value, message,
};
use sumsmith_prove::{Explain, Level};
use sumsmith_solve::{CheckFairness, Solve};

use crate::save::{Marks, damaged};
use crate::{Save, Sheet};

/// The symbols of a puzzle that a page draws; past this it would hang the browser.
pub(crate) const DRAWN_SYMBOLS: usize = 5000;

/// A game starts without its level rather than keep the player waiting.
const RATING_TIME: Duration = Duration::from_secs(1);

/// A save, and the sheet that its moves lead to.
#[derive(Clone)]
pub struct Game {
    pub save: Save,
    pub sheet: Sheet,
    /// The numbers that are pencilled into each slot, in rising order.
    pub notes: Vec<Vec<Value>>,
}

impl Game {
    /// Refuses a puzzle that is not fair.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let mut game = Self::unrated(puzzle, budget)?;
        let rating_budget = budget.clone().within(RATING_TIME);
        if let Some(rating) = game.sheet.puzzle.rate(Level::Expert, &rating_budget) {
            game.save.level = Some(rating.level);
            game.save.grade = Some(rating.grade);
        }
        Ok(game)
    }

    fn unrated(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        check_size(puzzle)?;
        let solution = puzzle.check(budget).only_solution()?.to_vec();
        let text = puzzle.settled(budget).ok_or(Stop::Deadline)?.to_string();
        // The game is played on what its text reads back as, now and after every reload.
        let game = Self::resume(Save::new(text, puzzle.title.clone()), budget)?;
        if game.sheet.unknowns > puzzle.unknowns.len() {
            return Err(ErrorKind::Unmet
                .because(message!("game-shared-blank"))
                .with_help(message!("game-shared-blank-help")));
        }
        if !solution.iter().all(|value| Sheet::NUMBERS.contains(value)) {
            return Err(ErrorKind::Limit.because(message!("game-number-out-of-reach")));
        }
        Ok(game)
    }

    /// A game of a new puzzle.
    pub fn made(recipe: Recipe, seed: u64, budget: &Budget) -> Result<Self, Error> {
        let made = Maker::new(recipe, seed)?.first(budget)?;
        let mut game = Self::unrated(&made.puzzle, budget)?;
        game.save.level = Some(made.level);
        game.save.grade = Some(made.grade);
        Ok(game)
    }

    pub fn resume(save: Save, budget: &Budget) -> Result<Self, Error> {
        let puzzle = sumsmith_read::stored(&save.puzzle).map_err(|error| {
            damaged(message!(
                "game-save-bad-puzzle",
                error = error.message().clone()
            ))
        })?;
        check_size(&puzzle)?;
        let mut sheet = Sheet::new(puzzle.settled(budget).unwrap_or(puzzle));
        save.check(&sheet)?;
        let Marks { squares, notes } = save.replay(&sheet, save.done());
        sheet.squares = squares;
        Ok(Self { save, sheet, notes })
    }

    /// A value for each slot, carries included. Of several solutions that give one answer, it is
    /// the nearest to the player's marks.
    pub fn solution(&self, budget: &Budget) -> Result<Vec<Value>, Error> {
        let check = self.sheet.puzzle.check(budget);
        let mut nearest = self.sheet.with_carries(check.only_solution()?);
        if check.count() > 1 {
            let distance = |values: &[Value]| wrong_slots(&self.sheet.squares, values).len();
            let outcome = self.sheet.puzzle.each_solution(budget, |solution| {
                let other = self.sheet.with_carries(solution.values());
                if (distance(&other), &other) < (distance(&nearest), &nearest) {
                    nearest = other;
                }
                ControlFlow::Continue(())
            });
            if let Some(stop) = outcome.stopped() {
                return Err(stop.into());
            }
        }
        Ok(nearest)
    }

    /// Whether every unknown has its right value. Carries are the player's own notes.
    pub fn is_solved(&self, budget: &Budget) -> Result<bool, Error> {
        let Some(values) = self.sheet.values() else {
            return Ok(false);
        };
        let puzzle = &self.sheet.puzzle;
        if puzzle.is_solved_by(&values) != Ok(true) {
            return Ok(false);
        }
        Ok(puzzle.goal.is_none() || self.solution(budget)?.starts_with(&values))
    }

    /// The slots that hold a wrong value, or have their right one struck out.
    pub fn wrong(&self, budget: &Budget) -> Result<Vec<usize>, Error> {
        Ok(wrong_slots(&self.sheet.squares, &self.solution(budget)?))
    }

    /// Whether some value on the board is one that was shown.
    pub fn has_shown_digits(&self) -> bool {
        let unknowns = &self.sheet.slots[..self.sheet.unknowns];
        unknowns.iter().any(|slot| self.save.was_shown(&slot.name))
    }

    /// How the player stands, given the slots that are wrong.
    pub fn standing(&self, wrong: &[usize]) -> Message {
        let sheet = &self.sheet;
        if wrong.is_empty() {
            let squares = sheet.squares[..sheet.unknowns].iter();
            let count = squares.filter(|square| square.digit.is_none()).count();
            return message!("game-no-mistakes", count = count);
        }
        let (mut entries, mut carries, mut struck) = (0, 0, 0);
        for &slot in wrong {
            if sheet.squares[slot].digit.is_none() {
                struck += 1;
            } else if slot < sheet.unknowns {
                entries += 1;
            } else {
                carries += 1;
            }
        }
        let mut faults = Vec::new();
        if entries > 0 {
            faults.push(if sheet.puzzle.is_in_digits() {
                message!("game-wrong-digits", count = entries)
            } else {
                message!("game-wrong-entries", count = entries)
            });
        }
        if carries > 0 {
            faults.push(message!("game-wrong-carries", count = carries));
        }
        if struck > 0 {
            faults.push(message!("game-wrong-strikes", count = struck));
        }
        message!(
            "game-mistakes",
            mistakes = Message::List(Joint::And, faults)
        )
    }

    /// For each slot, whether its value was entered under a guess that is still open.
    pub fn guessed(&self) -> Vec<bool> {
        let now = &self.sheet.squares;
        let Some(&began) = self.save.guesses.first() else {
            return vec![false; now.len()];
        };
        let then = self.save.replay(&self.sheet, began).squares;
        now.iter()
            .zip(then)
            .map(|(now, then)| now.digit.is_some() && now.digit != then.digit)
            .collect()
    }
}

/// The slots in which these squares rule the solution out.
pub(crate) fn wrong_slots(squares: &[Square], solution: &[Value]) -> Vec<usize> {
    let is_wrong = |&slot: &usize| match squares[slot].digit {
        Some(value) => value != solution[slot],
        None => u8::try_from(solution[slot]).is_ok_and(|digit| squares[slot].struck.has(digit)),
    };
    (0..solution.len()).filter(is_wrong).collect()
}

/// Refuses a puzzle that is too large to draw.
pub fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let mut symbols = 0;
    puzzle.each_number(&mut |word| symbols += word.len());
    if symbols <= DRAWN_SYMBOLS {
        return Ok(());
    }
    Err(ErrorKind::Limit
        .because(message!(
            "game-too-many-symbols",
            limit = Argument::count(DRAWN_SYMBOLS)
        ))
        .with_help(message!("game-too-many-symbols-help")))
}
