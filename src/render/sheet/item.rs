//! A puzzle with all that a sheet says about it.

use super::options::{SheetOptions, Sort};
use crate::explain::{Explanation, Level, Rating};
use crate::puzzle::{Family, Puzzle};
use crate::solve::{Budget, Outcome, Stop};

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) puzzle: Puzzle,
    pub(super) outcome: Outcome,
    pub(super) is_fair: bool,
    /// Follows "it has".
    pub(super) standing: String,
    pub(super) solution: Option<Vec<u8>>,
    pub(super) rating: Option<Rating>,
    pub(super) explanation: Option<Explanation>,
}

impl Item {
    /// Solves, rates and, if it is wanted, explains.
    pub(super) fn new(puzzle: &Puzzle, options: &SheetOptions, budget: &Budget) -> Result<Self, Stop> {
        let check = puzzle.check(budget);
        budget.stop().or(check.unsettled()).map_or(Ok(()), Err)?;
        let (outcome, solution) = (check.outcome, check.solutions().first().map(|it| it.values().to_vec()));
        let (is_fair, standing) = (check.is_fair(), check.standing());
        let mut puzzle = puzzle.clone();
        if let (Family::Alphametic(it), Some(values)) = (&mut puzzle.family, &solution) {
            it.workings = it.working_for(values).cloned().into_iter().collect();
        }
        let explanation =
            (options.worked && (is_fair || options.force)).then(|| puzzle.explain_within(budget));
        let is_rated =
            is_fair && puzzle.goal().is_none() && (!options.no_levels || options.sort == Sort::Level);
        let rating = is_rated.then(|| match &explanation {
            Some(explanation) => explanation.rating,
            None => puzzle.rate(Level::Expert, budget).unwrap_or(Rating::BEYOND),
        });
        budget
            .stop()
            .map_or(Ok(Self { puzzle, outcome, is_fair, standing, solution, rating, explanation }), Err)
    }
}
