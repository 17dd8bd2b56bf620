//! A puzzle as a person reasons about it: unknowns and carries, columns, numbers and sums.

mod columns;
mod numbers;
mod restate;

pub(super) use columns::{Column, Entry, Out};
pub(super) use restate::Liberties;

use sumsmith_model::{Addition, Comparison, Constraint, Digits, Puzzle, Set, Symbol, Working};
use sumsmith_proof::reason::{Formula, Isolation, Legend, Restatement, Var};

/// What is known of one of the legend's rules.
pub(super) struct Rule {
    pub(super) unknowns: Vec<Var>,
    /// Its two sides, if it is an equation in whole numbers.
    pub(super) sides: Option<[Formula; 2]>,
    /// Its columns say all that it does.
    pub(super) is_in_columns: bool,
    /// How many words it adds, if it is a plain sum.
    pub(super) addends: Option<usize>,
    /// It is a given, a copy or a missing row, which have steps of their own.
    pub(super) is_set_aside: bool,
    pub(super) restatement: Option<Restatement>,
}

pub(super) struct Model<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) base: u8,
    pub(super) legend: Legend,
    pub(super) rules: Vec<Rule>,
    /// What the rules allow each unknown and carry before any reasoning.
    pub(super) start: Vec<Digits>,
    pub(super) givens: Vec<(Var, u8)>,
    /// The unknowns that can't be 0.
    pub(super) leading: Vec<Var>,
    /// For each unknown and carry, those that must differ from it, in rising order.
    pub(super) rivals: Vec<Vec<Var>>,
    /// Unknowns that all differ from one another.
    pub(super) group: Vec<Var>,
    /// For each unknown, the symbols that it is a copy of or is copied to.
    pub(super) copies: Vec<Vec<Symbol>>,
    /// What the digits of a multiplier, quotient or root can be, going by which have rows.
    pub(super) rowless: Vec<(Var, Digits)>,
    pub(super) columns: Vec<Column>,
    pub(super) isolations: Vec<Isolation>,
    /// The rule whose columns are those of the drawn working.
    pub(super) drawn: Option<usize>,
    /// For each sum of a grid, its sets.
    pub(super) sets: Vec<Vec<Set>>,
}

impl<'p> Model<'p> {
    /// The puzzle must have one alignment.
    pub(super) fn new(puzzle: &'p Puzzle, liberties: &Liberties) -> Self {
        let start = puzzle.allowed();
        let unknowns = start.len();
        let rivals = (0..unknowns).map(|a| {
            (0..unknowns)
                .filter(|&b| puzzle.must_differ(a, b))
                .collect()
        });
        let leads = puzzle.leads();
        let mut model = Self {
            puzzle,
            base: puzzle.base(),
            legend: Legend {
                unknowns,
                ..Legend::default()
            },
            rules: Vec::new(),
            start,
            givens: Vec::new(),
            leading: (0..unknowns).filter(|&var| leads[var].is_some()).collect(),
            rivals: rivals.collect(),
            group: Vec::new(),
            copies: vec![Vec::new(); unknowns],
            rowless: Vec::new(),
            columns: Vec::new(),
            isolations: Vec::new(),
            drawn: None,
            sets: Vec::new(),
        };
        for var in (0..unknowns).filter(|&var| !model.rivals[var].is_empty()) {
            if model
                .group
                .iter()
                .all(|&other| model.must_differ(var, other))
            {
                model.group.push(var);
            }
        }
        if let Some(grid) = puzzle.grid() {
            model.givens = grid
                .givens
                .iter()
                .enumerate()
                .filter_map(|(cell, it)| Some((cell, (*it)?)))
                .collect();
            model.sets = (0..grid.sums.len())
                .map(|sum| grid.sets(sum, &grid.domains()))
                .collect();
        }
        if let Some(it) = puzzle.alphametic() {
            let constraints = it.constraints();
            let in_working = constraints.len() - it.statements.len();
            for (index, constraint) in constraints.iter().enumerate() {
                let is_set_aside = if index < in_working {
                    model.take_layout(constraint)
                } else {
                    model.take_given(constraint)
                };
                model.add_rule(constraint.clone(), is_set_aside, None);
            }
            model.drawn = matches!(puzzle.working().as_deref(), Some(Working::Sum(_))).then_some(0);
            for (constraint, how) in restate::all(&model, liberties) {
                model.add_rule(constraint, false, Some(how));
            }
        }
        model
    }

