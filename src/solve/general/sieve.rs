//! Tests all 120 orders of the last five digits at once, on the low 16 bits of one equation. Nearly
//! always none fits, and the search is spared those five levels.

use super::plan::{Compiled, Plan, ends};
use crate::puzzle::{Alphametic, Comparison, Digits};
use crate::solve::int::Int;

const TAIL: usize = 5;
const ORDERS: usize = 120;
/// Tables are found by their set of digits.
const MOST_BASE: u8 = 12;

/// One value for each order; the last lanes repeat the first.
type Lanes = [u16; 128];

/// For each letter of the tail and each order, which of the five free digits it takes.
static RANKS: [[u8; 128]; TAIL] = {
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
        ranks[letter][lane] = rank as u8;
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
        })
    }

    /// False only if no order of the free digits satisfies the equation.
    pub(super) fn may_hold<T: Int>(&mut self, free: Digits, bounds: &[(T, T)]) -> bool {
        let start = self.starts[free.0 as usize].map_or_else(|| self.tabulate(free), |start| start as usize);
        let mut factors = self.forms.iter().zip(&self.tables[start..]);
        let mut sum: Lanes = [0; 128];
        for &(coefficient, count) in &self.terms {
            let mut product = [coefficient; 128];
            for ((form, ..), table) in factors.by_ref().take(count) {
                let known = bounds[*form].0.low_bits();
                product
                    .iter_mut()
                    .zip(table)
                    .for_each(|(product, tail)| *product = product.wrapping_mul(tail.wrapping_add(known)));
            }
            sum.iter_mut().zip(product).for_each(|(sum, product)| *sum = sum.wrapping_add(product));
        }
        sum.iter().fold(false, |any, &value| any | (value == 0))
    }

    #[cold]
    fn tabulate(&mut self, free: Digits) -> usize {
        let (start, mut digits) = (self.tables.len(), [[0u16; 128]; TAIL]);
        for (rank, digit) in (0..).zip(free.iter()) {
            for (lane, &wanted) in digits.as_flattened_mut().iter_mut().zip(RANKS.as_flattened()) {
                *lane |= if wanted == rank { digit.into() } else { 0 };
            }
        }
        for (_, weights, counted) in &self.forms {
            let mut table = [counted.wrapping_neg(); 128];
            for (weight, digits) in weights.iter().zip(&digits).filter(|(weight, _)| **weight != 0) {
                table
                    .iter_mut()
                    .zip(digits)
                    .for_each(|(value, digit)| *value = value.wrapping_add(weight.wrapping_mul(*digit)));
            }
            self.tables.push(table);
        }
        self.starts[free.0 as usize] = Some(start as u32);
        start
    }
}

#[cfg(test)]
#[test]
fn the_lanes_hold_every_order() {
    let orders: std::collections::BTreeSet<[u8; TAIL]> =
        (0..128).map(|lane| RANKS.map(|ranks| ranks[lane])).collect();
    assert_eq!(orders.len(), ORDERS);
    assert!(orders.iter().all(|order| order.iter().copied().collect::<Digits>() == Digits::below(5)));
}
