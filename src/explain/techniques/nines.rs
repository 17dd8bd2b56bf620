//! Casting out nines: both sides of a sum leave the same remainder when divided by the greatest digit.

use super::super::column_words::multiple;
use super::super::equation::Ways;
use super::super::model::Var;
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "casting-out-nines", level: Level::Medium, cost: 8, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    (0..model.rules.len())
        .filter(|&rule| model.base > 3 && model.rules[rule].weights.is_some())
        .map(Site::Remainder)
        .collect()
}

/// One or two letters whose multiples must leave a remainder.
struct Left {
    terms: Vec<(Var, i64)>,
    remainder: i64,
    /// What the open letters add up to, if that was used.
    total: Option<i64>,
}

fn reduce(view: View, site: Site) -> Option<Left> {
    let Site::Remainder(rule) = site else { return None };
    let (weights, modulus) = (view.model.rules[rule].weights.as_ref()?, i64::from(view.model.base) - 1);
    let small = |weight: i128| weight.rem_euclid(modulus.into()) as i64;
    let known =
        weights.terms.iter().filter_map(|&(var, weight)| Some(small(weight) * view.known(var)?)).sum::<i64>()
            + small(weights.constant);
    let mut open: Vec<(Var, i64)> = weights
        .terms
        .iter()
        .filter(|term| view.is_open(term.0))
        .map(|&(var, weight)| (var, small(weight)))
        .collect();
    let group = view.model.group.iter().copied().filter(|&var| view.is_open(var));
    let free = group.clone().fold(Digits::NONE, |all, var| all | view.candidates(var));
    let total = (free.len() == group.clone().count()).then(|| free.iter().map(i64::from).sum::<i64>());
    open.extend(group.filter(|&var| weights.terms.iter().all(|term| term.0 != var)).map(|var| (var, 0)));
    // When the open letters use up the free digits, any multiple of their total can be taken away.
    let less = |times: i64| {
        open.iter()
            .map(move |&(var, count)| {
                (var, (count - if view.model.is_grouped(var) { times } else { 0 }).rem_euclid(modulus))
            })
            .filter(|term| term.1 != 0)
    };
    let times = (0..if total.is_some() { modulus } else { 1 }).min_by_key(|&times| less(times).count())?;
    let mut left = Left {
        terms: less(times).collect(),
        remainder: (-known - times * total.unwrap_or(0)).rem_euclid(modulus),
        total: total.filter(|_| times != 0),
    };
    if left.terms.iter().map(|term| 2 * term.1 - modulus).sum::<i64>() > 0 {
        left.terms.iter_mut().for_each(|term| term.1 = modulus - term.1);
        left.remainder = (modulus - left.remainder) % modulus;
    }
    (left.terms.len() <= 2).then_some(left)
}

fn find(view: View, site: Site) -> Option<Finding> {
    let left = reduce(view, site)?;
    let digits = |at: usize| left.terms.get(at).map_or(Digits::only(0), |term| view.candidates(term.0));
    let mut ways = Ways::new(left.terms.iter().map(|term| term.0));
    for way in digits(0).iter().flat_map(|a| digits(1).iter().map(move |b| [a, b])) {
        let sum: i64 = left.terms.iter().zip(way).map(|(term, digit)| term.1 * i64::from(digit)).sum();
        let clash =
            matches!(left.terms[..], [(a, _), (b, _)] if way[0] == way[1] && view.model.must_differ(a, b));
        if sum % (i64::from(view.model.base) - 1) == left.remainder && !clash {
            ways.add(&way, Digits::NONE);
        }
    }
    ways.finding(view)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Some(left), Site::Remainder(rule)) = (reduce(view, site), site) else { return String::new() };
    let modulus = view.model.base - 1;
    let name = if modulus == 9 { "nines".into() } else { format!("{modulus}s") };
    let of =
        if view.model.drawn == Some(rule) { String::new() } else { format!(" in {}", view.addition(rule)) };
    let opening = format!(
        "Cast out {name}{of}: the addends' digits and the total's digits leave the same remainder when divided by {modulus}."
    );
    let since = left.total.map_or("With the known digits counted".into(), |total| {
        format!("As the open letters share out the free digits, which add up to {total}")
    });
    let sum = left
        .terms
        .iter()
        .map(|&(var, times)| multiple(times, &view.name(var)))
        .collect::<Vec<_>>()
        .join(" + ");
    match finding.impossible {
        _ if left.terms.is_empty() => format!("{opening} {since}, the two remainders differ."),
        true => {
            format!("{opening} {since}, {sum} must leave {}. The digits left can't do that.", left.remainder)
        }
        false => format!(
            "{opening} {since}, {sum} must leave {}. So {}.",
            left.remainder,
            view.conclusion(finding, None)
        ),
    }
}
