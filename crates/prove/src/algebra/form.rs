//! A column, or a whole equation, as a small equation in what is still open.

use num_integer::Integer;
use smallvec::SmallVec;
use sumsmith_model::{Op, Symbol};
use sumsmith_proof::reason::{Balance, Formula, Var};

use crate::setup::{CarryOut, Column, Entry};
use crate::view::View;

/// Weights past this could overflow when they are multiplied by digits and added up.
const HEAVIEST: i64 = 1 << 48;

/// The left side of an equation less its right side.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// Unknowns and carries, each with its weight.
    pub terms: SmallVec<[(Var, i64); 8]>,
    /// Products of two unknowns, each with its sign.
    pub products: SmallVec<[([Var; 2], i64); 1]>,
    pub constant: i64,
    pub balance: Balance,
    /// It is a whole equation, so that only its heaviest term is worth bounding.
    pub is_whole: bool,
}

impl Form {
    pub fn constant(constant: i64) -> Self {
        Self {
            terms: SmallVec::new(),
            products: SmallVec::new(),
            constant,
            balance: Balance::Equal,
            is_whole: false,
        }
    }

    #[inline]
    pub fn add_var(&mut self, var: Var, times: i64) {
        match self.terms.iter_mut().find(|(other, _)| *other == var) {
            Some((_, weight)) => *weight += times,
            None => self.terms.push((var, times)),
        }
    }

    #[inline]
    pub fn add_symbol(&mut self, symbol: Symbol, times: i64, view: View) {
        match (view.digit_of(symbol), symbol.unknown()) {
            (Some(digit), _) => self.constant += times * i64::from(digit),
            (None, Some(var)) => self.add_var(var, times),
            (None, None) => {}
        }
    }

    #[inline]
    fn add_entry(&mut self, entry: &Entry, sign: i64, view: View) {
        let Some(other) = entry.times else {
            return self.add_symbol(entry.symbol, sign, view);
        };
        if let Some(digit) = view.digit_of(other) {
            self.add_symbol(entry.symbol, sign * i64::from(digit), view);
        } else if let Some(digit) = view.digit_of(entry.symbol) {
            self.add_symbol(other, sign * i64::from(digit), view);
        } else if let Some(vars) = entry.symbol.unknown().zip(other.unknown()) {
            self.products.push((vars.into(), sign));
        }
    }

    pub fn drop_zeros(&mut self) {
        self.terms.retain(|(_, weight)| *weight != 0);
    }

    pub fn of_column(column: &Column, view: View) -> Self {
        let mut form = Self::constant(0);
        for entry in &column.left {
            form.add_entry(entry, entry.sign, view);
        }
        for entry in &column.right {
            form.add_entry(entry, -entry.sign, view);
        }
        if let Some(carry) = column.carry_in {
            match view.known(carry) {
                Some(value) => form.constant += column.carry_sign() * i64::from(value),
                None => form.terms.push((carry, column.carry_sign())),
            }
        }
        let base = i64::from(view.setup.base);
        let worth = -column.carry_sign() * base;
        match column.carry_out {
            CarryOut::None => {}
            CarryOut::Ignored => form.balance = Balance::Multiple(base),
            CarryOut::Var(var) => match view.known(var) {
                Some(value) => form.constant += worth * i64::from(value),
                None => form.balance = Balance::Carry { var, worth },
            },
        }
        form.drop_zeros();
        form
    }

    /// The same, with its carry out as one more term.
    pub fn with_carry_as_term(mut self) -> Self {
        if let Balance::Carry { var, worth } = self.balance {
            self.terms.push((var, worth));
            self.balance = Balance::Equal;
        }
        self
    }

    /// `None` if a weight would be too large.
    pub fn plus(mut self, other: &Self, times: i64) -> Option<Self> {
        let scaled = |value: i64| {
            value
                .checked_mul(times)
                .filter(|product| product.unsigned_abs() < HEAVIEST as u64)
        };
        for &(var, weight) in &other.terms {
            self.add_var(var, scaled(weight)?);
        }
        self.constant += scaled(other.constant)?;
        self.drop_zeros();
        Some(self)
    }

