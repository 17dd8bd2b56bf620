//! Reasoning about the whole numbers of a rule.

use sumsmith_model::{Comparison, Op};

use super::Var;

/// Arithmetic on whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    /// One of the catalogue's numbers.
    Number(usize),
    Constant(i128),
    /// A sum, difference or product.
    Apply(Box<Formula>, Op, Box<Formula>),
    Power(Box<Formula>, Box<Formula>),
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

/// A rule rearranged for one of its numbers: `target` to the power of `root` compares with
/// `top ÷ over` in this way.
#[derive(Clone, Debug, PartialEq)]
pub struct Isolation {
    pub rule: usize,
    pub target: usize,
    /// 1, or 2 or 3 for a square or a cube root.
    pub root: u32,
    pub comparison: Comparison,
    pub top: Formula,
    pub over: Option<Formula>,
}

impl Isolation {
    /// The numbers that the target is worked out from, from left to right.
    pub fn operands(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        self.top.each_number(&mut |number| numbers.push(number));
        if let Some(over) = &self.over {
            over.each_number(&mut |number| numbers.push(number));
        }
        numbers
    }
}

/// An isolation worked out with these values for its operands.
#[derive(Clone, Debug, PartialEq)]
pub struct Calculation {
    pub operands: Vec<i128>,
    /// Rounded to the nearest value that the target can have.
    pub value: i128,
    pub is_rounded: bool,
}

/// Why a number can't have some value.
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
    /// One unknown would have to be both of these digits.
    Both {
        var: Var,
        digits: [u8; 2],
    },
    /// Two that must differ would both be this digit.
    Shared {
        vars: [Var; 2],
        digit: u8,
    },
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
