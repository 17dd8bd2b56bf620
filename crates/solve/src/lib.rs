//! Fast and silent solving. [`Solve`] picks the engine from the shape of the puzzle.

mod answer;
pub mod boards;
mod check;
mod digit_engines;
mod general;
mod goal;
mod grid;
pub mod int;
mod lattice;
pub mod linear;
pub mod many;
pub mod near;
pub mod patterns;
pub mod polynomial;
mod products;
mod ranges;
mod reading;
pub mod reason;
mod searching;
pub mod simd;
pub mod strategy;
mod tally;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Least, Solution};
pub use check::{Check, CheckFairness, Difference};
use digit_engines::if_all_hold;
pub use reading::{accept, read, read_entry, reading};
pub use searching::Solve;
pub use sumsmith_model::{Budget, Flow, Meter, Outcome, Stop, interval};
pub use tally::Tally;

/// Takes each solution of a puzzle with small domains: one digit for each unknown.
pub type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> Flow;

/// Takes each solution of any puzzle: one value for each unknown.
pub type VisitValues<'a> = &'a mut dyn FnMut(&[sumsmith_model::Value]) -> Flow;

/// A way to visit all the solutions of a puzzle, with no regard to its goal.
pub type Engine<'a, V = u8> = &'a dyn Fn(&mut Meter, &mut dyn FnMut(&[V]) -> Flow) -> Flow;
