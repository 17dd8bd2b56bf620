//! Sentences that name settings. Each front end has its own name for a setting, so they are worded late.

use std::ops::Add;

/// An option that advice can point to. Its name is that of its flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some are named by optional features alone"))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Setting {
    Addends,
    AnswerPhrase,
    AsTyped,
    Ask,
    Base,
    Batch,
    Blank,
    Decode,
    Digits,
    DigitsAsLetters,
    FindAll,
    Font,
    Force,
    Format,
    Fractions,
    Full,
    Givens,
    Grade,
    Hints,
    Keyword,
    Language,
    LeadingZeros,
    Letters,
    Maximize,
    Minimize,
    NoOtherWords,
    Operator,
    Operators,
    Order,
    Points,
    Precedence,
    Sets,
    SharedDigits,
    Size,
    Strategy,
    Strict,
    Theme,
    Title,
    To,
    Versions,
    Where,
    Words,
    Worked,
}

impl Setting {
    /// The setting with a value.
    pub(crate) fn to(self, value: impl ToString) -> Message {
        Message(vec![Part::Setting(self, Some(value.to_string()))])
    }
}

/// How a front end names a setting and its value; `None` if its user can't reach that setting.
pub(crate) type Naming = fn(Setting, Option<&str>) -> Option<String>;

/// The library's own naming.
pub(crate) fn as_option(setting: Setting, value: Option<&str>) -> Option<String> {
    Some(format!("the {setting} option{}", value.map_or(String::new(), |value| format!(" set to {value}"))))
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Setting(Setting, Option<String>),
    /// What stands before a clause that can be left out.
    Joint(&'static str),
}

/// Built with `+`: `"name it with " + Setting::Blank`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message(Vec<Part>);

impl Message {
    /// Adds a clause after a semicolon.
    pub(crate) fn then(self, clause: impl Into<Self>) -> Self {
        self + Self(vec![Part::Joint("; ")]) + clause
    }

    /// Adds another thing to try.
    pub(crate) fn or(self, clause: impl Into<Self>) -> Self {
        self + Self(vec![Part::Joint(", or ")]) + clause
    }

    /// The text, less each clause that names a setting out of reach. `None` if nothing is left.
    pub(crate) fn reachable(&self, naming: Naming) -> Option<String> {
        let mut text = String::new();
        for clause in self.0.chunk_by(|_, next| !matches!(next, Part::Joint(_))) {
            let word = |part: &Part| match part {
                Part::Text(words) => Some(words.clone()),
                Part::Setting(setting, value) => naming(*setting, value.as_deref()),
                Part::Joint(joint) => Some(if text.is_empty() { "" } else { joint }.into()),
            };
            text += &clause.iter().map(word).collect::<Option<String>>().unwrap_or_default();
        }
        (!text.is_empty()).then(|| crate::prose::printable(&text))
    }

    /// The same for what must be said in any case.
    pub(crate) fn worded(&self, naming: Naming) -> String {
        self.reachable(naming).or_else(|| self.reachable(as_option)).unwrap_or_default()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting(setting, None)])
    }
}

impl<T: Into<Self>> Add<T> for Message {
    type Output = Self;
    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl<T: Into<Message>> Add<T> for Setting {
    type Output = Message;
    fn add(self, more: T) -> Message {
        Message::from(self) + more
    }
}

impl Add<Setting> for &str {
    type Output = Message;
    fn add(self, setting: Setting) -> Message {
        Message::from(self) + setting
    }
}

impl Add<Message> for &str {
    type Output = Message;
    fn add(self, more: Message) -> Message {
        Message::from(self) + more
    }
}

/// What a user should know about a result, also in the library's words, which its API lends out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    messages: Vec<Message>,
    plain: Vec<String>,
}

impl Notes {
    pub(crate) fn add(&mut self, note: impl Into<Message>) {
        /// Nobody reads more, and a text could give rise to any number.
        const MOST_NOTES: usize = 50;
        let note = note.into();
        if self.messages.len() < MOST_NOTES && !self.messages.contains(&note) {
            self.plain.push(note.worded(as_option));
            self.messages.push(note);
        }
    }

    pub(crate) fn plain(&self) -> &[String] {
        &self.plain
    }

    pub(crate) fn worded(&self, naming: Naming) -> Vec<String> {
        self.messages.iter().map(|note| note.worded(naming)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clause_about_a_setting_out_of_reach_is_left_out() {
        let only_base: Naming = |setting, _| (setting == Setting::Base).then(|| "Base".into());
        let advice = ("use " + Setting::Batch).or("change " + Setting::Base).then("see " + Setting::Size);
        assert_eq!(advice.reachable(only_base).unwrap(), "change Base");
        assert_eq!(("use " + Setting::Batch).reachable(only_base), None);
        assert_eq!(("use " + Setting::Size.to(4)).worded(only_base), "use the size option set to 4");
    }
}
