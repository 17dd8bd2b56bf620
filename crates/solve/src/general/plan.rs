//! The demands compiled for one order of the unknowns: what to work out and test at each step.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::Demand;
use super::residue::{Part, compile};
use crate::int::Int;
use crate::polynomial::{Form, Polynomial};
use sumsmith_model::{Comparison, Constraint, Digits, Expr, Op, Puzzle, Word};

/// A polynomial whose forms are indices into the search's running bounds.
pub(super) struct Compiled<T> {
    pub(super) linear: usize,
    pub(super) products: Vec<(T, Vec<usize>)>,
    pub(super) comparison: Comparison,
}

pub(super) enum Test<'a, T> {
    /// The polynomial's low columns are settled, and must be zeros.
    Ending {
        polynomial: usize,
        modulus: T,
    },
    /// Its bounds must leave room; they are exact once all its unknowns have digits.
    Size {
        polynomial: usize,
    },
    /// The same for a constraint that is no polynomial.
    Bounds(&'a Constraint),
    /// Works out the remainder of one of the plan's parts.
    Part(usize),
    /// The remainders of two parts must agree.
    Residues([usize; 2]),
    /// The value of `expr` must spell `word`, and so gives their digits to its unknowns in `open`.
    Spell {
        expr: &'a Expr,
        word: &'a Word,
        open: Vec<usize>,
    },
    Exact(&'a Constraint),
}

/// The column, of place value `unit`, that a step's unknown is the last to settle.
pub(super) struct Column<T> {
    pub(super) polynomial: usize,
    pub(super) unit: T,
}

pub(super) struct Step<'a, T> {
    pub(super) unknown: usize,
    pub(super) domain: Digits,
    /// The forms that hold the unknown, each with its weight there.
    pub(super) uses: Vec<(usize, T)>,
    pub(super) column: Option<Column<T>>,
    pub(super) tests: Vec<Test<'a, T>>,
}

pub(super) struct Plan<'a, T> {
    pub(super) polynomials: Vec<Compiled<T>>,
    /// Each form's least and greatest value before any digit is chosen.
    pub(super) bounds: Vec<(T, T)>,
    pub(super) parts: Vec<Part<'a>>,
    pub(super) opening: Vec<Test<'a, T>>,
    pub(super) steps: Vec<Step<'a, T>>,
}

