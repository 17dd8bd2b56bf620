//! Checking steps that work out or bound a whole number.

use std::cmp::Ordering;

use sumsmith_model::{Comparison, Constraint, Digits, NO_UNKNOWNS, Number, Op, Symbol, Word};
use sumsmith_proof::Reason;
use sumsmith_proof::reason::{Calculation, Finding, Formula, Isolation, Misfit, Span, Var};

use crate::conclusions::narrowing;
use crate::record::Facts;
use crate::rules::is_polynomial;
use crate::{Flaw, Verdict, demand};

/// Values for the numbers of a rule, with which a rearrangement of it is tried.
const SAMPLES: [[i128; 5]; 3] = [[2, 3, 5, 7, 11], [13, 7, 2, 3, 17], [4, 9, 14, 6, 3]];

fn value_of(
    formula: &Formula,
    number_value: &mut impl FnMut(usize) -> Option<i128>,
) -> Option<Number> {
    match formula {
        Formula::Number(number) => number_value(*number).map(Number::Small),
        Formula::Constant(value) => Some(Number::Small(*value)),
        Formula::Apply(left, op, right) => value_of(left, number_value)?
            .apply(*op, &value_of(right, number_value)?)
            .ok(),
        Formula::Power(base, exponent) => value_of(base, number_value)?
            .power(&value_of(exponent, number_value)?)
            .ok(),
    }
}

/// `target` to the power of the root, times `over`, less `top`.
fn excess(
    isolation: &Isolation,
    target: i128,
    mut number_value: impl FnMut(usize) -> Option<i128>,
) -> Option<Number> {
    let top = value_of(&isolation.top, &mut number_value)?;
    let mut product = Number::Small(target)
        .power(&Number::Small(isolation.root.into()))
        .ok()?;
    if let Some(over) = &isolation.over {
        product = product
            .apply(Op::Multiply, &value_of(over, &mut number_value)?)
            .ok()?;
    }
    product.apply(Op::Subtract, &top).ok()
}

/// How a target compares with what a calculation gives. The divisor must be positive.
fn compare(
    target: i128,
    isolation: &Isolation,
    calculation: &Calculation,
) -> Result<Ordering, Flaw> {
    let mut operands = calculation.operands.iter().copied();
    let excess = excess(isolation, target, |_| operands.next()).ok_or(Flaw::Arithmetic)?;
    demand(operands.next().is_none(), Flaw::Arithmetic)?;
    Ok(excess.cmp(&Number::Small(0)))
}

fn has_positive_divisor(isolation: &Isolation, calculation: &Calculation) -> bool {
    let mut operands = calculation.operands.iter().copied();
    value_of(&isolation.top, &mut |_| operands.next());
    isolation
        .over
        .as_ref()
        .is_none_or(|over| value_of(over, &mut |_| operands.next()) > Some(Number::Small(0)))
}

/// Confirms that the isolation has its rule's two sides, by trying both with sample values.
fn is_rearranged(isolation: &Isolation, facts: Facts) -> Verdict {
    let Constraint::Compare(left, comparison, right) = facts.rule(isolation.rule)? else {
        return Err(Flaw::NotThePuzzles);
    };
    let agrees_on = |sample: &[i128; 5], is_mirrored: bool| {
        let sample_of = |number: usize| sample[number % 5] + (number / 5 % 7) as i128;
        let word_value = |word: &Word| match facts
            .premises
            .catalogue
            .numbers
            .iter()
            .position(|number| number == word)
        {
            Some(number) => Number::Small(sample_of(number)),
            None if word.is_literal() => word.value(facts.premises.base, NO_UNKNOWNS),
            None => Number::Small(0),
        };
        let (first, second) = if is_mirrored {
            (right, left)
        } else {
            (left, right)
        };
        let gap = first
            .value_by(&word_value, &|| false)
            .ok()?
            .apply(Op::Subtract, &second.value_by(&word_value, &|| false).ok()?)
            .ok()?;
        Some(
            gap == excess(isolation, sample_of(isolation.target), |number| {
                Some(sample_of(number))
            })?,
        )
    };
    let is_right = |is_mirrored: bool| {
        let compares_alike = [Ordering::Less, Ordering::Equal, Ordering::Greater]
            .into_iter()
            .all(|order| {
                isolation.comparison.accepts(order)
                    == comparison.accepts(if is_mirrored { order.reverse() } else { order })
            });
        // A sample that makes a power too large says nothing.
        let verdicts = SAMPLES
            .iter()
            .filter_map(|sample| agrees_on(sample, is_mirrored));
        compares_alike && verdicts.reduce(|all, agrees| all && agrees) == Some(true)
    };
    demand(is_right(false) || is_right(true), Flaw::NotThePuzzles)
}

