//! The guide of a lesson's first puzzle. It turns each hint into one thing to do, in one box.

use serde::Serialize;
use sumsmith_model::{Budget, Digits, Error, Group, Message, Role, Value, message};
use sumsmith_prove::Step;

use crate::{Coaching, Game, Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Work the value out, and write it.
    Write,
    /// Write the next digit of a number that is begun.
    WriteOn,
    Strike,
    BringBack,
    Erase,
    /// Begin a guess.
    Guess,
    /// Write the value that the guess supposes.
    Try,
    GoBack,
}

/// What the player is to do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Task {
    #[serde(rename = "do")]
    pub action: Action,
    pub slot: usize,
    /// What to tap. It is empty where that is for the player to work out.
    pub values: Vec<Value>,
}

pub struct Guidance {
    pub task: Task,
    /// What is said before the player is told what to tap.
    pub question: Message,
    /// The hint that the task is a part of.
    pub hint: Hint,
    /// A child's reason for it, if there is one.
    pub coaching: Option<Coaching>,
    /// The game that the hint starts from, with any strikes that clearing would hide.
    pub game: Game,
}

fn task(action: Action, slot: usize, values: impl IntoIterator<Item = Value>) -> Task {
    let values = values.into_iter().collect();
    Task {
        action,
        slot,
        values,
    }
}

impl Game {
    /// With `clearing`, it never asks to strike out a digit that is used elsewhere, which does not show.
    pub fn guidance(&self, clearing: bool, budget: &Budget) -> Result<Guidance, Error> {
        let solution = self.solution(budget)?;
        let mut game = self.clone();
        loop {
            let hint = game.hint(budget)?;
            if let Some((task, question)) = game.task_for(&hint, &solution, clearing) {
                let coaching = game.coaching(&hint);
                let (task, question) = match &coaching {
                    Some(coaching) => (coaching.task(), coaching.question.clone()),
                    None => (task, question),
                };
                return Ok(Guidance {
                    task,
                    question,
                    hint,
                    coaching,
                    game,
                });
            }
            // A hint always changes the board, so this ends.
            game.take(&hint);
        }
    }

    /// For an easy hint with no table, the one box to light and the question to ask about it.
    pub fn simple_question(&self, hint: &Hint, clearing: bool) -> Option<(usize, Message)> {
        let Hint::Steps(steps) = hint else {
            return None;
        };
        let step = steps.last().filter(|step| step.cases.is_empty())?;
        let (task, question) = self.following(step, clearing)?;
        Some((task.slot, question))
    }

    fn task_for(&self, hint: &Hint, solution: &[Value], clearing: bool) -> Option<(Task, Message)> {
        Some(match *hint {
            Hint::Mistake { slot } => self.mending(slot, solution[slot]),
            Hint::Told { slot, .. } => (task(Action::Write, slot, []), self.what_goes_in(slot)),
            Hint::GuessFails { slot, value, .. } => (
                task(Action::GoBack, slot, []),
                message!(
                    "game-guide-dead-end",
                    value = self.sheet.numeral(slot, value)
                ),
            ),
            Hint::DeadEnd { slot, value, .. } if self.save.has_just_gone_back() => (
                task(Action::Strike, slot, [value]),
                message!("game-guide-learnt", value = self.sheet.numeral(slot, value)),
            ),
            Hint::DeadEnd { slot, value, .. } => self.trying(slot, value),
            Hint::Steps(ref steps) => {
                let last = steps.last()?;
                match self.failing_candidates(last, solution).first() {
                    Some(&(slot, value)) => self.trying(slot, value),
                    None => self.following(last, clearing)?,
                }
            }
        })
    }

    fn mending(&self, slot: usize, right: Value) -> (Task, Message) {
        let Some(written) = self.sheet.squares[slot].digit else {
            let question = message!("game-guide-wrong-strike");
            return (task(Action::BringBack, slot, [right]), question);
        };
        if self.sheet.slots[slot].takes_number
            && self.sheet.fault(slot).is_none()
            && !self.has_bank()
            && right.to_string().starts_with(&written.to_string())
        {
            return (
                task(Action::WriteOn, slot, []),
                message!("game-guide-good-start"),
            );
        }
        let question = message!(
            "game-guide-not-right",
            value = self.sheet.numeral(slot, written)
        );
        (task(Action::Erase, slot, []), question)
    }

    fn has_bank(&self) -> bool {
        let groups = self.sheet.puzzle.groups();
        groups
            .iter()
            .any(|group| matches!(group, Group::Bank { .. }))
    }

    fn trying(&self, slot: usize, value: Value) -> (Task, Message) {
        let action = if self.save.has_fresh_guess() {
            Action::Try
        } else {
            Action::Guess
        };
        let question = message!("game-guide-try", value = self.sheet.numeral(slot, value));
        (task(action, slot, [value]), question)
    }

    /// The first thing that a step writes, or else the first that it strikes out in sight.
    fn following(&self, step: &Step, clearing: bool) -> Option<(Task, Message)> {
        let sheet = &self.sheet;
        let before = sheet.with_evident_carries();
        let mut after = before.clone();
        sheet.follow(step, &mut after);
        let where_to_look = if sheet.puzzle.has_small_domains() || step.focus.sums.is_empty() {
            step.where_to_look.clone()
        } else {
            message!("game-guide-look-at-sums", count = step.focus.sums.len())
        };
        let asking = |question| Message::sentences([where_to_look.clone(), question]);
        let empty = (0..before.len()).filter(|&slot| before[slot].digit.is_none());
        if let Some(slot) = empty.clone().find(|&slot| after[slot].digit.is_some()) {
            return Some((
                task(Action::Write, slot, []),
                asking(self.what_goes_in(slot)),
            ));
        }
        for slot in empty {
            let struck: Digits = after[slot].struck & sheet.candidates(slot, clearing);
            if !struck.is_empty() {
                let question = message!("game-guide-what-not");
                return Some((
                    task(Action::Strike, slot, struck.iter().map(Value::from)),
                    asking(question),
                ));
            }
        }
        None
    }

    fn what_goes_in(&self, slot: usize) -> Message {
        let Some(unknown) = self.sheet.puzzle.unknowns.get(slot) else {
            return message!("game-guide-what-carry");
        };
        match unknown.role {
            Role::Letter => message!("game-guide-what-letter", letter = &unknown.name),
            Role::Named => message!("game-guide-what-picture", picture = &unknown.name),
            Role::Sign => message!("game-guide-what-sign"),
            Role::Blank | Role::Cell | Role::Number => message!("game-guide-what-box"),
        }
    }
}
