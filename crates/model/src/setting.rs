//! The options that advice can point to. Each front end has its own name for one, so it is worded late.

use crate::Message;

/// An option that advice can point to. It displays as the name of its flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Addends,
    All,
    AnswerPhrase,
    AsTyped,
    Ask,
    Base,
    Bank,
    Batch,
    Blank,
    Book,
    Decode,
    Digits,
    DigitsAsLetters,
    Encoding,
    FindAll,
    First,
    Font,
    Force,
    Format,
    Fractions,
    Full,
    Givens,
    Grade,
    Hint,
    Hints,
    Key,
    Keyword,
    Language,
    LeadingZeros,
    Letters,
    Level,
    Limit,
    Max,
    Maximize,
    Minimize,
    NoCarries,
    NoOtherWords,
    Numbers,
    Operator,
    Operators,
    Order,
    Points,
    Precedence,
    Port,
    Rating,
    Sets,
    SharedDigits,
    Size,
    SkipUnread,
    Strategy,
    Strict,
    Technique,
    Theme,
    Title,
    To,
    Verify,
    Versions,
    Where,
    Words,
    Worked,
}

impl Setting {
    /// The setting with a value.
    pub fn to(self, value: impl ToString) -> Message {
        Message::Setting(self, Some(value.to_string()))
    }
}
