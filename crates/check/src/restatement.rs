//! Checking that a restated rule follows from the puzzle's.

use sumsmith_model::{Comparison, Constraint, Expr, Op, Symbol, Word};
use sumsmith_proof::reason::{Finding, Restatement, Var};

use crate::polynomial::{Expander, Polynomial};
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

pub(crate) fn check(rule: usize, how: &Restatement, finding: &Finding, facts: Facts) -> Verdict {
    let rule = facts
        .premises
        .catalogue
        .rules
        .get(rule)
        .ok_or(Flaw::NotThePuzzles)?;
    demand(
        restates(rule, how, facts) == Some(true),
        Flaw::NotThePuzzles,
    )?;
    demand(!finding.is_news(), Flaw::Conclusion)
}

fn restates(rule: &Constraint, how: &Restatement, facts: Facts) -> Option<bool> {
    let expander = Expander::new(facts.premises.base);
    let stated = || expander.difference(rule.sides()?);
    let sides_of = |from: usize| facts.rule(from).ok()?.sides();
    Some(match *how {
        Restatement::MultiplyAcross { from } => {
            let (left, right) = sides_of(from)?;
            let cleared =
                Fraction::of(left, expander)?.plus(&Fraction::of(right, expander)?, -1)?;
            stated()?.is_like(&cleared.top)
        }
        Restatement::WithoutPoints { from, times } => {
            let (left, right) = sides_of(from)?;
            let gap = Fraction::of(left, expander)?.plus(&Fraction::of(right, expander)?, -1)?;
            gap.bottom.vars().is_empty()
                && gap.top.scaled(times)? == stated()?.times(&gap.bottom)?
        }
        Restatement::Cancel {
            from,
            ref whole,
            ref block,
            times,
        } => {
            let factor = expander.word(block)?;
            facts.premises.is_leading(block[0].unknown()?)
                && expander.word(whole)? == factor.scaled(times)?
                && expander
                    .difference(sides_of(from)?)?
                    .is_like(&stated()?.times(&factor)?)
        }
        Restatement::Blocks {
            from,
            ref blocks,
            constant,
            divided_by,
        } => {
            let mut collected = Polynomial::constant(constant);
            for (block, weight) in blocks {
                collected = collected.plus(&expander.word(block)?, *weight)?;
            }
            divided_by != 0
                && collected.is_like(&expander.difference(sides_of(from)?)?)
                && collected == stated()?.scaled(divided_by)?
        }
        Restatement::Swap(less, more) => {
            let [first, second] = [less, more].map(|var| Expr::from(Symbol::Unknown(var as u16)));
            *rule == Constraint::Compare(first, Comparison::Less, second)
                && can_swap(less, more, facts)
        }
        Restatement::Target => {
            let goal = facts.premises.puzzle.goal.as_ref()?;
            let wanted = if goal.maximize {
                Comparison::AtLeast
            } else {
                Comparison::AtMost
            };
            matches!(rule, Constraint::Compare(left, comparison, right) if *left == goal.expr && *comparison == wanted && right.is_literal())
        }
    })
}

fn can_swap(one: Var, other: Var, facts: Facts) -> bool {
    let premises = facts.premises;
    let is_either = |var: Var| var == one || var == other;
    let asked = premises
        .puzzle
        .question
        .as_ref()
        .and_then(|question| question.expr());
    let mut is_asked = false;
    for expr in asked
        .into_iter()
        .chain(premises.puzzle.goal.as_ref().map(|goal| &goal.expr))
    {
        expr.each_word(&mut |word: &Word| is_asked |= word.unknowns().any(is_either));
    }
    let is_symmetric = |rule: &Constraint| {
        let Some(own) = rule
            .sides()
            .and_then(|sides| Expander::new(premises.base).difference(sides))
        else {
            return !rule.unknowns().into_iter().any(is_either);
        };
        own.renamed(|var| {
            if is_either(var) {
                one + other - var
            } else {
                var
            }
        }) == Some(own)
    };
    let other_rivals = |var: Var| {
        premises.rivals[var]
            .iter()
            .filter(|&&rival| !is_either(rival))
    };
    let mut rules = (0..premises.catalogue.rules.len()).filter_map(|rule| facts.rule(rule).ok());
    !is_asked
        && premises.must_differ(one, other)
        && other_rivals(one).eq(other_rivals(other))
        && premises.start[one] == premises.start[other]
        && premises.is_leading(one) == premises.is_leading(other)
        && rules.all(is_symmetric)
}

/// One polynomial over another.
struct Fraction {
    top: Polynomial,
    bottom: Polynomial,
}

impl Fraction {
    fn plus(&self, other: &Self, sign: i128) -> Option<Self> {
        let top = self
            .top
            .times(&other.bottom)?
            .plus(&other.top.times(&self.bottom)?, sign)?;
        Some(Self {
            top,
            bottom: self.bottom.times(&other.bottom)?,
        })
    }

    fn of(expr: &Expr, expander: Expander) -> Option<Self> {
        let Expr::Chain(first, rest) = expr else {
            return Some(Self {
                top: expander.expr(expr)?,
                bottom: Polynomial::constant(1),
            });
        };
        let mut value = Self::of(first, expander)?;
        for (op, term) in rest {
            let term = Self::of(term, expander)?;
            value = match op {
                Op::Add => value.plus(&term, 1)?,
                Op::Subtract => value.plus(&term, -1)?,
                Op::Multiply => Self {
                    top: value.top.times(&term.top)?,
                    bottom: value.bottom.times(&term.bottom)?,
                },
                Op::Divide => Self {
                    top: value.top.times(&term.bottom)?,
                    bottom: value.bottom.times(&term.top)?,
                },
                Op::Quotient | Op::Remainder => return None,
            };
        }
        Some(value)
    }
}
