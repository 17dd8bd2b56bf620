//! Equations multiplied out: a linear part, and products of linear forms.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use sumsmith_model::limits::NUMBER_BITS;
use sumsmith_model::{Comparison, Constraint, Expr, Op, Symbol, Word};

/// Past these, an expression is left as it is and tested by its intervals.
const MOST_PRODUCTS: usize = 256;
const MOST_FACTORS: usize = 64;

/// A constant plus a weight times each unknown. No weight is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub constant: BigInt,
    pub weights: BTreeMap<usize, BigInt>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polynomial {
    pub linear: Form,
    /// Each a coefficient times two or more forms.
    pub products: Vec<(BigInt, Vec<Form>)>,
}

impl Form {
    fn of(word: &Word, base: u8) -> Self {
        let (mut form, mut place) = (Self::default(), BigInt::one());
        for symbol in word.iter().rev() {
            match *symbol {
                Symbol::Digit(digit) => form.constant += &place * digit,
                Symbol::Unknown(index) => *form.weights.entry(index.into()).or_default() += &place,
            }
            place *= base;
        }
        form
    }

    fn add(&mut self, other: &Self, times: &BigInt) {
        self.constant += &other.constant * times;
        for (&unknown, weight) in &other.weights {
            let sum = self.weights.entry(unknown).or_default();
            *sum += weight * times;
            if sum.is_zero() {
                self.weights.remove(&unknown);
            }
        }
    }

    pub(super) fn times(&self, scale: &BigInt) -> Self {
        let mut scaled = Self::default();
        scaled.add(self, scale);
        scaled
    }

    /// No value is further from 0, even with a digit one too large.
    pub fn reach(&self, base: u8) -> BigInt {
        self.weights.values().map(Signed::abs).sum::<BigInt>() * base + self.constant.abs()
    }
}

impl Polynomial {
    fn constant(value: BigInt) -> Self {
        Self {
            linear: Form {
                constant: value,
                ..Form::default()
            },
            products: Vec::new(),
        }
    }

    fn as_constant(&self) -> Option<&BigInt> {
        (self.products.is_empty() && self.linear.weights.is_empty())
            .then_some(&self.linear.constant)
    }

    fn plus(mut self, other: &Self, times: &BigInt) -> Self {
        self.linear.add(&other.linear, times);
        if !times.is_zero() {
            for (coefficient, factors) in &other.products {
                self.products.push((coefficient * times, factors.clone()));
            }
        }
        self
    }

    fn times(&self, other: &Self, base: u8) -> Option<Self> {
        if self.reach(base).bits() + other.reach(base).bits() > NUMBER_BITS {
            return None;
        }
        if let Some((scale, rest)) = self
            .as_constant()
            .zip(Some(other))
            .or(other.as_constant().zip(Some(self)))
        {
            return Some(Self::default().plus(rest, scale));
        }
        let (left, right) = (self.terms(), other.terms());
        if left.len() * right.len() > MOST_PRODUCTS {
            return None;
        }
        let mut product = Self::default();
        for ((a, these), (b, those)) in left
            .iter()
            .flat_map(|term| right.iter().map(move |other| (term, other)))
        {
            match [&these[..], &those[..]].concat() {
                factors if factors.len() > MOST_FACTORS => return None,
                factors => product.products.push((a * b, factors)),
            }
        }
        Some(product)
    }

    fn terms(&self) -> Vec<(BigInt, Vec<Form>)> {
        let linear =
            (self.linear != Form::default()).then(|| (BigInt::one(), vec![self.linear.clone()]));
        self.products.iter().cloned().chain(linear).collect()
    }

    /// No value, and no step in working one out, is further from 0.
    pub fn reach(&self, base: u8) -> BigInt {
        let term = |(coefficient, factors): &(BigInt, Vec<Form>)| {
            factors
                .iter()
                .fold(coefficient.abs(), |all, form| all * form.reach(base))
        };
        self.products.iter().map(term).sum::<BigInt>() + self.linear.reach(base)
    }

