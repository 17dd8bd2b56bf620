//! Keeping a puzzle's arithmetic within what a class can do: small numbers, and no carrying.

use sumsmith_model::{Constraint, Expr, Layout, Op, Puzzle, Value, Working};

use crate::figures::digits;

/// What `--max` and `--no-carries` ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) max: Option<u64>,
    pub(crate) no_carries: bool,
}

impl Bounds {
    pub(crate) fn allows(self, number: u64) -> bool {
        self.max.is_none_or(|max| number <= max)
    }

    /// The most digits that a number can have, if only a few numbers of that length need be left out.
    pub(crate) fn longest(self, base: u8) -> usize {
        match self.max {
            // Within 100 means two digits, since 100 is the only number with three.
            Some(max) => digits(max.saturating_sub(1), base).len(),
            None => usize::MAX,
        }
    }

    /// Whether one step of a calculation, which has this result, keeps to the bounds.
    pub(crate) fn allows_step(self, left: u64, op: Op, right: u64, result: u64, base: u8) -> bool {
        if !self.allows(left.max(right).max(result)) {
            return false;
        }
        if !self.no_carries {
            return true;
        }
        match op {
            Op::Add => !addition_carries(left, right, base),
            Op::Subtract => !addition_carries(result, right, base),
            Op::Multiply => !product_carries(left, right, base),
            Op::Divide | Op::Quotient => !product_carries(result, right, base),
            Op::Remainder => true,
        }
    }

    /// Whether every number and every step of a solved puzzle keeps to the bounds.
    pub(crate) fn are_kept_by(self, puzzle: &Puzzle, solution: &[Value]) -> bool {
        if self == Self::default() {
            return true;
        }
        let solved = Solved {
            bounds: self,
            base: puzzle.base(),
            values: solution,
        };
        let Layout::Workings(workings) = &puzzle.layout else {
            return solved.allows_all(&puzzle.constraints());
        };
        match &workings[0] {
            Working::Sum(_) | Working::Cross(_) => solved.allows_all(&puzzle.constraints()),
            Working::Product(product) => {
                let work =
                    Expr::from(&product.multiplicand).then(Op::Multiply, &product.multiplier);
                solved.allows(&work)
            }
            Working::Division(division) => solved.allows(&Expr::from(&division.dividend)),
            Working::Root(root) => solved.allows(&Expr::from(&root.radicand)),
        }
    }
}

struct Solved<'a> {
    bounds: Bounds,
    base: u8,
    values: &'a [Value],
}

impl Solved<'_> {
    fn allows_all(&self, constraints: &[Constraint]) -> bool {
        constraints
            .iter()
            .filter_map(Constraint::sides)
            .all(|(left, right)| self.allows(left) && self.allows(right))
    }

    /// How far its value is from 0, if that is a whole number.
    fn size(&self, expr: &Expr) -> Option<u64> {
        let value = expr.value(self.base, self.values).ok()?.small()?;
        u64::try_from(value.unsigned_abs()).ok()
    }

    fn allows(&self, expr: &Expr) -> bool {
        let Expr::Chain(first, rest) = expr else {
            return self.size(expr).is_none_or(|size| self.bounds.allows(size));
        };
        if !self.allows(first) {
            return false;
        }
        let mut so_far = (**first).clone();
        for (op, operand) in rest {
            let before = self.size(&so_far);
            so_far = so_far.then(*op, operand.clone());
            if let (Some(left), Some(right), Some(result)) =
                (before, self.size(operand), self.size(&so_far))
                && !self.bounds.allows_step(left, *op, right, result, self.base)
            {
                return false;
            }
        }
        rest.iter().all(|(_, operand)| self.allows(operand))
    }
}

/// Each carry takes something off the sum of the digits.
fn addition_carries(left: u64, right: u64, base: u8) -> bool {
    digit_sum(left, base) + digit_sum(right, base) != digit_sum(left.saturating_add(right), base)
}

fn product_carries(left: u64, right: u64, base: u8) -> bool {
    digit_sum(left, base) * digit_sum(right, base) != digit_sum(left.saturating_mul(right), base)
}

fn digit_sum(number: u64, base: u8) -> u64 {
    digits(number, base).into_iter().map(u64::from).sum()
}
