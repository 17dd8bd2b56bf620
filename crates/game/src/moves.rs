//! What a player can do, and how it is undone.

use serde::Deserialize;
use sumsmith_model::{Budget, Digits, Error, ErrorKind, Square, Value, message};

use crate::save::Marks;
use crate::sheet::as_candidate;
use crate::{Game, Save};

/// In each, `digit` is a digit, a whole number, or a sign's index among `+ − × ÷`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Move {
    Enter {
        slot: usize,
        digit: Value,
    },
    /// Enters a digit in place of the last move, if that only struck it out: the end of a double click.
    EnterInstead {
        slot: usize,
        digit: Value,
    },
    /// Empties a slot or, if it is empty, rubs out its notes.
    Erase {
        slot: usize,
    },
    Strike {
        slot: usize,
        digit: Value,
    },
    BringBack {
        slot: usize,
        digit: Value,
    },
    /// Strikes a candidate out or brings it back. For a whole number, pencils it in or rubs it out.
    Toggle {
        slot: usize,
        digit: Value,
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
        let done = self.save.done();
        match action {
            Move::Enter { slot, digit } => {
                let struck = self.square(slot, Some(digit))?.struck - as_candidate(digit);
                self.write_square(slot, Some(digit), struck);
            }
            Move::EnterInstead { slot, digit } => {
                let struck = self.square(slot, Some(digit))?.struck;
                let mut unstruck = self.marks();
                unstruck.squares[slot].struck = struck - as_candidate(digit);
                if done > 0 && self.save.replay(&self.sheet, done - 1) == unstruck {
                    self.go_to(done - 1);
                }
                self.play(Move::Enter { slot, digit }, budget)?;
            }
            Move::Erase { slot } => self.erase(slot)?,
            Move::Strike { slot, digit } => {
                let square = self.square(slot, Some(digit))?;
                let candidate = as_candidate(digit) & self.sheet.slots[slot].options;
                self.write_square(slot, square.digit, square.struck | candidate);
            }
            Move::BringBack { slot, digit } => {
                let square = self.square(slot, Some(digit))?;
                self.write_square(slot, square.digit, square.struck - as_candidate(digit));
            }
            Move::Toggle { slot, digit } => self.toggle(slot, digit)?,
            Move::Narrow { sum } => self.narrow(sum)?,
            Move::Restore { sum } => self.restore(sum)?,
            Move::Restart => {
                self.save.guesses.clear();
                self.write(self.save.replay(&self.sheet, 0));
            }
            Move::Reveal => self.reveal(budget)?,
            Move::Undo => self.go_to(done.saturating_sub(1)),
            Move::Redo => self.go_to((done + 1).min(self.save.moves.len())),
            Move::SetCheckpoint => self.save.begin_guess(),
            Move::BackToCheckpoint => self.go_back(),
            Move::DropCheckpoint => {
                self.save.guesses.pop();
            }
        }
        Ok(())
    }

    /// Makes a move in place of the last, if both are about one slot. That is how a number grows by
    /// a digit, and is still one move to undo.
    pub fn amend(&mut self, action: Move, budget: &Budget) -> Result<(), Error> {
        if let Move::Enter { slot, digit } | Move::Toggle { slot, digit } = action {
            self.square(slot, Some(digit))?;
            if self.save.last_changed_only(&self.sheet.slots[slot].name) {
                self.go_to(self.save.done() - 1);
            }
        }
        self.play(action, budget)
    }

    /// Where used digits are cleared from the candidates, refuses a move on one, which would not show.
    pub fn refuse_cleared(&self, action: Move) -> Result<(), Error> {
        if let Move::Strike { slot, digit }
        | Move::BringBack { slot, digit }
        | Move::Toggle { slot, digit } = action
            && let Some(rival) = self.sheet.rival_with(slot, digit)
            && !self.sheet.slots[slot].takes_number
        {
            return Err(ErrorKind::Move
                .because(message!("game-cleared", place = self.sheet.label(rival)))
                .with_help(message!("game-cleared-help")));
        }
        Ok(())
    }

    fn marks(&self) -> Marks {
        Marks {
            squares: self.sheet.squares.clone(),
            notes: self.notes.clone(),
        }
    }

    fn show(&mut self, marks: Marks) {
        self.sheet.squares = marks.squares;
        self.notes = marks.notes;
    }

    /// Keeps these marks as one move.
    fn write(&mut self, next: Marks) {
        let now = self.marks();
        self.save.record(&self.sheet, &now, &next);
        self.show(next);
    }

    /// Keeps these squares as one move, and leaves the notes.
    pub(crate) fn write_squares(&mut self, squares: Vec<Square>) {
        let notes = self.notes.clone();
        self.write(Marks { squares, notes });
    }

    pub(crate) fn write_square(&mut self, slot: usize, digit: Option<Value>, struck: Digits) {
        let mut squares = self.sheet.squares.clone();
        squares[slot] = Square { struck, digit };
        self.write_squares(squares);
    }

    fn go_to(&mut self, done: usize) {
        self.save.go_to(done);
        self.show(self.save.replay(&self.sheet, done));
    }

    pub(crate) fn go_back(&mut self) {
        self.save.go_back();
        self.show(self.save.replay(&self.sheet, self.save.done()));
    }

    /// A square that the player may change, to this value if there is one.
    fn square(&self, slot: usize, value: Option<Value>) -> Result<Square, Error> {
        let refusal = match (self.sheet.slots.get(slot), value) {
            (None, _) => message!("game-no-such-place"),
            (Some(found), _) if found.given.is_some() => message!("game-given"),
            (Some(found), Some(value)) if !found.accepts(value) => {
                message!("game-not-an-option", value = value)
            }
            _ => return Ok(self.sheet.squares[slot]),
        };
        Err(ErrorKind::Move.because(refusal))
    }

    fn erase(&mut self, slot: usize) -> Result<(), Error> {
        let mut next = self.marks();
        if self.square(slot, None)?.digit.is_some() {
            next.squares[slot].digit = None;
        } else {
            next.notes[slot].clear();
        }
        self.write(next);
        Ok(())
    }

    fn toggle(&mut self, slot: usize, value: Value) -> Result<(), Error> {
        let Square { struck, digit } = self.square(slot, Some(value))?;
        if digit.is_some() {
            return Err(ErrorKind::Move.because(message!("game-erase-first")));
        }
        let mut next = self.marks();
        if self.sheet.slots[slot].takes_number {
            toggle_note(&mut next.notes[slot], value)?;
        } else if (struck & as_candidate(value)).is_empty() {
            next.squares[slot].struck = struck | as_candidate(value);
        } else {
            next.squares[slot].struck = struck - as_candidate(value);
        }
        self.write(next);
        Ok(())
    }

    fn reveal(&mut self, budget: &Budget) -> Result<(), Error> {
        let mut squares = self.sheet.squares.clone();
        for (square, value) in squares.iter_mut().zip(self.solution(budget)?) {
            square.digit = Some(value);
        }
        if squares != self.sheet.squares {
            self.write_squares(squares);
            self.save.mark_shown();
        }
        Ok(())
    }

    fn restore(&mut self, sum: usize) -> Result<(), Error> {
        let untouched = self.sheet.untouched();
        let mut squares = self.sheet.squares.clone();
        for cell in self.sheet.grid_with(sum)?.cells_of(sum) {
            squares[cell] = untouched[cell];
        }
        self.write_squares(squares);
        Ok(())
    }

    fn narrow(&mut self, sum: usize) -> Result<(), Error> {
        let grid = self.sheet.grid_with(sum)?;
        let sets = grid.sets(sum, &self.sheet.open());
        if sets.is_empty() {
            return Err(ErrorKind::Move
                .because(message!("game-no-set-left"))
                .with_help(message!("game-no-set-left-help")));
        }
        let mut squares = self.sheet.squares.clone();
        for (place, cell) in grid.cells_of(sum).enumerate() {
            let left: Digits = sets.iter().map(|set| set.numbers[place]).collect();
            if squares[cell].digit.is_none() {
                squares[cell] = Square {
                    struck: self.sheet.slots[cell].options - left,
                    digit: left.single().map(Value::from),
                };
            }
        }
        self.write_squares(squares);
        Ok(())
    }
}

fn toggle_note(notes: &mut Vec<Value>, number: Value) -> Result<(), Error> {
    match notes.binary_search(&number) {
        Ok(index) => {
            notes.remove(index);
        }
        Err(index) if notes.len() < Save::MOST_NOTES => notes.insert(index, number),
        Err(_) => {
            return Err(
                ErrorKind::Move.because(message!("game-too-many-notes", limit = Save::MOST_NOTES))
            );
        }
    }
    Ok(())
}
