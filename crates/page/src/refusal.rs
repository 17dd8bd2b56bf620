//! Why a request is refused, and what the page can offer in its place.

use serde::Serialize;
use sumsmith_model::{Error, ErrorKind};

use crate::context::Context;

pub(crate) struct Failure {
    error: Error,
    remedy: Option<Remedy>,
}

pub(crate) enum Remedy {
    /// Some of a text was not understood, and this is what was.
    UseReading(String),
    #[cfg_attr(
        not(feature = "full"),
        expect(dead_code, reason = "only the full engine opens files")
    )]
    ChooseEncoding,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Refused {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// The fault is in a puzzle's text, which the editor can mend.
    editable: bool,
    /// What was read of a text, if the rest of it was not understood.
    reading: Option<String>,
    /// The file may be text in some other encoding.
    needs_encoding: bool,
}

#[derive(Serialize)]
struct Reply {
    error: Refused,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            error,
            remedy: None,
        }
    }
}

impl Failure {
    pub fn with_remedy(error: Error, remedy: Remedy) -> Self {
        Self {
            error,
            remedy: Some(remedy),
        }
    }

    pub fn reply(self, context: &Context) -> String {
        let worded = context.wording.error(&self.error);
        let (line, column) = worded.position.unzip();
        let error = Refused {
            kind: worded.kind,
            message: worded.message,
            help: worded.help,
            line,
            column,
            editable: !matches!(worded.kind, ErrorKind::TooLong | ErrorKind::Damaged),
            needs_encoding: matches!(self.remedy, Some(Remedy::ChooseEncoding)),
            reading: match self.remedy {
                Some(Remedy::UseReading(reading)) => Some(reading),
                Some(Remedy::ChooseEncoding) | None => None,
            },
        };
        crate::json(&Reply { error })
    }
}
