//! What a puzzle's proof is to be like: its grade, its hardest idea and its length.

use std::ops::RangeInclusive;

use sumsmith_model::{Error, ErrorKind, message};
use sumsmith_prove::{Level, Technique};

use crate::proof::ProofSummary;
use crate::reach::{Reach, name_of};
use crate::recipe::Recipe;

pub(crate) const TOP_GRADE: u8 = 10;
/// The highest grade at which most proofs are still pleasant to read.
pub(crate) const TOP_FINE_GRADE: u8 = 8;
/// The greatest score of such a proof. It doubles with each higher grade that is asked for.
const TOP_FINE_SCORE: u64 = 1200;
/// An idea is practised best where little else is to be done, so the grade rises only this far above its own.
const PRACTICE_GRADES: u8 = 2;

/// A range of grades, and perhaps a technique to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(crate) least: u8,
    pub(crate) most: u8,
    pub(crate) technique: Option<Technique>,
}

pub(crate) fn level_of(grade: u8) -> Level {
    Level::ALL
        .into_iter()
        .find(|level| grade <= level.top_grade())
        .unwrap_or(Level::Expert)
}

impl From<Level> for Aim {
    fn from(level: Level) -> Self {
        let least = (1..=TOP_GRADE).find(|&grade| level_of(grade) == level);
        Self {
            least: least.unwrap_or(1),
            most: level.top_grade(),
            technique: None,
        }
    }
}

impl Aim {
    pub(crate) const ANY: Self = Self {
        least: 1,
        most: TOP_GRADE,
        technique: None,
    };

    /// Refuses options that contradict one another.
    pub(crate) fn of(recipe: &Recipe, reach: &Reach) -> Result<Self, Error> {
        let mut aim = recipe.level.map_or(Self::ANY, Self::from);
        if let Some(grades) = &recipe.grade {
            aim = aim.narrowed_to(grades)?;
        }
        let Some(name) = &recipe.technique else {
            return Ok(aim);
        };
        let technique = reach.technique_named(name, recipe.kind.name())?;
        let needed = technique.least_grade();
        // Every grade of a range is made, but of a level any one will do.
        let lowest_demanded = if recipe.grade.is_some() {
            aim.least
        } else {
            aim.most
        };
        if needed > lowest_demanded {
            return Err(ErrorKind::Options.because(message!(
                "make-technique-needs-grade",
                technique = name_of(technique),
                grade = needed
            )));
        }
        aim.technique = Some(technique);
        aim.least = aim.least.max(needed);
        if recipe.level.is_none() && recipe.grade.is_none() {
            aim.most = TOP_GRADE.min(needed + PRACTICE_GRADES);
        }
        Ok(aim)
    }

    fn narrowed_to(self, grades: &RangeInclusive<u8>) -> Result<Self, Error> {
        let (least, most) = grades.clone().into_inner();
        if least == 0 || least > most || most > TOP_GRADE {
            return Err(ErrorKind::Options.because(message!("make-grades-run", most = TOP_GRADE)));
        }
        if least < self.least || most > self.most {
            return Err(ErrorKind::Options.because(message!(
                "make-level-has-grades",
                level = level_of(self.most).name(),
                least = self.least,
                most = self.most
            )));
        }
        Ok(Self {
            least,
            most,
            ..self
        })
    }

    pub(crate) fn at(self, grade: u8) -> Self {
        Self {
            least: grade,
            most: grade,
            ..self
        }
    }

    /// The level of its highest grade; `None` if any grade will do.
    pub(crate) fn level(self) -> Option<Level> {
        (self != Self::ANY).then(|| level_of(self.most))
    }

    /// The grades to work toward: those at which a proof can be fine, unless a higher one was asked for.
    pub(crate) fn likely_grades(self) -> RangeInclusive<u8> {
        self.least..=self.most.min(TOP_FINE_GRADE.max(self.least))
    }

    /// Whether the proof is no harder than was asked.
    pub(crate) fn allows(self, proof: &ProofSummary) -> bool {
        let hardest = self.technique.map_or(TOP_GRADE, Technique::least_grade);
        proof.rating.grade <= self.most
            && proof
                .techniques
                .iter()
                .all(|used| used.least_grade() <= hardest)
    }

    pub(crate) fn is_met_by(self, proof: &ProofSummary) -> bool {
        self.allows(proof)
            && proof.rating.grade >= self.least
            && self
                .technique
                .is_none_or(|asked| proof.techniques.contains(&asked))
    }

    /// How far the proof's score is past that of a fine one.
    pub(crate) fn excess(self, proof: &ProofSummary) -> u64 {
        let allowed = TOP_FINE_SCORE << self.least.saturating_sub(TOP_FINE_GRADE);
        proof.rating.score.saturating_sub(allowed)
    }
}
