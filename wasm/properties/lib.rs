//! The part of `unicode-properties` that Sumsmith and its text shaper use, on the browser's `\p{…}`.

// SAFETY: worker.js imports these two, which pass only numbers and touch no memory.
#[link(wasm_import_module = "properties")]
unsafe extern "C" {
    /// An index into `CATEGORIES`.
    safe fn category(point: u32) -> usize;
    safe fn is_emoji(point: u32) -> u32;
}

macro_rules! categories {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum GeneralCategory { $($name),* }
        const CATEGORIES: &[GeneralCategory] = &[$(GeneralCategory::$name),*];
    };
}

// In the order of worker.js.
categories! {
    UppercaseLetter LowercaseLetter TitlecaseLetter ModifierLetter OtherLetter NonspacingMark SpacingMark
    EnclosingMark DecimalNumber LetterNumber OtherNumber ConnectorPunctuation DashPunctuation
    OpenPunctuation ClosePunctuation InitialPunctuation FinalPunctuation OtherPunctuation MathSymbol
    CurrencySymbol ModifierSymbol OtherSymbol SpaceSeparator LineSeparator ParagraphSeparator Control Format
    Surrogate PrivateUse Unassigned
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GeneralCategoryGroup {
    Letter,
    Mark,
    /// The real crate tells these apart.
    Rest,
}

pub trait UnicodeGeneralCategory: Sized {
    fn general_category(self) -> GeneralCategory;

    fn general_category_group(self) -> GeneralCategoryGroup {
        match self.general_category() {
            it if it <= GeneralCategory::OtherLetter => GeneralCategoryGroup::Letter,
            it if it <= GeneralCategory::EnclosingMark => GeneralCategoryGroup::Mark,
            _ => GeneralCategoryGroup::Rest,
        }
    }
}

impl UnicodeGeneralCategory for char {
    fn general_category(self) -> GeneralCategory {
        CATEGORIES[category(self.into())]
    }
}

pub mod general_category {
    pub use super::UnicodeGeneralCategory;
}

pub trait UnicodeEmoji {
    fn is_emoji_char(self) -> bool;
}

impl UnicodeEmoji for char {
    fn is_emoji_char(self) -> bool {
        is_emoji(self.into()) != 0
    }
}
