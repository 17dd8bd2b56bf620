//! One attempt at a puzzle: its random numbers, its count of work, and the tests that all kinds share.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sumsmith_prove::Explain;
use sumsmith_solve::Solve;

use super::aim::{Aim, TOP_FINE_GRADE, all_steps, level_of};
use super::made::{Made, Traits};
use sumsmith_model::Message;
use sumsmith_model::{Family, Puzzle};
use sumsmith_prove::{Explanation, Level, Technique};
use sumsmith_solve::{Answer, Budget};

/// The way to make one kind of puzzle.
pub(super) trait Method: Sync {
    /// For each tier, the effort that may go by without a new puzzle. A later tier settles for
    /// less, such as letters revealed.
    fn patience(&self, aim: Aim) -> Vec<u64>;

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made>;

    /// What to change in a request that has run dry.
    fn advice(&self, seed: u64, budget: &Budget) -> Message;

    /// The words that are each to turn up in a run, with their places in the list.
    fn spread(&self) -> Vec<(usize, &str)> {
        Vec::new()
    }
}

pub(super) struct Trial<'a> {
    random: ChaCha8Rng,
    pub(super) aim: Aim,
    /// The puzzle is to hold one of these words, if there are any.
    pub(super) wanted: &'a [usize],
    /// A draft whose first proof is far too long to be fine is dropped before it is finished.
    pub(super) is_choosy: bool,
    /// Whether one was.
    pub(super) has_passed_over: bool,
    pub(super) budget: &'a Budget,
    /// In units of very roughly a microsecond, reckoned from what was done and never from a clock.
    pub(super) effort: u64,
}

/// How much dearer each piece of work is than on a sum of words.
fn weight(puzzle: &Puzzle) -> u64 {
    match puzzle.family() {
        Family::Grid(grid) => {
            (grid.givens.iter().filter(|given| given.is_none()).count() as u64).pow(3) / 500 + 1
        }
        Family::Alphametic(it) if !it.workings().is_empty() => 3,
        Family::Alphametic(it) => (u64::from(it.base()).pow(2) / 100).max(1),
    }
}

/// The digits that a search may try before a puzzle is dropped as too slow to prove. It is `None`
/// for a sum, whose count differs between processors.
fn most_tried(puzzle: &Puzzle) -> Option<u64> {
    match puzzle.family() {
        Family::Grid(grid) => Some([10_000, 5_000, 1_000][grid.size - 3]),
        Family::Alphametic(it) => (!it.workings().is_empty()).then_some(200_000),
    }
}

/// The tries of a technique after which a puzzle is dropped: no person would want so long a proof.
fn most_moves(puzzle: &Puzzle) -> u64 {
    match puzzle.family() {
        Family::Grid(grid) => [200_000, 200_000, 30_000][grid.size - 3],
        Family::Alphametic(it) => 200_000 / (u64::from(it.base()).pow(2) / 100).max(1),
    }
}

impl<'a> Trial<'a> {
    pub(super) fn new(seed: u64, number: u64, aim: Aim, budget: &'a Budget) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(number);
        Self {
            random,
            aim,
            wanted: &[],
            is_choosy: false,
            has_passed_over: false,
            budget,
            effort: 5,
        }
    }

    /// Drawn as 32 bits, so that WebAssembly draws the same.
    pub(super) fn below(&mut self, end: usize) -> usize {
        self.random.random_range(0..end as u32) as usize
    }

    pub(super) fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        items.shuffle(&mut self.random);
        items
    }

    /// A number of so many digits.
    pub(super) fn number(&mut self, length: usize, base: u8) -> u64 {
        let first = self.between(1, usize::from(base) - 1) as u64;
        (1..length).fold(first, |number, _| {
            number * u64::from(base) + self.below(base.into()) as u64
        })
    }

    /// All the solutions, if there are fewer than `limit`.
    pub(super) fn solutions<'p>(&mut self, puzzle: &'p Puzzle, limit: u64) -> Option<Answer<'p>> {
        let most = most_tried(puzzle);
        let budget = most
            .into_iter()
            .fold(self.budget.clone().solutions(limit), Budget::work);
        let answer = puzzle.solve_keeping(limit as usize, &budget);
        self.effort += 20 * weight(puzzle)
            + answer.count()
            + most.map_or(0, |_| (answer.tried + answer.tests) / 50);
        answer.stopped().is_none().then_some(answer)
    }

    /// The one solution, or the first of those that give its question one answer.
    pub(super) fn fair_solution(&mut self, puzzle: &Puzzle) -> Option<Vec<u8>> {
        let answer = self.solutions(
            puzzle,
            if puzzle.asked_value().is_some() {
                1000
            } else {
                2
            },
        )?;
        answer
            .solutions()
            .first()
            .filter(|_| answer.is_fair())
            .map(|it| it.digits())
    }

    /// The proof without its words, if it is no harder than was asked.
    fn sketch(&mut self, puzzle: &Puzzle) -> Option<Explanation> {
        let grade = if self.is_choosy {
            *self.aim.likely_grades().end()
        } else {
            self.aim.most
        };
        let proof = puzzle.sketch(grade, &self.budget.clone().work(most_moves(puzzle)));
        let cost = match proof.is_fair() {
            true if proof.level() == Level::Easy => 200,
            true => 20 * proof.score(),
            false if grade > TOP_FINE_GRADE => 30_000,
            false => [200, 1500, 4000, 6000][level_of(grade) as usize],
        };
        self.has_passed_over |= !proof.is_fair() && grade < self.aim.most;
        self.effort += cost * weight(puzzle);
        self.aim.allows(&proof).then_some(proof)
    }

    /// The grade of its first proof, if it is fair and no harder than was asked.
    pub(super) fn first_grade(&mut self, puzzle: &Puzzle) -> Option<u8> {
        self.fair_solution(puzzle)?;
        Some(self.sketch(puzzle)?.grade())
    }

    pub(super) fn is_within_reach(&mut self, puzzle: &Puzzle) -> bool {
        self.first_grade(puzzle).is_some()
    }

    /// The puzzle that this text is read as, if it is fair and its proof is as was asked.
    pub(super) fn accept(&mut self, text: &str) -> Option<Made> {
        let puzzle = sumsmith_read::parse(&text).ok()?;
        let solution = self.fair_solution(&puzzle)?;
        self.sketch(&puzzle)
            .filter(|proof| self.aim.is_met_by(proof))?;
        let proof = puzzle.explain_within(self.budget);
        self.effort += 10 * proof.score() * weight(&puzzle);
        let mut techniques: Vec<_> = all_steps(&proof)
            .iter()
            .map(|step| step.technique)
            .collect();
        let opening = techniques
            .iter()
            .copied()
            .find(|&it| it != Technique::NoLeadingZero);
        techniques.sort_unstable();
        techniques.dedup();
        let traits = Traits {
            identity: text.into(),
            opening,
            techniques,
            excess: self.aim.excess(&proof),
            ..Traits::default()
        };
        let (level, grade, score) = (proof.level(), proof.grade(), proof.score());
        self.aim.is_met_by(&proof).then_some(Made {
            puzzle,
            level,
            grade,
            score,
            notes: Vec::new(),
            solution,
            traits,
        })
    }
}
