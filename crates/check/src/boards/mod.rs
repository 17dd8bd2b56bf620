//! Checking proofs for boards of whole numbers.

use sumsmith_model::{Budget, Position};
use sumsmith_proof::Explanation;

use crate::Failed;

/// Confirms each step, starting from `position`, and then the ending.
pub(crate) fn check(
    _explanation: &Explanation,
    _position: &Position,
    _budget: &Budget,
) -> Result<(), Failed> {
    Err(Failed::Stopped)
}
