//! The page's own messages, parsed here so that its scripts need only fill them in.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;
use sumsmith_locales::Language;

const PAGE_PREFIX: &str = "web-";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Languages {
    languages: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Words {
    pub messages: BTreeMap<String, Vec<Piece>>,
}

/// A part of a message.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Piece {
    Text(String),
    Choice {
        variable: String,
        variants: BTreeMap<String, Vec<Piece>>,
        otherwise: Vec<Piece>,
    },
    Variable {
        variable: String,
    },
}

pub(crate) fn languages() -> Languages {
    let languages = Language::all().into_iter().map(Language::code).collect();
    Languages { languages }
}

/// A message that is not translated, or that uses more of Fluent than the page does, is in English.
pub(crate) fn words(language: Language) -> Words {
    let mut messages = own_messages(Language::ENGLISH);
    if language != Language::ENGLISH {
        messages.extend(own_messages(language));
    }
    Words { messages }
}

pub(crate) fn own_messages(language: Language) -> BTreeMap<String, Vec<Piece>> {
    let mut messages = BTreeMap::new();
    for (_, source) in language.sources() {
        if !source.contains(PAGE_PREFIX) {
            continue;
        }
        let resource = parse_runtime(source).unwrap_or_else(|(sound_part, _)| sound_part);
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && message.id.name.starts_with(PAGE_PREFIX)
                && let Some(pieces) = message.value.as_ref().and_then(pieces_of)
            {
                messages.insert(message.id.name.to_owned(), pieces);
            }
        }
    }
    messages
}

fn pieces_of(pattern: &Pattern<&str>) -> Option<Vec<Piece>> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Piece::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => piece_of(expression),
    };
    pattern.elements.iter().map(piece).collect()
}

fn piece_of(expression: &Expression<&str>) -> Option<Piece> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(Piece::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => Some(Piece::Variable {
            variable: id.name.to_owned(),
        }),
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants: forms,
        } => {
            let mut variants = BTreeMap::new();
            let mut otherwise = Vec::new();
            for form in forms {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = form.key;
                if form.default {
                    otherwise = pieces_of(&form.value)?;
                } else {
                    variants.insert(key.to_owned(), pieces_of(&form.value)?);
                }
            }
            Some(Piece::Choice {
                variable: id.name.to_owned(),
                variants,
                otherwise,
            })
        }
        _ => None,
    }
}