    pub fn times(&self, times: i64) -> Option<Self> {
        Self::constant(0).plus(self, times)
    }

    /// `None` unless it is linear in what is open.
    pub fn of_formula(formula: &Formula, view: View) -> Option<Self> {
        match formula {
            Formula::Constant(value) => Self::constant(i64::try_from(*value).ok()?).times(1),
            Formula::Number(number) => {
                let mut form = Self::constant(0);
                let mut place_value = 1;
                for &symbol in view.word(*number).iter().rev() {
                    form.add_symbol(symbol, place_value, view);
                    place_value *= i64::from(view.setup.base);
                    if place_value >= HEAVIEST {
                        return None;
                    }
                }
                Some(form)
            }
            Formula::Apply(left, op, right) => {
                let left = Self::of_formula(left, view)?;
                let right = Self::of_formula(right, view)?;
                match op {
                    Op::Add => left.plus(&right, 1),
                    Op::Subtract => left.plus(&right, -1),
                    _ if left.terms.is_empty() => right.times(left.constant),
                    _ if right.terms.is_empty() => left.times(right.constant),
                    _ => None,
                }
            }
            Formula::Power(..) => None,
        }
    }

    /// As a whole equation, with its heaviest term first. `None` if nothing is open.
    pub fn into_whole(mut self) -> Option<Self> {
        self.terms.sort_by_key(|(_, weight)| -weight.abs());
        self.is_whole = true;
        let &(_, heaviest) = self.terms.first()?;
        (heaviest.abs() < HEAVIEST).then_some(self)
    }

    /// A rule's equation with its letters collected.
    pub fn of_rule(rule: usize, view: View) -> Option<Self> {
        let [left, right] = view.setup.rules[rule].sides.as_ref()?;
        Self::of_formula(left, view)?
            .plus(&Self::of_formula(right, view)?, -1)?
            .into_whole()
    }

    /// Divides it through by all that it can be, and returns that divisor.
    pub fn reduce(&mut self) -> i64 {
        let divisor = self
            .terms
            .iter()
            .fold(self.constant, |all, (_, weight)| all.gcd(weight))
            .abs()
            .max(1);
        for (_, weight) in &mut self.terms {
            *weight /= divisor;
        }
        self.constant /= divisor;
        divisor
    }

    /// Its remainders on division by `divisor`, with each weight as near to 0 as it can be.
    pub fn modulo(&self, divisor: i64) -> Self {
        let mut form = Self::constant(-(-self.constant).rem_euclid(divisor));
        let lowest = -((divisor - 1) / 2);
        for &(var, weight) in &self.terms {
            form.terms
                .push((var, (weight - lowest).rem_euclid(divisor) + lowest));
        }
        form.drop_zeros();
        form.balance = Balance::Multiple(divisor);
        form
    }

    pub fn weight(&self, var: Var) -> i64 {
        self.terms
            .iter()
            .find(|(other, _)| *other == var)
            .map_or(0, |(_, weight)| *weight)
    }

    /// The open unknowns.
    pub fn letters(&self, view: View) -> SmallVec<[Var; 8]> {
        let mut letters = SmallVec::new();
        let in_products = self.products.iter().flat_map(|(vars, _)| *vars);
        for var in in_products.chain(self.terms.iter().map(|(var, _)| *var)) {
            if !view.setup.is_carry(var) && !letters.contains(&var) {
                letters.push(var);
            }
        }
        letters
    }

    /// The carries among its terms.
    pub fn carries(&self, view: View) -> impl Iterator<Item = Var> {
        self.terms
            .iter()
            .map(|(var, _)| *var)
            .filter(move |&var| view.setup.is_carry(var))
    }

    /// What it costs to write its weights down.
    pub fn cost_of_weights(&self) -> u32 {
        let extra_digits =
            |(_, weight): &(Var, i64)| weight.unsigned_abs().checked_ilog10().unwrap_or(0);
        self.terms.iter().map(extra_digits).sum::<u32>() / 2
    }
}
