//! Working out a row or a condition in full, once all but a digit or two of it are known.

use super::super::trial::Trial;
use super::super::words::{capital, list};
use super::*;
use crate::puzzle::Constraint;

pub(super) const WORK_OUT: Technique = Technique {
    name: "work-out",
    level: Level::Easy,
    cost: 1,
    sites,
    find: |view, site| find(view, site, 0),
    word,
};
pub(super) const ONE_DIGIT: Technique = Technique {
    name: "try-digits",
    level: Level::Easy,
    cost: 4,
    sites,
    find: |view, site| find(view, site, 1),
    word,
};
pub(super) const TWO_DIGITS: Technique = Technique {
    name: "try-pairs",
    level: Level::Medium,
    cost: 8,
    sites,
    find: |view, site| find(view, site, 2),
    word,
};

/// As many choices as a person would go through for one step.
const PATIENCE: usize = 36;

fn sites(model: &Model) -> Vec<Site> {
    whole_rules(model).map(Site::Rule).collect()
}

fn find(view: View, site: Site, open: usize) -> Option<Finding> {
    let Site::Rule(rule) = site else { return None };
    let rule = &view.model.rules[rule];
    // That two digits are the same, or that one is 0, takes no trying.
    let is_plain = matches!(&rule.constraint, Constraint::Compare(a, _, b) if [a, b].iter().all(|side| side.word().is_some_and(|word| word.len() == 1)));
    Trial::new(view, rule, None, PATIENCE)
        .filter(|trial| trial.tried <= open || is_plain)?
        .ways()
        .finding(view)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Rule(at) = site else { return String::new() };
    let rule = &view.model.rules[at];
    let Some(trial) = Trial::new(view, rule, None, PATIENCE) else { return String::new() };
    let (ways, conclusion) = (trial.listed_ways(), view.conclusion(finding, None));
    let ending =
        if ways.is_empty() { "The digits left don't allow that".into() } else { format!("So {conclusion}") };
    if let Constraint::Compare(a, comparison, b) = &rule.constraint
        && let (Some([a]), Some([b])) = (a.word().map(|word| &word[..]), b.word().map(|word| &word[..]))
    {
        let verb = [
            "must be",
            "can't be",
            "must be less than",
            "can be at most",
            "must be more than",
            "must be at least",
        ][*comparison as usize];
        let ending =
            if b.unknown().is_none() && comparison.accepts(std::cmp::Ordering::Equal) && ways.len() == 1 {
                String::new()
            } else {
                format!(" {ending}.")
            };
        return format!(
            "{} {verb} {}{}.{ending}",
            capital(&view.symbol_name(*a)),
            view.symbol_name(*b),
            cause(view, at)
        );
    }
    let (text, tried) =
        (view.rule(at), list(trial.vars[..trial.tried].iter().map(|&var| view.name(var)), "and"));
    let reminder = view.reminder(trial.vars[..trial.tried].iter().copied());
    match (trial.tried, ways.len(), rule.result()) {
        (0, _, Some((work, result))) if work.word().is_none() => {
            let values: Vec<u8> =
                view.state.candidates.iter().map(|digits| digits.least().unwrap_or(0)).collect();
            let value = work.value(view.model.base, &values).ok();
            let value = value.map_or("nothing exact".into(), |value| {
                value.small().map_or_else(|| value.to_string(), |value| view.number(value))
            });
            let opening = format!("{} comes to {value}", view.expr(work));
            let result = view.writer().word(result);
            if ways.is_empty() {
                format!("{opening}, which does not fit {result} with the digits left.")
            } else {
                format!("{opening}, so {conclusion}.")
            }
        }
        (0, 0, _) => format!("We need {text}, and it is not so."),
        (0, ..) => format!("We need {text}. {ending}."),
        (_, 0, _) => format!("Try the digits left for {tried} in {text}{reminder}. None of them fits."),
        (_, 1..=4, _) => {
            let fits = list(ways.iter().map(|values| view.filled(at, values)), "and");
            format!(
                "Try the digits left for {tried} in {text}{reminder}. Only {fits} {}. {ending}.",
                if ways.len() == 1 { "fits" } else { "fit" }
            )
        }
        _ => format!(
            "Try the digits left for {tried} in {text}{reminder}. In each of the {} that fit, {conclusion}.",
            ways.len()
        ),
    }
}

/// Why a working demands this of two single digits.
fn cause(view: View, rule: usize) -> &'static str {
    let Some(puzzle) = view.model.alphametic() else { return "" };
    let constraint = &view.model.rules[rule].constraint;
    match (puzzle.workings.first(), constraint) {
        _ if puzzle.statements.contains(constraint) => "",
        (_, Constraint::Compare(_, crate::puzzle::Comparison::NotEqual, _)) => {
            ", since it has a row of its own"
        }
        (_, Constraint::Compare(a, crate::puzzle::Comparison::Equal, zero))
            if zero.is_literal() && zero.word().is_some_and(|word| word[0].digit(&[]) == 0) =>
        {
            if a.word().is_some_and(|word| {
                puzzle.workings[0].answer().is_some_and(|answer| answer.contains(&word[0]))
            }) {
                ", since it has no row of its own"
            } else {
                ", since nothing is left there"
            }
        }
        (_, Constraint::Compare(_, crate::puzzle::Comparison::Equal, _)) => {
            ", since it is the same digit brought down"
        }
        _ => "",
    }
}
