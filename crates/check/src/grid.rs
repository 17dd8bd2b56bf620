//! Checking steps about the sums of a grid.

use std::collections::BTreeSet;

use sumsmith_model::{Digits, Operator};
use sumsmith_proof::reason::{Assumption, Finding, Var};

use crate::conclusions::narrowing;
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// The sets that are left, once they are found to be the ones that are listed. It tries every
/// choice of candidates against the sum's own constraints, and uses no table of sets.
pub(crate) fn sets(
    sum: usize,
    listed: &[Vec<u8>],
    is_ordered: bool,
    facts: Facts,
) -> Result<Vec<Assumption>, Flaw> {
    let grid = facts.premises.grid.ok_or(Flaw::NotThePuzzles)?;
    let constraints = grid.constraints_of(sum);
    let choices: Vec<(Var, Digits)> = grid
        .cells_of(sum)
        .map(|cell| (cell, facts.candidates(cell)))
        .collect();
    let mut ways = facts.assignments(&choices);
    ways.retain(|way| {
        let numbers = facts.digits_with(way);
        constraints
            .iter()
            .all(|constraint| constraint.holds(facts.premises.base, &numbers) == Ok(true))
    });
    let mut found = BTreeSet::new();
    for way in &ways {
        let mut numbers: Vec<u8> = way.iter().map(|&(_, number)| number).collect();
        if !is_ordered {
            numbers.sort_unstable();
        }
        found.insert(numbers);
    }
    demand(found == listed.iter().cloned().collect(), Flaw::List)?;
    Ok(ways)
}

pub(crate) fn divisors(sum: usize, total: i64, finding: &Finding, facts: Facts) -> Verdict {
    let grid = facts.premises.grid.ok_or(Flaw::NotThePuzzles)?;
    demand(total == grid.sums[sum].total, Flaw::NotThePuzzles)?;
    let ops = &grid.sums[sum].ops;
    let are_products = |ops: &[Operator]| ops.iter().all(|&op| op == Operator::Multiply);
    let may_have_fraction = grid.rules.fractions && ops.contains(&Operator::Divide);
    let starts_whole = are_products(ops) || !(grid.rules.precedence || may_have_fraction);
    let divisors: Digits = grid
        .numbers()
        .iter()
        .filter(|&number| total % i64::from(number) == 0)
        .collect();
    let allows = |var: Var| match grid.cells_of(sum).position(|cell| cell == var) {
        Some(place) if starts_whole && are_products(&ops[place.saturating_sub(1)..]) => divisors,
        _ => Digits::ALL,
    };
    narrowing(finding, false, allows, facts)
}
