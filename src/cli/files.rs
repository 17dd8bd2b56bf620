//! The files that a command reads and writes, so that it never writes over one that it has a use for.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use sumsmith_model::{Argument, Error, ErrorKind, message};

#[derive(PartialEq)]
pub(super) enum Identity {
    Existing(Handle),
    /// The full path of a file that is yet to be made.
    New(PathBuf),
}

impl Identity {
    /// `None` for a device or a pipe, which holds nothing that could be lost.
    pub(super) fn of(handle: std::io::Result<Handle>) -> Option<Self> {
        let handle = handle.ok()?;
        let is_file = handle
            .as_file()
            .metadata()
            .is_ok_and(|metadata| metadata.is_file());
        is_file.then_some(Self::Existing(handle))
    }

    pub(super) fn at(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for its other end.
        if path.is_file() {
            Self::of(Handle::from_path(path))
        } else {
            None
        }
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
    /// Notes that a file is read or written, unless that would write over one that is in use.
    pub(super) fn claim(
        &self,
        file: Option<Identity>,
        role: Role,
        name: impl Into<Argument>,
    ) -> Result<(), Error> {
        let (Some(file), Ok(mut claimed)) = (file, self.0.lock()) else {
            return Ok(());
        };
        let earlier = claimed
            .iter()
            .find(|(other, _)| *other == file)
            .map(|&(_, earlier)| earlier);
        let clash = match (earlier, role) {
            (None, _) | (Some(Role::Input), Role::Input) => {
                claimed.push((file, role));
                return Ok(());
            }
            (Some(Role::Output), Role::Output) => message!("cli-two-outputs", name = name.into()),
            (Some(_), _) => message!("cli-input-is-output", name = name.into()),
        };
        Err(ErrorKind::Options
            .because(clash)
            .with_help(message!("cli-write-elsewhere")))
    }
}
