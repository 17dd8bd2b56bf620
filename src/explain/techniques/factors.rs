//! A number that multiplies a whole sum must divide its total.

use super::super::words::{capital, list, signed};
use super::*;
use crate::puzzle::{Grid, Operator};

pub(super) const TECHNIQUE: Technique =
    Technique { name: "factors", level: Level::Easy, cost: 2, sites: sums, find, word };

/// The cells that are factors of the total.
fn factors(grid: &Grid, sum: usize) -> impl Iterator<Item = usize> {
    let ops = &grid.sums[sum].ops;
    let trailing = ops.iter().rev().take_while(|op| **op == Operator::Multiply).count();
    let count = match () {
        () if trailing == ops.len() => grid.size,
        () if grid.rules.precedence || grid.rules.fractions && ops.contains(&Operator::Divide) => 0,
        () => trailing,
    };
    grid.cells_of(sum).skip(grid.size - count)
}

fn find(view: View, site: Site) -> Option<Finding> {
    let (Site::Sum(sum), Some(grid)) = (site, view.model.grid()) else { return None };
    let divides = |number: &u8| grid.sums[sum].total % i64::from(*number) == 0;
    view.narrow(factors(grid, sum).map(|cell| (cell, view.candidates(cell).iter().filter(divides).collect())))
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Site::Sum(sum), Some(grid)) = (site, view.model.grid()) else { return String::new() };
    let names = list(
        factors(grid, sum)
            .filter(|&cell| finding.impossible || finding.of(cell).is_some())
            .map(|cell| view.name(cell)),
        "and",
    );
    let opening = format!(
        "{}, so {names} must divide {}",
        capital(&sets::reading(view, sum)),
        signed(grid.sums[sum].total)
    );
    if finding.impossible {
        format!("{opening}. The numbers left don't.")
    } else {
        format!("{opening}. So {}.", view.conclusion(finding, None))
    }
}
