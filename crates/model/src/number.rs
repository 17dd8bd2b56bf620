//! Exact rational numbers that stay in a machine word while they can.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::{Integer, Roots};
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::limits::NUMBER_BITS;
use super::{NoValue, Op, Property};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Number {
    /// Every whole number that fits, so that equal numbers are equal values.
    Small(i128),
    Large(Box<BigRational>),
}

impl From<BigRational> for Number {
    fn from(value: BigRational) -> Self {
        match value.numer().to_i128() {
            Some(small) if value.is_integer() => Self::Small(small),
            _ => Self::Large(Box::new(value)),
        }
    }
}

impl From<BigInt> for Number {
    fn from(value: BigInt) -> Self {
        BigRational::from_integer(value).into()
    }
}

impl Number {
    fn ratio(&self) -> BigRational {
        match self {
            Self::Small(value) => BigRational::from_integer((*value).into()),
            Self::Large(value) => (**value).clone(),
        }
    }

    pub fn whole(&self) -> Option<BigInt> {
        match self {
            Self::Small(value) => Some((*value).into()),
            Self::Large(value) => value.is_integer().then(|| value.numer().clone()),
        }
    }

    /// About how much room it takes.
    pub fn bits(&self) -> u64 {
        match self {
            Self::Small(_) => i128::BITS.into(),
            Self::Large(value) => value.numer().bits() + value.denom().bits(),
        }
    }

    pub fn small(&self) -> Option<i128> {
        match self {
            Self::Small(value) => Some(*value),
            Self::Large(_) => None,
        }
    }

    pub fn apply(&self, op: Op, other: &Self) -> Result<Self, NoValue> {
        if !op.is_additive() && op != Op::Multiply && *other == Self::Small(0) {
            return Err(NoValue::Undefined);
        }
        if let (&Self::Small(a), &Self::Small(b)) = (self, other) {
            let quick = match op {
                Op::Add => a.checked_add(b),
                Op::Subtract => a.checked_sub(b),
                Op::Multiply => a.checked_mul(b),
                Op::Divide => (a.checked_rem(b) == Some(0)).then(|| a / b),
                Op::Quotient => a.checked_div(b).map(|_| Integer::div_floor(&a, &b)),
                Op::Remainder => a.checked_rem(b).map(|_| a.mod_floor(&b)),
            };
            if let Some(value) = quick {
                return Ok(Self::Small(value));
            }
        }
        let (a, b) = (self.ratio(), other.ratio());
        // Whole numbers skip the reduction to lowest terms, which costs far more than the operation.
        let whole = a.is_integer() && b.is_integer();
        let value = match op {
            Op::Add if whole => BigRational::from_integer(a.numer() + b.numer()),
            Op::Subtract if whole => BigRational::from_integer(a.numer() - b.numer()),
            Op::Multiply if whole => BigRational::from_integer(a.numer() * b.numer()),
            Op::Add => a + b,
            Op::Subtract => a - b,
            Op::Multiply => a * b,
            Op::Divide => a / b,
            Op::Quotient => BigRational::from_integer(
                (a.numer() * b.denom()).div_floor(&(b.numer() * a.denom())),
            ),
            Op::Remainder => {
                let left = (a.numer() * b.denom()).mod_floor(&(b.numer() * a.denom()));
                if whole {
                    BigRational::from_integer(left)
                } else {
                    BigRational::new(left, a.denom() * b.denom())
                }
            }
        };
        if bits(&value) > NUMBER_BITS {
            Err(NoValue::TooLarge)
        } else {
            Ok(value.into())
        }
    }

