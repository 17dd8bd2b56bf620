//! Worksheets. A puzzle becomes a [`Drawing`], drawings are set on pages, and those are written as
//! PDF or SVG. All measures are in points.

mod board;
mod card;
mod drawing;
mod fonts;
mod grid;
mod pages;
mod pdf;
mod svg;
mod wording;
mod worked;

pub(crate) use fonts::FontFile;

use crate::explain::{Explanation, Level};
use crate::puzzle::{Family, Puzzle};
use crate::read::Error;
use crate::solve::{Budget, Stop};
use drawing::Drawing;
use fonts::Fonts;

/// Solutions of a faulty puzzle are counted this far.
const COUNTED: u64 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// Which pages a document holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Contents {
    /// The puzzles, then the answer key from a page of its own.
    #[default]
    Both,
    Puzzles,
    Answers,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SheetOptions {
    /// By default, the kind of the puzzles.
    pub(crate) title: Option<String>,
    pub(crate) paper: Paper,
    /// At most this many puzzles a page, drawn as large as fits.
    pub(crate) per_page: Option<usize>,
    pub(crate) large_print: bool,
    /// Put the easiest first.
    pub(crate) by_level: bool,
    pub(crate) contents: Contents,
    /// Add each puzzle's explanation to the answers.
    pub(crate) worked: bool,
    pub(crate) hide_levels: bool,
    /// Leave out the lines for a name and the date.
    pub(crate) hide_name: bool,
    /// Print puzzles that have not exactly one solution.
    pub(crate) force: bool,
    /// Used before the built-in font.
    pub(crate) fonts: Vec<FontFile>,
    /// Used for what no other font has.
    pub(crate) fallback_fonts: Vec<FontFile>,
}

/// A puzzle with all that a sheet says about it.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    puzzle: Puzzle,
    /// Up to `COUNTED`.
    count: u64,
    solution: Option<Vec<u8>>,
    rating: Option<(Level, u64)>,
    explanation: Option<Explanation>,
}

impl Item {
    /// Solves, rates and, if it is wanted, explains.
    pub(crate) fn new(puzzle: &Puzzle, options: &SheetOptions, budget: &Budget) -> Result<Self, Stop> {
        let answer = puzzle.solve_keeping(1, &budget.clone().solutions(COUNTED));
        if let Some(stop) = answer.stopped().filter(|&stop| stop != Stop::Enough) {
            return Err(stop);
        }
        let (count, solution) = (answer.count(), answer.solutions().first().map(|it| it.values().to_vec()));
        let mut puzzle = puzzle.clone();
        if let (Family::Alphametic(it), Some(values)) = (&mut puzzle.family, &solution) {
            it.workings = it.working_for(values).cloned().into_iter().collect();
        }
        let has_goal = matches!(&puzzle.family, Family::Alphametic(it) if it.goal.is_some());
        let explanation =
            (options.worked && (count == 1 || options.force)).then(|| puzzle.explain_within(budget));
        let rating = match &explanation {
            _ if count != 1 || has_goal || options.hide_levels && !options.by_level => None,
            Some(explanation) => Some((explanation.level(), explanation.score())),
            // A proof too long to finish is an expert's, as `explain` has it.
            None => Some(
                puzzle
                    .rate(Level::Expert, budget)
                    .map_or((Level::Expert, u64::MAX), |it| (it.level, it.score)),
            ),
        };
        budget.stop().map_or(Ok(Self { puzzle, count, solution, rating, explanation }), Err)
    }

    pub(crate) fn is_unique(&self) -> bool {
        self.count == 1
    }
}

/// A worksheet and its answer key, as a PDF.
pub(crate) fn pdf(puzzles: &[Puzzle], options: &SheetOptions, budget: &Budget) -> Result<Vec<u8>, Error> {
    let item = |(puzzle, number): (&Puzzle, usize)| {
        Item::new(puzzle, options, budget).map_err(|stop| unsolved(number, stop))
    };
    pdf_of(&puzzles.iter().zip(1..).map(item).collect::<Result<Vec<_>, _>>()?, options)
}

/// The error for a puzzle whose search was stopped.
pub(crate) fn unsolved(number: usize, stop: Stop) -> Error {
    Error::new(match stop {
        Stop::TooLarge => {
            format!("a power or product in puzzle {number} is past the limit on the size of numbers")
        }
        _ => format!("stopped at puzzle {number}: the sheet is incomplete, and was not written"),
    })
}

pub(crate) fn pdf_of(items: &[Item], options: &SheetOptions) -> Result<Vec<u8>, Error> {
    refuse_faulty(items, options)?;
    let fonts = Fonts::new(options)?;
    let mut items: Vec<&Item> = items.iter().collect();
    if options.by_level {
        items.sort_by_key(|item| (item.rating.is_none(), item.rating));
    }
    let title = options.title.as_deref().map_or_else(|| wording::title(&items).into(), drawing::plain);
    pdf::write(&pages::lay_out(&items, &title, options, &fonts)?, &title, &fonts)
}

/// One puzzle alone or, for `Contents::Answers`, its answer.
pub(crate) fn svg_of(item: &Item, options: &SheetOptions) -> Result<String, Error> {
    const MARGIN: f32 = 8.0;
    refuse_faulty(std::slice::from_ref(item), options)?;
    let fonts = Fonts::new(options)?;
    let body = card::puzzle(item, options.contents == Contents::Answers, true, &fonts);
    let title = options.title.as_deref().or(item.puzzle.title.as_deref()).map(drawing::plain);
    let mut card = Drawing::default();
    if let Some(title) = &title {
        card.stack(fonts.paragraph(title, drawing::Pen::bold(14.0), body.width.max(card::WIDTH)), 0.0);
    }
    card.stack(body, 8.0);
    let (mut page, scale) = (Drawing::default(), if options.large_print { pages::LARGE } else { 1.0 });
    page.place(&card, MARGIN, MARGIN, scale);
    (page.width, page.height) = (page.width + MARGIN, page.height + MARGIN);
    svg::write(&page, title.as_deref().unwrap_or(wording::title(&[item])), &fonts)
}

/// The letters and signs of these puzzles and their titles that no font of the options has.
pub(crate) fn missing_glyphs(puzzles: &[Puzzle], options: &SheetOptions) -> Result<Vec<String>, Error> {
    let fonts = Fonts::new(options)?;
    let texts = puzzles.iter().flat_map(|puzzle| puzzle.unknowns().into_iter().chain(puzzle.title.clone()));
    let texts: std::collections::BTreeSet<_> = texts.chain(options.title.clone()).collect();
    let missing: std::collections::BTreeSet<_> =
        texts.iter().flat_map(|text| fonts.missing(&drawing::plain(text))).collect();
    Ok(missing.into_iter().collect())
}

fn refuse_faulty(items: &[Item], options: &SheetOptions) -> Result<(), Error> {
    const NAMED: usize = 10;
    if items.is_empty() {
        return Err(Error::new("there is no puzzle to print"));
    }
    let faulty: Vec<_> =
        items.iter().zip(1..).filter(|(item, _)| !item.is_unique() && !options.force).collect();
    let name =
        |(item, number): &(&Item, usize)| format!("puzzle {number} has {}", wording::solutions(item.count));
    let mut named: Vec<_> = faulty.iter().take(NAMED).map(name).collect();
    named.extend(
        (faulty.len() > NAMED).then(|| format!("and {} more have not exactly one", faulty.len() - NAMED)),
    );
    match named.is_empty() {
        true => Ok(()),
        false => Err(Error::new(named.join("; "))
            .with_help("a puzzle to hand out needs exactly one solution; --force prints it anyway")),
    }
}