    /// The same demand as polynomials compared with 0: the constraint with its fractions cleared,
    /// then one for each divisor. `None` if it is no such thing.
    pub fn of(constraint: &Constraint, base: u8) -> Option<Vec<(Self, Comparison)>> {
        let Constraint::Compare(left, comparison, right) = constraint else {
            return None;
        };
        let mut expansion = Expansion {
            base,
            divisors: Vec::new(),
        };
        let (left, right) = (expansion.fraction(left)?, expansion.fraction(right)?);
        let Fraction { above, below } = expansion.apply(left, Op::Subtract, right)?;
        // The sign of a fraction is that of its two parts multiplied.
        let signed = !matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        let difference = if signed {
            above.times(&below, base)?
        } else {
            above
        };
        let divisors = expansion
            .divisors
            .into_iter()
            .map(|divisor| (divisor, Comparison::NotEqual));
        Some(
            std::iter::once((difference, *comparison))
                .chain(divisors)
                .collect(),
        )
    }
}

#[derive(Clone)]
struct Fraction {
    above: Polynomial,
    below: Polynomial,
}

impl From<Polynomial> for Fraction {
    fn from(above: Polynomial) -> Self {
        Self {
            above,
            below: Polynomial::constant(BigInt::one()),
        }
    }
}

struct Expansion {
    base: u8,
    divisors: Vec<Polynomial>,
}

impl Expansion {
    fn fraction(&mut self, expr: &Expr) -> Option<Fraction> {
        match expr {
            Expr::Word(word) => Some(
                Polynomial {
                    linear: Form::of(word, self.base),
                    products: Vec::new(),
                }
                .into(),
            ),
            Expr::Constant(value) => Some(Polynomial::constant(value.clone()).into()),
            Expr::Negative(inner) => {
                let inner = self.fraction(inner)?;
                self.apply(Polynomial::default().into(), Op::Subtract, inner)
            }
            Expr::Chain(first, rest) => {
                rest.iter()
                    .try_fold(self.fraction(first)?, |left, (op, term)| {
                        let right = self.fraction(term)?;
                        self.apply(left, *op, right)
                    })
            }
            Expr::Power(factor, exponent) if exponent.is_literal() => {
                let times = exponent
                    .value(self.base, sumsmith_model::NO_UNKNOWNS)
                    .ok()?
                    .small()
                    .filter(|times| (0..=MOST_FACTORS as i128).contains(times))?;
                let factor = self.fraction(factor)?;
                (0..times).try_fold(Polynomial::constant(BigInt::one()).into(), |power, _| {
                    self.apply(power, Op::Multiply, factor.clone())
                })
            }
            Expr::Power(..)
            | Expr::Sqrt(_)
            | Expr::Factorial(_)
            | Expr::Call(..)
            | Expr::Signs(..) => None,
        }
    }

    fn apply(&mut self, left: Fraction, op: Op, right: Fraction) -> Option<Fraction> {
        let times = |a: &Polynomial, b: &Polynomial| a.times(b, self.base);
        let sign = BigInt::from(if op == Op::Subtract { -1 } else { 1 });
        Some(match op {
            Op::Add | Op::Subtract if left.below == right.below => Fraction {
                above: left.above.plus(&right.above, &sign),
                ..left
            },
            Op::Add | Op::Subtract => Fraction {
                above: times(&left.above, &right.below)?
                    .plus(&times(&right.above, &left.below)?, &sign),
                below: times(&left.below, &right.below)?,
            },
            Op::Multiply => Fraction {
                above: times(&left.above, &right.above)?,
                below: times(&left.below, &right.below)?,
            },
            Op::Divide => {
                let quotient = Fraction {
                    above: times(&left.above, &right.below)?,
                    below: times(&left.below, &right.above)?,
                };
                self.divisors.push(right.above);
                quotient
            }
            Op::Quotient | Op::Remainder => return None,
        })
    }
}
