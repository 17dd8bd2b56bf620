//! Exports, and the permutation language.

use pyo3::prelude::*;

use super::answers::puzzle;
use super::errors::{detached, warn};
use super::stream::{Item, Limits, Stream, whole};
use sumsmith_page::json;
use sumsmith_export::permute as compiler;
use sumsmith_read::permute::Permutation;
use sumsmith_request::Named;
use sumsmith_solve::{Flow, Stop};

/// One text: the program.
#[pyfunction]
pub(super) fn export(py: Python, text: &str, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    let (puzzle, flags) = puzzle(py, text, "export", &flags)?;
    detached(py, || {
        Stream::start(limits, move |budget, outlet| {
            let program = sumsmith_export::export(&puzzle, &flags.get()?, budget)?;
            outlet.notes(program.notes);
            let _ = outlet.put(Item::Text(program.text));
            Ok(())
        })
    })
}

#[pyfunction]
pub(super) fn permute(py: Python, source: &str, conditions: Vec<String>) -> PyResult<String> {
    let program = detached(py, || compiler::compile(&Permutation::read(source, &conditions)?))?;
    warn(py, program.notes)?;
    Ok(program.text)
}

/// The JSON of each assignment, or just their number.
#[pyfunction]
pub(super) fn assignments(
    py: Python,
    source: &str,
    conditions: Vec<String>,
    only_count: bool,
    limits: Limits,
) -> PyResult<Stream> {
    detached(py, || {
        let source = Permutation::read(source, &conditions)?;
        Stream::start(limits, move |budget, outlet| {
            let (values, mut count) = (source.values.iter().map(ToString::to_string).collect::<Vec<_>>(), 0);
            let flow = compiler::run(&source, budget, &mut |chosen| {
                count += 1;
                if only_count {
                    return Flow::Continue(());
                }
                let named = source.names.iter().cloned().zip(chosen.iter().map(|&at| &values[at]));
                outlet.put(Item::Text(json(&named.collect::<Named<_>>()))).map_break(|()| Stop::Enough)
            });
            whole(flow.break_value())?;
            if only_count {
                let _ = outlet.put(Item::Count(count));
            }
            Ok(())
        })
    })
}
