//! Listing a permutation's assignments here and now.

use std::ops::ControlFlow;

use sumsmith_model::{Budget, Constraint, Flow, Meter, Number, Op, Stop, Symbol, Word};
use sumsmith_read::permute::Permutation;

/// Visits each assignment, as the index of each name's value, in the order that Prolog finds them.
pub fn run(source: &Permutation, budget: &Budget, visit: &mut dyn FnMut(&[usize]) -> Flow) -> Flow {
    let names = source.names.len();
    let mut search = Assignments {
        numbers: source
            .integers()
            .unwrap_or_else(|| (0..source.values.len() as i64).collect()),
        conditions: (0..names)
            .map(|name| source.conditions_at(name).collect())
            .collect(),
        chosen: [vec![0; names], source.cited.clone()].concat(),
        taken: vec![false; source.values.len()],
        meter: Meter::new(budget),
    };
    search.draw(0, visit)
}

struct Assignments<'a> {
    /// The number that stands for each value.
    numbers: Vec<i64>,
    /// For each name, the conditions that can be tested once it is drawn.
    conditions: Vec<Vec<&'a Constraint>>,
    /// The index of the value of each name, then of each cited value.
    chosen: Vec<usize>,
    taken: Vec<bool>,
    meter: Meter<'a>,
}

impl Assignments<'_> {
    fn draw(&mut self, name: usize, visit: &mut dyn FnMut(&[usize]) -> Flow) -> Flow {
        if name == self.conditions.len() {
            return visit(&self.chosen[..name]);
        }
        for value in 0..self.taken.len() {
            if self.taken[value] {
                continue;
            }
            self.meter.count(1, self.conditions[name].len() as u64)?;
            self.chosen[name] = value;
            if self.passes(name)? {
                self.taken[value] = true;
                self.draw(name + 1, visit)?;
                self.taken[value] = false;
            }
        }
        Flow::Continue(())
    }

    fn passes(&self, name: usize) -> ControlFlow<Stop, bool> {
        for condition in &self.conditions[name] {
            if !self.meter.holds(condition, &|word| self.value_of(word))? {
                return ControlFlow::Continue(false);
            }
        }
        ControlFlow::Continue(true)
    }

    /// Names in a row are a decimal number.
    fn value_of(&self, word: &Word) -> Number {
        let mut value = Number::Small(0);
        for &symbol in word.iter() {
            let digit = Number::Small(match symbol {
                Symbol::Digit(digit) => digit.into(),
                Symbol::Unknown(name) => self.numbers[self.chosen[usize::from(name)]].into(),
            });
            // A word's limit on length keeps it far inside the limit on numbers, so neither step fails.
            let shifted = value.apply(Op::Multiply, &Number::Small(10));
            value = shifted
                .and_then(|shifted| shifted.apply(Op::Add, &digit))
                .unwrap_or(digit);
        }
        value
    }
}
