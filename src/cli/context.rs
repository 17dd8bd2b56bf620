//! What every command runs under: its threads, its time limit, Ctrl-C and its output.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::args::Common;
use super::failure::Failure;
use super::output::Output;
use crate::solve::{Budget, Stop};

/// What shells report for a program that Ctrl-C ended.
pub(super) const INTERRUPTED: u8 = 130;

pub(super) struct Context {
    threads: Option<u16>,
    timeout: Option<Duration>,
    output: Option<PathBuf>,
    interrupted: Arc<AtomicBool>,
    budget: OnceLock<Budget>,
}

impl Context {
    pub(super) fn new(common: Common) -> Self {
        let output = common.output.filter(|path| path != Path::new("-"));
        Self {
            threads: common.threads,
            timeout: common.timeout,
            output,
            interrupted: Arc::default(),
            budget: OnceLock::new(),
        }
    }

    pub(super) fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    /// The command's budget. The first call starts the clock and takes over Ctrl-C, so make it after
    /// reading what the user may be typing.
    pub(super) fn budget(&self) -> &Budget {
        self.budget.get_or_init(|| {
            let flag = self.interrupted.clone();
            // Without the handler Ctrl-C still ends the program, only less gently.
            let _ = ctrlc::set_handler(move || {
                flag.store(true, Ordering::Relaxed);
                // A command that waits on a pipe never sees the flag.
                std::thread::sleep(Duration::from_secs(2));
                std::process::exit(INTERRUPTED.into());
            });
            let budget = Budget::default().flag(self.interrupted.clone());
            self.timeout.into_iter().fold(budget, Budget::timeout)
        })
    }

    /// The budget for one puzzle of a command that needs a time limit even when none is given.
    pub(super) fn budget_or(&self, patience: Duration) -> Budget {
        let budget = self.budget().clone();
        if self.timeout.is_some() { budget } else { budget.timeout(patience) }
    }

    pub(super) fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub(super) fn output_path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Standard output, or the `-o` file.
    pub(super) fn output(&self) -> Result<Output, Failure> {
        Output::open(self.output_path())
    }

    /// Writes a whole result.
    pub(super) fn print(&self, text: &str) -> Result<(), Failure> {
        let mut output = self.output()?;
        output.put(text.as_bytes())?;
        output.finish()
    }

    /// A bar with the time left if `total` is known, else a count. It shows only on a terminal.
    pub(super) fn progress(&self, total: Option<u64>) -> ProgressBar {
        if !std::io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let template =
            if total.is_some() { "{wide_bar} {percent}% {msg}, {eta} left" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr_with_hz(8))
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }
}

/// What ended a search early, to follow "stopped".
pub(super) fn stopped_by(stop: Stop) -> &'static str {
    if stop == Stop::Cancelled { "by Ctrl-C" } else { "by the time limit" }
}
