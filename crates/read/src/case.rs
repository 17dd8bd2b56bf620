//! Which spellings are one letter. A letter and its lower case are, but Turkish pairs i with İ and ı with I.

use sumsmith_model::letter_key;

use super::glyph::Glyph;

/// Whose capital `I` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Casing {
    /// That of i.
    #[default]
    Usual,
    /// That of ı.
    Turkish,
    /// Neither's: among capitals, `I`, `İ` and `ı` can only be meant as three letters.
    Apart,
}

impl Casing {
    pub fn of(glyphs: &[Glyph]) -> Self {
        let has = |letter: char| glyphs.iter().any(|glyph| glyph.char() == letter);
        let is_among_small = |pair: &[Glyph]| {
            pair.iter().any(|glyph| glyph.char() == 'ı')
                && pair.iter().all(|glyph| glyph.char().is_lowercase())
        };
        if has('ı') && glyphs.windows(2).any(is_among_small) {
            Self::Turkish
        } else if !has('İ') {
            Self::Usual
        } else if has('ı') {
            Self::Apart
        } else {
            Self::Turkish
        }
    }

    /// What two spellings of one letter have in common.
    pub fn key(self, name: &str) -> String {
        match (self, name) {
            (Self::Turkish, "I") => "ı".into(),
            (Self::Apart, "I") => "I".into(),
            (Self::Turkish | Self::Apart, "İ") => "i".into(),
            _ => letter_key(name).collect(),
        }
    }

    /// A letter in capitals, unless that would make it another letter, as it would ß.
    pub fn capital(self, letter: &str) -> String {
        let capital = if self != Self::Usual && letter == "i" {
            "İ".into()
        } else {
            letter.to_uppercase()
        };
        if self.key(&capital) == self.key(letter) {
            capital
        } else {
            letter.into()
        }
    }
}