    #[inline]
    pub(super) fn must_differ(&self, a: Var, b: Var) -> bool {
        self.rivals[a].contains(&b)
    }

    #[inline]
    pub(super) fn is_carry(&self, var: Var) -> bool {
        var >= self.legend.unknowns
    }

    /// The digits of the group, if each of them must be used.
    pub(super) fn used_up(&self) -> Option<Digits> {
        let digits = self
            .group
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.start[var]);
        (digits.len() == self.group.len() && !digits.is_empty()).then_some(digits)
    }

    /// A given that breaks a rule stays a rule, so that a step shows the clash.
    fn take_given(&mut self, constraint: &Constraint) -> bool {
        let fits = |&(var, digit): &(Var, u8)| {
            let clashes = |&(other, taken): &(Var, u8)| {
                other == var || taken == digit && self.must_differ(var, other)
            };
            self.start[var].has(digit)
                && (digit != 0 || !self.leading.contains(&var))
                && !self.givens.iter().any(clashes)
        };
        let given = constraint.given().filter(fits);
        self.givens.extend(given);
        given.is_some()
    }

    /// Notes what a working's layout says by itself. True if that is all that the constraint says.
    fn take_layout(&mut self, constraint: &Constraint) -> bool {
        let Constraint::Compare(left, comparison, right) = constraint else {
            return false;
        };
        let zero = [Symbol::Digit(0)];
        let answer = self
            .puzzle
            .working()
            .and_then(|it| it.answer().cloned())
            .unwrap_or_default();
        match (
            left.word().map(|it| &it[..]),
            right.word().map(|it| &it[..]),
            comparison,
        ) {
            (
                Some(&[digit @ Symbol::Unknown(var)]),
                Some(value),
                Comparison::Equal | Comparison::NotEqual,
            ) if value == zero && answer.contains(&digit) => {
                let digits = if *comparison == Comparison::Equal {
                    Digits::only(0)
                } else {
                    Digits::ALL.without(0)
                };
                self.rowless.push((var.into(), digits));
                true
            }
            (Some(&[a]), Some(&[b]), Comparison::Equal) => self.copy(a, b),
            (None, Some(value), Comparison::Equal) if value == zero => {
                match left.two_words(sumsmith_model::Op::Subtract) {
                    Some((a, b)) if a.len() == b.len() => {
                        a.iter()
                            .zip(b.iter())
                            .filter(|&(&a, &b)| self.copy(a, b))
                            .count()
                            == a.len()
                    }
                    _ => false,
                }
            }
            _ => false,
        }
    }

    fn copy(&mut self, a: Symbol, b: Symbol) -> bool {
        match (a.unknown(), b.unknown()) {
            _ if a == b => return true,
            (None, None) => return false,
            (Some(a), Some(b)) if self.must_differ(a, b) => return false,
            _ => {}
        }
        for (from, to) in [(a, b), (b, a)] {
            from.unknown()
                .into_iter()
                .for_each(|var| self.copies[var].push(to));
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
        let is_in_columns = !is_set_aside && self.add_columns(rule, &constraint);
        let mut sides = None;
        // Rows that are copies still share their bounds.
        if !is_set_aside || Addition::of(&constraint).is_some_and(|it| it.addends.len() > 1) {
            sides = self.add_isolations(rule, &constraint);
        }
        let addends = Addition::of(&constraint).map(|it| it.addends.len());
        self.rules.push(Rule {
            unknowns: constraint.unknowns(),
            sides,
            is_in_columns,
            addends,
            is_set_aside,
            restatement,
        });
        self.legend.rules.push(constraint);
    }

    /// Whether it is a long multiplication, a division or a root.
    pub(super) fn is_long_working(&self) -> bool {
        self.puzzle
            .alphametic()
            .and_then(|it| it.workings().first()?.answer())
            .is_some()
    }
}
