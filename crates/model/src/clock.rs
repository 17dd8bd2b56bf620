//! The time, for a budget's deadline.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

static HOST_CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// Gives budgets a clock where the standard library has none, as in a browser. It must never go back.
pub fn set_clock(clock: fn() -> Duration) {
    HOST_CLOCK.get_or_init(|| clock);
}

/// The time since some fixed moment.
pub(crate) fn now() -> Duration {
    static START: OnceLock<Instant> = OnceLock::new();
    match HOST_CLOCK.get() {
        Some(clock) => clock(),
        None => START.get_or_init(Instant::now).elapsed(),
    }
}