impl<'a, T: Int> Plan<'a, T> {
    pub(super) fn new(
        puzzle: &Puzzle,
        demands: &'a [Demand],
        order: &[usize],
        domains: &[Digits],
    ) -> Self {
        let step = |&unknown: &usize| Step {
            unknown,
            domain: domains[unknown],
            uses: Vec::new(),
            column: None,
            tests: Vec::new(),
        };
        let mut plan = Self {
            polynomials: Vec::new(),
            bounds: Vec::new(),
            parts: Vec::new(),
            opening: Vec::new(),
            steps: order.iter().map(step).collect(),
        };
        let mut turn = vec![0; order.len()];
        for (at, &unknown) in order.iter().enumerate() {
            turn[unknown] = at;
        }
        let mut known = BTreeMap::new();
        for demand in demands {
            let mut turns: Vec<_> = demand
                .columns
                .iter()
                .map(|&(_, unknown)| turn[unknown])
                .collect();
            turns.sort_unstable();
            let Some((polynomial, comparison)) = &demand.polynomial else {
                plan.add_other(puzzle, demand.source, &turns, &turn);
                continue;
            };
            let mut index = |form: &'a Form| {
                *known
                    .entry(form)
                    .or_insert_with(|| plan.add_form(form, &turn))
            };
            let linear = index(&polynomial.linear);
            let products = polynomial
                .products
                .iter()
                .map(|(times, factors)| {
                    (T::narrow(times), factors.iter().map(&mut index).collect())
                })
                .collect();
            plan.polynomials.push(Compiled {
                linear,
                products,
                comparison: *comparison,
            });
            plan.add_tests(demand, polynomial, &turns, &turn, puzzle.base());
        }
        for tests in plan
            .steps
            .iter_mut()
            .map(|step| &mut step.tests)
            .chain([&mut plan.opening])
        {
            tests.sort_by_key(|test| match test {
                Test::Ending { .. } => 0,
                Test::Size { .. } => 1,
                Test::Part(_) | Test::Residues(_) => 2,
                Test::Bounds(_) => 3,
                Test::Spell { .. } | Test::Exact(_) => 4,
            });
        }
        plan
    }

    /// Where to test what is whole once this many steps are taken.
    fn tests_after(&mut self, steps: usize) -> &mut Vec<Test<'a, T>> {
        steps
            .checked_sub(1)
            .map_or(&mut self.opening, |last| &mut self.steps[last].tests)
    }

    fn add_other(
        &mut self,
        puzzle: &Puzzle,
        source: &'a Constraint,
        turns: &[usize],
        turn: &[usize],
    ) {
        /// Trying this many choices costs no more than working out the bounds once.
        const FEW_CHOICES: usize = 30;
        let steps_for = |expr: &Expr| {
            let mut steps = 0;
            expr.each_word(&mut |word| {
                steps = word
                    .unknowns()
                    .fold(steps, |most, unknown| most.max(turn[unknown] + 1))
            });
            steps
        };
        let whole = turns.last().map_or(0, |last| last + 1);
        let mut bounded: Vec<_> = std::iter::once(0)
            .chain(turns.iter().map(|at| at + 1))
            .collect();
        let sides = source
            .sides()
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)]);
        let mut spelt =
            sides.filter_map(|(expr, alone)| Some((expr, alone.word()?, steps_for(expr))));
        if let Some((expr, word, steps)) = spelt.find(|&(_, _, steps)| steps < whole) {
            // The bounds keep huge powers from being made, which a remainder never does.
            let is_remainder = matches!(expr, Expr::Chain(_, rest) if rest.iter().any(|(op, _)| *op == Op::Remainder));
            bounded.retain(|&bound| bound < steps + usize::from(!is_remainder));
            let open = word
                .unknowns()
                .filter(|&unknown| turn[unknown] >= steps && !self.is_spelt(unknown))
                .collect();
            self.tests_after(steps)
                .push(Test::Spell { expr, word, open });
        } else if self.add_residues(source, turn).is_some() {
            let breadth = |at: usize| match puzzle.rules.shared_digits || puzzle.has_blanks() {
                true => self.steps[at].domain.len(),
                false => self.steps[at]
                    .domain
                    .len()
                    .min(usize::from(puzzle.base()).saturating_sub(at)),
            };
            let choices = |steps: usize| (steps..whole).map(breadth).fold(1, usize::saturating_mul);
            bounded.retain(|&steps| steps == 0 || steps == whole || choices(steps) > FEW_CHOICES);
        }
        for steps in bounded {
            self.tests_after(steps).push(Test::Bounds(source));
        }
        self.tests_after(whole).push(Test::Exact(source));
    }

    fn is_spelt(&self, unknown: usize) -> bool {
        let mut tests = self
            .opening
            .iter()
            .chain(self.steps.iter().flat_map(|step| &step.tests));
        tests.any(|test| matches!(test, Test::Spell { open, .. } if open.contains(&unknown)))
    }

    fn add_residues(&mut self, source: &'a Constraint, turn: &[usize]) -> Option<()> {
        let ((left, right), first) = (source.sides()?, self.parts.len());
        let sides = [
            compile(left, &mut self.parts)?,
            compile(right, &mut self.parts)?,
        ];
        let mut ready = Vec::<usize>::new();
        for part in first..self.parts.len() {
            ready.push(match self.parts[part] {
                Part::Word(word) => word
                    .unknowns()
                    .map(|unknown| turn[unknown] + 1)
                    .max()
                    .unwrap_or(0),
                Part::Constant(_) => 0,
                Part::Apply(a, _, b) | Part::Power(a, b) => ready[a - first].max(ready[b - first]),
            });
            self.tests_after(ready[part - first]).push(Test::Part(part));
        }
        self.tests_after(ready.into_iter().max()?)
            .push(Test::Residues(sides));
        Some(())
    }

    fn add_form(&mut self, form: &Form, turn: &[usize]) -> usize {
        let (mut low, mut high) = (T::narrow(&form.constant), T::narrow(&form.constant));
        for (&unknown, weight) in &form.weights {
            let (step, weight) = (&mut self.steps[turn[unknown]], T::narrow(weight));
            let (least, most) = ends(step.domain, &weight);
            low += T::from(least) * &weight;
            high += T::from(most) * &weight;
            step.uses.push((self.bounds.len(), weight));
        }
        self.bounds.push((low, high));
        self.bounds.len() - 1
    }

    fn add_tests(
        &mut self,
        demand: &Demand,
        source: &Polynomial,
        turns: &[usize],
        turn: &[usize],
        base: u8,
    ) {
        let polynomial = self.polynomials.len() - 1;
        let power = |column: usize| T::narrow(&BigInt::from(base).pow(column as u32));
        let mut open = demand.columns.iter().peekable();
        let mut settled = open.peek().map_or(0, |(column, _)| *column);
        self.opening.push(Test::Size { polynomial });
        if demand.is_equation() && settled > 0 {
            self.opening.push(Test::Ending {
                polynomial,
                modulus: power(settled),
            });
        }
        for &at in turns {
            let step = &mut self.steps[at];
            if demand.is_equation()
                || Some(&at) == turns.last()
                || self.polynomials[polynomial].comparison != Comparison::NotEqual
            {
                step.tests.push(Test::Size { polynomial });
            }
            while open.next_if(|(_, unknown)| turn[*unknown] <= at).is_some() {}
            let now = open.peek().map(|(column, _)| *column);
            if !demand.is_equation() || now == Some(settled) {
                continue;
            }
            let solves = step.column.is_none() && is_linear_in(source, step.unknown);
            if solves {
                step.column = Some(Column {
                    polynomial,
                    unit: power(settled),
                });
            }
            if let Some(now) = now {
                if !solves || now > settled + 1 {
                    step.tests.push(Test::Ending {
                        polynomial,
                        modulus: power(now),
                    });
                }
                settled = now;
            }
        }
    }
}

/// The digits at which a weight adds least and most.
pub(super) fn ends<T: Int>(domain: Digits, weight: &T) -> (u8, u8) {
    let (least, greatest) = (domain.least().unwrap_or(0), domain.greatest().unwrap_or(0));
    if weight.is_negative() {
        (greatest, least)
    } else {
        (least, greatest)
    }
}

fn is_linear_in(polynomial: &Polynomial, unknown: usize) -> bool {
    polynomial.products.iter().all(|(_, factors)| {
        factors
            .iter()
            .filter(|form| form.weights.contains_key(&unknown))
            .count()
            <= 1
    })
}
