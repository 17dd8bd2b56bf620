//! Rules that a solver would write down before starting.

use num_bigint::BigInt;
use sumsmith_model::{Comparison, Constraint, Expr, Number, Op, Word};
use sumsmith_proof::reason::Restatement;

use super::{Setup, blocks, decimals, swaps};

/// What a proof may take on beyond the puzzle's rules. A hint takes on nothing.
#[derive(Default)]
pub(crate) struct Liberties {
    /// Letters that can swap may be put in order.
    pub may_swap: bool,
    /// Only solutions that reach this value of the goal need be looked for.
    pub target: Option<Number>,
}

/// A new rule, and how it comes about.
pub(super) type Restated = (Constraint, Restatement);

pub(super) fn all(setup: &Setup, liberties: &Liberties) -> Vec<Restated> {
    let mut all = Vec::new();
    for (from, rule) in setup.catalogue.rules.iter().enumerate() {
        all.extend(multiplied_across(rule, from));
        all.extend(decimals::without_points(rule, from));
        all.extend(cancelled(setup, rule, from));
        all.extend(blocks::collected(setup, rule, from));
    }
    all.extend(
        liberties
            .target
            .as_ref()
            .and_then(|best| target(setup, best)),
    );
    if liberties.may_swap {
        all.extend(swaps::all(setup));
    }
    all
}

fn target(setup: &Setup, best: &Number) -> Option<Restated> {
    let goal = setup.puzzle.goal.as_ref()?;
    let whole = |value: &BigInt| Expr::Constant(value.clone());
    let best = match best {
        Number::Large(ratio) if !ratio.is_integer() => {
            whole(ratio.numer()).then(Op::Divide, whole(ratio.denom()))
        }
        _ => Expr::Constant(best.whole()?),
    };
    let comparison = if goal.maximize {
        Comparison::AtLeast
    } else {
        Comparison::AtMost
    };
    Some((
        Constraint::Compare(goal.expr.clone(), comparison, best),
        Restatement::Target,
    ))
}

fn multiplied_across(rule: &Constraint, from: usize) -> Option<Restated> {
    let (left, right) = rule.sides()?;
    let times = |one: &Word, other: &Word| Expr::from(one).then(Op::Multiply, other);
    let across = match (left.two_words(Op::Divide), right.two_words(Op::Divide)) {
        (Some((top, bottom)), Some((other_top, other_bottom))) => {
            Constraint::equal(times(top, other_bottom), times(other_top, bottom))
        }
        (Some((top, bottom)), None) => Constraint::equal(times(right.word()?, bottom), top),
        (None, Some((top, bottom))) => Constraint::equal(times(left.word()?, bottom), top),
        (None, None) => return None,
    };
    Some((across, Restatement::MultiplyAcross { from }))
}

/// `ABA × CD = CDCD` as `ABA = 101`.
fn cancelled(setup: &Setup, rule: &Constraint, from: usize) -> Option<Restated> {
    let (left, right) = rule.sides()?;
    let (work, whole) = match right.word() {
        Some(whole) => (left, whole),
        None => (right, left.word()?),
    };
    let (first, second) = work.two_words(Op::Multiply)?;
    let is_repeated = |block: &Word| {
        whole.len() > block.len() && whole.chunks(block.len()).all(|chunk| chunk == &block[..])
    };
    let (block, other) = [(first, second), (second, first)]
        .into_iter()
        .find(|(block, _)| is_repeated(block))?;
    // Only what is not 0 can be cancelled.
    if !setup.leading.contains(&block[0].unknown()?) {
        return None;
    }
    let shift = i128::from(setup.base).checked_pow(block.len() as u32)?;
    let mut times: i128 = 0;
    for _ in 0..whole.len() / block.len() {
        times = times.checked_mul(shift)?.checked_add(1)?;
    }
    let how = Restatement::Cancel {
        from,
        whole: whole.clone(),
        block: block.clone(),
        times,
    };
    Some((Constraint::equal(other, Expr::Constant(times.into())), how))
}
