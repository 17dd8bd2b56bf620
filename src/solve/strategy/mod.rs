//! The searches that a programming class writes. A plan is run here, or exported as Prolog.

pub(crate) mod columns;
mod model;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub(crate) use columns::{Check, Column};
pub(crate) use model::Model;

use super::{Flow, Meter, Stop, Visit};
use crate::puzzle::{Comparison, Constraint, Digits, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// Draw every unknown, then test.
    Brute,
    /// Test each column as soon as its unknowns are drawn.
    Column,
}

/// Unknowns to draw, and what can be checked once they are.
#[derive(Debug, Default)]
pub(crate) struct Stage {
    pub(crate) draws: Vec<usize>,
    pub(crate) checks: Vec<Check>,
}

pub(crate) struct Plan<'m> {
    pub(crate) model: &'m Model,
    pub(crate) stages: Vec<Stage>,
}

fn not_zero(unknown: usize) -> Check {
    let (unknown, zero) = (Symbol::Unknown(unknown as u16), Symbol::Digit(0));
    Check::Holds(Constraint::Compare(unknown.into(), Comparison::NotEqual, zero.into()))
}

impl<'m> Plan<'m> {
    /// The unknowns in `order` are drawn first.
    pub(crate) fn new(model: &'m Model, strategy: Strategy, order: &[usize]) -> Self {
        let rest = (0..model.pools.len()).filter(|unknown| !order.contains(unknown));
        let mut draws: Vec<_> = order.iter().copied().chain(rest).collect();
        if strategy == Strategy::Brute {
            let leading = model.leading.iter().copied().map(not_zero);
            let checks = leading.chain(model.constraints.iter().cloned().map(Check::Holds)).collect();
            return Self { model, stages: vec![Stage { draws, checks }] };
        }
        let constraints = model.constraints.iter().enumerate();
        let mut chains: Vec<VecDeque<_>> = constraints
            .map(|(index, it)| columns::checks(it, index, model.puzzle.base()))
            .map(|checks| checks.into_iter().map(|check| (check.unknowns(), check)).collect())
            .collect();
        let (mut stages, mut stage) = (Vec::new(), Stage::default());
        let mut drawn = vec![false; draws.len()];
        loop {
            for chain in &mut chains {
                while chain.front().is_some_and(|(unknowns, _)| unknowns.iter().all(|&at| drawn[at])) {
                    stage.checks.extend(chain.pop_front().map(|(_, check)| check));
                }
            }
            if !stage.checks.is_empty() {
                stages.push(std::mem::take(&mut stage));
            }
            // Past the order given, head for the check that lacks the fewest unknowns.
            let lacking = |unknowns: &[usize]| {
                let mut lacking: Vec<_> = unknowns.iter().copied().filter(|&at| !drawn[at]).collect();
                let first = lacking.first().copied();
                lacking.sort_unstable();
                lacking.dedup();
                (lacking.len(), first)
            };
            let nearest =
                || chains.iter().filter_map(|it| Some(lacking(&it.front()?.0))).min_by_key(|it| it.0)?.1;
            let ordered = order.iter().copied().find(|&at| !drawn[at]);
            let Some(next) = ordered.or_else(nearest).or(draws.first().copied()) else { break };
            draws.retain(|&at| at != next);
            drawn[next] = true;
            stage.draws.push(next);
            stage.checks.extend(model.leading.contains(&next).then(|| not_zero(next)));
        }
        stages.extend((!stage.draws.is_empty()).then_some(stage));
        Self { model, stages }
    }

    pub(crate) fn order(&self) -> Vec<usize> {
        self.stages.iter().flat_map(|stage| stage.draws.iter().copied()).collect()
    }

    /// Counts an assignment, whole or partial, each time one is put to the checks.
    pub(crate) fn run(&self, meter: &mut Meter, visit: Visit) -> Flow {
        let mut carries = vec![Vec::new(); self.model.constraints.len()];
        for check in self.stages.iter().flat_map(|stage| &stage.checks) {
            if let Check::Column(column) = check {
                carries[column.equation].resize(column.place + 2, 0);
            }
        }
        let values = vec![0; self.model.pools.len()];
        Run { model: self.model, values, carries, untested: 0, meter, visit }.draw(
            &self.stages,
            0,
            [Digits::NONE; 2],
        )
    }
}

struct Run<'a, 'm> {
    model: &'a Model,
    values: Vec<u8>,
    /// By equation, the carry into each place.
    carries: Vec<Vec<i64>>,
    /// Draws, which the meter does not count.
    untested: u16,
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl Run<'_, '_> {
    /// `taken` holds the digits that a letter, and those that a blank, may no longer have.
    fn draw(&mut self, stages: &[Stage], at: usize, taken: [Digits; 2]) -> Flow {
        let Some(stage) = stages.first() else { return (self.visit)(&self.values) };
        let Some(&unknown) = stage.draws.get(at) else {
            self.meter.count(u64::from(at > 0), 0)?;
            for check in &stage.checks {
                self.meter.count(0, 1)?;
                if !self.passes(check)? {
                    return Flow::Continue(());
                }
            }
            return self.draw(&stages[1..], 0, taken);
        };
        self.untested = self.untested.wrapping_add(1);
        if self.untested == 0 {
            self.meter.look()?;
        }
        let (rules, blank) = (self.model.puzzle.rules, self.model.puzzle.unknowns[unknown].blank);
        let bars = if blank {
            [rules.exclusive_blanks, false]
        } else {
            [!rules.shared_digits, rules.exclusive_blanks]
        };
        for digit in (self.model.pools[unknown] - taken[usize::from(blank)]).iter() {
            self.values[unknown] = digit;
            self.draw(
                stages,
                at + 1,
                [0, 1].map(|it| if bars[it] { taken[it].with(digit) } else { taken[it] }),
            )?;
        }
        Flow::Continue(())
    }

    fn passes(&mut self, check: &Check) -> std::ops::ControlFlow<Stop, bool> {
        use std::ops::ControlFlow::{Break, Continue};
        let base = self.model.puzzle.base();
        let column = match check {
            Check::Holds(it) => return it.holds(base, &self.values).map_or(Break(Stop::TooLarge), Continue),
            Check::Column(column) => column,
        };
        let add =
            |symbols: &[Symbol]| symbols.iter().map(|it| i64::from(it.digit(&self.values))).sum::<i64>();
        let carries = &mut self.carries[column.equation];
        let over = carries[column.place] + add(&column.added) - add(&column.total);
        carries[column.place + 1] = over / i64::from(base);
        Continue(if column.is_last { over == 0 } else { over % i64::from(base) == 0 })
    }
}
