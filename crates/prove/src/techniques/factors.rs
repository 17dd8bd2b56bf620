//! A product whose factors can be found from its primes.

use sumsmith_model::{Op, Symbol, Word};
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Formula, ValueSource};

use super::Toolkit;
use super::listing::{Listing, ValueList, add_listing};
use super::listing::{MOST_LISTED, multipliers};
use crate::arithmetic::primes;
use crate::setup::Setup;
use crate::view::View;

/// Nobody factorises a larger number by hand.
const LARGEST: i128 = 10_000_000;
const COST: u32 = 14;
const COST_PER_PRIME: u32 = 2;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, facts) in setup.rules.iter().enumerate() {
        let Some([left, right]) = &facts.sides else {
            continue;
        };
        for (side, product) in [(left, right), (right, left)] {
            if let Formula::Apply(first, Op::Multiply, second) = side
                && let (&Formula::Number(first), &Formula::Number(second)) = (&**first, &**second)
            {
                add_listing(
                    Factors {
                        rule,
                        numbers: [first, second],
                        product: product.clone(),
                    },
                    toolkit,
                );
            }
        }
    }
}

/// A number that is sure to divide a formula.
struct KnownFactor {
    value: i128,
    /// It is the formula's whole value.
    is_all: bool,
}

fn known_factor(formula: &Formula, view: View) -> Option<KnownFactor> {
    match formula {
        Formula::Constant(value) => Some(KnownFactor {
            value: *value,
            is_all: true,
        }),
        Formula::Number(number) => {
            let word = view.word(*number);
            if let Some(value) = view.value(word) {
                return Some(KnownFactor {
                    value,
                    is_all: true,
                });
            }
            // A word that repeats a block is that block times 111 or 10101 or the like.
            let block = (1..=word.len())
                .find(|&size| word.chunks(size).all(|chunk| chunk == &word[..size]))?;
            let shift = i128::from(view.setup.base).pow(block as u32);
            Some(KnownFactor {
                value: (1..word.len() / block).fold(1, |sum, _| sum * shift + 1),
                is_all: false,
            })
        }
        Formula::Apply(left, Op::Multiply, right) => {
            let left = known_factor(left, view)?;
            let right = known_factor(right, view)?;
            Some(KnownFactor {
                value: left.value.checked_mul(right.value)?,
                is_all: left.is_all && right.is_all,
            })
        }
        _ => None,
    }
}

/// Whether the prime is 101 or the like, and divides this word only if its halves are the same, which they can't be.
fn has_different_halves(word: &Word, prime: i128, setup: &Setup) -> bool {
    let (front, back) = word.split_at(word.len() / 2);
    let differ = |(one, other): (&Symbol, &Symbol)| {
        one.unknown()
            .zip(other.unknown())
            .is_some_and(|(one, other)| setup.must_differ(one, other))
    };
    front.len() == back.len()
        && prime == i128::from(setup.base).pow(front.len() as u32) + 1
        && front.iter().zip(back).any(differ)
}

#[derive(Clone)]
struct Factors {
    rule: usize,
    numbers: [usize; 2],
    product: Formula,
}

impl Factors {
    fn pairs(&self, product: i128, primes: Vec<i128>, cost: u32, view: View) -> Option<Listing> {
        let Self { rule, numbers, .. } = *self;
        let is_in_span = |number: usize, value: i128| {
            let span = view.span(number);
            (span.least..=span.most).contains(&value)
        };
        let mut divisors = vec![1];
        for prime in &primes {
            divisors.extend(divisors.clone().iter().map(|divisor| divisor * prime));
            divisors.sort_unstable();
            divisors.dedup();
        }
        divisors.retain(|&divisor| {
            is_in_span(numbers[0], divisor) && is_in_span(numbers[1], product / divisor)
        });
        if divisors.len() > MOST_LISTED {
            return None;
        }
        let values = divisors
            .iter()
            .map(|&divisor| vec![(numbers[0], divisor), (numbers[1], product / divisor)])
            .collect();
        Some(Listing {
            source: ValueSource::Factors {
                rule,
                numbers,
                product,
                primes,
            },
            values,
            cost,
        })
    }

    fn multiples(&self, known: i128, primes: Vec<i128>, cost: u32, view: View) -> Option<Listing> {
        let Self { rule, numbers, .. } = *self;
        let &prime = primes.last()?;
        let unrepeated = numbers
            .into_iter()
            .find(|&number| has_different_halves(view.word(number), prime, view.setup));
        let mut values = Vec::new();
        for (index, number) in numbers.into_iter().enumerate() {
            if unrepeated != Some(number) && !numbers[..index].contains(&number) {
                values.extend(
                    multipliers(view.span(number), prime)?
                        .map(|times| vec![(number, times * prime)]),
                );
            }
        }
        Some(Listing {
            source: ValueSource::Prime {
                rule,
                numbers,
                known,
                primes,
                unrepeated,
            },
            values,
            cost,
        })
    }
}

impl ValueList for Factors {
    fn technique(&self) -> Technique {
        Technique::Factors
    }

    fn rule(&self) -> usize {
        self.rule
    }

    fn list(&self, view: View) -> Option<Listing> {
        if self
            .numbers
            .iter()
            .any(|&number| view.value(view.word(number)).is_some())
        {
            return None;
        }
        let known = known_factor(&self.product, view)
            .filter(|known| (2..LARGEST).contains(&known.value))?;
        let primes = primes(known.value);
        let cost_of_largest = (*primes.last()? as u32).isqrt() / 2;
        let cost = COST + COST_PER_PRIME * primes.len() as u32 + cost_of_largest;
        if known.is_all {
            self.pairs(known.value, primes, cost, view)
        } else {
            self.multiples(known.value, primes, cost, view)
        }
    }
}
