//! Bounds on any expression while some of its digits are still open.

use super::magnitude::Magnitude;
use super::{Comparison, Constraint, Digits, Expr, Function, Op, Symbol, Word};

/// As an upper bound, no bound; as a lower bound, "at least this". The same with signs turned.
pub const HUGE: i128 = i128::MAX;

/// Every value that the expression can have lies from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    /// No bounds at all.
    pub const ANY: Self = Self {
        low: -HUGE,
        high: HUGE,
    };

    pub fn only(value: i128) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    fn negated(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }

    fn plus(self, other: Self) -> Self {
        let upper = |a: i128, b: i128| {
            if a == HUGE || b == HUGE {
                HUGE
            } else {
                a.saturating_add(b).max(-HUGE)
            }
        };
        Self {
            low: -upper(-self.low, -other.low),
            high: upper(self.high, other.high),
        }
    }

    fn apply(self, op: Op, other: Self) -> Self {
        let is_point = |bounds: Self| bounds.low == bounds.high && bounds.high != HUGE;
        let positive = self.low >= 0 && other.low >= 1;
        match op {
            Op::Add => self.plus(other),
            Op::Subtract => self.plus(other.negated()),
            Op::Multiply => {
                let corners = [
                    (self.low, other.low),
                    (self.low, other.high),
                    (self.high, other.low),
                    (self.high, other.high),
                ];
                let corners = corners.map(|(a, b)| a.saturating_mul(b).max(-HUGE));
                Self {
                    low: corners.into_iter().fold(HUGE, i128::min),
                    high: corners.into_iter().fold(-HUGE, i128::max),
                }
            }
            Op::Divide | Op::Quotient if positive => {
                let round_up = op == Op::Divide && self.high % other.low != 0;
                Self {
                    low: if other.high == HUGE {
                        0
                    } else {
                        self.low / other.high
                    },
                    high: if self.high == HUGE {
                        HUGE
                    } else {
                        self.high / other.low + i128::from(round_up)
                    },
                }
            }
            Op::Remainder if positive && is_point(self) && is_point(other) => Self {
                low: self.low % other.low,
                high: self.low % other.low,
            },
            Op::Remainder if other.low >= 0 => Self {
                low: 0,
                high: other.high,
            },
            Op::Divide | Op::Quotient | Op::Remainder => Self::ANY,
        }
    }

    /// The bounds of an expression whose unknowns have these candidates, none of them empty.
    pub fn of(expr: &Expr, base: u8, candidates: &[Digits]) -> Self {
        Self::of_by(expr, &|word| Self::of_word(word, base, candidates))
    }

    fn of_word(word: &Word, base: u8, candidates: &[Digits]) -> Self {
        let mut bounds = Self::only(0);
        for symbol in word.iter() {
            let (least, greatest) = match *symbol {
                Symbol::Digit(digit) => (digit, digit),
                Symbol::Unknown(index) => {
                    let digits = candidates[usize::from(index)];
                    (digits.least().unwrap_or(0), digits.greatest().unwrap_or(0))
                }
            };
            bounds.low = bounds
                .low
                .saturating_mul(base.into())
                .saturating_add(least.into());
            bounds.high = bounds
                .high
                .saturating_mul(base.into())
                .saturating_add(greatest.into());
        }
        bounds
    }

    /// The bounds of an expression whose words have these bounds.
    fn of_by(expr: &Expr, of_word: &impl Fn(&Word) -> Self) -> Self {
        let of = |expr: &Expr| Self::of_by(expr, of_word);
        match expr {
            Expr::Word(word) => of_word(word),
            Expr::Constant(value) => {
                let value = i128::try_from(value).unwrap_or(HUGE);
                Self {
                    low: value,
                    high: value,
                }
            }
            Expr::Negative(inner) => of(inner).negated(),
            Expr::Chain(first, rest) => rest
                .iter()
                .fold(of(first), |left, (op, term)| left.apply(*op, of(term))),
            Expr::Power(factor, exponent) => match (of(factor), of(exponent)) {
                (factor, exponent) if factor.low >= 0 && exponent.low >= 0 => {
                    let power = |factor: i128, times: i128| match (factor, times) {
                        (2.., 127..) => HUGE,
                        _ => factor.saturating_pow(times.min(127) as u32),
                    };
                    let low = if factor.low == 0 {
                        0
                    } else {
                        power(factor.low, exponent.low)
                    };
                    Self {
                        low,
                        high: power(factor.high.max(1), exponent.high),
                    }
                }
                _ => Self::ANY,
            },
            Expr::Factorial(inner) => {
                let Self { low, high } = of(inner);
                let factorial = |last: i128| (1..=last.min(40)).fold(1, i128::saturating_mul);
                Self {
                    low: factorial(low),
                    high: factorial(high),
                }
            }
            Expr::Call(function, arguments) => Self::of_call(*function, of(&arguments[0])),
            Expr::Signs(..) => Self::ANY,
            Expr::Sqrt(inner) => {
                let Self { low, high } = of(inner);
                let root = high.max(0).isqrt();
                Self {
                    low: low.max(0).isqrt(),
                    high: if high == HUGE {
                        HUGE
                    } else {
                        root + i128::from(root * root < high)
                    },
                }
            }
        }
    }

    /// The bounds of a function whose first argument has these.
    fn of_call(function: Function, first: Self) -> Self {
        let size = first.high.max(-first.low);
        let digits_in = |base: u8| size.max(1).ilog(base.into()) + 1;
        let high = match function {
            _ if size == HUGE => HUGE,
            Function::DigitSum { base } => i128::from(base - 1) * i128::from(digits_in(base)),
            Function::Reverse { base } => i128::from(base).saturating_pow(digits_in(base)),
            Function::DigitProduct { .. } | Function::Abs => size,
            Function::Gcd | Function::Lcm => HUGE,
        };
        Self { low: 0, high }
    }

    /// False only if the constraint surely fails when its words have these bounds.
    pub fn allows_by(constraint: &Constraint, of_word: &impl Fn(&Word) -> Self) -> bool {
        let Constraint::Compare(left, comparison, right) = constraint else {
            return true;
        };
        let gap = Self::of_by(left, of_word).apply(Op::Subtract, Self::of_by(right, of_word));
        may_hold(*comparison, gap.low.cmp(&0), gap.high.cmp(&0))
    }

    /// False only if the constraint surely fails with these candidates.
    pub fn allows(constraint: &Constraint, base: u8, candidates: &[Digits]) -> bool {
        let Constraint::Compare(left, comparison, right) = constraint else {
            return true;
        };
        let [a, b] = [left, right].map(|side| Self::of(side, base, candidates));
        if a.high == HUGE
            && b.high == HUGE
            && let [Some(a), Some(b)] =
                [left, right].map(|side| Magnitude::of(side, base, candidates))
        {
            return may_hold(*comparison, a.low.cmp(&b.high), a.high.cmp(&b.low));
        }
        let gap = a.apply(Op::Subtract, b);
        may_hold(*comparison, gap.low.cmp(&0), gap.high.cmp(&0))
    }
}

/// Whether a value can compare with 0 as wanted, given how its two bounds do.
pub fn may_hold(comparison: Comparison, low: std::cmp::Ordering, high: std::cmp::Ordering) -> bool {
    match comparison {
        Comparison::Equal => low.is_le() && high.is_ge(),
        _ => comparison.accepts(low) || comparison.accepts(high),
    }
}
