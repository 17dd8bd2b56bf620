//! Why a step holds, as data: every number, bound, list and exclusion that its words state. The
//! techniques write these, the checker confirms them, and the words only print them.

mod line;

use smallvec::SmallVec;

pub use line::{Factor, Line, Source, Spill, Style, Term};

use sumsmith_model::{Comparison, Constraint, Digits, Op, Word};

/// An unknown, by its index in the puzzle; the carries are numbered on after them.
pub type Var = usize;

/// Values for some unknowns and carries.
pub type Assumption = SmallVec<[(Var, u8); 5]>;

/// What reasons refer to by index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    pub unknowns: usize,
    /// The puzzle's own, then those that steps restate them as.
    pub rules: Vec<Constraint>,
    /// The column that each carry goes into.
    pub carries: Vec<ColumnId>,
    pub numbers: Vec<Word>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColumnId {
    pub rule: usize,
    /// 0 is the units.
    pub place: usize,
}

/// The values that some unknowns or a carry are tried with.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub vars: Vec<Var>,
    pub digits: Digits,
}

/// One end of what a part of a line can come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Extreme {
    pub is_most: bool,
    /// The values that take it there.
    pub values: Vec<(Var, u8)>,
    pub total: i64,
}

/// Arithmetic on whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(usize),
    Constant(i128),
    Apply(Box<Formula>, Op, Box<Formula>),
    Power(Box<Formula>, Box<Formula>),
}

/// A rule rearranged for one of its numbers: `target` compares with `top ÷ over` in this way.
#[derive(Clone, Debug, PartialEq)]
pub struct Isolation {
    pub rule: usize,
    pub target: usize,
    pub comparison: Comparison,
    pub top: Formula,
    pub over: Option<Formula>,
}

/// A formula worked out with these values for its numbers, from left to right.
#[derive(Clone, Debug, PartialEq)]
pub struct Reckoning {
    pub operands: Vec<i128>,
    /// Rounded to the nearest value that the target can have.
    pub value: i128,
    pub is_rounded: bool,
}

/// Why a number can't have some digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    Fraction,
    Negative,
    TooLong,
    /// The digit in this place is known, and is another.
    Differs {
        place: usize,
        known: u8,
    },
    /// One unknown would have two digits.
    Split(Var),
    /// Two that must differ would share one.
    Shared(Var, Var),
    Taken {
        var: Var,
        digit: u8,
    },
    RuledOut {
        var: Var,
        digit: u8,
    },
    /// It is known to be at most this.
    Above(i128),
    /// It is known to be at least this.
    Below(i128),
}

