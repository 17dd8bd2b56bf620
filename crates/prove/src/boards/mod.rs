//! Proofs for boards of whole numbers.

use sumsmith_model::{Budget, Position, Puzzle};
use sumsmith_proof::{Ending, Explanation, Mistake, Rating, Step};

/// The proof. Unless `with_words`, only its rating and its techniques are wanted.
pub(crate) fn explain(puzzle: &Puzzle, _with_words: bool, _budget: &Budget) -> Explanation {
    let mut explanation = Explanation::new(puzzle, Vec::new(), Ending::Unfinished);
    explanation.rating = Rating::BEYOND;
    explanation
}

/// The next steps from a position, up to the first that changes an unknown.
pub(crate) fn hint(_puzzle: &Puzzle, _position: &Position, _budget: &Budget) -> Vec<Step> {
    Vec::new()
}

/// Steps from a position to a contradiction.
pub(crate) fn refutation(
    _puzzle: &Puzzle,
    _position: &Position,
    _budget: &Budget,
) -> Option<Vec<Step>> {
    None
}

/// The first entry that leaves no solution.
pub(crate) fn first_mistake(
    _puzzle: &Puzzle,
    _position: &Position,
    _budget: &Budget,
) -> Option<Mistake> {
    None
}
