//! A product that is the same as the number multiplied comes from a 1.

use sumsmith_model::{Constraint, Op, Symbol};
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 8;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, constraint) in setup.catalogue.rules.iter().enumerate() {
        if let Some(var) = multiplier(constraint, setup) {
            toolkit.add_deduction(TimesOne { rule, var });
        }
    }
}

/// The digit of `ABC × D = ABC`, where the number can't be 0.
fn multiplier(constraint: &Constraint, setup: &Setup) -> Option<Var> {
    let (work, product) = constraint.sides()?;
    let (number, digit) = work.two_words(Op::Multiply)?;
    let is_positive = match number[0] {
        Symbol::Digit(first) => first != 0,
        Symbol::Unknown(first) => setup.leading.contains(&first.into()),
    };
    match digit[..] {
        [symbol] if is_positive && product.word() == Some(number) => symbol.unknown(),
        _ => None,
    }
}

struct TimesOne {
    rule: usize,
    var: Var,
}

impl Deduction for TimesOne {
    fn technique(&self) -> Technique {
        Technique::TimesOne
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.rule)
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        vec![self.var]
    }

    fn find(&self, view: View) -> Option<Finding> {
        // Where it can't be 1, the columns show why.
        if !view.digits(self.var).has(1) {
            return None;
        }
        view.placing(&[(self.var, 1)], COST)
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::TimesOne {
            rule: self.rule,
            var: self.var,
        })
    }
}
