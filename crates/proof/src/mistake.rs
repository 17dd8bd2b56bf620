//! What is wrong with a player's position.

use sumsmith_model::{Message, Subject};

/// Something in a position that no solution agrees with.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub subject: Subject,
    /// What is wrong, without giving the answer.
    pub message: Message,
}

impl Mistake {
    pub fn new(subject: Subject, message: Message) -> Self {
        Self { subject, message }
    }

    /// Where it is.
    pub fn subject(&self) -> Subject {
        self.subject
    }
}
