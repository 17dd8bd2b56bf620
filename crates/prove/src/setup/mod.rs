//! A puzzle as a person sets it up to reason about: unknowns and carries, columns, numbers and sums.

mod blocks;
mod columns;
mod decimals;
mod formulas;
mod restate;
mod swaps;

pub(crate) use columns::{CarryOut, Column, Entry};
pub(crate) use restate::Liberties;

use sumsmith_model::{
    Addition, Comparison, Constraint, Digits, Grid, Layout, Op, Puzzle, Subject, Symbol, Working,
};
use sumsmith_proof::reason::{Catalogue, Formula, Isolation, Restatement, Var};

/// What is known of one of the catalogue's rules.
pub(crate) struct RuleFacts {
    pub unknowns: Vec<Var>,
    /// Its two sides, if it is an equation in whole numbers.
    pub sides: Option<[Formula; 2]>,
    /// Its columns say all that it does.
    pub is_in_columns: bool,
    /// How many words it adds, if it is a plain sum.
    pub addends: Option<usize>,
    /// It is a given, a copy or a missing row, which have steps of their own.
    pub is_set_aside: bool,
    pub restatement: Option<Restatement>,
}

pub(crate) struct Setup<'p> {
    pub puzzle: &'p Puzzle,
    pub base: u8,
    pub catalogue: Catalogue,
    pub rules: Vec<RuleFacts>,
    /// What the rules allow each unknown and carry before any reasoning.
    pub start: Vec<Digits>,
    pub givens: Vec<(Var, u8)>,
    /// The unknowns that can't be 0.
    pub leading: Vec<Var>,
    /// For each unknown and carry, those that must differ from it.
    pub rivals: Vec<Vec<Var>>,
    /// Unknowns that all differ from one another.
    pub group: Vec<Var>,
    /// For each unknown and carry, whether it is one of those.
    pub is_in_group: Vec<bool>,
    /// For each unknown, the symbols that it is a copy of or is copied to.
    pub copies: Vec<Vec<Symbol>>,
    /// What the digits of a multiplier, quotient or root can be, going by which have rows.
    pub by_rows: Vec<(Var, Digits)>,
    /// For each unknown, the carries of the products that it multiplies, which are less than it.
    pub carries_below: Vec<Vec<Var>>,
    pub columns: Vec<Column>,
    pub isolations: Vec<Isolation>,
    /// The rule whose columns are those of the drawn sum.
    pub drawn: Option<usize>,
    /// The expression of the question, if that is arithmetic on whole numbers.
    pub asked: Option<Formula>,
}

impl<'p> Setup<'p> {
    /// The puzzle must have small domains, and its rows must line up in one way.
    pub fn new(puzzle: &'p Puzzle, liberties: &Liberties) -> Self {
        let mut setup = Self::without_rules(puzzle);
        let constraints = match &puzzle.layout {
            Layout::Grid(grid) => {
                for (cell, given) in grid.givens.iter().enumerate() {
                    setup.givens.extend(given.map(|number| (cell, number)));
                }
                puzzle.statements.clone()
            }
            Layout::Lines | Layout::Workings(_) | Layout::Numbers(_) => {
                puzzle.constraints().into_owned()
            }
        };
        let in_working = constraints.len() - puzzle.statements.len();
        for (index, constraint) in constraints.into_iter().enumerate() {
            let is_set_aside = if index < in_working {
                setup.take_layout(&constraint)
            } else {
                setup.take_given(&constraint)
            };
            setup.add_rule(constraint, is_set_aside, None);
        }
        setup.catalogue.own_rules = setup.rules.len();
        if !puzzle.is_in_digits() {
            return setup;
        }
        if matches!(puzzle.working().as_deref(), Some(Working::Sum(_))) {
            setup.drawn = Some(0);
        }
        for (constraint, how) in restate::all(&setup, liberties) {
            setup.add_rule(constraint, false, Some(how));
        }
        if let Some(asked) = puzzle
            .question
            .as_ref()
            .and_then(|question| question.expr())
        {
            setup.asked = setup.formula(asked);
        }
        setup
    }

    fn without_rules(puzzle: &'p Puzzle) -> Self {
        let unknowns = puzzle.unknowns.len();
        let leads = puzzle.leads();
        let mut rivals = Vec::new();
        let mut group: Vec<Var> = Vec::new();
        for var in 0..unknowns {
            let own: Vec<Var> = (0..unknowns)
                .filter(|&other| puzzle.must_differ(var, other))
                .collect();
            if !own.is_empty() && group.iter().all(|&member| puzzle.must_differ(var, member)) {
                group.push(var);
            }
            rivals.push(own);
        }
        Self {
            puzzle,
            base: puzzle.base(),
            catalogue: Catalogue {
                unknowns,
                ..Catalogue::default()
            },
            rules: Vec::new(),
            start: puzzle.allowed(),
            givens: Vec::new(),
            leading: (0..unknowns).filter(|&var| leads[var].is_some()).collect(),
            rivals,
            is_in_group: (0..unknowns).map(|var| group.contains(&var)).collect(),
            group,
            copies: vec![Vec::new(); unknowns],
            by_rows: Vec::new(),
            carries_below: vec![Vec::new(); unknowns],
            columns: Vec::new(),
            isolations: Vec::new(),
            drawn: None,
            asked: None,
        }
    }

    #[inline]
    pub fn unknowns(&self) -> usize {
        self.catalogue.unknowns
    }

    #[inline]
    pub fn is_carry(&self, var: Var) -> bool {
        var >= self.unknowns()
    }

