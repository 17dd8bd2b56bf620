//! One thing that a text states: what it means, and how it was written.

use num_bigint::BigInt;
use sumsmith_model::{Comparison, Constraint, Expr, Op, Property, WrittenForm};

use crate::builder::Builder;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    /// All of them must hold.
    pub constraints: Vec<Constraint>,
    /// How it was written, where the constraints would not show that.
    pub form: Option<WrittenForm>,
}

impl From<Constraint> for Condition {
    fn from(constraint: Constraint) -> Self {
        Self {
            constraints: vec![constraint],
            form: None,
        }
    }
}

impl Condition {
    pub fn divisible(number: Expr, divisor: Expr, builder: &Builder) -> Self {
        let zero = builder.constant(BigInt::ZERO);
        let left_over = number
            .clone()
            .then(Op::Remainder, builder.in_figures(&divisor));
        Self {
            constraints: vec![Constraint::equal(left_over, zero)],
            form: Some(WrittenForm::Divisible {
                number,
                divisor: builder.in_decimal(divisor),
            }),
        }
    }

    pub fn leaves(number: Expr, divisor: Expr, remainder: Expr, builder: &Builder) -> Self {
        let left_over = number
            .clone()
            .then(Op::Remainder, builder.in_figures(&divisor));
        Self {
            constraints: vec![Constraint::equal(left_over, builder.in_figures(&remainder))],
            form: Some(WrittenForm::Leaves {
                number,
                divisor: builder.in_decimal(divisor),
                remainder: builder.in_decimal(remainder),
            }),
        }
    }

    /// `dividend ÷ divisor = quotient remainder remainder`.
    pub fn division(dividend: Expr, divisor: Expr, quotient: Expr, remainder: Expr) -> Self {
        let product = divisor.clone().then(Op::Multiply, quotient.clone());
        Self {
            constraints: vec![
                Constraint::equal(dividend.clone(), product.then(Op::Add, remainder.clone())),
                Constraint::Compare(remainder.clone(), Comparison::Less, divisor.clone()),
            ],
            form: Some(WrittenForm::Division {
                dividend,
                divisor,
                quotient,
                remainder,
            }),
        }
    }

    /// It holds if all the conditions of one alternative do.
    pub fn any(alternatives: Vec<Vec<Self>>) -> Self {
        let mut flat = Vec::new();
        for alternative in alternatives {
            let all: Vec<Constraint> = alternative
                .into_iter()
                .flat_map(|part| part.constraints)
                .collect();
            match &all[..] {
                [Constraint::Any(inner)] => flat.extend_from_slice(inner),
                _ => flat.push(all),
            }
        }
        Constraint::Any(flat).into()
    }

    /// The opposite. `None` if the model can't say it, as for "not prime".
    pub fn denied(self) -> Option<Self> {
        let [constraint] = &self.constraints[..] else {
            return None;
        };
        let opposite = match constraint.clone() {
            Constraint::Compare(left, comparison, right) => {
                Constraint::Compare(left, opposite_of(comparison), right)
            }
            Constraint::Is(Property::Even, number) => Constraint::Is(Property::Odd, number),
            Constraint::Is(Property::Odd, number) => Constraint::Is(Property::Even, number),
            Constraint::Is(..) | Constraint::Any(_) => return None,
        };
        let form = match self.form {
            Some(WrittenForm::Divisible { number, divisor }) => {
                Some(WrittenForm::NotDivisible { number, divisor })
            }
            _ => None,
        };
        Some(Self {
            constraints: vec![opposite],
            form,
        })
    }
}

fn opposite_of(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtMost => Comparison::Greater,
        Comparison::Greater => Comparison::AtMost,
        Comparison::AtLeast => Comparison::Less,
    }
}

/// The dividend and the divisor, if the last thing that an expression does is divide.
pub(crate) fn as_division(expr: &Expr) -> Option<(Expr, Expr)> {
    let Expr::Chain(first, rest) = expr else {
        return None;
    };
    let ((Op::Divide, divisor), before) = rest.split_last()? else {
        return None;
    };
    Some((
        Expr::chain((**first).clone(), before.to_vec()),
        divisor.clone(),
    ))
}
