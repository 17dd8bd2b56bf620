//! Prose as a row of items: words, formulas and marks, in any language.

mod choices;
mod labels;
mod lines;
mod roles;
mod runs;

use std::ops::Range;

pub(super) use lines::may_mislead;
pub(super) use roles::is_unspaced;

use super::grammar;
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, span_of, trim};
use crate::line;
use roles::{COMPARISONS, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// A word or a number. In a script without spaces, one letter.
    Word,
    Expression,
    /// It compares, or names a property as `prime(AB)` does.
    Statement,
    /// `A + B = ?`, where that is a question.
    Asked,
    /// The number of an exercise.
    Label,
    Mark,
    Quote,
    /// The end of a sentence.
    Stop,
    LineEnd,
}

#[derive(Clone, Debug)]
pub(super) struct Item<'a> {
    pub form: Form,
    pub glyphs: &'a [Glyph],
    /// As the grammars spell it: in lower case, and without accents.
    pub text: String,
}

impl<'a> Item<'a> {
    fn new(form: Form, glyphs: &'a [Glyph], source: &str) -> Self {
        let mut typed = String::new();
        for glyph in glyphs {
            match glyph.kind {
                Kind::Picture => typed += &source[glyph.span.clone()],
                _ => typed.push(glyph.char()),
            }
        }
        Self {
            form,
            glyphs,
            text: grammar::folded(&typed),
        }
    }

    pub fn span(&self) -> Range<usize> {
        span_of(self.glyphs)
    }

    pub fn has(&self, signs: &str) -> bool {
        self.glyphs.iter().any(|glyph| glyph.is_sign(signs))
    }

    /// Whether it has small letters other than those of `x` and of a function's name.
    pub fn has_small(&self) -> bool {
        runs::has_small(self.glyphs)
    }

    pub fn is_formula(&self) -> bool {
        matches!(self.form, Form::Expression | Form::Statement | Form::Asked)
    }

    /// Whether it is a whole number in figures.
    pub fn is_figures(&self) -> bool {
        self.form == Form::Word
            && self
                .glyphs
                .iter()
                .all(|glyph| glyph.is_digit() || glyph.is_sign(","))
    }

    /// Whether it is a word that is written as only a puzzle's numbers are: `AB`, `x`, `2dd5` or `4□`.
    pub fn looks_like_number(&self) -> bool {
        const ENDINGS: [&str; 5] = ["st", "nd", "rd", "th", "s"];
        if self.form != Form::Word || self.is_figures() || self.text.starts_with(is_unspaced) {
            return false;
        }
        let ending = self
            .text
            .trim_start_matches(|character: char| character.is_ascii_digit());
        let is_ordinal =
            ending.len() < self.text.len() && self.has_small() && ENDINGS.contains(&ending);
        let has_figure = self
            .glyphs
            .iter()
            .any(|glyph| !glyph.is_letter() && !glyph.is_sign(".-"));
        self.glyphs.len() == 1 || !self.has_small() || has_figure && !is_ordinal
    }

    /// Whether it does arithmetic on something unknown, as no given and no worked example does.
    pub fn is_calculation(&self) -> bool {
        let is_unknown = |glyph: &Glyph| {
            glyph.is_symbol() && !glyph.is_digit() && glyph.char() != 'x' || glyph.is_sign("□?#*_")
        };
        let operates = self.has("+-*×·/÷:^√!²³%─_")
            || self.text.contains(" x ")
            || self.glyphs.iter().any(|glyph| glyph.subscript().is_some());
        self.form == Form::Statement && operates && self.glyphs.iter().any(is_unknown)
    }

