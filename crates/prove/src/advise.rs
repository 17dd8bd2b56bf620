//! A player's position: the next step from it, the first mistake in it, and why that is one.

use sumsmith_model::{Budget, Digits, Flow, Position, Puzzle, Stop, Subject};
use sumsmith_proof::reason::Var;
use sumsmith_proof::{Ending, Explanation, Level, Mistake, Phraser, Step};
use sumsmith_solve::Solve;

use crate::boards;
use crate::narrate::{Audience, Narrator};
use crate::search::{Aim, Branch, Finish, LONGEST_PROOF, Prover, Solutions};
use crate::setup::{Liberties, Setup};
use crate::solutions::{Solved, with_carries};
use crate::state::{Changed, State};
use crate::techniques::Toolkit;
use crate::view::View;

/// The work that is spent on finding a shorter table. A player is waiting.
const WORK_OF_SHORTENING: u64 = 100_000;

/// Helping a player who is part of the way through a puzzle.
pub trait Advise {
    /// Steps from a position to a contradiction. `None` if it has a solution, or none are found in time.
    fn refutation(&self, position: &Position, budget: &Budget) -> Option<Vec<Step>>;

    /// The next steps from a position, up to the first that changes an unknown; those before it
    /// only settle carries or sizes. Empty if logic goes no further or the budget runs out.
    fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step>;

    /// The steps of a hint or a refutation as an unfinished proof, for the checker.
    fn as_proof(&self, steps: Vec<Step>, budget: &Budget) -> Option<Explanation>;

    /// The first given that spoils a puzzle which has a solution without its givens.
    fn wrong_given(&self, budget: &Budget) -> Option<Mistake>;

    /// The first entry or striking-out, in the order of the unknowns, that leaves no solution.
    /// `None` if there is none, if the puzzle itself has no solution, or if the budget runs out.
    fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake>;
}

/// What the player leaves open for an unknown or a carry.
fn left_open(position: &Position, setup: &Setup, var: Var) -> Digits {
    setup
        .subject(var)
        .map_or(Digits::ALL, |subject| position.square(subject).allows())
}

fn state_of(position: &Position, setup: &Setup) -> State {
    let mut state = State::new(setup);
    for var in 0..setup.start.len() {
        let digits = left_open(position, setup, var);
        if setup
            .subject(var)
            .is_some_and(|subject| position.square(subject).digit.is_some())
        {
            state.set(setup, var, digits, &mut Changed::new());
        } else if !state.vars[var].is_placed {
            state.vars[var].digits = state.vars[var].digits & digits;
        }
    }
    state
}

/// A hint takes no account of a goal, since to aim at the best value would give it away.
fn without_goal(puzzle: &Puzzle, budget: &Budget) -> Option<Puzzle> {
    let mut puzzle = puzzle.settled(budget)?;
    puzzle.goal = None;
    Some(puzzle)
}

fn short_proof(prover: &mut Prover, start: &State, solutions: &Solutions) -> Option<Branch> {
    let mut branch = prover.quick_pass(start, solutions, LONGEST_PROOF).ok()?;
    prover.polish(start, &mut branch, &Aim::Solution, Finish::Rough);
    prover.shorten(
        start,
        solutions,
        &mut branch,
        Level::Hard.top_grade(),
        WORK_OF_SHORTENING,
    );
    Some(branch)
}

