//! Making the puzzles of one recipe and seed.
//!
//! Each attempt depends only on the seed, its number and the puzzles taken before it, and patience
//! is counted in work, not time. So attempts can be made on any number of threads, and a seed always
//! gives the same run.

use std::ops::ControlFlow;

use sumsmith_model::{Budget, Error, Joint, Message, Notes, message};

use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::made::Made;
use crate::reach::Reach;
use crate::recipe::Recipe;
use crate::run::Run;
use crate::trial::{Method, Trial};

/// Makes the puzzles of one recipe and seed.
pub struct Maker {
    pub(crate) method: Box<dyn Method>,
    pub(crate) aim: Aim,
    pub(crate) bounds: Bounds,
    /// Whether the aim's grades come one after another.
    pub(crate) rises: bool,
    pub(crate) reach: Reach,
    /// Whether the survey has found puzzles for this very request.
    pub(crate) is_promised: bool,
    seed: u64,
    notes: Notes,
}

/// What attempts are made for.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub(crate) aim: Aim,
    pub(crate) tier: usize,
    /// The words of the list that have been used least.
    pub(crate) wanted: Vec<usize>,
    /// Whether drafts with long proofs are passed over.
    pub(crate) is_choosy: bool,
}

pub(crate) struct Attempt {
    pub(crate) made: Option<Made>,
    pub(crate) has_passed_over: bool,
    pub(crate) effort: u64,
}

impl Maker {
    /// Refuses a recipe that plainly can't be met.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        Self::within(recipe, seed, &Budget::default())
    }

    /// Like [`new`](Self::new), but it gives up reading a list of words when the budget is spent.
    pub fn within(recipe: Recipe, seed: u64, budget: &Budget) -> Result<Self, Error> {
        let reach = Reach::of(&recipe);
        Self::with_reach(recipe, seed, reach, budget)
    }

    pub(crate) fn with_reach(
        recipe: Recipe,
        seed: u64,
        reach: Reach,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let aim = Aim::of(&recipe, &reach)?;
        let asks_for_both =
            recipe.technique.is_some() && (recipe.level.is_some() || recipe.grade.is_some());
        let is_promised = reach.is_surveyed && !asks_for_both;
        let bounds = recipe.bounds()?;
        let rises = recipe.grade.is_some();
        let mut notes = Notes::default();
        let method = recipe.kind.method(bounds, &mut notes, budget)?;
        let maker = Self {
            method,
            aim,
            bounds,
            rises,
            reach,
            is_promised,
            seed,
            notes,
        };
        maker.check_reach()?;
        Ok(maker)
    }

    /// What was left out of the recipe's list of words.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// The first puzzle of the run.
    pub fn first(&self, budget: &Budget) -> Result<Made, Error> {
        let mut first = None;
        self.each(budget, |made| {
            first = Some(made);
            ControlFlow::Break(())
        })?;
        first.ok_or_else(|| self.shortfall(self.aim, 0, budget))
    }

    /// Hands over different puzzles until `take` breaks. A range of grades rises by one with each, and
    /// stays at its top. It is an error if the budget is spent first, or if the recipe runs dry; that
    /// error says what can be had instead.
    pub fn each(
        &self,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        Run::new(self, None, budget).go(&mut take)
    }

    /// Like [`each`](Self::each), but it ends after `count` puzzles, and spreads a range of grades evenly
    /// over them. It returns notes on the whole run, such as which words of a short list are in no puzzle.
    pub fn run(
        &self,
        count: u64,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<Vec<Message>, Error> {
        let mut run = Run::new(self, Some(count), budget);
        if count > 0 {
            run.go(&mut take)?;
        }
        let mut unused = self.method.words_to_spread();
        unused.retain(|&(word, _)| !run.has_used(word));
        if unused.is_empty() {
            return Ok(Vec::new());
        }
        let words = Message::list(Joint::Commas, unused.into_iter().map(|(_, text)| text));
        Ok(vec![message!("make-words-unused", words = words)])
    }

    pub(crate) fn trial<'a>(&self, number: u64, aim: Aim, budget: &'a Budget) -> Trial<'a> {
        let mut trial = Trial::new(self.seed, number, aim, budget);
        trial.bounds = self.bounds;
        trial
    }

    pub(crate) fn attempt(&self, order: &Order, number: u64, budget: &Budget) -> Attempt {
        let mut trial = self.trial(number, order.aim, budget);
        trial.wanted = &order.wanted;
        trial.is_choosy = order.is_choosy;
        let mut made = self.method.attempt(order.tier, &mut trial);
        // A search that was cut short may have kept a given that is not needed.
        if budget.stop().is_some() {
            made = None;
        }
        Attempt {
            made,
            has_passed_over: trial.has_passed_over,
            effort: trial.effort,
        }
    }
}
