//! The grammars, one for each language. Their words and rules are data, in the crate's `grammar` folder.

mod file;
mod parse;
mod term;

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::words::{Item, is_unspaced};
use file::Grammar;
pub(super) use parse::Input;
use parse::Parser;
pub(super) use term::{Head, Term};

const COMMON: &str = include_str!("../../../grammar/common.grammar");
/// The text of every other file in that folder, which the build script lists.
const LANGUAGES: &[&str] = include!(concat!(env!("OUT_DIR"), "/grammars.rs"));

static GRAMMARS: LazyLock<Vec<Grammar>> = LazyLock::new(|| {
    // A test fails on any fault in a file; here the other languages still serve.
    LANGUAGES
        .iter()
        .filter_map(|source| Grammar::read(&[COMMON, source]).ok())
        .collect()
});

/// A word as the grammars compare it: in lower case, and without accents.
pub(super) fn folded(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for character in word.chars().flat_map(char::to_lowercase) {
        if character.is_alphabetic() && !is_unspaced(character) {
            plain.extend(
                std::iter::once(character)
                    .nfd()
                    .filter(|&part| !is_combining_mark(part)),
            );
        } else {
            plain.push(character);
        }
    }
    plain
}

/// Whether the grammar of any language has this word.
pub(crate) fn is_known_word(word: &str) -> bool {
    let word = folded(word);
    GRAMMARS.iter().any(|grammar| grammar.knows(&word))
}

/// Whether a text holds a phrase that shows prose in a script without spaces.
pub(super) fn has_unspaced_word(text: &str) -> bool {
    let letters: Vec<String> = text.chars().map(String::from).collect();
    let words: Vec<&str> = letters.iter().map(String::as_str).collect();
    occurs("unspaced-prose", &Input::of_words(&words))
}

/// Whether these words, as a whole, are of this category in some language.
pub(crate) fn is_among(category: &str, words: &str) -> bool {
    let words = folded(words);
    let input = Input::of_words(&words.split_whitespace().collect::<Vec<_>>());
    GRAMMARS.iter().any(|grammar| {
        let mut work = usize::MAX;
        !Parser::new(grammar, &input, &mut work)
            .whole(category)
            .is_empty()
    })
}

/// The number that a word such as `nine` names in some language.
pub(crate) fn number_named(word: &str) -> Option<u64> {
    let word = folded(word);
    let input = Input::of_words(&[&word]);
    GRAMMARS.iter().find_map(|grammar| {
        let mut work = usize::MAX;
        match Parser::new(grammar, &input, &mut work).whole("numeral")[..] {
            [Term::Number(number)] => Some(number),
            _ => None,
        }
    })
}

/// Whether some of these items, side by side, are of this category in some language.
pub(super) fn mentions(category: &str, items: &[&Item]) -> bool {
    let words: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
    occurs(category, &Input::of_words(&words))
}

fn occurs(category: &str, input: &Input) -> bool {
    GRAMMARS.iter().any(|grammar| {
        let mut work = usize::MAX;
        Parser::new(grammar, input, &mut work).occurs(category)
    })
}

/// Everything that a whole sentence can say, in any language. If the work runs out, nothing.
pub(super) fn parse(input: &Input, work: &mut usize) -> Vec<Term> {
    let mut terms = Vec::new();
    for grammar in GRAMMARS.iter().filter(|grammar| input.may_be_in(grammar)) {
        for term in Parser::new(grammar, input, work).whole("sentence") {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
    }
    if *work == 0 { Vec::new() } else { terms }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grammar_is_well_formed() {
        for source in LANGUAGES {
            let grammar = Grammar::read(&[COMMON, source]).unwrap();
            let first_line = source.lines().next().unwrap();
            let undefined: Vec<&str> = grammar
                .undefined()
                .filter(|name| {
                    source.contains(&format!("<{name}>")) || source.contains(&format!("@{name} "))
                })
                .collect();
            assert!(undefined.is_empty(), "{first_line}: {undefined:?}");
        }
    }
}
