//! A letter that is added and comes out again leaves the rest of its column to make 0 or 10.

use super::super::equation::Equation;
use super::last_unknown::{cancelled, one_letter};
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "repeated-letter", level: Level::Easy, cost: 2, sites: columns, find, word };

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let column = &view.model.columns[at];
    cancelled(column, view)?;
    let equation = Equation::of(column, view);
    (equation.letters == 1).then(|| equation.ways(view).finding(view))?
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let column = &view.model.columns[at];
    let equation = Equation::of(column, view);
    let repeated = cancelled(column, view).map(|var| view.name(var)).unwrap_or_default();
    let base = i64::from(view.model.base);
    let tens = match column.carry_out {
        Some(carry) => super::super::words::list(
            view.candidates(carry).iter().map(|digit| view.model.value(carry, digit) * base),
            "or",
        ),
        None => "0".into(),
    };
    let ending = one_letter(view, &equation, finding, Some(at));
    format!(
        "{}. {repeated} comes out unchanged, which means that the rest adds up to {tens}{ending}",
        view.column_opening(at)
    )
}
