//! Stopping a search.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::clock::now;

use crate::limits::NUMBER_BITS;
use crate::{Argument, message};
use crate::{Constraint, NoValue, Number, Word};
use crate::{Error, ErrorKind};

/// When to give up. The default never does.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// By the clock of `now`.
    deadline: Option<Duration>,
    flag: Option<Arc<AtomicBool>>,
    solutions: Option<u64>,
    work: Option<u64>,
    pub threads: usize,
}

/// Why a search ended before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It had found as many solutions as were wanted.
    Enough,
    /// Its time ran out.
    Deadline,
    /// Its flag was raised.
    Cancelled,
    /// A power or a product passed the limit on the size of numbers.
    TooLarge,
    /// No upper bound could be found for an unknown whole number, so only some solutions were looked for.
    Unbounded {
        /// Its index among the puzzle's unknowns.
        unknown: usize,
    },
}

impl Stop {
    /// Whether the user stopped the search, as with Ctrl-C, and not its time limit.
    pub fn is_by_user(self) -> bool {
        self == Self::Cancelled
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TooLarge => ErrorKind::Limit.because(message!(
                "model-number-too-large",
                bits = Argument::Count(NUMBER_BITS)
            )),
            Stop::Unbounded { .. } => ErrorKind::Unfair
                .because(message!("model-unbounded"))
                .with_help(message!("model-give-a-range")),
            Stop::Cancelled => ErrorKind::Stopped.because(message!("model-stopped-by-user")),
            Stop::Deadline | Stop::Enough => {
                ErrorKind::Stopped.because(message!("model-stopped-by-time"))
            }
        }
    }
}

impl Budget {
    /// Lets making, searching and printing use this many threads, with the `threads` feature. Their
    /// results are the same on any number.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops this long from now.
    #[must_use]
    pub fn timeout(self, time: Duration) -> Self {
        Self {
            deadline: now().checked_add(time),
            ..self
        }
    }

    /// Stops this long from now, unless it was to stop sooner.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: self
                .deadline
                .into_iter()
                .chain(now().checked_add(time))
                .min(),
            ..self
        }
    }

    /// Stops soon after the flag is set, from any thread.
    #[must_use]
    pub fn flag(self, flag: Arc<AtomicBool>) -> Self {
        Self {
            flag: Some(flag),
            ..self
        }
    }

    /// Stops once this many solutions are found.
    #[must_use]
    pub fn solutions(self, most: u64) -> Self {
        Self {
            solutions: Some(most),
            ..self
        }
    }

    /// Stops with `Deadline` after this many digits or techniques tried: a limit that is the same on every run.
    #[must_use]
    pub fn work(self, most: u64) -> Self {
        Self {
            work: Some(most),
            ..self
        }
    }

    /// Whether the time is up or the flag is raised.
    pub fn stop(&self) -> Option<Stop> {
        if self
            .flag
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
        {
            return Some(Stop::Cancelled);
        }
        match self.deadline {
            Some(deadline) if now() >= deadline => Some(Stop::Deadline),
            _ => None,
        }
    }

    pub fn is_spent_by(&self, work: u64) -> bool {
        self.work.is_some_and(|most| work >= most)
    }

    pub fn is_enough(&self, count: u64) -> bool {
        self.solutions.is_some_and(|most| count >= most)
    }
}

pub type Flow = ControlFlow<Stop>;

/// Counts a search's work, and looks at the budget now and then.
pub struct Meter<'a> {
    budget: &'a Budget,
    /// Digits or numbers given to an unknown.
    pub tried: u64,
    /// Equations, columns or bounds tested.
    pub tests: u64,
    next_look: u64,
    /// If not, solutions are only counted, and an engine may pass on any values for them.
    pub wants_values: bool,
}

impl<'a> Meter<'a> {
    const BETWEEN_LOOKS: u64 = 4096;

    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            tried: 0,
            tests: 0,
            next_look: Self::BETWEEN_LOOKS,
            wants_values: true,
        }
    }

    #[inline]
    pub fn count(&mut self, tried: u64, tests: u64) -> Flow {
        self.tried += tried;
        self.tests += tests;
        if self.tried + self.tests < self.next_look {
            Flow::Continue(())
        } else {
            self.look()
        }
    }

    /// Tests a constraint exactly. Large numbers are slow, so the budget is looked at after each.
    pub fn holds(
        &self,
        constraint: &Constraint,
        of: &impl Fn(&Word) -> Number,
    ) -> ControlFlow<Stop, bool> {
        match constraint.holds_by(of, &|| self.is_over()) {
            Ok(verdict) => ControlFlow::Continue(verdict),
            Err(why) => ControlFlow::Break(self.stop_for(why)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.budget.stop().is_some()
    }

    pub fn stop_for(&self, why: NoValue) -> Stop {
        match self.budget.stop() {
            Some(stop) if why == NoValue::Abandoned => stop,
            _ => Stop::TooLarge,
        }
    }

    /// Looks now; for use after work that is slow however little it counts.
    #[cold]
    pub fn look(&mut self) -> Flow {
        self.next_look = self.tried + self.tests + Self::BETWEEN_LOOKS;
        if self.budget.is_spent_by(self.tried) {
            return Flow::Break(Stop::Deadline);
        }
        self.budget.stop().map_or(Flow::Continue(()), Flow::Break)
    }
}
