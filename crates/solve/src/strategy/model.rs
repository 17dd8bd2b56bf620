//! A puzzle as unknowns to draw and constraints to test.

use sumsmith_model::limits::STRATEGY_SYMBOLS;
use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Argument, Budget, Constraint, Digits, Error, ErrorKind, Grid, Joint, Layout, LetterRules,
    Message, Puzzle, Setting, Unknown, letter_key, message,
};

use crate::Solve;

pub struct Model {
    /// With one alignment. A grid's cells stand as letters.
    pub puzzle: Puzzle,
    pub is_grid: bool,
    /// What each unknown is drawn from.
    pub pools: Vec<Digits>,
    /// The unknowns that start a word, and so can't be 0.
    pub leading: Vec<usize>,
    pub constraints: Vec<Constraint>,
}

impl Model {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let Some(settled) = puzzle.settled(budget) else {
            return Err(match budget.stop() {
                Some(stop) => stop.into(),
                None => ErrorKind::Input
                    .because(message!("solve-rows-unsettled"))
                    .with_help(message!("solve-indent-rows")),
            });
        };
        let (puzzle, is_grid) = match &settled.layout {
            Layout::Lines | Layout::Workings(_) => (settled, false),
            Layout::Grid(grid) => (with_letters_for_cells(&settled, grid), true),
            Layout::Numbers(_) => {
                return Err(ErrorKind::Options.because(message!("solve-strategy-needs-digits")));
            }
        };
        let constraints = puzzle.constraints().into_owned();
        let mut symbols = 0;
        for constraint in &constraints {
            constraint.each_word(&mut |word| symbols += word.len());
        }
        if symbols > STRATEGY_SYMBOLS {
            return Err(ErrorKind::Limit.because(message!(
                "solve-strategy-too-large",
                symbols = Argument::count(symbols),
                limit = Argument::count(STRATEGY_SYMBOLS)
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
        let wrong = |what: Message| ErrorKind::Options.because(what);
        let mut order = Vec::new();
        for name in typed.split(',').flat_map(str::split_whitespace) {
            let Some(unknowns) = self.unknowns_named(name) else {
                return Err(wrong(message!(
                    "solve-order-names-stranger",
                    setting = Setting::Order,
                    name = clipped(name)
                )));
            };
            for unknown in unknowns {
                if order.contains(&unknown) {
                    return Err(wrong(message!(
                        "solve-order-names-twice",
                        setting = Setting::Order,
                        name = self.name(unknown)
                    )));
                }
                order.push(unknown);
            }
        }
        let missing: Vec<&str> = self
            .puzzle
            .letters()
            .filter(|letter| !order.contains(letter))
            .map(|letter| self.name(letter))
            .collect();
        if !missing.is_empty() {
            let error = wrong(message!(
                "solve-order-leaves-out",
                setting = Setting::Order,
                names = Message::list(Joint::Commas, missing)
            ));
            return Err(error.with_help(message!("solve-order-name-each-once")));
        }
        Ok(order)
    }

    /// The unknown with this name or, failing that, those named by its letters in turn.
    fn unknowns_named(&self, name: &str) -> Option<Vec<usize>> {
        let find = |name: &str| {
            (0..self.pools.len())
                .find(|&unknown| letter_key(self.name(unknown)).eq(letter_key(name)))
        };
        match find(name) {
            Some(unknown) => Some(vec![unknown]),
            None => name
                .chars()
                .map(|letter| find(&letter.to_string()))
                .collect(),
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
fn with_letters_for_cells(puzzle: &Puzzle, grid: &Grid) -> Puzzle {
    let mut statements = Vec::new();
    for (cell, given) in grid.givens.iter().enumerate() {
        if let Some(number) = given {
            statements.push(Constraint::give(cell, *number));
        }
    }
    statements.extend_from_slice(&puzzle.constraints());
    Puzzle {
        rules: LetterRules {
            base: 36,
            digits: grid.numbers(),
            ..Default::default()
        },
        unknowns: puzzle.names().into_iter().map(Unknown::letter).collect(),
        statements,
        ..Puzzle::default()
    }
}
