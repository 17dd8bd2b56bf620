//! What a technique looks at: a puzzle's setup together with a state.

use sumsmith_model::{Digits, Symbol, Word};
use sumsmith_proof::reason::{Assumption, Change, Finding, Pool, Span, Var};

use crate::setup::Setup;
use crate::state::State;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub setup: &'a Setup<'a>,
    pub state: &'a State,
}

impl<'a> View<'a> {
    pub fn new(setup: &'a Setup<'a>, state: &'a State) -> Self {
        Self { setup, state }
    }

    #[inline]
    pub fn digits(self, var: Var) -> Digits {
        self.state.vars[var].digits
    }

    #[inline]
    pub fn is_open(self, var: Var) -> bool {
        !self.state.vars[var].is_placed
    }

    #[inline]
    pub fn known(self, var: Var) -> Option<u8> {
        if self.is_open(var) {
            None
        } else {
            self.digits(var).least()
        }
    }

    #[inline]
    pub fn digit_of(self, symbol: Symbol) -> Option<u8> {
        match symbol {
            Symbol::Digit(digit) => Some(digit),
            Symbol::Unknown(var) => self.known(var.into()),
        }
    }

    /// Those of these unknowns that are placed, with their digits.
    pub fn known_among(self, vars: &[Var]) -> Assumption {
        vars.iter()
            .filter_map(|&var| Some((var, self.known(var)?)))
            .collect()
    }

    /// A digit for each unknown, with 0 for those that are open.
    pub fn digits_so_far(self) -> Vec<u8> {
        (0..self.setup.unknowns())
            .map(|var| self.known(var).unwrap_or(0))
            .collect()
    }

    /// The digits that are placed in what must differ from it.
    pub fn taken(self, var: Var) -> Digits {
        self.setup.rivals[var]
            .iter()
            .filter_map(|&rival| self.known(rival))
            .collect()
    }

    /// Every way to give each of these one of its candidates, with those that must differ differing.
    pub fn assignments(self, vars: &[Var]) -> Vec<Assumption> {
        let mut all = vec![Assumption::new()];
        for &var in vars {
            let mut longer = Vec::new();
            for start in &all {
                for digit in self.digits(var).iter() {
                    let clashes = |&(other, taken): &(Var, u8)| {
                        taken == digit && self.setup.must_differ(var, other)
                    };
                    if !start.iter().any(clashes) {
                        let mut values = start.clone();
                        values.push((var, digit));
                        longer.push(values);
                    }
                }
            }
            all = longer;
        }
        all
    }

    /// The digits that none of these can have, since they are placed elsewhere.
    pub fn taken_from_all(self, vars: &[Var]) -> Digits {
        vars.iter()
            .fold(Digits::ALL, |all, &var| all & self.taken(var))
    }

