//! Two rows that are the same number: one is taken from the other and leaves 0, or is it times 1.

use super::*;
use crate::puzzle::{Digits, Symbol, Word};

pub(super) const TECHNIQUE: Technique =
    Technique { name: "same-number", level: Level::Easy, cost: 1, sites, find, word };

/// With more, the checker would have too many numbers to go through; columns take over.
const MOST_OPEN: usize = 3;

fn sites(model: &Model) -> Vec<Site> {
    let has_rows = |&rule: &usize| {
        let rule = &model.rules[rule];
        rule.row().is_some() || rule.sum.as_ref().is_some_and(|sum| plus_zero(&sum.0, &sum.1).is_some())
    };
    (0..model.rules.len()).filter(has_rows).map(Site::Rule).collect()
}

fn plus_zero<'a>(addends: &'a [Word], totals: &'a [Word]) -> Option<(&'a Word, &'a Word)> {
    let is_zero = |word: &Word| word.iter().all(|&symbol| symbol == Symbol::Digit(0));
    match (addends, totals) {
        ([number, zero], [total]) | ([zero, number], [total]) if is_zero(zero) => Some((number, total)),
        _ => None,
    }
}

fn rows<'a>(view: View<'a>, rule: usize) -> Option<(&'a Word, &'a Word)> {
    let rule = &view.model.rules[rule];
    let (first, second) = match &rule.sum {
        Some((addends, totals)) => plus_zero(addends, totals)?,
        None => {
            let (number, digit, row) = rule.row()?;
            let is_placed = digit.unknown().is_none_or(|var| !view.is_open(var));
            (is_placed && view.digits(digit) == Digits::only(1)).then_some((number, row))?
        }
    };
    let open = first.unknowns().filter(|&var| view.is_open(var)).count();
    (first.len() == second.len() && first.len() > 1 && open <= MOST_OPEN).then_some((first, second))
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Rule(rule) = site else { return None };
    let (first, second) = rows(view, rule)?;
    let mut sets: Vec<(usize, Digits)> = Vec::new();
    for (&a, &b) in first.iter().zip(second.iter()).filter(|(a, b)| a != b) {
        let shared = view.digits(a) & view.digits(b);
        if shared.is_empty() {
            return Some(Finding::contradiction());
        }
        for var in [a, b].iter().filter_map(|symbol| symbol.unknown()) {
            match sets.iter_mut().find(|set| set.0 == var) {
                Some(set) => set.1 = set.1 & shared,
                None => sets.push((var, shared)),
            }
        }
    }
    view.narrow(sets)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Rule(rule) = site else { return String::new() };
    let Some((first, second)) = rows(view, rule) else { return String::new() };
    let ending = if finding.impossible {
        "The digits left don't allow that".into()
    } else {
        format!("So {}", view.conclusion(finding, None))
    };
    format!(
        "Since {}, {} and {} are the same number, digit for digit. {ending}.",
        view.rule(rule),
        view.word_name(first),
        view.word_name(second)
    )
}
