//! Playing: moves, undo, hints and saves, the same for every kind of puzzle.

mod coach;
pub mod course;
mod daily;
mod game;
mod guide;
mod hint;
pub mod link;
mod moves;
mod save;
mod sheet;
mod sums;
#[cfg(test)]
mod tests;

pub use coach::Coaching;
pub use daily::Date;
pub use game::{Game, check_size};
pub use guide::{Action, Guidance, Task};
pub use hint::{Hint, Trial};
pub use moves::Move;
pub use save::Save;
pub use sheet::{Sheet, Slot};
pub use sums::Sum;
