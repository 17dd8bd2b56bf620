//! The checker's own bounds on an expression, so that it need not list every digit of a long row.

use crate::puzzle::{Digits, Expr, Number, Op};

/// The least and the greatest value, where they are easy to be sure of. No candidates may be empty.
pub(super) fn of(expr: &Expr, base: u8, candidates: &[Digits]) -> Option<[Number; 2]> {
    let inner = |expr: &Expr| of(expr, base, candidates);
    let zero = Number::Small(0);
    let corners =
        |left: [Number; 2], right: [Number; 2], apply: &dyn Fn(&Number, &Number) -> Option<Number>| {
            let values: Vec<Number> =
                left.iter().flat_map(|a| right.iter().map(|b| apply(a, b))).collect::<Option<_>>()?;
            Some([values.iter().min()?.clone(), values.iter().max()?.clone()])
        };
    match expr {
        Expr::Word(word) => Some([Digits::least, Digits::greatest].map(|end| {
            word.value(base, &candidates.iter().map(|&digits| end(digits).unwrap_or(0)).collect::<Vec<_>>())
        })),
        Expr::Constant(_) => expr.value(base, &[]).ok().map(|value| [value.clone(), value]),
        Expr::Negative(it) => {
            corners([zero.clone(), zero], inner(it)?, &|a, b| a.apply(Op::Subtract, b).ok())
        }
        Expr::Chain(first, rest) => rest.iter().try_fold(inner(first)?, |left, (op, term)| {
            let right = inner(term)?;
            let steady = *op != Op::Remainder
                && (matches!(op, Op::Add | Op::Subtract | Op::Multiply) || right[0] > zero);
            steady.then(|| corners(left, right, &|a, b| a.apply(*op, b).ok()))?
        }),
        Expr::Power(factor, exponent) => {
            let (factor, exponent) = (inner(factor)?, inner(exponent)?);
            (factor[0] >= Number::Small(1) && exponent[0] >= zero)
                .then(|| corners(factor, exponent, &|a, b| a.power(b).ok()))?
        }
        Expr::Sqrt(_) => None,
    }
}
