//! The endings and the factors of squares and cubes.

use num_integer::{Integer, Roots};
use sumsmith_model::{Constraint, Digits, Expr, Property, Symbol};
use sumsmith_proof::reason::{Finding, Formula, Span, ValueSource, Var};
use sumsmith_proof::{Reason, Technique};

use super::listing::multipliers;
use super::listing::{Listing, ValueList, add_listing};
use super::{Deduction, Toolkit};
use crate::algebra::Form;
use crate::arithmetic::primes;
use crate::setup::Setup;
use crate::view::View;

const COST_OF_ENDING: u32 = 12;
const COST_OF_LISTING: u32 = 12;
const COST_OF_FACTOR: u32 = 14;
/// Nobody factorises a larger number by hand.
const LARGEST_DIVISOR: i64 = 10_000_000;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, constraint) in setup.catalogue.rules.iter().enumerate() {
        let (exponent, word) = match constraint {
            Constraint::Is(Property::Square, Expr::Word(word)) => (2, word),
            Constraint::Is(Property::Cube, Expr::Word(word)) => (3, word),
            _ => continue,
        };
        let Some(number) = setup.number_of(word) else {
            continue;
        };
        add_listing(
            Powers {
                rule,
                number,
                exponent,
            },
            toolkit,
        );
        if exponent == 2
            && let Some(var) = word.at(0).and_then(Symbol::unknown)
        {
            let base = u32::from(setup.base);
            let endings = (0..base)
                .map(|digit| (digit * digit % base) as u8)
                .collect();
            toolkit.add_deduction(SquareEnding { rule, var, endings });
        }
    }
}

struct SquareEnding {
    rule: usize,
    var: Var,
    endings: Digits,
}

impl Deduction for SquareEnding {
    fn technique(&self) -> Technique {
        Technique::Squares
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.rule)
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        vec![self.var]
    }

    fn find(&self, view: View) -> Option<Finding> {
        view.narrowed([(self.var, self.endings)], COST_OF_ENDING)
    }

    fn reason(&self, _view: View) -> Option<Reason> {
        Some(Reason::SquareEnding {
            rule: self.rule,
            endings: self.endings,
        })
    }
}

#[derive(Clone)]
struct Powers {
    rule: usize,
    number: usize,
    exponent: u32,
}

impl Powers {
    /// The least number whose power is a multiple of `divisor`.
    fn root_step(&self, divisor: i128) -> i128 {
        let mut step = 1;
        for run in primes(divisor).chunk_by(|prime, next| prime == next) {
            step *= run[0].pow((run.len() as u32).div_ceil(self.exponent));
        }
        step
    }
}

impl ValueList for Powers {
    fn technique(&self) -> Technique {
        Technique::Squares
    }

    fn rule(&self) -> usize {
        self.rule
    }

    fn list(&self, view: View) -> Option<Listing> {
        let Self {
            rule,
            number,
            exponent,
        } = *self;
        let form = Form::of_formula(&Formula::Number(number), view)?.into_whole()?;
        let divisor = form
            .terms
            .iter()
            .fold(form.constant, |all, (_, weight)| all.gcd(weight));
        let divisor = if divisor > LARGEST_DIVISOR {
            1
        } else {
            i128::from(divisor)
        };
        let root_step = self.root_step(divisor);
        let span = view.span(number);
        let least = if span.least == 0 {
            0
        } else {
            (span.least - 1).nth_root(exponent) + 1
        };
        let roots = Span {
            least,
            most: span.most.nth_root(exponent),
        };
        let values = multipliers(roots, root_step)?
            .map(|times| vec![(number, (times * root_step).pow(exponent))])
            .collect();
        let cost = if root_step == 1 {
            COST_OF_LISTING
        } else {
            COST_OF_LISTING + COST_OF_FACTOR
        };
        Some(Listing {
            source: ValueSource::Powers {
                rule,
                number,
                exponent,
                divisor,
                root_step,
            },
            values,
            cost,
        })
    }
}
