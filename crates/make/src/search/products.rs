//! Products of words. Lengths and letters prune; the general engine judges the rest.

use super::index::{Found, Index, Job};
use sumsmith_solve::Solve;
use sumsmith_solve::{Budget, Flow};

pub(super) fn run(search: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    search
        .firsts(job)
        .try_for_each(|first| extend(search, &mut vec![job.total, first], budget, found))
}

fn extend(search: &Index, chosen: &mut Vec<usize>, budget: &Budget, found: Found) -> Flow {
    let (query, length) = (&search.query, |at: usize| search.entries[at].letters.len());
    let (total, factors) = (length(chosen[0]), chosen.len() - 1);
    let digits: usize = chosen[1..].iter().map(|&at| length(at)).sum();
    // A product has as many digits as its factors together, or fewer by one for each multiplication.
    // A factor of 0 can make it shorter still, but only if it is a single letter itself.
    if digits + 1 > total + factors && total > 1 {
        return Flow::Continue(());
    }
    if digits >= total && query.addends.contains(&factors) && search.missing(chosen) == 0 {
        let mut line = String::new();
        search.write(chosen, &mut line);
        let puzzle = sumsmith_read::parse(&line)
            .ok()
            .filter(|puzzle| !query.ideal || puzzle.names().len() == usize::from(query.base));
        if puzzle.is_some_and(|puzzle| puzzle.only_solution(budget).is_some()) {
            found(chosen)?;
        }
    }
    if let Some(stop) = budget.stop() {
        return Flow::Break(stop);
    }
    let (mask, total) = (
        chosen.iter().fold(0, |mask, &at| mask | search.masks[at]),
        chosen[0],
    );
    for next in (search.after(chosen[factors])..search.entries.len())
        .filter(|_| factors < *query.addends.end())
    {
        if next != total && search.fits(mask | search.masks[next]) {
            chosen.push(next);
            extend(search, chosen, budget, found)?;
            chosen.pop();
        }
    }
    Flow::Continue(())
}
