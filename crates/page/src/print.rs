//! The worksheet that `sumsmith print` writes, for the page to download or to preview.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use sumsmith_game::check_size;
use sumsmith_model::{Error, ErrorKind, message};
use sumsmith_print::{Document, SheetOptions, Worksheet};
use sumsmith_read::ReadOptions;

use crate::context::Context;
use crate::make::MOST_PUZZLES;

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

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Job {
    puzzles: Vec<String>,
    /// A handout in Markdown, in place of the puzzles.
    document: Option<String>,
    options: Form,
    format: Format,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Pdf,
    Docx,
    /// The first page as an SVG.
    Preview,
    /// Every page as an SVG, for the browser to print with its own fonts.
    Pages,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Printed {
    /// In base64. Only `Pages` gives more than one.
    files: Vec<String>,
}

fn document_of(job: &Job, context: &Context) -> Result<Document, Error> {
    let options = ReadOptions::default();
    if let Some(markdown) = &job.document {
        return Document::read(markdown, &options, &context.budget);
    }
    if job.puzzles.len() > MOST_PUZZLES {
        return Err(ErrorKind::Limit
            .because(message!("page-print-limit", limit = MOST_PUZZLES))
            .with_help(message!("page-print-limit-help")));
    }
    let mut puzzles = Vec::new();
    for text in &job.puzzles {
        puzzles.push(sumsmith_solve::read(text, &options, &context.budget)?);
    }
    Ok(Document::of(puzzles))
}

/// The server reads no file on request, and so no system font.
fn check_glyphs(sheet: &Worksheet) -> Result<(), Error> {
    match sheet.missing_glyphs()?.first() {
        None => Ok(()),
        Some(glyph) => Err(ErrorKind::Unmet
            .because(message!("page-missing-glyph", glyph = glyph))
            .with_help(message!("page-missing-glyph-help"))),
    }
}

pub(crate) fn worksheet(job: Job, context: &Context) -> Result<Printed, Error> {
    let document = document_of(&job, context)?;
    for puzzle in document.puzzles() {
        check_size(puzzle)?;
    }
    let Form { key, mut options } = job.options;
    options.worked |= key == Some(Key::Worked);
    options.no_answers |= key == Some(Key::None);
    let mut sheet = Worksheet::of_document(&document, options, &context.budget, || {})?;
    sheet.set_wording(context.wording);
    let files = match job.format {
        Format::Docx => vec![sheet.docx()?],
        Format::Pdf => {
            check_glyphs(&sheet)?;
            vec![sheet.pdf()?]
        }
        Format::Preview => vec![sheet.first_page_svg()?.into_bytes()],
        Format::Pages => sheet
            .page_svgs()?
            .into_iter()
            .map(String::into_bytes)
            .collect(),
    };
    let files = files.iter().map(|bytes| STANDARD.encode(bytes)).collect();
    Ok(Printed { files })
}
