//! Checking steps about whole numbers.

use std::cmp::Ordering;

use super::lines::narrowing;
use super::record::Facts;
use super::{Verdict, demand};
use sumsmith_model::{Comparison, Constraint, Digits, Number, Op, Symbol, Word};
use sumsmith_proof::reason::{Finding, Formula, Isolation, Misfit, Reason, Reckoning, Span, Var};

fn number_of(formula: &Formula, of: &mut impl FnMut(usize) -> Option<i128>) -> Option<Number> {
    match formula {
        Formula::Number(number) => of(*number).map(Number::Small),
        Formula::Constant(value) => Some(Number::Small(*value)),
        Formula::Apply(left, op, right) => {
            number_of(left, of)?.apply(*op, &number_of(right, of)?).ok()
        }
        Formula::Power(base, power) => number_of(base, of)?.power(&number_of(power, of)?).ok(),
    }
}

fn quotient(isolation: &Isolation, mut of: impl FnMut(usize) -> Option<i128>) -> Option<Number> {
    let top = number_of(&isolation.top, &mut of)?;
    top.apply(
        Op::Divide,
        &isolation
            .over
            .as_ref()
            .map_or(Some(Number::Small(1)), |it| number_of(it, &mut of))?,
    )
    .ok()
}

/// Tries the rearranged rule against the rule itself, with made-up values for its numbers.
fn is_rearranged(isolation: &Isolation, facts: Facts) -> Option<bool> {
    let (rule @ Constraint::Compare(left, _, right), numbers) =
        (facts.rule(isolation.rule)?, &facts.ground.legend.numbers)
    else {
        return None;
    };
    let tries = [[2, 3, 5, 7, 11], [13, 7, 2, 3, 17], [4, 9, 14, 6, 3]]
        .into_iter()
        .filter_map(|made_up: [i128; 5]| {
            let own = |number: usize| made_up[number % 5] + (number / 5 % 7) as i128;
            let value = quotient(isolation, |it| Some(own(it)))?;
            let with = |shift: i128| {
                let target = value
                    .apply(Op::Add, &Number::Small(shift))
                    .unwrap_or(Number::Small(0));
                move |word: &Word| match numbers.iter().position(|it| it == word) {
                    Some(number) if number == isolation.target => target.clone(),
                    Some(number) => Number::Small(own(number)),
                    None => word.value(
                        facts.ground.base as u8,
                        &vec![0; facts.ground.legend.unknowns],
                    ),
                }
            };
            let sides = |shift| {
                left.value_by(&with(shift), &|| false)
                    .ok()
                    .zip(right.value_by(&with(shift), &|| false).ok())
            };
            let agrees = |(shift, order): (i128, Ordering)| {
                rule.holds_by(&with(shift), &|| false) == Ok(isolation.comparison.accepts(order))
            };
            Some(
                sides(0).map(|(a, b)| a == b)?
                    && [(0, Ordering::Equal), (1, Ordering::Greater)]
                        .into_iter()
                        .all(agrees),
            )
        });
    tries.reduce(|a, b| a && b)
}

fn reckoned(isolation: &Isolation, reckoning: &Reckoning) -> Option<Number> {
    let mut operands = reckoning.operands.iter().copied();
    quotient(isolation, |_| operands.next()).filter(|_| operands.next().is_none())
}

/// The least that it can be, where that is plain.
fn least(formula: &Formula, facts: Facts) -> Option<i128> {
    match formula {
        Formula::Number(number) => Some(facts.span(*number).least),
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, Op::Subtract, right) => {
            least(left, facts)?.checked_sub(most(right, facts)?)
        }
        Formula::Apply(left, Op::Add, right) => {
            least(left, facts)?.checked_add(least(right, facts)?)
        }
        Formula::Apply(left, _, right) => least(left, facts)
            .filter(|&it| it >= 0)?
            .checked_mul(least(right, facts).filter(|&it| it >= 0)?),
        Formula::Power(base, power) => least(base, facts)
            .filter(|&it| it >= 0)?
            .checked_pow(least(power, facts)?.try_into().ok()?),
    }
}

fn most(formula: &Formula, facts: Facts) -> Option<i128> {
    match formula {
        Formula::Number(number) => Some(facts.span(*number).most),
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, Op::Subtract, right) => {
            most(left, facts)?.checked_sub(least(right, facts)?)
        }
        Formula::Apply(left, Op::Add, right) => most(left, facts)?.checked_add(most(right, facts)?),
        Formula::Apply(left, _, right) => {
            least(formula, facts).and(most(left, facts)?.checked_mul(most(right, facts)?))
        }
        Formula::Power(base, power) => least(formula, facts)
            .and(most(base, facts)?.checked_pow(most(power, facts)?.try_into().ok()?)),
    }
}

