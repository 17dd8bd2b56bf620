//! Where a row and a column cross, the cell must suit both.

use super::super::site::crossing;
use super::super::words::{capital, list};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "crossing", level: Level::Medium, cost: 4, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    (0..model.unknowns).filter(|_| !model.sets.is_empty()).map(Site::Crossing).collect()
}

/// What the row's sets and the column's sets allow the cell, if neither has too many.
fn allowed(view: View, cell: usize) -> Option<[Digits; 2]> {
    let of = |sum: usize| {
        let ways = Some(sets::ways(view, sum)).filter(|ways| (1..=8).contains(&ways.count))?;
        ways.support.iter().find(|support| support.0 == cell).map(|support| support.1)
    };
    let [row, column] = crossing(view.model, cell);
    Some([of(row)?, of(column)?])
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Crossing(cell) = site else { return None };
    let [row, column] = view.is_open(cell).then(|| allowed(view, cell))??;
    let both = row & column;
    (both.len() <= 2 && both != row && both != column).then(|| view.narrow([(cell, both)]))?
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Crossing(cell) = site else { return String::new() };
    let (Some(allowed), name) = (allowed(view, cell), view.name(cell)) else { return String::new() };
    let says = |(sum, digits): (usize, Digits)| {
        format!(
            "{}, and its sets put {} in {name}.",
            capital(&sets::reading(view, sum)),
            list(digits.iter(), "or")
        )
    };
    let both: Vec<_> = crossing(view.model, cell).into_iter().zip(allowed).map(says).collect();
    let ending = if finding.impossible {
        "No number suits both".into()
    } else {
        format!("To suit both, {}", view.conclusion(finding, None))
    };
    format!("{} {ending}.", both.join(" "))
}
