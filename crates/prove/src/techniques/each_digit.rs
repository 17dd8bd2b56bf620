//! Each candidate of an unknown or a carry is a case.

use smallvec::smallvec;
use sumsmith_proof::Reason;
use sumsmith_proof::reason::Var;

use super::{Cases, Fork, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST_FOR_UNKNOWN: u32 = 3;
const COST_FOR_CARRY: u32 = 5;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for var in 0..setup.start.len() {
        toolkit.add_fork(EachDigit { var });
    }
}

struct EachDigit {
    var: Var,
}

impl Fork for EachDigit {
    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        vec![self.var]
    }

    fn is_local(&self) -> bool {
        true
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let digits = view.digits(self.var);
        if digits.len() < 2 {
            return None;
        }
        let cost = if view.setup.is_carry(self.var) {
            COST_FOR_CARRY
        } else {
            COST_FOR_UNKNOWN
        };
        Some(Cases {
            all: digits
                .iter()
                .map(|digit| smallvec![(self.var, digit)])
                .collect(),
            cost,
        })
    }

    fn reason(&self, view: View) -> Option<Reason> {
        Some(Reason::EachDigit {
            var: self.var,
            among: view.digits(self.var),
        })
    }
}
