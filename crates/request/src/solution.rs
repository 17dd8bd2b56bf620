//! One solution as programs read it.

use serde::Serialize;
use sumsmith_model::{KeyOrder, Layout, Role, Value};
use sumsmith_solve::Solution;

use crate::Named;

/// What goes in one blank.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Filling {
    Number(Value),
    Sign(String),
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub struct SolutionReport {
    /// Each letter, picture or name.
    letters: Option<Named<Value>>,
    /// A grid's rows.
    cells: Option<Vec<Vec<Value>>>,
    /// Every unknown in reading order, unless `letters` or `cells` already says it all in so many words.
    values: Option<Vec<Filling>>,
    text: String,
    decoded: Option<String>,
    /// The value of the goal.
    best: Option<String>,
    /// False if `best` is only the best so far.
    proven: Option<bool>,
    key: Option<String>,
}

impl SolutionReport {
    /// `key` is the order in which to spell the key, if not the puzzle's own.
    pub fn of(solution: &Solution, key: Option<KeyOrder>) -> Self {
        let (puzzle, values) = (solution.puzzle, solution.values());
        let named = || {
            let pairs = puzzle
                .unknowns
                .iter()
                .zip(values)
                .filter(|(unknown, _)| unknown.role.shows_name());
            pairs
                .map(|(unknown, &value)| (unknown.name.clone(), value))
                .collect()
        };
        let fillings = || {
            let filling = |(index, &value): (usize, &Value)| match puzzle.unknowns[index].role {
                Role::Sign => Filling::Sign(puzzle.numeral(index, value)),
                _ => Filling::Number(value),
            };
            values.iter().enumerate().map(filling).collect()
        };
        let (letters, cells, fillings) = match &puzzle.layout {
            Layout::Lines | Layout::Workings(_) => {
                let has_only_letters = puzzle
                    .unknowns
                    .iter()
                    .all(|unknown| unknown.name.starts_with(char::is_alphanumeric));
                (Some(named()), None, (!has_only_letters).then(fillings))
            }
            Layout::Grid(grid) => (
                None,
                Some(values.chunks(grid.size).map(Vec::from).collect()),
                None,
            ),
            Layout::Numbers(_) => (
                puzzle.has_role(Role::Named).then(named),
                None,
                Some(fillings()),
            ),
        };
        Self {
            letters,
            cells,
            values: fillings,
            text: solution.to_string(),
            decoded: puzzle.decoded(values),
            best: solution.goal_value().map(|value| value.to_string()),
            proven: solution.unproven.then_some(false),
            key: key.or(puzzle.key).and_then(|order| solution.key(order)),
        }
    }
}
