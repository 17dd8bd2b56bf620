//! Whole numbers: working one out from the others, bounding it, and finding its last digits.

use smallvec::SmallVec;

use crate::state::View;
use sumsmith_model::{Comparison, Digits, Op, Symbol};
use sumsmith_proof::reason::{
    Assumption, Finding, Formula, Isolation, Misfit, Reason, Reckoning, Span,
};

type Operands = SmallVec<[i128; 6]>;

/// Gives each of its numbers the value that `of` has for it. `None` past 128 bits.
fn work_out(formula: &Formula, of: &mut impl FnMut(usize) -> Option<i128>) -> Option<i128> {
    match formula {
        Formula::Number(number) => of(*number),
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, Op::Add, right) => {
            work_out(left, of)?.checked_add(work_out(right, of)?)
        }
        Formula::Apply(left, Op::Subtract, right) => {
            work_out(left, of)?.checked_sub(work_out(right, of)?)
        }
        Formula::Apply(left, _, right) => work_out(left, of)?.checked_mul(work_out(right, of)?),
        Formula::Power(base, power) => {
            work_out(base, of)?.checked_pow(work_out(power, of)?.try_into().ok()?)
        }
    }
}

/// The most or the least that it can be. `None` where factors may be negative.
fn extreme(formula: &Formula, is_most: bool, view: View, operands: &mut Operands) -> Option<i128> {
    let is_at_least = |part: &Formula, least: i128| {
        matches!(part, Formula::Number(_) if least == 0)
            || extreme(part, false, view, &mut Operands::new()).is_some_and(|it| it >= least)
    };
    match formula {
        Formula::Number(number) => {
            let span = view.span(*number);
            operands.push(if is_most { span.most } else { span.least });
            operands.last().copied()
        }
        Formula::Constant(value) => Some(*value),
        Formula::Apply(left, op, right) => {
            let (a, b) = (
                extreme(left, is_most, view, operands)?,
                extreme(right, is_most != (*op == Op::Subtract), view, operands)?,
            );
            match op {
                Op::Add => a.checked_add(b),
                Op::Subtract => a.checked_sub(b),
                _ => a
                    .checked_mul(b)
                    .filter(|_| is_at_least(left, 0) && is_at_least(right, 0)),
            }
        }
        Formula::Power(base, power) => {
            let (a, b) = (
                extreme(base, is_most, view, operands)?,
                extreme(power, is_most, view, operands)?,
            );
            let least_base = i128::from(!matches!(**power, Formula::Constant(_)));
            a.checked_pow(b.try_into().ok()?)
                .filter(|_| is_at_least(base, least_base) && is_at_least(power, 0))
        }
    }
}

/// What it takes to do a reckoning: more for long multiplications and divisions.
fn effort(isolation: &Isolation, reckoning: &Reckoning) -> u32 {
    fn is_product(formula: &Formula) -> bool {
        matches!(
            formula,
            Formula::Power(..) | Formula::Apply(_, Op::Multiply, _)
        )
    }
    let length = |value: i128| value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    let shortest = reckoning
        .operands
        .iter()
        .copied()
        .chain([reckoning.value])
        .map(length)
        .min()
        .unwrap_or(1);
    let longest = reckoning
        .operands
        .iter()
        .copied()
        .chain([reckoning.value])
        .map(length)
        .max()
        .unwrap_or(1);
    let work = if isolation.over.is_some() || is_product(&isolation.top) {
        shortest * longest
    } else {
        longest
    };
    2 + reckoning.operands.len() as u32 + work / 2 + 2 * u32::from(isolation.over.is_some())
}

/// The values that these symbols take if they spell `value`, or why they can't. The first is in `place`.
pub(super) fn spell(
    symbols: &[Symbol],
    value: i128,
    place: usize,
    view: View,
) -> Result<Assumption, Misfit> {
    let base = i128::from(view.model.base);
    if value < 0 || value >= base.pow(symbols.len() as u32) {
        return Err(if value < 0 {
            Misfit::Negative
        } else {
            Misfit::TooLong
        });
    }
    let digit_at = |at: usize| (value / base.pow((symbols.len() - 1 - at) as u32) % base) as u8;
    for (at, &symbol) in symbols.iter().enumerate() {
        if let Some(known) = view.digit_of(symbol).filter(|&known| known != digit_at(at)) {
            return Err(Misfit::Differs {
                place: place - at,
                known,
            });
        }
    }
    let mut values = Assumption::new();
    for (at, var) in symbols
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((at, it.unknown().filter(|&var| view.is_open(var))?)))
    {
        let digit = digit_at(at);
        match values
            .iter()
            .find(|it| it.0 == var || it.1 == digit && view.model.must_differ(it.0, var))
        {
            Some(&(same, held)) if same == var && held == digit => {}
            Some(&(same, _)) => {
                return Err(if same == var {
                    Misfit::Split(var)
                } else {
                    Misfit::Shared(same, var)
                });
            }
            None if view.digits(var).has(digit) => values.push((var, digit)),
            None if view.taken(var).has(digit) => return Err(Misfit::Taken { var, digit }),
            None => return Err(Misfit::RuledOut { var, digit }),
        }
    }
    Ok(values)
}

