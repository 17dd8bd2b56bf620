//! A letter must not leave the rest of its column unchanged.

use sumsmith_proof::reason::{Finding, Operation, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::algebra::{Form, Twins};
use crate::setup::Setup;
use crate::view::View;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (index, column) in setup.columns.iter().enumerate() {
        if column.operation == Operation::Multiply
            || column.left.len() != 2
            || column.letters().len() != 3
        {
            continue;
        }
        for letter in column
            .left
            .iter()
            .filter_map(|entry| entry.symbol.unknown())
        {
            toolkit.add_deduction(DifferentLetters { index, letter });
        }
    }
}

struct DifferentLetters {
    index: usize,
    letter: Var,
}

impl DifferentLetters {
    fn twins(&self, view: View) -> Option<Twins> {
        let column = &view.setup.columns[self.index];
        if column.carry_in.is_some_and(|carry| view.is_open(carry)) || !view.is_open(self.letter) {
            return None;
        }
        Twins::of(&Form::of_column(column, view), Some(self.letter), view)
    }
}

impl Deduction for DifferentLetters {
    fn technique(&self) -> Technique {
        Technique::DifferentLetters
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(setup.columns[self.index].id.rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.columns[self.index].vars()
    }

    fn is_local(&self) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        self.twins(view)?.find(view)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let column = &view.setup.columns[self.index];
        let equation = Form::of_column(column, view).as_column(column, view);
        Some(Reason::Equation {
            equation,
            inference: self.twins(view)?.inference(),
        })
    }
}
