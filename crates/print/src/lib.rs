//! Worksheets. A puzzle becomes a [`Drawing`], drawings are set on pages, and those are written as
//! PDF or SVG; a DOCX is built from the same wording and passages. All measures are in points.

mod arrangement;
mod board;
mod card;
mod direction;
mod docx;
mod drawing;
mod figure;
mod flow;
mod fonts;
mod grid;
mod item;
mod options;
mod pages;
mod passage;
mod pdf;
mod svg;
mod version;
mod wording;
mod worked;

pub use fonts::{FontFile, FontFiles};
pub use options::Contents;
pub use options::{Paper, SheetOptions, Sort};

use drawing::Drawing;
use fonts::Fonts;
use item::Item;
use sumsmith_model::Puzzle;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::Budget;
use version::Version;

/// Puzzles that are solved, rated and ready to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    versions: Vec<Version>,
    options: SheetOptions,
    pub fonts: FontFiles,
}

impl Worksheet {
    /// Refuses a puzzle that is not [fair](crate::Answer::is_fair), unless the options let it through.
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
        options.check()?;
        let versions = Version::all(puzzles, &options, budget, &done)?;
        Ok(Self {
            versions,
            options,
            fonts: FontFiles::default(),
        })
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

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.versions.iter().flat_map(|version| &version.items)
    }

    fn title(&self) -> String {
        self.options.title.as_deref().map_or_else(
            || wording::title(&self.items().collect::<Vec<_>>()).into(),
            drawing::plain,
        )
    }

    pub fn pdf_of(&self, contents: Contents) -> Result<Vec<u8>, Error> {
        let (fonts, title) = (Fonts::new(&self.fonts)?, self.title());
        pdf::write(
            &pages::lay_out(&self.versions, &title, &self.options, contents, &fonts)?,
            &title,
            &fonts,
        )
    }

    pub fn docx_of(&self, contents: Contents) -> Result<Vec<u8>, Error> {
        docx::write(&self.versions, &self.title(), &self.options, contents)
    }

    pub fn svg_of(&self, contents: Contents) -> Result<String, Error> {
        match self.items().count() {
            1 => Ok(self.svgs_of(contents)?.concat()),
            count => Err(ErrorKind::Options
                .because(format!("an SVG draws one puzzle, and there are {count}"))
                .with_help("write a PDF, or one SVG for each into a folder")),
        }
    }

    /// Each puzzle alone or, for `Contents::Answers`, its answer.
    pub fn svgs_of(&self, contents: Contents) -> Result<Vec<String>, Error> {
        const MARGIN: f32 = 8.0;
        let fonts = Fonts::new(&self.fonts)?;
        let picture = |item: &Item| {
            let body = match contents {
                Contents::Answers if item.asks_for_all() || item.puzzle.asked_value().is_some() => {
                    card::answer(item, &fonts)
                }
                _ => card::puzzle(item, contents == Contents::Answers, true, &fonts),
            };
            let title = self
                .options
                .title
                .as_deref()
                .or(item.puzzle.title.as_deref())
                .map(drawing::plain);
            let mut card = Drawing::default();
            if let Some(title) = title.as_deref().map(direction::prose) {
                card.stack(
                    fonts.paragraph(
                        &title,
                        drawing::Pen::bold(14.0),
                        body.width.max(card::WIDTH),
                    ),
                    0.0,
                );
            }
            card.stack(body, 8.0);
            let mut page = Drawing::default();
            page.place(&card, MARGIN, MARGIN, self.options.scale());
            (page.width, page.height) = (page.width + MARGIN, page.height + MARGIN);
            svg::write(
                &page,
                title.as_deref().unwrap_or(wording::title(&[item])),
                &fonts,
            )
        };
        self.items().map(picture).collect()
    }

    /// The letters and signs of the puzzles and their titles that none of the fonts has.
    pub fn missing_glyphs(&self) -> Result<Vec<String>, Error> {
        self.fonts
            .missing(self.items().map(|item| &item.puzzle), &self.options)
    }
}
