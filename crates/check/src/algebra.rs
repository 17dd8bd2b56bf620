//! Polynomials in the unknowns and carries, for comparing what a step shows with what the puzzle says.

use std::collections::BTreeMap;

use sumsmith_model::{Expr, Op, Symbol};
use sumsmith_proof::reason::{Factor, Term, Var};

/// Past this many terms an expression is not multiplied out.
const MOST_TERMS: usize = 5000;

/// A coefficient, never 0, for each product of unknowns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Polynomial(pub(super) BTreeMap<Vec<Var>, i128>);

impl Polynomial {
    pub(super) fn constant(value: i128) -> Self {
        Self::default().with(Vec::new(), value).unwrap_or_default()
    }

    pub(super) fn var(var: Var) -> Self {
        Self(BTreeMap::from([(vec![var], 1)]))
    }

    pub(super) fn symbol(symbol: Symbol) -> Self {
        symbol
            .unknown()
            .map_or_else(|| Self::constant(symbol.digit(&[]).into()), Self::var)
    }

    fn with(mut self, mut vars: Vec<Var>, times: i128) -> Option<Self> {
        vars.sort_unstable();
        match self.0.remove(&vars).unwrap_or(0).checked_add(times)? {
            0 => None,
            sum => self.0.insert(vars, sum),
        };
        (self.0.len() <= MOST_TERMS).then_some(self)
    }

    pub(super) fn plus(self, other: &Self, times: i128) -> Option<Self> {
        other.0.iter().try_fold(self, |sum, (vars, own)| {
            sum.with(vars.clone(), own.checked_mul(times)?)
        })
    }

    pub(super) fn times(&self, other: &Self) -> Option<Self> {
        let mut pairs = self
            .0
            .iter()
            .flat_map(|a| other.0.iter().map(move |b| (a, b)));
        pairs.try_fold(Self::default(), |sum, (a, b)| {
            sum.with([&a.0[..], b.0].concat(), a.1.checked_mul(*b.1)?)
        })
    }

    /// With each unknown that `value` has a value for replaced by it.
    pub(super) fn given(&self, value: impl Fn(Var) -> Option<u8>) -> Option<Self> {
        self.0
            .iter()
            .try_fold(Self::default(), |sum, (vars, &times)| {
                let times = vars
                    .iter()
                    .filter_map(|&it| value(it))
                    .try_fold(times, |all, digit| all.checked_mul(digit.into()))?;
                sum.with(
                    vars.iter()
                        .copied()
                        .filter(|&it| value(it).is_none())
                        .collect(),
                    times,
                )
            })
    }

    pub(super) fn renamed(&self, name: impl Fn(Var) -> Var) -> Option<Self> {
        self.0
            .iter()
            .try_fold(Self::default(), |sum, (vars, &times)| {
                sum.with(vars.iter().map(|&it| name(it)).collect(), times)
            })
    }

    pub(super) fn at(&self, value: impl Fn(Var) -> u8) -> i128 {
        self.0
            .iter()
            .map(|(vars, times)| {
                vars.iter()
                    .map(|&it| i128::from(value(it)))
                    .product::<i128>()
                    * times
            })
            .sum()
    }

    pub(super) fn vars(&self) -> Vec<Var> {
        let mut vars: Vec<_> = self.0.keys().flatten().copied().collect();
        vars.sort_unstable();
        vars.dedup();
        vars
    }

    /// Whether the two are the same, or would be with every sign turned.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self == other || self.clone().plus(other, 1) == Some(Self::default())
    }

    pub(super) fn is_multiple_of(&self, number: i128) -> bool {
        self.0.values().all(|it| it % number == 0)
    }

    pub(super) fn of_terms(terms: &[Term]) -> Option<Self> {
        terms.iter().try_fold(Self::default(), |sum, term| {
            let factor = |it: &Factor| match *it {
                Factor::Number(number) => Self::constant(number.into()),
                Factor::Open(var) => Self::var(var),
            };
            let product = term
                .factors
                .iter()
                .try_fold(Self::constant(1), |all, it| all.times(&factor(it)))?;
            sum.plus(&product, if term.is_taken_away { -1 } else { 1 })
        })
    }

    /// Of each word only the last `places` symbols count, and those that `value` knows are filled in.
    pub(super) fn of_expr(
        expr: &Expr,
        base: i128,
        places: usize,
        value: &impl Fn(Var) -> Option<u8>,
    ) -> Option<Self> {
        let of = |expr: &Expr| Self::of_expr(expr, base, places, value);
        match expr {
            Expr::Word(word) => {
                let mut symbols = word[word.len().saturating_sub(places)..].iter();
                symbols.try_fold(Self::default(), |sum, &it| {
                    Self::symbol(it).given(value)?.plus(&sum, base)
                })
            }
            Expr::Constant(value) => Some(Self::constant(value.try_into().ok()?)),
            Expr::Chain(first, rest) => {
                rest.iter()
                    .try_fold(of(first)?, |left, (op, term)| match op {
                        Op::Add => left.plus(&of(term)?, 1),
                        Op::Subtract => left.plus(&of(term)?, -1),
                        Op::Multiply => left.times(&of(term)?),
                        _ => None,
                    })
            }
            Expr::Power(factor, power) if power.is_literal() => {
                let (factor, power) = (
                    of(factor)?,
                    power
                        .value(base as u8, sumsmith_model::NO_UNKNOWNS)
                        .ok()?
                        .small()
                        .filter(|it| (0..10).contains(it))?,
                );
                (0..power).try_fold(Self::constant(1), |all, _| all.times(&factor))
            }
            _ => None,
        }
    }
}

/// A polynomial in base 10 over a whole number, as decimals come to.
pub(super) struct Fraction {
    pub(super) top: Polynomial,
    pub(super) over: i128,
}

impl Fraction {
    pub(super) fn plus(&self, other: &Self, sign: i128) -> Option<Self> {
        let over = num_integer::lcm(self.over, other.over);
        let top = Polynomial::default().plus(&self.top, over / self.over)?;
        Some(Self {
            top: top.plus(&other.top, sign * over / other.over)?,
            over,
        })
    }

    pub(super) fn of(expr: &Expr) -> Option<Self> {
        let Expr::Chain(first, rest) = expr else {
            return Some(Self {
                top: Polynomial::of_expr(expr, 10, usize::MAX, &|_| None)?,
                over: 1,
            });
        };
        rest.iter()
            .try_fold(Self::of(first)?, |left, (op, term)| match (op, term) {
                (Op::Add, _) => left.plus(&Self::of(term)?, 1),
                (Op::Subtract, _) => left.plus(&Self::of(term)?, -1),
                (Op::Multiply, _) => {
                    let right = Self::of(term)?;
                    Some(Self {
                        top: left.top.times(&right.top)?,
                        over: left.over.checked_mul(right.over)?,
                    })
                }
                (Op::Divide, Expr::Constant(by)) => Some(Self {
                    over: left
                        .over
                        .checked_mul(by.try_into().ok().filter(|&it| it > 0)?)?,
                    ..left
                }),
                _ => None,
            })
    }
}
