//! The size of a sum's whole numbers limits the letters that weigh most in it.

use super::super::equation::greatest;
use super::super::model::{Var, Weights};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "size", level: Level::Medium, cost: 6, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    let weighed = model.rules.iter().enumerate().filter_map(|(rule, it)| Some((rule, it.weights.as_ref()?)));
    weighed
        .flat_map(|(rule, weights)| weights.terms.iter().map(move |term| Site::Size(rule, term.0)))
        .collect()
}

/// With this digit, the least and the most by which the addends can exceed the total.
fn excess(view: View, weights: &Weights, var: Var, digit: u8) -> (i128, i128) {
    let value = |other: Var| if other == var { Some(digit.into()) } else { view.known(other) };
    let known = weights
        .terms
        .iter()
        .filter_map(|&(other, weight)| Some(weight * i128::from(value(other)?)))
        .sum::<i128>()
        + weights.constant;
    let open = weights.terms.iter().copied().filter(|term| term.0 != var && view.is_open(term.0));
    let taken = if view.model.is_grouped(var) { Digits::only(digit) } else { Digits::NONE };
    (
        known - greatest(open.clone().map(|(var, weight)| (var, -weight)), taken, view),
        known + greatest(open, taken, view),
    )
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Size(rule, var) = site else { return None };
    let weights = view.model.rules[rule].weights.as_ref()?;
    // Only the heaviest open letters are worth a look.
    weights.terms.iter().filter(|term| view.is_open(term.0)).take(2).find(|term| term.0 == var)?;
    let fits = |&digit: &u8| matches!(excess(view, weights, var, digit), (..=0, 0..));
    let digits = view.candidates(var);
    let Some(low) = digits.iter().find(fits) else { return Some(Finding::contradiction()) };
    let high = (low..64).rev().filter(|&digit| digits.has(digit)).find(fits).unwrap_or(low);
    view.narrow([(var, Digits::between(low, high))])
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Size(rule, var) = site else { return String::new() };
    let Some(weights) = &view.model.rules[rule].weights else { return String::new() };
    let struck = view.candidates(var) - finding.of(var).unwrap_or_default();
    let mut parts = Vec::new();
    for (sign, verb) in [(1, "overshoot the total"), (-1, "fall short")] {
        let miss = |digit: u8| {
            Some(excess(view, weights, var, digit))
                .map(|(low, high)| if sign > 0 { low } else { -high })
                .filter(|&miss| miss > 0)
        };
        let digits: Digits = struck.iter().filter(|&digit| miss(digit).is_some()).collect();
        if let Some(least) = digits.iter().filter_map(miss).min() {
            parts.push(format!(
                "if {} is {}, the addends {verb} by at least {}",
                view.name(var),
                view.stretch(var, digits),
                view.number(least)
            ));
        }
    }
    let of =
        if view.model.drawn == Some(rule) { String::new() } else { format!(" in {}", view.addition(rule)) };
    let ending = if finding.impossible {
        format!("No digit is left for {}", view.name(var))
    } else {
        format!("So {}", view.conclusion(finding, None))
    };
    format!(
        "Compare the sizes of the whole numbers{of}. However the other digits are chosen, {}. {ending}.",
        parts.join("; and ")
    )
}
