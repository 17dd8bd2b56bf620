//! What a player can do, and how it is undone.

use serde::Deserialize;

use super::Game;
use sumsmith_model::{Digits, Square};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::Budget;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Move {
    Enter {
        slot: usize,
        digit: u8,
    },
    /// Enters a digit in place of the last move, if that only struck it out: the end of a double click.
    EnterInstead {
        slot: usize,
        digit: u8,
    },
    Erase {
        slot: usize,
    },
    Strike {
        slot: usize,
        digit: u8,
    },
    BringBack {
        slot: usize,
        digit: u8,
    },
    /// Strikes a candidate out, or brings it back if it is struck.
    Toggle {
        slot: usize,
        digit: u8,
    },
    /// Strikes out what is in none of a sum's sets, and fills the cells left with one candidate.
    Narrow {
        sum: usize,
    },
    /// Empties a sum's cells and brings back all their candidates.
    Restore {
        sum: usize,
    },
    Restart,
    Reveal,
    Undo,
    Redo,
    SetCheckpoint,
    BackToCheckpoint,
    DropCheckpoint,
}

impl Game {
    /// Makes a move. One that can't be made changes nothing, and one that changes nothing is not
    /// kept for undo.
    pub fn play(&mut self, action: Move, budget: &Budget) -> Result<(), Error> {
        let mut next = self.sheet.squares.clone();
        let done = self.save.done();
        match action {
            Move::Enter { slot, digit } => {
                next[slot] = Square {
                    struck: self.square(slot, Some(digit))?.struck.without(digit),
                    digit: Some(digit.into()),
                };
            }
            Move::EnterInstead { slot, digit } => {
                let struck = self.square(slot, Some(digit))?.struck;
                next[slot].struck = struck.without(digit);
                if done > 0 && self.save.replay(&self.sheet, done - 1) == next {
                    self.go_to(done - 1);
                }
                return self.play(Move::Enter { slot, digit }, budget);
            }
            Move::Erase { slot } => {
                next[slot] = Square {
                    digit: None,
                    ..self.square(slot, None)?
                }
            }
            Move::Strike { slot, digit } => {
                next[slot].struck = self.square(slot, Some(digit))?.struck.with(digit)
            }
            Move::BringBack { slot, digit } => {
                next[slot].struck = self.square(slot, Some(digit))?.struck.without(digit);
            }
            Move::Toggle { slot, digit } => {
                let Square {
                    struck,
                    digit: entered,
                } = self.square(slot, Some(digit))?;
                if entered.is_some() {
                    return Err(
                        ErrorKind::Move.because("erase the digit first to see the candidates")
                    );
                }
                next[slot].struck = if struck.has(digit) {
                    struck.without(digit)
                } else {
                    struck.with(digit)
                };
            }
            Move::Narrow { sum } => self.narrow(sum, &mut next)?,
            Move::Restore { sum } => {
                let untouched = self.sheet.untouched();
                self.cells_of(sum)?
                    .into_iter()
                    .for_each(|cell| next[cell] = untouched[cell]);
            }
            Move::Restart => {
                next = self.sheet.untouched();
                while self.save.end_guess().is_some() {}
            }
            Move::Reveal => {
                next.iter_mut()
                    .zip(self.solution(budget)?)
                    .for_each(|(square, digit)| square.digit = Some(digit.into()));
                if next != self.sheet.squares {
                    self.save.revealed = true;
                    self.write(next);
                    self.save.reveals.get_or_insert_default().push(done);
                }
                return Ok(());
            }
            Move::Undo => next = self.go_to(done.saturating_sub(1)),
            Move::Redo => next = self.go_to((done + 1).min(self.save.moves.len())),
            Move::SetCheckpoint => self.save.begin_guess(),
            Move::BackToCheckpoint => {
                let began = self.save.end_guess().unwrap_or(done);
                next = self.go_to(began.min(done));
            }
            Move::DropCheckpoint => _ = self.save.end_guess(),
        }
        self.write(next);
        Ok(())
    }

    /// Where used digits are cleared from the candidates, refuses a move on one, which would not show.
    pub fn refuse_cleared(&self, action: Move) -> Result<(), Error> {
        if let Move::Strike { slot, digit }
        | Move::BringBack { slot, digit }
        | Move::Toggle { slot, digit } = action
            && let Some((rival, _)) = self.sheet.rivals(slot).find(|(_, held)| *held == digit)
        {
            return Err(ErrorKind::Move
                .because(format!(
                    "{} has that digit, which clears it here",
                    self.sheet.label(rival)
                ))
                .with_help("erase it there, or turn clearing off in the menu"));
        }
        Ok(())
    }

    /// Keeps these squares as one move.
    pub(super) fn write(&mut self, next: Vec<Square>) {
        self.save.record(&self.sheet, &next);
        self.sheet.squares = next;
    }

    fn go_to(&mut self, done: usize) -> Vec<Square> {
        self.save.undone = self.save.moves.len() - done;
        self.save.end_undone_guesses();
        self.sheet.squares = self.save.replay(&self.sheet, done);
        self.sheet.squares.clone()
    }

    /// A square that the player may change, to this digit if there is one.
    fn square(&self, slot: usize, digit: Option<u8>) -> Result<Square, Error> {
        let found = self
            .sheet
            .slots
            .get(slot)
            .ok_or_else(|| ErrorKind::Move.because("this puzzle has no such place"))?;
        match digit {
            _ if found.given.is_some() => {
                Err(ErrorKind::Move.because("that digit is given, and stays"))
            }
            Some(digit) if !found.options.has(digit) => {
                Err(ErrorKind::Move.because(format!("{digit} can't go there")))
            }
            _ => Ok(self.sheet.squares[slot]),
        }
    }

    pub fn cells_of(&self, sum: usize) -> Result<Vec<usize>, Error> {
        let grid = self
            .sheet
            .puzzle
            .grid()
            .filter(|grid| sum < grid.sums.len());
        grid.map(|grid| grid.cells_of(sum).collect())
            .ok_or_else(|| ErrorKind::Move.because("this puzzle has no such sum"))
    }

    fn narrow(&self, sum: usize, next: &mut [Square]) -> Result<(), Error> {
        let (cells, sets) = (self.cells_of(sum)?, self.sheet.sets(sum));
        if sets.is_empty() {
            return Err(ErrorKind::Move
                .because("no set fits this sum any more, so there is a mistake")
                .with_help("undo, or restore the sum's candidates"));
        }
        for (place, cell) in cells.into_iter().enumerate() {
            let left: Digits = sets.iter().map(|set| set.numbers[place]).collect();
            if next[cell].digit.is_none() {
                next[cell] = Square {
                    struck: self.sheet.slots[cell].options - left,
                    digit: left.single().map(i64::from),
                };
            }
        }
        Ok(())
    }
}