    /// A fractional exponent takes a root, which must be exact. `0 ^ 0` is 1.
    pub fn power(&self, exponent: &Self) -> Result<Self, NoValue> {
        if let (Self::Small(a), Self::Small(b)) = (self, exponent)
            && let Some(value) = u32::try_from(*b).ok().and_then(|b| a.checked_pow(b))
        {
            return Ok(Self::Small(value));
        }
        let exponent = exponent.ratio();
        let mut base = root(&self.ratio(), exponent.denom()).ok_or(NoValue::Undefined)?;
        if exponent.is_negative() {
            if base.is_zero() {
                return Err(NoValue::Undefined);
            }
            base = base.recip();
        }
        let times = exponent.numer().abs();
        if base.is_zero() || base.abs().is_one() {
            let even = times.is_even();
            return Ok(if times.is_zero() {
                Self::Small(1)
            } else if even {
                base.abs().into()
            } else {
                base.into()
            });
        }
        match times.to_i32() {
            Some(times) if (bits(&base) - 1).saturating_mul(times as u64) <= NUMBER_BITS => {
                Ok(base.pow(times).into())
            }
            _ => Err(NoValue::TooLarge),
        }
    }

    pub fn sqrt(&self) -> Result<Self, NoValue> {
        match self {
            Self::Small(value) => value
                .checked_isqrt()
                .filter(|root| root * root == *value)
                .map(Self::Small),
            Self::Large(value) => root(value, &2.into()).map(Self::from),
        }
        .ok_or(NoValue::Undefined)
    }

    pub fn factorial(&self) -> Result<Self, NoValue> {
        /// The last whose factorial fits an `i128`.
        const GREATEST_SMALL: u32 = 33;
        /// The last whose factorial is within `NUMBER_BITS`.
        const GREATEST: u32 = 5910;
        let whole = self.whole().ok_or(NoValue::Undefined)?;
        if whole.is_negative() {
            return Err(NoValue::Undefined);
        }
        match whole.to_u32() {
            Some(last @ ..=GREATEST_SMALL) => Ok(Self::Small((1..=i128::from(last)).product())),
            Some(last @ ..=GREATEST) => Ok((1..=last).product::<BigInt>().into()),
            _ => Err(NoValue::TooLarge),
        }
    }

