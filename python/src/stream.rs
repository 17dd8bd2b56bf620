//! Long work on a thread of its own, so that Python's thread stays free to see Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;

use super::errors::{guarded, raised, warn};
use crate::cli::context::cores;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::{Budget, Stop};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How many items the work may be ahead of its reader.
const AHEAD: usize = 256;

/// The `timeout` and `threads` of a call.
#[derive(Clone, Copy, FromPyObject)]
pub(super) struct Limits {
    pub(super) timeout: Option<f64>,
    threads: Option<i64>,
}

impl Limits {
    /// For one thread. The clock starts now.
    pub(super) fn budget(self) -> Result<Budget, Error> {
        let wrong = |what: &str| ErrorKind::Options.because(what);
        if self.threads.is_some_and(|threads| !(1..=1024).contains(&threads)) {
            return Err(wrong("`threads` is a number from 1 to 1024"));
        }
        let time = self.timeout.filter(|&seconds| seconds != f64::INFINITY).map(Duration::try_from_secs_f64);
        let time =
            time.transpose().map_err(|_| wrong("`timeout` is a number of seconds, such as 10 or 0.5"))?;
        Ok(time.into_iter().fold(Budget::default(), Budget::timeout))
    }
}

/// What a command gives for one puzzle.
#[derive(Default, IntoPyObject)]
pub(super) struct Answered {
    pub(super) json: String,
    /// Apart, since reading the JSON takes Python as long as the solving took.
    pub(super) count: u64,
    pub(super) text: String,
    pub(super) markdown: String,
}

#[derive(IntoPyObject)]
pub(super) enum Item {
    Text(String),
    Bytes(Vec<u8>),
    Count(u64),
    Answers(Vec<Answered>),
}

enum Event {
    Item(Item),
    Notes(Vec<String>),
    Failed(Error),
}

/// Where the work puts what it finds.
pub(super) struct Outlet(SyncSender<Event>);

impl Outlet {
    /// Breaks once nobody reads any more.
    pub(super) fn put(&self, item: Item) -> ControlFlow<()> {
        self.0.send(Event::Item(item)).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }

    pub(super) fn notes(&self, notes: Vec<String>) {
        let _ = self.0.send(Event::Notes(notes));
    }
}

/// An iterator that just ended would pass for complete, so a search that was cut short is an error.
pub(super) fn whole(stopped: Option<Stop>) -> Result<(), Error> {
    match stopped {
        None | Some(Stop::Enough) => Ok(()),
        Some(Stop::TooLarge) => Err(Stop::TooLarge.into()),
        Some(stop) => Err(ErrorKind::Stopped.because(format!("{}: the search is incomplete", stop.cause()))),
    }
}

/// An iterator over what the work finds. Dropping it stops the work.
#[pyclass(frozen, module = "sumsmith._native")]
pub(super) struct Stream {
    events: Mutex<Receiver<Event>>,
    is_over: Arc<AtomicBool>,
}

impl Stream {
    pub(super) fn start(
        limits: Limits,
        work: impl FnOnce(&Budget, &Outlet) -> Result<(), Error> + Send + 'static,
    ) -> Result<Self, Error> {
        let ((sender, events), is_over) = (sync_channel(AHEAD), Arc::<AtomicBool>::default());
        let threads = limits.threads.map_or_else(cores, |threads| threads as usize);
        let (budget, outlet) = (limits.budget()?.flag(is_over.clone()).threads(threads), Outlet(sender));
        let run = move || {
            if let Err(error) = guarded(|| work(&budget, &outlet)) {
                let _ = outlet.0.send(Event::Failed(error));
            }
        };
        let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(run);
        thread
            .map_err(|error| ErrorKind::System.because(format!("can't start a thread: {}", error.kind())))?;
        Ok(Self { events: Mutex::new(events), is_over })
    }
}

#[pymethods]
impl Stream {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Item>> {
        loop {
            let ready = self.events.try_lock().ok().and_then(|events| events.try_recv().ok());
            let wait =
                || self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(BETWEEN_LOOKS);
            match ready.map_or_else(|| py.detach(wait), Ok) {
                Ok(Event::Item(item)) => return Ok(Some(item)),
                Ok(Event::Notes(notes)) => warn(py, notes)?,
                Ok(Event::Failed(error)) => return Err(raised(py, error)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            }
        }
    }

    /// Stops the work, though a traceback may keep the stream alive.
    fn close(&self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.close();
    }
}
