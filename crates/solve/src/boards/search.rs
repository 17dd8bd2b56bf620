//! The search: narrow the bounds, eliminate where they stay wide, and then try values.

use sumsmith_model::{Flow, Meter, Number, Stop, Value, Word};

use super::bounds::{Bounds, DeadEnd, Demand, ENDLESS, MOST_VALUE};
use super::eliminate::eliminate;
use super::problem::Problem;

/// A range no wider than this is tried value by value. A wider one is halved.
const NARROW: u64 = 16;
/// Bounds can creep upwards without end, as under `a = b + 1; b = a + 1`, so each demand gets only so many turns.
const TURNS_A_DEMAND: usize = 24;
/// Of an unknown with no upper bound, so many values are tried, only to have some solutions to show.
const SAMPLED_VALUES: u64 = 1000;
/// From then on the search ends at so many solutions, or after so many more values tried.
const SAMPLED_SOLUTIONS: u64 = 10;
const SAMPLED_WORK: u64 = 100_000;

#[derive(Clone)]
struct State {
    bounds: Vec<Bounds>,
    /// Whether the unknown's one value has been taken from the bank and from the others.
    is_placed: Vec<bool>,
    /// How many are left of each of the problem's tiles.
    tiles_left: Vec<u16>,
    /// The values of the placed unknowns that must differ.
    used: Vec<u64>,
}

/// The search has met an unknown with no upper bound, and can no longer finish.
struct Sampling {
    unknown: usize,
    tried_before: u64,
}

struct Search<'a, 'm> {
    problem: &'a Problem,
    /// The problem's own, then those that elimination derives from them.
    demands: Vec<Demand>,
    /// By unknown, the demands and the tests that it stands in.
    demands_of: Vec<Vec<usize>>,
    tests_of: Vec<Vec<usize>>,
    sampling: Option<Sampling>,
    found: u64,
    meter: &'a mut Meter<'m>,
    visit: &'a mut dyn FnMut(&[Value]) -> Flow,
}

/// Visits each solution. With `only_constrained`, an unknown that stands in no constraint is passed
/// over, so a visit only shows that the constraints can hold together.
pub fn search(
    problem: &Problem,
    only_constrained: bool,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Value]) -> Flow,
) -> Flow {
    let count = problem.start.len();
    let mut search = Search {
        problem,
        demands: Vec::new(),
        demands_of: vec![Vec::new(); count],
        tests_of: vec![Vec::new(); count],
        sampling: None,
        found: 0,
        meter,
        visit,
    };
    let mut state = State {
        bounds: problem.start.clone(),
        is_placed: vec![false; count],
        tiles_left: problem.tiles.iter().map(|&(_, copies)| copies).collect(),
        used: problem.taken.clone(),
    };
    for demand in &problem.demands {
        search.add_demand(demand.clone());
    }
    for (index, test) in problem.tests.iter().enumerate() {
        for &unknown in &test.unknowns {
            search.tests_of[unknown].push(index);
        }
        if test.unknowns.is_empty() && !search.passes(index, &state)? {
            return Flow::Continue(());
        }
    }
    for unknown in 0..count {
        if only_constrained && search.tests_of[unknown].is_empty() {
            state.bounds[unknown] = Bounds { least: 0, most: 0 };
            state.is_placed[unknown] = true;
        }
    }
    search.start(state)?;
    match search.sampling {
        Some(Sampling { unknown, .. }) => Flow::Break(Stop::Unbounded { unknown }),
        None => Flow::Continue(()),
    }
}

impl Search<'_, '_> {
    fn add_demand(&mut self, demand: Demand) {
        for unknown in demand.polynomial.unknowns() {
            self.demands_of[unknown].push(self.demands.len());
        }
        self.demands.push(demand);
    }

