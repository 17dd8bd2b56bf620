//! The most and the least that part of a small equation can come to.

use smallvec::SmallVec;

use super::form::{Form, Origin, weighted};
use crate::state::View;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Extreme, Factor, Finding, Line, Reason, Source, Spill, Term, Var};

/// More terms than this can't be taken in at a glance.
const MOST_TERMS: usize = 10;

type Terms = SmallVec<[(Var, i64); 10]>;
type Values = SmallVec<[(Var, u8); 10]>;

/// The most that the terms add up to, and the values that give it. Letters that all differ are dealt
/// their digits by weight, if that gives less than each at its own best.
fn most(terms: &[(Var, i64)], view: View) -> (i64, Values) {
    let end = |digits: Digits, times: i64| {
        if times > 0 {
            digits.greatest()
        } else {
            digits.least()
        }
        .unwrap_or(0)
    };
    let mut values: Values = terms
        .iter()
        .map(|&(var, times)| (var, end(view.digits(var), times)))
        .collect();
    let total = |values: &Values| {
        terms
            .iter()
            .zip(values)
            .map(|(term, value)| term.1 * i64::from(value.1))
            .sum::<i64>()
    };
    for sign in [1, -1] {
        let is_dealt =
            |&at: &usize| terms[at].1 * sign > 0 && view.model.group.contains(&terms[at].0);
        let mut order: SmallVec<[usize; 10]> = (0..terms.len()).filter(is_dealt).collect();
        let mut free = order
            .iter()
            .fold(Digits::NONE, |all, &at| all | view.digits(terms[at].0));
        if order.len() < 2 || free.len() < order.len() {
            continue;
        }
        order.sort_by_key(|&at| -terms[at].1.abs());
        let mut dealt = values.clone();
        for at in order {
            dealt[at].1 = end(free, sign);
            free = free.without(dealt[at].1);
        }
        if total(&dealt) < total(&values) {
            values = dealt;
        }
    }
    (total(&values), values)
}

/// `times × target` is `rest` and `constant`.
pub(super) struct Bound {
    target: Var,
    times: i64,
    rest: Terms,
    constant: i64,
    is_carry_out: bool,
}

impl Bound {
    /// Each unknown or carry of the equation that it could bound; of a whole equation, the heaviest.
    pub(super) fn each(form: &Form, origin: Origin) -> impl Iterator<Item = Self> {
        let is_whole = matches!(origin, Origin::Collected(_));
        let is_plain = form.products.is_empty() && form.terms.len() <= MOST_TERMS;
        let targets: Terms = match form.spill {
            Spill::Carry { var, worth } if is_plain && matches!(origin, Origin::Column(_)) => {
                smallvec::smallvec![(var, worth)]
            }
            Spill::None if is_plain => form
                .terms
                .iter()
                .copied()
                .take(if is_whole { 1 } else { MOST_TERMS })
                .collect(),
            _ => Terms::new(),
        };
        targets.into_iter().map(move |(target, times)| Self {
            target,
            times: times.abs(),
            rest: form
                .terms
                .iter()
                .filter(|it| it.0 != target)
                .map(|it| (it.0, -it.1 * times.signum()))
                .collect(),
            constant: -form.constant * times.signum(),
            is_carry_out: form.spill != Spill::None,
        })
    }

    fn end(&self, is_most: bool, view: View) -> (i64, Values) {
        let sign = if is_most { 1 } else { -1 };
        let (total, values) = most(
            &self
                .rest
                .iter()
                .map(|it| (it.0, it.1 * sign))
                .collect::<Terms>(),
            view,
        );
        (self.constant + sign * total, values)
    }

    fn allows(&self, is_most: bool, total: i64) -> Digits {
        match is_most {
            true => Digits::below((total.div_euclid(self.times) + 1).clamp(0, 64) as u8),
            false => {
                Digits::ALL - Digits::below((-(-total).div_euclid(self.times)).clamp(0, 64) as u8)
            }
        }
    }

