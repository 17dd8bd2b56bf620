//! The permutation language, compiled and run.

use std::ops::ControlFlow;

use super::arithmetic::{Arithmetic, Dialect};
use super::names::{Names, atom, predicate};
use super::prolog::Body;
use super::term::Term;
use super::{Program, comment, minizinc, prolog};
use sumsmith_model::Error;
use sumsmith_model::{Comparison, Constraint, Number, Op, Symbol, Word};
use sumsmith_read::permute::{Permutation, Target, Value};
use sumsmith_solve::{Budget, Flow, Meter, Stop};

const ABOUT: &str = "Every way to give the names different values.";

pub fn compile(it: &Permutation) -> Result<Program, Error> {
    let mut names = Names::default();
    let variables = names.for_typed(&it.names);
    // MiniZinc knows an atom by its place in the list, from 1.
    let numbers = it
        .integers()
        .unwrap_or_else(|| (1..=it.values.len() as i64).collect());
    let (low, high) = (
        numbers.iter().min().copied().unwrap_or(0),
        numbers.iter().max().copied().unwrap_or(0),
    );
    let unknowns = variables.iter().map(|name| Term::named(name, low, high));
    let unknowns = unknowns
        .chain(it.cited.iter().map(|&at| Term::number(numbers[at])))
        .collect();
    match it.target {
        Target::Prolog => to_prolog(
            it,
            &variables,
            Arithmetic::new(Dialect::Prolog, 10, names, unknowns),
        ),
        Target::MiniZinc => to_minizinc(
            it,
            &variables,
            &numbers,
            Arithmetic::new(Dialect::MiniZinc, 10, names, unknowns),
        ),
    }
}

fn to_prolog(
    it: &Permutation,
    variables: &[String],
    mut arithmetic: Arithmetic,
) -> Result<Program, Error> {
    let written = |value: &Value| match value {
        Value::Integer(number) => number.to_string(),
        Value::Atom(text) => atom(text),
    };
    // In brackets, an atom that is an operator, such as `mod`, is an atom still.
    let operand = |at: usize| match variables.get(at) {
        Some(variable) => variable.clone(),
        None => format!("({})", written(&it.values[it.cited[at - variables.len()]])),
    };
    let (domain, has_atoms, mut go) = (
        predicate(&it.domain),
        it.integers().is_none(),
        Body::default(),
    );
    for (at, variable) in variables.iter().enumerate() {
        let tests = variables[..at]
            .iter()
            .map(|earlier| format!("{variable} \\== {earlier}"));
        go.line(
            &[format!("{domain}({variable})")]
                .into_iter()
                .chain(tests)
                .collect::<Vec<_>>(),
        );
        for condition in it.conditions_at(at) {
            match (condition, &condition.unknowns()[..]) {
                (Constraint::Compare(_, comparison, _), unknowns @ [first, ..]) if has_atoms => {
                    let sign = if *comparison == Comparison::Equal {
                        "="
                    } else {
                        "\\="
                    };
                    go.line(&[format!(
                        "{} {sign} {}",
                        operand(*first),
                        operand(unknowns[unknowns.len() - 1])
                    )]);
                }
                _ => arithmetic.constraint(condition)?,
            }
            go.lines(arithmetic.take());
        }
    }
    go.remark("Your constraints go here, each with a comma after it.");
    go.remark("Moved up to where its names are bound, a constraint saves the most work.");
    let pairs = prolog::pairs(
        it.names
            .iter()
            .zip(variables)
            .map(|(name, variable)| (&**name, &**variable)),
    );
    go.lines(vec![format!("show({pairs})"), "fail".into()]);
    let facts = it
        .values
        .iter()
        .map(|value| format!("{domain}({}).\n", written(value)))
        .collect();
    let parts = vec![facts, go.clause("go") + "go.\n", prolog::show("write")];
    Ok(prolog::assemble(
        comment(&format!("{ABOUT}\n{}", prolog::RUN_IN_EITHER)),
        parts,
        &arithmetic,
        true,
    ))
}

fn to_minizinc(
    it: &Permutation,
    variables: &[String],
    numbers: &[i64],
    mut arithmetic: Arithmetic,
) -> Result<Program, Error> {
    let domain = arithmetic
        .names
        .for_typed(&[format!("{}_values", it.domain.to_lowercase())])
        .concat();
    let mut parts = vec![format!(
        "set of int: {domain} = {};\n",
        minizinc::set(numbers)
    )];
    let has_atoms = it.integers().is_none();
    let texts: Vec<_> = it.values.iter().map(Value::to_string).collect();
    parts.extend(has_atoms.then(|| minizinc::strings("text", 1, &texts)));
    parts.push(
        variables
            .iter()
            .map(|variable| format!("var {domain}: {variable};\n"))
            .collect(),
    );
    parts.push(minizinc::all_different(variables));
    it.conditions
        .iter()
        .try_for_each(|condition| arithmetic.constraint(condition))?;
    parts.extend([
        minizinc::lines(arithmetic.take()) + "% Your constraints go here.\n",
        "solve satisfy;\n".into(),
    ]);
    let shown = |variable: &String| {
        if has_atoms {
            format!("text[fix({variable})]")
        } else {
            format!("show({variable})")
        }
    };
    parts.push(minizinc::output(
        it.names
            .iter()
            .zip(variables)
            .map(|(name, variable)| (&**name, shown(variable))),
    ));
    minizinc::assemble(
        comment(&format!("{ABOUT}\n{}", minizinc::RUN)),
        parts,
        &arithmetic,
    )
}

/// Visits each assignment, as the index of each name's value, in the order that Prolog finds them.
pub fn run(it: &Permutation, budget: &Budget, visit: &mut dyn FnMut(&[usize]) -> Flow) -> Flow {
    let mut run = Run {
        numbers: it
            .integers()
            .unwrap_or_else(|| (0..it.values.len() as i64).collect()),
        conditions: (0..it.names.len())
            .map(|name| it.conditions_at(name).collect())
            .collect(),
        chosen: std::iter::repeat_n(0, it.names.len())
            .chain(it.cited.iter().copied())
            .collect(),
        taken: vec![false; it.values.len()],
        meter: Meter::new(budget),
    };
    run.draw(0, visit)
}

struct Run<'a> {
    numbers: Vec<i64>,
    conditions: Vec<Vec<&'a Constraint>>,
    /// The index of the value of each name, then of each cited value.
    chosen: Vec<usize>,
    taken: Vec<bool>,
    meter: Meter<'a>,
}

impl Run<'_> {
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
        let number = |symbol: &Symbol| {
            Number::Small(symbol.unknown().map_or_else(
                || symbol.digit(&[]).into(),
                |at| self.numbers[self.chosen[at]].into(),
            ))
        };
        // A word's limit on length keeps it far inside the limit on numbers.
        let shifted = |high: Number, low: Number| {
            high.apply(Op::Multiply, &Number::Small(10))
                .and_then(|it| it.apply(Op::Add, &low))
                .unwrap_or(low)
        };
        let value = |word: &Word| {
            word.iter()
                .map(number)
                .reduce(shifted)
                .unwrap_or(Number::Small(0))
        };
        for condition in &self.conditions[name] {
            if !self.meter.holds(condition, &value)? {
                return ControlFlow::Continue(false);
            }
        }
        ControlFlow::Continue(true)
    }
}
