//! Settings as the page's forms label them.

use sumsmith_model::Setting;

/// `None` for a setting that the page has no control for.
pub(super) fn label(setting: Setting) -> Option<&'static str> {
    Some(match setting {
        Setting::Addends => "Addends",
        Setting::AnswerPhrase => "Answer to spell",
        Setting::Base => "Base",
        Setting::Blank => "Also a blank",
        Setting::Digits => "Size of the numbers",
        Setting::DigitsAsLetters => "Digits are letters",
        Setting::Fractions => "Fractions on the way",
        Setting::Grade => "Grade",
        Setting::Language => "Language",
        Setting::LeadingZeros => "May start with 0",
        Setting::Letters => "Different letters",
        Setting::NoOtherWords => "Only these words",
        Setting::Operator => "Operation",
        Setting::Operators => "Signs",
        Setting::Precedence => "× and ÷ come first",
        Setting::Sets => "Mean number of sets",
        Setting::SharedDigits => "Letters may share a digit",
        Setting::Size => "Size",
        Setting::Theme => "Theme",
        Setting::Versions => "Versions",
        Setting::Words => "Or your own words",
        _ => return None,
    })
}

pub(super) fn as_control(setting: Setting, value: Option<&str>) -> Option<sumsmith_model::Message> {
    Some(sumsmith_model::Message::Verbatim(format!(
        "“{}”{}",
        label(setting)?,
        value.map_or(String::new(), |value| format!(" set to {value}"))
    )))
}