/// Whether each operand is at or beyond the end that takes the formula furthest.
fn is_extreme(
    formula: &Formula,
    is_most: bool,
    operands: &mut impl Iterator<Item = i128>,
    facts: Facts,
) -> bool {
    let at_least = |part: &Formula, bound: i128| least(part, facts).is_some_and(|it| it >= bound);
    match formula {
        Formula::Number(number) => operands.next().is_some_and(|it| {
            if is_most {
                it >= facts.span(*number).most
            } else {
                (0..=facts.span(*number).least).contains(&it)
            }
        }),
        Formula::Constant(_) => true,
        Formula::Apply(left, op, right) => {
            (op.is_additive() || at_least(left, 0) && at_least(right, 0))
                && is_extreme(left, is_most, operands, facts)
                && is_extreme(right, is_most != (*op == Op::Subtract), operands, facts)
        }
        Formula::Power(base, power) => {
            at_least(base, i128::from(!matches!(**power, Formula::Constant(_))))
                && at_least(power, 0)
                && is_extreme(base, is_most, operands, facts)
                && is_extreme(power, is_most, operands, facts)
        }
    }
}

fn bound(isolation: &Isolation, reckoning: &Reckoning, is_most: bool, facts: Facts) -> Verdict {
    let mut operands = reckoning.operands.iter().copied();
    let value = reckoned(isolation, reckoning).ok_or("its arithmetic can't be done")?;
    let is_positive = |over: &Formula| {
        value >= Number::Small(0)
            && least(over, facts).is_some_and(|it| it >= i128::from(value == Number::Small(0)))
    };
    let is_furthest = is_extreme(&isolation.top, is_most, &mut operands, facts)
        && isolation.over.as_ref().is_none_or(|over| {
            is_positive(over) && is_extreme(over, !is_most, &mut operands, facts)
        });
    demand(
        is_furthest,
        "a number can go beyond the value that it is given",
    )?;
    let (beyond, step) = if is_most {
        (Ordering::Greater, 1)
    } else {
        (Ordering::Less, -1)
    };
    let allowed = |target: i128| {
        let order = Number::Small(target).cmp(&value);
        order != beyond && (order != Ordering::Equal || isolation.comparison.accepts(order))
    };
    demand(
        !isolation.comparison.accepts(beyond)
            && allowed(reckoning.value)
            && !allowed(reckoning.value + step),
        "it rounds wrongly",
    )?;
    demand(
        reckoning.is_rounded == (value != Number::Small(reckoning.value)),
        "it rounds wrongly",
    )
}

/// Confirms a finding, given that the target's symbols from `first` on start with `digits`.
fn spelling(
    word: &Word,
    first: usize,
    digits: &[u8],
    misfit: Option<Misfit>,
    facts: Facts,
) -> Verdict {
    let pairs = || word[first..].iter().copied().zip(digits.iter().copied());
    let gets = |var: Var| {
        pairs()
            .filter(|it| it.0.unknown() == Some(var))
            .map(|it| it.1)
            .collect::<Digits>()
    };
    let is_true = match misfit {
        None => true,
        Some(Misfit::Differs { place, known }) => {
            let at = word.len().checked_sub(place + 1 + first);
            word.at(place).and_then(|it| facts.known(it)) == Some(known)
                && at
                    .and_then(|it| digits.get(it))
                    .is_some_and(|&it| it != known)
        }
        Some(Misfit::Split(var)) => gets(var).len() > 1,
        Some(Misfit::Shared(a, b)) => {
            facts.ground.must_differ(a, b) && !(gets(a) & gets(b)).is_empty()
        }
        Some(Misfit::Taken { var, digit }) => {
            gets(var).has(digit) && facts.record.taken(var).has(digit)
        }
        Some(Misfit::RuledOut { var, digit }) => {
            gets(var).has(digit) && !facts.candidates(var).has(digit)
        }
        Some(_) => false,
    };
    demand(is_true, "the number does not misfit as it says")
}

pub(super) fn digits_of(value: i128, length: usize, base: i128) -> Vec<u8> {
    (0..length as u32)
        .rev()
        .map(|place| (value / base.pow(place) % base) as u8)
        .collect()
}

fn given_by(symbols: &[Symbol], digits: &[Digits], var: Var) -> Digits {
    symbols
        .iter()
        .zip(digits)
        .filter(|it| it.0.unknown() == Some(var))
        .fold(Digits::ALL, |all, it| all & *it.1)
}

