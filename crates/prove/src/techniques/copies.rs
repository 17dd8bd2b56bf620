//! A digit that is brought down, or leaves nothing when subtracted, is a copy of another.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 4;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if setup.copies.iter().any(|copies| !copies.is_empty()) {
        toolkit.add_deduction(Copies);
    }
}

struct Copies;

impl Deduction for Copies {
    fn technique(&self) -> Technique {
        Technique::Copies
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        (0..setup.unknowns())
            .filter(|&var| !setup.copies[var].is_empty())
            .collect()
    }

    fn find(&self, view: View) -> Option<Finding> {
        let mut sets = Vec::new();
        for (var, copies) in view.setup.copies.iter().enumerate() {
            let known = copies
                .iter()
                .filter_map(|&copy| view.digit_of(copy))
                .map(Digits::only);
            if let Some(digits) = known.reduce(|one, other| one & other) {
                sets.push((var, digits));
            }
        }
        view.narrowed(sets, COST)
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::Copies)
    }
}
