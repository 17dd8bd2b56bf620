//! A grid with all its numbers in, and steering its operators toward a mean number of sets.
//! Such means are in hundredths here.

use sumsmith_model::{Grid, GridSum, Puzzle, SetsFigure};

use super::grid::GridOptions;
use crate::trial::Trial;

/// How near a grid must come to the number of sets that was asked for.
pub(super) const TOLERANCE: usize = 50;
/// How many choices of operators are tried for a sum with a total that will do.
const OPERATOR_DRAWS: usize = 40;
/// How many changes the climb on a small grid may try.
const MOST_NUDGES: usize = 1000;
/// How many changes of one or two sums are tried among those whose sets have been counted.
const MOST_EXCHANGES: usize = 20_000;

#[derive(Clone)]
pub(super) struct FilledGrid<'a> {
    options: &'a GridOptions,
    /// It has no givens.
    pub(super) grid: Grid,
    pub(super) cells: Vec<u8>,
}

fn mean(counts: &[usize]) -> usize {
    SetsFigure::mean(counts).hundredths
}

impl<'a> FilledGrid<'a> {
    pub(super) fn random(options: &'a GridOptions, trial: &mut Trial) -> Option<Self> {
        let size = options.size;
        let grid = Grid {
            size,
            givens: vec![None; size * size],
            sums: Vec::new(),
            rules: options.rules,
        };
        let cells = trial.shuffled(grid.numbers().iter());
        let mut filled = Self {
            options,
            grid,
            cells,
        };
        // A long sum with a small total has thousands of sets, and tells a person nothing.
        let choices = if size == 5 { 6 } else { 1 };
        for line in 0..2 * size {
            let sums = (0..choices).filter_map(|_| filled.random_sum(line, trial));
            let sum = sums.max_by_key(|sum| sum.total.abs())?;
            filled.grid.sums.push(sum);
        }
        Some(filled)
    }

    pub(super) fn showing(&self, is_shown: impl Fn(usize) -> bool) -> Puzzle {
        let mut grid = self.grid.clone();
        for (cell, &number) in self.cells.iter().enumerate() {
            grid.givens[cell] = is_shown(cell).then_some(number);
        }
        grid.into()
    }

    /// The greatest total that can be reached on paper.
    fn greatest_total(&self, trial: &Trial) -> u64 {
        let usual = match self.grid.size {
            3 => 504,
            4 => 999,
            _ => 9999,
        };
        trial.bounds.max.map_or(usual, |max| max.min(usual))
    }

    /// This sum with the total that the line's numbers give it, if that will do.
    fn worked_out(&self, line: usize, mut sum: GridSum, trial: &Trial) -> Option<GridSum> {
        let numbers: Vec<u8> = self
            .grid
            .cells_of(line)
            .map(|cell| self.cells[cell])
            .collect();
        sum.total = GridSum::work_out(&sum.ops, &numbers, self.grid.rules)?;
        if trial.bounds.max.is_some() {
            for steps in 1..sum.ops.len() {
                let so_far =
                    GridSum::work_out(&sum.ops[..steps], &numbers[..=steps], self.grid.rules);
                if so_far.is_some_and(|value| !trial.bounds.allows(value.unsigned_abs())) {
                    return None;
                }
            }
        }
        (sum.total.unsigned_abs() <= self.greatest_total(trial)).then_some(sum)
    }

    fn random_sum(&self, line: usize, trial: &mut Trial) -> Option<GridSum> {
        (0..OPERATOR_DRAWS).find_map(|_| {
            let ops = (1..self.grid.size)
                .filter_map(|_| trial.pick(&self.options.operators))
                .collect();
            self.worked_out(line, GridSum { ops, total: 0 }, trial)
        })
    }

    fn count_sets(&self, sum: &GridSum, trial: &mut Trial) -> usize {
        trial.effort += match self.grid.size {
            3 => 2,
            4 => 60,
            _ => 5_000,
        };
        sum.all_sets(self.grid.rules).len()
    }

