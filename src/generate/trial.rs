//! One attempt at a puzzle: its random numbers, its count of work, and the tests that all kinds share.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::error::Message;
use crate::explain::{Level, Rating};
use crate::puzzle::{Family, Puzzle};
use crate::solve::Budget;

/// A new puzzle, with exactly one solution. It serializes as `sumsmith new --json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Made {
    /// As it is read back from its own text.
    pub puzzle: Puzzle,
    /// The level that explaining it gives.
    pub level: Level,
    /// The grade that explaining it gives, from 1 to 10.
    pub grade: u8,
    /// The score that explaining it gives.
    pub score: u64,
    pub(crate) solution: Vec<u8>,
    /// Equal for puzzles that a solver would call the same.
    pub(super) identity: String,
}

/// The way to make one kind of puzzle.
pub(super) trait Method: Sync {
    /// For each tier, the effort that may go by without a new puzzle. A later tier settles for
    /// less, such as letters revealed.
    fn patience(&self, level: Option<Level>) -> Vec<u64>;

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made>;

    /// What to change in a request that has run dry.
    fn advice(&self, seed: u64, budget: &Budget) -> Message;
}

pub(super) struct Trial<'a> {
    random: ChaCha8Rng,
    pub(super) level: Option<Level>,
    pub(super) budget: &'a Budget,
    /// In units of very roughly a microsecond, reckoned from what was done and never from a clock.
    pub(super) effort: u64,
}

/// How much dearer each piece of work is than on a sum of words.
fn weight(puzzle: &Puzzle) -> u64 {
    match &puzzle.family {
        Family::Grid(grid) => {
            (grid.givens.iter().filter(|given| given.is_none()).count() as u64).pow(3) / 500 + 1
        }
        Family::Alphametic(it) if !it.workings.is_empty() => 3,
        Family::Alphametic(it) => (u64::from(it.base()).pow(2) / 100).max(1),
    }
}

/// The digits that a search may try before a puzzle is dropped as too slow to prove. It is `None`
/// for a sum, whose count differs between processors.
fn most_tried(puzzle: &Puzzle) -> Option<u64> {
    match &puzzle.family {
        Family::Grid(grid) => Some([10_000, 5_000, 1_000][grid.size - 3]),
        Family::Alphametic(it) => (!it.workings.is_empty()).then_some(200_000),
    }
}

/// The tries of a technique after which a puzzle is dropped: no person would want so long a proof.
fn most_moves(puzzle: &Puzzle) -> u64 {
    match &puzzle.family {
        Family::Grid(grid) => [200_000, 200_000, 30_000][grid.size - 3],
        Family::Alphametic(it) => 200_000 / (u64::from(it.base()).pow(2) / 100).max(1),
    }
}

impl<'a> Trial<'a> {
    pub(super) fn new(seed: u64, number: u64, level: Option<Level>, budget: &'a Budget) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(number);
        Self { random, level, budget, effort: 5 }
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

    pub(super) fn only_solution(&mut self, puzzle: &Puzzle) -> Option<Vec<u8>> {
        let most = most_tried(puzzle);
        let budget = most.into_iter().fold(self.budget.clone().solutions(2), Budget::work);
        let mut answer = puzzle.solve_keeping(1, &budget);
        self.effort += 20 * weight(puzzle) + most.map_or(0, |_| (answer.tried + answer.tests) / 50);
        answer.solutions.pop().filter(|_| answer.is_unique()).map(|solution| solution.values)
    }

    fn rate(&mut self, puzzle: &Puzzle) -> Option<Rating> {
        let at_most = self.level.unwrap_or(Level::Expert);
        let rating = puzzle.rate_hastily(at_most, &self.budget.clone().work(most_moves(puzzle)));
        let cost = match rating {
            Some(rating) if rating.level >= Level::Hard => 1000 + 10 * rating.score,
            None if at_most == Level::Expert => 10_000,
            None if at_most == Level::Hard => 3000,
            _ => 150,
        };
        self.effort += cost * weight(puzzle);
        rating
    }

    /// Whether it has one solution and is no harder than was asked.
    pub(super) fn is_within_reach(&mut self, puzzle: &Puzzle) -> bool {
        match self.level {
            // A proof without cases is quicker to fail than a search.
            Some(Level::Easy | Level::Medium) => self.rate(puzzle).is_some(),
            Some(Level::Hard) => self.only_solution(puzzle).is_some() && self.rate(puzzle).is_some(),
            Some(Level::Expert) | None => self.only_solution(puzzle).is_some(),
        }
    }

    /// Hides, in random order, each of `count` clues that the puzzle can do without.
    pub(super) fn thinned(&mut self, count: usize, showing: impl Fn(&[bool]) -> Option<Puzzle>) -> Vec<bool> {
        let mut shown = vec![true; count];
        for clue in self.shuffled(0..count) {
            shown[clue] = false;
            shown[clue] = !showing(&shown).is_some_and(|puzzle| self.is_within_reach(&puzzle));
        }
        shown
    }

    /// For puzzles whose barest form has too long a proof: hides what leaves it medium, then one
    /// clue after another until it has the level asked for.
    pub(super) fn thinned_warily(
        &mut self,
        count: usize,
        showing: impl Fn(&[bool]) -> Option<Puzzle>,
    ) -> Vec<bool> {
        let asked = self.level;
        self.level = Some(asked.map_or(Level::Medium, |level| level.min(Level::Medium)));
        let mut shown = self.thinned(count, &showing);
        self.level = asked;
        let goal = asked.unwrap_or(Level::Expert);
        for clue in self.shuffled((0..count).filter(|&clue| shown[clue] && goal > Level::Medium)) {
            shown[clue] = false;
            let rating = showing(&shown).and_then(|it| self.only_solution(&it).and_then(|_| self.rate(&it)));
            shown[clue] = rating.is_none();
            if rating.is_some_and(|rating| rating.level == goal) {
                break;
            }
        }
        shown
    }

    /// The puzzle that this text is read as, if it has one solution and the level asked for.
    pub(super) fn accept(&mut self, text: &str, identity: String) -> Option<Made> {
        let puzzle: Puzzle = text.parse().ok()?;
        let solution = self.only_solution(&puzzle)?;
        let Rating { level, grade, score } = self.rate(&puzzle)?;
        self.level.is_none_or(|asked| asked == level).then_some(Made {
            puzzle,
            level,
            grade,
            score,
            solution,
            identity,
        })
    }
}
