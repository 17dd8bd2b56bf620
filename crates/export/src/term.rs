//! Integer arithmetic as text, with the least and greatest value that it can have.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Negative,
    Sum,
    Product,
    Power,
    Whole,
}

#[derive(Clone, PartialEq)]
pub(super) struct Term {
    pub(super) text: String,
    pub(super) binding: Binding,
    pub(super) low: BigInt,
    pub(super) high: BigInt,
    /// No value on the way to this one is further from 0.
    pub(super) reach: BigInt,
}

impl Term {
    pub(super) fn named(name: &str, low: impl Into<BigInt>, high: impl Into<BigInt>) -> Self {
        let (low, high) = (low.into(), high.into());
        Self {
            text: name.into(),
            binding: Binding::Whole,
            reach: low.abs().max(high.abs()),
            low,
            high,
        }
    }

    pub(super) fn number(value: impl Into<BigInt>) -> Self {
        let value = value.into();
        let binding = if value.is_negative() {
            Binding::Negative
        } else {
            Binding::Whole
        };
        Self {
            binding,
            ..Self::named(&value.to_string(), value.clone(), value)
        }
    }

    pub(super) fn size(&self) -> BigInt {
        self.low.abs().max(self.high.abs())
    }

    pub(super) fn is_one(&self) -> bool {
        self.text == "1"
    }

    pub(super) fn may_be_zero(&self) -> bool {
        !self.low.is_positive() && !self.high.is_negative()
    }

    /// Its text, in brackets if it binds less tightly than this.
    pub(super) fn at_least(&self, binding: Binding) -> String {
        if self.binding < binding {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }

    /// A term written as `text`, made of this one and another.
    pub(super) fn joined(
        &self,
        other: &Self,
        text: String,
        binding: Binding,
        (low, high): (BigInt, BigInt),
    ) -> Self {
        let term = Self::named(&text, low, high);
        Self {
            binding,
            reach: term.size().max(self.reach.clone()).max(other.reach.clone()),
            ..term
        }
    }

    /// For operators that run left to right.
    pub(super) fn infix(
        &self,
        sign: &str,
        other: &Self,
        binding: Binding,
        range: (BigInt, BigInt),
    ) -> Self {
        let right = other.at_least(if binding == Binding::Sum {
            Binding::Product
        } else {
            Binding::Power
        });
        self.joined(
            other,
            format!("{} {sign} {right}", self.at_least(binding)),
            binding,
            range,
        )
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        self.infix(
            "+",
            other,
            Binding::Sum,
            (&self.low + &other.low, &self.high + &other.high),
        )
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        self.infix(
            "-",
            other,
            Binding::Sum,
            (&self.low - &other.high, &self.high - &other.low),
        )
    }

    pub(super) fn negated(&self) -> Self {
        self.joined(
            self,
            format!("-{}", self.at_least(Binding::Whole)),
            Binding::Negative,
            (-&self.high, -&self.low),
        )
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        if self.is_one() || other.is_one() {
            return if self.is_one() { other } else { self }.clone();
        }
        let mut corners = [
            &self.low * &other.low,
            &self.low * &other.high,
            &self.high * &other.low,
            &self.high * &other.high,
        ];
        corners.sort();
        let [low, _, _, high] = corners;
        self.infix("*", other, Binding::Product, (low, high))
    }

    pub(super) fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        terms
            .into_iter()
            .reduce(|sum, term| sum.plus(&term))
            .unwrap_or_else(|| Self::number(0))
    }

    /// Whether rounding down and rounding toward 0 are the same in dividing this by the other.
    pub(super) fn divides_plainly(&self, divisor: &Self) -> bool {
        !self.low.is_negative() && !divisor.low.is_negative()
    }

    pub(super) fn quotient_range(&self, divisor: &Self) -> (BigInt, BigInt) {
        match self.divides_plainly(divisor) {
            true => (
                BigInt::zero(),
                &self.high / divisor.low.clone().max(BigInt::one()),
            ),
            false => (-self.size(), self.size()),
        }
    }

    /// A remainder has its divisor's sign.
    pub(super) fn remainder_range(divisor: &Self) -> (BigInt, BigInt) {
        (
            (&divisor.low + 1u8).min(BigInt::zero()),
            (&divisor.high - 1u8).max(BigInt::zero()),
        )
    }
}

/// Exact division is put off by carrying a denominator along.
#[derive(Clone)]
pub(super) struct Fraction {
    pub(super) above: Term,
    pub(super) below: Term,
}

impl From<Term> for Fraction {
    fn from(above: Term) -> Self {
        Self {
            above,
            below: Term::number(1),
        }
    }
}

impl Fraction {
    /// The two numerators over a common denominator, and that denominator.
    pub(super) fn common(&self, other: &Self) -> (Term, Term, Term) {
        (
            self.above.times(&other.below),
            other.above.times(&self.below),
            self.below.times(&other.below),
        )
    }
}