/// The most or the least that a formula can be, where that is plain.
fn end_of(formula: &Formula, is_most: bool, facts: Facts) -> Option<i128> {
    let own = |part: &Formula| end_of(part, is_most, facts);
    match formula {
        Formula::Number(number) if is_most => Some(facts.span(*number).most),
        Formula::Number(number) => Some(facts.span(*number).least),
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, Op::Add, right) => own(left)?.checked_add(own(right)?),
        Formula::Apply(left, Op::Subtract, right) => {
            own(left)?.checked_sub(end_of(right, !is_most, facts)?)
        }
        _ if !rises_with_its_parts(formula, facts) => None,
        Formula::Apply(left, _, right) => own(left)?.checked_mul(own(right)?),
        Formula::Power(base, exponent) => own(base)?.checked_pow(own(exponent)?.try_into().ok()?),
    }
}

fn is_at_least(formula: &Formula, bound: i128, facts: Facts) -> bool {
    end_of(formula, false, facts).is_some_and(|least| least >= bound)
}

/// Whether a product or a power grows when either of its parts does.
fn rises_with_its_parts(formula: &Formula, facts: Facts) -> bool {
    match formula {
        Formula::Apply(left, Op::Multiply, right) => {
            is_at_least(left, 0, facts) && is_at_least(right, 0, facts)
        }
        Formula::Power(base, exponent) => {
            let least_base = if matches!(**exponent, Formula::Constant(_)) {
                0
            } else {
                1
            };
            is_at_least(base, least_base, facts) && is_at_least(exponent, 0, facts)
        }
        _ => true,
    }
}

/// Whether each operand is at or beyond the end that takes the formula furthest.
fn is_furthest(
    formula: &Formula,
    is_most: bool,
    operands: &mut impl Iterator<Item = i128>,
    facts: Facts,
) -> bool {
    match formula {
        Formula::Number(number) if is_most => operands.next() >= Some(facts.span(*number).most),
        Formula::Number(number) => operands
            .next()
            .is_some_and(|value| (0..=facts.span(*number).least).contains(&value)),
        Formula::Constant(_) => true,
        Formula::Apply(left, Op::Subtract, right) => {
            is_furthest(left, is_most, operands, facts)
                && is_furthest(right, !is_most, operands, facts)
        }
        Formula::Apply(left, _, right) | Formula::Power(left, right) => {
            rises_with_its_parts(formula, facts)
                && is_furthest(left, is_most, operands, facts)
                && is_furthest(right, is_most, operands, facts)
        }
    }
}

fn bound(isolation: &Isolation, calculation: &Calculation, is_most: bool, facts: Facts) -> Verdict {
    let mut operands = calculation.operands.iter().copied();
    demand(
        is_furthest(&isolation.top, is_most, &mut operands, facts),
        Flaw::Bound,
    )?;
    if let Some(over) = &isolation.over {
        let is_top_positive = compare(0, isolation, calculation)?.is_lt();
        let least_over = if is_top_positive && !is_most { 0 } else { 1 };
        demand(
            compare(0, isolation, calculation)?.is_le() && is_at_least(over, least_over, facts),
            Flaw::Bound,
        )?;
        demand(
            is_furthest(over, !is_most, &mut operands, facts)
                && has_positive_divisor(isolation, calculation),
            Flaw::Bound,
        )?;
    }
    let (beyond, step) = if is_most {
        (Ordering::Greater, 1)
    } else {
        (Ordering::Less, -1)
    };
    let is_allowed =
        |order: Ordering| order != beyond && (order.is_ne() || isolation.comparison.accepts(order));
    let own = compare(calculation.value, isolation, calculation)?;
    let next = compare(calculation.value + step, isolation, calculation)?;
    demand(
        !isolation.comparison.accepts(beyond) && is_allowed(own) && !is_allowed(next),
        Flaw::Arithmetic,
    )?;
    demand(calculation.is_rounded == own.is_ne(), Flaw::Arithmetic)
}

/// From the left.
pub(crate) fn digits_of(value: i128, length: usize, base: i128) -> Vec<u8> {
    (0..length as u32)
        .rev()
        .map(|place| (value / base.pow(place) % base) as u8)
        .collect()
}