    /// Brings its mean number of sets as near the target as it can, and returns that mean.
    pub(super) fn steer(&mut self, target: usize, trial: &mut Trial) -> usize {
        if self.grid.size == 3 {
            self.climb(target, trial)
        } else {
            self.select(target, trial)
        }
    }

    /// Keeps each small change that leads no further from the target.
    fn climb(&mut self, target: usize, trial: &mut Trial) -> usize {
        let mut counts: Vec<usize> = self
            .grid
            .sums
            .iter()
            .map(|sum| self.count_sets(sum, trial))
            .collect();
        for _ in 0..MOST_NUDGES {
            if mean(&counts).abs_diff(target) < TOLERANCE {
                break;
            }
            trial.effort += 2;
            let Some(next) = self.nudged(trial) else {
                continue;
            };
            let mut next_counts = counts.clone();
            for (line, sum) in next.grid.sums.iter().enumerate() {
                if *sum != self.grid.sums[line] {
                    next_counts[line] = self.count_sets(sum, trial);
                }
            }
            if mean(&next_counts).abs_diff(target) <= mean(&counts).abs_diff(target) {
                *self = next;
                counts = next_counts;
            }
        }
        mean(&counts)
    }

    /// The grid with one sum's operators changed, or two numbers swapped.
    fn nudged(&self, trial: &mut Trial) -> Option<Self> {
        let mut next = self.clone();
        let size = self.grid.size;
        if !trial.one_in(3) {
            let line = trial.below(2 * size);
            next.grid.sums[line] = next.random_sum(line, trial)?;
            return Some(next);
        }
        let one = trial.below(size * size);
        let other = trial.below(size * size);
        next.cells.swap(one, other);
        for line in [
            one / size,
            other / size,
            size + one % size,
            size + other % size,
        ] {
            let kept = next.worked_out(line, next.grid.sums[line].clone(), trial);
            next.grid.sums[line] = kept.or_else(|| next.random_sum(line, trial))?;
        }
        Some(next)
    }

    /// A few sums that this line could have, each with its number of sets.
    fn counted_choices(&self, line: usize, trial: &mut Trial) -> Vec<(GridSum, usize)> {
        const DRAWN: usize = 24;
        /// Large totals have the fewest sets, so this many are always among the choices.
        const LARGEST: usize = 4;
        const OTHERS: usize = 4;
        let mut sums = vec![self.grid.sums[line].clone()];
        sums.extend((0..DRAWN).filter_map(|_| self.random_sum(line, trial)));
        sums.sort_by_key(|sum| (std::cmp::Reverse(sum.total.abs()), sum.ops.clone()));
        sums.dedup();
        let others = trial.shuffled(sums.split_off(LARGEST.min(sums.len())));
        sums.extend(others.into_iter().take(OTHERS));
        let counted = |sum: GridSum| {
            let count = if trial.budget.stop().is_some() {
                0
            } else {
                self.count_sets(&sum, trial)
            };
            (sum, count)
        };
        sums.into_iter().map(counted).collect()
    }

    /// Counting a long sum's sets is slow, so a few sums are counted once for each line, and the
    /// search is among those.
    fn select(&mut self, target: usize, trial: &mut Trial) -> usize {
        let lines = self.grid.sums.len();
        let choices: Vec<_> = (0..lines)
            .map(|line| self.counted_choices(line, trial))
            .collect();
        let mean_of = |chosen: &[usize]| {
            let counts: Vec<usize> = (0..lines)
                .map(|line| choices[line][chosen[line]].1)
                .collect();
            mean(&counts)
        };
        let mut chosen = vec![0; lines];
        let mut reached = mean_of(&chosen);
        for _ in 0..MOST_EXCHANGES {
            if reached.abs_diff(target) < TOLERANCE {
                break;
            }
            let mut next = chosen.clone();
            for _ in 0..trial.between(1, 3) {
                let line = trial.below(lines);
                next[line] = trial.below(choices[line].len());
            }
            if mean_of(&next).abs_diff(target) <= reached.abs_diff(target) {
                reached = mean_of(&next);
                chosen = next;
            }
        }
        for line in 0..lines {
            self.grid.sums[line] = choices[line][chosen[line]].0.clone();
        }
        reached
    }
}
