//! A puzzle with all that a sheet says about it.

use super::direction;
use super::drawing::plain;
use super::options::{SheetOptions, Sort};
use sumsmith_model::Puzzle;
use sumsmith_model::prose::{clipped, counted};
use sumsmith_prove::Explain;
use sumsmith_prove::{Explanation, Level, Rating};
use sumsmith_solve::CheckFairness;
use sumsmith_solve::Solve;
use sumsmith_solve::{Budget, Outcome, Stop};

/// A solver is asked to find no more solutions than this.
pub(super) const MOST_TO_FIND: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) puzzle: Puzzle,
    pub(super) outcome: Outcome,
    pub(super) is_fair: bool,
    /// Follows "it has".
    pub(super) standing: String,
    /// At most one, unless the solver is to find them all.
    pub(super) solutions: Vec<Vec<u8>>,
    pub(super) rating: Option<Rating>,
    pub(super) explanation: Option<Explanation>,
    pub(super) points: Option<u32>,
}

impl Item {
    /// Solves, rates and, if it is wanted, explains.
    pub(super) fn new(
        puzzle: &Puzzle,
        options: &SheetOptions,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let check = puzzle.check(budget);
        budget.stop().or(check.unsettled()).map_or(Ok(()), Err)?;
        let (outcome, is_fair, standing) = (check.outcome, check.is_fair(), check.standing());
        let mut solutions = Vec::from_iter(check.solutions().first().map(|it| it.digits()));
        let mut puzzle = puzzle.clone();
        if let (false, Some(values)) = (puzzle.workings().is_empty(), solutions.first()) {
            let it = &mut puzzle;
            it.set_workings(it.working_for(values).cloned().into_iter().collect());
        }
        if options.find_all && !is_fair && outcome.count() <= MOST_TO_FIND as u64 {
            let all = puzzle.solve_keeping(MOST_TO_FIND, budget);
            solutions = all.solutions().iter().map(|it| it.digits()).collect();
        }
        let is_printed = is_fair || options.force || solutions.len() > 1;
        let explanation = ((options.worked || options.hints) && is_printed)
            .then(|| puzzle.explain_within(budget));
        let needs_grade = !options.no_levels
            || options.sort == Sort::Level
            || options.points.is_some()
            || options.versions.is_some();
        let rating =
            (is_fair && puzzle.goal.as_ref().is_none() && needs_grade).then(
                || match &explanation {
                    Some(explanation) => explanation.rating,
                    None => puzzle.rate(Level::Expert, budget).unwrap_or(Rating::BEYOND),
                },
            );
        let mut item = Self {
            puzzle,
            outcome,
            is_fair,
            standing,
            solutions,
            rating,
            explanation,
            points: None,
        };
        if options.points.as_deref() == Some("") && is_printed {
            let proof = || {
                item.explanation.as_ref().map_or_else(
                    || item.puzzle.explain_within(budget).grade(),
                    Explanation::grade,
                )
            };
            item.points = Some(rating.map_or_else(proof, |it| it.grade).into());
        }
        budget.stop().map_or(Ok(item), Err)
    }

    pub(super) fn solution(&self) -> Option<&[u8]> {
        self.solutions.first().map(Vec::as_slice)
    }

    /// Whether the solver is to find all its solutions.
    pub(super) fn asks_for_all(&self) -> bool {
        self.solutions.len() > 1
    }

    /// What follows its number: its title, its level and its points.
    pub(super) fn caption(&self, options: &SheetOptions) -> String {
        let title = self
            .puzzle
            .title
            .as_deref()
            .map(|title| direction::prose(&plain(&clipped(title))));
        let level = self
            .rating
            .filter(|_| !options.no_levels)
            .map(|it| it.level.to_string());
        let points = self
            .points
            .map(|it| counted(it.into(), "point").replace(' ', "\u{a0}"));
        title
            .into_iter()
            .chain(level)
            .chain(points)
            .collect::<Vec<_>>()
            .join(" · ")
    }
}
