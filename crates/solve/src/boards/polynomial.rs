//! A board's equations multiplied out, with their fractions cleared.

use smallvec::{SmallVec, smallvec};
use sumsmith_model::{Expr, Op, Symbol, Value};

/// Past this many terms an expression is only tested, once all its unknowns have values.
const MOST_TERMS: usize = 64;

/// The unknowns of a product, in rising order and with repeats. The constant term has none.
pub type Factors = SmallVec<[u16; 4]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub coefficient: i128,
    pub factors: Factors,
}

/// A sum of terms. No two have the same factors, and no coefficient is 0.
///
/// Each operation gives `None` where a number would overflow or the terms would be too many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial {
    pub terms: Vec<Term>,
}

impl Polynomial {
    pub fn constant(value: i128) -> Self {
        if value == 0 {
            return Self::default();
        }
        Self {
            terms: vec![Term {
                coefficient: value,
                factors: Factors::new(),
            }],
        }
    }

    fn unknown(index: u16) -> Self {
        Self {
            terms: vec![Term {
                coefficient: 1,
                factors: smallvec![index],
            }],
        }
    }

    /// The coefficient of the term with these factors, or 0.
    pub fn coefficient_of(&self, factors: &[u16]) -> i128 {
        let term = self.terms.iter().find(|term| term.factors[..] == *factors);
        term.map_or(0, |term| term.coefficient)
    }

    pub fn add_term(&mut self, coefficient: i128, factors: Factors) -> Option<()> {
        match self.terms.iter().position(|term| term.factors == factors) {
            Some(index) => {
                self.terms[index].coefficient =
                    self.terms[index].coefficient.checked_add(coefficient)?;
                if self.terms[index].coefficient == 0 {
                    self.terms.remove(index);
                }
            }
            None if coefficient == 0 => {}
            None if self.terms.len() == MOST_TERMS => return None,
            None => self.terms.push(Term {
                coefficient,
                factors,
            }),
        }
        Some(())
    }

    /// Itself plus a multiple of another.
    pub fn plus(mut self, times: i128, other: &Self) -> Option<Self> {
        for term in &other.terms {
            self.add_term(term.coefficient.checked_mul(times)?, term.factors.clone())?;
        }
        Some(self)
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut product = Self::default();
        for left in &self.terms {
            for right in &other.terms {
                let mut factors = left.factors.clone();
                factors.extend_from_slice(&right.factors);
                if factors.len() > MOST_TERMS {
                    return None;
                }
                factors.sort_unstable();
                product.add_term(left.coefficient.checked_mul(right.coefficient)?, factors)?;
            }
        }
        Some(product)
    }

    /// Itself with the value put in for each unknown that has one.
    pub fn with_known(&self, known: impl Fn(usize) -> Option<i128>) -> Option<Self> {
        let mut result = Self {
            terms: Vec::with_capacity(self.terms.len()),
        };
        for term in &self.terms {
            let mut coefficient = term.coefficient;
            let mut factors = Factors::new();
            for &factor in &term.factors {
                match known(factor.into()) {
                    Some(value) => coefficient = coefficient.checked_mul(value)?,
                    None => factors.push(factor),
                }
            }
            result.add_term(coefficient, factors)?;
        }
        Some(result)
    }

    /// The `slope` and the `offset` for which it is `slope × unknown + offset`, when the other
    /// unknowns have these values. `None` if the unknown is multiplied by itself.
    pub fn along(&self, unknown: usize, values: &[Value]) -> Option<(i64, i64)> {
        let (mut slope, mut offset): (i64, i64) = (0, 0);
        for term in &self.terms {
            let mut product = i64::try_from(term.coefficient).ok()?;
            let mut times_in_term = 0;
            for &factor in &term.factors {
                if usize::from(factor) == unknown {
                    times_in_term += 1;
                } else {
                    product = product.checked_mul(values[usize::from(factor)])?;
                }
            }
            match times_in_term {
                0 => offset = offset.checked_add(product)?,
                1 => slope = slope.checked_add(product)?,
                _ => return None,
            }
        }
        Some((slope, offset))
    }

    /// Its unknowns, each once, in rising order.
    pub fn unknowns(&self) -> SmallVec<[usize; 8]> {
        let factors = self.terms.iter().flat_map(|term| &term.factors);
        let mut unknowns: SmallVec<[usize; 8]> = factors.map(|&factor| factor.into()).collect();
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns
    }

