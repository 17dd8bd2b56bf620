//! A product that lacks one digit must be a multiple of its known factor.

use sumsmith_model::{Comparison, Digits};
use sumsmith_proof::reason::{Finding, Formula, Isolation, Var};
use sumsmith_proof::{Reason, Technique};

use super::work_out::scope_of;
use super::{Deduction, Toolkit};
use crate::arithmetic::{length, work_out};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 14;
/// A smaller divisor is dealt with in the columns.
const LEAST_DIVISOR: i128 = 11;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (index, isolation) in setup.isolations.iter().enumerate() {
        let is_quotient = isolation.comparison == Comparison::Equal
            && isolation.root == 1
            && matches!(
                isolation.over,
                Some(Formula::Number(_) | Formula::Constant(_))
            );
        if is_quotient && let Formula::Number(product) = isolation.top {
            toolkit.add_deduction(WholeQuotient { index, product });
        }
    }
}

struct WholeQuotient {
    index: usize,
    product: usize,
}

/// The one open unknown of the product, and those of its candidates that make a multiple of the divisor.
struct Trials {
    var: Var,
    divisor: i128,
    fits: Digits,
}

impl WholeQuotient {
    fn isolation<'s>(&self, setup: &'s Setup) -> &'s Isolation {
        &setup.isolations[self.index]
    }

    fn trials(&self, view: View) -> Option<Trials> {
        let over = self.isolation(view.setup).over.as_ref()?;
        let divisor = work_out(over, &mut |number| view.value(view.word(number)))?;
        let word = view.word(self.product);
        let var = word.unknowns().find(|&var| view.is_open(var))?;
        if divisor < LEAST_DIVISOR
            || word
                .unknowns()
                .any(|other| other != var && view.is_open(other))
        {
            return None;
        }
        let mut digits = view.digits_so_far();
        let mut fits = Digits::NONE;
        for digit in view.digits(var).iter() {
            digits[var] = digit;
            if word.value(view.setup.base, &digits).small()? % divisor == 0 {
                fits = fits.with(digit);
            }
        }
        Some(Trials { var, divisor, fits })
    }
}

impl Deduction for WholeQuotient {
    fn technique(&self) -> Technique {
        Technique::Remainders
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(self.isolation(setup).rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        scope_of(self.isolation(setup), setup)
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let Trials { var, divisor, fits } = self.trials(view)?;
        let cost = COST + view.digits(var).len() as u32 * length(divisor);
        view.narrowed([(var, fits)], cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let Trials { var, divisor, .. } = self.trials(view)?;
        let unknowns: Vec<Var> = view.word(self.product).unknowns().collect();
        Some(Reason::WholeQuotient {
            isolation: self.isolation(view.setup).clone(),
            known: view.known_among(&unknowns),
            divisor,
            var,
            among: view.digits(var),
        })
    }
}
