//! An unknown with one candidate left has it; one with none is a contradiction.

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
    let is_taken = |digit: u8| view.owner(var, digit).is_some();
    let all_taken = (view.model.start[var] - view.candidates(var)).iter().all(is_taken);
    match (finding.impossible, all_taken) {
        (true, true) => format!("No {noun} is left for {name}: they are all taken."),
        (true, false) => format!("No {noun} is left for {name}: those it could have had are now taken."),
        (false, true) => format!("Every other {noun} is taken, so {}.", view.conclusion(finding, None)),
        (false, false) => format!(
            "Of the {noun}s that {name} could be, only one is still free: {}.",
            view.conclusion(finding, None)
        ),
    }
}
