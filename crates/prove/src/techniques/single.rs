//! An unknown has one candidate left, or none.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 5;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for var in 0..setup.unknowns() {
        toolkit.add_deduction(Single { var });
    }
}

struct Single {
    var: Var,
}

impl Deduction for Single {
    fn technique(&self) -> Technique {
        Technique::Single
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        vec![self.var]
    }

    fn could_find(&self, view: View) -> bool {
        view.is_open(self.var) && view.digits(self.var).len() <= 1
    }

    fn find(&self, view: View) -> Option<Finding> {
        view.narrowed([(self.var, Digits::ALL)], COST)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let among = view.setup.start[self.var];
        let taken = view.taken(self.var) & among;
        Some(Reason::Leftover {
            var: self.var,
            among,
            taken,
            ruled_out: among - taken - view.digits(self.var),
        })
    }
}
