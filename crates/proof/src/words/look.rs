//! The first stage of a hint: where to look, without the reasoning.

use sumsmith_model::{Message, Value, message};

use super::Phraser;
use super::phrases::Tone;
use crate::reason::{Equation, Finding, Reason, SetList, Source, ValueSource, Var};

impl Phraser<'_> {
    pub fn where_to_look(&self, reason: &Reason, finding: &Finding) -> Message {
        let number = |number: usize| self.number(number, Tone::Full);
        match reason {
            Reason::Omitted | Reason::Board(_) => Message::sentences([]),
            Reason::LeadingZeros => message!("proof-look-at-starts"),
            Reason::Copies => message!("proof-look-for-copies"),
            Reason::MissingRow => message!("proof-look-for-missing-row"),
            Reason::TimesOne { .. } => message!("proof-look-for-same-row"),
            Reason::Restate { .. } => message!("proof-look-for-simpler"),
            Reason::Leftover { var, .. }
            | Reason::EachDigit { var, .. }
            | Reason::BestFirst { var, .. } => {
                message!("proof-look-at-candidates", unknown = self.subject(*var))
            }
            Reason::BestValue { .. } => message!("proof-look-at-size", number = self.goal()),
            Reason::OnlyPlace { digit, .. } => message!("proof-look-for-place", value = *digit),
            Reason::Pair {
                vars: [first, second],
                ..
            } => {
                message!(
                    "proof-look-at-both",
                    first = self.subject(*first),
                    second = self.subject(*second)
                )
            }
            Reason::Equation { equation, .. } | Reason::ReadOff { equation, .. } => {
                self.look_at_equation(equation)
            }
            Reason::TwoColumns(both) => self.look_at_both(&both.first, &both.second),
            Reason::Exact { isolation, .. } => {
                message!("proof-look-work-out", number = number(isolation.target))
            }
            Reason::Estimate { isolation, .. } => {
                message!("proof-look-at-size", number = number(isolation.target))
            }
            Reason::WholeQuotient { isolation, .. } => {
                message!("proof-look-at-factors", rule = self.rule(isolation.rule))
            }
            Reason::Limit { var, .. } => {
                message!("proof-look-at-size", number = self.subject(*var))
            }
            Reason::Ending { places, .. } | Reason::Tails { places, .. } => {
                message!("proof-look-at-last-digits", count = *places)
            }
            Reason::SquareEnding { .. } => message!("proof-look-at-last-digits", count = 1),
            Reason::Test { rule, .. } | Reason::Condition { rule, .. } => {
                message!("proof-look-at-rule", rule = self.rule(*rule))
            }
            Reason::FillIn { .. } => message!("proof-look-fill-in", count = finding.changes.len()),
            Reason::Sets(SetList { sum, .. }) | Reason::Divisors { sum, .. } => {
                message!("proof-look-at", place = self.sum_name(*sum))
            }
            Reason::Values { source, .. } => match source {
                ValueSource::Range { number: index }
                | ValueSource::Multiples { number: index, .. }
                | ValueSource::Powers { number: index, .. } => {
                    message!("proof-look-at-candidates", unknown = number(*index))
                }
                ValueSource::Ratio { rule, .. }
                | ValueSource::Factors { rule, .. }
                | ValueSource::Prime { rule, .. } => {
                    message!("proof-look-at-factors", rule = self.rule(*rule))
                }
            },
        }
    }

    fn look_at_both(&self, first: &Equation, second: &Equation) -> Message {
        if first.column().is_none() || second.column().is_none() {
            return message!("proof-look-at-two-equations");
        }
        message!(
            "proof-look-at-both",
            first = self.column_of(first, Tone::Full),
            second = self.column_of(second, Tone::Full)
        )
    }

    fn look_at_equation(&self, equation: &Equation) -> Message {
        match &equation.source {
            Source::Column(column, _) => {
                message!("proof-look-at", place = self.column(*column, Tone::Full))
            }
            Source::Substituted { relation, .. } => self.look_at_both(relation, equation),
            Source::Combined { parts, .. } => self.look_at_both(&parts[0], &parts[1]),
            Source::Collected { .. } => message!("proof-look-at-place-values"),
            Source::Nines { .. } => message!("proof-look-at-digit-sums"),
            Source::Remainders(whole) => self.look_at_equation(whole),
            Source::Divisibility { rule, .. } | Source::Compared { rule } => {
                message!("proof-look-at-rule", rule = self.rule(*rule))
            }
            Source::Capped { number, .. } => message!(
                "proof-look-at-size",
                number = self.number(*number, Tone::Full)
            ),
        }
    }

    /// What is wrong with a player's entry, or with what they have struck out.
    pub fn mistake(&self, var: Var, entered: Option<Value>) -> Message {
        let Some(value) = entered else {
            return message!(
                "proof-mistake-struck",
                kind = self.value_kind(),
                unknown = self.subject(var)
            );
        };
        if self.catalogue.carry(var).is_some() || self.is_small_grid() {
            return message!("proof-mistake-in", place = self.subject(var), value = value);
        }
        message!(
            "proof-mistake-letter",
            name = self.unknown(var),
            value = value
        )
    }
}
