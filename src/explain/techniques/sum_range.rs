//! A number too small or too large for a sum to reach its total can't stand in it.

use super::super::words::{capital, signed};
use super::*;
use crate::puzzle::{Digits, Grid, GridRules, GridSum, Operator};

pub(super) const TECHNIQUE: Technique =
    Technique { name: "sum-range", level: Level::Easy, cost: 2, sites, find, word };

/// Without a division, a sum is at its least and its greatest when each cell is at one of its ends.
fn sites(model: &Model) -> Vec<Site> {
    let sums = model.grid().into_iter().flat_map(|grid| grid.sums.iter().enumerate());
    sums.filter(|(_, sum)| !sum.ops.contains(&Operator::Divide)).map(|(sum, _)| Site::Sum(sum)).collect()
}

/// The least and the most that the sum comes to with this number in its `at`th cell.
fn reach(view: View, grid: &Grid, sum: usize, at: usize, number: u8) -> (i64, i64) {
    let rules = GridRules { no_negatives: false, ..grid.rules };
    let mut ends = [[number; 2]; 5];
    for (index, cell) in grid.cells_of(sum).enumerate().filter(|(index, _)| *index != at) {
        let digits = view.candidates(cell).without(number);
        ends[index] = [digits.least(), digits.greatest()].map(|end| end.unwrap_or(number));
    }
    let corners = (0..1usize << grid.size).filter(|corner| corner >> at & 1 == 0);
    let values = corners.filter_map(|corner| {
        GridSum::work_out(
            &grid.sums[sum].ops,
            &std::array::from_fn::<u8, 5, _>(|index| ends[index][corner >> index & 1]),
            rules,
        )
    });
    values.fold((i64::MAX, i64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// The first cell that loses two numbers or more at its ends, and what it keeps.
fn narrowed(view: View, grid: &Grid, sum: usize) -> Option<(usize, usize, Digits)> {
    grid.cells_of(sum).enumerate().filter(|&(_, cell)| view.candidates(cell).len() > 2).find_map(
        |(at, cell)| {
            let digits = view.candidates(cell);
            let fits = |&number: &u8| {
                Some(reach(view, grid, sum, at, number))
                    .is_some_and(|(low, high)| (low..=high).contains(&grid.sums[sum].total))
            };
            let low = digits.iter().find(fits)?;
            let kept = digits
                & Digits::between(low, (low..=25).rev().filter(|&number| digits.has(number)).find(fits)?);
            (kept.len() + 2 <= digits.len()).then_some((at, cell, kept))
        },
    )
}

fn find(view: View, site: Site) -> Option<Finding> {
    let (Site::Sum(sum), Some(grid)) = (site, view.model.grid()) else { return None };
    narrowed(view, grid, sum).and_then(|(_, cell, kept)| view.narrow([(cell, kept)]))
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Site::Sum(sum), Some(grid)) = (site, view.model.grid()) else { return String::new() };
    let Some((at, cell, kept)) = narrowed(view, grid, sum) else { return String::new() };
    let (struck, total) = (view.candidates(cell) - kept, grid.sums[sum].total);
    let reach = |number: u8| reach(view, grid, sum, at, number);
    let short: Digits = struck.iter().filter(|&number| reach(number).1 < total).collect();
    let parts = [
        short.iter().map(|number| reach(number).1).max().map(|most| {
            format!(
                "{} in {} it comes to at most {}",
                view.stretch(cell, short),
                view.name(cell),
                signed(most)
            )
        }),
        (struck - short).iter().map(|number| reach(number).0).min().map(|least| {
            format!(
                "{} in {} it comes to at least {}",
                view.stretch(cell, struck - short),
                view.name(cell),
                signed(least)
            )
        }),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!(
        "{}. With {}. So {}.",
        capital(&sets::reading(view, sum)),
        parts.join(", and with "),
        view.conclusion(finding, None)
    )
}
