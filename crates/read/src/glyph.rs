//! Text as a row of glyphs: each letter, digit, sign or space, with its place in the text.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};
pub use sumsmith_model::is_invisible;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{
    GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory,
};

use crate::clusters::{as_plain, clusters};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A letter or combining mark, in NFC.
    Letter(char),
    /// A whole emoji or shape.
    Picture,
    Digit(u8),
    /// Anything else that shows. Look-alikes are folded: every dash is `-`, every box `□`.
    Sign(char),
    Space,
    Tab,
    Newline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Glyph {
    pub fn is_space(&self) -> bool {
        matches!(self.kind, Kind::Space | Kind::Tab)
    }

    pub fn is_white(&self) -> bool {
        self.is_space() || self.kind == Kind::Newline
    }

    /// A letter, picture or digit.
    pub fn is_symbol(&self) -> bool {
        matches!(self.kind, Kind::Letter(_) | Kind::Picture | Kind::Digit(_))
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.kind, Kind::Letter(_))
    }

    pub fn is_digit(&self) -> bool {
        matches!(self.kind, Kind::Digit(_))
    }

    /// The value of a small, lowered digit.
    pub fn subscript(&self) -> Option<u32> {
        (self.char() as u32)
            .checked_sub('₀' as u32)
            .filter(|&digit| digit < 10)
    }

    /// The value of a small, raised digit.
    pub fn superscript(&self) -> Option<u32> {
        let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹"
            .chars()
            .position(|raised| raised == self.char())?;
        Some(digit as u32)
    }

    /// An `x` that may be meant as a times sign. The Cyrillic letter is what a Russian keyboard has for it.
    pub fn is_times_letter(&self) -> bool {
        matches!(self.kind, Kind::Letter('x' | 'X' | 'х' | 'Х'))
    }

    /// A small letter other than `x`, which among capitals is a sign or a blank.
    pub fn is_small(&self) -> bool {
        self.char().is_lowercase() && !self.is_times_letter()
    }

    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    /// The character that it stands for; U+FFFC for a picture.
    pub fn char(&self) -> char {
        match self.kind {
            Kind::Letter(character) | Kind::Sign(character) => character,
            Kind::Digit(digit) => char::from(b'0' + digit),
            Kind::Picture => '\u{fffc}',
            Kind::Space | Kind::Tab => ' ',
            Kind::Newline => '\n',
        }
    }
}

/// From the first glyph to the last.
pub fn span_of(glyphs: &[Glyph]) -> Range<usize> {
    glyphs
        .first()
        .zip(glyphs.last())
        .map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// The characters that these stand for.
pub(crate) fn spelling(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(Glyph::char).collect()
}

/// Whether it is a geometric shape other than the empty box.
pub(crate) fn is_shape(text: &str, glyph: &Glyph) -> bool {
    glyph.kind == Kind::Picture
        && text[glyph.span.clone()].starts_with(|character| ('■'..='◿').contains(&character))
}

/// The indices of the commas that group the thousands of a number with a printed digit, as in `3A6,792`.
pub(crate) fn thousands_commas(glyphs: &[Glyph]) -> Vec<usize> {
    let is_figure = |glyph: &Glyph| glyph.is_symbol() || glyph.is_sign("□");
    let mut commas = Vec::new();
    let mut start = 0;
    for run in glyphs.split_inclusive(|glyph| !is_figure(glyph) && !glyph.is_sign(",")) {
        let length = run.iter().rposition(is_figure).map_or(0, |last| last + 1);
        let number = &run[..length];
        let mut groups = number.split(|glyph| glyph.is_sign(","));
        let first = groups.next().unwrap_or_default();
        let is_grouped = (1..=3).contains(&first.len())
            && first[0].char() != '0'
            && groups.all(|group| group.len() == 3 && group.iter().any(Glyph::is_digit));
        if is_grouped {
            commas.extend((first.len()..length).step_by(4).map(|comma| start + comma));
        }
        start += run.len();
    }
    commas
}

/// Without white space at either end.
pub fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs
        .iter()
        .position(|glyph| !glyph.is_white())
        .unwrap_or(glyphs.len());
    let end = glyphs
        .iter()
        .rposition(|glyph| !glyph.is_white())
        .map_or(start, |last| last + 1);
    &glyphs[start..end]
}

pub fn lines(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs.split(|glyph| glyph.kind == Kind::Newline)
}

