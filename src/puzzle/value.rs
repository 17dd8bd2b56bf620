//! The exact value of an expression once every unknown has a digit: what the puzzle means.

use num_bigint::BigInt;

use super::{Constraint, Expr, Modulus, Number, Op, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoValue {
    /// A division by zero, or a root that is not exact.
    Undefined,
    /// Past the limit on the size of numbers.
    TooLarge,
    /// The caller gave up waiting.
    Abandoned,
}

/// Asked after each slow operation: whether to give up.
pub(crate) type Impatience<'a> = &'a dyn Fn() -> bool;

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
        self.value_by(&|word| word.value(base, values), &|| false)
    }

    pub(crate) fn value_by(
        &self,
        of: &impl Fn(&Word) -> Number,
        gives_up: Impatience,
    ) -> Result<Number, NoValue> {
        let operand = |expr: &Self| expr.value_by(of, gives_up);
        let waited = |value: Number| match value {
            Number::Large(_) if gives_up() => Err(NoValue::Abandoned),
            value => Ok(value),
        };
        waited(match self {
            Self::Word(word) => of(word),
            Self::Constant(value) => {
                i128::try_from(value).map_or_else(|_| value.clone().into(), Number::Small)
            }
            Self::Negative(inner) => Number::Small(0).apply(Op::Subtract, &operand(inner)?)?,
            Self::Chain(first, rest) => {
                let chain = |start: Number, rest: &[(Op, Self)]| {
                    rest.iter().try_fold(start, |left, (op, term)| waited(left.apply(*op, &operand(term)?)?))
                };
                let Some(at) = rest.iter().position(|it| it.0 == Op::Remainder) else {
                    return chain(operand(first)?, rest);
                };
                let divisor = operand(&rest[at].1)?;
                let quick = match divisor.small() {
                    Some(0) => return Err(NoValue::Undefined),
                    Some(small @ 1..0x4000_0000_0000_0000) => {
                        Modulus(small as u64).of_chain(first, &rest[..at], of)
                    }
                    _ => None,
                };
                let remainder = match quick {
                    Some(remainder) => Number::Small(remainder.into()),
                    None => chain(operand(first)?, &rest[..at])?.apply(Op::Remainder, &divisor)?,
                };
                chain(remainder, &rest[at + 1..])?
            }
            Self::Power(left, right) => operand(left)?.power(&operand(right)?)?,
            Self::Sqrt(inner) => operand(inner)?.sqrt()?,
            Self::Factorial(inner) => operand(inner)?.factorial()?,
        })
    }
}

impl Constraint {
    /// Whether it holds. What has no value does not hold, so the only error is `TooLarge`.
    pub(crate) fn holds(&self, base: u8, values: &[u8]) -> Result<bool, NoValue> {
        self.holds_by(&|word| word.value(base, values), &|| false)
    }

    /// The same, for words whose values are found some other way.
    pub(crate) fn holds_by(
        &self,
        of: &impl Fn(&Word) -> Number,
        gives_up: Impatience,
    ) -> Result<bool, NoValue> {
        let verdict = (|| match self {
            Self::Compare(left, comparison, right) => {
                Ok(comparison.accepts(left.value_by(of, gives_up)?.cmp(&right.value_by(of, gives_up)?)))
            }
            Self::Is(property, subject) => subject.value_by(of, gives_up)?.is(*property),
        })();
        if verdict == Err(NoValue::Undefined) { Ok(false) } else { verdict }
    }
}
