//! New grids: fill the cells, choose the operators, steer toward a number of sets, give what is needed.

use serde::Deserialize;
use sumsmith_model::{
    Error, ErrorKind, GridRules, Message, Operator, SetsFigure, Setting, message,
};
use sumsmith_prove::Level;

use super::steering::{FilledGrid, TOLERANCE};
use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::made::Made;
use crate::recipe::check_max;
use crate::shortfall::try_other;
use crate::thinning::Thinning;
use crate::trial::{Method, Trial};
use crate::typed;

/// The effort that a grid is charged for coming nowhere near the number of sets that was asked for.
/// It makes a hopeless request end after a few grids.
const FAR_MISS_EFFORT: u64 = 1_500_000;

/// What grids to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GridOptions {
    /// The mean number of sets a sum, met within 0.5; about 3 to 44 for 3×3
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<SetsFigure>))]
    #[serde(deserialize_with = "typed::field")]
    pub sets: Option<SetsFigure>,
    /// How many cells to fill in; as few as are needed if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub givens: Option<usize>,
    /// The operators that may be used
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGNS", default_value = "+-x/", allow_hyphen_values = true, value_parser = typed::parse::<Vec<Operator>>))]
    #[serde(deserialize_with = "typed::field")]
    pub operators: std::vec::Vec<Operator>,
    /// Cells along a side: 3, 4 or 5
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "3", value_parser = typed::parse::<usize>))]
    #[serde(deserialize_with = "typed::field")]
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

pub(crate) struct Grids {
    options: GridOptions,
}

impl Grids {
    pub(crate) fn new(options: GridOptions, bounds: Bounds) -> Result<Self, Error> {
        if !(3..=5).contains(&options.size) || options.operators.is_empty() {
            return Err(ErrorKind::Options.because(message!("make-grid-options")));
        }
        let cells = options.size * options.size;
        check_max(bounds, cells as u64)?;
        let grids = Self { options };
        if grids
            .options
            .givens
            .is_some_and(|givens| givens > grids.most_givens())
        {
            return Err(ErrorKind::Options
                .because(message!("make-too-many-givens"))
                .with_help(message!(
                    "make-givens-run",
                    cells = cells,
                    most = grids.most_givens()
                )));
        }
        Ok(grids)
    }

    /// With less than a row's worth of empty cells, a grid is no puzzle.
    fn most_givens(&self) -> usize {
        self.options.size * (self.options.size - 1)
    }

    /// Whether to look for a grid with no givens before settling for some.
    fn starts_bare(&self) -> bool {
        self.options.givens.is_none() && self.options.size == 3
    }

    /// A filled grid with the number of sets that was asked for, or that suits the level.
    fn steered(&self, trial: &mut Trial) -> Option<FilledGrid<'_>> {
        let mut filled = FilledGrid::random(&self.options, trial)?;
        if let Some(SetsFigure { hundredths: target }) = self.options.sets {
            let reached = filled.steer(target, trial);
            if self.options.size > 3 && (reached > 2 * target || target > 2 * reached) {
                trial.effort += FAR_MISS_EFFORT;
            }
            return (reached.abs_diff(target) <= TOLERANCE).then_some(filled);
        }
        if self.options.size == 3
            && let Some(level) = trial.aim.level()
        {
            // Each level is commonest round its own number of sets.
            let sets = match level {
                Level::Easy => trial.between(5, 12),
                Level::Medium => trial.between(10, 24),
                Level::Hard => trial.between(24, 38),
                _ => trial.between(32, 42),
            };
            filled.steer(100 * sets, trial);
        }
        Some(filled)
    }

    fn with_givens(&self, filled: &FilledGrid, givens: usize, trial: &mut Trial) -> Option<Made> {
        let ranks = trial.shuffled(0..filled.cells.len());
        let puzzle = filled.showing(|cell| ranks[cell] < givens);
        // Most drafts have several solutions, and are dropped before they are written and read back.
        trial.fair_solution(&puzzle)?;
        trial.accept(&puzzle.to_string())
    }

    fn thinned(&self, filled: &FilledGrid, trial: &mut Trial) -> Option<Made> {
        let showing = |shown: &[bool]| Some(filled.showing(|cell| shown[cell]));
        let thinning = Thinning::new(filled.cells.len(), &showing);
        // Givens take sets away, so whoever asks for sets gets as few givens as the grade allows. So
        // does whoever asks for an easy large grid, which at grade 1 would be nearly full.
        let top_grade = *trial.aim.likely_grades().end();
        let made = if self.options.sets.is_some() || self.options.size > 3 && top_grade <= 3 {
            thinning.until_grade(top_grade, trial)?
        } else {
            thinning.until_any_grade(trial)?
        };
        let givens = made.puzzle.givens().iter().flatten().count();
        (givens <= self.most_givens()).then_some(made)
    }

    /// A number of sets, in hundredths, that most grids of these options can be steered to, if the
    /// one that was asked for is out of their reach.
    fn nearest_sets(&self, target: usize, trial: &mut Trial) -> Option<usize> {
        let samples = if self.options.size == 5 { 3 } else { 9 };
        let mut reached = Vec::new();
        for _ in 0..100 {
            if reached.len() < samples
                && let Some(mut filled) = FilledGrid::random(&self.options, trial)
            {
                reached.push(filled.steer(target, trial));
            }
        }
        reached.sort_by_key(|mean| mean.abs_diff(target));
        if reached.first()?.abs_diff(target) <= TOLERANCE {
            return None;
        }
        // The best of a few grids is a fluke, and advice must work when it is followed.
        reached.get(reached.len() / 2).copied()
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
        match self.options.size {
            3 if self.starts_bare() => vec![100_000, small],
            3 => vec![small],
            // One attempt at a hard grid of this size takes millions.
            5 if self.options.givens.is_none() && self.options.sets.is_none() => vec![40_000_000],
            _ => vec![10_000_000],
        }
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let filled = self.steered(trial)?;
        let made = match self.options.givens {
            Some(givens) => self.with_givens(&filled, givens, trial)?,
            None if tier == 0 && self.starts_bare() => self.with_givens(&filled, 0, trial)?,
            None => self.thinned(&filled, trial)?,
        };
        Some(made.known_as(filled.grid.to_string()))
    }

    fn advice(&self, trial: &mut Trial) -> Vec<Message> {
        if let Some(sets) = self.options.sets
            && let Some(nearest) = self.nearest_sets(sets.hundredths, trial)
        {
            let figure = if nearest > sets.hundredths {
                nearest.div_ceil(100)
            } else {
                nearest / 100
            };
            return vec![message!(
                "make-nearest-sets",
                option = Setting::Sets.to(figure)
            )];
        }
        if self.options.givens.is_some() {
            vec![message!("make-try-no-givens", option = Setting::Givens)]
        } else if self.options.sets.is_some() {
            vec![message!("make-try-other-sets", option = Setting::Sets)]
        } else {
            vec![try_other(Setting::Size), try_other(Setting::Operators)]
        }
    }
}
