//! The demands compiled for one order of the unknowns: what to work out and test at each step.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::Demand;
use crate::puzzle::{Comparison, Constraint, Digits};
use crate::solve::int::Int;
use crate::solve::polynomial::{Form, Polynomial};

/// A polynomial whose forms are indices into the search's running bounds.
pub(super) struct Compiled<T> {
    pub(super) linear: usize,
    pub(super) products: Vec<(T, Vec<usize>)>,
    pub(super) comparison: Comparison,
}

pub(super) enum Test<'a, T> {
    /// The polynomial's low columns are settled, and must be zeros.
    Ending { polynomial: usize, modulus: T },
    /// Its bounds must leave room; they are exact once all its unknowns have digits.
    Size { polynomial: usize },
    /// The same for a constraint that is no polynomial, and its exact test when `whole`.
    Other { constraint: &'a Constraint, whole: bool },
}

/// The column, of place value `unit`, that a step's unknown is the last to settle.
pub(super) struct Column<T> {
    pub(super) polynomial: usize,
    pub(super) unit: T,
}

pub(super) struct Step<'a, T> {
    pub(super) unknown: usize,
    pub(super) domain: Digits,
    /// The forms that hold the unknown, each with its weight there.
    pub(super) uses: Vec<(usize, T)>,
    pub(super) column: Option<Column<T>>,
    pub(super) tests: Vec<Test<'a, T>>,
}

pub(super) struct Plan<'a, T> {
    pub(super) polynomials: Vec<Compiled<T>>,
    /// Each form's least and greatest value before any digit is chosen.
    pub(super) bounds: Vec<(T, T)>,
    pub(super) opening: Vec<Test<'a, T>>,
    pub(super) steps: Vec<Step<'a, T>>,
}

impl<'a, T: Int> Plan<'a, T> {
    pub(super) fn new(demands: &'a [Demand], order: &[usize], domains: &[Digits], base: u8) -> Self {
        let step = |&unknown: &usize| Step {
            unknown,
            domain: domains[unknown],
            uses: Vec::new(),
            column: None,
            tests: Vec::new(),
        };
        let mut plan = Self {
            polynomials: Vec::new(),
            bounds: Vec::new(),
            opening: Vec::new(),
            steps: order.iter().map(step).collect(),
        };
        let mut turn = vec![0; order.len()];
        order.iter().enumerate().for_each(|(at, &unknown)| turn[unknown] = at);
        let mut known = BTreeMap::new();
        for demand in demands {
            let mut turns: Vec<_> = demand.columns.iter().map(|&(_, unknown)| turn[unknown]).collect();
            turns.sort_unstable();
            let Some((polynomial, comparison)) = &demand.polynomial else {
                plan.opening.push(Test::Other { constraint: demand.source, whole: turns.is_empty() });
                for &at in &turns {
                    plan.steps[at]
                        .tests
                        .push(Test::Other { constraint: demand.source, whole: Some(&at) == turns.last() });
                }
                continue;
            };
            let mut index = |form: &'a Form| *known.entry(form).or_insert_with(|| plan.add_form(form, &turn));
            let linear = index(&polynomial.linear);
            let products = polynomial
                .products
                .iter()
                .map(|(times, factors)| (T::narrow(times), factors.iter().map(&mut index).collect()))
                .collect();
            plan.polynomials.push(Compiled { linear, products, comparison: *comparison });
            plan.add_tests(demand, polynomial, &turns, &turn, base);
        }
        for step in &mut plan.steps {
            step.tests.sort_by_key(|test| match test {
                Test::Ending { .. } => 0,
                Test::Size { .. } => 1,
                Test::Other { .. } => 2,
            });
        }
        plan
    }

    fn add_form(&mut self, form: &Form, turn: &[usize]) -> usize {
        let (mut low, mut high) = (T::narrow(&form.constant), T::narrow(&form.constant));
        for (&unknown, weight) in &form.weights {
            let (step, weight) = (&mut self.steps[turn[unknown]], T::narrow(weight));
            let (least, most) = ends(step.domain, &weight);
            low += T::from(least) * &weight;
            high += T::from(most) * &weight;
            step.uses.push((self.bounds.len(), weight));
        }
        self.bounds.push((low, high));
        self.bounds.len() - 1
    }

    fn add_tests(&mut self, demand: &Demand, source: &Polynomial, turns: &[usize], turn: &[usize], base: u8) {
        let polynomial = self.polynomials.len() - 1;
        let power = |column: usize| T::narrow(&BigInt::from(base).pow(column as u32));
        let mut open = demand.columns.iter().peekable();
        let mut settled = open.peek().map_or(0, |(column, _)| *column);
        self.opening.push(Test::Size { polynomial });
        if demand.is_equation() && settled > 0 {
            self.opening.push(Test::Ending { polynomial, modulus: power(settled) });
        }
        for &at in turns {
            let step = &mut self.steps[at];
            if demand.is_equation()
                || Some(&at) == turns.last()
                || self.polynomials[polynomial].comparison != Comparison::NotEqual
            {
                step.tests.push(Test::Size { polynomial });
            }
            while open.next_if(|(_, unknown)| turn[*unknown] <= at).is_some() {}
            let now = open.peek().map(|(column, _)| *column);
            if !demand.is_equation() || now == Some(settled) {
                continue;
            }
            let solves = step.column.is_none() && is_linear_in(source, step.unknown);
            if solves {
                step.column = Some(Column { polynomial, unit: power(settled) });
            }
            if let Some(now) = now {
                if !solves || now > settled + 1 {
                    step.tests.push(Test::Ending { polynomial, modulus: power(now) });
                }
                settled = now;
            }
        }
    }
}

/// The digits at which a weight adds least and most.
pub(super) fn ends<T: Int>(domain: Digits, weight: &T) -> (u8, u8) {
    let (least, greatest) = (domain.least().unwrap_or(0), domain.greatest().unwrap_or(0));
    if weight.is_negative() { (greatest, least) } else { (least, greatest) }
}

fn is_linear_in(polynomial: &Polynomial, unknown: usize) -> bool {
    polynomial
        .products
        .iter()
        .all(|(_, factors)| factors.iter().filter(|form| form.weights.contains_key(&unknown)).count() <= 1)
}
