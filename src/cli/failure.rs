//! Exit statuses, and errors shown on standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use sumsmith_model::prose::printable;
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_solve::{Outcome, Stop};

/// In rising order of precedence within a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Done,
    NoSolution,
    Stopped,
    BadInput,
}

impl Status {
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::NoSolution => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
        }
    }

    /// What a search's end calls for; an error if it met the limit on numbers.
    pub(super) fn of(outcome: &Outcome) -> Result<Self, Error> {
        match outcome.stopped() {
            Some(Stop::TooLarge) => Err(Stop::TooLarge.into()),
            Some(Stop::Deadline | Stop::Cancelled) => Ok(Self::Stopped),
            _ if outcome.count() == 0 => Ok(Self::NoSolution),
            _ => Ok(Self::Done),
        }
    }
}

/// A setting as it would be typed in a shell.
pub(super) fn as_flag(setting: Setting, value: Option<&str>) -> Option<sumsmith_model::Message> {
    Some(sumsmith_model::Message::Verbatim(match value {
        None => format!("--{setting}"),
        Some("-") => format!("--{setting}=-"),
        Some(value) if value.contains(|c: char| c.is_ascii_punctuation() && c != '+') => {
            format!("--{setting} '{value}'")
        }
        Some(value) => format!("--{setting} {value}"),
    }))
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
        let Self::Bad(error, file) = self else {
            return Status::Done;
        };
        let error = sumsmith_locales::Wording::named(as_flag).error(&error);
        let title = Level::ERROR.primary_title(error.message.as_str());
        let text = match &error.place {
            Some(place) => {
                let name = place
                    .origin
                    .and_then(|it| Some(format!("--{it}")))
                    .or(file)
                    .unwrap_or_else(|| "puzzle".into());
                // The mark for a missing thing stands one past the end of the line.
                let line = format!("{} ", place.excerpt);
                let marked = place.marked.start
                    ..place
                        .marked
                        .end
                        .max(line.ceil_char_boundary(place.marked.start + 1));
                let mark = AnnotationKind::Primary
                    .span(marked)
                    .label(error.help.as_deref().unwrap_or_default());
                let snippet = Snippet::source(&line)
                    .line_start(place.line)
                    .annotation(mark);
                let name = printable(&name);
                // A clipped line would give the wrong column, so there the place is named apart.
                let group =
                    match place.excerpt[..place.marked.start].chars().count() + 1 == place.column {
                        true => title.element(snippet.path(&name)),
                        false => title
                            .element(
                                Origin::path(&name)
                                    .line(place.line)
                                    .char_column(place.column),
                            )
                            .element(snippet),
                    };
                Renderer::styled().render(&[group])
            }
            None => {
                let title = file.map_or(title, |file| {
                    Level::ERROR.primary_title(format!(
                        "{}: {}",
                        printable(&file),
                        error.message.as_str()
                    ))
                });
                Renderer::styled().render(&[annotate_snippets::Group::with_title(title)
                    .elements(error.help.as_deref().map(|help| Level::HELP.message(help)))])
            }
        };
        tell(&text);
        match error.kind {
            ErrorKind::NoSolution => Status::NoSolution,
            ErrorKind::Stopped => Status::Stopped,
            _ => Status::BadInput,
        }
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

pub(super) fn notes(texts: &[String]) {
    texts.iter().for_each(|text| note(text));
}
