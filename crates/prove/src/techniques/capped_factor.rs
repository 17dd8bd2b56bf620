//! One factor is put at its most or its least, where the other starts with the same letter as the product.

use sumsmith_model::Op;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Balance, Equation, Formula, Source, Var};

use super::Toolkit;
use super::limit::Limit;
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 18;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, facts) in setup.rules.iter().enumerate() {
        let Some([left, right]) = &facts.sides else {
            continue;
        };
        for (side, product) in [(left, right), (right, left)] {
            let (Formula::Apply(first, Op::Multiply, second), &Formula::Number(product)) =
                (side, product)
            else {
                continue;
            };
            let (&Formula::Number(first), &Formula::Number(second)) = (&**first, &**second) else {
                continue;
            };
            for (capped, other) in [(first, second), (second, first)] {
                let start = setup.catalogue.numbers[other][0];
                if capped == other
                    || start.unknown().is_none()
                    || start != setup.catalogue.numbers[product][0]
                {
                    continue;
                }
                for is_most in [true, false] {
                    let source = CappedFactor {
                        rule,
                        capped,
                        other,
                        product,
                        is_most,
                    };
                    toolkit.add_deduction(ByEquation(source));
                    toolkit.add_deduction(Limit {
                        inner: ByEquation(source),
                        number: capped,
                    });
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct CappedFactor {
    rule: usize,
    capped: usize,
    other: usize,
    product: usize,
    is_most: bool,
}

impl CappedFactor {
    fn cap(&self, view: View) -> Option<i64> {
        let span = view.span(self.capped);
        if view.value(view.word(self.capped)).is_some() {
            return None;
        }
        i64::try_from(if self.is_most { span.most } else { span.least }).ok()
    }
}

impl EquationSource for CappedFactor {
    fn technique(&self) -> Technique {
        Technique::Size
    }

    fn rule(&self, _setup: &Setup) -> usize {
        self.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.rule].unknowns.clone()
    }

    fn is_algebra(&self) -> bool {
        true
    }

    fn is_local(&self) -> bool {
        false
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let form_of = |number: usize| Form::of_formula(&Formula::Number(number), view);
        let excess = form_of(self.other)?
            .times(self.cap(view)?)?
            .plus(&form_of(self.product)?, -1)?;
        let mut form = excess
            .times(if self.is_most { 1 } else { -1 })?
            .into_whole()?;
        form.balance = Balance::AtLeast;
        let cost = COST + form.terms.len() as u32 + 2 * form.cost_of_weights();
        Some((form, cost))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let (form, _) = self.form(view)?;
        Some(form.collected(Source::Capped {
            rule: self.rule,
            number: self.capped,
            value: self.cap(view)?,
            is_most: self.is_most,
        }))
    }
}
