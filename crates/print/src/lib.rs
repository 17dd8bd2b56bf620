//! Worksheets, handouts and books.
//!
//! A [`Document`] is sections of prose and puzzles. A [`Worksheet`] solves and grades those. `content`
//! words the result as chapters of cards, in no format. `docx` writes that out as it is; for PDF and
//! SVG, `draw` makes each card a drawing and `pages` sets those on pages. All measures are in points.

mod content;
mod direction;
mod document;
mod docx;
mod draw;
mod fonts;
mod item;
mod options;
mod pages;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;
mod version;

use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Error, ErrorKind, Puzzle, message};

pub use document::Document;
pub use fonts::{FontFile, FontFiles};
pub use options::{Contents, Paper, SheetOptions, Sort};

use content::Script;
use document::Outline;
use fonts::Fonts;
use version::Version;

/// Puzzles that are solved, rated and ready to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    outline: Outline,
    versions: Vec<Version>,
    options: SheetOptions,
    wording: Wording,
    /// The fonts beside the built-in one.
    pub fonts: FontFiles,
}

impl Worksheet {
    /// Refuses a puzzle that is not fair, unless the options let it through.
    pub fn new(puzzles: &[Puzzle], options: SheetOptions, budget: &Budget) -> Result<Self, Error> {
        Self::reporting(puzzles, options, budget, || {})
    }

    /// The same, with a call for each puzzle that is done.
    pub fn reporting(
        puzzles: &[Puzzle],
        options: SheetOptions,
        budget: &Budget,
        done: impl Fn(),
    ) -> Result<Self, Error> {
        Self::of_document(&Document::of(puzzles.to_vec()), options, budget, done)
    }

    /// The same for a document, whose headings and prose are set as they were written.
    pub fn of_document(
        document: &Document,
        options: SheetOptions,
        budget: &Budget,
        done: impl Fn(),
    ) -> Result<Self, Error> {
        options.check()?;
        Ok(Self {
            versions: Version::all(document, &options, budget, &done)?,
            outline: document.outline.clone(),
            options,
            wording: Wording::default(),
            fonts: FontFiles::default(),
        })
    }

    /// Sets the language of all that the sheet says in Sumsmith's own words.
    pub fn set_wording(&mut self, wording: Wording) {
        self.wording = wording;
    }

    /// Adds a TrueType or OpenType font, to be used before the built-in one.
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<(), Error> {
        self.fonts.add(bytes)
    }

    /// The puzzles and, unless the options leave it out, their answer key.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.pdf_of(self.options.contents())
    }

    /// The answer key alone.
    pub fn key_pdf(&self) -> Result<Vec<u8>, Error> {
        self.pdf_of(Contents::Answers)
    }

    /// What [`pdf`](Self::pdf) holds, as a document that a word processor can edit.
    pub fn docx(&self) -> Result<Vec<u8>, Error> {
        self.docx_of(self.options.contents())
    }

    /// The answer key alone, as such a document.
    pub fn key_docx(&self) -> Result<Vec<u8>, Error> {
        self.docx_of(Contents::Answers)
    }

    /// A picture of a sheet's only puzzle.
    pub fn svg(&self) -> Result<String, Error> {
        self.svg_of(Contents::Puzzles)
    }

    /// A picture of each puzzle, version by version.
    pub fn svgs(&self) -> Result<Vec<String>, Error> {
        self.svgs_of(Contents::Puzzles)
    }

    /// These pages as a PDF.
    pub fn pdf_of(&self, contents: Contents) -> Result<Vec<u8>, Error> {
        let script = Script::new(self);
        let fonts = Fonts::new(&self.fonts)?;
        pdf::write(pages::lay_out(&script, contents, &fonts)?, &script, &fonts)
    }

    /// These pages as a DOCX.
    pub fn docx_of(&self, contents: Contents) -> Result<Vec<u8>, Error> {
        docx::write(&Script::new(self), contents)
    }

    /// A sheet's only puzzle or, for `Contents::Answers`, its answer.
    pub fn svg_of(&self, contents: Contents) -> Result<String, Error> {
        let count: usize = self
            .versions
            .iter()
            .map(|version| version.items.len())
            .sum();
        if count != 1 {
            return Err(ErrorKind::Options
                .because(message!("print-svg-draws-one", count = count))
                .with_help(message!("print-write-pdf-or-folder")));
        }
        Ok(self.svgs_of(contents)?.concat())
    }

    /// Each puzzle alone or, for `Contents::Answers`, its answer.
    pub fn svgs_of(&self, contents: Contents) -> Result<Vec<String>, Error> {
        let script = Script::new(self);
        let fonts = Fonts::new(&self.fonts)?;
        let mut pictures = Vec::new();
        for item in self.versions.iter().flat_map(|version| &version.items) {
            let card = script.picture(item, contents == Contents::Answers);
            let drawing = draw::picture(&card, self.options.scale(), &fonts);
            pictures.push(svg::write(&drawing, &card.description, &fonts)?);
        }
        Ok(pictures)
    }

    /// The first page of the PDF, as a preview. Its viewer's fonts stand in for any that are missing here.
    pub fn first_page_svg(&self) -> Result<String, Error> {
        let script = Script::new(self);
        let fonts = Fonts::new(&self.fonts)?;
        let pages = pages::lay_out(&script, Contents::Puzzles, &fonts)?;
        Ok(svg::unchecked(&pages[0], &script.title, &fonts))
    }

    /// Every page of the PDF as an SVG, for a browser to print with its own fonts.
    pub fn page_svgs(&self) -> Result<Vec<String>, Error> {
        let script = Script::new(self);
        let fonts = Fonts::new(&self.fonts)?;
        let pages = pages::lay_out(&script, self.options.contents(), &fonts)?;
        Ok(pages
            .iter()
            .map(|page| svg::unchecked(page, &script.title, &fonts))
            .collect())
    }

    /// The characters that the sheet may hold and that none of the fonts has.
    pub fn missing_glyphs(&self) -> Result<Vec<String>, Error> {
        let mut texts = self.outline.texts();
        texts.extend(self.options.title.clone());
        for item in self.versions.iter().flat_map(|version| &version.items) {
            texts.extend(item.problem.texts());
        }
        // Which messages a proof will use is not known before it is worded, so the language's own letters are all counted.
        for (_, source) in self.wording.language.sources() {
            texts.push(
                source
                    .chars()
                    .filter(|&character| fonts::is_east_asian(character))
                    .collect(),
            );
        }
        self.fonts.missing_among(texts)
    }
}
