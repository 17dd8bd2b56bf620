//! Solves, explains, makes and prints digit puzzles: alphametics such as SEND + MORE = MONEY, written
//! multiplications and divisions, and grids of crossing sums.
//!
//! ```
//! let puzzle: sumsmith::Puzzle = "SEND + MORE = MONEY".parse()?;
//! let answer = puzzle.solve();
//! assert_eq!(answer.solutions()[0].to_string(), "9567 + 1085 = 10652");
//! # assert!(answer.is_unique());
//! # Ok::<(), sumsmith::Error>(())
//! ```
//!
//! Start at [`Puzzle`], [`Maker`] or [`Search`]. With `default-features = false` the library builds without the
//! dependencies of the command line, its server and the PDF writer.

// In the order of a puzzle's way through the program: each uses only those above it.
mod prose;

mod error;

mod parallel;

mod puzzle;

mod read;

mod solve;

mod explain;

mod generate;

mod game;

mod render;

mod report;

mod export;

mod api;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(feature = "cli")]
mod cli;

#[doc(hidden)]
pub use api::respond as answer_page;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use error::{Error, ErrorKind};
pub use explain::{Case, Conclusion, Explanation, Level, Mistake, Step};
pub use export::{ExportOptions, Language, Program, PrologStrategy};
pub use generate::{
    ComposeOptions, Composition, CrosswordOptions, GridOptions, Kind, Lengths, LetterOptions, Made, Maker,
    MissingOptions, NumberOptions, Offer, Recipe, Search, SearchOptions, Shard, WordOptions, WorkingOptions,
    compose,
};
pub use puzzle::{GridRules, KeyOrder, LeadingZeros, Operator, Position, Puzzle, SetsFigure, Subject};
pub use read::ReadOptions;
#[cfg(feature = "print")]
pub use render::sheet::{Paper, SheetOptions, Sort, Worksheet};
pub use solve::{Answer, Budget, Check, Outcome, Question, Solution, Stop};
