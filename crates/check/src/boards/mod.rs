//! Checking proofs for boards of whole numbers.

mod algebra;
mod record;
mod trials;

use sumsmith_model::{Budget, Number, Op, Position, Subject, Value, message};
use sumsmith_proof::boards::{BoardReason, BoardSums, Idea, Pattern};
use sumsmith_proof::reason::Reason;
use sumsmith_proof::{Ending, Explanation, Step};

use crate::Failed;
use algebra::Linear;
use record::Record;

/// Confirms each step, starting from `position`, and then the ending.
pub(crate) fn check(
    explanation: &Explanation,
    position: &Position,
    budget: &Budget,
) -> Result<(), Failed> {
    let puzzle = &explanation.puzzle;
    let sums = BoardSums::of(puzzle);
    let mut record = Record::new(puzzle, &sums);
    for unknown in 0..puzzle.unknowns.len() {
        record.values[unknown] = position.square(Subject::Unknown(unknown)).digit;
    }
    let is_dead_end = follow(&mut record, &explanation.steps, budget)?;
    let solution: Option<Vec<Value>> = record.values[..puzzle.unknowns.len()]
        .iter()
        .copied()
        .collect();
    let solution =
        solution.filter(|values| !is_dead_end && puzzle.is_solved_by(values) == Ok(true));
    let is_reached = match &explanation.ending {
        Ending::Solutions { listed, .. } if listed.is_empty() => is_dead_end,
        Ending::Solutions { listed, .. } => solution.is_some_and(|solution| *listed == [solution]),
        Ending::Values(values) => {
            let asked = puzzle
                .question
                .as_ref()
                .and_then(|question| question.expr());
            let value = asked
                .zip(solution)
                .and_then(|(asked, solution)| asked.value(10, &solution).ok());
            value.is_some_and(|value| *values == [value.to_string()])
        }
        // These claim nothing of the steps but that each holds.
        Ending::Described { .. }
        | Ending::Searched { .. }
        | Ending::Unaligned
        | Ending::Unfinished => true,
    };
    if is_reached {
        Ok(())
    } else {
        Err(Failed::Step(message!("boards-check-ending-fails")))
    }
}

/// Confirms the steps and writes down what they find. True if the last is a dead end.
fn follow(record: &mut Record, steps: &[Step], budget: &Budget) -> Result<bool, Failed> {
    for step in steps {
        if budget.stop().is_some() {
            return Err(Failed::Stopped);
        }
        let fails = || Failed::Step(message!("boards-check-fails", number = step.number));
        let Reason::Board(reason) = &step.reason else {
            return Err(fails());
        };
        if holds(record, reason) != Some(true) {
            return Err(fails());
        }
        let (leaves, is_dead_end) = match &reason.idea {
            Idea::Cases {
                unknown,
                candidates,
            } => {
                let left = left_by_cases(record, step, *unknown, candidates, budget)?;
                (vec![(*unknown, left.clone())], left.is_empty())
            }
            idea => (idea.leaves(), idea.is_dead_end()),
        };
        let mut settled = Vec::new();
        for (unknown, values) in leaves {
            if let [value] = values[..] {
                record.values[unknown] = Some(value);
                settled.push((Subject::Unknown(unknown), value));
            }
            record.left[unknown] = Some(values.into_iter().collect());
        }
        settled.retain(|(subject, _)| Some(*subject) != record.sums.total.map(Subject::Unknown));
        if settled != step.settled || is_dead_end != step.is_contradiction() {
            return Err(fails());
        }
        if is_dead_end {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The candidates that no case refutes.
fn left_by_cases(
    record: &Record,
    step: &Step,
    unknown: usize,
    candidates: &[Value],
    budget: &Budget,
) -> Result<Vec<Value>, Failed> {
    let mut left = candidates.to_vec();
    for case in &step.cases {
        if let [(Subject::Unknown(supposed), value)] = case.settled[..]
            && supposed == unknown
        {
            let mut inside = record.clone();
            inside.values[unknown] = Some(value);
            if follow(&mut inside, &case.steps, budget)? {
                left.retain(|&candidate| candidate != value);
            }
        }
    }
    Ok(left)
}

/// Whether a reason is true of what is known. `None` where it does not even apply.
fn holds(record: &Record, reason: &BoardReason) -> Option<bool> {
    let is_known =
        |&(unknown, value): &(usize, Value)| record.values.get(unknown) == Some(&Some(value));
    if !reason.known.iter().all(is_known)
        || reason
            .idea
            .sums()
            .iter()
            .any(|&sum| sum >= record.sums.sums.len())
    {
        return None;
    }
    let small = |number: i64| Number::Small(number.into());
    Some(match &reason.idea {
        Idea::WorkOut {
            sum,
            calculations,
            result,
            ..
        } => {
            algebra::is_judged_rightly(record, result)
                && algebra::is_only_value(record, *sum, result)?
                && algebra::lead_to(calculations, &result.value)
        }
        Idea::Combine {
            parts,
            pattern,
            times,
            total,
            result,
        } => {
            if let Pattern::Chain { links, .. } = pattern
                && !algebra::are_links(record, links, result.unknown)?
            {
                return None;
            }
            let mut claimed = Linear::from([
                (Some(result.unknown), small(*times)),
                (None, small(total.checked_neg()?)),
            ]);
            claimed.retain(|key, multiple| key.is_some() || *multiple != small(0));
            algebra::combined(record, parts)? == claimed
                && small(*total).apply(Op::Divide, &small(*times)).ok()? == result.value
                && algebra::is_judged_rightly(record, result)
        }
        Idea::Clash { parts, total } => {
            algebra::combined(record, parts)? == Linear::from([(None, small(total.checked_neg()?))])
        }
        Idea::Sets {
            sum,
            open,
            sets,
            results,
            ..
        } => {
            record.open_in(*sum) == *open
                && trials::sets(record, *sum)? == *sets
                && (results.is_empty() || trials::whole_results(record, *sum)? == *results)
        }
        Idea::LastLeft { unknown, value } => {
            record.values.get(*unknown)?.is_none()
                && record.candidates(*unknown)? == Vec::from_iter(*value)
        }
        Idea::OnlyPlace { tile, unknown } => {
            trials::places_of_tile(record, *tile)? == Vec::from_iter(*unknown)
        }
        Idea::OutOfReach {
            sum,
            signs,
            bound,
            is_too_small,
        } => {
            trials::left_side_with(record, *sum, signs)? == *bound
                && trials::is_out_of_reach(record, *sum, bound, *is_too_small)?
        }
        Idea::Fails { sum } => {
            record.open_in(*sum).is_empty() && !record.sums.sums[*sum].holds(&record.filled())
        }
        Idea::Cases {
            unknown,
            candidates,
        } => record.values.get(*unknown)?.is_none() && record.candidates(*unknown)? == *candidates,
    })
}
