//! Solutions in the JSON of the command-line contract.

use serde_json::{Map, Value, json};

use crate::puzzle::Family;
use crate::solve::Solution;

pub(crate) fn solution(solution: &Solution) -> Value {
    let (values, text) = (solution.values(), solution.to_string());
    match &solution.puzzle.family {
        Family::Grid(grid) => json!({ "cells": values.chunks(grid.size).collect::<Vec<_>>(), "text": text }),
        Family::Alphametic(puzzle) => {
            let letters: Map<_, _> =
                puzzle.letters().map(|at| (puzzle.unknowns[at].name.clone(), values[at].into())).collect();
            let mut object = json!({ "letters": letters, "text": text });
            if !puzzle.phrase.is_empty() {
                object["decoded"] = super::text::decoded(puzzle, values).into();
            }
            if let Some(value) =
                puzzle.goal.as_ref().and_then(|goal| goal.expr.value(puzzle.base(), values).ok())
            {
                object["best"] = value.to_string().into();
            }
            object
        }
    }
}

/// A figure in hundredths as a JSON number, written from its digits so that nothing is rounded twice.
pub(crate) fn hundredths(figure: usize) -> Value {
    serde_json::from_str(&super::text::hundredths(figure)).unwrap_or_default()
}
