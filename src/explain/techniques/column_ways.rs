//! Going through the ways to fill a column of three or four open letters.

use super::super::equation::{Equation, Ways};
use super::super::words::{count_word, list};
use super::*;

pub(super) const FEW: Technique = Technique {
    name: "few-ways",
    level: Level::Easy,
    cost: 3,
    sites: columns,
    find: |view, site| up_to(view, site, 4),
    word,
};
pub(super) const SOME: Technique = Technique {
    name: "ways-left",
    level: Level::Medium,
    cost: 5,
    sites: columns,
    find: |view, site| up_to(view, site, LISTED),
    word,
};
pub(super) const MISFIT: Technique = Technique {
    name: "column-fit",
    level: Level::Medium,
    cost: 7,
    sites: columns,
    find: |view, site| up_to(view, site, usize::MAX),
    word,
};

/// As many ways as a step may list.
pub(super) const LISTED: usize = 8;

/// The ways, if they are few enough to go through by hand.
pub(super) fn ways(view: View, at: usize, most: usize) -> Option<(Equation, Ways)> {
    let equation = Equation::of(&view.model.columns[at], view);
    let ways = (equation.letters >= 2 && equation.effort(view) <= 100)
        .then(|| equation.ways_up_to(most, view))??;
    Some((equation, ways))
}

fn up_to(view: View, site: Site, most: usize) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    ways(view, at, most).filter(|(equation, _)| equation.letters > 2)?.1.finding(view)
}

/// `can only be 5 + 7 = 12 or 7 + 5 = 12`.
pub(super) fn listing(view: View, at: usize, equation: &Equation) -> String {
    list(equation.listed_ways(view).iter().map(|way| view.column_way(at, equation, way)), "or")
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let Some((equation, ways)) = ways(view, at, usize::MAX) else { return String::new() };
    let opening =
        format!("{}{}.", view.column_opening(at), view.reminder(equation.terms.iter().map(|term| term.0)));
    let conclusion = view.conclusion(finding, Some(at));
    match ways.count {
        0 => format!("{opening} No {} of the digits left can do that.", count_word(equation.letters)),
        1..=LISTED => format!(
            "{opening} With the digits left, that can only be {}. So {conclusion}.",
            listing(view, at, &equation)
        ),
        _ => {
            let misfit = |&(var, digits): &(usize, _)| {
                let name = if Some(var) == view.model.columns[at].carry_in {
                    "the carry in".into()
                } else if var < view.model.unknowns {
                    view.name(var)
                } else {
                    "the carry out".into()
                };
                format!("{name} is {}", view.values(var, view.candidates(var) - digits))
            };
            let struck = finding.changes.iter().filter(|(var, digits)| *digits != view.candidates(*var));
            match struck.map(misfit).collect::<Vec<_>>().join(", or if ") {
                none if none.is_empty() => format!("{opening} Only one digit is open, so {conclusion}."),
                misfits => format!("{opening} The digits left can't do that if {misfits}. So {conclusion}."),
            }
        }
    }
}
