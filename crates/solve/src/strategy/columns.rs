//! A constraint as the checks that can be made on it from the right, one column at a time.

use num_bigint::BigInt;

use sumsmith_model::{Addition, Constraint, Expr, Op, Word};

/// A product's last digits are checked for at most this many columns.
const MOST_TAILS: usize = 12;

/// One column of one of the equations.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The index of its equation.
    pub equation: usize,
    /// 0 is the units, which have no carry in.
    pub place: usize,
    pub symbols: sumsmith_model::Column,
    /// The leftmost column has no carry out.
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    Column(Column),
    Holds(Constraint),
}

impl Check {
    /// From the top, with repeats.
    pub fn unknowns(&self) -> Vec<usize> {
        let mut unknowns = Vec::new();
        match self {
            Self::Column(column) => unknowns.extend(
                column
                    .symbols
                    .addends
                    .iter()
                    .chain(&column.symbols.totals)
                    .filter_map(|symbol| symbol.unknown()),
            ),
            Self::Holds(constraint) => {
                constraint.each_word(&mut |word| unknowns.extend(word.unknowns()))
            }
        }
        unknowns
    }
}

/// The columns of an equation that only adds and subtracts words, if it has more than one.
pub fn of_sum(constraint: &Constraint, equation: usize) -> Option<Vec<Column>> {
    let columns = Addition::of(constraint)?.columns();
    let width = columns.len();
    let column = |(place, symbols)| Column {
        equation,
        place,
        symbols,
        is_last: place + 1 == width,
    };
    (width > 1).then(|| columns.into_iter().enumerate().map(column).collect())
}

/// Checks that together say the same as the constraint, to be made in this order.
pub fn checks(constraint: &Constraint, equation: usize, base: u8) -> Vec<Check> {
    if let Some(columns) = of_sum(constraint, equation) {
        return columns.into_iter().map(Check::Column).collect();
    }
    let all = constraint.unknowns().len();
    let tails = (1..=MOST_TAILS).map_while(|places| last_digits(constraint, places, base));
    let early = tails.take_while(|tail| tail.unknowns().len() < all);
    early
        .chain([constraint.clone()])
        .map(Check::Holds)
        .collect()
}

/// The last digits of sums and products depend only on the last digits of their words.
fn last_digits(constraint: &Constraint, places: usize, base: u8) -> Option<Constraint> {
    let (left, right) = constraint.sides()?;
    let side = |expr: &Expr| {
        let tail = tail(expr, places)?;
        let modulus = Expr::Constant(BigInt::from(base).pow(places as u32));
        Some(if tail.word().is_some() {
            tail
        } else {
            tail.then(Op::Remainder, modulus)
        })
    };
    Some(Constraint::equal(side(left)?, side(right)?))
}

fn tail(expr: &Expr, places: usize) -> Option<Expr> {
    let inner = |expr: &Expr| tail(expr, places).map(Box::new);
    Some(match expr {
        Expr::Word(word) => Expr::Word(
            word[word.len().saturating_sub(places)..]
                .iter()
                .copied()
                .collect(),
        ),
        Expr::Constant(_) => expr.clone(),
        Expr::Negative(operand) => Expr::Negative(inner(operand)?),
        Expr::Power(root, exponent) if exponent.word().is_some_and(Word::is_literal) => {
            Expr::Power(inner(root)?, exponent.clone())
        }
        Expr::Chain(first, rest) => {
            let term = |(op, term): &(Op, Expr)| {
                if !op.is_additive() && *op != Op::Multiply {
                    return None;
                }
                Some((*op, tail(term, places)?))
            };
            Expr::Chain(inner(first)?, rest.iter().map(term).collect::<Option<_>>()?)
        }
        Expr::Power(..) | Expr::Sqrt(_) | Expr::Factorial(_) | Expr::Call(..) | Expr::Signs(..) => {
            return None;
        }
    })
}
