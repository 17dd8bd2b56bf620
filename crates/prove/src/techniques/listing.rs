//! What the techniques that list the few values of a number have in common.

use std::ops::RangeInclusive;
use sumsmith_proof::reason::{Assumption, Finding, Span, Trial, ValueSource, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Deduction, Fork, Toolkit};
use crate::arithmetic::spell_onto;
use crate::setup::Setup;
use crate::view::View;

/// A reader goes through no more values than this in one step.
pub(super) const MOST_LISTED: usize = 10;
const COST_PER_VALUE: u32 = 2;

/// Values for one or two numbers, whether or not their letters can spell them.
pub(super) struct Listing {
    pub source: ValueSource,
    pub values: Vec<Vec<(usize, i128)>>,
    /// What it costs to see why there are no others.
    pub cost: u32,
}

pub(super) trait ValueList: Clone + 'static {
    fn technique(&self) -> Technique;

    fn rule(&self) -> usize;

    fn list(&self, view: View) -> Option<Listing>;
}

/// A list settles its numbers where at most one value fits, and makes a table where more do.
pub(super) fn add_listing(list: impl ValueList, toolkit: &mut Toolkit) {
    toolkit.add_deduction(ByValues(list.clone()));
    toolkit.add_fork(ByValues(list));
}

/// What `step` must be multiplied by to lie in the span. `None` if there are too many to list.
pub(super) fn multipliers(span: Span, step: i128) -> Option<RangeInclusive<i128>> {
    let first = (span.least + step - 1).div_euclid(step);
    let last = span.most.div_euclid(step);
    (last - first < MOST_LISTED as i128).then_some(first..=last)
}

fn spelt(values: &[(usize, i128)], view: View) -> Option<Assumption> {
    let mut case = Assumption::new();
    for &(number, value) in values {
        spell_onto(&mut case, view.word(number), value, 0, view).ok()?;
    }
    Some(case)
}

struct ByValues<L>(L);

impl<L: ValueList> ByValues<L> {
    fn fitting(&self, view: View) -> Option<Cases> {
        let listing = self.0.list(view)?;
        let mut all = Vec::new();
        let mut cost = listing.cost;
        for values in &listing.values {
            cost += COST_PER_VALUE * values.len() as u32;
            if let Some(case) = spelt(values, view)
                && !all.contains(&case)
            {
                all.push(case);
            }
        }
        // A value that is on the board already says nothing of the rest.
        (!all.iter().any(Assumption::is_empty)).then_some(Cases { all, cost })
    }

    fn trials(&self, view: View) -> Option<Reason> {
        let listing = self.0.list(view)?;
        let trial = |values: Vec<(usize, i128)>| Trial {
            fits: spelt(&values, view).is_some(),
            values,
        };
        Some(Reason::Values {
            source: listing.source,
            trials: listing.values.into_iter().map(trial).collect(),
        })
    }
}

impl<L: ValueList> Deduction for ByValues<L> {
    fn technique(&self) -> Technique {
        self.0.technique()
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.0.rule())
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.0.rule()].unknowns.clone()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let cases = self.fitting(view)?;
        match &cases.all[..] {
            [] => Some(Finding::dead_end(cases.cost)),
            [only] => view.placing(only, cases.cost),
            _ => None,
        }
    }

    fn reason(&self, view: View) -> Option<Reason> {
        self.trials(view)
    }
}

impl<L: ValueList> Fork for ByValues<L> {
    fn technique(&self) -> Technique {
        self.0.technique()
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.0.rule())
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.0.rule()].unknowns.clone()
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let cases = self.fitting(view)?;
        Cases::if_few(cases.all, cases.cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        self.trials(view)
    }
}
