//! Hiding the clues of a filled-in puzzle until it has the grade that was asked for.

use super::aim::{Aim, level_of};
use super::made::Made;
use super::trial::Trial;
use sumsmith_model::Puzzle;
use sumsmith_prove::Level;

/// How many clues are given back, one by one, to shorten a long proof.
const MOST_RETURNED: usize = 6;

/// A puzzle of `count` clues. `showing` builds it with those that are marked.
pub(super) fn thinned(
    count: usize,
    showing: impl Fn(&[bool]) -> Option<Puzzle>,
    trial: &mut Trial,
) -> Option<Made> {
    let without = |hidden: &[usize]| {
        showing(
            &(0..count)
                .map(|clue| !hidden.contains(&clue))
                .collect::<Vec<_>>(),
        )
    };
    let (asked, grades) = (trial.aim, trial.aim.likely_grades());
    let most = trial.between((*grades.start()).into(), (*grades.end()).into()) as u8;
    trial.aim = Aim { most, ..asked };
    let mut hidden = match level_of(most) {
        Level::Easy | Level::Medium => hide(count, &without, Trial::is_within_reach, trial),
        // Such proofs are too dear to try one for each clue.
        _ => {
            let barest = hide(
                count,
                &without,
                |trial, it| trial.fair_solution(it).is_some(),
                trial,
            );
            let hidden = give_back(barest, &without, trial);
            harden(count, hidden, &without, trial)
        }
    };
    trial.aim = asked;
    let mut made = trial.accept(&without(&hidden)?.to_string())?;
    for _ in 0..MOST_RETURNED {
        if made.traits.excess == 0 {
            break;
        }
        hidden.pop();
        let shorter = without(&hidden).and_then(|it| trial.accept(&it.to_string()));
        made = shorter
            .filter(|it| it.traits.excess < made.traits.excess)
            .unwrap_or(made);
    }
    Some(made)
}

/// Hides, in random order, each clue without which the puzzle still passes the test.
fn hide<'a>(
    count: usize,
    without: &impl Fn(&[usize]) -> Option<Puzzle>,
    passes: impl Fn(&mut Trial<'a>, &Puzzle) -> bool,
    trial: &mut Trial<'a>,
) -> Vec<usize> {
    let mut hidden = Vec::new();
    for clue in trial.shuffled(0..count) {
        hidden.push(clue);
        if !without(&hidden).is_some_and(|puzzle| passes(trial, &puzzle)) {
            hidden.pop();
        }
    }
    hidden
}

/// Shows the clues that were hidden last, until the puzzle is within reach.
fn give_back(
    mut hidden: Vec<usize>,
    without: &impl Fn(&[usize]) -> Option<Puzzle>,
    trial: &mut Trial,
) -> Vec<usize> {
    while !hidden.is_empty()
        && !without(&hidden).is_some_and(|puzzle| trial.is_within_reach(&puzzle))
    {
        hidden.pop();
    }
    hidden
}

/// One clue given back can make a puzzle far too easy. Then others are hidden in its place.
fn harden(
    count: usize,
    mut hidden: Vec<usize>,
    without: &impl Fn(&[usize]) -> Option<Puzzle>,
    trial: &mut Trial,
) -> Vec<usize> {
    let shown = trial.shuffled((0..count).filter(|clue| !hidden.contains(clue)));
    let mut grade = without(&hidden).and_then(|puzzle| trial.first_grade(&puzzle));
    for clue in shown {
        if grade.is_none_or(|it| it >= trial.aim.least) {
            break;
        }
        hidden.push(clue);
        match without(&hidden).and_then(|puzzle| trial.first_grade(&puzzle)) {
            Some(harder) => grade = Some(harder),
            None => _ = hidden.pop(),
        }
    }
    hidden
}