    /// The `A + B` of `A + B = ?`, of `A + B = ___`, or of a sentence that breaks off with `A + B =`.
    pub fn asked(&self) -> Option<&'a [Glyph]> {
        let equals = self.glyphs.iter().rposition(|glyph| glyph.is_sign("="))?;
        let left = trim(&self.glyphs[..equals]);
        let right = trim(&self.glyphs[equals + 1..]);
        let is_all = |signs: &str| {
            right
                .iter()
                .all(|glyph| glyph.is_sign(signs) || glyph.is_space())
        };
        let is_open = is_all("?") || is_all("()") || is_all("_.") && right.len() > 2;
        let is_one_side = !left.is_empty()
            && !left
                .iter()
                .any(|glyph| glyph.is_sign("?") || glyph.is_sign(COMPARISONS));
        (is_open && is_one_side).then_some(left)
    }
}

/// The items of a text, with each line's end. Quotes and lists of choices are left out.
pub(super) fn of<'a>(text: &str, glyphs: &'a [Glyph], builder: &Builder) -> Vec<Item<'a>> {
    let choices = choices::find(glyphs).unwrap_or(0..0);
    let mut items = Vec::new();
    for part in [&glyphs[..choices.start], &glyphs[choices.end..]] {
        for line in lines::unwrapped(part) {
            items.extend(of_line(text, line, builder));
            items.push(Item::new(Form::LineEnd, &[], text));
        }
    }
    items.retain(|item| item.form != Form::Quote);
    items
}

fn of_line<'a>(text: &str, line: &'a [Glyph], builder: &Builder) -> Vec<Item<'a>> {
    let unspaced_is_prose = !lines::computes_with_unspaced(text, line, builder);
    let mut roles = roles::of(text, line, unspaced_is_prose, builder);
    if !unspaced_is_prose {
        mark_unspaced_prose(line, &mut roles);
    }
    let mut items: Vec<Item> = runs::of(line, &roles)
        .into_iter()
        .map(|run| Item::new(run.form, &line[run.range], text))
        .collect();
    let labels = usize::from(items.first().is_some_and(|item| item.form == Form::Label));
    let label_length = items[..labels]
        .first()
        .map_or(0, |label| label.glyphs.len());
    let rest = trim(&line[label_length..]);
    if !rest.is_empty()
        && !has_prose(&items[labels..], line, &roles)
        && line::statements(text, rest, &mut builder.scratch()).is_ok()
    {
        items.truncate(labels);
        items.push(Item::new(Form::Statement, rest, text));
    }
    items
}

/// In a line that computes with Chinese letters, those that no sign joins to a formula are still prose.
fn mark_unspaced_prose(line: &[Glyph], roles: &mut [Role]) {
    let is_mark = |role: &Role| matches!(role, Role::Mark | Role::Stop | Role::Quote);
    let mut start = 0;
    for clause in roles.split_inclusive_mut(is_mark) {
        if !clause.contains(&Role::Joint) {
            for (role, glyph) in clause.iter_mut().zip(&line[start..]) {
                if roles::is_unspaced_letter(glyph) {
                    *role = Role::Unspaced;
                }
            }
        }
        start += clause.len();
    }
}

/// Whether a line shows prose, even if it would also read as equations.
fn has_prose(items: &[Item], line: &[Glyph], roles: &[Role]) -> bool {
    let is_prose_word = |item: &Item| {
        item.form == Form::Word
            && item.text.len() > 1
            && item.has_small()
            && grammar::is_known_word(&item.text)
            && !line::is_reserved(&item.text)
    };
    // Where a puzzle's own words have small letters, one more after a minus is a term, however common.
    let ends_in_term = matches!(items, [formula, dash, _] if formula.form == Form::Statement && formula.has_small() && dash.has("-"));
    let is_dash =
        |(index, item): (usize, &Item)| item.text == "-" || index > 0 && item.text.starts_with('-');
    let has_dashed_words =
        !ends_in_term && items.iter().any(is_prose_word) && items.iter().enumerate().any(is_dash);
    has_dashed_words
        || roles
            .iter()
            .any(|role| matches!(role, Role::Unspaced | Role::Quote))
        || items
            .iter()
            .any(|item| item.text == ":" || item.form == Form::Statement && item.asked().is_some())
        || lines::has_prose_for_number(line)
}
