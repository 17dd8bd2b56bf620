//! `sumsmith print`.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::failure::{Failure, Status, as_flag, note};
use super::fonts;
use super::input::{Input, PuzzleArgs};
use super::output::Output;
use crate::error::{Error, ErrorKind};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::SHEET_BYTES;
use crate::render::sheet::{Contents, SheetOptions, Worksheet};

const FONT_BYTES: usize = 256 << 20;

const EXAMPLES: &str = "\
Examples:
  sumsmith new alphametic --theme animals --level easy -n 12 | sumsmith print -o sheet.pdf
  sumsmith print week.txt --title \"Week 3\" --worked -o sheet.pdf --answers key.pdf
  sumsmith print \"SEND + MORE = MONEY\" -o slide.svg";

/// Lay puzzles out as a worksheet with an answer key
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    options: SheetOptions,
    /// Write the answer key to this file, and not after the puzzles
    #[arg(long, value_name = "FILE", conflicts_with = "no_answers")]
    answers: Option<PathBuf>,
    /// A TrueType or OpenType font to use before the built-in one
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,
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
            (None, Some(other)) => Err(ErrorKind::Options
                .because(format!("a worksheet can't be written as .{other}"))
                .with_help("end the file's name in .pdf or .svg, or give --format")),
        }
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let (format, key_format) =
        (args.format_of(context.output_path())?, args.format_of(args.answers.as_deref())?);
    args.options.check()?;
    if args.options.worked && Format::Svg == if args.answers.is_some() { key_format } else { format } {
        let error = ErrorKind::Options.because("an SVG draws one puzzle, and has no room for --worked");
        return Err(error.with_help("add --answers FILE.pdf").into());
    }
    let mut output = context.output()?;
    if output.is_terminal() && format == Format::Pdf {
        let error = ErrorKind::Options.because("a PDF can't be shown on the terminal");
        return Err(error.with_help("name a file, as in -o sheet.pdf").into());
    }
    let key_output =
        args.answers.as_deref().map(|path| Output::open(Some(path), &context.files)).transpose()?;

    let puzzles = read(args, context)?;
    let progress = context.progress(Some(puzzles.len() as u64));
    let mut sheet =
        Worksheet::reporting(&puzzles, args.options.clone(), context.budget(), || progress.inc(1))?;
    for path in &args.fonts {
        let mut file = Input::file(path, context)?;
        let bytes =
            file.bytes(FONT_BYTES, ErrorKind::TooLong.because("this font is past the limit of 256 MiB"))?;
        sheet.add_font(bytes).map_err(|error| file.blame(error))?;
    }
    sheet.fonts.fallback = fonts::of_system(sheet.missing_glyphs()?);
    let document = |format: Format, contents: Contents| match format {
        Format::Pdf => sheet.pdf_of(contents),
        Format::Svg => sheet.svg_of(contents).map(String::into_bytes),
    };
    output.put(&document(
        format,
        if key_output.is_some() { Contents::Puzzles } else { args.options.contents() },
    )?)?;
    output.flush()?;
    if let Some(mut key_output) = key_output {
        key_output.put(&document(key_format, Contents::Answers)?)?;
        key_output.finish()?;
    }
    output.finish().map(|()| Status::Done)
}

fn read(args: &Args, context: &Context) -> Result<Vec<Puzzle>, Failure> {
    let (mut input, options) = (args.puzzle.open(context)?, &args.puzzle.options);
    let text = input.text_within(SHEET_BYTES, Puzzle::too_many())?;
    let puzzles = match args.batch {
        true => Puzzle::read_parts(&text, options).and_then(|parts| parts.into_iter().collect()),
        false => Puzzle::read_all(&text, options),
    };
    let puzzles = puzzles.map_err(|error| input.blame(error))?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        puzzle.remarks(as_flag).iter().for_each(|text| note(&format!("puzzle {number}: {text}")));
    }
    Ok(puzzles)
}
