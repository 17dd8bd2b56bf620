//! Reading from something that may keep us waiting, for no longer than the budget allows.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use sumsmith_model::{Budget, Error, ErrorKind, Stop, message};

const CHUNK_BYTES: usize = 64 << 10;
/// How many chunks the thread may read before they are wanted.
const CHUNKS_AHEAD: usize = 4;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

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
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        std::thread::spawn(move || {
            let pump = |mut reader: R| loop {
                let mut chunk = vec![0; CHUNK_BYTES];
                let length = reader.read(&mut chunk)?;
                chunk.truncate(length);
                if length == 0 || sender.send(Ok(chunk)).is_err() {
                    return Ok(());
                }
            };
            if let Err(error) = open().and_then(pump) {
                // If nobody is listening any more, the error does not matter.
                let _ = sender.send(Err(error));
            }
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
            match (self.chunks.recv_timeout(BETWEEN_LOOKS), self.budget.stop()) {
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
        ErrorKind::Stopped.because(message!("cli-input-cut-off", by_user = stop.is_by_user()))
    }
}

impl std::fmt::Display for Stopped {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{self:?}")
    }
}

impl std::error::Error for Stopped {}
