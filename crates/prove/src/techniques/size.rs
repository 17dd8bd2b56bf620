//! A number lies between two bounds that the others of its rule give.

use num_integer::Roots;
use sumsmith_model::{Comparison, Digits};
use sumsmith_proof::reason::{Assumption, Calculation, Finding, Isolation, Misfit, Span, Var};
use sumsmith_proof::{Reason, Technique};

use super::limit::Limit;
use super::work_out::scope_of;
use super::{Deduction, Toolkit, inequality};
use crate::arithmetic::{Operands, effort, extreme, is_at_least, spell_onto};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 9;
const COST_OF_MISFIT: u32 = 3;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (index, isolation) in setup.isolations.iter().enumerate() {
        let rule = &setup.rules[isolation.rule];
        // The columns of a plain sum say more than its size does.
        if rule.addends.is_some() && rule.is_in_columns && !setup.is_long_working() {
            continue;
        }
        if inequality::is_of_digits(isolation.rule, setup) {
            continue;
        }
        let target = &setup.catalogue.numbers[isolation.target];
        let mut operands = isolation.operands();
        operands.dedup();
        let shares_letter = |&number: &usize| {
            setup.catalogue.numbers[number]
                .unknowns()
                .any(|var| target.unknowns().any(|own| own == var))
        };
        let size = Size {
            index,
            can_creep: operands.iter().any(shares_letter),
        };
        toolkit.add_deduction(size);
        if rule.addends.is_some() || isolation.over.is_some() || isolation.root > 1 {
            continue;
        }
        for number in operands {
            let is_target = setup
                .isolations
                .iter()
                .any(|other| other.rule == isolation.rule && other.target == number);
            if !is_target || shares_letter(&number) {
                toolkit.add_deduction(Limit {
                    inner: size,
                    number,
                });
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Size {
    index: usize,
    /// Its target has a letter of its operands, so that each bound could give a slightly better one.
    can_creep: bool,
}

/// The bounds that are news, and the first digits that they settle.
struct Estimate {
    least: Option<Calculation>,
    most: Option<Calculation>,
    before: Span,
    span: Span,
    start: Result<Assumption, Misfit>,
}

fn end(isolation: &Isolation, is_most: bool, view: View) -> Option<Calculation> {
    let slack = match (isolation.comparison, is_most) {
        (Comparison::Equal, _) | (Comparison::AtMost, true) | (Comparison::AtLeast, false) => 0,
        (Comparison::Less, true) | (Comparison::Greater, false) => 1,
        _ => return None,
    };
    let mut operands = Operands::new();
    let top = extreme(&isolation.top, is_most, view, &mut operands)?;
    let mut over = 1;
    if let Some(formula) = &isolation.over {
        // A divisor of 0 bounds nothing, unless it is the least that is wanted of a positive product.
        let least_over = if top > 0 && !is_most { 0 } else { 1 };
        if top < 0 || !is_at_least(formula, least_over, view) {
            return None;
        }
        over = extreme(formula, !is_most, view, &mut operands).filter(|&over| over > 0)?;
    }
    // The greatest power that is allowed, or else the greatest that is too small.
    let edge = if is_most {
        top.checked_sub(slack)?
    } else {
        top.checked_add(slack - 1)?
    }
    .div_euclid(over);
    if edge < 0 && isolation.root > 1 {
        return None;
    }
    let value = if is_most {
        edge.nth_root(isolation.root)
    } else {
        edge.nth_root(isolation.root).checked_add(1)?
    };
    let is_rounded = value.checked_pow(isolation.root)?.checked_mul(over) != Some(top);
    Some(Calculation {
        operands: operands.to_vec(),
        value,
        is_rounded,
    })
}

/// How many first digits both ends have in common, and the place value of the last of them.
fn shared_start(span: Span, length: usize, base: i128) -> (usize, i128) {
    let mut shared = length;
    let mut unit = 1;
    while span.least / unit != span.most / unit {
        shared -= 1;
        unit *= base;
    }
    (shared, unit)
}

fn estimate(isolation: &Isolation, view: View) -> Option<Estimate> {
    let word = view.word(isolation.target);
    let base = i128::from(view.setup.base);
    let before = view.span(isolation.target);
    let least = end(isolation, false, view).filter(|end| end.value > before.least);
    let most = end(isolation, true, view).filter(|end| end.value < before.most);
    let span = Span {
        least: least.as_ref().map_or(before.least, |end| end.value),
        most: most.as_ref().map_or(before.most, |end| end.value),
    };
    if span == before {
        return None;
    }
    let mut estimate = Estimate {
        least,
        most,
        before,
        span,
        start: Err(Misfit::Fraction),
    };
    if span.least > before.most {
        let is_too_long = span.least >= base.pow(word.len() as u32);
        estimate.most = None;
        estimate.start = Err(if is_too_long {
            Misfit::TooLong
        } else {
            Misfit::Above(before.most)
        });
    } else if span.most < before.least {
        estimate.least = None;
        estimate.start = Err(Misfit::Below(before.least));
    } else if span.least <= span.most {
        let (shared, unit) = shared_start(span, word.len(), base);
        let mut values = Assumption::new();
        estimate.start = spell_onto(
            &mut values,
            &word[..shared],
            span.least / unit,
            word.len() - shared,
            view,
        )
        .map(|()| values);
    }
    Some(estimate)
}

impl Size {
    /// Whether a bound that places nothing is worth saying. Bounds that creep closer teach nothing.
    fn is_progress(&self, estimate: &Estimate, narrows_digit: bool) -> bool {
        let width = estimate.span.most - estimate.span.least;
        let width_before = estimate.before.most - estimate.before.least;
        if self.can_creep {
            width <= width_before / 4 * 3
        } else {
            narrows_digit || width < width_before / 13 * 12
        }
    }
}

impl Deduction for Size {
    fn technique(&self) -> Technique {
        Technique::Size
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(setup.isolations[self.index].rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        scope_of(&setup.isolations[self.index], setup)
    }

    fn find(&self, view: View) -> Option<Finding> {
        let isolation = &view.setup.isolations[self.index];
        let mut are_all_known = isolation.comparison == Comparison::Equal;
        for formula in isolation.over.iter().chain([&isolation.top]) {
            formula.each_number(&mut |number| {
                are_all_known &= view.value(view.word(number)).is_some()
            });
        }
        // Then it is simply worked out, unless its divisor is 0, which bounds nothing either.
        if are_all_known {
            return None;
        }
        let estimate = estimate(isolation, view)?;
        let ends = estimate.least.iter().chain(&estimate.most);
        let cost = COST + ends.map(|end| effort(isolation, end)).sum::<u32>();
        let Ok(start) = &estimate.start else {
            return Some(Finding::dead_end(cost + COST_OF_MISFIT));
        };
        let word = view.word(isolation.target);
        let base = i128::from(view.setup.base);
        let mut sets: Vec<(Var, Digits)> = start
            .iter()
            .map(|&(var, digit)| (var, Digits::only(digit)))
            .collect();
        let (shared, unit) = shared_start(estimate.span, word.len(), base);
        if let Some(var) = word.get(shared).and_then(|symbol| symbol.unknown())
            && start.iter().all(|(placed, _)| *placed != var)
        {
            let digit = |value: i128| (value % unit / (unit / base)) as u8;
            let between = Digits::between(digit(estimate.span.least), digit(estimate.span.most));
            if !(between & view.digits(var)).is_empty() {
                sets.push((var, between));
            }
        }
        let mut finding = view.narrowed(sets, cost).unwrap_or(Finding::costing(cost));
        if finding.placings(view.setup.unknowns()) == 0
            && !self.is_progress(&estimate, !finding.changes.is_empty())
        {
            return None;
        }
        if word.len() > 1 {
            finding.span = Some((isolation.target, estimate.span));
        }
        Some(finding)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let isolation = view.setup.isolations[self.index].clone();
        let Estimate {
            least, most, start, ..
        } = estimate(&isolation, view)?;
        Some(Reason::Estimate {
            isolation,
            least,
            most,
            misfit: start.err(),
        })
    }
}
