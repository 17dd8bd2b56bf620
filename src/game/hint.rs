//! Hints from the player's own position, a mistake first.

use super::{Game, Sheet, Square, unfinished};
use crate::explain::{Mistake, Position, Step, Subject};
use crate::read::Error;
use crate::solve::{Budget, Stop};

pub(crate) enum Hint {
    Mistake(Mistake),
    /// At least one; the last changes an unknown.
    Steps(Vec<Step>),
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
        if self.is_solved(budget)? {
            return Err(Error::new("the puzzle is solved, so there is nothing to hint at"));
        }
        let (puzzle, position) = (&self.sheet.puzzle, self.sheet.position());
        if let Some(mistake) = puzzle.first_mistake(&position, budget) {
            return Ok(Hint::Mistake(mistake));
        }
        let steps = puzzle.hint(&position, budget);
        if steps.is_empty() { Err(unfinished(Stop::Deadline)) } else { Ok(Hint::Steps(steps)) }
    }

    /// Makes a hint's move: its steps, or the mistake taken back.
    pub(crate) fn take(&mut self, hint: &Hint) {
        let mut next = self.sheet.squares.clone();
        match hint {
            Hint::Steps(steps) => steps.iter().for_each(|step| self.sheet.follow(step, &mut next)),
            Hint::Mistake(mistake) => {
                if let Some(slot) = self.sheet.slot_of(mistake.subject) {
                    next[slot] = match next[slot].digit {
                        Some(_) => Square { digit: None, ..next[slot] },
                        None => Square::default(),
                    };
                }
            }
        }
        for (square, slot) in next.iter_mut().zip(&self.sheet.slots).filter(|(_, slot)| slot.given.is_some())
        {
            *square = Square { digit: slot.given, ..Square::default() };
        }
        self.write(next);
    }
}
