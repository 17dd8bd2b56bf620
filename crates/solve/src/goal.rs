//! The best solutions under a goal. One pass finds the best value, and a second visits the solutions
//! that reach it, so that memory stays bounded.

use std::ops::ControlFlow;

use super::{Budget, Engine, Flow, Meter, Stop, Visit};
use sumsmith_model::{Goal, NoValue, Number};

pub(super) struct Contest<'a> {
    pub(super) goal: &'a Goal,
    pub(super) base: u8,
    pub(super) engine: Engine<'a>,
    pub(super) budget: &'a Budget,
}

pub(super) struct Best {
    pub(super) value: Number,
    pub(super) solution: Vec<u8>,
}

impl Contest<'_> {
    fn value(&self, values: &[u8]) -> ControlFlow<Stop, Option<Number>> {
        let meter = Meter::new(self.budget);
        match self
            .goal
            .expr
            .value_by(&|word| word.value(self.base, values), &|| meter.is_over())
        {
            Err(why @ (NoValue::TooLarge | NoValue::Abandoned)) => {
                ControlFlow::Break(meter.stop_for(why))
            }
            value => ControlFlow::Continue(value.ok()),
        }
    }

    /// The best so far, and whether the pass was stopped.
    pub(super) fn best(&self, meter: &mut Meter) -> (Option<Best>, Flow) {
        let mut best: Option<Best> = None;
        let flow = (self.engine)(meter, &mut |values| {
            let beats = |value: &Number, best: &Best| {
                if self.goal.maximize {
                    *value > best.value
                } else {
                    *value < best.value
                }
            };
            if let Some(value) = self.value(values)?
                && best.as_ref().is_none_or(|best| beats(&value, best))
            {
                best = Some(Best {
                    value,
                    solution: values.to_vec(),
                });
            }
            Flow::Continue(())
        });
        (best, flow)
    }

    pub(super) fn winners(&self, best: &Number, meter: &mut Meter, visit: Visit) -> Flow {
        (self.engine)(meter, &mut |values| match self.value(values)? {
            Some(value) if value == *best => visit(values),
            _ => Flow::Continue(()),
        })
    }
}
