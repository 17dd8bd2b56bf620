//! A column, or a mix of two, as a small linear equation in what is still open.

use smallvec::SmallVec;

use super::model::{Column, Var};
use super::state::{Finding, View};
use crate::puzzle::Digits;

/// `Σ times × var + constant = 0`. Unknowns stand before carries, and no `times` is 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Equation {
    pub(super) terms: SmallVec<[(Var, i64); 8]>,
    pub(super) constant: i64,
    /// How many of the terms are unknowns.
    pub(super) letters: usize,
}

/// What the ways to satisfy something have in common.
#[derive(Clone, Debug)]
pub(super) struct Ways {
    pub(super) count: usize,
    /// For each unknown, the candidates that some way gives it.
    pub(super) support: SmallVec<[(Var, Digits); 8]>,
    /// The digits that every way gives to one of the unknowns that all differ.
    pub(super) held: Digits,
}

impl Ways {
    pub(super) fn new(vars: impl Iterator<Item = Var>) -> Self {
        Self { count: 0, support: vars.map(|var| (var, Digits::NONE)).collect(), held: Digits::ALL }
    }

    #[inline]
    pub(super) fn add(&mut self, way: &[u8], used: Digits) {
        self.count += 1;
        self.held = self.held & used;
        self.support.iter_mut().zip(way).for_each(|((_, digits), &digit)| *digits = digits.with(digit));
    }

    pub(super) fn finding(&self, view: View) -> Option<Finding> {
        if self.count == 0 {
            Some(Finding::contradiction())
        } else {
            view.settle(self.support.iter().copied())
        }
    }
}

impl Equation {
    #[inline]
    pub(super) fn of(column: &Column, view: View) -> Self {
        let mut equation = Self { constant: column.constant, ..Self::default() };
        for &(var, times) in &column.terms {
            match view.known(var) {
                Some(value) => equation.constant += times * value,
                None if times == 0 => {}
                None => {
                    equation.terms.push((var, times));
                    equation.letters += usize::from(var < view.model.unknowns);
                }
            }
        }
        equation
    }

    pub(super) fn times(&self, var: Var) -> i64 {
        self.terms.iter().find(|term| term.0 == var).map_or(0, |term| term.1)
    }

    /// This equation plus a multiple of another.
    pub(super) fn plus(&self, other: &Self, times: i64, view: View) -> Self {
        let mine = self.terms.iter().map(|&(var, count)| (var, count + times * other.times(var)));
        let theirs = other
            .terms
            .iter()
            .filter(|term| self.times(term.0) == 0)
            .map(|&(var, count)| (var, times * count));
        let mut terms: SmallVec<[_; 8]> = mine.chain(theirs).filter(|term| term.1 != 0).collect();
        terms.sort_by_key(|term| term.0 >= view.model.unknowns);
        let letters = terms.iter().filter(|term| term.0 < view.model.unknowns).count();
        Self { terms, constant: self.constant + times * other.constant, letters }
    }

    /// Visits each way to satisfy it: a candidate for each term, and the digits that those use up.
    /// It leaves the digits in `used` alone.
    pub(super) fn each_way(&self, view: View, used: Digits, visit: &mut impl FnMut(&[u8], Digits)) {
        self.each_way_up_to(usize::MAX, view, used, visit);
    }

    /// Like `each_way`, but gives up with `None` if there are more than `most`.
    pub(super) fn each_way_up_to(
        &self,
        mut most: usize,
        view: View,
        used: Digits,
        visit: &mut impl FnMut(&[u8], Digits),
    ) -> Option<()> {
        let mut visit = |way: &[u8], used| {
            most = most.checked_sub(1)?;
            visit(way, used);
            Some(())
        };
        let mut way: SmallVec<[u8; 8]> = smallvec::smallvec![0; self.terms.len()];
        let constant = self
            .terms
            .iter()
            .fold(self.constant, |sum, &(var, times)| sum + times * view.model.value(var, 0));
        let mut choices: SmallVec<[Choice; 8]> = SmallVec::new();
        let mut before = (0, 0);
        for &(var, times) in &self.terms {
            let (digits, is_grouped) = (view.candidates(var), view.model.is_grouped(var));
            choices.push(Choice { digits, is_grouped, times, before });
            let [a, b] = [digits.least(), digits.greatest()].map(|end| times * i64::from(end.unwrap_or(0)));
            before = (before.0 + a.min(b), before.1 + a.max(b));
        }
        match choices.is_empty() {
            true if constant == 0 => visit(&way, used),
            true => Some(()),
            false => extend(&choices, constant, used, &mut way, &mut visit),
        }
    }

