//! Tests all 120 orders of the last five digits at once, on the low 16 bits of one equation. Nearly
//! always none fits, and the search is spared those five levels.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::plan::{Compiled, Plan, ends};
use crate::puzzle::{Alphametic, Comparison, Digits};
use crate::solve::int::Int;

const TAIL: usize = 5;
const ORDERS: usize = 120;
/// Tables are found by their set of digits.
const MOST_BASE: u8 = 12;

/// One value for each order; the last lanes repeat the first.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([[u16; 32]; PARTS]);
const PARTS: usize = 4;

/// For each letter of the tail and each order, which of the five free digits it takes.
static RANKS: [[u16; 128]; TAIL] = {
    let mut ranks = [[0; 128]; TAIL];
    let mut cell = 0;
    while cell < 128 * TAIL {
        // The lane's number in the factorial base picks each letter's digit among those left.
        let (lane, letter) = (cell / TAIL, cell % TAIL);
        let mut rank = lane % ORDERS / [24, 6, 2, 1, 1][letter] % (TAIL - letter);
        let mut earlier = letter;
        while earlier > 0 {
            earlier -= 1;
            rank += (lane % ORDERS / [24, 6, 2, 1, 1][earlier] % (TAIL - earlier) <= rank) as usize;
        }
        ranks[letter][lane] = rank as u16;
        cell += 1;
    }
    ranks
};

pub(super) struct Sieve {
    /// How many steps are left when it is used.
    pub(super) steps: usize,
    /// The equation's forms, each with the tail's weights, and what its lower bound counts for them.
    forms: Vec<(usize, [u16; TAIL], u16)>,
    /// Each a coefficient and how many of the forms, in turn, are its factors.
    terms: Vec<(u16, usize)>,
    /// By the set of free digits: where its tables, one for each form, start.
    starts: Vec<Option<u32>>,
    tables: Vec<Lanes>,
    vectors: Level,
}

impl Sieve {
    /// `None` unless the last steps are three to five letters with five digits between them.
    pub(super) fn new<T: Int>(puzzle: &Alphametic, plan: &Plan<T>) -> Option<Self> {
        let plain = !puzzle.rules.shared_digits
            && puzzle.letters().count() == plan.steps.len()
            && puzzle.base() <= MOST_BASE;
        let first = usize::from(puzzle.base()).checked_sub(TAIL).filter(|_| plain)?;
        let tail = plan.steps.get(first..).filter(|tail| tail.len() >= 3)?;
        let weights = |form: usize| {
            let (mut weights, mut counted) = ([0; TAIL], 0u16);
            for (step, slot) in tail.iter().zip(&mut weights) {
                if let Some((_, weight)) = step.uses.iter().find(|used| used.0 == form) {
                    *slot = weight.low_bits();
                    counted = counted.wrapping_add(slot.wrapping_mul(ends(step.domain, weight).0.into()));
                }
            }
            (form, weights, counted)
        };
        let forms = |it: &Compiled<T>| {
            std::iter::once(it.linear)
                .chain(it.products.iter().flat_map(|term| term.1.clone()))
                .map(weights)
                .collect::<Vec<_>>()
        };
        let letters = |it: &&Compiled<T>| {
            (0..TAIL).filter(|&letter| forms(it).iter().any(|form| form.1[letter] != 0)).count()
        };
        let equations = plan.polynomials.iter().filter(|it| it.comparison == Comparison::Equal);
        let equation =
            equations.max_by_key(letters).filter(|it| letters(it) == tail.len() && forms(it).len() <= 32)?;
        let terms = std::iter::once((1, 1)).chain(
            equation.products.iter().map(|(coefficient, factors)| (coefficient.low_bits(), factors.len())),
        );
        Some(Self {
            steps: tail.len(),
            forms: forms(equation),
            terms: terms.collect(),
            starts: vec![None; 1 << puzzle.base()],
            tables: Vec::new(),
            vectors: crate::solve::simd::level(),
        })
    }

    /// False only if no order of the free digits satisfies the equation.
    pub(super) fn may_hold<T: Int>(&mut self, free: Digits, bounds: &[(T, T)]) -> bool {
        let start = match self.starts[free.0 as usize] {
            Some(start) => start as usize,
            None => dispatch!(self.vectors, simd => self.tabulate(simd, free)),
        };
        dispatch!(self.vectors, simd => self.has_zero(simd, start, bounds))
    }

    #[inline(always)]
    fn has_zero<S: Simd, T: Int>(&self, simd: S, start: usize, bounds: &[(T, T)]) -> bool {
        let mut factors = self.forms.iter().zip(&self.tables[start..]);
        let mut sum = [u16x32::splat(simd, 0); PARTS];
        for &(coefficient, count) in &self.terms {
            let mut product = [u16x32::splat(simd, coefficient); PARTS];
            for ((form, ..), table) in factors.by_ref().take(count) {
                let known = bounds[*form].0.low_bits();
                for part in 0..PARTS {
                    product[part] *= u16x32::load_array_ref(simd, &table.0[part]) + known;
                }
            }
            for part in 0..PARTS {
                sum[part] += product[part];
            }
        }
        sum[0].min(sum[1]).min(sum[2].min(sum[3])).simd_eq(0).any_true()
    }

    #[inline(always)]
    fn tabulate<S: Simd>(&mut self, simd: S, free: Digits) -> usize {
        let start = self.tables.len();
        self.tables.resize(start + self.forms.len(), Lanes([[0; 32]; PARTS]));
        for part in 0..PARTS {
            let mut digits = [u16x32::splat(simd, 0); TAIL];
            for (digits, ranks) in digits.iter_mut().zip(&RANKS) {
                let ranks = u16x32::from_slice(simd, &ranks[32 * part..][..32]);
                for (rank, digit) in (0u16..).zip(free.iter()) {
                    *digits = ranks.simd_eq(rank).select(u16x32::splat(simd, digit.into()), *digits);
                }
            }
            for ((_, weights, counted), table) in self.forms.iter().zip(&mut self.tables[start..]) {
                let mut values = u16x32::splat(simd, counted.wrapping_neg());
                for letter in 0..TAIL {
                    values += digits[letter] * weights[letter];
                }
                values.store_array(&mut table.0[part]);
            }
        }
        self.starts[free.0 as usize] = Some(start as u32);
        start
    }
}

#[cfg(test)]
#[test]
fn the_lanes_hold_every_order() {
    let orders: std::collections::BTreeSet<[u8; TAIL]> =
        (0..128).map(|lane| RANKS.map(|ranks| ranks[lane] as u8)).collect();
    assert_eq!(orders.len(), ORDERS);
    assert!(orders.iter().all(|order| order.iter().copied().collect::<Digits>() == Digits::below(5)));
}
