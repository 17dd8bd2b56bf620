//! One column of a sum, a difference or a product, by itself.

use sumsmith_proof::reason::{Equation, Inference, Operation, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Fork, Toolkit};
use crate::algebra::{ByEquation, EquationSource, Form, Ways};
use crate::setup::Column;
use crate::setup::Setup;
use crate::view::View;

/// The ways to fill a column make a table only if there are no more choices than this to go through.
const MOST_TRIES: usize = 36;
const COST_OF_TABLE: u32 = 10;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for index in 0..setup.columns.len() {
        toolkit.add_deduction(ByEquation(OneColumn { index }));
        toolkit.add_fork(OneColumn { index });
    }
}

#[derive(Clone, Copy)]
pub(super) struct OneColumn {
    pub index: usize,
}

impl OneColumn {
    /// In a product, the column that carries into this one.
    fn before<'s>(&self, setup: &'s Setup) -> Option<&'s Column> {
        let column = &setup.columns[self.index];
        let is_carried_into = column.operation == Operation::Multiply && column.carry_in.is_some();
        is_carried_into.then(|| &setup.columns[self.index - 1])
    }

    /// Whether its carry in is still open, though it could simply be worked out.
    fn must_wait(&self, view: View) -> bool {
        let Some(before) = self.before(view.setup) else {
            return false;
        };
        let is_open = |carry: Option<Var>| carry.is_some_and(|var| view.is_open(var));
        let mut symbols = before.left.iter().flat_map(|entry| entry.symbols());
        is_open(view.setup.columns[self.index].carry_in)
            && !is_open(before.carry_in)
            && symbols.all(|symbol| view.digit_of(symbol).is_some())
    }
}

impl EquationSource for OneColumn {
    fn technique(&self) -> Technique {
        Technique::LastUnknown
    }

    fn rule(&self, setup: &Setup) -> usize {
        setup.columns[self.index].id.rule
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        let mut scope = setup.columns[self.index].vars();
        if let Some(before) = self.before(setup) {
            scope.extend(before.vars());
        }
        scope
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        false
    }

    fn technique_for(
        &self,
        inference: &Inference,
        equation: &Equation,
        setup: &Setup,
    ) -> Technique {
        let multiplies = setup.columns[self.index].operation == Operation::Multiply;
        match inference {
            Inference::Carries { .. } | Inference::Solve { .. }
                if equation.is_leading_carry(&setup.catalogue) =>
            {
                Technique::LeadingCarry
            }
            Inference::Carries { .. } | Inference::Solve { .. } | Inference::Ways { .. }
                if multiplies =>
            {
                Technique::TimesTable
            }
            Inference::Carries { .. } | Inference::Solve { .. } => Technique::LastUnknown,
            Inference::Ways { .. } => Technique::FewWays,
            Inference::Differ { .. } => Technique::DifferentLetters,
            Inference::Bound { .. } | Inference::Gap { .. } => Technique::ColumnRange,
            Inference::CarryBound { .. } => Technique::CarryBounds,
        }
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        if self.must_wait(view) {
            return None;
        }
        let column = &view.setup.columns[self.index];
        let cost_of_height = (column.left.len() as u32).saturating_sub(2) / 2;
        let cost_of_product = u32::from(column.operation == Operation::Multiply);
        Some((
            Form::of_column(column, view),
            cost_of_height + cost_of_product,
        ))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let column = &view.setup.columns[self.index];
        Some(Form::of_column(column, view).as_column(column, view))
    }
}

impl Fork for OneColumn {
    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(setup.columns[self.index].id.rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        EquationSource::scope(self, setup)
    }

    fn is_local(&self) -> bool {
        true
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let (form, _) = self.form(view)?;
        let ways = Ways::new(&form, view);
        if !(2..=3).contains(&ways.letters()) || ways.has_single() || ways.tries() > MOST_TRIES {
            return None;
        }
        // Sums are run through several at a glance, but each product must be worked out.
        let effort = if form.products.is_empty() {
            ways.tries() / 4
        } else {
            ways.tries()
        };
        Cases::if_few(ways.cases(), COST_OF_TABLE + effort as u32)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let (form, _) = self.form(view)?;
        Some(Reason::Equation {
            equation: self.equation(view)?,
            inference: Ways::new(&form, view).inference(true),
        })
    }
}

/// Pairs of plain columns that have two letters in common, in both orders.
pub(super) fn overlapping(setup: &Setup) -> Vec<[usize; 2]> {
    /// Columns and pairs past this many are not compared.
    const MOST: usize = 200;
    let plain = setup
        .columns
        .iter()
        .enumerate()
        .filter(|(_, column)| column.is_plain());
    let letters: Vec<(usize, Vec<Var>)> = plain
        .take(MOST)
        .map(|(index, column)| (index, column.letters()))
        .collect();
    let mut pairs = Vec::new();
    for (one, own) in &letters {
        for (other, others) in &letters {
            let shared = own.iter().filter(|var| others.contains(var)).count();
            if one != other && shared >= 2 && pairs.len() < MOST {
                pairs.push([*one, *other]);
            }
        }
    }
    pairs
}
