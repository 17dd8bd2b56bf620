//! Hints from the player's own position, a mistake first.

use std::time::Duration;

use sumsmith_model::{Budget, Digits, Error, ErrorKind, Square, Subject, Value, message};
use sumsmith_prove::{Advise, Step};

use crate::game::wrong_slots;
use crate::sheet::as_candidate;
use crate::{Game, Sheet};

const THINKING_TIME: Duration = Duration::from_secs(8);
/// A table with more steps than this is too much for one hint, so one of its cases is tried alone.
const LONG_TABLE: usize = 14;
/// How many of a long table's cases are weighed for that.
const CASES_WEIGHED: usize = 3;

pub enum Hint {
    /// A wrong entry, or a right candidate struck out.
    Mistake { slot: usize },
    /// One step that changes the board, after any that it rests on and that the board can't hold.
    Steps(Vec<Step>),
    /// A candidate that leads to a contradiction, and is to be struck out.
    DeadEnd {
        slot: usize,
        value: Value,
        trial: Trial,
    },
    /// These steps bring the guess of this value to its dead end, and it is to be taken back.
    GuessFails {
        slot: usize,
        value: Value,
        steps: Vec<Step>,
    },
    /// No step was found in time, or only the goal decides, so a value of the solution is given.
    Told { slot: usize, value: Value },
}

/// Squares that can't be right, and the steps from them to a contradiction.
pub struct Trial {
    pub squares: Vec<Square>,
    pub steps: Vec<Step>,
}

impl Trial {
    fn of(sheet: &Sheet, squares: Vec<Square>, budget: &Budget) -> Option<Self> {
        let steps = sheet.puzzle.refutation(&sheet.position(&squares), budget)?;
        Some(Self { squares, steps })
    }

    fn supposing(sheet: &Sheet, slot: usize, value: Value, budget: &Budget) -> Option<Self> {
        let mut squares = sheet.with_evident_carries();
        squares[slot].digit = Some(value);
        Self::of(sheet, squares, budget)
    }
}

fn length_of(steps: &[Step]) -> usize {
    steps.iter().map(Step::length).sum()
}

impl Game {
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Error> {
        let sheet = &self.sheet;
        let solution = self.solution(budget)?;
        let thinking = budget.clone().within(THINKING_TIME);
        let wrong = wrong_slots(&sheet.squares, &solution);
        if let Some(&first) = wrong.first() {
            if let Some(hint) = self.within_wrong_guess(&solution, &thinking) {
                return Ok(hint);
            }
            let in_plain_sight = wrong.iter().find(|&&slot| sheet.fault(slot).is_some());
            let slot = in_plain_sight.copied().unwrap_or(first);
            return Ok(Hint::Mistake { slot });
        }
        let Some(empty) = (0..sheet.unknowns).find(|&slot| sheet.squares[slot].digit.is_none())
        else {
            return Err(ErrorKind::Move.because(message!("game-already-solved")));
        };
        if let Some(hint) = self.after_failed_guess(&solution, &thinking) {
            return Ok(hint);
        }
        let steps = self.next_steps(&thinking);
        let Some(last) = steps.last() else {
            return Ok(Hint::Told {
                slot: empty,
                value: solution[empty],
            });
        };
        Ok(self
            .one_case(last, &solution, &thinking)
            .unwrap_or(Hint::Steps(steps)))
    }

    /// The first step that changes the board or meets a contradiction, after those that it rests on.
    fn next_steps(&self, budget: &Budget) -> Vec<Step> {
        let sheet = &self.sheet;
        let known = sheet.with_evident_carries();
        let mut steps = sheet.puzzle.hint(&sheet.position(&known), budget);
        let moves_on = |step: &Step| {
            let mut squares = known.clone();
            sheet.follow(step, &mut squares);
            step.is_contradiction() || squares != known
        };
        let length = steps.iter().position(moves_on).map_or(0, |last| last + 1);
        steps.truncate(length);
        // A step on a board of whole numbers may rest on a total that no box holds, and that it does not cite.
        if sheet.puzzle.has_small_domains() {
            steps = Step::needed_for_last(steps);
        }
        steps
    }

    /// The wrong value that the move after these enters, if all before it is right.
    fn wrong_supposition(&self, done: usize, solution: &[Value]) -> Option<(usize, Value)> {
        let before = self.save.replay(&self.sheet, done).squares;
        if done >= self.save.moves.len() || !wrong_slots(&before, solution).is_empty() {
            return None;
        }
        let after = self.save.replay(&self.sheet, done + 1).squares;
        let slot = *wrong_slots(&after, solution).first()?;
        Some((slot, after[slot].digit?))
    }

