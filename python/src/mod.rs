//! The native half of the Python package. Its keywords are parsed as the flags are, and its results
//! are the command line's JSON, so the two can't drift apart. `python/sumsmith` is the other half.

mod answers;
mod errors;
mod flags;
mod making;
mod programs;
mod stream;

use std::ffi::OsString;

use pyo3::prelude::*;

use sumsmith_read::decode::decode;

/// Runs the `sumsmith` program, and returns its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> PyResult<u8> {
    errors::detached(py, || Ok(crate::cli::run(arguments.into_iter())))
}

/// The text of a file, in whatever encoding it was saved.
#[pyfunction]
fn decoded(py: Python, data: &[u8]) -> PyResult<String> {
    let file = errors::detached(py, || decode(data))?;
    errors::warn(py, file.note)?;
    Ok(file.text)
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::answers::{Answerer, markdown_html, puzzle_html, read, solutions};
    #[pymodule_export]
    use super::flags::keywords;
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
