//! Steps about whole numbers.

use super::{Said, Tone, Voice, list, number};
use crate::reason::{Assumption, Finding, Formula, Isolation, Misfit, Reason, Reckoning};
use sumsmith_model::{Comparison, Op};

fn binding(formula: &Formula) -> u8 {
    match formula {
        Formula::Apply(_, op, _) => u8::from(!op.is_additive()),
        Formula::Power(..) => 2,
        Formula::Number(_) | Formula::Constant(_) => 3,
    }
}

/// In brackets, unless it binds as tightly as `least`.
fn written(formula: &Formula, least: u8, name: &mut impl FnMut(usize) -> String) -> String {
    let text = match formula {
        Formula::Number(it) => name(*it),
        Formula::Constant(value) => number(*value),
        Formula::Apply(left, op, right) => {
            let left = written(left, binding(formula), name);
            format!(
                "{left} {} {}",
                op.printed(),
                written(right, binding(formula) + 1, name)
            )
        }
        Formula::Power(base, power) => {
            format!("{}^{}", written(base, 3, name), written(power, 3, name))
        }
    };
    if binding(formula) < least {
        format!("({text})")
    } else {
        text
    }
}

fn right_side(isolation: &Isolation, mut name: impl FnMut(usize) -> String) -> String {
    match &isolation.over {
        None => written(&isolation.top, 0, &mut name),
        Some(over) => format!(
            "{} {} {}",
            written(&isolation.top, 1, &mut name),
            Op::Divide.printed(),
            written(over, 2, &mut name)
        ),
    }
}

fn is_bare(isolation: &Isolation) -> bool {
    isolation.over.is_none() && binding(&isolation.top) == 3
}

/// `1089 × 9 = 9801`, or without the result if that was rounded.
fn worked(isolation: &Isolation, reckoning: &Reckoning) -> String {
    let mut operands = reckoning.operands.iter();
    let work = right_side(isolation, |_| {
        operands.next().map_or(String::new(), |&it| number(it))
    });
    if reckoning.is_rounded || is_bare(isolation) {
        work
    } else {
        format!("{work} = {}", number(reckoning.value))
    }
}

