//! Steps that split into cases, and the heads of their rows.

use sumsmith_model::{Digits, Message, message};

use super::Phraser;
use super::claims::list_of_claims;
use super::equation::place_of;
use super::names::Place;
use super::notation::{end_name, one_of};
use super::phrases::{Phrases, Tone};
use crate::reason::{Assumption, Finding, Inference, Reason, Trial};

impl Phraser<'_> {
    /// What is to be made greatest or least.
    pub(super) fn goal(&self) -> Message {
        match &self.puzzle.goal {
            Some(goal) => self.expr(&goal.expr),
            None => Message::sentences([]),
        }
    }

    fn goal_end(&self) -> &'static str {
        end_name(self.puzzle.goal.as_ref().is_some_and(|goal| goal.maximize))
    }

    /// What a reason says before its cases or its ways are gone through.
    pub(super) fn opening(&self, reason: &Reason) -> Phrases {
        match reason {
            Reason::EachDigit { var, among } => Phrases::new(
                message!(
                    "proof-try-each",
                    unknown = self.subject(*var),
                    values = one_of(*among)
                ),
                message!("proof-brief-try", unknown = self.subject(*var)),
            ),
            Reason::BestFirst { var, .. } => {
                let full = message!(
                    "proof-best-first",
                    goal = self.goal(),
                    end = self.goal_end(),
                    unknown = self.unknown(*var)
                );
                Phrases::new(
                    full,
                    message!("proof-brief-try", unknown = self.unknown(*var)),
                )
            }
            Reason::BestValue { .. } => Phrases::same(message!(
                "proof-best-value-first",
                goal = self.goal(),
                end = self.goal_end()
            )),
            Reason::Equation {
                equation,
                inference: Inference::Ways { pools, taken, .. },
            } => self.tried_with(equation, pools, *taken),
            Reason::TwoColumns(both) => self.two_columns(both),
            Reason::Tails {
                rule,
                places,
                known,
                pools,
                ..
            } => self.tails(*rule, *places, known, pools),
            Reason::Values { source, trials } => self.values(source, trials),
            Reason::Sets(list) => self.sum_to_fill(list),
            _ => Phrases::same(Message::sentences([])),
        }
    }

    /// A step whose table has so many rows. What it finds is the one case that is left, if one is.
    pub fn split(&self, reason: &Reason, finding: &Finding, rows: usize) -> Phrases {
        let mut phrases = self.opening(reason);
        match reason {
            Reason::Values { trials, .. } => phrases = self.fitting(phrases, trials),
            Reason::TwoColumns(both) if !self.is_for_expert => {
                phrases = Self::sifting_first_ways(phrases, both)
            }
            _ => {}
        }
        let left: Assumption = finding
            .changes
            .iter()
            .filter_map(|change| Some((change.var, change.left.single()?)))
            .collect();
        if finding.is_dead_end {
            return phrases.sentence(message!("proof-each-case-fails"));
        }
        if left.is_empty() {
            return phrases.sentence(message!("proof-follow-each-case"));
        }
        let claims = self.case(reason, &left, Tone::Full);
        phrases.sentence(match reason {
            Reason::BestFirst { .. } => message!("proof-best-left", rows = rows, claims = claims),
            Reason::BestValue { .. } if rows == 0 => {
                message!("proof-best-left", rows = rows, claims = claims)
            }
            _ => message!("proof-others-fail", rows = rows, claims = claims),
        })
    }

    /// `E = 4`, to head a row.
    pub fn heading(&self, reason: &Reason, case: &Assumption) -> Message {
        self.case(reason, case, Tone::Brief)
    }

    /// `Suppose E = 4.`
    pub fn supposition(&self, reason: &Reason, case: &Assumption) -> Message {
        message!(
            "proof-suppose",
            claims = self.case(reason, case, Tone::Full)
        )
    }

    fn case(&self, reason: &Reason, case: &Assumption, tone: Tone) -> Message {
        let as_whole = match reason {
            Reason::Sets(list) => self.set_of_case(list, case),
            Reason::Values { trials, .. } => {
                let trial = trials
                    .iter()
                    .find(|trial| trial.fits && self.spells(trial, case));
                trial.map(|trial| self.trial(trial))
            }
            _ => None,
        };
        if let Some(message) = as_whole {
            return message;
        }
        let place = reason.equation().map_or(Place::Nowhere, place_of);
        let mut claims = Vec::new();
        for &(var, digit) in case {
            let digits = Digits::only(digit);
            let is_plain_to_see = match reason {
                Reason::TwoColumns(both) => {
                    digit == 0
                        && [&both.first, &both.second]
                            .iter()
                            .any(|column| column.carry_out() == Some(var))
                }
                _ => self.is_no_carry_out(var, digits, place),
            };
            if tone == Tone::Full || !is_plain_to_see {
                claims.push(self.claim(var, digits, place, tone));
            }
        }
        if let Reason::BestValue { choices, .. } = reason
            && let Some((value, _)) = choices.iter().find(|(_, choice)| choice == case)
        {
            claims.push(math![
                self.goal(),
                " = ",
                value.to_string().replace('-', "−")
            ]);
        }
        list_of_claims(claims, tone)
    }

    /// Whether a trial gives each unknown of a case its digit.
    fn spells(&self, trial: &Trial, case: &Assumption) -> bool {
        let base = i128::from(self.puzzle.base());
        let mut digits = Vec::new();
        for &(number, mut value) in &trial.values {
            for symbol in self.catalogue.numbers[number].iter().rev() {
                digits.extend(symbol.unknown().map(|var| (var, (value % base) as u8)));
                value /= base;
            }
        }
        case.iter().all(|value| digits.contains(value))
    }
}
