//! The last digits of a product depend only on the last digits of its factors.

use super::super::trial::{Trial, has_ending, last};
use super::super::words::{count_word, list, prose};
use super::*;
use crate::puzzle::{Expr, Word, Writer};

pub(super) const LAST_DIGIT: Technique = Technique {
    name: "last-digit",
    level: Level::Easy,
    cost: 3,
    sites: |model| sites(model, 1..2),
    find,
    word,
};
pub(super) const LAST_DIGITS: Technique = Technique {
    name: "last-digits",
    level: Level::Medium,
    cost: 5,
    sites: |model| sites(model, 2..6),
    find,
    word,
};

fn sites(model: &Model, places: std::ops::Range<usize>) -> Vec<Site> {
    let width = |rule: usize| {
        let constraint = &model.rules[rule].constraint;
        let mut widest = 0;
        constraint.each_word(&mut |word| widest = widest.max(word.len()));
        let (left, right) = constraint.sides()?;
        (has_ending(left) && has_ending(right) && left.word().and(right.word()).is_none()).then_some(widest)
    };
    let rules = whole_rules(model).filter_map(|rule| Some((rule, width(rule)?)));
    let mut sites: Vec<_> = rules
        .flat_map(|(rule, width)| {
            (places.start..places.end.min(width.max(2)))
                .map(move |places| (places, model.rules[rule].row().is_none(), rule))
        })
        .collect();
    // A single row is easier to look at than the whole product.
    sites.sort_unstable();
    sites.into_iter().map(|(places, _, rule)| Site::Ending(rule, places)).collect()
}

fn trial(view: View, site: Site) -> Option<Trial> {
    let Site::Ending(rule, places) = site else { return None };
    Trial::new(view, &view.model.rules[rule], Some(places), 100)
}

fn find(view: View, site: Site) -> Option<Finding> {
    trial(view, site)?.ways().finding(view)
}

/// The expression with each word cut to its last places.
fn cut(expr: &Expr, places: usize) -> Expr {
    match expr {
        Expr::Word(word) => last(word, places).iter().copied().collect::<Word>().into(),
        Expr::Negative(inner) => Expr::Negative(cut(inner, places).into()),
        Expr::Chain(first, rest) => {
            Expr::chain(cut(first, places), rest.iter().map(|(op, term)| (*op, cut(term, places))).collect())
        }
        Expr::Power(factor, exponent) => Expr::Power(cut(factor, places).into(), exponent.clone()),
        Expr::Constant(_) | Expr::Sqrt(_) => expr.clone(),
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Some(trial), Site::Ending(at, places)) = (trial(view, site), site) else { return String::new() };
    let rule = &view.model.rules[at];
    let Some((left, right)) = rule.constraint.sides() else { return String::new() };
    let (left, right) =
        if right.word().is_none() && left.word().is_some() { (right, left) } else { (left, right) };
    let (left, right) = (cut(left, places), cut(right, places));
    let which = if places == 1 { "last digit".into() } else { format!("last {} digits", count_word(places)) };
    let link = if right.word().is_some() { "ends in" } else { "ends as does" };
    let opening = format!(
        "Look at the {which} of {}: {} {link} {}{}",
        view.rule(at),
        view.expr(&left),
        view.expr(&right),
        view.reminder(trial.vars[..trial.tried].iter().copied())
    );
    let worked = |values: &Vec<u8>| {
        let value = left
            .value(view.model.base, values)
            .ok()
            .and_then(|value| value.small())
            .map(|value| view.number(value));
        format!("{} = {}", prose(&Writer::digits(values).printed().expr(&left)), value.unwrap_or_default())
    };
    let (ways, conclusion) = (trial.listed_ways(), view.conclusion(finding, None));
    match ways.len() {
        0 => format!("{opening}. That can't be done with the digits left."),
        1 if trial.tried == 0 => format!("{opening}. As {}, {conclusion}.", worked(&ways[0])),
        1..=5 if rule.result().is_some() => format!(
            "{opening}. With the digits left, that can only be {}. So {conclusion}.",
            list(ways.iter().map(worked), "or")
        ),
        _ => {
            let tried = finding.changes.iter().filter(|(var, digits)| {
                trial.vars[..trial.tried].contains(var) && *digits != view.candidates(*var)
            });
            let misfits: Vec<_> = tried
                .map(|&(var, digits)| {
                    format!("{} is {}", view.name(var), view.stretch(var, view.candidates(var) - digits))
                })
                .collect();
            match misfits.is_empty() {
                true => format!("{opening}. Whichever of the digits left are used, {conclusion}."),
                false => format!(
                    "{opening}. The digits left can't do that if {}. So {conclusion}.",
                    misfits.join(", or if ")
                ),
            }
        }
    }
}
