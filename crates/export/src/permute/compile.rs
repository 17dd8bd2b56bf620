//! A permutation as a program.

use sumsmith_model::{Comparison, Constraint, Error};
use sumsmith_read::permute::{Permutation, Target, Value};

use crate::arithmetic::Arithmetic;
use crate::dialect::Dialect;
use crate::layout::{lines, list};
use crate::names::{Names, atom, predicate, string};
use crate::problem::Pool;
use crate::prolog::Clause;
use crate::term::Term;
use crate::{Program, minizinc, prolog, python};

const ABOUT: &str = "Every way to give the names different values.";
const ABOUT_PLACE: &str =
    "Moved up to where its names are bound, a constraint saves the most work.";

/// Writes the program that a source asks for.
pub fn compile(source: &Permutation) -> Result<Program, Error> {
    match source.target {
        Target::Prolog => Compiler::new(source, Dialect::Prolog).prolog(),
        Target::MiniZinc => Compiler::new(source, Dialect::MiniZinc).minizinc(),
        Target::Python => Compiler::new(source, Dialect::Python).python(),
    }
}

struct Compiler<'a> {
    source: &'a Permutation,
    variables: Vec<String>,
    /// The number that stands for each value. MiniZinc knows an atom by its place in the list, from 1.
    numbers: Vec<i64>,
    arithmetic: Arithmetic,
}

/// A condition that two atoms are, or are not, the same.
struct AtomTest {
    left: String,
    right: String,
    are_equal: bool,
}

impl<'a> Compiler<'a> {
    fn new(source: &'a Permutation, dialect: Dialect) -> Self {
        let mut names = Names::default();
        let variables = names.for_typed(&source.names);
        let numbers = source
            .integers()
            .unwrap_or_else(|| (1..=source.values.len() as i64).collect());
        let (least, most) = Pool::Listed(numbers.clone()).ends();
        let mut unknowns: Vec<Term> = variables
            .iter()
            .map(|name| Term::named(name, least, most))
            .collect();
        unknowns.extend(
            source
                .cited
                .iter()
                .map(|&value| Term::number(numbers[value])),
        );
        Self {
            source,
            variables,
            numbers,
            arithmetic: Arithmetic::new(dialect, 10, names, unknowns),
        }
    }

    fn has_atoms(&self) -> bool {
        self.source.integers().is_none()
    }

    fn literal(&self, value: &Value) -> String {
        match value {
            Value::Integer(number) => number.to_string(),
            Value::Atom(text) if self.arithmetic.dialect == Dialect::Python => string(text),
            Value::Atom(text) => atom(text),
        }
    }

    /// The condition as a test of atoms, if the values are atoms and it names any.
    fn atom_test(&self, condition: &Constraint) -> Option<AtomTest> {
        let Constraint::Compare(_, comparison, _) = condition else {
            return None;
        };
        if !self.has_atoms() {
            return None;
        }
        // In brackets, an atom that is an operator of Prolog's, such as `mod`, is an atom still.
        let operand = |&unknown: &usize| match unknown.checked_sub(self.variables.len()) {
            Some(cited) => format!(
                "({})",
                self.literal(&self.source.values[self.source.cited[cited]])
            ),
            None => self.variables[unknown].clone(),
        };
        let unknowns = condition.unknowns();
        Some(AtomTest {
            left: operand(unknowns.first()?),
            right: operand(unknowns.last()?),
            are_equal: *comparison == Comparison::Equal,
        })
    }

