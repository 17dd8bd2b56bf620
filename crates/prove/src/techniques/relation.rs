//! What one column says of two or three letters is put into another column.

use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Balance, Equation, Source, Var};

use super::Toolkit;
use super::column::overlapping;
use crate::algebra::{ByEquation, EquationSource, Form, Twins};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 9;
/// A carry out that is still open must be written into the equation, as ten times itself.
const COST_OF_CARRY_OUT: u32 = 6;
/// What is left must have no more letters than this.
const MOST_LETTERS: usize = 2;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for [column, by] in overlapping(setup) {
        toolkit.add_deduction(ByEquation(Relation { column, by }));
    }
}

struct Relation {
    column: usize,
    by: usize,
}

/// Whether it ties a few letters together, with no carry left in it.
pub(super) fn is_relation(form: &Form, view: View) -> bool {
    form.balance == Balance::Equal
        && (2..=3).contains(&form.terms.len())
        && form.carries(view).next().is_none()
}

impl Relation {
    /// The column less some multiple of the relation, and that multiple.
    fn reduced(&self, view: View) -> Option<(Form, i64)> {
        let relation = Form::of_column(&view.setup.columns[self.by], view);
        if !is_relation(&relation, view) {
            return None;
        }
        let form = Form::of_column(&view.setup.columns[self.column], view);
        let less = |times: i64| Some((form.clone().plus(&relation, -times)?, times));
        let (best, times) = [1, -1, 2, -2]
            .into_iter()
            .filter_map(less)
            .min_by_key(|(rest, _)| rest.terms.len())?;
        (best.terms.len() < form.terms.len() && best.letters(view).len() <= MOST_LETTERS)
            .then_some((best, times))
    }
}

impl EquationSource for Relation {
    fn technique(&self) -> Technique {
        Technique::Relation
    }

    fn rule(&self, setup: &Setup) -> usize {
        setup.columns[self.column].id.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        [
            setup.columns[self.column].vars(),
            setup.columns[self.by].vars(),
        ]
        .concat()
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let (form, _) = self.reduced(view)?;
        let has_carry_out = matches!(form.balance, Balance::Carry { .. });
        // Two letters and an open carry out are too much to take in, unless they are seen to be equal.
        if has_carry_out && form.terms.len() > 1 && Twins::of(&form, None, view).is_none() {
            return None;
        }
        Some((
            form,
            if has_carry_out {
                COST + COST_OF_CARRY_OUT
            } else {
                COST
            },
        ))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let (form, times) = self.reduced(view)?;
        let column = &view.setup.columns[self.column];
        let by = &view.setup.columns[self.by];
        let relation = Form::of_column(by, view).collected(Source::Column(by.id, by.operation));
        Some(form.collected(Source::Substituted {
            column: Form::of_column(column, view).as_column(column, view).into(),
            relation: relation.into(),
            times,
            is_recalled: false,
        }))
    }
}
