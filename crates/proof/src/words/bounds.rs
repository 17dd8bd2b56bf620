//! What follows from the most and the least that part of an equation can come to.

use sumsmith_model::{Joint, Message, message};

use super::Phraser;
use super::equation::place_of;
use super::names::Place;
use super::notation::{bound_sign, end_name, figures};
use super::phrases::{Phrases, Tone};
use crate::reason::{Equation, Extreme, Finding, Inference, Reason, Term, Var};

/// A bound that leaves more digits than this says it all.
const MOST_LEFT_NAMED: usize = 2;

impl Phraser<'_> {
    /// `9 + 8 + 1 = 18`
    fn worked_extreme(&self, terms: &[Term], end: &Extreme, place: Place) -> Message {
        if Term::alone(terms).is_some() {
            return Message::Verbatim(figures(end.total));
        }
        math![
            self.terms(terms, &end.values, place),
            " = ",
            figures(end.total)
        ]
    }

    /// That `subject` is at most or at least `value`.
    pub(super) fn bounded(subject: Message, is_most: bool, value: Message, tone: Tone) -> Message {
        match tone {
            Tone::Full => message!(
                "proof-claim-bound",
                subject = subject,
                end = end_name(is_most),
                value = value
            ),
            Tone::Brief => math![subject, bound_sign(is_most), value],
        }
    }

    /// `D + G = 2. But D + G is at least 3 + 4 = 7.`
    pub(super) fn gap(&self, equation: &Equation, ends: &[Extreme; 2]) -> Phrases {
        let place = place_of(equation);
        let objection = |tone: Tone| {
            let mut claims = Vec::new();
            for (side, end) in [&equation.left, &equation.right].into_iter().zip(ends) {
                if !end.values.is_empty() {
                    let value = self.worked_extreme(side, end, place);
                    claims.push(Self::bounded(
                        self.terms(side, &[], place),
                        end.is_most,
                        value,
                        tone,
                    ));
                }
            }
            Message::List(Joint::And, claims)
        };
        self.equation(equation)
            .but(objection(Tone::Full), objection(Tone::Brief))
    }

    /// Goes on from an equation to the bounds of one of its terms.
    pub(super) fn bound(
        &self,
        phrases: Phrases,
        equation: &Equation,
        inference: &Inference,
        finding: &Finding,
    ) -> Phrases {
        let Inference::Bound {
            target,
            times,
            rest,
            ends,
            among,
        } = inference
        else {
            return phrases;
        };
        let place = place_of(equation);
        let subject = self.terms(&[Term::weighted(*target, *times)], &[], place);
        let bounds = |tone: Tone| {
            let claim = |end: &Extreme| {
                Self::bounded(
                    subject.clone(),
                    end.is_most,
                    self.worked_extreme(rest, end, place),
                    tone,
                )
            };
            Message::List(Joint::And, ends.iter().map(claim).collect())
        };
        let phrases = phrases.leading_to(
            message!("proof-then", claims = bounds(Tone::Full)),
            bounds(Tone::Brief),
        );
        if finding.is_dead_end {
            let [full, brief] =
                [Tone::Full, Tone::Brief].map(|tone| self.claim(*target, *among, place, tone));
            return phrases.but(full, brief);
        }
        self.conclude_in_part(phrases, finding, place, |change, _| {
            *times != 1 || change.left.len() <= MOST_LEFT_NAMED
        })
    }

    pub(super) fn carry_bound(
        &self,
        equation: &Equation,
        ends: &[Extreme],
        beneath: &[Option<(Var, u8)>],
        finding: &Finding,
    ) -> Phrases {
        let place = place_of(equation);
        let sum = self.terms(&equation.left, &[], place);
        let bounds = |tone: Tone| {
            let mut claims = Vec::new();
            for (end, digit) in ends.iter().zip(beneath) {
                let value = self.worked_extreme(&equation.left, end, place);
                claims.push(Self::bounded(sum.clone(), end.is_most, value, tone));
                if let Some((var, digit)) = *digit {
                    claims.push(Self::bounded(
                        self.unknown(var),
                        !end.is_most,
                        Message::verbatim(digit),
                        tone,
                    ));
                }
            }
            Message::List(Joint::And, claims)
        };
        let phrases = Phrases::new(
            self.sourced(equation, bounds(Tone::Full)).full,
            self.sourced(equation, bounds(Tone::Brief)).brief,
        );
        if finding.is_dead_end {
            return phrases.but_still(self.statement(equation, place));
        }
        self.conclude(phrases, finding, place)
    }

    /// A step in brief, where the step before it has just written down the same equation.
    pub fn sequel(&self, before: &Reason, reason: &Reason, finding: &Finding) -> Option<Message> {
        let Reason::Equation {
            equation: earlier,
            inference: Inference::Bound { .. } | Inference::Differ { .. },
        } = before
        else {
            return None;
        };
        let Reason::Equation {
            equation,
            inference,
        } = reason
        else {
            return None;
        };
        if earlier != equation || finding.is_dead_end {
            return None;
        }
        let also = Phrases::same(message!("proof-brief-likewise"));
        match inference {
            Inference::Bound { .. } => Some(self.bound(also, equation, inference, finding).brief),
            Inference::Differ { .. } => {
                Some(self.conclude(also, finding, place_of(equation)).brief)
            }
            _ => None,
        }
    }
}
