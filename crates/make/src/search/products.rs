//! Products of words. Lengths and letters prune; the general engine judges the rest.

use sumsmith_model::{Budget, Flow};
use sumsmith_solve::Solve;

use super::index::{Found, Index, Job};

pub(super) fn run(index: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    for first in index.firsts(job) {
        extend(index, &mut vec![job.total, first], budget, found)?;
    }
    Flow::Continue(())
}

/// Judges the total and the factors that are chosen, then tries each further factor.
fn extend(index: &Index, chosen: &mut Vec<usize>, budget: &Budget, found: Found) -> Flow {
    let total = chosen[0];
    let factors = chosen.len() - 1;
    let total_digits = index.length(total);
    let factor_digits: usize = chosen[1..].iter().map(|&entry| index.length(entry)).sum();
    // A product has as many digits as its factors together, or fewer by one for each multiplication.
    // A factor of 0 can make it shorter still, but only if it is a single letter itself.
    if factor_digits + 1 > total_digits + factors && total_digits > 1 {
        return Flow::Continue(());
    }
    let is_wanted = index.options.addends.contains(&factors) && index.missing(chosen) == 0;
    if factor_digits >= total_digits && is_wanted && is_puzzle(index, chosen, budget) {
        found(chosen)?;
    }
    if let Some(stop) = budget.stop() {
        return Flow::Break(stop);
    }
    if factors == *index.options.addends.end() {
        return Flow::Continue(());
    }
    let mask = chosen
        .iter()
        .fold(0, |mask, &entry| mask | index.masks[entry]);
    for next in index.after(chosen[factors])..index.entries.len() {
        if next != total && index.fits(mask | index.masks[next]) {
            chosen.push(next);
            extend(index, chosen, budget, found)?;
            chosen.pop();
        }
    }
    Flow::Continue(())
}

fn is_puzzle(index: &Index, chosen: &[usize], budget: &Budget) -> bool {
    let mut text = String::new();
    index.write(chosen, &mut text);
    let Ok(puzzle) = sumsmith_read::parse(&text) else {
        return false;
    };
    let uses_every_digit = puzzle.unknowns.len() == usize::from(index.options.base);
    (uses_every_digit || !index.options.ideal) && puzzle.only_solution(budget).is_some()
}
