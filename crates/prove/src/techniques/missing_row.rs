//! A digit of a multiplier, quotient or root is 0 just where it has no row.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 8;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if !setup.by_rows.is_empty() {
        toolkit.add_deduction(MissingRow);
    }
}

struct MissingRow;

impl Deduction for MissingRow {
    fn technique(&self) -> Technique {
        Technique::MissingRow
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.by_rows.iter().map(|(var, _)| *var).collect()
    }

    fn find(&self, view: View) -> Option<Finding> {
        let loses_some = |&(var, digits): &(Var, Digits)| !(view.digits(var) - digits).is_empty();
        view.narrowed(view.setup.by_rows.iter().copied().filter(loses_some), COST)
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::MissingRow)
    }
}