/// Confirms why symbols can't be these digits. The last symbol is in `last_place`.
fn misfits(
    misfit: Misfit,
    symbols: &[Symbol],
    digits: &[u8],
    last_place: usize,
    facts: Facts,
) -> Verdict {
    let gets = |var: Var, digit: u8| {
        symbols
            .iter()
            .zip(digits)
            .any(|(symbol, &own)| symbol.unknown() == Some(var) && own == digit)
    };
    let is_true = match misfit {
        Misfit::Differs { place, known } => {
            let mut from_right = symbols.iter().zip(digits).rev();
            let pair = place
                .checked_sub(last_place)
                .and_then(|index| from_right.nth(index));
            pair.is_some_and(|(&symbol, &digit)| {
                facts.known(symbol) == Some(known) && digit != known
            })
        }
        Misfit::Both {
            var,
            digits: [one, other],
        } => one != other && gets(var, one) && gets(var, other),
        Misfit::Shared {
            vars: [one, other],
            digit,
        } => facts.premises.must_differ(one, other) && gets(one, digit) && gets(other, digit),
        Misfit::Taken { var, digit } => gets(var, digit) && facts.record.taken(var).has(digit),
        Misfit::RuledOut { var, digit } => gets(var, digit) && !facts.candidates(var).has(digit),
        Misfit::Fraction
        | Misfit::Negative
        | Misfit::TooLong
        | Misfit::Above(_)
        | Misfit::Below(_) => false,
    };
    demand(is_true, Flaw::Candidates)
}

/// Confirms a finding, given that each of the first symbols has one of its set of digits.
fn spells(
    symbols: &[Symbol],
    sets: &[Digits],
    is_dead: bool,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let allows = |var: Var| {
        let own = symbols
            .iter()
            .zip(sets)
            .filter(|(symbol, _)| symbol.unknown() == Some(var));
        own.fold(Digits::ALL, |all, (_, &digits)| all & digits)
    };
    narrowing(finding, is_dead, allows, facts)
}

/// Confirms a finding, given that these last symbols of a word have this value.
fn has_value(
    symbols: &[Symbol],
    value: i128,
    misfit: Option<Misfit>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let digits = digits_of(value, symbols.len(), facts.base());
    if let Some(misfit) = misfit {
        misfits(misfit, symbols, &digits, 0, facts)?;
    }
    let sets: Vec<Digits> = digits.into_iter().map(Digits::only).collect();
    spells(symbols, &sets, misfit.is_some(), finding, facts)
}

/// Confirms a calculation with the last `places` digits of the numbers on the board.
fn works_out(
    isolation: &Isolation,
    calculation: &Calculation,
    places: usize,
    facts: Facts,
) -> Verdict {
    is_rearranged(isolation, facts)?;
    let on_board = isolation
        .operands()
        .into_iter()
        .map(|number| facts.value(tail(facts.word(number), places)));
    demand(
        on_board.eq(calculation.operands.iter().copied().map(Some)),
        Flaw::Board,
    )?;
    demand(
        isolation.comparison == Comparison::Equal && has_positive_divisor(isolation, calculation),
        Flaw::Arithmetic,
    )?;
    let order = compare(calculation.value, isolation, calculation)?;
    if calculation.is_rounded {
        return demand(
            order.is_lt() && compare(calculation.value + 1, isolation, calculation)?.is_gt(),
            Flaw::Arithmetic,
        );
    }
    demand(
        order.is_eq() && (calculation.value >= 0 || isolation.root == 1),
        Flaw::Arithmetic,
    )
}

fn tail(symbols: &[Symbol], places: usize) -> &[Symbol] {
    &symbols[symbols.len().saturating_sub(places)..]
}

pub(crate) fn exact(
    isolation: &Isolation,
    calculation: &Calculation,
    misfit: Option<Misfit>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    works_out(isolation, calculation, usize::MAX, facts)?;
    let word = facts.word(isolation.target);
    let plain_misfit = match calculation.value {
        _ if calculation.is_rounded => Misfit::Fraction,
        ..0 => Misfit::Negative,
        value if value >= facts.base().pow(word.len() as u32) => Misfit::TooLong,
        value => return has_value(word, value, misfit, finding, facts),
    };
    demand(
        misfit == Some(plain_misfit) && finding.is_dead_end,
        Flaw::Conclusion,
    )
}

