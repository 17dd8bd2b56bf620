//! Where every digit must be used, one that only one unknown can take goes there.

use super::super::words::count_word;
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "only-place", level: Level::Easy, cost: 2, sites, find, word };

fn sites(model: &Model) -> Vec<Site> {
    let digits = model.group.iter().fold(Digits::NONE, |all, &var| all | model.start[var]);
    digits
        .iter()
        .filter(|_| digits.len() <= model.group.len())
        .map(|digit| Site::Group(digit.into()))
        .collect()
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Group(digit) = site else { return None };
    let mut places = view.model.group.iter().filter(|&&var| view.candidates(var).has(digit as u8));
    match (places.next(), places.next()) {
        (None, _) => Some(Finding::contradiction()),
        (Some(&var), None) => view.narrow([(var, Digits::only(digit as u8))]),
        _ => None,
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Group(digit) = site else { return String::new() };
    let (opening, noun) = match view.model.grid() {
        Some(_) => ("Every number goes somewhere in the grid".into(), "cell"),
        None => (
            format!("There are {} letters, so every digit is used", count_word(view.model.group.len())),
            "letter",
        ),
    };
    match finding.impossible {
        true => format!("{opening}. But no {noun} can still be {digit}."),
        false => {
            format!("{opening}. Only one {noun} can still be {digit}: {}.", view.conclusion(finding, None))
        }
    }
}
