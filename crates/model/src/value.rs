//! The exact value of an expression once every unknown has a digit: what the puzzle means.

use num_bigint::BigInt;

use crate::{Constraint, Expr, Modulus, Number, Op, Operator, Sign, Value, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// A division by zero, or a root that is not exact.
    Undefined,
    /// Past the limit on the size of numbers.
    TooLarge,
    /// The caller gave up waiting.
    Abandoned,
}

/// Asked after each slow operation: whether to give up.
pub type Impatience<'a> = &'a dyn Fn() -> bool;

/// The values to give for what holds no unknown.
pub const NO_UNKNOWNS: &[u8] = &[];

/// 36 ^ 12 is below 2 ^ 63.
const LONGEST_SMALL_WORD: usize = 12;
/// `Modulus` adds two remainders, so its divisor stays below this.
const QUICK_DIVISOR_END: i128 = 1 << 62;

impl Word {
    /// Its value, given one value for each unknown.
    pub fn value<V: Copy + Into<Value>>(&self, base: u8, values: &[V]) -> Number {
        let digits = self.iter().map(|symbol| symbol.value(values));
        if self.len() <= LONGEST_SMALL_WORD {
            let value = digits.fold(0i64, |value, digit| value * i64::from(base) + digit);
            return Number::Small(value.into());
        }
        digits
            .fold(BigInt::default(), |value, digit| value * base + digit)
            .into()
    }
}

impl Expr {
    /// Its value, given one value for each unknown.
    pub fn value<V: Copy + Into<Value>>(&self, base: u8, values: &[V]) -> Result<Number, NoValue> {
        self.value_by(&|word| word.value(base, values), &|| false)
    }

    /// The same, for words whose values are found some other way.
    pub fn value_by(
        &self,
        of: &impl Fn(&Word) -> Number,
        gives_up: Impatience,
    ) -> Result<Number, NoValue> {
        let operand = |expr: &Self| expr.value_by(of, gives_up);
        let value = match self {
            Self::Word(word) => of(word),
            Self::Constant(value) => {
                i128::try_from(value).map_or_else(|_| value.clone().into(), Number::Small)
            }
            Self::Negative(inner) => Number::Small(0).apply(Op::Subtract, &operand(inner)?)?,
            Self::Chain(first, rest) => chain_value(first, rest, of, gives_up)?,
            Self::Power(left, right) => operand(left)?.power(&operand(right)?)?,
            Self::Sqrt(inner) => operand(inner)?.sqrt()?,
            Self::Factorial(inner) => operand(inner)?.factorial()?,
            Self::Call(function, arguments) => {
                let arguments: Vec<Number> =
                    arguments.iter().map(operand).collect::<Result<_, _>>()?;
                function.apply(&arguments)?
            }
            Self::Signs(first, rest) => signs_value(first, rest, of, gives_up)?,
        };
        unless_abandoned(value, gives_up)
    }
}

/// Only a large number takes long enough to be worth asking.
fn unless_abandoned(value: Number, gives_up: Impatience) -> Result<Number, NoValue> {
    match value {
        Number::Large(_) if gives_up() => Err(NoValue::Abandoned),
        value => Ok(value),
    }
}

fn chain_value(
    first: &Expr,
    rest: &[(Op, Expr)],
    of: &impl Fn(&Word) -> Number,
    gives_up: Impatience,
) -> Result<Number, NoValue> {
    let apply_all = |mut value: Number, steps: &[(Op, Expr)]| {
        for (op, term) in steps {
            value = unless_abandoned(value.apply(*op, &term.value_by(of, gives_up)?)?, gives_up)?;
        }
        Ok(value)
    };
    let Some(remainder_at) = rest.iter().position(|(op, _)| *op == Op::Remainder) else {
        return apply_all(first.value_by(of, gives_up)?, rest);
    };
    // The remainder of a vast power can be had without making the power.
    let before = &rest[..remainder_at];
    let divisor = rest[remainder_at].1.value_by(of, gives_up)?;
    let quick = match divisor.small() {
        Some(0) => return Err(NoValue::Undefined),
        Some(small @ 1..QUICK_DIVISOR_END) => Modulus(small as u64).of_chain(first, before, of),
        _ => None,
    };
    let remainder = match quick {
        Some(remainder) => Number::Small(remainder.into()),
        None => apply_all(first.value_by(of, gives_up)?, before)?.apply(Op::Remainder, &divisor)?,
    };
    apply_all(remainder, &rest[remainder_at + 1..])
}

fn signs_value(
    first: &Expr,
    rest: &[(Sign, Expr)],
    of: &impl Fn(&Word) -> Number,
    gives_up: Impatience,
) -> Result<Number, NoValue> {
    // The value so far is `finished + term`, where `term` can still be multiplied.
    let mut finished = Number::Small(0);
    let mut term = first.value_by(of, gives_up)?;
    for (sign, operand) in rest {
        let op = match sign {
            Sign::Given(op) => *op,
            Sign::Unknown(word) => {
                let value = of(word)
                    .small()
                    .and_then(|value| Value::try_from(value).ok());
                value
                    .and_then(Operator::with_value)
                    .ok_or(NoValue::Undefined)?
                    .into()
            }
        };
        let operand = operand.value_by(of, gives_up)?;
        if op.is_additive() {
            finished = finished.apply(Op::Add, &term)?;
            term = Number::Small(0);
        }
        term = term.apply(op, &operand)?;
    }
    finished.apply(Op::Add, &term)
}

impl Constraint {
    /// Whether it holds. What has no value does not hold, so the only error is `TooLarge`.
    pub fn holds<V: Copy + Into<Value>>(&self, base: u8, values: &[V]) -> Result<bool, NoValue> {
        self.holds_by(&|word| word.value(base, values), &|| false)
    }

    /// The same, for words whose values are found some other way.
    pub fn holds_by(
        &self,
        of: &impl Fn(&Word) -> Number,
        gives_up: Impatience,
    ) -> Result<bool, NoValue> {
        match self.verdict(of, gives_up) {
            Err(NoValue::Undefined) => Ok(false),
            verdict => verdict,
        }
    }

    fn verdict(
        &self,
        of: &impl Fn(&Word) -> Number,
        gives_up: Impatience,
    ) -> Result<bool, NoValue> {
        match self {
            Self::Compare(left, comparison, right) => {
                let order = left
                    .value_by(of, gives_up)?
                    .cmp(&right.value_by(of, gives_up)?);
                Ok(comparison.accepts(order))
            }
            Self::Is(property, subject) => subject.value_by(of, gives_up)?.is(*property),
            Self::Any(alternatives) => {
                'alternatives: for parts in alternatives {
                    for part in parts {
                        if !part.holds_by(of, gives_up)? {
                            continue 'alternatives;
                        }
                    }
                    return Ok(true);
                }
                Ok(false)
            }
        }
    }
}
