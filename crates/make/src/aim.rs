//! What a puzzle's proof is to be like: its grade, its hardest idea and its length.

use std::ops::RangeInclusive;

use strum::VariantArray;

use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_prove::{Explanation, Level, Step, Technique};

const TOP_GRADE: u8 = 10;
/// By level, the most words of a fine proof.
const FINE_WORDS: [usize; 4] = [220, 400, 700, 1200];
/// The highest grade at which most proofs can be that short.
pub(super) const TOP_FINE_GRADE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aim {
    pub(super) least: u8,
    pub(super) most: u8,
    pub(super) technique: Option<Technique>,
}

/// The easiest first.
pub fn technique_names() -> impl Iterator<Item = &'static str> {
    Technique::VARIANTS.iter().map(Into::into)
}

fn technique(typed: &str) -> Result<Technique, Error> {
    let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
    technique_names()
        .position(|it| it == name)
        .map(|at| Technique::VARIANTS[at])
        .ok_or_else(|| {
            ErrorKind::Options
                .because(format!("there is no technique `{}`", clipped(typed)))
                .with_help(format!(
                    "the techniques are {}",
                    technique_names().collect::<Vec<_>>().join(", ")
                ))
        })
}

pub(super) fn level_of(grade: u8) -> Level {
    Level::ALL
        .into_iter()
        .find(|level| grade <= level.top_grade())
        .unwrap_or(Level::Expert)
}

impl From<Level> for Aim {
    fn from(level: Level) -> Self {
        let least = (1..=TOP_GRADE)
            .find(|&grade| level_of(grade) == level)
            .unwrap_or(1);
        Self {
            least,
            most: level.top_grade(),
            technique: None,
        }
    }
}

impl Aim {
    pub(super) const ANY: Self = Self {
        least: 1,
        most: TOP_GRADE,
        technique: None,
    };

    /// Refuses options that contradict one another.
    pub(super) fn new(
        level: Option<Level>,
        grades: Option<&RangeInclusive<u8>>,
        name: Option<&str>,
    ) -> Result<Self, Error> {
        let refuse = |message: String| Err(ErrorKind::Options.because(message));
        let mut aim = level.map_or(Self::ANY, Self::from);
        if let Some((least, most)) = grades.cloned().map(RangeInclusive::into_inner) {
            if least == 0 || least > most || most > TOP_GRADE {
                return refuse(format!(
                    "grades run from 1 to {TOP_GRADE}, and a range of them rises, as 1..6 does"
                ));
            }
            if let Some(level) = level.filter(|_| least < aim.least || most > aim.most) {
                return refuse(format!(
                    "{level} puzzles have the grades {} to {}",
                    aim.least, aim.most
                ));
            }
            (aim.least, aim.most) = (least, most);
        }
        aim.technique = name.map(technique).transpose()?;
        if let Some(technique) = aim.technique {
            let needed = technique.least_grade();
            if needed
                > if grades.is_some() {
                    aim.least
                } else {
                    aim.most
                }
            {
                return refuse(format!(
                    "a puzzle that needs {} has grade {needed} or more",
                    <&str>::from(technique)
                ));
            }
            aim.least = aim.least.max(needed);
            // An idea is practised best where little else is to be done.
            aim.most = if level.is_none() && grades.is_none() {
                TOP_GRADE.min(needed + 2)
            } else {
                aim.most
            };
        }
        Ok(aim)
    }

    pub(super) fn at(self, grade: u8) -> Self {
        Self {
            least: grade,
            most: grade,
            ..self
        }
    }

    /// The level of its highest grade; `None` if any grade will do.
    pub(super) fn level(self) -> Option<Level> {
        (self != Self::ANY).then(|| level_of(self.most))
    }

    /// The grades to work toward: those at which a proof can be fine, unless a higher one was asked for.
    pub(super) fn likely_grades(self) -> RangeInclusive<u8> {
        self.least..=self.most.min(TOP_FINE_GRADE.max(self.least))
    }

    /// Whether the proof is no harder than was asked.
    pub(super) fn allows(self, proof: &Explanation) -> bool {
        let is_known = |step: &&Step| {
            self.technique
                .is_none_or(|it| step.technique.least_grade() <= it.least_grade())
        };
        proof.is_fair() && proof.grade() <= self.most && all_steps(proof).iter().all(is_known)
    }

    pub(super) fn is_met_by(self, proof: &Explanation) -> bool {
        let needs = |technique| {
            all_steps(proof)
                .iter()
                .any(|step| step.technique == technique)
        };
        self.allows(proof) && proof.grade() >= self.least && self.technique.is_none_or(needs)
    }

    /// By how many words the proof is longer than a fine one.
    pub(super) fn excess(self, proof: &Explanation) -> usize {
        let most = FINE_WORDS[proof.level() as usize];
        // Who asks for one of the top grades asks for a long proof.
        length_in_words(proof).saturating_sub(most << self.least.saturating_sub(TOP_FINE_GRADE))
    }

    /// `hard `, `grade 4 ` or nothing, to stand before "puzzle".
    pub(super) fn adjective(self) -> String {
        match self.level() {
            _ if self.least == self.most => format!("grade {} ", self.least),
            Some(level) if self.most == level.top_grade() && level_of(self.least) == level => {
                format!("{level} ")
            }
            _ => String::new(),
        }
    }
}

/// Those inside cases included.
pub(super) fn all_steps(proof: &Explanation) -> Vec<&Step> {
    let (mut all, mut at): (Vec<_>, _) = (proof.steps().iter().collect(), 0);
    while let Some(&step) = all.get(at) {
        all.extend(step.cases().iter().flat_map(|case| case.steps()));
        at += 1;
    }
    all
}

/// The runs of letters or digits that `explain --full` prints, but for the boards.
pub(super) fn length_in_words(proof: &Explanation) -> usize {
    /// Those of the last line, which gives the grade.
    const RATING: usize = 12;
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .count()
    };
    let of_step = |step: &Step| {
        let table = step.table(usize::MAX).map_or(0, |table| {
            let cells = table
                .rows
                .iter()
                .flat_map(|row| [&*row.case, &row.then, &row.end]);
            cells.chain(table.headings()).map(words).sum()
        });
        1 + words(step.text()) + table
    };
    let frame = proof.preface.as_deref().map_or(0, words) + words(&proof.closing) + RATING;
    frame + proof.steps().iter().map(of_step).sum::<usize>()
}
