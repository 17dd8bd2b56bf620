//! `sumsmith print`.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::failure::{Failure, Status, as_flag, note};
use super::files::Files;
use super::fonts;
use super::input::{Input, PuzzleArgs};
use super::output::Output;
use sumsmith_model::Puzzle;
use sumsmith_model::limits::SHEET_BYTES;
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_print::{Contents, FontFiles, SheetOptions, Worksheet};

const FONT_BYTES: usize = 256 << 20;

const EXAMPLES: &str = "\
Examples:
  sumsmith new alphametic --theme animals --level easy -n 12 | sumsmith print -o sheet.pdf
  sumsmith print week.txt --title \"Week 3\" --worked -o sheet.pdf --answers key.pdf
  sumsmith print test.txt --versions 2 --points -o test.docx
  sumsmith print book.txt -o pictures/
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
    /// What to write; svg draws one puzzle, or each into a folder such as -o pictures/ [default: by the file's name, else pdf]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    /// Always read the input as many puzzles, as it otherwise is when it can be
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Pdf,
    Docx,
    Svg,
}

impl Format {
    /// Whether every letter and title needs a font. A DOCX embeds none, and in an SVG the sheet's title
    /// takes the place of the puzzle's.
    pub(super) fn draws_all_text(self, options: &SheetOptions) -> bool {
        self == Self::Pdf || self == Self::Svg && options.title.is_none()
    }

    pub(super) fn document(self, sheet: &Worksheet, contents: Contents) -> Result<Vec<u8>, Error> {
        match self {
            Self::Pdf => sheet.pdf_of(contents),
            Self::Docx => sheet.docx_of(contents),
            Self::Svg => sheet.svg_of(contents).map(String::into_bytes),
        }
    }
}

/// Where the puzzles or the key go.
enum Target<'a> {
    File(Format, Output),
    /// It gets an SVG for each puzzle.
    Folder(&'a Path),
}

impl<'a> Target<'a> {
    fn open(
        path: Option<&'a Path>,
        format: Option<Format>,
        context: &Context,
    ) -> Result<Self, Failure> {
        let is_folder = |path: &&Path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        if let Some(folder) = path
            .filter(is_folder)
            .filter(|_| format.is_none_or(|it| it == Format::Svg))
        {
            return Ok(Self::Folder(folder));
        }
        let extension = path
            .and_then(Path::extension)
            .map(|it| it.to_string_lossy().to_lowercase());
        let format = match (format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, Some("svg")) => Format::Svg,
            (None, Some("docx")) => Format::Docx,
            (None, None | Some("pdf")) => Format::Pdf,
            (None, Some(other)) => {
                let error =
                    ErrorKind::Options.because(format!("a worksheet can't be written as .{other}"));
                return Err(error
                    .with_help("end the file's name in .pdf, .docx or .svg, or give --format")
                    .into());
            }
        };
        let output = Output::open(path, &context.files)?;
        if output.is_terminal() && format != Format::Svg {
            let (name, ending) = if format == Format::Pdf {
                ("PDF", "pdf")
            } else {
                ("DOCX", "docx")
            };
            let error =
                ErrorKind::Options.because(format!("a {name} can't be shown on the terminal"));
            return Err(error
                .with_help(format!("name a file, as in -o sheet.{ending}"))
                .into());
        }
        Ok(Self::File(format, output))
    }

    fn format(&self) -> Format {
        if let Self::File(format, _) = *self {
            format
        } else {
            Format::Svg
        }
    }

    /// One document, or those of a folder.
    fn documents(&self, sheet: &Worksheet, contents: Contents) -> Result<Vec<Vec<u8>>, Error> {
        Ok(match self {
            Self::File(format, _) => vec![format.document(sheet, contents)?],
            Self::Folder(_) => sheet
                .svgs_of(contents)?
                .into_iter()
                .map(String::into_bytes)
                .collect(),
        })
    }

    /// In a folder they are `puzzle-07.svg`, or with several versions `puzzle-b-07.svg`.
    fn write(self, documents: &[Vec<u8>], stem: &str, versions: usize) -> Result<(), Failure> {
        let folder = match self {
            Self::Folder(folder) => folder,
            Self::File(_, mut output) => {
                return output.put(&documents[0]).and_then(|()| output.finish());
            }
        };
        std::fs::create_dir_all(folder).map_err(|error| {
            ErrorKind::System.because(format!(
                "can't make the folder {}: {}",
                folder.display(),
                error.kind()
            ))
        })?;
        let count = documents.len() / versions;
        for (letter, documents) in ('a'..).zip(documents.chunks(count)) {
            let version = if versions > 1 {
                format!("{letter}-")
            } else {
                String::new()
            };
            for (number, document) in (1..).zip(documents) {
                let name = format!(
                    "{stem}-{version}{number:0width$}.svg",
                    width = count.to_string().len()
                );
                // A claim holds its file open, and there may be thousands.
                let mut output = Output::open(Some(&folder.join(name)), &Files::default())?;
                output.put(document).and_then(|()| output.finish())?;
            }
        }
        Ok(())
    }
}

