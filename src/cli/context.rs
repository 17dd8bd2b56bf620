//! What every command runs under: its threads, its time limit, Ctrl-C and its output.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::failure::{Failure, Status};
use super::files::Files;
use super::output::Output;
use sumsmith_solve::Budget;

/// What shells report for a program that Ctrl-C ended.
pub(super) const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Common {
    /// Write to this file, which is replaced only once all is written
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop the command after this long, and keep what was found
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|it| Duration::try_from_secs_f64(it).ok())
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub(super) struct Context {
    common: Common,
    interrupted: Arc<AtomicBool>,
    budget: OnceLock<Budget>,
    pub(super) files: Files,
}

impl Context {
    pub(super) fn new(common: Common) -> Self {
        Self {
            common,
            interrupted: Arc::default(),
            budget: OnceLock::new(),
            files: Files::default(),
        }
    }

    /// The command's budget. The first call starts the clock and takes over Ctrl-C, so make it after
    /// reading what the user may be typing.
    pub(super) fn budget(&self) -> &Budget {
        self.budget.get_or_init(|| {
            let flag = self.interrupted.clone();
            // Without the handler Ctrl-C still ends the program, only less gently.
            let _ = ctrlc::set_handler(move || {
                flag.store(true, Ordering::Relaxed);
                // A command that waits to write to a pipe never sees the flag.
                std::thread::sleep(Duration::from_secs(2));
                std::process::exit(INTERRUPTED.into());
            });
            let threads = self.common.threads.map_or_else(cores, usize::from);
            let budget = Budget::default()
                .flag(self.interrupted.clone())
                .threads(threads);
            self.common
                .timeout
                .into_iter()
                .fold(budget, Budget::timeout)
        })
    }

    /// The budget for one puzzle of a command that needs a time limit even when none is given.
    pub(super) fn budget_or(&self, patience: Duration) -> Budget {
        let budget = self.budget().clone();
        if self.common.timeout.is_some() {
            budget
        } else {
            budget.timeout(patience)
        }
    }

    pub(super) fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub(super) fn output_path(&self) -> Option<&Path> {
        self.common
            .output
            .as_deref()
            .filter(|path| *path != Path::new("-"))
    }

    /// Standard output, or the `-o` file.
    pub(super) fn output(&self) -> Result<Output, Failure> {
        Output::open(self.output_path(), &self.files)
    }

    /// Writes a whole result.
    pub(super) fn print(&self, text: &str) -> Result<Status, Failure> {
        let mut output = self.output()?;
        output.put(text.as_bytes())?;
        output.finish().map(|()| Status::Done)
    }

    /// A bar with the time left if `total` is known, else a count. It shows only on a terminal.
    pub(super) fn progress(&self, total: Option<u64>) -> ProgressBar {
        if !std::io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let template = if total.is_some() {
            "{wide_bar} {percent}% {msg}, {eta} left"
        } else {
            "{spinner} {msg}"
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr_with_hz(8))
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }
}