/// The glyphs of a text. Invisible characters are dropped.
pub fn scan(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    if text.is_ascii() && !text.contains('\r') {
        for (start, character) in text.char_indices() {
            if let Some(kind) = kind_of(character) {
                let span = start..start + 1;
                glyphs.push(Glyph { kind, span });
            }
        }
        return glyphs;
    }
    for (start, cluster) in clusters(text) {
        let span = start..start + cluster.len();
        if let Some(kind) = as_plain(cluster).and_then(kind_of) {
            glyphs.push(Glyph { kind, span });
            continue;
        }
        for kind in kinds_of(cluster) {
            let span = span.clone();
            glyphs.push(Glyph { kind, span });
        }
    }
    glyphs
}

/// What one grapheme cluster holds: a picture, or letters and marks in their usual forms.
fn kinds_of(cluster: &str) -> SmallVec<[Kind; 4]> {
    const KEYCAP: char = '\u{20e3}';
    let first = cluster.chars().next().unwrap_or(' ');
    let visible = cluster
        .chars()
        .filter(|&character| !is_invisible(character));
    match kind_of(first) {
        Some(kind @ (Kind::Newline | Kind::Picture)) => smallvec![kind],
        _ if cluster.ends_with(KEYCAP) => smallvec![Kind::Picture],
        _ if is_styled(first) => visible.nfkc().filter_map(kind_of).collect(),
        _ => visible.nfc().filter_map(kind_of).collect(),
    }
}

/// A full-width or mathematical form of a letter, or a ligature of several.
fn is_styled(character: char) -> bool {
    matches!(character, 'Ａ'..='ｚ' | '\u{1d400}'..='\u{1d7cb}' | 'ℂ'..='ⅉ' | 'ﬀ'..='ﬆ' | 'Ĳ' | 'ĳ')
        && character.is_alphabetic()
}

fn kind_of(character: char) -> Option<Kind> {
    Some(match character {
        'a'..='z' | 'A'..='Z' => Kind::Letter(character),
        '0'..='9' => Kind::Digit(character as u8 - b'0'),
        ' ' => Kind::Space,
        '□' | '☐' | '▢' => Kind::Sign('□'),
        '\t' => Kind::Tab,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::Newline,
        _ if is_invisible(character) => return None,
        _ if character.is_ascii() => Kind::Sign(character),
        _ if character.is_whitespace() => Kind::Space,
        '\u{ff01}'..='\u{ff5e}' if !character.is_alphabetic() => {
            return kind_of(char::from((character as u32 - 0xfee0) as u8));
        }
        '‐'..='―' | '−' | '﹣' | '➖' => Kind::Sign('-'),
        '➕' => Kind::Sign('+'),
        '✕' | '✖' | '⨯' | '⋅' | '∙' => Kind::Sign('×'),
        '∗' | '＊' => Kind::Sign('*'),
        '➗' => Kind::Sign('÷'),
        '⁄' | '∕' => Kind::Sign('/'),
        '￣' => Kind::Sign('‾'),
        '⩽' | '≦' => Kind::Sign('≤'),
        '⩾' | '≧' => Kind::Sign('≥'),
        '🟰' => Kind::Sign('='),
        '‘' | '’' | '′' | '´' => Kind::Sign('\''),
        '“' | '”' | '„' => Kind::Sign('"'),
        // Box drawing, blocks and the replacement character are not shapes that stand for digits.
        '\u{2500}'..='\u{259f}' | '\u{23b7}'..='\u{23bd}' | '\u{fffd}' => Kind::Sign(character),
        _ => match character.general_category_group() {
            GeneralCategoryGroup::Letter | GeneralCategoryGroup::Mark => Kind::Letter(character),
            _ if character.is_emoji_char()
                || character.general_category() == GeneralCategory::OtherSymbol
                || ('■'..='◿').contains(&character) =>
            {
                Kind::Picture
            }
            _ if is_decimal_digit(character) => Kind::Digit(digit_value(character)),
            _ => Kind::Sign(character),
        },
    })
}

fn is_decimal_digit(character: char) -> bool {
    character.general_category() == GeneralCategory::DecimalNumber
}

/// Unicode lays out each script's digits as a run from 0, and some runs follow one another.
fn digit_value(digit: char) -> u8 {
    let before = ('\0'..digit)
        .rev()
        .take_while(|&character| is_decimal_digit(character))
        .count();
    (before % 10) as u8
}
