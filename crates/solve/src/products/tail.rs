//! Tests all the orders of the tail's digits at once, on the low 16 bits of the equation.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x16, u16x32};

use super::orders::{Packed, orders};
use super::{Equation, MOST_FORMS, modulo};
use sumsmith_model::Digits;

const LANES: usize = 32;
const MODULUS: u64 = 1 << 16;
const MOST_SLOTS: usize = 5;
/// Ranks are looked up by the byte, and the last entry of the table gives a high byte its 0.
const HIGH_BYTE: u16 = 15 << 8;

/// A value for each order. The last lanes repeat the first order.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<const PARTS: usize>([[u16; LANES]; PARTS]);

impl<const PARTS: usize> Lanes<PARTS> {
    #[inline(always)]
    fn plus<S: Simd>(&self, simd: S, more: u16) -> [u16x32<S>; PARTS] {
        let mut sums = [u16x32::splat(simd, more); PARTS];
        for (sum, values) in sums.iter_mut().zip(&self.0) {
            *sum += u16x32::load_array_ref(simd, values);
        }
        sums
    }
}

#[inline(always)]
fn by_rank(digits: Digits) -> [u8; 16] {
    let mut table = [0; 16];
    for (entry, digit) in table.iter_mut().zip(digits.iter()) {
        *entry = digit;
    }
    table
}

pub(super) struct Tail<const PARTS: usize> {
    /// For each slot of the head and each digit there, what it adds to each form.
    head: Vec<[[u16; MOST_FORMS]; 16]>,
    /// For each form, its constant and the weights of the tail's slots.
    forms: Vec<(u16, [u16; MOST_SLOTS])>,
    /// For each term, how many of the forms, in turn, are its factors.
    terms: Vec<usize>,
    orders: &'static [u32],
    /// For each slot, the rank of its digit.
    ranks: Vec<Lanes<PARTS>>,
    digits: Packed,
    /// The head's digits, by rank.
    head_digits: [u8; 16],
    /// Each form's value without the head, for those digits.
    values: Vec<Lanes<PARTS>>,
}

impl<const PARTS: usize> Tail<PARTS> {
    pub(super) fn new(equation: &Equation, head_slots: usize) -> Self {
        let slots = usize::from(equation.base) - head_slots;
        let (mut head, mut forms, orders) = (
            vec![[[0; MOST_FORMS]; 16]; head_slots],
            Vec::new(),
            orders(slots),
        );
        for (at, form) in equation.forms().enumerate() {
            let weight = |slot: usize| equation.weight(form, slot, MODULUS) as u16;
            for (weight, digits) in (0..).map(weight).zip(&mut head) {
                for (digit, forms) in (0..).zip(digits) {
                    forms[at] = weight.wrapping_mul(digit);
                }
            }
            let weights = std::array::from_fn(|slot| weight(head_slots + slot));
            forms.push((modulo(&form.constant, MODULUS) as u16, weights));
        }
        let ranks_of = |slot: usize| {
            let rank = |lane: usize| {
                Packed(*orders.get(lane).unwrap_or(&orders[0])).get(slot) as u16 | HIGH_BYTE
            };
            Lanes(std::array::from_fn(|part| {
                std::array::from_fn(|lane| rank(part * LANES + lane))
            }))
        };
        Self {
            head,
            values: vec![Lanes([[0; LANES]; PARTS]); forms.len()],
            forms,
            terms: equation.terms.iter().map(Vec::len).collect(),
            orders,
            ranks: (0..slots).map(ranks_of).collect(),
            digits: Packed::default(),
            head_digits: [0; 16],
        }
    }

    /// Makes ready for the orders of the head's digits and of these.
    #[inline(always)]
    pub(super) fn take<S: Simd>(&mut self, simd: S, head: Digits, digits: Digits) {
        (self.digits, self.head_digits) = (Packed::rising(digits), by_rank(head));
        let table = u8x64::block_splat(u8x16::load_array(simd, by_rank(digits)));
        for part in 0..PARTS {
            let mut slots = [u16x32::splat(simd, 0); MOST_SLOTS];
            for (slot, ranks) in slots.iter_mut().zip(&self.ranks) {
                let ranks = u16x32::load_array_ref(simd, &ranks.0[part]);
                *slot = table.swizzle_dyn_within_blocks(ranks.to_bytes()).bitcast();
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

    /// One bit for each order that may satisfy the equation with this order of the head.
    #[inline(always)]
    pub(super) fn fitting<S: Simd>(&self, simd: S, head: Packed) -> u128 {
        let mut known = u16x16::splat(simd, 0);
        for (slot, digits) in self.head.iter().enumerate() {
            known += u16x16::load_array_ref(
                simd,
                &digits[usize::from(self.head_digits[head.get(slot)] & 15)],
            );
        }
        let mut factors = self.values.iter().zip(known.as_slice());
        let mut sum = [u16x32::splat(simd, 0); PARTS];
        for &count in &self.terms {
            let (values, &known) = factors.next().expect("a term has a factor");
            let mut product = values.plus(simd, known);
            for (values, &known) in factors.by_ref().take(count - 1) {
                let value = values.plus(simd, known);
                for part in 0..PARTS {
                    product[part] *= value[part];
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
        self.digits
            .in_order(Packed(self.orders[lane]), self.ranks.len())
    }
}
