//! The search for a proof. All its limits are counts, so it finds the same one on every machine.
//!
//! One quick pass takes the cheapest step each time, and splits where it is stuck. That pass grades
//! the puzzle. Only a proof that is to be read is then [shortened](Prover::shorten).

mod memory;
mod plan;
mod polish;
mod propagate;
mod prospects;
mod shorten;
mod tedium;

pub(crate) use memory::Memory;
pub(crate) use plan::{Aim, Branch, Look, Move, Split};
pub(crate) use polish::Finish;

use rustc_hash::FxHashMap;
use sumsmith_model::Budget;
use sumsmith_proof::reason::{Assumption, Var};

use crate::setup::Setup;
use crate::state::State;
use crate::techniques::{Standing, Toolkit};
use plan::{PlannedCase, cost_of_supposing};
use polish::Polisher;
use propagate::{End, Policy, Propagator};
use prospects::{Outlook, Prospect};

/// No proof that costs this much is worth reading.
pub(crate) const LONGEST_PROOF: u32 = 20_000;
/// The work after which the quick pass is given up.
const MOST_WORK: u64 = 20_000_000;
/// Splits inside or after one another, which bounds the stack.
const DEEPEST: usize = 120;

/// The solutions that agree with a state, each with its carries.
pub(crate) type Solutions<'s> = [&'s [u8]];

fn agrees(solution: &[u8], case: &Assumption) -> bool {
    case.iter().all(|&(var, digit)| solution[var] == digit)
}

fn agreeing<'s>(solutions: &Solutions<'s>, case: &Assumption) -> Vec<&'s [u8]> {
    solutions
        .iter()
        .copied()
        .filter(|solution| agrees(solution, case))
        .collect()
}

/// Whether each solution falls under just one of these cases.
fn is_each_in_one(solutions: &Solutions, cases: &[Assumption]) -> bool {
    let is_in_one =
        |solution: &&[u8]| cases.iter().filter(|case| agrees(solution, case)).count() == 1;
    solutions.iter().all(is_in_one)
}

/// Why there is no proof.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Failure {
    /// It would cost too much, or need a table where none is allowed.
    TooHard,
    /// The budget ran out, or no technique could go on.
    Stopped,
}

/// Where one search stands among the splits, and what it may spend.
#[derive(Clone, Copy)]
struct Allowance {
    /// How many splits came before.
    depth: usize,
    /// How many splits to follow to the end from here.
    rivals: usize,
    /// The proof must cost less.
    cost: u32,
}

pub(crate) struct Prover<'a> {
    setup: &'a Setup<'a>,
    aim: &'a Aim,
    budget: &'a Budget,
    propagator: Propagator<'a>,
    policy: Policy,
    /// While a proof is shortened, the best branch that is known for each case, by the state that it starts in.
    proved: FxHashMap<State, Branch>,
    /// The same for what the plain steps make of each case that has been weighed.
    weighed: FxHashMap<State, Outlook>,
    /// The amount of work at which the present search ends.
    work_limit: u64,
    /// If not, the search gives up where it would need a table.
    pub may_split: bool,
}

impl<'a> Prover<'a> {
    pub fn new(
        setup: &'a Setup<'a>,
        toolkit: &'a Toolkit,
        aim: &'a Aim,
        budget: &'a Budget,
    ) -> Self {
        Self {
            setup,
            aim,
            budget,
            propagator: Propagator::new(Memory::new(setup, toolkit), budget),
            policy: Policy::Narrowing,
            proved: FxHashMap::default(),
            weighed: FxHashMap::default(),
            work_limit: MOST_WORK,
            may_split: true,
        }
    }

