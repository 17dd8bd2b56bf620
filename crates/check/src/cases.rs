//! Checking splits on whole numbers.

use super::demand;
use super::numbers::digits_of;
use super::record::Facts;
use sumsmith_model::{Constraint, Op, Symbol, Word};
use sumsmith_proof::reason::{Assumption, Reason};

/// The digits that a value gives a number, if it can have them.
fn fit(word: &Word, value: i128, facts: Facts) -> Option<Assumption> {
    let base = facts.ground.base;
    let digits = digits_of(value, word.len(), base);
    let pairs = || word.iter().copied().zip(digits.iter().copied());
    let clash = |a: (Symbol, u8), b: (Symbol, u8)| {
        if a.0 == b.0 {
            a.1 != b.1
        } else {
            a.1 == b.1
                && a.0
                    .unknown()
                    .zip(b.0.unknown())
                    .is_some_and(|(a, b)| facts.ground.must_differ(a, b))
        }
    };
    let fits = value < base.pow(word.len() as u32)
        && pairs().all(|it| facts.digits(it.0).has(it.1) && pairs().all(|other| !clash(it, other)));
    fits.then(|| {
        pairs()
            .filter_map(|(symbol, digit)| Some((symbol.unknown()?, digit)))
            .collect()
    })
}

/// All the values that a number can have, once they are found to be the ones listed.
pub(super) fn values(
    number: usize,
    listed: &[i128],
    facts: Facts,
) -> Result<Vec<Assumption>, &'static str> {
    let (word, span) = (&facts.ground.legend.numbers[number], facts.span(number));
    demand(
        span.most - span.least < 1000,
        "it has too many values to try",
    )?;
    let fitting =
        || (span.least..=span.most).filter_map(|value| Some((value, fit(word, value, facts)?)));
    demand(
        fitting().all(|it| listed.contains(&it.0)),
        "it leaves a value out",
    )?;
    Ok(fitting().map(|it| it.1).collect())
}

/// All the cases that a split by factors must cover.
pub(super) fn factor_cases(reason: &Reason, facts: Facts) -> Result<Vec<Assumption>, &'static str> {
    const WRONG: &str = "its product is not the puzzle's";
    let &Reason::Factors {
        rule,
        numbers,
        known,
        ref primes,
        prime,
        unrepeated,
    } = reason
    else {
        return Err(WRONG);
    };
    let (words, base) = (
        numbers.map(|it| &facts.ground.legend.numbers[it]),
        facts.ground.base,
    );
    let (left, right) = facts.rule(rule).and_then(Constraint::sides).ok_or(WRONG)?;
    let other = [(left, right), (right, left)]
        .into_iter()
        .find(|it| it.0.two_words(Op::Multiply) == Some(words.into()))
        .ok_or(WRONG)?
        .1;
    let other = super::algebra::Polynomial::of_expr(other, base, usize::MAX, &|var| {
        facts.record.placed[var]
    })
    .ok_or(WRONG)?;
    let is_prime = |&it: &i128| it > 1 && (2..=it.isqrt()).all(|factor| it % factor != 0);
    demand(
        known > 1 && primes.iter().all(is_prime) && primes.iter().product::<i128>() == known,
        "it factorises wrongly",
    )?;
    let fit = |word: &Word, value: i128| fit(word, value, facts);
    let Some(prime) = prime else {
        demand(other == super::algebra::Polynomial::constant(known), WRONG)?;
        let divisors = (1..=known.isqrt())
            .filter(|it| known % it == 0)
            .flat_map(|it| [it, known / it]);
        let span = facts.span(numbers[0]);
        return Ok(divisors
            .filter(|&it| {
                (span.least..=span.most).contains(&it) && fit(words[1], known / it).is_some()
            })
            .filter_map(|it| fit(words[0], it))
            .collect());
    };
    demand(
        other.is_multiple_of(known) && primes.contains(&prime),
        WRONG,
    )?;
    let mut cases = Vec::new();
    for (number, word) in numbers.into_iter().zip(words) {
        let (span, half) = (facts.span(number), word.len() / 2);
        if unrepeated == Some(number) {
            let differ = |at: usize| {
                word[at]
                    .unknown()
                    .zip(word[half + at].unknown())
                    .is_some_and(|(a, b)| facts.ground.must_differ(a, b))
            };
            demand(
                word.len() % 2 == 0 && prime == base.pow(half as u32) + 1 && (0..half).any(differ),
                "its halves can be the same",
            )?;
            continue;
        }
        demand(
            (span.most - span.least) / prime < 1000,
            "it has too many multiples to try",
        )?;
        cases.extend(
            (span.least / prime..=span.most / prime)
                .map(|it| it * prime)
                .filter(|&it| it >= span.least)
                .filter_map(|it| fit(word, it)),
        );
    }
    Ok(cases)
}