    fn prolog(mut self) -> Result<Program, Error> {
        let domain = predicate(&self.source.domain);
        let mut go = Clause::default();
        for (index, variable) in self.variables.iter().enumerate() {
            let mut goals = vec![format!("{domain}({variable})")];
            goals.extend(
                self.variables[..index]
                    .iter()
                    .map(|earlier| format!("{variable} \\== {earlier}")),
            );
            go.line(&goals);
            for condition in self.source.conditions_at(index) {
                match self.atom_test(condition) {
                    Some(AtomTest {
                        left,
                        right,
                        are_equal: true,
                    }) => go.goal(format!("{left} = {right}")),
                    Some(AtomTest { left, right, .. }) => go.goal(format!("{left} \\= {right}")),
                    None => self.arithmetic.constraint(condition)?,
                }
                go.goals(self.arithmetic.take());
            }
        }
        go.remark("Your constraints go here, each with a comma after it.");
        go.remark(ABOUT_PLACE);
        go.goal(prolog::show(&self.source.names, &self.variables));
        go.goal("fail");
        let facts = lines(
            self.source
                .values
                .iter()
                .map(|value| format!("{domain}({}).", self.literal(value))),
        );
        let paragraphs = vec![facts, go.with_head("go") + "go.\n", prolog::SHOW.into()];
        Ok(prolog::assemble(
            &format!("{ABOUT}\n{}", prolog::HOW_TO_RUN),
            paragraphs,
            &self.arithmetic,
        ))
    }

    fn python(mut self) -> Result<Program, Error> {
        let mut search = python::Search::default();
        for (index, variable) in self.variables.iter().enumerate() {
            search.draw(
                variable,
                "values",
                &Vec::from_iter(&self.variables[..index]),
            );
            for condition in self.source.conditions_at(index) {
                let Some(AtomTest {
                    left,
                    right,
                    are_equal,
                }) = self.atom_test(condition)
                else {
                    self.arithmetic.constraint(condition)?;
                    search.add(self.arithmetic.take_instructions());
                    continue;
                };
                let comparison = if are_equal {
                    Comparison::Equal
                } else {
                    Comparison::NotEqual
                };
                let test = Dialect::Python.comparison(&left, comparison, &right);
                search.test(test.holds, test.fails);
            }
        }
        search.remark("Your constraints go here.");
        search.remark(ABOUT_PLACE);
        let values = list(
            self.source.values.iter().map(|value| self.literal(value)),
            "    ",
        );
        let printing = python::print_pairs(&self.source.names, &self.variables);
        Ok(python::assemble(
            &format!("{ABOUT}\n{}", python::HOW_TO_RUN),
            format!("values = {values}\n"),
            search.function(&self.variables),
            format!(
                "for {} in solutions():\n{printing}",
                python::tuple(&self.variables)
            ),
            &self.arithmetic,
        ))
    }

    fn minizinc(mut self) -> Result<Program, Error> {
        let typed_name = format!("{}_values", self.source.domain.to_lowercase());
        let domain = self.arithmetic.names.for_typed(&[typed_name]).concat();
        let mut paragraphs = vec![format!(
            "set of int: {domain} = {};\n",
            minizinc::set(&Pool::Listed(self.numbers.clone()))
        )];
        let mut shown: Vec<String> = self
            .variables
            .iter()
            .map(|variable| format!("show({variable})"))
            .collect();
        if self.has_atoms() {
            let texts: Vec<String> = self.source.values.iter().map(Value::to_string).collect();
            paragraphs.push(minizinc::strings("text", 1, &texts));
            shown = self
                .variables
                .iter()
                .map(|variable| format!("text[fix({variable})]"))
                .collect();
        }
        for condition in &self.source.conditions {
            self.arithmetic.constraint(condition)?;
        }
        paragraphs.extend([
            lines(
                self.variables
                    .iter()
                    .map(|variable| format!("var {domain}: {variable};")),
            ),
            minizinc::all_different(&self.variables),
            lines(self.arithmetic.take()) + "% Your constraints go here.\n",
            "solve satisfy;\n".into(),
            minizinc::output(&self.source.names, shown),
        ]);
        minizinc::assemble(
            &format!("{ABOUT}\n{}", minizinc::HOW_TO_RUN),
            paragraphs,
            &self.arithmetic,
        )
    }
}
