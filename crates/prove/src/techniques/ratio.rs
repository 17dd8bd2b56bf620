//! Two numbers in a ratio are the same multiple of its lowest terms.

use num_integer::Integer;
use sumsmith_model::Op;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Formula, Span, ValueSource};

use super::Toolkit;
use super::listing::multipliers;
use super::listing::{Listing, ValueList, add_listing};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 22;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, facts) in setup.rules.iter().enumerate() {
        if let Some([left, right]) = &facts.sides
            && let Some((first, first_times)) = scaled(left)
            && let Some((second, second_times)) = scaled(right)
            && first != second
            && first_times != second_times
        {
            let common = first_times.gcd(&second_times);
            let parts = [second_times / common, first_times / common];
            // A plain product by one number is better done in its columns.
            if parts.contains(&1) && facts.restatement.is_none() {
                continue;
            }
            add_listing(
                Ratio {
                    rule,
                    numbers: [first, second],
                    parts,
                },
                toolkit,
            );
        }
    }
}

/// The number and its multiplier, if the side is no more than that.
fn scaled(side: &Formula) -> Option<(usize, i128)> {
    match side {
        Formula::Number(number) => Some((*number, 1)),
        Formula::Apply(left, Op::Multiply, right) => match (&**left, &**right) {
            (Formula::Number(number), Formula::Constant(times @ 1..))
            | (Formula::Constant(times @ 1..), Formula::Number(number)) => Some((*number, *times)),
            _ => None,
        },
        _ => None,
    }
}

#[derive(Clone)]
struct Ratio {
    rule: usize,
    numbers: [usize; 2],
    parts: [i128; 2],
}

impl ValueList for Ratio {
    fn technique(&self) -> Technique {
        Technique::Ratio
    }

    fn rule(&self) -> usize {
        self.rule
    }

    fn list(&self, view: View) -> Option<Listing> {
        let Self {
            rule,
            numbers,
            parts,
        } = *self;
        let mut common = Span {
            least: 0,
            most: i128::MAX,
        };
        for (number, part) in numbers.into_iter().zip(parts) {
            let span = view.span(number);
            common.least = common.least.max(span.least.checked_add(part - 1)? / part);
            common.most = common.most.min(span.most / part);
        }
        let values = multipliers(common, 1)?
            .map(|times| {
                vec![
                    (numbers[0], times * parts[0]),
                    (numbers[1], times * parts[1]),
                ]
            })
            .collect();
        Some(Listing {
            source: ValueSource::Ratio {
                rule,
                numbers,
                parts,
            },
            values,
            cost: COST,
        })
    }
}
