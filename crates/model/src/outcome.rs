//! How a search ended.

use crate::Stop;

/// How a search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub count: u64,
    pub stopped: Option<Stop>,
    /// The one solution found is only the best so far under a goal.
    pub unproven: bool,
    /// Values given to an unknown.
    pub tried: u64,
    /// Equations, columns or bounds tested.
    pub tests: u64,
}

impl Outcome {
    /// How many solutions were found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Why the search ended early; `None` if it finished.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// Whether a finished search found no solution.
    pub fn is_none(&self) -> bool {
        self.count == 0 && self.stopped.is_none()
    }

    /// Whether a finished search found exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.count == 1 && self.stopped.is_none()
    }

    /// The solutions as a noun phrase: `no solution`, `exactly one solution`, `at least 7 solutions`.
    pub fn solutions(&self) -> crate::Message {
        let count = crate::Argument::Count(self.count);
        match self.stopped {
            None => crate::message!("model-solutions-in-all", count = count),
            Some(_) => crate::message!("model-solutions-so-far", count = count),
        }
    }
}