pub(super) fn check(
    reason: &Reason,
    isolation: &Isolation,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    demand(
        is_rearranged(isolation, facts) == Some(true),
        "its rule is rearranged wrongly",
    )?;
    let (numbers, base) = (&facts.ground.legend.numbers, facts.ground.base);
    let word = &numbers[isolation.target];
    let (places, reckoning, misfit) = match reason {
        Reason::Estimate {
            least,
            most,
            misfit,
            ..
        } => {
            return estimate(
                isolation,
                [least.as_ref(), most.as_ref()],
                *misfit,
                finding,
                facts,
            );
        }
        Reason::Exact {
            reckoning, misfit, ..
        } => (None, reckoning, *misfit),
        Reason::Ending {
            places,
            reckoning,
            misfit,
            ..
        } => (Some(*places), reckoning, *misfit),
        _ => return Err("its reason is not about a number"),
    };
    let tail = |it: &Word| it.len().saturating_sub(places.unwrap_or(usize::MAX));
    let known: Option<Vec<_>> = isolation
        .operands()
        .into_iter()
        .map(|it| facts.value(&numbers[it][tail(&numbers[it])..]))
        .collect();
    demand(
        known.as_ref() == Some(&reckoning.operands) && isolation.comparison == Comparison::Equal,
        "its numbers are not those on the board",
    )?;
    demand(
        places.is_none() || isolation.over.is_none() && reckoning.value >= 0,
        "last digits don't settle this",
    )?;
    let value = reckoned(isolation, reckoning).ok_or("its arithmetic can't be done")?;
    demand(
        reckoning.is_rounded == value.small().is_none()
            && value.small().is_none_or(|it| it == reckoning.value),
        "it works out wrongly",
    )?;
    let (first, length) = (tail(word), word.len() - tail(word));
    let whole = match reckoning.value {
        _ if reckoning.is_rounded => Some(Misfit::Fraction),
        ..0 => Some(Misfit::Negative),
        value => (places.is_none() && value >= base.pow(length as u32)).then_some(Misfit::TooLong),
    };
    if whole.is_some() {
        return demand(
            misfit == whole && finding.is_dead_end,
            "the number does not misfit as it says",
        );
    }
    let digits = digits_of(reckoning.value, length, base);
    spelling(word, first, &digits, misfit, facts)?;
    let digits: Vec<_> = digits.into_iter().map(Digits::only).collect();
    narrowing(
        finding,
        misfit.is_some(),
        |var| given_by(&word[first..], &digits, var),
        facts,
    )
}

fn estimate(
    isolation: &Isolation,
    [least, most]: [Option<&Reckoning>; 2],
    misfit: Option<Misfit>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let (word, before, base) = (
        &facts.ground.legend.numbers[isolation.target],
        facts.span(isolation.target),
        facts.ground.base,
    );
    least
        .into_iter()
        .try_for_each(|it| bound(isolation, it, false, facts))?;
    most.into_iter()
        .try_for_each(|it| bound(isolation, it, true, facts))?;
    let span = Span {
        least: least.map_or(before.least, |it| it.value.max(before.least)),
        most: most.map_or(before.most, |it| it.value.min(before.most)),
    };
    match misfit {
        Some(Misfit::Above(top)) => {
            return demand(
                top >= before.most && least.is_some_and(|it| it.value > top),
                "the number is not too large",
            );
        }
        Some(Misfit::TooLong) => {
            let is_too_long = least.is_some_and(|it| it.value >= base.pow(word.len() as u32));
            return demand(is_too_long, "the number is not too long");
        }
        Some(Misfit::Below(bottom)) => {
            return demand(
                bottom <= before.least && most.is_some_and(|it| it.value < bottom),
                "the number is not too small",
            );
        }
        _ if span.least > span.most => return Ok(()),
        _ => {}
    }
    let covers = |(number, said): (usize, Span)| {
        number == isolation.target && said.least <= span.least && said.most >= span.most
    };
    demand(
        finding.span.is_none_or(covers),
        "it claims too narrow a range",
    )?;
    let [low, high] = [span.least, span.most].map(|it| digits_of(it, word.len(), base));
    let shared = low.iter().zip(&high).take_while(|it| it.0 == it.1).count();
    spelling(word, 0, &low[..shared], misfit, facts)?;
    let digits: Vec<_> = low
        .iter()
        .zip(&high)
        .take(shared + 1)
        .map(|(&low, &high)| Digits::between(low, high))
        .collect();
    narrowing(
        &Finding {
            span: None,
            ..finding.clone()
        },
        misfit.is_some(),
        |var| given_by(word, &digits, var),
        facts,
    )
}

/// A digit's greatest or least candidates, under which an estimate is a dead end.
pub(super) fn limit(reason: &Reason, finding: &Finding, facts: Facts) -> Verdict {
    let &Reason::Limit {
        var,
        digit,
        is_above,
        ref estimate,
    } = reason
    else {
        return Err("it sets no limit");
    };
    let Reason::Estimate {
        isolation,
        misfit: Some(_),
        ..
    } = &**estimate
    else {
        return Err("nothing misfits");
    };
    let beyond: Digits = facts
        .candidates(var)
        .iter()
        .filter(|&it| it == digit || (it > digit) == is_above)
        .collect();
    let record = facts.record.supposing(var, beyond);
    let dead_end = Finding {
        is_dead_end: true,
        ..Finding::default()
    };
    check(
        estimate,
        isolation,
        &dead_end,
        Facts {
            record: &record,
            ..facts
        },
    )?;
    narrowing(
        finding,
        false,
        |it| {
            if it == var {
                Digits::ALL - beyond
            } else {
                Digits::ALL
            }
        },
        facts,
    )
}
