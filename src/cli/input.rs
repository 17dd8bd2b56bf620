//! `INPUT`: a puzzle's text, a file's path, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use super::context::Context;
use super::failure::{Failure, as_flag, note, notes, tell};
use super::files::{Identity, Role};
use super::pipe::Pipe;
use sumsmith_model::Puzzle;
use sumsmith_model::limits::{LIST_BYTES, PUZZLE_BYTES};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::decode::{decode, decode_as, encoding_of};
use sumsmith_read::{ReadOptions, too_long, words};

/// A puzzle, and how to read it.
#[derive(clap::Args)]
pub(super) struct PuzzleArgs {
    /// The puzzle's text, a file's path, or - for standard input (the default)
    input: Option<String>,
    #[command(flatten)]
    pub(super) options: ReadOptions,
}

impl PuzzleArgs {
    pub(super) fn open(&self, context: &Context) -> Result<Input, Failure> {
        self.options.check()?;
        Input::open(self.input.as_deref(), context)
    }
}

pub(super) struct Input {
    reader: Box<dyn Read>,
    /// The file's name, for errors.
    pub(super) name: Option<String>,
    /// In bytes, if it is known.
    pub(super) length: Option<u64>,
}

fn unreadable(error: io::Error) -> Error {
    match error.downcast::<super::pipe::Stopped>() {
        Ok(stopped) => stopped.into(),
        Err(error) => ErrorKind::System.because(format!("this can't be read: {}", error.kind())),
    }
}

/// No puzzle is written without one of these, and few paths with one.
fn looks_like_path(argument: &str) -> bool {
    let has_extension = Path::new(argument)
        .extension()
        .and_then(|it| it.to_str())
        .is_some_and(|it| {
            (2..=4).contains(&it.len()) && it.chars().all(|c| c.is_ascii_lowercase())
        });
    let is_puzzle = argument.contains(['=', '<', '>', '\n', '≠', '≤', '≥', '＝'])
        || !has_extension && argument.contains(['+', '*', '(', ' ', '×', '÷', '^', ';']);
    !is_puzzle && !argument.is_empty()
}

impl Input {
    pub(super) fn open(argument: Option<&str>, context: &Context) -> Result<Self, Failure> {
        match argument {
            None | Some("-") => Self::standard(context),
            Some(path) if Path::new(path).exists() || looks_like_path(path) => {
                Self::file(Path::new(path), context)
            }
            Some(text) => Ok(Self::typed(text)),
        }
    }

    /// A list of words in a file, on standard input, or typed in the file's place.
    pub(super) fn word_list(argument: Option<&str>, context: &Context) -> Result<Self, Failure> {
        let is_typed = |text: &str| {
            text.contains([',', ';', ' ', '\n'])
                && !text.contains(['/', '\\', '.'])
                && !Path::new(text).exists()
        };
        match argument {
            None | Some("-") => Self::standard(context),
            Some(text) if is_typed(text) => Ok(Self::typed(text)),
            Some(path) => Self::file(Path::new(path), context),
        }
    }

    /// Text given on the command line.
    pub(super) fn typed(text: &str) -> Self {
        Self {
            reader: Box::new(Cursor::new(text.to_owned())),
            name: None,
            length: None,
        }
    }

    fn standard(context: &Context) -> Result<Self, Failure> {
        let name = "standard input";
        context
            .files
            .claim(Identity::of(Handle::stdin()), Role::Input, name)?;
        let reader: Box<dyn Read> = if io::stdin().is_terminal() {
            let keys = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            tell(&format!(
                "Type or paste the text, then press {keys} on a new line."
            ));
            Box::new(io::stdin())
        } else {
            Box::new(Pipe::new(|| Ok(io::stdin()), context.budget()))
        };
        Ok(Self {
            reader,
            name: Some(name.into()),
            length: None,
        })
    }