    /// Whether no term is a product of unknowns.
    pub fn is_linear(&self) -> bool {
        self.terms.iter().all(|term| term.factors.len() <= 1)
    }
}

/// One polynomial over another.
pub struct Fraction {
    pub above: Polynomial,
    /// `None` stands for 1, which it nearly always is.
    pub below: Option<Polynomial>,
}

/// Multiplies expressions out, and notes what they divide by.
#[derive(Default)]
pub struct Expansion {
    /// Whether `//` is a division that some other constraint makes exact, as on a board's own lines.
    pub quotients_are_exact: bool,
    /// None of these is 0 in a solution.
    pub divisors: Vec<Polynomial>,
}

impl Expansion {
    pub fn for_board_lines() -> Self {
        Self {
            quotients_are_exact: true,
            divisors: Vec::new(),
        }
    }

    /// `left − right`. `None` if either is more than sums, products, quotients and small powers.
    pub fn difference(&mut self, left: &Expr, right: &Expr) -> Option<Fraction> {
        let (left, right) = (self.fraction(left)?, self.fraction(right)?);
        self.apply(left, Op::Subtract, right)
    }

    fn fraction(&mut self, expr: &Expr) -> Option<Fraction> {
        let whole = |above| Some(Fraction { above, below: None });
        match expr {
            Expr::Word(word) => match word[..] {
                [Symbol::Unknown(index)] => whole(Polynomial::unknown(index)),
                _ if word.is_literal() => whole(Polynomial::constant(
                    word.value(10, sumsmith_model::NO_UNKNOWNS).small()?,
                )),
                _ => None,
            },
            Expr::Constant(value) => whole(Polynomial::constant(value.try_into().ok()?)),
            Expr::Negative(inner) => {
                let inner = self.fraction(inner)?;
                self.apply(whole(Polynomial::default())?, Op::Subtract, inner)
            }
            Expr::Chain(first, rest) => {
                let mut value = self.fraction(first)?;
                for (op, operand) in rest {
                    let operand = self.fraction(operand)?;
                    value = self.apply(value, *op, operand)?;
                }
                Some(value)
            }
            Expr::Power(factor, exponent) if exponent.is_literal() => {
                let times = exponent
                    .value(10, sumsmith_model::NO_UNKNOWNS)
                    .ok()?
                    .small()?;
                if !(1..=MOST_TERMS as i128).contains(&times) {
                    return None;
                }
                let mut power = self.fraction(factor)?;
                for _ in 1..times {
                    let factor = self.fraction(factor)?;
                    power = self.apply(power, Op::Multiply, factor)?;
                }
                Some(power)
            }
            Expr::Power(..)
            | Expr::Sqrt(_)
            | Expr::Factorial(_)
            | Expr::Call(..)
            | Expr::Signs(..) => None,
        }
    }

    fn apply(&mut self, left: Fraction, op: Op, right: Fraction) -> Option<Fraction> {
        match op {
            Op::Add | Op::Subtract => {
                let sign = if op == Op::Add { 1 } else { -1 };
                let left_part = scaled(left.above, &right.below)?;
                let right_part = scaled(right.above, &left.below)?;
                Some(Fraction {
                    above: left_part.plus(sign, &right_part)?,
                    below: product(left.below, &right.below)?,
                })
            }
            Op::Multiply => Some(Fraction {
                above: left.above.times(&right.above)?,
                below: product(left.below, &right.below)?,
            }),
            Op::Quotient if !self.quotients_are_exact => None,
            Op::Divide | Op::Quotient => {
                self.divisors.push(right.above.clone());
                Some(Fraction {
                    above: scaled(left.above, &right.below)?,
                    below: Some(scaled(right.above, &left.below)?),
                })
            }
            Op::Remainder => None,
        }
    }
}

fn scaled(polynomial: Polynomial, factor: &Option<Polynomial>) -> Option<Polynomial> {
    match factor {
        Some(factor) => polynomial.times(factor),
        None => Some(polynomial),
    }
}

/// The product of two denominators.
fn product(left: Option<Polynomial>, right: &Option<Polynomial>) -> Option<Option<Polynomial>> {
    match left {
        Some(left) => scaled(left, right).map(Some),
        None => Some(right.clone()),
    }
}
