//! Hints from the player's own position, a mistake first.

use std::time::Duration;
use sumsmith_prove::Advise;

use super::{Game, Sheet};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Square, Subject};
use sumsmith_prove::Step;
use sumsmith_solve::Budget;

const THINKING_TIME: Duration = Duration::from_secs(8);
/// A table with more steps than this is too much for one hint, so one of its cases is tried alone.
const LONG_TABLE: usize = 14;
/// How many of a long table's cases are weighed for that.
const CASES_WEIGHED: usize = 3;

pub enum Hint {
    /// A wrong digit, or a right one struck out.
    Mistake { slot: usize },
    /// One step that changes the board, after any that it rests on and that the board can't hold.
    Steps(Vec<Step>),
    /// A candidate that leads to a contradiction, and is to be struck out.
    DeadEnd {
        slot: usize,
        digit: u8,
        trial: Trial,
    },
    /// No step was found in time, or only the goal decides, so a digit of the solution is given.
    Told { slot: usize, digit: u8 },
}

/// Squares that can't be right, and the steps from them to a contradiction.
pub struct Trial {
    pub squares: Vec<Square>,
    pub steps: Vec<Step>,
}

impl Trial {
    fn of(sheet: &Sheet, squares: Vec<Square>, budget: &Budget) -> Option<Self> {
        Some(Self {
            steps: sheet.puzzle.refutation(&sheet.position(&squares), budget)?,
            squares,
        })
    }

    fn length(&self) -> usize {
        self.steps.iter().map(Step::length).sum()
    }
}

impl Sheet {
    /// Follows a step on its own squares. True if that places an unknown.
    pub fn take(&mut self, step: &Step) -> bool {
        let mut squares = self.squares.clone();
        self.follow(step, &mut squares);
        self.squares = squares;
        step.placed
            .iter()
            .any(|it| matches!(it.0, Subject::Unknown(_)))
    }

    pub fn place(&self, placed: &[(Subject, u8)], squares: &mut [Square]) {
        for &(subject, digit) in placed {
            if let Some(slot) = self
                .slot_of(subject)
                .filter(|&slot| self.slots[slot].options.has(digit))
            {
                squares[slot].digit = Some(digit.into());
            }
        }
    }

    /// Writes in what a step places and strikes out.
    pub fn follow(&self, step: &Step, squares: &mut [Square]) {
        self.place(&step.placed, squares);
        for &(subject, digits) in &step.eliminated {
            if let Subject::Unknown(slot) = subject {
                squares[slot].struck = squares[slot].struck | digits & self.slots[slot].options;
            }
        }
    }
}

impl Game {
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Error> {
        let (sheet, wrong) = (&self.sheet, self.wrong(budget)?);
        let in_plain_sight = wrong.iter().find(|&&slot| sheet.fault(slot).is_some());
        if let Some(&slot) = in_plain_sight.or(wrong.first()) {
            return Ok(Hint::Mistake { slot });
        }
        let Some(slot) = (0..sheet.unknowns).find(|&slot| sheet.squares[slot].digit.is_none())
        else {
            return Err(
                ErrorKind::Move.because("the puzzle is solved, so there is nothing to hint at")
            );
        };
        let thinking = budget.clone().within(THINKING_TIME);
        let known = sheet.with_evident_carries();
        let mut steps = sheet.puzzle.hint(&sheet.position(&known), &thinking);
        let changes_the_board = |step: &Step| {
            let mut squares = known.clone();
            sheet.follow(step, &mut squares);
            squares != known
        };
        let Some(last) = steps.iter().position(changes_the_board) else {
            return Ok(Hint::Told {
                slot,
                digit: self.solution(budget)?[slot],
            });
        };
        steps.truncate(last + 1);
        let one_case = self.one_case(&steps[last], &self.solution(budget)?, &thinking);
        Ok(one_case.unwrap_or_else(|| Hint::Steps(Step::needed_for_last(steps))))
    }

    /// In place of a long table, the candidate among its cases that fails soonest.
    fn one_case(&self, table: &Step, solution: &[u8], budget: &Budget) -> Option<Hint> {
        let mut cases: Vec<_> = table
            .cases
            .iter()
            .filter(|_| table.length() > LONG_TABLE)
            .collect();
        cases.sort_by_key(|case| case.steps.iter().map(Step::length).sum::<usize>());
        let mut candidates = Vec::new();
        for &(subject, digit) in cases.iter().flat_map(|case| &case.placed) {
            if let Subject::Unknown(slot) = subject
                && digit != solution[slot]
                && !candidates.contains(&(slot, digit))
            {
                candidates.push((slot, digit));
            }
        }
        let tried = candidates
            .into_iter()
            .take(CASES_WEIGHED)
            .filter_map(|(slot, digit)| {
                let mut squares = self.sheet.with_evident_carries();
                squares[slot].digit = Some(digit.into());
                Some((slot, digit, Trial::of(&self.sheet, squares, budget)?))
            });
        let (slot, digit, trial) = tried.min_by_key(|(.., trial)| trial.length())?;
        (trial.length() < table.length()).then_some(Hint::DeadEnd { slot, digit, trial })
    }

    /// How the mistake in a slot fails, with the player's other mistakes set aside. `None` if that is
    /// not found in time, or if the entry fits the sum and only misses its goal.
    pub fn refute(&self, slot: usize, budget: &Budget) -> Option<Trial> {
        let mut squares = self.sheet.squares.clone();
        for other in self
            .wrong(budget)
            .ok()?
            .into_iter()
            .filter(|&other| other != slot)
        {
            squares[other] = Square::default();
        }
        Trial::of(&self.sheet, squares, &budget.clone().within(THINKING_TIME))
    }

    /// Makes a hint's move.
    pub fn take(&mut self, hint: &Hint) {
        let mut next = self.sheet.squares.clone();
        match *hint {
            Hint::Steps(ref steps) => steps
                .iter()
                .for_each(|step| self.sheet.follow(step, &mut next)),
            Hint::DeadEnd { slot, digit, .. } => next[slot].struck = next[slot].struck.with(digit),
            Hint::Told { slot, digit } => next[slot].digit = Some(digit.into()),
            Hint::Mistake { slot } if next[slot].digit.is_some() => next[slot].digit = None,
            Hint::Mistake { slot } => next[slot] = Square::default(),
        }
        for (square, slot) in next
            .iter_mut()
            .zip(&self.sheet.slots)
            .filter(|(_, slot)| slot.given.is_some())
        {
            *square = Square {
                digit: slot.given.map(i64::from),
                ..Square::default()
            };
        }
        self.write(next);
    }
}
