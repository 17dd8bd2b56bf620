//! A product must be as long as its row: the size of any expression limits its leading digits.

use smallvec::SmallVec;

use super::super::model::Var;
use super::*;
use crate::puzzle::{Constraint, Digits, Expr};
use crate::solve::interval::{HUGE, Interval};

pub(super) const TECHNIQUE: Technique =
    Technique { name: "row-length", level: Level::Easy, cost: 3, sites, find, word };

/// The first two digits of each number: the rest hardly change its size.
fn sites(model: &Model) -> Vec<Site> {
    let mut sites = Vec::new();
    for rule in whole_rules(model).filter(|&rule| {
        model.rules[rule].weights.is_none() && matches!(model.rules[rule].constraint, Constraint::Compare(..))
    }) {
        let mut leading = Vec::new();
        model.rules[rule]
            .constraint
            .each_word(&mut |word| leading.extend(word.iter().take(2).filter_map(|symbol| symbol.unknown())));
        leading.sort_unstable();
        leading.dedup();
        sites.extend(leading.into_iter().map(|var| Site::Size(rule, var)));
    }
    sites
}

fn with(view: View, var: Var, digits: Digits) -> SmallVec<[Digits; 24]> {
    let mut candidates = SmallVec::from_slice(&view.state.candidates);
    candidates[var] = digits;
    candidates
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Size(rule, var) = site else { return None };
    let (digits, constraint) = (view.candidates(var), &view.model.rules[rule].constraint);
    let mut candidates = view.is_open(var).then(|| with(view, var, digits))?;
    let mut fits = |&digit: &u8| {
        candidates[var] = Digits::only(digit);
        Interval::allows(constraint, view.model.base, &candidates)
    };
    let Some(low) = digits.iter().find(&mut fits) else { return Some(Finding::contradiction()) };
    let high = (low + 1..64).rev().filter(|&digit| digits.has(digit)).find(fits).unwrap_or(low);
    view.narrow([(var, Digits::between(low, high))])
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Size(rule, var) = site else { return String::new() };
    let Constraint::Compare(left, _, right) = &view.model.rules[rule].constraint else {
        return String::new();
    };
    let struck = view.candidates(var) - finding.of(var).unwrap_or_default();
    let bounds = |digit: u8| {
        [left, right].map(|side| Interval::of(side, view.model.base, &with(view, var, Digits::only(digit))))
    };
    let is_over = |&digit: &u8| matches!(bounds(digit), [left, right] if left.low >= right.high);
    let number =
        |value: i128| if value.abs() > HUGE / 2 { "a vast number".into() } else { view.number(value) };
    let is_open = |side: &Expr| {
        let mut open = side.word().is_none();
        side.each_word(&mut |word| open |= word.unknowns().any(|var| view.is_open(var)));
        open
    };
    let mut parts = Vec::new();
    for over in [true, false] {
        let digits: Digits = struck.iter().filter(|digit| is_over(digit) == over).collect();
        // The digit that comes nearest stands for the others.
        let gap = |&digit: &u8| {
            Some(bounds(digit))
                .map(|[a, b]| if over { a.low.saturating_sub(b.high) } else { b.low.saturating_sub(a.high) })
        };
        let Some(nearest) = digits.iter().min_by_key(gap) else { continue };
        let [a, b] = bounds(nearest);
        let (first, second) = match over {
            true => (format!("at least {}", number(a.low)), format!("at most {}", number(b.high))),
            false => (format!("at most {}", number(a.high)), format!("at least {}", number(b.low))),
        };
        let second = if right.is_literal() || !is_open(right) {
            String::new()
        } else {
            format!(" while {} is {second}", view.expr(right))
        };
        parts.push(format!(
            "{} is {}, {} is {first}{second}",
            if parts.is_empty() { view.name(var) } else { "it".into() },
            view.stretch(var, digits),
            view.expr(left)
        ));
    }
    let ending = if finding.impossible {
        "No digit is left for it".into()
    } else {
        format!("So {}", view.conclusion(finding, None))
    };
    format!("Compare the sizes in {}. If {}. {ending}.", view.rule(rule), parts.join("; if "))
}
