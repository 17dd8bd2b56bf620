//! Checking that a finding claims no more than has been shown.

use std::collections::BTreeSet;

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Assumption, Finding, Var};

use crate::polynomial::value_in;
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// A finding that each unknown keeps to what `allows` it, or a dead end where `is_dead`.
pub(crate) fn narrowing(
    finding: &Finding,
    is_dead: bool,
    allows: impl Fn(Var) -> Digits,
    facts: Facts,
) -> Verdict {
    demand(is_dead || !finding.is_dead_end, Flaw::Conclusion)?;
    demand(
        finding.held.is_empty() && finding.span.is_none(),
        Flaw::Conclusion,
    )?;
    for change in &finding.changes {
        let candidates = facts.candidates(change.var);
        demand(
            ((candidates & allows(change.var)) - change.left).is_empty(),
            Flaw::Conclusion,
        )?;
        demand((change.left & change.gone).is_empty(), Flaw::Candidates)?;
        demand(
            facts.is_among(change.var, change.left | change.gone),
            Flaw::Candidates,
        )?;
    }
    Ok(())
}

/// A finding that one unknown keeps to these digits, or a dead end if it has none of them.
pub(crate) fn narrowing_one(finding: &Finding, var: Var, digits: Digits, facts: Facts) -> Verdict {
    let is_dead = (facts.candidates(var) & digits).is_empty();
    narrowing(
        finding,
        is_dead,
        |other| if other == var { digits } else { Digits::ALL },
        facts,
    )
}

/// A finding that says no more than all these ways have in common.
pub(crate) fn agreeing(ways: &[Assumption], finding: &Finding, facts: Facts) -> Verdict {
    for way in ways {
        let used: Digits = finding
            .holders
            .iter()
            .filter_map(|&holder| value_in(way, holder))
            .collect();
        demand((finding.held - used).is_empty(), Flaw::Conclusion)?;
    }
    let allows = |var: Var| {
        let in_way = |way: &Assumption| value_in(way, var).map_or(Digits::ALL, Digits::only);
        ways.iter()
            .map(in_way)
            .fold(Digits::NONE, |all, digits| all | digits)
    };
    narrowing(
        &Finding {
            held: Digits::NONE,
            ..finding.clone()
        },
        ways.is_empty(),
        allows,
        facts,
    )
}

/// Confirms that the listed values of the letters are those of the ways, no more and no fewer.
pub(crate) fn same_ways(ways: &[Assumption], letters: &[Var], listed: &[Vec<u8>]) -> Verdict {
    let values = |way: &Assumption| {
        letters
            .iter()
            .filter_map(|&var| value_in(way, var))
            .collect()
    };
    let found: BTreeSet<Vec<u8>> = ways.iter().map(values).collect();
    demand(found == listed.iter().cloned().collect(), Flaw::List)
}

/// Confirms that these digits are placed where none of the unknowns can share them.
pub(crate) fn are_taken(digits: Digits, unknowns: &[Var], facts: Facts) -> Verdict {
    let is_taken = |&var: &Var| (digits - facts.record.taken(var)).is_empty();
    demand(unknowns.iter().all(is_taken), Flaw::Candidates)
}
