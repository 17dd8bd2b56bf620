//! One solution, and one new puzzle.

use serde::Serialize;

use super::Named;
use sumsmith_make::{Made, Offer};
use sumsmith_model::{Family, SetsFigure};
use sumsmith_prove::Level;
use sumsmith_solve::Solution;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Values {
    Letters(Named<u8>),
    Cells(Vec<Vec<u8>>),
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
pub struct SolutionReport {
    #[serde(flatten)]
    values: Values,
    text: String,
    decoded: Option<String>,
    /// The value of the goal.
    best: Option<String>,
    /// False if `best` is only the best so far.
    proven: Option<bool>,
    pub key: Option<String>,
}

impl SolutionReport {
    pub fn of(solution: &Solution) -> Self {
        let (puzzle, digits) = (solution.puzzle, &solution.digits()[..]);
        let values = match puzzle.family() {
            Family::Grid(grid) => Values::Cells(digits.chunks(grid.size).map(Vec::from).collect()),
            Family::Alphametic(it) => Values::Letters(
                it.letters()
                    .map(|at| (it.unknowns[at].name.clone(), digits[at]))
                    .collect(),
            ),
        };
        Self {
            values,
            text: solution.to_string(),
            decoded: puzzle.alphametic().and_then(|it| it.decoded(digits)),
            best: solution.goal_value().map(|value| value.to_string()),
            proven: solution.unproven.then_some(false),
            key: None,
        }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
pub struct MadeReport {
    kind: &'static str,
    puzzle: String,
    level: Level,
    grade: u8,
    score: u64,
    sets: Option<SetsFigure>,
    /// The value of its question.
    answer: Option<String>,
    solution: SolutionReport,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<&'static str>,
    change: Option<String>,
}

impl MadeReport {
    pub fn of(made: &Made) -> Self {
        Self {
            kind: made.puzzle.kind().into(),
            puzzle: made.puzzle.to_string(),
            level: made.level,
            grade: made.grade,
            score: made.score,
            sets: made.puzzle.sets_figure(),
            answer: made.answer(),
            solution: SolutionReport::of(&Solution::new(&made.puzzle, &made.solution)),
            notes: made.notes.clone(),
            change: None,
        }
    }

    pub fn of_offer(offer: &Offer) -> Self {
        Self {
            change: Some(offer.change.clone()),
            ..Self::of(&offer.made)
        }
    }
}
