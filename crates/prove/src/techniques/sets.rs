//! The sets that are left for one sum of a grid.

use smallvec::SmallVec;
use sumsmith_model::{Digits, Set};
use sumsmith_proof::reason::{Finding, Order, SetList, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Deduction, Fork, Toolkit};
use crate::setup::Setup;
use crate::view::{View, with_held};

/// A step lists no more numbers than this.
const MOST_LISTED: usize = 27;
/// Two cells with a known sum or product are seen at once. A reader makes no more choices than
/// this for the other cells.
const MOST_TRIES: usize = 12;
/// So few sets are always listed in order.
const FEW_SETS: usize = 2;
const COST: u32 = 6;
const COST_OF_SWAPPING: usize = 4;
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
        Some(Self {
            size: grid.size,
            open,
            sets: grid.sums[sum].sets(&candidates, grid.rules),
            cost: COST + choices_but(1).isqrt() as u32,
        })
    }

    /// The first of each group of sets that differ only as the order allows.
    fn listed(&self, order: Order) -> Vec<&Set> {
        let is_alike = |one: &Set, other: &Set| match order {
            Order::AsListed => false,
            Order::Swapping([first, second]) => {
                let mut swapped = one.numbers;
                swapped.swap(first, second);
                swapped == other.numbers
            }
            Order::Any => one.used == other.used,
        };
        let mut listed: Vec<&Set> = Vec::new();
        for set in &self.sets {
            if !listed.iter().any(|earlier| is_alike(earlier, set)) {
                listed.push(set);
            }
        }
        listed
    }

    fn in_place(&self, place: usize) -> Digits {
        self.sets.iter().map(|set| set.numbers[place]).collect()
    }

    /// What a list in this order leaves for each open cell.
    fn support(&self, order: Order, view: View) -> SmallVec<[(Var, Digits); 5]> {
        let mut support = SmallVec::new();
        for &(place, cell) in &self.open {
            let numbers = match order {
                Order::Swapping([first, second]) if place == first || place == second => {
                    self.in_place(first) | self.in_place(second)
                }
                Order::Any => self
                    .sets
                    .iter()
                    .fold(Digits::NONE, |all, set| all | set.used),
                _ => self.in_place(place),
            };
            support.push((cell, numbers & view.digits(cell)));
        }
        support
    }

    /// The order whose list says most, and then is shortest, with how many numbers it lists.
    fn best_order(&self, view: View) -> Option<(Order, usize)> {
        if self.sets.len() <= FEW_SETS {
            return Some((Order::AsListed, self.sets.len() * self.size));
        }
        let mut orders = vec![Order::AsListed, Order::Any];
        for (index, &(first, _)) in self.open.iter().enumerate() {
            for &(second, _) in &self.open[index + 1..] {
                orders.push(Order::Swapping([first, second]));
            }
        }
        let mut best = None;
        for order in orders {
            let mut listed = self.listed(order).len() * self.size;
            if listed > MOST_LISTED {
                continue;
            }
            if matches!(order, Order::Swapping(_)) {
                listed += COST_OF_SWAPPING;
            }
            let support = self.support(order, view);
            let left: usize = support.iter().map(|(_, numbers)| numbers.len()).sum();
            if best.is_none_or(|(rank, _)| (left, listed) < rank) {
                best = Some(((left, listed), order));
            }
        }
        best.map(|((_, listed), order)| (order, listed))
    }

    fn reason(&self, sum: usize, order: Order, view: View) -> Reason {
        let mut sets = Vec::new();
        for set in self.listed(order) {
            sets.push(match order {
                Order::Any => set.used.iter().collect(),
                _ => set.numbers[..self.size].to_vec(),
            });
        }
        let open: Vec<Var> = self.open.iter().map(|&(_, cell)| cell).collect();
        let has_no_more = |wider: View| {
            Self::new(sum, wider).is_some_and(|left| left.sets.len() == self.sets.len())
        };
        Reason::Sets(SetList {
            sum,
            known: view.known_among(&cells_of(sum, view.setup)),
            pools: view.widest_pools(&open, has_no_more),
            taken: view.taken_from_all(&open),
            sets,
            order,
        })
    }
}

impl Deduction for Sets {
    fn technique(&self) -> Technique {
        Technique::Sets
    }

    fn technique_in(&self, view: View) -> Technique {
        let cells = cells_of(self.sum, view.setup);
        if cells.iter().filter(|&&cell| view.is_open(cell)).count() > 1 {
            Technique::Sets
        } else {
            Technique::WorkOut
        }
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
        let (order, listed) = left.best_order(view)?;
        let cost = left.cost + listed as u32;
        let support = left.support(order, view);
        let holders: SmallVec<[Var; 5]> = left.open.iter().map(|&(_, cell)| cell).collect();
        let unplaced = holders
            .iter()
            .fold(Digits::NONE, |all, &cell| all | view.digits(cell));
        let held = left.sets.iter().fold(unplaced, |all, set| all & set.used);
        with_held(view.narrowed(support, cost), &holders, held, cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let left = SetsLeft::new(self.sum, view)?;
        let (order, _) = left.best_order(view)?;
        Some(left.reason(self.sum, order, view))
    }
}

impl Fork for Sets {
    fn scope(&self, setup: &Setup) -> Vec<Var> {
        cells_of(self.sum, setup)
    }

    fn is_local(&self) -> bool {
        true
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
        Some(SetsLeft::new(self.sum, view)?.reason(self.sum, Order::AsListed, view))
    }
}
