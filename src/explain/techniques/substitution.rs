//! What one column says about its letters is carried into another, where some of them drop out.

use super::super::equation::Equation;
use super::super::model::Var;
use super::super::words::{capital, list};
use super::last_unknown::one_letter;
use super::relation::two_letters;
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "substitution", level: Level::Medium, cost: 5, sites, find, word };

/// In a longer puzzle, nobody would look through every pair.
pub(super) const MOST_COLUMNS: usize = 48;

fn sites(model: &Model) -> Vec<Site> {
    let count = model.columns.len().min(MOST_COLUMNS);
    let letters = |at: usize| {
        model.columns[at]
            .terms
            .iter()
            .filter(|term| term.0 < model.unknowns && term.1 != 0)
            .map(|term| term.0)
    };
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| letters(a).any(|var| letters(b).any(|other| other == var)))
        .map(|(a, b)| Site::Columns(a, b))
        .collect()
}

/// The simpler column, the other, and what they come to together if that is simple enough to say.
fn combine(view: View, site: Site) -> Option<(usize, usize, Equation)> {
    let Site::Columns(a, b) = site else { return None };
    let [first, second] = [a, b].map(|at| (at, Equation::of(&view.model.columns[at], view)));
    let ((from, source), (into, target)) =
        if first.1.terms.len() <= second.1.terms.len() { (first, second) } else { (second, first) };
    if source.letters < 2 || target.letters < 2 || source.letters > 3 {
        return None;
    }
    let shared = source.terms[..source.letters]
        .iter()
        .filter(|&&(var, times)| times.abs() == 1 && target.times(var) != 0);
    let mixes = shared.map(|&(var, times)| target.plus(&source, -target.times(var) * times, view));
    let mix = mixes
        .min_by_key(|mix| mix.letters)
        .filter(|mix| mix.letters <= 2 && mix.terms.len() - mix.letters <= 2)?;
    Some((from, into, mix))
}

fn find(view: View, site: Site) -> Option<Finding> {
    combine(view, site)?.2.ways(view).finding(view)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Some((from, into, mix)) = combine(view, site) else { return String::new() };
    let [source, target] = [from, into].map(|at| Equation::of(&view.model.columns[at], view));
    let mut carries: Vec<Var> =
        [&source, &target].iter().flat_map(|it| it.terms[it.letters..].iter().map(|term| term.0)).collect();
    carries.sort_unstable();
    carries.dedup();
    let label = |var: Var| match view.model.carry(var) {
        Some(carry) if carries.len() > 1 => format!("c{}", view.model.columns[carry.column].place),
        _ => view.short_name(var),
    };
    let key = list(
        carries
            .iter()
            .filter(|_| carries.len() > 1)
            .map(|&carry| format!("{} for {}", label(carry), view.name(carry))),
        "and",
    );
    let says = |at: usize, equation: &Equation| {
        format!("{} says {}", view.column_name(at), view.tidy(equation, &label))
    };
    let opening = format!("{}, and {}", says(from, &source), says(into, &target));
    let opening = if key.is_empty() { capital(&opening) } else { format!("With {key}, {opening}") };
    let ending = match mix.letters {
        0 if finding.impossible => ", which can't be.".into(),
        0 => format!(", so {}.", view.conclusion(finding, None)),
        1 => one_letter(view, &mix, finding, None),
        _ if finding.impossible => two_letters(view, &mix, finding, None),
        _ => format!(
            "{}. With the digits left, {}.",
            view.reminder(mix.terms.iter().map(|term| term.0)),
            view.conclusion(finding, None)
        ),
    };
    format!("{opening}. Putting the first into the second leaves {}{ending}", view.tidy(&mix, &label))
}
