//! One attempt at a puzzle: its random numbers, its count of work, and the tests that all kinds share.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sumsmith_model::{Budget, Layout, Message, Puzzle, Value};
use sumsmith_prove::Level;
use sumsmith_solve::{Answer, Solve};

use crate::aim::{Aim, TOP_FINE_GRADE, level_of};
use crate::bounds::Bounds;
use crate::made::{Made, Traits};
use crate::proof::ProofSummary;

/// The effort of starting an attempt, so that even one that fails at once uses up patience.
const STARTING_EFFORT: u64 = 5;
const SOLVING_EFFORT: u64 = 20;
/// A solver tries or tests about this many values in one unit of effort.
const TRIES_PER_EFFORT: u64 = 50;
const EASY_PROOF_EFFORT: u64 = 200;
const PROOF_EFFORT_PER_SCORE: u64 = 20;
/// A question's solutions are gone through up to this many.
const MOST_ANSWERING_SOLUTIONS: u64 = 1000;

/// The way to make one kind of puzzle.
pub(crate) trait Method: Sync {
    /// For each tier, the effort that may go by without a new puzzle. A later tier settles for
    /// less, such as letters revealed.
    fn patience(&self, aim: Aim) -> Vec<u64>;

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made>;

    /// Things to change in a recipe that has run dry.
    fn advice(&self, trial: &mut Trial) -> Vec<Message>;

    /// Whether a puzzle of this kind can have this grade at all.
    fn has_grade(&self, _grade: u8) -> bool {
        true
    }

    /// The words that are each to turn up in a run, with their places in the list.
    fn words_to_spread(&self) -> Vec<(usize, &str)> {
        Vec::new()
    }
}

pub(crate) struct Trial<'a> {
    random: ChaCha8Rng,
    pub(crate) aim: Aim,
    pub(crate) bounds: Bounds,
    /// The puzzle is to hold one of these words, if there are any.
    pub(crate) wanted: &'a [usize],
    /// Whether to drop a draft whose proof is far too long to be fine.
    pub(crate) is_choosy: bool,
    /// Whether a draft was dropped for that reason.
    pub(crate) has_passed_over: bool,
    pub(crate) budget: &'a Budget,
    /// In units of very roughly a microsecond, reckoned from what was done and never from a clock.
    pub(crate) effort: u64,
}

/// How dear a puzzle is to work on, and when to drop it as too slow.
struct Expense {
    /// How much dearer each piece of work is than on a sum of words.
    weight: u64,
    /// The values that a search may try. A sum has no limit, since its count differs between processors.
    most_tried: Option<u64>,
    /// The tries of a technique. No person would want a proof that takes more.
    most_moves: u64,
}

impl Expense {
    const USUAL_MOVES: u64 = 200_000;

    fn of(puzzle: &Puzzle) -> Self {
        // The work grows about as the square of the base.
        let for_base = (u64::from(puzzle.base()).pow(2) / 100).max(1);
        match &puzzle.layout {
            Layout::Lines => Self {
                weight: for_base,
                most_tried: None,
                most_moves: Self::USUAL_MOVES / for_base,
            },
            Layout::Workings(_) => Self {
                weight: 3,
                most_tried: Some(200_000),
                most_moves: Self::USUAL_MOVES / for_base,
            },
            Layout::Grid(grid) => {
                let empty = grid.givens.iter().filter(|given| given.is_none()).count() as u64;
                let (most_tried, most_moves) = match grid.size {
                    3 => (10_000, Self::USUAL_MOVES),
                    4 => (5_000, Self::USUAL_MOVES),
                    _ => (1_000, 30_000),
                };
                Self {
                    weight: empty.pow(3) / 500 + 1,
                    most_tried: Some(most_tried),
                    most_moves,
                }
            }
            Layout::Numbers(_) => Self {
                weight: 1,
                most_tried: Some(20_000),
                most_moves: 20_000,
            },
        }
    }
}

/// The effort of a search for a proof that gave up at this grade.
fn failed_proof_effort(grade: u8) -> u64 {
    match level_of(grade) {
        _ if grade > TOP_FINE_GRADE => 30_000,
        Level::Easy => EASY_PROOF_EFFORT,
        Level::Medium => 1500,
        Level::Hard => 4000,
        _ => 6000,
    }
}

/// Random choices.
impl<'a> Trial<'a> {
    pub(crate) fn new(seed: u64, number: u64, aim: Aim, budget: &'a Budget) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(number);
        Self {
            random,
            aim,
            bounds: Bounds::default(),
            wanted: &[],
            is_choosy: false,
            has_passed_over: false,
            budget,
            effort: STARTING_EFFORT,
        }
    }

