//! The functions of whole numbers that a puzzle may use.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Signed;

use crate::limits::NUMBER_BITS;
use crate::{NoValue, Number, Op};

/// A function. Those that look at digits carry the base that the digits are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    DigitSum {
        base: u8,
    },
    DigitProduct {
        base: u8,
    },
    /// The number with the same digits backwards; 120 gives 21.
    Reverse {
        base: u8,
    },
    Gcd,
    Lcm,
    Abs,
}

impl Function {
    pub fn all(base: u8) -> [Self; 6] {
        [
            Self::DigitSum { base },
            Self::DigitProduct { base },
            Self::Reverse { base },
            Self::Gcd,
            Self::Lcm,
            Self::Abs,
        ]
    }

    /// As a puzzle's text writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::DigitSum { .. } => "digitsum",
            Self::DigitProduct { .. } => "digitproduct",
            Self::Reverse { .. } => "reverse",
            Self::Gcd => "gcd",
            Self::Lcm => "lcm",
            Self::Abs => "abs",
        }
    }

    /// Whether it takes two or more arguments. The others take exactly one.
    pub fn takes_several(self) -> bool {
        matches!(self, Self::Gcd | Self::Lcm)
    }

    /// Its value. Only `abs` has one for a fraction, and only whole numbers from 0 have digits.
    pub fn apply(self, arguments: &[Number]) -> Result<Number, NoValue> {
        let first = arguments.first().ok_or(NoValue::Undefined)?;
        let value: BigInt = match self {
            Self::Abs if *first < Number::Small(0) => {
                return Number::Small(0).apply(Op::Subtract, first);
            }
            Self::Abs => return Ok(first.clone()),
            Self::DigitSum { base } => digits_of(first, base)?
                .into_iter()
                .map(u64::from)
                .sum::<u64>()
                .into(),
            Self::DigitProduct { base } => digits_of(first, base)?
                .into_iter()
                .map(BigInt::from)
                .product(),
            Self::Reverse { base } => {
                let reversed = BigUint::from_radix_le(&digits_of(first, base)?, base.into());
                reversed.ok_or(NoValue::Undefined)?.into()
            }
            Self::Gcd => combine(arguments, BigInt::gcd)?,
            Self::Lcm => combine(arguments, BigInt::lcm)?,
        };
        Ok(value.into())
    }
}

/// The digits of a whole number from 0, the most significant first.
fn digits_of(number: &Number, base: u8) -> Result<Vec<u8>, NoValue> {
    match number.whole() {
        Some(whole) if !whole.is_negative() => Ok(whole.magnitude().to_radix_be(base.into())),
        _ => Err(NoValue::Undefined),
    }
}

fn combine(
    arguments: &[Number],
    of_two: fn(&BigInt, &BigInt) -> BigInt,
) -> Result<BigInt, NoValue> {
    let mut result = arguments[0].whole().ok_or(NoValue::Undefined)?.abs();
    for argument in &arguments[1..] {
        result = of_two(&result, &argument.whole().ok_or(NoValue::Undefined)?);
        if result.bits() > NUMBER_BITS {
            return Err(NoValue::TooLarge);
        }
    }
    Ok(result)
}
