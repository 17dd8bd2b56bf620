//! Puzzles and answers drawn for people, and written as JSON for programs.

pub(crate) mod explanation;
pub(crate) mod json;
pub(crate) mod reading;
#[cfg(feature = "print")]
pub(crate) mod sheet;

pub(crate) mod text;
