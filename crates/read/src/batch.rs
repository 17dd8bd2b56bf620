//! Many puzzles in one text. Empty lines part it into blocks; a block of whole puzzles is one
//! puzzle a line, whatever heading, comment or faulty line stands among them. Any other block is one puzzle.

use std::collections::VecDeque;

use sumsmith_model::limits::PUZZLE_BYTES;
use sumsmith_model::{Error, ErrorKind, Layout, Property, Puzzle};

use crate::clusters::BOX;
use crate::directive::directive;
use crate::glyph::{Glyph, is_invisible, scan};
use crate::prose::{self, Remark};
use crate::{ReadOptions, Reading, boards, grid};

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

    /// Whether it has text, and that passes a test.
    fn is(&self, test: impl FnOnce(&str) -> bool) -> bool {
        self.text.as_deref().is_ok_and(test)
    }

    /// Errors name lines of the whole input.
    pub fn reading(&self, options: &ReadOptions) -> Result<Reading, Error> {
        let text = self.text.as_ref().map_err(Clone::clone)?;
        let mut reading =
            crate::reading(text, options).map_err(|error| error.starting_at_line(self.line))?;
        if let Some(refusal) = &mut reading.refusal {
            refusal.error = refusal.error.clone().starting_at_line(self.line);
        }
        Ok(reading)
    }

    /// The same, refused if any text is left unread.
    pub fn read(&self, options: &ReadOptions) -> Result<Puzzle, Error> {
        self.reading(options)?.without_search()
    }
}

/// The entries of a text that is all in memory.
pub fn entries<'a>(text: &'a str, options: &'a ReadOptions) -> impl Iterator<Item = Entry> {
    Entries::new(text.split('\n').map(|line| Ok(line.to_owned())), options)
}

/// The same, but each block is one puzzle, as a system of equations is.
pub fn blocks(text: &str) -> Vec<Entry> {
    let line = |(line, text): (usize, &str)| Entry {
        line,
        text: Ok(text.to_owned()),
    };
    let lines: Vec<Entry> = (1..).zip(text.split('\n')).map(line).collect();
    lines
        .split(|entry| entry.is(is_empty))
        .filter(|block| !block.is_empty())
        .map(joined)
        .collect()
}

/// Gathers lines, given without their `\n`, into entries.
pub struct Entries<'a, I> {
    lines: I,
    options: &'a ReadOptions,
    number: usize,
    ready: VecDeque<Entry>,
    /// The block being read has proved to be one puzzle a line.
    is_listing: bool,
    /// A block that was read to see whether it is the bank of the board before it.
    next_block: Option<Vec<Entry>>,
}

impl<'a, I: Iterator<Item = Result<String, Error>>> Entries<'a, I> {
    pub fn new(lines: I, options: &'a ReadOptions) -> Self {
        Self {
            lines,
            options,
            number: 0,
            ready: VecDeque::new(),
            is_listing: false,
            next_block: None,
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
        while self.ready.is_empty() {
            if self.is_listing && self.next_block.is_none() {
                match self.line() {
                    Some(entry) if !entry.is(is_empty) => self.list(entry),
                    _ => self.is_listing = false,
                }
                continue;
            }
            let block = self.next_block.take().unwrap_or_else(|| self.block());
            if block.is_empty() {
                return;
            }
            self.take(block);
        }
    }

    /// The next lines up to an empty one. It stops early where they prove to be a list, or are cut off.
    fn block(&mut self) -> Vec<Entry> {
        let mut block = Vec::new();
        let mut bytes = 0;
        while let Some(entry) = self.line() {
            if entry.is(is_empty) {
                if block.is_empty() {
                    continue;
                }
                break;
            }
            if entry.is_cut_off() {
                block.push(entry);
                break;
            }
            // Past the limit the rest is only skipped: the reader refuses what has been kept.
            if bytes <= PUZZLE_BYTES || block.len() < JUDGED_LINES {
                bytes += entry.text.as_ref().map_or(0, String::len) + 1;
                block.push(entry);
                if block.len() == JUDGED_LINES && is_list(&block, self.options) {
                    self.is_listing = true;
                    break;
                }
            }
        }
        block
    }

    fn take(&mut self, mut block: Vec<Entry>) {
        if let Some(mut cut) = block.pop_if(|last| last.is_cut_off()) {
            // Part of a puzzle could be taken for another, so only whole lines are kept.
            if block.iter().all(|entry| entry.is(is_whole)) {
                self.ready.extend(block.into_iter().map(without_bullet));
            } else {
                cut.line = block[0].line;
            }
            self.ready.push_back(cut);
        } else if block.len() == 1 || self.is_listing || is_list(&block, self.options) {
            for entry in block {
                self.list(entry);
            }
        } else {
            let puzzle = self.with_bank(joined(&block));
            self.ready.push_back(puzzle);
        }
    }

    /// Takes one line of a list. A heading or a comment is no puzzle, and no error either.
    fn list(&mut self, entry: Entry) {
        if !entry.is(is_decoration) {
            self.ready.push_back(without_bullet(entry));
        }
    }

    /// A board's tiles may stand beneath it, after an empty line.
    fn with_bank(&mut self, mut puzzle: Entry) -> Entry {
        // Finding the drawing costs as much as reading the board, so under a heading it is put off.
        let may_be_board = |text: &str| {
            boards::has_heading(text) || !is_strict_grid(text) && boards::is_drawn(text)
        };
        if !puzzle.is(may_be_board) {
            return puzzle;
        }
        let next = self.block();
        if let (Ok(text), Some(first)) = (&mut puzzle.text, next.first())
            && let Ok(bank) = joined(&next).text
            && boards::is_bank(&bank)
            && boards::is_drawn(text)
        {
            let line_ends = first.line - puzzle.line - text.matches('\n').count();
            *text += &"\n".repeat(line_ends.min(JUDGED_LINES));
            *text += &bank;
        } else {
            self.next_block = Some(next);
        }
        puzzle
    }
}

impl<I: Iterator<Item = Result<String, Error>>> Iterator for Entries<'_, I> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.fill();
        self.ready.pop_front()
    }
}

