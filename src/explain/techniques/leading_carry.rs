//! A total that is longer than every addend starts with a carry.

use super::super::equation::Equation;
use super::super::words::{capital, count_word, list};
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "leading-carry", level: Level::Easy, cost: 1, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    let is_top = |at: &usize| {
        let column = &model.columns[*at];
        column.place > 0
            && column.addends.is_empty()
            && column.totals.len() == 1
            && at + 1 == model.rules[column.rule].columns.end
    };
    (0..model.columns.len()).filter(is_top).map(Site::Column).collect()
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let column = &view.model.columns[at];
    // With the carry known, this is only the last unknown of a column.
    column
        .carry_in
        .is_none_or(|carry| view.is_open(carry))
        .then(|| Equation::of(column, view).ways(view).finding(view))?
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let (column, before) = (&view.model.columns[at], &view.model.columns[at - 1]);
    let Some((addends, totals)) = &view.model.rules[column.rule].sum else { return String::new() };
    let total =
        totals.iter().max_by_key(|word| word.len()).map(|word| view.word_name(word)).unwrap_or_default();
    let others = match view.model.drawn == Some(column.rule) && column.rule > 0 || addends.len() > 3 {
        true => "every number added".into(),
        false => list(
            addends
                .iter()
                .enumerate()
                .filter(|(at, word)| !addends[..*at].contains(word))
                .map(|(_, word)| view.word_name(word)),
            "and",
        ),
    };
    let (first, digits) = (view.symbol_name(column.totals[0]), view.digits(column.totals[0]));
    let place = view.place(before.place, "column");
    let opening = match view.model.drawn == Some(column.rule) {
        true => format!(
            "{} is longer than {others}, so {first} is the carry out of the {place}.",
            capital(&total)
        ),
        false => format!(
            "In {} the total is longer than what is added, so {first} is the carry out of the {place}.",
            view.addition(column.rule)
        ),
    };
    let (count, most) = (before.addends.len(), column.carry_in.map_or(0, |carry| view.ends(carry).1));
    let sum =
        count as i64 * i64::from(view.model.base - 1) + before.carry_in.map_or(0, |carry| view.ends(carry).1);
    let limit = if most == 0 { "0".into() } else { format!("at most {most}") };
    let reason = match sum / i64::from(view.model.base) == most && count > 0 {
        true => {
            let digits = match (count, before.carry_in.is_some()) {
                (1, true) => "digit and a carry make",
                (1, false) => "digit makes",
                (_, true) => "digits and a carry make",
                (_, false) => "digits make",
            };
            let mut count = count_word(count);
            count[..1].make_ascii_uppercase();
            format!("{count} {digits} at most {sum}, so that carry is {limit}")
        }
        false => format!("That carry is {limit}"),
    };
    match (finding.impossible, digits.has(0)) {
        (true, _) => format!("{opening} {reason}, which does not fit {first}."),
        (false, false) if column.totals[0].unknown().is_some_and(|var| view.is_open(var)) => {
            let mut letter = finding.clone();
            letter.changes.retain(|change| change.0 < view.model.unknowns || finding.changes.len() == 1);
            format!("{opening} {reason}, and it can't be 0: {}.", view.conclusion(&letter, None))
        }
        (false, _) if column.totals[0].unknown().is_none_or(|var| !view.is_open(var)) => {
            let carries = view.conclusion(finding, Some(at - 1)).replace("the column", "that column");
            match column.totals[0].unknown() {
                Some(var) => format!("{opening} Since {}, {carries}.", view.statement(var, digits)),
                None => format!("{opening} So {carries}."),
            }
        }
        (false, _) => format!("{opening} {reason}: {}.", view.conclusion(finding, None)),
    }
}
