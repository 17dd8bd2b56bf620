//! The grid solver: each sum keeps the sets that still fit, and the cells keep what those allow.

use super::Visit;
use super::budget::{Flow, Meter};
use crate::puzzle::{Digits, Grid, Set};

const MOST_CELLS: usize = 25;
const MOST_SUMS: usize = 10;

#[derive(Clone, Copy)]
struct State {
    candidates: [Digits; MOST_CELLS],
    /// The sets that still fit stand first in each list, so going back only restores these counts.
    live: [usize; MOST_SUMS],
}

struct Search<'a, 'm> {
    grid: &'a Grid,
    sets: Vec<Vec<Set>>,
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

pub(super) fn search(grid: &Grid, meter: &mut Meter, visit: Visit) -> Flow {
    let domains = grid.domains();
    let mut state = State { candidates: [Digits::NONE; MOST_CELLS], live: [0; MOST_SUMS] };
    state.candidates[..domains.len()].copy_from_slice(&domains);
    let mut sets = Vec::new();
    for sum in 0..grid.sums.len() {
        sets.push(grid.sets(sum, &state.candidates));
        state.live[sum] = sets[sum].len();
        // What one sum rules out need not be listed for the next.
        if !narrow(grid, sum, &mut sets[sum], &mut state) {
            return meter.count(0, 1);
        }
    }
    Search { grid, sets, meter, visit }.descend(state)
}

/// Drops the sum's sets that no longer fit, and the candidates that go with them. False at a dead end.
fn narrow(grid: &Grid, sum: usize, sets: &mut [Set], state: &mut State) -> bool {
    let mut before = [Digits::ALL; 5];
    grid.cells_of(sum).zip(&mut before).for_each(|(cell, digits)| *digits = state.candidates[cell]);
    let (mut after, mut held, mut live) = ([Digits::NONE; 5], Digits::ALL, 0);
    for index in 0..state.live[sum] {
        let set = sets[index];
        if set.numbers.iter().zip(before).fold(true, |fits, (&number, digits)| fits & digits.has(number)) {
            after.iter_mut().zip(set.numbers).for_each(|(digits, number)| *digits = digits.with(number));
            held = held & set.used;
            sets.swap(index, live);
            live += 1;
        }
    }
    state.live[sum] = live;
    state.candidates.iter_mut().for_each(|digits| *digits = *digits - held);
    grid.cells_of(sum).zip(after).for_each(|(cell, digits)| state.candidates[cell] = digits);
    live > 0
}

impl Search<'_, '_> {
    fn descend(&mut self, mut state: State) -> Flow {
        let cells = self.grid.cells();
        loop {
            let before = state.candidates;
            self.meter.count(0, state.live.iter().sum::<usize>() as u64)?;
            let fits =
                (0..self.sets.len()).all(|sum| narrow(self.grid, sum, &mut self.sets[sum], &mut state));
            if !fits || !each_number_once(&mut state.candidates[..cells], self.grid.numbers()) {
                return Flow::Continue(());
            }
            if state.candidates == before {
                break;
            }
        }
        let size = self.grid.size;
        let open = (0..cells).filter(|&cell| state.candidates[cell].len() > 1);
        let tightness = |&cell: &usize| {
            state.candidates[cell].len() * state.live[cell / size].min(state.live[size + cell % size])
        };
        let Some(cell) = open.min_by_key(tightness) else {
            return (self.visit)(&state.candidates.map(|digits| digits.least().unwrap_or(0))[..cells]);
        };
        for number in state.candidates[cell].iter() {
            let mut next = state;
            next.candidates[cell] = Digits::only(number);
            self.meter.count(1, 0)?;
            self.descend(next)?;
        }
        Flow::Continue(())
    }
}

/// Strikes settled numbers from the other cells, and settles a number that has one place left.
fn each_number_once(candidates: &mut [Digits], numbers: Digits) -> bool {
    let (mut settled, mut once, mut twice) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &digits in &*candidates {
        if digits.len() == 1 {
            if !(settled & digits).is_empty() {
                return false;
            }
            settled = settled | digits;
        }
        twice = twice | once & digits;
        once = once | digits;
    }
    for digits in candidates.iter_mut().filter(|digits| digits.len() > 1) {
        let alone = *digits - twice;
        *digits = if alone.is_empty() { *digits - settled } else { alone };
    }
    once == numbers && candidates.iter().all(|digits| !digits.is_empty())
}
