//! Rules taken whole: testing one, and finishing a working.

use crate::state::View;
use sumsmith_model::{Constraint, Digits, Expr, Op, Word, Working};
use sumsmith_proof::reason::{Finding, Reason, Var};

/// Longer values are not written out.
const SHOWN_DIGITS: usize = 30;

fn values(view: View) -> Vec<u8> {
    (0..view.model.legend.unknowns)
        .map(|var| view.known(var).unwrap_or(0))
        .collect()
}

/// Whether it can be tried with each digit at a glance, as `A < 5`, `AB % 7 = 4` and `1A is prime` can.
fn is_simple(constraint: &Constraint) -> bool {
    let is_short = |side: &Expr| match side {
        Expr::Word(word) => word.len() <= 2,
        Expr::Constant(_) => true,
        _ => side
            .two_words(Op::Remainder)
            .is_some_and(|(a, b)| a.len() <= 2 && b.len() == 1),
    };
    match constraint {
        Constraint::Compare(left, _, right) => is_short(left) && is_short(right),
        Constraint::Is(_, subject) => is_short(subject),
        Constraint::Any(_) => false,
    }
}

fn open(rule: usize, view: View) -> impl Iterator<Item = Var> {
    view.model.rules[rule]
        .unknowns
        .iter()
        .copied()
        .filter(move |&var| view.is_open(var))
}

pub(super) fn test(rule: usize, view: View) -> Option<Finding> {
    let (constraint, mut open) = (&view.model.legend.rules[rule], open(rule, view));
    let var = open.next();
    if open.next().is_some() || var.is_some() && !is_simple(constraint) {
        return None;
    }
    let mut values = values(view);
    let Some(var) = var else {
        let mut symbols = 0;
        constraint.each_word(&mut |word| symbols += word.len() as u32);
        return (constraint.holds(view.model.base, &values) == Ok(false))
            .then(|| Finding::dead_end(10 + symbols));
    };
    let fits = |&digit: &u8| {
        values[var] = digit;
        constraint.holds(view.model.base, &values) != Ok(false)
    };
    let fitting: Digits = view.digits(var).iter().filter(fits).collect();
    view.narrowed([(var, fitting)], 8 + view.digits(var).len() as u32 / 2)
}

pub(super) fn test_reason(rule: usize, view: View) -> Reason {
    if let Some(var) = open(rule, view).next() {
        return Reason::Condition {
            rule,
            var,
            among: view.digits(var),
        };
    }
    let all = values(view);
    let shown = |side: &Expr| {
        Some(side.value(view.model.base, &all).ok()?.to_string())
            .filter(|it| it.len() <= SHOWN_DIGITS)
    };
    let sides = match &view.model.legend.rules[rule] {
        Constraint::Compare(left, _, right) => shown(left).zip(shown(right)).map(Into::into),
        Constraint::Is(..) | Constraint::Any(_) => None,
    };
    Reason::Test {
        rule,
        values: view.model.rules[rule]
            .unknowns
            .iter()
            .map(|&var| (var, all[var]))
            .collect(),
        sides,
    }
}

/// The two numbers from which all of a long working follows, once they are known.
pub fn fill_in(view: View) -> Option<Reason> {
    let value = |word: &Word| (word.len() < 20).then(|| view.value(word))?;
    let both = |a: &Word, op: Op, b: &Word| {
        Some(Reason::FillIn {
            numbers: [value(a)?, value(b)?],
            op,
        })
    };
    match view.model.puzzle.alphametic()?.workings().first()? {
        Working::Product(it) if !it.partials.is_empty() => {
            both(&it.multiplicand, Op::Multiply, &it.multiplier)
        }
        Working::Division(it) => both(&it.dividend, Op::Divide, &it.divisor).or_else(|| {
            both(&it.divisor, Op::Multiply, &it.quotient).filter(|_| it.remainder().is_none())
        }),
        _ => None,
    }
}
