//! A digit that a column or a sum uses however it is filled can't go anywhere else.

use super::super::equation::Ways;
use super::super::words::{capital, list};
use super::*;
use crate::puzzle::Digits;

pub(super) const IN_COLUMN: Technique =
    Technique { name: "must-hold", level: Level::Medium, cost: 5, sites: column_sites, find, word };
pub(super) const IN_SUM: Technique =
    Technique { name: "must-hold", level: Level::Medium, cost: 5, sites: sum_sites, find, word };

fn column_sites(model: &Model) -> Vec<Site> {
    (0..model.columns.len()).filter(|_| !model.group.is_empty()).map(Site::ColumnAndGroup).collect()
}

fn sum_sites(model: &Model) -> Vec<Site> {
    (0..model.sets.len()).map(Site::SumAndGroup).collect()
}

fn ways(view: View, site: Site) -> Option<Ways> {
    match site {
        Site::ColumnAndGroup(at) => column_ways::ways(view, at, column_ways::LISTED)
            .map(|(_, ways)| ways)
            .filter(|ways| ways.count > 0),
        Site::SumAndGroup(sum) => {
            Some(sets::ways(view, sum)).filter(|ways| (1..=sets::SOME).contains(&ways.count))
        }
        _ => None,
    }
}

fn find(view: View, site: Site) -> Option<Finding> {
    let ways = ways(view, site)?;
    let outside = view.model.group.iter().filter(|&&var| ways.support.iter().all(|inside| inside.0 != var));
    view.narrow(outside.map(|&var| (var, Digits::ALL - ways.held)))
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Some(ways) = ways(view, site) else { return String::new() };
    let outside =
        || view.model.group.iter().copied().filter(|&var| ways.support.iter().all(|inside| inside.0 != var));
    let stuck = outside().find(|&var| (view.candidates(var) - ways.held).is_empty());
    let struck = finding
        .changes
        .iter()
        .fold(stuck.map_or(Digits::NONE, |var| view.candidates(var)), |all, &(var, digits)| {
            all | (view.candidates(var) - digits)
        });
    let (opening, others) = match site {
        Site::ColumnAndGroup(at) => {
            let listing = column_ways::ways(view, at, usize::MAX)
                .map(|(equation, _)| column_ways::listing(view, at, &equation))
                .unwrap_or_default();
            (format!("{}, which can only be {listing}", view.column_opening(at)), "letter")
        }
        Site::SumAndGroup(sum) => (capital(&sets::listing(view, sum)), "cell"),
        _ => return String::new(),
    };
    let held = format!(
        "{opening}. Every way uses {}, so no other {others} can have {}",
        list(struck.iter(), "and"),
        if struck.len() == 1 { "it" } else { "them" }
    );
    match stuck {
        Some(var) => format!("{held}. That leaves nothing for {}.", view.name(var)),
        None if finding.changes.len() > 3 && finding.changes.iter().all(|change| change.1.len() > 1) => {
            format!("{held}.")
        }
        None => format!("{held}. So {}.", view.conclusion(finding, None)),
    }
}
