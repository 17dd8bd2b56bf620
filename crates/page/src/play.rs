//! Questions about a game in hand.

use serde::{Deserialize, Serialize};

use super::board::{self, Board, Square};
use super::hint::{self, Hint};
use sumsmith_game::{Game, Move, Save, link};
use sumsmith_model::Error;
use sumsmith_read::ReadOptions;
use sumsmith_solve::Budget;

/// A sum of a 5×5 grid can have a hundred thousand.
const LISTED_SETS: usize = 300;

/// The setting that bears on how a game is drawn.
#[derive(Deserialize)]
pub(super) struct View {
    #[serde(default)]
    clearing: bool,
}

pub(super) struct Table {
    game: Game,
    clearing: bool,
}

/// A link, or the text of a puzzle or a saved game.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Source {
    link: Option<String>,
    text: String,
    options: ReadOptions,
    /// In place of the puzzle's own.
    title: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Turn {
    r#move: Option<Move>,
}

#[derive(Deserialize)]
pub(super) struct HintStage {
    #[serde(default)]
    apply: bool,
    /// A lesson's guidance, which the player has not asked for.
    #[serde(default)]
    uncounted: bool,
}

#[derive(Deserialize)]
pub(super) struct Checked {
    /// Only these slots, which an earlier check has marked.
    among: Option<Vec<usize>>,
}

#[derive(Deserialize)]
pub(super) struct WhichSum {
    sum: usize,
}

/// All that the page draws.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct State {
    game: Save,
    board: Board,
    squares: Vec<Square>,
    sums: Vec<Option<bool>>,
    full: bool,
    solved: bool,
    /// It is solved with digits that were shown.
    shown: bool,
    /// How many guesses are open.
    guesses: usize,
    sets: Option<String>,
    phrase: Option<String>,
    link: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    hint: Option<Hint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Standing {
    wrong: Vec<usize>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sets {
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

impl Table {
    pub(super) fn new(game: Game, View { clearing }: View) -> Self {
        Self { game, clearing }
    }

    pub(super) fn resume(save: &str, view: View, budget: &Budget) -> Result<Self, Error> {
        Ok(Self::new(Game::resume(Save::read(save)?, budget)?, view))
    }

    pub(super) fn open(source: Source, view: View, budget: &Budget) -> Result<Self, Error> {
        let puzzle = match source.link.or_else(|| link::within(&source.text)) {
            Some(link) => sumsmith_read::parse(&link::read(&link)?)?,
            None if Save::is_meant_by(&source.text) => {
                return Self::resume(&source.text, view, budget);
            }
            None => sumsmith_read::read(&source.text, &source.options)?,
        };
        let mut game = Game::new(&puzzle, budget)?;
        game.save.title = source.title.or(game.save.title);
        Ok(Self::new(game, view))
    }

    pub(super) fn state(self, budget: &Budget) -> Result<State, Error> {
        let (sheet, solved) = (&self.game.sheet, self.game.is_solved(budget)?);
        let (mut squares, grid) = (board::squares(sheet, self.clearing), sheet.puzzle.grid());
        for (slot, guessed) in self.game.guessed().into_iter().enumerate() {
            (squares[slot].fault, squares[slot].guessed) =
                (Some(sheet.fault(slot)), Some(guessed && !solved));
        }
        let phrase = sheet
            .values()
            .filter(|_| solved)
            .and_then(|values| sheet.puzzle.phrase_spelt(&values));
        Ok(State {
            board: board::board(sheet),
            squares,
            sums: (0..grid.map_or(0, |grid| grid.sums.len()))
                .map(|sum| sheet.sum_holds(sum))
                .collect(),
            full: sheet.values().is_some(),
            solved,
            shown: solved && self.game.has_shown_digits(),
            guesses: self.game.save.checkpoints().count(),
            // Counting the sets of a larger grid would slow every move.
            sets: grid
                .filter(|grid| grid.size < 5)
                .map(|grid| grid.sets_figure().to_string()),
            phrase: phrase.map(|phrase| sumsmith_locales::InEnglish::english(&phrase) + "."),
            link: link::write(&self.game.save.puzzle),
            game: self.game.save,
            hint: None,
        })
    }

    /// The game after a move, or as it stands.
    pub(super) fn play(mut self, turn: Turn, budget: &Budget) -> Result<State, Error> {
        if let Some(action) = turn.r#move {
            self.game.play(action, budget)?;
            if self.clearing {
                self.game.refuse_cleared(action)?;
            }
        }
        self.state(budget)
    }

    /// The hint, and the game before its move or after. A hint is counted when it is first asked for.
    pub(super) fn hint(mut self, stage: HintStage, budget: &Budget) -> Result<State, Error> {
        if !stage.apply && !stage.uncounted {
            self.game.save.hints = self.game.save.hints.saturating_add(1);
        }
        let (hint, after) = hint::hint(&self.game, self.clearing, budget)?;
        if stage.apply {
            self.game = after;
        }
        Ok(State {
            hint: Some(hint),
            ..self.state(budget)?
        })
    }

    pub(super) fn check(
        self,
        Checked { among }: Checked,
        budget: &Budget,
    ) -> Result<Standing, Error> {
        let mut wrong = self.game.wrong(budget)?;
        wrong.retain(|slot| among.as_ref().is_none_or(|among| among.contains(slot)));
        let text = match among.is_some() && wrong.is_empty() {
            true => "Every mistake that was marked is gone.".into(),
            false => self.game.standing(&wrong),
        };
        Ok(Standing { text, wrong })
    }

    /// A sum's sets, those that the player's marks leave first.
    pub(super) fn sets(self, WhichSum { sum }: WhichSum) -> Result<Sets, Error> {
        let (cells, open) = (self.game.cells_of(sum)?, self.game.sheet.open());
        let all = self
            .game
            .sheet
            .puzzle
            .grid()
            .map(|grid| grid.sets(sum, &grid.domains()))
            .unwrap_or_default();
        let listed = |numbers: &[u8]| ListedSet {
            fits: cells
                .iter()
                .zip(numbers)
                .all(|(&cell, &number)| open[cell].has(number)),
            numbers: numbers[..cells.len()].into(),
        };
        let (fitting, others): (Vec<_>, Vec<_>) = all
            .iter()
            .map(|set| listed(&set.numbers))
            .partition(|it| it.fits);
        Ok(Sets {
            all: all.len(),
            fitting: fitting.len(),
            sets: fitting
                .into_iter()
                .chain(others)
                .take(LISTED_SETS)
                .collect(),
        })
    }
}
