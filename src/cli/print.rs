//! `sumsmith print`.

use std::path::{Path, PathBuf};

use super::args::PuzzleArgs;
use super::context::Context;
use super::failure::{Failure, Status, note};
use super::fonts;
use super::input::Input;
use super::output::Output;
use super::parallel::in_order;
use crate::puzzle::Puzzle;
use crate::puzzle::limits::{SHEET_BYTES, SHEET_PUZZLES};
use crate::read::batch::{Entry, entries};
use crate::read::decode::decode;
use crate::read::{Error, ReadOptions};
use crate::render::sheet::{self, Contents, Item, Paper, SheetOptions};
use crate::render::text::grouped;
use crate::solve::{Budget, Stop};

const EXAMPLES: &str = "\
Examples:
  sumsmith new alphametic --theme animals --level easy -n 12 | sumsmith print -o sheet.pdf
  sumsmith print week.txt --title \"Week 3\" --worked -o sheet.pdf --answers key.pdf
  sumsmith print \"SEND + MORE = MONEY\" -o slide.svg";

/// Lay puzzles out as a worksheet with an answer key
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// The heading of the first page [default: the kind of the puzzles]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the paper
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: PaperSize,
    /// Set this many puzzles on a page, as large as they fit [default: as many as fit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=40))]
    per_page: Option<u8>,
    /// Make everything 1.6 times as large
    #[arg(long)]
    large_print: bool,
    /// The order of the puzzles
    #[arg(long, value_name = "ORDER", default_value = "input")]
    sort: Order,
    /// Write the answer key to this file, and not after the puzzles
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Leave the answer key out
    #[arg(long, conflicts_with_all = ["answers", "worked"])]
    no_answers: bool,
    /// Add each puzzle's explanation to the answer key
    #[arg(long)]
    worked: bool,
    /// Leave the puzzles' levels out
    #[arg(long)]
    no_levels: bool,
    /// Leave out the lines for a name and the date
    #[arg(long)]
    no_name: bool,
    /// A TrueType or OpenType font to use before the built-in one
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,
    /// Print puzzles that have no solution or several
    #[arg(long)]
    force: bool,
    /// What to write; svg draws a single puzzle [default: by the file's name, else pdf]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    /// Always read the input as many puzzles, as it otherwise is when it can be
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Order {
    Input,
    Level,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

impl Args {
    fn format_of(&self, path: Option<&Path>) -> Result<Format, Error> {
        let extension = path.and_then(Path::extension).map(|it| it.to_string_lossy().to_lowercase());
        match (self.format, extension.as_deref()) {
            (Some(format), _) => Ok(format),
            (None, Some("svg")) => Ok(Format::Svg),
            (None, None | Some("pdf")) => Ok(Format::Pdf),
            (None, Some(other)) => Err(Error::new(format!("a worksheet can't be written as .{other}"))
                .with_help("end the file's name in .pdf or .svg, or give --format")),
        }
    }

    fn options(&self) -> Result<SheetOptions, Error> {
        Ok(SheetOptions {
            title: self.title.clone(),
            paper: if self.paper == PaperSize::Letter { Paper::Letter } else { Paper::A4 },
            per_page: self.per_page.map(usize::from),
            large_print: self.large_print,
            by_level: self.sort == Order::Level,
            contents: if self.no_answers || self.answers.is_some() {
                Contents::Puzzles
            } else {
                Contents::Both
            },
            worked: self.worked,
            hide_levels: self.no_levels,
            hide_name: self.no_name,
            force: self.force,
            fonts: self.fonts.iter().map(|path| fonts::load(path)).collect::<Result<_, _>>()?,
            fallback_fonts: Vec::new(),
        })
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let (format, key_format) =
        (args.format_of(context.output_path())?, args.format_of(args.answers.as_deref())?);
    if args.worked && Format::Svg == if args.answers.is_some() { key_format } else { format } {
        return Err(Error::new("an SVG draws one puzzle, and has no room for --worked")
            .with_help("add --answers FILE.pdf")
            .into());
    }
    let whole = |path: &Path| std::fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    if args.answers.as_deref().zip(context.output_path()).is_some_and(|(a, b)| whole(a) == whole(b)) {
        return Err(Error::new("--answers and -o name the same file")
            .with_help("without --answers, the key follows the puzzles")
            .into());
    }
    let (mut options, mut output) = (args.options()?, context.output()?);
    if output.is_terminal() && format == Format::Pdf {
        return Err(Error::new("a PDF can't be shown on the terminal")
            .with_help("name a file, as in -o sheet.pdf")
            .into());
    }
    let key_output = args.answers.as_deref().map(|path| Output::open(Some(path))).transpose()?;

    let puzzles = read(args)?;
    if puzzles.len() > 1 && [format, key_format].contains(&Format::Svg) {
        return Err(Error::new(format!("an SVG draws one puzzle, and there are {}", puzzles.len()))
            .with_help("write a PDF, or print them one at a time")
            .into());
    }
    options.fallback_fonts = fonts::of_system(sheet::missing_glyphs(&puzzles, &options)?);
    let items = match solve(&puzzles, &options, context)? {
        Ok(items) => items,
        Err((number, Stop::TooLarge)) => return Err(sheet::unsolved(number, Stop::TooLarge).into()),
        Err((number, stop)) => {
            note(sheet::unsolved(number, stop).message());
            return Ok(Status::Stopped);
        }
    };
    let document = |format: Format, options: &SheetOptions| match format {
        Format::Pdf => sheet::pdf_of(&items, options),
        Format::Svg => sheet::svg_of(&items[0], options).map(String::into_bytes),
    };
    output.put(&document(format, &options)?)?;
    output.flush()?;
    if let Some(mut key_output) = key_output {
        key_output.put(&document(key_format, &SheetOptions { contents: Contents::Answers, ..options })?)?;
        key_output.finish()?;
    }
    output.finish().map(|()| Status::Done)
}

fn read(args: &Args) -> Result<Vec<Puzzle>, Failure> {
    let (mut input, options) = (Input::open(args.puzzle.input.as_deref())?, args.puzzle.rules.options());
    let too_many = || {
        Error::new(format!(
            "a sheet holds at most {} puzzles, and {} MiB of them",
            grouped(SHEET_PUZZLES as u64),
            SHEET_BYTES >> 20
        ))
    };
    let bytes = input.bytes(SHEET_BYTES, too_many())?;
    let text = decode(&bytes).map_err(|error| input.blame(error))?.replace("\r\n", "\n").replace('\r', "\n");
    let entries: Vec<_> = entries(&text, &options).take(SHEET_PUZZLES + 1).collect();
    if entries.len() > SHEET_PUZZLES {
        return Err(input.blame(too_many()));
    }
    let read = |entry: &Entry| {
        let is_heading = entry.text.as_ref().is_ok_and(|text| !text.contains(['=', '+', '\n']));
        entry.read(&options).map_err(|error| match is_heading {
            true => error.with_help("if this is a heading, take it out and give it with --title"),
            false => error,
        })
    };
    let read: Vec<_> = entries.iter().map(read).collect();
    let puzzles = match (!args.batch || read.is_empty()).then(|| as_one(&text, &read, &options)).flatten() {
        Some(puzzle) => vec![puzzle],
        None => read,
    };
    let numbered = |(puzzle, number): (Result<Puzzle, Error>, usize)| {
        puzzle.inspect(|it| it.notes().iter().for_each(|text| note(&format!("puzzle {number}: {text}"))))
    };
    puzzles.into_iter().zip(1..).map(numbered).collect::<Result<_, _>>().map_err(|error| input.blame(error))
}

/// The text as one puzzle, if its parts are only that puzzle's title, rows or conditions, or are
/// equations that have exactly one solution together and not apart.
fn as_one(
    text: &str,
    parts: &[Result<Puzzle, Error>],
    options: &ReadOptions,
) -> Option<Result<Puzzle, Error>> {
    const MOST_EQUATIONS: usize = 20;
    let whole = parts.iter().filter(|part| part.is_ok()).count();
    if parts.len() == 1 || whole > MOST_EQUATIONS {
        return None;
    }
    let (puzzle, budget) = (Puzzle::read(text, options), Budget::default().work(200_000));
    let is_unique =
        |it: &Result<Puzzle, Error>| it.as_ref().is_ok_and(|it| it.only_solution(&budget).is_some());
    let is_one = match whole {
        0 => true,
        1 => puzzle.is_ok(),
        _ => !text.trim().contains("\n\n") && is_unique(&puzzle) && !parts.iter().all(is_unique),
    };
    is_one.then_some(puzzle)
}

/// The puzzles solved and rated, or the number of the first that was stopped.
fn solve(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    context: &Context,
) -> Result<Result<Vec<Item>, (usize, Stop)>, Failure> {
    let (budget, progress) = (context.budget(), context.progress(Some(puzzles.len() as u64)));
    let mut items = Vec::with_capacity(puzzles.len());
    let work = |puzzle: &Puzzle, send: &mut dyn FnMut(Result<Item, Stop>) -> bool| {
        send(budget.stop().map_or_else(|| Item::new(puzzle, options, budget), Err));
    };
    in_order(context.threads(), puzzles.iter(), work, |item| {
        progress.inc(1);
        items.push(item);
        Ok::<_, Failure>(())
    })?;
    Ok(items.into_iter().zip(1..).map(|(item, number)| item.map_err(|stop| (number, stop))).collect())
}
