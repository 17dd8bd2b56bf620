//! The kinds of puzzle whose unknowns are digits or a grid's cells, one a file.

mod alphametic;
mod choice;
mod crossword;
mod doubly_true;
mod few_letters;
mod grid;
mod missing;
mod steering;
mod vocabulary;
mod working;

pub(crate) use alphametic::Alphametics;
pub use crossword::CrosswordOptions;
pub(crate) use crossword::Crosswords;
pub(crate) use doubly_true::{DoublyTrue, language_of};
pub use doubly_true::{NumberOptions, language_list, languages};
pub(crate) use few_letters::FewLetters;
pub use few_letters::LetterOptions;
pub use grid::GridOptions;
pub(crate) use grid::Grids;
pub(crate) use missing::MissingDigits;
pub use missing::MissingOptions;
pub use vocabulary::WordOptions;
pub use working::WorkingOptions;
pub(crate) use working::{Calculation, Workings};
