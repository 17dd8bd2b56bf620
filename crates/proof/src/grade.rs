//! How hard a puzzle is: by the whole cost of its proof, and by its hardest idea.

use super::reason::{Legend, Reason, Restatement, Source, Style};
use super::step::Step;
use sumsmith_model::{Message, Puzzle, Subject, message};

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

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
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
        [3, 5, 7, 10][self as usize]
    }

    /// The least level of a puzzle with such a first proof, whatever shorter one is found afterward.
    /// So a search for a level can drop most puzzles without looking for that.
    pub fn of_first_proof(cost: u32, has_table: bool) -> Self {
        let allows =
            |level: &Self| cost < level.first_proof_limit() && (*level > Self::Easy || !has_table);
        Self::ALL.into_iter().find(allows).unwrap_or(Self::Expert)
    }

    /// No first proof of a puzzle of this level costs so much.
    pub fn first_proof_limit(self) -> u32 {
        Rating::top_score(self.max(Self::Medium).top_grade()).saturating_mul(2)
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The greatest score of grades 1 to 9. Each is about one and a half times the one before.
const TOP_SCORES: [u32; 9] = [40, 85, 150, 215, 300, 420, 600, 950, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub level: Level,
    pub grade: u8,
    /// The costs of the proof's steps, and of writing in what they find.
    pub score: u64,
}

impl Rating {
    /// No proof of this grade has a greater score.
    pub fn top_score(grade: u8) -> u32 {
        TOP_SCORES
            .get(usize::from(grade) - 1)
            .copied()
            .unwrap_or(u32::MAX)
    }

    /// That of a puzzle whose proof is too long to finish.
    pub const BEYOND: Self = Self {
        level: Level::Expert,
        grade: 10,
        score: u64::MAX,
    };

    pub fn of(steps: &[Step], puzzle: &Puzzle) -> Self {
        let (reasoning, hardest) = weigh(steps, 0);
        let score = reasoning + writing_in(steps, puzzle);
        let by_score = 1 + TOP_SCORES.iter().filter(|&&top| score > top.into()).count() as u8;
        let grade = by_score.max(hardest);
        let level = Level::ALL
            .into_iter()
            .find(|level| grade <= level.top_grade())
            .unwrap_or(Level::Expert);
        Self {
            level,
            grade,
            score,
        }
    }

    /// Raised, if need be, to the lowest grade of this level.
    pub fn at_least(self, level: Level) -> Self {
        let below = Level::ALL
            .into_iter()
            .rfind(|&it| it < level && it >= self.level);
        below.map_or(self, |below| Self {
            level,
            grade: below.top_grade() + 1,
            ..self
        })
    }
}

/// The score, and the least grade that the ideas allow. A table inside a table is harder than either.
fn weigh(steps: &[Step], depth: u8) -> (u64, u8) {
    let (mut score, mut hardest) = (0, 1);
    for step in steps {
        score += u64::from(step.finding.cost);
        hardest = hardest.max(step.technique.least_grade());
        for case in &step.cases {
            let (inner, idea) = weigh(&case.steps, depth + 1);
            score += inner + u64::from(crate::Case::cost_of_supposing(case.assumption.len()));
            hardest = hardest.max(idea).max(if depth == 0 {
                TABLE_GRADE
            } else {
                TABLE_GRADE + 1
            });
        }
    }
    (score, hardest)
}

const TABLE_GRADE: u8 = 4;

/// A digit that is found must be written into each of its places, and kept in view from then on.
fn writing_in(steps: &[Step], puzzle: &Puzzle) -> u64 {
    const COST_OF_PLACE: u64 = 3;
    let mut places = vec![u64::from(!puzzle.is_in_digits()); puzzle.givens().len()];
    if let Some(alphametic) = puzzle.alphametic() {
        alphametic
            .each_number(&mut |word| word.unknowns().for_each(|unknown| places[unknown] += 1));
    }
    let cost = |&(subject, _): &(Subject, i64)| match subject {
        Subject::Unknown(unknown) => COST_OF_PLACE * places[unknown],
        Subject::Carry(_) => 0,
    };
    steps.iter().flat_map(|step| &step.settled).map(cost).sum()
}

/// The kinds of step. docs/explaining.md describes each.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    NoLeadingZero,
    Copies,
    Single,
    LastUnknown,
    LeadingCarry,
    WorkOut,
    FillIn,
    Condition,
    TimesTable,
    MissingRow,
    FewWays,
    DifferentLetters,
    CarryBounds,
    ColumnRange,
    Sets,
    Divisors,
    OnlyPlace,
    MultiplyAcross,
    Size,
    LastDigits,
    PlaceValue,
    Pair,
    Relation,
    Swap,
    Target,
    Cases,
    Cancel,
    Factors,
    CastingOutNines,
}

