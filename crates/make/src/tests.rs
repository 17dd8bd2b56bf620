//! What is made is checked by the solver and by `explain`, from its text.

mod boards;
mod bounds;
mod kinds;
mod runs;
mod words;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use serde_json::Value as Json;
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Error, Message};
use sumsmith_prove::Explain;
use sumsmith_read::{ReadOptions, batch};
use sumsmith_solve::Solve;

use crate::{Made, Maker};

const SEED: u64 = 1924;

fn maker(recipe: &Json) -> Result<Maker, Error> {
    Maker::new(serde_json::from_value(recipe.clone()).unwrap(), SEED)
}

/// Reads the puzzle back from its text, and solves and grades it again.
fn check(made: &Made) {
    let text = made.puzzle.to_string();
    let entries: Vec<_> = batch::entries(&text, &ReadOptions::default()).collect();
    assert_eq!(entries.len(), 1, "{text}");
    let puzzle = entries[0].read(&ReadOptions::default()).unwrap();
    let answer = puzzle.solve();
    assert!(answer.is_fair(), "{text}");
    assert_eq!(answer.solutions()[0].values(), made.solution(), "{text}");
    assert!(answer.is_unique() || puzzle.question.is_some(), "{text}");
    let proof = puzzle.explain();
    assert!(proof.is_fair(), "{text}");
    assert_eq!(
        (proof.level(), proof.grade()),
        (made.level, made.grade),
        "{text}"
    );
}

/// What a run of so many puzzles makes, and how it ends.
fn run_of(recipe: &Json, count: u64, threads: usize) -> (Vec<Made>, Result<Vec<Message>, Error>) {
    let mut all = Vec::new();
    let ending = maker(recipe)
        .unwrap()
        .run(count, &Budget::default().threads(threads), |made| {
            all.push(made);
            ControlFlow::Continue(())
        });
    (all, ending)
}

/// So many different puzzles of a recipe, each checked.
fn several(recipe: Json, count: u64) -> Vec<Made> {
    let (all, ending) = run_of(&recipe, count, 1);
    if let Err(error) = ending {
        panic!("{recipe}: {}", error.english());
    }
    for made in &all {
        check(made);
    }
    let different: BTreeSet<String> = all.iter().map(|made| made.puzzle.to_string()).collect();
    assert_eq!(different.len() as u64, count, "{recipe}");
    all
}

fn texts(recipe: Json, count: u64) -> Vec<String> {
    several(recipe, count)
        .iter()
        .map(|made| made.puzzle.to_string())
        .collect()
}

fn one(recipe: Json) -> Made {
    several(recipe, 1).remove(0)
}

fn has_note(made: &Made, id: &str) -> bool {
    made.notes().iter().any(|note| note.id() == Some(id))
}

/// The decimal numbers of a puzzle with its solution filled in.
fn numbers_in(made: &Made) -> Vec<u64> {
    let text = made.puzzle.filled_text(made.solution());
    text.split(|symbol: char| !symbol.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .collect()
}
