//! Constraints as instructions in another language's integer arithmetic, with their exact meaning kept.

mod columns;
mod expressions;
mod functions;
mod properties;
mod signs;

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Signed;
use sumsmith_model::{Comparison, Constraint, Error, Expr, Question, Word, message};
use sumsmith_solve::strategy::Check;

use crate::dialect::{Dialect, Instruction, Test};
use crate::names::Names;
use crate::problem::Problem;
use crate::term::Term;
use crate::unfit;

pub(crate) struct Arithmetic {
    pub(crate) dialect: Dialect,
    base: u8,
    pub(crate) names: Names,
    unknowns: Vec<Term>,
    /// The variable that holds each word that has been met.
    words: BTreeMap<Word, Term>,
    /// By equation and place, the carry into that place.
    carries: BTreeMap<(usize, usize), Term>,
    /// What has been written and not yet taken.
    instructions: Vec<Instruction>,
    /// For clpfd, the goals that must wait until the digits are known.
    pub(crate) afterwards: Vec<String>,
    /// No value in any instruction is further from 0.
    pub(crate) reach: BigInt,
    pub(crate) uses: Uses,
}

/// What the instructions call on, beyond plain arithmetic.
#[derive(Clone, Copy, Default)]
pub(crate) struct Uses {
    pub(crate) power: bool,
    pub(crate) root: bool,
    pub(crate) prime: bool,
    pub(crate) gcd: bool,
}

impl Arithmetic {
    pub(crate) fn new(dialect: Dialect, base: u8, names: Names, unknowns: Vec<Term>) -> Self {
        Self {
            dialect,
            base,
            names,
            reach: unknowns.iter().map(Term::size).max().unwrap_or_default(),
            unknowns,
            words: BTreeMap::new(),
            carries: BTreeMap::new(),
            instructions: Vec::new(),
            afterwards: Vec::new(),
            uses: Uses::default(),
        }
    }

    pub(crate) fn for_problem(dialect: Dialect, problem: &Problem) -> Self {
        let mut names = Names::default();
        let mut unknowns = Vec::new();
        for (variable, pool) in names.for_typed(&problem.names()).iter().zip(&problem.pools) {
            let (least, most) = pool.ends();
            unknowns.push(Term::named(variable, least, most));
        }
        Self::new(dialect, problem.model.puzzle.base(), names, unknowns)
    }

    /// The variable of each unknown.
    pub(crate) fn variables(&self) -> Vec<String> {
        self.unknowns.iter().map(|term| term.text.clone()).collect()
    }

    /// The instructions written since the last were taken.
    pub(crate) fn take_instructions(&mut self) -> Vec<Instruction> {
        std::mem::take(&mut self.instructions)
    }

    /// The same, as text.
    pub(crate) fn take(&mut self) -> Vec<String> {
        let instructions = self.take_instructions();
        instructions
            .into_iter()
            .map(|instruction| self.dialect.spell(instruction))
            .collect()
    }

    pub(crate) fn check(&mut self, check: &Check) -> Result<(), Error> {
        match check {
            Check::Holds(constraint) => self.constraint(constraint)?,
            Check::Column(column) => self.column(column),
        }
        Ok(())
    }

    /// All of a puzzle's constraints, for a solver that takes them in any order.
    pub(crate) fn all_constraints(&mut self, problem: &Problem) -> Result<(), Error> {
        for &unknown in &problem.model.leading {
            self.compare(
                &self.unknowns[unknown].clone(),
                Comparison::NotEqual,
                &Term::number(0),
            );
        }
        for (index, constraint) in problem.model.constraints.iter().enumerate() {
            if !self.long_sum(constraint, index) {
                self.constraint(constraint)?;
            }
        }
        Ok(())
    }

    pub(crate) fn constraint(&mut self, constraint: &Constraint) -> Result<(), Error> {
        match constraint {
            Constraint::Compare(left, comparison, right) => {
                self.comparison(left, *comparison, right)
            }
            Constraint::Is(property, subject) => self.property(*property, subject),
            Constraint::Any(alternatives) => {
                // A word's variable may be used after the alternatives, so it is defined before them.
                constraint.each_word(&mut |word| drop(self.word(word)));
                self.alternatives(alternatives)
            }
        }
    }