    #[inline]
    pub fn must_differ(&self, one: Var, other: Var) -> bool {
        if self.is_in_group[one] && self.is_in_group[other] {
            return one != other;
        }
        !self.is_carry(one.max(other)) && self.puzzle.must_differ(one, other)
    }

    /// The unknowns that differ from all of these.
    pub fn outsiders<'a>(&'a self, holders: &'a [Var]) -> impl Iterator<Item = Var> + 'a {
        let rivals = holders
            .first()
            .map_or(&[][..], |&first| &self.rivals[first]);
        rivals.iter().copied().filter(|&other| {
            holders[1..]
                .iter()
                .all(|&holder| self.must_differ(holder, other))
        })
    }

    pub fn grid(&self) -> Option<&'p Grid> {
        match &self.puzzle.layout {
            Layout::Grid(grid) => Some(grid),
            Layout::Lines | Layout::Workings(_) | Layout::Numbers(_) => None,
        }
    }

    /// Its place on the board. A carry has one only if the board has a box for it.
    pub fn subject(&self, var: Var) -> Option<Subject> {
        match self.catalogue.carry(var) {
            None => Some(Subject::Unknown(var)),
            Some(column) => {
                (self.drawn == Some(column.rule)).then_some(Subject::Carry(column.place))
            }
        }
    }

    /// The digits of the group, if each of them must be used.
    pub fn used_up(&self) -> Option<Digits> {
        let digits = self
            .group
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.start[var]);
        (digits.len() == self.group.len() && !digits.is_empty()).then_some(digits)
    }

    /// Whether a rule has been added that holds the goal to its best value.
    pub fn has_target(&self) -> bool {
        self.rules
            .iter()
            .any(|rule| rule.restatement == Some(Restatement::Target))
    }

    /// Whether it is a long multiplication, a division or a root.
    pub fn is_long_working(&self) -> bool {
        self.puzzle
            .workings()
            .first()
            .is_some_and(|working| working.answer().is_some())
    }

    /// Notes a given, and says whether that is all the rule is. One that breaks another rule stays
    /// a rule, so that a step shows the clash.
    fn take_given(&mut self, constraint: &Constraint) -> bool {
        let Some((var, digit)) = constraint.given() else {
            return false;
        };
        let clashes = |&(other, taken): &(Var, u8)| {
            other == var || taken == digit && self.must_differ(var, other)
        };
        let starts_with_zero = digit == 0 && self.leading.contains(&var);
        if !self.start[var].has(digit) || starts_with_zero || self.givens.iter().any(clashes) {
            return false;
        }
        self.givens.push((var, digit));
        true
    }

    /// Notes what a working's layout says by itself, and says whether that is all the rule is.
    fn take_layout(&mut self, constraint: &Constraint) -> bool {
        let Constraint::Compare(left, comparison, right) = constraint else {
            return false;
        };
        let is_zero = right
            .word()
            .is_some_and(|word| word[..] == [Symbol::Digit(0)]);
        if is_zero && let Some(var) = left.word().and_then(|word| self.digit_of_answer(word)) {
            let digits = match comparison {
                Comparison::Equal => Digits::only(0),
                Comparison::NotEqual => Digits::ALL.without(0),
                _ => return false,
            };
            self.by_rows.push((var, digits));
            return true;
        }
        let equal_words = match left.word().zip(right.word()) {
            Some((one, other)) if one.len() == 1 => Some((one, other)),
            None if is_zero => left.two_words(Op::Subtract),
            _ => None,
        };
        match equal_words {
            Some((one, other)) if *comparison == Comparison::Equal && one.len() == other.len() => {
                let mut are_all_copies = true;
                for (&symbol, &copy) in one.iter().zip(other.iter()) {
                    are_all_copies &= self.take_copy(symbol, copy);
                }
                are_all_copies
            }
            _ => false,
        }
    }

    /// The unknown, if this is one digit of a multiplier, quotient or root.
    fn digit_of_answer(&self, symbols: &[Symbol]) -> Option<Var> {
        let answer = self.puzzle.workings().first()?.answer()?;
        match symbols {
            [symbol] if answer.contains(symbol) => symbol.unknown(),
            _ => None,
        }
    }

    /// Notes that two symbols are equal. False if they can't be.
    fn take_copy(&mut self, one: Symbol, other: Symbol) -> bool {
        match (one.unknown(), other.unknown()) {
            _ if one == other => return true,
            (None, None) => return false,
            (Some(one), Some(other)) if self.must_differ(one, other) => return false,
            _ => {}
        }
        for (symbol, copy) in [(one, other), (other, one)] {
            if let Some(var) = symbol.unknown() {
                self.copies[var].push(copy);
            }
        }
        true
    }

    fn add_rule(
        &mut self,
        constraint: Constraint,
        is_set_aside: bool,
        restatement: Option<Restatement>,
    ) {
        let rule = self.rules.len();
        let addends = Addition::of(&constraint).map(|sum| sum.addends.len());
        let is_in_digits = self.puzzle.is_in_digits();
        let is_in_columns = is_in_digits && !is_set_aside && self.add_columns(rule, &constraint);
        // Rows that are copies still share their bounds.
        let has_numbers = is_in_digits && (!is_set_aside || addends > Some(1));
        let sides = if has_numbers {
            self.add_numbers(rule, &constraint)
        } else {
            None
        };
        self.rules.push(RuleFacts {
            unknowns: constraint.unknowns(),
            sides,
            is_in_columns,
            addends,
            is_set_aside,
            restatement,
        });
        self.catalogue.rules.push(constraint);
    }
}
