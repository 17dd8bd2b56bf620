//! The part of `web-time` that Sumsmith uses, on a clock that worker.js supplies.

use std::time::Duration;

// SAFETY: worker.js imports `performance.now` under this name, which takes nothing and cannot fail.
#[link(wasm_import_module = "clock")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

/// The time since the worker started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(Duration::from_micros((milliseconds() * 1000.0) as u64))
    }

    pub fn checked_add(self, time: Duration) -> Option<Self> {
        self.0.checked_add(time).map(Self)
    }
}