/// The steps from a position: as far as they go without cases or, if that places nothing, to the end.
/// With `only_to_refute`, there are none unless the position has no solution.
fn steps_from(
    puzzle: &Puzzle,
    position: &Position,
    only_to_refute: bool,
    budget: &Budget,
) -> Option<Vec<Step>> {
    let puzzle = without_goal(puzzle, budget)?;
    let setup = Setup::new(&puzzle, &Liberties::default());
    let start = state_of(position, &setup);
    let all =
        Solved::find(&puzzle, budget, |values| start.allows(values))?.agreeing(&setup, &start);
    let solutions: Vec<&[u8]> = all.iter().flatten().map(Vec::as_slice).collect();
    let is_possible = all.is_none() || !solutions.is_empty();
    if only_to_refute && is_possible {
        return None;
    }
    let toolkit = Toolkit::new(&setup, None).with_shortcuts(&setup);
    let mut prover = Prover::new(&setup, &toolkit, &Aim::Solution, budget);
    let mut reached = start.clone();
    let mut branch = prover.opening(&mut reached, is_possible);
    let is_new = |&var: &Var| reached.vars[var].is_placed && !start.vars[var].is_placed;
    let placed: Vec<Var> = (0..setup.unknowns()).filter(is_new).collect();
    let is_over = branch.is_dead || Aim::Solution.is_reached(View::new(&setup, &reached));
    let needs_table = !is_over && placed.is_empty() && all.is_some() && solutions.len() < 2;
    let mut aim = Aim::Solution;
    if only_to_refute || needs_table {
        branch = short_proof(&mut prover, &start, &solutions)?;
    } else {
        if !is_over {
            aim = Aim::Unknowns(placed);
        }
        prover.polish(&start, &mut branch, &aim, Finish::Fine);
    }
    let phraser = Phraser::new(&puzzle, &setup.catalogue);
    let (steps, _) = Narrator::new(
        prover.memory(),
        &aim,
        &solutions,
        Audience::Player(&phraser),
    )
    .tell(&start, &branch);
    Some(steps)
}

/// Whether it is a dead end, or changes an unknown on the board.
fn moves_on(step: &Step) -> bool {
    let settled = step.settled.iter().map(|(subject, _)| subject);
    let mut subjects = settled.chain(step.eliminated.iter().map(|(subject, _)| subject));
    step.is_contradiction() || subjects.any(|subject| matches!(subject, Subject::Unknown(_)))
}

impl Advise for Puzzle {
    fn refutation(&self, position: &Position, budget: &Budget) -> Option<Vec<Step>> {
        if !self.has_small_domains() {
            return boards::refutation(self, position, budget);
        }
        let steps = steps_from(self, position, true, budget)?;
        steps.last()?.is_contradiction().then_some(steps)
    }

    fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step> {
        if !self.has_small_domains() {
            return boards::hint(self, position, budget);
        }
        let mut steps = steps_from(self, position, false, budget).unwrap_or_default();
        steps.truncate(steps.iter().position(moves_on).map_or(0, |last| last + 1));
        steps
    }

    fn as_proof(&self, steps: Vec<Step>, budget: &Budget) -> Option<Explanation> {
        let puzzle = without_goal(self, budget)?;
        let mut proof = Explanation::new(&puzzle, steps, Ending::Unfinished);
        if puzzle.has_small_domains() {
            proof.catalogue = Setup::new(&puzzle, &Liberties::default()).catalogue;
        }
        Some(proof)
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
            if let Some(digit) = given {
                position.enter(Subject::Unknown(unknown), digit);
            }
        }
        self.without_givens().first_mistake(&position, budget)
    }

    fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake> {
        if !self.has_small_domains() {
            return boards::first_mistake(self, position, budget);
        }
        let puzzle = without_goal(self, budget)?;
        let setup = Setup::new(&puzzle, &Liberties::default());
        let allowed: Vec<Digits> = (0..setup.start.len())
            .map(|var| left_open(position, &setup, var))
            .collect();
        // The mistake is where the solution that agrees longest first disagrees.
        let mut furthest = None;
        let outcome = puzzle.search(budget, &mut |solution| {
            let values = with_carries(&setup, solution);
            let wrong = values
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
        if outcome.stopped().is_some() {
            return None;
        }
        let var = furthest?;
        let subject = setup.subject(var)?;
        let message =
            Phraser::new(&puzzle, &setup.catalogue).mistake(var, position.square(subject).digit);
        Some(Mistake::new(subject, message))
    }
}
