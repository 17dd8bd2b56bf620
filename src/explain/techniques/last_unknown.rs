//! The one open letter of a column follows from the rest.

use super::super::equation::Equation;
use super::super::model::Column;
use super::super::state::State;

use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "last-unknown", level: Level::Easy, cost: 1, sites: columns, find, word };

/// An open letter that stands both above and below the line, and so drops out.
pub(super) fn cancelled(column: &Column, view: View) -> Option<usize> {
    column.terms.iter().find(|&&(var, times)| times == 0 && view.is_open(var)).map(|term| term.0)
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let column = &view.model.columns[at];
    let equation = Equation::of(column, view);
    let applies =
        equation.letters == 1 && equation.terms[0].1.abs() == 1 && cancelled(column, view).is_none();
    applies.then(|| equation.ways(view).finding(view))?
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let column = &view.model.columns[at];
    let equation = Equation::of(column, view);
    let (var, times) = equation.terms[0];
    if times > 0 || column.totals.len() > 1 || column.carry_in.is_some_and(|carry| view.is_open(carry)) {
        return format!("{}{}", view.column_opening(at), one_letter(view, &equation, finding, Some(at)));
    }
    // Only the digit beneath the line is open, so the column is simply added up.
    let base = i64::from(view.model.base);
    let carried = column.carry_out.map_or(Some(0), |carry| view.known(carry));
    let sum = equation.constant + carried.unwrap_or(0) * base;
    let (left, name, digit) =
        (view.column_sides(column, &|var| view.known(var)).0, view.name(var), sum.rem_euclid(base));
    let opening = match left == sum.to_string() {
        true => format!("In {} there is only {left}", view.column_name(at)),
        false => format!("In {}, {left} makes {sum}", view.column_name(at)),
    };
    match (view.obstacle(var, digit as u8), column.carry_out) {
        _ if !finding.impossible => format!("{opening}, so {}.", view.conclusion(finding, Some(at))),
        (Some(obstacle), _) => format!("{opening}, so {name} would be {digit}. But {obstacle}."),
        (None, Some(carry)) => {
            format!("{opening}. But the column has to carry {}.", view.values(carry, view.candidates(carry)))
        }
        (None, None) => format!("{opening}. But there is no column for its carry."),
    }
}

/// The end of a sentence and what follows it, for an equation in one letter: the digits that the
/// arithmetic allows, why some of them won't do, and the conclusion.
pub(super) fn one_letter(
    view: View,
    equation: &Equation,
    finding: &Finding,
    column: Option<usize>,
) -> String {
    let var = equation.terms[0].0;
    let mut state: State = view.state.clone();
    state.candidates[var] = Digits::below(view.model.base);
    let allowed = equation.ways(View { state: &state, ..view }).support[0].1;
    let (name, barred) = (view.name(var), allowed - view.candidates(var));
    let obstacles = view.obstacles(var, barred);
    let conclusion = view.conclusion(finding, column);
    match (allowed.is_empty(), finding.impossible, barred.is_empty()) {
        (true, ..) => format!(". No digit for {name} can do that."),
        (_, true, _) => format!(". That needs {name} to be {}, but {obstacles}.", view.values(var, allowed)),
        (_, _, true) => format!(", so {conclusion}."),
        _ if allowed.len() > 4 => format!("{}. So {conclusion}.", view.reminder([var].into_iter())),
        _ => {
            format!(", which needs {name} to be {}. As {obstacles}, {conclusion}.", view.values(var, allowed))
        }
    }
}
