//! Every digit is used, and one has a single place or none.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 9;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if let Some(digits) = setup.used_up() {
        toolkit.add_deduction(OnlyPlace { digits });
    }
}

struct OnlyPlace {
    digits: Digits,
}

impl OnlyPlace {
    /// The digit, and what follows.
    fn look(&self, view: View) -> Option<(u8, Finding)> {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut unplaced = self.digits;
        for &var in &view.setup.group {
            twice = twice | once & view.digits(var);
            once = once | view.digits(var);
            if !view.is_open(var) {
                unplaced = unplaced - view.digits(var);
            }
        }
        let cost = COST + unplaced.len() as u32;
        if let Some(digit) = (self.digits - once).least() {
            return Some((digit, Finding::dead_end(cost)));
        }
        let digit = (unplaced - twice).least()?;
        let &var = view
            .setup
            .group
            .iter()
            .find(|&&var| view.digits(var).has(digit))?;
        Some((digit, view.placing(&[(var, digit)], cost)?))
    }
}

impl Deduction for OnlyPlace {
    fn technique(&self) -> Technique {
        Technique::OnlyPlace
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.group.clone()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        self.look(view).map(|(_, finding)| finding)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let (digit, _) = self.look(view)?;
        Some(Reason::OnlyPlace {
            digit,
            count: self.digits.len(),
        })
    }
}