/// Refuses what would be left out of a picture.
pub(super) fn check_pictures(
    options: &SheetOptions,
    puzzles: Format,
    key: Format,
) -> Result<(), Error> {
    let lost = [
        (
            options.worked && key == Format::Svg,
            Setting::Worked,
            "write the key as a PDF or a DOCX",
        ),
        (
            options.hints && puzzles == Format::Svg,
            Setting::Hints,
            "write a PDF or a DOCX",
        ),
        (
            options.points.is_some() && puzzles == Format::Svg,
            Setting::Points,
            "write a PDF or a DOCX",
        ),
    ];
    lost.into_iter()
        .find(|(is_lost, ..)| *is_lost)
        .map_or(Ok(()), |(_, setting, advice)| {
            Err(ErrorKind::Options
                .because("an SVG draws one puzzle, and has no room for " + setting)
                .with_help(advice))
        })
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    args.options.check()?;
    let target = Target::open(context.output_path(), args.format, context)?;
    let key = args
        .answers
        .as_deref()
        .map(|path| Target::open(Some(path), args.format, context))
        .transpose()?;
    check_pictures(
        &args.options,
        target.format(),
        key.as_ref().unwrap_or(&target).format(),
    )?;

    let (puzzles, versions) = (read(args, context)?, args.options.version_count());
    let given = read_fonts(&args.fonts, context)?;
    if target.format().draws_all_text(&args.options) {
        fonts::check(&given, &puzzles, &args.options)?;
    }
    let progress = context.progress(Some((puzzles.len() * versions) as u64));
    let mut sheet = Worksheet::reporting(&puzzles, args.options.clone(), context.budget(), || {
        progress.inc(1)
    })?;
    sheet.fonts = given;
    if !args.fonts.is_empty() && matches!(target, Target::File(Format::Docx, _)) {
        note("a DOCX embeds no font: choose one in the word processor");
    }
    sheet.fonts.fallback = fonts::of_system(sheet.missing_glyphs()?);
    let documents = target.documents(
        &sheet,
        if key.is_some() {
            Contents::Puzzles
        } else {
            args.options.contents()
        },
    )?;
    if let Some(key) = key {
        let answers = key.documents(&sheet, Contents::Answers)?;
        key.write(&answers, "answer", versions)?;
    }
    target
        .write(&documents, "puzzle", versions)
        .map(|()| Status::Done)
}

fn read_fonts(paths: &[PathBuf], context: &Context) -> Result<FontFiles, Failure> {
    let mut fonts = FontFiles::default();
    for path in paths {
        let mut file = Input::file(path, context)?;
        let bytes = file.bytes(
            FONT_BYTES,
            ErrorKind::TooLong.because("this font is past the limit of 256 MiB"),
        )?;
        fonts.add(bytes).map_err(|error| file.blame(error))?;
    }
    Ok(fonts)
}

fn read(args: &Args, context: &Context) -> Result<Vec<Puzzle>, Failure> {
    let (mut input, options) = (args.puzzle.open(context)?, &args.puzzle.options);
    let text = input.text_within(SHEET_BYTES, sumsmith_solve::many::too_many())?;
    let puzzles = match args.batch {
        true => sumsmith_solve::many::read_parts(&text, options)
            .and_then(|parts| parts.into_iter().collect()),
        false => sumsmith_solve::many::read_all(&text, options),
    };
    let puzzles = puzzles.map_err(|error| input.blame(error))?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        sumsmith_locales::Wording::named(as_flag)
            .say_all(&puzzle.remarks())
            .iter()
            .for_each(|text| note(&format!("puzzle {number}: {text}")));
    }
    Ok(puzzles)
}
