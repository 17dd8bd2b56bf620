//! Tests all the orders of the tail's digits at once, on the low 16 bits of the equation.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u16x32};

use super::orders::{Packed, orders};
use super::{Equation, MOST_FORMS, modulo};
use crate::puzzle::Digits;

const LANES: usize = 32;
const MODULUS: u64 = 1 << 16;
const MOST_SLOTS: usize = 5;

/// A value for each order. The last lanes repeat the first order.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<const PARTS: usize>([[u16; LANES]; PARTS]);

pub(super) struct Tail<const PARTS: usize> {
    /// For each slot of the head and each digit there, what it adds to each form.
    head: Vec<[[u16; MOST_FORMS]; 16]>,
    /// For each form, its constant and the weights of the tail's slots.
    forms: Vec<(u16, [u16; MOST_SLOTS])>,
    /// Each a coefficient and how many of the forms, in turn, are its factors.
    terms: Vec<(u16, usize)>,
    orders: &'static [u32],
    /// For each slot, the rank of its digit.
    ranks: Vec<Lanes<PARTS>>,
    digits: Packed,
    /// Each form's value without the head, for those digits.
    values: Vec<Lanes<PARTS>>,
}

impl<const PARTS: usize> Tail<PARTS> {
    pub(super) fn new(equation: &Equation, head_slots: usize) -> Self {
        let slots = usize::from(equation.base) - head_slots;
        let (mut head, mut forms, orders) =
            (vec![[[0; MOST_FORMS]; 16]; head_slots], Vec::new(), orders(slots));
        for (at, form) in equation.forms().enumerate() {
            let weight = |slot: usize| equation.weight(form, slot, MODULUS) as u16;
            for (weight, digits) in (0..).map(weight).zip(&mut head) {
                (0..).zip(digits).for_each(|(digit, forms)| forms[at] = weight.wrapping_mul(digit));
            }
            let weights = std::array::from_fn(|slot| weight(head_slots + slot));
            forms.push((modulo(&form.constant, MODULUS) as u16, weights));
        }
        let ranks_of = |slot: usize| {
            let rank = |lane: usize| Packed(*orders.get(lane).unwrap_or(&orders[0])).get(slot) as u16;
            Lanes(std::array::from_fn(|part| std::array::from_fn(|lane| rank(part * LANES + lane))))
        };
        let term = |term: &super::Term| (modulo(&term.coefficient, MODULUS) as u16, term.factors.len());
        Self {
            head,
            values: vec![Lanes([[0; LANES]; PARTS]); forms.len()],
            forms,
            terms: equation.terms.iter().map(term).collect(),
            orders,
            ranks: (0..slots).map(ranks_of).collect(),
            digits: Packed::default(),
        }
    }

    /// Makes ready for the orders of these digits.
    #[inline(always)]
    pub(super) fn take<S: Simd>(&mut self, simd: S, digits: Digits) {
        self.digits = Packed::rising(digits);
        for part in 0..PARTS {
            let mut slots = [u16x32::splat(simd, 0); MOST_SLOTS];
            for (slot, ranks) in slots.iter_mut().zip(&self.ranks) {
                let ranks = u16x32::load_array_ref(simd, &ranks.0[part]);
                for rank in 0..MOST_SLOTS {
                    *slot = ranks
                        .simd_eq(rank as u16)
                        .select(u16x32::splat(simd, self.digits.get(rank) as u16), *slot);
                }
            }
            for ((constant, weights), values) in self.forms.iter().zip(&mut self.values) {
                let mut value = u16x32::splat(simd, *constant);
                for slot in 0..MOST_SLOTS {
                    value += slots[slot] * weights[slot];
                }
                value.store_array(&mut values.0[part]);
            }
        }
    }

    /// One bit for each order that may satisfy the equation with this head.
    #[inline(always)]
    pub(super) fn fitting<S: Simd>(&self, simd: S, head: Packed) -> u128 {
        let mut known = u16x16::splat(simd, 0);
        for (slot, digits) in self.head.iter().enumerate() {
            known += u16x16::load_array_ref(simd, &digits[head.get(slot)]);
        }
        let mut factors = self.values.iter().zip(known.as_slice());
        let mut sum = [u16x32::splat(simd, 0); PARTS];
        for &(coefficient, count) in &self.terms {
            let mut product = [u16x32::splat(simd, coefficient); PARTS];
            for (values, &known) in factors.by_ref().take(count) {
                for (product, values) in product.iter_mut().zip(&values.0) {
                    *product *= u16x32::load_array_ref(simd, values) + known;
                }
            }
            for part in 0..PARTS {
                sum[part] += product[part];
            }
        }
        let mut least = sum[0];
        for &part in &sum[1..] {
            least = least.min(part);
        }
        if !least.simd_eq(0).any_true() {
            return 0;
        }
        let mut zeros = 0;
        for (at, part) in sum.into_iter().enumerate() {
            zeros |= u128::from(part.simd_eq(0).to_bitmask()) << (at * LANES);
        }
        zeros & ((1 << self.orders.len()) - 1)
    }

    /// The digits of the order that a bit of `fitting` stands for.
    pub(super) fn order(&self, lane: usize) -> Packed {
        let digit = |slot: usize| self.digits.get(Packed(self.orders[lane]).get(slot)) << (4 * slot);
        Packed((0..self.ranks.len()).map(digit).sum::<usize>() as u32)
    }
}