    pub(super) fn file(path: &Path, context: &Context) -> Result<Self, Failure> {
        let (name, owned) = (path.display().to_string(), path.to_owned());
        context
            .files
            .claim(Identity::at(path), Role::Input, &name)?;
        let blame = |error| Failure::Bad(unreadable(error), Some(name.clone()));
        let (reader, length): (Box<dyn Read>, _) = match path.metadata() {
            Ok(it) if it.is_dir() => {
                return Err(ErrorKind::System
                    .because(format!("{name} is a folder, not a file"))
                    .into());
            }
            Ok(it) if it.is_file() => (Box::new(File::open(path).map_err(blame)?), Some(it.len())),
            Ok(_) => (
                Box::new(Pipe::new(|| File::open(owned), context.budget())),
                None,
            ),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let shown = if name.len() > 300 {
                    clipped(&name)
                } else {
                    name
                };
                let advice = "check the path; typed in its place, a puzzle needs an `=` and words need commas";
                return Err(ErrorKind::System
                    .because(format!("there is no such file: {shown}"))
                    .with_help(advice)
                    .into());
            }
            Err(error) => return Err(blame(error)),
        };
        Ok(Self {
            reader,
            name: Some(name),
            length,
        })
    }

    /// Names this input in an error, unless that is about an option.
    pub(super) fn blame(&self, error: Error) -> Failure {
        let name = self
            .name
            .clone()
            .filter(|_| error.kind() != ErrorKind::Options);
        Failure::Bad(error, name)
    }

    /// All the bytes, or `too_long` if there are more than `most`.
    pub(super) fn bytes(&mut self, most: usize, too_long: Error) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        match self
            .reader
            .by_ref()
            .take(most as u64 + 1)
            .read_to_end(&mut bytes)
        {
            Ok(length) if length > most => Err(self.blame(too_long)),
            Ok(_) => Ok(bytes),
            Err(error) => Err(self.blame(unreadable(error))),
        }
    }

    /// All the text. It may be twice as long as `most`, as UTF-16 is; the readers hold it to their limits.
    pub(super) fn text_within(&mut self, most: usize, too_long: Error) -> Result<String, Failure> {
        let decoded =
            decode(&self.bytes(2 * most + 2, too_long)?).map_err(|error| self.blame(error))?;
        notes(decoded.note.as_slice());
        Ok(decoded.text)
    }

    /// The text of one puzzle or program.
    pub(super) fn text(&mut self) -> Result<String, Failure> {
        self.text_within(PUZZLE_BYTES, too_long())
    }

    pub(super) fn words(&mut self) -> Result<String, Failure> {
        self.text_within(LIST_BYTES, words::too_long())
    }

    /// Reads one puzzle, and tells the user what had to be assumed.
    pub(super) fn puzzle(&mut self, options: &ReadOptions) -> Result<Puzzle, Failure> {
        let bytes = self.bytes(2 * PUZZLE_BYTES + 2, too_long())?;
        let puzzle =
            sumsmith_read::read_bytes(&bytes, options).map_err(|error| self.blame(error))?;
        notes(&sumsmith_locales::Wording::named(as_flag).say_all(&puzzle.remarks()));
        Ok(puzzle)
    }

    /// The lines, read as they are needed.
    pub(super) fn lines(self) -> Result<impl Iterator<Item = Result<String, Error>>, Failure> {
        let mut raw = BufReader::with_capacity(1 << 16, self.reader);
        raw.fill_buf()
            .map_err(unreadable)
            .and_then(encoding_of)
            .map_err(|error| Failure::Bad(error, self.name))?;
        let unmarked = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(raw);
        let (mut reader, mut legacy, mut ended) =
            (BufReader::with_capacity(1 << 16, unmarked), None, false);
        Ok(std::iter::from_fn(move || {
            let line = if ended {
                None
            } else {
                line(&mut reader).transpose()
            }?;
            ended = line.is_err();
            Some(line.map_err(unreadable).and_then(|bytes| {
                let bytes = match String::from_utf8(bytes) {
                    Ok(text) if legacy.is_none() => return Ok(text),
                    text => text.map_or_else(|error| error.into_bytes(), String::into_bytes),
                };
                // The first line that is not UTF-8 settles the encoding, with what has arrived after it.
                let encoding = legacy.map_or_else(
                    || encoding_of(&[&bytes, &b"\n"[..], reader.buffer()].concat()),
                    Ok,
                )?;
                let decoded = decode_as(encoding, &bytes);
                decoded
                    .note
                    .filter(|_| legacy.replace(encoding).is_none())
                    .inspect(|text| note(text));
                Ok(decoded.text)
            }))
        }))
    }
}

/// The next line without its LF, CRLF or CR. Of a line past the limit, only enough is kept to
/// have it refused.
fn line(reader: &mut dyn BufRead) -> io::Result<Option<Vec<u8>>> {
    // Input with no line end at all, such as a device, must not be skipped for ever.
    const LONGEST_SKIPPED: usize = 256 * PUZZLE_BYTES;
    let (mut line, mut length) = (Vec::new(), 0);
    while length < LONGEST_SKIPPED {
        let bytes = reader.fill_buf()?;
        if bytes.is_empty() {
            return Ok((length > 0).then_some(line));
        }
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let taken = end.unwrap_or(bytes.len());
        if length <= PUZZLE_BYTES {
            line.extend_from_slice(&bytes[..taken]);
        }
        length += taken;
        let is_return = end.is_some_and(|end| bytes[end] == b'\r');
        reader.consume(taken + usize::from(end.is_some()));
        if is_return {
            // In UTF-16 with no BOM, a NUL stands between the two.
            let rest = [&b"\n"[..], b"\0\n"]
                .into_iter()
                .find(|it| reader.fill_buf().is_ok_and(|next| next.starts_with(it)));
            reader.consume(rest.map_or(0, <[u8]>::len));
        }
        if end.is_some() {
            return Ok(Some(line));
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
