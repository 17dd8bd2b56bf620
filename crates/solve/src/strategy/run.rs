//! Runs a teaching strategy, and counts its work.

use super::{Check, Model, Plan, Stage};
use crate::{Flow, Meter, Stop, Visit};
use sumsmith_model::Digits;

impl Plan {
    /// Counts an assignment, whole or partial, each time one is put to the checks.
    pub fn run(&self, model: &Model, meter: &mut Meter, visit: Visit) -> Flow {
        let mut carries = vec![Vec::new(); model.constraints.len()];
        for check in self.stages.iter().flat_map(|stage| &stage.checks) {
            if let Check::Column(column) = check {
                carries[column.equation].resize(column.place + 2, 0);
            }
        }
        let values = vec![0; model.pools.len()];
        Run {
            model,
            values,
            carries,
            untested: 0,
            meter,
            visit,
        }
        .draw(&self.stages, 0, Taken::NONE)
    }
}

/// The digits that may no longer be drawn.
#[derive(Clone, Copy)]
struct Taken {
    for_letters: Digits,
    for_blanks: Digits,
}

impl Taken {
    const NONE: Self = Self {
        for_letters: Digits::NONE,
        for_blanks: Digits::NONE,
    };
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
    fn draw(&mut self, stages: &[Stage], at: usize, taken: Taken) -> Flow {
        let Some(stage) = stages.first() else {
            return (self.visit)(&self.values);
        };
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
        let rules = self.model.puzzle.rules;
        let (barred, bars_letters, bars_blanks) = if self.model.puzzle.unknowns[unknown].is_blank()
        {
            (
                taken.for_blanks,
                rules.exclusive_blanks,
                rules.distinct_blanks,
            )
        } else {
            (
                taken.for_letters,
                !rules.shared_digits,
                rules.exclusive_blanks,
            )
        };
        for digit in (self.model.pools[unknown] - barred).iter() {
            self.values[unknown] = digit;
            let mut next = taken;
            if bars_letters {
                next.for_letters = next.for_letters.with(digit);
            }
            if bars_blanks {
                next.for_blanks = next.for_blanks.with(digit);
            }
            self.draw(stages, at + 1, next)?;
        }
        Flow::Continue(())
    }

    fn passes(&mut self, check: &Check) -> std::ops::ControlFlow<Stop, bool> {
        use std::ops::ControlFlow::Continue;
        let base = self.model.puzzle.base();
        let column = match check {
            Check::Holds(constraint) => {
                return self
                    .meter
                    .holds(constraint, &|word| word.value(base, &self.values));
            }
            Check::Column(column) => column,
        };
        let carries = &mut self.carries[column.equation];
        let over = carries[column.place] + column.symbols.excess(&self.values);
        carries[column.place + 1] = over / i64::from(base);
        Continue(if column.is_last {
            over == 0
        } else {
            over % i64::from(base) == 0
        })
    }
}