fn is_list(block: &[Entry], options: &ReadOptions) -> bool {
    if block.len() == 6 && block[1].is(is_strict_operators) {
        return false;
    }
    // This is quicker than finding a board's drawing, and no list has a line of signs alone.
    if block[0].is(boards::has_heading) && block.iter().any(|entry| entry.is(is_only_signs)) {
        return false;
    }
    let whole = block.iter().filter(|entry| entry.is(is_whole)).count();
    if whole == block.len() || whole == 0 {
        return whole > 0;
    }
    let as_one = joined(block);
    let is_drawn = |text: &str| {
        text.len() <= PUZZLE_BYTES
            && (boards::is_drawn(text) || grid::is_grid(text, &scan(text), &options.blanks))
    };
    if as_one.is(is_drawn) {
        return false;
    }
    let Ok(Reading { puzzle, .. }) = as_one.reading(options) else {
        let equations = block
            .iter()
            .filter(|entry| entry.is(|line| line.contains('=')))
            .count();
        let others = block
            .iter()
            .filter(|entry| !entry.is(is_decoration))
            .count();
        return 2 * equations >= others;
    };
    if whole == 1 || puzzle.layout != Layout::Lines && !matches!(puzzle.layout, Layout::Numbers(_))
    {
        return false;
    }
    // A line that was cut short runs into the next, and what comes of that is no puzzle.
    let breaks_off = block
        .windows(2)
        .any(|pair| pair[0].is(|line| line.trim_end().ends_with('=')) && pair[1].is(is_whole));
    let is_crowded = !puzzle.rules.shared_digits && puzzle.letters().count() > puzzle.base().into();
    let ties_them = block
        .iter()
        .any(|entry| !entry.is(is_whole) && entry.is(belongs_to_others));
    breaks_off || is_crowded || !ties_them
}

fn is_strict_grid(text: &str) -> bool {
    text.split('\n').nth(1).is_some_and(is_strict_operators)
}

/// Whether these are the operators under a grid's first row, as the strict format has them.
fn is_strict_operators(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [b'+' | b'-' | b'x' | b'/', b'#', _, b'#', _]
    )
}

/// A spreadsheet writes an empty row as separators alone.
fn is_empty(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_whitespace() || is_invisible(character) || matches!(character, ',' | ';')
    })
}

/// Whether a line is a heading, a comment, a fence or words that only encourage.
fn is_decoration(line: &str) -> bool {
    if line.contains('=') || line.len() > PUZZLE_BYTES {
        return false;
    }
    let start = line
        .trim_start_matches(|character: char| character.is_whitespace() || is_invisible(character));
    let is_comment = ["# ", "## ", "### ", "//", "% ", "```"]
        .iter()
        .any(|mark| start.starts_with(mark));
    let may_be_heading = start.contains(char::is_alphabetic) && !start.contains(['+', '*', '×']);
    is_comment || may_be_heading && prose::remark(line, &scan(line)) == Remark::Decoration
}