    /// The ends that rule something out; one is enough for a dead end.
    fn telling(&self, view: View) -> SmallVec<[(bool, i64, Values); 2]> {
        let (digits, mut ends) = (view.digits(self.target), SmallVec::new());
        for is_most in [false, true] {
            let (total, values) = self.end(is_most, view);
            match digits & self.allows(is_most, total) {
                left if left.is_empty() => return smallvec::smallvec![(is_most, total, values)],
                left if left != digits => ends.push((is_most, total, values)),
                _ => {}
            }
        }
        ends
    }

    pub(super) fn find(&self, view: View) -> Option<Finding> {
        let ends = self.telling(view);
        let left = ends
            .iter()
            .map(|it| self.allows(it.0, it.1))
            .reduce(|a, b| a & b)?;
        // Large weights are harder to multiply out than digits are to add.
        let effort: u32 = self
            .rest
            .iter()
            .map(|it| 1 + it.1.unsigned_abs().ilog10() / 2 + u32::from(it.1.abs() > 1))
            .sum();
        view.narrowed([(self.target, left)], 11 + ends.len() as u32 * (3 + effort))
    }

    /// The same end with each side of the line at its own extreme. There is none if the bound rests on
    /// letters of the two sides differing, as it may in a subtraction.
    fn by_sides(&self, end: &Extreme, line: &Line, view: View) -> Option<Extreme> {
        let sign = if end.is_most { 1 } else { -1 };
        let is_right = |it: &(Var, i64)| {
            line.right
                .iter()
                .any(|term| term.factors.contains(&Factor::Open(it.0)))
        };
        let (right, left): (Terms, Terms) = self
            .rest
            .iter()
            .map(|it| (it.0, it.1 * sign))
            .partition(is_right);
        let (left, right) = (most(&left, view), most(&right, view));
        let values = left.1.into_iter().chain(right.1).collect();
        (self.constant + sign * (left.0 + right.0) == end.total)
            .then_some(Extreme { values, ..*end })
    }

    pub(super) fn reason(&self, line: Line, view: View) -> Reason {
        if let Some(sides) =
            gap(&line, view).filter(|_| self.find(view).is_some_and(|it| it.is_dead_end))
        {
            return Reason::Gap { line, sides };
        }
        let extreme = |(is_most, total, values): (bool, i64, Values)| Extreme {
            is_most,
            total,
            values: values.to_vec(),
        };
        let ends: Vec<_> = self.telling(view).into_iter().map(extreme).collect();
        let mut rest: Vec<Term> = self.rest.iter().map(|it| weighted(it.0, it.1)).collect();
        if self.constant != 0 || rest.iter().all(|it| it.is_taken_away) {
            rest.push(Term {
                is_taken_away: self.constant < 0,
                factors: vec![Factor::Number(self.constant.abs())],
            });
        }
        rest = moved_across(&line, self.target, self.times).unwrap_or(rest);
        rest.sort_by_key(|term| term.is_taken_away);
        let is_plain = |side: &[Term]| {
            side.iter().flat_map(|it| &it.factors).all(|it| !matches!(it, Factor::Open(var) if line.left.iter().any(|left| left.factors.contains(&Factor::Open(*var)))))
        };
        let by_sides: Option<Vec<_>> = ends
            .iter()
            .map(|end| self.by_sides(end, &line, view))
            .collect();
        match (
            &line.spill,
            by_sides.filter(|_| self.is_carry_out && is_plain(&line.right)),
        ) {
            (&Spill::Carry { worth, .. }, Some(ends))
                if matches!(line.source, Source::Column(..)) =>
            {
                carry_reason(line, ends, worth, view)
            }
            _ => Reason::Bound {
                line,
                target: self.target,
                times: self.times,
                rest,
                ends,
                among: view.digits(self.target),
            },
        }
    }
}

