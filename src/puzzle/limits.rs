//! The sizes past which input is refused. docs/limits.md states them for users.

pub(crate) const PUZZLE_BYTES: usize = 1 << 20;
/// Brackets, signs and powers inside one another.
pub(crate) const NESTING: usize = 200;
pub(crate) const WORD_SYMBOLS: usize = 1000;
/// Different letters and blanks together.
pub(crate) const UNKNOWNS: usize = 1000;
/// Characters that an option names as blanks.
pub(crate) const NAMED_BLANKS: usize = 100;
/// Equations and conditions together.
pub(crate) const CONSTRAINTS: usize = 1000;
/// The ways in which the rows of a working could line up, where its text does not show it.
pub(crate) const ALIGNMENTS: usize = 500;
/// The size of any power or product.
pub(crate) const NUMBER_BITS: u64 = 1 << 16;
/// Words, formulas and marks in the prose round one puzzle.
pub(crate) const PROSE_WORDS: usize = 5000;
/// The different values of a question that are kept.
pub(crate) const QUESTION_VALUES: usize = 100_000;
pub(crate) const LIST_BYTES: usize = 8 << 20;
/// A longer entry of a word list is skipped.
pub(crate) const LIST_WORD_LETTERS: usize = 100;
/// Symbols in all the equations of a puzzle that is exported, or searched by a teaching strategy.
pub(crate) const STRATEGY_SYMBOLS: usize = 20_000;
#[cfg(any(feature = "cli", fuzzing, test))]
pub(crate) const PERMUTE_NAMES: usize = 250;
#[cfg(any(feature = "cli", fuzzing, test))]
pub(crate) const PERMUTE_VALUES: usize = 10_000;
pub(crate) const GRID_SIZE: usize = 5;
pub(crate) const TOTAL_DIGITS: usize = 18;
/// What one worksheet or booklet holds.
pub(crate) const SHEET_PUZZLES: usize = 10_000;
pub(crate) const SHEET_BYTES: usize = 16 << 20;
