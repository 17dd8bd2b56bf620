//! `--where` for a permutation. Each name is handed to the puzzle reader as a letter of its own,
//! and each Prolog operator as the sign that means the same.

use std::ops::Range;

use super::{Permutation, Value};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, scan};
use crate::line;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Comparison, Constraint, Expr, LetterRules, Property};
use sumsmith_model::{Error, Fault, Setting};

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

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn read_all(conditions: &[String], permutation: &mut Permutation) -> Result<(), Error> {
    let mut builder = Builder::new(LetterRules::default(), &[]);
    let has_atoms = permutation.integers().is_none();
    let mut known = permutation.names.clone();
    known.extend(
        permutation
            .values
            .iter()
            .filter(|_| has_atoms)
            .map(Value::to_string),
    );
    for text in conditions {
        let mut read = || {
            for index in 0..permutation.names.len() {
                builder.letter(&stand_in(index).to_string(), 0..0)?;
            }
            let before = builder.puzzle.statements.len();
            line::statements(text, &glyphs(text, &known, has_atoms)?, &mut builder)?;
            let added = &builder.puzzle.statements[before..];
            match builder
                .puzzle
                .unknowns
                .iter()
                .any(|unknown| unknown.is_blank())
                || added.is_empty()
            {
                true => Err(Fault::new(
                    0..text.len(),
                    "this is not a condition on the names",
                )),
                false if has_atoms && !added.iter().all(compares_two) => Err(Fault::new(
                    0..text.len(),
                    "atoms can only be compared with = and !=",
                )),
                false => Ok(()),
            }
        };
        read().map_err(|fault| fault.within(text).in_option(Setting::Where))?;
    }
    let cited = builder
        .puzzle
        .unknowns
        .iter()
        .skip(permutation.names.len())
        .flat_map(|it| it.name.chars());
    permutation.cited = cited
        .map(|c| (c as u32 - STAND_INS) as usize - permutation.names.len())
        .collect();
    permutation.conditions = builder.puzzle.statements;
    Ok(())
}

fn compares_two(condition: &Constraint) -> bool {
    let is_one = |side: &Expr| {
        side.word()
            .is_some_and(|word| word.len() == 1 && !word.is_literal())
    };
    matches!(condition, Constraint::Compare(a, Comparison::Equal | Comparison::NotEqual, b) if is_one(a) && is_one(b))
}

fn glyphs(text: &str, known: &[String], has_atoms: bool) -> Result<Vec<Glyph>, Fault> {
    let (mut glyphs, mut at) = (Vec::new(), 0);
    let letter = |index: usize, span: Range<usize>| Glyph {
        kind: Kind::Letter(stand_in(index)),
        span,
    };
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let word = &rest[..rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())];
        let starts = |name: &str| {
            !name.is_empty()
                && rest
                    .strip_prefix(name)
                    .is_some_and(|it| !it.starts_with(is_in_name))
        };
        // `max_by_key` keeps the last of equals, and a name wins over a value.
        let named = known
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, name)| starts(name))
            .max_by_key(|(_, name)| name.len());
        let operator = SIGNS
            .iter()
            .find(|it| rest.starts_with(it.0))
            .or(WORDS.iter().find(|it| it.0 == word));
        let length = match (named, operator) {
            (Some((_, name)), _) => name.len(),
            (_, Some((typed, _))) => typed.len(),
            _ => word.len().max(first.len_utf8()),
        };
        let span = at..at + length;
        let respanned = |text: &str| {
            scan(text)
                .into_iter()
                .map(|glyph| Glyph {
                    span: span.clone(),
                    ..glyph
                })
                .collect::<Vec<_>>()
        };
        let is_ours = ["and", "sqrt"]
            .into_iter()
            .chain(Property::ALL.map(Property::name))
            .any(|it| it == word);
        match (named, operator) {
            (Some((index, _)), _) => glyphs.push(letter(index, span.clone())),
            (_, Some((_, sign))) => glyphs.extend(respanned(sign)),
            _ if has_atoms && first == '\'' => {}
            _ if is_ours
                || !has_atoms && word.bytes().all(|byte| byte.is_ascii_digit())
                || word.is_empty() =>
            {
                let own = respanned(&rest[..length]);
                if own.iter().any(|glyph| glyph.kind == Kind::Picture) {
                    return Err(unknown(text, span, has_atoms));
                }
                glyphs.extend(own);
            }
            // Names of one letter in a row are a decimal number, as in a puzzle.
            _ => {
                for c in rest[..length].chars() {
                    let index = known
                        .iter()
                        .position(|name| name.chars().eq([c]))
                        .filter(|_| !has_atoms);
                    glyphs.push(letter(
                        index.ok_or_else(|| unknown(text, span.clone(), has_atoms))?,
                        span.clone(),
                    ));
                }
            }
        }
        at += length;
    }
    Ok(glyphs)
}

fn unknown(text: &str, span: Range<usize>, has_atoms: bool) -> Fault {
    let values = if has_atoms { " or values" } else { "" };
    Fault::new(
        span.clone(),
        format!("`{}` is not one of the names{values}", clipped(&text[span])),
    )
}
