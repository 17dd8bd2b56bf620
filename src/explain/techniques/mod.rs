//! The places where something may be found, and the ways to split into cases.

mod bounds;
mod digits;
mod factors;
mod form;
mod numbers;
mod rules;
mod sets;
mod ways;

use form::Origin;
pub(super) use rules::fill_in;

use super::model::{Model, Out};
use super::reason::{Assumption, Finding, Reason, Style, Var};
use super::state::View;
use crate::puzzle::Digits;
use bounds::Bound;
use factors::Factors;
use form::Form;
use numbers::Reading;
use sets::Sets;
use ways::{Enumeration, Twins};

/// Pairs of columns past this many are not compared.
const MOST_SUBSTITUTIONS: usize = 200;
/// A table of ways or sets has no more rows than this.
const MOST_CASES: usize = 14;

/// A place to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    LeadingZeros,
    Rowless,
    Copies,
    Leftover(Var),
    OnlyPlace,
    Pair,
    Equation(Origin),
    Number(usize),
    Ending(usize),
    Rule(usize),
    Sets(usize),
    Divisors(usize),
}

/// The argument that serves best for a small equation.
enum Argument {
    Ways,
    Twins(Twins),
    Bound(Bound),
}

fn argue(form: &Form, origin: Origin, view: View) -> Option<(Finding, Argument)> {
    let ways = Enumeration::new(form, view);
    if let Some(twins) = Twins::of(form, view) {
        return Some((twins.find(view)?, Argument::Twins(twins)));
    }
    let mut best = None;
    if ways.is_short() {
        best = ways.find().map(|it| (it, Argument::Ways));
        // Where the ways show nothing, neither do their bounds.
        if ways.letters() < 2 || best.is_none() && ways.letters() == 2 && form.carry_in(view).is_none() {
            return best;
        }
    }
    let worth = |it: &Finding| {
        (
            !it.is_dead_end,
            it.cost.saturating_sub(10 * it.places(view.model) as u32 + 2 * it.changes.len() as u32),
        )
    };
    for bound in Bound::each(form, matches!(origin, Origin::Collected(_))) {
        if let Some(found) =
            bound.find(view).filter(|it| best.as_ref().is_none_or(|(best, _)| worth(it) < worth(best)))
        {
            best = Some((found, Argument::Bound(bound)));
        }
    }
    best
}

/// What it takes to write the equation down.
fn setting_up(form: &Form, origin: Origin, model: &Model) -> u32 {
    let words = |rule: usize| model.rules[rule].addends.unwrap_or(2).min(12) as u32;
    match origin {
        Origin::Column(at) => {
            (model.columns[at].left.len() as u32).saturating_sub(2) / 2
                + u32::from(model.columns[at].style == Style::Multiply)
        }
        Origin::Substituted { .. } => 9,
        Origin::Collected(rule) => {
            words(rule) / 2 + form.terms.iter().map(|it| it.1.unsigned_abs().ilog10()).sum::<u32>() / 2
        }
        Origin::Nines(rule) => 18 + 2 * words(rule) + if form.scale == 0 { 0 } else { 8 },
    }
}

fn reading(spot: Spot, at: usize, view: View) -> Option<Reading> {
    let (model, isolation) = (view.model, &view.model.isolations[at]);
    if spot == Spot::Ending(at) {
        return Reading::ending(isolation, view);
    }
    // The columns of a plain sum say more than its size does.
    let is_plain_sum =
        model.rules[isolation.rule].addends.is_some() && model.rules[isolation.rule].is_in_columns;
    Reading::exact(isolation, view)
        .or_else(|| (!is_plain_sum || model.is_long_working()).then(|| Reading::estimate(isolation, view))?)
}

