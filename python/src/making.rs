//! Making, composing, searching and printing.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use pyo3::prelude::*;

use super::errors::{as_keyword, detached};
use super::flags::Flags;
use super::stream::{Item, Limits, Stream, whole};
use sumsmith_page::json;
use crate::cli::print::{Format, check_pictures};
use crate::cli::{fonts, new as command};
use sumsmith_model::ErrorKind;
use sumsmith_make::{self, Maker, Search};
use sumsmith_model::Puzzle;
use sumsmith_model::limits::SHEET_PUZZLES;
use sumsmith_print::{Contents, FontFiles, SheetOptions, Worksheet};

/// The JSON of each new puzzle. The flags start with the kind.
#[pyfunction]
pub(super) fn new(py: Python, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    detached(py, || {
        let args: command::Args = Flags::parse("new", &flags)?.get()?;
        Stream::start(limits, move |budget, outlet| {
            let (maker, mut remarks) = (Maker::new(args.recipe.clone(), args.seed())?, BTreeSet::new());
            outlet.notes(sumsmith_locales::Wording::named(as_keyword).say_all(&maker.notes));
            let ending = maker.several(args.count, budget, |made| {
                remarks.extend(made.notes.iter().map(ToString::to_string));
                outlet.put(Item::Text(json(&made)))
            });
            outlet.notes(remarks.into_iter().collect());
            ending.map(|notes| outlet.notes(notes))
        })
    })
}

/// The JSON of each offer.
#[pyfunction]
pub(super) fn compose(py: Python, phrase: String, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    detached(py, || {
        let flags = Flags::parse("compose", &flags)?;
        Stream::start(limits, move |budget, outlet| {
            let composition = generate::compose(&phrase, &flags.get()?, &flags.get()?, budget)?;
            outlet.notes(composition.notes);
            let _ = composition.offers.iter().try_for_each(|offer| outlet.put(Item::Text(json(offer))));
            Ok(())
        })
    })
}

/// Texts that each hold some of the puzzles, one a line.
#[pyfunction]
pub(super) fn search(py: Python, words: &str, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    detached(py, || {
        let search = Search::new(words, Flags::parse("search", &flags)?.get()?)?;
        Stream::start(limits, move |budget, outlet| {
            outlet.notes(search.notes().into());
            whole(search.hauls(budget, |haul| match haul.lines.is_empty() {
                true => ControlFlow::Continue(()),
                false => outlet.put(Item::Text(haul.lines.clone())),
            }))
        })
    })
}

#[derive(FromPyObject)]
pub(super) struct Printing {
    /// One text that may hold many puzzles, or else a puzzle in each.
    texts: Vec<String>,
    is_one_text: bool,
    format: String,
    fonts: Vec<Vec<u8>>,
    has_key_apart: bool,
}

/// The document, and then its key if that is to be apart.
#[pyfunction]
pub(super) fn worksheet(py: Python, job: Printing, flags: Vec<String>, limits: Limits) -> PyResult<Stream> {
    detached(py, || {
        let flags = Flags::parse("worksheet", &flags)?;
        let (options, rules): (SheetOptions, _) = (flags.get()?, flags.get()?);
        let format = <Format as clap::ValueEnum>::from_str(&job.format, true)
            .map_err(|_| ErrorKind::Options.because("`format` is one of pdf, docx, svg"))?;
        check_pictures(&options, format, format)?;
        if job.has_key_apart && options.no_answers {
            return Err(ErrorKind::Options.because("`answers` can't be used with `no_answers`"));
        } else if job.texts.len() > SHEET_PUZZLES {
            return Err(sumsmith_solve::many::too_many());
        }
        Stream::start(limits, move |budget, outlet| {
            let read = |(text, number): (&String, usize)| {
                sumsmith_read::read(text, &rules).map_err(|error| error.about_puzzle(number))
            };
            let puzzles = match job.is_one_text {
                true => sumsmith_solve::many::read_all(&job.texts.concat(), &rules)?,
                false => job.texts.iter().zip(1..).map(read).collect::<Result<_, _>>()?,
            };
            for (puzzle, number) in puzzles.iter().zip(1..) {
                outlet.notes(
                    sumsmith_locales::Wording::named(as_keyword).say_all(&puzzle.remarks()).iter().map(|it| format!("puzzle {number}: {it}")).collect(),
                );
            }
            let parts = if job.has_key_apart {
                vec![Contents::Puzzles, Contents::Answers]
            } else {
                vec![options.contents()]
            };
            let mut given = FontFiles::default();
            job.fonts.into_iter().try_for_each(|font| given.add(font))?;
            if format.draws_all_text(&options) {
                fonts::check(&given, &puzzles, &options)?;
            }
            let mut sheet = Worksheet::new(&puzzles, options, budget)?;
            sheet.fonts = given;
            sheet.fonts.fallback = fonts::of_system(sheet.missing_glyphs()?);
            for contents in parts {
                let _ = outlet.put(Item::Bytes(format.document(&sheet, contents)?));
            }
            Ok(())
        })
    })
}