    /// Only whole numbers have any of the properties.
    pub fn is(&self, property: Property) -> Result<bool, NoValue> {
        match (
            self.small().and_then(|value| i64::try_from(value).ok()),
            property,
        ) {
            (Some(value), Property::Prime) => is_prime(value.max(0) as u128),
            (Some(value), _) => Ok(has_shape(&i128::from(value), property)),
            (None, _) => match self.whole() {
                None => Ok(false),
                Some(value) if property != Property::Prime => Ok(has_shape(&value, property)),
                Some(value) if value.is_negative() => Ok(false),
                Some(value) => is_prime(value),
            },
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(a), Self::Small(b)) => a.cmp(b),
            _ => self.ratio().cmp(&other.ratio()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Display for Number {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.ratio().fmt(f)
    }
}

fn bits(value: &BigRational) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

fn root(value: &BigRational, degree: &BigInt) -> Option<BigRational> {
    if value.is_negative() && degree.is_even() {
        return None;
    }
    if degree.is_one() || bits(value) <= 1 {
        return Some(value.clone());
    }
    let degree = degree
        .to_u32()
        .filter(|&degree| u64::from(degree) <= bits(value))?;
    let exact =
        |part: &BigInt| Some(part.nth_root(degree)).filter(|root| root.pow(degree) == *part);
    Some(BigRational::new_raw(
        exact(value.numer())?,
        exact(value.denom())?,
    ))
}

fn has_shape<T: Roots + Signed + Clone + From<i8>>(value: &T, property: Property) -> bool {
    let is_square = |n: &T| !n.is_negative() && n.sqrt() * n.sqrt() == *n;
    match property {
        Property::Square => is_square(value),
        Property::Cube => value.cbrt() * value.cbrt() * value.cbrt() == *value,
        Property::Triangular => is_square(&(value.clone() * 8.into() + 1.into())),
        Property::Even => value.is_even(),
        Property::Odd => value.is_odd(),
        Property::Prime => unreachable!("primes have a test of their own"),
    }
}

/// Miller-Rabin. Its witnesses are proved to decide every number below `PROVED`, and can show a
/// larger one to be composite. The type must hold the square of `n`.
fn is_prime<T: Integer + Clone + ToPrimitive + From<u8>>(n: T) -> Result<bool, NoValue> {
    const WITNESSES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    const PROVED: u128 = 3_317_044_064_679_887_385_961_981;
    /// A longer number would take seconds, and is only tried for small factors.
    const TESTED_BITS: usize = 4096;
    let (witnesses, two) = (WITNESSES.map(T::from), T::from(2));
    if n < two || witnesses.iter().any(|prime| n.is_multiple_of(prime)) {
        return Ok(witnesses.contains(&n));
    }
    let last = n.clone() - T::one();
    // The binary digits of n − 1, from the units.
    let mut bits = Vec::new();
    let mut rest = last.clone();
    while !rest.is_zero() {
        if bits.len() == TESTED_BITS {
            return Err(NoValue::TooLarge);
        }
        bits.push(rest.is_odd());
        rest = rest / two.clone();
    }
    let twos = bits.iter().take_while(|&&bit| !bit).count();
    let times = |one: T, other: T| one * other % n.clone();
    let passes = |witness: &T| {
        let mut power = T::one();
        for &bit in bits[twos..].iter().rev() {
            power = times(power.clone(), power);
            if bit {
                power = times(power, witness.clone());
            }
        }
        if power.is_one() {
            return true;
        }
        for _ in 0..twos {
            if power == last {
                return true;
            }
            power = times(power.clone(), power);
        }
        false
    };
    if !witnesses.iter().all(passes) {
        return Ok(false);
    }
    match n.to_u128() {
        Some(..PROVED) => Ok(true),
        _ => Err(NoValue::TooLarge),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_agree_with_trial_division() {
        for n in 0..5000u128 {
            assert_eq!(is_prime(n), Ok(n > 1 && (2..n).all(|d| n % d != 0)), "{n}");
        }
        assert_eq!(is_prime(3_215_031_751u128), Ok(false));
        assert_eq!(is_prime((1u128 << 61) - 1), Ok(true));
        let mersenne = |bits: u32| BigInt::from(2).pow(bits) - BigInt::one();
        assert_eq!(is_prime(mersenne(89)), Err(NoValue::TooLarge));
        assert_eq!(is_prime(BigInt::from(10).pow(40)), Ok(false));
        assert_eq!(is_prime(mersenne(89) * mersenne(107)), Ok(false));
    }

    #[test]
    fn arithmetic_is_exact_past_machine_words() {
        let n = Number::Small;
        let large = n(i128::MAX).apply(Op::Add, &n(1)).unwrap();
        assert_eq!(large.apply(Op::Subtract, &n(1)), Ok(n(i128::MAX)));
        assert_eq!(n(-7).apply(Op::Quotient, &n(2)), Ok(n(-4)));
        assert_eq!(n(-7).apply(Op::Remainder, &n(2)), Ok(n(1)));
        assert_eq!(
            n(8).power(&n(2).apply(Op::Divide, &n(3)).unwrap()),
            Ok(n(4))
        );
        let ratio = |a, b| n(a).apply(Op::Divide, &n(b)).unwrap();
        assert_eq!(
            ratio(7, 2).apply(Op::Remainder, &ratio(-4, 3)),
            Ok(ratio(-1, 2))
        );
        assert_eq!(ratio(7, 2).apply(Op::Quotient, &ratio(-4, 3)), Ok(n(-3)));
        assert_eq!(n(2).power(&n(-1)).unwrap().to_string(), "1/2");
        assert_eq!(n(0).power(&n(-1)), Err(NoValue::Undefined));
        assert_eq!(n(9).power(&n(387_420_489)), Err(NoValue::TooLarge));
        assert_eq!(
            [0, 5, -1].map(|number| n(number).factorial()),
            [Ok(n(1)), Ok(n(120)), Err(NoValue::Undefined)]
        );
        assert_eq!(
            n(34).factorial(),
            n(33).factorial().unwrap().apply(Op::Multiply, &n(34))
        );
        assert_eq!(
            n(5910).factorial().unwrap().apply(Op::Multiply, &n(5911)),
            n(5911).factorial()
        );
        assert_eq!(n(-1).power(&large), Ok(n(1)));
    }
}
