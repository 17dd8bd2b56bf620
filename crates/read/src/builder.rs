//! Gathers an alphametic as its text is read: one unknown for each letter and each blank.

use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigInt;
use sumsmith_model::limits::{CONSTRAINTS, UNKNOWNS, WORD_SYMBOLS};
use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Comparison, Constraint, Expr, Fault, LeadingZeros, LetterRules, Message, NO_UNKNOWNS, Notation,
    Puzzle, Role, Setting, Symbol, Unknown, Word, Written, message,
};

use crate::case::Casing;
use crate::condition::Condition;
use crate::glyph::{Glyph, Kind, span_of};

/// The symbols, signs and spaces of what one name stands for.
pub(crate) const NAME_SYMBOLS: usize = 400;

/// The bases of what has no subscript, where subscripts have set the puzzle's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlainBases {
    pub numbers: u8,
    pub words: u8,
}

/// What the equations have shown of subscripts so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Subscripts {
    pub greatest: Option<u8>,
    /// The unknowns of the words that have one.
    pub marked: BTreeSet<usize>,
    /// Some word of several symbols, not all of them digits, has none.
    pub has_plain_word: bool,
}

/// How the letters have been used so far. That decides the rules which the text leaves unsaid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    /// The unknowns of the numbers that words describe, as in "4A5B is divisible by 45".
    pub described: BTreeSet<usize>,
    /// The unknowns of equations in signs.
    pub calculated: BTreeSet<usize>,
    /// An equation in signs has a number of several digits that are not all known.
    pub has_calculation_on_words: bool,
    /// The text says that the letters differ.
    pub says_distinct: bool,
    /// The unknowns that were typed as numbers of one digit.
    pub alone: BTreeSet<usize>,
    /// Some number was taken apart into words of one digit each.
    pub has_split_number: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Builder {
    pub puzzle: Puzzle,
    /// Characters that the user named as blanks.
    pub blanks: Vec<char>,
    /// No new letter or blank may appear, as in a `--where` condition.
    pub closed: bool,
    pub casing: Casing,
    pub plain: PlainBases,
    pub subscripts: Subscripts,
    pub usage: Usage,
    /// For each unknown, what makes another spelling the same letter; empty for a blank.
    keys: Vec<String>,
    /// The key of each name that stands for a number, with that number.
    names: Vec<(String, Expr)>,
}

impl Builder {
    pub fn new(rules: LetterRules, blanks: &[char]) -> Self {
        Self {
            puzzle: Puzzle {
                rules,
                ..Puzzle::default()
            },
            blanks: blanks.to_vec(),
            closed: false,
            casing: Casing::Usual,
            plain: PlainBases {
                numbers: rules.base,
                words: rules.base,
            },
            subscripts: Subscripts::default(),
            usage: Usage::default(),
            keys: Vec::new(),
            names: Vec::new(),
        }
    }

