//! Whether a text is one puzzle or many. It can take a search to tell.

use super::{Budget, CheckFairness};
use sumsmith_model::limits::{SHEET_BYTES, SHEET_PUZZLES};
use sumsmith_model::prose::grouped;
use sumsmith_model::{Constraint, Puzzle};
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_read::ReadOptions;
use sumsmith_read::batch::{Entry, entries};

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
        entry.read(options).map_err(|error| match is_heading {
            true => error
                .with_help("if this is a heading, take it out and give it with " + Setting::Title),
            false => error,
        })
    };
    Ok(entries.iter().map(read).collect())
}

pub fn too_many() -> Error {
    let (puzzles, size) = (grouped(SHEET_PUZZLES as u64), SHEET_BYTES >> 20);
    ErrorKind::TooLong.because(format!(
        "a sheet holds at most {puzzles} puzzles, and {size} MiB of them"
    ))
}

/// The text as one puzzle, if its parts are only that puzzle's title, rows or conditions, or are
/// equations that are fair together and not apart.
fn as_one(
    text: &str,
    parts: &[Result<Puzzle, Error>],
    options: &ReadOptions,
) -> Option<Result<Puzzle, Error>> {
    const MOST_EQUATIONS: usize = 20;
    let whole = parts
        .iter()
        .flatten()
        .filter(|part| !is_remark(part))
        .count();
    if parts.len() == 1 || whole > MOST_EQUATIONS {
        return None;
    }
    let (puzzle, budget) = (
        sumsmith_read::read(text, options),
        Budget::default().work(200_000),
    );
    let is_fair =
        |it: &Result<Puzzle, Error>| it.as_ref().is_ok_and(|it| it.check(&budget).is_fair());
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
    part.alphametic().is_some_and(|it| {
        it.workings().is_empty() && it.statements.iter().all(is_plain) && it.letters().count() < 4
    })
}
