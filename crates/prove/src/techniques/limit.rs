//! The greatest or the least candidates of a number's first open digit would make a bound fail.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::Deduction;
use crate::setup::Setup;
use crate::state::State;
use crate::view::View;

const COST_OF_SUPPOSING: u32 = 8;

/// Rules out all the digits at one end with which `inner` is a dead end.
pub(super) struct Limit<D> {
    pub inner: D,
    pub number: usize,
}

/// A digit and all beyond it, which fail.
struct Excess {
    var: Var,
    digit: u8,
    is_above: bool,
    cost: u32,
}

impl Excess {
    fn digits(&self) -> Digits {
        if self.is_above {
            Digits::ALL - Digits::below(self.digit)
        } else {
            Digits::below(self.digit + 1)
        }
    }

    fn supposed(&self, view: View) -> State {
        let mut state = view.state.clone();
        state.vars[self.var].digits = view.digits(self.var) & self.digits();
        state
    }
}

impl<D: Deduction> Limit<D> {
    fn excess(&self, view: View) -> Option<Excess> {
        let var = view
            .word(self.number)
            .unknowns()
            .find(|&var| view.is_open(var))?;
        let candidates: Vec<u8> = view.digits(var).iter().collect();
        let failing = |digit: u8, is_above: bool| {
            let excess = Excess {
                var,
                digit,
                is_above,
                cost: 0,
            };
            let clash = self
                .inner
                .find(View::new(view.setup, &excess.supposed(view)))?;
            clash.is_dead_end.then_some(Excess {
                cost: COST_OF_SUPPOSING + clash.cost,
                ..excess
            })
        };
        let above = candidates
            .iter()
            .skip(1)
            .rev()
            .map_while(|&digit| failing(digit, true))
            .last();
        let (_, all_but_greatest) = candidates.split_last()?;
        above.or_else(|| {
            all_but_greatest
                .iter()
                .map_while(|&digit| failing(digit, false))
                .last()
        })
    }
}

impl<D: Deduction> Deduction for Limit<D> {
    fn technique(&self) -> Technique {
        Technique::Size
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.inner.scope(setup)
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        self.inner.rule(setup)
    }

    fn find(&self, view: View) -> Option<Finding> {
        let excess = self.excess(view)?;
        view.narrowed([(excess.var, Digits::ALL - excess.digits())], excess.cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let excess = self.excess(view)?;
        let clash = self
            .inner
            .reason(View::new(view.setup, &excess.supposed(view)))?;
        Some(Reason::Limit {
            var: excess.var,
            digit: excess.digit,
            is_above: excess.is_above,
            is_last: (view.digits(excess.var) & excess.digits()).len() == 1,
            clash: clash.into(),
        })
    }
}
