//! Checking lists of the values that a number can have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use num_integer::{Integer, Roots};
use sumsmith_model::{Constraint, Expr, Op, Property};
use sumsmith_proof::reason::{Assumption, Span, Trial, ValueSource};

use crate::equation::remainder_rule;
use crate::numbers::digits_of;
use crate::polynomial::{Expander, Polynomial, value_in};
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// No step lists more values than this, by far.
const MOST_VALUES: i128 = 1000;

/// Values for one or two of the catalogue's numbers.
type Values = Vec<(usize, i128)>;

/// The digits that these values give their numbers, if the numbers can have them.
fn spelt(values: &Values, facts: Facts) -> Option<Assumption> {
    let mut spelt = Assumption::new();
    for &(number, value) in values {
        let word = facts.word(number);
        if !(0..facts.base().pow(word.len() as u32)).contains(&value) {
            return None;
        }
        for (symbol, digit) in word.iter().zip(digits_of(value, word.len(), facts.base())) {
            let fits = match symbol.unknown() {
                None => symbol.digit(&[]) == digit,
                Some(var) => {
                    let is_shared = spelt.iter().any(|&(other, taken)| {
                        taken == digit && facts.premises.must_differ(other, var)
                    });
                    let is_another = value_in(&spelt, var).is_some_and(|earlier| earlier != digit);
                    spelt.push((var, digit));
                    facts.candidates(var).has(digit) && !is_shared && !is_another
                }
            };
            if !fits {
                return None;
            }
        }
    }
    Some(spelt)
}

fn few(range: RangeInclusive<i128>) -> Result<RangeInclusive<i128>, Flaw> {
    demand(range.end() - range.start() < MOST_VALUES, Flaw::List)?;
    Ok(range)
}

/// A range that holds whatever `step` must be multiplied by to lie in the span, or just below it.
fn multipliers(span: Span, step: i128) -> Result<RangeInclusive<i128>, Flaw> {
    demand(step > 0, Flaw::Arithmetic)?;
    few(span.least / step..=span.most / step)
}

/// The digits of each value that fits, once the trials are found to leave none out.
pub(crate) fn fitting(
    source: &ValueSource,
    trials: &[Trial],
    facts: Facts,
) -> Result<Vec<Assumption>, Flaw> {
    let is_in_span = |&(number, value): &(usize, i128)| {
        let span = facts.span(number);
        (span.least..=span.most).contains(&value)
    };
    let mut possible = all_values(source, facts)?;
    possible.retain(|values| values.iter().all(is_in_span));
    let lists_only_fitting = matches!(source, ValueSource::Range { .. });
    let mut cases = Vec::new();
    for values in &possible {
        let trial = trials.iter().find(|trial| trial.values == *values);
        match spelt(values, facts) {
            Some(case) => {
                demand(trial.is_some_and(|trial| trial.fits), Flaw::List)?;
                cases.push(case);
            }
            None => demand(trial.is_some() || lists_only_fitting, Flaw::List)?,
        }
    }
    Ok(cases)
}

/// Values among which are all that the source allows within the numbers' bounds.
fn all_values(source: &ValueSource, facts: Facts) -> Result<Vec<Values>, Flaw> {
    match *source {
        ValueSource::Range { number } => Ok(multipliers(facts.span(number), 1)?
            .map(|value| vec![(number, value)])
            .collect()),
        ValueSource::Multiples {
            rule,
            number,
            divisor,
            remainder,
        } => {
            let own = remainder_rule(facts.rule(rule)?, facts.premises.base);
            demand(
                own == Some((facts.word(number), divisor, remainder)),
                Flaw::NotThePuzzles,
            )?;
            Ok(multipliers(facts.span(number), divisor)?
                .map(|times| vec![(number, times * divisor + remainder)])
                .collect())
        }
        ValueSource::Ratio {
            rule,
            numbers,
            parts,
        } => {
            demand(
                is_ratio(rule, numbers, parts, facts) == Some(true),
                Flaw::NotThePuzzles,
            )?;
            let least = (facts.span(numbers[0]).least / parts[0])
                .max(facts.span(numbers[1]).least / parts[1]);
            let most = (facts.span(numbers[0]).most / parts[0])
                .min(facts.span(numbers[1]).most / parts[1]);
            let range = few(least..=most)?;
            Ok(range
                .map(|times| {
                    vec![
                        (numbers[0], times * parts[0]),
                        (numbers[1], times * parts[1]),
                    ]
                })
                .collect())
        }
        ValueSource::Powers {
            rule,
            number,
            exponent,
            divisor,
            root_step,
        } => powers(rule, number, exponent, divisor, root_step, facts),
        ValueSource::Factors {
            rule,
            numbers,
            product,
            ref primes,
        } => {
            factorises(product, primes)?;
            demand(
                other_side(rule, numbers, facts) == Some(Polynomial::constant(product)),
                Flaw::NotThePuzzles,
            )?;
            let small = (1..=product.isqrt()).filter(|divisor| product % divisor == 0);
            let divisors: BTreeSet<i128> = small
                .flat_map(|divisor| [divisor, product / divisor])
                .collect();
            Ok(divisors
                .into_iter()
                .map(|divisor| vec![(numbers[0], divisor), (numbers[1], product / divisor)])
                .collect())
        }
        ValueSource::Prime {
            rule,
            numbers,
            known,
            ref primes,
            unrepeated,
        } => {
            factorises(known, primes)?;
            demand(
                other_side(rule, numbers, facts).is_some_and(|side| side.is_multiple_of(known)),
                Flaw::NotThePuzzles,
            )?;
            let &prime = primes.last().ok_or(Flaw::Arithmetic)?;
            let mut all = Vec::new();
            for number in numbers {
                if unrepeated == Some(number) {
                    halves_differ(number, prime, facts)?;
                } else {
                    all.extend(
                        multipliers(facts.span(number), prime)?
                            .map(|times| vec![(number, times * prime)]),
                    );
                }
            }
            Ok(all)
        }
    }
}