impl Spot {
    /// The plainer ones first.
    pub(super) fn all(model: &Model) -> Vec<Self> {
        let mut spots = vec![Self::LeadingZeros, Self::Rowless, Self::Copies];
        spots.extend((0..model.legend.unknowns).map(Self::Leftover));
        spots.extend((0..model.columns.len()).map(|at| Self::Equation(Origin::Column(at))));
        spots.extend((0..model.sets.len()).flat_map(|sum| [Self::Sets(sum), Self::Divisors(sum)]));
        for (at, isolation) in model.isolations.iter().enumerate() {
            spots.push(Self::Number(at));
            let rule = &model.rules[isolation.rule];
            spots.extend(
                (!rule.is_in_columns && !rule.is_set_aside && isolation.over.is_none())
                    .then_some(Self::Ending(at)),
            );
        }
        for (at, rule) in model.rules.iter().enumerate() {
            spots.extend((!rule.is_in_columns && !rule.is_set_aside).then_some(Self::Rule(at)));
            if rule.sides.is_some() && rule.addends != Some(1) && !model.is_long_working() {
                spots.extend([Origin::Collected(at), Origin::Nines(at)].map(Self::Equation));
            }
        }
        let is_plain = |at: &usize| {
            model.columns[*at].style != Style::Multiply && model.columns[*at].out != Out::Ignored
        };
        let plain: Vec<_> = (0..model.columns.len())
            .filter(is_plain)
            .take(MOST_SUBSTITUTIONS)
            .map(|at| (at, model.columns[at].letters()))
            .collect();
        let pairs = plain.iter().flat_map(|a| plain.iter().map(move |b| (a, b)));
        let sharing =
            pairs.filter(|(a, b)| a.0 != b.0 && a.1.iter().filter(|it| b.1.contains(it)).count() >= 2);
        spots.extend(
            sharing
                .take(MOST_SUBSTITUTIONS)
                .map(|(a, b)| Self::Equation(Origin::Substituted { column: a.0, by: b.0 })),
        );
        spots.extend(model.used_up().map(|_| Self::OnlyPlace).into_iter().chain([Self::Pair]));
        spots
    }

    /// Whether it is looked at only when the plain ones settle nothing.
    pub(super) fn is_subtle(self, model: &Model) -> bool {
        match self {
            Self::Equation(Origin::Collected(rule)) => model.rules[rule].addends.is_some_and(|it| it < 4),
            Self::Equation(Origin::Substituted { .. } | Origin::Nines(_)) | Self::OnlyPlace | Self::Pair => {
                true
            }
            _ => false,
        }
    }

    /// The rule that it is about, if it is about just one.
    pub(super) fn rule(self, model: &Model) -> Option<usize> {
        match self {
            Self::Equation(Origin::Column(column) | Origin::Substituted { column, .. }) => {
                Some(model.columns[column].id.rule)
            }
            Self::Equation(Origin::Collected(rule) | Origin::Nines(rule)) | Self::Rule(rule) => Some(rule),
            Self::Number(at) | Self::Ending(at) => Some(model.isolations[at].rule),
            _ => None,
        }
    }

    /// All that what is found there depends on.
    pub(super) fn scope(self, model: &Model) -> Vec<Var> {
        let number = |number: usize| model.legend.numbers[number].unknowns();
        match self {
            Self::LeadingZeros => model.leading.clone(),
            Self::Rowless => model.rowless.iter().map(|it| it.0).collect(),
            Self::Copies => (0..model.legend.unknowns).filter(|&var| !model.copies[var].is_empty()).collect(),
            Self::Leftover(var) => vec![var],
            Self::OnlyPlace | Self::Pair => model.group.clone(),
            Self::Equation(Origin::Column(at)) => model.columns[at].vars(),
            Self::Equation(Origin::Substituted { column, by }) => {
                [model.columns[column].vars(), model.columns[by].vars()].concat()
            }
            Self::Equation(Origin::Nines(rule)) => [&model.rules[rule].unknowns[..], &model.group].concat(),
            Self::Equation(Origin::Collected(rule)) | Self::Rule(rule) => model.rules[rule].unknowns.clone(),
            Self::Number(at) | Self::Ending(at) => model.isolations[at]
                .operands()
                .into_iter()
                .chain([model.isolations[at].target])
                .flat_map(number)
                .collect(),
            Self::Sets(sum) | Self::Divisors(sum) => {
                model.puzzle.grid().into_iter().flat_map(|grid| grid.cells_of(sum)).collect()
            }
        }
    }

    pub(super) fn find(self, view: View) -> Option<Finding> {
        match self {
            Self::LeadingZeros => digits::leading_zeros(view),
            Self::Rowless => digits::rowless(view),
            Self::Copies => digits::copies(view),
            Self::Leftover(var) => digits::leftover(var, view),
            Self::OnlyPlace => digits::only_place(view).map(|it| it.1),
            Self::Pair => digits::pair(view),
            Self::Equation(origin) => {
                let form = Form::of(origin, view)?;
                let found = argue(&form, origin, view)?.0;
                Some(Finding { cost: found.cost + setting_up(&form, origin, view.model), ..found })
            }
            Self::Number(at) | Self::Ending(at) => {
                reading(self, at, view)?.find(&view.model.isolations[at], view)
            }
            Self::Rule(rule) => rules::test(rule, view),
            Self::Sets(sum) => Sets::new(sum, view)?.find(),
            Self::Divisors(sum) => sets::divisors(sum, view),
        }
    }

