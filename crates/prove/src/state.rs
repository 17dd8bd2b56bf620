//! What is known so far, and how a finding changes that.

use smallvec::{SmallVec, smallvec};
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Span, Var};

use crate::setup::Setup;

/// What is known of one unknown or carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Candidates {
    pub digits: Digits,
    /// It has been said to have its one candidate, which is therefore gone from those that must differ.
    pub is_placed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub vars: Vec<Candidates>,
    /// The bounds that steps have found for some of the catalogue's numbers.
    pub spans: Vec<(usize, Span)>,
}

/// The unknowns and carries that have changed. One may stand in it several times.
pub(crate) type Changed = SmallVec<[Var; 32]>;

impl State {
    /// The start, with the givens placed.
    pub fn new(setup: &Setup) -> Self {
        let mut state = Self {
            vars: Vec::new(),
            spans: Vec::new(),
        };
        for (var, &digits) in setup.start.iter().enumerate() {
            state.vars.push(Candidates {
                digits,
                is_placed: setup.is_carry(var) && digits.len() == 1,
            });
        }
        for &(var, digit) in &setup.givens {
            state.set(setup, var, Digits::only(digit), &mut Changed::new());
        }
        state
    }

    /// Whether each of these values is a candidate.
    pub fn allows(&self, values: &[u8]) -> bool {
        values
            .iter()
            .zip(&self.vars)
            .all(|(&value, candidates)| candidates.digits.has(value))
    }

    /// Narrows one unknown, and places it if it is given one digit.
    pub fn set(&mut self, setup: &Setup, var: Var, digits: Digits, changed: &mut Changed) {
        let to = Candidates {
            digits,
            is_placed: digits.single().is_some(),
        };
        self.limit(setup, var, to, changed);
    }

    /// A last candidate that nothing has named is left for a step of its own.
    fn limit(&mut self, setup: &Setup, var: Var, to: Candidates, changed: &mut Changed) {
        let digits = self.vars[var].digits & to.digits;
        let is_placed = digits.single().is_some() && (to.is_placed || self.vars[var].is_placed);
        self.vars[var] = Candidates { digits, is_placed };
        changed.push(var);
        if is_placed {
            for &rival in &setup.rivals[var] {
                self.strike(rival, digits, changed);
            }
            for &carry in setup.carries_below.get(var).into_iter().flatten() {
                self.cap_carry(carry, digits.least().unwrap_or(0), changed);
            }
        }
    }

    /// A carry is less than the digit that multiplies, which goes without saying. Where that leaves
    /// it no value, a step must show the clash.
    fn cap_carry(&mut self, carry: Var, multiplier: u8, changed: &mut Changed) {
        let candidates = &mut self.vars[carry];
        let digits = candidates.digits & Digits::below(multiplier.max(1));
        if !candidates.is_placed && !digits.is_empty() {
            *candidates = Candidates {
                digits,
                is_placed: multiplier <= 1,
            };
            changed.push(carry);
        }
    }

    fn strike(&mut self, var: Var, digits: Digits, changed: &mut Changed) {
        let candidates = &mut self.vars[var];
        if !(candidates.digits & digits).is_empty() {
            *candidates = Candidates {
                digits: candidates.digits - digits,
                is_placed: false,
            };
            changed.push(var);
        }
    }

    /// Narrows an unknown and its copies.
    fn narrow(&mut self, setup: &Setup, var: Var, digits: Digits, changed: &mut Changed) {
        self.set(setup, var, digits, changed);
        if setup.copies.get(var).is_none_or(Vec::is_empty) {
            return;
        }
        let mut waiting: SmallVec<[Var; 4]> = smallvec![var];
        while let Some(from) = waiting.pop() {
            for copy in setup.copies[from]
                .iter()
                .filter_map(|symbol| symbol.unknown())
            {
                let original = self.vars[from];
                let own = self.vars[copy];
                let is_wider = !(own.digits - original.digits).is_empty();
                let lags = original.is_placed && !own.is_placed && !own.digits.is_empty();
                if is_wider || lags {
                    self.limit(setup, copy, original, changed);
                    waiting.push(copy);
                }
            }
        }
    }

    /// Places these values.
    pub fn assume(&mut self, setup: &Setup, values: &[(Var, u8)]) -> Changed {
        let mut changed = Changed::new();
        for &(var, digit) in values {
            self.narrow(setup, var, Digits::only(digit), &mut changed);
        }
        changed
    }

    /// A copy with these values placed.
    pub fn supposing(&self, setup: &Setup, values: &[(Var, u8)]) -> Self {
        let mut state = self.clone();
        state.assume(setup, values);
        state
    }

    pub fn apply(&mut self, setup: &Setup, finding: &Finding) -> Changed {
        let mut changed = Changed::new();
        for change in &finding.changes {
            self.narrow(setup, change.var, change.left, &mut changed);
        }
        if !finding.held.is_empty() {
            for other in setup.outsiders(&finding.holders) {
                self.strike(other, finding.held, &mut changed);
            }
        }
        if let Some((number, span)) = finding.span {
            self.spans.retain(|(other, _)| *other != number);
            self.spans.push((number, span));
            changed.extend(setup.catalogue.numbers[number].unknowns());
        }
        changed
    }
}
