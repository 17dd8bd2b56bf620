//! Puzzles and answers drawn for people.

pub(crate) mod explanation;
pub(crate) mod reading;
pub(crate) mod rules;
#[cfg(feature = "print")]
pub(crate) mod sheet;
pub(crate) mod text;
