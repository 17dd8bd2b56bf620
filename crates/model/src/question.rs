//! What a puzzle asks about its solutions.

use crate::Expr;

/// What is asked. A question adds no constraint.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// `find X`: the value of an expression. It has an answer if all solutions give the same.
    Value(Expr),
    /// `how many`: the number of solutions.
    HowManySolutions,
    /// `how many X`: the number of different values that an expression takes.
    HowManyValues(Expr),
    /// `total X`: the sum of the different values that an expression takes.
    Total(Expr),
}

impl Question {
    /// The expression whose values decide the answer.
    pub fn expr(&self) -> Option<&Expr> {
        match self {
            Self::Value(expr) | Self::HowManyValues(expr) | Self::Total(expr) => Some(expr),
            Self::HowManySolutions => None,
        }
    }

    /// The words that ask it in a puzzle's text.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Value(_) => "find",
            Self::HowManySolutions | Self::HowManyValues(_) => "how many",
            Self::Total(_) => "total",
        }
    }
}

/// An expression whose best value is wanted. Only the solutions that reach it count.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub maximize: bool,
    pub expr: Expr,
}
