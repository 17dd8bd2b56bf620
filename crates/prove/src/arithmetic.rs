//! Working out formulas, and spelling their values in a word's letters.

use smallvec::SmallVec;
use sumsmith_model::{Op, Symbol};
use sumsmith_proof::reason::{Assumption, Calculation, Formula, Isolation, Misfit};

use crate::view::View;

pub(crate) type Operands = SmallVec<[i128; 6]>;

/// What a formula comes to, with the value that `value_of` has for each number. `None` past 128 bits.
pub(crate) fn work_out(
    formula: &Formula,
    value_of: &mut impl FnMut(usize) -> Option<i128>,
) -> Option<i128> {
    match formula {
        Formula::Number(number) => value_of(*number),
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, op, right) => {
            apply(work_out(left, value_of)?, *op, work_out(right, value_of)?)
        }
        Formula::Power(base, exponent) => {
            work_out(base, value_of)?.checked_pow(work_out(exponent, value_of)?.try_into().ok()?)
        }
    }
}

fn apply(left: i128, op: Op, right: i128) -> Option<i128> {
    match op {
        Op::Add => left.checked_add(right),
        Op::Subtract => left.checked_sub(right),
        _ => left.checked_mul(right),
    }
}

/// Whether every exponent is a constant, so that last digits depend on last digits alone.
pub(crate) fn has_fixed_powers(formula: &Formula) -> bool {
    match formula {
        Formula::Apply(left, _, right) => has_fixed_powers(left) && has_fixed_powers(right),
        Formula::Power(base, exponent) => {
            has_fixed_powers(base) && matches!(**exponent, Formula::Constant(_))
        }
        Formula::Number(_) | Formula::Constant(_) => true,
    }
}

/// The last `places` symbols, or all if there are fewer.
pub(crate) fn tail(symbols: &[Symbol], places: usize) -> &[Symbol] {
    &symbols[symbols.len().saturating_sub(places)..]
}

/// The most or the least that a formula can be, noting the value that each number takes for that.
/// `None` where factors may be negative.
pub(crate) fn extreme(
    formula: &Formula,
    is_most: bool,
    view: View,
    operands: &mut Operands,
) -> Option<i128> {
    match formula {
        Formula::Number(number) => {
            let span = view.span(*number);
            operands.push(if is_most { span.most } else { span.least });
            operands.last().copied()
        }
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, op, right) => {
            if *op == Op::Multiply && !(is_at_least(left, 0, view) && is_at_least(right, 0, view)) {
                return None;
            }
            let is_right_most = if *op == Op::Subtract {
                !is_most
            } else {
                is_most
            };
            apply(
                extreme(left, is_most, view, operands)?,
                *op,
                extreme(right, is_right_most, view, operands)?,
            )
        }
        Formula::Power(base, exponent) => {
            // A power of 0 falls as its exponent rises.
            let least_base = if matches!(**exponent, Formula::Constant(_)) {
                0
            } else {
                1
            };
            if !is_at_least(base, least_base, view) || !is_at_least(exponent, 0, view) {
                return None;
            }
            let base = extreme(base, is_most, view, operands)?;
            base.checked_pow(
                extreme(exponent, is_most, view, operands)?
                    .try_into()
                    .ok()?,
            )
        }
    }
}

pub(crate) fn is_at_least(formula: &Formula, bound: i128, view: View) -> bool {
    let is_plain_to_see = bound <= 0 && matches!(formula, Formula::Number(_));
    is_plain_to_see
        || extreme(formula, false, view, &mut Operands::new()).is_some_and(|least| least >= bound)
}

/// How many decimal digits it has.
pub(crate) fn length(value: i128) -> u32 {
    value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1
}

/// What it costs to do a calculation: more for long multiplications, divisions and roots.
pub(crate) fn effort(isolation: &Isolation, calculation: &Calculation) -> u32 {
    const COST_OF_CALCULATION: u32 = 2;
    const COST_OF_INVERSE: u32 = 2;
    let lengths = || {
        calculation
            .operands
            .iter()
            .copied()
            .chain([calculation.value])
            .map(length)
    };
    let shortest = lengths().min().unwrap_or(1);
    let longest = lengths().max().unwrap_or(1);
    let is_inverse = isolation.over.is_some() || isolation.root > 1;
    let is_product = matches!(
        isolation.top,
        Formula::Power(..) | Formula::Apply(_, Op::Multiply, _)
    );
    let digit_steps = if is_inverse || is_product {
        shortest * longest
    } else {
        longest
    };
    let inverse = if is_inverse { COST_OF_INVERSE } else { 0 };
    COST_OF_CALCULATION + calculation.operands.len() as u32 + digit_steps / 2 + inverse
}

/// The values that a whole word's open unknowns take if it is `value`, or why they can't.
pub(crate) fn spell(word: &[Symbol], value: i128, view: View) -> Result<Assumption, Misfit> {
    let mut values = Assumption::new();
    spell_onto(&mut values, word, value, 0, view)?;
    Ok(values)
}

/// The same for symbols whose last is in `last_place`, where `values` holds what has been spelt already.
pub(crate) fn spell_onto(
    values: &mut Assumption,
    symbols: &[Symbol],
    value: i128,
    last_place: usize,
    view: View,
) -> Result<(), Misfit> {
    if value < 0 {
        return Err(Misfit::Negative);
    }
    let base = i128::from(view.setup.base);
    let mut digits: SmallVec<[u8; 16]> = SmallVec::new();
    let mut rest = value;
    for _ in symbols {
        digits.push((rest % base) as u8);
        rest /= base;
    }
    if rest > 0 {
        return Err(Misfit::TooLong);
    }
    // A clash with a known digit is the plainest, so it is looked for first.
    for (index, (&symbol, &digit)) in symbols.iter().rev().zip(&digits).enumerate().rev() {
        match view.digit_of(symbol) {
            Some(known) if known != digit => {
                return Err(Misfit::Differs {
                    place: last_place + index,
                    known,
                });
            }
            _ => {}
        }
    }
    for (symbol, &digit) in symbols.iter().zip(digits.iter().rev()) {
        let Some(var) = symbol.unknown().filter(|&var| view.is_open(var)) else {
            continue;
        };
        if let Some(&(_, earlier)) = values.iter().find(|(other, _)| *other == var) {
            if earlier != digit {
                return Err(Misfit::Both {
                    var,
                    digits: [earlier, digit],
                });
            }
            continue;
        }
        if let Some(&(other, _)) = values
            .iter()
            .find(|&&(other, held)| held == digit && view.setup.must_differ(other, var))
        {
            return Err(Misfit::Shared {
                vars: [other, var],
                digit,
            });
        }
        if !view.digits(var).has(digit) {
            let is_taken = view.taken(var).has(digit);
            return Err(if is_taken {
                Misfit::Taken { var, digit }
            } else {
                Misfit::RuledOut { var, digit }
            });
        }
        values.push((var, digit));
    }
    Ok(())
}

/// The prime factors of a number from 2 up, in rising order.
pub(crate) fn primes(mut number: i128) -> Vec<i128> {
    let mut primes = Vec::new();
    let mut prime = 2;
    while prime * prime <= number {
        if number % prime == 0 {
            primes.push(prime);
            number /= prime;
        } else {
            prime += 1;
        }
    }
    primes.push(number);
    primes
}