impl Technique {
    /// Its name in JSON and in options, such as `leading-carry`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all.iter()
            .copied()
            .find(|technique| technique.name() == name)
    }

    pub fn least_grade(self) -> u8 {
        match self {
            Self::NoLeadingZero
            | Self::Copies
            | Self::Single
            | Self::LastUnknown
            | Self::LeadingCarry
            | Self::WorkOut
            | Self::FillIn => 1,
            Self::Condition
            | Self::TimesTable
            | Self::MissingRow
            | Self::FewWays
            | Self::DifferentLetters
            | Self::CarryBounds
            | Self::ColumnRange
            | Self::Sets
            | Self::Divisors
            | Self::OnlyPlace
            | Self::MultiplyAcross => 2,
            Self::Size
            | Self::LastDigits
            | Self::PlaceValue
            | Self::Pair
            | Self::Swap
            | Self::Target => 3,
            Self::Cases | Self::Relation | Self::Cancel | Self::Factors => 4,
            Self::CastingOutNines => 6,
        }
    }

    pub fn of(reason: &Reason, is_split: bool, legend: &Legend) -> Self {
        match (reason, reason.line().map(|line| &line.source)) {
            (Reason::Board(reason), _) => reason.technique(),
            (Reason::Factors { .. }, _) => Self::Factors,
            (Reason::EachDigit { .. } | Reason::EachValue { .. }, _) => Self::Cases,
            _ if is_split => Self::Cases,
            (_, Some(Source::Substituted { .. })) => Self::Relation,
            (_, Some(Source::Collected { .. })) => Self::PlaceValue,
            (_, Some(Source::Nines { .. })) => Self::CastingOutNines,
            (Reason::Solve { line, .. }, _) if line.is_leading_carry(legend) => Self::LeadingCarry,
            (
                Reason::Solve { .. } | Reason::Ways { .. },
                Some(Source::Column(_, Style::Multiply)),
            ) => Self::TimesTable,
            (Reason::Solve { .. }, _) => Self::LastUnknown,
            (Reason::Ways { .. }, _) => Self::FewWays,
            (Reason::Differ { .. }, _) => Self::DifferentLetters,
            (Reason::Bound { .. } | Reason::Gap { .. }, _) => Self::ColumnRange,
            (Reason::CarryBound { .. }, _) => Self::CarryBounds,
            (Reason::LeadingZeros, _) => Self::NoLeadingZero,
            (Reason::Copies, _) => Self::Copies,
            (Reason::Rowless, _) => Self::MissingRow,
            (
                Reason::Restate {
                    how: Restatement::MultiplyAcross { .. } | Restatement::WithoutPoints { .. },
                    ..
                },
                _,
            ) => Self::MultiplyAcross,
            (
                Reason::Restate {
                    how: Restatement::Cancel { .. },
                    ..
                },
                _,
            ) => Self::Cancel,
            (
                Reason::Restate {
                    how: Restatement::Swap(..),
                    ..
                },
                _,
            ) => Self::Swap,
            (
                Reason::Restate {
                    how: Restatement::Aim,
                    ..
                },
                _,
            ) => Self::Target,
            (Reason::Leftover { .. }, _) => Self::Single,
            (Reason::OnlyPlace { .. }, _) => Self::OnlyPlace,
            (Reason::Pair { .. }, _) => Self::Pair,
            (Reason::Exact { .. }, _) => Self::WorkOut,
            (Reason::Estimate { .. } | Reason::Limit { .. }, _) => Self::Size,
            (Reason::Ending { .. }, _) => Self::LastDigits,
            (Reason::Test { .. } | Reason::Condition { .. }, _) => Self::Condition,
            (Reason::FillIn { .. }, _) => Self::FillIn,
            (Reason::Sets { .. }, _) => Self::Sets,
            (Reason::Divisors { .. }, _) => Self::Divisors,
        }
    }
}
