//! A product whose factors can be found from its primes.

use super::numbers::spell;
use crate::state::View;
use sumsmith_model::Op;
use sumsmith_proof::reason::{Assumption, Formula, Reason};

/// A reader goes through no more multiples or divisors of one number than this.
const MOST_TRIED: i128 = 16;
/// Nobody factorises a larger number by hand.
const LARGEST: i128 = 10_000_000;

pub(super) struct Factors {
    pub(super) reason: Reason,
    pub(super) cases: Vec<Assumption>,
    pub(super) cost: u32,
}

fn primes(mut number: i128) -> Vec<i128> {
    let (mut primes, mut prime) = (Vec::new(), 2);
    while prime * prime <= number {
        if number % prime == 0 {
            primes.push(prime);
            number /= prime;
        } else {
            prime += 1;
        }
    }
    primes.push(number);
    primes
}

/// A number that is sure to divide it, and whether that is its whole value.
fn known_factor(formula: &Formula, view: View) -> Option<(i128, bool)> {
    match formula {
        Formula::Constant(value) => Some((*value, true)),
        Formula::Number(number) => {
            let word = &view.model.legend.numbers[*number];
            let block =
                (1..=word.len()).find(|&size| word.chunks(size).all(|it| it == &word[..size]))?;
            let step = i128::from(view.model.base).pow(block as u32);
            let repeats = || (1..word.len() / block).fold(1, |sum, _| sum * step + 1);
            Some(
                view.value(word)
                    .map_or_else(|| (repeats(), false), |value| (value, true)),
            )
        }
        Formula::Apply(left, Op::Multiply, right) => {
            let (left, right) = (known_factor(left, view)?, known_factor(right, view)?);
            Some((left.0.checked_mul(right.0)?, left.1 && right.1))
        }
        _ => None,
    }
}

impl Factors {
    /// `side` is the one that is the product of two open numbers.
    pub(super) fn of(rule: usize, side: usize, view: View) -> Option<Self> {
        let (sides, words) = (
            view.model.rules[rule].sides.as_ref()?,
            &view.model.legend.numbers,
        );
        let Formula::Apply(a, Op::Multiply, b) = &sides[side] else {
            return None;
        };
        let (&Formula::Number(a), &Formula::Number(b)) = (&**a, &**b) else {
            return None;
        };
        let (known, is_whole) =
            known_factor(&sides[1 - side], view).filter(|it| (2..LARGEST).contains(&it.0))?;
        if [a, b].iter().any(|&it| view.value(&words[it]).is_some()) {
            return None;
        }
        let (primes, numbers) = (primes(known), [a, b]);
        let fit = |number: usize, value: i128| {
            spell(&words[number], value, words[number].len() - 1, view).ok()
        };
        let (mut cases, mut tried, mut unrepeated) = (Vec::new(), 0, None);
        let prime = primes.last().copied().filter(|_| !is_whole);
        if let Some(prime) = prime {
            for number in numbers {
                let (span, word) = (view.span(number), &words[number]);
                let (front, back) = word.split_at(word.len() / 2);
                let differ = |(x, y): (&sumsmith_model::Symbol, &sumsmith_model::Symbol)| {
                    x.unknown()
                        .zip(y.unknown())
                        .is_some_and(|(x, y)| view.model.must_differ(x, y))
                };
                if front.len() == back.len()
                    && prime == i128::from(view.model.base).pow(front.len() as u32) + 1
                    && front.iter().zip(back).any(differ)
                    && unrepeated.is_none()
                {
                    unrepeated = Some(number);
                    continue;
                }
                let multiples = (span.least + prime - 1) / prime..=span.most / prime;
                tried +=
                    Some(multiples.end() + 1 - multiples.start()).filter(|&it| it <= MOST_TRIED)?;
                cases.extend(multiples.filter_map(|times| fit(number, times * prime)));
            }
        } else {
            let (span, low) = (
                view.span(a),
                (1..=known.isqrt()).filter(|it| known % it == 0),
            );
            let mut divisors: Vec<_> = low
                .flat_map(|it| [it, known / it])
                .filter(|it| (span.least..=span.most).contains(it))
                .collect();
            divisors.sort_unstable();
            tried = Some(divisors.len() as i128).filter(|&it| it <= MOST_TRIED)?;
            cases.extend(
                divisors
                    .into_iter()
                    .filter_map(|it| fit(a, it).filter(|_| fit(b, known / it).is_some())),
            );
        }
        let mut different: Vec<Assumption> = Vec::new();
        cases
            .into_iter()
            .for_each(|case| different.extend((!different.contains(&case)).then_some(case)));
        let cost = 14
            + tried as u32
            + 2 * primes.len() as u32
            + (primes[primes.len() - 1] as u32).isqrt() / 2;
        Some(Self {
            reason: Reason::Factors {
                rule,
                numbers,
                known,
                primes,
                prime,
                unrepeated,
            },
            cases: different,
            cost,
        })
    }
}
