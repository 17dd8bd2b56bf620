//! The sizes past which input is refused. docs/limits.md states them for users.

pub const PUZZLE_BYTES: usize = 1 << 20;
/// Brackets, signs and powers inside one another.
pub const NESTING: usize = 200;
pub const WORD_SYMBOLS: usize = 1000;
/// Different letters and blanks together.
pub const UNKNOWNS: usize = 1000;
/// Characters that an option names as blanks.
pub const NAMED_BLANKS: usize = 100;
/// Equations and conditions together.
pub const CONSTRAINTS: usize = 1000;
/// The ways in which the rows of a working could line up, where its text does not show it.
pub const ALIGNMENTS: usize = 500;
/// The size of any power or product.
pub const NUMBER_BITS: u64 = 1 << 16;
/// Words, formulas and marks in the prose round one puzzle.
pub const PROSE_WORDS: usize = 5000;
/// The different values of a question that are kept.
pub const QUESTION_VALUES: usize = 100_000;
/// The size of all those values together.
pub const QUESTION_BITS: u64 = 1 << 25;
/// The rows, and the columns, of a cross-math board.
pub const BOARD_SIDE: usize = 41;
/// The rows of a wall or a magic triangle.
pub const BOARD_ROWS: usize = 12;
/// The side of a magic square.
pub const MAGIC_SIDE: usize = 5;
/// The digits of a number on a board, in its bank or in its range.
pub const BOARD_DIGITS: usize = 12;
/// The gaps for signs in one puzzle.
pub const SIGN_GAPS: usize = 10;
pub const LIST_BYTES: usize = 8 << 20;
/// A longer entry of a word list is skipped.
pub const LIST_WORD_LETTERS: usize = 100;
/// Symbols in all the equations of a puzzle that is exported, or searched by a teaching strategy.
pub const STRATEGY_SYMBOLS: usize = 20_000;
pub const PERMUTE_NAMES: usize = 250;
pub const PERMUTE_VALUES: usize = 10_000;
pub const GRID_SIZE: usize = 5;
pub const TOTAL_DIGITS: usize = 18;
/// What one worksheet or booklet holds.
pub const SHEET_PUZZLES: usize = 10_000;
pub const SHEET_BYTES: usize = 16 << 20;