pub(crate) fn ending(
    isolation: &Isolation,
    places: usize,
    calculation: &Calculation,
    misfit: Option<Misfit>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    works_out(isolation, calculation, places, facts)?;
    let is_ring = facts
        .rule(isolation.rule)?
        .sides()
        .is_some_and(|(left, right)| is_polynomial(left) && is_polynomial(right));
    demand(
        is_ring && isolation.over.is_none() && isolation.root == 1 && calculation.value >= 0,
        Flaw::Arithmetic,
    )?;
    has_value(
        tail(facts.word(isolation.target), places),
        calculation.value,
        misfit,
        finding,
        facts,
    )
}

/// Tries each candidate of the one unknown that a product lacks.
pub(crate) fn whole_quotient(reason: &Reason, finding: &Finding, facts: Facts) -> Verdict {
    let Reason::WholeQuotient {
        ref isolation,
        ref known,
        divisor,
        var,
        among,
    } = *reason
    else {
        return Err(Flaw::Conclusion);
    };
    is_rearranged(isolation, facts)?;
    let (Formula::Number(product), Comparison::Equal, 1) =
        (&isolation.top, isolation.comparison, isolation.root)
    else {
        return Err(Flaw::NotThePuzzles);
    };
    let own_divisor = match isolation.over {
        Some(Formula::Number(number)) => facts.value(facts.word(number)),
        Some(Formula::Constant(value)) => Some(value),
        _ => None,
    };
    demand(
        own_divisor == Some(divisor) && divisor > 0,
        Flaw::Arithmetic,
    )?;
    let word = facts.word(*product);
    let is_shown = |other: usize| {
        other == var
            || facts.record.placed[other].is_some_and(|digit| known.contains(&(other, digit)))
    };
    demand(
        word.unknowns().all(is_shown) && facts.is_among(var, among),
        Flaw::Candidates,
    )?;
    let mut fits = Digits::NONE;
    for digit in among.iter() {
        let value = word.value(facts.premises.base, &facts.digits_with(&[(var, digit)]));
        if value.small().ok_or(Flaw::Arithmetic)? % divisor == 0 {
            fits = fits.with(digit);
        }
    }
    crate::conclusions::narrowing_one(finding, var, fits, facts)
}

pub(crate) fn estimate(
    isolation: &Isolation,
    least: Option<&Calculation>,
    most: Option<&Calculation>,
    misfit: Option<Misfit>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    is_rearranged(isolation, facts)?;
    let word = facts.word(isolation.target);
    let before = facts.span(isolation.target);
    let mut found = Span {
        least: i128::MIN,
        most: i128::MAX,
    };
    if let Some(calculation) = least {
        bound(isolation, calculation, false, facts)?;
        found.least = calculation.value;
    }
    if let Some(calculation) = most {
        bound(isolation, calculation, true, facts)?;
        found.most = calculation.value;
    }
    let span = Span {
        least: found.least.max(before.least),
        most: found.most.min(before.most),
    };
    match misfit {
        Some(Misfit::Above(top)) => {
            return demand(top >= before.most && found.least > top, Flaw::Bound);
        }
        Some(Misfit::Below(bottom)) => {
            return demand(bottom <= before.least && found.most < bottom, Flaw::Bound);
        }
        Some(Misfit::TooLong) => {
            return demand(
                found.least >= facts.base().pow(word.len() as u32),
                Flaw::Bound,
            );
        }
        // From no value at all, anything follows.
        _ if span.least > span.most => return Ok(()),
        _ => {}
    }
    if let Some((number, said)) = finding.span {
        demand(
            number == isolation.target && said.least <= span.least && said.most >= span.most,
            Flaw::Bound,
        )?;
    }
    let low = digits_of(span.least, word.len(), facts.base());
    let high = digits_of(span.most, word.len(), facts.base());
    let shared = low
        .iter()
        .zip(&high)
        .take_while(|(low, high)| low == high)
        .count();
    if let Some(misfit) = misfit {
        misfits(
            misfit,
            &word[..shared],
            &low[..shared],
            word.len() - shared,
            facts,
        )?;
    }
    let sets: Vec<Digits> = low
        .iter()
        .zip(&high)
        .take(shared + 1)
        .map(|(&low, &high)| Digits::between(low, high))
        .collect();
    spells(
        word,
        &sets,
        misfit.is_some(),
        &Finding {
            span: None,
            ..finding.clone()
        },
        facts,
    )
}
