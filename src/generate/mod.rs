//! Making puzzles.

mod alphametic;
mod doubly_true;
mod grid;
mod letters;
mod maker;
mod recipe;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod themes;
mod trial;
mod values;
mod working;

pub use alphametic::WordOptions;
pub use doubly_true::NumberOptions;
#[cfg(feature = "cli")]
pub(crate) use doubly_true::language_list;
pub(crate) use doubly_true::languages;
pub use grid::GridOptions;
pub use maker::Maker;
pub use recipe::{Kind, Recipe};
pub use search::{Search, SearchOptions, Shard};
pub use trial::Made;
pub use working::WorkingOptions;
