//! New puzzles: one to play, the day's, or several for the Make page.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use sumsmith_solve::Solve;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::controls::as_control;
use super::solve::{Reading, reading};
use sumsmith_game::{Date, Game};
use sumsmith_make::{ComposeOptions, Made, Maker, Recipe, compose, technique_names, themes};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::ReadOptions;
use sumsmith_solve::Budget;

/// On one page, and in one worksheet from it.
pub(super) const MOST_PUZZLES: usize = 60;

#[derive(Deserialize)]
pub(super) struct Order {
    #[serde(deserialize_with = "from_form")]
    recipe: Recipe,
    seed: u64,
    #[serde(default)]
    count: usize,
}

fn from_form<'de, D: Deserializer<'de>>(form: D) -> Result<Recipe, D::Error> {
    recipe(Map::deserialize(form)?).map_err(serde::de::Error::custom)
}

/// A recipe, with what the first release's form also allowed: no kind, an empty box of words, some
/// fields of other kinds, and a working in letters unless `skeleton` is ticked.
fn recipe(mut form: Map<String, Value>) -> serde_json::Result<Recipe> {
    let kind = form.entry("kind").or_insert("grid".into()).clone();
    let is_skeleton = form.remove("skeleton") == Some(true.into());
    form.retain(|name, value| match name.as_str() {
        "size" | "sets" | "precedence" | "fractions" | "no_negatives" => {
            kind == "grid" && !value.is_null()
        }
        "theme" | "words" => {
            kind == "alphametic" && value.as_str().is_none_or(|it| !it.trim().is_empty())
        }
        _ => true,
    });
    if (kind == "multiplication" || kind == "division" || kind == "root") && !is_skeleton {
        form.entry("keyword").or_insert("".into());
    }
    serde_json::from_value(form.into())
}

pub(super) fn game(order: Order, budget: &Budget) -> Result<Game, Error> {
    Game::made(order.recipe, order.seed, budget)
}

#[derive(Deserialize)]
pub(super) struct Daily {
    date: Date,
    kind: String,
}

pub(super) fn daily(Daily { date, kind }: Daily, budget: &Budget) -> Result<Game, Error> {
    let recipe = recipe(Map::from_iter([("kind".into(), kind.into())]));
    Game::daily(
        date,
        recipe
            .map_err(|_| ErrorKind::Options.because("there is no such kind of puzzle"))?
            .kind,
        budget,
    )
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choices {
    themes: Vec<&'static str>,
    /// The code and the English name of each language of doubly true sums.
    languages: Vec<(&'static str, &'static str)>,
    /// The easiest first.
    techniques: Vec<&'static str>,
}

pub(super) fn themes() -> Choices {
    Choices {
        themes: themes::names().collect(),
        languages: sumsmith_make::languages().collect(),
        techniques: technique_names().collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Batch {
    puzzles: Vec<Listed>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listed {
    #[serde(flatten)]
    reading: Reading,
    grade: u8,
    /// What was done to a setter's phrase.
    change: Option<String>,
}

impl Listed {
    fn new(made: Made, change: Option<String>, budget: &Budget) -> Self {
        let mut reading = reading(&made.puzzle.settled(budget).unwrap_or(made.puzzle));
        reading.level = Some(made.level);
        Self {
            reading,
            grade: made.grade,
            change,
        }
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    let error = ErrorKind::Limit.because(format!(
        "the page makes 1 to {MOST_PUZZLES} puzzles at a time"
    ));
    if (1..=MOST_PUZZLES).contains(&count) {
        Ok(())
    } else {
        Err(error.with_help("`sumsmith new` makes any number"))
    }
}

#[derive(Deserialize)]
pub(super) struct Phrase {
    phrase: String,
    options: ComposeOptions,
}

pub(super) fn composed(
    Phrase { phrase, options }: Phrase,
    budget: &Budget,
) -> Result<Batch, Error> {
    check_count(options.count)?;
    let composition = compose(&phrase, &ReadOptions::default(), &options, budget)?;
    composition
        .offers
        .iter()
        .try_for_each(|it| sumsmith_game::check_size(&it.made.puzzle))?;
    let puzzles = composition
        .offers
        .into_iter()
        .map(|it| Listed::new(it.made, Some(it.change), budget));
    Ok(Batch {
        puzzles: puzzles.collect(),
        notes: composition.notes,
    })
}

/// As many as can be had, up to the count, with a note if that is fewer.
pub(super) fn puzzles(order: Order, budget: &Budget) -> Result<Batch, Error> {
    check_count(order.count)?;
    let maker = Maker::new(order.recipe, order.seed)?;
    let (mut batch, mut remarks) = (
        Batch {
            puzzles: Vec::new(),
            notes: sumsmith_locales::Wording::named(as_control).say_all(&maker.notes),
        },
        BTreeSet::new(),
    );
    let ending = maker.several(order.count as u64, budget, |made| {
        remarks.extend(made.notes.iter().copied());
        batch.puzzles.push(Listed::new(made, None, budget));
        ControlFlow::Continue(())
    });
    batch.notes.extend(remarks.into_iter().map(String::from));
    match ending {
        Err(error) if batch.puzzles.is_empty() => return Err(error),
        Err(error) => batch.notes.push(
            sumsmith_locales::Wording::named(as_control)
                .error(&error)
                .to_string(),
        ),
        Ok(notes) => batch.notes.extend(notes),
    }
    Ok(batch)
}
