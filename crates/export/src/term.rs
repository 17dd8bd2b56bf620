//! Integer arithmetic as text, with the least and greatest value that it can have.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Binding {
    Negative,
    Sum,
    Product,
    Power,
    Whole,
}

/// The least and the greatest value of a term.
type Range = (BigInt, BigInt);

#[derive(Clone, PartialEq)]
pub(crate) struct Term {
    pub(crate) text: String,
    pub(crate) binding: Binding,
    pub(crate) low: BigInt,
    pub(crate) high: BigInt,
    /// No value on the way to this one is further from 0.
    pub(crate) reach: BigInt,
}

impl Term {
    /// A term that is written as `text`, and made of these parts.
    pub(crate) fn built(
        text: String,
        binding: Binding,
        parts: &[&Self],
        (low, high): Range,
    ) -> Self {
        let mut reach = low.abs().max(high.abs());
        for part in parts {
            reach = reach.max(part.reach.clone());
        }
        Self {
            text,
            binding,
            low,
            high,
            reach,
        }
    }

    pub(crate) fn named(name: &str, low: impl Into<BigInt>, high: impl Into<BigInt>) -> Self {
        Self::built(name.into(), Binding::Whole, &[], (low.into(), high.into()))
    }

    pub(crate) fn number(value: impl Into<BigInt>) -> Self {
        let value = value.into();
        let binding = if value.is_negative() {
            Binding::Negative
        } else {
            Binding::Whole
        };
        Self::built(value.to_string(), binding, &[], (value.clone(), value))
    }

    /// A function that every dialect calls in the same way.
    pub(crate) fn call(function: &str, arguments: &[&Self], range: Range) -> Self {
        let texts: Vec<&str> = arguments
            .iter()
            .map(|argument| argument.text.as_str())
            .collect();
        Self::built(
            format!("{function}({})", texts.join(", ")),
            Binding::Whole,
            arguments,
            range,
        )
    }

    /// How far from 0 it can be.
    pub(crate) fn size(&self) -> BigInt {
        self.low.abs().max(self.high.abs())
    }

    pub(crate) fn is_one(&self) -> bool {
        self.text == "1"
    }

    pub(crate) fn may_be_zero(&self) -> bool {
        !self.low.is_positive() && !self.high.is_negative()
    }

    /// Its text, in brackets if it binds less tightly than this.
    pub(crate) fn at_least(&self, binding: Binding) -> String {
        if self.binding < binding {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }

    /// Joins two terms by an operator that runs left to right.
    pub(crate) fn infix(&self, sign: &str, other: &Self, binding: Binding, range: Range) -> Self {
        let tighter = if binding == Binding::Sum {
            Binding::Product
        } else {
            Binding::Power
        };
        let text = format!(
            "{} {sign} {}",
            self.at_least(binding),
            other.at_least(tighter)
        );
        Self::built(text, binding, &[self, other], range)
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        self.infix(
            "+",
            other,
            Binding::Sum,
            (&self.low + &other.low, &self.high + &other.high),
        )
    }

    pub(crate) fn minus(&self, other: &Self) -> Self {
        self.infix(
            "-",
            other,
            Binding::Sum,
            (&self.low - &other.high, &self.high - &other.low),
        )
    }

    pub(crate) fn negated(&self) -> Self {
        let text = format!("-{}", self.at_least(Binding::Whole));
        Self::built(text, Binding::Negative, &[self], (-&self.high, -&self.low))
    }

    pub(crate) fn absolute(&self) -> Self {
        if self.low.is_negative() {
            Self::call("abs", &[self], (BigInt::zero(), self.size()))
        } else {
            self.clone()
        }
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        if self.is_one() {
            return other.clone();
        }
        if other.is_one() {
            return self.clone();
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

    pub(crate) fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        let sum = terms.into_iter().reduce(|sum, term| sum.plus(&term));
        sum.unwrap_or_else(|| Self::number(0))
    }

    /// Whether rounding down and rounding toward 0 are the same in dividing this by the other.
    pub(crate) fn divides_plainly(&self, divisor: &Self) -> bool {
        !self.low.is_negative() && !divisor.low.is_negative()
    }

    pub(crate) fn quotient_range(&self, divisor: &Self) -> Range {
        if self.divides_plainly(divisor) {
            (
                BigInt::zero(),
                &self.high / divisor.low.clone().max(BigInt::one()),
            )
        } else {
            (-self.size(), self.size())
        }
    }

    /// A remainder has its divisor's sign.
    pub(crate) fn remainder_range(divisor: &Self) -> Range {
        (
            (&divisor.low + 1u8).min(BigInt::zero()),
            (&divisor.high - 1u8).max(BigInt::zero()),
        )
    }
}

/// Exact division is put off by carrying a denominator along.
#[derive(Clone)]
pub(crate) struct Fraction {
    pub(crate) above: Term,
    pub(crate) below: Term,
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
    pub(crate) fn common(&self, other: &Self) -> (Term, Term, Term) {
        (
            self.above.times(&other.below),
            other.above.times(&self.below),
            self.below.times(&other.below),
        )
    }
}
