//! Checking that a split which starts from the best choices leaves out none that could be better.

use sumsmith_model::{Digits, Goal, Number, Puzzle};
use sumsmith_proof::Step;
use sumsmith_proof::reason::{Assumption, Pool, Var};

use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

fn goal_of(puzzle: &Puzzle) -> Result<&Goal, Flaw> {
    puzzle.goal.as_ref().ok_or(Flaw::NotThePuzzles)
}

/// Takes the worse digits of the goal's first open letter out of what is possible. They need no
/// case, since the proof ends in a solution that has the digit which the split leaves.
pub(crate) fn drop_worse_digits(
    var: Var,
    left: &Assumption,
    possible: &mut Vec<Assumption>,
    facts: Facts,
) -> Verdict {
    let goal = goal_of(facts.premises.puzzle)?;
    let word = goal.expr.word().ok_or(Flaw::NotThePuzzles)?;
    let first_open = word
        .unknowns()
        .find(|&open| facts.record.placed[open].is_none());
    demand(first_open == Some(var), Flaw::NotThePuzzles)?;
    let &(_, taken) = left.first().ok_or(Flaw::Conclusion)?;
    possible.retain(|way| {
        if goal.maximize {
            way[0].1 >= taken
        } else {
            way[0].1 <= taken
        }
    });
    Ok(())
}

/// The choices for the goal's open letters that do as well as the last that is listed, once they are
/// found to be the listed ones.
pub(crate) fn best_choices(
    pools: &[Pool],
    listed: &[(Number, Assumption)],
    facts: Facts,
) -> Result<Vec<Assumption>, Flaw> {
    let goal = goal_of(facts.premises.puzzle)?;
    let (last, _) = listed.last().ok_or(Flaw::List)?;
    let mut open: Vec<(Var, Digits)> = Vec::new();
    for pool in pools {
        for &var in &pool.vars {
            demand(facts.is_among(var, pool.digits), Flaw::Candidates)?;
            open.push((var, pool.digits));
        }
    }
    let mut has_all = true;
    goal.expr.each_word(&mut |word| {
        has_all &= word.unknowns().all(|var| {
            facts.record.placed[var].is_some() || open.iter().any(|(own, _)| *own == var)
        });
    });
    demand(has_all, Flaw::Candidates)?;
    let mut found = Vec::new();
    for way in facts.assignments(&open) {
        if let Ok(value) = goal
            .expr
            .value(facts.premises.base, &facts.digits_with(&way))
            && (value == *last || (value > *last) == goal.maximize)
        {
            let is_it = |(own, case): &(Number, Assumption)| {
                *own == value && way.iter().all(|digit| case.contains(digit))
            };
            demand(listed.iter().any(is_it), Flaw::List)?;
            found.push(way);
        }
    }
    demand(found.len() == listed.len(), Flaw::List)?;
    Ok(found)
}

/// Confirms that every choice which is better than the last is a dead end.
pub(crate) fn better_choices_fail(listed: &[(Number, Assumption)], step: &Step) -> Verdict {
    let (last, _) = listed.last().ok_or(Flaw::List)?;
    for (_, choice) in listed.iter().filter(|(value, _)| value != last) {
        let fails = step
            .cases
            .iter()
            .any(|case| case.is_dead_end && case.assumption == *choice);
        demand(fails, Flaw::Cases)?;
    }
    Ok(())
}
