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
    let is_on_both_sides = |var: usize| {
        [&column.addends, &column.totals].iter().all(|side| side.iter().any(|it| it.unknown() == Some(var)))
    };
    let both = list(
        column
            .terms
            .iter()
            .filter(|term| view.is_open(term.0) && is_on_both_sides(term.0))
            .map(|term| view.name(term.0)),
        "and",
    );
    let (left_name, right_name) = view.column_sides(column, &|var| view.known(var));
    let start = match () {
        () if !both.is_empty() => format!("With {both} taken off both sides, the left"),
        () if left_name.len() > 16 => "With the digits left, that sum".into(),
        () => format!("With the digits left, {left_name}"),
    };
    let right_name = if both.is_empty() { right_name } else { "the right".into() };
    let ending = match column.carry_out.filter(|&carry| view.is_open(carry)) {
        Some(carry) => {
            let (kept, base) = (within_reach(&equation, carry, view), i64::from(view.model.base));
            let struck = (view.candidates(carry) - kept).iter().map(|digit| view.model.value(carry, digit));
            let more = struck.clone().find(|carried| carried * base + right.0 > left.1);
            let less = struck.filter(|carried| carried * base + right.1 < left.0).last();
            (short, long) = (short || more.is_some(), long || less.is_some());
            let amount = |carried: i64| if carried == 0 { "nothing".into() } else { signed(carried) };
            let more = more.map(|carried| {
                format!(
                    "to carry {} it would have to reach {}",
                    amount(carried),
                    signed(carried * base + right.0)
                )
            });
            let less = less.map(|carried| {
                format!(
                    "to carry {} it could be no more than {}",
                    amount(carried),
                    signed(carried * base + right.1)
                )
            });
            Some(list(more.into_iter().chain(less), "and"))
                .filter(|text| !text.is_empty())
                .map_or(String::new(), |text| format!(", but {text}"))
        }
        None if right.0 == right.1 || right.0 == fixed_right && !long => String::new(),
        None => format!(", and {right_name} is {}", say(right, long, short)),
    };
    format!("{start} is {}{ending}", say(left, short, long))
}

/// `That leaves 0 or 1 for O, and 1 is taken by M`, where a letter is placed by such a near thing.
fn near_thing(view: View, at: usize, finding: &Finding) -> Option<String> {
    let mut letters = finding.changes.iter().filter(|change| change.0 < view.model.unknowns);
    let &(var, digits) = letters.next().filter(|change| change.1.len() == 1 && letters.next().is_none())?;
    let (column, mut state) = (&view.model.columns[at], view.state.clone());
    if let Some((carry, digit)) =
        column.carry_out.and_then(|carry| Some((carry, finding.of(carry)?.single()?)))
    {
        state.place(view.model, carry, digit, &mut |_| {});
    }
    state.candidates[var] = view.model.start[var];
    let wide = View { state: &state, ..view };
    let reach = within_reach(&by_weight(column, wide), var, wide);
    let obstacles = view.obstacles(var, reach - digits);
    (2..=3)
        .contains(&reach.len())
        .then(|| format!("That leaves {} for {}, and {obstacles}", view.values(var, reach), view.name(var)))
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let (opening, conclusion) = (
        format!("{}. {}", view.column_opening(at), bounds(view, at, finding)),
        view.conclusion(finding, Some(at)),
    );
    match near_thing(view, at, finding) {
        _ if finding.impossible => format!("{opening}. So the column can't be made to work."),
        Some(near) => format!("{opening}. {near}: {conclusion}."),
        None => format!("{opening}. So {conclusion}."),
    }
}
