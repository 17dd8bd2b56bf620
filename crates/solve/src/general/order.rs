//! The order in which to give the unknowns their digits, so that constraints bite early.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::Demand;
use crate::polynomial::{Form, Polynomial};
use crate::{Flow, Meter};
use sumsmith_model::{Comparison, Constraint, Digits, Expr, Puzzle};

/// For each unknown of a polynomial, the lowest column of its value that the unknown can change.
pub fn columns(polynomial: &Polynomial, base: u8) -> Vec<(usize, usize)> {
    let zeros = |number: &BigInt| {
        let (mut rest, base) = (number.clone(), BigInt::from(base));
        std::iter::from_fn(|| {
            let (quotient, remainder) = rest.div_rem(&base);
            rest = quotient;
            (remainder.is_zero() && !rest.is_zero()).then_some(())
        })
        .count()
    };
    let mut lowest = BTreeMap::new();
    let mut note = |form: &Form, shift: usize| {
        for (&unknown, weight) in &form.weights {
            let column = zeros(weight) + shift;
            lowest
                .entry(unknown)
                .and_modify(|low: &mut usize| *low = column.min(*low))
                .or_insert(column);
        }
    };
    note(&polynomial.linear, 0);
    for (coefficient, factors) in &polynomial.products {
        for form in factors.iter() {
            note(form, zeros(coefficient));
        }
    }
    let mut columns: Vec<_> = lowest
        .into_iter()
        .map(|(unknown, column)| (column, unknown))
        .collect();
    columns.sort_unstable();
    columns
}

/// Sixteenths of a bit, near enough for comparing orders.
fn bits(count: usize) -> u64 {
    (count.clamp(1, 64) as u128).pow(16).ilog2().into()
}

struct Planner<'a> {
    puzzle: &'a Puzzle,
    domains: &'a [Digits],
    placed: Vec<bool>,
    letters_placed: usize,
    /// How unwilling to guess each unknown, in tenths.
    reluctance: Vec<u64>,
    /// How many demands each unknown is in.
    degree: Vec<usize>,
}

/// Guessing that buys some pruning, and the unknown to start with.
#[derive(Clone, Copy)]
struct Offer {
    cost: u64,
    gain: u64,
    first: usize,
}

impl Offer {
    fn beats(self, other: Self) -> bool {
        (self.gain * other.cost, other.cost) > (other.gain * self.cost, self.cost)
    }
}

impl Planner<'_> {
    /// How many digits are likely to be left for an unknown.
    fn breadth(&self, unknown: usize) -> u64 {
        let base = usize::from(self.puzzle.base());
        let shares = self.puzzle.unknowns[unknown].is_blank() || self.puzzle.rules.shared_digits;
        let taken = if shares { 0 } else { self.letters_placed };
        bits((self.domains[unknown].len() * base.saturating_sub(taken)).div_ceil(base))
    }

    fn cost(&self, unknown: usize) -> u64 {
        self.breadth(unknown) * self.reluctance[unknown]
    }

    /// Column by column: the dearest unknown of each is worked out, and the others are guessed.
    fn equation(&self, columns: &[(usize, usize)], offer: &mut impl FnMut(Offer)) {
        let open: Vec<_> = columns
            .iter()
            .copied()
            .filter(|&(_, unknown)| !self.placed[unknown])
            .collect();
        let groups: Vec<_> = open.chunk_by(|a, b| a.0 == b.0).collect();
        let Some(&(_, first)) = groups.first().and_then(|group| {
            group
                .iter()
                .min_by_key(|(_, unknown)| (self.cost(*unknown), Reverse(self.degree[*unknown])))
        }) else {
            return;
        };
        let digit = bits(self.puzzle.base().into());
        let last_column = columns[columns.len() - 1].0;
        let (mut cost, mut gain) = (0, 1);
        for (index, group) in groups.iter().enumerate() {
            let solved = group
                .iter()
                .map(|&(_, unknown)| unknown)
                .max_by_key(|&unknown| self.cost(unknown))
                .unwrap_or(first);
            cost += group
                .iter()
                .map(|&(_, unknown)| self.cost(unknown))
                .sum::<u64>()
                - self.cost(solved);
            let next_column = groups
                .get(index + 1)
                .map_or(last_column + 1, |next| next[0].0);
            // A finished equation has its size tested too.
            let finish = if index + 1 == groups.len() {
                digit / 2
            } else {
                0
            };
            gain += (digit * (next_column - group[0].0) as u64 + finish)
                .saturating_sub(self.breadth(solved));
            offer(Offer { cost, gain, first });
        }
    }

    /// Anything else is tested by its size, so its high digits come first, and a word alone last.
    fn other(&self, unknowns: &[usize], gain: u64, offer: &mut impl FnMut(Offer)) {
        let mut open = unknowns
            .iter()
            .copied()
            .filter(|&unknown| !self.placed[unknown])
            .peekable();
        if let Some(&first) = open.peek() {
            offer(Offer {
                cost: open.map(|unknown| self.cost(unknown)).sum(),
                gain,
                first,
            });
        }
    }
}

