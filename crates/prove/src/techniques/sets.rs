//! The sets that are left for one sum of a grid.

use smallvec::SmallVec;
use sumsmith_model::{Digits, Set};
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Deduction, Fork, Toolkit};
use crate::setup::Setup;
use crate::view::{View, with_held};

/// A step lists no more numbers than this.
const MOST_LISTED: usize = 27;
/// Two cells with a known sum or product are seen at once. A reader makes no more choices than
/// this for the other cells.
const MOST_TRIES: usize = 12;
const COST: u32 = 6;
const COST_OF_DEAD_END: u32 = 2;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for sum in 0..setup.grid().map_or(0, |grid| grid.sums.len()) {
        toolkit.add_deduction(Sets { sum });
        toolkit.add_fork(Sets { sum });
    }
}

pub(super) fn cells_of(sum: usize, setup: &Setup) -> Vec<Var> {
    setup
        .grid()
        .into_iter()
        .flat_map(|grid| grid.cells_of(sum))
        .collect()
}

struct Sets {
    sum: usize,
}

/// The sets of a sum in one state.
struct SetsLeft {
    size: usize,
    /// Each open cell, with its place in the sum.
    open: SmallVec<[(usize, Var); 5]>,
    sets: Vec<Set>,
    /// What it costs to be sure that there are no others.
    cost: u32,
}

impl SetsLeft {
    fn new(sum: usize, view: View) -> Option<Self> {
        let grid = view.setup.grid()?;
        let open: SmallVec<[(usize, Var); 5]> = grid
            .cells_of(sum)
            .enumerate()
            .filter(|&(_, cell)| view.is_open(cell))
            .collect();
        let mut sizes: SmallVec<[usize; 5]> = open
            .iter()
            .map(|&(_, cell)| view.digits(cell).len())
            .collect();
        sizes.sort_unstable();
        let choices_but = |cells: usize| {
            sizes[..sizes.len().saturating_sub(cells)]
                .iter()
                .product::<usize>()
        };
        if choices_but(2) > MOST_TRIES {
            return None;
        }
        let candidates: SmallVec<[Digits; 5]> =
            grid.cells_of(sum).map(|cell| view.digits(cell)).collect();
        let sets = grid.sums[sum].sets(&candidates, grid.rules);
        Some(Self {
            size: grid.size,
            open,
            sets,
            cost: COST + choices_but(1).isqrt() as u32,
        })
    }

    /// The different choices of numbers, whatever their order.
    fn choices(&self) -> Vec<Digits> {
        let mut choices: Vec<Digits> = self.sets.iter().map(|set| set.used).collect();
        choices.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
        choices.dedup();
        choices
    }

    fn in_place(&self, place: usize) -> Digits {
        self.sets.iter().map(|set| set.numbers[place]).collect()
    }

    fn anywhere(&self) -> Digits {
        self.sets
            .iter()
            .fold(Digits::NONE, |all, set| all | set.used)
    }

    /// Orders are listed where there is room, and they say more than the choices of numbers do.
    fn is_ordered(&self, view: View) -> bool {
        let says_more = |&(place, cell): &(usize, Var)| {
            self.in_place(place) != self.anywhere() & view.digits(cell)
        };
        self.sets.len() <= 2
            || self.sets.len() * self.size <= MOST_LISTED && self.open.iter().any(says_more)
    }

    fn reason(&self, sum: usize, is_ordered: bool) -> Reason {
        let sets = if is_ordered {
            self.sets
                .iter()
                .map(|set| set.numbers[..self.size].to_vec())
                .collect()
        } else {
            self.choices()
                .iter()
                .map(|numbers| numbers.iter().collect())
                .collect()
        };
        Reason::Sets {
            sum,
            sets,
            is_ordered,
        }
    }
}

impl Deduction for Sets {
    fn technique(&self) -> Technique {
        Technique::Sets
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        cells_of(self.sum, setup)
    }

    fn is_local(&self) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let left = SetsLeft::new(self.sum, view)?;
        if left.sets.is_empty() {
            return Some(Finding::dead_end(left.cost + COST_OF_DEAD_END));
        }
        let is_ordered = left.is_ordered(view);
        let listed = left.size
            * if is_ordered {
                left.sets.len()
            } else {
                left.choices().len()
            };
        if listed > MOST_LISTED {
            return None;
        }
        let cost = left.cost + listed as u32;
        let anywhere = left.anywhere();
        let support = left.open.iter().map(|&(place, cell)| {
            (
                cell,
                if is_ordered {
                    left.in_place(place)
                } else {
                    anywhere
                },
            )
        });
        let holders: SmallVec<[Var; 5]> = left.open.iter().map(|&(_, cell)| cell).collect();
        let unplaced = holders
            .iter()
            .fold(Digits::NONE, |all, &cell| all | view.digits(cell));
        let held = left.sets.iter().fold(unplaced, |all, set| all & set.used);
        with_held(view.narrowed(support, cost), &holders, held, cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let left = SetsLeft::new(self.sum, view)?;
        Some(left.reason(self.sum, left.is_ordered(view)))
    }
}

impl Fork for Sets {
    fn scope(&self, setup: &Setup) -> Vec<Var> {
        cells_of(self.sum, setup)
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let left = SetsLeft::new(self.sum, view)?;
        let case = |set: &Set| {
            left.open
                .iter()
                .map(|&(place, cell)| (cell, set.numbers[place]))
                .collect()
        };
        Cases::if_few(left.sets.iter().map(case).collect(), left.cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        Some(SetsLeft::new(self.sum, view)?.reason(self.sum, true))
    }
}
