//! Hints from the player's own position, a mistake first.

use std::time::Duration;

use super::{Game, Sheet, Square};
use crate::explain::{Position, Step, Subject};
use crate::read::Error;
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

impl Sheet {
    pub(crate) fn slot_of(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Unknown(unknown) => Some(unknown),
            Subject::Carry(place) => self.carry_slot(place),
        }
    }

    /// Writes in what a step places and strikes out.
    pub(crate) fn follow(&self, step: &Step, squares: &mut [Square]) {
        for &(subject, digit) in &step.placed {
            if let Some(slot) = self.slot_of(subject).filter(|&slot| self.slots[slot].options.has(digit)) {
                squares[slot].digit = Some(digit);
            }
        }
        for &(subject, digits) in &step.eliminated {
            if let Subject::Unknown(slot) = subject {
                squares[slot].struck = squares[slot].struck | digits & self.slots[slot].options;
            }
        }
    }

    fn position(&self) -> Position {
        let mut position = Position::default();
        for (index, (slot, square)) in self.slots.iter().zip(&self.squares).enumerate() {
            match square.digit {
                Some(digit) => {
                    position.enter(slot.carry.map_or(Subject::Unknown(index), Subject::Carry), digit)
                }
                None if slot.carry.is_none() => {
                    square.struck.iter().for_each(|digit| position.strike(index, digit))
                }
                None => {}
            }
        }
        position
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
            return Err(Error::new("the puzzle is solved, so there is nothing to hint at"));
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