    /// Reads something, and forgets all of it if that fails.
    pub fn attempt<T, E>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let before = self.clone();
        let outcome = read(self);
        if outcome.is_err() {
            *self = before;
        }
        outcome
    }

    /// A builder that has read nothing yet, only to see how something comes out.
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

    /// Whether words describe a number, and no calculation makes its letters differ.
    pub fn only_describes(&self) -> bool {
        let usage = &self.usage;
        !usage.described.is_empty()
            && !usage.has_calculation_on_words
            && usage.calculated.is_subset(&usage.described)
            && self.puzzle.workings().is_empty()
    }

    /// Lets letters be equal if the text only describes a number and does not say that they differ.
    pub fn settle_sharing(&mut self) {
        if self.only_describes() && !self.usage.says_distinct && self.puzzle.letters().count() > 1 {
            self.puzzle.rules.shared_digits = true;
        }
    }

    /// The puzzle, with names that read back as the same letters.
    pub fn finish(mut self) -> Puzzle {
        if self.usage.has_split_number && self.puzzle.rules.leading_zeros == LeadingZeros::Never {
            self.spell_out_no_zeros();
        }
        let unknowns = &mut self.puzzle.unknowns;
        if self.casing == Casing::Turkish && unknowns.iter().any(|unknown| unknown.name == "i") {
            for unknown in unknowns {
                if unknown.name == "I" {
                    unknown.name = "ı".into();
                }
            }
        }
        self.puzzle
    }

    /// The rule `never` would keep each digit of a split number from 0, as it is a word of one
    /// letter. So the rule gives way to a condition on each letter that was typed alone.
    fn spell_out_no_zeros(&mut self) {
        let mut alone = std::mem::take(&mut self.usage.alone);
        for working in self.puzzle.workings() {
            for number in working.numbers() {
                if number.len() == 1 {
                    alone.extend(number.unknowns());
                }
            }
        }
        self.puzzle.rules.leading_zeros = LeadingZeros::Single;
        let givens = self.puzzle.givens();
        for unknown in alone {
            let zero = self.constant(BigInt::ZERO);
            let positive = Constraint::Compare(digit_of(unknown), Comparison::Greater, zero);
            if givens[unknown].is_none() && !self.puzzle.statements.contains(&positive) {
                self.puzzle.statements.push(positive);
            }
        }
    }

    pub fn note(&mut self, note: Message) {
        self.puzzle.notes.add(note);
    }

    /// Notes what a character was read as, and how to have it read as a blank.
    pub fn note_not_blank(&mut self, what: Message, character: char) {
        let advice = message!(
            "read-makes-it-a-blank",
            option = Setting::Blank.to(character)
        );
        self.note(Message::advice([what, advice]));
    }

    pub fn note_box_as_letter(&mut self) {
        self.note_not_blank(message!("read-box-as-letter"), '□');
    }

    pub fn note_decimal_point(&mut self) {
        self.note_not_blank(message!("read-dot-as-point"), '.');
    }

    pub fn state(
        &mut self,
        condition: impl Into<Condition>,
        span: Range<usize>,
    ) -> Result<(), Fault> {
        let Condition { constraints, form } = condition.into();
        if self.puzzle.statements.len() + constraints.len() > CONSTRAINTS {
            return Err(Fault::limit(
                span,
                message!("read-too-many-constraints", limit = CONSTRAINTS),
            )
            .help(message!("read-if-list-use-batch", option = Setting::Batch)));
        }
        if let Some(form) = form {
            self.puzzle.written.push(Written {
                form,
                meaning: constraints.clone(),
            });
        }
        self.puzzle.statements.extend(constraints);
        Ok(())
    }

    /// Records that words say something of this number.
    pub fn describe(&mut self, number: &Expr) {
        number.each_word(&mut |word| {
            if word.len() > 1 {
                self.usage.described.extend(word.unknowns());
            }
        });
    }
}

/// Plain numbers.
impl Builder {
    /// A decimal number: in plain figures where those mean the same, and otherwise as a constant.
    pub fn constant(&self, value: BigInt) -> Expr {
        let rules = self.puzzle.rules;
        let is_same = rules.base == 10 || value < rules.base.min(10).into();
        if !is_same || value < BigInt::ZERO || rules.digits_as_letters || rules.exclusive_blanks {
            return Expr::Constant(value);
        }
        Expr::Word(
            value
                .to_radix_be(10)
                .1
                .into_iter()
                .map(Symbol::Digit)
                .collect(),
        )
    }

    /// The expression, but a bare constant as [`Self::constant`] gives it.
    pub fn in_figures(&self, expr: &Expr) -> Expr {
        match expr {
            Expr::Constant(value) => self.constant(value.clone()),
            _ => expr.clone(),
        }
    }

    /// The expression, but bare figures as a constant, which is written in decimal in every base.
    pub fn in_decimal(&self, expr: Expr) -> Expr {
        if let Expr::Word(word) = &expr
            && word.is_literal()
            && let Some(value) = word.value(self.puzzle.base(), NO_UNKNOWNS).whole()
        {
            return Expr::Constant(value);
        }
        expr
    }
}

