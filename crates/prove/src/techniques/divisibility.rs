//! The tests for 2, 3, 4, 5, 8, 9, 11 and the rest, on each part of a divisor in turn.

use sumsmith_model::{Comparison, Constraint, Expr, NO_UNKNOWNS, Op, Property, Symbol, Word};
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Balance, DivisibilityTest, Equation, Source, Span, ValueSource, Var};

use super::Toolkit;
use super::listing::multipliers;
use super::listing::{Listing, ValueList, add_listing};
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::arithmetic::primes;
use crate::setup::Setup;
use crate::view::View;

const LARGEST_DIVISOR: i64 = 1_000_000;
const MOST_LAST_DIGITS: usize = 6;
const COST_OF_TEST: u32 = 8;
const COST_OF_SPLITTING: u32 = 4;
const COST_PER_PLACE_VALUE: u32 = 3;
const COST_OF_MULTIPLES: u32 = 8;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, constraint) in setup.catalogue.rules.iter().enumerate() {
        let Some(known) = Remainder::of(rule, constraint, setup) else {
            continue;
        };
        for part in parts_of(known.divisor, setup.base.into()) {
            let test = test_for(part, setup.base.into());
            toolkit.add_deduction(ByEquation(Divisibility {
                known: known.clone(),
                part,
                test,
            }));
        }
        if setup.number_of(&known.word).is_some() {
            add_listing(known, toolkit);
        }
    }
}

/// A rule that says what a word leaves on division by a number.
#[derive(Clone)]
struct Remainder {
    rule: usize,
    word: Word,
    divisor: i64,
    remainder: i64,
}

impl Remainder {
    fn of(rule: usize, constraint: &Constraint, setup: &Setup) -> Option<Self> {
        let literal = |expr: &Expr| {
            if !expr.is_literal() {
                return None;
            }
            i64::try_from(expr.value(setup.base, NO_UNKNOWNS).ok()?.small()?).ok()
        };
        let (word, divisor, remainder) = match constraint {
            Constraint::Is(Property::Even, number) => (number.word()?, 2, 0),
            Constraint::Is(Property::Odd, number) => (number.word()?, 2, 1),
            Constraint::Compare(Expr::Chain(number, rest), Comparison::Equal, remainder) => {
                match &rest[..] {
                    [(Op::Remainder, divisor)] => {
                        (number.word()?, literal(divisor)?, literal(remainder)?)
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let is_fit = (2..=LARGEST_DIVISOR).contains(&divisor) && (0..divisor).contains(&remainder);
        (is_fit && !word.is_literal() && setup.puzzle.is_in_digits()).then(|| Self {
            rule,
            word: word.clone(),
            divisor,
            remainder,
        })
    }
}

/// The powers of its primes, with those that divide a power of the base kept together.
fn parts_of(divisor: i64, base: i64) -> Vec<i64> {
    let mut parts = vec![1];
    for run in primes(divisor.into()).chunk_by(|prime, next| prime == next) {
        let power = run.iter().product::<i128>() as i64;
        if base % run[0] as i64 == 0 {
            parts[0] *= power;
        } else {
            parts.push(power);
        }
    }
    parts.retain(|&part| part > 1);
    parts
}

fn test_for(part: i64, base: i64) -> DivisibilityTest {
    if let Some(count) = (1..=MOST_LAST_DIGITS).find(|&count| base.pow(count as u32) % part == 0) {
        return DivisibilityTest::LastDigits(count);
    }
    match base % part {
        1 => DivisibilityTest::DigitSum,
        rest if rest == part - 1 => DivisibilityTest::Alternating,
        _ => DivisibilityTest::PlaceValues,
    }
}

struct Divisibility {
    known: Remainder,
    part: i64,
    test: DivisibilityTest,
}

impl Divisibility {
    /// Two sums that leave the same remainder. The second holds the remainder itself.
    fn sides(&self, view: View) -> [Form; 2] {
        let base = i64::from(view.setup.base);
        let mut added = Form::constant(0);
        let mut taken = Form::constant(self.known.remainder % self.part);
        let mut weight = 1;
        for (place, &symbol) in self.known.word.iter().rev().enumerate() {
            match self.test {
                DivisibilityTest::LastDigits(count) if place >= count => break,
                DivisibilityTest::Alternating if place % 2 == 1 => {
                    taken.add_symbol(symbol, 1, view)
                }
                DivisibilityTest::Alternating => added.add_symbol(symbol, 1, view),
                _ => added.add_symbol(symbol, weight, view),
            }
            weight = weight * base % self.part;
        }
        added.terms.reverse();
        taken.terms.reverse();
        [added, taken]
    }
}

impl EquationSource for Divisibility {
    fn technique(&self) -> Technique {
        Technique::Divisibility
    }

    fn rule(&self, _setup: &Setup) -> usize {
        self.known.rule
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.known.word.unknowns().collect()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        false
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let [added, taken] = self.sides(view);
        let mut form = added.plus(&taken, -1)?;
        form.balance = Balance::Multiple(self.part);
        let length = self.known.word.len() as u32;
        let mut cost = COST_OF_TEST
            + match self.test {
                DivisibilityTest::LastDigits(count) => count as u32,
                DivisibilityTest::DigitSum | DivisibilityTest::Alternating => length,
                DivisibilityTest::PlaceValues => COST_PER_PLACE_VALUE * length,
            };
        if self.part != self.known.divisor {
            cost += COST_OF_SPLITTING;
        }
        Some((form, cost))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let filled = |&symbol: &Symbol| view.digit_of(symbol).map_or(symbol, Symbol::Digit);
        let source = Source::Divisibility {
            rule: self.known.rule,
            divisor: self.known.divisor,
            number: self.known.word.iter().map(filled).collect(),
            remainder: self.known.remainder % self.part,
            test: self.test,
        };
        let [added, taken] = self.sides(view);
        Some(Equation {
            right: taken.side(1),
            balance: Balance::Multiple(self.part),
            ..added.collected(source)
        })
    }
}

impl ValueList for Remainder {
    fn technique(&self) -> Technique {
        Technique::Divisibility
    }

    fn rule(&self) -> usize {
        self.rule
    }

    fn list(&self, view: View) -> Option<Listing> {
        let number = view.setup.number_of(&self.word)?;
        let divisor = i128::from(self.divisor);
        let remainder = i128::from(self.remainder);
        let span = view.span(number);
        let shifted = Span {
            least: span.least - remainder,
            most: span.most - remainder,
        };
        let values = multipliers(shifted, divisor)?
            .map(|times| vec![(number, times * divisor + remainder)])
            .collect();
        Some(Listing {
            source: ValueSource::Multiples {
                rule: self.rule,
                number,
                divisor,
                remainder,
            },
            values,
            cost: COST_OF_MULTIPLES,
        })
    }
}
