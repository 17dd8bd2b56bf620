//! Two unknowns that share two candidates, or three that share three, use them up.

use smallvec::SmallVec;

use super::super::model::Var;
use super::super::words::{count_word, list};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "pair", level: Level::Medium, cost: 4, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    model.group.iter().map(|&var| Site::Group(var)).collect()
}

/// An unknown's few candidates, and all who have no others, if they are as many or more.
fn crowd(view: View, site: Site) -> Option<(Digits, SmallVec<[Var; 8]>)> {
    let Site::Group(seed) = site else { return None };
    let digits = Some(view.candidates(seed)).filter(|digits| (2..=3).contains(&digits.len()))?;
    let crowd: SmallVec<_> =
        view.model.group.iter().copied().filter(|&var| (view.candidates(var) - digits).is_empty()).collect();
    (crowd.len() >= digits.len()).then_some((digits, crowd))
}

fn find(view: View, site: Site) -> Option<Finding> {
    let (digits, crowd) = crowd(view, site)?;
    if crowd.len() > digits.len() {
        return Some(Finding::contradiction());
    }
    view.narrow(
        view.model.group.iter().filter(|var| !crowd.contains(var)).map(|&var| (var, Digits::ALL - digits)),
    )
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Some((digits, crowd)) = crowd(view, site) else { return String::new() };
    let opening = format!(
        "{} can each only be {}",
        list(crowd.iter().map(|&var| view.name(var)), "and"),
        list(digits.iter(), "or")
    );
    let (count, noun) = (count_word(digits.len()), view.noun());
    match finding.impossible {
        true => format!("{opening}. They must all differ, and {count} {noun}s are not enough."),
        false => format!(
            "{opening}, so between them they use up those {count} {noun}s. So {}.",
            view.conclusion(finding, None)
        ),
    }
}
