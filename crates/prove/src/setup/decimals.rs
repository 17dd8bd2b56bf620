//! Clearing the decimal points from an equation.

use sumsmith_model::{Constraint, Expr, Op, Symbol};
use sumsmith_proof::reason::Restatement;

use super::restate::Restated;

const MOST_PLACES: usize = 11;

/// `A.B + C = 4.5` as `AB + C0 = 45`.
pub(super) fn without_points(rule: &Constraint, from: usize) -> Option<Restated> {
    let (left, right) = rule.sides()?;
    let left = Shifted::of(left)?;
    let right = Shifted::of(right)?;
    let places = left.places.max(right.places);
    if !(1..=MOST_PLACES).contains(&places) {
        return None;
    }
    let how = Restatement::WithoutPoints {
        from,
        times: 10i128.pow(places as u32),
    };
    Some((
        Constraint::equal(left.with_places(places)?, right.with_places(places)?),
        how,
    ))
}

/// A whole-number expression that stands for itself divided by 10 so many times.
struct Shifted {
    expr: Expr,
    places: usize,
}

impl Shifted {
    fn of(expr: &Expr) -> Option<Self> {
        if let Some((whole, fraction)) = expr.decimal() {
            let symbols: Vec<Symbol> = whole.iter().chain(fraction.iter()).copied().collect();
            let start = symbols
                .iter()
                .position(|&symbol| symbol != Symbol::Digit(0))
                .unwrap_or(symbols.len() - 1);
            return Some(Self {
                expr: Expr::Word(symbols[start..].iter().copied().collect()),
                places: fraction.len(),
            });
        }
        match expr {
            Expr::Word(_) => Some(Self {
                expr: expr.clone(),
                places: 0,
            }),
            Expr::Chain(first, rest) => Self::of_chain(first, rest),
            _ => None,
        }
    }

    fn of_chain(first: &Expr, rest: &[(Op, Expr)]) -> Option<Self> {
        let mut parts = vec![Self::of(first)?];
        for (_, term) in rest {
            parts.push(Self::of(term)?);
        }
        let all_places = parts.iter().map(|part| part.places);
        let places;
        let mut operands = Vec::new();
        if rest.iter().all(|(op, _)| op.is_additive()) {
            places = all_places.max()?;
            for part in &parts {
                operands.push(part.with_places(places)?);
            }
        } else if rest.iter().all(|(op, _)| *op == Op::Multiply) {
            places = all_places.sum();
            operands.extend(parts.into_iter().map(|part| part.expr));
        } else {
            return None;
        }
        let first = operands.remove(0);
        let ops = rest.iter().map(|(op, _)| *op);
        Some(Self {
            expr: Expr::chain(first, ops.zip(operands).collect()),
            places,
        })
    }

    /// The same value, with more places.
    fn with_places(&self, places: usize) -> Option<Expr> {
        if places == self.places {
            return Some(self.expr.clone());
        }
        let zeros = std::iter::repeat_n(Symbol::Digit(0), places - self.places);
        Some(Expr::Word(
            self.expr.word()?.iter().copied().chain(zeros).collect(),
        ))
    }
}
