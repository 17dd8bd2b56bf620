//! What a reader knows at some point of a proof, and which steps told them.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Equation, Finding, Source, Var};
use sumsmith_proof::{Reason, RuledOut, Step};

use crate::setup::Setup;
use crate::state::State;
use crate::view::View;

/// A reader is reminded of no more candidates than this.
const MOST_RECALLED: usize = 6;

/// That a step took some candidates from an unknown or a carry, or bounded a number that it is in.
#[derive(Clone)]
struct Narrowing {
    var: Var,
    gone: Digits,
    /// What the reader was told is left, if the step said so.
    said: Option<Digits>,
    step: usize,
    shown: Shown,
}

/// Where a step stands before its reader.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    /// Under this number.
    InList(usize),
    InTable,
    AsHint,
}

/// What the reader knows at some point.
#[derive(Clone)]
pub(super) struct Knowledge {
    pub state: State,
    history: Vec<Narrowing>,
    /// The relations that have been stated.
    relations: Vec<Equation>,
    pub is_in_table: bool,
}

impl Knowledge {
    pub fn new(state: State) -> Self {
        Self {
            state,
            history: Vec::new(),
            relations: Vec::new(),
            is_in_table: false,
        }
    }

    /// What the reader knows on entering a row of a table.
    pub fn in_table(&self) -> Self {
        Self {
            is_in_table: true,
            ..self.clone()
        }
    }

    /// Notes what a step has changed since the state `before`, and lists in it what it strikes out.
    pub fn note_narrowings(
        &mut self,
        step: &mut Step,
        shown: Shown,
        mut changed: Vec<Var>,
        before: &State,
        setup: &Setup,
    ) {
        changed.sort_unstable();
        changed.dedup();
        let view = View::new(setup, &self.state);
        // Losing a digit that is placed elsewhere goes without saying.
        for var in changed
            .into_iter()
            .filter(|&var| is_about(&step.finding, var, setup))
        {
            let gone = before.vars[var].digits - view.digits(var) - view.taken(var);
            let is_changed = step.finding.changes.iter().any(|change| change.var == var);
            self.history.push(Narrowing {
                var,
                gone,
                said: is_changed.then(|| view.digits(var)),
                step: step.number,
                shown,
            });
            if let Some(subject) = setup.subject(var)
                && view.is_open(var)
                && !gone.is_empty()
            {
                step.eliminated.push((subject, gone));
            }
        }
    }

    /// Fits a reason to what the reader has been told already.
    pub fn recall(&mut self, reason: &mut Reason) {
        match reason {
            Reason::Leftover {
                var,
                among,
                taken,
                ruled_out,
            } => {
                let last = self.history.iter().rfind(|narrowing| narrowing.var == *var);
                if let Some(said) = last.and_then(|narrowing| narrowing.said)
                    && said.len() <= MOST_RECALLED.min((*among - *taken).len() + 2)
                    && !ruled_out.is_empty()
                    && (said & *ruled_out).is_empty()
                {
                    *among = said;
                    *taken = *taken & said;
                    *ruled_out = Digits::NONE;
                }
            }
            Reason::Equation { equation, .. } => {
                if let Source::Substituted {
                    relation,
                    is_recalled,
                    ..
                } = &mut equation.source
                {
                    *is_recalled = self.relations.contains(relation);
                    self.relations.push((**relation).clone());
                }
            }
            _ => {}
        }
    }

    /// The steps that narrowed these. For one that is placed, the last is enough.
    pub fn steps_about(&self, scope: &[Var]) -> Vec<usize> {
        let mut steps = Vec::new();
        for &var in scope {
            let count = if self.state.vars[var].is_placed {
                1
            } else {
                usize::MAX
            };
            let narrowings = self
                .history
                .iter()
                .rev()
                .filter(|narrowing| narrowing.var == var);
            steps.extend(narrowings.take(count).map(|narrowing| narrowing.step));
        }
        steps
    }

    pub fn ruled_out_in(&self, var: Var, digits: Digits, setup: &Setup) -> RuledOut {
        let mut ruled_out = RuledOut {
            by_rules: digits - setup.start[var],
            earlier: digits & setup.start[var],
            ..RuledOut::default()
        };
        for narrowing in self.history.iter().filter(|narrowing| narrowing.var == var) {
            let gone = narrowing.gone & ruled_out.earlier;
            match narrowing.shown {
                _ if gone.is_empty() => continue,
                Shown::AsHint => continue,
                Shown::InTable => ruled_out.by_case = ruled_out.by_case | gone,
                Shown::InList(label) => {
                    ruled_out.steps.push(label);
                    ruled_out.by_steps = ruled_out.by_steps | gone;
                }
            }
            ruled_out.earlier = ruled_out.earlier - gone;
        }
        ruled_out
    }
}

fn is_about(finding: &Finding, var: Var, setup: &Setup) -> bool {
    let is_bounded = finding.span.is_some_and(|(number, _)| {
        setup.catalogue.numbers[number]
            .unknowns()
            .any(|other| other == var)
    });
    let is_copy = setup
        .copies
        .get(var)
        .is_some_and(|copies| !copies.is_empty());
    let is_outsider =
        !finding.held.is_empty() && setup.outsiders(&finding.holders).any(|other| other == var);
    is_bounded || is_copy || is_outsider || finding.changes.iter().any(|change| change.var == var)
}
