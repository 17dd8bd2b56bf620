//! `sumsmith print`, and the part of it that Python calls.

use std::path::{Path, PathBuf};
use std::{fs, io};

use sumsmith_locales::Wording;
use sumsmith_model::limits::SHEET_BYTES;
use sumsmith_model::{Budget, Error, ErrorKind, Message, Setting, message};
use sumsmith_print::{Contents, Document, FontFiles, SheetOptions, Worksheet};
use sumsmith_read::ReadOptions;
use sumsmith_solve::many;

use super::context::Context;
use super::failure::{Failure, Status};
use super::files::Files;
use super::fonts;
use super::input::{Input, PuzzleArgs};
use super::output::Output;

const FONT_MEBIBYTES: usize = 256;

const EXAMPLES: &str = "\
Examples:
  sumsmith new alphametic --theme animals --level easy -n 12 | sumsmith print -o sheet.pdf
  sumsmith print week.txt --title \"Week 3\" --worked -o sheet.pdf --answers key.pdf
  sumsmith print handout.md --hints -o handout.pdf
  sumsmith print book.md --book --paper 6x9 -o book.pdf
  sumsmith print test.txt --versions 2 --points -o test.docx
  sumsmith print book.txt -o pictures/
  sumsmith print \"SEND + MORE = MONEY\" -o slide.svg";

/// Lay puzzles, or a Markdown document of them, out as a worksheet or a book with an answer key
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

/// A sort of file that a worksheet can be written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Pdf,
    Docx,
    Svg,
}

impl Format {
    fn of_path(path: Option<&Path>) -> Result<Self, Error> {
        let extension = path
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            None | Some("pdf") => Ok(Self::Pdf),
            Some("docx") => Ok(Self::Docx),
            Some("svg") => Ok(Self::Svg),
            Some(other) => Err(ErrorKind::Options
                .because(message!("print-unknown-extension", extension = other))
                .with_help(message!("print-known-extensions", option = Setting::Format))),
        }
    }

    fn document(self, sheet: &Worksheet, contents: Contents) -> Result<Vec<u8>, Error> {
        match self {
            Self::Pdf => sheet.pdf_of(contents),
            Self::Docx => sheet.docx_of(contents),
            Self::Svg => sheet.svg_of(contents).map(String::into_bytes),
        }
    }
}

/// All that `sumsmith print` takes, as values rather than files.
pub struct PrintJob {
    pub texts: Vec<String>,
    /// Whether there is one text, which is a list or a Markdown document. If not, each is one puzzle.
    pub is_one_text: bool,
    pub read: ReadOptions,
    pub options: SheetOptions,
    pub format: Format,
    pub fonts: Vec<Vec<u8>>,
    pub has_key_apart: bool,
}

/// The sheet and then, if that is to be apart, its key.
pub fn documents(
    job: PrintJob,
    wording: &Wording,
    budget: &Budget,
    note: &mut dyn FnMut(Message),
) -> Result<Vec<Vec<u8>>, Error> {
    let is_picture = job.format == Format::Svg;
    job.options.check()?;
    job.options.check_pictures(is_picture, is_picture)?;
    let document = if job.is_one_text {
        read_document(&job.texts.concat(), false, &job.read, budget)?
    } else {
        let mut puzzles = Vec::new();
        for (number, text) in (1..).zip(&job.texts) {
            puzzles.push(
                sumsmith_solve::read(text, &job.read, budget)
                    .map_err(|error| error.about_puzzle(number))?,
            );
        }
        Document::of(puzzles)
    };
    let mut fonts = FontFiles::default();
    for bytes in job.fonts {
        fonts.add(bytes)?;
    }
    let style = SheetStyle {
        options: &job.options,
        format: job.format,
        fonts,
        wording,
    };
    for remark in style.remarks(&document) {
        note(remark);
    }
    let sheet = style.sheet(&document, budget, &|| {})?;
    let parts = if job.has_key_apart {
        vec![Contents::Puzzles, Contents::Answers]
    } else {
        vec![job.options.contents()]
    };
    parts
        .into_iter()
        .map(|contents| job.format.document(&sheet, contents))
        .collect()
}

