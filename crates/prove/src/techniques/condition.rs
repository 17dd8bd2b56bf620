//! A rule is tried whole: with nothing open in it or, if it is simple, with each digit of one unknown.

use sumsmith_model::{Constraint, Digits, Expr, Op, Statement};
use sumsmith_proof::reason::{Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Deduction, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST_OF_TEST: u32 = 10;
const COST_OF_SIFTING: u32 = 8;
/// Longer values are not written out.
const MOST_DIGITS_SHOWN: usize = 30;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, facts) in setup.rules.iter().enumerate() {
        if !facts.is_in_columns && !facts.is_set_aside {
            toolkit.add_deduction(Condition {
                rule,
                is_simple: is_simple(&setup.catalogue.rules[rule]),
            });
        }
    }
}

/// Whether it can be tried with each digit at a glance, as `A < 5`, `AB % 7 = 4` and `1A is prime` can.
fn is_simple(constraint: &Constraint) -> bool {
    let is_short = |side: &Expr| match side {
        Expr::Word(word) => word.len() <= 2,
        Expr::Constant(_) => true,
        _ => side
            .two_words(Op::Remainder)
            .is_some_and(|(number, divisor)| number.len() <= 2 && divisor.len() == 1),
    };
    match constraint {
        Constraint::Compare(left, _, right) => is_short(left) && is_short(right),
        Constraint::Is(_, subject) => is_short(subject),
        Constraint::Any(alternatives) => alternatives.iter().flatten().all(is_simple),
    }
}

struct Condition {
    rule: usize,
    is_simple: bool,
}

impl Condition {
    fn open(&self, view: View) -> impl Iterator<Item = Var> {
        view.setup.rules[self.rule]
            .unknowns
            .iter()
            .copied()
            .filter(move |&var| view.is_open(var))
    }

    /// The values of its two sides, if they need working out and it was written as a comparison.
    fn sides(&self, view: View) -> Option<[String; 2]> {
        let Statement::Plain(Constraint::Compare(left, _, right)) = view
            .setup
            .puzzle
            .source_of(&view.setup.catalogue.rules[self.rule])
        else {
            return None;
        };
        if [left, right]
            .iter()
            .all(|side| matches!(side, Expr::Word(_) | Expr::Constant(_)))
        {
            return None;
        }
        let digits = view.digits_so_far();
        let shown = |side: &Expr| {
            let value = side.value(view.setup.base, &digits).ok()?.to_string();
            (value.len() <= MOST_DIGITS_SHOWN).then_some(value)
        };
        Some([shown(left)?, shown(right)?])
    }
}

impl Deduction for Condition {
    fn technique(&self) -> Technique {
        Technique::Condition
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.rule)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        setup.rules[self.rule].unknowns.clone()
    }

    fn is_local(&self) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let constraint = &view.setup.catalogue.rules[self.rule];
        let most_open = if self.is_simple { 1 } else { 0 };
        if self.open(view).count() > most_open {
            return None;
        }
        let fails = |digits: &[u8]| constraint.holds(view.setup.base, digits) == Ok(false);
        let mut digits = view.digits_so_far();
        let Some(var) = self.open(view).next() else {
            let mut symbols = 0;
            constraint.each_word(&mut |word| symbols += word.len() as u32);
            return fails(&digits).then(|| Finding::dead_end(COST_OF_TEST + symbols));
        };
        let mut fitting = Digits::NONE;
        for digit in view.digits(var).iter() {
            digits[var] = digit;
            if !fails(&digits) {
                fitting = fitting.with(digit);
            }
        }
        view.narrowed(
            [(var, fitting)],
            COST_OF_SIFTING + view.digits(var).len() as u32 / 2,
        )
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let rule = self.rule;
        Some(match self.open(view).next() {
            Some(var) => Reason::Condition {
                rule,
                var,
                among: view.digits(var),
            },
            None => Reason::Test {
                rule,
                known: view.known_among(&view.setup.rules[rule].unknowns),
                sides: self.sides(view),
            },
        })
    }
}