    /// It is drawn as 32 bits, so that WebAssembly draws the same.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        self.random.random_range(0..end as u32) as usize
    }

    pub(crate) fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// A whole number in this range, unless it is empty.
    pub(crate) fn value(&mut self, range: RangeInclusive<Value>) -> Option<Value> {
        (!range.is_empty()).then(|| self.random.random_range(range))
    }

    pub(crate) fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        items.shuffle(&mut self.random);
        items
    }

    /// A number of so many digits.
    pub(crate) fn number(&mut self, length: usize, base: u8) -> u64 {
        let mut number = self.between(1, usize::from(base) - 1) as u64;
        for _ in 1..length {
            number = number * u64::from(base) + self.below(base.into()) as u64;
        }
        number
    }
}

/// Solving and grading drafts.
impl Trial<'_> {
    /// All the solutions, if there are fewer than `limit`.
    pub(crate) fn solutions<'p>(&mut self, puzzle: &'p Puzzle, limit: u64) -> Option<Answer<'p>> {
        let expense = Expense::of(puzzle);
        let mut budget = self.budget.clone().solutions(limit);
        if let Some(most) = expense.most_tried {
            budget = budget.work(most);
        }
        let answer = puzzle.solve_keeping(limit as usize, &budget);
        self.effort += SOLVING_EFFORT * expense.weight + answer.count();
        if expense.most_tried.is_some() {
            self.effort += (answer.tried + answer.tests) / TRIES_PER_EFFORT;
        }
        answer.stopped().is_none().then_some(answer)
    }

    /// The one solution, or the first of those that give its question one answer.
    pub(crate) fn fair_solution(&mut self, puzzle: &Puzzle) -> Option<Vec<Value>> {
        let limit = if puzzle.question.is_some() {
            MOST_ANSWERING_SOLUTIONS
        } else {
            2
        };
        let answer = self.solutions(puzzle, limit)?;
        if !answer.is_fair() {
            return None;
        }
        Some(answer.solutions().first()?.values().to_vec())
    }

    /// Its proof, if it is no harder than was asked.
    fn proof_of(&mut self, puzzle: &Puzzle) -> Option<ProofSummary> {
        let expense = Expense::of(puzzle);
        let grade = if self.is_choosy {
            *self.aim.likely_grades().end()
        } else {
            self.aim.most
        };
        let budget = self.budget.clone().work(expense.most_moves);
        let Some(proof) = ProofSummary::of(puzzle, grade, &budget) else {
            self.has_passed_over |= grade < self.aim.most;
            self.effort += failed_proof_effort(grade) * expense.weight;
            return None;
        };
        let effort = if proof.rating.level == Level::Easy {
            EASY_PROOF_EFFORT
        } else {
            PROOF_EFFORT_PER_SCORE * proof.rating.score
        };
        self.effort += effort * expense.weight;
        self.aim.allows(&proof).then_some(proof)
    }

    /// The grade of its proof, if it is fair and no harder than was asked.
    pub(crate) fn grade_of(&mut self, puzzle: &Puzzle) -> Option<u8> {
        self.fair_solution(puzzle)?;
        Some(self.proof_of(puzzle)?.rating.grade)
    }

    pub(crate) fn is_within_reach(&mut self, puzzle: &Puzzle) -> bool {
        self.grade_of(puzzle).is_some()
    }

    /// The puzzle that this text is read as, if it is fair and its numbers and its proof are as was asked.
    pub(crate) fn accept(&mut self, text: &str) -> Option<Made> {
        let puzzle = sumsmith_read::parse(text).ok()?;
        let solution = self.fair_solution(&puzzle)?;
        if !self.bounds.are_kept_by(&puzzle, &solution) {
            return None;
        }
        let mut proof = self.proof_of(&puzzle)?;
        if self.aim.technique.is_some() && self.aim.is_met_by(&proof) {
            proof = ProofSummary::as_shown(&puzzle, self.budget)?;
        }
        if !self.aim.is_met_by(&proof) {
            return None;
        }
        let mut techniques = proof.techniques.clone();
        techniques.sort_unstable();
        techniques.dedup();
        // Nearly every proof of a grid or a board opens alike, so waiting for another opening is wasted.
        let opening = if puzzle.is_in_digits() {
            proof.opening()
        } else {
            None
        };
        let mut made = Made::new(puzzle, proof.rating, solution);
        made.traits = Traits {
            identity: text.into(),
            opening,
            techniques,
            excess: self.aim.excess(&proof),
            ..Traits::default()
        };
        Some(made)
    }
}