/// Whether a line that is no puzzle says something about those beside it, or is part of one.
fn belongs_to_others(line: &str) -> bool {
    if is_decoration(line) {
        return false;
    }
    let glyphs = scan(line);
    let solid: Vec<&Glyph> = glyphs.iter().filter(|glyph| !glyph.is_white()).collect();
    hangs(&solid)
        || directive(&glyphs).is_some()
        || prose::remark(line, &glyphs) == Remark::Understood
}

/// Markdown starts each item with `- `. A space takes the dash's place, so that columns stay.
fn without_bullet(mut entry: Entry) -> Entry {
    if let Ok(text) = &mut entry.text
        && text.trim_start().starts_with("- ")
    {
        *text = text.replacen('-', " ", 1);
    }
    entry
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
    if is_only_cells(line) {
        return false;
    }
    let glyphs = scan(line);
    let first = glyphs
        .split(|glyph| glyph.is_sign(";"))
        .next()
        .unwrap_or_default();
    let solid: Vec<&Glyph> = first.iter().filter(|glyph| !glyph.is_white()).collect();
    let has_rule = solid
        .windows(3)
        .any(|run| run.iter().all(|glyph| glyph.is_sign("-=_─━")));
    let states = solid.iter().any(|glyph| glyph.is_sign("=<>≠≤≥"))
        || has_rule && solid.iter().any(|glyph| glyph.is_symbol())
        || line.contains("gives root");
    let is_described = [" divisible by ", " leaves a remainder "]
        .iter()
        .any(|words| line.contains(words))
        && solid
            .iter()
            .take_while(|glyph| !glyph.is_small())
            .any(|glyph| glyph.is_digit() || glyph.is_sign("□"));
    is_described
        || boards::starts_with_kind(line)
        || states
            && !hangs(&solid)
            && !is_about_another(&solid)
            && !is_remark(line, first)
            && directive(first).is_none()
}

/// Whether a line holds nothing but numbers and boxes, as a row of a wall or a magic square does.
fn is_only_cells(line: &str) -> bool {
    line.chars()
        .all(|character| matches!(character, '0'..='9' | ' ' | '[' | ']' | BOX))
}

/// Whether a line holds nothing but signs that stand apart, as those between a cross-math board's rows do.
fn is_only_signs(line: &str) -> bool {
    line.split_ascii_whitespace()
        .all(|word| matches!(word, "+" | "-" | "x" | "/" | "="))
}

/// Whether it starts or ends inside an equation.
fn hangs(solid: &[&Glyph]) -> bool {
    solid.first().is_some_and(|first| first.is_sign("+×/÷=<>"))
        || solid.last().is_some_and(|last| last.is_sign("+-×/÷=<>"))
}

/// Whether it is a given, a property or a question, and so needs an equation beside it.
fn is_about_another(solid: &[&Glyph]) -> bool {
    let spells = |name: &str| {
        solid.len() > name.len()
            && solid
                .iter()
                .zip(name.chars())
                .all(|(glyph, letter)| glyph.char().to_ascii_lowercase() == letter)
    };
    let is_property = Property::ALL
        .iter()
        .any(|property| spells(property.name()) && solid[property.name().len()].is_sign("("));
    let is_given = matches!(solid, [_, equals, value @ ..] if equals.is_sign("=") && value.iter().all(|glyph| glyph.is_digit()));
    let is_question = matches!(solid, [.., equals, last] if equals.is_sign("=") && last.is_sign("?"))
        && solid.iter().filter(|glyph| glyph.is_sign("=?")).count() == 2
        && solid.iter().any(|glyph| glyph.is_letter());
    is_property || is_given || is_question
}

/// Whether it is a sentence such as `If E = 5, what is M?`, which goes with the puzzle above it.
fn is_remark(line: &str, glyphs: &[Glyph]) -> bool {
    let small_words = glyphs
        .split(Glyph::is_space)
        .filter(|word| word.len() > 1 && word[1].char().is_lowercase());
    let operates = glyphs
        .iter()
        .any(|glyph| glyph.is_sign("+-*×·/÷:^%√!²³\\_"))
        || line.contains(" x ");
    !operates && small_words.count() > 2
}
