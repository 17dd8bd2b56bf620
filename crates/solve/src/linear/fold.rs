//! Folds an equation's words into one weight a letter, in the narrowest integer that is safe.

use num_bigint::BigInt;
use smallvec::SmallVec;

use super::{Term, search_with};
use crate::int::Int;
use crate::polynomial::{Form, Polynomial};
use crate::{Flow, Meter};
use crate::{Visit, if_all_hold};
use sumsmith_model::{Comparison, Constraint, Digits, Expr, Op, Puzzle, Symbol};

/// Searches the puzzle if a linear equation holds all its letters; its other constraints then
/// filter what is found. `None` if it is not that kind of puzzle.
pub fn search_puzzle(
    puzzle: &Puzzle,
    constraints: &[Constraint],
    domains: &[Digits],
    vectors: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Option<Flow> {
    if puzzle.rules.shared_digits || puzzle.unknowns.iter().any(|unknown| unknown.is_blank()) {
        return None;
    }
    let base = puzzle.base();
    if let [only] = constraints
        && let Some((terms, target)) = small_sum(only, domains, base)
    {
        return Some(search_with(&terms, &target, vectors, meter, visit));
    }
    let mut filter = |values: &[u8]| if_all_hold(constraints, base, values, visit);
    if puzzle.workings().is_empty()
        && let Some((terms, target)) = mixed_sums(constraints, domains, base)
    {
        meter.wants_values = true;
        return Some(search_with(&terms, &target, vectors, meter, &mut filter));
    }
    let is_selective = |form: &Form| {
        constraints.len() == 1
            || form.reach(base) >= BigInt::from(base).pow(domains.len() as u32 / 2)
    };
    let form = constraints
        .iter()
        .filter(|constraint| constraint.unknowns().len() == domains.len())
        .find_map(
            |constraint| match Polynomial::of(constraint, base)?.swap_remove(0) {
                (Polynomial { linear, products }, Comparison::Equal)
                    if products.is_empty() && is_selective(&linear) =>
                {
                    Some(linear)
                }
                _ => None,
            },
        )?;
    meter.wants_values = true;
    let run = match form.reach(base).bits() {
        0..=60 => run::<i64>,
        61..=124 => run::<i128>,
        _ => run::<BigInt>,
    };
    Some(run(&form, domains, vectors, meter, &mut filter))
}

fn run<T: Int>(
    form: &Form,
    domains: &[Digits],
    vectors: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let term = |(letter, &allowed): (usize, &Digits)| Term {
        weight: form.weights.get(&letter).map_or(T::zero(), T::narrow),
        allowed,
    };
    let terms: Vec<_> = domains.iter().enumerate().map(term).collect();
    search_with(&terms, &-T::narrow(&form.constant), vectors, meter, visit)
}

/// Multiples of several sums added into one, which every solution satisfies. The multiples spread
/// the weights over 26 bits, so that little else does and the search still fits in vectors. In a
/// large base, the sums prune better apart.
fn mixed_sums(
    constraints: &[Constraint],
    domains: &[Digits],
    base: u8,
) -> Option<(SmallVec<[Term<i64>; 16]>, i64)> {
    const SPREAD: u32 = 26;
    if base > 10 {
        return None;
    }
    let sums = constraints
        .iter()
        .filter(|constraint| constraint.given().is_none())
        .filter_map(|constraint| small_sum(constraint, domains, base));
    let size = |(terms, target): &(SmallVec<[Term<i64>; 16]>, i64)| {
        terms.iter().map(|term| term.weight.abs()).sum::<i64>() + target.abs() + 1
    };
    let sums: Vec<_> = sums.filter(|sum| size(sum) < 1 << SPREAD).take(8).collect();
    if sums.len() < 2 {
        return None;
    }
    let mut mix = sums[0].clone();
    for (rank, sum) in (1..).zip(&sums[1..]) {
        let times = (1 << ((SPREAD - size(sum).ilog2()) * rank / (sums.len() as u32 - 1))) | 1;
        for (term, other) in mix.0.iter_mut().zip(&sum.0) {
            term.weight += times * other.weight;
        }
        mix.1 += times * sum.1;
    }
    mix.0.iter().all(|term| term.weight != 0).then_some(mix)
}

/// The usual puzzle, a sum of short words, folded without big integers.
fn small_sum(
    constraint: &Constraint,
    domains: &[Digits],
    base: u8,
) -> Option<(SmallVec<[Term<i64>; 16]>, i64)> {
    let mut terms: SmallVec<[Term<i64>; 16]> = domains
        .iter()
        .map(|&allowed| Term { weight: 0, allowed })
        .collect();
    let (mut target, mut reach) = (0, 0i64);
    let mut add = |expr: &Expr, sign: i64| {
        let mut place = sign;
        for symbol in expr.word()?.iter().rev() {
            match *symbol {
                Symbol::Unknown(letter) => terms[usize::from(letter)].weight += place,
                Symbol::Digit(digit) => target -= place * i64::from(digit),
            }
            reach += place.abs();
            // Leaves room for a factor of four times the base.
            if reach >= 1 << 54 {
                return None;
            }
            place *= i64::from(base);
        }
        Some(())
    };
    let (left, right) = constraint.sides()?;
    for (side, sign) in [(left, 1), (right, -1)] {
        let Expr::Chain(first, rest) = side else {
            add(side, sign)?;
            continue;
        };
        add(first, sign)?;
        for (op, term) in rest {
            add(
                term,
                if *op == Op::Add {
                    sign
                } else {
                    (*op == Op::Subtract).then_some(-sign)?
                },
            )?;
        }
    }
    Some((terms, target))
}
