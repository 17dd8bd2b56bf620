//! The most and the least that each side of a column can be limit its letters.

use super::super::equation::Equation;
use super::super::state::State;
use super::super::words::{list, signed};
use super::carry_bounds::{by_weight, span, within_reach};
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "column-range", level: Level::Easy, cost: 3, sites: columns, find, word };

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let column = &view.model.columns[at];
    let equation = by_weight(column, view);
    // While the column may carry either of two amounts, its sides have no range to compare.
    let settled = column
        .carry_out
        .is_none_or(|carry| !view.is_open(carry) || within_reach(&equation, carry, view).len() <= 1);
    if equation.letters < 2 || !settled {
        return None;
    }
    let Some(carry) = column.carry_out.filter(|&carry| view.is_open(carry)) else {
        return narrowed(&equation, view);
    };
    let Some(digit) = within_reach(&equation, carry, view).single() else {
        return Some(Finding::contradiction());
    };
    let mut state: State = view.state.clone();
    state.place(view.model, carry, digit, &mut |_| {});
    let view = View { state: &state, ..view };
    let mut finding = narrowed(&by_weight(column, view), view)?;
    finding.changes.extend((!finding.impossible).then_some((carry, view.candidates(carry))));
    Some(finding)
}

fn narrowed(equation: &Equation, view: View) -> Option<Finding> {
    view.narrow(equation.terms.iter().map(|&(var, _)| (var, within_reach(equation, var, view))))
}

/// The bounds of the column's two sides, as far as the finding leans on them.
pub(super) fn bounds(view: View, at: usize, finding: &Finding) -> String {
    let column = &view.model.columns[at];
    let equation = by_weight(column, view);
    let value = |symbol: &crate::puzzle::Symbol| {
        symbol.unknown().map_or_else(|| Some(symbol.digit(&[]).into()), |var| view.known(var))
    };
    let carried = |carry: Option<usize>| carry.and_then(|carry| view.known(carry)).unwrap_or(0);
    let fixed_right = column.totals.iter().filter_map(value).sum::<i64>()
        + carried(column.carry_out) * i64::from(view.model.base);
    let side = |sign: i64, fixed: i64| {
        let terms =
            equation.terms.iter().filter(move |term| term.1 * sign > 0 && Some(term.0) != column.carry_out);
        let (low, high) = span(terms.map(move |&(var, times)| (var, times * sign)), view);
        (low + fixed, high + fixed)
    };
    let (left, right) = (side(1, equation.constant + fixed_right), side(-1, fixed_right));
    // A term on the left that loses its low digits, or one on the right its high ones, shows the left running short.
    let (mut short, mut long) = (false, false);
    for &(var, digits) in &finding.changes {
        let (raised, lowered) = (
            digits.least() > view.candidates(var).least(),
            digits.greatest() < view.candidates(var).greatest(),
        );
        let (a, b) = if equation.times(var) > 0 { (raised, lowered) } else { (lowered, raised) };
        (short, long) = (short || a, long || b);
    }
    if finding.impossible && column.carry_out.is_none_or(|carry| !view.is_open(carry)) {
        (short, long) = (left.1 < right.0, left.0 > right.1);
    }
    let say = |(low, high): (i64, i64), upper: bool, lower: bool| match (upper, lower) {
        _ if low == high => signed(low),
        (true, false) => format!("at most {}", signed(high)),
        (false, true) => format!("at least {}", signed(low)),
        _ => format!("from {} to {}", signed(low), signed(high)),
    };
    let both = column.terms.iter().filter(|&&(var, _)| {
        view.is_open(var)
            && [&column.addends, &column.totals]
                .iter()
                .all(|side| side.iter().any(|it| it.unknown() == Some(var)))
    });
    let both = list(both.map(|term| view.name(term.0)), "and");
    let start = if both.is_empty() {
        "With the digits still open, the".into()
    } else {
        format!("With {both} taken off both sides, the")
    };
    let right_text = view.column_sides(column, &|var| view.known(var)).1;
    let name = if both.is_empty() { right_text } else { "the right".into() };
    let says_little = right.0 == right.1 || right.0 == 0 && !long;
    let right =
        if says_little { String::new() } else { format!(" and {name} is {}", say(right, long, short)) };
    format!("{start} left side is {}{right}", say(left, short, long))
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let opening = format!("{}. {}", view.column_opening(at), bounds(view, at, finding));
    match finding.impossible {
        true => format!("{opening}, so the column can't be made to work."),
        false => format!("{opening}. So {}.", view.conclusion(finding, Some(at))),
    }
}
