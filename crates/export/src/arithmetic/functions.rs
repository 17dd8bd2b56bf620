//! `digitsum` and the other functions, in plain arithmetic wherever that can be.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use sumsmith_model::{Comparison, Error, ErrorKind, Expr, Function, Setting, message};

use super::Arithmetic;
use super::expressions::{LONGEST_TERM, checked};
use crate::term::{Fraction, Term};
use crate::unfit;

/// One place of a number whose length is not known.
struct DigitPlace {
    digit: Term,
    /// It is 1 if the number is long enough to have this place, and 0 if not.
    is_there: Term,
}

impl Arithmetic {
    pub(super) fn call(
        &mut self,
        function: Function,
        arguments: &[Expr],
    ) -> Result<Fraction, Error> {
        let value = match (function, &arguments[0]) {
            (Function::Abs, argument) => {
                let Fraction { above, below } = self.fraction(argument)?;
                return Ok(Fraction {
                    above: above.absolute(),
                    below: below.absolute(),
                });
            }
            (Function::DigitSum { base }, Expr::Word(word))
                if base == self.base && word.len() > 1 =>
            {
                Term::sum(word.iter().map(|&symbol| self.symbol(symbol)))
            }
            (Function::DigitSum { base }, argument) => Term::sum(
                self.places(argument, base)?
                    .into_iter()
                    .map(|place| place.digit),
            ),
            (Function::DigitProduct { base }, argument) => {
                digit_product(&self.places(argument, base)?)
            }
            (Function::Reverse { base }, argument) => reversed(&self.places(argument, base)?, base),
            (Function::Gcd | Function::Lcm, _) => self.common(function, arguments)?,
        };
        Ok(value.into())
    }

    /// The places of a whole number from 0, from the units.
    fn places(&mut self, expr: &Expr, base: u8) -> Result<Vec<DigitPlace>, Error> {
        let mut number = self.if_whole(expr)?;
        if number.low.is_negative() {
            self.compare(&number, Comparison::AtLeast, &Term::number(0));
            number.low = BigInt::zero();
        }
        let one = Term::number(1);
        let mut places = vec![DigitPlace {
            digit: self.remainder(&number, &Term::number(base)),
            is_there: one.clone(),
        }];
        let mut place_value = BigInt::from(base);
        let mut length = 0;
        while place_value <= number.high {
            let above = self.quotient(&number, &Term::number(place_value.clone()));
            length += above.text.len();
            if length > LONGEST_TERM {
                return Err(unfit(message!("export-unfit-too-long")));
            }
            places.push(DigitPlace {
                digit: self.remainder(&above, &Term::number(base)),
                is_there: Term::call("min", &[&one, &above], (BigInt::zero(), BigInt::one())),
            });
            place_value *= base;
        }
        Ok(places)
    }

    /// The greatest common divisor or the least common multiple.
    fn common(&mut self, function: Function, arguments: &[Expr]) -> Result<Term, Error> {
        if self.dialect.is_declarative() {
            return Err(ErrorKind::Unmet
                .because(message!(
                    "export-function-not-in-model",
                    function = function.name()
                ))
                .with_help(message!("export-try", option = Setting::To.to("python"))));
        }
        self.uses.gcd = true;
        let mut result = self.if_whole(&arguments[0])?.absolute();
        for argument in &arguments[1..] {
            let next = self.if_whole(argument)?.absolute();
            let greatest = result.size().max(next.size());
            let divisor = Term::call("gcd", &[&result, &next], (BigInt::zero(), greatest.clone()));
            result = if function == Function::Gcd {
                divisor
            } else {
                let not_zero = Term::call(
                    "max",
                    &[&Term::number(1), &divisor],
                    (BigInt::one(), greatest + 1),
                );
                self.quotient(&result.times(&next), &not_zero)
            };
            result = checked(result.into())?.above;
        }
        Ok(result)
    }
}

/// A place that is not there counts as a factor of 1.
fn digit_product(places: &[DigitPlace]) -> Term {
    let mut product = places[0].digit.clone();
    for place in &places[1..] {
        product = product.times(&place.digit.plus(&Term::number(1)).minus(&place.is_there));
    }
    product
}

/// Each place that is there moves the digits so far one place left.
fn reversed(places: &[DigitPlace], base: u8) -> Term {
    let mut number = places[0].digit.clone();
    for place in &places[1..] {
        let shift = Term::number(1).plus(&Term::number(base - 1).times(&place.is_there));
        number = number.times(&shift).plus(&place.digit);
    }
    number
}
