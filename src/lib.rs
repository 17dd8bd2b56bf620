//! Solves and explains digit puzzles: alphametics such as SEND + MORE = MONEY, written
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
//! Start at [`Puzzle`]. With `default-features = false` the library builds without the
//! dependencies of the command line, its server and the PDF writer.

// Much of the crate is there for the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// In the order of a puzzle's way through the program: each uses only those above it.
mod puzzle;

mod read;

mod solve;

mod explain;

mod generate;

mod game;

mod render;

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
pub use explain::{Case, Conclusion, Explanation, Level, Mistake, Position, Step, Subject};
pub use puzzle::{LeadingZeros, Puzzle};
pub use read::{Error, ReadOptions};
pub use solve::{Answer, Budget, Outcome, Solution, Stop};
