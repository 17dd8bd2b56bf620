//! Rules that a solver would write down before starting.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::Model;
use sumsmith_model::{Addition, Comparison, Constraint, Expr, Number, Op, Symbol, Word};
use sumsmith_proof::reason::{Restatement, Var};

/// What a proof may take on beyond the puzzle's rules. A hint takes on nothing.
#[derive(Default)]
pub struct Liberties {
    /// Letters that can swap may be put in order.
    pub may_swap: bool,
    /// The best value of the goal.
    pub best: Option<Number>,
}

pub(super) fn all(model: &Model, liberties: &Liberties) -> Vec<(Constraint, Restatement)> {
    let mut all = Vec::new();
    for (from, rule) in model.legend.rules.iter().enumerate() {
        all.extend(multiplied_across(rule).map(|it| (it, Restatement::MultiplyAcross { from })));
        all.extend(without_points(rule, from));
        all.extend(cancelled(model, rule, from));
    }
    if let Some((goal, best)) = model
        .puzzle
        .goal
        .as_ref()
        .zip(liberties.best.as_ref().and_then(constant))
    {
        let comparison = if goal.maximize {
            Comparison::AtLeast
        } else {
            Comparison::AtMost
        };
        all.push((
            Constraint::Compare(goal.expr.clone(), comparison, best),
            Restatement::Aim,
        ));
    }
    if liberties.may_swap {
        all.extend(swaps(model));
    }
    all
}

fn constant(number: &Number) -> Option<Expr> {
    let whole = |value: &BigInt| Expr::Constant(value.clone());
    match number {
        Number::Large(ratio) if !ratio.is_integer() => {
            Some(whole(ratio.numer()).then(Op::Divide, whole(ratio.denom())))
        }
        _ => number.whole().map(Expr::Constant),
    }
}

fn multiplied_across(rule: &Constraint) -> Option<Constraint> {
    let (left, right) = rule.sides()?;
    let times = |a: &Word, b: &Word| Expr::from(a).then(Op::Multiply, b);
    match (left.two_words(Op::Divide), right.two_words(Op::Divide)) {
        (Some((a, b)), Some((c, d))) => Some(Constraint::equal(times(a, d), times(c, b))),
        (Some((a, b)), None) => Some(Constraint::equal(times(right.word()?, b), a)),
        (None, Some((a, b))) => Some(Constraint::equal(times(left.word()?, b), a)),
        (None, None) => None,
    }
}

/// A whole-number expression that stands for itself divided by 10 so many times.
struct Shifted {
    expr: Expr,
    places: usize,
}

impl Shifted {
    fn of(expr: &Expr) -> Option<Self> {
        if let Some((whole, fraction)) = expr.decimal() {
            let mut symbols: Vec<_> = whole.iter().chain(fraction.iter()).copied().collect();
            symbols.drain(
                ..symbols
                    .iter()
                    .position(|&it| it != Symbol::Digit(0))
                    .unwrap_or(symbols.len() - 1),
            );
            return Some(Self {
                expr: Expr::Word(symbols.into_iter().collect()),
                places: fraction.len(),
            });
        }
        let Expr::Chain(first, rest) = expr else {
            return expr.word().map(|_| Self {
                expr: expr.clone(),
                places: 0,
            });
        };
        let first = Self::of(first)?;
        let rest: Vec<_> = rest
            .iter()
            .map(|(op, it)| Some((*op, Self::of(it)?)))
            .collect::<Option<_>>()?;
        let all = || rest.iter().map(|it| it.1.places).chain([first.places]);
        let is_sum = rest.iter().all(|it| it.0.is_additive());
        (is_sum || rest.iter().all(|it| it.0 == Op::Multiply)).then_some(())?;
        let places = if is_sum { all().max()? } else { all().sum() };
        let part = |it: &Self| {
            if is_sum {
                it.to(places)
            } else {
                Some(it.expr.clone())
            }
        };
        let rest = rest
            .iter()
            .map(|(op, it)| Some((*op, part(it)?)))
            .collect::<Option<_>>()?;
        Some(Self {
            expr: Expr::Chain(part(&first)?.into(), rest),
            places,
        })
    }

    /// The same value, with more places.
    fn to(&self, places: usize) -> Option<Expr> {
        let zeros = std::iter::repeat_n(Symbol::Digit(0), places - self.places);
        match self.expr.word() {
            Some(word) => Some(Expr::Word(word.iter().copied().chain(zeros).collect())),
            None => (places == self.places).then(|| self.expr.clone()),
        }
    }
}