fn read_document(
    text: &str,
    is_batch: bool,
    options: &ReadOptions,
    budget: &Budget,
) -> Result<Document, Error> {
    if Document::is_document(text) {
        Document::read(text, options, budget)
    } else if is_batch {
        Ok(Document::of(
            many::read_parts(text, options)?
                .into_iter()
                .collect::<Result<_, _>>()?,
        ))
    } else {
        Document::read_list(text, options)
    }
}

/// How a document is to be printed.
struct SheetStyle<'a> {
    options: &'a SheetOptions,
    format: Format,
    fonts: FontFiles,
    wording: &'a Wording,
}

impl SheetStyle<'_> {
    fn remarks(&self, document: &Document) -> Vec<Message> {
        let mut remarks = document.remarks();
        if self.format == Format::Docx && !self.fonts.preferred.is_empty() {
            remarks.push(message!("print-note-docx-embeds-no-font"));
        }
        remarks
    }

    /// The worksheet, with the system's fonts for what the others lack.
    fn sheet(
        mut self,
        document: &Document,
        budget: &Budget,
        done: &dyn Fn(),
    ) -> Result<Worksheet, Error> {
        // A letter that no font has is refused before time is spent on proofs. A DOCX embeds no font,
        // and in an SVG the sheet's title takes the place of the puzzle's.
        if self.format == Format::Pdf || self.format == Format::Svg && self.options.title.is_none()
        {
            let missing = self.fonts.missing(document.puzzles(), self.options)?;
            self.fonts.fallback = fonts::of_system(missing.clone());
            self.fonts.check(&missing)?;
        }
        let mut sheet = Worksheet::of_document(document, self.options.clone(), budget, done)?;
        sheet.set_wording(*self.wording);
        sheet.fonts = self.fonts;
        let more = fonts::of_system(sheet.missing_glyphs()?);
        sheet.fonts.fallback.extend(more);
        Ok(sheet)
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
        if let Some(folder) = path
            && (folder.is_dir() || folder.to_string_lossy().ends_with(std::path::is_separator))
            && matches!(format, None | Some(Format::Svg))
        {
            return Ok(Self::Folder(folder));
        }
        let format = match format {
            Some(format) => format,
            None => Format::of_path(path)?,
        };
        let output = Output::open(path, &context.files)?;
        if output.is_terminal() && format != Format::Svg {
            let name = if format == Format::Pdf { "pdf" } else { "docx" };
            let error = ErrorKind::Options
                .because(message!(
                    "print-not-for-terminal",
                    format = name.to_uppercase()
                ))
                .with_help(message!(
                    "print-name-a-file",
                    example = format!("-o sheet.{name}")
                ));
            return Err(error.into());
        }
        Ok(Self::File(format, output))
    }

    fn format(&self) -> Format {
        match *self {
            Self::File(format, _) => format,
            Self::Folder(_) => Format::Svg,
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

    fn write(self, documents: &[Vec<u8>], stem: &str, versions: usize) -> Result<(), Failure> {
        match self {
            Self::Folder(folder) => write_pictures(folder, documents, stem, versions),
            Self::File(_, mut output) => {
                output.put(&documents[0])?;
                output.finish()
            }
        }
    }
}

/// Writes `puzzle-07.svg` or, with several versions, `puzzle-b-07.svg`, and removes the other files
/// with such names, which an earlier run left.
fn write_pictures(
    folder: &Path,
    pictures: &[Vec<u8>],
    stem: &str,
    versions: usize,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        let path = folder.display().to_string();
        ErrorKind::System.because(message!(
            "print-folder-not-made",
            path = path,
            reason = error.kind().to_string()
        ))
    })?;
    let count = pictures.len() / versions;
    let width = count.to_string().len();
    let mut names = std::collections::BTreeSet::new();
    for (letter, pictures) in ('a'..='z').zip(pictures.chunks(count)) {
        let version = if versions > 1 {
            format!("{letter}-")
        } else {
            String::new()
        };
        for (number, picture) in (1..).zip(pictures) {
            let name = format!("{stem}-{version}{number:0width$}.svg");
            // A claim holds its file open, and there may be thousands, so these files are not claimed.
            let mut output = Output::open(Some(&folder.join(&name)), &Files::default())?;
            output.put(picture)?;
            output.finish()?;
            names.insert(name);
        }
    }
    remove_pictures(folder, stem, |name| !names.contains(name))
}

