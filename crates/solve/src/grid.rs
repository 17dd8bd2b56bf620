//! The grid solver: each sum keeps the sets that still fit, and the cells keep what those allow.

use std::sync::OnceLock;

use super::Visit;
use crate::{Flow, Meter};
use sumsmith_model::{Digits, Grid, GridRules, GridSum, Set};

const MOST_CELLS: usize = 25;
const MOST_SUMS: usize = 10;

/// Six fields of 32 bits: the numbers of each of a sum's cells, and last the numbers that are not
/// used. A set has one bit a cell, so the union of some sets is all that the cells need to know.
#[derive(Clone, Copy, Default)]
struct Fields([u64; 3]);

impl Fields {
    const UNUSED: usize = 5;

    fn of(set: &Set) -> Self {
        let cells = set
            .numbers
            .iter()
            .enumerate()
            .filter(|&(_, &number)| number != 0);
        cells.fold(
            Self::default().with(Self::UNUSED, !set.used.0 as u32),
            |all, (at, number)| all.with(at, 1 << number),
        )
    }

    fn with(mut self, field: usize, numbers: u32) -> Self {
        self.0[field / 2] |= u64::from(numbers) << (32 * (field % 2));
        self
    }

    fn get(self, field: usize) -> u32 {
        (self.0[field / 2] >> (32 * (field % 2))) as u32
    }
}

#[derive(Clone, Copy)]
struct State {
    candidates: [u32; MOST_CELLS],
    /// The sets that still fit stand first in each list, so going back only restores these counts.
    live: [u32; MOST_SUMS],
    /// One bit for each sum whose cells have changed since its sets were gone through.
    stale: u32,
}

struct Search<'a, 'm> {
    grid: &'a Grid,
    /// Those of all the sums, and where each sum's start.
    sets: Vec<Fields>,
    starts: [usize; MOST_SUMS],
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

/// The sets of a sum of three cells. Those of its operators are listed once, by their totals.
fn small_sets(sum: &GridSum, rules: GridRules) -> &'static [Fields] {
    static TABLES: [OnceLock<Vec<Vec<Fields>>>; 128] = [const { OnceLock::new() }; 128];
    /// Three digits come to no less.
    const LEAST: i64 = -72;
    let index = |total: i64| usize::try_from(total.checked_sub(LEAST)?).ok();
    let flags = [rules.precedence, rules.fractions, rules.no_negatives];
    let ops = 4 * sum.ops[0] as usize + sum.ops[1] as usize;
    let table = TABLES[flags
        .into_iter()
        .fold(ops, |key, flag| 2 * key + usize::from(flag))]
    .get_or_init(|| {
        let mut table = Vec::<Vec<Fields>>::new();
        for set in Set::triples() {
            let Some(total) = GridSum::work_out(&sum.ops, &set.numbers[..3], rules) else {
                continue;
            };
            let at = index(total).expect("no total is below the least");
            table.resize(table.len().max(at + 1), Vec::new());
            table[at].push(Fields::of(&set));
        }
        table
    });
    index(sum.total)
        .and_then(|at| table.get(at))
        .map_or(&[], Vec::as_slice)
}

pub(super) fn search(grid: &Grid, meter: &mut Meter, visit: Visit) -> Flow {
    let mut state = State {
        candidates: [0; MOST_CELLS],
        live: [0; MOST_SUMS],
        stale: 0,
    };
    for (cell, numbers) in state.candidates.iter_mut().zip(grid.domains()) {
        *cell = numbers.0 as u32;
    }
    let mut search = Search {
        grid,
        sets: Vec::with_capacity(128),
        starts: [0; MOST_SUMS],
        meter,
        visit,
    };
    let mut order: smallvec::SmallVec<[usize; MOST_SUMS]> = (0..grid.sums.len()).collect();
    // A large total has few sets, and what one sum rules out need not be listed for the next.
    order.sort_by_key(|&sum| std::cmp::Reverse(grid.sums[sum].total.unsigned_abs()));
    for sum in order {
        search.starts[sum] = search.sets.len();
        match grid.size {
            3 => search
                .sets
                .extend_from_slice(small_sets(&grid.sums[sum], grid.rules)),
            _ => search.sets.extend(
                grid.sets(sum, &state.candidates.map(|bits| Digits(bits.into())))
                    .iter()
                    .map(Fields::of),
            ),
        }
        state.live[sum] = (search.sets.len() - search.starts[sum]) as u32;
        if !search.narrow(sum, &mut state) {
            return search.meter.count(0, 1);
        }
    }
    search.descend(state)
}

