//! What follows from the most and the least that part of an equation can come to.

use sumsmith_model::{Digits, Joint, Message, message};

use super::Phraser;
use super::claims::list_of_claims;
use super::equation::place_of;
use super::names::Place;
use super::notation::{bound_sign, end_name, figures};
use super::phrases::{Phrases, Tone};
use crate::reason::{
    Balance, Change, ColumnId, Equation, Extreme, Factor, Finding, Inference, Operation, Reason,
    Source, Term, Var,
};

/// A bound that leaves more digits than this says it all.
const MOST_LEFT_NAMED: usize = 2;
/// A reader is reminded of no more candidates than this.
const MOST_RECALLED: usize = 5;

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

    /// That `subject` is within one end or two, which are worked out from `terms`.
    fn within(
        &self,
        subject: Message,
        terms: &[Term],
        ends: &[Extreme],
        place: Place,
        tone: Tone,
    ) -> Message {
        let worked = |end: &Extreme| self.worked_extreme(terms, end, place);
        match ends {
            [one, other] => {
                let [least, most] = if one.is_most {
                    [other, one]
                } else {
                    [one, other]
                };
                message!(
                    "proof-claim-between",
                    subject = subject,
                    least = worked(least),
                    most = worked(most)
                )
            }
            _ => Self::bounded(subject, ends[0].is_most, worked(&ends[0]), tone),
        }
    }

    /// What a column of a sum or a product is known to carry, if a letter stands under its line.
    fn carried_by(&self, equation: &Equation) -> Option<i64> {
        let Source::Column(column, Operation::Add | Operation::Multiply) = equation.source else {
            return None;
        };
        self.catalogue.carry_into(ColumnId {
            place: column.place + 1,
            ..column
        })?;
        match &equation.right[..] {
            [letter, rest @ ..] if letter.value(&[]).is_none() => {
                let worth: Option<i64> = rest.iter().map(|term| term.value(&[])).sum();
                Some(worth? / i64::from(self.puzzle.base()))
            }
            _ => None,
        }
    }

    /// `c + s ≤ 7 + 6 = 13, too small for 18`
    fn brief_gap(&self, equation: &Equation, [left, right]: &[Extreme; 2]) -> Message {
        let place = place_of(equation);
        let worked = self.worked_extreme(&equation.left, left, place);
        let fact = if left.values.is_empty() {
            worked
        } else {
            let sum = self.terms(&equation.left, &[], place);
            Self::bounded(sum, left.is_most, worked, Tone::Brief)
        };
        let mut target = self.terms(&equation.right, &[], place);
        let furthest_digit = if right.is_most {
            self.puzzle.base() - 1
        } else {
            0
        };
        let goes_without_saying = match right.values[..] {
            [] => true,
            [(var, digit)] => digit == furthest_digit && self.catalogue.carry(var).is_none(),
            _ => false,
        };
        if goes_without_saying && let Some(carried) = self.carried_by(equation) {
            return message!("proof-brief-must-carry", fact = fact, carry = carried);
        }
        if !goes_without_saying {
            let value = if right.values.len() == 1 {
                Message::Verbatim(figures(right.total))
            } else {
                self.worked_extreme(&equation.right, right, place)
            };
            target = Self::bounded(target, right.is_most, value, Tone::Brief);
        }
        message!(
            "proof-brief-out-of-reach",
            fact = fact,
            end = end_name(left.is_most),
            target = target
        )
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
        let phrases = self
            .equation(equation)
            .but(objection(Tone::Full), objection(Tone::Brief));
        // A table leaves the equation out only if it stands on the board as it is.
        let is_as_written = match equation.source {
            Source::Column(_, Operation::Subtract) => {
                equation.left.iter().any(|term| term.is_taken_away)
            }
            Source::Column(..) => equation.right[1..]
                .iter()
                .all(|term| term.value(&[]).is_some()),
            _ => false,
        };
        if !is_as_written {
            return phrases;
        }
        let brief = self.sourced(equation, self.brief_gap(equation, ends)).brief;
        Phrases::new(phrases.full, brief)
    }

    /// Goes on to the bounds of one of an equation's terms, from `phrases` or else from the step before.
    pub(super) fn bound(
        &self,
        phrases: Option<Phrases>,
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
            return self.equation(equation);
        };
        let place = place_of(equation);
        let subject = self.terms(&[Term::weighted(*target, *times)], &[], place);
        let brief = self.within(subject.clone(), rest, ends, place, Tone::Brief);
        let full = self.rearranged_within(subject, equation, rest, ends);
        let mut phrases = match phrases {
            Some(phrases) => phrases.leading_to(message!("proof-then", claims = full), brief),
            None => Self::likewise(full, brief),
        };
        if let [least, most] = &ends[..]
            && most.total.div_euclid(*times) * times < least.total
        {
            let name = self.variable(*target, place);
            return phrases.remark(
                message!("proof-no-digit-fits", unknown = name.clone()),
                message!("proof-brief-no-digit-fits", unknown = name),
            );
        }
        if finding.is_dead_end {
            let [full, brief] =
                [Tone::Full, Tone::Brief].map(|tone| self.claim(*target, *among, place, tone));
            return phrases.but(full, brief);
        }
        // Where the bound itself is no candidate, later steps will use a tighter one.
        if let [change] = &finding.changes[..]
            && *times == 1
            && !self.is_for_expert
            && change.left.len() > MOST_LEFT_NAMED
            && ends
                .iter()
                .any(|end| !u8::try_from(end.total).is_ok_and(|digit| change.left.has(digit)))
        {
            let [full, brief] =
                [Tone::Full, Tone::Brief].map(|tone| self.claim(*target, change.left, place, tone));
            return phrases.so(full, brief);
        }
        let is_named = |change: &Change| *times != 1 || change.left.len() <= MOST_LEFT_NAMED;
        let has_gaps =
            among.len() < usize::from(among.greatest().unwrap_or(0) - among.least().unwrap_or(0));
        if finding.changes.iter().any(is_named) && has_gaps && among.len() <= MOST_RECALLED {
            let claim = self.claim(*target, *among, place, Tone::Full);
            phrases = phrases.sentence(message!("proof-given", rule = claim));
        }
        self.conclude_in_part(phrases, finding, place, |change, _| is_named(change))
    }

    /// `D = T + 10 − L, which is at least 1 + 10 − 8 = 3`
    fn rearranged_within(
        &self,
        subject: Message,
        equation: &Equation,
        rest: &[Term],
        ends: &[Extreme],
    ) -> Message {
        let place = place_of(equation);
        let is_as_written = equation.left == rest || equation.right == rest;
        let is_open = rest.iter().any(|term| term.value(&[]).is_none());
        if equation.balance == Balance::AtLeast || is_as_written || !is_open || self.is_for_expert {
            return self.within(subject, rest, ends, place, Tone::Full);
        }
        let subject = message!(
            "proof-name-which",
            equation = math![subject, " = ", self.terms(rest, &[], place)]
        );
        self.within(subject, rest, ends, place, Tone::Full)
    }

    pub(super) fn carry_bound(
        &self,
        equation: &Equation,
        ends: &[Extreme],
        beneath: &[Option<(Var, u8)>],
        among: Option<Digits>,
        finding: &Finding,
    ) -> Phrases {
        let place = place_of(equation);
        // A digit that is known under the line is half of the argument, so it is said first.
        let has_digit = matches!(Term::alone(&equation.right), Some(Factor::Number(_)));
        let bounds = |tone: Tone| {
            let sum = if has_digit && tone == Tone::Full {
                message!("proof-name-this-total")
            } else {
                self.terms(&equation.left, &[], place)
            };
            let mut claims = vec![self.within(sum, &equation.left, ends, place, tone)];
            for (end, digit) in ends.iter().zip(beneath) {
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
        let [mut full, mut brief] = [Tone::Full, Tone::Brief].map(bounds);
        if has_digit {
            full = Message::List(Joint::And, vec![self.statement(equation, place), full]);
        }
        if has_digit && equation.cancelled.is_none() {
            let digit = self.terms(&equation.right, &[], place);
            brief = message!("proof-brief-over-digit", fact = brief, digit = digit);
        }
        let mut phrases = Phrases::new(
            self.sourced(equation, full).full,
            self.sourced(equation, brief).brief,
        );
        if let Some((among, var)) = among.zip(equation.carry_out()) {
            let [full, brief] =
                [Tone::Full, Tone::Brief].map(|tone| self.claim(var, among, place, tone));
            if finding.is_dead_end {
                return phrases.but(full, brief);
            }
            // A carry that is only kept below the multiplier needs no reminder.
            if among != Digits::below(among.len() as u8) {
                phrases = phrases.remark(message!("proof-given", rule = full), brief);
            }
        }
        if finding.is_dead_end {
            return phrases.impossible();
        }
        self.conclude(phrases, finding, place)
    }

    fn likewise(claims: Message, brief_claims: Message) -> Phrases {
        Phrases::new(
            message!("proof-likewise", claims = claims),
            message!("proof-brief-likewise", claims = brief_claims),
        )
    }

    /// A step in fewer words, where the step before it has just written down the same equation.
    pub fn sequel(&self, before: &Reason, reason: &Reason, finding: &Finding) -> Option<Phrases> {
        let Reason::Equation {
            equation: earlier,
            inference: first,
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
        match (first, inference) {
            (Inference::Bound { .. }, Inference::Bound { .. }) => {
                Some(self.bound(None, equation, inference, finding))
            }
            (Inference::Differ { .. }, Inference::Differ { .. }) => {
                let claims = |tone: Tone| {
                    list_of_claims(
                        self.claims(finding, place_of(equation), tone, |_| true),
                        tone,
                    )
                };
                Some(Self::likewise(claims(Tone::Full), claims(Tone::Brief)))
            }
            _ => None,
        }
    }
}