    fn start(&mut self, mut state: State) -> Flow {
        let is_empty = |bounds: &Bounds| bounds.least > bounds.most;
        if state.bounds.iter().any(is_empty) || !self.has_room(&state) {
            return Flow::Continue(());
        }
        let everything: Vec<usize> = (0..state.bounds.len()).collect();
        if !self.settle(&mut state, everything.clone())? {
            return Flow::Continue(());
        }
        // What follows from the equations at the start holds all through the search.
        if state.is_placed.contains(&false) {
            let Ok(derived) = self.derived_demands(&state) else {
                return Flow::Continue(());
            };
            for demand in derived {
                if demand.polynomial.is_linear() {
                    self.add_demand(demand);
                }
            }
        }
        self.descend(state, everything)
    }

    /// Whether there are as many tiles, or different numbers, as the unknowns need. A search would
    /// take very long to find out that there are not.
    fn has_room(&self, state: &State) -> bool {
        let open = || (0..state.bounds.len()).filter(|&unknown| !state.is_placed[unknown]);
        let tiles: usize = state
            .tiles_left
            .iter()
            .map(|&copies| usize::from(copies))
            .sum();
        let distinct = || {
            open()
                .filter(|&unknown| self.problem.is_distinct[unknown])
                .map(|unknown| state.bounds[unknown])
        };
        let least = distinct().map(|bounds| bounds.least).min().unwrap_or(0);
        let most = distinct().map(|bounds| bounds.most).max().unwrap_or(0);
        open()
            .filter(|&unknown| self.problem.takes_tile[unknown])
            .count()
            <= tiles
            && distinct().count() as u64 <= (most - least).saturating_add(1)
    }

    /// Goes on from a state in which the bounds of these unknowns have just changed.
    fn descend(&mut self, mut state: State, changed: Vec<usize>) -> Flow {
        if !self.settle(&mut state, changed)? {
            return Flow::Continue(());
        }
        let Some(mut unknown) = self.narrowest(&state) else {
            return self.report(&state);
        };
        if self.choices(unknown, &state) > NARROW && !self.problem.takes_tile[unknown] {
            let Ok(changed) = self.narrow_by_elimination(&mut state) else {
                return Flow::Continue(());
            };
            if !self.settle(&mut state, changed)? {
                return Flow::Continue(());
            }
            match self.narrowest(&state) {
                Some(narrowest) => unknown = narrowest,
                None => return self.report(&state),
            }
        }
        self.branch(state, unknown)
    }

    fn branch(&mut self, mut state: State, unknown: usize) -> Flow {
        if state.bounds[unknown].most == ENDLESS {
            self.sampling.get_or_insert(Sampling {
                unknown,
                tried_before: self.meter.tried,
            });
            state.bounds[unknown].most =
                (state.bounds[unknown].least + SAMPLED_VALUES).min(MOST_VALUE);
        }
        let Bounds { least, most } = state.bounds[unknown];
        if most - least > NARROW && !self.problem.takes_tile[unknown] {
            let middle = least + (most - least) / 2;
            self.try_within(
                &state,
                unknown,
                Bounds {
                    least,
                    most: middle,
                },
            )?;
            return self.try_within(
                &state,
                unknown,
                Bounds {
                    least: middle + 1,
                    most,
                },
            );
        }
        let mut next = self.available_from(least, unknown, &state);
        while let Some(value) = next {
            self.try_within(
                &state,
                unknown,
                Bounds {
                    least: value,
                    most: value,
                },
            )?;
            next = self.available_from(value + 1, unknown, &state);
        }
        Flow::Continue(())
    }

    fn try_within(&mut self, state: &State, unknown: usize, bounds: Bounds) -> Flow {
        self.meter.count(1, 0)?;
        if let Some(Sampling {
            unknown,
            tried_before,
        }) = self.sampling
            && (self.found >= SAMPLED_SOLUTIONS || self.meter.tried > tried_before + SAMPLED_WORK)
        {
            return Flow::Break(Stop::Unbounded { unknown });
        }
        let mut next = state.clone();
        next.bounds[unknown] = bounds;
        self.descend(next, vec![unknown])
    }

