//! A whole proof, and where it ends.

use sumsmith_model::{Digits, Message, Outcome, Puzzle, Question, Value};

use crate::reason::{Catalogue, Pool, Var};
use crate::{Level, Rating, Step};

/// Where an explanation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Conclusion {
    /// There is exactly one solution, or one best solution.
    Solved,
    /// There is no solution.
    NoSolution,
    /// There are several solutions. The steps find them all, or what they have in common.
    Several,
    /// The budget ran out. The steps so far hold.
    Unfinished,
    /// The puzzle has a question, and that has one answer.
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
    /// All the values of the question's expression, in rising order.
    Values(Vec<String>),
    /// A search finds too many solutions to list. `open` has the digits that they give the unknowns
    /// which the steps leave open, and `is_free` says that any choice of those gives one.
    Described {
        outcome: Outcome,
        open: Vec<Pool>,
        is_free: bool,
    },
    /// No proof is short enough to read, so a search gave the result.
    Searched {
        outline: Vec<Turning>,
        result: Box<Ending>,
    },
    /// The rows of the working line up in different ways.
    Unaligned,
    Unfinished,
}

/// A place where a search must try each candidate of an unknown.
#[derive(Clone, Debug, PartialEq)]
pub struct Turning {
    pub unknown: usize,
    pub among: Digits,
    /// The one that leads to the solution, if there is just one solution.
    pub right: Option<u8>,
}

/// A proof in steps, and the puzzle's rating.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    /// That of the first proof which a solver would come to. The steps may be those of a shorter one.
    pub rating: Rating,
    /// What to know before the first step, if anything.
    pub introduction: Option<Message>,
    /// The last words.
    pub summary: Message,
    /// The puzzle with its rows lined up as the steps take them.
    pub puzzle: Puzzle,
    pub ending: Ending,
    /// For each of the values that it ends in, a solution which gives that value.
    pub examples: Vec<Vec<Value>>,
    /// What the reasons refer to by index.
    pub catalogue: Catalogue,
}

impl Explanation {
    /// A proof with no words around its steps yet, rated by those steps.
    pub fn new(puzzle: &Puzzle, steps: Vec<Step>, ending: Ending) -> Self {
        Self {
            rating: Rating::of(&steps, puzzle),
            steps,
            introduction: None,
            summary: Message::sentences([]),
            puzzle: puzzle.clone(),
            ending,
            examples: Vec::new(),
            catalogue: Catalogue::default(),
        }
    }

    /// The steps; those inside cases are reached through [`Step::cases`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Every step, those inside cases included, in the order of reading.
    pub fn all_steps(&self) -> Vec<&Step> {
        let mut all = Vec::new();
        for step in &self.steps {
            step.visit(&mut |inner| all.push(inner));
        }
        all
    }

    /// The band that the grade is in.
    pub fn level(&self) -> Level {
        self.rating.level
    }

    /// From 1 to 10. It means little unless the puzzle [is fair](Self::is_fair).
    pub fn grade(&self) -> u8 {
        self.rating.grade
    }

    /// What solving the puzzle costs, in units of about a word.
    pub fn score(&self) -> u64 {
        self.rating.score
    }

    /// What is arrived at, whether by the steps or by a search.
    fn result(&self) -> &Ending {
        match &self.ending {
            Ending::Searched { result, .. } => result,
            ending => ending,
        }
    }

    /// Where the steps end.
    pub fn conclusion(&self) -> Conclusion {
        let question = self.puzzle.question.as_ref();
        let counts_solutions = question == Some(&Question::HowManySolutions);
        let counts_values = matches!(
            question,
            Some(Question::HowManyValues(_) | Question::Total(_))
        );
        match self.result() {
            Ending::Solutions { listed, .. } if listed.is_empty() => Conclusion::NoSolution,
            Ending::Solutions { .. } if counts_solutions => Conclusion::Answered,
            Ending::Solutions { listed, swaps } if listed.len() == 1 && swaps.is_empty() => {
                Conclusion::Solved
            }
            Ending::Values(values) if values.len() == 1 || counts_values => Conclusion::Answered,
            Ending::Unfinished => Conclusion::Unfinished,
            _ => Conclusion::Several,
        }
    }

    /// Whether it arrives at one solution or one answer, so that its grade is the puzzle's.
    pub fn is_fair(&self) -> bool {
        matches!(self.conclusion(), Conclusion::Solved | Conclusion::Answered)
    }

    /// Whether the steps alone lead to its last words. If not, those rest on a search.
    pub fn is_checkable(&self) -> bool {
        matches!(self.ending, Ending::Solutions { .. } | Ending::Values(_))
    }

    /// The steps, those inside cases included.
    pub fn length(&self) -> usize {
        self.steps.iter().map(Step::length).sum()
    }

    /// About how many words there are to read, judged from the reasons alone.
    pub fn reading_length(&self) -> usize {
        /// The last words, and the line that gives the grade.
        const FRAME: usize = 22;
        let reasoning: u64 = self.steps.iter().map(Step::cost).sum();
        FRAME + reasoning as usize
    }

    /// The one solution that it arrives at.
    pub fn solution_values(&self) -> Option<Vec<Value>> {
        match self.result() {
            Ending::Solutions { listed, swaps } if listed.len() == 1 && swaps.is_empty() => {
                listed.first().cloned()
            }
            _ => None,
        }
    }

    /// The values of the question's expression that it arrives at.
    pub fn values(&self) -> Option<&[String]> {
        match self.result() {
            Ending::Values(values) => Some(values),
            _ => None,
        }
    }
}
