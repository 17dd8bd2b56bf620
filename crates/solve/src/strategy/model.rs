//! A puzzle of either family as unknowns to draw and constraints to test.

use crate::{Budget, Solve};
use sumsmith_model::letter_key;
use sumsmith_model::limits::STRATEGY_SYMBOLS;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Alphametic, Constraint, Digits, Family, Puzzle};
use sumsmith_model::{Error, ErrorKind, Setting};

pub struct Model {
    /// With one alignment. A grid's cells stand as letters.
    pub puzzle: Alphametic,
    pub is_grid: bool,
    /// What each unknown is drawn from.
    pub pools: Vec<Digits>,
    /// The unknowns that start a word, and so can't be 0.
    pub leading: Vec<usize>,
    pub constraints: Vec<Constraint>,
}

impl Model {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let settled = puzzle.settled(budget).ok_or_else(|| {
            let unsettled = ErrorKind::Input
                .because("the rows of this working could line up in more than one way");
            budget.stop().map_or(
                unsettled.with_help("indent them as they were printed"),
                Error::from,
            )
        })?;
        let (puzzle, is_grid) = match &settled.layout {
            sumsmith_model::Layout::Grid(grid) => (with_letters_for_cells(&settled, grid), true),
            _ => (settled, false),
        };
        let constraints = puzzle.constraints().into_owned();
        let mut symbols = 0;
        constraints
            .iter()
            .for_each(|it| it.each_word(&mut |word| symbols += word.len()));
        if symbols > STRATEGY_SYMBOLS {
            return Err(ErrorKind::Limit.because(format!(
                "this puzzle has {symbols} symbols, and the limit for a strategy or an export is {STRATEGY_SYMBOLS}"
            )));
        }
        let mut leading = Vec::new();
        puzzle.each_leading_word(&mut |word| leading.extend(word[0].unknown()));
        leading.sort_unstable();
        leading.dedup();
        Ok(Self {
            pools: puzzle.allowed(),
            puzzle,
            is_grid,
            leading,
            constraints,
        })
    }

    pub fn name(&self, unknown: usize) -> &str {
        &self.puzzle.unknowns[unknown].name
    }

    /// The unknowns that an order lists. It must name every letter; blanks may be left out.
    pub fn order(&self, typed: Option<&str>) -> Result<Vec<usize>, Error> {
        let Some(typed) = typed else {
            return Ok(Vec::new());
        };
        let find = |name: &str| {
            (0..self.pools.len()).find(|&at| letter_key(self.name(at)).eq(letter_key(name)))
        };
        let wrong = |what: String| ErrorKind::Options.because(Setting::Order + what);
        let mut order = Vec::new();
        for name in typed
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|name| !name.is_empty())
        {
            let run = || {
                name.chars()
                    .map(|letter| find(letter.encode_utf8(&mut [0; 4])))
                    .collect()
            };
            let unknowns: Option<Vec<_>> = find(name).map(|at| vec![at]).or_else(run);
            let absent = || {
                wrong(format!(
                    " names `{}`, which is not in the puzzle",
                    clipped(name)
                ))
            };
            for unknown in unknowns.ok_or_else(absent)? {
                if order.contains(&unknown) {
                    return Err(wrong(format!(" names {} twice", self.name(unknown))));
                }
                order.push(unknown);
            }
        }
        let missing: Vec<_> = self
            .puzzle
            .letters()
            .filter(|at| !order.contains(at))
            .map(|at| self.name(at))
            .collect();
        match missing.is_empty() {
            true => Ok(order),
            false => Err(wrong(format!(" leaves out {}", missing.join(", ")))
                .with_help("name each of them once, parted by commas")),
        }
    }

    /// How many complete assignments brute force makes, at most; `None` past 64 bits.
    pub fn assignments(&self) -> Option<u64> {
        (0..self.pools.len()).try_fold(1u64, |count, unknown| {
            let is_taken = |&earlier: &usize| {
                self.puzzle.must_differ(earlier, unknown)
                    && self.pools[earlier] == self.pools[unknown]
            };
            let free = self.pools[unknown]
                .len()
                .saturating_sub((0..unknown).filter(is_taken).count());
            count.checked_mul(free as u64)
        })
    }
}

/// The same puzzle with a letter for each cell.
fn with_letters_for_cells(puzzle: &Puzzle, grid: &sumsmith_model::Grid) -> Puzzle {
    let mut statements = Vec::new();
    for (cell, given) in grid.givens.iter().enumerate() {
        if let Some(number) = given {
            statements.push(Constraint::give(cell, *number));
        }
    }
    statements.extend_from_slice(&puzzle.constraints());
    Puzzle {
        rules: sumsmith_model::LetterRules {
            base: 36,
            digits: grid.numbers(),
            ..Default::default()
        },
        unknowns: puzzle
            .names()
            .into_iter()
            .map(sumsmith_model::Unknown::letter)
            .collect(),
        statements,
        ..Puzzle::default()
    }
}
