//! Puzzles as programs.
