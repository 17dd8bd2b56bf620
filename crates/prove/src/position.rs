//! A player's position: the next step from it, the first mistake in it, and why that is one.

use super::model::{Liberties, Model};
use super::narrate::{Narrator, subject};
use super::search::{Aim, Prover, polish};
use super::state::{State, View};
use super::truth::{Truth, with_carries};
use sumsmith_model::{Digits, Position, Puzzle, Subject};
use sumsmith_proof::Mistake;
use sumsmith_proof::Step;
use sumsmith_proof::words::Voice;
use sumsmith_solve::Solve;
use sumsmith_solve::{Budget, Flow, Stop};

/// What the player leaves open for an unknown or a carry.
fn allows(position: &Position, model: &Model, var: usize) -> Digits {
    subject(model, var).map_or(Digits::ALL, |it| position.square(it).allows())
}

fn state_of(position: &Position, model: &Model) -> State {
    let mut state = State::new(model);
    for var in 0..model.start.len() {
        let digits = allows(position, model, var);
        if subject(model, var).is_some_and(|it| position.square(it).digit.is_some()) {
            state.set(model, var, digits, &mut |_| {});
        } else if !state.cells[var].is_placed {
            state.cells[var].digits = state.cells[var].digits & digits;
        }
    }
    state
}

/// A hint takes no account of a goal, since to aim at the best value would give it away.
fn aimless(puzzle: &Puzzle, budget: &Budget) -> Option<Puzzle> {
    let mut puzzle = puzzle.settled(budget)?;
    puzzle.goal = None;
    Some(puzzle)
}

/// `None` if the budget runs out, and `Some(None)` if there are too many to keep.
fn solutions_from(model: &Model, start: &State, budget: &Budget) -> Option<Option<Vec<Vec<u8>>>> {
    let agrees = |values: &[u8]| {
        values
            .iter()
            .zip(&start.cells)
            .all(|(&value, cell)| cell.digits.has(value))
    };
    Some(Truth::find(model.puzzle, budget, agrees)?.agreeing(model, start))
}

fn next_steps(model: &Model, start: &State, budget: &Budget) -> Option<Vec<Step>> {
    let solutions = solutions_from(model, start, budget)?;
    let (mut aim, mut reached) = (Aim::Solution, start.clone());
    let mut branch = Prover::new(model, &aim, budget).opening(
        &mut reached,
        solutions.as_ref().is_none_or(|it| !it.is_empty()),
    );
    let placed: Vec<_> = (0..model.legend.unknowns)
        .filter(|&var| reached.cells[var].is_placed && !start.cells[var].is_placed)
        .collect();
    match solutions.as_deref() {
        _ if branch.is_dead
            || aim.is_reached(View {
                model,
                state: &reached,
            }) => {}
        Some(all @ ([] | [_])) if placed.is_empty() => {
            let (all, mut prover) = (
                all.iter().map(Vec::as_slice).collect::<Vec<_>>(),
                Prover::new(model, &aim, budget),
            );
            branch = prover.proof(start, &all, u32::MAX)?;
        }
        _ => aim = Aim::Unknowns(placed),
    }
    polish(model, &aim, start, &mut branch, budget);
    let voice = Voice::new(model.puzzle, &model.legend);
    let mut steps = Narrator::new(model, &aim, &solutions.unwrap_or_default(), Some(&voice))
        .tell(start, &branch)
        .0;
    let moves_on = |step: &Step| {
        let mut subjects = step
            .placed
            .iter()
            .map(|it| it.0)
            .chain(step.eliminated.iter().map(|it| it.0));
        step.is_contradiction() || subjects.any(|it| matches!(it, Subject::Unknown(_)))
    };
    steps.truncate(steps.iter().position(moves_on)? + 1);
    Some(steps)
}

/// Helping a player who is part of the way through a puzzle.
pub trait Advise {
    /// Steps from a position to a contradiction. `None` if it has a solution, or the budget runs out.
    fn refutation(&self, position: &Position, budget: &Budget) -> Option<Vec<Step>>;

    /// The next steps from a position, up to the first that changes an unknown; those before it
    /// only settle carries or sizes. Empty if logic goes no further or the budget runs out.
    fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step>;

    /// The first given that spoils a puzzle which has a solution without its givens.
    fn wrong_given(&self, budget: &Budget) -> Option<Mistake>;

    /// The first entry or striking-out, in the order of the unknowns, that leaves no solution.
    /// `None` if there is none, if the puzzle itself has no solution, or if the budget runs out.
    fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake>;
}

impl Advise for Puzzle {
    fn refutation(&self, position: &Position, budget: &Budget) -> Option<Vec<Step>> {
        if !self.has_small_domains() {
            return crate::boards::refutation(self, position, budget);
        }
        let puzzle = aimless(self, budget)?;
        let model = Model::new(&puzzle, &Liberties::default());
        let start = state_of(position, &model);
        solutions_from(&model, &start, budget)?.filter(Vec::is_empty)?;
        let branch = Prover::new(&model, &Aim::Solution, budget).proof(&start, &[], u32::MAX)?;
        let voice = Voice::new(&puzzle, &model.legend);
        let steps = Narrator::new(&model, &Aim::Solution, &[], Some(&voice))
            .tell(&start, &branch)
            .0;
        steps.last()?.is_contradiction().then_some(steps)
    }

    fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step> {
        if !self.has_small_domains() {
            return crate::boards::hint(self, position, budget)
                .into_iter()
                .map(Step::with_english)
                .collect();
        }
        let Some(puzzle) = aimless(self, budget) else {
            return Vec::new();
        };
        let model = Model::new(&puzzle, &Liberties::default());
        next_steps(&model, &state_of(position, &model), budget).unwrap_or_default()
    }

    fn wrong_given(&self, budget: &Budget) -> Option<Mistake> {
        if self
            .solve_keeping(0, &budget.clone().solutions(1))
            .stopped()
            .is_some()
        {
            return None;
        }
        let mut position = Position::default();
        for (unknown, given) in self.givens().into_iter().enumerate() {
            given
                .into_iter()
                .for_each(|digit| position.enter(Subject::Unknown(unknown), digit));
        }
        self.without_givens().first_mistake(&position, budget)
    }

    fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake> {
        if !self.has_small_domains() {
            return crate::boards::first_mistake(self, position, budget);
        }
        let puzzle = aimless(self, budget)?;
        let model = Model::new(&puzzle, &Liberties::default());
        let allowed: Vec<_> = (0..model.start.len())
            .map(|var| allows(position, &model, var))
            .collect();
        // The mistake is where the solution that agrees longest first disagrees.
        let mut furthest = None;
        let outcome = puzzle.search(budget, &mut |solution| {
            let wrong = with_carries(&model, solution)
                .iter()
                .zip(&allowed)
                .position(|(&value, digits)| !digits.has(value));
            furthest = furthest.max(wrong);
            if wrong.is_some() {
                Flow::Continue(())
            } else {
                Flow::Break(Stop::Enough)
            }
        });
        let var = furthest.filter(|_| outcome.stopped().is_none())?;
        let subject = subject(&model, var)?;
        Some(Mistake::new(
            subject,
            sumsmith_model::Message::Verbatim(
                Voice::new(&puzzle, &model.legend).mistake(
                    var,
                    position
                        .square(subject)
                        .digit
                        .map(|value| u8::try_from(value).unwrap_or(u8::MAX)),
                ),
            ),
        ))
    }
}
