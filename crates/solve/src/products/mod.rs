//! The engine for one equation with products, in letters that take nearly all the digits.
//!
//! The letters are parted into a head, which settles the low columns, and a tail of four or five. For
//! each way to share the digits between them, vectors test every order of the head on those columns,
//! and then, for each that passes, every order of the tail on the equation's low 16 bits.

mod head;
mod orders;
mod tail;

use std::ops::RangeInclusive;

use fearless_simd::{Simd, dispatch};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::general::order::columns;
use super::polynomial::{Form, Polynomial};
use super::{Visit, if_all_hold};
use crate::{Flow, Meter};
use head::Head;
use orders::Packed;
use sumsmith_model::{Comparison, Constraint, Digits, Puzzle};
use tail::Tail;

const BASES: RangeInclusive<u8> = 8..=12;
/// With more digits left over, each solution is met too often.
const MOST_SPARE: usize = 2;
const MOST_FORMS: usize = 16;

/// An equation whose unknowns are numbered by rising column. The slots after them hold the spare digits.
struct Equation<'a> {
    base: u8,
    /// For each slot that has one.
    unknowns: Vec<usize>,
    /// The lowest column that each of those can change.
    columns: Vec<usize>,
    domains: &'a [Digits],
    /// Products of one form or more, whose sum must be 0.
    terms: Vec<Vec<Form>>,
}

fn modulo(number: &BigInt, modulus: u64) -> u32 {
    number
        .mod_floor(&modulus.into())
        .to_u32()
        .expect("no modulus is above 2^32")
}

impl Equation<'_> {
    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.terms.iter().flatten()
    }

    fn weight(&self, form: &Form, slot: usize, modulus: u64) -> u32 {
        let weight = self
            .unknowns
            .get(slot)
            .and_then(|unknown| form.weights.get(unknown));
        weight.map_or(0, |weight| modulo(weight, modulus))
    }

    /// Whether the units column needs a sixth letter in the head.
    fn has_short_tail(&self) -> bool {
        let head = usize::from(self.base) - 5;
        self.columns[head] == self.columns[0] && self.columns.get(head + 1) > self.columns.first()
    }
}

/// `None` if it is not that kind of puzzle.
pub(super) fn search_puzzle(
    puzzle: &Puzzle,
    constraints: &[Constraint],
    domains: &[Digits],
    meter: &mut Meter,
    visit: Visit,
) -> Option<Flow> {
    let base = puzzle.base();
    let open = domains.iter().filter(|domain| domain.len() > 1).count();
    let is_plain = !puzzle.rules.shared_digits && !puzzle.has_blanks();
    if !is_plain || !BASES.contains(&base) || open + MOST_SPARE < base.into() {
        return None;
    }
    // Several equations prune each other, which the general engine is better at.
    let mut equations = constraints
        .iter()
        .filter(|constraint| constraint.given().is_none() && constraint.sides().is_some());
    let (Some(only), None) = (equations.next(), equations.next()) else {
        return None;
    };
    let (polynomial, comparison) = Polynomial::of(only, base)?.swap_remove(0);
    let (columns, unknowns): (Vec<_>, Vec<_>) = columns(&polynomial, base).into_iter().unzip();
    let linear = Some(polynomial.linear).filter(|form| *form != Form::default());
    let mut terms: Vec<_> = linear.map(|form| vec![form]).into_iter().collect();
    for (coefficient, mut factors) in polynomial.products {
        factors[0] = factors[0].times(&coefficient);
        terms.push(factors);
    }
    let equation = Equation {
        base,
        unknowns,
        columns,
        domains,
        terms,
    };
    if comparison != Comparison::Equal
        || equation.unknowns.len() < domains.len()
        || equation.forms().count() > MOST_FORMS
    {
        return None;
    }
    let visit: Visit = &mut |values| if_all_hold(constraints, base, values, visit);
    Some(match equation.has_short_tail() {
        true => {
            dispatch!(super::simd::level(), simd => search::<_, 1>(simd, &equation, 4, meter, visit))
        }
        false => {
            dispatch!(super::simd::level(), simd => search::<_, 4>(simd, &equation, 5, meter, visit))
        }
    })
}

/// The orders of `tail_slots` digits fill `PARTS` vectors.
#[inline(always)]
fn search<S: Simd, const PARTS: usize>(
    simd: S,
    equation: &Equation,
    tail_slots: usize,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let (all, head_slots) = (
        Digits::below(equation.base),
        usize::from(equation.base) - tail_slots,
    );
    let (mut head, mut tail) = (
        Head::new(equation, head_slots),
        Tail::<PARTS>::new(equation, head_slots),
    );
    let check = Check::new(equation, head_slots);
    let sets: Vec<_> = (0..=all.0)
        .map(Digits)
        .filter(|digits| digits.len() == head_slots)
        .collect();
    for sets in sets.chunks(head::SETS) {
        for (&digits, orders) in sets.iter().zip(head.fitting(simd, sets)) {
            meter.count(orders.len() as u64, 1)?;
            if orders.is_empty() {
                continue;
            }
            tail.take(simd, digits, all - digits);
            for &order in orders {
                let mut fitting = tail.fitting(simd, order);
                while fitting != 0 {
                    let head = Packed::rising(digits).in_order(order, head_slots);
                    check.offer(head, tail.order(fitting.trailing_zeros() as usize), visit)?;
                    fitting &= fitting - 1;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The equation modulo 2^32, which spares nearly all the exact tests that would fail.
struct Check<'a> {
    equation: &'a Equation<'a>,
    head_slots: usize,
    /// Each form's constant, and then its weight for each slot.
    forms: Vec<[u32; 13]>,
}

impl<'a> Check<'a> {
    fn new(equation: &'a Equation, head_slots: usize) -> Self {
        let form = |form: &Form| {
            std::array::from_fn(|at| match at {
                0 => modulo(&form.constant, 1 << 32),
                _ => equation.weight(form, at - 1, 1 << 32),
            })
        };
        Self {
            equation,
            head_slots,
            forms: equation.forms().map(form).collect(),
        }
    }

    #[inline(never)]
    fn offer(&self, head: Packed, tail: Packed, visit: Visit) -> Flow {
        let (equation, both) = (
            self.equation,
            u64::from(head.0) | u64::from(tail.0) << (4 * self.head_slots),
        );
        let digits: [u32; 12] = std::array::from_fn(|slot| (both >> (4 * slot) & 15) as u32);
        let (mut forms, mut sum) = (self.forms.iter(), 0u32);
        for term in &equation.terms {
            let value = |[constant, weights @ ..]: &[u32; 13]| {
                weights
                    .iter()
                    .zip(digits)
                    .fold(*constant, |sum, (weight, digit)| {
                        sum.wrapping_add(weight.wrapping_mul(digit))
                    })
            };
            let factors = forms.by_ref().take(term.len()).map(value);
            sum = sum.wrapping_add(factors.fold(1, u32::wrapping_mul));
        }
        let letters = equation.unknowns.len();
        // Of the orders of the spare digits, one stands for all.
        if sum != 0 || !digits[letters..equation.base.into()].is_sorted() {
            return Flow::Continue(());
        }
        let mut values = [0; 12];
        for (&unknown, digit) in equation.unknowns.iter().zip(digits) {
            values[unknown] = digit as u8;
        }
        let is_allowed = equation
            .domains
            .iter()
            .zip(values)
            .all(|(domain, digit)| domain.has(digit));
        if is_allowed {
            visit(&values[..letters])
        } else {
            Flow::Continue(())
        }
    }
}
