//! What Sumsmith has to say, as data. The `locales` crate puts it into words.

use crate::Setting;

/// Builds a [`Message`] from an id in `locales/en` and its named arguments.
///
/// The id is always a literal, so that a test can hold every use to the language files:
/// `message!("read-no-such-base", base = 37)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::Id(
            $id,
            vec![$((stringify!($name), $crate::Argument::from($value))),*],
        )
    };
}

/// Something to say to a person, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A message of the language files, with its arguments. [`message!`] builds it.
    Id(&'static str, Vec<(&'static str, Argument)>),
    /// What is the same in every language: a user's own text, a name or a formula.
    Verbatim(String),
    /// An option, perhaps with a value, as the front end names it.
    Setting(Setting, Option<String>),
    /// Several messages that the language joins in its own way.
    List(Joint, Vec<Message>),
}

/// How the items of a list are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// `1, 2 and 3`
    And,
    /// `1, 2 or 3`
    Or,
    /// `1, 2, 3`
    Commas,
    /// Whole sentences, one after another.
    Sentences,
    /// Things to try. Those that name a setting which the front end lacks are left out.
    Advice,
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Written in plain figures. A message can choose its plural form by it.
    Number(i128),
    /// Like `Number`, but with its thousands grouped: `1,200 solutions`.
    Count(u64),
    /// Written as it is. A message can also choose its form by it, as by `"grid"`.
    Text(String),
    /// A noun phrase, a list or a setting, worded in the same language.
    Message(Message),
}

impl Message {
    /// Text that is the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Joint::Sentences, sentences.into_iter().collect())
    }

    /// Several things to try, each complete in itself.
    pub fn advice(things_to_try: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Joint::Advice, things_to_try.into_iter().collect())
    }

    /// A list of names or numbers that need no translation.
    pub fn list<T: ToString>(joint: Joint, items: impl IntoIterator<Item = T>) -> Self {
        Self::List(joint, items.into_iter().map(Self::verbatim).collect())
    }

    /// Its id in the language files, if it is one message of theirs.
    pub fn id(&self) -> Option<&'static str> {
        match self {
            Self::Id(id, _) => Some(id),
            _ => None,
        }
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self::Setting(setting, None)
    }
}

impl Argument {
    /// A number of things, to be written with its thousands grouped.
    pub fn count(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

macro_rules! number_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64, i128);

/// A message chooses its form by `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        Self::from(if holds { "yes" } else { "no" })
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<char> for Argument {
    fn from(symbol: char) -> Self {
        Self::Text(symbol.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Setting> for Argument {
    fn from(setting: Setting) -> Self {
        Self::Message(setting.into())
    }
}

/// What a user should know about a result. Each note stands once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(Vec<Message>);

impl Notes {
    /// Nobody reads more, and a text could give rise to any number.
    const MOST: usize = 50;

    pub fn add(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if self.0.len() < Self::MOST && !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}

impl std::ops::Deref for Notes {
    type Target = [Message];

    fn deref(&self) -> &[Message] {
        &self.0
    }
}
