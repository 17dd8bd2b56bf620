//! Checking that the steps arrive where the proof says.

use std::collections::BTreeSet;

use sumsmith_model::{Constraint, Number, Value};
use sumsmith_proof::reason::{Restatement, Var};
use sumsmith_proof::{Ending, Explanation, Reason};

use crate::walk::End;
use crate::{Flaw, Verdict, demand};

pub(crate) fn check(proof: &Explanation, ends: &[End]) -> Verdict {
    match &proof.ending {
        Ending::Solutions { listed, swaps } => solutions(proof, listed, swaps, ends),
        Ending::Values(values) => answers(proof, values, ends),
        // These rest on a search, and the proof is not called verified.
        Ending::Described { .. }
        | Ending::Searched { .. }
        | Ending::Unaligned
        | Ending::Unfinished => Ok(()),
    }
}

/// Confirms that these are solutions, and that they reach any best value which the proof aimed at.
fn are_solutions(proof: &Explanation, all: &[Vec<Value>]) -> Verdict {
    let base = proof.puzzle.base();
    demand(
        all.iter()
            .all(|values| proof.puzzle.is_solved_by(values) == Ok(true)),
        Flaw::NotThePuzzles,
    )?;
    for step in &proof.steps {
        match step.reason {
            Reason::BestFirst { .. } | Reason::BestValue { .. } => {
                demand(!all.is_empty(), Flaw::Conclusion)?
            }
            Reason::Restate {
                rule,
                how: Restatement::Target,
            } => {
                let Constraint::Compare(goal, _, best) = &proof.catalogue.rules[rule] else {
                    return Err(Flaw::NotThePuzzles);
                };
                let reaches =
                    |values: &Vec<Value>| goal.value(base, values) == best.value(base, values);
                demand(!all.is_empty() && all.iter().all(reaches), Flaw::Conclusion)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn solutions(
    proof: &Explanation,
    listed: &[Vec<Value>],
    swaps: &[[Var; 2]],
    ends: &[End],
) -> Verdict {
    let whole = |end: &End| {
        end.placed
            .iter()
            .map(|digit| digit.map(Value::from))
            .collect()
    };
    let reached: Option<BTreeSet<Vec<Value>>> = ends.iter().map(whole).collect();
    demand(
        reached == Some(listed.iter().cloned().collect()),
        Flaw::List,
    )?;
    are_solutions(proof, listed)?;
    let mut swapped = Vec::new();
    for step in &proof.steps {
        if let Reason::Restate {
            how: Restatement::Swap(less, more),
            ..
        } = step.reason
        {
            swapped.push([less, more]);
            demand(
                listed.iter().all(|values| values[less] < values[more]),
                Flaw::List,
            )?;
        }
    }
    demand(swapped == swaps, Flaw::List)
}

/// No branch arrives at another value, and each value has an example.
fn answers(proof: &Explanation, values: &[String], ends: &[End]) -> Verdict {
    let base = proof.puzzle.base();
    let asked = proof
        .puzzle
        .question
        .as_ref()
        .and_then(|question| question.expr())
        .ok_or(Flaw::NotThePuzzles)?;
    let value_at = |end: &End| {
        let mut is_known = true;
        asked.each_word(&mut |word| {
            is_known &= word.unknowns().all(|var| end.placed[var].is_some())
        });
        let digits: Vec<u8> = end.placed.iter().map(|digit| digit.unwrap_or(0)).collect();
        if is_known {
            asked.value(base, &digits).ok()
        } else {
            end.value.clone()
        }
    };
    let reached: BTreeSet<Number> = ends
        .iter()
        .map(value_at)
        .collect::<Option<_>>()
        .ok_or(Flaw::Conclusion)?;
    demand(
        reached
            .iter()
            .map(Number::to_string)
            .eq(values.iter().cloned()),
        Flaw::List,
    )?;
    are_solutions(proof, &proof.examples)?;
    let is_reached = |example: &Vec<Value>| {
        let agrees = |(placed, &value): (&Option<u8>, &Value)| {
            placed.is_none_or(|digit| Value::from(digit) == value)
        };
        ends.iter()
            .any(|end| end.placed.iter().zip(example).all(agrees))
    };
    let shown = proof
        .examples
        .iter()
        .map(|example| asked.value(base, example).ok());
    demand(
        shown.eq(reached.into_iter().map(Some)) && proof.examples.iter().all(is_reached),
        Flaw::List,
    )
}
