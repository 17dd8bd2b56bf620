//! Exit statuses, and errors shown on standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use sumsmith_locales::{WordedError, Wording};
use sumsmith_model::prose::printable;
use sumsmith_model::{Error, ErrorKind, Message, Outcome, Place, Setting, Stop, message};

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

    /// What a search's end calls for.
    pub(super) fn of(outcome: &Outcome) -> Self {
        match outcome.stopped {
            Some(Stop::Deadline | Stop::Cancelled | Stop::TooLarge) => Self::Stopped,
            Some(Stop::Unbounded { .. }) if outcome.count == 0 => Self::Stopped,
            _ if outcome.count == 0 => Self::NoSolution,
            _ => Self::Done,
        }
    }
}

/// A setting as it would be typed in a shell.
pub(super) fn as_flag(setting: Setting, value: Option<&str>) -> Option<Message> {
    let needs_quotes = |value: &str| {
        value.contains(|character: char| character.is_ascii_punctuation() && character != '+')
    };
    Some(Message::Verbatim(match value {
        None => format!("--{setting}"),
        Some("-") => format!("--{setting}=-"),
        Some(value) if needs_quotes(value) => format!("--{setting} '{value}'"),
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
    /// Shows the error, and gives the status that it calls for.
    pub(super) fn report(self, wording: &Wording) -> Status {
        let Self::Bad(error, file) = self else {
            return Status::Done;
        };
        let error = wording.error(&error);
        let file = file.as_deref().map(printable);
        tell(&match &error.place {
            Some(place) => at_its_place(&error, place, file, wording),
            None => with_no_place(&error, file, wording),
        });
        match error.kind {
            ErrorKind::NoSolution => Status::NoSolution,
            ErrorKind::Stopped => Status::Stopped,
            _ => Status::BadInput,
        }
    }
}

fn error_level(wording: &Wording) -> Level<'static> {
    Level::ERROR.with_name(wording.say(&message!("cli-label-error")))
}

fn at_its_place(
    error: &WordedError,
    place: &Place,
    file: Option<String>,
    wording: &Wording,
) -> String {
    let name = match (place.origin, file) {
        (Some(option), _) => wording.say(&option.into()),
        (None, Some(file)) => file,
        (None, None) => wording.say(&message!("cli-typed-puzzle")),
    };
    // The mark for a missing thing stands one past the end of the line.
    let line = format!("{} ", place.excerpt);
    let marked = place.marked.start
        ..place
            .marked
            .end
            .max(line.ceil_char_boundary(place.marked.start + 1));
    let mark = AnnotationKind::Primary
        .span(marked)
        .label(error.help().unwrap_or_default());
    let snippet = Snippet::source(&line)
        .line_start(place.line)
        .annotation(mark);
    let title = error_level(wording).primary_title(&error.message);
    // A clipped line would give the wrong column, so there the place is named apart.
    let is_whole_line = place.excerpt[..place.marked.start].chars().count() + 1 == place.column;
    let group = if is_whole_line {
        title.element(snippet.path(&name))
    } else {
        title
            .element(
                Origin::path(&name)
                    .line(place.line)
                    .char_column(place.column),
            )
            .element(snippet)
    };
    Renderer::styled().render(&[group])
}

fn with_no_place(error: &WordedError, file: Option<String>, wording: &Wording) -> String {
    let title = match file {
        Some(file) => wording.say(&message!(
            "cli-error-in-file",
            file = file,
            error = &error.message
        )),
        None => error.message.clone(),
    };
    let help = error.help().map(|help| {
        Level::HELP
            .with_name(wording.say(&message!("cli-label-help")))
            .message(help)
    });
    Renderer::styled()
        .render(&[Group::with_title(error_level(wording).primary_title(title)).elements(help)])
}

/// Writes a line to standard error, in colour only where that is wanted.
pub(super) fn tell(text: &str) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}
