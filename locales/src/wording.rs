//! A message in the words of one language and one front end.

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};
use sumsmith_model::prose::printable;
use sumsmith_model::{Argument, Joint, Message, Setting, message};

use crate::Language;

/// How a front end names a setting and its value; `None` if its user can't reach that setting.
pub type Naming = fn(Setting, Option<&str>) -> Option<Message>;

/// The library's own naming: `the base option set to 16`.
pub fn as_option(setting: Setting, value: Option<&str>) -> Option<Message> {
    let name = setting.to_string();
    Some(match value {
        Some(value) => message!("model-option-set-to", name = name, value = value),
        None => message!("model-option", name = name),
    })
}

/// A language, and a front end's names for its settings. The default is the library's English.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub language: Language,
    pub naming: Naming,
}

impl Default for Wording {
    fn default() -> Self {
        Self {
            language: Language::ENGLISH,
            naming: as_option,
        }
    }
}

/// Numbers below this are their own figures in every language.
const FIRST_GROUPED: i128 = 1000;
/// No language's plural forms look past the last six digits of a number.
const PLURAL_PERIOD: i128 = 1_000_000;

impl Wording {
    /// English, with a front end's names for its settings.
    pub fn named(naming: Naming) -> Self {
        Self {
            naming,
            ..Self::default()
        }
    }

    /// The words of a message. A setting that the front end lacks has the library's name.
    pub fn say(&self, message: &Message) -> String {
        let in_library = Self {
            naming: as_option,
            ..*self
        };
        self.reachable(message)
            .or_else(|| in_library.reachable(message))
            .unwrap_or_default()
    }

    /// The words of each message.
    pub fn say_all(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.say(message)).collect()
    }

    /// The words of a message, or `None` if it names a setting that the front end lacks.
    pub fn reachable(&self, message: &Message) -> Option<String> {
        match message {
            Message::Id(id, arguments) => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, argument) in arguments {
                    values.set(*name, self.value_of(argument)?);
                }
                Some(self.language.format(id, &values))
            }
            Message::Verbatim(text) => Some(text.clone()),
            Message::Setting(setting, value) => {
                self.reachable(&(self.naming)(*setting, value.as_deref())?)
            }
            Message::List(Joint::Advice, items) => {
                let items: Vec<String> = items
                    .iter()
                    .filter_map(|item| self.reachable(item))
                    .collect();
                if items.is_empty() {
                    None
                } else {
                    Some(self.joined(Joint::Advice, items))
                }
            }
            Message::List(joint, items) => {
                let items: Option<Vec<String>> =
                    items.iter().map(|item| self.reachable(item)).collect();
                Some(self.joined(*joint, items?))
            }
        }
    }

    /// The same words, safe to show in a terminal whatever text of a user's they quote.
    pub fn say_safely(&self, message: &Message) -> String {
        printable(&self.say(message))
    }

    fn value_of<'a>(&self, argument: &'a Argument) -> Option<FluentValue<'a>> {
        Some(match argument {
            Argument::Number(number) => number_value(*number, || number.to_string()),
            Argument::Count(count) => number_value((*count).into(), || self.grouped(*count)),
            Argument::Text(text) => text.as_str().into(),
            Argument::Message(message) => self.reachable(message)?.into(),
        })
    }

    /// A count with its thousands parted: `1,200`.
    pub fn grouped(&self, count: u64) -> String {
        if count < 1000 {
            return count.to_string();
        }
        let separator = self.say(&message!("model-thousands-separator"));
        format!(
            "{}{separator}{:03}",
            self.grouped(count / 1000),
            count % 1000
        )
    }

    /// A figure such as `19.33`, with the language's decimal mark.
    pub fn decimal(&self, figure: impl ToString) -> String {
        let mark = self.say(&message!("model-decimal-mark"));
        figure.to_string().replace('.', &mark)
    }

    fn joined(&self, joint: Joint, mut items: Vec<String>) -> String {
        items.retain(|item| !item.is_empty());
        let Some(last) = items.pop() else {
            return String::new();
        };
        if items.is_empty() {
            return last;
        }
        // Joining all but the last with one separator keeps a long list linear in time.
        let inner_joint = match joint {
            Joint::And | Joint::Or => Joint::Commas,
            other => other,
        };
        let rest = items.join(&self.say(&pair(inner_joint, String::new(), String::new())));
        self.say(&pair(joint, rest, last))
    }
}

fn pair(joint: Joint, rest: String, last: String) -> Message {
    match joint {
        Joint::And => message!("model-list-and", rest = rest, last = last),
        Joint::Or => message!("model-list-or", rest = rest, last = last),
        Joint::Commas => message!("model-list-comma", rest = rest, last = last),
        Joint::Sentences => message!("model-list-sentences", rest = rest, last = last),
        Joint::Advice => message!("model-list-advice", rest = rest, last = last),
    }
}

fn number_value(number: i128, figures: impl FnOnce() -> String) -> FluentValue<'static> {
    if (-FIRST_GROUPED..FIRST_GROUPED).contains(&number) {
        return (number as i32).into();
    }
    let size = number.unsigned_abs();
    let period = PLURAL_PERIOD as u128;
    let like_in_plural = if size < period {
        size
    } else {
        period + size % period
    };
    let mut value = FluentNumber::from(like_in_plural as u32);
    value.options.currency = Some(figures());
    value.into()
}

/// The library's English for a message or an error, which is what tests mostly want.
pub trait InEnglish {
    fn english(&self) -> String;
}

impl InEnglish for Message {
    fn english(&self) -> String {
        Wording::default().say(self)
    }
}

impl InEnglish for sumsmith_model::Error {
    fn english(&self) -> String {
        Wording::default().error(self).to_string()
    }
}
