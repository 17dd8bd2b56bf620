//! The best value of a word is reached digit by digit, by trying the best digits first.

use smallvec::smallvec;
use sumsmith_proof::reason::Var;
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Fork, Toolkit};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 12;

/// `best` is a best solution.
pub(super) fn add(setup: &Setup, best: &[u8], toolkit: &mut Toolkit) {
    if let Some(goal) = &setup.puzzle.goal
        && let Some(word) = goal.expr.word()
    {
        let digits = word.unknowns().map(|var| (var, best[var])).collect();
        toolkit.add_fork(BestFirst {
            digits,
            maximize: goal.maximize,
        });
    }
}

struct BestFirst {
    /// The goal's unknowns from the left, with their digits in a best solution.
    digits: Vec<(Var, u8)>,
    maximize: bool,
}

impl BestFirst {
    fn first_open(&self, view: View) -> Option<(Var, u8)> {
        self.digits
            .iter()
            .copied()
            .find(|&(var, _)| view.is_open(var))
    }
}

impl Fork for BestFirst {
    fn technique(&self) -> Technique {
        Technique::Target
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.digits.iter().map(|(var, _)| *var).collect()
    }

    fn is_compulsory(&self) -> bool {
        true
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let (var, best) = self.first_open(view)?;
        let mut digits: Vec<u8> = view.digits(var).iter().collect();
        if self.maximize {
            digits.reverse();
        }
        digits.truncate(digits.iter().position(|&digit| digit == best)? + 1);
        Some(Cases {
            all: digits
                .into_iter()
                .map(|digit| smallvec![(var, digit)])
                .collect(),
            cost: COST,
        })
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let (var, _) = self.first_open(view)?;
        Some(Reason::BestFirst {
            var,
            among: view.digits(var),
        })
    }
}
