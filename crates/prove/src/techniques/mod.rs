//! The places where something may be found, and the ways to split into cases.

mod bounds;
mod digits;
mod factors;
mod fork;
mod form;
mod limits;
mod numbers;
mod rules;
mod sets;
mod ways;

pub(super) use fork::{Cases, Fork};
use form::Origin;
pub(super) use rules::fill_in;

use super::model::{Model, Out};
use super::state::View;
use bounds::Bound;
use form::Form;
use numbers::Reading;
use sets::Sets;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Reason, Style, Var};
use ways::{Enumeration, Twins};

/// Pairs of columns past this many are not compared.
const MOST_SUBSTITUTIONS: usize = 200;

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
    /// A letter that must not leave the rest of its column unchanged.
    Neutral {
        column: usize,
        letter: Var,
    },
    Number(usize),
    Ending(usize),
    /// The first digit of a number that no isolation is for, as in a square.
    Limit {
        isolation: usize,
        number: usize,
    },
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
    if let Some(twins) = Twins::of(form, None, view) {
        return Some((twins.find(view)?, Argument::Twins(twins)));
    }
    let mut best = None;
    if ways.is_short() {
        best = ways.find().map(|it| (it, Argument::Ways));
        // Where the ways show nothing, neither do their bounds.
        if ways.letters() < 2
            || best.is_none() && ways.letters() == 2 && form.carry_in(view).is_none()
        {
            return best;
        }
    }
    let worth = |it: &Finding| {
        (
            !it.is_dead_end,
            it.cost
                .saturating_sub(10 * it.places(&view.model.legend) as u32 + 2 * it.changes.len() as u32),
        )
    };
    for bound in Bound::each(form, origin) {
        if let Some(found) = bound.find(view).filter(|it| {
            best.as_ref()
                .is_none_or(|(best, _)| worth(it) < worth(best))
        }) {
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
            let length = |value: i64| value.unsigned_abs().checked_ilog10().unwrap_or(0);
            let weights: u32 = form.terms.iter().map(|it| length(it.1)).sum();
            // Every digit that is known must be multiplied out too, and the more so in a product.
            let known = model.rules[rule]
                .unknowns
                .len()
                .saturating_sub(form.terms.len()) as u32;
            let multiplying = if model.rules[rule].addends.is_none() {
                6 + 2 * known
            } else {
                0
            };
            let dividing = if form.scale == 1 {
                0
            } else {
                3 + length(form.scale)
            };
            words(rule) / 2 + weights / 2 + 2 * known + multiplying + dividing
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
    Reading::exact(isolation, view).or_else(|| {
        (!is_plain_sum || model.is_long_working()).then(|| Reading::estimate(isolation, view))?
    })
}

impl Spot {
    /// The plainer ones first.
    pub(super) fn all(model: &Model) -> Vec<Self> {
        let mut spots = vec![Self::LeadingZeros, Self::Rowless, Self::Copies];
        spots.extend((0..model.legend.unknowns).map(Self::Leftover));
        spots.extend((0..model.columns.len()).map(|at| Self::Equation(Origin::Column(at))));
        for (column, it) in model.columns.iter().enumerate() {
            if it.style != Style::Multiply && it.left.len() == 2 && it.letters().len() == 3 {
                let letters = it.left.iter().filter_map(|entry| entry.symbol.unknown());
                spots.extend(letters.map(|letter| Self::Neutral { column, letter }));
            }
        }
        spots.extend((0..model.sets.len()).flat_map(|sum| [Self::Sets(sum), Self::Divisors(sum)]));
        for (at, isolation) in model.isolations.iter().enumerate() {
            spots.push(Self::Number(at));
            let rule = &model.rules[isolation.rule];
            let is_target = |&number: &usize| {
                model
                    .isolations
                    .iter()
                    .any(|it| it.rule == isolation.rule && it.target == number)
            };
            let mut others: Vec<_> = isolation
                .operands()
                .into_iter()
                .filter(|it| !is_target(it))
                .collect();
            others.dedup();
            if rule.addends.is_none() {
                spots.extend(others.into_iter().map(|number| Self::Limit {
                    isolation: at,
                    number,
                }));
            }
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
        let sharing = pairs
            .filter(|(a, b)| a.0 != b.0 && a.1.iter().filter(|it| b.1.contains(it)).count() >= 2);
        spots.extend(sharing.take(MOST_SUBSTITUTIONS).map(|(a, b)| {
            Self::Equation(Origin::Substituted {
                column: a.0,
                by: b.0,
            })
        }));
        spots.extend(
            model
                .used_up()
                .map(|_| Self::OnlyPlace)
                .into_iter()
                .chain([Self::Pair]),
        );
        spots
    }

    /// Whether it is looked at only when the plain ones settle nothing.
    pub(super) fn is_subtle(self, model: &Model) -> bool {
        match self {
            Self::Equation(Origin::Collected(rule)) => {
                model.rules[rule].addends.is_some_and(|it| it < 4)
            }
            Self::Equation(Origin::Substituted { .. } | Origin::Nines(_))
            | Self::OnlyPlace
            | Self::Pair => true,
            _ => false,
        }
    }

    /// The rule that it is about, if it is about just one.
    pub(super) fn rule(self, model: &Model) -> Option<usize> {
        match self {
            Self::Equation(Origin::Column(column) | Origin::Substituted { column, .. })
            | Self::Neutral { column, .. } => Some(model.columns[column].id.rule),
            Self::Equation(Origin::Collected(rule) | Origin::Nines(rule)) | Self::Rule(rule) => {
                Some(rule)
            }
            Self::Number(at) | Self::Ending(at) | Self::Limit { isolation: at, .. } => {
                Some(model.isolations[at].rule)
            }
            _ => None,
        }
    }

    /// All that what is found there depends on.
    pub(super) fn scope(self, model: &Model) -> Vec<Var> {
        let number = |number: usize| model.legend.numbers[number].unknowns();
        match self {
            Self::LeadingZeros => model.leading.clone(),
            Self::Rowless => model.rowless.iter().map(|it| it.0).collect(),
            Self::Copies => (0..model.legend.unknowns)
                .filter(|&var| !model.copies[var].is_empty())
                .collect(),
            Self::Leftover(var) => vec![var],
            Self::OnlyPlace | Self::Pair => model.group.clone(),
            Self::Equation(Origin::Column(at)) | Self::Neutral { column: at, .. } => {
                model.columns[at].vars()
            }
            Self::Equation(Origin::Substituted { column, by }) => {
                [model.columns[column].vars(), model.columns[by].vars()].concat()
            }
            Self::Equation(Origin::Nines(rule)) => {
                [&model.rules[rule].unknowns[..], &model.group].concat()
            }
            Self::Equation(Origin::Collected(rule)) | Self::Rule(rule) => {
                model.rules[rule].unknowns.clone()
            }
            Self::Number(at) | Self::Ending(at) | Self::Limit { isolation: at, .. } => model
                .isolations[at]
                .operands()
                .into_iter()
                .chain([model.isolations[at].target])
                .flat_map(number)
                .collect(),
            Self::Sets(sum) | Self::Divisors(sum) => model
                .puzzle
                .grid()
                .into_iter()
                .flat_map(|grid| grid.cells_of(sum))
                .collect(),
        }
    }

    /// Whether what it sees depends on the candidates in its scope alone.
    pub(super) fn is_local(self) -> bool {
        matches!(
            self,
            Self::Equation(_) | Self::Neutral { .. } | Self::Sets(_) | Self::Rule(_)
        )
    }

    pub(super) fn find(self, view: View) -> Option<Finding> {
        view.news(self.see(view)?)
    }

    /// What it finds, before asking whether the digits that it holds matter to anything else.
    pub(super) fn see(self, view: View) -> Option<Finding> {
        let model = view.model;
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
                Some(Finding {
                    cost: found.cost + setting_up(&form, origin, view.model),
                    ..found
                })
            }
            Self::Neutral { column, letter } => {
                let is_ready = model.columns[column]
                    .carry_in
                    .is_none_or(|it| !view.is_open(it))
                    && view.is_open(letter);
                let form = is_ready.then(|| Form::of(Origin::Column(column), view))??;
                Twins::of(&form, Some(letter), view)?.find(view)
            }
            Self::Number(at) | Self::Ending(at) => {
                reading(self, at, view)?.find(&view.model.isolations[at], view)
            }
            Self::Limit { isolation, number } => {
                Some(limits::find(&model.isolations[isolation], number, view)?.0)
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
            Self::Leftover(var) => Reason::Leftover {
                var,
                among: told[var],
                taken: told[var] & view.taken(var),
            },
            Self::OnlyPlace => Reason::OnlyPlace {
                digit: digits::only_place(view)?.0,
                count: view.model.group.len(),
            },
            Self::Pair => digits::pair(view).map(|it| Reason::Pair {
                vars: [it.holders[0], it.holders[1]],
                digits: view.digits(it.holders[0]),
            })?,
            Self::Equation(origin) => {
                let form = Form::of(origin, view)?;
                let line = form.line(origin, view);
                match argue(&form, origin, view)?.1 {
                    Argument::Ways => Enumeration::new(&form, view).reason(line, false),
                    Argument::Twins(twins) => twins.reason(line),
                    Argument::Bound(bound) => bound.reason(line, view),
                }
            }
            Self::Neutral { column, letter } => {
                let form = Form::of(Origin::Column(column), view)?;
                Twins::of(&form, Some(letter), view)?
                    .reason(form.line(Origin::Column(column), view))
            }
            Self::Number(at) | Self::Ending(at) => {
                reading(self, at, view)?.reason(view.model.isolations[at].clone())
            }
            Self::Limit { isolation, number } => {
                limits::find(&view.model.isolations[isolation], number, view)?.1
            }
            Self::Rule(rule) => rules::test_reason(rule, view),
            Self::Sets(sum) => Sets::new(sum, view)?.reason(false),
            Self::Divisors(sum) => Reason::Divisors {
                sum,
                total: view.model.puzzle.grid()?.sums[sum].total,
            },
        })
    }
}
