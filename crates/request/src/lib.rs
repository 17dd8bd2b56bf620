//! What the command line, the page, Python and the library ask for, and what they get back.
//!
//! A request is one struct: clap derives the flags from it, and serde reads it from Python's keywords
//! or the page's JSON. Running it gives data, and a report is that data in words, ready to serialize.

mod check;
mod explain;
mod make;
mod solution;
mod solve;
mod strategy;
mod summary;

use serde::{Serialize, Serializer};
use sumsmith_model::{Error, ErrorKind, Message, Outcome, Stop, message};

pub use check::{CheckReport, CheckRequest};
pub use explain::{ExplainRequest, Explained, Hint, HintReport, PATIENCE, Proof, ProofReport};
pub use make::{MadeReport, NewRequest};
pub use solution::SolutionReport;
pub use solve::{SolveListener, SolveReport, SolveRequest, SolveSummary, Solved};
pub use strategy::{Comparison, Stats, StrategyChoice};
pub use summary::Count;

/// A JSON object whose fields keep this order.
#[derive(Clone, Debug)]
pub struct Named<T>(Vec<(String, T)>);

impl<T> FromIterator<(String, T)> for Named<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// A search that met the limit on numbers has no answer, not even a partial one.
fn within_limits(outcome: &Outcome) -> Result<(), Error> {
    match outcome.stopped {
        Some(Stop::TooLarge) => Err(Stop::TooLarge.into()),
        _ => Ok(()),
    }
}

/// Refuses two options that are both set and exclude each other.
fn not_both(
    one: (bool, impl Into<Message>),
    other: (bool, impl Into<Message>),
) -> Result<(), Error> {
    if one.0 && other.0 {
        return Err(ErrorKind::Options.because(message!(
            "request-options-clash",
            option = one.1.into(),
            other = other.1.into()
        )));
    }
    Ok(())
}
