//! Solving as a person would, by named techniques, and rating a puzzle by the proof.

mod check;
mod column_words;
mod equation;
mod level;
mod model;
mod position;
mod proof;
mod prover;
mod site;
mod state;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod truth;
mod words;

pub use level::Level;
pub(crate) use level::Rating;
pub use position::Mistake;
pub use step::{Case, Step};

use crate::puzzle::{Digits, Op, Puzzle, Working};
use crate::solve::Budget;
use model::Model;
use prover::Prover;
use state::{State, View};

/// A longer proof is not gone through again to trim what each step says.
const TRIMMED_STEPS: usize = 300;

/// Where an explanation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Conclusion {
    /// Every unknown is placed, so there is exactly one solution.
    Solved,
    /// The steps end in a contradiction.
    NoSolution,
    /// There are several solutions, and the steps go as far as logic does.
    Several,
    /// The budget ran out, or the proof passed the limit on its length. The steps so far hold.
    Unfinished,
}

/// A proof in steps, and the rating that follows from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub(crate) steps: Vec<Step>,
    pub(crate) level: Level,
    pub(crate) score: u64,
    pub(crate) conclusion: Conclusion,
    /// What to know before the first step, if anything.
    pub(crate) preface: Option<String>,
    /// The unknowns' candidates after the last step.
    pub(crate) candidates: Vec<Digits>,
    /// The puzzle with its rows lined up as the steps take them.
    pub(crate) puzzle: Puzzle,
}

impl Explanation {
    /// The steps; those inside cases are reached through [`Step::cases`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The level. It means little unless the conclusion is [`Conclusion::Solved`].
    pub fn level(&self) -> Level {
        self.level
    }

    /// The costs of the steps, added up.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Where the steps end.
    pub fn conclusion(&self) -> Conclusion {
        self.conclusion
    }

    /// The steps, those inside cases included.
    pub(crate) fn length(&self) -> usize {
        self.steps.iter().map(Step::length).sum()
    }

    /// The solution that the steps arrive at.
    pub(crate) fn solution(&self) -> Option<Vec<u8>> {
        self.candidates
            .iter()
            .map(|digits| digits.single().filter(|_| self.conclusion == Conclusion::Solved))
            .collect()
    }

    /// Whether the checker, which shares no code with the techniques, confirms every step in time.
    pub fn is_verified(&self, budget: &Budget) -> bool {
        self.verify(budget).is_ok()
    }

    pub(crate) fn verify(&self, budget: &Budget) -> Result<(), check::Failed> {
        check::proof(&Model::new(&self.puzzle), &self.steps, self.conclusion, budget)
    }
}

#[cfg(any(feature = "cli", fuzzing, test))]
pub(crate) use check::Failed;

impl Puzzle {
    /// Solves the puzzle step by step, as a person would.
    ///
    /// ```
    /// let puzzle: sumsmith::Puzzle = "SEND + MORE = MONEY".parse()?;
    /// let explanation = puzzle.explain();
    /// assert_eq!(explanation.level(), sumsmith::Level::Medium);
    /// explanation.steps().iter().for_each(|step| println!("{}", step.text()));
    /// # Ok::<(), sumsmith::Error>(())
    /// ```
    pub fn explain(&self) -> Explanation {
        self.explain_within(&Budget::default())
    }

    /// Like [`explain`](Self::explain), but gives up when the budget is spent.
    pub fn explain_within(&self, budget: &Budget) -> Explanation {
        let Some(puzzle) = self.settled(budget) else {
            let conclusion =
                if budget.stop().is_some() { Conclusion::Unfinished } else { Conclusion::Several };
            let preface =
                Some("The rows can line up in more than one way, and nothing settles which.".into());
            let candidates = Model::new(self).start[..self.unknowns().len()].to_vec();
            return Explanation {
                steps: Vec::new(),
                level: Level::Expert,
                score: 0,
                conclusion,
                preface,
                candidates,
                puzzle: self.clone(),
            };
        };
        let model = Model::new(&puzzle);
        let start = State::new(&model);
        let mut proof = Prover::new(&model, Level::Expert, budget).prove(&start);
        let Rating { level, score } = proof::rate(&proof.nodes);
        let mut nodes = std::mem::take(&mut proof.nodes);
        if proof.conclusion != Conclusion::Unfinished && proof::length(&nodes) <= TRIMMED_STEPS {
            proof::mute(&model, &start, &mut nodes, proof.goal());
        }
        let level = if proof.conclusion == Conclusion::Unfinished { Level::Expert } else { level };
        let (preface, steps) =
            (preface(View { model: &model, state: &start }, self), step::steps(&model, start, &nodes));
        Explanation {
            steps,
            level,
            score,
            conclusion: proof.conclusion,
            preface,
            candidates: proof.reached,
            puzzle: puzzle.clone(),
        }
    }

    /// The rating that `explain` gives, without the words. `None` if the puzzle has not exactly one
    /// solution or is harder than `at_most`, which is much quicker to find out.
    pub(crate) fn rate(&self, at_most: Level, budget: &Budget) -> Option<Rating> {
        let puzzle = self.settled(budget)?;
        let model = Model::new(&puzzle);
        let proof = Prover::new(&model, at_most, budget).prove(&State::new(&model));
        Some(proof::rate(&proof.nodes))
            .filter(|rating| proof.conclusion == Conclusion::Solved && rating.level <= at_most)
    }
}

fn preface(view: View, typed: &Puzzle) -> Option<String> {
    let model = view.model;
    let mut sentences = Vec::from_iter(
        model.grid().map(|grid| format!("{} Cell r1c2 is in row 1, column 2.", grid.rules.describe())),
    );
    if let Some(puzzle) = model.alphametic() {
        if model.puzzle != typed {
            sentences
                .push("Only one way of lining up the rows can work, and the steps take that way.".into());
        }
        if matches!(puzzle.layout().0.as_deref(), Some(Working::Sum(sum)) if sum.terms.iter().any(|(op, _)| *op == Op::Subtract))
        {
            sentences.push(format!("Read the subtraction as the addition {}.", view.addition(0)));
        }
        if puzzle.unknowns.iter().any(|unknown| unknown.blank) {
            sentences.extend(match puzzle.workings.first() {
                Some(Working::Product(it)) if !it.partials.is_empty() => {
                    Some("Rows 1, 2 and so on are the partial products, from the top.".into())
                }
                Some(Working::Division(_) | Working::Root(_)) => Some(
                    "Rows 1, 2 and so on are the numbers of the working, from the first one subtracted."
                        .into(),
                ),
                _ => None,
            });
        }
        if puzzle.base() != 10 {
            sentences.push(format!("This is base {0}, so a column carries 1 for every {0}.", puzzle.base()));
        }
        if !model.givens.is_empty() {
            sentences.push(format!(
                "We are given {}.",
                words::list(
                    model.givens.iter().map(|&(var, digit)| format!("{} = {digit}", view.name(var))),
                    "and"
                )
            ));
        }
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
