//! The most and the least that part of a small equation can come to.

use smallvec::{SmallVec, smallvec};
use sumsmith_model::Digits;
use sumsmith_proof::reason::{
    Balance, Equation, Extreme, Factor, Finding, Inference, Source, Term, Var,
};

use super::Form;
use crate::view::View;

/// More terms than this can't be taken in at a glance.
const MOST_TERMS: usize = 10;
const COST_OF_BOUND: u32 = 11;
/// It is odd to bound ten times a carry that stands in an equation.
const COST_OF_BOUNDING_TENS: u32 = 10;
const COST_OF_END: u32 = 3;

type Weights = SmallVec<[(Var, i64); MOST_TERMS]>;

fn sign_of(is_most: bool) -> i64 {
    if is_most { 1 } else { -1 }
}

/// The digit that makes most of a term with this weight.
fn best_digit(digits: Digits, weight: i64) -> u8 {
    let best = if weight > 0 {
        digits.greatest()
    } else {
        digits.least()
    };
    best.unwrap_or(0)
}

/// A digit for each of some terms.
type Values = [u8; MOST_TERMS];

fn total(terms: &[(Var, i64)], values: &Values) -> i64 {
    let mut total = 0;
    for (&(_, weight), &digit) in terms.iter().zip(values) {
        total += weight * i64::from(digit);
    }
    total
}

/// The values that take the terms furthest one way, if two letters may have one digit.
fn each_at_its_best(terms: &[(Var, i64)], is_most: bool, view: View) -> Values {
    let mut values = [0; MOST_TERMS];
    for (value, &(var, weight)) in values.iter_mut().zip(terms) {
        *value = best_digit(view.digits(var), weight * sign_of(is_most));
    }
    values
}

/// The values that take the terms furthest one way. Letters that all differ are dealt their digits
/// by weight, if that is tighter than giving each its own best.
fn furthest(terms: &[(Var, i64)], is_most: bool, view: View) -> Values {
    let direction = sign_of(is_most);
    let mut values = each_at_its_best(terms, is_most, view);
    for sign in [1, -1] {
        let mut order = [0; MOST_TERMS];
        let mut count = 0;
        let mut free = Digits::NONE;
        for (index, &(var, weight)) in terms.iter().enumerate() {
            if weight * direction * sign > 0 && view.setup.is_in_group[var] {
                order[count] = index;
                count += 1;
                free = free | view.digits(var);
            }
        }
        if count < 2 || free.len() < count {
            continue;
        }
        order[..count].sort_by_key(|&index| -terms[index].1.abs());
        let mut dealt = values;
        for &index in &order[..count] {
            dealt[index] = best_digit(free, sign);
            free = free.without(dealt[index]);
        }
        if direction * total(terms, &dealt) < direction * total(terms, &values) {
            values = dealt;
        }
    }
    values
}

fn extreme(terms: &[(Var, i64)], constant: i64, is_most: bool, view: View) -> Extreme {
    let values = furthest(terms, is_most, view);
    Extreme {
        is_most,
        total: constant + total(terms, &values),
        values: terms.iter().map(|&(var, _)| var).zip(values).collect(),
    }
}

/// `times × target` balances `rest` and `constant`.
pub(super) struct Bound {
    target: Var,
    times: i64,
    rest: Weights,
    constant: i64,
    /// For an inequality, whether it is the most that is bounded, and not the least.
    only_end: Option<bool>,
    surcharge: u32,
    /// Whether the target is what a column of a subtraction borrows.
    is_borrow: bool,
}

impl Bound {
    /// Each unknown or carry of the equation that it could bound.
    pub fn each(form: &Form, view: View) -> impl Iterator<Item = Self> {
        let targets: Weights = match form.balance {
            _ if !form.products.is_empty() || form.terms.len() > MOST_TERMS => Weights::new(),
            Balance::Multiple(_) => Weights::new(),
            Balance::Carry { var, worth } => smallvec![(var, worth)],
            _ if form.is_whole => Weights::from_slice(&form.terms[..1]),
            _ => Weights::from_slice(&form.terms),
        };
        targets.into_iter().map(move |(target, weight)| {
            let mut rest = Weights::new();
            for &(var, other) in &form.terms {
                if var != target {
                    rest.push((var, -other * weight.signum()));
                }
            }
            Self {
                target,
                times: weight.abs(),
                rest,
                constant: -form.constant * weight.signum(),
                surcharge: if view.setup.is_carry(target)
                    && weight.abs() > 1
                    && !matches!(form.balance, Balance::Carry { .. })
                {
                    COST_OF_BOUNDING_TENS
                } else {
                    0
                },
                is_borrow: matches!(form.balance, Balance::Carry { worth: 1.., .. }),
                only_end: (form.balance == Balance::AtLeast).then_some(weight < 0),
            }
        })
    }