fn placing(spelt: &Result<Assumption, Misfit>, cost: u32, view: View) -> Option<Finding> {
    match spelt {
        Ok(values) => view.narrowed(
            values.iter().map(|it| (it.0, Digits::only(it.1))),
            cost + values.len() as u32,
        ),
        Err(_) => Some(Finding::dead_end(cost + 4)),
    }
}

/// What one rearranged rule says, before it is known whether that is news.
pub(super) enum Reading {
    Exact(Reckoning, Result<Assumption, Misfit>),
    Ending(usize, Reckoning, Result<Assumption, Misfit>),
    Estimate {
        least: Option<Reckoning>,
        most: Option<Reckoning>,
        span: Span,
        start: Result<Assumption, Misfit>,
    },
}

impl Reading {
    pub(super) fn exact(isolation: &Isolation, view: View) -> Option<Self> {
        let (numbers, mut operands) = (&view.model.legend.numbers, Operands::new());
        let mut of = |number: usize| {
            view.value(&numbers[number])
                .inspect(|&it| operands.push(it))
        };
        let top = work_out(&isolation.top, &mut of)
            .filter(|_| isolation.comparison == Comparison::Equal)?;
        let over = isolation
            .over
            .as_ref()
            .map_or(Some(1), |it| work_out(it, &mut of))
            .filter(|&it| it > 0)?;
        let reckoning = Reckoning {
            operands: operands.to_vec(),
            value: top.div_euclid(over),
            is_rounded: top % over != 0,
        };
        let word = &numbers[isolation.target];
        let spelt = if reckoning.is_rounded {
            Err(Misfit::Fraction)
        } else {
            spell(word, reckoning.value, word.len() - 1, view)
        };
        Some(Self::Exact(reckoning, spelt))
    }

    pub(super) fn ending(isolation: &Isolation, view: View) -> Option<Self> {
        fn has_fixed_powers(formula: &Formula) -> bool {
            match formula {
                Formula::Apply(left, _, right) => has_fixed_powers(left) && has_fixed_powers(right),
                Formula::Power(base, power) => {
                    has_fixed_powers(base) && matches!(**power, Formula::Constant(_))
                }
                Formula::Number(_) | Formula::Constant(_) => true,
            }
        }
        if isolation.over.is_some()
            || isolation.comparison != Comparison::Equal
            || !has_fixed_powers(&isolation.top)
        {
            return None;
        }
        let (numbers, word) = (
            &view.model.legend.numbers,
            &view.model.legend.numbers[isolation.target],
        );
        let mut places = word.len();
        isolation.top.each_number(&mut |number| {
            places = places.min(
                numbers[number]
                    .iter()
                    .rev()
                    .position(|&it| view.digit_of(it).is_none())
                    .unwrap_or(places),
            );
        });
        let tail =
            |symbols: &[Symbol]| view.value(&symbols[symbols.len().saturating_sub(places)..]);
        let mut operands = Vec::new();
        let value = work_out(&isolation.top, &mut |number| {
            tail(&numbers[number]).inspect(|&it| operands.push(it))
        });
        let value = value.filter(|&it| it >= 0 && places > 1)?;
        let spelt = spell(
            &word[word.len() - places..],
            value % i128::from(view.model.base).pow(places as u32),
            places - 1,
            view,
        );
        Some(Self::Ending(
            places,
            Reckoning {
                operands,
                value,
                is_rounded: false,
            },
            spelt,
        ))
    }

    fn end(isolation: &Isolation, is_most: bool, view: View) -> Option<Reckoning> {
        let is_strict = match (isolation.comparison, is_most) {
            (Comparison::Equal, _) | (Comparison::AtMost, true) | (Comparison::AtLeast, false) => {
                false
            }
            (Comparison::Less, true) | (Comparison::Greater, false) => true,
            _ => return None,
        };
        let mut operands = Operands::new();
        let top = extreme(&isolation.top, is_most, view, &mut operands)?;
        let over = match &isolation.over {
            None => 1,
            Some(over) => {
                extreme(over, false, view, &mut Operands::new())
                    .filter(|&it| top >= 0 && it >= i128::from(top == 0))?;
                extreme(over, !is_most, view, &mut operands).filter(|&it| it > 0)?
            }
        };
        let slack = i128::from(is_strict);
        let value = if is_most {
            top.checked_sub(slack)?.div_euclid(over)
        } else {
            top.checked_add(slack - 1)?
                .div_euclid(over)
                .checked_add(1)?
        };
        Some(Reckoning {
            operands: operands.to_vec(),
            value,
            is_rounded: value.checked_mul(over) != Some(top),
        })
    }

