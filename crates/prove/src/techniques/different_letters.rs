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
            toolkit.add_deduction(DifferentLetters {
                index,
                letter,
                letters: column.letters(),
            });
        }
    }
}

struct DifferentLetters {
    index: usize,
    letter: Var,
    /// All three letters of the column.
    letters: Vec<Var>,
}

impl DifferentLetters {
    fn twins(&self, view: View) -> Option<Twins> {
        let column = &view.setup.columns[self.index];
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

    fn could_find(&self, view: View) -> bool {
        let carry_in = view.setup.columns[self.index].carry_in;
        // Only 0, or the greatest digit with a carry, can leave the rest of a column as it was.
        let digits = view.digits(self.letter);
        (digits.has(0) || digits.has(view.setup.base - 1))
            && carry_in.is_none_or(|carry| !view.is_open(carry))
            && self.letters.iter().all(|&letter| view.is_open(letter))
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
