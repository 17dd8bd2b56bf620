//! Going through the ways to satisfy a small equation.

use smallvec::SmallVec;

use super::form::Form;
use crate::state::{View, holding};
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Assumption, Finding, Line, Pool, Reason, Spill, Var};

/// A step lists no more ways than this.
const LISTED: usize = 6;
/// What a reader can be asked to go through in one step, for two letters and for three.
const MOST_TRIES: [usize; 2] = [20, 30];

/// The letters, then the carry in, then the carry out, each with the values to try.
type Choices = SmallVec<[(Var, Digits); 6]>;

pub(super) struct Enumeration<'a> {
    form: &'a Form,
    view: View<'a>,
    choices: Choices,
    letters: usize,
    /// How many of the choices are tried; a carry out follows from them.
    tried: usize,
}

impl<'a> Enumeration<'a> {
    pub(super) fn new(form: &'a Form, view: View<'a>) -> Self {
        let letters = form.letters(view);
        let mut choices: Choices = letters
            .iter()
            .copied()
            .chain(form.carry_in(view).map(|it| it.0))
            .map(|it| (it, view.digits(it)))
            .collect();
        let tried = choices.len();
        if let Spill::Carry { var, .. } = form.spill {
            choices.push((var, view.digits(var)));
        }
        Self {
            form,
            view,
            choices,
            letters: letters.len(),
            tried,
        }
    }

    pub(super) fn letters(&self) -> usize {
        self.letters
    }

    /// How many choices a reader goes through, working out one letter from the others.
    pub(super) fn tries(&self) -> usize {
        let sizes = || {
            self.choices[..self.tried]
                .iter()
                .map(|it| it.1.len().max(1))
        };
        let all = sizes().fold(1usize, usize::saturating_mul)
            / sizes().take(self.letters).max().unwrap_or(1);
        // Two letters that are simply added are tried as pairs, in either order.
        let is_pair = |(at, a): (usize, &(Var, i64))| {
            self.form.terms[..at]
                .iter()
                .any(|b| a.1 == b.1 && self.view.model.must_differ(a.0, b.0))
        };
        if self.letters == 3 && self.form.terms.iter().enumerate().any(is_pair) {
            all * 5 / 12
        } else {
            all
        }
    }

    pub(super) fn each(&self, visit: &mut impl FnMut(&[u8])) {
        let weight = |var: Var| {
            self.form
                .terms
                .iter()
                .find(|it| it.0 == var)
                .map_or(0, |it| it.1)
        };
        let weights: SmallVec<[i64; 6]> = self.choices.iter().map(|it| weight(it.0)).collect();
        self.extend(0, self.form.constant, &weights, &mut [0; 8], visit);
    }

    fn extend(
        &self,
        at: usize,
        sum: i64,
        weights: &[i64],
        way: &mut [u8; 8],
        visit: &mut impl FnMut(&[u8]),
    ) {
        if at == self.tried {
            return self.finish(sum, way, visit);
        }
        let (var, mut digits) = self.choices[at];
        for earlier in (0..at)
            .filter(|&it| at < self.letters && self.view.model.must_differ(var, self.choices[it].0))
        {
            digits = digits.without(way[earlier]);
        }
        for digit in digits.iter() {
            way[at] = digit;
            let sum = sum + weights[at] * i64::from(digit);
            if at + 1 == self.tried {
                self.finish(sum, way, visit)
            } else {
                self.extend(at + 1, sum, weights, way, visit)
            }
        }
    }