/// A column's other terms as they are written, with the target alone on its side.
fn moved_across(line: &Line, target: Var, times: i64) -> Option<Vec<Term>> {
    let is_target = |term: &&Term| term.factors.contains(&Factor::Open(target));
    let on = |side: &[Term]| side.iter().filter(is_target).count();
    let (own, other) = match (on(&line.left), on(&line.right)) {
        (1, 0) => (&line.left, &line.right),
        (0, 1) => (&line.right, &line.left),
        _ => return None,
    };
    let is_turned = own.iter().find(is_target)?.is_taken_away;
    let moved = |term: &Term, turns: bool| Term {
        is_taken_away: term.is_taken_away != turns,
        ..term.clone()
    };
    let others = own
        .iter()
        .filter(|it| !is_target(it))
        .map(|it| moved(it, !is_turned));
    let mut rest: Vec<_> = other
        .iter()
        .map(|it| moved(it, is_turned))
        .chain(others)
        .collect();
    rest.retain(|it| it.factors != [Factor::Number(0)]);
    let is_column = matches!(line.source, Source::Column(..)) && line.spill == Spill::None;
    (is_column && times == 1 && rest.iter().any(|it| !it.is_taken_away)).then_some(rest)
}

/// The ends of a line's two sides, if those can't meet.
fn gap(line: &Line, view: View) -> Option<[Extreme; 2]> {
    let end = |side: &[Term], is_most: bool| {
        let (sign, mut terms, mut constant) = (if is_most { 1 } else { -1 }, Terms::new(), 0);
        for term in side {
            let (mut times, mut open) = (if term.is_taken_away { -1 } else { 1 }, None);
            for factor in &term.factors {
                match *factor {
                    Factor::Number(number) => times *= number,
                    Factor::Open(var) => open = Some(var),
                }
            }
            match (open, terms.iter_mut().find(|it| Some(it.0) == open)) {
                (None, _) => constant += times,
                (Some(_), Some(earlier)) => earlier.1 += sign * times,
                (Some(var), None) => terms.push((var, sign * times)),
            }
        }
        let (total, values) = most(&terms, view);
        Extreme {
            is_most,
            values: values.to_vec(),
            total: constant + sign * total,
        }
    };
    let ends = [false, true].map(|is_most| [end(&line.left, is_most), end(&line.right, !is_most)]);
    let are_apart = |[left, right]: &[Extreme; 2]| {
        if left.is_most {
            left.total < right.total
        } else {
            left.total > right.total
        }
    };
    ends.into_iter()
        .find(are_apart)
        .filter(|_| line.spill == Spill::None)
}

/// The same ends, told as those of the column's left side and of the digit beneath it.
fn carry_reason(line: Line, ends: Vec<Extreme>, worth: i64, view: View) -> Reason {
    let beneath = line.right.iter().flat_map(|it| &it.factors).find_map(|it| {
        if let Factor::Open(var) = it {
            Some(*var)
        } else {
            None
        }
    });
    let (mut lefts, mut total) = (Vec::new(), Vec::new());
    for Extreme {
        is_most,
        mut values,
        ..
    } in ends
    {
        let is_most = is_most == (worth < 0);
        let own = values
            .iter()
            .position(|it| Some(it.0) == beneath)
            .map(|at| values.remove(at));
        let factor = |factor: &Factor| match factor {
            Factor::Number(number) => *number,
            Factor::Open(var) => values
                .iter()
                .find(|it| it.0 == *var)
                .map_or(0, |it| it.1.into()),
        };
        let term = |term: &Term| {
            term.factors.iter().map(factor).product::<i64>()
                * if term.is_taken_away { -1 } else { 1 }
        };
        let sum: i64 = line.left.iter().map(term).sum();
        // The digit beneath matters only if the left side alone would allow more.
        let digit = sum.rem_euclid(view.model.base.into()) as u8;
        total.push(own.filter(|it| if is_most { it.1 > digit } else { it.1 < digit }));
        lefts.push(Extreme {
            is_most,
            values,
            total: sum,
        });
    }
    Reason::CarryBound {
        line,
        ends: lefts,
        total,
    }
}
