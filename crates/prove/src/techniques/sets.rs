//! The sums of a grid.

use crate::state::{View, holding};
use sumsmith_model::{Digits, Grid, Operator, Set};
use sumsmith_proof::reason::{Assumption, Finding, Reason, Var};

/// A step lists no more numbers than this.
const LISTED: usize = 27;
/// With more choices to go through, sets are picked from the sum's whole list, if that is short.
const MOST_TRIES: usize = 400;
const SHORT_LIST: usize = 3000;

pub(super) struct Sets<'a> {
    view: View<'a>,
    grid: &'a Grid,
    sum: usize,
    open: Vec<Var>,
    sets: Vec<Set>,
    tries: usize,
}

impl<'a> Sets<'a> {
    pub(super) fn new(sum: usize, view: View<'a>) -> Option<Self> {
        let grid = view.model.puzzle.grid()?;
        let open: Vec<Var> = grid
            .cells_of(sum)
            .filter(|&cell| view.is_open(cell))
            .collect();
        let sizes = || open.iter().map(|&cell| view.digits(cell).len().max(1));
        let tries = sizes().product::<usize>() / sizes().max().unwrap_or(1);
        let (all, candidates): (_, Vec<_>) = (
            &view.model.sets[sum],
            grid.cells_of(sum).map(|cell| view.digits(cell)).collect(),
        );
        let sets = if all.len() <= SHORT_LIST && all.len() < 8 * tries {
            all.iter()
                .copied()
                .filter(|set| {
                    candidates
                        .iter()
                        .zip(set.numbers)
                        .all(|(digits, number)| digits.has(number))
                })
                .collect()
        } else {
            (tries <= MOST_TRIES).then(|| grid.sums[sum].sets(&candidates, grid.rules))?
        };
        Some(Self {
            view,
            grid,
            sum,
            open,
            sets,
            tries,
        })
    }

    /// What it takes to be sure that there are no other sets.
    pub(super) fn effort(&self) -> u32 {
        6 + self.tries.isqrt() as u32
    }

    pub(super) fn assumptions(&self) -> Vec<Assumption> {
        let values = |set: &Set| {
            self.grid
                .cells_of(self.sum)
                .zip(set.numbers)
                .filter(|it| self.view.is_open(it.0))
                .collect()
        };
        self.sets.iter().map(values).collect()
    }

    fn choices(&self) -> Vec<Digits> {
        let mut choices: Vec<_> = self.sets.iter().map(|set| set.used).collect();
        choices.sort_by_key(|it| it.iter().collect::<Vec<_>>());
        choices.dedup();
        choices
    }

    fn support(&self, is_ordered: bool) -> impl Iterator<Item = (Var, Digits)> {
        let any = self
            .sets
            .iter()
            .fold(Digits::NONE, |all, set| all | set.used);
        let of = move |place: usize| {
            if is_ordered {
                self.sets.iter().map(|set| set.numbers[place]).collect()
            } else {
                any
            }
        };
        self.grid
            .cells_of(self.sum)
            .enumerate()
            .filter(|it| self.view.is_open(it.1))
            .map(move |(place, cell)| (cell, of(place)))
    }

    /// Orders are listed where there is room, and they say more than the choices of numbers do.
    fn is_ordered(&self) -> bool {
        let says_more = || {
            self.support(true)
                .zip(self.support(false))
                .any(|(a, b)| a.1 != b.1 & self.view.digits(b.0))
        };
        self.sets.len() <= 2 || self.sets.len() * self.grid.size <= LISTED && says_more()
    }

    pub(super) fn find(&self) -> Option<Finding> {
        if self.sets.is_empty() {
            return Some(Finding::dead_end(self.effort() + 2));
        }
        let is_ordered = self.is_ordered();
        let listed = self.grid.size
            * if is_ordered {
                self.sets.len()
            } else {
                self.choices().len()
            };
        let cost = self.effort() + listed as u32;
        let placed: Digits = self
            .grid
            .cells_of(self.sum)
            .filter_map(|cell| self.view.known(cell))
            .collect();
        let held = self
            .sets
            .iter()
            .fold(Digits::ALL - placed, |all, set| all & set.used);
        let found = self.view.narrowed(self.support(is_ordered), cost);
        holding(found, &self.open, held, cost).filter(|_| listed <= LISTED)
    }

    pub(super) fn reason(&self, is_split: bool) -> Reason {
        let is_ordered = is_split || self.is_ordered();
        let sets = match is_ordered {
            true => self
                .sets
                .iter()
                .map(|set| set.numbers[..self.grid.size].to_vec())
                .collect(),
            false => self
                .choices()
                .iter()
                .map(|it| it.iter().collect())
                .collect(),
        };
        Reason::Sets {
            sum: self.sum,
            sets,
            is_ordered,
        }
    }
}

/// Cells that multiply all that comes before them divide the total.
pub(super) fn divisors(sum: usize, view: View) -> Option<Finding> {
    let grid = view.model.puzzle.grid()?;
    let (ops, total) = (&grid.sums[sum].ops, grid.sums[sum].total);
    let trailing = ops
        .iter()
        .rev()
        .take_while(|&&op| op == Operator::Multiply)
        .count();
    let count = match trailing == ops.len() {
        true => grid.size,
        false
            if grid.rules.precedence || grid.rules.fractions && ops.contains(&Operator::Divide) =>
        {
            0
        }
        false => trailing,
    };
    let dividing: Digits = grid
        .numbers()
        .iter()
        .filter(|&it| total % i64::from(it) == 0)
        .collect();
    let cells = grid
        .cells_of(sum)
        .skip(grid.size - count)
        .filter(|&cell| !(view.digits(cell) & dividing).is_empty());
    view.narrowed(
        cells
            .filter(|&cell| view.digits(cell).len() > 1)
            .map(|cell| (cell, dividing)),
        12,
    )
}
