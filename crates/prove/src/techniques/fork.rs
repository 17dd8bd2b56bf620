//! The ways to split into cases.

use super::Spot;
use super::factors::Factors;
use super::form::{Form, Origin};
use super::numbers::spell;
use super::sets::Sets;
use super::ways::Enumeration;
use crate::model::Model;
use crate::state::View;
use sumsmith_proof::reason::{Assumption, Reason, Var};

/// A table of ways, sets or numbers has no more rows than this.
const MOST_CASES: usize = 14;
/// The values of a number are listed only from so many in a row.
const WIDEST_SPAN: i128 = 100;

/// A way to split into cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fork {
    /// The candidates of an unknown or a carry.
    Digit(Var),
    /// The values of a number in a product.
    Number(usize),
    Ways(usize),
    Sets(usize),
    Factors {
        rule: usize,
        side: usize,
    },
}

pub struct Cases {
    pub all: Vec<Assumption>,
    /// Of seeing that there are no others.
    pub cost: u32,
}

impl Fork {
    pub fn all(model: &Model) -> Vec<Self> {
        let products = (0..model.rules.len()).filter(|&rule| {
            model.rules[rule].sides.is_some() && model.rules[rule].addends.is_none()
        });
        let factors = products.flat_map(|rule| [0, 1].map(|side| Self::Factors { rule, side }));
        let has_product = model
            .rules
            .iter()
            .any(|it| it.addends.is_none() && it.sides.is_some());
        let digits = (0..model.start.len()).map(Self::Digit);
        factors
            .chain(digits)
            .chain(
                (0..model.legend.numbers.len())
                    .filter(|_| has_product)
                    .map(Self::Number),
            )
            .chain((0..model.columns.len()).map(Self::Ways))
            .chain((0..model.sets.len()).map(Self::Sets))
            .collect()
    }

    pub fn scope(self, model: &Model) -> Vec<Var> {
        match self {
            Self::Digit(var) => vec![var],
            Self::Number(number) => model.legend.numbers[number].unknowns().collect(),
            Self::Ways(column) => model.columns[column].vars(),
            Self::Sets(sum) => Spot::Sets(sum).scope(model),
            Self::Factors { rule, .. } => model.rules[rule].unknowns.clone(),
        }
    }

    pub fn rule(self, model: &Model) -> Option<usize> {
        match self {
            Self::Ways(column) => Some(model.columns[column].id.rule),
            Self::Factors { rule, .. } => Some(rule),
            Self::Digit(_) | Self::Number(_) | Self::Sets(_) => None,
        }
    }

    pub fn cases(self, view: View) -> Option<Cases> {
        let short = |all: Vec<Assumption>, cost| {
            (2..=MOST_CASES)
                .contains(&all.len())
                .then_some(Cases { all, cost })
        };
        match self {
            Self::Digit(var) => {
                let all = view
                    .digits(var)
                    .iter()
                    .map(|digit| smallvec::smallvec![(var, digit)])
                    .collect();
                (view.digits(var).len() > 1).then_some(Cases {
                    all,
                    cost: if view.model.is_carry(var) { 5 } else { 3 },
                })
            }
            Self::Number(number) => short(spellings(number, view)?.map(|it| it.1).collect(), 10),
            Self::Ways(column) => {
                let form = Form::of(Origin::Column(column), view)?;
                let ways = Enumeration::new(&form, view);
                ((2..=3).contains(&ways.letters()) && ways.tries() <= 36)
                    .then(|| short(ways.assumptions(), 10 + ways.tries() as u32 / 4))?
            }
            Self::Sets(sum) => {
                Sets::new(sum, view).and_then(|sets| short(sets.assumptions(), sets.effort()))
            }
            Self::Factors { rule, side } => Factors::of(rule, side, view).map(|it| Cases {
                all: it.cases,
                cost: it.cost,
            }),
        }
    }

    pub fn reason(self, view: View) -> Option<Reason> {
        match self {
            Self::Digit(var) => Some(Reason::EachDigit {
                var,
                among: view.digits(var),
            }),
            Self::Number(number) => Some(Reason::EachValue {
                number,
                values: spellings(number, view)?.map(|it| it.0).collect(),
            }),
            Self::Ways(column) => {
                let form = Form::of(Origin::Column(column), view)?;
                Some(
                    Enumeration::new(&form, view)
                        .reason(form.line(Origin::Column(column), view), true),
                )
            }
            Self::Sets(sum) => Some(Sets::new(sum, view)?.reason(true)),
            Self::Factors { rule, side } => Some(Factors::of(rule, side, view)?.reason),
        }
    }
}

/// Each value that a number with several open digits can have.
fn spellings(number: usize, view: View) -> Option<impl Iterator<Item = (i128, Assumption)>> {
    let (word, span) = (&view.model.legend.numbers[number], view.span(number));
    let spelt = move |value| Some((value, spell(word, value, word.len() - 1, view).ok()?));
    (span.most - span.least < WIDEST_SPAN
        && word.unknowns().filter(|&var| view.is_open(var)).count() > 1)
        .then(|| (span.least..=span.most).filter_map(spelt))
}
