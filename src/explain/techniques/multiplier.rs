//! The multipliers that show in their rows: 0 and 1, and 5 and 6 by the last digit.

use super::super::trial::Trial;
use super::super::words::capital;
use super::*;
use crate::puzzle::{Digits, Word};

pub(super) const ZERO_OR_ONE: Technique = Technique {
    name: "multiplier-0-or-1",
    level: Level::Easy,
    cost: 2,
    sites: rows,
    find: zero_or_one,
    word: word_zero_or_one,
};
pub(super) const FIVE_OR_SIX: Technique = Technique {
    name: "multiplier-5-or-6",
    level: Level::Easy,
    cost: 3,
    sites: same_endings,
    find: five_or_six,
    word: word_five_or_six,
};

fn rows(model: &Model) -> Vec<Site> {
    whole_rules(model)
        .filter(|&rule| model.rules[rule].row().is_some_and(|(_, digit, _)| digit.unknown().is_some()))
        .map(Site::Rule)
        .collect()
}

pub(super) fn is_not_zero(view: View, word: &Word) -> bool {
    word.iter().any(|&symbol| !view.digits(symbol).has(0))
}

/// Whether two words are different numbers whatever digits they get.
pub(super) fn surely_differ(view: View, a: &Word, b: &Word) -> bool {
    (0..a.len().max(b.len())).any(|place| match (a.at(place), b.at(place)) {
        (Some(x), Some(y)) => {
            (view.digits(x) & view.digits(y)).is_empty()
                || x.unknown().zip(y.unknown()).is_some_and(|(x, y)| view.model.must_differ(x, y))
        }
        (x, y) => x.or(y).is_some_and(|symbol| !view.digits(symbol).has(0)),
    })
}

fn zero_or_one(view: View, site: Site) -> Option<Finding> {
    let Site::Rule(rule) = site else { return None };
    let (number, digit, row) = view.model.rules[rule].row()?;
    let mut allowed = Digits::ALL;
    if number == row && is_not_zero(view, number) {
        allowed = Digits::only(1);
    }
    if is_not_zero(view, row) {
        allowed = allowed.without(0);
    }
    if surely_differ(view, number, row) {
        allowed = allowed.without(1);
    }
    view.narrow([(digit.unknown()?, allowed)])
}

fn word_zero_or_one(view: View, site: Site, finding: &Finding) -> String {
    let Site::Rule(rule) = site else { return String::new() };
    let Some((number, digit, row)) = view.model.rules[rule].row() else { return String::new() };
    let (name, rule) = (view.symbol_name(digit), view.rule(rule));
    let left = digit.unknown().and_then(|var| finding.of(var)).unwrap_or_default();
    let ending = match left.len() {
        0 => format!(" No other digit is left for {name}."),
        1 => format!(" So {}.", view.conclusion(finding, None)),
        _ => String::new(),
    };
    let struck = view.digits(digit) - left;
    let reason = match (struck.has(0), struck.has(1)) {
        _ if number == row => {
            return format!(
                "In {rule} the number comes out unchanged, which only a multiplier of 1 does.{ending}"
            );
        }
        (true, true) => format!("is neither 0 nor the number itself, so {name} is not 0 or 1"),
        (true, false) => format!("is not 0, so {name} is not 0"),
        (false, _) => format!("is not the number itself, so {name} is not 1"),
    };
    format!("In {rule} the result {reason}.{ending}")
}

/// The rows that end in the last digit of one of their factors.
fn same_endings(model: &Model) -> Vec<Site> {
    let ends_alike = |&rule: &usize| {
        let Some((work, result)) = model.rules[rule].result() else { return false };
        work.two_words(crate::puzzle::Op::Multiply).is_some_and(|(a, b)| {
            result.at(0).is_some_and(|end| end.unknown().is_some() && [a.at(0), b.at(0)].contains(&Some(end)))
        })
    };
    whole_rules(model)
        .filter(|_| model.base == 10)
        .filter(ends_alike)
        .map(|rule| Site::Ending(rule, 1))
        .collect()
}

fn five_or_six(view: View, site: Site) -> Option<Finding> {
    let Site::Ending(rule, _) = site else { return None };
    let trial = Trial::new(view, &view.model.rules[rule], Some(1), 100).filter(|trial| trial.tried > 0)?;
    trial.ways().finding(view)
}

fn word_five_or_six(view: View, site: Site, finding: &Finding) -> String {
    let Site::Ending(at, _) = site else { return String::new() };
    let Some((work, result)) = view.model.rules[at].result() else { return String::new() };
    let Some((a, b)) = work.two_words(crate::puzzle::Op::Multiply) else { return String::new() };
    let [a, b, end] = [a, b, result].map(|word| word[word.len() - 1]);
    let other = if a == end { b } else { a };
    let [same, times] = [end, other].map(|symbol| view.writer().symbol(symbol));
    let known = match other == end {
        true => "only 0, 1, 5 and 6 do that".into(),
        false => format!(
            "that takes a multiplier of 1, a 0 times anything, a 5 times an odd digit, or an even digit times 6{}",
            view.reminder([end, other].iter().filter_map(|it| it.unknown()))
        ),
    };
    let ending = if finding.impossible {
        "None of those is left".into()
    } else {
        format!("With the digits left, {}", view.conclusion(finding, None))
    };
    capital(&format!("in {}, {same} × {times} ends in {same} again: {known}. {ending}.", view.rule(at)))
}
