//! Counting a puzzle's solutions, and listing them.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sumsmith_locales::Wording;
use sumsmith_model::{
    Budget, Error, ErrorKind, Flow, KeyOrder, Message, Puzzle, Setting, Stop, Value, message,
};
use sumsmith_solve::{Answer, Least, Solution, Tally};

use crate::strategy::Search;
use crate::summary::Summary;
use crate::{Count, SolutionReport, Stats, StrategyChoice, not_both, within_limits};

/// How many solutions are listed unless another number is asked for.
const LISTED: u64 = 10;
/// Up to this many solutions are listed in order. More are passed on as they are found.
const SORTED: u64 = 10_000;

/// How to solve a puzzle, and how much of the result to keep.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct SolveRequest {
    /// List every solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub all: bool,
    /// List up to this many solutions; all are still counted [default: 10]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub limit: Option<u64>,
    /// Stop at the first solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub first: bool,
    /// Print only how many solutions there are
    #[cfg_attr(feature = "clap", arg(long))]
    pub count: bool,
    /// Print the letters in this order of their digits, in which they may spell a keyword
    #[cfg_attr(feature = "clap", arg(long, value_name = "ORDER"))]
    pub key: Option<KeyOrder>,
    /// Print the equations that were read
    #[cfg_attr(feature = "clap", arg(long))]
    pub show_reading: bool,
    /// How to search [default: auto, or column with --order]
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Search strategies"))]
    pub strategy: Option<StrategyChoice>,
    /// The order in which brute and column draw the letters, such as E,D,Y,R,N,O,M,S
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "LETTERS", help_heading = "Search strategies")
    )]
    pub order: Option<String>,
    /// Show the assignments tried, the tests made and the time
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Search strategies"))]
    pub stats: bool,
}

/// What a search found.
pub struct Solved<'p> {
    /// It holds the solutions to list, unless those were so many that they were passed on.
    pub answer: Answer<'p>,
    pub stats: Option<Stats>,
}

/// All of a report but its solutions. It comes last, so that they can be written as they are found.
#[derive(Clone, Debug, Serialize)]
pub struct SolveSummary {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

/// What `sumsmith solve --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct SolveReport {
    pub kind: &'static str,
    pub solutions: Vec<SolutionReport>,
    #[serde(flatten)]
    pub summary: SolveSummary,
}

impl SolveRequest {
    /// Refuses options that make sense for no puzzle.
    pub fn check(&self) -> Result<(), Error> {
        not_both(
            (self.all, Setting::All),
            (self.limit.is_some(), Setting::Limit),
        )?;
        not_both((self.all, Setting::All), (self.first, Setting::First))?;
        if self.strategy == Some(StrategyChoice::Auto) && self.order.is_some() {
            let help = message!(
                "request-order-needs-strategy",
                order = Setting::Order,
                brute = Setting::Strategy.to("brute"),
                column = Setting::Strategy.to("column")
            );
            return Err(ErrorKind::Options
                .because(message!("request-auto-chooses-order"))
                .with_help(help));
        }
        Ok(())
    }

    /// How many solutions are to be listed.
    pub fn wanted(&self) -> u64 {
        if self.count {
            0
        } else if self.all {
            u64::MAX
        } else {
            self.limit.unwrap_or(LISTED)
        }
    }

