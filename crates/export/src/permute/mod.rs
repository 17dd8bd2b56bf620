//! The permutation language, compiled and run.

mod compile;
mod run;

pub use compile::compile;
pub use run::run;
