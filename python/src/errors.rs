//! Errors, panics and notes as Python's exceptions and warnings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::prelude::*;

use sumsmith_model::{Error, ErrorKind, Setting};

const MODULE: &str = "sumsmith._errors";

/// A setting as it would be written in a call.
pub(super) fn as_keyword(setting: Setting, value: Option<&str>) -> Option<String> {
    let name = setting.to_string().replace('-', "_");
    Some(match value {
        _ if setting == Setting::Batch => "a list of puzzles".into(),
        None => format!("`{name}`"),
        Some(value) if value.parse::<u8>().is_ok() => format!("{name}={value}"),
        Some(value) => format!("{name}={value:?}"),
    })
}

pub(super) fn raised(py: Python, error: Error) -> PyErr {
    let error = sumsmith_locales::Wording::named(as_keyword).error(&error);
    let ((line, column), kind) = (error.position().unzip(), sumsmith_page::json(&error.kind()));
    let fields = (error.to_string(), kind.trim_matches('"'), error.message(), error.help(), line, column);
    match py.import(MODULE).and_then(|module| module.call_method1("from_native", fields)) {
        Ok(exception) => PyErr::from_value(exception),
        Err(other) => other,
    }
}

pub(super) fn warn(py: Python, notes: impl IntoIterator<Item = String>) -> PyResult<()> {
    notes.into_iter().try_for_each(|note| py.import(MODULE)?.call_method1("warn", (note,)).map(|_| ()))
}

pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(ErrorKind::System.because("this is a fault in Sumsmith; please report it")))
}

/// Does short work while other Python threads run.
pub(super) fn detached<T: Send>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    py.detach(|| guarded(work)).map_err(|error| raised(py, error))
}
