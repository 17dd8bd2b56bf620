//! Rules as arithmetic on whole numbers, rearranged for each number in turn.

use super::Model;
use sumsmith_model::{Comparison, Constraint, Expr, Op, Word};
use sumsmith_proof::reason::{Formula, Isolation};

/// A rule of more words is not rearranged.
const MOST_ISOLATED: usize = 7;
/// One of more words is not followed as whole numbers at all.
const MOST_WORDS: usize = 100;

fn apply(left: Formula, op: Op, right: Formula) -> Formula {
    Formula::Apply(left.into(), op, right.into())
}

fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        Comparison::Equal | Comparison::NotEqual => comparison,
    }
}

fn factors(formula: &Formula) -> Vec<&Formula> {
    match formula {
        Formula::Apply(left, Op::Multiply, right) => [factors(left), factors(right)].concat(),
        _ => vec![formula],
    }
}

impl Model<'_> {
    fn number(&mut self, word: &Word) -> Option<Formula> {
        // There is room left for the product of two.
        i128::from(self.base)
            .checked_pow(word.len() as u32)
            .filter(|&size| size < 1 << 100)?;
        if word.is_literal() {
            return word
                .value(self.base, sumsmith_model::NO_UNKNOWNS)
                .small()
                .map(Formula::Constant);
        }
        let numbers = &mut self.legend.numbers;
        Some(Formula::Number(
            numbers.iter().position(|it| it == word).unwrap_or_else(|| {
                numbers.push(word.clone());
                numbers.len() - 1
            }),
        ))
    }

    fn formula(&mut self, expr: &Expr) -> Option<Formula> {
        match expr {
            Expr::Word(word) => self.number(word),
            Expr::Constant(value) => i128::try_from(value).ok().map(Formula::Constant),
            Expr::Chain(first, rest) => {
                rest.iter()
                    .try_fold(self.formula(first)?, |left, (op, term)| {
                        (op.is_additive() || *op == Op::Multiply).then_some(())?;
                        Some(apply(left, *op, self.formula(term)?))
                    })
            }
            Expr::Power(base, power) => Some(Formula::Power(
                self.formula(base)?.into(),
                self.formula(power)?.into(),
            )),
            _ => None,
        }
    }

    /// Returns the two sides of an equation.
    pub(super) fn add_isolations(
        &mut self,
        rule: usize,
        constraint: &Constraint,
    ) -> Option<[Formula; 2]> {
        let mut words = 0;
        constraint.each_word(&mut |_| words += 1);
        let Constraint::Compare(left, comparison, right) = constraint else {
            return None;
        };
        let is_long =
            |side: &Expr| side.tokens(sumsmith_model::Notation::Typed).len() > 40 * MOST_WORDS;
        if words > MOST_WORDS
            || *comparison == Comparison::NotEqual
            || is_long(left)
            || is_long(right)
        {
            return None;
        }
        let (left, right) = (self.formula(left)?, self.formula(right)?);
        if words <= MOST_ISOLATED {
            self.isolate(rule, &right, mirrored(*comparison), left.clone());
            self.isolate(rule, &left, *comparison, right.clone());
        }
        (*comparison == Comparison::Equal).then_some([left, right])
    }

    /// `side` compares with `other` in this way.
    fn isolate(&mut self, rule: usize, side: &Formula, comparison: Comparison, other: Formula) {
        match side {
            Formula::Apply(a, Op::Add, b) => {
                self.isolate(
                    rule,
                    a,
                    comparison,
                    apply(other.clone(), Op::Subtract, (**b).clone()),
                );
                self.isolate(
                    rule,
                    b,
                    comparison,
                    apply(other, Op::Subtract, (**a).clone()),
                );
            }
            Formula::Apply(a, Op::Subtract, b) => {
                self.isolate(
                    rule,
                    a,
                    comparison,
                    apply((**b).clone(), Op::Add, other.clone()),
                );
                self.isolate(
                    rule,
                    b,
                    mirrored(comparison),
                    apply((**a).clone(), Op::Subtract, other),
                );
            }
            _ => {
                let factors = factors(side);
                for (at, factor) in factors.iter().enumerate() {
                    let &&Formula::Number(target) = factor else {
                        continue;
                    };
                    let rest = factors
                        .iter()
                        .enumerate()
                        .filter(|it| it.0 != at)
                        .map(|it| (*it.1).clone());
                    let over = rest.reduce(|a, b| apply(a, Op::Multiply, b));
                    let isolation = Isolation {
                        rule,
                        target,
                        comparison,
                        top: other.clone(),
                        over,
                    };
                    if !isolation.operands().contains(&target) {
                        self.isolations.push(isolation);
                    }
                }
            }
        }
    }
}
