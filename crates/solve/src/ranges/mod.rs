//! The engine for long sums in large bases, and the choice between it, the lattice and the linear engine.
//!
//! The linear engine must guess many letters before the first columns are whole. Bounds need no whole
//! column: a carry of 1 makes both addends large, and that spreads to every column that has their letters.

mod multiple;
mod search;

use super::Visit;
use super::polynomial::Polynomial;
use crate::{Flow, Meter, Stop, lattice};
use multiple::Multiple;
use search::Columns;
use sumsmith_model::{Addition, Constraint, Digits, Puzzle};

/// Up to this base the linear engine is always quick.
const SMALL_BASE: u8 = 11;
/// The bounds of a column with more words than this say little.
const MOST_WORDS: usize = 9;
/// In bits: with fewer nodes the linear engine takes a short sum at once, and with more it is not tried.
const FEW_NODES: u64 = 14;
const TOO_MANY_NODES: u64 = 32;
/// Enough for most long sums of two addends, whose nodes the estimate often puts too low.
const LEAST_TRIAL: u64 = 2000;
/// A trial that finds more is given up: the linear engine is quicker at listing.
const MOST_KEPT: usize = 2000;
/// With fewer letters, the linear engine is done before the lattice is built.
const LETTERS_WORTH_A_LATTICE: usize = 14;
/// The lattice is given up after so many nodes, which take about a second.
const MOST_LATTICE_NODES: u64 = 30_000_000;

/// `None` if it is not that kind of puzzle, or another engine will be quicker.
pub(super) fn search_puzzle(
    puzzle: &Puzzle,
    constraints: &[Constraint],
    domains: &[Digits],
    meter: &mut Meter,
    visit: Visit,
) -> Option<Flow> {
    let base = puzzle.base();
    if base <= SMALL_BASE || puzzle.rules.shared_digits || puzzle.has_blanks() {
        return None;
    }
    if let Some(multiple) = Multiple::among(constraints).filter(|multiple| multiple.is_long(base)) {
        return Some(multiple.search(puzzle, constraints, domains, meter, visit));
    }
    if let Some(flow) = search_long_sums(constraints, domains, base, meter, visit) {
        return Some(flow);
    }
    let (mut sums, mut sources, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for constraint in constraints
        .iter()
        .filter(|constraint| constraint.given().is_none())
    {
        match Addition::of(constraint)
            .filter(|sum| sum.addends.len() + sum.totals.len() <= MOST_WORDS)
        {
            Some(sum) => {
                sums.push(sum);
                sources.push(constraint);
            }
            None => others.push(constraint),
        }
    }
    let most = match sources[..] {
        [only] if only.unknowns().len() == domains.len() => {
            patience(&sums[0], domains.len(), linear_nodes(only, base)?)?
        }
        [_, _, ..] if others.is_empty() => u64::MAX,
        _ => return None,
    };
    let columns = Columns::new(&sums, domains, base);
    let mut filter =
        |values: &[u8]| super::if_all_hold(others.iter().copied(), base, values, visit);
    if most == u64::MAX {
        return Some(columns.search(most, meter, &mut filter));
    }
    on_trial(|keep| columns.search(most, meter, keep), &mut filter)
}

/// Sums with about a column for each letter. Bounds often settle them at once, and the lattice is
/// for when they have not after about as long as it takes to build. `None` if neither finishes.
fn search_long_sums(
    constraints: &[Constraint],
    domains: &[Digits],
    base: u8,
    meter: &mut Meter,
    visit: Visit,
) -> Option<Flow> {
    let letters = domains.len();
    if letters < LETTERS_WORTH_A_LATTICE {
        return None;
    }
    let sums: Vec<Addition> = constraints
        .iter()
        .filter(|constraint| constraint.given().is_none())
        .filter_map(Addition::of)
        .collect();
    if !lattice::suits(&sums, letters) {
        return None;
    }
    let mut filter = |values: &[u8]| super::if_all_hold(constraints, base, values, visit);
    let has_few_words = |sum: &Addition| sum.addends.len() + sum.totals.len() <= MOST_WORDS;
    if sums.iter().all(has_few_words) {
        let columns = Columns::new(&sums, domains, base);
        let most = (letters as u64).pow(3);
        if let Some(flow) = on_trial(|keep| columns.search(most, meter, keep), &mut filter) {
            return Some(flow);
        }
    }
    let search =
        |keep: Visit| lattice::search(&sums, domains, base, MOST_LATTICE_NODES, meter, keep);
    on_trial(search, &mut filter)
}

/// Runs a search that may give up with `Stop::Enough`. If it does, nothing is visited and this is `None`.
fn on_trial(search: impl FnOnce(Visit) -> Flow, visit: Visit) -> Option<Flow> {
    let mut kept = Vec::new();
    let flow = search(&mut |values| {
        kept.push(values.to_vec());
        if kept.len() > MOST_KEPT {
            Flow::Break(Stop::Enough)
        } else {
            Flow::Continue(())
        }
    });
    (flow != Flow::Break(Stop::Enough)).then(|| {
        kept.iter().try_for_each(|values| visit(values))?;
        flow
    })
}

/// How many columns to look at before the linear engine, with its `bits` of nodes, takes over. `None` for none.
fn patience(sum: &Addition, letters: usize, bits: u64) -> Option<u64> {
    let words = sum.addends.iter().chain(&sum.totals);
    let width = words.clone().map(|word| word.len()).max()?;
    // With about a column for each letter, bounds nearly always win. Each further word loosens them.
    let is_long = width + 5 >= letters + words.count();
    match bits {
        TOO_MANY_NODES.. => Some(u64::MAX),
        _ if is_long => Some(LEAST_TRIAL.max(1 << bits)),
        // A column costs about as much as four nodes, and a trial should waste no more than half.
        FEW_NODES.. => Some(1 << (bits - 3)),
        _ => None,
    }
}

/// About how many bits the number of nodes at the linear engine's widest level has. The letters so far
/// fit as often as the reach of the others is a part of the reach of all.
fn linear_nodes(sum: &Constraint, base: u8) -> Option<u64> {
    let form = Polynomial::of(sum, base)?.swap_remove(0).0.linear;
    let mut weights: Vec<u64> = form.weights.values().map(|weight| weight.bits()).collect();
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (mut choices, mut widest) = (1u128, 0);
    for (free, next) in (1..=base).rev().zip(weights.iter().skip(1)) {
        choices = choices.saturating_mul(free.into());
        widest = widest.max((u64::from(choices.ilog2()) + next).saturating_sub(weights[0]));
    }
    // A node in big integers costs as much as eight others.
    Some(widest + if weights.first() > Some(&120) { 3 } else { 0 })
}

#[cfg(test)]
pub(super) fn search_all(puzzle: &Puzzle, meter: &mut Meter, visit: Visit) -> Flow {
    let constraints = puzzle.constraints();
    let sums: Vec<_> = constraints
        .iter()
        .map(|constraint| Addition::of(constraint).unwrap())
        .collect();
    Columns::new(&sums, &puzzle.domains(), puzzle.base()).search(u64::MAX, meter, visit)
}
