//! Formulas, and lists of digits.

use sumsmith_model::{Digits, Joint, Message, message};

/// A part of a formula.
pub(super) trait Piece {
    fn into_message(self) -> Message;
}

impl Piece for Message {
    fn into_message(self) -> Message {
        self
    }
}

impl Piece for &str {
    fn into_message(self) -> Message {
        Message::verbatim(self)
    }
}

impl Piece for String {
    fn into_message(self) -> Message {
        Message::Verbatim(self)
    }
}

/// One formula. Most are all signs and letters, but a name such as "carry" is in some language.
pub(super) fn joined(pieces: impl IntoIterator<Item = Message>) -> Message {
    let mut runs: Vec<Message> = Vec::new();
    for piece in pieces {
        match (runs.last_mut(), piece) {
            (Some(Message::Verbatim(run)), Message::Verbatim(text)) => run.push_str(&text),
            (_, piece) => runs.push(piece),
        }
    }
    let side_by_side = |left, right| message!("proof-formula", left = left, right = right);
    runs.into_iter()
        .reduce(side_by_side)
        .unwrap_or(Message::verbatim(""))
}

/// In figures, with a true minus sign.
pub(super) fn figures(value: impl Into<i128>) -> String {
    value.into().to_string().replace('-', "−")
}

/// `2, 3 or 7`; `2 to 6 or 9`.
pub(super) fn digit_list(digits: Digits, joint: Joint) -> Message {
    let all: Vec<u8> = digits.iter().collect();
    let mut items = Vec::new();
    for run in all.chunk_by(|digit, next| digit + 1 == *next) {
        match run {
            [first, _, _, .., last] => {
                items.push(message!("proof-digit-range", first = *first, last = *last))
            }
            _ => items.extend(run.iter().map(Message::verbatim)),
        }
    }
    Message::List(joint, items)
}

/// `2, 3 or 7`
pub(super) fn one_of(digits: Digits) -> Message {
    digit_list(digits, Joint::Or)
}

/// `2, 3 and 7`
pub(super) fn all_of(digits: Digits) -> Message {
    digit_list(digits, Joint::And)
}

/// `(2, 4)`
pub(super) fn tuple(items: impl IntoIterator<Item = Message>) -> Message {
    let mut pieces = Vec::new();
    for item in items {
        let before = if pieces.is_empty() { "(" } else { ", " };
        pieces.extend([Message::verbatim(before), item]);
    }
    pieces.push(Message::verbatim(")"));
    joined(pieces)
}

/// `2 × 2 × 3`
pub(super) fn product(factors: &[i128]) -> String {
    let factors: Vec<String> = factors.iter().map(i128::to_string).collect();
    factors.join(" × ")
}

/// The sign with which a value stands to its bound.
pub(super) fn bound_sign(is_most: bool) -> &'static str {
    if is_most { " ≤ " } else { " ≥ " }
}

/// The name that the messages select one end of a range by.
pub(super) fn end_name(is_most: bool) -> &'static str {
    if is_most { "most" } else { "least" }
}
