//! Reading from something that may keep us waiting, for no longer than the budget allows.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::{Budget, Stop};

pub(super) struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    budget: Budget,
}

impl Pipe {
    /// Opening a named pipe waits too, so that is also left to the thread.
    pub(super) fn new<R: Read>(
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
        budget: &Budget,
    ) -> Self {
        let (sender, chunks) = sync_channel(4);
        std::thread::spawn(move || {
            let pump = |mut reader: R| loop {
                let mut chunk = vec![0; 1 << 16];
                let length = reader.read(&mut chunk)?;
                chunk.truncate(length);
                if length == 0 || sender.send(Ok(chunk)).is_err() {
                    return Ok(());
                }
            };
            open()
                .and_then(pump)
                .unwrap_or_else(|error| _ = sender.send(Err(error)));
        });
        Self {
            chunks,
            chunk: Cursor::default(),
            budget: budget.clone(),
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match (
                self.chunks.recv_timeout(Duration::from_millis(20)),
                self.budget.stop(),
            ) {
                (Ok(chunk), _) => self.chunk = Cursor::new(chunk?),
                (Err(RecvTimeoutError::Disconnected), _) => return Ok(0),
                (Err(_), Some(stop)) => return Err(io::Error::other(Stopped(stop))),
                (Err(_), None) => {}
            }
        }
        self.chunk.read(bytes)
    }
}

/// The budget ran out while a pipe was awaited.
#[derive(Debug)]
pub(super) struct Stopped(Stop);

impl From<Stopped> for Error {
    fn from(Stopped(stop): Stopped) -> Self {
        ErrorKind::Stopped.because(format!("{} before the input ended", stop.cause()))
    }
}

impl std::fmt::Display for Stopped {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{self:?}")
    }
}

impl std::error::Error for Stopped {}
