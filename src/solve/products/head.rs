//! Tests sixteen orders of the head's digits at once, on the columns that they settle.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use smallvec::SmallVec;

use super::orders::{Packed, orders};
use super::{Equation, modulo};
use crate::puzzle::Digits;

const LANES: usize = 16;

/// A form modulo the value of the first open column.
struct Factor {
    constant: u32,
    /// Each a slot and its weight.
    weights: Vec<(usize, u32)>,
}

struct Term {
    coefficient: u32,
    factors: Vec<Factor>,
}

/// Tells multiples of a number without dividing.
struct Divisor {
    /// The bits that its factors of 2 clear.
    low_bits: u32,
    /// Of its odd part, modulo 2^32. Times this, its multiples are the numbers up to `most`.
    inverse: u32,
    most: u32,
}

impl Divisor {
    fn new(number: u32) -> Self {
        let (twos, odd) = (number.trailing_zeros(), number >> number.trailing_zeros());
        // Each step of Newton's doubles the bits that are right.
        let inverse = (0..4).fold(odd, |it, _| it.wrapping_mul(2u32.wrapping_sub(odd.wrapping_mul(it))));
        Self { low_bits: (1 << twos) - 1, inverse, most: u32::MAX / odd }
    }
}

pub(super) struct Head {
    terms: Vec<Term>,
    divisor: Divisor,
    /// The digits that each slot can't have.
    barred: Vec<Digits>,
    orders: &'static [u32],
    fitting: Vec<Packed>,
}

/// The equation modulo `modulus`, if its value then fits in a lane.
fn reduced(equation: &Equation, slots: usize, modulus: u32) -> Option<Vec<Term>> {
    let (mut terms, mut most) = (Vec::new(), 0u32);
    for term in &equation.terms {
        let coefficient = modulo(&term.coefficient, modulus.into());
        let (mut factors, mut product) = (Vec::new(), coefficient);
        for form in &term.factors {
            let weights = (0..slots).map(|slot| (slot, equation.weight(form, slot, modulus.into())));
            let factor = Factor {
                constant: modulo(&form.constant, modulus.into()),
                weights: weights.filter(|it| it.1 != 0).collect(),
            };
            let greatest = factor.weights.iter().map(|it| it.1).sum::<u32>() * u32::from(equation.base - 1);
            product = product.checked_mul(factor.constant + greatest)?;
            factors.push(factor);
        }
        most = most.checked_add(product)?;
        terms.push(Term { coefficient, factors });
    }
    Some(terms)
}

impl Head {
    pub(super) fn new(equation: &Equation, slots: usize) -> Self {
        let settled = equation.columns.get(slots).map_or(4, |&column| column.min(4)) as u32;
        let moduli = (0..=settled).rev().map(|columns| u32::from(equation.base).pow(columns));
        let (modulus, terms) = moduli
            .into_iter()
            .find_map(|modulus| Some((modulus, reduced(equation, slots, modulus)?)))
            .expect("modulo 1 all is 0");
        Self {
            terms,
            divisor: Divisor::new(modulus),
            barred: equation.unknowns[..slots].iter().map(|&it| Digits::ALL - equation.domains[it]).collect(),
            orders: orders(slots),
            fitting: vec![Packed::default(); orders(slots).len()],
        }
    }

    /// The orders of these digits that make the settled columns 0.
    #[inline(always)]
    pub(super) fn fitting<S: Simd>(&mut self, simd: S, digits: Digits) -> &[Packed] {
        let splat = |value: u32| u32x16::splat(simd, value);
        // A rank becomes a digit by rising once for each absent digit that has no more than it below.
        let (ones, mut count) = ((u32::MAX / 15) >> (32 - 4 * self.barred.len()), 0);
        let absent = (Digits::below(digits.greatest().unwrap_or(0)) - digits).iter();
        let offsets: SmallVec<[u32; 8]> =
            absent.map(|digit| (8 - (digits & Digits::below(digit)).len() as u32) * ones).collect();
        let mut barred = SmallVec::<[(usize, u32); 8]>::new();
        for (slot, &here) in self.barred.iter().enumerate() {
            barred.extend((here & digits).iter().map(|digit| (slot, digit.into())));
        }
        for chunk in self.orders.chunks(LANES) {
            let mut ranks = [0; LANES];
            match chunk.first_chunk() {
                Some(whole) => ranks = *whole,
                None => ranks[..chunk.len()].copy_from_slice(chunk),
            }
            let ranks = u32x16::from_slice(simd, &ranks);
            let (mut packed, mut slots) = (ranks, [splat(0); 8]);
            for &offset in &offsets {
                packed += (ranks + offset) >> 3 & ones;
            }
            for (at, slot) in (0u32..).zip(&mut slots) {
                *slot = packed >> (4 * at) & 15;
            }
            let mut sum = splat(0);
            for term in &self.terms {
                let mut product = splat(term.coefficient);
                for factor in &term.factors {
                    let mut value = splat(factor.constant);
                    for &(slot, weight) in &factor.weights {
                        value += slots[slot & 7] * weight;
                    }
                    product *= value;
                }
                sum += product;
            }
            let is_even = (sum & self.divisor.low_bits).simd_eq(0);
            let mut fits = is_even & (sum * self.divisor.inverse).simd_le(self.divisor.most);
            for &(slot, digit) in &barred {
                fits &= !slots[slot & 7].simd_eq(digit);
            }
            let mut lanes = fits.to_bitmask() & ((1 << chunk.len()) - 1);
            while lanes != 0 {
                self.fitting[count] = Packed(packed.as_slice()[lanes.trailing_zeros() as usize % LANES]);
                (count, lanes) = (count + 1, lanes & (lanes - 1));
            }
        }
        &self.fitting[..count]
    }
}