    /// Searches. Where more solutions are wanted than can be sorted, the listener takes each as it is found.
    pub fn run<'p>(
        &self,
        puzzle: &'p Puzzle,
        budget: &Budget,
        listener: &mut dyn SolveListener<'p>,
    ) -> Result<Solved<'p>, Error> {
        let budget = if self.first {
            &budget.clone().solutions(1)
        } else {
            budget
        };
        let by_default = if self.order.is_some() {
            StrategyChoice::Column
        } else {
            StrategyChoice::Auto
        };
        let search = Search::new(
            puzzle,
            self.strategy.unwrap_or(by_default),
            self.order.as_deref(),
            self.stats,
            budget,
        )?;
        if let Some(warning) = search.warning() {
            listener.warn(warning);
        }
        let mut listing = Listing::new(puzzle, self.wanted());
        let (outcome, stats) =
            if self.wanted() == 0 && puzzle.question.is_none() && puzzle.goal.is_none() {
                search.run(budget, None)
            } else {
                search.run(
                    budget,
                    Some(&mut |values| listing.take(values, budget, listener)),
                )
            };
        within_limits(&outcome)?;
        let solution = |values| Solution {
            puzzle,
            values,
            unproven: outcome.unproven,
        };
        let solutions = listing
            .held
            .map(Least::sorted)
            .unwrap_or_default()
            .into_iter()
            .map(solution)
            .collect();
        let best = listing.best;
        Ok(Solved {
            answer: Answer {
                puzzle,
                outcome,
                solutions,
                question: listing.tally,
                best,
            },
            stats,
        })
    }

    /// Searches, and keeps all the solutions that are wanted, however many.
    pub fn report(
        &self,
        puzzle: &Puzzle,
        wording: &Wording,
        budget: &Budget,
    ) -> Result<SolveReport, Error> {
        let mut passed_on = Vec::new();
        let mut solved = self.run(puzzle, budget, &mut passed_on)?;
        solved.answer.solutions.append(&mut passed_on);
        Ok(self.report_of(&solved, wording, budget))
    }

    pub fn report_of(&self, solved: &Solved, wording: &Wording, budget: &Budget) -> SolveReport {
        SolveReport {
            kind: solved.answer.puzzle.kind().into(),
            solutions: solved
                .answer
                .solutions
                .iter()
                .map(|solution| SolutionReport::of(solution, self.key))
                .collect(),
            summary: self.summary_of(solved, wording, budget),
        }
    }

    pub fn summary_of(&self, solved: &Solved, wording: &Wording, budget: &Budget) -> SolveSummary {
        SolveSummary {
            summary: Summary::of(&solved.answer, self.show_reading, wording, budget),
            stats: solved.stats.clone(),
        }
    }
}

impl SolveReport {
    pub fn count(&self) -> Count {
        self.summary.summary.count
    }
}

/// Hears what can't wait for the end of a search.
pub trait SolveListener<'p> {
    /// Takes one of more solutions than can be held and sorted. The search ends if it breaks.
    fn take(&mut self, solution: Solution<'p>) -> ControlFlow<()>;

    /// Hears, before the search starts, that it will take very long.
    fn warn(&mut self, _warning: Message) {}
}

impl<'p> SolveListener<'p> for Vec<Solution<'p>> {
    fn take(&mut self, solution: Solution<'p>) -> ControlFlow<()> {
        self.push(solution);
        ControlFlow::Continue(())
    }
}

/// Holds the least solutions until they are too many, and from then on passes each on.
struct Listing<'p> {
    puzzle: &'p Puzzle,
    wanted: u64,
    found: u64,
    held: Option<Least>,
    tally: Option<Tally<'p>>,
    /// The value of the goal, which every solution reaches.
    best: Option<sumsmith_model::Number>,
}

impl<'p> Listing<'p> {
    fn new(puzzle: &'p Puzzle, wanted: u64) -> Self {
        let held = Some(Least::new(wanted.min(SORTED) as usize));
        Self {
            puzzle,
            wanted,
            found: 0,
            held,
            tally: Tally::of(puzzle),
            best: None,
        }
    }

    fn take(
        &mut self,
        values: &[Value],
        budget: &Budget,
        listener: &mut dyn SolveListener<'p>,
    ) -> Flow {
        self.found += 1;
        if let Some(tally) = &mut self.tally {
            tally.note(values, budget)?;
        }
        if self.found == 1 {
            self.best = self.puzzle.goal_value(values);
        }
        let mut pass_on = |values: &[Value]| {
            listener
                .take(Solution::new(self.puzzle, values))
                .map_break(|()| Stop::Enough)
        };
        if self.found > SORTED
            && self.wanted > SORTED
            && let Some(held) = self.held.take()
        {
            for earlier in held.sorted() {
                pass_on(&earlier)?;
            }
        }
        match &mut self.held {
            Some(held) => held.offer(values),
            None if self.found <= self.wanted => pass_on(values)?,
            None => {}
        }
        Flow::Continue(())
    }
}
