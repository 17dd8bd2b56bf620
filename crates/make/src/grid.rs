//! New grids: fill the cells, choose the operators, steer toward a number of sets, give what is needed.

use serde::Deserialize;

use super::aim::Aim;
use super::made::Made;
use super::thinning;
use super::trial::{Method, Trial};
use super::values::Typed;
use super::values::typed;
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_model::{Grid, GridRules, GridSum, Operator, Puzzle, SetsFigure};
use sumsmith_solve::Budget;

/// By size from 3: the greatest total, so that sums can be done on paper.
const GREATEST_TOTAL: [i64; 3] = [504, 999, 9999];
/// By size from 3: the effort of counting one sum's sets, and how much of it one steering may spend.
const COUNTING: [(u64, u64); 3] = [(2, 6_000), (60, 100_000), (5_000, 1_500_000)];

/// What grids to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GridOptions {
    /// The mean number of sets a sum, met within 0.5; about 3 to 44 for 3×3
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = SetsFigure::from_text))]
    #[serde(deserialize_with = "typed")]
    pub sets: Option<SetsFigure>,
    /// How many cells to fill in; as few as are needed if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub givens: Option<usize>,
    /// The operators that may be used
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGNS", default_value = "+-x/", allow_hyphen_values = true, value_parser = Vec::<Operator>::from_text))]
    #[serde(deserialize_with = "typed")]
    pub operators: std::vec::Vec<Operator>,
    /// Cells along a side: 3, 4 or 5
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "3", value_parser = usize::from_text))]
    #[serde(deserialize_with = "typed")]
    pub size: usize,
    /// How the sums are worked out
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: GridRules,
}

impl Default for GridOptions {
    fn default() -> Self {
        Self {
            size: 3,
            sets: None,
            givens: None,
            operators: Operator::ALL.into(),
            rules: GridRules::default(),
        }
    }
}

pub(super) struct Grids(GridOptions);

#[derive(Clone)]
struct Filled {
    /// With no givens.
    grid: Grid,
    cells: Vec<u8>,
}

impl Filled {
    fn sum_with(&self, sum: usize, ops: Vec<Operator>) -> Option<GridSum> {
        let numbers: Vec<_> = self
            .grid
            .cells_of(sum)
            .map(|cell| self.cells[cell])
            .collect();
        let total = GridSum::work_out(&ops, &numbers, self.grid.rules)?;
        (total.abs() <= GREATEST_TOTAL[self.grid.size - 3]).then_some(GridSum { ops, total })
    }

    fn showing(&self, shown: impl Fn(usize) -> bool) -> Puzzle {
        let givens = self
            .cells
            .iter()
            .enumerate()
            .map(|(cell, &number)| shown(cell).then_some(number))
            .collect();
        Grid {
            givens,
            ..self.grid.clone()
        }
        .into()
    }
}

impl Grids {
    pub(super) fn new(request: GridOptions) -> Result<Self, Error> {
        if !(3..=5).contains(&request.size) || request.operators.is_empty() {
            return Err(ErrorKind::Options
                .because("a grid has a size of 3, 4 or 5, and at least one operator"));
        }
        let cells = request.size * request.size;
        if request.givens.is_some_and(|givens| givens >= cells) {
            return Err(ErrorKind::Options
                .because("that many givens leave nothing to solve")
                .with_help(format!(
                    "a grid of {cells} cells can have 0 to {} givens",
                    cells - 1
                )));
        }
        Ok(Self(request))
    }

    fn random_sum(&self, filled: &Filled, sum: usize, trial: &mut Trial) -> Option<GridSum> {
        (0..40).find_map(|_| {
            let ops = (1..self.0.size)
                .filter_map(|_| trial.pick(&self.0.operators))
                .collect();
            filled.sum_with(sum, ops)
        })
    }

    fn fill(&self, trial: &mut Trial) -> Option<Filled> {
        let GridOptions { size, rules, .. } = self.0;
        let grid = Grid {
            size,
            givens: vec![None; size * size],
            sums: Vec::new(),
            rules,
        };
        let mut filled = Filled {
            cells: trial.shuffled(grid.numbers().iter()),
            grid,
        };
        for sum in 0..2 * size {
            // A long sum with a small total has thousands of sets, and tells a person nothing.
            let choices = if size == 5 && self.0.sets.is_none() {
                6
            } else {
                1
            };
            let sums = (0..choices).filter_map(|_| self.random_sum(&filled, sum, trial));
            let sum = sums.max_by_key(|sum| sum.total.abs())?;
            filled.grid.sums.push(sum);
        }
        Some(filled)
    }

