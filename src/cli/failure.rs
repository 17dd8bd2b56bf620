//! Exit statuses, and errors shown on standard error.

use std::io::Write;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::read::{Error, printable};

/// In rising order of precedence within a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Done,
    NoSolution,
    Stopped,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::NoSolution => 1,
            Status::BadInput => 2,
            Status::Stopped => 3,
        })
    }
}

#[derive(Debug)]
pub(super) enum Failure {
    /// With the name of the file that it is in, if any.
    Bad(Error, Option<String>),
    /// Whoever read the output has had enough.
    ClosedPipe,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Bad(error, None)
    }
}

impl Failure {
    pub(super) fn report(self) -> Status {
        let Self::Bad(error, file) = self else { return Status::Done };
        let title = Level::ERROR.primary_title(error.message());
        let text = match &error.place {
            Some(place) => {
                let name = place.origin.map(str::to_owned).or(file).unwrap_or_else(|| "puzzle".into());
                // The mark for a missing thing stands one past the end of the line.
                let line = format!("{} ", place.excerpt);
                let marked =
                    place.marked.start..place.marked.end.max(line.ceil_char_boundary(place.marked.start + 1));
                let mark = AnnotationKind::Primary.span(marked).label(error.help().unwrap_or_default());
                let snippet = Snippet::source(&line).line_start(place.line).annotation(mark);
                let name = printable(&name);
                // A clipped line would give the wrong column, so there the place is named apart.
                let group = match place.excerpt[..place.marked.start].chars().count() + 1 == place.column {
                    true => title.element(snippet.path(&name)),
                    false => title
                        .element(Origin::path(&name).line(place.line).char_column(place.column))
                        .element(snippet),
                };
                Renderer::styled().render(&[group])
            }
            None => {
                let title = file.map_or(title, |file| {
                    Level::ERROR.primary_title(format!("{}: {}", printable(&file), error.message()))
                });
                Renderer::styled().render(&[annotate_snippets::Group::with_title(title)
                    .elements(error.help().map(|help| Level::HELP.message(help)))])
            }
        };
        tell(&text);
        Status::BadInput
    }
}

/// Writes a line to standard error, in colour only where that is wanted.
pub(super) fn tell(text: &str) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(super) fn note(text: &str) {
    tell(&format!("note: {}", printable(text)));
}
