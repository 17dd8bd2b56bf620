//! A player's position: the next step from it, and the first mistake in it.

use super::Level;
use super::model::Model;
use super::prover::Prover;
use super::state::{State, View};
use super::step::{Step, Subject, steps, subject};
use super::truth::Truth;
use super::words::capital;
use crate::puzzle::{Digits, Family, Puzzle};
use crate::solve::Budget;

/// What a player has entered and struck out. The default is the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    /// By unknown. Whatever a list is too short for is as at the start.
    pub(crate) candidates: Vec<Digits>,
    pub(crate) entered: Vec<Option<u8>>,
    /// By the column that each goes into.
    pub(crate) carries: Vec<Option<u8>>,
}

/// Something in a position that no solution agrees with.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub(crate) subject: Subject,
    pub(crate) text: String,
}

impl Mistake {
    /// Where it is.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// What is wrong, without giving the answer.
    pub fn text(&self) -> &str {
        &self.text
    }
}

fn slot<T: Clone>(list: &mut Vec<T>, index: usize, filler: T) -> Option<&mut T> {
    // No puzzle has more, so a wild index allocates nothing.
    if (list.len()..=crate::puzzle::limits::UNKNOWNS).contains(&index) {
        list.resize(index + 1, filler);
    }
    list.get_mut(index)
}

impl Position {
    /// Enters a digit, or a cell's number.
    pub fn enter(&mut self, subject: Subject, digit: u8) {
        let entry = match subject {
            Subject::Unknown(index) => slot(&mut self.entered, index, None),
            Subject::Carry(place) => slot(&mut self.carries, place, None),
        };
        entry.into_iter().for_each(|entry| *entry = Some(digit));
    }

    /// Strikes a candidate of an unknown out.
    pub fn strike(&mut self, unknown: usize, digit: u8) {
        slot(&mut self.candidates, unknown, Digits::ALL)
            .into_iter()
            .for_each(|digits| *digits = *digits - only(digit));
    }

    fn entry(&self, subject: Subject) -> Option<u8> {
        match subject {
            Subject::Unknown(index) => *self.entered.get(index)?,
            Subject::Carry(place) => *self.carries.get(place)?,
        }
    }

    /// What the player leaves open for an unknown or a carry.
    fn allows(&self, model: &Model, var: usize) -> Digits {
        let struck =
            self.candidates.get(var).copied().filter(|_| var < model.unknowns).unwrap_or(Digits::ALL);
        subject(model, var).and_then(|subject| self.entry(subject)).map_or(struck, only)
    }

    fn state(&self, model: &Model) -> State {
        let mut state = State::new(model);
        for var in 0..model.start.len() {
            state.candidates[var] = state.candidates[var] & self.allows(model, var);
            match state.candidates[var].single() {
                Some(digit) if subject(model, var).and_then(|subject| self.entry(subject)).is_some() => {
                    state.place(model, var, digit, &mut |_| {})
                }
                None if state.candidates[var].is_empty() && var >= model.unknowns => {
                    state.candidates[var] = model.start[var]
                }
                None if state.candidates[var].is_empty() => {
                    (state.emptied, state.placed[var]) = (true, false)
                }
                _ => {}
            }
        }
        state
    }
}

fn only(digit: u8) -> Digits {
    if digit < 64 { Digits::only(digit) } else { Digits::NONE }
}

impl Puzzle {
    /// The next steps from a position, up to the first that changes an unknown; those before it
    /// only settle carries. Empty if logic goes no further or the budget runs out.
    pub fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step> {
        let Some(puzzle) = self.settled(budget) else { return Vec::new() };
        let model = Model::new(&puzzle);
        let start = position.state(&model);
        // The plain techniques usually have something to say, long before a whole proof is found.
        let useful = |level: Level| {
            let proof = Prover::new(&model, level, budget).prove(&start);
            let mut state = start.clone();
            let mut changes_unknown = |node: &super::proof::Node| {
                let finding = node.trusted_finding(&model, &state).unwrap_or_default();
                state.apply(&model, &finding, &mut |_| {});
                finding.impossible || finding.changes.iter().any(|change| change.0 < model.unknowns)
            };
            let last = proof.nodes.iter().position(&mut changes_unknown)?;
            Some(steps(&model, start.clone(), &proof.nodes[..=last]))
        };
        useful(Level::Medium).or_else(|| useful(Level::Expert)).unwrap_or_default()
    }

    /// The first given that spoils a puzzle which has a solution without its givens.
    pub(crate) fn wrong_given(&self, budget: &Budget) -> Option<Mistake> {
        if self.solve_keeping(0, &budget.clone().solutions(1)).stopped().is_some() {
            return None;
        }
        let (mut bare, mut position) = (self.clone(), Position::default());
        match &mut bare.family {
            Family::Grid(grid) => {
                position.entered = std::mem::replace(&mut grid.givens, vec![None; grid.size * grid.size])
            }
            Family::Alphametic(puzzle) => {
                puzzle.givens().for_each(|(unknown, digit)| position.enter(Subject::Unknown(unknown), digit));
                puzzle.statements.retain(|statement| statement.given().is_none());
            }
        }
        bare.first_mistake(&position, budget)
    }

    /// The first entry or striking-out, in the order of the unknowns, that leaves no solution.
    /// `None` if there is none, if the puzzle itself has no solution, or if the budget runs out.
    pub fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake> {
        let puzzle = self.settled(budget)?;
        let model = Model::new(&puzzle);
        let mut state = State::new(&model);
        let mut truth = Truth::find(&model, &state, budget)
            .filter(|truth| truth.digits.iter().all(|digits| !digits.is_empty()))?;
        for var in 0..model.start.len() {
            let left = truth.digits[var] & position.allows(&model, var);
            if left != truth.digits[var] && !left.is_empty() {
                state.candidates[var] = left;
                truth = Truth::find(&model, &state, budget)?;
            }
            if truth.digits[var].is_empty() || left.is_empty() {
                let (subject, view) = (subject(&model, var)?, View { model: &model, state: &state });
                let text = match position.entry(subject) {
                    Some(digit) => format!("{} is not {digit}.", capital(&view.name(var))),
                    None => format!("The right {} for {} has been struck out.", view.noun(), view.name(var)),
                };
                return Some(Mistake { subject, text });
            }
        }
        None
    }
}
