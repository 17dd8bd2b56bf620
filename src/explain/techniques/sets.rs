//! The sets left to a grid's sum say what each of its cells can be.

use super::super::equation::Ways;
use super::super::words::{capital, count_word, list, signed};
use super::*;
use crate::puzzle::{Digits, Set};

pub(super) const LAST_CELL: Technique =
    Technique { name: "last-cell", level: Level::Easy, cost: 1, sites: sums, find: last_cell, word };
pub(super) const FEW: Technique =
    Technique { name: "few-sets", level: Level::Easy, cost: 3, sites: sums, find: few, word };
pub(super) const MANY: Technique = Technique {
    name: "sets-left",
    level: Level::Medium,
    cost: 6,
    sites: sums,
    find: |view, site| up_to(view, site, SOME),
    word,
};
pub(super) const ALL: Technique = Technique {
    name: "many-sets",
    level: Level::Hard,
    cost: 10,
    sites: sums,
    find: |view, site| up_to(view, site, 24),
    word,
};

const LISTED: usize = 4;
pub(super) const SOME: usize = 12;

fn cells(view: View, sum: usize) -> impl Iterator<Item = usize> + Clone {
    view.model.grid().into_iter().flat_map(move |grid| grid.cells_of(sum))
}

fn left(view: View<'_>, sum: usize) -> impl Iterator<Item = &Set> {
    let mut candidates = [Digits::ALL; 5];
    cells(view, sum).zip(&mut candidates).for_each(|(cell, digits)| *digits = view.candidates(cell));
    view.model.sets[sum]
        .iter()
        .filter(move |set| set.numbers.iter().zip(candidates).all(|(&number, digits)| digits.has(number)))
}

pub(super) fn ways(view: View, sum: usize) -> Ways {
    let mut ways = Ways::new(cells(view, sum));
    left(view, sum).for_each(|set| ways.add(&set.numbers, set.used));
    ways
}

/// The different choices of numbers among the sets left, order aside, if there are at most `most`.
fn choices(view: View, sum: usize, most: usize) -> Option<Vec<Digits>> {
    let mut choices = Vec::new();
    for set in left(view, sum) {
        if !choices.contains(&set.used) {
            (choices.len() < most).then(|| choices.push(set.used))?;
        }
    }
    Some(choices)
}

fn last_cell(view: View, site: Site) -> Option<Finding> {
    let Site::Sum(sum) = site else { return None };
    (cells(view, sum).filter(|&cell| view.is_open(cell)).count() <= 1)
        .then(|| ways(view, sum).finding(view))?
}

fn few(view: View, site: Site) -> Option<Finding> {
    let Site::Sum(sum) = site else { return None };
    let ways = ways(view, sum);
    ways.finding(view)
        .filter(|_| ways.count <= LISTED || ways.count <= SOME && choices(view, sum, 2).is_some())
}

fn up_to(view: View, site: Site, most: usize) -> Option<Finding> {
    let Site::Sum(sum) = site else { return None };
    Some(ways(view, sum)).filter(|ways| ways.count <= most)?.finding(view)
}

/// A sum with each cell shown by `show`, and brackets where left to right needs them.
fn written(view: View, sum: usize, show: impl Fn(usize, usize) -> String) -> String {
    let Some(grid) = view.model.grid() else { return String::new() };
    let ops = &grid.sums[sum].ops;
    let binds = |at: usize| ops[at] as usize >= 2;
    let mut text = String::new();
    for (at, cell) in grid.cells_of(sum).enumerate() {
        if at >= 2 && !grid.rules.precedence && binds(at - 1) && !binds(at - 2) {
            text = format!("({text})");
        }
        text +=
            &if at == 0 { show(at, cell) } else { format!(" {} {}", ops[at - 1].printed(), show(at, cell)) };
    }
    text
}

/// `row 1 is (r1c1 + 8) × r1c3 = 70`.
pub(super) fn reading(view: View, sum: usize) -> String {
    let Some(grid) = view.model.grid() else { return String::new() };
    let text = written(view, sum, |_, cell| view.known(cell).map_or_else(|| view.name(cell), signed));
    format!("{} is {text} = {}", grid.sum_name(sum), signed(grid.sums[sum].total))
}

/// The sum and what it can still be.
pub(super) fn listing(view: View, sum: usize) -> String {
    let sets: Vec<_> = left(view, sum).collect();
    let is_fresh = sets.len() == view.model.sets[sum].len() && view.model.givens.is_empty();
    let opening =
        format!("{}, which {}", reading(view, sum), if is_fresh { "" } else { "with the numbers left " });
    let numbers = |choice: &Digits| list(choice.iter(), "and");
    match choices(view, sum, 4).filter(|choices| sets.len() > LISTED && choices.len() < sets.len()) {
        Some(choices) => format!(
            "{opening}can only use {}, in one order or another",
            choices.iter().map(numbers).collect::<Vec<_>>().join(", or ")
        ),
        None if sets.len() <= 6 => format!(
            "{opening}can only be {}",
            list(sets.iter().map(|set| written(view, sum, |at, _| set.numbers[at].to_string())), "or")
        ),
        None => {
            let short = |set: &&Set| {
                set.numbers
                    .iter()
                    .take_while(|&&number| number > 0)
                    .map(u8::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            format!(
                "{opening}has {} sets: {}",
                count_word(sets.len()),
                sets.iter().map(short).collect::<Vec<_>>().join(", ")
            )
        }
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Sum(sum) = site else { return String::new() };
    let (reading, open) = (capital(&reading(view, sum)), cells(view, sum).filter(|&cell| view.is_open(cell)));
    match (finding.impossible, open.clone().count()) {
        (true, 0) => format!("{reading}, which is not true."),
        (true, 1) => format!(
            "{reading}. No number left for {} makes that true.",
            list(open.map(|cell| view.name(cell)), "and")
        ),
        (true, _) => format!("{reading}{}. No numbers left make that true.", view.reminder(open)),
        (false, 1) => format!("{reading}, so {}.", view.conclusion(finding, None)),
        (false, _) => format!("{}. So {}.", capital(&listing(view, sum)), view.conclusion(finding, None)),
    }
}
