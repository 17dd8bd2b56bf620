//! Steps that list the few values which a number can have.

use sumsmith_model::{Digits, Joint, Message, Notation, Op, Word, message};

use super::Phraser;
use super::names::Place;
use super::notation::{figures, product, tuple};
use super::phrases::{Phrases, Tone};
use crate::reason::{Finding, Pool, Trial, ValueSource, Var};

/// The values of some trials that are all for the same numbers.
fn listed(trials: &[&Trial]) -> Message {
    let item = |trial: &&Trial| match trial.values[..] {
        [(_, value)] => Message::verbatim(value),
        _ => tuple(
            trial
                .values
                .iter()
                .map(|(_, value)| Message::verbatim(value)),
        ),
    };
    Message::List(Joint::Or, trials.iter().map(item).collect())
}

impl Phraser<'_> {
    /// `AB = 37, CB = 27`
    pub(super) fn trial(&self, trial: &Trial) -> Message {
        let claim = |&(number, value): &(usize, i128)| {
            math![self.number(number, Tone::Brief), " = ", figures(value)]
        };
        Message::List(Joint::Commas, trial.values.iter().map(claim).collect())
    }

    /// `AB is 37 or 74, or CB is 37 or 74`
    fn alternatives(&self, trials: &[&Trial]) -> Message {
        let is_for_same_numbers =
            |one: &&Trial, other: &&Trial| one.values[0].0 == other.values[0].0;
        let mut claims = Vec::new();
        for run in trials.chunk_by(is_for_same_numbers) {
            let subject = match run[0].values[..] {
                [(number, _)] => self.number(number, Tone::Brief),
                _ => tuple(
                    run[0]
                        .values
                        .iter()
                        .map(|&(number, _)| self.number(number, Tone::Brief)),
                ),
            };
            claims.push(match run {
                [only] => self.trial(only),
                _ => message!("proof-claim-is", subject = subject, values = listed(run)),
            });
        }
        Message::List(Joint::Or, claims)
    }

    /// Why there are few values, and which they are.
    pub(super) fn values(&self, source: &ValueSource, trials: &[Trial]) -> Phrases {
        let all: Vec<&Trial> = trials.iter().collect();
        let Some(premise) = self.value_source(source) else {
            let claims = self.alternatives(&all);
            return Phrases::new(
                message!("proof-values-left", claims = claims.clone()),
                claims,
            );
        };
        if all.is_empty() {
            return premise;
        }
        let claims = self.alternatives(&all);
        premise.leading_to(
            message!("proof-values-in-range", claims = claims.clone()),
            claims,
        )
    }

    fn value_source(&self, source: &ValueSource) -> Option<Phrases> {
        let names = |numbers: &[usize; 2]| numbers.map(|number| self.number(number, Tone::Brief));
        Some(match source {
            ValueSource::Range { .. } => return None,
            ValueSource::Multiples { rule, .. } => Phrases::new(
                message!("proof-given", rule = self.rule(*rule)),
                self.rule(*rule),
            ),
            ValueSource::Ratio {
                rule,
                numbers,
                parts,
            } => {
                let [first, second] = names(numbers);
                let full = message!(
                    "proof-ratio",
                    rule = self.rule(*rule),
                    first = first.clone(),
                    second = second.clone(),
                    first_part = parts[0],
                    second_part = parts[1]
                );
                Phrases::new(
                    full,
                    math![
                        first,
                        " : ",
                        second,
                        " = ",
                        figures(parts[0]),
                        " : ",
                        figures(parts[1])
                    ],
                )
            }
            ValueSource::Powers {
                rule,
                number,
                divisor,
                root_step,
                ..
            } => {
                let premise = Phrases::new(
                    message!("proof-given", rule = self.rule(*rule)),
                    self.rule(*rule),
                );
                if *root_step == 1 {
                    return Some(premise);
                }
                let number = self.number(*number, Tone::Full);
                premise.remark(
                    message!(
                        "proof-root-step",
                        number = number,
                        divisor = *divisor,
                        step = *root_step
                    ),
                    message!("proof-brief-root-step", step = *root_step),
                )
            }
            ValueSource::Factors {
                numbers,
                product: value,
                primes,
                ..
            } => {
                let [first, second] = names(numbers);
                let mut equation = math![first, " × ", second, " = ", figures(*value)];
                if primes.len() > 1 {
                    equation = math![equation, " = ", product(primes)];
                }
                Phrases::new(
                    message!("proof-factor-pairs", equation = equation.clone()),
                    equation,
                )
            }
            ValueSource::Prime {
                rule,
                numbers,
                known,
                primes,
                unrepeated,
            } => self.prime_divides(*rule, *numbers, *known, primes, *unrepeated),
        })
    }

    fn prime_divides(
        &self,
        rule: usize,
        numbers: [usize; 2],
        known: i128,
        primes: &[i128],
        unrepeated: Option<usize>,
    ) -> Phrases {
        let words = numbers.map(|number| &self.catalogue.numbers[number]);
        let whole = match self.catalogue.rules[rule].sides() {
            Some((left, right)) if left.two_words(Op::Multiply) == Some(words.into()) => {
                self.expr(right)
            }
            Some((left, _)) => self.expr(left),
            None => self.rule(rule),
        };
        let prime = primes.last().copied().unwrap_or(known);
        let multiple = if primes.len() == 1 {
            math![figures(known)]
        } else {
            math![figures(known), " = ", product(primes)]
        };
        let [first, second] = words.map(|word| self.word(word));
        let phrases = Phrases::new(
            message!(
                "proof-prime-divides",
                whole = whole.clone(),
                multiple = multiple,
                prime = prime,
                first = first,
                second = second
            ),
            message!("proof-claim-multiple", number = whole, divisor = prime),
        );
        let Some(number) = unrepeated else {
            return phrases;
        };
        let number = self.number(number, Tone::Full);
        phrases.remark(
            message!("proof-halves-differ", number = number.clone()),
            message!("proof-brief-halves-differ", number = number),
        )
    }

    /// Which of the values that have been listed the letters can spell.
    pub(super) fn fitting(&self, phrases: Phrases, trials: &[Trial]) -> Phrases {
        let fitting: Vec<&Trial> = trials.iter().filter(|trial| trial.fits).collect();
        if trials.is_empty() {
            phrases.remark(
                message!("proof-no-value-in-range"),
                message!("proof-brief-no-value-in-range"),
            )
        } else if fitting.is_empty() {
            phrases.remark(
                message!("proof-no-value-fits"),
                message!("proof-brief-nothing-fits"),
            )
        } else if fitting.len() < trials.len() {
            let claims = self.alternatives(&fitting);
            phrases.leading_to(
                message!("proof-values-that-fit", claims = claims.clone()),
                claims,
            )
        } else {
            phrases
        }
    }

    pub(super) fn sifted(&self, phrases: Phrases, trials: &[Trial], finding: &Finding) -> Phrases {
        let phrases = self.fitting(phrases, trials);
        if trials.iter().filter(|trial| trial.fits).count() < 2 {
            return phrases;
        }
        self.conclude_in_part(phrases, finding, Place::Nowhere, |change, _| {
            change.is_placing()
        })
    }

    /// That the two sides of a rule agree in their last digits.
    pub(super) fn tails(
        &self,
        rule: usize,
        places: usize,
        known: &[(Var, u8)],
        pools: &[Pool],
    ) -> Phrases {
        let Some(sides) = self.catalogue.rules[rule].sides() else {
            return Phrases::same(self.rule(rule));
        };
        let writer = self.writer(known);
        let tail = |word: &Word| {
            let symbols = word[word.len().saturating_sub(places)..]
                .iter()
                .copied()
                .collect();
            Message::Verbatim(writer.word(&symbols))
        };
        let (work, result) = if sides.0.word().is_some() {
            (sides.1, sides.0)
        } else {
            sides
        };
        let left = self.tokens(&work.tokens(Notation::Printed), tail);
        let right = self.tokens(&result.tokens(Notation::Printed), tail);
        let statement = match result.word() {
            Some(word) if word.len() >= places => {
                message!("proof-claim-ends-in", left = left, right = right)
            }
            _ => message!("proof-claim-ends-like", left = left, right = right),
        };
        let statement = self.with_pools(statement, pools, Digits::NONE, Place::Nowhere);
        Phrases::new(
            message!("proof-tails", count = places, statement = statement.clone()),
            message!("proof-brief-tails", count = places, statement = statement),
        )
    }
}