    pub fn memory(&mut self) -> &mut Memory<'a> {
        &mut self.propagator.memory
    }

    fn work(&self) -> u64 {
        self.propagator.memory.work
    }

    /// The first proof that a solver comes to, if that costs less than `bound`.
    pub fn quick_pass(
        &mut self,
        start: &State,
        solutions: &Solutions,
        bound: u32,
    ) -> Result<Branch, Failure> {
        self.prove(
            start.clone(),
            None,
            solutions,
            Allowance {
                depth: 0,
                rivals: 1,
                cost: bound,
            },
        )
    }

    /// As far as steps go without cases. `is_possible` unless the state is known to have no solution.
    pub fn opening(&mut self, state: &mut State, is_possible: bool) -> Branch {
        let trail = self.propagator.run(
            state,
            None,
            Policy::Narrowing,
            is_possible.then_some(self.aim),
        );
        Branch {
            cost: trail.cost(),
            is_dead: trail.end == End::Dead,
            moves: trail.moves(),
        }
    }

    /// Drops what a branch does not need to reach this aim.
    pub fn polish(&mut self, start: &State, branch: &mut Branch, aim: &Aim, finish: Finish) {
        self.polisher(aim, finish).polish(start, branch);
    }

    fn polisher<'p>(&'p mut self, aim: &'p Aim, finish: Finish) -> Polisher<'p, 'a> {
        Polisher {
            is_for_class: self.propagator.standing == Standing::Shortcut,
            memory: self.memory(),
            aim,
            finish,
        }
    }

    fn prove(
        &mut self,
        mut state: State,
        changed: Option<&[Var]>,
        solutions: &Solutions,
        mut allowance: Allowance,
    ) -> Result<Branch, Failure> {
        let aim = (!solutions.is_empty()).then_some(self.aim);
        let trail = self.propagator.run(&mut state, changed, self.policy, aim);
        if self.budget.is_spent_by(self.work()) || self.budget.stop().is_some() {
            return Err(Failure::Stopped);
        }
        let cost = trail.cost();
        if cost >= allowance.cost || allowance.depth > DEEPEST || self.work() > self.work_limit {
            return Err(Failure::TooHard);
        }
        let mut moves = trail.moves();
        if trail.end != End::Stuck {
            return Ok(Branch {
                moves,
                cost,
                is_dead: trail.end == End::Dead,
            });
        }
        allowance.cost -= cost;
        let rest = self.best_split(&state, solutions, allowance)?;
        moves.extend(rest.moves);
        Ok(Branch {
            moves,
            cost: cost + rest.cost,
            is_dead: rest.is_dead,
        })
    }

    fn prove_case(
        &mut self,
        state: State,
        changed: &[Var],
        solutions: &Solutions,
        allowance: Allowance,
    ) -> Result<Branch, Failure> {
        if !self.propagator.is_for_reader() {
            return self.prove(state, Some(changed), solutions, allowance);
        }
        if let Some(branch) = self.proved.get(&state) {
            return if branch.cost < allowance.cost {
                Ok(branch.clone())
            } else {
                Err(Failure::TooHard)
            };
        }
        let branch = self.prove(state.clone(), Some(changed), solutions, allowance)?;
        self.proved.insert(state, branch.clone());
        Ok(branch)
    }

    fn best_split(
        &mut self,
        state: &State,
        solutions: &Solutions,
        mut allowance: Allowance,
    ) -> Result<Branch, Failure> {
        let prospects = match self.compulsory(state, solutions) {
            Some(prospect) if self.may_split || prospect.cases.all.len() == 1 => vec![prospect],
            None if self.may_split => self.prospects(state, solutions, allowance.rivals),
            _ => return Err(Failure::TooHard),
        };
        let mut best = Err(Failure::Stopped);
        for prospect in prospects {
            match self.split(state, prospect, solutions, allowance) {
                Ok(branch) => {
                    allowance.cost = branch.cost;
                    best = Ok(branch);
                }
                Err(failure) if best.is_err() => best = Err(failure),
                Err(_) => {}
            }
        }
        best
    }

    /// Follows each case. If just one has solutions, the proof goes on from it after the table.
    fn split(
        &mut self,
        state: &State,
        prospect: Prospect,
        solutions: &Solutions,
        allowance: Allowance,
    ) -> Result<Branch, Failure> {
        let Prospect { fork, cases, .. } = prospect;
        let has_solution =
            |case: &&Assumption| solutions.iter().any(|solution| agrees(solution, case));
        let alive = cases.all.iter().filter(has_solution).count();
        let mut split = Split {
            fork,
            rows: Vec::new(),
            survivor: None,
        };
        let mut moves = Vec::new();
        let mut cost = cases.cost;
        for case in cases.all.iter().cloned() {
            let mut next = state.clone();
            let changed = next.assume(self.setup, &case);
            let solutions = agreeing(solutions, &case);
            cost += cost_of_supposing(&case);
            let within = Allowance {
                depth: allowance.depth + 1,
                rivals: 1,
                cost: allowance.cost.saturating_sub(cost),
            };
            let branch = self.prove_case(next, &changed, &solutions, within)?;
            cost += branch.cost;
            if alive == 1 && !solutions.is_empty() {
                split.survivor = Some(case);
                moves = branch.moves;
            } else {
                split.rows.push(PlannedCase { case, branch });
            }
        }
        moves.insert(0, Move::Split(split));
        Ok(Branch {
            moves,
            cost,
            is_dead: alive == 0,
        })
    }
}