    #[inline]
    fn finish(&self, mut sum: i64, way: &mut [u8; 8], visit: &mut impl FnMut(&[u8])) {
        for (vars, times) in &self.form.products {
            let value = |var: Var| {
                self.choices
                    .iter()
                    .position(|it| it.0 == var)
                    .map_or(0, |at| i64::from(way[at]))
            };
            sum += times * value(vars[0]) * value(vars[1]);
        }
        let holds = match self.form.spill {
            Spill::None => sum == 0,
            Spill::Multiple(of) => sum % of == 0,
            Spill::Carry { worth, .. } => {
                let sum = if worth < 0 { sum } else { -sum };
                // Nearly every column is in base 10, and dividing by a constant is far quicker.
                let (carry, over) = if worth.abs() == 10 {
                    (sum / 10, sum % 10)
                } else {
                    (sum / worth.abs(), sum % worth)
                };
                way[self.tried] = carry as u8;
                over == 0 && (0..64).contains(&carry) && self.choices[self.tried].1.has(carry as u8)
            }
        };
        if holds {
            visit(&way[..self.choices.len()]);
        }
    }

    pub(super) fn assumptions(&self) -> Vec<Assumption> {
        let mut all: Vec<Assumption> = Vec::new();
        self.each(&mut |way| {
            all.push(
                self.choices
                    .iter()
                    .map(|it| it.0)
                    .zip(way.iter().copied())
                    .collect(),
            )
        });
        all
    }

    /// The different values of the letters, in order.
    fn listed(&self) -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        self.each(&mut |way| ways.push(way[..self.letters].to_vec()));
        ways.dedup();
        ways
    }

    pub(super) fn is_short(&self) -> bool {
        self.letters < 2 || self.letters <= 3 && self.tries() <= MOST_TRIES[self.letters - 2]
    }

    pub(super) fn find(&self) -> Option<Finding> {
        let (mut support, mut count, mut held) = ([Digits::NONE; 8], 0, Digits::ALL);
        self.each(&mut |way| {
            count += 1;
            held = held & way[..self.letters].iter().copied().collect();
            support
                .iter_mut()
                .zip(way)
                .for_each(|(digits, &digit)| *digits = digits.with(digit));
        });
        let has_carry_in = self.tried > self.letters;
        // Unlisted ways are for a plain relation between two letters.
        if count > LISTED && (self.letters > 2 || has_carry_in && self.letters == 2) {
            return None;
        }
        let pool = self.choices[..self.letters]
            .iter()
            .fold(Digits::NONE, |all, it| all | it.1)
            .len()
            .min(6);
        let cost = match self.letters {
            0 | 1 if has_carry_in => 10 + self.tries() / 3 + self.letters,
            0 | 1 => 7 + self.letters + usize::from(count > 1),
            letters if count <= LISTED => {
                8 + pool
                    + self.tries() / 5
                    + count * letters
                    + usize::from(count > 0) * (letters + 1)
            }
            _ => 12 + pool + self.tries() / 2,
        } as u32;
        if count == 0 {
            return Some(Finding::dead_end(cost + 2));
        }
        let found = self
            .view
            .narrowed(self.choices.iter().map(|it| it.0).zip(support), cost);
        if self.letters < 2 || count > LISTED {
            return found;
        }
        let holders: SmallVec<[Var; 4]> =
            self.choices[..self.letters].iter().map(|it| it.0).collect();
        holding(found, &holders, held, cost)
    }

    /// The digits that would fit as both of two letters, if those did not have to differ.
    fn alike(&self) -> Digits {
        let [(a, first), (b, second)] = self.choices[..self.letters] else {
            return Digits::NONE;
        };
        if !self.view.model.must_differ(a, b) || self.tried > 2 {
            return Digits::NONE;
        }
        let weight: i64 = self.form.terms.iter().map(|it| it.1).sum();
        let fits = |&digit: &u8| {
            let mut is_way = false;
            self.finish(
                self.form.constant + weight * i64::from(digit),
                &mut [digit; 8],
                &mut |_| is_way = true,
            );
            is_way
        };
        (first & second).iter().filter(fits).collect()
    }

    /// A carry is named unless it is the plain 0 or 1, or could be anything.
    fn carry_pools(&self) -> Vec<Pool> {
        let is_told = |&(at, &(var, digits)): &(usize, &(Var, Digits))| {
            if at < self.tried {
                digits.0 != 0b11
            } else {
                digits != self.view.model.start[var]
            }
        };
        let carries = self
            .choices
            .iter()
            .enumerate()
            .skip(self.letters)
            .filter(is_told);
        carries
            .map(|(_, &(var, digits))| Pool {
                vars: vec![var],
                digits,
            })
            .collect()
    }

    pub(super) fn reason(mut self, line: Line, lists_all: bool) -> Reason {
        let letters: Vec<Var> = self.choices[..self.letters].iter().map(|it| it.0).collect();
        let (ways, carries) = (self.listed(), self.carry_pools());
        if let [] | [_] = letters[..] {
            let letter = letters.first().copied();
            let (mut fits, mut taken, mut ruled_out) = (Digits::NONE, Digits::NONE, Digits::NONE);
            if let Some(var) = letter {
                self.choices[0].1 = Digits::below(self.view.model.base);
                fits = self.listed().iter().map(|way| way[0]).collect();
                taken = fits & self.view.taken(var);
                ruled_out = fits - taken - self.view.digits(var);
            }
            return Reason::Solve {
                line,
                pools: carries,
                letter,
                fits,
                taken,
                ruled_out,
            };
        }
        // One pool for all the letters is less to read, so each joins it if that adds no way.
        let all = letters
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.view.digits(var));
        let mut pools: Vec<Pool> = Vec::new();
        let count = self.assumptions().len();
        for (at, &var) in letters.iter().enumerate() {
            self.choices[at].1 = all;
            if self.assumptions().len() != count {
                self.choices[at].1 = self.view.digits(var);
            }
            match pools.iter_mut().find(|it| it.digits == self.choices[at].1) {
                Some(pool) => pool.vars.push(var),
                None => pools.push(Pool {
                    vars: vec![var],
                    digits: self.choices[at].1,
                }),
            }
        }
        pools.extend(carries);
        let taken = letters
            .iter()
            .fold(Digits::ALL, |all, &var| all & self.view.taken(var));
        let alike = self.alike();
        Reason::Ways {
            line,
            pools,
            taken,
            alike,
            letters,
            ways: (lists_all || count <= LISTED).then_some(ways),
        }
    }
}

