//! Which spellings are one letter.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Whether a character takes no room on a page, and so is dropped from a puzzle.
pub fn is_invisible(character: char) -> bool {
    match character {
        // Ctrl-Z ends old Windows files.
        '\u{1a}' => true,
        _ if character.is_ascii() => false,
        // The grapheme joiner and the Hangul fillers.
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{3164}' => true,
        // The variation selectors.
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => true,
        _ => character.general_category() == GeneralCategory::Format,
    }
}

/// What two spellings of one letter have in common, where nothing more is known of the text.
pub fn letter_key(name: &str) -> impl Iterator<Item = char> + Clone {
    // Tags are invisible, but they tell one regional flag from another.
    let is_tag = |character: char| ('\u{e0020}'..='\u{e007f}').contains(&character);
    name.chars()
        .filter(move |&character| !is_invisible(character) || is_tag(character))
        .flat_map(char::to_lowercase)
        // ς and σ are both the lower case of Σ.
        .map(|character| if character == 'ς' { 'σ' } else { character })
}
