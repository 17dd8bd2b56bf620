//! The reasons for steps on boards of whole numbers.

use sumsmith_model::{Message, Puzzle};

use crate::Technique;

/// Why a step on a board of whole numbers holds.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardReason {}

impl BoardReason {
    pub fn technique(&self) -> Technique {
        match *self {}
    }

    /// What its reader must read and try, in units of about a word.
    pub fn cost(&self) -> u32 {
        match *self {}
    }

    pub fn message(&self, _puzzle: &Puzzle) -> Message {
        match *self {}
    }
}
