//! Puzzles on paper.

use crate::{Budget, Error, Locale, Puzzle, SheetOptions};

/// Puzzles and their answer key, ready to print. It is in the language of its first puzzle.
#[derive(Clone, Debug)]
pub struct Worksheet {
    sheet: sumsmith_print::Worksheet,
    locale: Locale,
}

impl Worksheet {
    /// Refuses a puzzle that is not fair, unless the options let it through.
    pub fn new(puzzles: &[Puzzle], options: SheetOptions, budget: &Budget) -> Result<Self, Error> {
        let locale = puzzles
            .first()
            .map(|first| first.locale)
            .unwrap_or_default();
        let models: Vec<_> = puzzles.iter().map(|puzzle| puzzle.model.clone()).collect();
        let mut sheet = locale.worded(sumsmith_print::Worksheet::new(&models, options, budget))?;
        sheet.set_wording(locale.wording());
        Ok(Self { sheet, locale })
    }

    /// Adds a TrueType or OpenType font, to be used before the built-in one.
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<(), Error> {
        self.locale.worded(self.sheet.add_font(bytes))
    }

    /// The puzzles and, unless the options leave it out, their answer key.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.locale.worded(self.sheet.pdf())
    }

    /// The answer key alone.
    pub fn key_pdf(&self) -> Result<Vec<u8>, Error> {
        self.locale.worded(self.sheet.key_pdf())
    }

    /// What [`pdf`](Self::pdf) holds, as a document that a word processor can edit.
    pub fn docx(&self) -> Result<Vec<u8>, Error> {
        self.locale.worded(self.sheet.docx())
    }

    /// The answer key alone, as such a document.
    pub fn key_docx(&self) -> Result<Vec<u8>, Error> {
        self.locale.worded(self.sheet.key_docx())
    }

    /// A picture of a sheet's only puzzle.
    pub fn svg(&self) -> Result<String, Error> {
        self.locale.worded(self.sheet.svg())
    }

    /// A picture of each puzzle, version by version.
    pub fn svgs(&self) -> Result<Vec<String>, Error> {
        self.locale.worded(self.sheet.svgs())
    }
}
