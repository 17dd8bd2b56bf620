//! Keyword arguments, which arrive written as flags.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind as Usage};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use pyo3::prelude::*;

use crate::cli::{check, explain, new, solve};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_export::ExportOptions;
use sumsmith_make::{ComposeOptions, SearchOptions};
use sumsmith_model::prose::clipped;
use sumsmith_read::ReadOptions;
use sumsmith_print::SheetOptions;

/// Flags that choose a way of writing, where Python has objects.
const SHELL_ONLY: [&str; 4] = ["batch", "compare", "json", "markdown"];

/// The options of one of the module's functions. Any other name has those for reading a puzzle.
fn command(function: &str) -> Command {
    let bare = Command::new("sumsmith").no_binary_name(true).disable_help_flag(true);
    match function {
        "solve" => solve::Args::augment_args(bare),
        "check" => check::Args::augment_args(bare),
        "explain" => explain::Args::augment_args(bare),
        "new" => new::Args::augment_args(bare),
        "search" => SearchOptions::augment_args(bare),
        "compose" => ReadOptions::augment_args(ComposeOptions::augment_args(bare)),
        "worksheet" => ReadOptions::augment_args(SheetOptions::augment_args(bare)),
        "export" => ReadOptions::augment_args(ExportOptions::augment_args(bare)),
        _ => ReadOptions::augment_args(bare),
    }
}

/// The keywords that a function takes; for `new`, with those of a kind.
#[pyfunction]
pub(super) fn keywords(py: Python, function: &str, kind: Option<&str>) -> PyResult<Vec<String>> {
    let command = command(function);
    let of_kind = kind.map(|kind| {
        let kinds: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
        let error =
            ErrorKind::Options.because(format!("there is no kind of puzzle called `{}`", clipped(kind)));
        command.find_subcommand(kind).ok_or(error.with_help(format!("the kinds are {}", kinds.join(", "))))
    });
    let of_kind = of_kind.transpose().map_err(|error| super::errors::raised(py, error))?;
    let names = (command.get_arguments().chain(of_kind.into_iter().flat_map(Command::get_arguments)))
        .filter_map(|it| it.get_long().map(String::from).or(it.get_short().map(String::from)));
    Ok(names.filter(|name| !SHELL_ONLY.contains(&name.as_str())).map(|name| name.replace('-', "_")).collect())
}

pub(super) struct Flags(ArgMatches);

impl Flags {
    pub(super) fn parse(function: &str, flags: &[String]) -> Result<Self, Error> {
        command(function).try_get_matches_from(flags).map(Self).map_err(reworded)
    }

    pub(super) fn get<T: FromArgMatches>(&self) -> Result<T, Error> {
        T::from_arg_matches(&self.0).map_err(reworded)
    }
}

/// Says of keywords what the parser says of flags.
fn reworded(error: clap::Error) -> Error {
    let said = |part| error.get(part).map(ToString::to_string).unwrap_or_default();
    let keyword = |part| said(part).split(' ').next().unwrap_or_default().trim_matches('-').replace('-', "_");
    let (name, valid) = (keyword(ContextKind::InvalidArg), said(ContextKind::ValidValue));
    let value = clipped(&said(ContextKind::InvalidValue));
    ErrorKind::Options.because(match (error.kind(), error.source()) {
        (Usage::ArgumentConflict, _) if name == keyword(ContextKind::PriorArg) => {
            format!("`{name}` takes one value")
        }
        (Usage::ArgumentConflict, _) => {
            format!("`{name}` can't be used with `{}`", keyword(ContextKind::PriorArg))
        }
        (Usage::TooManyValues, _) => format!("`{name}` is True or False, and not `{value}`"),
        (Usage::InvalidValue, _) if value.is_empty() => format!("`{name}` needs a value"),
        (Usage::InvalidValue, _) => format!("`{name}` can't be `{value}`: expected one of {valid}"),
        (_, Some(cause)) => format!("`{name}` can't be `{value}`: {cause}"),
        (kind, None) => format!("`{name}`: {kind}"),
    })
}
