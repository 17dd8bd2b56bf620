//! The word lists that come with the program.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::words::WordList;

/// The general list, used when no theme is named.
pub const COMMON: &str = "common";

macro_rules! themes {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../data/themes/", $name, ".txt")))),*]
    };
}

const THEMES: &[(&str, &str)] = themes!(
    "animals" "colours" "common" "fantasy" "food" "home" "music" "nature" "ocean" "school" "science" "space"
    "sport" "travel" "weather"
);

pub fn names() -> impl Iterator<Item = &'static str> {
    THEMES.iter().map(|theme| theme.0)
}

/// The user's own list if there is one, else a theme, else the common words.
pub(super) fn chosen(own: Option<&str>, theme: Option<&str>) -> Result<WordList, Error> {
    own.map_or_else(|| words(theme.unwrap_or(COMMON)), WordList::read)
}

/// A theme's words. Its name may be in any case, singular or plural, and spelt `colors`.
pub fn words(name: &str) -> Result<WordList, Error> {
    let stem = |name: &str| {
        name.to_lowercase()
            .replace("color", "colour")
            .trim_end_matches('s')
            .to_owned()
    };
    let theme = THEMES
        .iter()
        .find(|theme| stem(theme.0) == stem(name))
        .ok_or_else(|| {
            ErrorKind::Options
                .because(format!("there is no theme `{}`", clipped(name)))
                .with_help(format!(
                    "the themes are {}",
                    names().collect::<Vec<_>>().join(", ")
                ))
        })?;
    WordList::read(theme.1)
}
