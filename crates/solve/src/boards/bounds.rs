//! The least and greatest value of each unknown, and how one equation narrows them.
//!
//! No unknown is below 0, so a term grows with each of its factors. That makes its bounds simple.

use super::polynomial::{Polynomial, Term};

/// As an upper bound, no bound at all.
pub const ENDLESS: u64 = u64::MAX;
/// No bound is kept above this, so every value fits a `Value`.
pub const MOST_VALUE: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: u64,
    pub most: u64,
}

impl Bounds {
    pub fn value(self) -> Option<u64> {
        (self.least == self.most).then_some(self.least)
    }
}

/// No values within the bounds will do.
pub struct DeadEnd;

/// `polynomial = 0` or `polynomial ≤ 0`, which every solution satisfies.
#[derive(Clone, Debug)]
pub struct Demand {
    pub polynomial: Polynomial,
    pub is_equation: bool,
}

/// The bounds of a term's size, or of a sum of sizes. `u128::MAX` as an upper bound is no bound.
#[derive(Clone, Copy, Default)]
struct Size {
    least: u128,
    most: u128,
}

impl Size {
    /// The size of a term, leaving out one of its unknowns if `except` names it.
    fn of(term: &Term, bounds: &[Bounds], except: Option<u16>) -> Self {
        let coefficient = term.coefficient.unsigned_abs();
        let mut size = Self {
            least: coefficient,
            most: coefficient,
        };
        for &factor in &term.factors {
            if Some(factor) == except {
                continue;
            }
            let Bounds { least, most } = bounds[usize::from(factor)];
            size.least = size.least.saturating_mul(least.into());
            size.most = size.most.saturating_mul(if most == ENDLESS {
                u128::MAX
            } else {
                most.into()
            });
        }
        size
    }

    fn add(&mut self, other: Self) {
        self.least = self.least.saturating_add(other.least);
        self.most = self.most.saturating_add(other.most);
    }
}

impl Demand {
    /// Narrows the bounds of its unknowns, and adds those that changed to `changed`.
    pub fn narrow(&self, bounds: &mut [Bounds], changed: &mut Vec<usize>) -> Result<(), DeadEnd> {
        let terms = &self.polynomial.terms;
        let sizes: smallvec::SmallVec<[Size; 8]> = terms
            .iter()
            .map(|term| Size::of(term, bounds, None))
            .collect();
        let (mut added, mut taken) = (Size::default(), Size::default());
        for (term, &size) in terms.iter().zip(&sizes) {
            if term.coefficient > 0 {
                added.add(size)
            } else {
                taken.add(size)
            }
        }
        if !self.is_equation {
            // What is added may fall short by any amount.
            added.most = u128::MAX;
        }
        if added.least > taken.most || taken.least > added.most {
            return Err(DeadEnd);
        }
        for (index, term) in terms.iter().enumerate() {
            if sizes[index].least == sizes[index].most {
                continue;
            }
            let is_added = term.coefficient > 0;
            let mut beside = Size::default();
            for (other, other_term) in terms.iter().enumerate() {
                if other != index && (other_term.coefficient > 0) == is_added {
                    beside.add(sizes[other]);
                }
            }
            if is_added && !self.is_equation {
                beside.most = u128::MAX;
            }
            let opposite = if is_added { taken } else { added };
            let room = Size {
                least: opposite.least.saturating_sub(beside.most),
                most: if opposite.most == u128::MAX {
                    u128::MAX
                } else {
                    opposite.most - beside.least
                },
            };
            fit_term(term, room, bounds, changed)?;
        }
        Ok(())
    }

    /// An unknown that stands in every term but the constant divides that constant, so it is no larger.
    pub fn narrow_common_factor(
        &self,
        bounds: &mut [Bounds],
        changed: &mut Vec<usize>,
    ) -> Result<(), DeadEnd> {
        let constant = self.polynomial.coefficient_of(&[]).unsigned_abs();
        if !self.is_equation || constant == 0 {
            return Ok(());
        }
        for unknown in self.polynomial.unknowns() {
            let stands_in =
                |term: &Term| term.factors.is_empty() || term.factors.contains(&(unknown as u16));
            if self.polynomial.terms.iter().all(stands_in) {
                keep_within(unknown, 1, constant, bounds, changed)?;
            }
        }
        Ok(())
    }
}

/// Narrows each factor of a term so that the term's size can lie within `room`.
fn fit_term(
    term: &Term,
    room: Size,
    bounds: &mut [Bounds],
    changed: &mut Vec<usize>,
) -> Result<(), DeadEnd> {
    for repeats in term.factors.chunk_by(|one, other| one == other) {
        let (factor, power) = (repeats[0], repeats.len() as u32);
        let others = Size::of(term, bounds, Some(factor));
        let least_power = match others.most {
            0 if room.least > 0 => return Err(DeadEnd),
            0 | 1 => room.least,
            most => room.least.div_ceil(most),
        };
        let most_power = match others.least {
            0 => u128::MAX,
            _ if room.most == u128::MAX => u128::MAX,
            1 => room.most,
            least => room.most / least,
        };
        let (least, most) = (
            root_rounded_up(least_power, power),
            root_rounded_down(most_power, power),
        );
        keep_within(factor.into(), least, most, bounds, changed)?;
    }
    Ok(())
}

fn root_rounded_down(number: u128, power: u32) -> u128 {
    if power == 1 || number == u128::MAX {
        number
    } else {
        num_integer::Roots::nth_root(&number, power)
    }
}

fn root_rounded_up(number: u128, power: u32) -> u128 {
    if power == 1 || number == 0 {
        number
    } else {
        num_integer::Roots::nth_root(&(number - 1), power) + 1
    }
}

fn keep_within(
    unknown: usize,
    least: u128,
    most: u128,
    bounds: &mut [Bounds],
    changed: &mut Vec<usize>,
) -> Result<(), DeadEnd> {
    let before = bounds[unknown];
    let is_above_all = before.most != ENDLESS && least > before.most.into();
    if least > most || is_above_all || most < before.least.into() {
        return Err(DeadEnd);
    }
    let mut after = before;
    after.least = before.least.max(least.min(MOST_VALUE.into()) as u64);
    if most <= MOST_VALUE.into() {
        after.most = before.most.min(most as u64);
    }
    if after != before {
        bounds[unknown] = after;
        changed.push(unknown);
    }
    Ok(())
}
