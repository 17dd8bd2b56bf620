//! Keyword arguments. Each is named as its flag is, and serde reads it into the same field.

use clap::{Arg, Args, Command};
use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sumsmith_export::ExportOptions;
use sumsmith_locales::{Language, Wording};
use sumsmith_make::{ComposeOptions, SearchOptions};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, message};
use sumsmith_print::SheetOptions;
use sumsmith_read::ReadOptions;
use sumsmith_request::{CheckRequest, ExplainRequest, NewRequest, SolveRequest};

use crate::errors::{english, raised};

/// Every function takes this keyword.
const LANGUAGE: &str = "language";
/// Which kind `new` is to make.
const KIND: &str = "kind";
/// Its number names come in many more languages than Sumsmith writes.
const KIND_IN_ANY_LANGUAGE: &str = "doubly-true";

/// One field of a request.
struct Field {
    keyword: String,
    name: String,
}

impl Field {
    fn of(flag: &Arg) -> Option<Self> {
        let short = flag.get_short().map(String::from);
        let keyword = flag.get_long().map(String::from).or(short)?;
        Some(Self {
            keyword: keyword.replace('-', "_"),
            name: flag.get_id().to_string(),
        })
    }
}

/// The fields of a request, with those of its kind if it has kinds.
fn fields_of<T: Args>(kind: Option<&str>) -> Result<Vec<Field>, Error> {
    let command = T::augment_args(Command::new("sumsmith"));
    let mut fields: Vec<Field> = command.get_arguments().filter_map(Field::of).collect();
    if let Some(kind) = kind {
        let Some(of_kind) = command.find_subcommand(kind) else {
            let kinds: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
            return Err(ErrorKind::Options
                .because(message!("request-no-such-kind", kind = clipped(kind)))
                .with_help(message!("request-kinds-are", kinds = kinds.join(", "))));
        };
        fields.extend(of_kind.get_arguments().filter_map(Field::of));
    }
    Ok(fields)
}

fn fields_of_function(function: &str, kind: Option<&str>) -> Result<Vec<Field>, Error> {
    let mut fields = match function {
        "new" => return fields_of::<NewRequest>(kind),
        "search" => return fields_of::<SearchOptions>(None),
        "solve" => fields_of::<SolveRequest>(None)?,
        "check" => fields_of::<CheckRequest>(None)?,
        "explain" => fields_of::<ExplainRequest>(None)?,
        "compose" => fields_of::<ComposeOptions>(None)?,
        "worksheet" => fields_of::<SheetOptions>(None)?,
        "export" => fields_of::<ExportOptions>(None)?,
        _ => Vec::new(),
    };
    fields.extend(fields_of::<ReadOptions>(None)?);
    Ok(fields)
}

/// The keywords that a function takes; for `new`, with those of a kind.
#[pyfunction]
pub(crate) fn keywords(py: Python, function: &str, kind: Option<&str>) -> PyResult<Vec<String>> {
    let fields =
        fields_of_function(function, kind).map_err(|error| raised(py, &error, english()))?;
    let mut names: Vec<String> = fields.into_iter().map(|field| field.keyword).collect();
    names.push(LANGUAGE.to_owned());
    Ok(names)
}

/// The keywords of one call. They arrive as a JSON object, which Python can hash and pickle.
pub(crate) struct Keywords {
    given: Map<String, Value>,
    pub wording: Wording,
}

impl FromPyObject<'_, '_> for Keywords {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::from_json(&object.extract::<String>()?)
            .map_err(|error| raised(object.py(), &error, english()))
    }
}

impl Keywords {
    fn from_json(json: &str) -> Result<Self, Error> {
        let given: Map<String, Value> = serde_json::from_str(json).map_err(unusable)?;
        let mut keywords = Self {
            given,
            wording: english(),
        };
        if let Some(code) = keywords.given.get(LANGUAGE).map(as_typed) {
            keywords.wording.language = match Language::named(&code) {
                Err(_) if keywords.kind() == Some(KIND_IN_ANY_LANGUAGE) => Language::default(),
                language => language?,
            };
        }
        Ok(keywords)
    }

    fn kind(&self) -> Option<&str> {
        self.given.get(KIND)?.as_str()
    }

    /// The request that its share of the keywords makes.
    pub(crate) fn get<T: Args + DeserializeOwned>(&self) -> Result<T, Error> {
        let mut bare = Map::new();
        if let Some(kind) = self.kind() {
            bare.insert(KIND.to_owned(), kind.into());
        }
        let mut request = bare.clone();
        for field in fields_of::<T>(self.kind())? {
            if let Some(value) = self.given.get(&field.keyword) {
                let value = accepted_form::<T>(&bare, &field, value)?;
                request.insert(field.name, value);
            }
        }
        serde_json::from_value(request.into()).map_err(unusable)
    }
}

/// Tries a value by itself, so that an error can name its keyword. As in a shell, `16` and `"16"`
/// are the same, a choice may be in capitals, and one item is a list.
fn accepted_form<T: DeserializeOwned>(
    bare: &Map<String, Value>,
    field: &Field,
    value: &Value,
) -> Result<Value, Error> {
    let attempt = |form: &Value| {
        let mut request = bare.clone();
        request.insert(field.name.clone(), form.clone());
        serde_json::from_value::<T>(request.into())
    };
    let Err(cause) = attempt(value) else {
        return Ok(value.clone());
    };
    let mut other_forms = vec![Value::Array(vec![value.clone()])];
    match value {
        Value::Number(number) => other_forms.push(number.to_string().into()),
        Value::String(text) => {
            other_forms.push(text.to_lowercase().into());
            other_forms.extend(text.parse().map(Value::Number));
        }
        _ => {}
    }
    let accepted = other_forms.into_iter().find(|form| attempt(form).is_ok());
    accepted.ok_or_else(|| {
        ErrorKind::Options.because(message!(
            "request-bad-keyword",
            keyword = &field.keyword,
            value = clipped(&as_typed(value)),
            cause = cause.to_string()
        ))
    })
}

/// A value without JSON's quotes.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn unusable(cause: serde_json::Error) -> Error {
    ErrorKind::Options.because(message!("request-bad-keywords", cause = cause.to_string()))
}
