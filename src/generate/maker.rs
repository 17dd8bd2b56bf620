//! The run of attempts that meets a recipe.
//!
//! Each attempt depends only on the seed, its number and its tier, and patience is counted in work,
//! not time. So attempts can be made on any number of threads, and a seed always gives the same run.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::recipe::Recipe;
use super::trial::{Made, Method, Trial};
use crate::error::{Error, ErrorKind, Message};
use crate::explain::Level;
use crate::parallel::in_order;
use crate::prose::counted;
use crate::solve::Budget;

/// The effort spent on finding out what can be had instead.
const SURVEY: u64 = 400_000;

/// Makes the puzzles of one recipe and seed.
pub struct Maker {
    method: Box<dyn Method>,
    level: Option<Level>,
    seed: u64,
    notes: Vec<String>,
}

/// Which attempt to make.
#[derive(Clone, Copy)]
struct Turn {
    tier: usize,
    number: u64,
}

struct Attempt {
    made: Option<Made>,
    effort: u64,
}

/// Why a tier's attempts ended.
enum Ending {
    Enough,
    OutOfPatience,
    Stopped(Error),
}

impl Maker {
    /// Refuses a recipe that plainly can't be met.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        let mut notes = Vec::new();
        Ok(Self { method: recipe.kind.method(&mut notes)?, level: recipe.level, seed, notes })
    }

    /// What was left out of the recipe's list of words.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first puzzle of the run.
    pub fn first(&self, budget: &Budget) -> Result<Made, Error> {
        let mut first = None;
        self.each(budget, |made| {
            first = Some(made);
            ControlFlow::Break(())
        })?;
        first.ok_or_else(|| self.shortfall(0, budget))
    }

    /// Hands over different puzzles until `take` breaks. It is an error if the budget is spent first,
    /// or if the recipe runs dry; that error says what can be had instead.
    pub fn each(&self, budget: &Budget, mut take: impl FnMut(Made) -> ControlFlow<()>) -> Result<(), Error> {
        let (mut seen, mut next) = (BTreeSet::new(), 0);
        for (tier, patience) in self.method.patience(self.level).into_iter().enumerate() {
            let turns = (next..).map(|number| Turn { tier, number });
            let mut in_vain = 0;
            let judge = |attempt: Attempt| {
                if let Some(stop) = budget.stop() {
                    let message = format!(
                        "{} with {} made: the run is incomplete",
                        stop.cause(),
                        counted(seen.len() as u64, "puzzle")
                    );
                    return ControlFlow::Break(Ending::Stopped(ErrorKind::Stopped.because(message)));
                }
                next += 1;
                in_vain += attempt.effort;
                if let Some(made) = attempt.made.filter(|made| seen.insert(made.identity.clone())) {
                    in_vain = 0;
                    take(made).map_break(|()| Ending::Enough)?;
                }
                if in_vain > patience {
                    ControlFlow::Break(Ending::OutOfPatience)
                } else {
                    ControlFlow::Continue(())
                }
            };
            match in_order(
                budget.threads,
                turns,
                |turn, send| _ = send(self.attempt(self.level, turn, budget)),
                judge,
            ) {
                ControlFlow::Break(Ending::Enough) => return Ok(()),
                ControlFlow::Break(Ending::Stopped(error)) => return Err(error),
                _ => {}
            }
        }
        Err(self.shortfall(seen.len(), budget))
    }

    fn attempt(&self, level: Option<Level>, turn: Turn, budget: &Budget) -> Attempt {
        let mut trial = Trial::new(self.seed, turn.number, level, budget);
        let made = self.method.attempt(turn.tier, &mut trial);
        // A search that was cut short may have kept a given that is not needed.
        Attempt { made: made.filter(|_| budget.stop().is_none()), effort: trial.effort }
    }

    fn shortfall(&self, found: usize, budget: &Budget) -> Error {
        let level = self.level.map_or(String::new(), |level| format!("{level} "));
        let error = ErrorKind::Unmet.because(match found {
            0 => format!("found no {level}puzzle with exactly one solution for these options"),
            1 => format!("found only 1 {level}puzzle for these options"),
            count => format!("found only {count} different {level}puzzles for these options"),
        });
        let advice = self.method.advice(self.seed, budget);
        error.with_help(match &self.other_levels(budget)[..] {
            [] => advice,
            levels => Message::from(format!("they do give {} puzzles", levels.join(", "))).then(advice),
        })
    }

    /// The other levels that the same options give.
    fn other_levels(&self, budget: &Budget) -> Vec<&'static str> {
        let can_be_had = |&level: &Level| {
            let tiers = self.method.patience(Some(level)).len();
            let (mut effort, mut turns) =
                (0, (0..).map(|number| Turn { tier: number as usize % tiers, number }));
            turns.find_map(|turn| {
                let attempt = self.attempt(Some(level), turn, budget);
                effort += attempt.effort;
                (attempt.made.is_some() || effort > SURVEY).then_some(attempt.made.is_some())
            }) == Some(true)
        };
        let others = Level::ALL.into_iter().filter(|&level| self.level.is_some_and(|asked| asked != level));
        others.filter(can_be_had).map(Level::name).collect()
    }
}