fn remove_pictures(
    folder: &Path,
    stem: &str,
    is_stale: impl Fn(&str) -> bool,
) -> Result<(), Failure> {
    let failure = |path: &Path, error: io::Error| {
        let path = path.display().to_string();
        ErrorKind::System.because(message!(
            "print-old-picture-stays",
            path = path,
            reason = error.kind().to_string()
        ))
    };
    for entry in fs::read_dir(folder)
        .map_err(|error| failure(folder, error))?
        .flatten()
    {
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = entry.path();
        if is_picture_name(&name, stem) && is_stale(&name) && is_ours(&path) {
            fs::remove_file(&path).map_err(|error| failure(&path, error))?;
        }
    }
    Ok(())
}

fn is_picture_name(name: &str, stem: &str) -> bool {
    let Some(middle) = name
        .strip_prefix(stem)
        .and_then(|rest| rest.strip_prefix('-')?.strip_suffix(".svg"))
    else {
        return false;
    };
    let number = match middle.as_bytes() {
        [b'a'..=b'z', b'-', number @ ..] | number => number,
    };
    !number.is_empty() && number.iter().all(u8::is_ascii_digit)
}

/// Whether a file starts as our pictures do. One that an editor has saved does not, and is kept.
fn is_ours(path: &Path) -> bool {
    let text = fs::read_to_string(path).unwrap_or_default();
    let first_line = text.lines().next().unwrap_or_default();
    first_line.starts_with("<svg ") && first_line.ends_with(r#"Verdana, sans-serif" role="img">"#)
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let options = &args.options;
    options.check()?;
    let target = Target::open(context.output_path(), args.format, context)?;
    let key = match &args.answers {
        Some(path) => Some(Target::open(Some(path), args.format, context)?),
        None => None,
    };
    let key_format = key.as_ref().unwrap_or(&target).format();
    options.check_pictures(target.format() == Format::Svg, key_format == Format::Svg)?;

    let mut input = args.puzzle.open(context)?;
    let text = input.text_within(SHEET_BYTES, many::too_many())?;
    let fonts = read_fonts(&args.fonts, context)?;
    let document = read_document(&text, args.batch, &args.puzzle.options, context.budget())
        .map_err(|error| input.blame(error))?;
    let style = SheetStyle {
        options,
        format: target.format(),
        fonts,
        wording: context.wording(),
    };
    context.notes(&style.remarks(&document));
    let versions = options.version_count();
    let progress = context.progress(Some((document.puzzles().len() * versions) as u64));
    let sheet = style.sheet(&document, context.budget(), &|| progress.inc(1))?;

    let contents = if key.is_some() {
        Contents::Puzzles
    } else {
        options.contents()
    };
    let documents = target.documents(&sheet, contents)?;
    // Answers that an earlier run left beside these puzzles would belong to other puzzles.
    if let Target::Folder(folder) = target
        && folder.is_dir()
        && key.is_none()
    {
        remove_pictures(folder, "answer", |_| true)?;
    }
    if let Some(key) = key {
        let answers = key.documents(&sheet, Contents::Answers)?;
        key.write(&answers, "answer", versions)?;
    }
    target.write(&documents, "puzzle", versions)?;
    Ok(Status::Done)
}

fn read_fonts(paths: &[PathBuf], context: &Context) -> Result<FontFiles, Failure> {
    let mut fonts = FontFiles::default();
    for path in paths {
        let mut file = Input::file(path, context)?;
        let too_large = ErrorKind::TooLong
            .because(message!("print-font-too-large", mebibytes = FONT_MEBIBYTES));
        let bytes = file.bytes(FONT_MEBIBYTES << 20, too_large)?;
        fonts.add(bytes).map_err(|error| file.blame(error))?;
    }
    Ok(fonts)
}
