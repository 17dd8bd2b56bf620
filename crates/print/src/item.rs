//! A puzzle with all that a sheet needs to know about it.

use sumsmith_model::{Budget, Message, Number, Outcome, Puzzle, Stop, Value};
use sumsmith_prove::{Explain, Explanation, Level, Rating};
use sumsmith_solve::{CheckFairness, Solution, Solve};

use crate::document::Problem;
use crate::options::{SheetOptions, Sort};

/// A solver is asked to find no more solutions than this.
pub(crate) const MOST_TO_FIND: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) problem: Problem,
    pub(crate) outcome: Outcome,
    pub(crate) is_fair: bool,
    /// Sentences on how many solutions it has, or what values its question takes.
    pub(crate) finding: Message,
    /// The one answer to its question.
    pub(crate) answer: Option<Number>,
    /// At most one, unless the solver is to find them all.
    pub(crate) solutions: Vec<Vec<Value>>,
    pub(crate) rating: Option<Rating>,
    pub(crate) explanation: Option<Explanation>,
    pub(crate) points: Option<u32>,
}

fn values_of(solutions: &[Solution]) -> Vec<Vec<Value>> {
    solutions
        .iter()
        .map(|solution| solution.values().to_vec())
        .collect()
}

impl Item {
    /// Solves it, and rates and explains it as far as the options need.
    pub(crate) fn new(
        problem: &Problem,
        options: &SheetOptions,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut item = Self::solved(problem, options, budget)?;
        if item.is_printable(options) {
            item.grade(options, budget);
        }
        match budget.stop() {
            Some(stop) => Err(stop),
            None => Ok(item),
        }
    }

    fn solved(problem: &Problem, options: &SheetOptions, budget: &Budget) -> Result<Self, Stop> {
        let puzzle = &problem.puzzle;
        let check = puzzle.check(budget);
        if let Some(stop) = budget.stop().or(check.unsettled()) {
            return Err(stop);
        }
        let mut solutions = values_of(check.solutions());
        solutions.truncate(1);
        let are_few = check.stopped().is_none() && check.count() <= MOST_TO_FIND as u64;
        if options.find_all && !check.is_fair() && are_few {
            solutions = values_of(puzzle.solve_keeping(MOST_TO_FIND, budget).solutions());
        }
        let mut problem = problem.clone();
        // Of the ways in which its rows could line up, the sheet draws the one that has the solution.
        if let Some(working) = solutions
            .first()
            .and_then(|values| puzzle.working_for(values))
        {
            problem.puzzle.set_workings(vec![working.clone()]);
        }
        Ok(Self {
            problem,
            outcome: check.outcome,
            is_fair: check.is_fair(),
            finding: check.finding(),
            answer: check.only_answer(),
            solutions,
            rating: None,
            explanation: None,
            points: None,
        })
    }

    fn grade(&mut self, options: &SheetOptions, budget: &Budget) {
        let puzzle = &self.problem.puzzle;
        if options.worked || options.hints {
            self.explanation = Some(puzzle.explain_within(budget));
        }
        let needs_rating = !options.no_levels
            || options.sort == Sort::Level
            || options.points.is_some()
            || options.versions.is_some();
        if needs_rating && self.is_fair && puzzle.goal.is_none() {
            self.rating = Some(match &self.explanation {
                Some(explanation) => explanation.rating,
                None => puzzle.rate(Level::Expert, budget).unwrap_or(Rating::BEYOND),
            });
        }
        if options.has_points_by_grade() {
            let grade = match (self.rating, &self.explanation) {
                (Some(rating), _) => rating.grade,
                (None, Some(explanation)) => explanation.grade(),
                (None, None) => puzzle.explain_within(budget).grade(),
            };
            self.points = Some(grade.into());
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.problem.puzzle
    }

    /// Whether the solver is to find all its solutions.
    pub(crate) fn asks_for_all(&self) -> bool {
        self.solutions.len() > 1
    }

    pub(crate) fn is_printable(&self, options: &SheetOptions) -> bool {
        self.is_fair || self.asks_for_all() || options.force
    }
}
