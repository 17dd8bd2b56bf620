//! A form as the reader is to see it.

use sumsmith_model::Symbol;
use sumsmith_proof::reason::{Balance, Equation, Factor, Formula, Operation, Source, Term, Var};

use super::Form;
use crate::setup::{CarryOut, Column, Entry};
use crate::view::View;

/// In a column with more entries, each letter is written once.
const MOST_ENTRIES_WRITTEN: usize = 5;

/// A rule of more numbers is not written out by place value before it is collected.
const MOST_WORDS_EXPANDED: usize = 3;

impl Form {
    /// The terms that are added, for a `sign` of 1, or those that are taken away, for −1.
    pub fn side(&self, sign: i64) -> Vec<Term> {
        let mut side = Vec::new();
        for &(vars, weight) in &self.products {
            if weight * sign > 0 {
                side.push(Term {
                    is_taken_away: false,
                    factors: vars.map(Factor::Open).into(),
                });
            }
        }
        for &(var, weight) in &self.terms {
            if weight * sign > 0 {
                side.push(Term::weighted(var, weight.abs()));
            }
        }
        if self.constant * sign > 0 || side.is_empty() {
            side.push(Term::number((self.constant * sign).max(0)));
        }
        side
    }

    /// With each unknown once, on the side where it is added.
    pub fn collected(&self, source: Source) -> Equation {
        Equation {
            source,
            left: self.side(1),
            right: self.side(-1),
            balance: self.balance,
            cancelled: None,
            left_value: None,
            carry_in: None,
            leaves_nothing: false,
        }
    }

    /// The source of a rule's equation, once its letters are collected and it is divided through.
    pub fn collected_from(rule: usize, divided_by: i64, view: View) -> Source {
        let mut words = Vec::new();
        view.setup.catalogue.rules[rule].each_word(&mut |word| words.push(word));
        let mut expanded = Vec::new();
        if words.len() <= MOST_WORDS_EXPANDED {
            for word in words {
                let form = view
                    .setup
                    .number_of(word)
                    .and_then(|number| Self::of_formula(&Formula::Number(number), view));
                if let Some(mut form) = form {
                    form.terms.sort_by_key(|(_, weight)| -weight);
                    expanded.push((word.clone(), form.side(1)));
                }
            }
        }
        Source::Collected {
            rule,
            known: view.known_among(&view.setup.rules[rule].unknowns),
            expanded,
            divided_by,
        }
    }

    /// The form of a column, as the column is written.
    pub fn as_column(&self, column: &Column, view: View) -> Equation {
        let mut left = written_side(&column.left, view);
        let mut right = written_side(&column.right, view);
        let carry_in = column
            .carry_in
            .map_or(Some(0), |var| view.known(var).map(i64::from));
        let carry_term = match (carry_in, column.carry_in) {
            (Some(value @ 1..), _) => Some(Term::number(column.carry_sign() * value)),
            (None, Some(var)) => Some(Term::weighted(var, column.carry_sign())),
            _ => None,
        };
        let cancelled = cancel(&mut left, &mut right);
        if column.operation == Operation::Add && left.len() > MOST_ENTRIES_WRITTEN {
            left = gathered(left);
        }
        left.extend(carry_term);
        let mut balance = self.balance;
        // Once the top digit of a subtraction has cancelled, what is taken from it is simply added up.
        let is_turned = cancelled.is_some() && column.operation == Operation::Subtract;
        if is_turned {
            for term in &mut left {
                term.is_taken_away = !term.is_taken_away;
            }
            if let Balance::Carry { worth, .. } = &mut balance {
                *worth = -*worth;
            }
        }
        if let CarryOut::Var(var) = column.carry_out
            && let Some(carried @ 1..) = view.known(var)
        {
            let worth = i64::from(carried) * i64::from(view.setup.base);
            if column.operation == Operation::Subtract && !is_turned {
                if !add_to_first(&mut left, worth) {
                    left.insert(0, Term::number(worth));
                }
            } else if !add_to_first(&mut right, worth) {
                right.push(Term::number(worth));
            }
        }
        for side in [&mut left, &mut right] {
            if side.first().is_none_or(|term| term.is_taken_away) {
                side.insert(0, Term::number(0));
            }
        }
        Equation {
            source: Source::Column(column.id, column.operation),
            left_value: left.iter().map(|term| term.value(&[])).sum(),
            left,
            right,
            balance,
            cancelled,
            carry_in,
            leaves_nothing: column.operation == Operation::Subtract && column.right.is_empty(),
        }
    }
}

/// Takes the letter under the line out of both sides, if it is added above the line too. It stays in
/// view if nothing else would be left there.
fn cancel(left: &mut Vec<Term>, right: &mut Vec<Term>) -> Option<Var> {
    let Some(Factor::Open(letter)) = Term::alone(right) else {
        return None;
    };
    let position = left.iter().position(|term| *term == right[0])?;
    if left.len() == 1 {
        return None;
    }
    left.remove(position);
    right.clear();
    Some(letter)
}

/// Adds to the first term of a side, if that is a number.
fn add_to_first(side: &mut [Term], amount: i64) -> bool {
    if let Some(Term {
        is_taken_away: false,
        factors,
    }) = side.first_mut()
        && let [Factor::Number(number)] = &mut factors[..]
    {
        *number += amount;
        return true;
    }
    false
}

fn written_side(entries: &[Entry], view: View) -> Vec<Term> {
    let factor = |symbol: Symbol| match view.digit_of(symbol) {
        Some(digit) => Factor::Number(digit.into()),
        None => Factor::Open(symbol.unknown().unwrap_or(0)),
    };
    let term = |entry: &Entry| Term {
        is_taken_away: entry.sign < 0,
        factors: entry.symbols().map(factor).collect(),
    };
    entries.iter().map(term).collect()
}

/// Each letter once, and the known digits as one number.
fn gathered(terms: Vec<Term>) -> Vec<Term> {
    let mut form = Form::constant(0);
    for term in &terms {
        match Term::alone(std::slice::from_ref(term)) {
            Some(Factor::Open(var)) => form.add_var(var, 1),
            Some(Factor::Number(number)) => form.constant += number,
            None => return terms,
        }
    }
    form.side(1)
}
