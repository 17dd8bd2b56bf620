//! `--where` for a permutation. Each name is handed to the puzzle reader as a letter of its own,
//! and each Prolog operator as the sign that means the same.

use std::ops::Range;

use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Comparison, Constraint, Error, Expr, Fault, LetterRules, Property, Setting, message,
};

use super::{Permutation, Value};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, scan};
use crate::line;

/// The start of a run of over 40,000 caseless letters.
const STAND_INS: u32 = 0x20000;
const SIGNS: [(&str, &str); 7] = [
    ("=:=", "="),
    ("=\\=", "≠"),
    ("\\==", "≠"),
    ("\\=", "≠"),
    ("=<", "≤"),
    ("#=", "="),
    ("#\\=", "≠"),
];
const WORDS: [(&str, &str); 3] = [("mod", "%"), ("div", "//"), ("is", "=")];

fn stand_in(index: usize) -> char {
    char::from_u32(STAND_INS + index as u32).unwrap_or_default()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// What a condition may mention.
struct Vocabulary {
    /// The names and then, if they are atoms, the values.
    known: Vec<String>,
    has_atoms: bool,
}

pub(super) fn read_all(conditions: &[String], permutation: &mut Permutation) -> Result<(), Error> {
    let mut vocabulary = Vocabulary {
        known: permutation.names.clone(),
        has_atoms: permutation.integers().is_none(),
    };
    if vocabulary.has_atoms {
        vocabulary
            .known
            .extend(permutation.values.iter().map(Value::to_string));
    }
    let names = permutation.names.len();
    let mut builder = Builder::new(LetterRules::default(), &[]);
    for text in conditions {
        read(text, names, &vocabulary, &mut builder)
            .map_err(|fault| fault.within(text).in_option(Setting::Where))?;
    }
    for unknown in builder.puzzle.unknowns.iter().skip(names) {
        let indices = unknown
            .name
            .chars()
            .map(|letter| (u32::from(letter) - STAND_INS) as usize);
        permutation.cited.extend(indices.map(|index| index - names));
    }
    permutation.conditions = builder.puzzle.statements;
    Ok(())
}

fn read(
    text: &str,
    names: usize,
    vocabulary: &Vocabulary,
    builder: &mut Builder,
) -> Result<(), Fault> {
    for index in 0..names {
        builder.letter(&stand_in(index).to_string(), 0..0)?;
    }
    let before = builder.puzzle.statements.len();
    line::statements(text, &vocabulary.glyphs(text)?, builder)?;
    let added = &builder.puzzle.statements[before..];
    if builder.puzzle.has_blanks()
        || added.is_empty()
        || added
            .iter()
            .any(|condition| matches!(condition, Constraint::Any(_)))
    {
        return Err(Fault::new(
            0..text.len(),
            message!("read-permute-not-a-condition"),
        ));
    }
    if vocabulary.has_atoms && !added.iter().all(compares_two) {
        return Err(Fault::new(
            0..text.len(),
            message!("read-permute-atoms-compare"),
        ));
    }
    Ok(())
}

fn compares_two(condition: &Constraint) -> bool {
    let is_one = |side: &Expr| {
        side.word()
            .is_some_and(|word| word.len() == 1 && !word.is_literal())
    };
    matches!(condition, Constraint::Compare(left, Comparison::Equal | Comparison::NotEqual, right) if is_one(left) && is_one(right))
}

/// The glyphs of a text, all at one span of another.
fn glyphs_at(text: &str, span: &Range<usize>) -> Vec<Glyph> {
    scan(text)
        .into_iter()
        .map(|glyph| Glyph {
            span: span.clone(),
            ..glyph
        })
        .collect()
}

impl Vocabulary {
    fn glyphs(&self, text: &str) -> Result<Vec<Glyph>, Fault> {
        let mut glyphs = Vec::new();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            let word = rest
                .split(|character| !is_in_name(character))
                .next()
                .unwrap_or_default();
            let sign = SIGNS.iter().find(|(typed, _)| rest.starts_with(typed));
            let operator = sign.or(WORDS.iter().find(|(typed, _)| *typed == word));
            let span;
            if let Some(index) = self.name_at(rest) {
                span = start..start + self.known[index].len();
                glyphs.extend(glyphs_at(&stand_in(index).to_string(), &span));
            } else if let Some((typed, sign)) = operator {
                span = start..start + typed.len();
                glyphs.extend(glyphs_at(sign, &span));
            } else {
                span = start..start + word.len().max(first.len_utf8());
                glyphs.extend(self.other(&text[span.clone()], &span)?);
            }
            start = span.end;
        }
        Ok(glyphs)
    }

    /// The index of the longest name that this text starts with.
    fn name_at(&self, text: &str) -> Option<usize> {
        let starts = |name: &str| {
            !name.is_empty()
                && text
                    .strip_prefix(name)
                    .is_some_and(|rest| !rest.starts_with(is_in_name))
        };
        // `max_by_key` keeps the last of equals, and a name wins over a value.
        let indices = (0..self.known.len())
            .rev()
            .filter(|&index| starts(&self.known[index]));
        indices.max_by_key(|&index| self.known[index].len())
    }

    /// The glyphs of a sign, or of a word that is no name.
    fn other(&self, typed: &str, span: &Range<usize>) -> Result<Vec<Glyph>, Fault> {
        let unknown = || {
            let what = message!(
                "read-permute-unknown-name",
                name = clipped(typed),
                atoms = self.has_atoms
            );
            Fault::new(span.clone(), what)
        };
        if self.has_atoms && typed == "'" {
            return Ok(Vec::new());
        }
        let is_keyword = matches!(typed, "and" | "sqrt")
            || Property::ALL
                .iter()
                .any(|property| property.name() == typed);
        let is_number = !self.has_atoms && typed.bytes().all(|byte| byte.is_ascii_digit());
        if is_keyword || is_number || !typed.starts_with(is_in_name) {
            let glyphs = glyphs_at(typed, span);
            let has_picture = glyphs.iter().any(|glyph| glyph.kind == Kind::Picture);
            return if has_picture {
                Err(unknown())
            } else {
                Ok(glyphs)
            };
        }
        // Names of one letter in a row are a decimal number, as in a puzzle.
        let mut letters = String::new();
        for letter in typed.chars() {
            match self.known.iter().position(|name| name.chars().eq([letter])) {
                Some(index) if !self.has_atoms => letters.push(stand_in(index)),
                _ => return Err(unknown()),
            }
        }
        Ok(glyphs_at(&letters, span))
    }
}