/// Letters, blanks and names.
impl Builder {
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
                message!("read-word-too-long", length = length, limit = WORD_SYMBOLS),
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
                message!("read-not-a-digit-in-base", digit = digit, base = base),
            )
            .help(Message::advice([
                message!("read-quote-a-decimal"),
                message!(
                    "read-if-digits-are-letters",
                    option = Setting::DigitsAsLetters
                ),
            ]))),
            Kind::Digit(_) | Kind::Letter(_) => {
                self.letter(glyph.char().encode_utf8(&mut [0; 4]), span)
            }
            Kind::Picture => self.letter(&text[glyph.span.clone()], span),
            _ => self.blank(span),
        }
    }

    /// The index of the letter with this name, if it has been read.
    pub fn known_letter(&self, name: &str) -> Option<usize> {
        let key = self.casing.key(name);
        self.keys.iter().position(|known| *known == key)
    }

    pub fn letter(&mut self, name: &str, span: Range<usize>) -> Result<Symbol, Fault> {
        if let Some(index) = self.known_letter(name) {
            return Ok(Symbol::Unknown(index as u16));
        }
        if self.named(name).is_some() {
            return Err(name_is_letter(name, span));
        }
        self.add(Unknown::letter(name), self.casing.key(name), span)
    }

    fn blank(&mut self, span: Range<usize>) -> Result<Symbol, Fault> {
        let blank = Unknown::unnamed(self.puzzle.blanks().count() + 1, Role::Blank);
        self.add(blank, String::new(), span)
    }

    /// Gives a blank a letter, so that it can be written more than once.
    pub fn name_blank(&mut self, blank: usize, name: &str) {
        self.keys[blank] = self.casing.key(name);
        self.puzzle.unknowns[blank] = Unknown::letter(name);
    }

    fn add(&mut self, unknown: Unknown, key: String, span: Range<usize>) -> Result<Symbol, Fault> {
        if self.closed {
            return Err(self.stranger(&unknown, span));
        }
        if self.keys.len() == UNKNOWNS {
            return Err(Fault::limit(
                span,
                message!("read-too-many-unknowns", limit = UNKNOWNS),
            ));
        }
        self.keys.push(key);
        self.puzzle.unknowns.push(unknown);
        Ok(Symbol::Unknown(self.keys.len() as u16 - 1))
    }

    /// The fault of an unknown that the puzzle does not have.
    fn stranger(&self, unknown: &Unknown, span: Range<usize>) -> Fault {
        if unknown.is_blank() {
            return Fault::new(span, message!("read-blank-not-in-puzzle"));
        }
        let letter = clipped(&unknown.name);
        let fault = Fault::new(
            span,
            message!("read-letter-not-in-puzzle", letter = &letter),
        );
        match u8::from_str_radix(&unknown.name, self.puzzle.rules.base.into()) {
            Ok(value @ 10..) => fault.help(message!(
                "read-quote-the-digit",
                digit = letter,
                value = value
            )),
            _ => fault,
        }
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// The number that a name stands for.
    pub fn named(&self, name: &str) -> Option<&Expr> {
        let key = self.casing.key(name);
        self.names
            .iter()
            .find(|(known, _)| *known == key)
            .map(|(_, number)| number)
    }

    /// Lets a name stand for a number from now on.
    pub fn define(&mut self, name: &str, number: Expr, span: Range<usize>) -> Result<(), Fault> {
        if self.known_letter(name).is_some() {
            return Err(name_is_letter(name, span));
        }
        if self.named(name).is_some() {
            return Err(Fault::new(
                span,
                message!("read-name-twice", name = clipped(name)),
            ));
        }
        // A name is written out wherever it is used, so names of names could grow without end.
        let length = number.tokens(Notation::Typed).len();
        if length > NAME_SYMBOLS {
            return Err(Fault::limit(
                span,
                message!("read-word-too-long", length = length, limit = NAME_SYMBOLS),
            ));
        }
        self.names.push((self.casing.key(name), number));
        Ok(())
    }
}

fn name_is_letter(name: &str, span: Range<usize>) -> Fault {
    Fault::new(span, message!("read-name-is-letter", name = clipped(name)))
        .help(message!("read-let-comes-first"))
}

/// An unknown as a number of one digit.
pub(crate) fn digit_of(unknown: usize) -> Expr {
    Symbol::Unknown(unknown as u16).into()
}
