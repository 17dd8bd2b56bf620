//! A player's position: the next step from it, and the first mistake in it.

use super::Level;
use super::model::Model;
use super::prover::Prover;
use super::state::{State, View};
use super::step::{Step, steps, subject};
use super::truth::Truth;
use super::words::capital;
use crate::puzzle::{Digits, Position, Puzzle, Subject};
use crate::solve::Budget;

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

impl Position {
    fn entry(&self, subject: Subject) -> Option<u8> {
        self.square(subject).digit
    }

    /// What the player leaves open for an unknown or a carry.
    fn allows(&self, model: &Model, var: usize) -> Digits {
        subject(model, var).map_or(Digits::ALL, |subject| self.square(subject).allows())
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
    #[cfg(feature = "cli")]
    pub(crate) fn wrong_given(&self, budget: &Budget) -> Option<Mistake> {
        if self.solve_keeping(0, &budget.clone().solutions(1)).stopped().is_some() {
            return None;
        }
        let mut position = Position::default();
        for (unknown, given) in self.givens().into_iter().enumerate() {
            given.into_iter().for_each(|digit| position.enter(Subject::Unknown(unknown), digit));
        }
        self.without_givens().first_mistake(&position, budget)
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
