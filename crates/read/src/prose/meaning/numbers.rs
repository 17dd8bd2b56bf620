//! Numbers that words describe: "the four-digit number 4A5B", "a two-digit number N", "it".

use sumsmith_model::{Expr, Symbol, Word, Writer, message};

use super::{Failure, Interpreter, Outcome, require};
use crate::glyph::{Glyph, spelling};
use crate::line;
use crate::prose::grammar::{Head, Term};
use crate::prose::words::Form;

/// No number that words alone describe is longer, since each digit needs a letter.
const MOST_UNWRITTEN_DIGITS: u64 = 12;

impl Interpreter<'_> {
    /// Brings in a number with what its adjectives say. `is_definite` says that "the" stands before it.
    pub(super) fn described(
        &mut self,
        adjectives: &Term,
        name: &Term,
        is_definite: bool,
    ) -> Outcome<Expr> {
        let was_asking = std::mem::replace(&mut self.is_asking, false);
        let length = self.length_in(adjectives)?;
        let number = match name {
            Term::Item(index) => self.named(*index, length, was_asking)?,
            _ if self.state.topics.is_empty() => self.unwritten(length)?,
            _ => {
                // With more than its length, "the largest two-digit prime" is another number.
                let says_no_more = *adjectives == Term::Nothing
                    || matches!(adjectives.parts(), Some((Head::Length, _)));
                require(is_definite && says_no_more)?;
                self.topic()?
            }
        };
        self.assert_of(std::slice::from_ref(&number), adjectives)?;
        self.is_asking = was_asking;
        Ok(number)
    }

    /// The number of digits that a predicate says.
    pub(super) fn length_in(&mut self, predicate: &Term) -> Outcome<Option<u64>> {
        match predicate.parts() {
            Some((Head::Length, [length])) => self.small_number(length).map(Some),
            Some((Head::Both, parts)) => {
                for part in parts {
                    if let Some(length) = self.length_in(part)? {
                        return Ok(Some(length));
                    }
                }
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    /// The number that follows "the number". If it is only asked for, it says nothing of its first digit.
    fn named(&mut self, index: usize, length: Option<u64>, is_asked: bool) -> Outcome<Expr> {
        let item = &self.context.items[index];
        if let [letter] = item.glyphs
            && self.is_free(letter)
            && length != Some(1)
        {
            return self.unwritten_with_name(letter, length);
        }
        let is_in_small_letters = item.form == Form::Word && !item.looks_like_number();
        let builder = &self.state.builder;
        let has_known_letters = item
            .glyphs
            .iter()
            .all(|glyph| builder.known_letter(&glyph.char().to_string()).is_some());
        let number = if item.form == Form::Word && item.glyphs.len() > 1 && !item.is_figures() {
            require(
                !is_in_small_letters
                    || has_known_letters
                    || length == Some(item.glyphs.len() as u64),
            )?;
            line::subject(
                self.context.passage.text,
                item.glyphs,
                &mut self.state.builder,
            )?
        } else {
            self.formula(index)?
        };
        match &number {
            Expr::Word(word) if word.len() == 1 && length != Some(1) => {
                self.state.integers.extend(word.unknowns())
            }
            Expr::Word(word)
                if !word.is_literal()
                    && word.len() > 1
                    && !(is_asked && has_known_letters && length.is_none()) =>
            {
                self.add_topic(word)
            }
            _ => {}
        }
        Ok(number)
    }

    pub(super) fn unwritten_with_name(
        &mut self,
        name: &Glyph,
        length: Option<u64>,
    ) -> Outcome<Expr> {
        let number = self.unwritten(length)?;
        self.state
            .builder
            .define(&name.char().to_string(), number.clone(), name.span.clone())?;
        Ok(number)
    }

    /// A number that the text gives no letters. It must be the only thing that is unknown.
    fn unwritten(&mut self, length: Option<u64>) -> Outcome<Expr> {
        let length = length.ok_or(Failure::Unclear)?;
        require(
            (2..=MOST_UNWRITTEN_DIGITS).contains(&length)
                && self.state.builder.puzzle.unknowns.is_empty(),
        )?;
        let names = self.state.fresh_letters(self.context);
        let mut symbols: Vec<Symbol> = Vec::new();
        for name in names.get(..length as usize).ok_or(Failure::Unclear)? {
            symbols.push(self.state.builder.letter(name, 0..0)?);
        }
        let word: Word = symbols.into_iter().collect();
        let written = Writer::letters(&self.state.builder.puzzle).word(&word);
        self.state
            .builder
            .note(message!("read-number-written-as", word = written));
        self.add_topic(&word);
        self.state.unwritten = Some(word.clone());
        Ok(word.into())
    }

    pub(super) fn add_topic(&mut self, word: &Word) {
        self.state.builder.describe(&word.into());
        if !self.state.topics.contains(word) {
            self.state.topics.push(word.clone());
        }
    }

    pub(super) fn is_topic(&self, typed: &[Glyph]) -> bool {
        let writer = Writer::letters(&self.state.builder.puzzle);
        self.state
            .topics
            .iter()
            .any(|topic| writer.word(topic) == spelling(typed))
    }

    /// The number in question, if there is just one and no calculation has others.
    pub(super) fn topic(&self) -> Outcome<Expr> {
        let builder = &self.state.builder;
        require(!builder.usage.has_calculation_on_words && builder.puzzle.workings().is_empty())?;
        match &self.state.topics[..] {
            [only] => Ok(only.into()),
            _ => Err(Failure::Unclear),
        }
    }
}
