//! Each value that is left for a number is a case.

use sumsmith_proof::Reason;
use sumsmith_proof::reason::{Assumption, Trial, ValueSource, Var};

use super::{Cases, Fork, Toolkit};
use crate::arithmetic::spell;
use crate::setup::Setup;
use crate::view::View;

/// The values of a number are listed only from so many in a row.
const WIDEST_SPAN: i128 = 100;
const COST: u32 = 10;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    if setup
        .rules
        .iter()
        .all(|rule| rule.addends.is_some() || rule.sides.is_none())
    {
        return;
    }
    for number in 0..setup.catalogue.numbers.len() {
        toolkit.add_fork(EachValue { number });
    }
}

struct EachValue {
    number: usize,
}

impl EachValue {
    fn spellings(&self, view: View) -> Option<Vec<(i128, Assumption)>> {
        let word = view.word(self.number);
        let span = view.span(self.number);
        if span.most - span.least >= WIDEST_SPAN
            || word.unknowns().filter(|&var| view.is_open(var)).count() < 2
        {
            return None;
        }
        Some(
            (span.least..=span.most)
                .filter_map(|value| Some((value, spell(word, value, view).ok()?)))
                .collect(),
        )
    }
}

impl Fork for EachValue {
    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.catalogue.numbers[self.number].unknowns().collect()
    }

    fn cases(&self, view: View) -> Option<Cases> {
        Cases::if_few(
            self.spellings(view)?
                .into_iter()
                .map(|(_, case)| case)
                .collect(),
            COST,
        )
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let trial = |(value, _)| Trial {
            values: vec![(self.number, value)],
            fits: true,
        };
        let trials = self.spellings(view)?.into_iter().map(trial).collect();
        Some(Reason::Values {
            source: ValueSource::Range {
                number: self.number,
            },
            trials,
        })
    }
}
