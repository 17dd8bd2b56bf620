//! What each fuzz target does with its input. A fault is a panic. Work is counted and not timed, so
//! an input is checked as far on a busy machine as on an idle one.

mod puzzle;

use std::ops::ControlFlow;

use serde_json::{Value, json};
use sumsmith_export::permute;
use sumsmith_locales::Wording;
use sumsmith_make::{Search, SearchOptions};
use sumsmith_model::{Budget, Error, Flow, Layout, Puzzle};
use sumsmith_read::permute::Permutation;
use sumsmith_read::{ReadOptions, batch, decode};
use sumsmith_solve::Solve;

use puzzle::{exercise, holds_when_checked, reads_back};

/// The digits or techniques that one call may try.
const WORK: u64 = 300_000;

/// How far an input came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    /// It was refused, in clean words.
    Refusal,
    /// It was read, but the work ran out.
    Limit,
    /// It was read and worked to the end.
    End,
}

fn brief() -> Budget {
    Budget::default().work(WORK)
}

fn refused(error: &Error) -> Reached {
    let said = Wording::default().error(error).to_string();
    let is_control = |character: char| character.is_control() && character != '\n';
    assert!(!said.contains(is_control), "{said:?}");
    Reached::Refusal
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, Error> {
    sumsmith_solve::read(&decode::text(bytes, None)?, options, &brief())
}

fn read_and_exercise(bytes: &[u8], options: &ReadOptions) -> Reached {
    match read(bytes, options) {
        Ok(puzzle) => exercise(&puzzle),
        Err(error) => refused(&error),
    }
}

/// One-line puzzles; the second line, if any, is a `--where` condition.
pub fn lines(bytes: &[u8]) -> Reached {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    let mut options = ReadOptions::default();
    if let Some(condition) = lines.next() {
        options.conditions = vec![String::from_utf8_lossy(condition).into_owned()];
    }
    read_and_exercise(first, &options)
}

/// Printed workings, alone and as a batch.
pub fn layouts(bytes: &[u8]) -> Reached {
    let options = ReadOptions::default();
    if let Ok(text) = decode::text(bytes, None) {
        for entry in batch::entries(&text, &options) {
            if let Err(error) = sumsmith_solve::read_entry(&entry, &options, &brief()) {
                refused(&error);
            }
        }
    }
    read_and_exercise(bytes, &options)
}

/// Problems in prose and markup.
pub fn pasted(bytes: &[u8]) -> Reached {
    if let Err(error) = read(bytes, &ReadOptions::default()) {
        refused(&error);
    }
    let mut options = ReadOptions::default();
    options.skip_unread = true;
    let puzzle = match read(bytes, &options) {
        Ok(puzzle) => puzzle,
        Err(error) => return refused(&error),
    };
    for text in &puzzle.unread {
        assert!(
            !text.is_empty() && !text.contains(char::is_control),
            "{text:?}"
        );
    }
    reads_back(&puzzle);
    holds_when_checked(&puzzle)
}

/// Grids and their single sums. What is written must be read back, strictly, as the same grid.
pub fn grids(bytes: &[u8]) -> Reached {
    let _ = sumsmith_read::read_sum(&String::from_utf8_lossy(bytes));
    let mut strict = ReadOptions::default();
    strict.strict = true;
    read_and_exercise(bytes, &strict);
    let puzzle = match read(bytes, &ReadOptions::default()) {
        Ok(puzzle) => puzzle,
        Err(error) => return refused(&error),
    };
    if matches!(puzzle.layout, Layout::Grid(_)) {
        let again = read(puzzle.to_string().as_bytes(), &strict);
        assert_eq!(again.map(|grid| grid.layout), Ok(puzzle.layout.clone()));
    }
    exercise(&puzzle)
}

/// Boards of whole numbers.
pub fn boards(bytes: &[u8]) -> Reached {
    let puzzle = match read(bytes, &ReadOptions::default()) {
        Ok(puzzle) => puzzle,
        Err(error) => return refused(&error),
    };
    reads_back(&puzzle);
    exercise(&puzzle)
}

/// Word lists, through to a search whose puzzles must read back with one solution.
pub fn words(bytes: &[u8]) -> Reached {
    let mut options = SearchOptions::default();
    options.addends = 2..=2 + bytes.len() % 2;
    let search = match decode::text(bytes, None).and_then(|text| Search::new(&text, options)) {
        Ok(search) => search,
        Err(error) => return refused(&error),
    };
    search.each(&brief(), |line| {
        let puzzle = read(line.as_bytes(), &ReadOptions::default());
        assert_eq!(
            puzzle.map(|found| found.solve().is_unique()),
            Ok(true),
            "{line}"
        );
        ControlFlow::Break(())
    });
    Reached::End
}

/// The permutation language; what follows a `|` is a `--where` condition.
pub fn permutations(bytes: &[u8]) -> Reached {
    let text = String::from_utf8_lossy(bytes);
    let mut parts = text.split('|').map(str::to_owned);
    let source = parts.next().unwrap_or_default();
    let conditions: Vec<String> = parts.collect();
    let permutation = match Permutation::read(&source, &conditions) {
        Ok(permutation) => permutation,
        Err(error) => return refused(&error),
    };
    if let Err(error) = permute::compile(&permutation) {
        refused(&error);
    }
    match permute::run(&permutation, &brief(), &mut |_| Flow::Continue(())) {
        Flow::Continue(()) => Reached::End,
        Flow::Break(_) => Reached::Limit,
    }
}

fn ask(request: &[u8]) -> Value {
    let reply = sumsmith_page::respond(request, &brief());
    serde_json::from_str(&reply).expect("every reply is JSON")
}

/// Saved games and links: opened, then played on.
pub fn saves(bytes: &[u8]) -> Reached {
    let text = String::from_utf8_lossy(bytes);
    let mut reached = Reached::Refusal;
    for field in ["text", "link"] {
        let opening = json!({ "ask": "open", field: text });
        let game = ask(opening.to_string().as_bytes())["game"].take();
        if game.is_null() {
            continue;
        }
        for question in ["play", "hint", "check"] {
            let request = json!({ "ask": question, "game": game, "apply": true });
            ask(request.to_string().as_bytes());
        }
        reached = Reached::End;
    }
    reached
}

/// Requests of the page.
pub fn requests(bytes: &[u8]) -> Reached {
    match ask(bytes).get("error") {
        Some(_) => Reached::Refusal,
        None => Reached::End,
    }
}
