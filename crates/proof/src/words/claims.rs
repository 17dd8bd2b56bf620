//! Statements about what an unknown or a carry can be.

use sumsmith_model::{Digits, Grid, Joint, Message, message};

use super::names::Place;
use super::notation::{all_of, digit_list, one_of};
use super::phrases::{Phrases, Tone};
use super::{Phraser, RuledOut};
use crate::reason::{Change, Finding, Pool, Var};

/// So few digits are quicker to list than what they are not.
const FEW: usize = 2;
/// With more digits left than this, the reader is not reminded of them.
const MOST_LEFT_LISTED: usize = 5;

pub(super) fn list_of_claims(claims: Vec<Message>, tone: Tone) -> Message {
    match tone {
        Tone::Full => Message::List(Joint::And, claims),
        Tone::Brief => Message::List(Joint::Commas, claims),
    }
}

impl Phraser<'_> {
    /// That an unknown or a carry has one of these values.
    pub(super) fn claim(&self, var: Var, digits: Digits, place: Place, tone: Tone) -> Message {
        let values = one_of(digits);
        if let Some(into) = self.catalogue.carry(var) {
            let kind = self.carry_kind(into);

            let is_out = matches!(place, Place::Column(column, _) if column != into);
            match tone {
                Tone::Full if is_out && digits == Digits::only(0) => {
                    return message!("proof-claim-carries-nothing", kind = kind);
                }
                Tone::Full if is_out => {
                    return message!("proof-claim-carries", kind = kind, values = values);
                }
                Tone::Brief if is_out => {
                    return message!("proof-brief-carries", kind = kind, values = values);
                }
                Tone::Full if place == Place::Nowhere || digits.len() > 1 => {
                    return message!(
                        "proof-claim-is",
                        subject = self.subject(var),
                        values = values
                    );
                }
                Tone::Brief if place == Place::Nowhere => {
                    let column = self.column(into, tone);
                    return message!(
                        "proof-brief-carried-into",
                        kind = kind,
                        values = values,
                        column = column
                    );
                }
                _ => {}
            }
        }
        if tone == Tone::Full && !self.puzzle.is_in_digits() {
            return message!(
                "proof-claim-is",
                subject = self.subject(var),
                values = values
            );
        }
        match digits.single() {
            Some(digit) => math![self.variable(var, place), " = ", digit.to_string()],
            None => message!(
                "proof-claim-is",
                subject = self.variable(var, place),
                values = values
            ),
        }
    }

    /// What is left for it, or what is gone if that is shorter to say.
    pub(super) fn change(&self, change: &Change, place: Place, tone: Tone) -> Message {
        let is_carry = self.catalogue.carry(change.var).is_some();
        if is_carry || change.left.len() <= FEW || change.gone.len() > FEW {
            return self.claim(change.var, change.left, place, tone);
        }
        let values = one_of(change.gone);
        match tone {
            Tone::Full => message!(
                "proof-claim-is-not",
                subject = self.subject(change.var),
                values = values
            ),
            Tone::Brief => math![self.unknown(change.var), " ≠ ", values],
        }
    }

    /// Unknowns that are left with the same digits share one claim.
    fn changes(&self, changes: &[&Change], place: Place, tone: Tone) -> Vec<Message> {
        let is_carry = |change: &Change| self.catalogue.carry(change.var).is_some();
        let has_both_carries = changes.iter().filter(|change| is_carry(change)).count() > 1;
        let are_alike = |one: &&Change, other: &&Change| {
            one.left == other.left && !one.is_placing() && !is_carry(one) && !is_carry(other)
        };
        let mut claims = Vec::new();
        for run in changes.chunk_by(are_alike) {
            let values = one_of(run[0].left);
            claims.push(match (run, self.catalogue.carry(run[0].var), place) {
                // What comes in is named in full beside what goes out, so that the two can't be confused.
                ([_], Some(into), Place::Column(column, _))
                    if has_both_carries && into == column && tone == Tone::Full =>
                {
                    self.claim(run[0].var, run[0].left, Place::Nowhere, tone)
                }
                ([only], ..) => self.change(only, place, tone),
                _ => {
                    let name = |change: &&Change| match tone {
                        Tone::Full => self.subject(change.var),
                        Tone::Brief => self.unknown(change.var),
                    };
                    let subjects = Message::List(Joint::And, run.iter().map(name).collect());
                    message!("proof-claim-are-each", subjects = subjects, values = values)
                }
            });
        }
        claims
    }

    /// Whether it says that this column carries nothing, which a table leaves unsaid beside a digit.
    pub(super) fn is_no_carry_out(&self, var: Var, digits: Digits, place: Place) -> bool {
        match (self.catalogue.carry(var), place) {
            (Some(into), Place::Column(column, _)) => into != column && digits == Digits::only(0),

            _ => false,
        }
    }

    /// The changes that `is_said` picks, and the digits that are used up.
    pub(super) fn claims(
        &self,
        finding: &Finding,
        place: Place,
        tone: Tone,
        is_said: impl Fn(&Change) -> bool,
    ) -> Vec<Message> {
        let fills_column = finding.placings(self.catalogue.unknowns) > 0
            && finding.changes.iter().all(Change::is_placing);
        let is_plain_to_see = |change: &Change| {
            tone == Tone::Brief
                && fills_column
                && self.is_no_carry_out(change.var, change.left, place)
        };
        let mut said: Vec<&Change> = finding.changes.iter().collect();
        said.retain(|change| is_said(change) && !is_plain_to_see(change));
        let mut claims = self.changes(&said, place, tone);
        if !finding.held.is_empty() {
            claims.push(match tone {
                Tone::Full if self.grid().is_some() => {
                    message!("proof-claim-used-up-in-sum", values = all_of(finding.held))
                }
                Tone::Full => message!(
                    "proof-claim-used-up",
                    letters = self.holders_still_open(finding),
                    values = all_of(finding.held)
                ),
                Tone::Brief => message!("proof-brief-used-up", values = all_of(finding.held)),
            });
        }
        claims
    }

    /// The letters that share the digits which are used up. One that has just been given another digit is no part of that.
    fn holders_still_open(&self, finding: &Finding) -> Message {
        let mut names = Vec::new();
        for &holder in &finding.holders {
            let is_placed = |change: &Change| change.var == holder && change.is_placing();
            if !finding.changes.iter().any(is_placed) {
                names.push(self.unknown(holder));
            }
        }
        Message::List(Joint::And, names)
    }

    /// All that a finding says, as one list.
    pub(super) fn all_claims(&self, finding: &Finding, tone: Tone) -> Message {
        list_of_claims(self.claims(finding, Place::Nowhere, tone, |_| true), tone)
    }

    /// Adds what a finding says.
    pub(super) fn conclude(&self, phrases: Phrases, finding: &Finding, place: Place) -> Phrases {
        self.conclude_in_part(phrases, finding, place, |_, _| true)
    }

    /// Adds as much of a finding as `is_said` picks for each tone.
    pub(super) fn conclude_in_part(
        &self,
        phrases: Phrases,
        finding: &Finding,
        place: Place,
        is_said: impl Fn(&Change, Tone) -> bool,
    ) -> Phrases {
        let full = self.claims(finding, place, Tone::Full, |change| {
            is_said(change, Tone::Full)
        });
        let brief = self.claims(finding, place, Tone::Brief, |change| {
            is_said(change, Tone::Brief)
        });
        if full.is_empty() {
            return phrases;
        }
        let full = list_of_claims(full, Tone::Full);
        if brief.is_empty() {
            return phrases.sentence(message!("proof-so", claims = full));
        }
        phrases.so(full, list_of_claims(brief, Tone::Brief))
    }

    /// A statement, with a reminder of the digits that its unknowns are tried with.
    pub(super) fn with_pools(
        &self,
        statement: Message,
        pools: &[Pool],
        taken: Digits,
        place: Place,
    ) -> Message {
        let (carries, letters): (Vec<&Pool>, Vec<&Pool>) = pools
            .iter()
            .partition(|pool| self.catalogue.carry(pool.vars[0]).is_some());
        let mut notes = self.letter_notes(&letters, taken);
        for pool in carries {
            let var = pool.vars[0];
            let is_out = matches!(place, Place::Column(column, _) if self.catalogue.carry(var) != Some(column));
            notes.push(if is_out && !self.is_for_expert {
                self.claim(var, pool.digits, place, Tone::Full)
            } else {
                message!(
                    "proof-note-carry",
                    carry = self.variable(var, place),
                    values = one_of(pool.digits)
                )
            });
        }
        if notes.is_empty() {
            return statement;
        }
        message!(
            "proof-with-notes",
            statement = statement,
            notes = Message::List(Joint::Advice, notes)
        )
    }

    /// `2, 3, 7 left`. Where most digits are left, it names only those that are neither left nor taken.
    fn letter_notes(&self, pools: &[&Pool], taken: Digits) -> Vec<Message> {
        let all = pools
            .iter()
            .fold(Digits::NONE, |all, pool| all | pool.digits);
        let every = self
            .grid()
            .map_or(Digits::below(self.puzzle.base()), Grid::numbers);
        let untaken = every - taken;
        // What is taken in a grid is spread over a table's row, and is harder to keep in mind.
        let is_easy_to_see = self.grid().is_none() || taken.len() <= FEW;
        let is_nearly_all =
            is_easy_to_see && all.len() > MOST_LEFT_LISTED && (untaken - all).len() <= FEW;
        // Blanks don't use digits up, so no digits are "left" for them.
        let is_listed = !is_nearly_all && (self.puzzle.has_letters() || self.grid().is_some());
        let shared = if is_listed { all } else { untaken };
        let stands_apart = |pool: &&Pool| {
            (shared - pool.digits).len() > FEW || pool.digits.len() <= FEW && pool.digits != all
        };
        // A common list that one unknown alone would draw on is better given as that unknown's own.
        let sharers: usize = pools
            .iter()
            .filter(|pool| !stands_apart(pool))
            .map(|pool| pool.vars.len())
            .sum();
        let has_common_list = sharers > 1 || shared == untaken;
        let has_own_list = |pool: &&Pool| !has_common_list || stands_apart(pool);
        let mut notes = Vec::new();
        if is_listed && !pools.iter().all(has_own_list) {
            let values = digit_list(shared, Joint::Commas);
            notes.push(if shared == untaken {
                message!("proof-note-left", values = values)
            } else {
                message!("proof-note-candidates", values = values)
            });
        }
        for pool in pools {
            let names = pool.vars.iter().map(|&var| self.unknown(var)).collect();
            let names = Message::List(Joint::Commas, names);
            if has_own_list(pool) && pool.vars.len() == 1 {
                notes.push(message!(
                    "proof-claim-is",
                    subject = names,
                    values = one_of(pool.digits)
                ));
            } else if has_own_list(pool) {
                let values = digit_list(pool.digits, Joint::Commas);
                notes.push(message!(
                    "proof-note-from",
                    unknowns = names,
                    values = values
                ));
            } else if shared != pool.digits {
                notes.push(math![names, " ≠ ", one_of(shared - pool.digits)]);
            }
        }
        notes
    }

    /// That these digits are taken by other unknowns.
    pub(super) fn are_taken(digits: Digits) -> Message {
        message!(
            "proof-claim-taken",
            count = digits.len(),
            values = all_of(digits)
        )
    }

    /// That some digits were ruled out, and by what.
    pub(super) fn are_ruled_out(ruled_out: &RuledOut) -> Message {
        let mut claims = Vec::new();
        if !ruled_out.by_steps.is_empty() {
            claims.push(message!(
                "proof-claim-ruled-out-in",
                count = ruled_out.steps.len(),
                steps = Message::list(Joint::And, &ruled_out.steps),
                values = all_of(ruled_out.by_steps)
            ));
        }
        if !ruled_out.by_case.is_empty() {
            claims.push(message!(
                "proof-claim-ruled-out-here",
                values = all_of(ruled_out.by_case)
            ));
        }
        if !ruled_out.by_rules.is_empty() {
            claims.push(message!(
                "proof-claim-not-allowed",
                values = all_of(ruled_out.by_rules)
            ));
        }
        if !ruled_out.earlier.is_empty() {
            claims.push(message!(
                "proof-claim-ruled-out",
                count = ruled_out.earlier.len(),
                values = all_of(ruled_out.earlier)
            ));
        }
        Message::List(Joint::And, claims)
    }
}
