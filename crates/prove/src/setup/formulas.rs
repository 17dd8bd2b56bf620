//! Rules as arithmetic on whole numbers, rearranged for each number in turn.

use sumsmith_model::{Comparison, Constraint, Expr, NO_UNKNOWNS, Notation, Op, Word};
use sumsmith_proof::reason::{Formula, Isolation};

use super::Setup;

/// A rule of more words is not rearranged.
const MOST_ISOLATED: usize = 7;
/// One of more words or tokens is not followed as whole numbers at all.
const MOST_WORDS: usize = 100;
const MOST_TOKENS: usize = 4000;
/// A number stays below this, so that there is room to multiply it in 128 bits.
const NUMBER_END: i128 = 1 << 100;
/// Nobody takes a higher root by hand.
const HIGHEST_ROOT: u32 = 3;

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

/// The number and its exponent, if the factor is a number, a square or a cube.
fn as_power(factor: &Formula) -> Option<(usize, u32)> {
    match factor {
        Formula::Number(number) => Some((*number, 1)),
        Formula::Power(base, exponent) => match (&**base, &**exponent) {
            (Formula::Number(number), Formula::Constant(exponent @ (2 | 3))) => {
                Some((*number, *exponent as u32))
            }
            _ => None,
        },
        _ => None,
    }
}

impl Setup<'_> {
    /// The index of a word among the catalogue's numbers.
    pub fn number_of(&self, word: &Word) -> Option<usize> {
        self.catalogue
            .numbers
            .iter()
            .position(|number| number == word)
    }

    fn add_number(&mut self, word: &Word) -> Option<Formula> {
        if i128::from(self.base).checked_pow(word.len() as u32)? >= NUMBER_END {
            return None;
        }
        if word.is_literal() {
            return word
                .value(self.base, NO_UNKNOWNS)
                .small()
                .map(Formula::Constant);
        }
        if self.number_of(word).is_none() {
            self.catalogue.numbers.push(word.clone());
        }
        self.number_of(word).map(Formula::Number)
    }

    /// The expression as a formula, with its numbers added to the catalogue.
    pub(super) fn formula(&mut self, expr: &Expr) -> Option<Formula> {
        match expr {
            Expr::Word(word) => self.add_number(word),
            Expr::Constant(value) => i128::try_from(value).ok().map(Formula::Constant),
            Expr::Chain(first, rest) if rest.len() < MOST_WORDS => {
                let mut formula = self.formula(first)?;
                for (op, term) in rest {
                    if !op.is_additive() && *op != Op::Multiply {
                        return None;
                    }
                    formula = apply(formula, *op, self.formula(term)?);
                }
                Some(formula)
            }
            Expr::Power(base, exponent) => Some(Formula::Power(
                self.formula(base)?.into(),
                self.formula(exponent)?.into(),
            )),
            _ => None,
        }
    }

    /// Adds a rule's numbers and its isolations. Returns its two sides, if it is an equation.
    pub(super) fn add_numbers(
        &mut self,
        rule: usize,
        constraint: &Constraint,
    ) -> Option<[Formula; 2]> {
        let mut words = 0;
        constraint.each_word(&mut |_| words += 1);
        let (left, comparison, right) = match constraint {
            Constraint::Compare(left, comparison, right) => (left, *comparison, right),
            Constraint::Is(_, subject) => {
                self.formula(subject);
                return None;
            }
            Constraint::Any(_) => return None,
        };
        let is_long = |side: &Expr| side.tokens(Notation::Typed).len() > MOST_TOKENS;
        if words > MOST_WORDS
            || comparison == Comparison::NotEqual
            || is_long(left)
            || is_long(right)
        {
            return None;
        }
        let left = self.formula(left)?;
        let right = self.formula(right)?;
        if words <= MOST_ISOLATED {
            self.isolate(rule, &right, mirrored(comparison), left.clone());
            self.isolate(rule, &left, comparison, right.clone());
        }
        (comparison == Comparison::Equal).then_some([left, right])
    }

    /// Adds an isolation for each number of `side`, which compares with `other` in this way.
    fn isolate(&mut self, rule: usize, side: &Formula, comparison: Comparison, other: Formula) {
        match side {
            Formula::Apply(first, Op::Add, second) => {
                self.isolate(
                    rule,
                    first,
                    comparison,
                    apply(other.clone(), Op::Subtract, (**second).clone()),
                );
                self.isolate(
                    rule,
                    second,
                    comparison,
                    apply(other, Op::Subtract, (**first).clone()),
                );
            }
            Formula::Apply(first, Op::Subtract, second) => {
                self.isolate(
                    rule,
                    first,
                    comparison,
                    apply((**second).clone(), Op::Add, other.clone()),
                );
                self.isolate(
                    rule,
                    second,
                    mirrored(comparison),
                    apply((**first).clone(), Op::Subtract, other),
                );
            }
            _ => self.isolate_factors(rule, &factors(side), comparison, &other),
        }
    }

    fn isolate_factors(
        &mut self,
        rule: usize,
        factors: &[&Formula],
        comparison: Comparison,
        other: &Formula,
    ) {
        for (target, _) in factors.iter().filter_map(|factor| as_power(factor)) {
            let mut root = 0;
            let mut rest = Vec::new();
            for &factor in factors {
                match as_power(factor) {
                    Some((number, exponent)) if number == target => root += exponent,
                    _ => rest.push(factor.clone()),
                }
            }
            let over = rest
                .into_iter()
                .reduce(|product, factor| apply(product, Op::Multiply, factor));
            let isolation = Isolation {
                rule,
                target,
                root,
                comparison,
                top: other.clone(),
                over,
            };
            let is_new = self.isolations.last() != Some(&isolation);
            if is_new && root <= HIGHEST_ROOT && !isolation.operands().contains(&target) {
                self.isolations.push(isolation);
            }
        }
    }
}
