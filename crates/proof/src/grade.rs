//! How hard a puzzle is: by the whole cost of its proof, and by its hardest idea.

use sumsmith_model::{Message, Puzzle, Subject, message};

use crate::Step;

/// A band of grades.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Grades 1 to 3
    Easy,
    /// Grades 4 and 5
    Medium,
    /// Grades 6 and 7
    Hard,
    /// Grades 8 to 10
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in JSON and in options: `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// Its name for people.
    pub fn message(self) -> Message {
        match self {
            Self::Easy => message!("proof-level-easy"),
            Self::Medium => message!("proof-level-medium"),
            Self::Hard => message!("proof-level-hard"),
            Self::Expert => message!("proof-level-expert"),
        }
    }

    /// The band that a grade is in.
    pub fn of_grade(grade: u8) -> Self {
        let mut levels = Self::ALL.into_iter();
        levels
            .find(|level| grade <= level.top_grade())
            .unwrap_or(Self::Expert)
    }

    pub fn top_grade(self) -> u8 {
        match self {
            Self::Easy => 3,
            Self::Medium => 5,
            Self::Hard => 7,
            Self::Expert => 10,
        }
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}

/// The greatest score of grades 1 to 9. Each is about one and a half times the one before.
const TOP_SCORES: [u32; 9] = [40, 85, 150, 215, 300, 420, 600, 950, 2000];
/// The least grade of a proof with a table, and of one with a table inside a table.
const TABLE_GRADE: u8 = 4;
const INNER_TABLE_GRADE: u8 = 5;
/// A value that is found must be written into each of its places, and kept in view from then on.
const COST_OF_PLACE: u64 = 3;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub level: Level,
    /// From 1 to 10.
    pub grade: u8,
    /// The costs of the proof's steps, and of writing in what they find.
    pub score: u64,
}

impl Rating {
    /// That of a puzzle whose proof is too long to finish.
    pub const BEYOND: Self = Self {
        level: Level::Expert,
        grade: 10,
        score: u64::MAX,
    };

    /// No proof of this grade has a greater score.
    pub fn top_score(grade: u8) -> u32 {
        let index = usize::from(grade).saturating_sub(1);
        TOP_SCORES.get(index).copied().unwrap_or(u32::MAX)
    }

    /// The rating of a puzzle that takes these steps.
    pub fn of(steps: &[Step], puzzle: &Puzzle) -> Self {
        let reasoning: u64 = steps.iter().map(Step::cost).sum();
        let score = reasoning + cost_of_writing_in(steps, puzzle);
        Self::new(score, least_grade(steps, TABLE_GRADE))
    }

    /// Raised, if need be, to this score and its grade.
    pub fn with_least_score(self, score: u64) -> Self {
        Self::new(self.score.max(score), self.grade)
    }

    fn new(score: u64, least_grade: u8) -> Self {
        let grades_passed = TOP_SCORES.iter().filter(|&&top| score > top.into()).count();
        let grade = least_grade.max(1 + grades_passed as u8);
        Self {
            level: Level::of_grade(grade),
            grade,
            score,
        }
    }
}

/// The least grade that the ideas of these steps allow, where a table among them has `table_grade`.
fn least_grade(steps: &[Step], table_grade: u8) -> u8 {
    let mut grade = 1;
    for step in steps {
        grade = grade.max(step.technique.least_grade());
        for case in &step.cases {
            grade = grade
                .max(table_grade)
                .max(least_grade(&case.steps, INNER_TABLE_GRADE));
        }
    }
    grade
}

fn cost_of_writing_in(steps: &[Step], puzzle: &Puzzle) -> u64 {
    let mut places = vec![0; puzzle.unknowns.len()];
    puzzle.each_number(&mut |word| {
        for unknown in word.unknowns() {
            places[unknown] += 1;
        }
    });
    let mut cost = 0;
    for (subject, _) in steps.iter().flat_map(|step| &step.settled) {
        if let Subject::Unknown(unknown) = *subject {
            // A cell or a brick is in no written number, and has one place.
            cost += COST_OF_PLACE * places[unknown].max(1);
        }
    }
    cost
}
