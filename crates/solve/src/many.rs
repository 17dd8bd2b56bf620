//! Whether a text is one puzzle or many. It can take a search to tell.

use sumsmith_model::limits::{SHEET_BYTES, SHEET_PUZZLES};
use sumsmith_model::{
    Argument, Budget, Constraint, Error, ErrorKind, Layout, Puzzle, Setting, message,
};
use sumsmith_read::ReadOptions;
use sumsmith_read::batch::{Entry, entries};

use crate::CheckFairness;

/// More equations than this are taken for a list.
const MOST_EQUATIONS: usize = 20;
/// The digits tried to tell whether equations are fair together or apart.
const WORK: u64 = 200_000;
/// A comparison of words with this many letters is a puzzle, and no remark.
const LETTERS_OF_A_PUZZLE: usize = 4;

/// Reads the puzzles of a list: one a line, or blocks parted by empty lines. Lines that only make
/// sense together, such as a system of equations, are one puzzle.
pub fn read_all(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>, Error> {
    let parts = read_parts(text, options)?;
    as_one(text, &parts, options)
        .map_or(parts, |puzzle| vec![puzzle])
        .into_iter()
        .collect()
}

/// Reads each line or block by itself.
pub fn read_parts(text: &str, options: &ReadOptions) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let entries: Vec<_> = entries(&text, options).take(SHEET_PUZZLES + 1).collect();
    if entries.len() > SHEET_PUZZLES || text.len() > SHEET_BYTES {
        return Err(too_many());
    }
    let read = |entry: &Entry| {
        let is_heading = entry
            .text
            .as_ref()
            .is_ok_and(|text| !text.contains(['=', '+', '\n']));
        match crate::read_entry(entry, options, &Budget::default()) {
            Err(error) if is_heading => Err(error.with_help(message!(
                "solve-heading-or-puzzle",
                setting = Setting::Title
            ))),
            puzzle => puzzle,
        }
    };
    Ok(entries.iter().map(read).collect())
}

pub fn too_many() -> Error {
    ErrorKind::TooLong.because(message!(
        "solve-too-many-puzzles",
        puzzles = Argument::count(SHEET_PUZZLES),
        mebibytes = SHEET_BYTES >> 20
    ))
}

/// The text as one puzzle, if its parts are only that puzzle's title, rows or conditions, or are
/// equations that are fair together and not apart.
fn as_one(
    text: &str,
    parts: &[Result<Puzzle, Error>],
    options: &ReadOptions,
) -> Option<Result<Puzzle, Error>> {
    let whole = parts
        .iter()
        .flatten()
        .filter(|part| !is_remark(part))
        .count();
    if parts.len() == 1 || whole > MOST_EQUATIONS {
        return None;
    }
    let puzzle = crate::read(text, options, &Budget::default());
    let budget = Budget::default().work(WORK);
    let is_fair = |read: &Result<Puzzle, Error>| {
        read.as_ref()
            .is_ok_and(|puzzle| puzzle.check(&budget).is_fair())
    };
    let is_one = match whole {
        0 => puzzle.is_ok() || parts.iter().all(Result::is_err),
        1 => puzzle.is_ok(),
        _ => {
            !text.trim().lines().any(str::is_empty)
                && is_fair(&puzzle)
                && !parts.iter().all(is_fair)
        }
    };
    is_one.then_some(puzzle)
}

/// Whether it only gives or compares letters, as a sentence under a puzzle does.
fn is_remark(part: &Puzzle) -> bool {
    let is_plain = |statement: &Constraint| match statement {
        Constraint::Compare(left, _, right) => left.word().is_some() && right.word().is_some(),
        Constraint::Is(..) | Constraint::Any(_) => true,
    };
    part.layout == Layout::Lines
        && part.statements.iter().all(is_plain)
        && part.letters().count() < LETTERS_OF_A_PUZZLE
}
