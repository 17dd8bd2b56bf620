//! A request, and the run of attempts that meets it.
//!
//! Each attempt depends only on the seed, its number and its tier, and patience is counted in work,
//! not time. So attempts can be made on any number of threads, and a seed always gives the same run.

use std::collections::BTreeSet;

use super::trial::Trial;
use super::{
    GridRequest, NumberRequest, WordRequest, WorkingRequest, alphametic, doubly_true, grid, working,
};
use crate::explain::Level;
use crate::puzzle::Puzzle;
use crate::read::Error;
use crate::solve::{Budget, Stop};

/// The effort spent on finding out what can be had instead.
const SURVEY: u64 = 400_000;

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Grid(GridRequest),
    Alphametic(WordRequest),
    DoublyTrue(NumberRequest),
    Working(WorkingRequest),
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) kind: Kind,
    /// Any level will do if there is none.
    pub(crate) level: Option<Level>,
}

/// A puzzle with exactly one solution, as read back from its own text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Made {
    pub(crate) puzzle: Puzzle,
    pub(crate) level: Level,
    pub(crate) score: u64,
    pub(crate) solution: Vec<u8>,
    /// Equal for puzzles that a solver would call the same.
    pub(super) identity: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unmade {
    /// The error says what can be had.
    Unmet(Error),
    Stopped(Stop),
}

/// One kind of puzzle.
pub(super) trait Recipe: Sync {
    /// For each tier, the effort that may go by without a new puzzle. A later tier settles for
    /// less, such as letters revealed.
    fn patience(&self, level: Option<Level>) -> Vec<u64>;

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made>;

    /// What to change in a request that has run dry.
    fn advice(&self, seed: u64, budget: &Budget) -> String;
}

pub(crate) struct Maker {
    recipe: Box<dyn Recipe>,
    level: Option<Level>,
    patience: Vec<u64>,
    seed: u64,
}

/// Which attempt to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    tier: usize,
    number: u64,
}

pub(crate) struct Attempt {
    made: Option<Made>,
    effort: u64,
}

impl Request {
    /// One puzzle: the first that `sumsmith new` gives with this seed.
    pub(crate) fn make(self, seed: u64, budget: &Budget) -> Result<Made, Unmade> {
        Run::new(&Maker::new(self, seed).map_err(Unmade::Unmet)?).next(budget)
    }
}

impl Maker {
    /// Refuses what plainly can't be met.
    pub(crate) fn new(request: Request, seed: u64) -> Result<Self, Error> {
        let recipe: Box<dyn Recipe> = match request.kind {
            Kind::Grid(it) => Box::new(grid::Grids::new(it)?),
            Kind::Alphametic(it) => Box::new(alphametic::Words::new(it)?),
            Kind::DoublyTrue(it) => Box::new(doubly_true::Numbers::new(&it)?),
            Kind::Working(it) => Box::new(working::Workings::new(it)?),
        };
        Ok(Self { patience: recipe.patience(request.level), recipe, level: request.level, seed })
    }

    pub(crate) fn attempt(&self, turn: Turn, budget: &Budget) -> Attempt {
        self.attempt_at(self.level, turn, budget)
    }

    fn attempt_at(&self, level: Option<Level>, turn: Turn, budget: &Budget) -> Attempt {
        let mut trial = Trial::new(self.seed, turn.number, level, budget);
        let made = self.recipe.attempt(turn.tier, &mut trial);
        // A search that was cut short may have kept a given that is not needed.
        Attempt { made: made.filter(|_| budget.stop().is_none()), effort: trial.effort }
    }

    /// The other levels that the same options give.
    fn other_levels(&self, budget: &Budget) -> Vec<&'static str> {
        let can_be_had = |&level: &Level| {
            let tiers = self.recipe.patience(Some(level)).len();
            let (mut effort, mut turns) =
                (0, (0..).map(|number| Turn { tier: number as usize % tiers, number }));
            turns.find_map(|turn| {
                let attempt = self.attempt_at(Some(level), turn, budget);
                effort += attempt.effort;
                (attempt.made.is_some() || effort > SURVEY).then_some(attempt.made.is_some())
            }) == Some(true)
        };
        let others = Level::ALL.into_iter().filter(|&level| self.level.is_some_and(|asked| asked != level));
        others.filter(can_be_had).map(Level::name).collect()
    }
}

/// Takes attempts in order, and passes on the puzzles that it has not seen.
pub(crate) struct Run<'m> {
    maker: &'m Maker,
    turn: Turn,
    /// Effort since the last new puzzle.
    in_vain: u64,
    seen: BTreeSet<String>,
}

impl<'m> Run<'m> {
    pub(crate) fn new(maker: &'m Maker) -> Self {
        Self { maker, turn: Turn::default(), in_vain: 0, seen: BTreeSet::new() }
    }

    /// The turns to come, for as long as `tier` stays the same.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let tier = self.turn.tier;
        (self.turn.number..).map(move |number| Turn { tier, number })
    }

    pub(crate) fn tier(&self) -> usize {
        self.turn.tier
    }

    /// Takes the attempt at the next turn.
    pub(crate) fn take(&mut self, attempt: Attempt, budget: &Budget) -> Result<Option<Made>, Unmade> {
        budget.stop().map_or(Ok(()), |stop| Err(Unmade::Stopped(stop)))?;
        self.turn.number += 1;
        let made = attempt.made.filter(|made| self.seen.insert(made.identity.clone()));
        self.in_vain = if made.is_some() { 0 } else { self.in_vain + attempt.effort };
        if self.in_vain > self.maker.patience[self.turn.tier] {
            if self.turn.tier + 1 == self.maker.patience.len() {
                return Err(Unmade::Unmet(self.shortfall(budget)));
            }
            (self.turn.tier, self.in_vain) = (self.turn.tier + 1, 0);
        }
        Ok(made)
    }

    pub(crate) fn next(&mut self, budget: &Budget) -> Result<Made, Unmade> {
        loop {
            if let Some(made) = self.take(self.maker.attempt(self.turn, budget), budget)? {
                return Ok(made);
            }
        }
    }

    fn shortfall(&self, budget: &Budget) -> Error {
        let level = self.maker.level.map_or(String::new(), |level| format!("{level} "));
        let error = Error::new(match self.seen.len() {
            0 => format!("found no {level}puzzle with exactly one solution for these options"),
            1 => format!("found only 1 {level}puzzle for these options"),
            count => format!("found only {count} different {level}puzzles for these options"),
        });
        let advice = self.maker.recipe.advice(self.maker.seed, budget);
        error.with_help(match &self.maker.other_levels(budget)[..] {
            [] => advice,
            levels => format!("they do give puzzles at --level {}; otherwise {advice}", levels.join(", ")),
        })
    }
}
