//! The small equations that most reasons are about, and what is inferred from them.

use sumsmith_model::{Digits, Word};

use super::{Assumption, Catalogue, ColumnId, Pool, Var};

/// What a column does with its digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    Number(i64),
    Open(Var),
}

/// A product that is added or taken away.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub is_taken_away: bool,
    pub factors: Vec<Factor>,
}

impl Term {
    pub fn number(number: i64) -> Self {
        Self {
            is_taken_away: number < 0,
            factors: vec![Factor::Number(number.abs())],
        }
    }

    /// `times × var`
    pub fn weighted(var: Var, times: i64) -> Self {
        let mut factors = vec![Factor::Open(var)];
        if times.abs() != 1 {
            factors.insert(0, Factor::Number(times.abs()));
        }
        Self {
            is_taken_away: times < 0,
            factors,
        }
    }

    pub fn has(&self, var: Var) -> bool {
        self.factors.contains(&Factor::Open(var))
    }

    /// What it comes to, if these values cover all that is open in it.
    pub fn value(&self, values: &[(Var, u8)]) -> Option<i64> {
        let mut product = if self.is_taken_away { -1 } else { 1 };
        for factor in &self.factors {
            product *= match *factor {
                Factor::Number(number) => number,
                Factor::Open(open) => values.iter().find(|(var, _)| *var == open)?.1.into(),
            };
        }
        Some(product)
    }

    /// The one factor of a side that has no other, and is not taken away.
    pub fn alone(side: &[Self]) -> Option<Factor> {
        match side {
            [only] if only.factors.len() == 1 && !only.is_taken_away => Some(only.factors[0]),
            _ => None,
        }
    }
}

/// How the two sides of an equation stand to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Balance {
    Equal,
    /// The left side and `worth` times this carry come to the right side.
    Carry {
        var: Var,
        worth: i64,
    },
    /// They differ by a multiple of this.
    Multiple(i64),
    /// The left side is at least the right.
    AtLeast,
}

/// The way in which a remainder is read from a number's digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DivisibilityTest {
    /// Only so many last digits count, as for 2, 4, 5 and 8.
    LastDigits(usize),
    /// As for 3 and 9.
    DigitSum,
    /// The digits are added and taken away in turn, as for 11.
    Alternating,
    /// Each digit is multiplied by the remainder of its place value.
    PlaceValues,
}

/// Where an equation comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Column(ColumnId, Operation),
    /// A column less `times` the relation that another column gives.
    Substituted {
        column: Box<Equation>,
        relation: Box<Equation>,
        times: i64,
        /// An earlier step has stated the relation.
        is_recalled: bool,
    },
    /// The sum or the difference of two columns or of two whole equations.
    Combined {
        parts: Box<[Equation; 2]>,
        is_subtracted: bool,
    },
    /// A whole equation with its letters collected, and divided through.
    Collected {
        rule: usize,
        /// Those of its unknowns that are filled in.
        known: Assumption,
        /// Each of its numbers by place value, unless it has many.
        expanded: Vec<(Word, Vec<Term>)>,
        divided_by: i64,
    },
    /// An inequality with its letters collected. A strict one has 1 added to its lesser side.
    Compared {
        rule: usize,
    },
    /// Its remainders on division by one less than the base, less `times` the sum of all the digits.
    Nines {
        rule: usize,
        times: i64,
        all_digits: i64,
    },
    /// What is left of an equation when multiples of some number are dropped.
    Remainders(Box<Equation>),
    /// The rule gives the remainder of a number on division by `divisor`, and so by a factor of that.
    Divisibility {
        rule: usize,
        divisor: i64,
        /// The number, with its known digits filled in.
        number: Word,
        /// What it leaves on division by the factor.
        remainder: i64,
        test: DivisibilityTest,
    },
    /// A whole equation with one factor of its product at the most or the least that it can be.
    Capped {
        rule: usize,
        number: usize,
        value: i64,
        is_most: bool,
    },
}

