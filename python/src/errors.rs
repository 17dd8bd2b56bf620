//! Errors, panics and notes as Python's exceptions and warnings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::prelude::*;
use sumsmith_locales::Wording;
use sumsmith_model::{Error, ErrorKind, Message, Setting, message};

const MODULE: &str = "sumsmith._errors";

/// A setting as it would be written in a call.
fn as_keyword(setting: Setting, value: Option<&str>) -> Option<Message> {
    if setting == Setting::Batch {
        return Some(message!("request-list-of-puzzles"));
    }
    let name = setting.to_string().replace('-', "_");
    Some(Message::Verbatim(match value {
        None => format!("`{name}`"),
        Some(value) if value.parse::<u8>().is_ok() => format!("{name}={value}"),
        Some(value) => format!("{name}={value:?}"),
    }))
}

/// English, with settings named as keywords.
pub(crate) fn english() -> Wording {
    Wording::named(as_keyword)
}

pub(crate) fn raised(py: Python, error: &Error, wording: Wording) -> PyErr {
    let error = wording.error(error);
    let (line, column) = error.position().unzip();
    let kind = crate::json(&error.kind());
    let fields = (
        error.to_string(),
        kind.trim_matches('"'),
        error.message(),
        error.help(),
        line,
        column,
    );
    let exception = py
        .import(MODULE)
        .and_then(|module| module.call_method1("from_native", fields));
    match exception {
        Ok(exception) => PyErr::from_value(exception),
        Err(other) => other,
    }
}

pub(crate) fn warn(py: Python, notes: &[Message], wording: Wording) -> PyResult<()> {
    for note in wording.say_all(notes) {
        py.import(MODULE)?.call_method1("warn", (note,))?;
    }
    Ok(())
}

/// Turns a panic into an error.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result,
        Err(_) => Err(ErrorKind::System.because(message!("request-please-report"))),
    }
}

/// Does short work while other Python threads run.
pub(crate) fn detached<T: Send>(
    py: Python,
    wording: Wording,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> PyResult<T> {
    py.detach(|| guarded(work))
        .map_err(|error| raised(py, &error, wording))
}
