//! Questions about a game in hand.

use serde::{Deserialize, Serialize};
use sumsmith_game::{Game, Move, Save, link};
use sumsmith_model::{Error, Layout, message};

use crate::board::{self, Board, Square};
use crate::context::Context;
use crate::hint::{self, Hint};
use crate::make::top_grade;
use crate::refusal::Failure;
use crate::solve::Typed;

/// A sum of a 5×5 grid can have a hundred thousand.
const LISTED_SETS: usize = 300;
/// Counting the sets of a larger grid would slow every move.
const LARGEST_COUNTED_GRID: usize = 4;

/// The setting that bears on how a game is drawn.
#[derive(Deserialize)]
pub(crate) struct View {
    #[serde(default)]
    clearing: bool,
}

pub(crate) struct Playing<'a> {
    game: Game,
    clearing: bool,
    context: &'a Context,
}

#[derive(Deserialize)]
pub(crate) struct Turn {
    r#move: Option<Move>,
    /// It takes the place of the last move, as when a number grows by a digit.
    #[serde(default)]
    amends: bool,
}

#[derive(Deserialize)]
pub(crate) struct HintWish {
    /// It is a lesson's guidance, which the player has not asked for.
    #[serde(default)]
    guiding: bool,
}

#[derive(Deserialize)]
pub(crate) struct Checked {
    /// Only these slots, which an earlier check has marked.
    among: Option<Vec<usize>>,
}

#[derive(Deserialize)]
pub(crate) struct WhichSum {
    sum: usize,
}

/// All that the page draws.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct State {
    game: Save,
    board: Board,
    squares: Vec<Square>,
    /// Whether each sum holds, once it is filled.
    sums: Vec<Option<bool>>,
    full: bool,
    solved: bool,
    /// It is solved with digits that were shown.
    shown: bool,
    /// The highest grade at which puzzles like it can be made.
    top_grade: u8,
    sets: Option<String>,
    phrase: Option<String>,
    link: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    hint: Option<Hint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Standing {
    wrong: Vec<usize>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sets {
    signs: Vec<char>,
    total: String,
    all: usize,
    fitting: usize,
    sets: Vec<ListedSet>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedSet {
    numbers: Vec<u8>,
    fits: bool,
}

/// The game of a link, a puzzle's text or a saved game.
pub(crate) fn open(typed: Typed, context: &Context) -> Result<Game, Failure> {
    if Save::is_meant_by(&typed.text) {
        return Ok(Game::resume(Save::read(&typed.text)?, &context.budget)?);
    }
    Ok(Game::new(&typed.puzzle(context)?, &context.budget)?)
}

impl<'a> Playing<'a> {
    pub fn new(game: Game, view: View, context: &'a Context) -> Self {
        Self {
            game,
            clearing: view.clearing,
            context,
        }
    }

    pub fn resume(save: &str, view: View, context: &'a Context) -> Result<Self, Error> {
        let game = Game::resume(Save::read(save)?, &context.budget)?;
        Ok(Self::new(game, view, context))
    }

    pub fn state(self) -> Result<State, Error> {
        let Self {
            game,
            clearing,
            context,
        } = self;
        let sheet = &game.sheet;
        let solved = game.is_solved(&context.budget)?;
        let mut squares = board::squares(sheet, clearing);
        for (slot, guessed) in game.guessed().into_iter().enumerate() {
            squares[slot].fault = sheet.fault(slot).map(|fault| context.say(&fault));
            squares[slot].guessed = Some(guessed && !solved);
            if !game.notes[slot].is_empty() {
                squares[slot].notes = Some(game.notes[slot].clone());
            }
        }
        let values = sheet.values();
        let phrase = match &values {
            Some(values) if solved => sheet.puzzle.phrase_spelt(values),
            _ => None,
        };
        Ok(State {
            board: board::board(sheet, context),
            squares,
            sums: sheet.sums().iter().map(|sum| sheet.holds(sum)).collect(),
            full: values.is_some(),
            solved,
            shown: solved && game.has_shown_digits(),
            top_grade: top_grade(&sheet.puzzle),
            sets: match &sheet.puzzle.layout {
                Layout::Grid(grid) if grid.size <= LARGEST_COUNTED_GRID => {
                    Some(context.wording.decimal(grid.sets_figure()))
                }
                _ => None,
            },
            phrase: phrase.map(|phrase| context.say(&message!("web-sentence", text = phrase))),
            link: link::write(&game.save.puzzle),
            game: game.save,
            hint: None,
        })
    }

    /// The game after a move, or as it stands.
    pub fn play(mut self, turn: Turn) -> Result<State, Error> {
        if let Some(action) = turn.r#move {
            if turn.amends {
                self.game.amend(action, &self.context.budget)?;
            } else {
                self.game.play(action, &self.context.budget)?;
            }
            if self.clearing {
                self.game.refuse_cleared(action)?;
            }
        }
        self.state()
    }

    /// The game as it stands, with a hint.
    pub fn hint(mut self, wish: HintWish) -> Result<State, Error> {
        let hint = if wish.guiding {
            hint::guided(&self.game, self.clearing, self.context)?
        } else {
            self.game.save.count_hint();
            hint::asked(&self.game, self.clearing, self.context)?
        };
        Ok(State {
            hint: Some(hint),
            ..self.state()?
        })
    }

    pub fn check(self, checked: Checked) -> Result<Standing, Error> {
        let mut wrong = self.game.wrong(&self.context.budget)?;
        if let Some(marked) = &checked.among {
            wrong.retain(|slot| marked.contains(slot));
        }
        let words = if checked.among.is_some() && wrong.is_empty() {
            message!("page-all-mended")
        } else {
            self.game.standing(&wrong)
        };
        Ok(Standing {
            text: self.context.say(&words),
            wrong,
        })
    }

    /// A sum's sets, those that the player's marks leave first.
    pub fn sets(self, WhichSum { sum }: WhichSum) -> Result<Sets, Error> {
        let grid = self.game.sheet.grid_with(sum)?;
        let open = self.game.sheet.open();
        let mut sets = Vec::new();
        for set in grid.sets(sum, &grid.domains()) {
            let mut cells = grid.cells_of(sum).zip(set.numbers);
            sets.push(ListedSet {
                fits: cells.all(|(cell, number)| open[cell].has(number)),
                numbers: set.numbers[..grid.size].into(),
            });
        }
        let all = sets.len();
        let fitting = sets.iter().filter(|set| set.fits).count();
        sets.sort_by_key(|set| !set.fits);
        sets.truncate(LISTED_SETS);
        Ok(Sets {
            signs: grid.sums[sum]
                .ops
                .iter()
                .map(|sign| sign.printed())
                .collect(),
            total: grid.sums[sum].printed_total(),
            all,
            fitting,
            sets,
        })
    }
}
