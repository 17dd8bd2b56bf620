//! Remainders of powers, without the powers themselves.

use super::{Expr, Number, Op, Word};

/// Arithmetic on remainders.
#[derive(Clone, Copy)]
pub struct Modulus(pub u64);

impl Modulus {
    #[inline]
    pub fn times(self, a: u64, b: u64) -> u64 {
        const MERSENNE: u64 = Modulus::PRIME.0;
        let product = u128::from(a) * u128::from(b);
        match self.0 {
            MERSENNE => self.plus(product as u64 & MERSENNE, (product >> 61) as u64),
            small @ ..0x1_0000_0000 => product as u64 % small,
            large => (product % u128::from(large)) as u64,
        }
    }

    /// The largest that is quick.
    pub const PRIME: Self = Self((1 << 61) - 1);

    #[inline]
    pub fn plus(self, a: u64, b: u64) -> u64 {
        if a + b >= self.0 {
            a + b - self.0
        } else {
            a + b
        }
    }

    #[inline]
    pub fn minus(self, a: u64, b: u64) -> u64 {
        self.plus(a, self.0 - b)
    }

    #[inline]
    pub fn power(self, mut factor: u64, mut exponent: u64) -> u64 {
        let mut power = u64::from(self.0 > 1);
        while exponent > 0 {
            power = self.times(power, if exponent & 1 == 1 { factor } else { 1 });
            (factor, exponent) = (self.times(factor, factor), exponent >> 1);
        }
        power
    }

    /// The remainder of a chain. `None` unless it only adds, subtracts and multiplies whole numbers, and
    /// raises them to the power of a word.
    pub(super) fn of_chain(
        self,
        first: &Expr,
        rest: &[(Op, Expr)],
        of: &impl Fn(&Word) -> Number,
    ) -> Option<u64> {
        rest.iter()
            .try_fold(self.of(first, of)?, |left, (op, term)| match op {
                Op::Add => Some(self.plus(left, self.of(term, of)?)),
                Op::Subtract => Some(self.minus(left, self.of(term, of)?)),
                Op::Multiply => Some(self.times(left, self.of(term, of)?)),
                _ => None,
            })
    }

    fn of(self, expr: &Expr, of: &impl Fn(&Word) -> Number) -> Option<u64> {
        let plain = |expr: &Expr| match expr {
            Expr::Word(word) => u64::try_from(of(word).small()?).ok(),
            Expr::Constant(value) => u64::try_from(value).ok(),
            _ => None,
        };
        match expr {
            Expr::Chain(first, rest) => self.of_chain(first, rest, of),
            Expr::Power(factor, exponent) => {
                Some(self.power(self.of(factor, of)?, plain(exponent)?))
            }
            _ => Some(plain(expr)? % self.0),
        }
    }
}
