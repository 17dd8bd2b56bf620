//! Multiples of some number are left out of an equation, so that one unknown is left. With 2 that is parity.

use num_integer::Integer;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Equation, Source, Var};

use super::Toolkit;
use super::column::OneColumn;
use super::place_value::{PlaceValue, is_worth_collecting};
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::setup::Setup;
use crate::view::View;

const COST_OF_PARITY: u32 = 5;
const COST_OF_REMAINDERS: u32 = 10;
const COST_PER_TERM: u32 = 3;
/// Nobody looks for multiples of a larger number.
const LARGEST_DIVISOR: i64 = 111;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (index, column) in setup.columns.iter().enumerate() {
        let has_repeat = column.letters().len()
            < column
                .left
                .iter()
                .chain(&column.right)
                .filter(|entry| entry.symbol.unknown().is_some())
                .count();
        if column.is_plain() && has_repeat && setup.base.is_multiple_of(2) {
            toolkit.add_deduction(ByEquation(Remainders {
                whole: OneColumn { index },
                is_parity: true,
            }));
        }
    }
    for rule in 0..setup.rules.len() {
        if is_worth_collecting(rule, setup) {
            toolkit.add_deduction(ByEquation(Remainders {
                whole: PlaceValue { rule },
                is_parity: false,
            }));
        }
    }
}

struct Remainders<S> {
    whole: S,
    is_parity: bool,
}

/// The largest number that divides all but one of the weights, and does not divide that one.
fn best_divisor(form: &Form) -> Option<i64> {
    let divisor_without = |&(spared, own): &(Var, i64)| {
        let others = form.terms.iter().filter(|(var, _)| *var != spared);
        let divisor = others.fold(0, |all: i64, (_, weight)| all.gcd(weight));
        ((2..=LARGEST_DIVISOR).contains(&divisor)
            && (own % divisor != 0 || form.constant % divisor != 0))
            .then_some(divisor)
    };
    form.terms.iter().filter_map(divisor_without).max()
}

impl<S: EquationSource> EquationSource for Remainders<S> {
    fn technique(&self) -> Technique {
        if self.is_parity {
            Technique::Parity
        } else {
            Technique::Remainders
        }
    }

    fn rule(&self, setup: &Setup) -> usize {
        self.whole.rule(setup)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.whole.scope(setup)
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let (whole, cost) = self.whole.form(view)?;
        // With fewer letters, trying them is as quick.
        if whole.letters(view).len() < 2 {
            return None;
        }
        let divisor = if self.is_parity {
            2
        } else {
            best_divisor(&whole)?
        };
        let mut form = whole.modulo(divisor);
        match form.terms[..] {
            [] => {}
            // The letter keeps its side and the plain remainder of its weight, so that a reader can check it.
            [(var, _)] => {
                form = whole.times(whole.weight(var).signum())?.modulo(divisor);
                form.terms[0].1 = form.terms[0].1.rem_euclid(divisor);
            }
            _ => return None,
        }
        Some((
            form,
            cost + if self.is_parity {
                COST_OF_PARITY
            } else {
                COST_OF_REMAINDERS + COST_PER_TERM * whole.terms.len() as u32
            },
        ))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let (form, _) = self.form(view)?;
        Some(form.collected(Source::Remainders(self.whole.equation(view)?.into())))
    }
}
