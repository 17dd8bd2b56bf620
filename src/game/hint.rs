//! Hints from the player's own position, a mistake first.

use std::time::Duration;

use super::{Game, Sheet};
use crate::error::{Error, ErrorKind};
use crate::explain::Step;
use crate::puzzle::{Square, Subject};
use crate::solve::Budget;

const THINKING_TIME: Duration = Duration::from_secs(8);

pub(crate) enum Hint {
    Mistake {
        slot: usize,
        text: String,
    },
    /// At least one; the last changes an unknown.
    Steps(Vec<Step>),
    /// No step was found in time, or only the goal decides, so a digit of the solution is given.
    Told {
        slot: usize,
        digit: u8,
    },
}

impl Hint {
    /// Where to look, without the reasoning.
    pub(crate) fn look(&self, sheet: &Sheet) -> String {
        let slot = match *self {
            Self::Steps(ref steps) => return steps[0].look.clone(),
            Self::Told { slot, .. } => return format!("Look at {}.", sheet.label(slot)),
            Self::Mistake { slot, .. } => slot,
        };
        let place = match (sheet.puzzle.grid(), sheet.slots[slot].carry) {
            (Some(grid), _) => format!("what you have in {}", grid.sum_name(slot / grid.size)),
            (_, Some(_)) => "your carries".into(),
            _ if sheet.squares[slot].digit.is_some() => "the digits that you have entered".into(),
            _ => "the candidates that you have struck out".into(),
        };
        format!("Something is wrong. Look again at {place}.")
    }
}

impl Sheet {
    /// Follows a step on its own squares. True if that places an unknown.
    pub(crate) fn take(&mut self, step: &Step) -> bool {
        let mut squares = self.squares.clone();
        self.follow(step, &mut squares);
        self.squares = squares;
        step.placed.iter().any(|it| matches!(it.0, Subject::Unknown(_)))
    }

    pub(crate) fn place(&self, placed: &[(Subject, u8)], squares: &mut [Square]) {
        for &(subject, digit) in placed {
            if let Some(slot) = self.slot_of(subject).filter(|&slot| self.slots[slot].options.has(digit)) {
                squares[slot].digit = Some(digit);
            }
        }
    }

    /// Writes in what a step places and strikes out.
    pub(crate) fn follow(&self, step: &Step, squares: &mut [Square]) {
        self.place(&step.placed, squares);
        for &(subject, digits) in &step.eliminated {
            if let Subject::Unknown(slot) = subject {
                squares[slot].struck = squares[slot].struck | digits & self.slots[slot].options;
            }
        }
    }
}

impl Game {
    pub(crate) fn hint(&self, budget: &Budget) -> Result<Hint, Error> {
        let (sheet, position) = (&self.sheet, self.sheet.position());
        if let Some(&slot) = self.wrong(budget)?.first() {
            let named = sheet.puzzle.first_mistake(&position, budget);
            let named = named.and_then(|mistake| Some((sheet.slot_of(mistake.subject)?, mistake.text)));
            // Under a goal an entry can fit the sum, and still not be the best.
            let (slot, text) = named.unwrap_or_else(|| {
                (slot, format!("What you have for {} does not lead to the answer.", sheet.label(slot)))
            });
            return Ok(Hint::Mistake { slot, text });
        }
        let Some(slot) = (0..sheet.unknowns).find(|&slot| sheet.squares[slot].digit.is_none()) else {
            return Err(ErrorKind::Move.because("the puzzle is solved, so there is nothing to hint at"));
        };
        let steps = sheet.puzzle.hint(&position, &budget.clone().within(THINKING_TIME));
        match steps.is_empty() {
            true => Ok(Hint::Told { slot, digit: self.solution(budget)?[slot] }),
            false => Ok(Hint::Steps(steps)),
        }
    }

    /// Makes a hint's move.
    pub(crate) fn take(&mut self, hint: &Hint) {
        let mut next = self.sheet.squares.clone();
        match *hint {
            Hint::Steps(ref steps) => steps.iter().for_each(|step| self.sheet.follow(step, &mut next)),
            Hint::Told { slot, digit } => next[slot].digit = Some(digit),
            Hint::Mistake { slot, .. } if next[slot].digit.is_some() => next[slot].digit = None,
            Hint::Mistake { slot, .. } => next[slot] = Square::default(),
        }
        for (square, slot) in next.iter_mut().zip(&self.sheet.slots).filter(|(_, slot)| slot.given.is_some())
        {
            *square = Square { digit: slot.given, ..Square::default() };
        }
        self.write(next);
    }
}
