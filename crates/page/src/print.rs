//! The worksheet that `sumsmith print` writes, for the page to download.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::make::MOST_PUZZLES;
use sumsmith_model::Puzzle;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_print::{SheetOptions, Worksheet};
use sumsmith_solve::Budget;

/// The page has one control for `worked` and `no_answers`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Key {
    Answers,
    Worked,
    None,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    key: Option<Key>,
    #[serde(flatten)]
    options: SheetOptions,
}

#[derive(Deserialize)]
pub(super) struct Job {
    puzzles: Vec<String>,
    #[serde(default)]
    options: Form,
    #[serde(default)]
    format: Format,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Pdf,
    Docx,
}

/// The file, in base64.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Printed {
    Pdf(String),
    Docx(String),
}

pub(super) fn worksheet(job: Job, budget: &Budget) -> Result<Printed, Error> {
    if job.puzzles.len() > MOST_PUZZLES {
        let error = ErrorKind::Limit.because(format!(
            "the page prints at most {MOST_PUZZLES} puzzles at a time"
        ));
        return Err(error.with_help("`sumsmith print` takes any number"));
    }
    let puzzles: Vec<Puzzle> = job
        .puzzles
        .iter()
        .map(|text| sumsmith_read::parse(text))
        .collect::<Result<_, _>>()?;
    puzzles.iter().try_for_each(sumsmith_game::check_size)?;
    let Form { key, mut options } = job.options;
    options.worked |= key == Some(Key::Worked);
    options.no_answers |= key == Some(Key::None);
    let sheet = Worksheet::new(&puzzles, options, budget)?;
    if matches!(job.format, Format::Docx) {
        return Ok(Printed::Docx(STANDARD.encode(sheet.docx()?)));
    }
    // The server reads no file on request, and so no system font.
    if let Some(glyph) = sheet.missing_glyphs()?.first() {
        let error = ErrorKind::Unmet.because(format!("the built-in font has no “{glyph}”"));
        return Err(error.with_help(
            "use the browser's own Print, or `sumsmith print`, which can use other fonts",
        ));
    }
    Ok(Printed::Pdf(STANDARD.encode(sheet.pdf()?)))
}