/// A small equation as the reader sees it, with what is known filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    pub source: Source,
    pub left: Vec<Term>,
    pub right: Vec<Term>,
    pub balance: Balance,
    /// The letter that stood both above and under the line of a column, and is left out. In a
    /// subtraction, the left side is then all that is taken from that letter.
    pub cancelled: Option<Var>,
    /// What the left side of a column comes to, if all of it is known.
    pub left_value: Option<i64>,
    /// The carry into a column, if it is known. Unless it is 0, it is the last term on the left.
    pub carry_in: Option<i64>,
    /// It is a column of a subtraction under which no digit is written, so that it comes to 0.
    pub leaves_nothing: bool,
}

impl Equation {
    /// The one column that it is about.
    pub fn column(&self) -> Option<(ColumnId, Operation)> {
        match &self.source {
            Source::Column(column, operation) => Some((*column, *operation)),
            Source::Remainders(whole) | Source::Substituted { column: whole, .. } => whole.column(),
            _ => None,
        }
    }

    /// Its carry out, if that is open.
    pub fn carry_out(&self) -> Option<Var> {
        match self.balance {
            Balance::Carry { var, .. } => Some(var),
            _ => None,
        }
    }

    /// Whether an unknown or a carry stands in it, or is its carry out.
    pub fn has(&self, var: Var) -> bool {
        self.carry_out() == Some(var)
            || self
                .left
                .iter()
                .chain(&self.right)
                .any(|term| term.has(var))
    }

    /// Whether it has come down to `G = 6`.
    pub fn is_its_own_answer(&self) -> bool {
        let is_bare = Term::alone(&self.left).is_some() && Term::alone(&self.right).is_some();
        is_bare && self.balance == Balance::Equal
    }

    /// Whether nothing stands in this column but a carry and the total's first digit.
    pub fn is_leading_carry(&self, catalogue: &Catalogue) -> bool {
        let Some(Factor::Open(var)) = Term::alone(&self.left) else {
            return false;
        };
        matches!(
            self.source,
            Source::Column(_, Operation::Add | Operation::Multiply)
        ) && catalogue.carry(var).is_some()
            && Term::alone(&self.right).is_some()
            && self.balance == Balance::Equal
            && self.cancelled.is_none()
    }
}

/// The ways to fill two columns at once.
#[derive(Clone, Debug, PartialEq)]
pub struct TwoColumns {
    pub first: Equation,
    pub second: Equation,
    /// What their letters and carries are tried with. A carry in that has no pool is 0 or 1.
    pub pools: Vec<Pool>,
    /// None of the letters can have one of these.
    pub taken: Digits,
    /// Those of the first column come first.
    pub letters: Vec<Var>,
    /// Values for the letters of the first column that fit it, and for all the letters that fit both.
    pub first_ways: Vec<Vec<u8>>,
    pub ways: Vec<Vec<u8>>,
}

/// One end of what some terms can come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Extreme {
    pub is_most: bool,
    /// The values that take them there.
    pub values: Vec<(Var, u8)>,
    pub total: i64,
}

/// How a finding follows from an equation.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Inference {
    /// Only carries are open, if anything is. A carry that has no pool is 0 or 1.
    Carries { pools: Vec<Pool> },
    /// One letter is open. `fits` would do for it, but for those taken or ruled out.
    Solve {
        pools: Vec<Pool>,
        letter: Var,
        fits: Digits,
        taken: Digits,
        ruled_out: Digits,
    },
    /// With this value of the carry in or of a third letter, or in any case, two letters would be equal.
    Differ {
        letters: [Var; 2],
        when: Option<(Var, u8)>,
    },
    /// One side is at least more than the other is at most.
    Gap { sides: [Extreme; 2] },
    /// The ways to satisfy it.
    Ways {
        pools: Vec<Pool>,
        /// None of the letters can have one of these.
        taken: Digits,
        /// Two letters would fit with the same one of these digits, but must differ.
        alike: Digits,
        letters: Vec<Var>,
        /// Values for the letters, or `None` if there are too many to list.
        ways: Option<Vec<Vec<u8>>>,
    },
    /// `times × target` balances `rest`, which has these ends.
    Bound {
        target: Var,
        times: i64,
        rest: Vec<Term>,
        ends: Vec<Extreme>,
        among: Digits,
    },
    /// The ends of a column's left side, each with the end of the digit beneath if that matters.
    CarryBound {
        ends: Vec<Extreme>,
        beneath: Vec<Option<(Var, u8)>>,
        /// What was left for the carry out, unless it could be anything.
        among: Option<Digits>,
    },
}
