//! Text to puzzle, with errors that point at the place.

pub(crate) mod batch;
mod builder;
pub(crate) mod decode;
mod directive;
pub(crate) mod glyph;
mod grid;
mod layout;
mod line;
mod options;
#[cfg(any(feature = "cli", fuzzing, test))]
pub(crate) mod permute;
mod plain;
mod title;
mod token;
pub(crate) mod words;

pub(crate) use builder::letter_key;
#[cfg(any(feature = "cli", fuzzing, test))]
pub(crate) use grid::read_sum;
pub use options::ReadOptions;

use crate::error::{Error, ErrorKind, Fault, Setting};
use crate::prose::{clipped, printable};
use crate::puzzle::limits::PUZZLE_BYTES;
use crate::puzzle::{Family, Goal, Puzzle};
use builder::Builder;
use glyph::{Glyph, scan, span_of, trim};

impl Puzzle {
    /// Reads a puzzle of either family, in any layout that docs/reading.md lists.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, Error> {
        if text.len() > PUZZLE_BYTES {
            return Err(too_long());
        }
        let rules = options.letter_rules()?;
        if options.are_rules_only() {
            let addition = plain::addition(text, rules).map(Self::from);
            if let Some(puzzle) = addition.or_else(|| plain::grid(text, options.grid_rules()).map(Self::from))
            {
                return Ok(puzzle);
            }
        }
        let glyphs = scan(text);
        if trim(&glyphs).is_empty() {
            return Err(ErrorKind::Input
                .because("there is no puzzle here: the input is empty")
                .with_help("try SEND + MORE = MONEY"));
        }
        let several_lines = trim(&glyphs).iter().any(|glyph| glyph.char() == '\n');
        if options.strict || several_lines && grid::is_grid(text, &glyphs, &options.blanks) {
            read_grid(text, &glyphs, options)
        } else {
            read_alphametic(text, &glyphs, options)
        }
    }

    /// Reads a file's bytes. An encoding other than Unicode is guessed, and named in the notes.
    pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        if bytes.len() > 2 * PUZZLE_BYTES + 2 {
            return Err(too_long());
        }
        let decoded = decode::decode(bytes)?;
        let mut puzzle = Self::read(&decoded.text, options)?;
        decoded.note.into_iter().for_each(|note| puzzle.notes.add(note));
        Ok(puzzle)
    }
}

impl std::str::FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &ReadOptions::default())
    }
}

pub(crate) fn too_long() -> Error {
    ErrorKind::TooLong
        .because("this puzzle is past the limit of 1 MiB")
        .with_help("if it is a list of puzzles, use " + Setting::Batch)
}

fn read_grid(text: &str, glyphs: &[Glyph], options: &ReadOptions) -> Result<Puzzle, Error> {
    let mut puzzle =
        grid::read(text, glyphs, options.grid_rules(), &options.blanks).map_err(|fault| match fault {
            _ if grid::is_grid(text, glyphs, &[]) || !options.strict => fault.within(text),
            _ => Fault::new(span_of(trim(glyphs)), "this is not a grid in the strict format")
                .help(Setting::Strict + " reads nothing else")
                .within(text),
        })?;
    let Family::Grid(grid) = &mut puzzle.family else { return Ok(puzzle) };
    if options.strict {
        grid::check_strict(text, grid).map_err(|fault| fault.within(text))?;
    }
    for condition in &options.conditions {
        grid::give(condition, grid).map_err(|fault| fault.within(condition).in_option(Setting::Where))?;
    }
    if options.maximize.is_some() || options.minimize.is_some() || options.decode.is_some() {
        return Err(ErrorKind::Options.because(
            Setting::Maximize
                + ", "
                + Setting::Minimize
                + " and "
                + Setting::Decode
                + " are for alphametics, and this is a grid",
        ));
    }
    Ok(puzzle)
}

fn read_alphametic(text: &str, glyphs: &[Glyph], options: &ReadOptions) -> Result<Puzzle, Error> {
    let mut rules = options.letter_rules()?;
    let (mut builder, title) = (|| {
        let parted = directive::part(glyphs, &mut rules)?;
        let mut builder = Builder::new(rules, &options.blanks);
        let laid_out = if options.as_typed { None } else { layout::read(text, &parted.body, &mut builder)? };
        let title = match laid_out {
            Some(title) => title,
            None => title::statements(text, &parted.body, &mut builder)?,
        };
        if builder.puzzle.statements.is_empty() && builder.puzzle.workings.is_empty() {
            return Err(Fault::new(span_of(trim(glyphs)), "there is no equation here")
                .help("try SEND + MORE = MONEY"));
        }
        builder.closed = true;
        if let Some((maximize, glyphs)) = parted.goal {
            builder.puzzle.goal =
                Some(Goal { maximize, expr: line::expression(text, glyphs, &mut builder)? });
        }
        builder.puzzle.phrase =
            parted.phrase.map_or(Ok(Vec::new()), |glyphs| directive::phrase(glyphs, rules.base))?;
        Ok((builder, title))
    })()
    .map_err(|fault: Fault| fault.within(text))?;

    for condition in &options.conditions {
        in_option(Setting::Where, condition, |glyphs| line::statements(condition, glyphs, &mut builder))?;
    }
    for (option, goal, maximize) in
        [(Setting::Maximize, &options.maximize, true), (Setting::Minimize, &options.minimize, false)]
    {
        if let Some(goal) = goal {
            let expr = in_option(option, goal, |glyphs| line::expression(goal, glyphs, &mut builder))?;
            builder.puzzle.goal = Some(Goal { maximize, expr });
        }
    }
    if let Some(asked) = &options.ask {
        builder.puzzle.question =
            Some(in_option(Setting::Ask, asked, |glyphs| line::expression(asked, glyphs, &mut builder))?);
    }
    if let Some(digits) = &options.decode {
        builder.puzzle.phrase =
            in_option(Setting::Decode, digits, |glyphs| directive::phrase(glyphs, rules.base))?;
    }
    Ok(Puzzle { family: Family::Alphametic(builder.puzzle), title, notes: builder.notes })
}

fn in_option<T>(
    option: Setting,
    text: &str,
    read: impl FnOnce(&[Glyph]) -> Result<T, Fault>,
) -> Result<T, Error> {
    if text.len() > PUZZLE_BYTES {
        return Err(too_long());
    }
    read(&scan(text)).map_err(|fault| fault.within(text).in_option(option))
}
