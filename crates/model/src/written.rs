//! What was written, kept beside what it means.
//!
//! "3AA1 is divisible by 9" means `3AA1 % 9 = 0` to an engine, but no reader should be shown that.

use crate::{Constraint, Expr, Puzzle, Token};

/// One thing that was written, and the statements of the puzzle that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub form: WrittenForm,
    /// At least one. They stand together and in this order among the puzzle's statements.
    pub meaning: Vec<Constraint>,
}

/// The ways of writing that the statements alone would not show.
#[derive(Clone, Debug, PartialEq)]
pub enum WrittenForm {
    /// `3AA1 is divisible by 9`
    Divisible { number: Expr, divisor: Expr },
    /// `3AA1 is not divisible by 9`
    NotDivisible { number: Expr, divisor: Expr },
    /// `AB leaves a remainder of 3 when divided by 7`
    Leaves {
        number: Expr,
        divisor: Expr,
        remainder: Expr,
    },
    /// `AB / C = D remainder E`
    Division {
        dividend: Expr,
        divisor: Expr,
        quotient: Expr,
        remainder: Expr,
    },
    /// Signs and symbols that need no words, such as `AB₇ = BA₄`. They read back as they are.
    Notation(Vec<Token>),
}

/// One line of a puzzle as a person should see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement<'a> {
    Plain(&'a Constraint),
    Written(&'a Written),
}

impl<'a> Statement<'a> {
    /// The constraints that it stands for.
    pub fn meaning(self) -> &'a [Constraint] {
        match self {
            Self::Plain(constraint) => std::slice::from_ref(constraint),
            Self::Written(written) => &written.meaning,
        }
    }

    /// Whether it says no more than `E = 4`.
    pub fn is_given(self) -> bool {
        matches!(self, Self::Plain(constraint) if constraint.given().is_some())
    }
}

impl Puzzle {
    /// These statements of the puzzle as they were written.
    pub fn as_written<'a>(&'a self, statements: &'a [Constraint]) -> Vec<Statement<'a>> {
        let mut shown = Vec::new();
        let mut rest = statements;
        while let Some(first) = rest.first() {
            let statement = match self
                .written
                .iter()
                .find(|written| rest.starts_with(&written.meaning))
            {
                Some(written) => Statement::Written(written),
                None => Statement::Plain(first),
            };
            rest = &rest[statement.meaning().len()..];
            shown.push(statement);
        }
        shown
    }

    /// What was written for a constraint, which may be only a part of its meaning.
    pub fn source_of<'a>(&'a self, constraint: &'a Constraint) -> Statement<'a> {
        match self
            .written
            .iter()
            .find(|written| written.meaning.contains(constraint))
        {
            Some(written) => Statement::Written(written),
            None => Statement::Plain(constraint),
        }
    }
}
