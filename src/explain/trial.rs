//! Trying the few open digits of an equation or a condition, in full or in its last places only.

use smallvec::SmallVec;

use super::equation::Ways;
use super::model::{Rule, Var};
use super::state::View;
use crate::puzzle::{Digits, Expr, Op, Word};

pub(super) struct Trial<'a> {
    view: View<'a>,
    rule: &'a Rule,
    /// How many last places are compared; `None` for the whole rule.
    places: Option<usize>,
    /// The open unknowns: those that are tried, then those read off the result.
    pub(super) vars: SmallVec<[Var; 8]>,
    pub(super) tried: usize,
}

/// Whether an expression's last digits depend only on the last digits of its words.
pub(super) fn has_ending(expr: &Expr) -> bool {
    match expr {
        Expr::Word(_) | Expr::Constant(_) => true,
        Expr::Negative(inner) => has_ending(inner),
        Expr::Chain(first, rest) => {
            has_ending(first)
                && rest.iter().all(|(op, term)| (op.is_additive() || *op == Op::Multiply) && has_ending(term))
        }
        Expr::Power(factor, exponent) => {
            has_ending(factor) && exponent.word().is_some_and(|word| word.len() == 1 && word.is_literal())
        }
        Expr::Sqrt(_) => false,
    }
}

pub(super) fn last(word: &Word, places: usize) -> &[crate::puzzle::Symbol] {
    &word[word.len().saturating_sub(places)..]
}

/// The last places of an expression that `has_ending`.
fn ending(expr: &Expr, base: i64, places: usize, values: &[u8]) -> i64 {
    let (of, modulus) = (|expr| ending(expr, base, places, values), base.pow(places as u32));
    match expr {
        Expr::Word(word) => {
            last(word, places).iter().fold(0, |value, symbol| value * base + i64::from(symbol.digit(values)))
        }
        Expr::Constant(value) => i64::try_from(value % modulus).unwrap_or(0),
        Expr::Negative(inner) => (modulus - of(inner)) % modulus,
        Expr::Chain(first, rest) => rest.iter().fold(of(first), |left, (op, term)| match op {
            Op::Add => (left + of(term)) % modulus,
            Op::Subtract => (left + modulus - of(term)) % modulus,
            _ => left * of(term) % modulus,
        }),
        Expr::Power(factor, exponent) => (0..of(exponent)).fold(1, |power, _| power * of(factor) % modulus),
        Expr::Sqrt(_) => 0,
    }
}

impl<'a> Trial<'a> {
    /// `None` if there are more than `most` choices to try.
    pub(super) fn new(view: View<'a>, rule: &'a Rule, places: Option<usize>, most: usize) -> Option<Self> {
        let mut vars = SmallVec::<[Var; 8]>::new();
        let add = |word: &Word, vars: &mut SmallVec<[Var; 8]>| {
            for var in last(word, places.unwrap_or(usize::MAX)).iter().filter_map(|symbol| symbol.unknown()) {
                if view.is_open(var) && !vars.contains(&var) {
                    vars.push(var);
                }
            }
        };
        match rule.result() {
            Some((work, _)) => work.each_word(&mut |word| add(word, &mut vars)),
            None => rule.constraint.each_word(&mut |word| add(word, &mut vars)),
        }
        let tried = vars.len();
        let effort =
            vars.iter().fold(1usize, |effort, &var| effort.saturating_mul(view.candidates(var).len()));
        rule.result().into_iter().for_each(|(_, word)| add(word, &mut vars));
        (effort <= most).then_some(Self { view, rule, places, vars, tried })
    }

    /// Visits each choice that fits, as a value for every unknown; those outside the trial have their least.
    pub(super) fn each_way(&self, visit: &mut impl FnMut(&[u8])) {
        let candidates = &self.view.state.candidates[..self.view.model.unknowns];
        let mut values: SmallVec<[u8; 64]> =
            candidates.iter().map(|digits| digits.least().unwrap_or(0)).collect();
        self.extend(0, &mut values, visit);
    }

    fn fits(&self, at: usize, values: &[u8]) -> bool {
        let var = self.vars[at];
        self.view.candidates(var).has(values[var])
            && !self.vars[..at]
                .iter()
                .any(|&other| values[other] == values[var] && self.view.model.must_differ(var, other))
    }

    fn extend(&self, at: usize, values: &mut [u8], visit: &mut impl FnMut(&[u8])) {
        if at == self.tried {
            return if self.holds(values) {
                visit(values)
            };
        }
        for digit in self.view.candidates(self.vars[at]).iter() {
            values[self.vars[at]] = digit;
            if self.fits(at, values) {
                self.extend(at + 1, values, visit);
            }
        }
    }

    /// Tests the rule, after reading the result's open digits off what the other side comes to.
    fn holds(&self, values: &mut [u8]) -> bool {
        let base = self.view.model.base;
        let end = |expr, places, values: &[u8]| ending(expr, base.into(), places, values);
        let Some((work, word)) = self.rule.result() else {
            return match self.places.zip(self.rule.constraint.sides()) {
                Some((places, (left, right))) => end(left, places, values) == end(right, places, values),
                // What is too large to work out can't be ruled out.
                None => self.rule.constraint.holds(base, values).unwrap_or(true),
            };
        };
        let digits: SmallVec<[u8; 24]> = match self.places {
            Some(places) => low_digits(end(work, places, values) as u64, base),
            None => match work.value(base, values) {
                Ok(value) => match value.small().map(u64::try_from) {
                    Some(Ok(value)) => low_digits(value, base),
                    _ => match value.whole().and_then(|value| value.to_biguint()) {
                        Some(value) => value.to_radix_le(base.into()).into(),
                        None => return false,
                    },
                },
                Err(_) => return false,
            },
        };
        let symbols = last(word, self.places.unwrap_or(usize::MAX));
        let wanted = || symbols.iter().rev().zip(digits.iter().copied().chain(std::iter::repeat(0)));
        for (var, digit) in wanted().filter_map(|(symbol, digit)| Some((symbol.unknown()?, digit))) {
            if self.vars[self.tried..].contains(&var) {
                values[var] = digit;
            }
        }
        digits.len() <= symbols.len()
            && wanted().all(|(symbol, digit)| symbol.digit(values) == digit)
            && (self.tried..self.vars.len()).all(|at| self.fits(at, values))
    }

    pub(super) fn ways(&self) -> Ways {
        let mut ways = Ways::new(self.vars.iter().copied());
        self.each_way(&mut |values| {
            ways.add(&self.vars.iter().map(|&var| values[var]).collect::<SmallVec<[u8; 16]>>(), Digits::NONE)
        });
        ways
    }

    pub(super) fn listed_ways(&self) -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        self.each_way(&mut |values| ways.push(values.to_vec()));
        ways
    }
}

/// The units first.
fn low_digits(value: u64, base: u8) -> SmallVec<[u8; 24]> {
    let rests = std::iter::successors(Some(value), |rest| Some(rest / u64::from(base)));
    rests.take_while(|&rest| rest > 0).map(|rest| (rest % u64::from(base)) as u8).collect()
}
