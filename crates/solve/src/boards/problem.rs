//! A board of whole numbers as its engine takes it.

use sumsmith_model::{
    Comparison, Constraint, Digits, Domain, Expr, Function, Group, Layout, Op, Puzzle, Value,
};

use super::bounds::{Bounds, Demand, ENDLESS};
use super::polynomial::{Expansion, Polynomial};

/// A constraint that is tested exactly once all its unknowns have values.
pub struct Test {
    pub constraint: Constraint,
    pub unknowns: Vec<usize>,
}

pub struct Problem {
    pub start: Vec<Bounds>,
    /// For each unknown with a small domain, that domain.
    pub small_domains: Vec<Option<Digits>>,
    /// The different tiles of the bank in rising order, and how many there are of each.
    pub tiles: Vec<(u64, u16)>,
    pub takes_tile: Vec<bool>,
    pub is_distinct: Vec<bool>,
    /// The printed numbers that those unknowns may not equal either.
    pub taken: Vec<u64>,
    /// What narrows the bounds. These may say less than the tests do.
    pub demands: Vec<Demand>,
    pub tests: Vec<Test>,
}

impl Problem {
    /// The puzzle's unknowns, domains and groups, with no constraint yet.
    pub fn without_constraints(puzzle: &Puzzle) -> Self {
        let count = puzzle.unknowns.len();
        let mut problem = Self {
            start: Vec::with_capacity(count),
            small_domains: vec![None; count],
            tiles: Vec::new(),
            takes_tile: vec![false; count],
            is_distinct: vec![false; count],
            taken: Vec::new(),
            demands: Vec::new(),
            tests: Vec::new(),
        };
        for (unknown, domain) in puzzle.value_domains().into_iter().enumerate() {
            problem.start.push(match domain {
                Domain::Small(values) => {
                    problem.small_domains[unknown] = Some(values);
                    Bounds {
                        least: 0,
                        most: values.greatest().unwrap_or(0).into(),
                    }
                }
                Domain::Range { least, most } => Bounds {
                    least: unsigned(least),
                    most: most.map_or(ENDLESS, unsigned),
                },
            });
        }
        if let Layout::Numbers(board) = &puzzle.layout {
            problem.taken = board
                .taken_numbers()
                .into_iter()
                .filter_map(|number| number.try_into().ok())
                .collect();
        }
        for group in puzzle.groups() {
            problem.add_group(group);
        }
        problem
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let mut problem = Self::without_constraints(puzzle);
        for line in puzzle.lines() {
            problem.add_line(line.constraints);
        }
        for statement in &puzzle.statements {
            problem.add_statement(statement.clone());
        }
        problem
    }

    fn add_group(&mut self, group: Group) {
        match group {
            Group::Distinct(unknowns) => {
                for unknown in unknowns {
                    self.is_distinct[unknown] = true;
                }
            }
            Group::Bank {
                unknowns,
                mut tiles,
            } => {
                for unknown in unknowns {
                    self.takes_tile[unknown] = true;
                }
                tiles.retain(|&tile| tile >= 0);
                tiles.sort_unstable();
                for equal in tiles.chunk_by(|one, other| one == other) {
                    self.tiles.push((
                        unsigned(equal[0]),
                        equal.len().try_into().unwrap_or(u16::MAX),
                    ));
                }
            }
        }
    }

    /// Adds all that one line of the board demands.
    pub fn add_line(&mut self, constraints: Vec<Constraint>) {
        for constraint in constraints {
            self.add(constraint, Expansion::for_board_lines());
        }
    }

    pub fn add_statement(&mut self, constraint: Constraint) {
        self.add(constraint, Expansion::default());
    }

    fn add(&mut self, constraint: Constraint, mut expansion: Expansion) {
        if let Constraint::Compare(left, comparison, right) = &constraint {
            self.add_comparison(left, *comparison, right, &mut expansion);
            self.add_distance(left, *comparison, right);
        }
        for divisor in expansion.divisors {
            // A divisor of one term is not 0, so none of its factors is.
            if let [term] = &divisor.terms[..] {
                for &factor in &term.factors {
                    let bounds = &mut self.start[usize::from(factor)];
                    bounds.least = bounds.least.max(1);
                }
            }
        }
        self.tests.push(Test {
            unknowns: constraint.unknowns(),
            constraint,
        });
    }

    fn add_comparison(
        &mut self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
        expansion: &mut Expansion,
    ) -> Option<()> {
        // Each inequality becomes `smaller − larger + gap ≤ 0`.
        let (smaller, larger, gap) = match comparison {
            Comparison::Equal => {
                let polynomial = expansion.difference(left, right)?.above;
                self.demands.push(Demand {
                    polynomial,
                    is_equation: true,
                });
                return Some(());
            }
            Comparison::NotEqual => return None,
            Comparison::Less => (left, right, 1),
            Comparison::AtMost => (left, right, 0),
            Comparison::Greater => (right, left, 1),
            Comparison::AtLeast => (right, left, 0),
        };
        let difference = expansion.difference(smaller, larger)?;
        if difference.below.is_none() {
            let polynomial = difference.above.plus(1, &Polynomial::constant(gap))?;
            self.demands.push(Demand {
                polynomial,
                is_equation: false,
            });
        }
        Some(())
    }

    /// `abs(a − b) = c` of three numbers from 0: none of them is more than the other two together.
    fn add_distance(&mut self, left: &Expr, comparison: Comparison, distance: &Expr) {
        let (Expr::Call(Function::Abs, arguments), Comparison::Equal) = (left, comparison) else {
            return;
        };
        let Expr::Chain(first, rest) = &arguments[0] else {
            return;
        };
        let [(Op::Subtract, second)] = &rest[..] else {
            return;
        };
        let is_from_zero = |expr: &Expr| match expr {
            Expr::Word(_) => true,
            Expr::Constant(value) => value.sign() != num_bigint::Sign::Minus,
            _ => false,
        };
        let sides = [&**first, second, distance];
        if !sides.into_iter().all(is_from_zero) {
            return;
        }
        for index in 0..sides.len() {
            let others = sides[(index + 1) % 3]
                .clone()
                .then(Op::Add, sides[(index + 2) % 3].clone());
            self.add_comparison(
                sides[index],
                Comparison::AtMost,
                &others,
                &mut Expansion::default(),
            );
        }
        let square = |expr: &Expr| expr.clone().then(Op::Multiply, expr.clone());
        self.add_comparison(
            &square(&arguments[0]),
            Comparison::Equal,
            &square(distance),
            &mut Expansion::default(),
        );
    }
}

/// No unknown is below 0.
fn unsigned(value: Value) -> u64 {
    value.max(0).unsigned_abs()
}
