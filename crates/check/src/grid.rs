//! Checking steps about the sums of a grid.

use std::collections::BTreeSet;

use sumsmith_model::{Digits, Operator};
use sumsmith_proof::reason::{Assumption, Finding, Order, SetList, Var};

use crate::conclusions::{are_taken, narrowing};
use crate::polynomial::value_in;
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// The sets that are left, once they are found to be the ones that are listed. It tries every
/// choice of candidates against the sum's own constraints, and uses no table of sets.
pub(crate) fn sets(list: &SetList, facts: Facts) -> Result<Vec<Assumption>, Flaw> {
    let grid = facts.premises.grid.ok_or(Flaw::NotThePuzzles)?;
    let constraints = grid.constraints_of(list.sum);
    let mut choices = Vec::new();
    for cell in grid.cells_of(list.sum) {
        let pool = list.pools.iter().find(|pool| pool.vars.contains(&cell));
        let numbers = match (value_in(&list.known, cell), pool) {
            (Some(number), _) => Digits::only(number),
            (None, Some(pool)) => {
                are_taken(list.taken, &[cell], facts)?;
                pool.digits
            }
            (None, None) => return Err(Flaw::Candidates),
        };
        demand(facts.is_among(cell, numbers), Flaw::Candidates)?;
        choices.push((cell, numbers));
    }
    let mut ways = facts.assignments(&choices);
    ways.retain(|way| {
        let numbers = facts.digits_with(way);
        constraints
            .iter()
            .all(|constraint| constraint.holds(facts.premises.base, &numbers) == Ok(true))
    });
    let found: BTreeSet<Vec<u8>> = ways
        .iter()
        .map(|way| way.iter().map(|&(_, number)| number).collect())
        .collect();
    let are_true = list.order == Order::Any || list.sets.iter().all(|set| found.contains(set));
    let standard = |set: &Vec<u8>| in_one_order(set, list.order);
    let listed: BTreeSet<Vec<u8>> = list.sets.iter().map(standard).collect();
    demand(
        are_true && listed == found.iter().map(standard).collect(),
        Flaw::List,
    )?;
    Ok(ways)
}

/// The least of the orders that a listed set stands for.
fn in_one_order(set: &[u8], order: Order) -> Vec<u8> {
    let mut numbers = set.to_vec();
    match order {
        Order::Swapping([first, second])
            if numbers.get(first) > numbers.get(second) && second < numbers.len() =>
        {
            numbers.swap(first, second)
        }
        Order::Any => numbers.sort_unstable(),
        _ => {}
    }
    numbers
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
