//! Solves, explains, makes and prints arithmetic puzzles: alphametics such as SEND + MORE = MONEY,
//! written multiplications and divisions, grids of crossing sums, and boards of whole numbers.
//!
//! ```
//! let puzzle: sumsmith::Puzzle = "SEND + MORE = MONEY".parse()?;
//! let answer = puzzle.solve();
//! assert_eq!(answer.solutions()[0].to_string(), "9567 + 1085 = 10652");
//! # assert!(answer.is_unique());
//! # Ok::<(), sumsmith::Error>(())
//! ```
//!
//! Start at [`Puzzle`], [`Maker`] or [`Search`]. With `default-features = false` the library builds
//! without the dependencies of the command line, its server and the PDF writer.
#![warn(missing_docs)]

mod library;

// Public only for the program itself and the Python package, which runs it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

pub use library::answer::{Answer, Check, Outcome, Question, Solution};
pub use library::explanation::{Case, Explanation, Mistake, Step};
pub use library::locale::Locale;
pub use library::making::{Composition, Made, Maker, Offer, Search, compose};
pub use library::puzzle::{Program, Puzzle};
#[cfg(feature = "print")]
pub use library::worksheet::Worksheet;
pub use sumsmith_export::{ExportOptions, Language, PrologStrategy};
pub use sumsmith_locales::WordedError as Error;
pub use sumsmith_make::{
    BoardOptions, ComposeOptions, CrosswordOptions, GridOptions, Kind, Lengths, LetterOptions,
    MissingOptions, NumberOptions, Recipe, SearchOptions, Shard, WordOptions, WorkingOptions,
};
pub use sumsmith_model::{
    Budget, ErrorKind, GridRules, KeyOrder, LeadingZeros, Operator, Position, SetsFigure, Stop,
    Subject, Value,
};
#[cfg(feature = "print")]
pub use sumsmith_print::{Paper, SheetOptions, Sort};
pub use sumsmith_proof::{Conclusion, Level};
pub use sumsmith_read::ReadOptions;
