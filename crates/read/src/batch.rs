//! Many puzzles in one text. Empty lines part it into blocks; a block of whole puzzles is one
//! puzzle a line, and any other block is one puzzle.

use std::collections::VecDeque;

use super::directive::directive;
use super::glyph::{Glyph, Kind, is_invisible, scan};
use super::grid;
use super::options::ReadOptions;
use sumsmith_model::limits::PUZZLE_BYTES;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Family, Property, Puzzle};

/// A block is judged by at most this many lines, so that a long list streams.
const JUDGED_LINES: usize = 200;

/// One puzzle's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The number of its first line, from 1.
    pub line: usize,
    pub text: Result<String, Error>,
}

impl Entry {
    /// Whether the budget ran out before its text arrived.
    pub fn is_cut_off(&self) -> bool {
        self.text
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::Stopped)
    }

    /// Errors name lines of the whole input.
    pub fn read(&self, options: &ReadOptions) -> Result<Puzzle, Error> {
        let text = self.text.as_ref().map_err(Clone::clone)?;
        crate::read(text, options).map_err(|error| error.starting_at_line(self.line))
    }
}

/// The entries of a text that is all in memory.
pub fn entries<'a>(text: &'a str, options: &'a ReadOptions) -> impl Iterator<Item = Entry> {
    Entries::new(text.split('\n').map(|line| Ok(line.to_owned())), options)
}

/// Gathers lines, given without their `\n`, into entries.
pub struct Entries<'a, I> {
    lines: I,
    options: &'a ReadOptions,
    number: usize,
    ready: VecDeque<Entry>,
    /// The block being read has proved to be one puzzle a line.
    listing: bool,
}

impl<'a, I: Iterator<Item = Result<String, Error>>> Entries<'a, I> {
    pub fn new(lines: I, options: &'a ReadOptions) -> Self {
        Self {
            lines,
            options,
            number: 0,
            ready: VecDeque::new(),
            listing: false,
        }
    }

    fn line(&mut self) -> Option<Entry> {
        let text = self.lines.next()?;
        self.number += 1;
        Some(Entry {
            line: self.number,
            text,
        })
    }

    /// Reads on until an entry is ready or the input ends.
    fn fill(&mut self) {
        let (mut block, mut bytes) = (Vec::new(), 0);
        while let Some(entry) = self.line() {
            if entry.is_cut_off() {
                // Part of a puzzle could be taken for another, so only whole lines are kept.
                let is_list = block
                    .iter()
                    .all(|it: &Entry| it.text.as_deref().is_ok_and(is_whole))
                    && self.is_list(&block);
                let line = block
                    .first()
                    .filter(|_| !is_list)
                    .map_or(entry.line, |first| first.line);
                self.ready.extend(block.into_iter().filter(|_| is_list));
                return self.ready.push_back(Entry { line, ..entry });
            }
            if entry.text.as_deref().is_ok_and(is_empty) {
                self.listing = false;
                if block.is_empty() {
                    continue;
                }
                break;
            }
            if self.listing {
                return self.ready.push_back(entry);
            }
            // Past the limit the rest is only skipped: the reader refuses what has been kept.
            if bytes <= PUZZLE_BYTES || block.len() < JUDGED_LINES {
                bytes += entry.text.as_ref().map_or(0, String::len) + 1;
                block.push(entry);
                if block.len() == JUDGED_LINES && self.is_list(&block) {
                    self.listing = true;
                    return self.ready.extend(block);
                }
            }
        }
        match block.len() {
            0 | 1 => self.ready.extend(block),
            _ if self.is_list(&block) => self.ready.extend(block),
            _ => self.ready.push_back(joined(&block)),
        }
    }

