//! What the puzzle says before any step.

use sumsmith_model::{
    Addition, Constraint, Digits, Grid, Layout, Op, Puzzle, Subject, Symbol, Word, Working,
};
use sumsmith_proof::reason::{Catalogue, ColumnId, Var};

pub(crate) struct Premises<'a> {
    pub puzzle: &'a Puzzle,
    pub catalogue: &'a Catalogue,
    pub base: u8,
    pub grid: Option<&'a Grid>,
    /// What each unknown and carry can be.
    pub start: Vec<Digits>,
    /// For each unknown and carry, those that must differ from it.
    pub rivals: Vec<Vec<Var>>,
    /// For each unknown and carry, all that the working makes equal to it, itself included.
    pub equals: Vec<Vec<Symbol>>,
    /// Unknowns that all differ from one another.
    pub group: Vec<Var>,
}

/// The number, the digit and the result of `number × digit = result`.
pub(crate) fn by_digit(rule: &Constraint) -> Option<(&Word, Symbol, &Word)> {
    let (left, right) = rule.sides()?;
    let (work, result) = match right.word() {
        Some(result) => (left, result),
        None => (right, left.word()?),
    };
    match work.two_words(Op::Multiply)? {
        (number, digit) if digit.len() == 1 => Some((number, digit[0], result)),
        (digit, number) if digit.len() == 1 => Some((number, digit[0], result)),
        _ => None,
    }
}

/// The most that can be carried into a column of a sum, or of a product by one digit.
fn most_carried(into: ColumnId, rule: &Constraint, puzzle: &Puzzle) -> Option<u8> {
    let base = puzzle.base();
    match (Addition::of(rule), by_digit(rule)) {
        (Some(sum), _) if sum.totals.len() == 1 => {
            let is_of_rows = matches!(puzzle.workings().first(), Some(Working::Product(_)));
            let mut carry = 0;
            for column in sum.columns().get(..into.place)? {
                for &symbol in &column.addends {
                    if !(is_of_rows && symbol == Symbol::Digit(0)) {
                        carry += usize::from(base - 1);
                    }
                }
                carry /= usize::from(base);
            }
            u8::try_from(carry).ok()
        }
        (_, Some((_, Symbol::Digit(digit), _))) => Some(digit.saturating_sub(1)),
        (_, Some(_)) => Some(base - 2),
        _ => None,
    }
}

/// The symbols that `A = B` or `ABC - DEF = 0` makes equal.
fn equal_symbols(rule: &Constraint) -> Option<impl Iterator<Item = (&Symbol, &Symbol)>> {
    let (left, right) = rule.sides()?;
    let (one, other) = match left.word() {
        Some(word) => (word, right.word()?),
        None if right.word()?[..] == [Symbol::Digit(0)] => left.two_words(Op::Subtract)?,
        None => return None,
    };
    (one.len() == other.len()).then(|| one.iter().zip(other.iter()))
}

impl<'a> Premises<'a> {
    /// `None` if the catalogue is not this puzzle's.
    pub fn new(puzzle: &'a Puzzle, catalogue: &'a Catalogue) -> Option<Self> {
        let grid = match &puzzle.layout {
            Layout::Grid(grid) => Some(grid),
            Layout::Lines | Layout::Workings(_) | Layout::Numbers(_) => None,
        };
        let own = if grid.is_some() {
            puzzle.statements.clone()
        } else {
            puzzle.constraints().into_owned()
        };
        let unknowns = puzzle.unknowns.len();
        if catalogue.rules.get(..catalogue.own_rules)? != own || catalogue.unknowns != unknowns {
            return None;
        }
        let base = puzzle.base();
        let mut start = puzzle.allowed();
        for &column in &catalogue.carries {
            let rule = catalogue.rules.get(column.rule)?;
            start.push(Digits::between(0, most_carried(column, rule, puzzle)?));
        }
        let mut rivals = vec![Vec::new(); start.len()];
        let mut group: Vec<Var> = Vec::new();
        for (var, own_rivals) in rivals.iter_mut().enumerate().take(unknowns) {
            own_rivals.extend((0..unknowns).filter(|&other| puzzle.must_differ(var, other)));
            if !own_rivals.is_empty() && group.iter().all(|member| own_rivals.contains(member)) {
                group.push(var);
            }
        }
        let equals = (0..start.len())
            .map(|var| vec![Symbol::Unknown(var as u16)])
            .collect();
        let mut premises = Self {
            puzzle,
            catalogue,
            base,
            grid,
            start,
            rivals,
            equals,
            group,
        };
        let in_working = &own[..own.len() - puzzle.statements.len()];
        for (&one, &other) in in_working.iter().filter_map(equal_symbols).flatten() {
            premises.make_equal(one, other);
        }
        Some(premises)
    }

    fn make_equal(&mut self, one: Symbol, other: Symbol) {
        let class = |symbol: Symbol| {
            symbol
                .unknown()
                .map_or(vec![symbol], |var| self.equals[var].clone())
        };
        let mut all = [class(one), class(other)].concat();
        all.sort_unstable();
        all.dedup();
        for var in all.iter().filter_map(|symbol| symbol.unknown()) {
            self.equals[var].clone_from(&all);
        }
    }

    /// The unknown that multiplies the row in which this is a carry, if it is one.
    pub fn multiplier_of(&self, carry: Var) -> Option<Var> {
        let rule = &self.catalogue.rules[self.catalogue.carry(carry)?.rule];
        by_digit(rule)?.1.unknown()
    }

    pub fn must_differ(&self, one: Var, other: Var) -> bool {
        self.rivals[one].contains(&other)
    }

    /// The digits of the group, if every one of those must be used.
    pub fn used_up(&self) -> Option<Digits> {
        let digits = self
            .group
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.start[var]);
        (digits.len() == self.group.len()).then_some(digits)
    }

    /// Whether it is the first symbol of a number that can't start with 0.
    pub fn is_leading(&self, var: Var) -> bool {
        self.puzzle.leads().get(var).is_some_and(Option::is_some)
    }

    pub fn var_of(&self, subject: Subject) -> Option<Var> {
        match subject {
            Subject::Unknown(var) => Some(var),
            Subject::Carry(place) => match self.puzzle.working()?.as_ref() {
                Working::Sum(_) => self.catalogue.carry_into(ColumnId { rule: 0, place }),
                _ => None,
            },
        }
    }
}
