//! The language that the library writes in.

use sumsmith_locales::{Language, Wording};

use crate::Error;

/// A language for proofs, hints, sheets, notes and errors. The default is English.
///
/// ```
/// use sumsmith::Locale;
///
/// assert_eq!(Locale::named("en-GB")?, Locale::default());
/// assert!(Locale::named("tlh").is_err());
/// # Ok::<(), sumsmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(Language);

impl Locale {
    /// The language with this code, such as `es` or `zh-CN`.
    pub fn named(code: &str) -> Result<Self, Error> {
        Ok(Self(Language::named(code)?))
    }

    /// Every language that Sumsmith writes.
    pub fn all() -> Vec<Self> {
        Language::all().into_iter().map(Self).collect()
    }

    /// Its code, such as `es`.
    pub fn code(self) -> &'static str {
        self.0.code()
    }

    pub(crate) fn wording(self) -> Wording {
        Wording {
            language: self.0,
            ..Wording::default()
        }
    }

    /// Puts the error of a result into this language.
    pub(crate) fn worded<T>(self, result: Result<T, sumsmith_model::Error>) -> Result<T, Error> {
        result.map_err(|error| self.wording().error(&error))
    }
}