    /// The reason for what `find` finds. `told` is what earlier steps have left each unknown, taken
    /// digits aside.
    pub(super) fn reason(self, view: View, told: &[Digits]) -> Option<Reason> {
        Some(match self {
            Self::LeadingZeros => Reason::LeadingZeros,
            Self::Rowless => Reason::Rowless,
            Self::Copies => Reason::Copies,
            Self::Leftover(var) => {
                Reason::Leftover { var, among: told[var], taken: told[var] & view.taken(var) }
            }
            Self::OnlyPlace => {
                Reason::OnlyPlace { digit: digits::only_place(view)?.0, count: view.model.group.len() }
            }
            Self::Pair => digits::pair(view).map(|it| Reason::Pair {
                vars: [it.holders[0], it.holders[1]],
                digits: view.digits(it.holders[0]),
            })?,
            Self::Equation(origin) => {
                let form = Form::of(origin, view)?;
                let line = form.line(origin, view);
                match argue(&form, origin, view)?.1 {
                    Argument::Ways => Enumeration::new(&form, view).reason(line, false),
                    Argument::Twins(Twins { letters, carry }) => Reason::Differ { line, letters, carry },
                    Argument::Bound(bound) => bound.reason(line, view),
                }
            }
            Self::Number(at) | Self::Ending(at) => {
                reading(self, at, view)?.reason(view.model.isolations[at].clone())
            }
            Self::Rule(rule) => rules::test_reason(rule, view),
            Self::Sets(sum) => Sets::new(sum, view)?.reason(false),
            Self::Divisors(sum) => Reason::Divisors { sum, total: view.model.puzzle.grid()?.sums[sum].total },
        })
    }
}

/// A way to split into cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fork {
    /// The candidates of an unknown or a carry.
    Digit(Var),
    Ways(usize),
    Sets(usize),
    Factors {
        rule: usize,
        side: usize,
    },
}

pub(super) struct Cases {
    pub(super) all: Vec<Assumption>,
    /// Of seeing that there are no others.
    pub(super) cost: u32,
}

impl Fork {
    pub(super) fn all(model: &Model) -> Vec<Self> {
        let products = (0..model.rules.len())
            .filter(|&rule| model.rules[rule].sides.is_some() && model.rules[rule].addends.is_none());
        let factors = products.flat_map(|rule| [0, 1].map(|side| Self::Factors { rule, side }));
        let digits = (0..model.start.len()).map(Self::Digit);
        factors
            .chain(digits)
            .chain((0..model.columns.len()).map(Self::Ways))
            .chain((0..model.sets.len()).map(Self::Sets))
            .collect()
    }

    pub(super) fn scope(self, model: &Model) -> Vec<Var> {
        match self {
            Self::Digit(var) => vec![var],
            Self::Ways(column) => model.columns[column].vars(),
            Self::Sets(sum) => Spot::Sets(sum).scope(model),
            Self::Factors { rule, .. } => model.rules[rule].unknowns.clone(),
        }
    }

    pub(super) fn rule(self, model: &Model) -> Option<usize> {
        match self {
            Self::Ways(column) => Some(model.columns[column].id.rule),
            Self::Factors { rule, .. } => Some(rule),
            Self::Digit(_) | Self::Sets(_) => None,
        }
    }

    pub(super) fn cases(self, view: View) -> Option<Cases> {
        let short =
            |all: Vec<Assumption>, cost| (2..=MOST_CASES).contains(&all.len()).then_some(Cases { all, cost });
        match self {
            Self::Digit(var) => {
                let all = view.digits(var).iter().map(|digit| smallvec::smallvec![(var, digit)]).collect();
                (view.digits(var).len() > 1)
                    .then_some(Cases { all, cost: if view.model.is_carry(var) { 5 } else { 3 } })
            }
            Self::Ways(column) => {
                let form = Form::of(Origin::Column(column), view)?;
                let ways = Enumeration::new(&form, view);
                ((2..=3).contains(&ways.letters()) && ways.tries() <= 36)
                    .then(|| short(ways.assumptions(), 13 + ways.tries() as u32 / 4))?
            }
            Self::Sets(sum) => Sets::new(sum, view).and_then(|sets| short(sets.assumptions(), sets.effort())),
            Self::Factors { rule, side } => {
                Factors::of(rule, side, view).map(|it| Cases { all: it.cases, cost: it.cost })
            }
        }
    }

    pub(super) fn reason(self, view: View) -> Option<Reason> {
        match self {
            Self::Digit(var) => Some(Reason::EachDigit { var, among: view.digits(var) }),
            Self::Ways(column) => {
                let form = Form::of(Origin::Column(column), view)?;
                Some(Enumeration::new(&form, view).reason(form.line(Origin::Column(column), view), true))
            }
            Self::Sets(sum) => Some(Sets::new(sum, view)?.reason(true)),
            Self::Factors { rule, side } => Some(Factors::of(rule, side, view)?.reason),
        }
    }
}
