//! A sum that lacks one number: work it out, or work backwards. A full sum that is false.

use sumsmith_model::{Expr, Number, Op};
use sumsmith_proof::boards::{Calculation, Finding, Idea};

use super::state::{Board, State};

/// A dead end if there is one, or else the cheapest number to work out.
pub(super) fn find(board: &Board, state: &State) -> Option<Idea> {
    let mut cheapest: Option<Idea> = None;
    for sum in 0..board.sums.sums.len() {
        let idea = match board.open_in(state, sum)[..] {
            [] if !board.sums.sums[sum].holds(&state.values) => return Some(Idea::Fails { sum }),
            [unknown] if !board.is_sign(unknown) => work_out(board, state, sum, unknown),
            _ => None,
        };
        match idea {
            Some(idea) if idea.is_dead_end() => return Some(idea),
            Some(idea)
                if cheapest
                    .as_ref()
                    .is_none_or(|best| idea.cost() < best.cost()) =>
            {
                cheapest = Some(idea)
            }
            _ => {}
        }
    }
    cheapest
}

fn work_out(board: &Board, state: &State, sum: usize, unknown: usize) -> Option<Idea> {
    let (left, right) = board.sums.sums[sum].main.sides()?;
    let (with_it, without_it) = match (times_in(left, unknown), times_in(right, unknown)) {
        (1, 0) => (left, right),
        (0, 1) => (right, left),
        _ => return None,
    };
    let mut working = Working {
        state,
        unknown,
        calculations: Vec::new(),
    };
    let target = working.forwards(without_it)?;
    let value = working.backwards(with_it, target)?;
    let result = Finding {
        unknown,
        obstacle: board.obstacle(state, unknown, &value),
        value,
    };
    Some(Idea::WorkOut {
        sum,
        calculations: working.calculations,
        is_backwards: with_it.word().is_none(),
        result,
    })
}

fn times_in(expr: &Expr, unknown: usize) -> usize {
    let mut times = 0;
    expr.each_word(&mut |word| times += word.unknowns().filter(|&other| other == unknown).count());
    times
}

/// The calculations that a person would write down.
struct Working<'a> {
    state: &'a State,
    unknown: usize,
    calculations: Vec<Calculation>,
}

impl Working<'_> {
    fn calculate(&mut self, left: Number, op: Op, right: Number) -> Option<Number> {
        let result = left.apply(op, &right).ok()?;
        self.calculations.push(Calculation {
            left,
            op,
            right,
            result: result.clone(),
        });
        Some(result)
    }

    /// The value of what does not hold the unknown.
    fn forwards(&mut self, expr: &Expr) -> Option<Number> {
        match expr {
            Expr::Chain(first, rest) => self.chain_forwards(first, rest),
            _ => expr.value(10, &self.state.values).ok(),
        }
    }

    fn chain_forwards(&mut self, first: &Expr, rest: &[(Op, Expr)]) -> Option<Number> {
        let mut value = self.forwards(first)?;
        for (op, operand) in rest {
            let operand = self.forwards(operand)?;
            value = self.calculate(value, *op, operand)?;
        }
        Some(value)
    }

    /// The value of the unknown that brings an expression to the target, if there is just one.
    fn backwards(&mut self, expr: &Expr, mut target: Number) -> Option<Number> {
        let (first, rest) = match expr {
            Expr::Word(_) => return Some(target),
            Expr::Chain(first, rest) => (first, rest),
            _ => return None,
        };
        // Where all is added, the other numbers are simply taken from the total.
        if rest.iter().all(|(op, _)| *op == Op::Add) {
            let mut with_unknown = None;
            for addend in std::iter::once(&**first).chain(rest.iter().map(|(_, addend)| addend)) {
                if times_in(addend, self.unknown) > 0 {
                    with_unknown = Some(addend);
                } else {
                    let value = self.forwards(addend)?;
                    target = self.calculate(target, Op::Subtract, value)?;
                }
            }
            return self.backwards(with_unknown?, target);
        }
        for (index, (op, operand)) in rest.iter().enumerate().rev() {
            if times_in(operand, self.unknown) > 0 {
                let before = self.chain_forwards(first, &rest[..index])?;
                let operand_target = match op {
                    Op::Add => self.calculate(target, Op::Subtract, before),
                    Op::Subtract => self.calculate(before, Op::Subtract, target),
                    Op::Multiply => self.calculate(target, Op::Divide, before),
                    Op::Divide if before != Number::Small(0) => {
                        self.calculate(before, Op::Divide, target)
                    }
                    _ => None,
                };
                return self.backwards(operand, operand_target?);
            }
            let operand = self.forwards(operand)?;
            let opposite = match op {
                Op::Add => Op::Subtract,
                Op::Subtract => Op::Add,
                Op::Multiply => Op::Divide,
                Op::Divide if operand != Number::Small(0) => Op::Multiply,
                _ => return None,
            };
            target = self.calculate(target, opposite, operand)?;
        }
        self.backwards(first, target)
    }
}
