//! Steps that work out or bound a whole number.

use sumsmith_model::{Comparison, Digits, Joint, Message, message};

use super::claims::list_of_claims;
use super::names::Place;
use super::notation::{bound_sign, end_name, figures, one_of};
use super::phrases::{Phrases, Tone};
use super::{Phraser, RuledOutIn};
use crate::reason::{Calculation, Finding, Formula, Isolation, Misfit, Reason};

/// How tightly the outermost operation of a formula binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Power,
    Atom,
}

fn binding(formula: &Formula) -> Binding {
    match formula {
        Formula::Apply(_, op, _) if op.is_additive() => Binding::Sum,
        Formula::Apply(..) => Binding::Product,
        Formula::Power(..) => Binding::Power,
        Formula::Number(_) | Formula::Constant(_) => Binding::Atom,
    }
}

/// In brackets, unless it binds at least as tightly as `least`.
fn written(formula: &Formula, least: Binding, name: &mut impl FnMut(usize) -> Message) -> Message {
    let own = binding(formula);
    let text = match formula {
        Formula::Number(number) => name(*number),
        Formula::Constant(value) => Message::Verbatim(figures(*value)),
        Formula::Apply(left, op, right) => {
            let tighter = if own == Binding::Sum {
                Binding::Product
            } else {
                Binding::Power
            };
            let left = written(left, own, name);
            math![left, " ", op.printed(), " ", written(right, tighter, name)]
        }
        Formula::Power(base, exponent) => {
            let base = written(base, Binding::Atom, name);
            match **exponent {
                Formula::Constant(2) => math![base, "²"],
                Formula::Constant(3) => math![base, "³"],
                _ => math![base, "^", written(exponent, Binding::Atom, name)],
            }
        }
    };
    if own < least {
        math!["(", text, ")"]
    } else {
        text
    }
}

/// What the target is compared with.
fn right_side(isolation: &Isolation, mut name: impl FnMut(usize) -> Message) -> Message {
    let quotient = match &isolation.over {
        None => written(&isolation.top, Binding::Sum, &mut name),
        Some(over) => {
            let top = written(&isolation.top, Binding::Product, &mut name);
            math![top, " ÷ ", written(over, Binding::Power, &mut name)]
        }
    };
    let radical = match isolation.root {
        2 => "√",
        3 => "∛",
        _ => return quotient,
    };
    if isolation.over.is_none() && binding(&isolation.top) == Binding::Atom {
        math![radical, quotient]
    } else {
        math![radical, "(", quotient, ")"]
    }
}

/// Whether there is nothing to work out, as in `AB = CD`.
fn is_bare(isolation: &Isolation) -> bool {
    isolation.root == 1 && isolation.over.is_none() && binding(&isolation.top) == Binding::Atom
}

/// `1089 × 9 = 9801`, or without the result if that was rounded.
fn worked(isolation: &Isolation, calculation: &Calculation) -> Message {
    let mut operands = calculation.operands.iter();
    let work = right_side(isolation, |_| {
        Message::Verbatim(figures(operands.next().copied().unwrap_or(0)))
    });
    if calculation.is_rounded || is_bare(isolation) {
        return work;
    }
    math![work, " = ", figures(calculation.value)]
}