    pub(super) fn estimate(isolation: &Isolation, view: View) -> Option<Self> {
        let before = view.span(isolation.target);
        let least = Self::end(isolation, false, view).filter(|it| it.value > before.least);
        let most = Self::end(isolation, true, view).filter(|it| it.value < before.most);
        if let Some(value) = least
            .as_ref()
            .map(|it| it.value)
            .filter(|&it| it > before.most)
        {
            let length = view.model.legend.numbers[isolation.target].len() as u32;
            let is_too_long = value >= i128::from(view.model.base).pow(length);
            return Some(Self::Estimate {
                least,
                most: None,
                span: before,
                start: Err(if is_too_long {
                    Misfit::TooLong
                } else {
                    Misfit::Above(before.most)
                }),
            });
        }
        if most.as_ref().is_some_and(|it| it.value < before.least) {
            return Some(Self::Estimate {
                least: None,
                most,
                span: before,
                start: Err(Misfit::Below(before.least)),
            });
        }
        let span = Span {
            least: least.as_ref().map_or(before.least, |it| it.value),
            most: most.as_ref().map_or(before.most, |it| it.value),
        };
        let word = &view.model.legend.numbers[isolation.target];
        let start = match span.least > span.most {
            true => Err(Misfit::Fraction),
            false => {
                let (shared, unit) = shared_start(span, word.len(), view);
                spell(&word[..shared], span.least / unit, word.len() - 1, view)
            }
        };
        (span != before).then_some(Self::Estimate {
            least,
            most,
            span,
            start,
        })
    }

    pub(super) fn find(&self, isolation: &Isolation, view: View) -> Option<Finding> {
        let (span, start, cost) = match self {
            Self::Exact(reckoning, spelt) => {
                return placing(spelt, 3 + effort(isolation, reckoning), view);
            }
            Self::Ending(_, reckoning, spelt) => {
                return placing(spelt, 6 + effort(isolation, reckoning), view);
            }
            Self::Estimate {
                least,
                most,
                span,
                start,
            } => (
                *span,
                start,
                9 + [least, most]
                    .into_iter()
                    .flatten()
                    .map(|it| effort(isolation, it))
                    .sum::<u32>(),
            ),
        };
        let Ok(values) = start else {
            return Some(Finding::dead_end(cost + 3));
        };
        let word = &view.model.legend.numbers[isolation.target];
        let mut sets: SmallVec<[_; 6]> =
            values.iter().map(|it| (it.0, Digits::only(it.1))).collect();
        let (shared, unit) = shared_start(span, word.len(), view);
        if let Some(var) = word
            .get(shared)
            .and_then(|it| it.unknown())
            .filter(|&var| sets.iter().all(|it| it.0 != var))
        {
            let digit = |value: i128| (value % unit / (unit / i128::from(view.model.base))) as u8;
            let between = Digits::between(digit(span.least), digit(span.most));
            sets.extend((!(between & view.digits(var)).is_empty()).then_some((var, between)));
        }
        let before = view.span(isolation.target);
        // Bounds that creep closer a little at a time teach nothing.
        let is_progress =
            word.len() > 1 && span.most - span.least < (before.most - before.least) / 13 * 12;
        let found = view.narrowed(sets, cost).or(is_progress.then(|| Finding {
            cost,
            ..Finding::default()
        }))?;
        Some(Finding {
            span: (word.len() > 1).then_some((isolation.target, span)),
            ..found
        })
    }

    pub(super) fn reason(self, isolation: Isolation) -> Reason {
        match self {
            Self::Exact(reckoning, spelt) => Reason::Exact {
                isolation,
                reckoning,
                misfit: spelt.err(),
            },
            Self::Ending(places, reckoning, spelt) => Reason::Ending {
                isolation,
                places,
                reckoning,
                misfit: spelt.err(),
            },
            Self::Estimate {
                least, most, start, ..
            } => Reason::Estimate {
                isolation,
                least,
                most,
                misfit: start.err(),
            },
        }
    }
}

/// How many first digits both ends have in common, and the place value of the last of them.
fn shared_start(span: Span, length: usize, view: View) -> (usize, i128) {
    let (mut shared, mut unit) = (length, 1);
    while span.least / unit != span.most / unit {
        (shared, unit) = (shared - 1, unit * i128::from(view.model.base));
    }
    (shared, unit)
}
