//! What every command runs under: its language, its threads, its time limit, Ctrl-C and its output.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use sumsmith_locales::{Language, Wording};
use sumsmith_model::{Budget, Error, Message, message};

use super::failure::{Failure, Status, as_flag, tell};
use super::files::Files;
use super::output::Output;

/// What shells report for a program that Ctrl-C ended.
pub(super) const INTERRUPTED: u8 = 130;
/// How long a command has after Ctrl-C to finish by itself.
const TIME_TO_FINISH: Duration = Duration::from_secs(2);
/// How often a second a progress bar is drawn.
const REDRAWS: u8 = 8;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Common {
    /// Write to this file, which is replaced only once all is written
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The language of what is written for people, such as de [default: en]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// How many threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop the command after this long, and keep what was found
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds, such as 10 or 0.5";
    let seconds = text
        .strip_suffix('s')
        .unwrap_or(text)
        .parse()
        .or(Err(EXPECTED))?;
    Duration::try_from_secs_f64(seconds).or(Err(EXPECTED))
}

/// How many threads can run at once here.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub(super) struct Context {
    common: Common,
    wording: Wording,
    interrupted: Arc<AtomicBool>,
    budget: OnceLock<Budget>,
    pub(super) files: Files,
}

impl Context {
    /// A language that Sumsmith does not write is English here; `check_language` refuses it.
    pub(super) fn new(common: Common) -> Self {
        let language = common
            .language
            .as_deref()
            .and_then(Language::with_code)
            .unwrap_or_default();
        Self {
            common,
            wording: Wording {
                language,
                naming: as_flag,
            },
            interrupted: Arc::default(),
            budget: OnceLock::new(),
            files: Files::default(),
        }
    }

    pub(super) fn check_language(&self) -> Result<(), Error> {
        self.common
            .language
            .as_deref()
            .map_or(Ok(()), |code| Language::named(code).map(drop))
    }

    pub(super) fn wording(&self) -> &Wording {
        &self.wording
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.wording.say(message)
    }

    /// Says something on standard error.
    pub(super) fn note(&self, note: &Message) {
        tell(
            &self
                .wording
                .say_safely(&message!("cli-note", note = note.clone())),
        );
    }

    pub(super) fn notes(&self, notes: &[Message]) {
        for note in notes {
            self.note(note);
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
                std::thread::sleep(TIME_TO_FINISH);
                std::process::exit(INTERRUPTED.into());
            });
            let threads = self.common.threads.map_or_else(cores, usize::from);
            let budget = Budget::default()
                .flag(self.interrupted.clone())
                .threads(threads);
            match self.common.timeout {
                Some(time) => budget.timeout(time),
                None => budget,
            }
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
        output.finish()?;
        Ok(Status::Done)
    }

    /// A bar with the time left if `total` is known, else a count. It shows only on a terminal.
    pub(super) fn progress(&self, total: Option<u64>) -> ProgressBar {
        if !std::io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let template = match total {
            Some(_) => self.say(&message!(
                "cli-progress",
                bar = "{wide_bar} {percent}%",
                done = "{msg}",
                time = "{eta}"
            )),
            None => "{spinner} {msg}".to_owned(),
        };
        let style = ProgressStyle::with_template(&template)
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr_with_hz(REDRAWS))
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }

    /// Shows how many puzzles are done beside a progress bar.
    pub(super) fn show_puzzles_done(&self, progress: &ProgressBar, count: u64) {
        if !progress.is_hidden() {
            progress.set_message(self.say(&message!(
                "cli-puzzles-done",
                count = sumsmith_model::Argument::Count(count)
            )));
        }
    }
}
