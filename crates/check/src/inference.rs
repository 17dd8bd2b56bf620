//! Checking what is inferred from a small equation by trying its unknowns.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Assumption, Balance, Finding, Inference, Pool, Var};

use crate::conclusions::{agreeing, are_taken, narrowing, narrowing_one, same_ways};
use crate::equation::Confirmed;
use crate::polynomial::value_in;
use crate::{Flaw, Verdict, demand};

/// No step tries more ways than this, by far.
const MOST_WAYS: usize = 1_000_000;

impl Confirmed<'_> {
    pub fn infers(&self, inference: &Inference, finding: &Finding) -> Verdict {
        let facts = self.facts;
        match *inference {
            Inference::Carries { ref pools } => agreeing(&self.ways(pools, None)?, finding, facts),
            Inference::Solve {
                ref pools,
                letter,
                fits,
                taken,
                ruled_out,
            } => {
                let mut ways = self.ways(pools, Some(letter))?;
                demand(
                    ways.iter()
                        .filter_map(|way| value_in(way, letter))
                        .collect::<Digits>()
                        == fits,
                    Flaw::List,
                )?;
                demand(
                    (taken - (facts.record.taken(letter) & fits)).is_empty(),
                    Flaw::Candidates,
                )?;
                demand(
                    (ruled_out - (fits - facts.candidates(letter))).is_empty(),
                    Flaw::Candidates,
                )?;
                ways.retain(|way| {
                    value_in(way, letter).is_some_and(|digit| !(taken | ruled_out).has(digit))
                });
                agreeing(&ways, finding, facts)
            }
            Inference::Ways { .. } => agreeing(&self.listed(inference)?, finding, facts),
            Inference::Differ { letters, when } => {
                demand(
                    self.makes_equal(letters, when) == Some(true),
                    Flaw::Arithmetic,
                )?;
                match when {
                    Some((var, digit)) => {
                        narrowing_one(finding, var, Digits::ALL.without(digit), facts)
                    }
                    None => narrowing(finding, true, |_| Digits::ALL, facts),
                }
            }
            Inference::Gap { ref sides } => self.gap(sides, finding),
            Inference::Bound {
                target,
                times,
                ref rest,
                ref ends,
                among,
            } => {
                demand(facts.is_among(target, among), Flaw::Candidates)?;
                self.bound(target, times, rest, ends, finding)
            }
            Inference::CarryBound {
                ref ends,
                ref beneath,
                among,
            } => self.carry_bound(ends, beneath, among, finding),
        }
    }

    fn holds(&self, way: &[(Var, u8)]) -> bool {
        let difference = self.difference.at(way);
        match self.equation.balance {
            Balance::Equal => difference == 0,
            Balance::AtLeast => difference >= 0,
            Balance::Multiple(divisor) => difference % i128::from(divisor) == 0,
            Balance::Carry { var, worth } => {
                difference + i128::from(worth) * i128::from(value_in(way, var).unwrap_or(0)) == 0
            }
        }
    }

    /// What each of its unknowns and carries is tried with. A carry in with no pool is 0 or 1.
    fn choices(&self, pools: &[Pool], any_digit: Option<Var>) -> Result<Vec<(Var, Digits)>, Flaw> {
        let premises = self.facts.premises;
        let carry_out = match self.equation.balance {
            Balance::Carry { var, .. } => Some(var),
            _ => None,
        };
        let mut choices = Vec::new();
        for var in self.difference.vars().into_iter().chain(carry_out) {
            let digits = match pools.iter().find(|pool| pool.vars.contains(&var)) {
                Some(pool) => pool.digits,
                None if Some(var) == any_digit => Digits::below(premises.base),
                None if Some(var) == carry_out => premises.start[var],
                None if premises.catalogue.carry(var).is_some() => Digits::between(0, 1),
                None => return Err(Flaw::Candidates),
            };
            demand(self.facts.is_among(var, digits), Flaw::Candidates)?;
            choices.push((var, digits));
        }
        let count = choices.iter().fold(1usize, |count, (_, digits)| {
            count.saturating_mul(digits.len())
        });
        demand(count <= MOST_WAYS, Flaw::List)?;
        Ok(choices)
    }

    pub fn ways(&self, pools: &[Pool], any_digit: Option<Var>) -> Result<Vec<Assumption>, Flaw> {
        let mut ways = self.facts.assignments(&self.choices(pools, any_digit)?);
        ways.retain(|way| self.holds(way));
        Ok(ways)
    }

    /// The ways to satisfy both this equation and another.
    pub fn ways_with(&self, other: &Self, pools: &[Pool]) -> Result<Vec<Assumption>, Flaw> {
        let mut choices = self.choices(pools, None)?;
        let shared = Pool::gather(choices.iter().copied());
        for (var, digits) in other.choices(&[&shared[..], pools].concat(), None)? {
            if choices.iter().all(|(own, _)| *own != var) {
                choices.push((var, digits));
            }
        }
        let mut ways = self.facts.assignments(&choices);
        ways.retain(|way| self.holds(way) && other.holds(way));
        Ok(ways)
    }

    /// The ways, once they are found to be the ones that the inference lists.
    pub fn listed(&self, inference: &Inference) -> Result<Vec<Assumption>, Flaw> {
        let Inference::Ways {
            pools,
            taken,
            alike,
            letters,
            ways: listed,
        } = inference
        else {
            return Err(Flaw::List);
        };
        are_taken(*taken, letters, self.facts)?;
        for digit in alike.iter() {
            self.fits_as_both(letters, digit, pools)?;
        }
        let ways = self.ways(pools, None)?;
        if let Some(listed) = listed {
            same_ways(&ways, letters, listed)?;
        }
        Ok(ways)
    }

    /// Confirms that two letters must differ, and that nothing else keeps them from both being this digit.
    fn fits_as_both(&self, letters: &[Var], digit: u8, pools: &[Pool]) -> Verdict {
        let &[one, other] = letters else {
            return Err(Flaw::List);
        };
        let (both, carries): (Vec<_>, Vec<_>) = self
            .choices(pools, None)?
            .into_iter()
            .partition(|(var, _)| letters.contains(var));
        demand(
            self.facts.premises.must_differ(one, other)
                && both.iter().all(|(_, digits)| digits.has(digit)),
            Flaw::Candidates,
        )?;
        let fits =
            |way: &Assumption| self.holds(&[&way[..], &[(one, digit), (other, digit)]].concat());
        demand(
            self.facts.assignments(&carries).iter().any(fits),
            Flaw::Arithmetic,
        )
    }

    /// Whether, with this value put in, it leaves two letters that must differ no way but to be equal.
    fn makes_equal(&self, [one, other]: [Var; 2], when: Option<(Var, u8)>) -> Option<bool> {
        let base = self.facts.base();
        let rest = self
            .difference
            .given(|var| value_in(when.as_slice(), var))?;
        let gap = rest.renamed(|var| if var == other { one } else { var })?;
        let is_no_gap = match self.equation.balance {
            Balance::Equal => gap.is_zero(),
            Balance::Carry { worth: unit, .. } | Balance::Multiple(unit) => {
                i128::from(unit.abs()) == base && gap.vars().is_empty() && gap.is_multiple_of(base)
            }
            Balance::AtLeast => false,
        };
        Some(
            self.facts.premises.must_differ(one, other)
                && is_no_gap
                && rest.is_linear()
                && rest.weight(one).abs() == 1,
        )
    }
}