/// `A.B + C = 4.5` as `AB + C0 = 45`.
fn without_points(rule: &Constraint, from: usize) -> Option<(Constraint, Restatement)> {
    let (left, right) = rule.sides()?;
    let (left, right) = (Shifted::of(left)?, Shifted::of(right)?);
    let places = Some(left.places.max(right.places)).filter(|it| (1..12).contains(it))?;
    let how = Restatement::WithoutPoints {
        from,
        times: 10i128.pow(places as u32),
    };
    Some((Constraint::equal(left.to(places)?, right.to(places)?), how))
}

/// `ABA × CD = CDCD` as `ABA = 101`.
fn cancelled(model: &Model, rule: &Constraint, from: usize) -> Option<(Constraint, Restatement)> {
    let (left, right) = rule.sides()?;
    let (work, whole) = right
        .word()
        .map(|it| (left, it))
        .or(left.word().map(|it| (right, it)))?;
    let (a, b) = work.two_words(Op::Multiply)?;
    let repeats = |block: &Word| {
        whole.len() > block.len() && whole.chunks(block.len()).all(|it| it == &block[..])
    };
    let (block, other) = [(a, b), (b, a)]
        .into_iter()
        .find(|(block, _)| repeats(block))?;
    block[0]
        .unknown()
        .filter(|first| model.leading.contains(first))?;
    let step = i128::from(model.base).checked_pow(block.len() as u32)?;
    let times = (0..whole.len() / block.len())
        .try_fold(0i128, |sum, _| sum.checked_mul(step)?.checked_add(1))?;
    let how = Restatement::Cancel {
        from,
        whole: whole.clone(),
        block: block.clone(),
        times,
    };
    Some((Constraint::equal(other, Expr::Constant(times.into())), how))
}

/// Pairs of letters, no two with a letter in common.
fn swaps(model: &Model) -> Vec<(Constraint, Restatement)> {
    let mut is_free = vec![true; model.legend.unknowns];
    for expr in model
        .puzzle
        .asked_value()
        .into_iter()
        .chain(model.puzzle.goal.as_ref().map(|it| &it.expr))
    {
        expr.each_word(&mut |word| word.unknowns().for_each(|var| is_free[var] = false));
    }
    let mut swaps = Vec::new();
    for (at, &a) in model.group.iter().enumerate() {
        let is_twin = |&&b: &&Var| {
            is_free[a]
                && is_free[b]
                && model.start[a] == model.start[b]
                && model.rivals[a].len() == model.rivals[b].len()
                && model.leading.contains(&a) == model.leading.contains(&b)
                && model
                    .legend
                    .rules
                    .iter()
                    .all(|rule| is_symmetric(rule, a, b))
        };
        if let Some(&b) = model.group[at + 1..].iter().find(is_twin) {
            (is_free[a], is_free[b]) = (false, false);
            let [less, more] = [a, b].map(|var| Expr::from(Symbol::Unknown(var as u16)));
            swaps.push((
                Constraint::Compare(less, Comparison::Less, more),
                Restatement::Swap(a, b),
            ));
        }
    }
    swaps
}

fn is_symmetric(rule: &Constraint, a: Var, b: Var) -> bool {
    let is_either = |var: Var| var == a || var == b;
    if let Some(sum) = Addition::of(rule) {
        let counts = |var: Var| {
            let mut counts = BTreeMap::new();
            for (words, sign) in [(&sum.addends, 1), (&sum.totals, -1)] {
                let places = words.iter().flat_map(|word| word.iter().rev().enumerate());
                places
                    .filter(|it| it.1.unknown() == Some(var))
                    .for_each(|it| *counts.entry(it.0).or_insert(0) += sign);
            }
            counts
        };
        return counts(a) == counts(b);
    }
    let swapped = |symbol: &Symbol| match symbol.unknown() {
        Some(var) if is_either(var) => Symbol::Unknown((a + b - var) as u16),
        _ => *symbol,
    };
    let product = rule
        .sides()
        .and_then(|(work, result)| work.two_words(Op::Multiply).zip(result.word()));
    match product {
        Some(((x, y), result)) if x.iter().map(swapped).eq(y.iter().copied()) => {
            !result.unknowns().any(is_either)
        }
        _ => !rule.unknowns().into_iter().any(is_either),
    }
}
