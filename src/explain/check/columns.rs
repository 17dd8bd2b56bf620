//! Enumeration for steps that cite only columns. A tall column holds every letter, so its search
//! must remember where it has failed.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::super::model::Model;
use crate::puzzle::{Digits, Symbol};
use crate::solve::Budget;

const MOST_REMEMBERED: usize = 1 << 20;

/// One number for each column.
type Balances = SmallVec<[i64; 2]>;

struct Term {
    digits: Digits,
    differs: bool,
    weights: Balances,
}

struct Search<'a> {
    budget: &'a Budget,
    ticks: u64,
    failed: BTreeSet<(usize, Digits, Balances)>,
}

/// Whether `vars` have candidates that balance all the columns, with a digit of its own for each
/// one that `differs`. `None` if the budget ran out.
pub(super) fn balance(
    model: &Model,
    columns: &[usize],
    vars: &[usize],
    candidates: &[Digits],
    differs: impl Fn(usize) -> bool,
    budget: &Budget,
) -> Option<bool> {
    let mut columns: Vec<_> = columns.iter().map(|&at| weigh(model, at)).collect();
    columns.sort_by_key(|(_, weights)| {
        vars.iter().filter(|&&var| weights[var] != 0 && candidates[var].len() > 1).count()
    });
    let term = |&var: &usize| Term {
        digits: candidates[var],
        differs: differs(var),
        weights: columns.iter().map(|(_, weights)| weights[var]).collect(),
    };
    let mut terms: Vec<_> = vars.iter().map(term).collect();
    terms.sort_by_key(|term| {
        let column = term.weights.iter().position(|&weight| weight != 0);
        (term.digits.len() > 1, column.unwrap_or(usize::MAX), column.map(|at| -term.weights[at].abs()))
    });
    let mut search = Search { budget, ticks: 0, failed: BTreeSet::new() };
    search.descend(&terms, Digits::NONE, columns.iter().map(|column| column.0).collect())
}

/// What is added less what is written and carried: a constant, and a weight for each candidate.
fn weigh(model: &Model, at: usize) -> (i64, Vec<i64>) {
    let (column, mut constant, mut weights) = (&model.columns[at], 0, vec![0; model.start.len()]);
    for (symbols, sign) in [(&column.addends, 1), (&column.totals, -1)] {
        for symbol in symbols {
            match *symbol {
                Symbol::Digit(digit) => constant += sign * i64::from(digit),
                Symbol::Unknown(var) => weights[usize::from(var)] += sign,
            }
        }
    }
    for (carry, unit) in [(column.carry_in, 1), (column.carry_out, -i64::from(model.base))] {
        if let Some(var) = carry {
            weights[var] += unit;
            constant += unit * model.value(var, 0);
        }
    }
    (constant, weights)
}

impl Term {
    fn open(&self, used: Digits) -> Digits {
        if self.differs { self.digits - used } else { self.digits }
    }
}

/// False only if the terms surely can't bring every balance to 0.
fn may_balance(terms: &[Term], used: Digits, balances: &Balances) -> bool {
    let differing = terms.iter().filter(|term| term.differs);
    let free = differing.clone().fold(Digits::NONE, |all, term| all | term.open(used));
    let reaches = |(at, &balance): (usize, &i64)| {
        let (low, high) = terms.iter().try_fold((balance, balance), |(low, high), term| {
            let open = term.open(used);
            let [a, b] = [open.least()?, open.greatest()?].map(|digit| term.weights[at] * i64::from(digit));
            Some((low + a.min(b), high + a.max(b)))
        })?;
        Some(low <= 0 && 0 <= high)
    };
    free.len() >= differing.count() && balances.iter().enumerate().all(|it| reaches(it) == Some(true))
}

impl Search<'_> {
    fn descend(&mut self, terms: &[Term], used: Digits, balances: Balances) -> Option<bool> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(256) && self.budget.stop().is_some() {
            return None;
        }
        let key = (terms.len(), used, balances);
        if !may_balance(terms, used, &key.2) || self.failed.contains(&key) {
            return Some(false);
        }
        let Some((term, rest)) = terms.split_first() else { return Some(true) };
        for digit in term.open(used).iter() {
            let next = key.2.iter().zip(&term.weights).map(|(sum, weight)| sum + weight * i64::from(digit));
            if self.descend(rest, if term.differs { used.with(digit) } else { used }, next.collect())? {
                return Some(true);
            }
        }
        if term.digits.len() > 1 && self.failed.len() < MOST_REMEMBERED {
            self.failed.insert(key);
        }
        Some(false)
    }
}
