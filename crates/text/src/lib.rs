//! Puzzles, answers and proofs set out for people, as text, Markdown and HTML.

pub mod drawing;
pub mod explanation;
#[cfg(feature = "html")]
pub mod html;
pub mod instructions;
pub mod verdict;
