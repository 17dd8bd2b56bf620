//! Two rows of one multiplicand: equal rows have equal multipliers, and a longer row a greater one.

use super::multiplier::{is_not_zero, surely_differ};
use super::*;
use crate::puzzle::{Comparison, Digits, Symbol};

pub(super) const TECHNIQUE: Technique =
    Technique { name: "equal-rows", level: Level::Easy, cost: 3, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    let rows: Vec<_> =
        whole_rules(model).filter_map(|rule| Some((rule, model.rules[rule].row()?))).take(40).collect();
    let pairs = rows.iter().flat_map(|a| rows.iter().map(move |b| (a, b)));
    let comparable =
        pairs.filter(|((a, x), (b, y))| x.0 == y.0 && x.1 != y.1 && (x.2.len(), a) < (y.2.len(), b));
    comparable.map(|((a, _), (b, _))| Site::Rules(*a, *b)).collect()
}

/// The two multipliers, and how the first must compare with the second.
fn compare(view: View, site: Site) -> Option<(Symbol, Comparison, Symbol)> {
    let Site::Rules(a, b) = site else { return None };
    let ((number, first, short), (_, second, long)) =
        (view.model.rules[a].row()?, view.model.rules[b].row()?);
    let comparison = match () {
        () if short == long && is_not_zero(view, number) => Comparison::Equal,
        () if short.len() < long.len() && !view.digits(long[0]).has(0) => Comparison::Less,
        () if surely_differ(view, short, long) => Comparison::NotEqual,
        () => return None,
    };
    Some((first, comparison, second))
}

fn find(view: View, site: Site) -> Option<Finding> {
    let (first, comparison, second) = compare(view, site)?;
    let (these, those) = (view.digits(first), view.digits(second));
    let left: Digits = these.iter().filter(|a| those.iter().any(|b| comparison.accepts(a.cmp(&b)))).collect();
    let right: Digits = those.iter().filter(|b| these.iter().any(|a| comparison.accepts(a.cmp(b)))).collect();
    match left.is_empty() {
        true => Some(Finding::contradiction()),
        false => {
            view.narrow(first.unknown().zip(Some(left)).into_iter().chain(second.unknown().zip(Some(right))))
        }
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Some((_, comparison, _)), Site::Rules(a, b)) = (compare(view, site), site) else {
        return String::new();
    };
    let reason = match comparison {
        Comparison::Equal => "The rows are the same, so their multipliers are the same",
        Comparison::Less => "The second row is longer, so its multiplier is the greater",
        _ => "The rows differ, so their multipliers differ",
    };
    let ending = if finding.impossible {
        "The digits left don't allow that".into()
    } else {
        format!("So {}", view.conclusion(finding, None))
    };
    format!("Compare {} with {}. {reason}. {ending}.", view.rule(a), view.rule(b))
}