    /// The candidates of some unknowns, as a reader is reminded of them. One pool for them all is
    /// less to read, so each joins it if `is_no_different` holds with the wider candidates.
    pub fn widest_pools(self, vars: &[Var], is_no_different: impl Fn(View) -> bool) -> Vec<Pool> {
        if let Some(pools) = self.all_untaken(vars, &is_no_different) {
            return pools;
        }
        let all = vars
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.digits(var));
        let mut wider = self.state.clone();
        for &var in vars.iter().filter(|&&var| self.setup.is_in_group[var]) {
            wider.vars[var].digits = all;
            if !is_no_different(View::new(self.setup, &wider)) {
                wider.vars[var].digits = self.digits(var);
            }
        }
        Pool::gather(vars.iter().map(|&var| (var, wider.vars[var].digits)))
    }

    /// One pool of all that is not taken, if that will do. A reader then has no earlier step to recall.
    fn all_untaken(
        self,
        vars: &[Var],
        is_no_different: impl Fn(View) -> bool,
    ) -> Option<Vec<Pool>> {
        let at_start = vars
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.setup.start[var]);
        let untaken = at_start - self.taken_from_all(vars);
        let mut wider = self.state.clone();
        for &var in vars {
            wider.vars[var].digits = untaken;
        }
        let is_enough = vars.iter().all(|&var| self.setup.is_in_group[var])
            && is_no_different(View::new(self.setup, &wider));
        is_enough.then(|| Pool::gather(vars.iter().map(|&var| (var, untaken))))
    }

    pub fn word(self, number: usize) -> &'a Word {
        &self.setup.catalogue.numbers[number]
    }

    /// The value of these symbols, if all are known.
    pub fn value(self, symbols: &[Symbol]) -> Option<i128> {
        let mut value = 0;
        for &symbol in symbols {
            value = value * i128::from(self.setup.base) + i128::from(self.digit_of(symbol)?);
        }
        Some(value)
    }

    /// One end of what a word can be. Each digit is as far out as those before it leave room for.
    fn end_of(self, word: &Word, pick: fn(Digits) -> Option<u8>) -> i128 {
        let mut chosen = Assumption::new();
        let mut value = 0;
        for &symbol in word.iter() {
            let digit = self.digit_of(symbol).unwrap_or_else(|| {
                let var = symbol.unknown().unwrap_or(0);
                let mut free = self.digits(var);
                for &(other, digit) in &chosen {
                    if other == var {
                        return digit;
                    }
                    if self.setup.must_differ(other, var) {
                        free = free.without(digit);
                    }
                }
                let digit = pick(free).or(pick(self.digits(var))).unwrap_or(0);
                chosen.push((var, digit));
                digit
            });
            value = value * i128::from(self.setup.base) + i128::from(digit);
        }
        value
    }

    /// What a number can be, going by its digits and by what steps have found.
    pub fn span(self, number: usize) -> Span {
        let word = self.word(number);
        let least = self.end_of(word, Digits::least);
        let own = Span {
            least,
            most: self.end_of(word, Digits::greatest).max(least),
        };
        let Some((_, found)) = self.state.spans.iter().find(|(other, _)| *other == number) else {
            return own;
        };
        let both = Span {
            least: own.least.max(found.least),
            most: own.most.min(found.most),
        };
        if both.least <= both.most { both } else { own }
    }

    /// The finding that each of these has no candidate outside its set; `None` if that is no news.
    pub fn narrowed(
        self,
        sets: impl IntoIterator<Item = (Var, Digits)>,
        cost: u32,
    ) -> Option<Finding> {
        let mut finding = Finding::costing(cost);
        for (var, digits) in sets {
            let before = self.digits(var);
            let left = before & digits;
            if left.is_empty() {
                return Some(Finding::dead_end(cost));
            }
            let change = Change {
                var,
                left,
                gone: before - left,
            };
            let is_news = left != before || change.is_placing() && self.is_open(var);
            // Two that must differ are never given one digit; the second is left to a step of its own.
            let clashes = |other: &Change| {
                change.is_placing() && other.left == left && self.setup.must_differ(other.var, var)
            };
            if is_news && !finding.changes.iter().any(clashes) {
                finding.changes.push(change);
            }
        }
        (!finding.changes.is_empty()).then_some(finding)
    }

    /// The finding that these unknowns have these digits.
    pub fn placing(self, values: &[(Var, u8)], cost: u32) -> Option<Finding> {
        self.narrowed(
            values
                .iter()
                .map(|&(var, digit)| (var, Digits::only(digit))),
            cost,
        )
    }

    /// Those of a finding's held digits that some other unknown could still have had.
    pub fn newly_held(self, finding: &Finding) -> Digits {
        if finding.held.is_empty() {
            return Digits::NONE;
        }
        let others = self
            .setup
            .outsiders(&finding.holders)
            .filter(|&var| self.is_open(var));
        finding.held & others.fold(Digits::NONE, |all, var| all | self.digits(var))
    }
}

/// Adds to a finding, or to none, that some digits are used by these unknowns.
pub(crate) fn with_held(
    found: Option<Finding>,
    holders: &[Var],
    mut held: Digits,
    cost: u32,
) -> Option<Finding> {
    let mut finding = found.unwrap_or(Finding::costing(cost));
    for change in &finding.changes {
        if change.is_placing() && holders.contains(&change.var) {
            held = held - change.left;
        }
    }
    if !held.is_empty() && !finding.is_dead_end {
        finding.held = held;
        finding.holders = holders.into();
    }
    finding.is_news().then_some(finding)
}
