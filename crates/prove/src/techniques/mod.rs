//! The techniques, one in each file.
//!
//! A technique is a [`Deduction`], which finds something at one place, or a [`Fork`], which splits
//! into cases. Each file has a function `add` that adds one for every place where it could apply.

mod best_first;
pub(crate) mod best_value;
mod capped_factor;
mod column;
mod combine;
mod condition;
mod copies;
mod different_letters;
mod divisibility;
mod divisors;
mod each_digit;
mod each_value;
mod factors;
pub(crate) mod fill_in;
mod inequality;
mod last_digits;
mod leading_zeros;
mod limit;
mod listing;
mod missing_row;
mod nines;
mod only_place;
mod pair;
mod place_value;
mod ratio;
pub(crate) mod read_off;
mod relation;
mod remainders;
mod sets;
mod single;
mod size;
mod squares;
mod tails;
mod times_one;
mod two_columns;
mod whole_quotient;
mod work_out;

use sumsmith_proof::reason::{Assumption, Finding, Var};
use sumsmith_proof::{Reason, Technique};

use crate::setup::Setup;
use crate::view::View;

/// A table has no more rows than this, unless it is of the candidates of one unknown.
const MOST_CASES: usize = 14;

/// Which proofs a deduction or a fork may be used in. Each of these allows those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Standing {
    /// Any, the one that makes the grade included.
    Basic,
    /// It only says in one step what others say in several, and serves to shorten a proof that is read.
    Shortcut,
    /// The same, but too much for a class to follow.
    ExpertShortcut,
}

/// One technique at one place in a puzzle. What it finds must be right in any state.
pub(crate) trait Deduction {
    fn technique(&self) -> Technique;

    /// Its technique in one state, where that depends on what it finds.
    fn technique_in(&self, _view: View) -> Technique {
        self.technique()
    }

    /// The rule that it is about, if it is about just one.
    fn rule(&self, _setup: &Setup) -> Option<usize> {
        None
    }

    /// All that what it finds depends on. It is looked at again only when one of these changes.
    fn scope(&self, setup: &Setup) -> Vec<Var>;

    /// Whether it is looked at only when the plain deductions place nothing.
    fn is_subtle(&self, _setup: &Setup) -> bool {
        false
    }

    /// Whether the candidates in its scope alone decide what it finds, so that that can be remembered.
    fn is_local(&self) -> bool {
        false
    }

    fn standing(&self) -> Standing {
        Standing::Basic
    }

    /// Whether it rewrites a whole equation, or joins two.
    fn is_algebra(&self) -> bool {
        false
    }

    /// A quick first look. Where it is false there is nothing to find or remember, and `find` is not asked.
    fn could_find(&self, _view: View) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding>;

    /// Why what it finds holds. This is asked only for a step that is shown.
    fn reason(&self, view: View) -> Option<Reason>;
}

/// One way to split into cases.
pub(crate) trait Fork {
    fn technique(&self) -> Technique {
        Technique::Cases
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        None
    }

    fn scope(&self, setup: &Setup) -> Vec<Var>;

    /// Whether it goes before any other split on the way to a solution, and is used nowhere else.
    fn is_compulsory(&self) -> bool {
        false
    }

    /// See [`Deduction::is_local`].
    fn is_local(&self) -> bool {
        false
    }

    fn standing(&self) -> Standing {
        Standing::Basic
    }

    fn cases(&self, view: View) -> Option<Cases>;

    fn reason(&self, view: View) -> Option<Reason>;
}

pub(crate) struct Cases {
    pub all: Vec<Assumption>,
    /// What it costs to see that there are no others.
    pub cost: u32,
}

impl Cases {
    /// `None` unless they make a table of a fair size.
    fn if_few(all: Vec<Assumption>, cost: u32) -> Option<Self> {
        (2..=MOST_CASES)
            .contains(&all.len())
            .then_some(Self { all, cost })
    }
}

/// Every deduction and fork that a puzzle has. A plan refers to them by index.
#[derive(Default)]
pub(crate) struct Toolkit {
    pub deductions: Vec<Box<dyn Deduction>>,
    pub forks: Vec<Box<dyn Fork>>,
}

impl Toolkit {
    /// `best` is a best solution, if there is a goal.
    pub fn new(setup: &Setup, best: Option<&[u8]>) -> Self {
        // Between equal costs the earlier is taken, so the plainer come first.
        let adders = [
            leading_zeros::add,
            missing_row::add,
            copies::add,
            single::add,
            times_one::add,
            each_digit::add,
            column::add,
            different_letters::add,
            sets::add,
            divisors::add,
            work_out::add,
            size::add,
            inequality::add,
            last_digits::add,
            divisibility::add,
            condition::add,
            squares::add,
            whole_quotient::add,
            place_value::add,
            remainders::add,
            tails::add,
            capped_factor::add,
            factors::add,
            ratio::add,
            each_value::add,
            relation::add,
            combine::add,
            nines::add,
            only_place::add,
            pair::add,
        ];
        let mut toolkit = Self::default();
        for add in adders {
            add(setup, &mut toolkit);
        }
        if let Some(best) = best {
            best_first::add(setup, best, &mut toolkit);
            best_value::add(setup, best, &mut toolkit);
        }
        toolkit
    }

    /// Adds what serves only to shorten a proof that is to be read.
    pub fn with_shortcuts(mut self, setup: &Setup) -> Self {
        two_columns::add(setup, &mut self);
        self
    }

    fn add_deduction(&mut self, deduction: impl Deduction + 'static) {
        self.deductions.push(Box::new(deduction));
    }

    fn add_fork(&mut self, fork: impl Fork + 'static) {
        self.forks.push(Box::new(fork));
    }
}