fn by_size(constraint: &Constraint) -> Vec<usize> {
    let mut ranked = Vec::new();
    let mut rank = |side: &Expr| {
        let alone = side.word().is_some();
        side.each_word(&mut |word| {
            ranked.extend(
                word.iter()
                    .enumerate()
                    .filter_map(|(at, symbol)| Some((alone, at, symbol.unknown()?))),
            )
        });
    };
    match constraint {
        Constraint::Compare(left, _, right) => {
            rank(left);
            rank(right);
        }
        Constraint::Is(_, subject) => rank(subject),
        Constraint::Any(_) => return constraint.unknowns(),
    }
    ranked.sort_unstable();
    let mut seen = std::collections::BTreeSet::new();
    ranked
        .into_iter()
        .map(|(_, _, unknown)| unknown)
        .filter(|&unknown| seen.insert(unknown))
        .collect()
}

/// Greedily takes the unknown that leads to the most pruning for the least guessing.
pub(super) fn order(
    puzzle: &Puzzle,
    domains: &[Digits],
    demands: &[Demand],
    meter: &mut Meter,
    order: &mut Vec<usize>,
) -> Flow {
    let count = domains.len();
    let (mut is_factor, mut degree) = (vec![false; count], vec![0; count]);
    for demand in demands {
        for &(_, unknown) in demand.columns.iter() {
            degree[unknown] += 1;
        }
        let factors = demand
            .polynomial
            .iter()
            .flat_map(|(polynomial, _)| &polynomial.products)
            .flat_map(|(_, factors)| factors);
        for &unknown in factors.flat_map(|form| form.weights.keys()) {
            is_factor[unknown] = true;
        }
    }
    // The digits of a product follow from its factors, so guessing one wastes a factor of ten.
    let has_products = is_factor.contains(&true);
    let reluctance = (0..count).map(|unknown| match puzzle.unknowns[unknown].is_blank() {
        _ if is_factor[unknown] || !has_products => 10,
        true => 100,
        false => 13,
    });
    let mut planner = Planner {
        puzzle,
        domains,
        placed: vec![false; count],
        letters_placed: 0,
        reluctance: reluctance.collect(),
        degree,
    };
    let sized: Vec<_> = demands
        .iter()
        .map(|demand| {
            if demand.is_equation() {
                Vec::new()
            } else {
                by_size(demand.source)
            }
        })
        .collect();
    while order.len() < count {
        let mut best: Option<Offer> = None;
        let mut offer =
            |offer: Offer| best = best.filter(|best| !offer.beats(*best)).or(Some(offer));
        for (demand, unknowns) in demands.iter().zip(&sized) {
            match demand.source {
                _ if demand.is_equation() => planner.equation(&demand.columns, &mut offer),
                Constraint::Compare(_, Comparison::Equal, _) if demand.polynomial.is_none() => {
                    planner.other(unknowns, 100, &mut offer)
                }
                Constraint::Compare(..) => planner.other(unknowns, 4, &mut offer),
                Constraint::Is(..) | Constraint::Any(_) => planner.other(unknowns, 32, &mut offer),
            }
        }
        let mut open = (0..count).filter(|&unknown| !planner.placed[unknown]);
        let given = open.clone().find(|&unknown| domains[unknown].len() <= 1);
        let Some(next) = given.or(best.map(|best| best.first)).or(open.next()) else {
            break;
        };
        planner.placed[next] = true;
        planner.letters_placed += usize::from(!puzzle.unknowns[next].is_blank());
        order.push(next);
        meter.count(0, demands.len() as u64 * 4)?;
    }
    Flow::Continue(())
}
