//! The engine for everything that is not one linear equation. It prunes by the low columns of each
//! equation and by the bounds of each constraint.

pub(super) mod order;
mod plan;
mod residue;
mod search;

use num_bigint::BigInt;

use super::Visit;
use super::int::Int;
use super::polynomial::Polynomial;
use crate::{Flow, Meter};
use sumsmith_model::{Comparison, Constraint, Digits, Puzzle};

/// A constraint, or one of the polynomials that it comes to.
struct Demand<'a> {
    source: &'a Constraint,
    /// Compared with 0.
    polynomial: Option<(Polynomial, Comparison)>,
    /// Each unknown after the lowest column that it can change, by rising column.
    columns: Vec<(usize, usize)>,
}

impl Demand<'_> {
    fn is_equation(&self) -> bool {
        matches!(self.polynomial, Some((_, Comparison::Equal)))
    }
}

pub(super) fn search(
    puzzle: &Puzzle,
    constraints: &[Constraint],
    domains: &[Digits],
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let base = puzzle.base();
    let mut demands = Vec::new();
    for source in constraints {
        match Polynomial::of(source, base) {
            Some(parts) => demands.extend(parts.into_iter().map(|part| Demand {
                source,
                columns: order::columns(&part.0, base),
                polynomial: Some(part),
            })),
            None => demands.push(Demand {
                source,
                polynomial: None,
                columns: source
                    .unknowns()
                    .into_iter()
                    .map(|unknown| (0, unknown))
                    .collect(),
            }),
        }
        meter.count(0, 64)?;
    }
    let mut order = Vec::new();
    order::order(puzzle, domains, &demands, meter, &mut order)?;
    let reach = demands
        .iter()
        .flat_map(|demand| &demand.polynomial)
        .map(|(polynomial, _)| polynomial.reach(base).bits())
        .max();
    // One bit is kept for the difference of two values.
    let run = match reach.unwrap_or(0) {
        0..=62 => run::<i64>,
        63..=126 => run::<i128>,
        _ => run::<BigInt>,
    };
    run(puzzle, &demands, &order, domains, meter, visit)
}

fn run<T: Int>(
    puzzle: &Puzzle,
    demands: &[Demand],
    order: &[usize],
    domains: &[Digits],
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let plan = plan::Plan::<T>::new(puzzle, demands, order, domains);
    search::Search::run(puzzle, &plan, domains, meter, visit)
}
