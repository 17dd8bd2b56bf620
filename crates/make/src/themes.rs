//! The word lists that come with the program.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Budget, Error, ErrorKind, Joint, Message, message};
use sumsmith_read::words::WordList;

/// The general list, used when no theme is named.
pub const COMMON: &str = "common";
const ENGLISH: &str = "en";

struct Theme {
    /// The file's name. Outside English it follows the language's code, as in `de-animals`.
    name: &'static str,
    language: &'static str,
    words: &'static str,
}

const THEMES: &[Theme] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// The names of all themes, the English ones first.
pub fn names() -> impl Iterator<Item = &'static str> {
    let others = THEMES.iter().filter(|theme| theme.language != ENGLISH);
    of_language(ENGLISH).chain(others.map(|theme| theme.name))
}

/// The names of the themes of the language with this code.
pub fn of_language(code: &str) -> impl Iterator<Item = &'static str> {
    THEMES
        .iter()
        .filter(move |theme| theme.language == code)
        .map(|theme| theme.name)
}

/// The theme that stands in for the common English words in another language: its own, or else its first.
pub(crate) fn usual_in(code: &str) -> Option<&'static str> {
    if code == ENGLISH {
        return None;
    }
    let common = of_language(code).find(|name| name.ends_with(COMMON));
    common.or_else(|| of_language(code).next())
}

/// What a theme is about, for a menu of the themes of one language.
pub fn title(name: &str) -> Message {
    let topic = name.split_once('-').map_or(name, |(_, topic)| topic);
    message!("make-theme-name", topic = topic)
}

/// A theme's words. Its name may be in any case, singular or plural, and spelt `colors`.
pub fn words(name: &str) -> Result<WordList, Error> {
    WordList::read(named(name)?.words)
}

fn named(name: &str) -> Result<&'static Theme, Error> {
    let wanted = stem(name);
    THEMES
        .iter()
        .find(|theme| stem(theme.name) == wanted)
        .ok_or_else(|| {
            ErrorKind::Options
                .because(message!("make-no-such-theme", name = clipped(name)))
                .with_help(message!(
                    "make-themes-are",
                    names = Message::list(Joint::Commas, names())
                ))
        })
}

fn stem(name: &str) -> String {
    name.to_lowercase()
        .replace("color", "colour")
        .trim_end_matches('s')
        .to_owned()
}

/// The user's own list if there is one, else a theme, else the common words.
pub(crate) fn chosen(
    own: Option<&str>,
    theme: Option<&str>,
    budget: &Budget,
) -> Result<WordList, Error> {
    match own {
        Some(text) => WordList::read_within(text, budget),
        None => words(theme.unwrap_or(COMMON)),
    }
}

/// The common words that can keep a list company: those of its theme's language or, for a user's
/// own list, those of its script.
pub(crate) fn common_words_for(
    list: &WordList,
    theme: Option<&str>,
) -> Result<Option<WordList>, Error> {
    let is_mostly = |is_of_script: fn(char) -> bool| {
        let letters = list
            .alphabet
            .iter()
            .filter(|letter| letter.chars().all(is_of_script));
        2 * letters.count() > list.alphabet.len()
    };
    let language = match theme {
        Some(name) => named(name)?.language,
        None if is_mostly(|letter| letter.is_ascii()) => ENGLISH,
        None if is_mostly(|letter| ('Ѐ'..='џ').contains(&letter)) => "ru",
        None => return Ok(None),
    };
    of_language(language)
        .find(|name| name.ends_with(COMMON))
        .map(words)
        .transpose()
}
