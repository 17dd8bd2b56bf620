//! The integer types that the engines run on: the narrowest that is proved safe.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{NumAssignRef, NumRef, Signed, ToPrimitive};

pub(crate) trait Int:
    Clone + Integer + Signed + NumRef + NumAssignRef + ToPrimitive + From<u8>
{
    /// Whether arithmetic is slow enough that the budget needs a look after each step.
    const SLOW: bool = false;

    /// The value must fit.
    fn narrow(value: &BigInt) -> Self;

    /// The value modulo 2^16.
    fn low_bits(&self) -> u16;
}

impl Int for i64 {
    #[inline]
    fn low_bits(&self) -> u16 {
        *self as u16
    }

    #[inline]
    fn narrow(value: &BigInt) -> Self {
        value.to_i64().expect("the type was chosen to fit")
    }
}

impl Int for i128 {
    #[inline]
    fn low_bits(&self) -> u16 {
        *self as u16
    }

    #[inline]
    fn narrow(value: &BigInt) -> Self {
        value.to_i128().expect("the type was chosen to fit")
    }
}

impl Int for BigInt {
    const SLOW: bool = true;

    fn low_bits(&self) -> u16 {
        self.mod_floor(&(1 << 16).into()).to_u16().unwrap_or(0)
    }

    fn narrow(value: &BigInt) -> Self {
        value.clone()
    }
}
