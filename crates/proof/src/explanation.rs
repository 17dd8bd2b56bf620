//! A whole proof, and where it ends.

use sumsmith_model::{Message, Outcome, Puzzle, Value};

use crate::reason::{Legend, Pool, Var};
use crate::{Level, Rating, Step};

/// Where an explanation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Conclusion {
    /// Every unknown is placed, so there is exactly one solution, or one best solution.
    Solved,
    /// The steps end in a contradiction.
    NoSolution,
    /// There are several solutions. The steps find them all, or what they have in common.
    Several,
    /// The budget ran out, or the proof passed the limit on its length. The steps so far hold.
    Unfinished,
    /// The puzzle has a question, and the steps find its one answer.
    Answered,
}

/// What the steps arrive at.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// All the solutions, but for those that `swaps` give.
    Solutions {
        listed: Vec<Vec<Value>>,
        swaps: Vec<[Var; 2]>,
    },
    /// All the values of the question, in rising order.
    Values(Vec<String>),
    /// There are too many solutions to list. `is_free` if any candidates of what is open give one.
    Described {
        outcome: Outcome,
        open: Vec<Pool>,
        is_free: bool,
    },
    /// The rows of the working line up in different ways.
    Unaligned,
    Unfinished,
}

/// A proof in steps, and the rating that follows from it. It displays as `sumsmith explain --full`
/// prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub rating: Rating,
    /// What to know before the first step, if anything.
    pub introduction: Option<Message>,
    /// The last words.
    pub summary: Message,
    #[deprecated = "TRANSITIONAL: use introduction"]
    pub preface: Option<String>,
    #[deprecated = "TRANSITIONAL: use summary"]
    pub closing: String,
    /// The puzzle with its rows lined up as the steps take them.
    pub puzzle: Puzzle,
    pub ending: Ending,
    /// What the reasons refer to by index.
    pub legend: Legend,
}

impl Explanation {
    /// A proof with no words around its steps yet, rated by those steps.
    pub fn new(puzzle: &Puzzle, steps: Vec<Step>, ending: Ending) -> Self {
        Self {
            rating: Rating::of(&steps, puzzle),
            steps,
            introduction: None,
            summary: Message::sentences([]),
            preface: None,
            closing: String::new(),
            puzzle: puzzle.clone(),
            ending,
            legend: Legend::default(),
        }
    }

    #[deprecated = "TRANSITIONAL: use solution_values"]
    pub fn solution(&self) -> Option<Vec<u8>> {
        Some(
            self.solution_values()?
                .iter()
                .map(|&value| value as u8)
                .collect(),
        )
    }

    /// The steps; those inside cases are reached through [`Step::cases`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The band that the grade is in.
    pub fn level(&self) -> Level {
        self.rating.level
    }

    /// From 1 to 10. It means little unless the conclusion is [`Conclusion::Solved`] or [`Conclusion::Answered`].
    pub fn grade(&self) -> u8 {
        self.rating.grade
    }

    /// What the proof costs its reader, in units of about a word.
    pub fn score(&self) -> u64 {
        self.rating.score
    }

    /// Where the steps end.
    pub fn conclusion(&self) -> Conclusion {
        match &self.ending {
            Ending::Solutions { listed, .. } if listed.is_empty() => Conclusion::NoSolution,
            Ending::Solutions { listed, swaps } if listed.len() == 1 && swaps.is_empty() => {
                Conclusion::Solved
            }
            Ending::Values(values) if values.len() == 1 => Conclusion::Answered,
            Ending::Unfinished => Conclusion::Unfinished,
            _ => Conclusion::Several,
        }
    }

    /// Whether it arrives at one solution or one answer, so that its grade is the puzzle's.
    pub fn is_fair(&self) -> bool {
        matches!(self.conclusion(), Conclusion::Solved | Conclusion::Answered)
    }

    /// The steps, those inside cases included.
    pub fn length(&self) -> usize {
        self.steps.iter().map(Step::length).sum()
    }

    /// The solution that the steps arrive at.
    pub fn solution_values(&self) -> Option<Vec<Value>> {
        match &self.ending {
            Ending::Solutions { listed, .. } if self.is_fair() => listed.first().cloned(),
            _ => None,
        }
    }

    /// The values of the question that the steps arrive at.
    pub fn values(&self) -> Option<&[String]> {
        if let Ending::Values(values) = &self.ending {
            Some(values)
        } else {
            None
        }
    }

    /// Whether the steps alone lead to its last words. If not, those rest on a search.
    pub fn is_checkable(&self) -> bool {
        matches!(self.ending, Ending::Solutions { .. } | Ending::Values(_))
    }

    /// Every step, those inside cases included, in the order of reading.
    pub fn all_steps(&self) -> Vec<&Step> {
        let mut all = Vec::new();
        for step in &self.steps {
            step.visit(&mut |inner| all.push(inner));
        }
        all
    }

    /// About how many words there are to read, judged from the reasons alone.
    pub fn reading_length(&self) -> usize {
        /// The last words, and the line that gives the grade.
        const FRAME: usize = 22;
        let reasoning: u64 = self.steps.iter().map(Step::cost).sum();
        FRAME + reasoning as usize * 3 / 2
    }
}
