//! The known last digits of a product or a power give those of its result.

use sumsmith_model::Comparison;
use sumsmith_proof::reason::{Assumption, Calculation, Finding, Misfit, Var};
use sumsmith_proof::{Reason, Technique};

use super::work_out::{finding_of, scope_of};
use super::{Deduction, Toolkit};
use crate::arithmetic::{effort, has_fixed_powers, spell, tail, work_out};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 6;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (index, isolation) in setup.isolations.iter().enumerate() {
        let rule = &setup.rules[isolation.rule];
        let is_direct = isolation.over.is_none()
            && isolation.root == 1
            && isolation.comparison == Comparison::Equal;
        if is_direct
            && !rule.is_in_columns
            && !rule.is_set_aside
            && has_fixed_powers(&isolation.top)
        {
            toolkit.add_deduction(LastDigits { index });
        }
    }
}

struct LastDigits {
    index: usize,
}

struct Ending {
    places: usize,
    calculation: Calculation,
    spelt: Result<Assumption, Misfit>,
}

impl LastDigits {
    fn calculate(&self, view: View) -> Option<Ending> {
        let isolation = &view.setup.isolations[self.index];
        let word = view.word(isolation.target);
        let mut places = word.len();
        isolation.top.each_number(&mut |number| {
            let known = view
                .word(number)
                .iter()
                .rev()
                .position(|&symbol| view.digit_of(symbol).is_none());
            places = places.min(known.unwrap_or(places));
        });
        // One last digit is a column.
        if places < 2 {
            return None;
        }
        let mut operands = Vec::new();
        let mut value_of = |number: usize| {
            let value = view.value(tail(view.word(number), places))?;
            operands.push(value);
            Some(value)
        };
        let value = work_out(&isolation.top, &mut value_of).filter(|&value| value >= 0)?;
        let last_digits = value % i128::from(view.setup.base).pow(places as u32);
        let spelt = spell(tail(word, places), last_digits, view);
        Some(Ending {
            places,
            calculation: Calculation {
                operands,
                value,
                is_rounded: false,
            },
            spelt,
        })
    }
}

impl Deduction for LastDigits {
    fn technique(&self) -> Technique {
        Technique::LastDigits
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(setup.isolations[self.index].rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        scope_of(&setup.isolations[self.index], setup)
    }

    fn find(&self, view: View) -> Option<Finding> {
        let ending = self.calculate(view)?;
        let cost = COST + effort(&view.setup.isolations[self.index], &ending.calculation);
        finding_of(&ending.spelt, cost, view)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let Ending {
            places,
            calculation,
            spelt,
        } = self.calculate(view)?;
        Some(Reason::Ending {
            isolation: view.setup.isolations[self.index].clone(),
            places,
            calculation,
            misfit: spelt.err(),
        })
    }
}
