//! Making, composing, searching and printing.

use std::ops::ControlFlow;

use clap::ValueEnum;
use pyo3::prelude::*;
use sumsmith::cli::print::{self, Format, PrintJob};
use sumsmith_make::Search;
use sumsmith_model::limits::SHEET_PUZZLES;
use sumsmith_model::{Error, ErrorKind, message};
use sumsmith_print::SheetOptions;
use sumsmith_request::{MadeReport, NewRequest};

use crate::errors::detached;
use crate::json;
use crate::keywords::Keywords;
use crate::stream::{Item, Limits, Stream, whole};

/// The JSON of each new puzzle. The keywords hold the kind.
#[pyfunction]
pub(crate) fn new(py: Python, keywords: Keywords, limits: Limits) -> PyResult<Stream> {
    let wording = keywords.wording;
    Stream::start(py, limits, wording, move |budget, outlet| {
        let mut request: NewRequest = keywords.get()?;
        request.recipe.prefer_words_in(wording.language.code());
        request.run(budget, &mut |note| outlet.notes(&[note]), |made| {
            outlet.put(Item::Text(json(&MadeReport::of(&made, &wording))))
        })
    })
}

/// The JSON of each offer.
#[pyfunction]
pub(crate) fn compose(
    py: Python,
    phrase: String,
    keywords: Keywords,
    limits: Limits,
) -> PyResult<Stream> {
    let wording = keywords.wording;
    Stream::start(py, limits, wording, move |budget, outlet| {
        let (rules, options) = (keywords.get()?, keywords.get()?);
        let composition = sumsmith_make::compose(&phrase, &rules, &options, budget)?;
        outlet.notes(composition.notes());
        for offer in &composition.offers {
            let _ = outlet.put(Item::Text(json(&MadeReport::of_offer(offer, &wording))));
        }
        Ok(())
    })
}

/// Texts that each hold some of the puzzles, one a line.
#[pyfunction]
pub(crate) fn search(
    py: Python,
    words: &str,
    keywords: Keywords,
    limits: Limits,
) -> PyResult<Stream> {
    let search = detached(py, keywords.wording, || {
        Search::within(words, keywords.get()?, &limits.budget()?)
    })?;
    Stream::start(py, limits, keywords.wording, move |budget, outlet| {
        outlet.notes(search.remarks());
        whole(search.batches(budget, |batch| {
            if batch.lines.is_empty() {
                return ControlFlow::Continue(());
            }
            outlet.put(Item::Text(batch.lines.clone()))
        }))
    })
}

/// The arguments of `worksheet` that are not options of the sheet.
#[derive(FromPyObject)]
pub(crate) struct Printing {
    /// One text that may hold many puzzles, or else a puzzle in each.
    texts: Vec<String>,
    is_one_text: bool,
    format: String,
    fonts: Vec<Vec<u8>>,
    has_key_apart: bool,
}

impl Printing {
    fn job(self, keywords: &Keywords) -> Result<PrintJob, Error> {
        let options: SheetOptions = keywords.get()?;
        let Ok(format) = Format::from_str(&self.format, true) else {
            return Err(ErrorKind::Options.because(message!("request-formats-are")));
        };
        if self.has_key_apart && options.no_answers {
            return Err(ErrorKind::Options.because(message!(
                "request-options-clash",
                option = "`answers`",
                other = "`no_answers`"
            )));
        }
        if self.texts.len() > SHEET_PUZZLES {
            return Err(sumsmith_solve::many::too_many());
        }
        Ok(PrintJob {
            texts: self.texts,
            is_one_text: self.is_one_text,
            read: keywords.get()?,
            options,
            format,
            fonts: self.fonts,
            has_key_apart: self.has_key_apart,
        })
    }
}

/// The document, and then its key if that is to be apart.
#[pyfunction]
pub(crate) fn worksheet(
    py: Python,
    printing: Printing,
    keywords: Keywords,
    limits: Limits,
) -> PyResult<Stream> {
    let wording = keywords.wording;
    Stream::start(py, limits, wording, move |budget, outlet| {
        let job = printing.job(&keywords)?;
        let mut note = |note| outlet.notes(&[note]);
        for document in print::documents(job, &wording, budget, &mut note)? {
            let _ = outlet.put(Item::Bytes(document));
        }
        Ok(())
    })
}
