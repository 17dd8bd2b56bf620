//! Polynomials in the unknowns and carries, for comparing what a step shows with what the puzzle says.

use std::collections::BTreeMap;

use sumsmith_model::{Expr, NO_UNKNOWNS, Op, Symbol};
use sumsmith_proof::reason::{Factor, Term, Var};

/// Past this many terms, or this exponent, an expression is not multiplied out.
const MOST_TERMS: usize = 5000;
const HIGHEST_POWER: i128 = 9;

/// A coefficient, never 0, for each product of unknowns. Whatever would overflow gives `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Polynomial(BTreeMap<Vec<Var>, i128>);

impl Polynomial {
    pub fn constant(value: i128) -> Self {
        Self::default().with(Vec::new(), value).unwrap_or_default()
    }

    pub fn var(var: Var) -> Self {
        Self(BTreeMap::from([(vec![var], 1)]))
    }

    pub fn symbol(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Digit(digit) => Self::constant(digit.into()),
            Symbol::Unknown(var) => Self::var(var.into()),
        }
    }

    fn with(mut self, mut vars: Vec<Var>, times: i128) -> Option<Self> {
        vars.sort_unstable();
        let sum = self.0.remove(&vars).unwrap_or(0).checked_add(times)?;
        if sum != 0 {
            self.0.insert(vars, sum);
        }
        (self.0.len() <= MOST_TERMS).then_some(self)
    }

    pub fn plus(mut self, other: &Self, times: i128) -> Option<Self> {
        for (vars, coefficient) in &other.0 {
            self = self.with(vars.clone(), coefficient.checked_mul(times)?)?;
        }
        Some(self)
    }

    pub fn scaled(&self, times: i128) -> Option<Self> {
        Self::default().plus(self, times)
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut product = Self::default();
        for (own_vars, own) in &self.0 {
            for (other_vars, coefficient) in &other.0 {
                product = product.with(
                    [&own_vars[..], other_vars].concat(),
                    own.checked_mul(*coefficient)?,
                )?;
            }
        }
        Some(product)
    }

    /// With each unknown that `value_of` has a value for replaced by it.
    pub fn given(&self, value_of: impl Fn(Var) -> Option<u8>) -> Option<Self> {
        let mut sum = Self::default();
        for (vars, &(mut coefficient)) in &self.0 {
            let mut open = Vec::new();
            for &var in vars {
                match value_of(var) {
                    Some(digit) => coefficient = coefficient.checked_mul(digit.into())?,
                    None => open.push(var),
                }
            }
            sum = sum.with(open, coefficient)?;
        }
        Some(sum)
    }

    pub fn renamed(&self, new_name: impl Fn(Var) -> Var) -> Option<Self> {
        let mut sum = Self::default();
        for (vars, &coefficient) in &self.0 {
            sum = sum.with(vars.iter().map(|&var| new_name(var)).collect(), coefficient)?;
        }
        Some(sum)
    }

    /// Its value, with 0 for any unknown that is not among these.
    pub fn at(&self, values: &[(Var, u8)]) -> i128 {
        let value = |var: &Var| i128::from(value_in(values, *var).unwrap_or(0));
        self.0
            .iter()
            .map(|(vars, coefficient)| coefficient * vars.iter().map(value).product::<i128>())
            .sum()
    }

    /// Its unknowns, in rising order.
    pub fn vars(&self) -> Vec<Var> {
        let mut vars: Vec<Var> = self.0.keys().flatten().copied().collect();
        vars.sort_unstable();
        vars.dedup();
        vars
    }

    /// The coefficient of this unknown by itself.
    pub fn weight(&self, var: Var) -> i128 {
        self.0.get(&vec![var]).copied().unwrap_or(0)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_linear(&self) -> bool {
        self.0.keys().all(|vars| vars.len() < 2)
    }

    /// Whether the two are the same, or would be with every sign turned.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other || self.scaled(-1).as_ref() == Some(other)
    }

    pub fn is_multiple_of(&self, number: i128) -> bool {
        number != 0 && self.0.values().all(|coefficient| coefficient % number == 0)
    }

    /// Whether it differs from the other, or from that with every sign turned, by multiples of a number.
    pub fn is_like_modulo(&self, other: &Self, divisor: i128) -> bool {
        [1, -1].into_iter().any(|sign| {
            self.clone()
                .plus(other, sign)
                .is_some_and(|gap| gap.is_multiple_of(divisor))
        })
    }

    pub fn of_terms(terms: &[Term]) -> Option<Self> {
        let mut sum = Self::default();
        for term in terms {
            let mut product = Self::constant(if term.is_taken_away { -1 } else { 1 });
            for factor in &term.factors {
                product = match *factor {
                    Factor::Number(number) => product.scaled(number.into())?,
                    Factor::Open(var) => product.times(&Self::var(var))?,
                };
            }
            sum = sum.plus(&product, 1)?;
        }
        Some(sum)
    }
}

pub(crate) fn value_in(values: &[(Var, u8)], var: Var) -> Option<u8> {
    values
        .iter()
        .find(|(other, _)| *other == var)
        .map(|&(_, digit)| digit)
}

/// Multiplies expressions out.
#[derive(Clone, Copy)]
pub(crate) struct Expander<'a> {
    pub base: u8,
    /// Only so many last symbols of each word count.
    pub places: usize,
    /// The digits that are filled in, by unknown. It may be empty.
    pub known: &'a [Option<u8>],
}

impl Expander<'_> {
    /// One that takes whole words, and fills nothing in.
    pub fn new(base: u8) -> Self {
        Self {
            base,
            places: usize::MAX,
            known: &[],
        }
    }

    pub fn word(self, symbols: &[Symbol]) -> Option<Polynomial> {
        let mut sum = Polynomial::default();
        for &symbol in &symbols[symbols.len().saturating_sub(self.places)..] {
            let digit =
                Polynomial::symbol(symbol).given(|var| self.known.get(var).copied().flatten())?;
            sum = digit.plus(&sum, self.base.into())?;
        }
        Some(sum)
    }

    pub fn expr(self, expr: &Expr) -> Option<Polynomial> {
        match expr {
            Expr::Word(word) => self.word(word),
            Expr::Constant(value) => Some(Polynomial::constant(value.try_into().ok()?)),
            Expr::Chain(first, rest) => {
                let mut value = self.expr(first)?;
                for (op, term) in rest {
                    value = match op {
                        Op::Add => value.plus(&self.expr(term)?, 1)?,
                        Op::Subtract => value.plus(&self.expr(term)?, -1)?,
                        Op::Multiply => value.times(&self.expr(term)?)?,
                        _ => return None,
                    };
                }
                Some(value)
            }
            Expr::Power(factor, exponent) if exponent.is_literal() => {
                let exponent = exponent.value(self.base, NO_UNKNOWNS).ok()?.small()?;
                if !(0..=HIGHEST_POWER).contains(&exponent) {
                    return None;
                }
                let factor = self.expr(factor)?;
                (0..exponent).try_fold(Polynomial::constant(1), |power, _| power.times(&factor))
            }
            _ => None,
        }
    }

    pub fn difference(self, (left, right): (&Expr, &Expr)) -> Option<Polynomial> {
        self.expr(left)?.plus(&self.expr(right)?, -1)
    }
}
