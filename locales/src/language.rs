//! The languages, and their files. A file is parsed when its first message is needed.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Joint, Message, message};

/// One Fluent file.
struct File {
    language: &'static str,
    /// The file's name, which starts the id of each of its messages.
    topic: &'static str,
    source: &'static str,
}

/// The topic of a file that is not built in, and that holds a whole language once it is supplied.
const ALL_TOPICS: &str = "";

const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// One for each of `FILES`.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];

/// One for each of `FILES`.
static SUPPLIED: [OnceLock<String>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn source_of(index: usize) -> &'static str {
    SUPPLIED[index]
        .get()
        .map_or(FILES[index].source, String::as_str)
}

/// A language that Sumsmith can write. It displays as its code, such as `en`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl Language {
    /// The language in which every message is first written.
    pub const ENGLISH: Self = Self("en");

    /// All of them, by their codes.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = FILES.iter().map(|file| Self(file.language)).collect();
        all.dedup();
        all
    }

    /// The language with this code. A region, as in `de-AT`, makes no difference.
    pub fn with_code(code: &str) -> Option<Self> {
        let language = code.split(['-', '_']).next()?;
        Self::all()
            .into_iter()
            .find(|known| known.0.eq_ignore_ascii_case(language))
    }

    /// The same, with an error that lists the languages if there is no such.
    pub fn named(code: &str) -> Result<Self, Error> {
        Self::with_code(code).ok_or_else(|| {
            let error = ErrorKind::Options
                .because(message!("model-no-such-language", code = clipped(code)));
            error.with_help(message!(
                "model-languages",
                codes = Message::list(Joint::And, Self::all())
            ))
        })
    }

    /// Its code, such as `en`.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// The Fluent source of each of its files, after the file's name.
    pub fn sources(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let own = (0..FILES.len()).filter(move |&index| FILES[index].language == self.0);
        own.map(|index| (FILES[index].topic, source_of(index)))
    }

    /// Gives a language that is not built in all its files, one after another. Only the first call counts.
    pub fn supply(self, source: String) {
        if let Some(index) = self.file_for(ALL_TOPICS) {
            SUPPLIED[index].get_or_init(|| source);
        }
    }

    fn file_for(self, topic: &str) -> Option<usize> {
        FILES.iter().position(|file| {
            file.language == self.0 && (file.topic == topic || file.topic == ALL_TOPICS)
        })
    }

    /// The words of a message. One that is not yet translated is in English.
    pub(crate) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let words = self
            .own_words(id, arguments)
            .or_else(|| Self::ENGLISH.own_words(id, arguments));
        // The tests hold every id in the source to the English files, so this can't be missing.
        words.unwrap_or_else(|| id.to_owned())
    }

    fn own_words(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let topic = id.split('-').next()?;
        let index = self.file_for(topic)?;
        if source_of(index).is_empty() {
            return None;
        }
        let bundle = BUNDLES[index].get_or_init(|| bundle_of(self, source_of(index)));
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(words.into_owned())
    }
}

fn bundle_of(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.0.parse().unwrap_or_default()]);
    // The isolating marks would be copied out of a terminal with the puzzle.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(exact_figures));
    // A test fails on any fault in a file; here its other messages still serve.
    let resource =
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Fluent keeps a number as a float, which serves only to choose a plural form. The figures of a
/// long number travel in its one field of text.
fn exact_figures<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => number.options.currency.clone(),
        _ => None,
    }
}