    fn comparison(
        &mut self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
    ) -> Result<(), Error> {
        let left = self.fraction(left)?;
        let right = self.fraction(right)?;
        let (left, right, denominator) = left.common(&right);
        let is_order = !matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        if is_order && denominator.low.is_negative() {
            // Multiplying out by a negative number would turn the comparison round.
            self.compare(
                &left.minus(&right).times(&denominator),
                comparison,
                &Term::number(0),
            );
        } else {
            self.compare(&left, comparison, &right);
        }
        Ok(())
    }

    fn alternatives(&mut self, alternatives: &[Vec<Constraint>]) -> Result<(), Error> {
        let before = self.take_instructions();
        let waiting = self.afterwards.len();
        let mut all_tests = Vec::new();
        for parts in alternatives {
            for part in parts {
                self.constraint(part)?;
            }
            let mut tests = Vec::new();
            for instruction in self.take_instructions() {
                match instruction {
                    Instruction::Test(test) if self.afterwards.len() == waiting => {
                        tests.push(test.holds)
                    }
                    Instruction::Bind(goal) => tests.push(goal),
                    _ => return Err(unfit(message!("export-unfit-alternative"))),
                }
            }
            if tests.is_empty() {
                return Err(unfit(message!("export-unfit-alternative")));
            }
            all_tests.push(tests);
        }
        self.instructions = before;
        self.require(self.dialect.any_of(&all_tests));
        Ok(())
    }

    /// A variable for the value that the puzzle wants greatest or least, if it has such a goal.
    pub(crate) fn goal_variable(&mut self, problem: &Problem) -> Result<Option<String>, Error> {
        let Some(goal) = &problem.puzzle.goal else {
            return Ok(None);
        };
        let value = self.whole(&goal.expr, message!("export-unfit-fractional-goal"))?;
        let name = self.names.fresh("Value");
        Ok(Some(self.define(&name, &value).text))
    }

    /// A variable for the expression of `how many X` or `total X`, if that is the puzzle's question.
    pub(crate) fn tallied_variable(&mut self, problem: &Problem) -> Result<Option<String>, Error> {
        let Some(Question::HowManyValues(expr) | Question::Total(expr)) = &problem.puzzle.question
        else {
            return Ok(None);
        };
        let written = self.instructions.len();
        let value = self.whole(expr, message!("export-unfit-fractional-question"))?;
        // A question adds no constraint, so it can't bring the test that it has a value at all.
        if self.instructions[written..]
            .iter()
            .any(|instruction| !matches!(instruction, Instruction::Define { .. }))
        {
            return Err(unfit(message!("export-unfit-fractional-question")));
        }
        let name = self.names.fresh("Asked");
        Ok(Some(self.define(&name, &value).text))
    }

    fn require(&mut self, test: Test) {
        self.instructions.push(Instruction::Test(test));
    }

    fn note_reach(&mut self, term: &Term) {
        if term.reach > self.reach {
            self.reach = term.reach.clone();
        }
    }

    fn compare(&mut self, left: &Term, comparison: Comparison, right: &Term) {
        self.note_reach(left);
        self.note_reach(right);
        self.require(self.dialect.comparison(&left.text, comparison, &right.text));
    }

    fn define(&mut self, name: &str, value: &Term) -> Term {
        self.note_reach(value);
        self.instructions.push(Instruction::Define {
            name: name.into(),
            value: value.text.clone(),
        });
        Term::named(name, value.low.clone(), value.high.clone())
    }

    fn declare(&mut self, name: &str, low: BigInt, high: BigInt) -> Term {
        let term = Term::named(name, low.clone(), high.clone());
        self.instructions.push(Instruction::Declare {
            name: name.into(),
            low,
            high,
        });
        term
    }
}
