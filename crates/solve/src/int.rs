//! The integer types that the engines run on: the narrowest that is proved safe.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{NumAssignRef, NumRef, Signed, ToPrimitive};

pub trait Int: Clone + Integer + Signed + NumRef + NumAssignRef + ToPrimitive + From<u8> {
    /// Whether arithmetic is slow enough that the budget needs a look after each step.
    const SLOW: bool = false;

    /// The value must fit.
    fn narrow(value: &BigInt) -> Self;
}

impl Int for i64 {
    #[inline]
    fn narrow(value: &BigInt) -> Self {
        value.to_i64().expect("the type was chosen to fit")
    }
}

impl Int for i128 {
    #[inline]
    fn narrow(value: &BigInt) -> Self {
        value.to_i128().expect("the type was chosen to fit")
    }
}

impl Int for BigInt {
    const SLOW: bool = true;

    fn narrow(value: &BigInt) -> Self {
        value.clone()
    }
}
