//! The files that a command reads and writes, so that it never writes over one that it has a use for.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use sumsmith_model::{Error, ErrorKind};

#[derive(PartialEq)]
pub(super) enum Identity {
    Existing(Handle),
    /// The full path of a file that is yet to be made.
    New(PathBuf),
}

impl Identity {
    /// `None` for a device or a pipe, which holds nothing that could be lost.
    pub(super) fn of(handle: std::io::Result<Handle>) -> Option<Self> {
        handle
            .ok()
            .filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
            .map(Self::Existing)
    }

    pub(super) fn at(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for its other end.
        path.is_file().then(|| Self::of(Handle::from_path(path)))?
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input,
    Output,
}

#[derive(Default)]
pub(super) struct Files(Mutex<Vec<(Identity, Role)>>);

impl Files {
    pub(super) fn claim(
        &self,
        file: Option<Identity>,
        role: Role,
        name: &str,
    ) -> Result<(), Error> {
        let (Some(file), Ok(mut claimed)) = (file, self.0.lock()) else {
            return Ok(());
        };
        let clash = match claimed
            .iter()
            .find(|(other, _)| *other == file)
            .map(|(_, earlier)| [*earlier, role])
        {
            Some([Role::Output, Role::Output]) => "two outputs are the same file",
            Some([Role::Input, Role::Output] | [Role::Output, Role::Input]) => {
                "the input and the output are the same file"
            }
            Some([Role::Input, Role::Input]) | None => {
                claimed.push((file, role));
                return Ok(());
            }
        };
        Err(ErrorKind::Options
            .because(format!("{clash}: {name}"))
            .with_help("write to another file"))
    }
}