/// Two letters that must differ, and that the equation would make equal.
pub(super) struct Twins {
    pub(super) letters: [Var; 2],
    /// The carry in or the third letter that would do so, if there is one.
    pub(super) when: Option<(Var, u8)>,
}

impl Twins {
    /// `third` is set aside, and the two letters are what is left.
    pub(super) fn of(form: &Form, third: Option<Var>, view: View) -> Option<Self> {
        let mut others = form
            .terms
            .iter()
            .filter(|it| view.model.is_carry(it.0) || Some(it.0) == third);
        let mut letters = form
            .terms
            .iter()
            .filter(|it| !view.model.is_carry(it.0) && Some(it.0) != third);
        let (other, &(a, up), &(b, down)) = (others.next(), letters.next()?, letters.next()?);
        if letters.next().or(others.next()).is_some()
            || third.is_some() && third != other.map(|it| it.0)
            || up * down != -1
            || !form.products.is_empty()
            || !view.model.must_differ(a, b)
        {
            return None;
        }
        let base = i64::from(view.model.base);
        let are_equal = |gap: i64| match form.spill {
            Spill::None => gap == 0,
            Spill::Carry { .. } => gap % base == 0,
            Spill::Multiple(of) => of == base && gap % base == 0,
        };
        let when = match other {
            None => are_equal(form.constant).then_some(None)?,
            Some(&(var, times)) => {
                let mut digits = view.digits(var).iter();
                Some((
                    var,
                    digits.find(|&it| are_equal(form.constant + times * i64::from(it)))?,
                ))
            }
        };
        Some(Self {
            letters: [a, b],
            when,
        })
    }

    pub(super) fn find(&self, view: View) -> Option<Finding> {
        self.when
            .map_or(Some(Finding::dead_end(8)), |(var, value)| {
                view.narrowed([(var, Digits::ALL.without(value))], 10)
            })
    }

    pub(super) fn reason(&self, line: Line) -> Reason {
        Reason::Differ {
            line,
            letters: self.letters,
            when: self.when,
        }
    }
}
