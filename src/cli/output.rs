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
use sumsmith_model::ErrorKind;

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
    let cause = match error.kind() {
        io::ErrorKind::BrokenPipe => return Failure::ClosedPipe,
        io::ErrorKind::NotFound => "there is no such folder".into(),
        io::ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    };
    ErrorKind::System
        .because(format!("can't write {name}: {cause}"))
        .into()
}

/// The first failure of a run of writes, which ends the run.
#[derive(Default)]
pub(super) struct Written(Option<Failure>);

impl Written {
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
        let name = path.map_or("the output".into(), |path| path.display().to_string());
        let fail = |error: io::Error| failed(&name, &error);
        let standard = Identity::of(Handle::stdout());
        let (sink, rename) =
            match path.filter(|path| standard.is_none() || Identity::at(path) != standard) {
                None => {
                    files.claim(standard, Role::Output, "standard output")?;
                    (Sink::Standard(io::stdout()), None)
                }
                Some(path) => match resolve(path)
                    .map_err(fail)?
                    .filter(|it| it.is_file() || !it.exists())
                {
                    Some(path) => {
                        files.claim(
                            Identity::at(&path).or(Some(Identity::New(path.clone()))),
                            Role::Output,
                            &name,
                        )?;
                        let (file, temporary) = beside(&path).map_err(fail)?;
                        (Sink::File(file), Some((temporary, path)))
                    }
                    // A device, a pipe or a stream that is already open is added to, never replaced.
                    None => {
                        files.claim(Identity::at(path), Role::Output, &name)?;
                        (
                            Sink::File(File::options().append(true).open(path).map_err(fail)?),
                            None,
                        )
                    }
                },
            };
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, sink),
            rename,
            name,
        })
    }

    /// Writes while a progress bar may be showing.
    pub(super) fn put_beside(
        &mut self,
        progress: &ProgressBar,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        match self.is_terminal() && !bytes.is_empty() {
            true => progress.suspend(|| self.put(bytes).and_then(|()| self.flush())),
            false => self.put(bytes),
        }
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
    Err(io::Error::other("its links go round in a circle"))
}

/// A file to be renamed to `path`.
fn beside(path: &Path) -> io::Result<(File, TempPath)> {
    let permissions = fs::metadata(path).ok().map(|it| it.permissions());
    if let Some(permissions) = &permissions {
        // Renaming needs no leave to write the file, so that is asked for here.
        File::options().append(true).open(path)?;
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
    }
    let folder = path.parent().unwrap_or(path);
    let file = tempfile::Builder::new()
        .prefix(".sumsmith-")
        .make_in(folder, |path| File::create_new(path))?;
    permissions
        .into_iter()
        .try_for_each(|it| file.as_file().set_permissions(it))?;
    Ok(file.into_parts())
}
