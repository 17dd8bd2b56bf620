//! New puzzles: one to play, the day's, or several for the Make page.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sumsmith_game::{Date, Game, check_size};
use sumsmith_make::{ComposeOptions, Made, Recipe, compose, technique_names, themes};
use sumsmith_model::{Error, ErrorKind, Kind, Message, Puzzle, message};
use sumsmith_prove::{Level, Technique};
use sumsmith_read::ReadOptions;
use sumsmith_request::NewRequest;
use sumsmith_solve::Solve;

use crate::context::Context;
use crate::solve::{Reading, reading};

/// On one page, and in one worksheet from it.
pub(crate) const MOST_PUZZLES: usize = 60;

/// The highest grade that a finished game suggests. Most boards of whole numbers are never hard.
pub(crate) fn top_grade(puzzle: &Puzzle) -> u8 {
    match puzzle.kind() {
        Kind::Alphametic | Kind::Grid => Level::Expert.top_grade(),
        Kind::CrossMath => Level::Hard.top_grade(),
        Kind::Wall
        | Kind::MagicSquare
        | Kind::MagicTriangle
        | Kind::Pictures
        | Kind::MissingNumber
        | Kind::Signs => Level::Easy.top_grade(),
    }
}

#[derive(Deserialize)]
pub(crate) struct Order {
    recipe: Recipe,
    seed: u64,
    #[serde(default)]
    count: usize,
}

pub(crate) fn game(order: Order, context: &Context) -> Result<Game, Error> {
    Game::made(order.recipe, order.seed, &context.budget)
}

#[derive(Deserialize)]
pub(crate) struct Daily {
    date: Date,
    recipe: Recipe,
}

pub(crate) fn daily(daily: Daily, context: &Context) -> Result<Game, Error> {
    Game::daily(daily.date, daily.recipe, &context.budget)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    /// Those of the page's language first.
    themes: Vec<Choice>,
    /// The codes of the languages of doubly true sums.
    languages: Vec<&'static str>,
    /// The easiest first.
    techniques: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    id: &'static str,
    name: String,
}

pub(crate) fn choices(context: &Context) -> Choices {
    let own: Vec<&str> = themes::of_language(context.wording.language.code()).collect();
    let mut theme_ids: Vec<&str> = themes::names().collect();
    theme_ids.sort_by_key(|id| !own.contains(id));
    let choice = |id, name: Message| Choice {
        id,
        name: context.say(&name),
    };
    Choices {
        themes: theme_ids
            .into_iter()
            .map(|id| choice(id, themes::title(id)))
            .collect(),
        languages: sumsmith_make::languages().map(|(code, _)| code).collect(),
        techniques: technique_names()
            .filter_map(Technique::named)
            .map(|technique| choice(technique.name(), technique.title()))
            .collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Batch {
    puzzles: Vec<Listed>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listed {
    reading: Reading,
    level: Level,
    grade: u8,
    /// What was done to a setter's phrase.
    change: Option<String>,
}

impl Listed {
    fn new(made: &Made, change: Option<&Message>, context: &Context) -> Self {
        let settled = made.puzzle.settled(&context.budget);
        Self {
            reading: reading(settled.as_ref().unwrap_or(&made.puzzle), context),
            level: made.level,
            grade: made.grade,
            change: change.map(|change| context.say(change)),
        }
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    if (1..=MOST_PUZZLES).contains(&count) {
        return Ok(());
    }
    Err(ErrorKind::Limit
        .because(message!("page-make-limit", limit = MOST_PUZZLES))
        .with_help(message!("page-make-limit-help")))
}

#[derive(Deserialize)]
pub(crate) struct Phrase {
    phrase: String,
    options: ComposeOptions,
}

pub(crate) fn composed(
    Phrase { phrase, options }: Phrase,
    context: &Context,
) -> Result<Batch, Error> {
    check_count(options.count)?;
    let composition = compose(&phrase, &ReadOptions::default(), &options, &context.budget)?;
    let mut puzzles = Vec::new();
    for offer in &composition.offers {
        check_size(&offer.made.puzzle)?;
        puzzles.push(Listed::new(&offer.made, Some(offer.change()), context));
    }
    let notes = context.wording.say_all(composition.notes());
    Ok(Batch { puzzles, notes })
}

/// As many as can be had, up to the count, with a note if that is fewer.
pub(crate) fn puzzles(order: Order, context: &Context) -> Result<Batch, Error> {
    check_count(order.count)?;
    let request = NewRequest {
        recipe: order.recipe,
        n: NonZeroU64::new(order.count as u64),
        seed: Some(order.seed),
    };
    let mut notes = Vec::new();
    let mut puzzles = Vec::new();
    let mut add_note = |note: Message| notes.push(context.say(&note));
    let ending = request.run(&context.budget, &mut add_note, |made| {
        puzzles.push(Listed::new(&made, None, context));
        ControlFlow::Continue(())
    });
    match ending {
        Err(error) if puzzles.is_empty() => return Err(error),
        Err(error) => notes.push(context.wording.error(&error).to_string()),
        Ok(()) => {}
    }
    Ok(Batch { puzzles, notes })
}
