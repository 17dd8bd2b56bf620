//! Numbers with unknown signs between them.

use sumsmith_model::{Comparison, Error, Expr, Op, Operator, Sign, message};

use super::Arithmetic;
use crate::dialect::{Dialect, Instruction, Test};
use crate::term::{Binding, Fraction, Term};
use crate::unfit;

/// The work so far is `(done + last) / below`, where `last` can still be multiplied or divided.
struct Progress {
    done: Term,
    last: Term,
    below: Term,
}

impl Progress {
    fn then(&self, sign: Operator, operand: &Term) -> Self {
        let Self { done, last, below } = self;
        match sign {
            Operator::Add => Self {
                done: done.plus(last),
                last: operand.times(below),
                below: below.clone(),
            },
            Operator::Subtract => Self {
                done: done.plus(last),
                last: operand.times(below).negated(),
                below: below.clone(),
            },
            Operator::Multiply => Self {
                done: done.clone(),
                last: last.times(operand),
                below: below.clone(),
            },
            Operator::Divide => Self {
                done: done.times(operand),
                last: last.clone(),
                below: below.times(operand),
            },
        }
    }
}

impl Arithmetic {
    pub(super) fn signs(&mut self, first: &Expr, rest: &[(Sign, Expr)]) -> Result<Fraction, Error> {
        let refusal = || message!("export-unfit-fraction-among-signs");
        let mut progress = Progress {
            done: Term::number(0),
            last: self.whole(first, refusal())?,
            below: Term::number(1),
        };
        for (sign, operand) in rest {
            let operand = self.whole(operand, refusal())?;
            let sign = match sign {
                Sign::Unknown(word) => self.word(word),
                Sign::Given(op) => {
                    let index = Operator::ALL
                        .iter()
                        .position(|&known| Op::from(known) == *op);
                    Term::number(index.ok_or_else(|| unfit(refusal()))?)
                }
            };
            let outcomes = Operator::ALL.map(|operator| progress.then(operator, &operand));
            progress = Progress {
                done: self.chosen(
                    "Done",
                    &sign,
                    outcomes.each_ref().map(|outcome| &outcome.done),
                ),
                last: self.chosen(
                    "Last",
                    &sign,
                    outcomes.each_ref().map(|outcome| &outcome.last),
                ),
                below: self.chosen(
                    "Below",
                    &sign,
                    outcomes.each_ref().map(|outcome| &outcome.below),
                ),
            };
        }
        if progress.below.may_be_zero() {
            self.compare(&progress.below, Comparison::NotEqual, &Term::number(0));
        }
        Ok(Fraction {
            above: progress.done.plus(&progress.last),
            below: progress.below,
        })
    }

    /// A variable that holds one of four terms, by the value of a sign.
    fn chosen(&mut self, stem: &str, sign: &Term, choices: [&Term; 4]) -> Term {
        let name = self.names.numbered(stem);
        let low = choices
            .iter()
            .map(|term| &term.low)
            .min()
            .cloned()
            .unwrap_or_default();
        let high = choices
            .iter()
            .map(|term| &term.high)
            .max()
            .cloned()
            .unwrap_or_default();
        let texts = choices.map(|term| term.text.as_str());
        let list = format!("[{}]", texts.join(", "));
        let text = match self.dialect {
            Dialect::Python => format!("{list}[{}]", sign.text),
            Dialect::MiniZinc => format!("{list}[{} + 1]", sign.text),
            Dialect::Prolog => {
                let choice = self.names.numbered("Choice");
                self.instructions.push(Instruction::Bind(format!(
                    "nth0({}, {list}, {choice})",
                    sign.text
                )));
                choice
            }
            Dialect::Clpfd => {
                let variable = self.declare(&name, low, high);
                for (index, text) in texts.iter().enumerate() {
                    self.require(Test::of(format!(
                        "{} #= {index} #==> {name} #= {text}",
                        sign.text
                    )));
                }
                return variable;
            }
        };
        self.define(
            &name,
            &Term::built(text, Binding::Whole, &choices, (low, high)),
        )
    }
}
