//! One solution, and one new puzzle.

use serde::{Serialize, Serializer};

use super::Named;
use crate::explain::Level;
use crate::generate::{Made, Offer};
use crate::puzzle::{Family, SetsFigure};
use crate::solve::Solution;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Values {
    Letters(Named<u8>),
    Cells(Vec<Vec<u8>>),
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
pub(crate) struct SolutionReport {
    #[serde(flatten)]
    values: Values,
    text: String,
    decoded: Option<String>,
    /// The value of the goal.
    best: Option<String>,
    /// False if `best` is only the best so far.
    proven: Option<bool>,
    pub(crate) key: Option<String>,
}

impl SolutionReport {
    pub(crate) fn of(solution: &Solution) -> Self {
        let (puzzle, digits) = (solution.puzzle, solution.values());
        let values = match &puzzle.family {
            Family::Grid(grid) => Values::Cells(digits.chunks(grid.size).map(Vec::from).collect()),
            Family::Alphametic(it) => {
                Values::Letters(it.letters().map(|at| (it.unknowns[at].name.clone(), digits[at])).collect())
            }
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

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SolutionReport::of(self).serialize(serializer)
    }
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct MadeReport<'a> {
    kind: &'static str,
    puzzle: String,
    level: Level,
    grade: u8,
    score: u64,
    sets: Option<SetsFigure>,
    /// The value of its question.
    answer: Option<String>,
    solution: Solution<'a>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [&'static str],
}

impl Serialize for Made {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref puzzle, level, grade, score, .. } = *self;
        let solution = Solution::new(puzzle, self.solution.clone());
        MadeReport {
            kind: puzzle.kind(),
            puzzle: puzzle.to_string(),
            level,
            grade,
            score,
            sets: puzzle.sets_figure(),
            answer: self.answer(),
            solution,
            notes: &self.notes,
        }
        .serialize(serializer)
    }
}

impl Serialize for Offer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            made: &'a Made,
            change: &'a str,
        }
        Report { made: &self.made, change: &self.change }.serialize(serializer)
    }
}
