//! Taking the cheapest step until there is a dead end, the aim, or nothing more to find.

use std::rc::Rc;

use smallvec::SmallVec;
use sumsmith_model::Budget;

use sumsmith_proof::reason::{Change, Finding, Var};

use super::memory::Memory;
use super::plan::{Aim, Look, Move};

use crate::state::State;
use crate::techniques::Standing;
use crate::view::View;

/// Which steps to take before splitting. Each makes the shortest proof of some puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Policy {
    /// Only the plain deductions. This is for weighing a split.
    Plain,
    /// Only those that place something, or cost next to nothing.
    Settling,
    /// All that narrow anything.
    Narrowing,
    /// The same, with the subtle ones weighed at every step.
    Subtle,
    /// All that narrow anything, but for algebra and what leaves a carry with several values.
    Elementary,
}

/// Even a solver who only wants to place things takes a step that costs no more than this.
const TRIFLE: u32 = 11;
/// What is added to the cost of a step, when choosing one, for how little it achieves.
const SURCHARGE_FOR_NARROWING: u32 = 30;
const SURCHARGE_FOR_CARRY: u32 = 22;
const SURCHARGE_FOR_ONE_DIGIT: u32 = 16;
const SURCHARGE_FOR_TWO_DIGITS: u32 = 8;
/// A step that costs less than this works out its digits, whatever their candidates were.
const COST_OF_WORKING_OUT: u32 = 10;
const STEPS_BETWEEN_LOOKS_AT_BUDGET: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Dead,
    Reached,
    Stuck,
}

/// Some unknowns and carries. Past 64 some share a bit, which only blurs a guess at a cost.
type Mask = u64;

fn bit(var: Var) -> Mask {
    1 << (var % Mask::BITS as usize)
}

/// A step that was taken, with what it read and what it changed.
struct Taken {
    deduction: usize,
    cost: u32,
    read_values: Mask,
    read_candidates: Mask,
    placed: Mask,
    narrowed: Mask,
}

/// The steps of one run.
pub(super) struct Trail {
    taken: SmallVec<[Taken; 8]>,
    pub end: End,
}

impl Trail {
    /// Roughly what will be left of its cost once the steps that nothing needs are dropped.
    pub fn cost(&self) -> u32 {
        if self.end != End::Dead {
            // About half of the steps that place nothing turn out to be needed.
            return self
                .taken
                .iter()
                .map(|step| {
                    if step.placed == 0 {
                        step.cost * 6 / 10
                    } else {
                        step.cost
                    }
                })
                .sum();
        }
        let mut needed_values = 0;
        let mut needed_candidates = 0;
        let mut cost = 0;
        for (from_end, step) in self.taken.iter().rev().enumerate() {
            if from_end == 0
                || step.placed & needed_values != 0
                || step.narrowed & needed_candidates != 0
            {
                needed_values |= step.read_values;
                needed_candidates |= step.read_candidates;
                cost += step.cost;
            }
        }
        cost
    }

    pub fn moves(&self) -> Vec<Move> {
        self.taken
            .iter()
            .map(|step| Move::Look(Look::new(step.deduction)))
            .collect()
    }
}

/// The deductions that depend on one unknown or carry.
#[derive(Clone, Default)]
struct Watchers {
    plain: Vec<usize>,
    subtle: Vec<usize>,
}

pub(super) struct Propagator<'a> {
    pub memory: Memory<'a>,
    budget: &'a Budget,
    watchers: Vec<Watchers>,
    /// For each deduction, whether something in its scope has changed since it was looked at.
    is_stale: Vec<bool>,
    stale_plain: Vec<usize>,
    stale_subtle: Vec<usize>,
    /// What the other deductions have found.
    found: Vec<(usize, Rc<Finding>)>,
    /// Techniques of a higher grade are not used.
    pub hardest: u8,
    /// What the proof may use. Anything but the basics means that it is to be read.
    pub standing: Standing,
    /// What the present run may use.
    standing_of_run: Standing,
}

impl<'a> Propagator<'a> {
    pub fn new(memory: Memory<'a>, budget: &'a Budget) -> Self {
        let mut watchers = vec![Watchers::default(); memory.setup.start.len()];
        for (index, site) in memory.sites.iter().enumerate() {
            for &var in &site.scope {
                let list = if site.is_subtle {
                    &mut watchers[var].subtle
                } else {
                    &mut watchers[var].plain
                };
                list.push(index);
            }
        }
        Self {
            is_stale: vec![false; memory.sites.len()],
            memory,
            budget,
            watchers,
            stale_plain: Vec::new(),
            stale_subtle: Vec::new(),
            found: Vec::new(),
            hardest: u8::MAX,
            standing: Standing::Basic,
            standing_of_run: Standing::Basic,
        }
    }

    pub fn is_for_reader(&self) -> bool {
        self.standing != Standing::Basic
    }

    /// How much depends on it.
    pub fn reach(&self, var: Var) -> usize {
        self.watchers[var].plain.len()
    }

    fn touch(&mut self, changed: &[Var], policy: Policy) {
        for &var in changed {
            let watchers = &self.watchers[var];
            mark_stale(&watchers.plain, &mut self.is_stale, &mut self.stale_plain);
            if policy != Policy::Plain {
                mark_stale(&watchers.subtle, &mut self.is_stale, &mut self.stale_subtle);
            }
        }
    }

