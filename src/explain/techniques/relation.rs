//! A column with two open letters ties one to the other: N = E + 1.

use super::super::equation::Equation;
use super::super::words::list;
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "relation", level: Level::Easy, cost: 3, sites: columns, find, word };

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let equation = Equation::of(&view.model.columns[at], view);
    (equation.letters == 2).then(|| equation.ways(view).finding(view))?
}

/// The equation for each choice of its carries that different digits could satisfy at all, with
/// whether the candidates do.
fn forms(equation: &Equation, view: View) -> Vec<(Equation, bool)> {
    let mut constants = vec![equation.constant];
    for &(carry, times) in &equation.terms[equation.letters..] {
        let steps = view.candidates(carry).iter().map(|digit| times * view.model.value(carry, digit));
        constants =
            constants.iter().flat_map(|constant| steps.clone().map(move |step| constant + step)).collect();
    }
    let terms = &equation.terms[..equation.letters];
    let reach = |sign: i64| {
        terms.iter().map(|term| (term.1 * sign).max(0)).sum::<i64>() * i64::from(view.model.base - 1)
    };
    let near = constants.into_iter().filter(|constant| (-reach(-1)..=reach(1)).contains(&-constant));
    let forms = near.map(|constant| Equation { terms: terms.into(), constant, letters: equation.letters });
    forms.map(|form| (form.clone(), form.ways(view).count > 0)).collect()
}

/// The ways to satisfy an equation if its letters could have any digits, `fixed` aside.
fn free_ways(view: View, equation: &Equation, fixed: Option<(usize, Digits)>) -> Vec<Vec<u8>> {
    let mut state = view.state.clone();
    equation.terms[..equation.letters]
        .iter()
        .for_each(|&(var, _)| state.candidates[var] = Digits::below(view.model.base));
    fixed.into_iter().for_each(|(var, digits)| state.candidates[var] = digits);
    equation.listed_ways(View { state: &state, ..view })
}

/// `9 + 0` is the one way to satisfy a form, and a digit of it is gone.
fn only_way(view: View, form: &Equation) -> Option<String> {
    let [way] = &free_ways(view, form, None)[..] else { return None };
    let obstacle = form.terms.iter().zip(way).find_map(|(term, &digit)| view.obstacle(term.0, digit))?;
    let needs = form.terms.iter().zip(way).map(|(term, digit)| format!("{} = {digit}", view.name(term.0)));
    Some(format!("{} won't do ({obstacle})", list(needs, "with")))
}

/// What the other letter would have to be, if this one had one of a few struck digits.
fn partners(view: View, equation: &Equation, var: usize, struck: Digits) -> Option<String> {
    let mine = equation.terms[..2]
        .iter()
        .position(|term| term.0 == var)
        .filter(|_| (1..=3).contains(&struck.len()))?;
    let (ways, other) = (free_ways(view, equation, Some((var, struck))), equation.terms[1 - mine].0);
    let needed: Digits = ways.iter().map(|way| way[1 - mine]).collect();
    (ways.iter().map(|way| way[mine]).collect::<Digits>() == struck).then(|| {
        let (name, other_name) = (view.name(var), view.name(other));
        format!(
            "If {name} were {}, {other_name} would be {}, but {}",
            view.values(var, struck),
            view.values(other, needed),
            view.obstacles(other, needed)
        )
    })
}

/// The end of a sentence and what follows it, for an equation in two letters.
pub(super) fn two_letters(
    view: View,
    equation: &Equation,
    finding: &Finding,
    column: Option<usize>,
) -> String {
    let [a, b] = [0, 1].map(|at| equation.terms[at].0);
    let (reminder, ways) = (view.reminder([a, b].into_iter()), equation.listed_ways(view));
    let (a_name, b_name) = (view.name(a), view.name(b));
    let conclusion = view.conclusion(finding, column);
    let forms = forms(equation, view);
    let is_equality = |form: &Equation| {
        form.constant == 0 && form.terms[0].1 == -form.terms[1].1 && view.model.must_differ(a, b)
    };
    let say = |form: &Equation| view.tidy(form, &|var| view.name(var));
    let pair = |way: &Vec<u8>| format!("{} and {}", way[0], way[1]);
    match &ways[..] {
        [] if forms.iter().all(|(form, _)| is_equality(form)) && !forms.is_empty() => {
            format!(". But {a_name} and {b_name} must be different.")
        }
        [] => format!("{reminder}. No two digits left for {a_name} and {b_name} can do that."),
        [_] => format!("{reminder}. Only one pair of the digits left can do that: {conclusion}."),
        [first, second] => format!(
            "{reminder}. With the digits left, {a_name} and {b_name} can only be {}, or {}. So {conclusion}.",
            pair(first),
            pair(second)
        ),
        _ if forms.len() == 1 || forms.len() > 4 || a_name.contains(' ') || b_name.contains(' ') => {
            let reason = finding
                .changes
                .iter()
                .find_map(|&(var, digits)| partners(view, equation, var, view.candidates(var) - digits));
            reason.map_or(format!("{reminder}. With the digits left, {conclusion}."), |reason| {
                format!(". {reason}. So {conclusion}.")
            })
        }
        _ => {
            let excuse = |form: &Equation| match is_equality(form) {
                true => format!("{a_name} and {b_name} can't be equal"),
                false => only_way(view, form).unwrap_or_else(|| format!("no digits left make {}", say(form))),
            };
            let failed = list(forms.iter().filter(|form| !form.1).map(|form| excuse(&form.0)), "and");
            let held = list(forms.iter().filter(|form| form.1).map(|form| say(&form.0)), "or");
            match failed.is_empty() {
                true => format!("{reminder}, so {held}. With the digits left, {conclusion}."),
                false => format!("{reminder}. Since {failed}, it must be that {held}. So {conclusion}."),
            }
        }
    }
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let equation = Equation::of(&view.model.columns[at], view);
    format!("{}{}", view.column_opening(at), two_letters(view, &equation, finding, Some(at)))
}
