//! No number starts with 0.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 3;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if !setup.leading.is_empty() {
        toolkit.add_deduction(LeadingZeros);
    }
}

struct LeadingZeros;

impl Deduction for LeadingZeros {
    fn technique(&self) -> Technique {
        Technique::NoLeadingZero
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.leading.clone()
    }

    fn find(&self, view: View) -> Option<Finding> {
        let could_be_zero = view
            .setup
            .leading
            .iter()
            .filter(|&&var| view.digits(var).has(0));
        view.narrowed(
            could_be_zero.map(|&var| (var, Digits::ALL.without(0))),
            COST,
        )
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::LeadingZeros)
    }
}
