//! Making puzzles.

mod aim;
mod alphametic;
mod compose;
mod crossword;
mod doubly_true;
mod few_letters;
mod figures;
mod grid;
mod letters;
mod made;
mod maker;
mod missing;
mod recipe;
mod search;
#[cfg(test)]
mod tests;
pub mod themes;
mod thinning;
mod trial;
mod twin;
mod values;
mod variety;
mod vocabulary;
mod working;

pub use aim::technique_names;
pub use compose::{ComposeOptions, Composition, Offer, compose};
pub use crossword::CrosswordOptions;
pub use doubly_true::NumberOptions;
pub use doubly_true::language_list;
pub use doubly_true::languages;
pub use few_letters::LetterOptions;
pub use grid::GridOptions;
pub use made::Made;
pub use maker::Maker;
pub use missing::MissingOptions;
pub use recipe::{Kind, Recipe};
pub use search::{Search, SearchOptions, Shard};
pub use twin::Twins;
pub use values::Lengths;
pub use values::tick_or_text;
pub use vocabulary::WordOptions;
pub use working::WorkingOptions;
