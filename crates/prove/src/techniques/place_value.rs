//! A whole equation, with each letter's place values collected.

use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Equation, Var};

use super::Toolkit;
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::arithmetic::length;
use crate::setup::Setup;
use crate::view::View;

/// A sum of fewer words is plainer in its columns.
const TALL_SUM: usize = 4;
/// Nobody collects more letters than this from such a sum.
const MOST_TERMS_OF_SHORT_SUM: usize = 5;
const FEW_TERMS: usize = 3;
const MOST_WORDS_COSTED: usize = 12;
const COST_OF_COLLECTING: u32 = 2;
const COST_PER_KNOWN_DIGIT: u32 = 2;
const COST_OF_MULTIPLYING_OUT: u32 = 6;
/// A short sum of many letters, or a product by one digit, is worked in its columns, and algebra comes as a surprise there.
const COST_OF_LEAVING_COLUMNS: u32 = 12;
const COST_OF_DIVIDING: u32 = 2;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for rule in 0..setup.rules.len() {
        if is_worth_collecting(rule, setup) {
            toolkit.add_deduction(ByEquation(PlaceValue { rule }));
        }
    }
}

pub(super) fn is_worth_collecting(rule: usize, setup: &Setup) -> bool {
    let facts = &setup.rules[rule];
    facts.sides.is_some() && facts.addends != Some(1) && !setup.is_long_working()
}

/// What it costs to go through the words of a rule.
pub(super) fn cost_of_words(rule: usize, setup: &Setup) -> u32 {
    setup.rules[rule]
        .addends
        .unwrap_or(2)
        .min(MOST_WORDS_COSTED) as u32
}

pub(super) struct PlaceValue {
    pub rule: usize,
}

impl EquationSource for PlaceValue {
    fn technique(&self) -> Technique {
        Technique::PlaceValue
    }

    fn rule(&self, _setup: &Setup) -> usize {
        self.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.rule].unknowns.clone()
    }

    fn is_subtle(&self, setup: &Setup) -> bool {
        setup.rules[self.rule]
            .addends
            .is_some_and(|addends| addends < TALL_SUM)
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let facts = &view.setup.rules[self.rule];
        let mut form = Form::of_rule(self.rule, view)?;
        if self.is_subtle(view.setup) && form.terms.len() > MOST_TERMS_OF_SHORT_SUM {
            return None;
        }
        let divisor = form.reduce();
        // Every digit that is known must be multiplied out too, and the more so in a product.
        let cost_of_known =
            COST_PER_KNOWN_DIGIT * facts.unknowns.len().saturating_sub(form.terms.len()) as u32;
        let mut cost = COST_OF_COLLECTING
            + cost_of_words(self.rule, view.setup) / 2
            + form.cost_of_weights()
            + cost_of_known;
        if facts.addends.is_none() {
            cost += COST_OF_MULTIPLYING_OUT + cost_of_known;
        }
        let is_short_sum_of_many = self.is_subtle(view.setup) && form.terms.len() > FEW_TERMS;
        if is_short_sum_of_many || facts.addends.is_none() && facts.is_in_columns {
            cost += COST_OF_LEAVING_COLUMNS;
        }
        if divisor != 1 {
            cost += COST_OF_DIVIDING + length(divisor.into());
        }
        Some((form, cost))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let mut form = Form::of_rule(self.rule, view)?;
        let divided_by = form.reduce();
        Some(form.collected(Form::collected_from(self.rule, divided_by, view)))
    }
}
