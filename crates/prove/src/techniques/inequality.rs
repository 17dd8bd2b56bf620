//! An inequality between sums of single digits, in which letters that differ can't all be at their best.

use sumsmith_model::{Comparison, Constraint, Expr, NO_UNKNOWNS, Op};
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Balance, Equation, Source, Var};

use super::Toolkit;
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::setup::Setup;
use crate::view::View;

/// With fewer letters, the size of each is seen at once.
const FEWEST_LETTERS: usize = 3;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for rule in 0..setup.rules.len() {
        if let Some(inequality) = Inequality::new(rule, setup) {
            toolkit.add_deduction(ByEquation(inequality));
        }
    }
}

/// Whether the rule is one that this technique takes on.
pub(super) fn is_of_digits(rule: usize, setup: &Setup) -> bool {
    Inequality::new(rule, setup).is_some()
}

struct Inequality {
    rule: usize,
    /// The greater side less the other, and less 1 if they can't be equal.
    excess: Form,
}

/// A side that only adds and subtracts numbers and single letters.
fn form_of(side: &Expr, base: u8) -> Option<Form> {
    let mut form = Form::constant(0);
    match side {
        Expr::Word(word) if word.unknowns().count() == 1 && word.len() == 1 => {
            form.add_var(word[0].unknown()?, 1);
        }
        Expr::Chain(first, rest) if !side.is_literal() && rest[0].0.is_additive() => {
            form = form_of(first, base)?;
            for (op, term) in rest {
                let sign = if *op == Op::Add { 1 } else { -1 };
                form = form.plus(&form_of(term, base)?, sign)?;
            }
        }
        _ if side.is_literal() => {
            let value = side.value(base, NO_UNKNOWNS).ok()?.small()?;
            form = Form::constant(value.try_into().ok()?).times(1)?;
        }
        _ => return None,
    }
    Some(form)
}

impl Inequality {
    fn new(rule: usize, setup: &Setup) -> Option<Self> {
        let Constraint::Compare(left, comparison, right) = &setup.catalogue.rules[rule] else {
            return None;
        };
        let (greater, less, gap) = match comparison {
            Comparison::AtLeast => (left, right, 0),
            Comparison::Greater => (left, right, 1),
            Comparison::AtMost => (right, left, 0),
            Comparison::Less => (right, left, 1),
            Comparison::Equal | Comparison::NotEqual => return None,
        };
        let mut excess = form_of(greater, setup.base)?.plus(&form_of(less, setup.base)?, -1)?;
        excess.constant -= gap;
        let is_wanted = excess.terms.len() >= FEWEST_LETTERS && setup.puzzle.is_in_digits();
        is_wanted.then_some(Self { rule, excess })
    }
}

impl EquationSource for Inequality {
    fn technique(&self) -> Technique {
        Technique::Size
    }

    fn rule(&self, _setup: &Setup) -> usize {
        self.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.rule].unknowns.clone()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        false
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let mut form = Form::constant(self.excess.constant);
        form.balance = Balance::AtLeast;
        for &(var, weight) in &self.excess.terms {
            match view.known(var) {
                Some(digit) => form.constant += weight * i64::from(digit),
                None => form.add_var(var, weight),
            }
        }
        Some((form, 0))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let (form, _) = self.form(view)?;
        Some(form.collected(Source::Compared { rule: self.rule }))
    }
}