impl Voice<'_> {
    fn misfit(&self, misfit: Misfit) -> String {
        match misfit {
            Misfit::Fraction => "which is no whole number".into(),
            Misfit::Negative => "which is below 0".into(),
            Misfit::TooLong => "which is too long".into(),
            Misfit::Differs { place, known } => {
                format!("but its {} must be {known}", self.digit_in(place))
            }
            Misfit::Split(var) => format!("which gives {} two digits", self.unknown(var)),
            Misfit::Shared(a, b) => format!("but {} ≠ {}", self.unknown(a), self.unknown(b)),
            Misfit::Taken { var, digit } => {
                format!("but {} can't be {digit}, which is taken", self.unknown(var))
            }
            Misfit::RuledOut { var, digit } => format!("but {} is not {digit}", self.unknown(var)),
            Misfit::Above(most) => format!("but it is at most {most}"),
            Misfit::Below(least) => format!("but it is at least {least}"),
        }
    }

    pub(super) fn about_number(&self, reason: &Reason, finding: &Finding) -> Said {
        let say = |tone: Tone| {
            let Some(isolation) = reason.isolation() else {
                return String::new();
            };
            let word = &self.legend.numbers[isolation.target];
            let target = if tone == Tone::Full {
                self.word_subject(word, true)
            } else {
                self.word(word)
            };
            let formula = right_side(isolation, |it| self.word(&self.legend.numbers[it]));
            // With one equation, the numbers show which it is.
            let is_shown =
                !isolation.operands().is_empty() && (tone == Tone::Full || self.own_rules > 1);
            let fault = |misfit: &Option<Misfit>| {
                misfit.map_or(String::new(), |it| format!(", {}", self.misfit(it)))
            };
            match reason {
                Reason::Exact {
                    reckoning, misfit, ..
                } => {
                    let formula = if is_shown {
                        format!(" = {formula}")
                    } else {
                        String::new()
                    };
                    // Where nothing is worked out, the digits are all that is news.
                    let end = match isolation.operands().is_empty()
                        && misfit.is_none()
                        && word.len() > 1
                    {
                        true => format!(", so {}", self.conclusion(finding, None, tone, |_| true)),
                        false => fault(misfit),
                    };
                    format!("{target}{formula} = {}{end}", worked(isolation, reckoning))
                }
                Reason::Ending {
                    places,
                    reckoning,
                    misfit,
                    ..
                } => {
                    let (work, found) = (
                        worked(isolation, reckoning),
                        self.conclusion(finding, None, tone, |_| true),
                    );
                    let found = if misfit.is_some() {
                        fault(misfit)
                    } else {
                        format!(", so {found}")
                    };
                    match tone {
                        Tone::Full => format!(
                            "{target} = {formula}, and its last {places} digits are those of {work}{found}"
                        ),
                        Tone::Brief => format!("last {places} digits of {target}: {work}{found}"),
                    }
                }
                Reason::Estimate {
                    least,
                    most,
                    misfit,
                    ..
                } => {
                    let ends = [(least, false), (most, true)]
                        .into_iter()
                        .filter_map(|(it, is_most)| Some((it.as_ref()?, is_most)));
                    let bound = |is_most: bool| {
                        [["at least", "at most"], ["≥", "≤"]][usize::from(tone == Tone::Brief)]
                            [usize::from(is_most)]
                    };
                    let reckoned = list(
                        ends.clone().map(|(it, is_most)| {
                            format!("{} {}", bound(is_most), worked(isolation, it))
                        }),
                        "and",
                    );
                    let rounded = list(
                        ends.filter(|it| it.0.is_rounded)
                            .map(|(it, is_most)| format!("{} {}", bound(is_most), it.value)),
                        "and",
                    );
                    let sign = isolation.comparison.printed();
                    let start = match (isolation.operands().is_empty(), tone) {
                        (true, _) => format!("{target} {sign} {formula}"),
                        (false, Tone::Full) => {
                            format!("{target} {sign} {formula}, which is {reckoned}")
                        }
                        (false, Tone::Brief)
                            if is_shown || isolation.comparison != Comparison::Equal =>
                        {
                            format!("{target} {sign} {formula} {reckoned}")
                        }
                        (false, Tone::Brief) => format!("{target} {reckoned}"),
                    };
                    start + &self.upshot(isolation, &rounded, *misfit, finding, tone)
                }
                _ => String::new(),
            }
        };
        Said {
            full: say(Tone::Full) + ".",
            brief: say(Tone::Brief),
        }
    }

    pub(super) fn limited(&self, reason: &Reason, finding: &Finding) -> Said {
        let &Reason::Limit {
            var,
            digit,
            is_above,
            ref estimate,
        } = reason
        else {
            return Said {
                full: String::new(),
                brief: String::new(),
            };
        };
        let supposed = format!(
            "{} {} {digit}",
            self.unknown(var),
            if is_above { "≥" } else { "≤" }
        );
        let clash = self.about_number(estimate, &Finding::dead_end(0)).brief;
        let [full, brief] =
            [Tone::Full, Tone::Brief].map(|tone| self.conclusion(finding, None, tone, |_| true));
        Said {
            full: format!("If {supposed}, {clash}. So {full}."),
            brief: format!("if {supposed}, {clash} → {brief}"),
        }
    }

    /// What a bound comes to, once it is rounded.
    fn upshot(
        &self,
        isolation: &Isolation,
        rounded: &str,
        misfit: Option<Misfit>,
        finding: &Finding,
        tone: Tone,
    ) -> String {
        let word = &self.legend.numbers[isolation.target];
        let name = if tone == Tone::Full {
            self.word_subject(word, false)
        } else {
            self.word(word)
        };
        let mut parts = Vec::new();
        match finding.span.filter(|it| it.1.least == it.1.most) {
            Some((_, span)) => parts.push(format!("{name} is {}", span.least)),
            None => {
                let is = if tone == Tone::Full { " is" } else { "" };
                parts.extend(
                    (!rounded.is_empty() && (word.len() > 1 || misfit.is_some()))
                        .then(|| format!("{name}{is} {rounded}")),
                );
                parts.extend(finding.changes.iter().map(|it| self.change(it, None, tone)));
            }
        }
        let so = if parts.is_empty() {
            ""
        } else if tone == Tone::Full {
            ". So "
        } else {
            " → "
        };
        format!(
            "{so}{}{}",
            Self::joined(parts, tone),
            misfit.map_or(String::new(), |it| format!(", {}", self.misfit(it)))
        )
    }

    pub(super) fn factors(&self, reason: &Reason) -> Said {
        let Reason::Factors {
            rule,
            numbers,
            known,
            primes,
            prime,
            unrepeated,
        } = reason
        else {
            return Said {
                full: String::new(),
                brief: String::new(),
            };
        };
        let [a, b] = numbers.map(|it| self.word(&self.legend.numbers[it]));
        let factored = if primes.len() == 1 {
            format!("the prime {known}")
        } else {
            format!(
                "{known} = {}",
                primes
                    .iter()
                    .map(i128::to_string)
                    .collect::<Vec<_>>()
                    .join(" × ")
            )
        };
        let Some(prime) = prime else {
            return Said {
                full: format!("{a} × {b} is {factored}, so {a} is one of its factors."),
                brief: format!("{a} divides {factored}"),
            };
        };
        let product = |side: &sumsmith_model::Expr| {
            side.two_words(Op::Multiply)
                .is_some_and(|(x, y)| [x, y] == numbers.map(|it| &self.legend.numbers[it]))
        };
        let other = self.legend.rules[*rule]
            .sides()
            .map_or(String::new(), |(left, right)| {
                self.expr(if product(left) { right } else { left })
            });
        let divides = match unrepeated.map(|it| self.word(&self.legend.numbers[it])) {
            Some(name) => {
                format!(
                    "{prime} divides {a} or {b}, and not {name}, whose halves would be the same"
                )
            }
            None => format!("{prime} divides {a} or {b}"),
        };
        Said {
            full: format!("{other} is a multiple of {factored}, so {divides}."),
            brief: format!("{other} is a multiple of {prime}, so {divides}"),
        }
    }

    /// `AB = 37`, if a case gives all that is open of a factor.
    pub(super) fn spelt_factor(&self, reason: &Reason, case: &Assumption) -> Option<String> {
        let numbers = match reason {
            Reason::Factors { numbers, .. } => &numbers[..],
            Reason::EachValue { number, .. } => std::slice::from_ref(number),
            _ => return None,
        };
        numbers
            .iter()
            .map(|&it| &self.legend.numbers[it])
            .find_map(|word| {
                let digit = |symbol: &sumsmith_model::Symbol| {
                    symbol.unknown().map_or_else(
                        || Some(symbol.digit(&[])),
                        |var| Some(case.iter().find(|it| it.0 == var)?.1),
                    )
                };
                let digits: String = word
                    .iter()
                    .map(|it| digit(it).map(sumsmith_model::digit_char))
                    .collect::<Option<_>>()?;
                (self.puzzle.base() == 10
                    && case.iter().all(|it| word.unknowns().any(|var| var == it.0)))
                .then(|| format!("{} = {digits}", self.word(word)))
            })
    }
}