    /// A wrong guess is no mistake, but a case. The hint follows it toward its dead end.
    fn within_wrong_guess(&self, solution: &[Value], budget: &Budget) -> Option<Hint> {
        let mut guesses = self.save.guesses.iter();
        let (slot, value) = guesses.find_map(|&began| self.wrong_supposition(began, solution))?;
        if self.sheet.squares[slot].digit != Some(value) {
            return None;
        }
        let steps = self.next_steps(budget);
        match steps.last() {
            Some(last) if last.is_contradiction() => Some(Hint::GuessFails { slot, value, steps }),
            Some(last) if last.cases.is_empty() => Some(Hint::Steps(steps)),
            _ => {
                let steps =
                    Trial::of(&self.sheet, self.sheet.with_evident_carries(), budget)?.steps;
                Some(Hint::GuessFails { slot, value, steps })
            }
        }
    }

    /// What a guess that was just taken back has shown.
    fn after_failed_guess(&self, solution: &[Value], budget: &Budget) -> Option<Hint> {
        if !self.save.has_just_gone_back() {
            return None;
        }
        let (slot, value) = self.wrong_supposition(self.save.done(), solution)?;
        if !self.can_be_struck(slot, value) {
            return None;
        }
        let trial = Trial::supposing(&self.sheet, slot, value, budget)?;
        Some(Hint::DeadEnd { slot, value, trial })
    }

    fn can_be_struck(&self, slot: usize, value: Value) -> bool {
        slot < self.sheet.unknowns
            && self.sheet.squares[slot].digit.is_none()
            && !(self.sheet.candidates(slot, true) & as_candidate(value)).is_empty()
    }

    /// The wrong candidates that a table's cases suppose, those of its shortest cases first.
    pub(crate) fn failing_candidates(
        &self,
        table: &Step,
        solution: &[Value],
    ) -> Vec<(usize, Value)> {
        let mut cases: Vec<_> = table.cases.iter().collect();
        cases.sort_by_key(|case| length_of(&case.steps));
        let mut candidates = Vec::new();
        for &(subject, value) in cases.iter().flat_map(|case| &case.settled) {
            if let Subject::Unknown(slot) = subject
                && value != solution[slot]
                && self.can_be_struck(slot, value)
                && !candidates.contains(&(slot, value))
            {
                candidates.push((slot, value));
            }
        }
        candidates
    }

    /// In place of a long table, the candidate among its cases that fails soonest.
    fn one_case(&self, table: &Step, solution: &[Value], budget: &Budget) -> Option<Hint> {
        if table.length() <= LONG_TABLE {
            return None;
        }
        let mut best = None;
        let mut shortest = table.length();
        for (slot, value) in self
            .failing_candidates(table, solution)
            .into_iter()
            .take(CASES_WEIGHED)
        {
            if let Some(trial) = Trial::supposing(&self.sheet, slot, value, budget)
                && length_of(&trial.steps) < shortest
            {
                shortest = length_of(&trial.steps);
                best = Some(Hint::DeadEnd { slot, value, trial });
            }
        }
        best
    }

    /// How the mistake in a slot fails, with the player's other mistakes set aside. `None` if that is
    /// not found in time, or if the entry fits the sum and only misses its goal.
    pub fn refute(&self, slot: usize, budget: &Budget) -> Option<Trial> {
        let mut squares = self.sheet.squares.clone();
        for other in self.wrong(budget).ok()? {
            if other != slot {
                squares[other] = Square::default();
            }
        }
        Trial::of(&self.sheet, squares, &budget.clone().within(THINKING_TIME))
    }

    /// Makes a hint's move.
    pub fn take(&mut self, hint: &Hint) {
        match *hint {
            Hint::Steps(ref steps) => self.follow(steps),
            Hint::DeadEnd { slot, value, .. } => self.strike_out(slot, value),
            Hint::GuessFails { slot, value, .. } => {
                while self.sheet.squares[slot].digit == Some(value) && !self.save.guesses.is_empty()
                {
                    self.go_back();
                }
                self.strike_out(slot, value);
            }
            Hint::Told { slot, value } => {
                self.write_square(slot, Some(value), self.sheet.squares[slot].struck)
            }
            Hint::Mistake { slot } => match self.sheet.squares[slot] {
                Square {
                    digit: Some(_),
                    struck,
                } => self.write_square(slot, None, struck),
                Square { digit: None, .. } => self.write_square(slot, None, Digits::NONE),
            },
        }
    }

    fn strike_out(&mut self, slot: usize, value: Value) {
        let Square { digit, struck } = self.sheet.squares[slot];
        let candidate = as_candidate(value) & self.sheet.slots[slot].options;
        self.write_square(slot, digit, struck | candidate);
    }

    fn follow(&mut self, steps: &[Step]) {
        let mut squares = self.sheet.squares.clone();
        for step in steps {
            self.sheet.follow(step, &mut squares);
        }
        for (slot, square) in self.sheet.untouched().into_iter().enumerate() {
            if square.digit.is_some() {
                squares[slot] = square;
            }
        }
        self.write_squares(squares);
    }
}
