//! Bounds on the logarithms of numbers that are too large to be worth making.

use super::interval::{HUGE, Interval};
use super::{Digits, Expr, Op};

/// A logarithm to base 2 counts in this many binary places.
const PLACES: u32 = 16;

/// The logarithm of the expression's value lies from `low` to `high`.
#[derive(Clone, Copy)]
pub(super) struct Magnitude {
    pub(super) low: i128,
    pub(super) high: i128,
}

/// Rounded down, and short by less than 2.
fn logarithm(value: i128) -> i128 {
    let mut found = i128::from(value.ilog2());
    // From 1 to 2, in 62 binary places. Squaring it moves its logarithm up a place.
    let mut rest = (value as u128) << (value as u128).leading_zeros() >> 65;
    for _ in 0..PLACES {
        rest = (rest * rest) >> 62;
        let bit = rest >> 63;
        (found, rest) = (2 * found + bit as i128, rest >> bit);
    }
    found
}

impl Magnitude {
    /// `None` unless its value is surely at least 1.
    pub(super) fn of(expr: &Expr, base: u8, candidates: &[Digits]) -> Option<Self> {
        let of = |expr: &Expr| Self::of(expr, base, candidates);
        let bounds = |expr: &Expr| {
            Some(Interval::of(expr, base, candidates)).filter(|bounds| bounds.high < HUGE)
        };
        match expr {
            Expr::Power(factor, exponent) => {
                let (factor, times) = (
                    of(factor)?,
                    bounds(exponent).filter(|bounds| bounds.low >= 0)?,
                );
                Some(Self {
                    low: factor.low.checked_mul(times.low)?,
                    high: factor.high.checked_mul(times.high)?,
                })
            }
            Expr::Chain(first, rest)
                if rest
                    .iter()
                    .all(|(op, _)| matches!(op, Op::Add | Op::Multiply)) =>
            {
                rest.iter().try_fold(of(first)?, |a, (op, term)| {
                    let b = of(term)?;
                    Some(match op {
                        Op::Add => Self {
                            low: a.low.max(b.low),
                            high: a.high.max(b.high).checked_add(1 << PLACES)?,
                        },
                        _ => Self {
                            low: a.low.checked_add(b.low)?,
                            high: a.high.checked_add(b.high)?,
                        },
                    })
                })
            }
            _ => {
                let Interval { low, high } = bounds(expr).filter(|bounds| bounds.low >= 1)?;
                Some(Self {
                    low: logarithm(low),
                    high: logarithm(high) + 2,
                })
            }
        }
    }
}

#[cfg(test)]
#[test]
fn a_logarithm_is_short_by_less_than_two() {
    for value in [1, 2, 3, 10, 99, 255, 256, 1_000_003] {
        let whole = num_bigint::BigUint::from(value as u32)
            .pow(1 << PLACES)
            .bits()
            - 1;
        assert!(
            (0..2).contains(&(i128::from(whole) - logarithm(value))),
            "{value}"
        );
    }
    assert_eq!(logarithm(1 << 126), 126 << PLACES);
}
