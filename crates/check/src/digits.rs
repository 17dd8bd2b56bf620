//! Checking steps that rest on the rules about digits alone.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};

use crate::conclusions::{agreeing, narrowing, narrowing_one};
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// A finding that each unknown keeps to what `allows` it, or that one of them can't.
fn each(finding: &Finding, allows: impl Fn(Var) -> Digits, facts: Facts) -> Verdict {
    let has_no_digit = |var: Var| (facts.candidates(var) & allows(var)).is_empty();
    let is_dead = finding.is_dead_end && (0..facts.premises.catalogue.unknowns).any(has_no_digit);
    narrowing(finding, is_dead, &allows, facts)
}

pub(crate) fn leading_zeros(finding: &Finding, facts: Facts) -> Verdict {
    each(
        finding,
        |var| {
            if facts.premises.is_leading(var) {
                Digits::ALL.without(0)
            } else {
                Digits::ALL
            }
        },
        facts,
    )
}

/// The facts already treat copies as one.
pub(crate) fn copies(finding: &Finding, facts: Facts) -> Verdict {
    each(finding, |_| Digits::ALL, facts)
}

/// A missing row is a rule of the working about one unknown alone.
pub(crate) fn missing_row(finding: &Finding, facts: Facts) -> Verdict {
    let catalogue = facts.premises.catalogue;
    let allows = |var: Var| {
        let mut digits = facts.premises.start[var];
        for rule in catalogue.rules[..catalogue.own_rules]
            .iter()
            .filter(|rule| rule.unknowns() == [var])
        {
            let holds = |&digit: &u8| {
                rule.holds(facts.premises.base, &facts.digits_with(&[(var, digit)])) != Ok(false)
            };
            digits = digits.iter().filter(holds).collect();
        }
        digits
    };
    each(finding, allows, facts)
}

pub(crate) fn leftover(
    var: Var,
    among: Digits,
    taken: Digits,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let left = among - taken;
    demand(
        facts.is_among(var, left) && (taken - (facts.record.taken(var) & among)).is_empty(),
        Flaw::Candidates,
    )?;
    demand(
        left.len() == usize::from(!finding.is_dead_end),
        Flaw::Candidates,
    )?;
    narrowing_one(finding, var, left, facts)
}

pub(crate) fn only_place(digit: u8, count: usize, finding: &Finding, facts: Facts) -> Verdict {
    let used = facts.premises.used_up().ok_or(Flaw::NotThePuzzles)?;
    demand(used.has(digit) && used.len() == count, Flaw::NotThePuzzles)?;
    let mut places = facts.premises.group.clone();
    places.retain(|&var| facts.candidates(var).has(digit));
    match places[..] {
        [] => Ok(()),
        [var] => narrowing_one(finding, var, Digits::only(digit), facts),
        _ => Err(Flaw::Candidates),
    }
}

pub(crate) fn pair(
    [one, other]: [Var; 2],
    digits: Digits,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    demand(
        facts.premises.must_differ(one, other) && digits.len() == 2,
        Flaw::NotThePuzzles,
    )?;
    demand(
        facts.is_among(one, digits) && facts.is_among(other, digits),
        Flaw::Candidates,
    )?;
    agreeing(
        &facts.assignments(&[(one, digits), (other, digits)]),
        finding,
        facts,
    )
}
