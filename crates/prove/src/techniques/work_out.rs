//! A number follows from the others of its rule.

use num_integer::Roots;
use sumsmith_model::Comparison;
use sumsmith_proof::reason::{Assumption, Calculation, Finding, Isolation, Misfit, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::arithmetic::{Operands, effort, length, spell, work_out};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 3;
const COST_OF_MISFIT: u32 = 4;
/// Each digit of a quotient or a root after the first is a step of a long division.
const COST_PER_DIVISION_STEP: u32 = 9;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for index in 0..setup.isolations.len() {
        toolkit.add_deduction(WorkOut { index });
    }
}

/// The unknowns of all its numbers.
pub(super) fn scope_of(isolation: &Isolation, setup: &Setup) -> Vec<Var> {
    let numbers = isolation.operands().into_iter().chain([isolation.target]);
    numbers
        .flat_map(|number| setup.catalogue.numbers[number].unknowns())
        .collect()
}

/// What follows from spelling a value that cost so much to find.
pub(super) fn finding_of(
    spelt: &Result<Assumption, Misfit>,
    cost: u32,
    view: View,
) -> Option<Finding> {
    match spelt {
        Ok(values) => view.placing(values, cost + values.len() as u32),
        Err(_) => Some(Finding::dead_end(cost + COST_OF_MISFIT)),
    }
}

struct WorkOut {
    index: usize,
}

impl WorkOut {
    fn calculate(&self, view: View) -> Option<(Calculation, Result<Assumption, Misfit>)> {
        let isolation = &view.setup.isolations[self.index];
        if isolation.comparison != Comparison::Equal {
            return None;
        }
        let mut operands = Operands::new();
        let mut value_of = |number: usize| {
            let value = view.value(view.word(number))?;
            operands.push(value);
            Some(value)
        };
        let top = work_out(&isolation.top, &mut value_of)?;
        let over = match &isolation.over {
            Some(over) => work_out(over, &mut value_of)?,
            None => 1,
        };
        if over <= 0 || top < 0 && isolation.root > 1 {
            return None;
        }
        let value = top.div_euclid(over).nth_root(isolation.root);
        let is_rounded = value.pow(isolation.root) * over != top;
        let spelt = if is_rounded {
            Err(Misfit::Fraction)
        } else {
            spell(view.word(isolation.target), value, view)
        };
        Some((
            Calculation {
                operands: operands.to_vec(),
                value,
                is_rounded,
            },
            spelt,
        ))
    }
}

impl Deduction for WorkOut {
    fn technique(&self) -> Technique {
        Technique::WorkOut
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(setup.isolations[self.index].rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        scope_of(&setup.isolations[self.index], setup)
    }

    fn find(&self, view: View) -> Option<Finding> {
        let isolation = &view.setup.isolations[self.index];
        let (calculation, spelt) = self.calculate(view)?;
        let mut cost = COST + effort(isolation, &calculation);
        if isolation.over.is_some() || isolation.root > 1 {
            cost += COST_PER_DIVISION_STEP * (length(calculation.value) - 1);
        }
        finding_of(&spelt, cost, view)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let (calculation, spelt) = self.calculate(view)?;
        Some(Reason::Exact {
            isolation: view.setup.isolations[self.index].clone(),
            calculation,
            misfit: spelt.err(),
        })
    }
}
