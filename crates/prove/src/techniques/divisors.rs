//! A cell that multiplies all that comes before it divides the total of its sum.

use sumsmith_model::{Digits, Grid, Operator};
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 12;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    let Some(grid) = setup.grid() else {
        return;
    };
    for sum in 0..grid.sums.len() {
        let total = grid.sums[sum].total;
        let cells: Vec<Var> = grid
            .cells_of(sum)
            .skip(grid.size - multiplying_cells(grid, sum))
            .collect();
        let divisors = grid
            .numbers()
            .iter()
            .filter(|&number| total % i64::from(number) == 0)
            .collect();
        if !cells.is_empty() {
            toolkit.add_deduction(Divisors {
                sum,
                total,
                cells,
                divisors,
            });
        }
    }
}

/// How many of the last cells multiply a whole number.
fn multiplying_cells(grid: &Grid, sum: usize) -> usize {
    let ops = &grid.sums[sum].ops;
    let trailing = ops
        .iter()
        .rev()
        .take_while(|&&op| op == Operator::Multiply)
        .count();
    let may_have_fraction = grid.rules.fractions && ops.contains(&Operator::Divide);
    if trailing == ops.len() {
        grid.size
    } else if grid.rules.precedence || may_have_fraction {
        0
    } else {
        trailing
    }
}

struct Divisors {
    sum: usize,
    total: i64,
    cells: Vec<Var>,
    divisors: Digits,
}

impl Deduction for Divisors {
    fn technique(&self) -> Technique {
        Technique::Divisors
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.cells.clone()
    }

    fn find(&self, view: View) -> Option<Finding> {
        // A cell with no divisor left, or only one candidate, is left to the sum's sets.
        let is_narrowed = |&&cell: &&Var| {
            view.digits(cell).len() > 1 && !(view.digits(cell) & self.divisors).is_empty()
        };
        view.narrowed(
            self.cells
                .iter()
                .filter(is_narrowed)
                .map(|&cell| (cell, self.divisors)),
            COST,
        )
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::Divisors {
            sum: self.sum,
            total: self.total,
        })
    }
}
