//! Hiding the clues of a filled-in puzzle until it has the grade that was asked for.

use sumsmith_model::Puzzle;
use sumsmith_prove::Level;

use crate::aim::{Aim, level_of};
use crate::made::Made;
use crate::trial::Trial;

/// How many clues are given back, one by one, to shorten a long proof.
const MOST_RETURNED: usize = 6;

/// A filled-in puzzle, and the clues that have been hidden so far.
pub(crate) struct Thinning<'a> {
    clues: usize,
    /// Builds the puzzle with those clues that are marked as shown.
    showing: &'a dyn Fn(&[bool]) -> Option<Puzzle>,
    /// In the order in which they were hidden.
    hidden: Vec<usize>,
}

impl<'a> Thinning<'a> {
    pub(crate) fn new(clues: usize, showing: &'a dyn Fn(&[bool]) -> Option<Puzzle>) -> Self {
        Self {
            clues,
            showing,
            hidden: Vec::new(),
        }
    }

    /// Hides clues up to one of the grades that were asked for, chosen at random.
    pub(crate) fn until_any_grade(self, trial: &mut Trial) -> Option<Made> {
        let (least, most) = trial.aim.likely_grades().into_inner();
        let grade = trial.between(least.into(), most.into()) as u8;
        self.until_grade(grade, trial)
    }

    /// Hides as many clues as this grade allows.
    pub(crate) fn until_grade(mut self, grade: u8, trial: &mut Trial) -> Option<Made> {
        let asked = trial.aim;
        trial.aim = Aim {
            most: grade,
            ..asked
        };
        if level_of(grade) <= Level::Medium {
            self.hide_while(Trial::is_within_reach, trial);
        } else {
            // Such proofs are too dear to try one for each clue.
            self.hide_while(|trial, puzzle| trial.fair_solution(puzzle).is_some(), trial);
            self.give_back(trial);
            self.harden(trial);
        }
        trial.aim = asked;
        let made = self.accepted(trial)?;
        Some(self.shortened(made, trial))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let mut shown = vec![true; self.clues];
        for &clue in &self.hidden {
            shown[clue] = false;
        }
        (self.showing)(&shown)
    }

    fn accepted(&self, trial: &mut Trial) -> Option<Made> {
        trial.accept(&self.puzzle()?.to_string())
    }

    fn grade(&self, trial: &mut Trial) -> Option<u8> {
        trial.grade_of(&self.puzzle()?)
    }

    /// Hides, in random order, each clue without which the puzzle still passes the test.
    fn hide_while<'t>(
        &mut self,
        passes: impl Fn(&mut Trial<'t>, &Puzzle) -> bool,
        trial: &mut Trial<'t>,
    ) {
        for clue in trial.shuffled(0..self.clues) {
            self.hidden.push(clue);
            if !self.puzzle().is_some_and(|puzzle| passes(trial, &puzzle)) {
                self.hidden.pop();
            }
        }
    }

    /// Shows the clues that were hidden last, until the puzzle is within reach.
    fn give_back(&mut self, trial: &mut Trial) {
        while !self.hidden.is_empty() && self.grade(trial).is_none() {
            self.hidden.pop();
        }
    }

    /// One clue given back can make a puzzle far too easy. Then others are hidden in its place.
    fn harden(&mut self, trial: &mut Trial) {
        let shown = trial.shuffled((0..self.clues).filter(|clue| !self.hidden.contains(clue)));
        let Some(mut grade) = self.grade(trial) else {
            return;
        };
        for clue in shown {
            if grade >= trial.aim.least {
                break;
            }
            self.hidden.push(clue);
            if let Some(harder) = self.grade(trial) {
                grade = harder;
            } else {
                self.hidden.pop();
            }
        }
    }

    /// Gives a few clues back, if that shortens a proof that is too long.
    fn shortened(mut self, mut made: Made, trial: &mut Trial) -> Made {
        for _ in 0..MOST_RETURNED {
            if made.traits.excess == 0 {
                break;
            }
            self.hidden.pop();
            if let Some(other) = self.accepted(trial)
                && other.traits.excess < made.traits.excess
            {
                made = other;
            }
        }
        made
    }
}
