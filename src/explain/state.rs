//! What is known so far, and what a technique adds to it.

use smallvec::SmallVec;

use super::model::{Model, Var};
use crate::puzzle::{Digits, Symbol};

#[derive(Debug, PartialEq)]
pub(super) struct State {
    pub(super) candidates: SmallVec<[Digits; 24]>,
    /// Said to have its one candidate, which is therefore gone from those that must differ.
    pub(super) placed: SmallVec<[bool; 24]>,
    /// Some unknown has no candidate, and no step has said so yet.
    pub(super) emptied: bool,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            candidates: SmallVec::from_slice(&self.candidates),
            placed: SmallVec::from_slice(&self.placed),
            ..*self
        }
    }
}

/// New candidates for some unknowns and carries, or a contradiction.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Finding {
    pub(super) changes: SmallVec<[(Var, Digits); 6]>,
    pub(super) impossible: bool,
}

impl Finding {
    pub(super) fn contradiction() -> Self {
        Self { impossible: true, ..Self::default() }
    }

    pub(super) fn of(&self, var: Var) -> Option<Digits> {
        self.changes.iter().find(|change| change.0 == var).map(|change| change.1)
    }
}

impl State {
    /// The start, with the givens placed.
    pub(super) fn new(model: &Model) -> Self {
        let emptied = model.start.iter().any(|digits| digits.is_empty());
        let mut state = Self {
            candidates: model.start[..].into(),
            placed: smallvec::smallvec![false; model.start.len()],
            emptied,
        };
        model.givens.iter().for_each(|&(var, digit)| state.place(model, var, digit, &mut |_| {}));
        state
    }

    /// Tells `changed` of each unknown whose candidates this changes.
    pub(super) fn place(&mut self, model: &Model, var: Var, digit: u8, changed: &mut impl FnMut(Var)) {
        (self.candidates[var], self.placed[var]) = (Digits::only(digit), true);
        changed(var);
        for other in (0..model.unknowns).filter(|_| var < model.unknowns) {
            if self.candidates[other].has(digit) && model.must_differ(var, other) {
                self.candidates[other] = self.candidates[other].without(digit);
                if self.candidates[other].is_empty() {
                    (self.emptied, self.placed[other]) = (true, false);
                }
                changed(other);
            }
        }
    }

    pub(super) fn apply(&mut self, model: &Model, finding: &Finding, changed: &mut impl FnMut(Var)) {
        for &(var, digits) in &finding.changes {
            self.candidates[var] = digits;
            changed(var);
        }
        for &(var, digits) in &finding.changes {
            if let Some(digit) = (digits.single()).filter(|&digit| self.candidates[var].has(digit)) {
                self.place(model, var, digit, changed);
            }
        }
    }
}

/// What a technique looks at.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) model: &'a Model<'a>,
    pub(super) state: &'a State,
}

impl View<'_> {
    #[inline]
    pub(super) fn candidates(self, var: Var) -> Digits {
        self.state.candidates[var]
    }

    #[inline]
    pub(super) fn is_open(self, var: Var) -> bool {
        !self.state.placed[var]
    }

    /// The value of a placed unknown or carry.
    #[inline]
    pub(super) fn known(self, var: Var) -> Option<i64> {
        self.candidates(var).least().filter(|_| !self.is_open(var)).map(|digit| self.model.value(var, digit))
    }

    pub(super) fn digits(self, symbol: Symbol) -> Digits {
        symbol.unknown().map_or_else(|| Digits::only(symbol.digit(&[])), |var| self.candidates(var))
    }

    /// The least and the greatest value that it can still have.
    #[inline]
    pub(super) fn ends(self, var: Var) -> (i64, i64) {
        let (digits, zero) = (self.candidates(var), self.model.value(var, 0));
        (zero + i64::from(digits.least().unwrap_or(0)), zero + i64::from(digits.greatest().unwrap_or(0)))
    }

    /// The finding that each of these has no candidate outside its set; `None` if that is no news.
    pub(super) fn narrow(self, sets: impl IntoIterator<Item = (Var, Digits)>) -> Option<Finding> {
        let mut finding = Finding::default();
        for (var, digits) in sets {
            let (before, after) = (self.candidates(var), self.candidates(var) & digits);
            if after.is_empty() {
                return Some(Finding::contradiction());
            }
            if after != before {
                finding.changes.push((var, after));
            }
        }
        (!finding.changes.is_empty()).then_some(finding)
    }

    /// Like `narrow`, for a technique that has worked out these values in full: it also places
    /// those that were already down to one candidate.
    pub(super) fn settle(self, sets: impl IntoIterator<Item = (Var, Digits)> + Clone) -> Option<Finding> {
        let mut finding = self.narrow(sets.clone()).unwrap_or_default();
        let waiting =
            sets.into_iter().filter(|&(var, _)| self.is_open(var) && self.candidates(var).len() == 1);
        finding
            .changes
            .extend(waiting.filter(|_| !finding.impossible).map(|(var, _)| (var, self.candidates(var))));
        (finding.impossible || !finding.changes.is_empty()).then_some(finding)
    }
}
