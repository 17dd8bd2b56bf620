//! An unknown with one candidate left has it; one with none is a contradiction.

use super::super::words::list;
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "single", level: Level::Easy, cost: 1, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    (0..model.unknowns).map(Site::Unknown).collect()
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Unknown(var) = site else { return None };
    let digits = view.candidates(var);
    if digits.len() > 1 || view.state.emptied && !digits.is_empty() {
        None
    } else {
        view.settle([(var, digits)])
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Unknown(var) = site else { return String::new() };
    let (name, noun) = (view.name(var), view.noun());
    let has = |digit: u8| {
        (0..view.model.unknowns)
            .any(|other| view.known(other) == Some(digit.into()) && view.model.must_differ(var, other))
    };
    let untaken: Vec<u8> =
        (view.model.start[var] - view.candidates(var)).iter().filter(|&digit| !has(digit)).collect();
    match (finding.impossible, &untaken[..]) {
        (true, []) => format!("No {noun} is left for {name}: they are all taken."),
        (true, _) => format!("No {noun} is left for {name}: each is taken or ruled out."),
        (false, []) => format!("Every other {noun} is taken, so {}.", view.conclusion(finding, None)),
        (false, [_] | [_, _] | [_, _, _]) => {
            format!(
                "We ruled out {} for {name}, and all the other {noun}s but one are taken: {}.",
                list(&untaken, "and"),
                view.conclusion(finding, None)
            )
        }
        (false, _) => format!(
            "All the {noun}s but one are now taken or ruled out for {name}: {}.",
            view.conclusion(finding, None)
        ),
    }
}
