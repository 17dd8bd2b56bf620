//! Tests an equation with powers on its remainders by one large prime. Each part is worked out at the
//! step that completes it, so the deepest steps cost a few multiplications.

use num_integer::Integer;
use num_traits::ToPrimitive;

use sumsmith_model::{Expr, Modulus, Op, Word};

const PRIME: Modulus = Modulus::PRIME;
/// A word no longer than this is less than the prime in any base, and so is its own remainder.
const SHORT: usize = 11;

/// The remainders of a numerator and a denominator.
#[derive(Clone, Copy, Default)]
pub(super) struct Residue {
    above: u64,
    below: u64,
}

/// Its operands are earlier parts.
pub(super) enum Part<'a> {
    Word(&'a Word),
    Constant(u64),
    Apply(usize, Op, usize),
    Power(usize, usize),
}

/// Adds the parts of an expression, and returns the last. `None` if remainders can't follow it.
pub(super) fn compile<'a>(expr: &'a Expr, parts: &mut Vec<Part<'a>>) -> Option<usize> {
    let part = match expr {
        Expr::Word(word) => Part::Word(word),
        Expr::Constant(value) => Part::Constant(value.mod_floor(&PRIME.0.into()).to_u64()?),
        Expr::Chain(first, rest) => {
            return rest
                .iter()
                .try_fold(compile(first, parts)?, |left, (op, term)| {
                    if matches!(op, Op::Quotient | Op::Remainder) {
                        return None;
                    }
                    let right = compile(term, parts)?;
                    parts.push(Part::Apply(left, *op, right));
                    Some(parts.len() - 1)
                });
        }
        Expr::Power(factor, exponent) => match &**exponent {
            Expr::Word(word) if word.len() <= SHORT => {
                Part::Power(compile(factor, parts)?, compile(exponent, parts)?)
            }
            Expr::Constant(value) if value.to_u32().is_some() => {
                Part::Power(compile(factor, parts)?, compile(exponent, parts)?)
            }
            _ => return None,
        },
        Expr::Negative(_)
        | Expr::Sqrt(_)
        | Expr::Factorial(_)
        | Expr::Call(..)
        | Expr::Signs(..) => return None,
    };
    parts.push(part);
    Some(parts.len() - 1)
}

impl Part<'_> {
    #[inline]
    pub(super) fn work_out(&self, earlier: &[Residue], base: u8, values: &[u8]) -> Residue {
        match *self {
            Self::Word(word) => {
                let digits = word.iter().map(|symbol| u64::from(symbol.digit(values)));
                let above = match word.len() <= SHORT {
                    true => digits.fold(0, |value, digit| value * u64::from(base) + digit),
                    false => digits.fold(0, |value, digit| {
                        PRIME.plus(PRIME.times(value, base.into()), digit)
                    }),
                };
                Residue { above, below: 1 }
            }
            Self::Constant(above) => Residue { above, below: 1 },
            Self::Apply(left, op, right) => {
                let (a, b) = (earlier[left], earlier[right]);
                let (across, back) = (
                    || PRIME.times(a.above, b.below),
                    || PRIME.times(a.below, b.above),
                );
                let below = || PRIME.times(a.below, b.below);
                match op {
                    Op::Add => Residue {
                        above: PRIME.plus(across(), back()),
                        below: below(),
                    },
                    Op::Subtract => Residue {
                        above: PRIME.minus(across(), back()),
                        below: below(),
                    },
                    Op::Multiply => Residue {
                        above: PRIME.times(a.above, b.above),
                        below: below(),
                    },
                    _ => Residue {
                        above: across(),
                        below: back(),
                    },
                }
            }
            Self::Power(factor, exponent) => {
                let (factor, times) = (earlier[factor], earlier[exponent].above);
                let below = if factor.below == 1 {
                    1
                } else {
                    PRIME.power(factor.below, times)
                };
                Residue {
                    above: PRIME.power(factor.above, times),
                    below,
                }
            }
        }
    }
}

impl Residue {
    /// False only if the two numbers differ.
    #[inline]
    pub(super) fn may_equal(self, other: Self) -> bool {
        PRIME.times(self.above, other.below) == PRIME.times(self.below, other.above)
    }
}
