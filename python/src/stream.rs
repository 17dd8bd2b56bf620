//! Long work on a thread of its own, so that Python's thread stays free to see Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Error, ErrorKind, Message, Stop, message};

use crate::errors::{guarded, raised, warn};

/// How long Python waits for the work before it looks for Ctrl-C.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How many items the work may be ahead of its reader.
const AHEAD: usize = 256;
const MOST_THREADS: i64 = 1024;
/// As much as the main thread of the program has.
const STACK_BYTES: usize = 8 << 20;

/// The `timeout` and `threads` of a call.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Limits {
    pub(crate) timeout: Option<f64>,
    threads: Option<i64>,
}

impl Limits {
    /// For one thread. The clock starts now.
    pub(crate) fn budget(self) -> Result<Budget, Error> {
        if let Some(threads) = self.threads
            && !(1..=MOST_THREADS).contains(&threads)
        {
            let cause = message!("request-threads-run", most = MOST_THREADS);
            return Err(ErrorKind::Options.because(cause));
        }
        match self.timeout {
            None | Some(f64::INFINITY) => Ok(Budget::default()),
            Some(seconds) => match Duration::try_from_secs_f64(seconds) {
                Ok(time) => Ok(Budget::default().timeout(time)),
                Err(_) => Err(ErrorKind::Options.because(message!("request-timeout-in-seconds"))),
            },
        }
    }

    fn threads(self) -> usize {
        match self.threads {
            Some(threads) => threads as usize,
            None => std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

/// What a command gives for one puzzle.
#[derive(IntoPyObject)]
pub(crate) struct Answered {
    pub(crate) json: String,
    /// Apart, since reading the JSON takes Python as long as the solving took.
    pub(crate) count: u64,
    pub(crate) text: String,
    pub(crate) markdown: String,
}

impl Answered {
    /// One with no proof to show.
    pub(crate) fn new(json: String, count: u64) -> Self {
        Self {
            json,
            count,
            text: String::new(),
            markdown: String::new(),
        }
    }
}

#[derive(IntoPyObject)]
pub(crate) enum Item {
    Text(String),
    Bytes(Vec<u8>),
    Count(u64),
    Answers(Vec<Answered>),
}

enum Event {
    Item(Item),
    Notes(Vec<Message>),
    Failed(Error),
}

/// Where the work puts what it finds.
pub(crate) struct Outlet(SyncSender<Event>);

impl Outlet {
    /// Breaks once nobody reads any more.
    pub(crate) fn put(&self, item: Item) -> ControlFlow<()> {
        match self.0.send(Event::Item(item)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }

    pub(crate) fn notes(&self, notes: &[Message]) {
        let _ = self.0.send(Event::Notes(notes.to_vec()));
    }
}

/// An iterator that just ended would pass for complete, so a search that was cut short is an error.
pub(crate) fn whole(stopped: Option<Stop>) -> Result<(), Error> {
    match stopped {
        None | Some(Stop::Enough) => Ok(()),
        Some(stop) => Err(stop.into()),
    }
}

/// An iterator over what the work finds. Dropping it stops the work.
#[pyclass(frozen, module = "sumsmith._native")]
pub(crate) struct Stream {
    events: Mutex<Receiver<Event>>,
    is_over: Arc<AtomicBool>,
    wording: Wording,
}

impl Stream {
    pub(crate) fn start(
        py: Python,
        limits: Limits,
        wording: Wording,
        work: impl FnOnce(&Budget, &Outlet) -> Result<(), Error> + Send + 'static,
    ) -> PyResult<Self> {
        let is_over = Arc::new(AtomicBool::new(false));
        let budget = limits
            .budget()
            .map_err(|error| raised(py, &error, wording))?;
        let budget = budget.flag(is_over.clone()).threads(limits.threads());
        let (sender, events) = sync_channel(AHEAD);
        let outlet = Outlet(sender);
        let run = move || {
            if let Err(error) = guarded(|| work(&budget, &outlet)) {
                let _ = outlet.0.send(Event::Failed(error));
            }
        };
        std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(run)?;
        Ok(Self {
            events: Mutex::new(events),
            is_over,
            wording,
        })
    }

    /// Other Python threads run only if there is waiting to do, since letting them costs time.
    fn next_event(&self, py: Python) -> Result<Event, RecvTimeoutError> {
        if let Ok(events) = self.events.try_lock()
            && let Ok(event) = events.try_recv()
        {
            return Ok(event);
        }
        py.detach(|| {
            let events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
            events.recv_timeout(BETWEEN_LOOKS)
        })
    }
}

#[pymethods]
impl Stream {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Item>> {
        loop {
            match self.next_event(py) {
                Ok(Event::Item(item)) => return Ok(Some(item)),
                Ok(Event::Notes(notes)) => warn(py, &notes, self.wording)?,
                Ok(Event::Failed(error)) => return Err(raised(py, &error, self.wording)),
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