    /// Changes one sum's operators, or swaps two numbers.
    fn nudge(&self, filled: &Filled, trial: &mut Trial) -> Option<Filled> {
        let (mut next, size) = (filled.clone(), self.0.size);
        if trial.below(3) > 0 {
            let sum = trial.below(2 * size);
            next.grid.sums[sum] = self.random_sum(&next, sum, trial)?;
            return Some(next);
        }
        let (a, b) = (trial.below(size * size), trial.below(size * size));
        next.cells.swap(a, b);
        for sum in [a / size, b / size, size + a % size, size + b % size] {
            let kept = next.sum_with(sum, next.grid.sums[sum].ops.clone());
            next.grid.sums[sum] = kept.or_else(|| self.random_sum(&next, sum, trial))?;
        }
        Some(next)
    }

    /// Keeps each nudge that leads no further from the target. Returns the grid, and the mean number
    /// of sets that it came to; both numbers are in hundredths.
    fn steer(&self, mut filled: Filled, target: usize, trial: &mut Trial) -> (Filled, usize) {
        let (cost, allowance) = COUNTING[self.0.size - 3];
        let count = |sum: &GridSum, trial: &mut Trial| {
            trial.effort += cost;
            sum.all_sets(self.0.rules).len()
        };
        let mut counts: Vec<_> = filled
            .grid
            .sums
            .iter()
            .map(|sum| count(sum, trial))
            .collect();
        let mean = |counts: &[usize]| SetsFigure::mean(counts).hundredths;
        let end = trial.effort + allowance;
        while mean(&counts).abs_diff(target) >= 50
            && trial.effort < end
            && trial.budget.stop().is_none()
        {
            trial.effort += 2;
            let Some(next) = self.nudge(&filled, trial) else {
                continue;
            };
            let sums = next.grid.sums.iter().zip(&filled.grid.sums).zip(&counts);
            let recounted: Vec<_> = sums
                .map(|((new, old), &sets)| if new == old { sets } else { count(new, trial) })
                .collect();
            if mean(&recounted).abs_diff(target) <= mean(&counts).abs_diff(target) {
                (filled, counts) = (next, recounted);
            }
        }
        (filled, mean(&counts))
    }

    /// Whether to look for a grid with no givens before settling for some.
    fn starts_bare(&self) -> bool {
        self.0.givens.is_none() && self.0.size == 3
    }
}

impl Method for Grids {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        // A small grid of grade 9 turns up once in a million or two.
        let small = if aim.least == 9 {
            20_000_000
        } else {
            2_000_000
        };
        match self.0.size {
            3 if self.starts_bare() => vec![100_000, small],
            3 => vec![small],
            // One attempt at a hard grid of this size takes millions.
            5 if self.0.givens.is_none() && self.0.sets.is_none() => vec![40_000_000],
            _ => vec![10_000_000],
        }
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let mut filled = self.fill(trial)?;
        if let Some(SetsFigure { hundredths: target }) = self.0.sets {
            let (steered, reached) = self.steer(filled, target, trial);
            filled = (reached.abs_diff(target) <= 50).then_some(steered)?;
        } else if let (3, Some(level)) = (self.0.size, trial.aim.level()) {
            // Each level is commonest round its own number of sets.
            let (low, high) = [(5, 12), (10, 24), (24, 38), (32, 42)][level as usize];
            let target = 100 * trial.between(low, high);
            filled = self.steer(filled, target, trial).0;
        }
        let made = match self
            .0
            .givens
            .or((tier == 0 && self.starts_bare()).then_some(0))
        {
            Some(givens) => {
                let ranks = trial.shuffled(0..filled.cells.len());
                trial.accept(&filled.showing(|cell| ranks[cell] < givens).to_string())
            }
            None => thinning::thinned(
                filled.cells.len(),
                |shown| Some(filled.showing(|cell| shown[cell])),
                trial,
            ),
        };
        Some(made?.known_as(filled.grid.to_string()))
    }

    fn advice(&self, seed: u64, budget: &Budget) -> Message {
        let reached = |target: usize| {
            let tries = (0..if self.0.size == 3 { 20 } else { 1 }).filter_map(move |number| {
                let trial = &mut Trial::new(seed, number, Aim::ANY, budget);
                Some(
                    self.steer((0..100).find_map(|_| self.fill(trial))?, target, trial)
                        .1,
                )
            });
            tries.min_by_key(|mean| mean.abs_diff(target))
        };
        let missed = |SetsFigure { hundredths }| {
            reached(hundredths).filter(|mean| mean.abs_diff(hundredths) > 50)
        };
        match self.0.sets.and_then(missed) {
            Some(mean) => {
                "the nearest that these grids come is about " + Setting::Sets.to((mean + 50) / 100)
            }
            None if self.0.givens.is_some() => {
                "leave out " + Setting::Givens + ", and each grid gets as few as it needs"
            }
            None if self.0.sets.is_some() => {
                "change " + Setting::Sets + ": the more sets, the harder the grid"
            }
            None => ("try another " + Setting::Size).or("more " + Setting::Operators),
        }
    }
}
