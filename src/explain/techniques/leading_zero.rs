//! No number starts with 0.

use super::super::words::{capital, list};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "no-leading-zero", level: Level::Easy, cost: 1, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    Vec::from_iter(model.leads.iter().any(Option::is_some).then_some(Site::Leads))
}

fn leads(view: View) -> impl Iterator<Item = usize> {
    (0..view.model.leads.len()).filter(move |&var| view.model.leads[var].is_some())
}

fn find(view: View, _: Site) -> Option<Finding> {
    view.narrow(leads(view).map(|var| (var, Digits::ALL.without(0))))
}

fn word(view: View, _: Site, finding: &Finding) -> String {
    let starts = |var: usize| view.model.leads[var].map(|word| view.word_name(word)).unwrap_or_default();
    if let Some(var) = leads(view).find(|&var| finding.impossible && view.candidates(var) == Digits::only(0))
    {
        return format!("{} would start with 0, and no number does.", capital(&starts(var)));
    }
    let vars: Vec<_> = finding.changes.iter().map(|change| change.0).collect();
    let mut placed = finding.clone();
    placed.changes.retain(|change| change.1.len() == 1);
    let leaves = if placed.changes.is_empty() {
        String::new()
    } else {
        format!(" That leaves {}.", view.conclusion(&placed, None))
    };
    match &vars[..] {
        _ if vars.iter().any(|&var| view.short_name(var) == "□") => {
            format!("No number starts with 0, so the first digit of each row is at least 1.{leaves}")
        }
        [var] => format!(
            "{} starts {}, and no number starts with 0, so it is not 0.{leaves}",
            view.name(*var),
            starts(*var)
        ),
        _ => {
            let names = list(vars.iter().map(|&var| view.name(var)), "and");
            format!(
                "{names} start words, and no number starts with 0, so {} is 0.{leaves}",
                if vars.len() == 2 { "neither" } else { "none of them" }
            )
        }
    }
}
