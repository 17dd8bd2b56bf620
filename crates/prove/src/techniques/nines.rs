//! Casting out nines: the remainders of an equation on division by one less than the base.

use sumsmith_model::Symbol;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Equation, Source, Var};

use super::Toolkit;
use super::place_value::{cost_of_words, is_worth_collecting};
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 18;
const COST_PER_WORD: u32 = 2;
const COST_OF_ALL_DIGITS: u32 = 8;
const MOST_LETTERS: usize = 2;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for rule in 0..setup.rules.len() {
        if setup.base > 3 && is_worth_collecting(rule, setup) {
            toolkit.add_deduction(ByEquation(Nines { rule }));
        }
    }
}

struct Nines {
    rule: usize,
}

/// What all the letters add up to, if every digit is used.
fn total_of_digits(setup: &Setup) -> Option<i64> {
    Some(setup.used_up()?.iter().map(i64::from).sum())
}

impl Nines {
    /// The remainders, and how many times the sum of all the letters was taken away to leave fewer.
    fn cast_out(&self, view: View) -> Option<(Form, i64)> {
        let nine = i64::from(view.setup.base) - 1;
        let whole = Form::of_rule(self.rule, view)?;
        let mut best = (whole.modulo(nine), 0);
        if let Some(total) = total_of_digits(view.setup) {
            let mut all = Form::constant(-total);
            for &var in &view.setup.group {
                all.add_symbol(Symbol::Unknown(var as u16), 1, view);
            }
            for times in [1, -1, 2, -2] {
                let form = whole.clone().plus(&all, -times)?.modulo(nine);
                if form.terms.len() < best.0.terms.len() {
                    best = (form, times);
                }
            }
        }
        (best.0.terms.len() <= MOST_LETTERS).then_some(best)
    }
}

impl EquationSource for Nines {
    fn technique(&self) -> Technique {
        Technique::CastingOutNines
    }

    fn rule(&self, _setup: &Setup) -> usize {
        self.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        [&setup.rules[self.rule].unknowns[..], &setup.group].concat()
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let (form, times) = self.cast_out(view)?;
        let cost = COST + COST_PER_WORD * cost_of_words(self.rule, view.setup);
        Some((
            form,
            if times == 0 {
                cost
            } else {
                cost + COST_OF_ALL_DIGITS
            },
        ))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let (form, times) = self.cast_out(view)?;
        let all_digits = if times == 0 {
            0
        } else {
            total_of_digits(view.setup)?
        };
        Some(form.collected(Source::Nines {
            rule: self.rule,
            times,
            all_digits,
        }))
    }
}
