//! Puzzles and answers drawn for people.

pub(crate) mod explanation;
#[cfg(feature = "python")]
pub(crate) mod html;
pub(crate) mod reading;
pub(crate) mod rules;
#[cfg(feature = "print")]
pub(crate) mod sheet;
pub(crate) mod text;
