//! Worksheets. A puzzle becomes a [`Drawing`], drawings are set on pages, and those are written as
//! PDF or SVG. All measures are in points.

mod board;
mod card;
mod drawing;
mod fonts;
mod grid;
mod item;
mod options;
mod pages;
mod pdf;
mod svg;
mod wording;
mod worked;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

pub(crate) use fonts::{FontFile, FontFiles};
pub(crate) use options::Contents;
pub use options::{Paper, SheetOptions, Sort};

use crate::error::{Error, ErrorKind, Message, Setting};
use crate::parallel::in_order;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use drawing::Drawing;
use fonts::Fonts;
use item::Item;

/// Puzzles that are solved, rated and ready to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    items: Vec<Item>,
    options: SheetOptions,
    pub(crate) fonts: FontFiles,
}

impl Worksheet {
    /// Refuses a puzzle that has not exactly one solution, unless the options force it.
    pub fn new(puzzles: &[Puzzle], options: SheetOptions, budget: &Budget) -> Result<Self, Error> {
        Self::reporting(puzzles, options, budget, || {})
    }

    /// The same, with a call for each puzzle that is done.
    pub(crate) fn reporting(
        puzzles: &[Puzzle],
        options: SheetOptions,
        budget: &Budget,
        done: impl Fn(),
    ) -> Result<Self, Error> {
        options.check()?;
        let mut items = Vec::with_capacity(puzzles.len());
        let flow = in_order(
            budget.threads,
            puzzles.iter(),
            |puzzle, send| _ = send(Item::new(puzzle, &options, budget)),
            |item| {
                done();
                item.map(|item| items.push(item)).map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        );
        if let ControlFlow::Break(stop) = flow {
            return Err(Error::from(stop)
                .about(&format!("puzzle {}", items.len() + 1))
                .with_help("no sheet was written"));
        }
        refuse_faulty(&items, &options)?;
        if options.sort == Sort::Level {
            items.sort_by_key(|item| (item.rating.is_none(), item.rating));
        }
        Ok(Self { items, options, fonts: FontFiles::default() })
    }

    /// Adds a TrueType or OpenType font, to be used before the built-in one.
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<(), Error> {
        let font = Some(FontFile { bytes: bytes.into(), index: 0 }).filter(FontFile::is_font);
        let refusal =
            || ErrorKind::Input.because("this is not a font").with_help("expected a .ttf, .otf or .ttc file");
        self.fonts.preferred.push(font.ok_or_else(refusal)?);
        Ok(())
    }

    /// The puzzles and, unless the options leave it out, their answer key.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.pdf_of(self.options.contents())
    }

    /// The answer key alone.
    pub fn key_pdf(&self) -> Result<Vec<u8>, Error> {
        self.pdf_of(Contents::Answers)
    }

    /// A picture of a sheet's only puzzle.
    pub fn svg(&self) -> Result<String, Error> {
        self.svg_of(Contents::Puzzles)
    }

    pub(crate) fn pdf_of(&self, contents: Contents) -> Result<Vec<u8>, Error> {
        let (fonts, items) = (Fonts::new(&self.fonts)?, self.items.iter().collect::<Vec<_>>());
        let title =
            self.options.title.as_deref().map_or_else(|| wording::title(&items).into(), drawing::plain);
        pdf::write(&pages::lay_out(&items, &title, &self.options, contents, &fonts)?, &title, &fonts)
    }

    /// The puzzle alone or, for `Contents::Answers`, its answer.
    pub(crate) fn svg_of(&self, contents: Contents) -> Result<String, Error> {
        const MARGIN: f32 = 8.0;
        let [item] = &self.items[..] else {
            let message = format!("an SVG draws one puzzle, and there are {}", self.items.len());
            return Err(ErrorKind::Options
                .because(message)
                .with_help("write a PDF, or print them one at a time"));
        };
        let fonts = Fonts::new(&self.fonts)?;
        let body = card::puzzle(item, contents == Contents::Answers, true, &fonts);
        let title = self.options.title.as_deref().or(item.puzzle.title.as_deref()).map(drawing::plain);
        let mut card = Drawing::default();
        if let Some(title) = &title {
            card.stack(fonts.paragraph(title, drawing::Pen::bold(14.0), body.width.max(card::WIDTH)), 0.0);
        }
        card.stack(body, 8.0);
        let (mut page, scale) =
            (Drawing::default(), if self.options.large_print { pages::LARGE } else { 1.0 });
        page.place(&card, MARGIN, MARGIN, scale);
        (page.width, page.height) = (page.width + MARGIN, page.height + MARGIN);
        svg::write(&page, title.as_deref().unwrap_or(wording::title(&[item])), &fonts)
    }

    /// The letters and signs of the puzzles and their titles that none of the fonts has.
    pub(crate) fn missing_glyphs(&self) -> Result<Vec<String>, Error> {
        let fonts = Fonts::new(&self.fonts)?;
        let texts =
            self.items.iter().flat_map(|it| it.puzzle.unknowns().into_iter().chain(it.puzzle.title.clone()));
        let texts: BTreeSet<_> = texts.chain(self.options.title.clone()).collect();
        let missing: BTreeSet<_> =
            texts.iter().flat_map(|text| fonts.missing(&drawing::plain(text))).collect();
        Ok(missing.into_iter().collect())
    }
}

fn refuse_faulty(items: &[Item], options: &SheetOptions) -> Result<(), Error> {
    const NAMED: usize = 10;
    if items.is_empty() {
        return Err(ErrorKind::Input.because("there is no puzzle to print"));
    }
    let faulty: Vec<_> = items.iter().zip(1..).filter(|(item, _)| !item.is_fair && !options.force).collect();
    let name = |(item, number): &(&Item, usize)| format!("puzzle {number} has {}", item.standing);
    let mut named: Vec<_> = faulty.iter().take(NAMED).map(name).collect();
    named.extend(
        (faulty.len() > NAMED).then(|| format!("and {} more have not exactly one", faulty.len() - NAMED)),
    );
    let advice =
        Message::from("a puzzle to hand out needs exactly one solution, or one answer to its question")
            .then(Setting::Force + " prints it anyway");
    if named.is_empty() { Ok(()) } else { Err(ErrorKind::Unfair.because(named.join("; ")).with_help(advice)) }
}
