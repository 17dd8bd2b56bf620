//! The two wordings of a step, built up side by side.

use sumsmith_model::{Joint, Message, message};

/// Which of the two wordings is meant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    Full,
    Brief,
}

/// The words of a step.
#[derive(Clone)]
pub struct Phrases {
    /// Whole sentences.
    pub full: Message,
    /// A few words, for a cell of a table.
    pub brief: Message,
}

impl Phrases {
    pub(super) fn new(full: Message, brief: Message) -> Self {
        Self { full, brief }
    }

    pub(super) fn same(message: Message) -> Self {
        Self::new(message.clone(), message)
    }

    /// One more sentence, which a table does without.
    pub(super) fn sentence(self, sentence: Message) -> Self {
        Self::new(Message::sentences([self.full, sentence]), self.brief)
    }

    /// One more sentence, which is a remark after a comma in a table.
    pub(super) fn remark(self, sentence: Message, remark: Message) -> Self {
        let brief = Message::List(Joint::Commas, vec![self.brief, remark]);
        Self::new(Message::sentences([self.full, sentence]), brief)
    }

    /// One more sentence, which follows an arrow in a table.
    pub(super) fn leading_to(self, sentence: Message, result: Message) -> Self {
        let brief = message!("proof-brief-so", fact = self.brief, result = result);
        Self::new(Message::sentences([self.full, sentence]), brief)
    }

    /// What follows: `So …`.
    pub(super) fn so(self, claims: Message, brief_claims: Message) -> Self {
        self.leading_to(message!("proof-so", claims = claims), brief_claims)
    }

    /// What stands against it: `But …`.
    pub(super) fn but(self, claims: Message, brief_claims: Message) -> Self {
        let sentence = message!("proof-but", claims = claims);
        let brief = message!(
            "proof-brief-but",
            fact = self.brief,
            objection = brief_claims
        );
        Self::new(Message::sentences([self.full, sentence]), brief)
    }

    /// The same, where a table has the same words.
    pub(super) fn but_still(self, claims: Message) -> Self {
        self.but(claims.clone(), claims)
    }

    /// A dead end that needs no more reason.
    pub(super) fn impossible(self) -> Self {
        self.remark(
            message!("proof-impossible"),
            message!("proof-brief-impossible"),
        )
    }
}
