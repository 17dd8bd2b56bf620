//! The few ways to fill one column are each tried against another.

use smallvec::SmallVec;

use super::super::equation::{Equation, Ways};
use super::super::words::{capital, list};
use super::*;
use crate::puzzle::Digits;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "two-columns", level: Level::Medium, cost: 8, sites, find, word };

const LISTED: usize = 6;

fn sites(model: &Model) -> Vec<Site> {
    let count = model.columns.len().min(substitution::MOST_COLUMNS);
    let meet = |a: usize, b: usize| {
        model.columns[a].terms.iter().any(|x| model.columns[b].terms.iter().any(|y| x.0 == y.0))
    };
    (0..count)
        .flat_map(|a| (0..count).map(move |b| (a, b)))
        .filter(|&(a, b)| a != b && meet(a, b))
        .map(|(a, b)| Site::Columns(a, b))
        .collect()
}

type Way = SmallVec<[u8; 8]>;
type Verdicts = SmallVec<[(Way, bool); LISTED]>;

/// The first column, its ways with whether each leaves a way for the second, and what the two share.
fn together(view: View, site: Site) -> Option<(Equation, Verdicts, Ways)> {
    let Site::Columns(a, b) = site else { return None };
    let first = Some(Equation::of(&view.model.columns[a], view))
        .filter(|it| it.letters > 0 && it.effort(view) <= 36)?;
    let second = Equation::of(&view.model.columns[b], view);
    let own = |term: &&(usize, i64)| first.times(term.0) == 0;
    let mut rest = Equation { terms: second.terms.iter().filter(own).copied().collect(), ..second };
    rest.letters = second.terms[..second.letters].iter().filter(own).count();
    // A second column with a single letter is better taken first, on its own.
    if rest.letters > 2 || second.letters < 2 {
        return None;
    }
    let mut tried = SmallVec::<[(Way, Digits); 16]>::new();
    first.each_way_up_to(LISTED, view, Digits::NONE, &mut |way, used| tried.push((way.into(), used)))?;
    (tried.len() > 1).then_some(())?;
    tried.sort();
    let mut ways = Ways::new(first.terms.iter().chain(&rest.terms).map(|term| term.0));
    let mut fits = |(way, used): (Way, Digits)| {
        let shared = first
            .terms
            .iter()
            .zip(&way)
            .map(|(&(var, _), &digit)| second.times(var) * view.model.value(var, digit));
        rest.constant = second.constant + shared.sum::<i64>();
        let before = ways.count;
        rest.each_way(view, used, &mut |other, used| {
            ways.add(&way.iter().chain(other).copied().collect::<SmallVec<[u8; 16]>>(), used)
        });
        (way, ways.count > before)
    };
    let verdicts = tried.into_iter().map(&mut fits).collect();
    Some((first, verdicts, ways))
}

fn find(view: View, site: Site) -> Option<Finding> {
    together(view, site)?.2.finding(view)
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let (Some((first, verdicts, ways)), Site::Columns(a, b)) = (together(view, site), site) else {
        return String::new();
    };
    let say = |only_fitting: bool| {
        list(
            verdicts
                .iter()
                .filter(|way| way.1 || !only_fitting)
                .map(|way| view.column_way(a, &first, &way.0)),
            "or",
        )
    };
    let opening = format!("{}, which can only be {}.", view.column_opening(a), say(false));
    let other = format!("{}, where {}", view.column_name(b), view.column_reading(b));
    let conclusion = view.conclusion(finding, None);
    match ways.count {
        0 => format!(
            "{opening} {} of these leaves digits for {other}.",
            if verdicts.len() == 2 { "Neither" } else { "None" }
        ),
        _ if verdicts.iter().all(|way| way.1) => format!(
            "{opening} Try each of these in {other}. {}.",
            capital(&format!("in every case, {conclusion}"))
        ),
        _ => format!("{opening} Only {} leaves digits for {other}. So {conclusion}.", say(true)),
    }
}
