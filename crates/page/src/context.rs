//! What every request has: a budget, and a language in which settings go by the labels of the page's forms.

use sumsmith_locales::{Language, Wording};
use sumsmith_model::{Budget, Message, Setting, message};

pub(crate) struct Context {
    pub wording: Wording,
    pub budget: Budget,
}

impl Context {
    /// A language that Sumsmith lacks is taken as English.
    pub fn new(language: Option<&str>, budget: Budget) -> Self {
        let wording = Wording {
            language: language.and_then(Language::with_code).unwrap_or_default(),
            naming: as_control,
        };
        Self { wording, budget }
    }

    pub fn say(&self, message: &Message) -> String {
        self.wording.say(message)
    }

    /// Whole sentences, as one text.
    pub fn say_together(&self, sentences: impl IntoIterator<Item = Message>) -> String {
        self.say(&Message::sentences(sentences))
    }
}

/// `None` for a setting that the page has no control for.
pub(crate) fn label(setting: Setting) -> Option<Message> {
    Some(match setting {
        Setting::Addends => message!("web-field-addends"),
        Setting::AnswerPhrase => message!("web-field-answer-phrase"),
        Setting::Bank => message!("web-field-bank"),
        Setting::Base => message!("web-field-base"),
        Setting::Blank => message!("web-field-blank"),
        Setting::Digits => message!("web-field-digits"),
        Setting::DigitsAsLetters => message!("web-field-digits-as-letters"),
        Setting::Fractions => message!("web-field-fractions"),
        Setting::Grade => message!("web-field-grade"),
        Setting::Language => message!("web-field-number-language"),
        Setting::LeadingZeros => message!("web-field-leading-zeros"),
        Setting::Letters => message!("web-field-letters"),
        Setting::Level => message!("web-field-level"),
        Setting::Max => message!("web-field-max"),
        Setting::NoCarries => message!("web-field-no-carries"),
        Setting::NoOtherWords => message!("web-field-no-other-words"),
        Setting::Operator => message!("web-field-operator"),
        Setting::Operators => message!("web-field-operators"),
        Setting::Precedence => message!("web-field-precedence"),
        Setting::Sets => message!("web-field-sets"),
        Setting::SharedDigits => message!("web-field-shared-digits"),
        Setting::Size => message!("web-field-size"),
        Setting::Technique => message!("web-field-technique"),
        Setting::Theme => message!("web-field-theme"),
        Setting::Versions => message!("web-field-versions"),
        Setting::Words => message!("web-field-words"),
        _ => return None,
    })
}

fn as_control(setting: Setting, value: Option<&str>) -> Option<Message> {
    let label = label(setting)?;
    Some(match value {
        Some(value) => message!("page-control-set-to", label = label, value = value),
        None => message!("page-control", label = label),
    })
}
