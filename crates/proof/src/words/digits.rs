//! Steps that rest on the rules about digits alone.

use sumsmith_model::{Digits, Joint, Message, message};

use super::names::Place;
use super::notation::{all_of, one_of};
use super::phrases::{Phrases, Tone};
use super::{Phraser, RuledOutIn};
use crate::reason::{Finding, Var};

/// With more candidates than this, they are not listed before the last is named.
const MOST_LISTED: usize = 6;

impl Phraser<'_> {
    pub(super) fn leading_zeros(&self, finding: &Finding) -> Phrases {
        if finding.is_dead_end {
            return Phrases::new(
                message!("proof-starts-with-zero"),
                message!("proof-brief-starts-with-zero"),
            );
        }
        let mut struck = Vec::new();
        let mut claims = Vec::new();
        for change in &finding.changes {
            if change.is_placing() {
                claims.push(self.change(change, Place::Nowhere, Tone::Full));
            } else {
                struck.push(self.unknown(change.var));
            }
        }
        if !struck.is_empty() {
            let count = struck.len();
            claims.insert(
                0,
                message!(
                    "proof-claim-not-zero",
                    count = count,
                    unknowns = Message::List(Joint::And, struck)
                ),
            );
        }
        let claims = Message::List(Joint::And, claims);
        Phrases::new(
            message!("proof-leading-zeros", claims = claims.clone()),
            message!("proof-brief-leading-zeros", claims = claims),
        )
    }

    pub(super) fn missing_row(&self, finding: &Finding) -> Phrases {
        if finding.is_dead_end {
            return Phrases::new(
                message!("proof-rows-clash"),
                message!("proof-brief-rows-clash"),
            );
        }
        Phrases::new(
            message!(
                "proof-missing-row",
                claims = self.all_claims(finding, Tone::Full)
            ),
            message!(
                "proof-brief-missing-row",
                claims = self.all_claims(finding, Tone::Brief)
            ),
        )
    }

    pub(super) fn copies(&self, finding: &Finding) -> Phrases {
        if finding.is_dead_end {
            return Phrases::new(
                message!("proof-copies-clash"),
                message!("proof-brief-copies-clash"),
            );
        }
        Phrases::new(
            message!(
                "proof-copies",
                claims = self.all_claims(finding, Tone::Full)
            ),
            message!(
                "proof-brief-copies",
                claims = self.all_claims(finding, Tone::Brief)
            ),
        )
    }

    /// `untaken` are the digits that it could be, were none `ruled_out`.
    pub(super) fn leftover(
        &self,
        var: Var,
        untaken: Digits,
        taken: Digits,
        ruled_out: Digits,
        ruled_out_in: RuledOutIn,
    ) -> Phrases {
        let kind = self.value_kind();
        let last = (untaken - ruled_out).single();
        let (sentence, brief) = match last {
            Some(digit) => (
                message!(
                    "proof-only-left",
                    value = digit,
                    unknown = self.subject(var)
                ),
                message!(
                    "proof-brief-only-left",
                    value = digit,
                    unknown = self.unknown(var)
                ),
            ),
            None => (
                message!("proof-none-left", kind = kind, unknown = self.subject(var)),
                message!(
                    "proof-brief-none-left",
                    kind = kind,
                    unknown = self.unknown(var)
                ),
            ),
        };
        if self.is_for_expert {
            return Phrases::new(sentence, brief);
        }
        let among = untaken | taken;
        let (among, objection) = if !ruled_out.is_empty() {
            (untaken, Self::are_ruled_out(&ruled_out_in(var, ruled_out)))
        } else if among.len() <= MOST_LISTED && !taken.is_empty() {
            (among, Self::are_taken(taken))
        } else {
            return Phrases::new(sentence, brief);
        };
        let why = message!(
            "proof-candidates-taken",
            unknown = self.subject(var),
            among = one_of(among),
            taken = objection.clone(),
            by_leftovers = !ruled_out.is_empty()
        );
        let fact = self.claim(var, among, Place::Nowhere, Tone::Brief);
        let phrases = Phrases::new(
            why,
            message!("proof-brief-but", fact = fact, objection = objection),
        );
        let Some(digit) = last else {
            return phrases;
        };
        let [full, brief] = [Tone::Full, Tone::Brief]
            .map(|tone| self.claim(var, Digits::only(digit), Place::Nowhere, tone));
        phrases.so(full, brief)
    }

    pub(super) fn only_place(&self, digit: u8, count: usize, finding: &Finding) -> Phrases {
        let kind = self.value_kind();
        match finding.changes.first() {
            Some(change) => Phrases::new(
                message!(
                    "proof-only-place",
                    count = count,
                    kind = kind,
                    unknown = self.subject(change.var),
                    value = digit
                ),
                message!(
                    "proof-brief-only-place",
                    unknown = self.unknown(change.var),
                    value = digit
                ),
            ),
            None => Phrases::new(
                message!("proof-no-place", count = count, kind = kind, value = digit),
                message!("proof-brief-no-place", value = digit),
            ),
        }
    }

    pub(super) fn pair(&self, vars: [Var; 2], digits: Digits) -> Phrases {
        let [first, second] = vars;
        Phrases::new(
            message!(
                "proof-pair",
                first = self.subject(first),
                second = self.subject(second),
                values = all_of(digits)
            ),
            message!(
                "proof-brief-pair",
                first = self.unknown(first),
                second = self.unknown(second),
                values = all_of(digits)
            ),
        )
    }
}
