//! Choosing where to split.

use std::rc::Rc;

use sumsmith_proof::reason::{Assumption, Var};

use super::plan::cost_of_supposing;
use super::propagate::{End, Policy};
use super::{Prover, Solutions, agrees, is_each_in_one};
use crate::state::State;
use crate::techniques::Cases;
use crate::view::View;

/// How many splits are weighed in the quick pass, and after it for each that is to be followed.
const WEIGHED_FOR_GRADE: usize = 8;
const WEIGHED_PER_RIVAL: usize = 3;

/// What it costs to finish where nothing is free any more.
const COST_OF_FINISHING: u64 = 34;
/// The least freedom, in eighths of a bit, that doubles the cost of finishing.
const LEAST_DOUBLING: u32 = 44;
/// Most blanks of a large working follow from a few, so its cost doubles only this often.
const MOST_DOUBLINGS: u32 = 7;

/// A split, and a guess at what it will cost.
pub(super) struct Prospect {
    pub fork: usize,
    pub cases: Rc<Cases>,
    guess: u64,
}

/// Where the plain steps take a case.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    cost: u32,
    /// `None` if they take it to its end.
    freedom_left: Option<u32>,
}

impl Prover<'_> {
    /// The split that must come next on the way to these solutions, if there is one.
    pub(super) fn compulsory(&self, state: &State, solutions: &Solutions) -> Option<Prospect> {
        let forks = &self.propagator.memory.toolkit.forks;
        let fork = forks.iter().position(|fork| fork.is_compulsory())?;
        solutions.first()?;
        Some(Prospect {
            fork,
            cases: forks[fork].cases(View::new(self.setup, state))?.into(),
            guess: 0,
        })
    }

    /// Every split that puts each solution into just one case. Those with few cases, of what much
    /// depends on, come first.
    fn open_splits(&mut self, state: &State, solutions: &Solutions) -> Vec<Prospect> {
        let mut open = Vec::new();
        for (index, fork) in self.propagator.memory.toolkit.forks.iter().enumerate() {
            let is_allowed = fork.technique().least_grade() <= self.propagator.hardest
                && fork.standing() <= self.propagator.standing;
            if fork.is_compulsory() || !is_allowed {
                continue;
            }
            if let Some(cases) = self.memory().cases(index, state)
                && is_each_in_one(solutions, &cases.all)
            {
                let reach: usize = cases.all[0]
                    .iter()
                    .map(|&(var, _)| self.propagator.reach(var))
                    .sum();
                let guess = (1000 * cases.all.len() / (reach + 1)) as u64;
                open.push(Prospect {
                    fork: index,
                    cases,
                    guess,
                });
            }
        }
        open.sort_by_key(|prospect| prospect.guess);
        open
    }

    /// The most promising splits, judged by following each case as far as the plain steps go.
    pub(super) fn prospects(
        &mut self,
        state: &State,
        solutions: &Solutions,
        wanted: usize,
    ) -> Vec<Prospect> {
        let view = View::new(self.setup, state);
        let doubling = (freedom(view) / MOST_DOUBLINGS).max(LEAST_DOUBLING);
        let weighed = if self.propagator.is_for_reader() {
            WEIGHED_PER_RIVAL * wanted
        } else {
            WEIGHED_FOR_GRADE
        };
        let mut best: Vec<Prospect> = Vec::new();
        'splits: for mut prospect in self.open_splits(state, solutions).into_iter().take(weighed) {
            let limit = best.get(wanted - 1).map_or(u64::MAX, |worst| worst.guess);
            prospect.guess = prospect.cases.cost.into();
            for case in &prospect.cases.all {
                prospect.guess += self.guess(state, case, solutions, doubling);
                if prospect.guess >= limit {
                    continue 'splits;
                }
            }
            best.insert(
                best.partition_point(|other| other.guess <= prospect.guess),
                prospect,
            );
            best.truncate(wanted);
        }
        best
    }

    fn guess(
        &mut self,
        state: &State,
        case: &Assumption,
        solutions: &Solutions,
        doubling: u32,
    ) -> u64 {
        let outlook = self.outlook(state, case, solutions);
        let mut guess = u64::from(cost_of_supposing(case) + outlook.cost);
        if let Some(freedom) = outlook.freedom_left {
            // What is still to do doubles with each few bits of freedom.
            let between_doublings = u64::from(doubling + freedom % doubling);
            guess += (between_doublings << (freedom / doubling)) * COST_OF_FINISHING
                / u64::from(doubling);
        }
        guess
    }

    fn outlook(&mut self, state: &State, case: &Assumption, solutions: &Solutions) -> Outlook {
        let mut next = state.clone();
        let changed = next.assume(self.setup, case);
        if let Some(&outlook) = self.weighed.get(&next) {
            self.memory().work += 1;
            return outlook;
        }
        let start = self.propagator.is_for_reader().then(|| next.clone());
        let is_possible = solutions.iter().any(|solution| agrees(solution, case));
        let aim = is_possible.then_some(self.aim);
        let trail = self
            .propagator
            .run(&mut next, Some(&changed), Policy::Plain, aim);
        let outlook = Outlook {
            cost: trail.cost(),
            freedom_left: (trail.end == End::Stuck).then(|| freedom(View::new(self.setup, &next))),
        };
        if let Some(start) = start {
            self.weighed.insert(start, outlook);
        }
        outlook
    }

    /// The unknown that a search would best try next.
    pub fn best_to_try(&self, state: &State) -> Option<Var> {
        let view = View::new(self.setup, state);
        let open = (0..self.setup.unknowns()).filter(|&var| view.digits(var).len() > 1);
        open.min_by_key(|&var| 1000 * view.digits(var).len() / (self.propagator.reach(var) + 1))
    }
}

/// The logarithm of the number of ways to fill in what is open, in eighths of a bit. A carry counts half.
fn freedom(view: View) -> u32 {
    let mut freedom = 0;
    for (var, candidates) in view.state.vars.iter().enumerate() {
        let eighths = (candidates.digits.len().max(1) as u64).pow(8).ilog2();
        freedom += if view.setup.is_carry(var) {
            eighths / 2
        } else {
            eighths
        };
    }
    freedom
}
