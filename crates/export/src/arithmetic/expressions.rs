//! Expressions, as fractions of terms that divide only where the result is whole.

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};
use sumsmith_model::limits::NUMBER_BITS;
use sumsmith_model::{Comparison, Error, Expr, Message, Op, message};

use super::Arithmetic;
use crate::dialect::Dialect;
use crate::term::{Binding, Fraction, Term};
use crate::unfit;

/// Denominators are written out again at each use, so a tower of them grows without bound.
pub(super) const LONGEST_TERM: usize = 1 << 16;

pub(super) fn checked(fraction: Fraction) -> Result<Fraction, Error> {
    let is_huge = |term: &Term| term.text.len() > LONGEST_TERM || term.reach.bits() > NUMBER_BITS;
    if is_huge(&fraction.above) || is_huge(&fraction.below) {
        return Err(unfit(message!("export-unfit-too-long")));
    }
    Ok(fraction)
}

impl Arithmetic {
    /// The expression as a whole number. `refusal` says why it must not be a fraction.
    pub(super) fn whole(&mut self, expr: &Expr, refusal: Message) -> Result<Term, Error> {
        let Fraction { above, below } = self.fraction(expr)?;
        if below.is_one() {
            Ok(above)
        } else {
            Err(unfit(refusal))
        }
    }

    /// The expression as a whole number, with the test that it is one.
    pub(super) fn if_whole(&mut self, expr: &Expr) -> Result<Term, Error> {
        let Fraction { above, below } = self.fraction(expr)?;
        if below.is_one() {
            return Ok(above);
        }
        self.compare(
            &self.remainder(&above, &below),
            Comparison::Equal,
            &Term::number(0),
        );
        Ok(self.quotient(&above, &below))
    }

    pub(super) fn fraction(&mut self, expr: &Expr) -> Result<Fraction, Error> {
        checked(match expr {
            Expr::Word(word) => self.word(word).into(),
            Expr::Constant(value) => Term::number(value.clone()).into(),
            Expr::Negative(inner) => {
                let Fraction { above, below } = self.fraction(inner)?;
                Fraction {
                    above: above.negated(),
                    below,
                }
            }
            Expr::Chain(first, rest) => {
                let mut value = self.fraction(first)?;
                for (op, operand) in rest {
                    let operand = self.fraction(operand)?;
                    value = checked(self.apply(&value, *op, &operand))?;
                }
                value
            }
            Expr::Power(base, exponent) => {
                let base = self.fraction(base)?;
                let exponent =
                    self.whole(exponent, message!("export-unfit-fractional-exponent"))?;
                Fraction {
                    above: self.power(&base.above, &exponent)?,
                    below: self.power(&base.below, &exponent)?,
                }
            }
            Expr::Sqrt(inner) => {
                let square = self.whole(inner, message!("export-unfit-root-of-fraction"))?;
                let name = self.names.numbered("Root");
                self.root(2, &square, &name).into()
            }
            Expr::Factorial(_) => return Err(unfit(message!("export-unfit-factorial"))),
            Expr::Call(function, arguments) => self.call(*function, arguments)?,
            Expr::Signs(first, rest) => self.signs(first, rest)?,
        })
    }

    fn apply(&mut self, left: &Fraction, op: Op, right: &Fraction) -> Fraction {
        let divides = matches!(op, Op::Divide | Op::Quotient | Op::Remainder);
        if divides && right.above.may_be_zero() {
            self.compare(&right.above, Comparison::NotEqual, &Term::number(0));
        }
        let (first, second, below) = left.common(right);
        match op {
            Op::Add => Fraction {
                above: first.plus(&second),
                below,
            },
            Op::Subtract => Fraction {
                above: first.minus(&second),
                below,
            },
            Op::Multiply => Fraction {
                above: left.above.times(&right.above),
                below,
            },
            Op::Divide => Fraction {
                above: first,
                below: second,
            },
            Op::Quotient => self.quotient(&first, &second).into(),
            Op::Remainder => Fraction {
                above: self.remainder(&first, &second),
                below,
            },
        }
    }

    /// The remainder that has the divisor's sign.
    pub(super) fn remainder(&self, dividend: &Term, divisor: &Term) -> Term {
        let range = Term::remainder_range(divisor);
        match self.dialect {
            Dialect::Python => dividend.infix("%", divisor, Binding::Product, range),
            // MiniZinc's remainder has the dividend's sign.
            Dialect::MiniZinc if !dividend.divides_plainly(divisor) => {
                let signed = dividend.infix(
                    "mod",
                    divisor,
                    Binding::Product,
                    (-divisor.size(), divisor.size()),
                );
                signed
                    .plus(divisor)
                    .infix("mod", divisor, Binding::Product, range)
            }
            _ => dividend.infix("mod", divisor, Binding::Product, range),
        }
    }

    /// The quotient, rounded down.
    pub(super) fn quotient(&self, dividend: &Term, divisor: &Term) -> Term {
        let range = dividend.quotient_range(divisor);
        let is_plain = dividend.divides_plainly(divisor);
        match self.dialect {
            Dialect::Python => dividend.infix("//", divisor, Binding::Product, range),
            Dialect::Prolog | Dialect::Clpfd if is_plain => {
                dividend.infix("//", divisor, Binding::Product, range)
            }
            Dialect::MiniZinc if !is_plain => {
                let multiple = dividend.minus(&self.remainder(dividend, divisor));
                multiple.infix("div", divisor, Binding::Product, range)
            }
            _ => dividend.infix("div", divisor, Binding::Product, range),
        }
    }

    fn power(&mut self, base: &Term, exponent: &Term) -> Result<Term, Error> {
        if base.is_one() {
            return Ok(base.clone());
        }
        if exponent.low.is_negative() {
            return Err(unfit(message!("export-unfit-negative-exponent")));
        }
        let high = match exponent.high.to_u32() {
            Some(times) if base.size().bits() * u64::from(times) <= NUMBER_BITS => {
                base.size().pow(times).max(BigInt::one())
            }
            _ => return Err(unfit(message!("export-unfit-large-power"))),
        };
        let low = if base.low.is_negative() {
            -&high
        } else {
            BigInt::zero()
        };
        self.uses.power = true;
        let sign = match self.dialect {
            Dialect::MiniZinc => return Ok(Term::call("pow", &[base, exponent], (low, high))),
            Dialect::Python => "**",
            Dialect::Prolog | Dialect::Clpfd => "^",
        };
        let text = format!(
            "{} {sign} {}",
            base.at_least(Binding::Whole),
            exponent.at_least(Binding::Whole)
        );
        Ok(Term::built(
            text,
            Binding::Power,
            &[base, exponent],
            (low, high),
        ))
    }
}
