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
pub(crate) mod themes;
mod thinning;
mod trial;
#[cfg(feature = "print")]
mod twin;
mod values;
mod variety;
mod vocabulary;
mod working;

pub(crate) use aim::technique_names;
pub use compose::{ComposeOptions, Composition, Offer, compose};
pub use crossword::CrosswordOptions;
pub use doubly_true::NumberOptions;
#[cfg(feature = "cli")]
pub(crate) use doubly_true::language_list;
pub(crate) use doubly_true::languages;
pub use few_letters::LetterOptions;
pub use grid::GridOptions;
pub use made::Made;
pub use maker::Maker;
pub use missing::MissingOptions;
pub use recipe::{Kind, Recipe};
pub use search::{Search, SearchOptions, Shard};
#[cfg(feature = "print")]
pub(crate) use twin::Twins;
pub use values::Lengths;
#[cfg(feature = "print")]
pub(crate) use values::tick_or_text;
pub use vocabulary::WordOptions;
pub use working::WorkingOptions;
