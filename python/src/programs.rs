//! Exports, and the permutation language.

use pyo3::prelude::*;
use sumsmith_export::permute as compiler;
use sumsmith_model::{Flow, Stop};
use sumsmith_read::permute::Permutation;
use sumsmith_request::Named;

use crate::answers::read_puzzle;
use crate::errors::{detached, english, warn};
use crate::json;
use crate::keywords::Keywords;
use crate::stream::{Item, Limits, Stream, whole};

/// One text: the program.
#[pyfunction]
pub(crate) fn export(
    py: Python,
    text: &str,
    keywords: Keywords,
    limits: Limits,
) -> PyResult<Stream> {
    let puzzle = read_puzzle(py, text, &keywords)?;
    Stream::start(py, limits, keywords.wording, move |budget, outlet| {
        let program = sumsmith_export::export(&puzzle, &keywords.get()?, budget)?;
        outlet.notes(program.notes());
        let _ = outlet.put(Item::Text(program.text));
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn permute(py: Python, source: &str, conditions: Vec<String>) -> PyResult<String> {
    let program = detached(py, english(), || {
        compiler::compile(&Permutation::read(source, &conditions)?)
    })?;
    warn(py, program.notes(), english())?;
    Ok(program.text)
}

/// The JSON of each assignment, or just their number.
#[pyfunction]
pub(crate) fn assignments(
    py: Python,
    source: &str,
    conditions: Vec<String>,
    only_count: bool,
    limits: Limits,
) -> PyResult<Stream> {
    let source = detached(py, english(), || Permutation::read(source, &conditions))?;
    Stream::start(py, limits, english(), move |budget, outlet| {
        let values: Vec<String> = source.values.iter().map(ToString::to_string).collect();
        let mut count = 0;
        let flow = compiler::run(&source, budget, &mut |chosen| {
            count += 1;
            if only_count {
                return Flow::Continue(());
            }
            let chosen_values = chosen.iter().map(|&index| &values[index]);
            let named: Named<_> = source.names.iter().cloned().zip(chosen_values).collect();
            outlet
                .put(Item::Text(json(&named)))
                .map_break(|()| Stop::Enough)
        });
        whole(flow.break_value())?;
        if only_count {
            let _ = outlet.put(Item::Count(count));
        }
        Ok(())
    })
}
