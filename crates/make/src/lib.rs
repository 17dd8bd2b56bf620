//! Making puzzles.
//!
//! A [`Recipe`] names a kind, and each kind is one `Method` that drafts a puzzle from random numbers.
//! A `Trial` solves and grades the draft, and a [`Maker`] runs trials until it has enough puzzles.

mod aim;
mod boards;
mod bounds;
mod compose;
mod figures;
mod kinds;
mod made;
mod maker;
mod proof;
mod reach;
mod recipe;
mod reveal;
mod run;
mod search;
mod shortfall;
mod spelling;
mod survey;
#[cfg(test)]
mod tests;
pub mod themes;
mod thinning;
mod trial;
mod twin;
mod typed;
mod variety;

pub use boards::BoardOptions;
pub use compose::{ComposeOptions, Composition, Offer, compose};
pub use kinds::{
    CrosswordOptions, GridOptions, LetterOptions, MissingOptions, NumberOptions, WordOptions,
    WorkingOptions, language_list, languages,
};
pub use made::Made;
pub use maker::Maker;
pub use reach::technique_names;
pub use recipe::{Kind, Recipe};
pub use search::{Batch, Search, SearchOptions, Shard};
pub use survey::survey;
pub use twin::Twins;
pub use typed::{InvalidValue, Lengths, tick_or_text};
