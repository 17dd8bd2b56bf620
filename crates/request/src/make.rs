//! New puzzles.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sumsmith_locales::Wording;
use sumsmith_make::{Made, Maker, Offer, Recipe};
use sumsmith_model::{
    Budget, CrossCell, Entry, Error, Layout, Message, Notes, Op, Puzzle, SetsFigure, Shape, Value,
};
use sumsmith_proof::Level;
use sumsmith_solve::Solution;

use crate::SolutionReport;

/// What to make, and how many.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
pub struct NewRequest {
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub recipe: Recipe,
    /// How many puzzles to make, no two the same [default: 1]
    #[cfg_attr(feature = "clap", arg(short = 'n', global = true, value_name = "N"))]
    pub n: Option<NonZeroU64>,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[cfg_attr(feature = "clap", arg(long, global = true, value_name = "N"))]
    pub seed: Option<u64>,
}

impl NewRequest {
    pub fn count(&self) -> u64 {
        self.n.map_or(1, NonZeroU64::get)
    }

    /// Hands each puzzle to `take` until that breaks. Each note goes to `note` once, even if the run then fails.
    pub fn run(
        &self,
        budget: &Budget,
        note: &mut dyn FnMut(Message),
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let maker = Maker::within(self.recipe.clone(), seed, budget)?;
        for about_words in maker.notes() {
            note(about_words.clone());
        }
        let mut about_puzzles = Notes::default();
        let ending = maker.run(self.count(), budget, |made| {
            for remark in made.notes() {
                about_puzzles.add(remark.clone());
            }
            take(made)
        });
        for remark in about_puzzles.iter().chain(ending.iter().flatten()) {
            note(remark.clone());
        }
        ending.map(|_| ())
    }
}

/// What `sumsmith new --json` and `sumsmith compose --json` print for one puzzle.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
pub struct MadeReport {
    kind: &'static str,
    puzzle: String,
    level: Level,
    grade: u8,
    score: u64,
    sets: Option<SetsFigure>,
    /// The cells of a cross-math board: "" is empty, and "?" a blank.
    board: Option<Vec<Vec<String>>>,
    bank: Option<Vec<Value>>,
    /// The value of its question.
    answer: Option<String>,
    solution: SolutionReport,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    /// What `compose` did to the phrase.
    change: Option<String>,
}

impl MadeReport {
    pub fn of(made: &Made, wording: &Wording) -> Self {
        let puzzle = &made.puzzle;
        Self {
            kind: puzzle.kind().into(),
            puzzle: puzzle.to_string(),
            level: made.level,
            grade: made.grade,
            score: made.score,
            sets: puzzle.sets_figure(),
            board: cross_math_cells(puzzle),
            bank: if let Layout::Numbers(board) = &puzzle.layout {
                board.rules.bank.clone()
            } else {
                None
            },
            answer: made.answer(),
            solution: SolutionReport::of(&Solution::new(puzzle, made.solution()), None),
            notes: wording.say_all(made.notes()),
            change: None,
        }
    }

    pub fn of_offer(offer: &Offer, wording: &Wording) -> Self {
        Self {
            change: Some(wording.say(offer.change())),
            ..Self::of(&offer.made, wording)
        }
    }
}

fn cross_math_cells(puzzle: &Puzzle) -> Option<Vec<Vec<String>>> {
    let Layout::Numbers(board) = &puzzle.layout else {
        return None;
    };
    let (Shape::CrossMath { cells, .. } | Shape::Snake { cells, .. }) = &board.shape else {
        return None;
    };
    let text_of = |cell: &CrossCell| match *cell {
        CrossCell::Empty => String::new(),
        CrossCell::Entry(Entry::Given(number)) => number.to_string(),
        CrossCell::Entry(Entry::Unknown(_)) => "?".to_owned(),
        CrossCell::Sign(sign) => Op::from(sign).sign().to_owned(),
        CrossCell::Equals => "=".to_owned(),
    };
    Some(
        cells
            .iter()
            .map(|row| row.iter().map(text_of).collect())
            .collect(),
    )
}
