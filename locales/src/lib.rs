//! Puts messages into words. Each language is a folder of [Fluent](https://projectfluent.org) files
//! beside this crate's `src`, and a message's id starts with the name of its file: `read-…` is in `read.ftl`.

mod error;
mod language;
mod wording;

pub use error::WordedError;
pub use language::Language;
pub use wording::{InEnglish, Naming, Wording, as_option};