    /// The digits that one end of the rest leaves for the target.
    fn allowed(&self, is_most: bool, view: View) -> Digits {
        let end = self.constant + total(&self.rest, &furthest(&self.rest, is_most, view));
        let below = |value: i64| Digits::below(value.clamp(0, 64) as u8);
        if is_most {
            below(end.div_euclid(self.times) + 1)
        } else {
            Digits::ALL - below(-(-end).div_euclid(self.times))
        }
    }

    /// The ends that rule something out, each with what it leaves. One is enough for a dead end.
    fn telling_ends(&self, view: View) -> SmallVec<[(bool, Digits); 2]> {
        let digits = view.digits(self.target);
        let mut ends = SmallVec::new();
        for is_most in [false, true] {
            if self.only_end.is_some_and(|only| only != is_most) {
                continue;
            }
            let left = digits & self.allowed(is_most, view);
            if left.is_empty() {
                return smallvec![(is_most, left)];
            }
            if left != digits {
                ends.push((is_most, left));
            }
        }
        ends
    }

    pub fn find(&self, view: View) -> Option<Finding> {
        let ends = self.telling_ends(view);
        let left = ends
            .iter()
            .map(|(_, left)| *left)
            .reduce(|one, other| one & other)?;
        // Large weights are harder to multiply out than digits are to add.
        let effort = |&(_, weight): &(Var, i64)| {
            1 + weight.unsigned_abs().ilog10() / 2 + u32::from(weight.abs() > 1)
        };
        let cost_per_end = COST_OF_END + self.rest.iter().map(effort).sum::<u32>();
        let mut cost = COST_OF_BOUND + self.surcharge + ends.len() as u32 * cost_per_end;
        // Such a bound can't be told of the column as it is written, but only of ten times its borrow.
        if self.is_borrow
            && ends
                .iter()
                .any(|&(is_most, _)| self.needs_letters_to_differ(is_most, view))
        {
            cost += COST_OF_BOUNDING_TENS;
        }
        view.narrowed([(self.target, left)], cost)
    }

    fn needs_letters_to_differ(&self, is_most: bool, view: View) -> bool {
        furthest(&self.rest, is_most, view) != each_at_its_best(&self.rest, is_most, view)
    }

    pub fn inference(&self, equation: &Equation, view: View) -> Inference {
        let ends = self.telling_ends(view);
        let ends: Vec<Extreme> = ends
            .iter()
            .map(|&(is_most, _)| extreme(&self.rest, self.constant, is_most, view))
            .collect();
        if let Some(inference) = self.as_carry_bound(equation, &ends, view) {
            return inference;
        }
        let mut rest = self
            .moved_across(equation)
            .unwrap_or_else(|| self.collected_rest());
        rest.sort_by_key(|term| term.is_taken_away);
        Inference::Bound {
            target: self.target,
            times: self.times,
            rest,
            ends,
            among: view.digits(self.target),
        }
    }

    fn collected_rest(&self) -> Vec<Term> {
        let mut rest: Vec<Term> = self
            .rest
            .iter()
            .map(|&(var, weight)| Term::weighted(var, weight))
            .collect();
        if self.constant != 0 || rest.iter().all(|term| term.is_taken_away) {
            rest.push(Term::number(self.constant));
        }
        rest
    }

    /// A column's other terms as they are written, with the target alone on its side.
    fn moved_across(&self, equation: &Equation) -> Option<Vec<Term>> {
        let is_column =
            matches!(equation.source, Source::Column(..)) && equation.balance == Balance::Equal;
        let is_in_rest =
            |var: Var| var == self.target || self.rest.iter().any(|(other, _)| *other == var);
        let mut factors = equation
            .left
            .iter()
            .chain(&equation.right)
            .flat_map(|term| &term.factors);
        // A letter that is taken from itself, or multiplied by 0, has no bound to put in.
        let has_idle_letter =
            factors.any(|factor| matches!(*factor, Factor::Open(var) if !is_in_rest(var)));
        if !is_column || self.times != 1 || has_idle_letter {
            return None;
        }
        let count_in = |side: &[Term]| side.iter().filter(|term| term.has(self.target)).count();
        let (own, other) = match (count_in(&equation.left), count_in(&equation.right)) {
            (1, 0) => (&equation.left, &equation.right),
            (0, 1) => (&equation.right, &equation.left),
            _ => return None,
        };
        let is_target_taken_away = own.iter().find(|term| term.has(self.target))?.is_taken_away;
        let mut rest = Vec::new();
        for (side, changes_sign) in [(other, is_target_taken_away), (own, !is_target_taken_away)] {
            for term in side {
                if !term.has(self.target) && term.factors != [Factor::Number(0)] {
                    rest.push(Term {
                        is_taken_away: term.is_taken_away != changes_sign,
                        factors: term.factors.clone(),
                    });
                }
            }
        }
        rest.iter().any(|term| !term.is_taken_away).then_some(rest)
    }

