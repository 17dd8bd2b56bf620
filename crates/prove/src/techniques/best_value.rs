//! The best value of a goal of a few letters is reached from the top, by trying their best digits first.

use sumsmith_model::{Goal, Number};
use sumsmith_proof::reason::{Assumption, Pool, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Fork, Toolkit};
use crate::setup::Setup;
use crate::view::View;

/// Every choice of digits is valued, so the goal may have no more letters than this.
const MOST_LETTERS: usize = 4;
/// The table has no more rows than this.
const MOST_CHOICES: usize = 20;
const COST: u32 = 16;

pub(super) fn add(setup: &Setup, best: &[u8], toolkit: &mut Toolkit) {
    if let Some(fork) = BestValue::new(setup, best) {
        toolkit.add_fork(fork);
    }
}

/// Whether the choices that do as well as this best solution make a table of a fair size.
pub(crate) fn is_near_the_top(best: &[u8], view: View) -> bool {
    BestValue::new(view.setup, best).is_some_and(|fork| fork.choices(view).len() <= MOST_CHOICES)
}

struct BestValue {
    goal: Goal,
    letters: Vec<Var>,
    best: Number,
}

impl BestValue {
    fn new(setup: &Setup, best: &[u8]) -> Option<Self> {
        let goal = setup.puzzle.goal.clone()?;
        let mut letters = Vec::new();
        goal.expr.each_word(&mut |word| {
            for var in word.unknowns() {
                if !letters.contains(&var) {
                    letters.push(var);
                }
            }
        });
        let is_wanted = goal.expr.word().is_none() && !setup.has_target();
        let best = goal.expr.value(setup.base, best).ok()?;
        let is_small = letters.len() <= MOST_LETTERS && setup.base <= 10;
        (is_wanted && is_small).then_some(Self {
            goal,
            letters,
            best,
        })
    }

    fn open_letters(&self, view: View) -> Vec<Var> {
        let mut letters = self.letters.clone();
        letters.retain(|&var| view.is_open(var));
        letters
    }

    /// The digits for the open letters that do at least as well as the best solution, from the top.
    fn choices(&self, view: View) -> Vec<(Number, Assumption)> {
        let mut choices = Vec::new();
        let mut digits = view.digits_so_far();
        for case in view.assignments(&self.open_letters(view)) {
            for &(var, digit) in &case {
                digits[var] = digit;
            }
            if let Ok(value) = self.goal.expr.value(view.setup.base, &digits)
                && (value == self.best || (value > self.best) == self.goal.maximize)
            {
                choices.push((value, case));
            }
        }
        choices.sort_by(|(one, _), (other, _)| one.cmp(other));
        if self.goal.maximize {
            choices.reverse();
        }
        choices
    }
}

impl Fork for BestValue {
    fn technique(&self) -> Technique {
        Technique::Target
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.letters.clone()
    }

    fn is_compulsory(&self) -> bool {
        true
    }

    fn cases(&self, view: View) -> Option<Cases> {
        if self.open_letters(view).is_empty() {
            return None;
        }
        let all = self
            .choices(view)
            .into_iter()
            .map(|(_, case)| case)
            .collect();
        Some(Cases { all, cost: COST })
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let letters = self.open_letters(view);
        Some(Reason::BestValue {
            pools: Pool::gather(letters.iter().map(|&var| (var, view.digits(var)))),

            choices: self.choices(view),
        })
    }
}
