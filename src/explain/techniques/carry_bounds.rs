//! How much a column can add up to limits what it carries.

use super::super::equation::{Equation, greatest};
use super::super::model::{Column, Var};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "carry-bounds", level: Level::Easy, cost: 2, sites: columns, find, word };

/// The least and the greatest value of these terms, which must come heaviest first.
pub(super) fn span(terms: impl Iterator<Item = (Var, i64)> + Clone, view: View) -> (i64, i64) {
    (
        -greatest(terms.clone().map(|(var, times)| (var, -times)), Digits::NONE, view),
        greatest(terms, Digits::NONE, view),
    )
}

pub(super) fn by_weight(column: &Column, view: View) -> Equation {
    let mut equation = Equation::of(column, view);
    equation.terms.sort_by_key(|term| -term.1.abs());
    equation
}

/// The candidates of one term that the bounds of the others leave.
pub(super) fn within_reach(equation: &Equation, var: Var, view: View) -> Digits {
    let (low, high) = span(equation.terms.iter().copied().filter(|term| term.0 != var), view);
    let times = equation.times(var);
    view.candidates(var)
        .iter()
        .filter(|&digit| (low..=high).contains(&-(equation.constant + times * view.model.value(var, digit))))
        .collect()
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let column = &view.model.columns[at];
    let carry = column.carry_out.filter(|&carry| view.is_open(carry))?;
    view.narrow([(carry, within_reach(&by_weight(column, view), carry, view))])
        .filter(|finding| !finding.impossible)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let reason = super::column_range::bounds(view, at, finding);
    format!("{}. {reason}. So {}.", view.column_opening(at), view.conclusion(finding, Some(at)))
}