fn is_ratio(rule: usize, numbers: [usize; 2], parts: [i128; 2], facts: Facts) -> Option<bool> {
    let expander = Expander::new(facts.premises.base);
    let own = expander.difference(facts.rule(rule).ok()?.sides()?)?;
    let crossed = expander
        .word(facts.word(numbers[0]))?
        .scaled(parts[1])?
        .plus(&expander.word(facts.word(numbers[1]))?, -parts[0])?;
    let var = crossed.vars().first().copied()?;
    let is_in_proportion = own.weight(var) != 0
        && own.scaled(crossed.weight(var))? == crossed.scaled(own.weight(var))?;
    Some(parts[0] > 0 && parts[1] > 0 && parts[0].gcd(&parts[1]) == 1 && is_in_proportion)
}

fn powers(
    rule: usize,
    number: usize,
    exponent: u32,
    divisor: i128,
    root_step: i128,
    facts: Facts,
) -> Result<Vec<Values>, Flaw> {
    let word = facts.word(number);
    let property = match exponent {
        2 => Property::Square,
        3 => Property::Cube,
        _ => return Err(Flaw::NotThePuzzles),
    };
    demand(
        *facts.rule(rule)? == Constraint::Is(property, Expr::from(word)),
        Flaw::NotThePuzzles,
    )?;
    demand(
        facts
            .expander()
            .word(word)
            .is_some_and(|own| own.is_multiple_of(divisor)),
        Flaw::Arithmetic,
    )?;
    // The roots whose powers are multiples of the divisor are the multiples of the least such root.
    let least_root = (1..=divisor).find(|root| root.pow(exponent) % divisor == 0);
    demand(least_root == Some(root_step), Flaw::Arithmetic)?;
    let span = facts.span(number);
    let roots = Span {
        least: span.least.nth_root(exponent),
        most: span.most.max(0).nth_root(exponent),
    };
    Ok(multipliers(roots, root_step)?
        .map(|times| vec![(number, (times * root_step).pow(exponent))])
        .collect())
}

fn factorises(number: i128, primes: &[i128]) -> Verdict {
    let is_prime =
        |&prime: &i128| prime > 1 && (2..=prime.isqrt()).all(|factor| prime % factor != 0);
    demand(
        number > 1 && primes.iter().all(is_prime) && primes.iter().product::<i128>() == number,
        Flaw::Arithmetic,
    )
}

/// What a rule makes the product of two numbers equal to.
fn other_side(rule: usize, numbers: [usize; 2], facts: Facts) -> Option<Polynomial> {
    let (left, right) = facts.rule(rule).ok()?.sides()?;
    let words = Some((facts.word(numbers[0]), facts.word(numbers[1])));
    let (_, other) = [(left, right), (right, left)]
        .into_iter()
        .find(|(side, _)| side.two_words(Op::Multiply) == words)?;
    facts.expander().expr(other)
}

/// A number of two halves is a multiple of 11, 101 or the like only if they are the same.
fn halves_differ(number: usize, prime: i128, facts: Facts) -> Verdict {
    let word = facts.word(number);
    let (front, back) = word.split_at(word.len() / 2);
    let mut pairs = front
        .iter()
        .zip(back)
        .filter_map(|(one, other)| one.unknown().zip(other.unknown()));
    let differ = pairs.any(|(one, other)| facts.premises.must_differ(one, other));
    demand(
        front.len() == back.len() && prime == facts.base().pow(front.len() as u32) + 1 && differ,
        Flaw::Arithmetic,
    )
}
