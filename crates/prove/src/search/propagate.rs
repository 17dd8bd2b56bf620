//! Taking steps until there is a dead end, the aim, or nothing more to find.

use std::collections::HashMap;
use std::rc::Rc;

use smallvec::SmallVec;

use super::plan::{Aim, Look, Move};
use crate::model::Model;
use crate::state::{State, View};
use crate::techniques::Spot;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_solve::Budget;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// The subtle spots are left out.
    Plain,
    Thorough,
}

/// Which steps to take before splitting. Each makes the shortest proof of some puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Policy {
    /// Only those that settle something, or cost next to nothing.
    Settling,
    /// All that narrow anything.
    Narrowing,
    /// The same, with the subtle ones weighed at every step.
    Subtle,
}

/// Even a solver who only wants to settle things takes a step that costs no more than this.
const TRIFLE: u32 = 11;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Dead,
    Reached,
    Stuck,
}

/// Some unknowns and carries. Past 128 some share a bit, which only blurs a guess at a cost.
type Mask = u128;

fn bit(var: Var) -> Mask {
    1 << (var % 128)
}

struct Taken {
    spot: Spot,
    cost: u32,
    /// What it read as known, and what it read the candidates of.
    used_values: Mask,
    used_candidates: Mask,
    placed: Mask,
    narrowed: Mask,
}

pub(super) struct Trail {
    taken: SmallVec<[Taken; 8]>,
    pub(super) end: End,
}

impl Trail {
    /// Roughly what will be left of its cost once the steps that nothing needs are dropped.
    pub(super) fn cost(&self) -> u32 {
        if self.end != End::Dead {
            return self
                .taken
                .iter()
                .map(|it| {
                    if it.placed == 0 {
                        it.cost * 7 / 10
                    } else {
                        it.cost
                    }
                })
                .sum();
        }
        let (mut values, mut candidates, mut cost) = (0, 0, 0);
        for (back, it) in self.taken.iter().rev().enumerate() {
            if back == 0 || it.placed & values != 0 || it.narrowed & candidates != 0 {
                (values, candidates, cost) = (
                    values | it.used_values,
                    candidates | it.used_candidates,
                    cost + it.cost,
                );
            }
        }
        cost
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.taken
            .iter()
            .map(|it| {
                Move::Look(Look {
                    spot: it.spot,
                    muted: SmallVec::new(),
                    mutes_held: false,
                })
            })
            .collect()
    }
}

struct Site {
    spot: Spot,
    scope: Vec<Var>,
    is_subtle: bool,
    /// The bits that one unknown takes in a key, if what is seen here can be remembered.
    key_bits: Option<u32>,
    /// The cases of a table keep meeting the same column with the same candidates.
    seen: HashMap<u128, Option<Rc<Finding>>>,
}

/// A site forgets what it has seen when it holds this much.
const MOST_SEEN: usize = 4000;

impl Site {
    fn new(spot: Spot, model: &Model) -> Self {
        let mut scope = spot.scope(model);
        scope.sort_unstable();
        scope.dedup();
        let bits = scope
            .iter()
            .filter_map(|&var| model.start[var].greatest())
            .max()
            .map(|it| u32::from(it) + 2);
        let key_bits = bits.filter(|&it| spot.is_local() && it as usize * scope.len() <= 128);
        Self {
            spot,
            scope,
            is_subtle: spot.is_subtle(model),
            key_bits,
            seen: HashMap::new(),
        }
    }

    fn find(&mut self, view: View) -> Option<Rc<Finding>> {
        let Some(bits) = self.key_bits else {
            return self.spot.find(view).map(Rc::new);
        };
        let key = self.scope.iter().fold(0, |key, &var| {
            key << bits | u128::from(view.digits(var).0) << 1 | u128::from(view.is_open(var))
        });
        if self.seen.len() > MOST_SEEN {
            self.seen.clear();
        }
        let seen = self
            .seen
            .entry(key)
            .or_insert_with(|| self.spot.see(view).map(Rc::new))
            .as_ref()?;
        match view.newly_held(seen) {
            held if held == seen.held => Some(seen.clone()),
            held if held.is_empty() && seen.changes.is_empty() => None,
            held => Some(Rc::new(Finding {
                held,
                ..Finding::clone(seen)
            })),
        }
    }
}

