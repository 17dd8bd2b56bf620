//! The parser's place among the lexemes, and the faults that any part of it can meet.

use std::ops::Range;

use sumsmith_model::limits::NESTING;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Constraint, Expr, Fault, Message, Setting, Token, message};

use super::lexer::{Lexeme, Spanned, lexemes};
use crate::builder::Builder;
use crate::glyph::{Glyph, span_of, trim};

pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub builder: &'a mut Builder,
    lexemes: Vec<Spanned>,
    /// The index of the next lexeme.
    pub position: usize,
    /// The byte after the last.
    end: usize,
    depth: usize,
    /// How many times a name has been written out.
    pub names_used: usize,
    /// What is read must hold, so that a number's base limits its digits.
    pub binds: bool,
    /// What the numbers of the present statement have shown.
    pub seen: Seen,
}

/// What the numbers of one statement have shown.
#[derive(Default)]
pub(super) struct Seen {
    /// What their bases say of their digits.
    pub bounds: Vec<Constraint>,
    /// How to write each, by the index of its lexeme.
    pub spellings: Vec<(usize, Spelling)>,
    /// One of them is a sum of its digits that nobody would recognise.
    pub is_spelt_out: bool,
    /// The unknowns that were typed, and did not come with a name.
    pub typed: Vec<usize>,
    /// One that was typed has several digits, and not all of them are known.
    pub has_long_word: bool,
}

pub(super) enum Spelling {
    Tokens(Vec<Token>),
    /// As its expression is written.
    Usual(Expr),
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, glyphs: &[Glyph], builder: &'a mut Builder) -> Result<Self, Fault> {
        let glyphs = trim(glyphs);
        Ok(Self {
            text,
            lexemes: lexemes(text, glyphs, builder)?,
            builder,
            position: 0,
            end: span_of(glyphs).end,
            depth: 0,
            names_used: 0,
            binds: true,
            seen: Seen::default(),
        })
    }

    pub fn lexeme_at(&self, index: usize) -> Option<&Lexeme> {
        self.lexemes.get(index).map(|spanned| &spanned.lexeme)
    }

    /// The lexeme that stands this far past the next.
    pub fn ahead(&self, distance: usize) -> Option<&Lexeme> {
        self.lexeme_at(self.position + distance)
    }

    pub fn peek(&self) -> Option<&Lexeme> {
        self.ahead(0)
    }

    /// Passes the next lexeme, if it is this one.
    pub fn eat(&mut self, lexeme: &Lexeme) -> bool {
        let found = self.peek() == Some(lexeme);
        if found {
            self.position += 1;
        }
        found
    }

    /// The bytes of the next lexeme, or the end of the text.
    pub fn span(&self) -> Range<usize> {
        match self.lexemes.get(self.position) {
            Some(next) => next.span.clone(),
            None => self.end..self.end,
        }
    }

    pub fn typed(&self, index: usize) -> &'a str {
        &self.text[self.lexemes[index].span.clone()]
    }

    /// The bounds that have been seen and are not yet among the puzzle's statements.
    pub fn take_bounds(&mut self) -> Vec<Constraint> {
        let mut bounds = Vec::new();
        for bound in std::mem::take(&mut self.seen.bounds) {
            if !bounds.contains(&bound) && !self.builder.puzzle.statements.contains(&bound) {
                bounds.push(bound);
            }
        }
        bounds
    }

    /// Whether the lexeme this far ahead opens brackets round conditions, and not round a number.
    pub fn opens_conditions(&self, distance: usize) -> bool {
        if self.ahead(distance) != Some(&Lexeme::Open) {
            return false;
        }
        let mut depth = 0;
        for spanned in &self.lexemes[self.position + distance..] {
            match spanned.lexeme {
                Lexeme::Open => depth += 1,
                Lexeme::Close if depth == 1 => return false,
                Lexeme::Close => depth -= 1,
                Lexeme::Compare(_)
                | Lexeme::And
                | Lexeme::Or
                | Lexeme::Is
                | Lexeme::IsDivisibleBy => return true,
                _ => {}
            }
            if depth > NESTING {
                break;
            }
        }
        false
    }

    /// Reads something that stands inside another thing.
    pub fn nested<T>(&mut self, read: fn(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.depth == NESTING {
            return Err(Fault::limit(
                self.span(),
                message!("read-nested-too-deep", limit = NESTING),
            ));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    /// Passes the bracket that closes the one at this span.
    pub fn close(&mut self, open: Range<usize>) -> Result<(), Fault> {
        if self.eat(&Lexeme::Close) {
            return Ok(());
        }
        match self.peek() {
            Some(next) if !next.ends_statement() && !matches!(next, Lexeme::Compare(_)) => {
                Err(self.stray())
            }
            _ => Err(Fault::new(open, message!("read-bracket-never-closed"))
                .help(message!("read-expected-closing-bracket"))),
        }
    }

    /// The fault of a lexeme that stands where an operator or the end is due.
    pub fn stray(&self) -> Fault {
        let span = self.span();
        match self.peek() {
            Some(Lexeme::Close) => Fault::new(span, message!("read-bracket-closes-nothing"))
                .help(message!("read-remove-bracket")),
            Some(next) if !next.ends_statement() && !matches!(next, Lexeme::Compare(_)) => {
                let word = clipped(self.typed(self.position));
                let previous = clipped(self.typed(self.position - 1));
                Fault::new(
                    span,
                    message!("read-no-operator", word = word, previous = previous),
                )
                .help(message!("read-expected-operator-before"))
            }
            _ => Fault::new(span, message!("read-only-an-expression")),
        }
    }

    /// The fault of a place where a word is due.
    pub fn missing(&self) -> Fault {
        let what = if self.position > 0 && !self.lexemes[self.position - 1].lexeme.ends_statement()
        {
            message!(
                "read-word-missing-after",
                sign = clipped(self.typed(self.position - 1))
            )
        } else if self.peek().is_some() {
            message!(
                "read-word-missing-before",
                sign = clipped(self.typed(self.position))
            )
        } else {
            message!("read-no-expression")
        };
        let mut advice = vec![message!("read-expected-word")];
        if self.text[self.span()].starts_with('*') {
            advice.push(message!(
                "read-if-star-is-blank",
                option = Setting::Blank.to('*')
            ));
        }
        Fault::new(self.span(), what).help(Message::advice(advice))
    }
}
