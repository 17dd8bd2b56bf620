//! Why a step holds, as data: every number, bound, list and exclusion that its words state. The
//! techniques write these, the checker confirms them, and the words only print them.

mod catalogue;
mod equation;
mod finding;
mod number;
mod restatement;
mod sets;
mod values;

pub use catalogue::{Assumption, Catalogue, ColumnId, Pool, Var};
pub use equation::{
    Balance, DivisibilityTest, Equation, Extreme, Factor, Inference, Operation, Source, Term,
    TwoColumns,
};
pub use finding::{Change, Finding, Span};
pub use number::{Calculation, Formula, Isolation, Misfit};
pub use restatement::Restatement;
pub use sets::{Order, SetList};
pub use values::{Trial, ValueSource};

use sumsmith_model::{Digits, Number, Op};

use crate::boards::BoardReason;

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Reason {
    /// None is given, since the proof was only made to grade the puzzle.
    Omitted,
    /// A step on a board of whole numbers.
    Board(BoardReason),
    LeadingZeros,
    /// Digits that are brought down, or leave nothing when subtracted, are copies.
    Copies,
    /// A digit of a multiplier, quotient or root is 0 just if it has no row.
    MissingRow,
    /// In this rule a number times the digit `var` is that number again.
    TimesOne {
        rule: usize,
        var: Var,
    },
    /// The puzzle's rules give one more.
    Restate {
        rule: usize,
        how: Restatement,
    },
    /// Of the digits that it was `among`, all or all but one are taken or ruled out.
    Leftover {
        var: Var,
        among: Digits,
        taken: Digits,
        ruled_out: Digits,
    },
    /// Every one of `count` digits is used, and at most one unknown can be this one.
    OnlyPlace {
        digit: u8,
        count: usize,
    },
    /// Two unknowns have the same two candidates.
    Pair {
        vars: [Var; 2],
        digits: Digits,
    },
    /// Something is inferred from a column or another small equation.
    Equation {
        equation: Equation,
        inference: Inference,
    },
    /// The ways to fill one column are tried in another.
    TwoColumns(Box<TwoColumns>),
    /// The equation gives the value that is asked for, whatever its unknowns are.
    ReadOff {
        equation: Equation,
        value: Number,
    },
    /// A number is worked out from the others.
    Exact {
        isolation: Isolation,
        calculation: Calculation,
        misfit: Option<Misfit>,
    },
    /// The target is a product divided by `divisor`, and whole. The product lacks only `var`.
    WholeQuotient {
        isolation: Isolation,
        known: Assumption,
        divisor: i128,
        var: Var,
        among: Digits,
    },
    /// A number is bounded by the bounds of the others.
    Estimate {
        isolation: Isolation,
        least: Option<Calculation>,
        most: Option<Calculation>,
        misfit: Option<Misfit>,
    },
    /// With this digit or any beyond it, `clash` is a dead end.
    Limit {
        var: Var,
        digit: u8,
        is_above: bool,
        /// It has no candidate beyond the digit.
        is_last: bool,
        clash: Box<Reason>,
    },
    /// The last `places` digits of the operands are known, and give those of the target.
    Ending {
        isolation: Isolation,
        places: usize,
        calculation: Calculation,
        misfit: Option<Misfit>,
    },
    /// The ways in which the two sides of a rule can agree in their last `places` digits. Each
    /// gives values for `letters`.
    Tails {
        rule: usize,
        places: usize,
        known: Assumption,
        pools: Vec<Pool>,
        letters: Vec<Var>,
        ways: Vec<Vec<u8>>,
    },
    /// The rule says that a number is a square, and those end only in these digits.
    SquareEnding {
        rule: usize,
        endings: Digits,
    },
    /// A rule with nothing open is false. `sides` are its two values, if they help.
    Test {
        rule: usize,
        known: Assumption,
        sides: Option<[String; 2]>,
    },
    /// A simple condition on one unknown, tried with each of its candidates.
    Condition {
        rule: usize,
        var: Var,
        among: Digits,
    },
    /// The numbers that make a working are known, and the rest is only worked out.
    FillIn {
        numbers: [i128; 2],
        op: Op,
    },
    /// The sets that are left for a sum of a grid.
    Sets(SetList),
    /// Some cells multiply the whole of a sum, and so divide its total.
    Divisors {
        sum: usize,
        total: i64,
    },
    /// The few values that one or two numbers can have.
    Values {
        source: ValueSource,
        trials: Vec<Trial>,
    },
    /// Each candidate is a case.
    EachDigit {
        var: Var,
        among: Digits,
    },
    /// This is the first open digit of the goal, so its candidates are tried from the best.
    BestFirst {
        var: Var,
        among: Digits,
    },
    /// The choices for the open letters of the goal, each with its value, from the best down to
    /// the first value that has a solution.
    BestValue {
        pools: Vec<Pool>,
        choices: Vec<(Number, Assumption)>,
    },
}

impl Reason {
    /// Its one equation, or its two columns.
    pub fn equations(&self) -> Vec<&Equation> {
        match self {
            Self::TwoColumns(both) => vec![&both.first, &both.second],
            _ => self.equation().into_iter().collect(),
        }
    }

    pub fn equation(&self) -> Option<&Equation> {
        match self {
            Self::Equation { equation, .. } | Self::ReadOff { equation, .. } => Some(equation),
            _ => None,
        }
    }
}