pub(super) struct Propagator<'a> {
    model: &'a Model<'a>,
    sites: Vec<Site>,
    /// For each unknown and carry, the sites that depend on it.
    watchers: Vec<Vec<usize>>,
    /// Spots looked at so far.
    pub(super) work: u64,
    pub(super) policy: Policy,
    is_stale: Vec<bool>,
    stale: Vec<usize>,
    found: Vec<(usize, Rc<Finding>)>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(model: &'a Model<'a>) -> Self {
        let sites: Vec<_> = Spot::all(model)
            .into_iter()
            .map(|spot| Site::new(spot, model))
            .collect();
        let mut watchers = vec![Vec::new(); model.start.len()];
        for (at, site) in sites.iter().enumerate() {
            site.scope.iter().for_each(|&var| watchers[var].push(at));
        }
        Self {
            model,
            is_stale: vec![false; sites.len()],
            sites,
            watchers,
            work: 0,
            policy: Policy::Narrowing,
            stale: Vec::new(),
            found: Vec::new(),
        }
    }

    /// How much depends on it.
    pub(super) fn reach(&self, var: Var) -> usize {
        self.watchers[var]
            .iter()
            .filter(|&&at| !self.sites[at].is_subtle)
            .count()
    }

    fn touch(&mut self, var: Var, depth: Depth) {
        for &at in &self.watchers[var] {
            if !self.is_stale[at] && (depth == Depth::Thorough || !self.sites[at].is_subtle) {
                self.is_stale[at] = true;
                self.stale.push(at);
            }
        }
    }

    fn refresh(&mut self, subtle: bool, view: View) {
        let Self {
            sites,
            is_stale,
            stale,
            found,
            work,
            policy,
            ..
        } = self;
        stale.retain(|&at| {
            if sites[at].is_subtle == subtle {
                (is_stale[at], *work) = (false, *work + 1);
                let is_wanted = |it: &Rc<Finding>| {
                    *policy != Policy::Settling
                        || it.cost <= TRIFLE
                        || it.is_dead_end
                        || it.changes.iter().any(|it| it.left.len() == 1)
                };
                found.extend(sites[at].find(view).filter(is_wanted).map(|it| (at, it)));
            }
            is_stale[at]
        });
    }

    /// A dead end before all else; then the cheapest, with an allowance for settling something.
    fn best(&self) -> Option<usize> {
        let price = |&index: &usize| {
            let (at, found) = &self.found[index];
            let settles = found.changes.iter().any(|it| it.left.len() == 1);
            let surcharge = match found.places(&self.model.legend) as u32 {
                0 if settles => 22,
                0 => 30,
                placed => 16u32.saturating_sub(8 * (placed - 1)),
            };

            (!found.is_dead_end, found.cost + surcharge, *at)
        };
        (0..self.found.len()).min_by_key(price)
    }

    /// `changed` is all that differs from a state in which there was nothing to find.
    pub(super) fn run(
        &mut self,
        state: &mut State,
        changed: Option<&[Var]>,
        depth: Depth,
        aim: Option<&Aim>,
        budget: &Budget,
    ) -> Trail {
        let (model, mut taken) = (self.model, SmallVec::<[Taken; 8]>::new());
        self.found.clear();
        self.stale.clear();
        self.is_stale.fill(changed.is_none());
        match changed {
            Some(vars) => vars.iter().for_each(|&var| self.touch(var, depth)),
            None => self.stale.extend(0..self.sites.len()),
        }
        loop {
            let view = View { model, state };
            if aim.is_some_and(|it| it.is_reached(view)) {
                return Trail {
                    taken,
                    end: End::Reached,
                };
            }
            self.refresh(false, view);
            if self.policy == Policy::Subtle
                || !self
                    .found
                    .iter()
                    .any(|it| it.1.is_dead_end || it.1.places(&model.legend) > 0)
            {
                self.refresh(true, view);
            }
            let Some(best) = self
                .best()
                .filter(|_| taken.len() % 64 != 63 || budget.stop().is_none())
            else {
                return Trail {
                    taken,
                    end: End::Stuck,
                };
            };
            let (at, finding) = self.found.swap_remove(best);
            let mut step = self.record(at, &finding, view);
            if finding.is_dead_end {
                taken.push(step);
                return Trail {
                    taken,
                    end: End::Dead,
                };
            }
            state.apply(model, &finding, &mut |var| {
                step.narrowed |= bit(var);
                self.touch(var, depth);
            });
            self.found.retain(|it| !self.is_stale[it.0]);
            taken.push(step);
        }
    }

    fn record(&self, at: usize, finding: &Finding, view: View) -> Taken {
        let Site { spot, scope, .. } = &self.sites[at];
        let mask = |is_open: bool| {
            scope
                .iter()
                .filter(|&&var| view.is_open(var) == is_open)
                .fold(0, |all, &var| all | bit(var))
        };
        let placed = finding
            .changes
            .iter()
            .filter(|it| it.left.len() == 1)
            .fold(0, |all, it| all | bit(it.var));
        // The last letter of a column is worked out, whatever its candidates.
        let is_worked_out =
            finding.cost < 10 && placed == mask(true) && matches!(spot, Spot::Equation(_));
        Taken {
            spot: *spot,
            cost: finding.cost,
            used_values: mask(false),
            used_candidates: if is_worked_out { 0 } else { mask(true) },
            placed,
            narrowed: 0,
        }
    }
}
