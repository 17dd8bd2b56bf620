//! The exact value of an expression once every unknown has a digit: what the puzzle means.

use num_bigint::BigInt;

use super::{Constraint, Expr, Number, Op, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoValue {
    /// A division by zero, or a root that is not exact.
    Undefined,
    /// Past the limit on the size of numbers.
    TooLarge,
}

impl Word {
    pub(crate) fn value(&self, base: u8, values: &[u8]) -> Number {
        let digits = self.iter().map(|symbol| symbol.digit(values));
        // 36 ^ 12 is below 2 ^ 63.
        if self.len() <= 12 {
            return Number::Small(digits.fold(0i64, |n, d| n * i64::from(base) + i64::from(d)).into());
        }
        digits.fold(BigInt::default(), |n, digit| n * base + digit).into()
    }
}

impl Expr {
    pub(crate) fn value(&self, base: u8, values: &[u8]) -> Result<Number, NoValue> {
        match self {
            Self::Word(word) => Ok(word.value(base, values)),
            Self::Constant(value) => {
                Ok(i128::try_from(value).map_or_else(|_| value.clone().into(), Number::Small))
            }
            Self::Negative(inner) => Number::Small(0).apply(Op::Subtract, &inner.value(base, values)?),
            Self::Chain(first, rest) => {
                rest.iter().try_fold(first.value(base, values)?, |left, (op, term)| {
                    left.apply(*op, &term.value(base, values)?)
                })
            }
            Self::Power(left, right) => left.value(base, values)?.power(&right.value(base, values)?),
            Self::Sqrt(inner) => inner.value(base, values)?.sqrt(),
        }
    }
}

impl Constraint {
    /// Whether it holds. What has no value does not hold, so the only error is `TooLarge`.
    pub(crate) fn holds(&self, base: u8, values: &[u8]) -> Result<bool, NoValue> {
        let verdict = (|| match self {
            Self::Compare(left, comparison, right) => {
                Ok(comparison.accepts(left.value(base, values)?.cmp(&right.value(base, values)?)))
            }
            Self::Is(property, subject) => subject.value(base, values)?.is(*property),
        })();
        if verdict == Err(NoValue::Undefined) { Ok(false) } else { verdict }
    }
}