impl Phraser<'_> {
    /// `THREE = TWO × TWO`
    fn rearranged(&self, isolation: &Isolation) -> Message {
        let formula = right_side(isolation, |number| self.number(number, Tone::Brief));
        math![
            self.number(isolation.target, Tone::Brief),
            " ",
            isolation.comparison.printed(),
            " ",
            formula
        ]
    }

    /// Whether a table must show the formula too. With one equation, the numbers show which it is.
    fn needs_formula(&self, isolation: &Isolation) -> bool {
        self.has_several_calculations || isolation.comparison != Comparison::Equal
    }

    pub(super) fn exact(
        &self,
        isolation: &Isolation,
        calculation: &Calculation,
        finding: &Finding,
    ) -> Phrases {
        let work = worked(isolation, calculation);
        let short = math![
            self.number(isolation.target, Tone::Brief),
            " = ",
            work.clone()
        ];
        if calculation.operands.is_empty() {
            let phrases = Phrases::new(message!("proof-given", rule = short.clone()), short);
            let is_one_digit = self.catalogue.numbers[isolation.target].len() == 1;
            if is_one_digit || !is_bare(isolation) {
                return phrases;
            }
            return self.conclude(phrases, finding, Place::Nowhere);
        }
        let long = math![self.rearranged(isolation), " = ", work];
        let brief = if self.needs_formula(isolation) {
            long.clone()
        } else {
            short
        };
        Phrases::new(message!("proof-work-out", calculation = long), brief)
    }

    pub(super) fn ending(
        &self,
        isolation: &Isolation,
        places: usize,
        calculation: &Calculation,
        finding: &Finding,
    ) -> Phrases {
        let work = worked(isolation, calculation);
        let number = self.number(isolation.target, Tone::Brief);
        let phrases = Phrases::new(
            message!(
                "proof-ending",
                equation = self.rearranged(isolation),
                count = places,
                work = work.clone()
            ),
            message!(
                "proof-brief-ending",
                number = number,
                count = places,
                work = work
            ),
        );
        self.conclude(phrases, finding, Place::Nowhere)
    }

    pub(super) fn estimate(
        &self,
        isolation: &Isolation,
        least: Option<&Calculation>,
        most: Option<&Calculation>,
        finding: &Finding,
    ) -> Phrases {
        let mut ends = Vec::new();
        ends.extend(least.map(|calculation| (false, calculation)));
        ends.extend(most.map(|calculation| (true, calculation)));
        let mut phrases = self.estimate_premise(isolation, &ends);
        // One bound settles a number only by meeting another, which its digits or earlier steps give.
        if let (&[(is_most, _)], Some((_, span))) = (&ends[..], finding.span)
            && span.least == span.most
            && self.catalogue.numbers[isolation.target].len() > 1
        {
            phrases = phrases.but_still(message!(
                "proof-claim-its-bound",
                end = end_name(!is_most),
                value = span.least
            ));
        }
        let [full, brief] = [Tone::Full, Tone::Brief]
            .map(|tone| self.estimate_results(isolation, &ends, finding, tone));
        if full.is_empty() {
            return phrases;
        }
        phrases.so(
            list_of_claims(full, Tone::Full),
            list_of_claims(brief, Tone::Brief),
        )
    }

    /// Each end says whether it is the most, and how it is worked out.
    fn estimate_premise(&self, isolation: &Isolation, ends: &[(bool, &Calculation)]) -> Phrases {
        let equation = self.rearranged(isolation);
        // A quotient or a root that bounds one digit says which whole number it passes.
        let is_one_digit = self.catalogue.numbers[isolation.target].len() == 1;
        let is_empty = matches!(*ends, [(_, least), (_, most)] if least.value > most.value);
        let rounded = |is_most: bool, end: &Calculation| {
            let work = worked(isolation, end);
            if !is_one_digit && !is_empty
                || !end.is_rounded
                || isolation.comparison != Comparison::Equal
            {
                return work;
            }
            let passed = if is_most {
                end.value + 1
            } else {
                end.value - 1
            };
            message!(
                "proof-rounded",
                work = work,
                end = end_name(is_most),
                value = passed
            )
        };
        let full = match *ends {
            [(is_most, end)] if !end.operands.is_empty() => {
                message!(
                    "proof-estimate",
                    equation = equation.clone(),
                    end = end_name(is_most),
                    work = rounded(is_most, end)
                )
            }
            [(_, least), (_, most)] if !least.operands.is_empty() && least == most => {
                let calculation = math![equation.clone(), " = ", worked(isolation, least)];
                return Phrases::new(
                    message!("proof-work-out", calculation = calculation.clone()),
                    calculation,
                );
            }
            [(_, least), (_, most)] if !least.operands.is_empty() => message!(
                "proof-estimate-between",
                equation = equation.clone(),
                least = rounded(false, least),
                most = rounded(true, most)
            ),
            _ => return Phrases::new(message!("proof-given", rule = equation.clone()), equation),
        };
        let mut subject = if self.needs_formula(isolation) {
            equation
        } else {
            self.number(isolation.target, Tone::Brief)
        };
        let mut bounds = Vec::new();
        for &(is_most, end) in ends {
            let work = if is_empty && !self.is_for_expert {
                rounded(is_most, end)
            } else {
                worked(isolation, end)
            };
            bounds.push(math![subject, bound_sign(is_most), work]);
            subject = self.number(isolation.target, Tone::Brief);
        }
        Phrases::new(full, Message::List(Joint::Commas, bounds))
    }

    /// The bounds once they are rounded, and what they leave for the first digits.
    fn estimate_results(
        &self,
        isolation: &Isolation,
        ends: &[(bool, &Calculation)],
        finding: &Finding,
        tone: Tone,
    ) -> Vec<Message> {
        if let Some((_, span)) = finding.span
            && span.least == span.most
        {
            return vec![math![
                self.number(isolation.target, Tone::Brief),
                " = ",
                figures(span.least)
            ]];
        }
        let is_one_digit = self.catalogue.numbers[isolation.target].len() == 1;
        let mut rounded = ends.to_vec();
        rounded.retain(|(_, end)| end.is_rounded && (!is_one_digit || finding.is_dead_end));
        let subject = self.number(isolation.target, tone);
        let value = |end: &Calculation| Message::Verbatim(figures(end.value));
        let mut claims = match rounded[..] {
            [(is_most, end)] => vec![Self::bounded(subject, is_most, value(end), tone)],
            [(_, least), (_, most)] if least.value <= most.value => vec![message!(
                "proof-claim-between",
                subject = subject,
                least = value(least),
                most = value(most)
            )],
            _ => Vec::new(),
        };
        for change in &finding.changes {
            claims.push(self.change(change, Place::Nowhere, tone));
        }
        claims
    }

    /// Adds why the number can't have the value that was worked out for it, if it can't.
    pub(super) fn unless_misfit(
        &self,
        phrases: Phrases,
        misfit: Option<Misfit>,
        ruled_out_in: RuledOutIn,
    ) -> Phrases {
        let Some(misfit) = misfit else {
            return phrases;
        };
        match misfit {
            Misfit::Fraction => phrases.remark(
                message!("proof-not-whole"),
                message!("proof-brief-not-whole"),
            ),
            Misfit::Negative => {
                phrases.remark(message!("proof-negative"), message!("proof-brief-negative"))
            }
            Misfit::TooLong => {
                phrases.remark(message!("proof-too-long"), message!("proof-brief-too-long"))
            }
            Misfit::Differs { place, known } => phrases.but_still(self.digit_must_be(place, known)),
            Misfit::Both {
                var,
                digits: [first, second],
            } => phrases.but_still(message!(
                "proof-claim-not-both",
                unknown = self.unknown(var),
                first = first,
                second = second
            )),
            Misfit::Shared { vars, digit } => {
                let [first, second] = vars.map(|var| self.unknown(var));
                let full = message!(
                    "proof-claim-not-shared",
                    first = first.clone(),
                    second = second.clone(),
                    digit = digit
                );
                phrases.but(full, math![first, " ≠ ", second])
            }
            Misfit::Taken { var, digit } => {
                let claim = self.claim(var, Digits::only(digit), Place::Nowhere, Tone::Full);
                let sentence = message!("proof-but", claims = Self::are_taken(Digits::only(digit)));
                phrases
                    .so(claim.clone(), claim)
                    .remark(sentence, message!("proof-brief-taken", count = 1))
            }
            Misfit::RuledOut { var, digit } => {
                let digits = Digits::only(digit);
                let claim = self.claim(var, digits, Place::Nowhere, Tone::Full);
                phrases
                    .so(claim.clone(), claim)
                    .but_still(Self::are_ruled_out(&ruled_out_in(var, digits)))
            }
            Misfit::Above(most) => phrases.but_still(message!(
                "proof-claim-its-bound",
                end = end_name(true),
                value = most
            )),
            Misfit::Below(least) => phrases.but_still(message!(
                "proof-claim-its-bound",
                end = end_name(false),
                value = least
            )),
        }
    }

    /// `row b ÷ 95 must be whole. Trying each digit in b₁425985, …`
    pub(super) fn whole_quotient(&self, reason: &Reason, finding: &Finding) -> Phrases {
        let Reason::WholeQuotient {
            isolation,
            known,
            divisor,
            var,
            among,
        } = reason
        else {
            return Phrases::same(Message::sentences([]));
        };
        let product = right_side(
            &Isolation {
                over: None,
                ..isolation.clone()
            },
            |number| Message::Verbatim(self.writer(known).word(&self.catalogue.numbers[number])),
        );
        let multiple = message!("proof-claim-multiple", number = product, divisor = *divisor);
        let tried = message!(
            "proof-try-each",
            unknown = self.unknown(*var),
            values = one_of(*among)
        );
        let premise = message!(
            "proof-given-so",
            rule = self.rearranged(isolation),
            statement = multiple.clone()
        );
        let phrases = Phrases::new(Message::sentences([premise, tried]), multiple);
        if finding.is_dead_end {
            return phrases.remark(
                message!("proof-nothing-fits"),
                message!("proof-brief-nothing-fits"),
            );
        }
        let only = message!(
            "proof-only-fit",
            count = 1,
            claims = self.all_claims(finding, Tone::Full)
        );
        match finding.changes[..] {
            [change] if change.is_placing() => {
                phrases.leading_to(only, self.all_claims(finding, Tone::Brief))
            }
            _ => self.conclude(phrases, finding, Place::Nowhere),
        }
    }

    pub(super) fn limit(&self, supposed: Message, clash: Phrases, finding: &Finding) -> Phrases {
        let phrases = Phrases::new(
            Message::sentences([
                message!("proof-suppose", claims = supposed.clone()),
                clash.full,
            ]),
            message!("proof-brief-if", supposed = supposed, clash = clash.brief),
        );
        self.conclude(phrases, finding, Place::Nowhere)
    }
}
