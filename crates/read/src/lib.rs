//! Text to puzzle. Each part of the text ends up as the calculation, a rule, a question, decoration, or unread.
//!
//! The stages, each with one job: `markup` unwraps LaTeX, HTML and margins; `glyph` folds characters; `grid`
//! or `layout` finds a drawn calculation and reads its rows; `prose` reads the words around it, and hands the
//! equations among them to `line`; `other_kinds` names what is no digit puzzle.

mod alphametic;
pub mod batch;
pub mod boards;
mod builder;
mod case;
pub mod decode;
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
#[cfg(test)]
mod tests;
mod token;
pub mod words;

pub use grid::read_sum;
pub use options::ReadOptions;

use glyph::{Glyph, scan, span_of, trim};
use markup::Source;
use sumsmith_model::limits::PUZZLE_BYTES;
use sumsmith_model::{Error, ErrorKind, Fault, Setting};
use sumsmith_model::{Layout, Puzzle};

/// Reads a puzzle of either family, in any layout that docs/reading.md lists.
pub fn read(text: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    if text.len() > PUZZLE_BYTES || options.expressions().any(|it| it.len() > PUZZLE_BYTES) {
        return Err(too_long());
    }
    match options.letter_rules() {
        Ok(rules) if options.are_rules_only() => {
            let addition = plain::addition(text, rules);
            if let Some(puzzle) =
                addition.or_else(|| plain::grid(text, options.grid_rules()).map(Puzzle::from))
            {
                return Ok(puzzle);
            }
        }
        _ => options.check()?,
    }
    let source = if options.strict {
        Source::plain(text)
    } else {
        Source::unwrapped(text, &options.blanks)
    };
    let glyphs = scan(source.text());
    if trim(&glyphs).is_empty() {
        return Err(ErrorKind::Input
            .because("there is no puzzle here: the input is empty")
            .with_help("try SEND + MORE = MONEY"));
    }
    let several_lines = trim(&glyphs).iter().any(|glyph| glyph.char() == '\n');
    if options.strict || several_lines && grid::is_grid(source.text(), &glyphs, &options.blanks) {
        read_grid(&source, &glyphs, options)
    } else {
        alphametic::read(&source, &glyphs, options)
    }
}

/// Reads a file's bytes. An encoding other than Unicode is guessed, and named in the notes.
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, Error> {
    if bytes.len() > 2 * PUZZLE_BYTES + 2 {
        return Err(too_long());
    }
    let decoded = decode::decode(bytes)?;
    let mut puzzle = read(&decoded.text, options)?;
    decoded
        .note
        .into_iter()
        .for_each(|note| puzzle.notes.add(note));
    Ok(puzzle)
}

/// Reads a puzzle under the usual rules.
pub fn parse(text: &str) -> Result<Puzzle, Error> {
    read(text, &ReadOptions::default())
}

pub fn too_long() -> Error {
    ErrorKind::TooLong
        .because("this puzzle is past the limit of 1 MiB")
        .with_help("if it is a list of puzzles, use " + Setting::Batch)
}

fn read_grid(source: &Source, glyphs: &[Glyph], options: &ReadOptions) -> Result<Puzzle, Error> {
    let text = source.text();
    let mut puzzle = grid::read(text, glyphs, options.grid_rules(), &options.blanks).map_err(
        |fault| match fault {
            _ if grid::is_grid(text, glyphs, &[]) || !options.strict => source.blame(fault),
            _ => source.blame(
                Fault::new(
                    span_of(trim(glyphs)),
                    "this is not a grid in the strict format",
                )
                .help(Setting::Strict + " reads nothing else"),
            ),
        },
    )?;
    let Layout::Grid(grid) = &mut puzzle.layout else {
        return Ok(puzzle);
    };
    if options.strict {
        grid::check_strict(text, grid).map_err(|fault| source.blame(fault))?;
    }
    for condition in &options.conditions {
        grid::give(condition, grid)
            .map_err(|fault| fault.within(condition).in_option(Setting::Where))?;
    }
    let for_letters = [
        (Setting::Maximize, &options.maximize),
        (Setting::Minimize, &options.minimize),
        (Setting::Decode, &options.decode),
        (Setting::Ask, &options.ask),
    ];
    match for_letters.into_iter().find(|(_, value)| value.is_some()) {
        Some((setting, _)) => {
            Err(ErrorKind::Options.because(setting + " is for alphametics, and this is a grid"))
        }
        None => Ok(puzzle),
    }
}
