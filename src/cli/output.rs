//! Where results go. A file is written under a temporary name and renamed when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::failure::Failure;
use crate::read::Error;

pub(super) struct Output {
    writer: BufWriter<Sink>,
    /// The temporary file, which is removed if the output is dropped, and the name it is to take.
    rename: Option<(TempPath, PathBuf)>,
    name: String,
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

fn failed(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        io::ErrorKind::NotFound => Error::new(format!("can't write {name}: there is no such folder")).into(),
        kind => Error::new(format!("can't write {name}: {kind}")).into(),
    }
}

impl Output {
    /// The file at `path`, or standard output.
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let name = path.map_or("the output".into(), |path| path.display().to_string());
        let (sink, rename) = match path {
            None => (Sink::Standard(io::stdout()), None),
            Some(path) => create(path).map_err(|error| failed(&name, &error))?,
        };
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, sink), rename, name })
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Standard(out) if out.is_terminal())
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer.write_all(bytes).map_err(|error| failed(&self.name, &error))
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(|error| failed(&self.name, &error))
    }

    /// Puts the file in place. Without this call, an existing file stays as it was.
    pub(super) fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        let (Sink::File(file), Some((temporary, path))) = (self.writer.into_parts().0, self.rename) else {
            return Ok(());
        };
        let synced = file.sync_all();
        drop(file);
        synced
            .and_then(|()| temporary.persist(path).map_err(|failure| failure.error))
            .map_err(|error| failed(&self.name, &error))
    }
}

fn create(path: &Path) -> io::Result<(Sink, Option<(TempPath, PathBuf)>)> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is written to, never replaced.
        return Ok((Sink::File(File::options().write(true).open(path)?), None));
    }
    // Through a link, it is the file behind it that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(Path::new("."));
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".sumsmith-")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    if let Some(metadata) = existing {
        file.set_permissions(metadata.permissions())?;
    }
    Ok((Sink::File(file), Some((temporary, path))))
}