    fn is_list(&self, block: &[Entry]) -> bool {
        // The operators under a grid's first row, as the strict format has them.
        let is_fillers = |line: &str| {
            matches!(
                line.as_bytes(),
                [b'+' | b'-' | b'x' | b'/', b'#', _, b'#', _]
            )
        };
        if block.len() == 6 && block[1].text.as_deref().is_ok_and(is_fillers) {
            return false;
        }
        let whole = block
            .iter()
            .filter(|entry| entry.text.as_deref().is_ok_and(is_whole))
            .count();
        if whole == block.len() {
            return true;
        }
        let as_one = joined(block);
        let is_grid = as_one.text.as_deref().is_ok_and(|text| {
            text.len() <= PUZZLE_BYTES && grid::is_grid(text, &scan(text), &self.options.blanks)
        });
        // A list with a bad line in it is still a list, and a heading does not make it one puzzle.
        let headed = whole > 1
            && whole + 1 == block.len()
            && !block[0]
                .text
                .as_deref()
                .is_ok_and(|line| line.contains(['=', '+']));
        let equations = block
            .iter()
            .filter(|entry| entry.text.as_deref().is_ok_and(|line| line.contains('=')))
            .count();
        // A line that was cut short runs into the next, and what comes of that is no puzzle.
        let breaks_off = block.windows(2).any(|pair| {
            pair[0]
                .text
                .as_deref()
                .is_ok_and(|line| line.trim_end().ends_with('='))
                && pair[1].text.as_deref().is_ok_and(is_whole)
        });
        let is_broken = || match as_one.read(self.options) {
            Ok(it) if it.is_in_digits() => {
                let is_crowded =
                    !it.rules.shared_digits && it.letters().count() > it.rules.base.into();
                whole > 1 && it.workings().is_empty() && (breaks_off || is_crowded)
            }
            other => other.is_err(),
        };
        !is_grid && whole > 0 && (headed || equations * 2 >= block.len() && is_broken())
    }
}

impl<I: Iterator<Item = Result<String, Error>>> Iterator for Entries<'_, I> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.ready.is_empty() {
            self.fill();
        }
        self.ready.pop_front()
    }
}

/// A spreadsheet writes an empty row as separators alone.
fn is_empty(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || is_invisible(c) || matches!(c, ',' | ';'))
}

fn joined(block: &[Entry]) -> Entry {
    let lines: Result<Vec<&str>, &Error> =
        block.iter().map(|entry| entry.text.as_deref()).collect();
    Entry {
        line: block[0].line,
        text: lines.map(|lines| lines.join("\n")).map_err(Clone::clone),
    }
}

/// Whether a line could stand alone: it has a comparison with something on both sides, and is
/// more than a given or a condition for the line above.
fn is_whole(line: &str) -> bool {
    let glyphs = scan(line);
    let first = glyphs
        .split(|glyph| glyph.is_sign(";"))
        .next()
        .unwrap_or_default();
    let solid: Vec<&Glyph> = first.iter().filter(|glyph| !glyph.is_white()).collect();
    let typed = solid
        .iter()
        .take(12)
        .map(|glyph| glyph.char().to_ascii_lowercase())
        .collect::<String>();
    let is_condition = Property::ALL
        .iter()
        .any(|property| typed.starts_with(&format!("{}(", property.name())));
    let is_given = matches!(solid[..], [_, equals, ref value @ ..] if equals.is_sign("=") && value.iter().all(|it| matches!(it.kind, Kind::Digit(_))));
    let is_question = matches!(solid[..], [.., equals, last] if equals.is_sign("=") && last.is_sign("?"))
        && solid.iter().filter(|glyph| glyph.is_sign("=?")).count() == 2
        && solid.iter().any(|glyph| glyph.is_letter());
    // `If E = 5, what is M?` goes with the puzzle above it.
    let small_words = first
        .split(Glyph::is_space)
        .filter(|word| word.len() > 1 && word[1].char().is_lowercase());
    let is_remark = !solid.iter().any(|glyph| glyph.is_sign("+-*×·/÷:^%√!²³\\_"))
        && !line.contains(" x ")
        && small_words.count() > 2;
    let is_open = |glyph: &&Glyph| glyph.is_sign("+-×/÷=<>");
    let is_rule = solid
        .windows(3)
        .any(|run| run.iter().all(|glyph| glyph.is_sign("-=_─━")));
    let compares = solid.iter().any(|glyph| glyph.is_sign("=<>≠≤≥"))
        || is_rule && solid.iter().any(|glyph| glyph.is_symbol());
    let hangs = solid
        .first()
        .is_some_and(|first| is_open(first) && !first.is_sign("-"))
        || solid.last().is_some_and(is_open);
    (compares || line.contains("gives root"))
        && !hangs
        && !is_condition
        && !is_given
        && !is_question
        && !is_remark
        && directive(first).is_none()
}
