//! What follows from the rules about digits alone: zeros, copies, and that digits differ.

use crate::state::{View, holding};
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};

/// Leaves alone what would have no digit left, so that a step of its own can say so.
fn gently(sets: impl Iterator<Item = (Var, Digits)>, cost: u32, view: View) -> Option<Finding> {
    view.narrowed(
        sets.filter(|&(var, digits)| !(view.digits(var) - digits).is_empty()),
        cost,
    )
}

pub(super) fn leading_zeros(view: View) -> Option<Finding> {
    gently(
        view.model
            .leading
            .iter()
            .map(|&var| (var, Digits::ALL.without(0))),
        3,
        view,
    )
}

pub(super) fn rowless(view: View) -> Option<Finding> {
    gently(view.model.rowless.iter().copied(), 8, view)
}

pub(super) fn copies(view: View) -> Option<Finding> {
    let original = |var: Var| {
        let known = view.model.copies[var]
            .iter()
            .filter_map(|&it| view.digit_of(it));
        known
            .map(Digits::only)
            .reduce(|a, b| a & b)
            .map(|digits| (var, digits))
    };
    view.narrowed((0..view.model.legend.unknowns).filter_map(original), 4)
}

pub(super) fn leftover(var: Var, view: View) -> Option<Finding> {
    (view.is_open(var) && view.digits(var).len() < 2)
        .then(|| view.narrowed([(var, Digits::ALL)], 5))?
}

/// A digit that must be used, and has one place or none.
pub(super) fn only_place(view: View) -> Option<(u8, Finding)> {
    let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &var in &view.model.group {
        (twice, once) = (twice | once & view.digits(var), once | view.digits(var));
        placed = placed | view.known(var).into_iter().collect();
    }
    let all = view.model.used_up()?;
    let cost = 9 + (all - placed).len() as u32;
    if let Some(digit) = (all - once).least() {
        return Some((digit, Finding::dead_end(cost)));
    }
    let digit = (all - twice - placed).least()?;
    let var = view
        .model
        .group
        .iter()
        .copied()
        .find(|&var| view.digits(var).has(digit))?;
    Some((digit, view.narrowed([(var, Digits::only(digit))], cost)?))
}

/// Two unknowns that have the same two candidates.
pub(super) fn pair(view: View) -> Option<Finding> {
    let twos = || {
        view.model
            .group
            .iter()
            .copied()
            .filter(|&var| view.digits(var).len() == 2)
    };
    let mut pairs = twos().flat_map(|a| {
        twos()
            .filter(move |&b| a < b && view.digits(a) == view.digits(b))
            .map(move |b| [a, b])
    });
    pairs.find_map(|pair| view.news(holding(None, &pair, view.digits(pair[0]), 11)?))
}
