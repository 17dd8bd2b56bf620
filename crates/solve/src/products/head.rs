//! Tests an order of the head's digits on the columns that they settle, for many sets of digits at once.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::orders::{Packed, orders};
use super::{Equation, modulo};
use sumsmith_model::Digits;

const LANES: usize = 16;
const PARTS: usize = 2;
/// How many sets of digits are tested together.
pub(super) const SETS: usize = PARTS * LANES;
const MOST_SLOTS: usize = 8;

/// A value for each set.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([[u32; LANES]; PARTS]);

/// A slot's share in a form.
struct Share {
    slot: usize,
    weight: u32,
    /// For each rank, the weight times the digit of that rank.
    values: [Lanes; MOST_SLOTS],
}

/// A form modulo the value of the first open column.
struct Factor {
    constant: u32,
    shares: Vec<Share>,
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
        let inverse = (0..4).fold(odd, |guess, _| {
            guess.wrapping_mul(2u32.wrapping_sub(odd.wrapping_mul(guess)))
        });
        Self {
            low_bits: (1 << twos) - 1,
            inverse,
            most: u32::MAX / odd,
        }
    }
}

pub(super) struct Head {
    /// Each a product.
    terms: Vec<Vec<Factor>>,
    divisor: Divisor,
    /// The digits that each slot can't have.
    barred: Vec<Digits>,
    orders: &'static [u32],
    fitting: [Vec<Packed>; SETS],
}

/// The equation modulo `modulus`, if its value then fits in a lane.
fn reduced(equation: &Equation, slots: usize, modulus: u32) -> Option<Vec<Vec<Factor>>> {
    let (mut terms, mut most) = (Vec::new(), 0u32);
    for term in &equation.terms {
        let (mut factors, mut product) = (Vec::new(), 1u32);
        for form in term {
            let share = |slot| {
                let weight = equation.weight(form, slot, modulus.into());
                (weight != 0).then(|| Share {
                    slot,
                    weight,
                    values: Default::default(),
                })
            };
            let (constant, shares) = (
                modulo(&form.constant, modulus.into()),
                (0..slots).filter_map(share),
            );
            let factor = Factor {
                constant,
                shares: shares.collect(),
            };
            let greatest = factor.shares.iter().map(|share| share.weight).sum::<u32>()
                * u32::from(equation.base - 1);
            product = product.checked_mul(constant + greatest)?;
            factors.push(factor);
        }
        most = most.checked_add(product)?;
        terms.push(factors);
    }
    Some(terms)
}

impl Factor {
    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, order: Packed) -> [u32x16<S>; PARTS] {
        let mut value = [u32x16::splat(simd, self.constant); PARTS];
        for share in &self.shares {
            let Lanes(parts) = &share.values[order.get(share.slot) % MOST_SLOTS];
            for part in 0..PARTS {
                value[part] += u32x16::load_array_ref(simd, &parts[part]);
            }
        }
        value
    }
}

impl Head {
    pub(super) fn new(equation: &Equation, slots: usize) -> Self {
        let settled = equation
            .columns
            .get(slots)
            .map_or(4, |&column| column.min(4)) as u32;
        let moduli = (0..=settled)
            .rev()
            .map(|columns| u32::from(equation.base).pow(columns));
        let (modulus, terms) = moduli
            .into_iter()
            .find_map(|modulus| Some((modulus, reduced(equation, slots, modulus)?)))
            .expect("modulo 1 all is 0");
        Self {
            terms,
            divisor: Divisor::new(modulus),
            barred: equation.unknowns[..slots]
                .iter()
                .map(|&unknown| Digits::ALL - equation.domains[unknown])
                .collect(),
            orders: orders(slots),
            fitting: std::array::from_fn(|_| Vec::with_capacity(32)),
        }
    }

    /// For each set, the orders of its digits that make the settled columns 0.
    #[inline(always)]
    pub(super) fn fitting<S: Simd>(&mut self, simd: S, sets: &[Digits]) -> &[Vec<Packed>] {
        let barred = self.take(simd, sets);
        for orders in &mut self.fitting {
            orders.clear();
        }
        for &order in self.orders {
            let mut fits = self.satisfied(simd, Packed(order)) & (u32::MAX >> (SETS - sets.len()));
            for (slot, by_rank) in barred[..self.barred.len()].iter().enumerate() {
                fits &= !by_rank[Packed(order).get(slot) % MOST_SLOTS];
            }
            while fits != 0 {
                self.fitting[fits.trailing_zeros() as usize].push(Packed(order));
                fits &= fits - 1;
            }
        }
        &self.fitting[..sets.len()]
    }

    /// Works out the shares. Returns, for each slot and rank, a bit for each set whose digit the slot can't have.
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, sets: &[Digits]) -> [[u32; MOST_SLOTS]; MOST_SLOTS] {
        let (mut ranked, mut barred) = (
            [Lanes::default(); MOST_SLOTS],
            [[0; MOST_SLOTS]; MOST_SLOTS],
        );
        for (lane, set) in sets.iter().enumerate() {
            for (Lanes(parts), digit) in ranked.iter_mut().zip(set.iter()) {
                parts[lane / LANES][lane % LANES] = digit.into();
            }
            for (by_rank, &digits) in barred.iter_mut().zip(&self.barred) {
                for digit in (digits & *set).iter() {
                    by_rank[(*set & Digits::below(digit)).len()] |= 1 << lane;
                }
            }
        }
        for share in self
            .terms
            .iter_mut()
            .flatten()
            .flat_map(|factor| &mut factor.shares)
        {
            for (values, digits) in share.values.iter_mut().zip(&ranked[..self.barred.len()]) {
                for part in 0..PARTS {
                    let digits = u32x16::load_array_ref(simd, &digits.0[part]);
                    (digits * share.weight).store_array(&mut values.0[part]);
                }
            }
        }
        barred
    }

    /// A bit for each set whose digits, in this order, make the settled columns 0.
    #[inline(always)]
    fn satisfied<S: Simd>(&self, simd: S, order: Packed) -> u32 {
        let mut sum = [u32x16::splat(simd, 0); PARTS];
        for term in &self.terms {
            let mut product = term[0].value(simd, order);
            for factor in &term[1..] {
                let value = factor.value(simd, order);
                for part in 0..PARTS {
                    product[part] *= value[part];
                }
            }
            for part in 0..PARTS {
                sum[part] += product[part];
            }
        }
        let mut fits = 0;
        for (part, sum) in sum.into_iter().enumerate() {
            let is_even = (sum & self.divisor.low_bits).simd_eq(0);
            let is_multiple = is_even & (sum * self.divisor.inverse).simd_le(self.divisor.most);
            fits |= (is_multiple.to_bitmask() as u32) << (part * LANES);
        }
        fits
    }
}
