//! Which formulas in a text are the puzzle, which are conditions or questions, and which are only examples.

use super::account::Account;
use super::items::{Form, Item};
use super::sentence::{Cue, Sentence, Use};
use super::vocabulary::is_filler;
use crate::builder::Builder;
use crate::glyph::{Glyph, span_of};
use crate::{layout, line};
use sumsmith_model::Constraint;
use sumsmith_model::Fault;
use sumsmith_model::prose::clipped;

/// A whole text, or what stands round a working that has been read.
pub struct Passage<'a> {
    pub text: &'a str,
    pub glyphs: &'a [Glyph],
    /// The byte at which that working starts.
    pub working_at: Option<usize>,
    pub as_typed: bool,
}

/// Whether it does arithmetic on something unknown, as no given and no worked example does.
fn is_calculation(item: &Item) -> bool {
    let is_unknown = |glyph: &Glyph| {
        glyph.is_symbol() && !glyph.is_digit() && glyph.char() != 'x' || glyph.is_sign("□?#*_")
    };
    let operates = item.has("+-*×·/÷:^√!²³%─_")
        || item.text.contains(" x ")
        || item.glyphs.iter().any(|it| it.subscript().is_some());
    item.states() && operates && item.glyphs.iter().any(is_unknown) && item.asked().is_none()
}

/// `A = 1` or `SEND = 9567`, and a sum in digits alone.
fn is_value(statement: &Constraint) -> bool {
    statement.sides().is_some_and(|(left, right)| {
        (left.word().is_some() || left.is_literal()) && right.is_literal()
    })
}

