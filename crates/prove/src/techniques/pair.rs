//! Two unknowns with the same two candidates use both up.

use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::{View, with_held};

const COST: u32 = 11;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if setup.group.len() > 2 {
        toolkit.add_deduction(Pair);
    }
}

struct Pair;

impl Deduction for Pair {
    fn technique(&self) -> Technique {
        Technique::Pair
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.group.clone()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let group = &view.setup.group;
        for (index, &one) in group.iter().enumerate() {
            let digits = view.digits(one);
            if digits.len() != 2 {
                continue;
            }
            for &other in &group[index + 1..] {
                if view.digits(other) == digits
                    && let Some(finding) = with_held(None, &[one, other], digits, COST)
                    && !view.newly_held(&finding).is_empty()
                {
                    return Some(finding);
                }
            }
        }
        None
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let finding = self.find(view)?;
        Some(Reason::Pair {
            vars: [finding.holders[0], finding.holders[1]],
            digits: finding.held,
        })
    }
}
