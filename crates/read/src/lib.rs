//! Text to puzzle. Each part of the text ends up as the calculation, a rule, a question, decoration,
//! or unread. Unread text is refused, since it may be what decides the answer.
//!
//! Each stage has one job. `markup` unwraps LaTeX, HTML and margins, and `glyph` folds characters.
//! `grid` or `layout` finds a drawn calculation and reads its rows. `prose` parses the sentences
//! around it, and hands the equations among them to `line`.

mod alphametic;
pub mod batch;
pub mod boards;
mod builder;
mod case;
mod clusters;
mod condition;
pub mod decode;
mod digit_list;
mod directive;
pub mod glyph;
mod grid;
mod layout;
mod line;
mod markup;
mod numeral;
mod options;
mod other_kinds;
pub mod permute;
mod plain;
mod prose;
mod refusal;
#[cfg(test)]
mod tests;
pub mod words;

pub use grid::read_sum;
pub use options::ReadOptions;
pub use refusal::{Reading, Refusal};

use glyph::{scan, trim};
use markup::Source;
use sumsmith_model::limits::PUZZLE_BYTES;
use sumsmith_model::{Error, ErrorKind, Layout, Puzzle, Setting, message};

/// Reads a puzzle in any layout that docs/reading.md lists, and says whether what was left unread
/// forbids an answer.
pub fn reading(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let is_too_long = |text: &str| text.len() > PUZZLE_BYTES;
    if is_too_long(text) || options.expressions().any(is_too_long) {
        return Err(too_long());
    }
    if let Some(puzzle) = plain::read(text, options) {
        return Ok(puzzle.into());
    }
    options.check()?;
    if options.strict {
        return in_digits(text, options);
    }
    match boards::read(text, options) {
        Some(Ok(board)) if board.puzzle.unread.is_empty() => Ok(board.into()),
        // A list of choices can look like a board, with the real puzzle as unread text beside it.
        Some(Ok(board)) => match in_digits(text, options) {
            Ok(whole) if whole.puzzle.unread.is_empty() && whole.puzzle.question.is_some() => {
                Ok(whole)
            }
            _ => Ok(board.into()),
        },
        // A grid or a working with many blanks looks like a faulty board.
        Some(Err(error)) => match in_digits(text, options) {
            Ok(drawn) if drawn.puzzle.layout != Layout::Lines && drawn.puzzle.unread.is_empty() => {
                Ok(drawn)
            }
            Err(refusal) if refusal.kind() == ErrorKind::Limit => Err(refusal),
            _ => Err(error),
        },
        None => in_digits(text, options).or_else(|error| in_whole_numbers(text, options, error)),
    }
}

/// Reads an alphametic or a grid.
fn in_digits(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let source = if options.strict {
        Source::plain(text)
    } else {
        Source::unwrapped(text, &options.blanks)?
    };
    let glyphs = scan(source.text());
    if trim(&glyphs).is_empty() {
        return Err(ErrorKind::Input
            .because(message!("read-empty-input"))
            .with_help(message!("read-try-an-example")));
    }
    let has_several_lines = trim(&glyphs).iter().any(|glyph| glyph.char() == '\n');
    let is_grid = options.strict
        || has_several_lines && grid::is_grid(source.text(), &glyphs, &options.blanks);
    let (puzzle, unread) = if is_grid {
        grid::read(&source, &glyphs, options)?
    } else {
        alphametic::read(&source, &glyphs, options)?
    };
    Ok(Reading::new(puzzle, &unread, &source, options))
}

/// What can't be read in digits may be in whole numbers or signs, as `18 ? 12 ? 4 = 34` is. If it
/// is not, the error of the reading in digits stands.
fn in_whole_numbers(text: &str, options: &ReadOptions, error: Error) -> Result<Reading, Error> {
    match boards::as_whole_numbers(text, options) {
        Some(Ok(board))
            if board.puzzle.unread.is_empty() || other_kinds::is_for_whole_numbers(&error) =>
        {
            Ok(board.into())
        }
        _ => Err(error),
    }
}

/// Reads a puzzle, and refuses it if any text is left unread, unless the options say to skip that.
pub fn read(text: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    reading(text, options)?.without_search()
}

/// Reads a file's bytes, in the encoding that the options name.
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, Error> {
    // UTF-16 takes two bytes for each Latin letter, and two for its byte order mark.
    if bytes.len() > 2 * PUZZLE_BYTES + 2 {
        return Err(too_long());
    }
    read(&decode::text(bytes, options.encoding.as_deref())?, options)
}

/// Reads a puzzle under the usual rules.
pub fn parse(text: &str) -> Result<Puzzle, Error> {
    read(text, &ReadOptions::default())
}

/// Reads the text of a saved game or a link. It was accepted once, so unread text does not refuse it.
pub fn stored(text: &str) -> Result<Puzzle, Error> {
    Ok(reading(text, &ReadOptions::default())?.puzzle)
}

/// The error for a puzzle's text that is past its limit.
pub fn too_long() -> Error {
    ErrorKind::TooLong
        .because(message!(
            "read-puzzle-too-long",
            mebibytes = PUZZLE_BYTES >> 20
        ))
        .with_help(message!("read-if-list-use-batch", option = Setting::Batch))
}
