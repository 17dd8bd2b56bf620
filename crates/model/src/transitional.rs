//! TRANSITIONAL: what callers that have not yet moved to the one model and to `message!` need.

use std::ops::Add;

use crate::{Grid, Layout, Message, Puzzle, Setting};

pub type Alphametic = Puzzle;

pub enum Family<'a> {
    Alphametic(&'a Puzzle),
    Grid(&'a Grid),
}

impl Puzzle {
    #[deprecated = "ask the model: kind(), roles, domain(), groups(), board(), layout"]
    pub fn family(&self) -> Family<'_> {
        match &self.layout {
            Layout::Grid(grid) => Family::Grid(grid),
            _ => Family::Alphametic(self),
        }
    }

    #[deprecated = "ask the model: kind(), roles, domain(), groups(), board(), layout"]
    pub fn alphametic(&self) -> Option<&Self> {
        matches!(self.layout, Layout::Lines | Layout::Workings(_)).then_some(self)
    }

    #[deprecated = "ask the model: kind(), roles, domain(), groups(), board(), lines(), layout"]
    pub fn grid(&self) -> Option<&Grid> {
        match &self.layout {
            Layout::Grid(grid) => Some(grid),
            _ => None,
        }
    }
}

impl Message {
    pub fn then(self, clause: impl Into<Self>) -> Self {
        Self::advice([self, clause.into()])
    }

    pub fn or(self, clause: impl Into<Self>) -> Self {
        Self::advice([self, Self::Glued(vec!["or ".into(), clause.into()])])
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl<T: Into<Self>> Add<T> for Message {
    type Output = Self;
    fn add(self, more: T) -> Self {
        Self::Glued(vec![self, more.into()])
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
