//! Confirms the steps that solve for one unknown.

use std::collections::BTreeMap;

use sumsmith_model::{Expr, Number, Op, Word};
use sumsmith_proof::boards::{Calculation, Finding, Link};

use super::record::Record;

const ZERO: Number = Number::Small(0);

/// Whether what is said to stand in a value's way does so or, if nothing is, the unknown may take it.
pub(super) fn is_judged_rightly(record: &Record, finding: &Finding) -> bool {
    let is_open = record.values.get(finding.unknown) == Some(&None);
    is_open
        && match finding.obstacle {
            Some(obstacle) => record.is_in_the_way(obstacle, finding.unknown, &finding.value),
            None => finding
                .value
                .small()
                .and_then(|value| value.try_into().ok())
                .is_some_and(|value| record.allows(finding.unknown, value)),
        }
}

/// An unknown that stands once among sums, products and quotients makes its side either constant or
/// one-to-one. So a value that fits is the only one, unless the two numbers after it fit too.
pub(super) fn is_only_value(record: &Record, sum: usize, finding: &Finding) -> Option<bool> {
    let (left, right) = record.sums.sums[sum].main.sides()?;
    let unknown = finding.unknown;
    if record.open_in(sum) != [unknown]
        || plain_occurrences(left, unknown)? + plain_occurrences(right, unknown)? != 1
    {
        return None;
    }
    let values = record.filled();
    let fits = |value: &Number| {
        let value_of = |word: &Word| {
            if word[0].unknown() == Some(unknown) {
                value.clone()
            } else {
                word.value(10, &values)
            }
        };
        record.sums.sums[sum].main.holds_by(&value_of, &|| false) == Ok(true)
    };
    let after = |step: i128| finding.value.apply(Op::Add, &Number::Small(step)).ok();
    Some(fits(&finding.value) && !fits(&after(1)?) && !fits(&after(2)?))
}

/// How often the unknown stands in an expression; `None` if it stands under anything but `+ − × ÷`.
fn plain_occurrences(expr: &Expr, unknown: usize) -> Option<usize> {
    let mut anywhere = 0;
    expr.each_word(&mut |word| {
        anywhere += word.unknowns().filter(|&other| other == unknown).count()
    });
    match expr {
        Expr::Word(word) if word.len() == 1 => Some(anywhere),
        Expr::Chain(first, rest)
            if rest
                .iter()
                .all(|(op, _)| !matches!(op, Op::Quotient | Op::Remainder)) =>
        {
            let operands = std::iter::once(&**first).chain(rest.iter().map(|(_, operand)| operand));
            operands
                .map(|operand| plain_occurrences(operand, unknown))
                .sum()
        }
        _ => (anywhere == 0).then_some(0),
    }
}

/// Whether each calculation is true, and the last gives the value.
pub(super) fn lead_to(calculations: &[Calculation], value: &Number) -> bool {
    let is_true = |calculation: &Calculation| {
        calculation
            .left
            .apply(calculation.op, &calculation.right)
            .as_ref()
            == Ok(&calculation.result)
    };
    calculations.iter().all(is_true)
        && calculations.last().is_none_or(|last| {
            last.result == *value || *value >= ZERO && last.result.apply(Op::Add, value) == Ok(ZERO)
        })
}

/// A multiple of each open unknown, and under `None` a constant. No entry is 0.
pub(super) type Linear = BTreeMap<Option<usize>, Number>;

/// The sum of these multiples of `left − right` for some sums.
pub(super) fn combined(record: &Record, parts: &[(i64, usize)]) -> Option<Linear> {
    let mut all = Linear::new();
    for &(times, sum) in parts {
        let (left, right) = record.sums.sums.get(sum)?.main.sides()?;
        add(
            &mut all,
            &linear(record, left)?,
            &Number::Small(times.into()),
        )?;
        add(
            &mut all,
            &linear(record, right)?,
            &Number::Small(-i128::from(times)),
        )?;
    }
    Some(all)
}

/// Whether each link is what its sum says, once the links before it are put in.
pub(super) fn are_links(record: &Record, links: &[Link], sought: usize) -> Option<bool> {
    for (index, link) in links.iter().enumerate() {
        let mut rest = combined(record, &[(1, link.sum)])?;
        if !rest.contains_key(&Some(link.unknown)) {
            return Some(false);
        }
        for known in &links[..=index] {
            let value = Linear::from([
                (Some(sought), Number::Small(known.times.into())),
                (None, Number::Small(known.constant.into())),
            ]);
            if let Some(times) = rest.remove(&Some(known.unknown)) {
                add(&mut rest, &value, &times)?;
            }
        }
        if !rest.is_empty() {
            return Some(false);
        }
    }
    Some(true)
}

fn add(sum: &mut Linear, other: &Linear, times: &Number) -> Option<()> {
    for (key, multiple) in other {
        let entry = sum.entry(*key).or_insert(ZERO);
        *entry = entry
            .apply(Op::Add, &multiple.apply(Op::Multiply, times).ok()?)
            .ok()?;
    }
    sum.retain(|_, multiple| *multiple != ZERO);
    Some(())
}

fn linear(record: &Record, expr: &Expr) -> Option<Linear> {
    let mut open = Vec::new();
    expr.each_word(&mut |word| {
        open.extend(
            word.unknowns()
                .filter(|&unknown| record.values[unknown].is_none()),
        )
    });
    let constant_of = |linear: &Linear| {
        linear
            .keys()
            .all(Option::is_none)
            .then(|| linear.get(&None).cloned().unwrap_or(ZERO))
    };
    let scaled = |linear: &Linear, times: &Number| {
        let mut scaled = Linear::new();
        add(&mut scaled, linear, times).map(|()| scaled)
    };
    match expr {
        _ if open.is_empty() => scaled(
            &Linear::from([(None, Number::Small(1))]),
            &expr.value(10, &record.filled()).ok()?,
        ),
        Expr::Word(word) if word.len() == 1 => {
            Some(Linear::from([(Some(open[0]), Number::Small(1))]))
        }
        Expr::Negative(inner) => scaled(&linear(record, inner)?, &Number::Small(-1)),
        Expr::Power(factor, exponent)
            if exponent.is_literal()
                && exponent.value(10, &record.filled()) == Ok(Number::Small(1)) =>
        {
            linear(record, factor)
        }
        Expr::Chain(first, rest) => {
            let mut value = linear(record, first)?;
            for (op, operand) in rest {
                let operand = linear(record, operand)?;
                match (op, constant_of(&value), constant_of(&operand)) {
                    (Op::Add, ..) => add(&mut value, &operand, &Number::Small(1))?,
                    (Op::Subtract, ..) => add(&mut value, &operand, &Number::Small(-1))?,
                    (Op::Multiply, Some(times), _) => value = scaled(&operand, &times)?,
                    (Op::Multiply, _, Some(times)) => value = scaled(&value, &times)?,
                    _ => return None,
                }
            }
            Some(value)
        }
        _ => None,
    }
}
