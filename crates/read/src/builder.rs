//! Gathers an alphametic as its text is read: one unknown for each letter and each blank.

use std::collections::BTreeSet;
use std::ops::Range;

use super::case::Casing;
use super::glyph::{Glyph, Kind, span_of};
use sumsmith_model::limits::{CONSTRAINTS, UNKNOWNS, WORD_SYMBOLS};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Alphametic, Constraint, LetterRules, Symbol, Unknown, Word};
use sumsmith_model::{Fault, Message, Notes, Setting};

/// The bases of what has no subscript, where subscripts have set the puzzle's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlainBases {
    pub numbers: u8,
    pub words: u8,
}

/// What the equations have shown of subscripts so far.
#[derive(Clone, Debug, Default)]
pub struct Subscripts {
    pub greatest: Option<u8>,
    /// The unknowns of the words that have one.
    pub marked: BTreeSet<usize>,
    /// Some word of several symbols, not all of them digits, has none.
    pub has_plain_word: bool,
}

#[derive(Clone, Debug)]
pub struct Builder {
    pub puzzle: Alphametic,
    pub notes: Notes,
    /// Characters that the user named as blanks.
    pub blanks: Vec<char>,
    /// No new letter or blank may appear, as in a `--where` condition.
    pub closed: bool,
    pub casing: Casing,
    pub plain: PlainBases,
    pub subscripts: Subscripts,
    /// For each unknown, what makes another spelling the same letter; empty for a blank.
    keys: Vec<String>,
}

impl Builder {
    pub fn new(rules: LetterRules, blanks: &[char]) -> Self {
        let puzzle = Alphametic {
            rules,
            ..Alphametic::default()
        };
        Self {
            puzzle,
            notes: Notes::default(),
            blanks: blanks.to_vec(),
            closed: false,
            casing: Casing::Usual,
            plain: PlainBases {
                numbers: rules.base,
                words: rules.base,
            },
            subscripts: Subscripts::default(),
            keys: Vec::new(),
        }
    }

    /// Reads something, and forgets all of it if that fails.
    pub fn attempt<T, E>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let (unknowns, statements) = (self.keys.len(), self.puzzle.statements.len());
        let (notes, subscripts) = (self.notes.clone(), self.subscripts.clone());
        read(self).inspect_err(|_| {
            self.keys.truncate(unknowns);
            self.puzzle.unknowns.truncate(unknowns);
            self.puzzle.statements.truncate(statements);
            (self.notes, self.subscripts) = (notes, subscripts);
        })
    }

    /// Reads something with no regard to what has been read, only to see how it comes out.
    pub fn scratch(&self) -> Self {
        Self {
            casing: self.casing,
            plain: self.plain,
            ..Self::new(self.puzzle.rules, &self.blanks)
        }
    }

    pub fn has_calculation(&self) -> bool {
        !self.puzzle.statements.is_empty() || !self.puzzle.workings().is_empty()
    }

    /// The puzzle, with names that read back as the same letters.
    pub fn finish(mut self) -> (Alphametic, Notes) {
        let unknowns = &mut self.puzzle.unknowns;
        if self.casing == Casing::Turkish && unknowns.iter().any(|it| it.name == "i") {
            unknowns
                .iter_mut()
                .filter(|it| it.name == "I")
                .for_each(|it| it.name = "ı".into());
        }
        (self.puzzle, self.notes)
    }

    pub fn note(&mut self, note: impl Into<Message>) {
        self.notes.add(note);
    }

    pub fn note_box_as_letter(&mut self) {
        let advice = Setting::Blank.to('□') + " makes it a blank";
        self.note(Message::from("beside other shapes, □ was read as a letter").then(advice));
    }

    pub fn note_decimal_point(&mut self) {
        let advice = Setting::Blank.to('.') + " makes it a blank";
        self.note(Message::from("`.` was read as a decimal point").then(advice));
    }

    /// Whether the user named this glyph as a blank.
    pub fn is_named_blank(&self, text: &str, glyph: &Glyph) -> bool {
        self.blanks
            .iter()
            .any(|&blank| blank == glyph.char() || text[glyph.span.clone()].starts_with(blank))
    }

    /// The word that these glyphs spell. Each sign among them is a blank of its own.
    pub fn word(&mut self, text: &str, glyphs: &[Glyph]) -> Result<Word, Fault> {
        self.word_in(self.puzzle.rules.base, text, glyphs)
    }

    pub fn word_in(&mut self, base: u8, text: &str, glyphs: &[Glyph]) -> Result<Word, Fault> {
        let symbols = glyphs.iter().filter(|glyph| !glyph.is_white());
        let length = symbols.clone().count();
        if length > WORD_SYMBOLS {
            return Err(Fault::limit(
                span_of(glyphs),
                format!("this word has {length} symbols, and the limit is {WORD_SYMBOLS}"),
            ));
        }
        symbols
            .map(|glyph| self.symbol(base, text, glyph))
            .collect()
    }

    fn symbol(&mut self, base: u8, text: &str, glyph: &Glyph) -> Result<Symbol, Fault> {
        let digits_as_letters = self.puzzle.rules.digits_as_letters;
        let span = glyph.span.clone();
        match glyph.kind {
            _ if self.is_named_blank(text, glyph) => self.blank(span),
            Kind::Digit(digit) if !digits_as_letters && digit < base => Ok(Symbol::Digit(digit)),
            Kind::Digit(digit) if !digits_as_letters => Err(Fault::new(
                span,
                format!("{digit} is not a digit in base {base}"),
            )
            .help("quote a decimal number, as in '12', or use " + Setting::DigitsAsLetters)),
            Kind::Digit(_) | Kind::Letter(_) => {
                self.letter(glyph.char().encode_utf8(&mut [0; 4]), span)
            }
            Kind::Picture => self.letter(&text[glyph.span.clone()], span),
            _ => self.blank(span),
        }
    }

    pub fn letter(&mut self, name: &str, span: Range<usize>) -> Result<Symbol, Fault> {
        let key = self.casing.key(name);
        match self.keys.iter().position(|known| *known == key) {
            Some(index) => Ok(Symbol::Unknown(index as u16)),
            None => self.add(Unknown::letter(name), key, span),
        }
    }

    pub fn blank(&mut self, span: Range<usize>) -> Result<Symbol, Fault> {
        let number = self
            .puzzle
            .unknowns
            .iter()
            .filter(|unknown| unknown.is_blank())
            .count()
            + 1;
        self.add(
            Unknown {
                name: format!("□{number}"),
                role: sumsmith_model::Role::Blank,
            },
            String::new(),
            span,
        )
    }

    fn add(&mut self, unknown: Unknown, key: String, span: Range<usize>) -> Result<Symbol, Fault> {
        if self.closed {
            let what = if unknown.is_blank() {
                "a blank".into()
            } else {
                clipped(&unknown.name)
            };
            let fault = Fault::new(span, format!("{what} is not a letter of the puzzle"));
            return Err(
                match u8::from_str_radix(&unknown.name, self.puzzle.rules.base.into()) {
                    Ok(digit @ 10..) => fault.help(format!(
                        "for the digit {what}, write '{digit}' with its quotes"
                    )),
                    _ => fault,
                },
            );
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

    pub fn state(&mut self, constraint: Constraint, span: Range<usize>) -> Result<(), Fault> {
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