    pub(super) fn ways(&self, view: View) -> Ways {
        let mut ways = Ways::new(self.terms.iter().map(|term| term.0));
        self.each_way(view, Digits::NONE, &mut |way, used| ways.add(way, used));
        ways
    }

    pub(super) fn ways_up_to(&self, most: usize, view: View) -> Option<Ways> {
        let mut ways = Ways::new(self.terms.iter().map(|term| term.0));
        self.each_way_up_to(most, view, Digits::NONE, &mut |way, used| ways.add(way, used))?;
        Some(ways)
    }

    pub(super) fn listed_ways(&self, view: View) -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        self.each_way(view, Digits::NONE, &mut |way, _| ways.push(way.to_vec()));
        ways.sort();
        ways
    }

    /// How many choices of digits there are to go through.
    pub(super) fn effort(&self, view: View) -> usize {
        self.terms[..self.letters]
            .iter()
            .skip(1)
            .fold(1, |effort, term| effort.saturating_mul(view.candidates(term.0).len()))
    }
}

/// A term as `extend` needs it.
struct Choice {
    digits: Digits,
    is_grouped: bool,
    times: i64,
    /// The least and the most that the terms before it add up to.
    before: (i64, i64),
}

impl Choice {
    fn open(&self, used: Digits) -> Digits {
        if self.is_grouped { self.digits - used } else { self.digits }
    }

    fn taking(&self, digit: u8, used: Digits) -> Digits {
        if self.is_grouped { used.with(digit) } else { used }
    }

    /// The digit that brings `sum` to 0.
    #[inline]
    fn solve(&self, sum: i64, used: Digits) -> Option<u8> {
        let needed = if self.times.abs() == 1 { -sum * self.times } else { -sum / self.times };
        u8::try_from(needed)
            .ok()
            .filter(|&digit| sum + needed * self.times == 0 && self.open(used).has(digit))
    }
}

/// Chooses the terms from the last, so that the first unknown is worked out, not tried.
fn extend(
    choices: &[Choice],
    sum: i64,
    used: Digits,
    way: &mut [u8],
    visit: &mut impl FnMut(&[u8], Digits) -> Option<()>,
) -> Option<()> {
    let (last, rest) = choices.split_last()?;
    let mut finish = |sum: i64, used: Digits, way: &mut [u8]| {
        choices[0].solve(sum, used).map_or(Some(()), |digit| {
            way[0] = digit;
            visit(way, choices[0].taking(digit, used))
        })
    };
    let fitting = last.open(used).iter().map(|digit| (digit, sum + last.times * i64::from(digit)));
    let mut fitting = fitting.filter(|(_, sum)| (last.before.0..=last.before.1).contains(&-sum));
    match rest.len() {
        0 => finish(sum, used, way),
        1 => fitting.try_for_each(|(digit, sum)| {
            way[1] = digit;
            finish(sum, last.taking(digit, used), way)
        }),
        at => fitting.try_for_each(|(digit, sum)| {
            way[at] = digit;
            extend(rest, sum, last.taking(digit, used), way, visit)
        }),
    }
}

/// No choice of candidates makes the terms add up to more. They must come heaviest first. Digits in
/// `taken` are out of reach for the unknowns that all differ.
pub(super) fn greatest<T>(terms: impl Iterator<Item = (Var, T)> + Clone, taken: Digits, view: View) -> T
where
    T: Copy + Ord + From<i64> + num_traits::Signed,
{
    let grouped = terms.clone().filter(|term| view.model.is_grouped(term.0));
    let mut free = grouped.fold(Digits::NONE, |all, term| all | view.candidates(term.0)) - taken;
    // Two bounds: each at its own best, and the different digits dealt out by weight.
    let (mut each, mut dealt) = (T::zero(), T::zero());
    for (var, times) in terms {
        let end = |digits: Digits| if times.is_positive() { digits.greatest() } else { digits.least() };
        let is_grouped = view.model.is_grouped(var);
        let own = end(view.candidates(var) - if is_grouped { taken } else { Digits::NONE }).unwrap_or(0);
        let shared = end(free).filter(|_| is_grouped).inspect(|&digit| free = free.without(digit));
        each = each + times * view.model.value(var, own).into();
        dealt = dealt + times * view.model.value(var, shared.unwrap_or(own)).into();
    }
    each.min(dealt)
}