    fn restart(&mut self, changed: Option<&[Var]>, policy: Policy) {
        self.found.clear();
        for index in self
            .stale_plain
            .drain(..)
            .chain(self.stale_subtle.drain(..))
        {
            self.is_stale[index] = false;
        }
        if let Some(changed) = changed {
            return self.touch(changed, policy);
        }
        for (index, site) in self.memory.sites.iter().enumerate() {
            let stale = if site.is_subtle {
                &mut self.stale_subtle
            } else {
                &mut self.stale_plain
            };
            mark_stale(&[index], &mut self.is_stale, stale);
        }
    }

    fn look_again(&mut self, index: usize, state: &State, policy: Policy) {
        self.is_stale[index] = false;
        let site = &self.memory.sites[index];
        let is_avoided = policy == Policy::Elementary && site.is_algebra;
        if site.technique.least_grade() > self.hardest
            || is_avoided
            || site.standing > self.standing_of_run
        {
            return;
        }
        let Some(finding) = self.memory.find(index, state) else {
            return;
        };
        let settles = || finding.is_dead_end || finding.changes.iter().any(Change::is_placing);
        let is_wanted = match policy {
            Policy::Settling => finding.cost <= TRIFLE || settles(),
            Policy::Elementary => {
                settles()
                    || !finding
                        .changes
                        .iter()
                        .any(|change| self.memory.setup.is_carry(change.var))
            }
            Policy::Plain | Policy::Narrowing | Policy::Subtle => true,
        };
        if is_wanted {
            self.found.push((index, finding));
        }
    }

    /// Looks at the stale deductions, but at the subtle ones only if the plain ones place nothing.
    fn refresh(&mut self, state: &State, policy: Policy) {
        while let Some(index) = self.stale_plain.pop() {
            self.look_again(index, state, policy);
            // In weighing a split, the first dead end is as good as the cheapest.
            if policy == Policy::Plain
                && self
                    .found
                    .last()
                    .is_some_and(|(_, finding)| finding.is_dead_end)
            {
                return;
            }
        }
        let unknowns = self.memory.setup.unknowns();
        let is_enough = |(_, finding): &(usize, Rc<Finding>)| {
            finding.is_dead_end || finding.placings(unknowns) > 0
        };
        if policy == Policy::Subtle || !self.found.iter().any(is_enough) {
            while let Some(index) = self.stale_subtle.pop() {
                self.look_again(index, state, policy);
            }
        }
    }

    /// A dead end before all else; then the cheapest, with an allowance for placing something.
    fn take_best(&mut self) -> Option<(usize, Rc<Finding>)> {
        let price = |&position: &usize| {
            let (index, finding) = &self.found[position];
            let surcharge = match finding.placings(self.memory.setup.unknowns()) {
                0 if finding.changes.iter().any(Change::is_placing) => SURCHARGE_FOR_CARRY,
                0 => SURCHARGE_FOR_NARROWING,
                1 => SURCHARGE_FOR_ONE_DIGIT,
                2 => SURCHARGE_FOR_TWO_DIGITS,
                _ => 0,
            };
            (!finding.is_dead_end, finding.cost + surcharge, *index)
        };
        let best = (0..self.found.len()).min_by_key(price)?;
        Some(self.found.swap_remove(best))
    }

    /// `changed` is all that differs from a state in which there was nothing to find.
    pub fn run(
        &mut self,
        state: &mut State,
        changed: Option<&[Var]>,
        policy: Policy,
        aim: Option<&Aim>,
    ) -> Trail {
        let setup = self.memory.setup;
        let mut taken = SmallVec::new();
        // A table has no room to show the work of a shortcut, so only an expert is asked to follow one there.
        self.standing_of_run = match self.standing {
            Standing::Shortcut if aim.is_none() => Standing::Basic,
            standing => standing,
        };
        self.restart(changed, policy);
        let end = loop {
            if aim.is_some_and(|aim| aim.is_reached(View::new(setup, state))) {
                break End::Reached;
            }
            if (taken.len() + 1).is_multiple_of(STEPS_BETWEEN_LOOKS_AT_BUDGET)
                && self.budget.stop().is_some()
            {
                break End::Stuck;
            }
            self.refresh(state, policy);
            let Some((index, finding)) = self.take_best() else {
                break End::Stuck;
            };
            let mut step = self.record(index, &finding, View::new(setup, state));
            if finding.is_dead_end {
                taken.push(step);
                break End::Dead;
            }
            let changed = state.apply(setup, &finding);
            step.narrowed = changed.iter().fold(0, |all, &var| all | bit(var));
            taken.push(step);
            self.touch(&changed, policy);
            self.found.retain(|(index, _)| !self.is_stale[*index]);
        };
        Trail { taken, end }
    }

    fn record(&self, deduction: usize, finding: &Finding, view: View) -> Taken {
        let mut step = Taken {
            deduction,
            cost: finding.cost,
            read_values: 0,
            read_candidates: 0,
            placed: 0,
            narrowed: 0,
        };
        let scope = &self.memory.sites[deduction].scope;
        for &var in scope {
            if view.is_open(var) {
                step.read_candidates |= bit(var);
            } else {
                step.read_values |= bit(var);
            }
        }
        for change in finding.changes.iter().filter(|change| change.is_placing()) {
            step.placed |= bit(change.var);
        }
        if finding.cost < COST_OF_WORKING_OUT
            && step.placed == step.read_candidates
            && scope.len() > 1
        {
            step.read_candidates = 0;
        }
        step
    }
}

fn mark_stale(deductions: &[usize], is_stale: &mut [bool], stale: &mut Vec<usize>) {
    for &index in deductions {
        if !is_stale[index] {
            is_stale[index] = true;
            stale.push(index);
        }
    }
}
