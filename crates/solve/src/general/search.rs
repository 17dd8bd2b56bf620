//! Runs a plan: one unknown at a time, with the bounds of every form kept up.

use super::plan::{Column, Compiled, Plan, Step, Test, ends};
use super::residue::Residue;
use crate::Visit;
use crate::int::Int;
use crate::interval::{Interval, may_hold};
use crate::{Flow, Meter, Stop};
use sumsmith_model::{Digits, Expr, NoValue, Puzzle, Word};

pub(super) struct Search<'a, 'm, T> {
    puzzle: &'a Puzzle,
    plan: &'a Plan<'a, T>,
    bounds: Vec<(T, T)>,
    values: Vec<u8>,
    candidates: Vec<Digits>,
    /// At `slope * base + rest`: the digits `d` that make `slope * d + rest` end in 0.
    roots: Vec<Digits>,
    /// What a word that has been spelt leaves each of its unknowns.
    spelt: Vec<Digits>,
    residues: Vec<Residue>,
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl<'a, 'm, T: Int> Search<'a, 'm, T> {
    pub(super) fn run(
        puzzle: &'a Puzzle,
        plan: &'a Plan<'a, T>,
        domains: &[Digits],
        meter: &'a mut Meter<'m>,
        visit: Visit<'a>,
    ) -> Flow {
        let base = usize::from(puzzle.base());
        let mut roots = vec![Digits::NONE; base * base];
        for (slope, digit) in (0..base).flat_map(|slope| (0..base).map(move |digit| (slope, digit)))
        {
            let at = slope * base + (base - slope * digit % base) % base;
            roots[at] = roots[at].with(digit as u8);
        }
        let (bounds, values, candidates) = (
            plan.bounds.clone(),
            vec![0; domains.len()],
            domains.to_vec(),
        );
        let mut search = Self {
            puzzle,
            plan,
            bounds,
            values,
            candidates,
            roots,
            spelt: vec![Digits::ALL; domains.len()],
            residues: vec![Residue::default(); plan.parts.len()],
            meter,
            visit,
        };
        if search.passes(&plan.opening)? {
            search.descend(&plan.steps, Digits::NONE, Digits::NONE)
        } else {
            Flow::Continue(())
        }
    }

    fn descend(&mut self, steps: &[Step<T>], letters: Digits, blanks: Digits) -> Flow {
        let Some((step, rest)) = steps.split_first() else {
            return (self.visit)(&self.values);
        };
        let (rules, is_blank) = (
            &self.puzzle.rules,
            self.puzzle.unknowns[step.unknown].is_blank(),
        );
        let only_if = |rule: bool, digits: Digits| if rule { digits } else { Digits::NONE };
        let mut digits = match is_blank {
            true => {
                step.domain
                    - only_if(rules.exclusive_blanks, letters)
                    - only_if(rules.distinct_blanks, blanks)
            }
            false => {
                step.domain
                    - only_if(!rules.shared_digits, letters)
                    - only_if(rules.exclusive_blanks, blanks)
            }
        };
        digits = digits & self.spelt[step.unknown];
        // From here the unknown counts as 0 in both bounds, and each digit is added to that.
        self.open(step, false);
        let mut current = 0;
        if let Some(column) = &step.column {
            digits = digits & self.digits_for(column, step);
            current = 1;
        }
        self.meter.count(
            digits.len() as u64,
            (digits.len() * step.tests.len()) as u64 + u64::from(current),
        )?;
        for digit in digits.iter() {
            self.shift(step, current, digit);
            current = digit;
            self.values[step.unknown] = digit;
            self.candidates[step.unknown] = Digits::only(digit);
            if self.passes(&step.tests)? {
                let (letters, blanks) = if is_blank {
                    (letters, blanks.with(digit))
                } else {
                    (letters.with(digit), blanks)
                };
                self.descend(rest, letters, blanks)?;
            }
        }
        self.shift(step, current, 0);
        self.open(step, true);
        self.candidates[step.unknown] = step.domain;
        Flow::Continue(())
    }

    /// Puts the whole range of the step's unknown into the bounds, or takes it out.
    fn open(&mut self, step: &Step<T>, open: bool) {
        for (form, weight) in &step.uses {
            let (least, most) = ends(step.domain, weight);
            let weight = if open {
                weight.clone()
            } else {
                -weight.clone()
            };
            self.bounds[*form].0 += T::from(least) * &weight;
            self.bounds[*form].1 += T::from(most) * &weight;
        }
    }

    fn shift(&mut self, step: &Step<T>, from: u8, to: u8) {
        let change = T::from(to) - T::from(from);
        for (form, weight) in &step.uses {
            let change = change.clone() * weight;
            self.bounds[*form].0 += &change;
            self.bounds[*form].1 += change;
        }
    }

    /// The digits that make the column 0, from its values at 0 and at 1. Leaves the unknown at 1.
    fn digits_for(&mut self, column: &Column<T>, step: &Step<T>) -> Digits {
        let polynomial = &self.plan.polynomials[column.polynomial];
        let at_zero = self.value(polynomial);
        self.shift(step, 0, 1);
        let slope = self.value(polynomial) - &at_zero;
        let base = self.puzzle.base();
        let digit = |value: T| {
            // Division is dear, and most columns are units.
            let value = if column.unit.is_one() {
                value
            } else {
                value / &column.unit
            };
            let digit = if base == 10 {
                value.mod_floor(&10.into())
            } else {
                value.mod_floor(&base.into())
            };
            digit.to_usize().unwrap_or(0)
        };
        self.roots[digit(slope) * usize::from(base) + digit(at_zero)]
    }

    /// A value that agrees with the true one in every settled column.
    fn value(&self, polynomial: &Compiled<T>) -> T {
        let mut sum = self.bounds[polynomial.linear].0.clone();
        for (coefficient, factors) in &polynomial.products {
            sum += factors.iter().fold(coefficient.clone(), |product, &form| {
                product * &self.bounds[form].0
            });
        }
        sum
    }

    fn has_room(&self, polynomial: &Compiled<T>) -> bool {
        let (mut low, mut high) = self.bounds[polynomial.linear].clone();
        for (coefficient, factors) in &polynomial.products {
            let (least, most) = factors[1..]
                .iter()
                .fold(self.bounds[factors[0]].clone(), |product, &form| {
                    times(product, &self.bounds[form])
                });
            let (least, most) = if coefficient.is_negative() {
                (most, least)
            } else {
                (least, most)
            };
            low += least * coefficient;
            high += most * coefficient;
        }
        may_hold(
            polynomial.comparison,
            low.cmp(&T::zero()),
            high.cmp(&T::zero()),
        )
    }

    /// False if the value can't be the word's. Where it is not a small number, the exact test decides.
    fn spell(&mut self, expr: &Expr, word: &Word, open: &[usize]) -> bool {
        let base = self.puzzle.base();
        for &unknown in open.iter() {
            self.spelt[unknown] = Digits::ALL;
        }
        let mut rest = match expr.value_by(&|word| word.value(base, &self.values), &|| {
            self.meter.is_over()
        }) {
            Ok(value) => match value.small().map(u64::try_from) {
                Some(Ok(value)) => value,
                _ => return word.len() > 12,
            },
            Err(why) => return why != NoValue::Undefined,
        };
        for symbol in word.iter().rev() {
            let digit = Digits::only((rest % u64::from(base)) as u8);
            rest /= u64::from(base);
            let left = match symbol.unknown() {
                Some(unknown) if open.contains(&unknown) => {
                    self.spelt[unknown] = self.spelt[unknown] & digit;
                    self.spelt[unknown]
                }
                Some(unknown) => self.candidates[unknown] & digit,
                None => Digits::only(symbol.digit(&[])) & digit,
            };
            if left.is_empty() {
                return false;
            }
        }
        rest == 0
    }

    fn passes(&mut self, tests: &[Test<T>]) -> std::ops::ControlFlow<Stop, bool> {
        let base = self.puzzle.base();
        for test in tests {
            if T::SLOW
                || matches!(test, Test::Exact(_) | Test::Spell { .. })
                    && self.meter.tried.is_multiple_of(16)
            {
                self.meter.look()?;
            }
            let passed = match test {
                Test::Ending {
                    polynomial,
                    modulus,
                } => (self.value(&self.plan.polynomials[*polynomial]) % modulus).is_zero(),
                Test::Size { polynomial } => self.has_room(&self.plan.polynomials[*polynomial]),
                Test::Bounds(constraint) => Interval::allows(constraint, base, &self.candidates),
                &Test::Part(part) => {
                    self.residues[part] =
                        self.plan.parts[part].work_out(&self.residues, base, &self.values);
                    true
                }
                &Test::Residues([left, right]) => {
                    self.residues[left].may_equal(self.residues[right])
                }
                Test::Spell { expr, word, open } => self.spell(expr, word, open),
                Test::Exact(constraint) => self
                    .meter
                    .holds(constraint, &|word| word.value(base, &self.values))?,
            };
            if !passed {
                return std::ops::ControlFlow::Continue(false);
            }
        }
        std::ops::ControlFlow::Continue(true)
    }
}

fn times<T: Int>((a, b): (T, T), (c, d): &(T, T)) -> (T, T) {
    if !a.is_negative() && !c.is_negative() {
        return (a * c, b * d);
    }
    let mut corners = [a.clone() * c, a * d, b.clone() * c, b * d];
    corners.sort_unstable();
    let [least, _, _, most] = corners;
    (least, most)
}
