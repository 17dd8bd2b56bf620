//! New puzzles: one to play, the day's, or several for the Make page.

use serde::Deserialize;
use serde_json::{Value, json};

use super::solve::reading;
use crate::explain::Level;
use crate::game::Game;
use crate::generate::{
    self, Calculation, GridRequest, Maker, Request, Run, Unmade, WordRequest, WorkingRequest, themes,
};
use crate::puzzle::GridRules;
use crate::read::Error;
use crate::read::words::WordList;
use crate::solve::Budget;

/// On one page, and in one worksheet from it.
pub(super) const MOST_PUZZLES: usize = 60;
/// Of the entries of a word list that are no words.
const NAMED: usize = 5;
const MONTHS: &str = "January February March April May June July August September October November December";

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Grid,
    Alphametic,
    Multiplication,
    Division,
}

/// What the page's form asks for. Fields of another kind are ignored.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Recipe {
    kind: Kind,
    level: Option<Level>,
    size: Option<usize>,
    /// The mean number of sets.
    sets: Option<f64>,
    precedence: bool,
    fractions: bool,
    no_negatives: bool,
    theme: Option<String>,
    /// The user's own, in place of a theme.
    words: String,
    skeleton: bool,
}

impl Recipe {
    /// The request, with a note of any words that were left out of it.
    fn request(&self) -> Result<(Request, Option<String>), Error> {
        let Self { precedence, fractions, no_negatives, .. } = *self;
        let working = |calculation| {
            generate::Kind::Working(WorkingRequest {
                calculation,
                keyword: (!self.skeleton).then(String::new),
            })
        };
        let mut note = None;
        let kind = match self.kind {
            Kind::Grid => generate::Kind::Grid(GridRequest {
                size: self.size.unwrap_or(3),
                sets: self.sets.map(|sets| (sets.clamp(0.0, 1e6) * 100.0).round() as usize),
                rules: GridRules { precedence, fractions, no_negatives },
                ..GridRequest::default()
            }),
            Kind::Alphametic => {
                let words = match self.words.trim() {
                    "" => themes::words(self.theme.as_deref().unwrap_or(themes::COMMON))?,
                    _ => WordList::read(&self.words)?,
                };
                note = skipped(&words);
                generate::Kind::Alphametic(WordRequest::new(words))
            }
            Kind::Multiplication => working(Calculation::Multiplication),
            Kind::Division => working(Calculation::Division),
        };
        Ok((Request { kind, level: self.level }, note))
    }
}

fn skipped(words: &WordList) -> Option<String> {
    let mut named: Vec<_> =
        words.skipped.iter().take(NAMED).map(|it| format!("“{}” ({})", it.entry, it.reason)).collect();
    named.extend((words.skipped_count > NAMED).then(|| format!("and {} more", words.skipped_count - NAMED)));
    (!named.is_empty()).then(|| format!("left out of your words: {}", named.join(", ")))
}

fn refusal(unmade: Unmade) -> Error {
    match unmade {
        // The advice names options as the command line spells them.
        Unmade::Unmet(error) => Error { help: error.help().map(|help| help.replace("--", "")), ..error },
        Unmade::Stopped(_) => {
            Error::new("the time for making puzzles ran out").with_help("try another level, or fewer puzzles")
        }
    }
}

pub(super) fn game(recipe: &Recipe, seed: u64, budget: &Budget) -> Result<Game, Error> {
    let made = recipe.request()?.0.make(seed, budget).map_err(refusal)?;
    let mut game = Game::new(&made.puzzle, budget)?;
    game.save.level = Some(made.level);
    Ok(game)
}

/// The same puzzle for everyone on that date.
pub(super) fn daily((year, month, day): (u16, u8, u8), kind: Kind, budget: &Budget) -> Result<Game, Error> {
    let name = MONTHS.split(' ').nth(usize::from(month).wrapping_sub(1)).filter(|_| (1..=31).contains(&day));
    let name = name.ok_or_else(|| Error::new("there is no such date"))?;
    let theme = themes::names().nth(usize::from(day + month) % themes::names().count()).map(String::from);
    let recipe = Recipe { kind, level: Some(Level::Medium), theme, ..Recipe::default() };
    let mut game = game(&recipe, u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day), budget)?;
    game.save.title = Some(format!("Daily, {day} {name}"));
    Ok(game)
}

pub(super) fn themes() -> Value {
    json!({ "themes": themes::names().collect::<Vec<_>>() })
}

/// As many as can be had, up to `count`, with a note if that is fewer.
pub(super) fn puzzles(recipe: &Recipe, seed: u64, count: usize, budget: &Budget) -> Result<Value, Error> {
    if !(1..=MOST_PUZZLES).contains(&count) {
        return Err(Error::new(format!("the page makes 1 to {MOST_PUZZLES} puzzles at a time"))
            .with_help("`sumsmith new` makes any number"));
    }
    let (request, note) = recipe.request()?;
    let maker = Maker::new(request, seed)?;
    let (mut run, mut puzzles, mut notes) = (Run::new(&maker), Vec::new(), Vec::from_iter(note));
    while puzzles.len() < count {
        match run.next(budget).map_err(refusal) {
            Ok(made) => {
                let mut puzzle = reading(&made.puzzle.settled(budget).unwrap_or(made.puzzle));
                puzzle["level"] = made.level.name().into();
                puzzles.push(puzzle);
            }
            Err(error) if puzzles.is_empty() => return Err(error),
            Err(error) => {
                notes.push(error.to_string());
                break;
            }
        }
    }
    Ok(json!({ "puzzles": puzzles, "notes": notes }))
}
