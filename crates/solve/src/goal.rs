//! The best solutions under a goal. One pass finds the best value, and a second visits the solutions
//! that reach it, so that memory stays bounded.

use std::ops::ControlFlow;

use sumsmith_model::{Budget, Flow, Goal, Meter, NoValue, Number, Stop, Value};

use crate::Engine;

pub(crate) struct Contest<'a, V> {
    pub goal: &'a Goal,
    pub base: u8,
    pub engine: Engine<'a, V>,
    pub budget: &'a Budget,
}

pub(crate) struct Best<V> {
    pub value: Number,
    pub solution: Vec<V>,
}

impl<V: Copy + Into<Value>> Contest<'_, V> {
    /// The goal's value in a solution, if it has one.
    fn value(&self, values: &[V]) -> ControlFlow<Stop, Option<Number>> {
        let meter = Meter::new(self.budget);
        match self
            .goal
            .expr
            .value_by(&|word| word.value(self.base, values), &|| meter.is_over())
        {
            Ok(value) => ControlFlow::Continue(Some(value)),
            Err(NoValue::Undefined) => ControlFlow::Continue(None),
            Err(why) => ControlFlow::Break(meter.stop_for(why)),
        }
    }

    fn beats(&self, value: &Number, best: &Number) -> bool {
        if self.goal.maximize {
            value > best
        } else {
            value < best
        }
    }

    /// The best so far, and whether the pass was stopped.
    pub fn best(&self, meter: &mut Meter) -> (Option<Best<V>>, Flow) {
        let mut best: Option<Best<V>> = None;
        let flow = (self.engine)(meter, &mut |values| {
            if let Some(value) = self.value(values)?
                && best
                    .as_ref()
                    .is_none_or(|best| self.beats(&value, &best.value))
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

    pub fn winners(
        &self,
        best: &Number,
        meter: &mut Meter,
        visit: &mut dyn FnMut(&[V]) -> Flow,
    ) -> Flow {
        (self.engine)(meter, &mut |values| match self.value(values)? {
            Some(value) if value == *best => visit(values),
            _ => Flow::Continue(()),
        })
    }
}
