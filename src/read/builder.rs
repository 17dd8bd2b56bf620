//! Gathers an alphametic as its text is read: one unknown for each letter and each blank.

use std::ops::Range;

use super::glyph::{Glyph, Kind, is_invisible, span_of};
use super::{Fault, clipped};
use crate::error::{Message, Notes, Setting};
use crate::puzzle::limits::{CONSTRAINTS, UNKNOWNS, WORD_SYMBOLS};
use crate::puzzle::{Alphametic, Constraint, LetterRules, Symbol, Unknown, Word};

#[derive(Clone, Debug)]
pub(crate) struct Builder {
    pub(crate) puzzle: Alphametic,
    pub(crate) notes: Notes,
    /// Characters that the user named as blanks.
    pub(crate) blanks: Vec<char>,
    /// No new letter or blank may appear, as in a `--where` condition.
    pub(crate) closed: bool,
    /// For each unknown, what makes another spelling the same letter; empty for a blank.
    keys: Vec<String>,
}

impl Builder {
    pub(crate) fn new(rules: LetterRules, blanks: &[char]) -> Self {
        let puzzle = Alphametic { rules, ..Alphametic::default() };
        Self { puzzle, notes: Notes::default(), blanks: blanks.to_vec(), closed: false, keys: Vec::new() }
    }

    pub(crate) fn note(&mut self, note: impl Into<Message>) {
        self.notes.add(note);
    }

    pub(crate) fn note_box_as_letter(&mut self) {
        let advice = Setting::Blank.to('□') + " makes it a blank";
        self.note(Message::from("beside other shapes, □ was read as a letter").then(advice));
    }

    /// Whether the user named this glyph as a blank.
    pub(crate) fn is_named_blank(&self, text: &str, glyph: &Glyph) -> bool {
        self.blanks.iter().any(|&blank| blank == glyph.char() || text[glyph.span.clone()].starts_with(blank))
    }

    /// The word that these glyphs spell. Each sign among them is a blank of its own.
    pub(crate) fn word(&mut self, text: &str, glyphs: &[Glyph]) -> Result<Word, Fault> {
        let symbols = glyphs.iter().filter(|glyph| !glyph.is_white());
        let length = symbols.clone().count();
        if length > WORD_SYMBOLS {
            return Err(Fault::limit(
                span_of(glyphs),
                format!("this word has {length} symbols, and the limit is {WORD_SYMBOLS}"),
            ));
        }
        symbols.map(|glyph| self.symbol(text, glyph)).collect()
    }

    pub(crate) fn symbol(&mut self, text: &str, glyph: &Glyph) -> Result<Symbol, Fault> {
        let LetterRules { base, digits_as_letters, .. } = self.puzzle.rules;
        let span = glyph.span.clone();
        match glyph.kind {
            _ if self.is_named_blank(text, glyph) => self.blank(span),
            Kind::Digit(digit) if !digits_as_letters && digit < base => Ok(Symbol::Digit(digit)),
            Kind::Digit(digit) if !digits_as_letters => {
                Err(Fault::new(span, format!("{digit} is not a digit in base {base}"))
                    .help("quote a decimal number, as in '12', or use " + Setting::DigitsAsLetters))
            }
            Kind::Digit(_) | Kind::Letter(_) => self.letter(glyph.char().encode_utf8(&mut [0; 4]), span),
            Kind::Picture => self.letter(&text[glyph.span.clone()], span),
            _ => self.blank(span),
        }
    }

    pub(crate) fn letter(&mut self, name: &str, span: Range<usize>) -> Result<Symbol, Fault> {
        let key: String = letter_key(name).collect();
        match self.keys.iter().position(|known| *known == key) {
            Some(index) => Ok(Symbol::Unknown(index as u16)),
            None => self.add(Unknown { name: name.into(), blank: false }, key, span),
        }
    }

    pub(crate) fn blank(&mut self, span: Range<usize>) -> Result<Symbol, Fault> {
        let number = self.puzzle.unknowns.iter().filter(|unknown| unknown.blank).count() + 1;
        self.add(Unknown { name: format!("□{number}"), blank: true }, String::new(), span)
    }

    fn add(&mut self, unknown: Unknown, key: String, span: Range<usize>) -> Result<Symbol, Fault> {
        if self.closed {
            let what = if unknown.blank { "a blank".into() } else { clipped(&unknown.name) };
            let fault = Fault::new(span, format!("{what} is not a letter of the puzzle"));
            return Err(match u8::from_str_radix(&unknown.name, self.puzzle.rules.base.into()) {
                Ok(digit @ 10..) => {
                    fault.help(format!("for the digit {what}, write '{digit}' with its quotes"))
                }
                _ => fault,
            });
        }
        if self.keys.len() == UNKNOWNS {
            return Err(Fault::limit(
                span,
                format!("this puzzle is past the limit of {UNKNOWNS} letters and blanks"),
            ));
        }
        self.keys.push(key);
        self.puzzle.unknowns.push(unknown);
        Ok(Symbol::Unknown(self.keys.len() as u16 - 1))
    }

    pub(crate) fn state(&mut self, constraint: Constraint, span: Range<usize>) -> Result<(), Fault> {
        if self.puzzle.statements.len() == CONSTRAINTS {
            return Err(Fault::limit(
                span,
                format!("this puzzle is past the limit of {CONSTRAINTS} equations and conditions"),
            )
            .help("if these are separate puzzles, use " + Setting::Batch));
        }
        self.puzzle.statements.push(constraint);
        Ok(())
    }
}

/// What two spellings of one letter have in common: a letter and its lower case are the same.
pub(crate) fn letter_key(name: &str) -> impl Iterator<Item = char> + Clone {
    // Tags tell one regional flag from another.
    let counts = |c: &char| !is_invisible(*c) || ('\u{e0020}'..='\u{e007f}').contains(c);
    // ς and σ are both the lower case of Σ.
    name.chars().filter(counts).flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c })
}