/// How a rule that the puzzle does not state comes about.
#[derive(Clone, Debug, PartialEq)]
pub enum Restatement {
    /// Both sides of a rule are multiplied by what they are divided by.
    MultiplyAcross { from: usize },
    /// Both sides of a rule with decimals are multiplied by a power of ten.
    WithoutPoints { from: usize, times: i128 },
    /// `whole` is `block × times`, and `block` is a factor of the other side too.
    Cancel {
        from: usize,
        whole: Word,
        block: Word,
        times: i128,
    },
    /// Swapping two letters turns one solution into another, so the first is taken to be less.
    Swap(Var, Var),
    /// Only solutions that do as well as the best are looked for.
    Aim,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Reason {
    /// A step on a board of whole numbers.
    Board(crate::boards::BoardReason),
    LeadingZeros,
    /// Digits that are brought down, or leave nothing when subtracted, are copies.
    Copies,
    /// A digit of a multiplier, quotient or root is 0 just if it has no row.
    Rowless,
    Restate {
        rule: usize,
        how: Restatement,
    },
    /// All or all but one of its candidates are taken.
    Leftover {
        var: Var,
        among: Digits,
        taken: Digits,
    },
    /// Every one of `count` digits is used, and at most one unknown can be this one.
    OnlyPlace {
        digit: u8,
        count: usize,
    },
    Pair {
        vars: [Var; 2],
        digits: Digits,
    },
    /// At most one letter is open. `fits` would do for it, but for those taken or ruled out.
    Solve {
        line: Line,
        pools: Vec<Pool>,
        letter: Option<Var>,
        fits: Digits,
        taken: Digits,
        ruled_out: Digits,
    },
    /// With this value of the carry in or of a third letter, or in any case, two letters would be equal.
    Differ {
        line: Line,
        letters: [Var; 2],
        when: Option<(Var, u8)>,
    },
    /// One side is at least more than the other is at most.
    Gap {
        line: Line,
        sides: [Extreme; 2],
    },
    /// `ways` gives values for `letters`. It is `None` if there are too many to list. None of the
    /// letters can have a digit that is `taken`; two of them would fit with the same digit from `alike`.
    Ways {
        line: Line,
        pools: Vec<Pool>,
        taken: Digits,
        alike: Digits,
        letters: Vec<Var>,
        ways: Option<Vec<Vec<u8>>>,
    },
    /// `times × target` is `rest`, which has these ends.
    Bound {
        line: Line,
        target: Var,
        times: i64,
        rest: Vec<Term>,
        ends: Vec<Extreme>,
        among: Digits,
    },
    /// The ends of a column's left side, each with the end of its total's digit if that matters.
    CarryBound {
        line: Line,
        ends: Vec<Extreme>,
        total: Vec<Option<(Var, u8)>>,
    },
    Exact {
        isolation: Isolation,
        reckoning: Reckoning,
        misfit: Option<Misfit>,
    },
    Estimate {
        isolation: Isolation,
        least: Option<Reckoning>,
        most: Option<Reckoning>,
        misfit: Option<Misfit>,
    },
    /// With this digit or any beyond it, the estimate is a dead end.
    Limit {
        var: Var,
        digit: u8,
        is_above: bool,
        estimate: Box<Reason>,
    },
    /// The last `places` digits of the operands give those of the target.
    Ending {
        isolation: Isolation,
        places: usize,
        reckoning: Reckoning,
        misfit: Option<Misfit>,
    },
    /// A rule with nothing open is false. `sides` are its two values, if it has them.
    Test {
        rule: usize,
        values: Vec<(Var, u8)>,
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
    /// The sets of a grid's sum that are left; unless `is_ordered`, each stands for all its orders.
    Sets {
        sum: usize,
        sets: Vec<Vec<u8>>,
        is_ordered: bool,
    },
    /// These cells multiply the whole of a sum, and so divide its total.
    Divisors {
        sum: usize,
        total: i64,
    },
    /// Each candidate is a case.
    EachDigit {
        var: Var,
        among: Digits,
    },
    /// Each value that a number's candidates allow is a case.
    EachValue {
        number: usize,
        values: Vec<i128>,
    },
    /// `product` is `known` times a whole number, so `prime` divides one of two numbers. With no
    /// prime it is `known` itself, and each pair of its factors is a case.
    Factors {
        rule: usize,
        numbers: [usize; 2],
        known: i128,
        primes: Vec<i128>,
        prime: Option<i128>,
        unrepeated: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub var: Var,
    pub left: Digits,
    pub gone: Digits,
}

/// The least and the most that a number can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub least: i128,
    pub most: i128,
}

/// What a step finds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// What is left with one candidate is placed.
    pub changes: SmallVec<[Change; 4]>,
    /// These digits are used by `holders`, so nothing that differs from all of those has one.
    pub held: Digits,
    pub holders: SmallVec<[Var; 4]>,
    pub span: Option<(usize, Span)>,
    pub is_dead_end: bool,
    /// What its reader must read and try, in units of about a word.
    pub cost: u32,
}

impl Finding {
    pub fn places_letter(&self, legend: &Legend) -> bool {
        self.changes
            .iter()
            .any(|it| it.var < legend.unknowns && it.left.len() == 1)
    }
}

impl Reason {
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Solve { line, .. }
            | Self::Differ { line, .. }
            | Self::Gap { line, .. }
            | Self::Ways { line, .. }
            | Self::Bound { line, .. }
            | Self::CarryBound { line, .. } => Some(line),
            _ => None,
        }
    }

    pub fn isolation(&self) -> Option<&Isolation> {
        match self {
            Self::Exact { isolation, .. }
            | Self::Estimate { isolation, .. }
            | Self::Ending { isolation, .. } => Some(isolation),
            _ => None,
        }
    }
}

impl Formula {
    /// Its numbers, from left to right.
    pub fn each_number(&self, visit: &mut impl FnMut(usize)) {
        match self {
            Self::Number(number) => visit(*number),
            Self::Constant(_) => {}
            Self::Apply(left, _, right) | Self::Power(left, right) => {
                left.each_number(visit);
                right.each_number(visit);
            }
        }
    }
}

impl Isolation {
    pub fn operands(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        std::iter::once(&self.top)
            .chain(&self.over)
            .for_each(|it| it.each_number(&mut |number| numbers.push(number)));
        numbers
    }
}

impl Finding {
    pub fn dead_end(cost: u32) -> Self {
        Self {
            is_dead_end: true,
            cost,
            ..Self::default()
        }
    }

    pub fn is_news(&self) -> bool {
        self.is_dead_end || !self.changes.is_empty() || !self.held.is_empty() || self.span.is_some()
    }

    pub fn places(&self, legend: &Legend) -> usize {
        self.changes
            .iter()
            .filter(|it| it.left.len() == 1 && it.var < legend.unknowns)
            .count()
    }
}
