//! What follows from a small equation when its unknowns are tried.

use sumsmith_model::{Digits, Joint, Message, message};

use super::claims::list_of_claims;
use super::equation::place_of;
use super::names::Place;
use super::notation::{figures, one_of, tuple};
use super::phrases::{Phrases, Tone};
use super::{Phraser, RuledOutIn};
use crate::reason::{
    Balance, Change, Equation, Factor, Finding, Inference, Operation, Pool, Source, Term, Var,
};

/// With more digits that fit than this, only those that are left are named.
const MOST_FITS_LISTED: usize = 4;

/// What fits the one open letter of an equation.
#[derive(Clone, Copy)]
struct Fits {
    letter: Var,
    all: Digits,
    taken: Digits,
    ruled_out: Digits,
}

impl Phraser<'_> {
    pub(super) fn inference(
        &self,
        equation: &Equation,
        inference: &Inference,
        finding: &Finding,
        ruled_out_in: RuledOutIn,
    ) -> Phrases {
        match *inference {
            Inference::Carries { ref pools } => self.carries(equation, pools, finding),
            Inference::Solve {
                ref pools,
                letter,
                fits,
                taken,
                ruled_out,
            } => {
                let fits = Fits {
                    letter,
                    all: fits,
                    taken,
                    ruled_out,
                };
                self.solved(equation, pools, fits, finding, ruled_out_in)
            }
            Inference::Differ { letters, when } => self.differing(equation, letters, when, finding),
            Inference::Gap { ref sides } => self.gap(equation, sides),
            Inference::Ways {
                ref pools,
                taken,
                alike,
                ref letters,
                ref ways,
            } => {
                let place = place_of(equation);
                let mut phrases = self.tried_with(equation, pools, taken);
                let Some(ways) = ways else {
                    return self.conclude(phrases, finding, place);
                };
                if ways.len() < 2 && !alike.is_empty() {
                    phrases = phrases.sentence(message!(
                        "proof-not-both",
                        first = self.unknown(letters[0]),
                        second = self.unknown(letters[1]),
                        values = one_of(alike)
                    ));
                }
                self.listing_ways(phrases, letters, ways, finding, place)
            }
            Inference::Bound { .. } => {
                self.bound(Some(self.equation(equation)), equation, inference, finding)
            }
            Inference::CarryBound {
                ref ends,
                ref beneath,
                among,
            } => self.carry_bound(equation, ends, beneath, among, finding),
        }
    }

    /// The equation, with the digits that it is tried with.
    pub(super) fn tried_with(&self, equation: &Equation, pools: &[Pool], taken: Digits) -> Phrases {
        let place = place_of(equation);
        let statement = self.statement(equation, place);
        self.sourced(equation, self.with_pools(statement, pools, taken, place))
    }

    /// `7 + 5 = 12`, if the left side is known and there is something to work out in it.
    fn worked_left(&self, equation: &Equation) -> Option<Phrases> {
        if Term::alone(&equation.left).is_some() {
            return None;
        }
        if let Some(phrases) = self.borrowing(equation) {
            return Some(phrases);
        }
        let work = self.terms(&equation.left, &[], place_of(equation));
        Some(self.sourced(equation, math![work, " = ", figures(equation.left_value?)]))
    }

    /// `2 − 6 needs a borrow, and 10 + 2 − 6 = 6`, if it is a subtraction that goes below 0.
    fn borrowing(&self, equation: &Equation) -> Option<Phrases> {
        let (Balance::Carry { worth, .. }, Some(value @ ..0)) =
            (equation.balance, equation.left_value)
        else {
            return None;
        };
        if value + worth < 0 {
            return None;
        }
        let work = self.terms(&equation.left, &[], place_of(equation));
        let worked = math![
            figures(worth),
            " + ",
            work.clone(),
            " = ",
            figures(value + worth)
        ];
        let statement = message!(
            "proof-claim-needs-borrow",
            work = work,
            worked = worked.clone()
        );
        Some(Phrases::new(
            self.sourced(equation, statement).full,
            self.sourced(equation, worked).brief,
        ))
    }

    /// That a known left side is not what stands under the line.
    fn mismatch(&self, phrases: Phrases, equation: &Equation) -> Phrases {
        let right = self.terms(&equation.right, &[], place_of(equation));
        let is_subtraction = matches!(equation.source, Source::Column(_, Operation::Subtract))
            && equation.cancelled.is_none();
        if equation.balance == Balance::Equal || is_subtraction {
            return phrases.remark(
                message!("proof-must-be", value = right.clone()),
                message!("proof-brief-not", value = right),
            );
        }
        if Term::alone(&equation.right).is_none() {
            return phrases.but_still(message!("proof-claim-must-end-like", value = right));
        }
        phrases.remark(
            message!("proof-must-end-in", digit = right.clone()),
            message!("proof-brief-not-ending", digit = right),
        )
    }

    fn carries(&self, equation: &Equation, pools: &[Pool], finding: &Finding) -> Phrases {
        let place = place_of(equation);
        if pools.is_empty()
            && let Some(worked) = self.worked_left(equation)
        {
            if finding.is_dead_end {
                return self.mismatch(worked, equation);
            }
            return self.conclude(worked, finding, place);
        }
        if finding.is_dead_end {
            return self.tried_with(equation, pools, Digits::NONE).impossible();
        }
        if equation.is_leading_carry(self.catalogue) {
            let digit = self.terms(&equation.right, &[], place);
            let claim = message!("proof-claim-right-carries", digit = digit.clone());
            return self
                .sourced(
                    equation,
                    message!("proof-claim-just-the-carry", digit = digit),
                )
                .sentence(message!("proof-so", claims = claim));
        }
        let phrases = self.tried_with(equation, pools, Digits::NONE);
        if equation.is_its_own_answer() && finding.changes.len() == 1 {
            return phrases;
        }
        self.conclude(phrases, finding, place)
    }

    fn solved(
        &self,
        equation: &Equation,
        pools: &[Pool],
        fits: Fits,
        finding: &Finding,
        ruled_out_in: RuledOutIn,
    ) -> Phrases {
        let place = place_of(equation);
        let name = self.unknown(fits.letter);
        if equation.is_leading_carry(self.catalogue) && !finding.is_dead_end {
            return self.leading_carry(equation, pools, fits, finding);
        }
        let is_known_carry = equation.carry_in > Some(0)
            && equation.left.len() == 1
            && equation.left_value == equation.carry_in;
        if is_known_carry && equation.is_its_own_answer() && !finding.is_dead_end {
            let statement = message!("proof-claim-just-the-carry", digit = name);
            return self.conclude(self.sourced(equation, statement), finding, place);
        }
        // The letter is the digit under the line, perhaps with a known carry out beside it.
        let is_beneath = equation.right[0].factors == [Factor::Open(fits.letter)]
            && equation.right[1..]
                .iter()
                .all(|term| term.value(&[]).is_some());
        let worked = match self.worked_left(equation) {
            Some(worked) if is_beneath && !fits.all.is_empty() => Some(worked),
            _ => None,
        };
        let shows_carry = worked.is_some() && equation.left_value >= Some(0);
        let mut phrases = worked.unwrap_or_else(|| self.tried_with(equation, pools, Digits::NONE));
        if fits.all.is_empty() {
            return phrases.remark(
                message!("proof-no-digit-fits", unknown = name.clone()),
                message!("proof-brief-no-digit-fits", unknown = name),
            );
        }
        let is_stated = equation.is_its_own_answer() && fits.all.len() == 1;
        let has_objection = !(fits.taken | fits.ruled_out).is_empty();
        if finding.is_dead_end || has_objection && fits.all.len() <= MOST_FITS_LISTED {
            phrases = self.objecting(phrases, fits, is_stated, finding.is_dead_end, ruled_out_in);
        }
        self.conclude_in_part(phrases, finding, place, |change, tone| {
            if change.var == fits.letter {
                !is_stated
            } else {
                tone == Tone::Full || !shows_carry
            }
        })
    }

    /// Names the digits that fit, and why some or all of them won't do.
    fn objecting(
        &self,
        mut phrases: Phrases,
        fits: Fits,
        is_stated: bool,
        is_dead_end: bool,
        ruled_out_in: RuledOutIn,
    ) -> Phrases {
        let mut objections = Vec::new();
        if !fits.taken.is_empty() {
            objections.push(Self::are_taken(fits.taken));
        }
        if !fits.ruled_out.is_empty() {
            objections.push(Self::are_ruled_out(&ruled_out_in(
                fits.letter,
                fits.ruled_out,
            )));
        }
        let objections = Message::List(Joint::And, objections);
        let sentence = message!("proof-but", claims = objections.clone());
        let claim = self.claim(fits.letter, fits.all, Place::Nowhere, Tone::Full);
        if !is_dead_end {
            return phrases
                .sentence(message!("proof-so", claims = claim))
                .remark(sentence, objections);
        }
        if !is_stated {
            phrases = phrases.so(claim.clone(), claim);
        }
        if fits.ruled_out.is_empty() {
            return phrases.remark(
                sentence,
                message!("proof-brief-taken", count = fits.all.len()),
            );
        }
        phrases.but_still(objections)
    }

    fn leading_carry(
        &self,
        equation: &Equation,
        pools: &[Pool],
        fits: Fits,
        finding: &Finding,
    ) -> Phrases {
        let place = place_of(equation);
        let digit = self.unknown(fits.letter);
        let statement = if fits.ruled_out.has(0) {
            message!("proof-claim-just-the-carry-not-zero", digit = digit)
        } else {
            message!("proof-claim-just-the-carry", digit = digit)
        };
        let phrases = self.sourced(
            equation,
            self.with_pools(statement, pools, Digits::NONE, place),
        );
        // The carry is the letter, so what is said of the letter is said of both.
        let is_about_letter = finding
            .changes
            .iter()
            .any(|change| change.var == fits.letter);
        self.conclude_in_part(phrases, finding, place, |change, _| {
            change.var == fits.letter || !is_about_letter
        })
    }

    fn differing(
        &self,
        equation: &Equation,
        letters: [Var; 2],
        when: Option<(Var, u8)>,
        finding: &Finding,
    ) -> Phrases {
        let place = place_of(equation);
        let phrases = self.equation(equation);
        let [first, second] = letters.map(|var| self.unknown(var));
        let differ = math![first.clone(), " ≠ ", second.clone()];
        let Some((var, value)) = when else {
            let sentence = message!("proof-would-be-equal", first = first, second = second);
            let brief = message!(
                "proof-brief-but",
                fact = phrases.brief.clone(),
                objection = differ
            );
            return Phrases {
                brief,
                ..phrases.sentence(sentence)
            };
        };
        if self.is_for_expert && !finding.is_dead_end {
            let statement = Message::List(
                Joint::And,
                vec![self.statement(equation, place), differ.clone()],
            );
            let brief = Message::List(Joint::Commas, vec![phrases.brief, differ]);
            return self.conclude(
                Phrases::new(self.sourced(equation, statement).full, brief),
                finding,
                place,
            );
        }
        let supposed = math![self.variable(var, place), " = ", figures(value)];
        let sentence = message!(
            "proof-would-be-equal-if",
            supposed = supposed,
            first = first,
            second = second
        );
        if finding.is_dead_end {
            let claim = self.claim(var, Digits::only(value), place, Tone::Full);
            return phrases.remark(sentence, differ).but_still(claim);
        }
        self.conclude(phrases.remark(sentence, differ), finding, place)
    }

    /// `(A, B) is (1, 4) or (2, 3)`
    pub(super) fn list_of_ways(&self, letters: &[Var], ways: &[Vec<u8>]) -> Message {
        let names = tuple(letters.iter().map(|&var| self.unknown(var)));
        let ways = ways
            .iter()
            .map(|way| tuple(way.iter().map(Message::verbatim)));
        message!(
            "proof-claim-is",
            subject = names,
            values = Message::List(Joint::Or, ways.collect())
        )
    }

    /// Goes on from an equation to the ways in which its letters can satisfy it.
    pub(super) fn listing_ways(
        &self,
        phrases: Phrases,
        letters: &[Var],
        ways: &[Vec<u8>],
        finding: &Finding,
        place: Place,
    ) -> Phrases {
        let is_letter = |change: &Change| letters.contains(&change.var);
        match ways {
            _ if finding.is_dead_end => phrases.remark(
                message!("proof-nothing-fits"),
                message!("proof-brief-nothing-fits"),
            ),
            [_] => {
                let brief = self.conclude(phrases.clone(), finding, place).brief;
                let found = self.claims(finding, place, Tone::Full, is_letter);
                let count = found.len();
                let only = message!(
                    "proof-only-fit",
                    count = count,
                    claims = list_of_claims(found, Tone::Full)
                );
                let carries = Finding {
                    held: Digits::NONE,
                    ..finding.clone()
                };
                let phrases =
                    self.conclude_in_part(phrases.sentence(only), &carries, place, |change, _| {
                        !is_letter(change)
                    });
                Phrases::new(phrases.full, brief)
            }
            _ => {
                let listed = self.list_of_ways(letters, ways);
                let phrases =
                    phrases.leading_to(message!("proof-then", claims = listed.clone()), listed);
                // The ways show what each letter may be.
                self.conclude_in_part(phrases, finding, place, |change, _| {
                    change.is_placing() || !is_letter(change)
                })
            }
        }
    }
}
