//! Text as a row of glyphs: each letter, digit, sign or space, with its place in the text.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{
    GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory,
};
use unicode_segmentation::UnicodeSegmentation;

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

    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    /// The character that it stands for; U+FFFC for a picture.
    pub fn char(&self) -> char {
        match self.kind {
            Kind::Letter(c) | Kind::Sign(c) => c,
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
        glyphs.extend(text.char_indices().filter_map(|(at, c)| {
            Some(Glyph {
                kind: kind_of(c)?,
                span: at..at + 1,
            })
        }));
        return glyphs;
    }
    for (at, cluster) in text.grapheme_indices(true) {
        let span = at..at + cluster.len();
        let mut push = |kind: Kind| {
            glyphs.push(Glyph {
                kind,
                span: span.clone(),
            })
        };
        let first = cluster.chars().next().unwrap_or(' ');
        match kind_of(first) {
            Some(kind @ (Kind::Newline | Kind::Picture)) => push(kind),
            _ if cluster.ends_with('\u{20e3}') => push(Kind::Picture),
            _ if is_styled(first) => cluster
                .chars()
                .filter(|&c| !is_invisible(c))
                .nfkc()
                .filter_map(kind_of)
                .for_each(push),
            _ => cluster
                .chars()
                .filter(|&c| !is_invisible(c))
                .nfc()
                .filter_map(kind_of)
                .for_each(push),
        }
    }
    glyphs
}

/// A full-width or mathematical form of a letter, or a ligature of several.
fn is_styled(c: char) -> bool {
    matches!(c, 'Ａ'..='ｚ' | '\u{1d400}'..='\u{1d7cb}' | 'ℂ'..='ⅉ' | 'ﬀ'..='ﬆ' | 'Ĳ' | 'ĳ')
        && c.is_alphabetic()
}

pub fn is_invisible(c: char) -> bool {
    // NUL pads Latin text in UTF-16.
    c == '\0' || sumsmith_model::is_invisible(c)
}

fn kind_of(c: char) -> Option<Kind> {
    Some(match c {
        'a'..='z' | 'A'..='Z' => Kind::Letter(c),
        '0'..='9' => Kind::Digit(c as u8 - b'0'),
        ' ' => Kind::Space,
        '\t' => Kind::Tab,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::Newline,
        _ if is_invisible(c) => return None,
        _ if c.is_ascii() => Kind::Sign(c),
        _ if c.is_whitespace() => Kind::Space,
        '\u{ff01}'..='\u{ff5e}' if !c.is_alphabetic() => {
            return kind_of(char::from((c as u32 - 0xfee0) as u8));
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
        '□' | '☐' | '▢' => Kind::Sign('□'),
        // Box drawing, blocks and the replacement character are not shapes that stand for digits.
        '\u{2500}'..='\u{259f}' | '\u{23b7}'..='\u{23bd}' | '\u{fffd}' => Kind::Sign(c),
        _ => match c.general_category_group() {
            GeneralCategoryGroup::Letter | GeneralCategoryGroup::Mark => Kind::Letter(c),
            _ if c.is_emoji_char()
                || c.general_category() == GeneralCategory::OtherSymbol
                || ('■'..='◿').contains(&c) =>
            {
                Kind::Picture
            }
            _ if c.general_category() == GeneralCategory::DecimalNumber => {
                // Unicode lays out each script's digits as a run from 0.
                let is_digit = |code: &u32| {
                    char::from_u32(*code)
                        .is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber)
                };
                Kind::Digit(((0..c as u32).rev().take_while(is_digit).count() % 10) as u8)
            }
            _ => Kind::Sign(c),
        },
    })
}
