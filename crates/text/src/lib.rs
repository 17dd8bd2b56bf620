//! Puzzles and answers drawn for people.

pub mod explanation;
#[cfg(feature = "html")]
pub mod html;
pub mod reading;
pub mod rules;
pub mod text;
