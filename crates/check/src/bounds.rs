//! Checking the most and the least that part of a small equation can come to.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Balance, Extreme, Finding, Term, Var};

use crate::conclusions::narrowing_one;
use crate::equation::Confirmed;
use crate::polynomial::{Polynomial, value_in};
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// The most that these weighted unknowns can add up to. The weights all have one sign.
fn most_of(mut weights: Vec<(Var, i128)>, facts: Facts) -> i128 {
    let best = |digits: Digits, weight: i128| {
        if weight > 0 {
            digits.greatest()
        } else {
            digits.least()
        }
    };
    let is_in_group = |var: Var| facts.premises.group.contains(&var);
    weights.sort_by_key(|(_, weight)| -weight.abs());
    let mut free = Digits::NONE;
    for &(var, _) in weights.iter().filter(|(var, _)| is_in_group(*var)) {
        free = free | facts.candidates(var);
    }
    // Letters that differ do no better than the best digits given to the heaviest.
    let mut each_alone = 0;
    let mut dealt = 0;
    for (var, weight) in weights {
        let own = best(facts.candidates(var), weight).unwrap_or(0);
        each_alone += weight * i128::from(own);
        match best(free, weight) {
            Some(digit) if is_in_group(var) => {
                free = free.without(digit);
                dealt += weight * i128::from(digit);
            }
            _ => dealt += weight * i128::from(own),
        }
    }
    dealt.min(each_alone)
}

/// Confirms that the terms come to `end.total` with its values, and can't go beyond that.
fn extreme(terms: &[Term], end: &Extreme, facts: Facts) -> Verdict {
    let sum = Polynomial::of_terms(terms).ok_or(Flaw::Arithmetic)?;
    let vars = sum.vars();
    demand(
        sum.is_linear() && vars.iter().all(|&var| value_in(&end.values, var).is_some()),
        Flaw::Arithmetic,
    )?;
    demand(
        sum.at(&end.values) == i128::from(end.total),
        Flaw::Arithmetic,
    )?;
    if vars.iter().any(|&var| facts.candidates(var).is_empty()) {
        return Ok(());
    }
    let sign = if end.is_most { 1 } else { -1 };
    let (rising, falling) = vars
        .iter()
        .map(|&var| (var, sign * sum.weight(var)))
        .partition(|(_, weight)| *weight > 0);
    let most = sign * sum.at(&[]) + most_of(rising, facts) + most_of(falling, facts);
    demand(most <= sign * i128::from(end.total), Flaw::Bound)
}

/// Whether a value is on the allowed side of an end.
fn is_within(value: i128, is_most: bool, end: i128) -> bool {
    if is_most { value <= end } else { value >= end }
}

impl Confirmed<'_> {
    pub fn gap(&self, [left, right]: &[Extreme; 2], finding: &Finding) -> Verdict {
        extreme(&self.equation.left, left, self.facts)?;
        extreme(&self.equation.right, right, self.facts)?;
        let is_less = left.is_most && !right.is_most && left.total < right.total;
        let is_more = right.is_most && !left.is_most && left.total > right.total;
        let are_apart = match self.equation.balance {
            Balance::Equal => is_less || is_more,
            Balance::AtLeast => is_less,
            Balance::Carry { .. } | Balance::Multiple(_) => false,
        };
        demand(are_apart && finding.is_dead_end, Flaw::Bound)
    }

    pub fn bound(
        &self,
        target: Var,
        times: i64,
        rest: &[Term],
        ends: &[Extreme],
        finding: &Finding,
    ) -> Verdict {
        let moved = Polynomial::of_terms(rest).and_then(|rest| {
            Polynomial::var(target)
                .scaled(times.into())?
                .plus(&rest, -1)
        });
        let moved = moved.ok_or(Flaw::Arithmetic)?;
        let mut left = self.facts.candidates(target);
        for end in ends {
            let is_rearranged = match self.exact() {
                Some(exact) => moved.is_like(&exact),
                None => {
                    let excess = moved.scaled(if end.is_most { -1 } else { 1 });
                    self.equation.balance == Balance::AtLeast
                        && excess.as_ref() == Some(&self.difference)
                }
            };
            demand(times > 0 && is_rearranged, Flaw::Arithmetic)?;
            extreme(rest, end, self.facts)?;
            left = left
                .iter()
                .filter(|&digit| {
                    is_within(
                        (times * i64::from(digit)).into(),
                        end.is_most,
                        end.total.into(),
                    )
                })
                .collect();
        }
        narrowing_one(finding, target, left, self.facts)
    }

    pub fn carry_bound(
        &self,
        ends: &[Extreme],
        beneath: &[Option<(Var, u8)>],
        among: Option<Digits>,
        finding: &Finding,
    ) -> Verdict {
        let facts = self.facts;
        let Balance::Carry { var: carry, worth } = self.equation.balance else {
            return Err(Flaw::Bound);
        };
        let right = Polynomial::of_terms(&self.equation.right).ok_or(Flaw::Arithmetic)?;
        let is_one_digit =
            right.is_linear() && right.vars().iter().all(|&var| right.weight(var) == 1);
        demand(ends.len() == beneath.len() && is_one_digit, Flaw::Bound)?;
        let mut left = among.unwrap_or(facts.premises.start[carry]);
        demand(facts.is_among(carry, left), Flaw::Candidates)?;
        for (end, said) in ends.iter().zip(beneath) {
            extreme(&self.equation.left, end, facts)?;
            if let Some((var, digit)) = *said {
                let is_bounded = facts
                    .candidates(var)
                    .iter()
                    .all(|own| is_within(own.into(), !end.is_most, digit.into()));
                demand(is_bounded, Flaw::Candidates)?;
            }
            let any_digit = if end.is_most {
                0
            } else {
                facts.premises.base - 1
            };
            let digit_of = |var: Var| (var, value_in(said.as_slice(), var).unwrap_or(any_digit));
            let furthest = right.at(&right.vars().into_iter().map(digit_of).collect::<Vec<_>>());
            let can_balance = |&value: &u8| {
                is_within(
                    furthest,
                    end.is_most,
                    (end.total + worth * i64::from(value)).into(),
                )
            };
            left = left.iter().filter(can_balance).collect();
        }
        narrowing_one(finding, carry, left, facts)
    }
}
