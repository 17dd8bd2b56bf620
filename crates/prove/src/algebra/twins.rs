//! Two letters that must differ, and that an equation would make equal.

use sumsmith_model::Digits;
use sumsmith_proof::reason::{Balance, Finding, Inference, Var};

use super::Form;
use crate::view::View;

const COST_OF_CLASH: u32 = 8;
const COST_OF_STRIKING: u32 = 10;

pub(crate) struct Twins {
    letters: [Var; 2],
    /// The carry in or the third letter that would make them equal, if there is one.
    when: Option<(Var, u8)>,
}

impl Twins {
    /// `third` is set aside, and the two letters are what is left.
    pub fn of(form: &Form, third: Option<Var>, view: View) -> Option<Self> {
        if !(2..=3).contains(&form.terms.len()) || !form.products.is_empty() {
            return None;
        }
        let is_aside = |var: Var| view.setup.is_carry(var) || Some(var) == third;
        let mut aside = form.terms.iter().filter(|(var, _)| is_aside(*var));
        let mut letters = form.terms.iter().filter(|(var, _)| !is_aside(*var));
        let &(one, weight) = letters.next()?;
        let &(other, other_weight) = letters.next()?;
        let third_term = aside.next();
        let has_more = letters.next().is_some() || third.is_some_and(|var| form.weight(var) == 0);
        if has_more
            || weight.abs() != 1
            || other_weight != -weight
            || !view.setup.must_differ(one, other)
        {
            return None;
        }
        let base = i64::from(view.setup.base);
        let makes_them_equal = |gap: i64| match form.balance {
            Balance::Equal => gap == 0,
            Balance::Carry { .. } => gap % base == 0,
            Balance::Multiple(divisor) => divisor == base && gap % base == 0,
            Balance::AtLeast => false,
        };
        let letters = [one, other];
        let Some(&(var, times)) = third_term else {
            return makes_them_equal(form.constant).then_some(Self {
                letters,
                when: None,
            });
        };
        let digit = view
            .digits(var)
            .iter()
            .find(|&digit| makes_them_equal(form.constant + times * i64::from(digit)))?;
        Some(Self {
            letters,
            when: Some((var, digit)),
        })
    }

    pub fn find(&self, view: View) -> Option<Finding> {
        match self.when {
            Some((var, digit)) => {
                view.narrowed([(var, Digits::ALL.without(digit))], COST_OF_STRIKING)
            }
            None => Some(Finding::dead_end(COST_OF_CLASH)),
        }
    }

    pub fn inference(&self) -> Inference {
        Inference::Differ {
            letters: self.letters,
            when: self.when,
        }
    }
}
