//! Where results go. A file is written under a temporary name and renamed when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use same_file::Handle;
use tempfile::TempPath;

use super::failure::Failure;
use super::files::{Files, Identity, Role};
use sumsmith_model::{ErrorKind, Message, message};

const READ_ONLY: io::ErrorKind = io::ErrorKind::ReadOnlyFilesystem;
const LINK_LOOP: io::ErrorKind = io::ErrorKind::TooManyLinks;
const BUFFER_BYTES: usize = 64 << 10;

pub(super) struct Output {
    writer: BufWriter<Sink>,
    /// The temporary file, which is removed if the output is dropped, and the name it is to take.
    rename: Option<(TempPath, PathBuf)>,
    name: Message,
}

enum Sink {
    Standard(io::Stdout),
    File(File),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

fn failed(name: &Message, error: &io::Error) -> Failure {
    let name = name.clone();
    let message = match error.kind() {
        io::ErrorKind::BrokenPipe => return Failure::ClosedPipe,
        io::ErrorKind::NotFound => message!("cli-cannot-write-no-folder", name = name),
        READ_ONLY => message!("cli-cannot-write-read-only", name = name),
        LINK_LOOP => message!("cli-cannot-write-link-loop", name = name),
        kind => message!("cli-cannot-write", name = name, cause = kind.to_string()),
    };
    ErrorKind::System.because(message).into()
}

/// The first failure of a run of writes, which ends the run.
#[derive(Default)]
pub(super) struct FirstFailure(Option<Failure>);

impl FirstFailure {
    pub(super) fn keep(&mut self, result: Result<(), Failure>) -> ControlFlow<()> {
        self.0 = self.0.take().or(result.err());
        if self.0.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub(super) fn result(self) -> Result<(), Failure> {
        self.0.map_or(Ok(()), Err)
    }
}

impl Output {
    /// The file at `path`, or standard output.
    pub(super) fn open(path: Option<&Path>, files: &Files) -> Result<Self, Failure> {
        let standard = Identity::of(Handle::stdout());
        let path = match path {
            Some(path) if standard.is_none() || Identity::at(path) != standard => path,
            _ => {
                let name = message!("cli-standard-output");
                files.claim(standard, Role::Output, name.clone())?;
                return Ok(Self::new(Sink::Standard(io::stdout()), None, name));
            }
        };
        let name = Message::verbatim(path.display());
        let fail = |error: io::Error| failed(&name, &error);
        match resolve(path).map_err(fail)? {
            Some(path) if path.is_file() || !path.exists() => {
                let identity = Identity::at(&path).unwrap_or_else(|| Identity::New(path.clone()));
                files.claim(Some(identity), Role::Output, name.clone())?;
                let (file, temporary) = beside(&path).map_err(fail)?;
                Ok(Self::new(Sink::File(file), Some((temporary, path)), name))
            }
            // A device, a pipe or a stream that is already open is added to, never replaced.
            _ => {
                files.claim(Identity::at(path), Role::Output, name.clone())?;
                let file = File::options().append(true).open(path).map_err(fail)?;
                Ok(Self::new(Sink::File(file), None, name))
            }
        }
    }

    fn new(sink: Sink, rename: Option<(TempPath, PathBuf)>, name: Message) -> Self {
        Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, sink),
            rename,
            name,
        }
    }

    /// Writes while a progress bar may be showing.
    pub(super) fn put_beside(
        &mut self,
        progress: &ProgressBar,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        if self.is_terminal() && !bytes.is_empty() {
            return progress.suspend(|| self.put(bytes).and_then(|()| self.flush()));
        }
        self.put(bytes)
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Standard(out) if out.is_terminal())
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer
            .write_all(bytes)
            .map_err(|error| failed(&self.name, &error))
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        self.writer
            .flush()
            .map_err(|error| failed(&self.name, &error))
    }

    /// Puts the file in place. Without this call, an existing file stays as it was.
    pub(super) fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        let (Sink::File(file), Some((temporary, path))) = (self.writer.into_parts().0, self.rename)
        else {
            return Ok(());
        };
        let synced = file.sync_all();
        drop(file);
        synced
            .and_then(|()| temporary.persist(path).map_err(|failure| failure.error))
            .map_err(|error| failed(&self.name, &error))
    }
}

/// Where a path's links lead, whether or not a file is there yet. `None` if they lead to a file that
/// the shell has opened for the program, as `/dev/stdout` and `/dev/fd/3` do.
fn resolve(path: &Path) -> io::Result<Option<PathBuf>> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (folder, name) = path
            .parent()
            .zip(path.file_name())
            .ok_or(io::ErrorKind::IsADirectory)?;
        let folder = fs::canonicalize(folder)?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(folder.join(name)) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(folder.join(name))),
        }
    }
    Err(LINK_LOOP.into())
}

/// A file to be renamed to `path`.
fn beside(path: &Path) -> io::Result<(File, TempPath)> {
    let permissions = fs::metadata(path)
        .ok()
        .map(|metadata| metadata.permissions());
    if let Some(permissions) = &permissions {
        // Renaming needs no leave to write the file, so that is asked for here.
        File::options().append(true).open(path)?;
        if permissions.readonly() {
            return Err(READ_ONLY.into());
        }
    }
    let folder = path.parent().unwrap_or(path);
    let file = tempfile::Builder::new()
        .prefix(".sumsmith-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    Ok(file.into_parts())
}
