//! Letters that can trade digits in any solution.

use std::collections::BTreeMap;

use sumsmith_model::{Addition, Comparison, Constraint, Expr, Op, Symbol};
use sumsmith_proof::reason::{Restatement, Var};

use super::Setup;
use super::restate::Restated;

/// Puts each such pair in order. No two pairs have a letter in common.
pub(super) fn all(setup: &Setup) -> Vec<Restated> {
    let puzzle = setup.puzzle;
    let asked = puzzle
        .question
        .as_ref()
        .and_then(|question| question.expr());
    let goal = puzzle.goal.as_ref().map(|goal| &goal.expr);
    let mut spoken_for: Vec<Var> = Vec::new();
    for expr in asked.into_iter().chain(goal) {
        expr.each_word(&mut |word| spoken_for.extend(word.unknowns()));
    }
    let mut swaps = Vec::new();
    for (index, &one) in setup.group.iter().enumerate() {
        for &other in &setup.group[index + 1..] {
            if spoken_for.contains(&one)
                || spoken_for.contains(&other)
                || !are_alike(setup, one, other)
            {
                continue;
            }
            spoken_for.extend([one, other]);
            let [less, more] = [one, other].map(|var| Expr::from(Symbol::Unknown(var as u16)));
            swaps.push((
                Constraint::Compare(less, Comparison::Less, more),
                Restatement::Swap(one, other),
            ));
        }
    }
    swaps
}

fn are_alike(setup: &Setup, one: Var, other: Var) -> bool {
    setup.start[one] == setup.start[other]
        && setup.rivals[one].len() == setup.rivals[other].len()
        && setup.leading.contains(&one) == setup.leading.contains(&other)
        && setup
            .catalogue
            .rules
            .iter()
            .all(|rule| is_symmetric(rule, one, other))
}

/// How often a letter is added in each column, less how often it stands in the total there.
fn column_counts(sum: &Addition, var: Var) -> BTreeMap<usize, i32> {
    let mut counts = BTreeMap::new();
    for (words, sign) in [(&sum.addends, 1), (&sum.totals, -1)] {
        for (place, symbol) in words.iter().flat_map(|word| word.iter().rev().enumerate()) {
            if symbol.unknown() == Some(var) {
                *counts.entry(place).or_insert(0) += sign;
            }
        }
    }
    counts
}

fn is_symmetric(rule: &Constraint, one: Var, other: Var) -> bool {
    if let Some(sum) = Addition::of(rule) {
        return column_counts(&sum, one) == column_counts(&sum, other);
    }
    let is_either = |var: Var| var == one || var == other;
    let swapped = |symbol: &Symbol| match symbol.unknown() {
        Some(var) if is_either(var) => Symbol::Unknown((one + other - var) as u16),
        _ => *symbol,
    };
    if let Some((work, Expr::Word(product))) = rule.sides()
        && let Some((first, second)) = work.two_words(Op::Multiply)
        && first.iter().map(swapped).eq(second.iter().copied())
    {
        return !product.unknowns().any(is_either);
    }
    !rule.unknowns().into_iter().any(is_either)
}
