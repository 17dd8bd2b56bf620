//! What the words round a puzzle come to, beyond what they add to the puzzle itself.

use crate::builder::Builder;
use crate::glyph::{Glyph, span_of, trim};
use crate::line;
use sumsmith_model::prose::{clipped, printable};
use sumsmith_model::{Expr, Writer};

#[derive(Default)]
pub struct Account {
    pub title: Option<String>,
    pub unread: Vec<String>,
    /// A base that they name and that the puzzle was not read in.
    pub base: Option<u8>,
    /// They ask for the value of `□`, which was read as a blank.
    pub asks_for_box: bool,
}

impl Account {
    pub(super) fn leave(&mut self, text: &str) {
        self.unread.push(printable(
            &text.split_whitespace().collect::<Vec<_>>().join(" "),
        ));
    }

    /// Reads what a question is about, if it is made of the puzzle's letters.
    pub(super) fn asked(
        &mut self,
        text: &str,
        glyphs: &[Glyph],
        builder: &mut Builder,
    ) -> Option<Expr> {
        let is_first = builder.puzzle.question.is_none();
        self.asks_for_box |= is_first
            && builder.puzzle.has_blanks()
            && glyphs.iter().any(|glyph| glyph.is_sign("□"));
        let expr = builder
            .attempt(|builder| line::expression(text, glyphs, builder))
            .ok()?;
        doubt_coefficient(&expr, builder);
        Some(expr)
    }

    /// Reads a whole `find A + B`.
    pub fn find(&mut self, text: &str, directive: &[Glyph], builder: &mut Builder) {
        let glyphs = trim(&directive["find".len()..]);
        let is_english = glyphs.len() > 1
            && glyphs.iter().all(|glyph| glyph.char().is_lowercase())
            && !builder
                .puzzle
                .unknowns
                .iter()
                .any(|it| it.name.starts_with(char::is_lowercase));
        let asked = if is_english {
            None
        } else {
            self.asked(text, glyphs, builder)
        };
        if !asked.is_some_and(|expr| {
            builder
                .puzzle
                .question
                .get_or_insert(sumsmith_model::Question::Value(expr.clone()))
                .expr()
                == Some(&expr)
        }) {
            self.leave(&text[span_of(directive)]);
        }
    }
}

/// In `10A + B` the setter most likely multiplies, though in the puzzle symbols side by side are one number.
fn doubt_coefficient(asked: &Expr, builder: &mut Builder) {
    let mut doubted = None;
    asked.each_word(&mut |word| {
        let (last, factor) = (word[word.len() - 1], &word[..word.len() - 1]);
        if last.unknown().is_some()
            && !factor.is_empty()
            && factor.iter().all(|it| it.unknown().is_none())
        {
            doubted.get_or_insert(word);
        }
    });
    let Some(word) = doubted.filter(|_| asked.word().is_none()) else {
        return;
    };
    let word = clipped(&Writer::letters(&builder.puzzle).word(word));
    builder.note(format!(
        "in the question, {word} was read as one number; to multiply, write `*`"
    ));
}
