//! Stopping a search.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::error::{Error, ErrorKind};
use crate::prose::grouped;
use crate::puzzle::limits::NUMBER_BITS;
use crate::puzzle::{Constraint, NoValue, Number, Word};

/// When to give up. The default never does.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    flag: Option<Arc<AtomicBool>>,
    solutions: Option<u64>,
    work: Option<u64>,
    pub(crate) threads: usize,
}

/// Why a search ended before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It had found as many solutions as were wanted.
    Enough,
    /// Its time ran out.
    Deadline,
    /// Its flag was raised.
    Cancelled,
    /// A power or a product passed the limit on the size of numbers.
    TooLarge,
}

impl Stop {
    /// `stopped by the time limit`.
    pub(crate) fn cause(self) -> &'static str {
        if self == Self::Cancelled { "stopped by Ctrl-C" } else { "stopped by the time limit" }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TooLarge => ErrorKind::Limit.because(format!(
                "a power or product in this puzzle is past the limit of {} bits, or a prime past 24 digits",
                grouped(NUMBER_BITS)
            )),
            _ => ErrorKind::Stopped.because(format!("{} before it was worked out", stop.cause())),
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
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    /// Stops this long from now, unless it was to stop sooner.
    #[must_use]
    pub(crate) fn within(self, time: Duration) -> Self {
        Self { deadline: self.deadline.into_iter().chain(Instant::now().checked_add(time)).min(), ..self }
    }

    /// Stops soon after the flag is set, from any thread.
    #[must_use]
    pub fn flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { flag: Some(flag), ..self }
    }

    /// Stops once this many solutions are found.
    #[must_use]
    pub fn solutions(self, most: u64) -> Self {
        Self { solutions: Some(most), ..self }
    }

    /// Stops with `Deadline` after this many digits or techniques tried: a limit that is the same on every run.
    #[must_use]
    pub(crate) fn work(self, most: u64) -> Self {
        Self { work: Some(most), ..self }
    }

    /// Whether the time is up or the flag is raised.
    pub(crate) fn stop(&self) -> Option<Stop> {
        if self.flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Some(Stop::Cancelled);
        }
        self.deadline.filter(|deadline| Instant::now() >= *deadline).map(|_| Stop::Deadline)
    }

    pub(crate) fn is_spent_by(&self, work: u64) -> bool {
        self.work.is_some_and(|most| work >= most)
    }

    pub(crate) fn is_enough(&self, count: u64) -> bool {
        self.solutions.is_some_and(|most| count >= most)
    }
}

pub(crate) type Flow = ControlFlow<Stop>;

/// Counts a search's work, and looks at the budget now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    /// Digits or numbers given to an unknown.
    pub(crate) tried: u64,
    /// Equations, columns or bounds tested.
    pub(crate) tests: u64,
    next_look: u64,
    /// If not, solutions are only counted, and an engine may pass on any values for them.
    pub(crate) wants_values: bool,
}

impl<'a> Meter<'a> {
    const BETWEEN_LOOKS: u64 = 4096;

    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self { budget, tried: 0, tests: 0, next_look: Self::BETWEEN_LOOKS, wants_values: true }
    }

    #[inline]
    pub(crate) fn count(&mut self, tried: u64, tests: u64) -> Flow {
        self.tried += tried;
        self.tests += tests;
        if self.tried + self.tests < self.next_look { Flow::Continue(()) } else { self.look() }
    }

    /// Tests a constraint exactly. Large numbers are slow, so the budget is looked at after each.
    pub(crate) fn holds(
        &self,
        constraint: &Constraint,
        of: &impl Fn(&Word) -> Number,
    ) -> ControlFlow<Stop, bool> {
        match constraint.holds_by(of, &|| self.is_over()) {
            Ok(verdict) => ControlFlow::Continue(verdict),
            Err(why) => ControlFlow::Break(self.stop_for(why)),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.budget.stop().is_some()
    }

    pub(crate) fn stop_for(&self, why: NoValue) -> Stop {
        self.budget.stop().filter(|_| why == NoValue::Abandoned).unwrap_or(Stop::TooLarge)
    }

    /// Looks now; for use after work that is slow however little it counts.
    #[cold]
    pub(crate) fn look(&mut self) -> Flow {
        self.next_look = self.tried + self.tests + Self::BETWEEN_LOOKS;
        let spent = self.budget.is_spent_by(self.tried).then_some(Stop::Deadline);
        spent.or_else(|| self.budget.stop()).map_or(Flow::Continue(()), Flow::Break)
    }
}