impl Passage<'_> {
    /// Reads the lines that are equations alone, and the calculations inside sentences.
    pub(super) fn read_puzzle(
        &self,
        sentences: &mut [Sentence],
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let calculations = || {
            sentences
                .iter()
                .flat_map(|it| it.items.iter().zip(&it.cues))
                .filter(|(item, _)| is_calculation(item))
        };
        let is_drawn = builder.has_calculation();
        let has_own = is_drawn || calculations().any(|(_, cue)| *cue != Some(Cue::Example));
        let is_in_capitals = calculations().any(|(item, _)| !item.has_small())
            || is_drawn && !has_small_letters(builder);
        let states = |it: &Sentence| {
            (0..it.items.len())
                .filter(|&at| it.items[at].states() && it.asked(at).is_none())
                .count()
        };
        let statements: usize = sentences.iter().map(states).sum();
        for sentence in sentences {
            for (at, item) in sentence.items.iter().enumerate() {
                let is_wanted = match item.form {
                    // With no other equation, `A + B = ?` keeps its blank.
                    _ if sentence.asked(at).is_some() => statements == 0 && !is_drawn,
                    Form::Expression => {
                        sentence.items.len() == 2
                            && item.has("+×^")
                            && !is_drawn
                            && sentence.items[1].text != "?"
                            && !(is_in_capitals && item.has_small())
                    }
                    _ if sentence.cues[at].is_some() && !is_calculation(item) => false,
                    _ if sentence.cues[at] == Some(Cue::Example) && has_own => false,
                    Form::Statement if is_in_capitals && item.has_small() => false,
                    Form::Line | Form::Statement if sentence.is_bare => {
                        !sentence.is_quoted(at) || is_calculation(item)
                    }
                    _ => {
                        is_calculation(item)
                            && !self.is_hedged(sentence, at, statements > 1 || is_drawn)
                    }
                };
                if !is_wanted {
                    continue;
                }
                match builder.attempt(|builder| self.read_whole(sentence, at, builder)) {
                    Ok(()) => sentence.uses[at] = Use::Read,
                    // Above a working it is a title, such as `== Easy ==`.
                    Err(_)
                        if self
                            .working_at
                            .is_some_and(|start| span_of(item.glyphs).start < start) => {}
                    Err(fault) => return Err(fault),
                }
            }
        }
        Ok(())
    }

    fn is_hedged(&self, sentence: &Sentence, at: usize, has_others: bool) -> bool {
        let items = at..at + 1;
        let is_beside_or = [at.wrapping_sub(1), at + 1]
            .iter()
            .any(|&at| sentence.items.get(at).is_some_and(|it| it.is("or")));
        let is_denied = sentence.loose(&items).any(|other| {
            other < at && sentence.items[other].is("not never whether show prove unless")
        });
        sentence.is_part_of_more(&items)
            || is_beside_or
            || has_others && (is_denied || sentence.asks_whether(&items))
    }

    fn read_whole(
        &self,
        sentence: &Sentence,
        at: usize,
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let (item, next) = (&sentence.items[at], &sentence.items[at + 1]);
        let mut glyphs = item.glyphs.to_vec();
        let may_be_blank =
            next.text == "?" && span_of(next.glyphs).start == span_of(item.glyphs).end;
        glyphs.extend(
            next.glyphs
                .iter()
                .filter(|_| may_be_blank && item.glyphs[item.glyphs.len() - 1].is_letter())
                .cloned(),
        );
        // A working that was run into one line may stand inside a sentence too.
        let is_inside = item.glyphs.len() < self.glyphs.len()
            && !self.as_typed
            && !builder.has_calculation()
            && !sentence.is_bare;
        if is_inside && layout::read(self.text, item.glyphs, builder)?.is_some() {
            return Ok(());
        }
        line::statements(self.text, &glyphs, builder)
    }

    /// Reads a given or a condition that stands in a sentence, unless the sentence does not assert it.
    pub(super) fn read_condition(&self, sentence: &mut Sentence, at: usize, builder: &mut Builder) {
        let (item, items) = (&sentence.items[at], at..at + 1);
        let is_hedged = sentence.is_in_doubt(&items)
            || sentence.asks_whether(&items)
            || sentence.is_part_of_more(&items);
        if is_hedged
            || item.has_small()
                && builder.has_calculation()
                && !has_small_letters(builder)
                && item.glyphs[1].is_letter()
        {
            return;
        }
        let read = builder.attempt(|builder| {
            let before = builder.puzzle.statements.len();
            line::statements(self.text, item.glyphs, builder).map_err(drop)?;
            let added = &builder.puzzle.statements[before..];
            let is_shown = sentence.cues[at].is_some() || sentence.is_quoted(at);
            let is_sample =
                sentence.cues[at] == Some(Cue::Example) || is_shown && added.iter().all(is_value);
            let is_worked = added.iter().all(|it| it.unknowns().is_empty());
            if before + builder.puzzle.workings().len() > 0 && (is_sample || is_worked) {
                Err(())
            } else {
                Ok(())
            }
        });
        if read.is_ok() {
            sentence.uses[at] = Use::Read;
            let is_unknown = |other: usize| {
                !is_filler(&sentence.items[other].text)
                    && !sentence.is_number[other]
                    && !sentence.items[other].states()
            };
            if sentence.loose(&items).any(is_unknown) {
                let condition = clipped(&self.text[span_of(item.glyphs)]);
                builder.note(format!(
                    "`{condition}` was taken to hold, though words beside it were not read"
                ));
            }
        }
    }

    /// Reads `A + B = ?`, or `A + B?` alone.
    pub(super) fn read_question(
        &self,
        sentence: &mut Sentence,
        at: usize,
        account: &mut Account,
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let item = &sentence.items[at];
        let is_alone = matches!(sentence.items, [only, mark] if only.form == Form::Expression && mark.text == "?");
        let Some(glyphs) = sentence
            .asked(at)
            .or(Some(item.glyphs).filter(|_| is_alone && at == 0))
        else {
            return Ok(());
        };
        match account.asked(self.text, glyphs, builder) {
            _ if sentence.is_part_of_more(&(at..at + 1)) => {}
            Some(expr)
                if builder
                    .puzzle
                    .question
                    .get_or_insert(sumsmith_model::Question::Value(expr.clone()))
                    .expr()
                    == Some(&expr) =>
            {
                sentence.uses[at] = Use::Read
            }
            // On a line of its own it is no chance remark, and its fault is worth naming.
            None if sentence.is_bare && !account.asks_for_box && !item.has_small() => {
                _ = line::expression(self.text, glyphs, builder)?
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn has_small_letters(builder: &Builder) -> bool {
    builder
        .puzzle
        .unknowns
        .iter()
        .any(|unknown| unknown.name.starts_with(char::is_lowercase))
}