    /// The ends of a carry out, told as those of the column's left side and of the digit beneath it.
    /// There is no such telling if a bound rests on letters of the two sides differing.
    fn as_carry_bound(
        &self,
        equation: &Equation,
        ends: &[Extreme],
        view: View,
    ) -> Option<Inference> {
        let (Balance::Carry { worth, .. }, Source::Column(..)) =
            (equation.balance, &equation.source)
        else {
            return None;
        };
        let (left_terms, left_constant) = weights_of(&equation.left);
        let (right_terms, right_constant) = weights_of(&equation.right);
        if left_terms.len() > MOST_TERMS
            || right_terms
                .iter()
                .any(|(var, _)| left_terms.iter().any(|(other, _)| other == var))
        {
            return None;
        }
        let mut left_ends = Vec::new();
        let mut beneath = Vec::new();
        for end in ends {
            // The more a column of a subtraction comes to, the less it borrows.
            let is_most = if worth < 0 { end.is_most } else { !end.is_most };
            let left = extreme(&left_terms, left_constant, is_most, view);
            let right = extreme(&right_terms, right_constant, !is_most, view);
            if (right.total - left.total) * worth.signum() != end.total {
                return None;
            }
            // The digit beneath matters only if the left side alone would allow more.
            let last_digit = left.total.rem_euclid(view.setup.base.into()) as u8;
            let matters = |&(_, digit): &(Var, u8)| {
                if is_most {
                    digit > last_digit
                } else {
                    digit < last_digit
                }
            };
            beneath.push(right.values.first().copied().filter(matters));
            left_ends.push(left);
        }
        let among = view.digits(self.target);
        Some(Inference::CarryBound {
            ends: left_ends,
            beneath,
            among: (among != view.setup.start[self.target]).then_some(among),
        })
    }
}

/// The weight of each unknown in a side that has no products of unknowns, and its constant.
fn weights_of(side: &[Term]) -> (Weights, i64) {
    let mut form = Form::constant(0);
    for term in side {
        let open = term.factors.iter().find_map(|factor| match factor {
            Factor::Open(var) => Some(*var),
            Factor::Number(_) => None,
        });
        match open {
            Some(var) => form.add_var(var, term.value(&[(var, 1)]).unwrap_or(0)),
            None => form.constant += term.value(&[]).unwrap_or(0),
        }
    }
    (form.terms.into_iter().collect(), form.constant)
}

/// One end of a side that only adds one letter to a number, whatever that letter's candidates are.
fn with_any_digit(side: &[Term], is_most: bool, view: View) -> Option<Extreme> {
    let (terms, constant) = weights_of(side);
    let [(letter, 1)] = terms[..] else {
        return None;
    };
    let digit = if is_most { view.setup.base - 1 } else { 0 };
    (!view.setup.is_carry(letter)).then(|| Extreme {
        is_most,
        values: vec![(letter, digit)],
        total: constant + i64::from(digit),
    })
}

/// The ends of an equation's two sides, if those can't meet.
pub(super) fn gap(equation: &Equation, view: View) -> Option<[Extreme; 2]> {
    let end = |side: &[Term], is_most: bool| {
        let (terms, constant) = weights_of(side);
        extreme(&terms, constant, is_most, view)
    };
    if equation.left.len().max(equation.right.len()) > MOST_TERMS {
        return None;
    }
    for left_is_most in [true, false] {
        let can_clash = equation.balance == Balance::Equal
            || equation.balance == Balance::AtLeast && left_is_most;
        let left = end(&equation.left, left_is_most);
        // It is less to think about if no digit at all would do for a lone letter on the right.
        let rights = [
            with_any_digit(&equation.right, !left_is_most, view),
            Some(end(&equation.right, !left_is_most)),
        ];
        for right in rights.into_iter().flatten() {
            if can_clash && sign_of(left_is_most) * (right.total - left.total) > 0 {
                return Some([left, right]);
            }
        }
    }
    None
}