    fn report(&mut self, state: &State) -> Flow {
        self.found += 1;
        let values: Vec<Value> = state
            .bounds
            .iter()
            .map(|bounds| bounds.least as Value)
            .collect();
        (self.visit)(&values)
    }

    /// The open unknown with the fewest choices, and among those one whose equation lacks the fewest others.
    fn narrowest(&self, state: &State) -> Option<usize> {
        let open_in = |&test: &usize| {
            self.problem.tests[test]
                .unknowns
                .iter()
                .filter(|&&other| !state.is_placed[other])
                .count()
        };
        let difficulty = |&unknown: &usize| {
            let fewest_open = self.tests_of[unknown]
                .iter()
                .map(open_in)
                .min()
                .unwrap_or(state.bounds.len());
            self.choices(unknown, state)
                .saturating_mul((fewest_open * fewest_open) as u64)
        };
        (0..state.bounds.len())
            .filter(|&unknown| !state.is_placed[unknown])
            .min_by_key(difficulty)
    }

    /// How many values an unknown has left, or a little more.
    fn choices(&self, unknown: usize, state: &State) -> u64 {
        let Bounds { least, most } = state.bounds[unknown];
        if self.problem.takes_tile[unknown] {
            return self.tiles_within(least, most, state).count() as u64;
        }
        if most == ENDLESS {
            u64::MAX
        } else {
            most - least + 1
        }
    }

    fn tiles_within(
        &self,
        least: u64,
        most: u64,
        state: &State,
    ) -> impl DoubleEndedIterator<Item = u64> {
        let tiles = &self.problem.tiles;
        let start = tiles.partition_point(|&(tile, _)| tile < least);
        let end = tiles.partition_point(|&(tile, _)| tile <= most);
        (start..end)
            .filter(|&index| state.tiles_left[index] > 0)
            .map(|index| tiles[index].0)
    }

    /// Whether neither its small domain nor another unknown keeps an unknown from this value.
    fn is_free(&self, value: u64, unknown: usize, state: &State) -> bool {
        if let Some(values) = self.problem.small_domains[unknown] {
            return u8::try_from(value).is_ok_and(|value| values.has(value));
        }
        !(self.problem.is_distinct[unknown] && state.used.contains(&value))
    }

    /// The least value from `least` up that an unknown can still take.
    fn available_from(&self, least: u64, unknown: usize, state: &State) -> Option<u64> {
        let most = state.bounds[unknown].most;
        let is_free = |&value: &u64| self.is_free(value, unknown, state);
        if self.problem.takes_tile[unknown] {
            self.tiles_within(least, most, state).find(is_free)
        } else {
            (least..=most).find(is_free)
        }
    }

    fn greatest_available(&self, unknown: usize, state: &State) -> Option<u64> {
        let Bounds { least, most } = state.bounds[unknown];
        let is_free = |&value: &u64| self.is_free(value, unknown, state);
        if self.problem.takes_tile[unknown] {
            self.tiles_within(least, most, state).rfind(is_free)
        } else {
            (least..=most).rfind(is_free)
        }
    }

    /// Follows up the changes to these unknowns until nothing more changes. False at a dead end.
    fn settle(
        &mut self,
        state: &mut State,
        mut changed: Vec<usize>,
    ) -> std::ops::ControlFlow<Stop, bool> {
        use std::ops::ControlFlow::Continue;
        let mut waiting = std::collections::VecDeque::new();
        let mut is_waiting = vec![false; self.demands.len()];
        let mut turns_left = TURNS_A_DEMAND * self.demands.len();
        loop {
            while let Some(unknown) = changed.pop() {
                if !state.is_placed[unknown]
                    && !self.take_in_change(unknown, state, &mut changed)?
                {
                    return Continue(false);
                }
                for &demand in &self.demands_of[unknown] {
                    if !is_waiting[demand] {
                        is_waiting[demand] = true;
                        waiting.push_back(demand);
                    }
                }
            }
            let Some(demand) = waiting.pop_front() else {
                return Continue(true);
            };
            if turns_left == 0 {
                return Continue(true);
            }
            turns_left -= 1;
            is_waiting[demand] = false;
            self.meter.count(0, 1)?;
            if self.demands[demand]
                .narrow(&mut state.bounds, &mut changed)
                .is_err()
            {
                return Continue(false);
            }
        }
    }

