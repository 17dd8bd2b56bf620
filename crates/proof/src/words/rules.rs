//! Steps that take a rule whole: restating it, testing it, and finishing a working.

use sumsmith_model::{Constraint, Digits, Joint, Message, Notation, Op, Statement, Word, message};

use super::Phraser;
use super::names::Place;
use super::notation::{figures, joined, one_of};
use super::phrases::{Phrases, Tone};
use crate::reason::{Finding, Restatement, Var};

impl Phraser<'_> {
    pub(super) fn restatement(&self, rule: usize, how: &Restatement) -> Phrases {
        let stated = self.rule(rule);
        let sentence = match how {
            Restatement::MultiplyAcross { .. } => {
                message!("proof-multiply-across", rule = stated.clone())
            }
            Restatement::WithoutPoints { times, .. } => message!(
                "proof-without-points",
                times = *times,
                rule = stated.clone()
            ),
            Restatement::Cancel {
                whole,
                block,
                times,
                ..
            } => {
                let equation = math![
                    self.word(whole),
                    " = ",
                    self.word(block),
                    " × ",
                    figures(*times)
                ];
                message!("proof-cancel", equation = equation, rule = stated.clone())
            }
            Restatement::Blocks {
                blocks,
                constant,
                divided_by,
                ..
            } => {
                let long = blocks.iter().filter(|(block, _)| block.len() > 1);
                let names: Vec<Message> = long.map(|(block, _)| self.word(block)).collect();
                let collected = message!(
                    "proof-blocks",
                    count = names.len(),
                    blocks = Message::List(Joint::And, names),
                    equation = self.block_equation(blocks, *constant)
                );
                if *divided_by == 1 {
                    collected
                } else {
                    Message::sentences([
                        collected,
                        message!(
                            "proof-divide-through",
                            divisor = *divided_by,
                            rule = stated.clone()
                        ),
                    ])
                }
            }
            Restatement::Swap(first, second) => {
                message!(
                    "proof-swap",
                    first = self.unknown(*first),
                    second = self.unknown(*second),
                    rule = stated.clone()
                )
            }
            Restatement::Target => message!("proof-target", rule = stated.clone()),
        };
        Phrases::new(sentence, stated)
    }

    /// Each block on the side where it is added.
    fn block_equation(&self, blocks: &[(Word, i128)], constant: i128) -> Message {
        let side = |sign: i128| {
            let mut terms = Vec::new();
            for (block, weight) in blocks {
                match weight * sign {
                    1 => terms.push(self.word(block)),
                    weight @ 2.. => terms.push(math![figures(weight), " × ", self.word(block)]),
                    _ => {}
                }
            }
            if constant * sign > 0 || terms.is_empty() {
                terms.push(Message::verbatim((constant * sign).max(0)));
            }
            let pieces = terms
                .into_iter()
                .flat_map(|term| [Message::verbatim(" + "), term]);
            joined(pieces.skip(1))
        };
        math![side(1), " = ", side(-1)]
    }

    pub(super) fn times_one(&self, rule: usize, finding: &Finding) -> Phrases {
        let phrases = Phrases::new(
            message!("proof-times-one", rule = self.rule(rule)),
            self.rule(rule),
        );
        self.conclude(phrases, finding, Place::Nowhere)
    }

    pub(super) fn square_ending(&self, endings: Digits, finding: &Finding) -> Phrases {
        let statement = message!("proof-brief-square-ending", values = one_of(endings));
        let phrases = Phrases::new(
            message!("proof-square-ending", values = one_of(endings)),
            statement,
        );
        if finding.is_dead_end {
            return phrases.remark(
                message!("proof-nothing-fits"),
                message!("proof-brief-nothing-fits"),
            );
        }
        self.conclude(phrases, finding, Place::Nowhere)
    }

    /// A rule with its digits filled in. In another base its numbers are written in base 10.
    fn filled_rule(&self, rule: usize, known: &[(Var, u8)]) -> Message {
        let constraint = &self.catalogue.rules[rule];
        let base = self.puzzle.base();
        let statement = self.puzzle.source_of(constraint);
        if base == 10 || !matches!(statement, Statement::Plain(Constraint::Compare(..))) {
            return self.writer(known).said(statement);
        }
        let mut digits = vec![0; self.catalogue.unknowns];
        for &(var, digit) in known {
            digits[var] = digit;
        }
        self.tokens(&constraint.tokens(Notation::Printed), |word| {
            Message::verbatim(word.value(base, &digits))
        })
    }

    pub(super) fn test(
        &self,
        rule: usize,
        known: &[(Var, u8)],
        sides: Option<&[String; 2]>,
    ) -> Phrases {
        let filled = self.filled_rule(rule, known);
        let phrases = Phrases::new(
            message!("proof-is-false", statement = filled.clone()),
            message!("proof-brief-is-false", statement = filled),
        );
        let Some(sides) = sides else {
            return phrases;
        };
        let [left, right] = sides.each_ref().map(|side| side.replace('-', "−"));
        phrases.remark(
            message!("proof-sides-are", left = &left, right = &right),
            message!("proof-brief-sides-are", left = left, right = right),
        )
    }

    pub(super) fn condition(
        &self,
        rule: usize,
        var: Var,
        among: Digits,
        finding: &Finding,
    ) -> Phrases {
        let rule = self.rule(rule);
        if finding.is_dead_end {
            let tried = self.claim(var, among, Place::Nowhere, Tone::Full);
            return Phrases::new(
                message!(
                    "proof-condition-fails",
                    claims = tried.clone(),
                    statement = rule.clone()
                ),
                message!(
                    "proof-brief-condition-fails",
                    claims = tried,
                    statement = rule
                ),
            );
        }
        let phrases = Phrases::new(message!("proof-given", rule = rule.clone()), rule);
        self.conclude(phrases, finding, Place::Nowhere)
    }

    pub(super) fn fill_in(&self, numbers: [i128; 2], op: Op) -> Phrases {
        let work = format!("{} {} {}", numbers[0], op.printed(), numbers[1]);
        Phrases::new(
            message!("proof-fill-in", work = &work),
            message!("proof-brief-fill-in", work = work),
        )
    }
}
