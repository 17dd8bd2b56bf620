//! The searches that a programming class compares, and their figures.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use sumsmith_model::{Budget, Error, Flow, Message, Outcome, Puzzle, Value, message};
use sumsmith_solve::strategy::{Model, Plan, Strategy};
use sumsmith_solve::{Solve, VisitValues};

use crate::{Count, within_limits};

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum StrategyChoice {
    /// Draw all the letters, then test
    Brute,
    /// Test each column as soon as its letters are drawn
    Column,
    /// The fastest search that Sumsmith has
    Auto,
}

/// The work and the time of one search.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    pub strategy: StrategyChoice,
    pub assignments: u64,
    pub tests: u64,
    #[serde(flatten)]
    pub count: Count,
    pub seconds: f64,
}

/// The figures of every strategy on one puzzle, the slowest first.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    kind: &'static str,
    pub strategies: Vec<Stats>,
    #[serde(skip)]
    pub outcomes: Vec<Outcome>,
}

/// A puzzle, made ready for one strategy.
pub(crate) struct Search<'p> {
    puzzle: &'p Puzzle,
    choice: StrategyChoice,
    /// With the order of drawing; `None` for `auto`.
    model: Option<(Model, Vec<usize>)>,
    is_measured: bool,
}

impl<'p> Search<'p> {
    pub fn new(
        puzzle: &'p Puzzle,
        choice: StrategyChoice,
        order: Option<&str>,
        is_measured: bool,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let mut search = Self {
            puzzle,
            choice,
            model: None,
            is_measured,
        };
        if choice != StrategyChoice::Auto {
            let model = Model::of(puzzle, budget)?;
            let order = model.order(order)?;
            search.model = Some((model, order));
        }
        Ok(search)
    }

    /// That brute force would take far too long, if it would.
    pub fn warning(&self) -> Option<Message> {
        match (&self.model, self.choice) {
            (Some((model, _)), StrategyChoice::Brute) => sumsmith_export::too_slow(model),
            _ => None,
        }
    }

    /// With no `visit` it only counts. There are figures only if it is measured.
    pub fn run(&self, budget: &Budget, visit: Option<VisitValues>) -> (Outcome, Option<Stats>) {
        // A browser has no such clock, and never asks for figures.
        let start = self.is_measured.then(Instant::now);
        let outcome = match visit {
            Some(visit) => self.visit_all(budget, visit),
            None if self.model.is_none() && !self.is_measured => self.puzzle.count(budget),
            None => self.visit_all(budget, &mut |_| Flow::Continue(())),
        };
        let stats = start.map(|start| Stats {
            strategy: self.choice,
            assignments: outcome.tried,
            tests: outcome.tests,
            count: (&outcome).into(),
            seconds: start.elapsed().as_secs_f64(),
        });
        (outcome, stats)
    }

    fn visit_all(&self, budget: &Budget, visit: VisitValues) -> Outcome {
        let puzzle = self.puzzle;
        let is_plain = self.model.is_none() && !(self.is_measured && puzzle.has_small_domains());
        if is_plain {
            return puzzle.search_values(budget, visit);
        }
        let mut visit_digits = |digits: &[u8]| {
            visit(
                &digits
                    .iter()
                    .map(|&digit| digit.into())
                    .collect::<Vec<Value>>(),
            )
        };
        let Some((model, order)) = &self.model else {
            // Without vector code, every processor counts the same steps.
            return puzzle.search_by(
                &|meter, visit| puzzle.run(false, meter, visit),
                budget,
                &mut visit_digits,
            );
        };
        let strategy = if self.choice == StrategyChoice::Brute {
            Strategy::Brute
        } else {
            Strategy::Column
        };
        let plan = Plan::new(model, strategy, order);
        puzzle.search_by(
            &|meter, visit| plan.run(model, meter, visit),
            budget,
            &mut visit_digits,
        )
    }
}

impl Comparison {
    /// Runs each strategy. The quickest run first, so that a time limit cuts only the slowest short.
    pub fn of(
        puzzle: &Puzzle,
        order: Option<&str>,
        budget: &Budget,
        note: &mut dyn FnMut(Message),
    ) -> Result<Self, Error> {
        let mut comparison = Self {
            kind: puzzle.kind().into(),
            strategies: Vec::new(),
            outcomes: Vec::new(),
        };
        for choice in [
            StrategyChoice::Auto,
            StrategyChoice::Column,
            StrategyChoice::Brute,
        ] {
            let search = Search::new(puzzle, choice, order, true, budget)?;
            if let Some(warning) = search.warning() {
                note(message!("request-strategy-left-out", warning = warning));
                continue;
            }
            let (outcome, stats) = search.run(budget, None);
            within_limits(&outcome)?;
            if let Some(stop) = outcome.stopped {
                note(message!(
                    "request-strategy-stopped",
                    strategy = choice.to_string(),
                    by_user = stop.is_by_user()
                ));
            }
            comparison.strategies.splice(0..0, stats);
            comparison.outcomes.push(outcome);
        }
        Ok(comparison)
    }
}