    /// Moves an unknown's bounds onto values that it can take, and places it if only one is left.
    fn take_in_change(
        &mut self,
        unknown: usize,
        state: &mut State,
        changed: &mut Vec<usize>,
    ) -> std::ops::ControlFlow<Stop, bool> {
        use std::ops::ControlFlow::Continue;
        let least = self.available_from(state.bounds[unknown].least, unknown, state);
        let (Some(least), Some(most)) = (least, self.greatest_available(unknown, state)) else {
            return Continue(false);
        };
        state.bounds[unknown] = Bounds { least, most };
        if least < most {
            return Continue(true);
        }
        state.is_placed[unknown] = true;
        let mut is_used_up = false;
        if self.problem.takes_tile[unknown] {
            let tile = self
                .problem
                .tiles
                .partition_point(|&(tile, _)| tile < least);
            state.tiles_left[tile] -= 1;
            is_used_up = state.tiles_left[tile] == 0;
        }
        if self.problem.is_distinct[unknown] {
            state.used.push(least);
            is_used_up = true;
        }
        if is_used_up {
            for (other, bounds) in state.bounds.iter().enumerate() {
                if !state.is_placed[other] && (bounds.least == least || bounds.most == least) {
                    changed.push(other);
                }
            }
        }
        for &test in &self.tests_of[unknown] {
            let is_ready = self.problem.tests[test]
                .unknowns
                .iter()
                .all(|&other| state.is_placed[other]);
            if is_ready && !self.passes(test, state)? {
                return Continue(false);
            }
        }
        Continue(true)
    }

    /// Tests a constraint whose unknowns are all placed.
    fn passes(&self, test: usize, state: &State) -> std::ops::ControlFlow<Stop, bool> {
        let value_of = |word: &Word| match word[0].unknown() {
            Some(unknown) if word.len() == 1 => Number::Small(state.bounds[unknown].least.into()),
            _ => word.value(
                10,
                &state
                    .bounds
                    .iter()
                    .map(|bounds| bounds.least as Value)
                    .collect::<Vec<_>>(),
            ),
        };
        self.meter
            .holds(&self.problem.tests[test].constraint, &value_of)
    }

    /// What elimination makes of the problem's equations, with the values known in this state put in.
    fn derived_demands(&self, state: &State) -> Result<Vec<Demand>, DeadEnd> {
        let known = |unknown: usize| state.bounds[unknown].value().map(i128::from);
        let equations = self
            .problem
            .demands
            .iter()
            .filter(|demand| demand.is_equation);
        let equations = equations
            .filter_map(|demand| demand.polynomial.with_known(known))
            .collect();
        let derived = eliminate(equations).map_err(|_| DeadEnd)?;
        Ok(derived
            .into_iter()
            .map(|polynomial| Demand {
                polynomial,
                is_equation: true,
            })
            .collect())
    }

    /// Narrows the bounds by what elimination derives in this state, and returns the unknowns that changed.
    fn narrow_by_elimination(&mut self, state: &mut State) -> Result<Vec<usize>, DeadEnd> {
        let derived = self.derived_demands(state)?;
        self.meter.tests += (derived.len() * derived.len()) as u64;
        let mut changed = Vec::new();
        for demand in &derived {
            demand.narrow_common_factor(&mut state.bounds, &mut changed)?;
        }
        for _ in 0..TURNS_A_DEMAND {
            let before = changed.len();
            for demand in &derived {
                demand.narrow(&mut state.bounds, &mut changed)?;
            }
            if changed.len() == before {
                break;
            }
        }
        Ok(changed)
    }
}
