//! The native half of the Python package; `python/sumsmith` is the other half. Keywords are read into
//! the requests that the command line's flags fill, and results are the same reports, so the two
//! can't drift apart.

mod answers;
mod errors;
mod keywords;
mod making;
mod programs;
mod stream;

use std::ffi::OsString;

use pyo3::prelude::*;
use serde::Serialize;

/// Runs the `sumsmith` program, and returns its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> PyResult<u8> {
    errors::detached(py, errors::english(), || {
        Ok(sumsmith::cli::run(arguments.into_iter()))
    })
}

/// The text of a file's bytes.
#[pyfunction]
fn decoded(py: Python, data: &[u8], encoding: Option<&str>) -> PyResult<String> {
    errors::detached(py, errors::english(), || {
        sumsmith_read::decode::text(data, encoding)
    })
}

/// A report as the text that a Python result keeps until one of its fields is asked for.
fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report has only text for its keys")
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::answers::{Answerer, markdown_html, puzzle_html, read, solutions};
    #[pymodule_export]
    use super::keywords::keywords;
    #[pymodule_export]
    use super::making::{compose, new, search, worksheet};
    #[pymodule_export]
    use super::programs::{assignments, export, permute};
    #[pymodule_export]
    use super::stream::Stream;
    #[pymodule_export]
    use super::{decoded, main};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