impl Search<'_, '_> {
    fn sums_of(&self, cell: usize) -> [usize; 2] {
        let size = self.grid.size;
        // Dividing by a constant is far quicker.
        let row = match size {
            3 => cell / 3,
            4 => cell / 4,
            _ => cell / 5,
        };
        [row, size + cell - row * size]
    }

    fn set(&self, state: &mut State, cell: usize, numbers: u32) {
        if std::mem::replace(&mut state.candidates[cell], numbers) != numbers {
            for sum in self.sums_of(cell) {
                state.stale |= 1 << sum;
            }
        }
    }

    /// Drops the sum's sets that no longer fit, and the candidates that go with them. False at a dead end.
    fn narrow(&mut self, sum: usize, state: &mut State) -> bool {
        let cells = self.grid.cells_of(sum).enumerate();
        let barred = cells
            .clone()
            .fold(Fields::default(), |all, (at, cell)| {
                all.with(at, !state.candidates[cell])
            })
            .0;
        let (sets, mut union, mut live) = (
            &mut self.sets[self.starts[sum]..][..state.live[sum] as usize],
            [0; 3],
            0,
        );
        self.meter.tests += sets.len() as u64;
        // Whether a set fits can't be foreseen, so nothing here branches on it.
        for index in 0..sets.len() {
            let set = sets[index].0;
            let fits = set[0] & barred[0] | set[1] & barred[1] | set[2] & barred[2] == 0;
            for word in 0..3 {
                union[word] |= set[word] & u64::from(fits).wrapping_neg();
            }
            sets.swap(index, live);
            live += usize::from(fits);
        }
        state.live[sum] = live as u32;
        let (union, mut own) = (Fields(union), 0u32);
        for (at, cell) in cells {
            self.set(state, cell, union.get(at));
            own |= 1 << cell;
        }
        let unused = union.get(Fields::UNUSED);
        for cell in (0..self.grid.cells()).filter(|cell| unused != u32::MAX && own >> cell & 1 == 0)
        {
            self.set(state, cell, state.candidates[cell] & unused);
        }
        state.stale &= !(1 << sum);
        live > 0
    }

    /// Settles each number that has one place left. False if one has none.
    fn place_each_number(&self, state: &mut State) -> bool {
        let (cells, mut once, mut twice) = (self.grid.cells(), 0, 0);
        for numbers in &state.candidates[..cells] {
            (twice, once) = (twice | once & numbers, once | numbers);
        }
        for cell in 0..cells {
            match state.candidates[cell] & !twice {
                0 => {}
                alone => self.set(state, cell, alone),
            }
        }
        u64::from(once) == self.grid.numbers().0
    }

    fn descend(&mut self, mut state: State) -> Flow {
        while state.stale != 0 {
            // The short lists first, since what they rule out shortens the long ones.
            while let Some(sum) = Digits(state.stale.into())
                .iter()
                .min_by_key(|&sum| state.live[usize::from(sum)])
            {
                if !self.narrow(sum.into(), &mut state) {
                    return Flow::Continue(());
                }
            }
            if !self.place_each_number(&mut state) {
                return Flow::Continue(());
            }
        }
        let open = (0..self.grid.cells()).filter(|&cell| !state.candidates[cell].is_power_of_two());
        let tightness = |&cell: &usize| {
            let [row, column] = self.sums_of(cell).map(|sum| state.live[sum]);
            state.candidates[cell].count_ones() * row.min(column)
        };
        let Some(cell) = open.min_by_key(tightness) else {
            return (self.visit)(
                &state.candidates.map(|bits| bits.trailing_zeros() as u8)[..self.grid.cells()],
            );
        };
        for number in Digits(state.candidates[cell].into()).iter() {
            let mut next = state;
            self.set(&mut next, cell, 1 << number);
            self.meter.count(1, 0)?;
            self.descend(next)?;
        }
        Flow::Continue(())
    }
}
