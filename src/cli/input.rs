//! `INPUT`: a puzzle's text, a file's path, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use super::failure::{Failure, note, tell};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::PUZZLE_BYTES;
use crate::read::decode::{decode, decode_8_bit, encoding_of};
use crate::read::{Error, ReadOptions, clipped};

pub(super) struct Input {
    reader: Box<dyn Read>,
    /// The file's name, for errors.
    pub(super) name: Option<String>,
    /// In bytes, if it is known.
    pub(super) length: Option<u64>,
}

fn unreadable(error: &io::Error) -> Error {
    Error::new(format!("this can't be read: {}", error.kind()))
}

/// No puzzle is written without one of these, and few paths with one.
fn looks_like_path(argument: &str) -> bool {
    let has_extension = Path::new(argument)
        .extension()
        .and_then(|it| it.to_str())
        .is_some_and(|it| (2..=4).contains(&it.len()) && it.chars().all(|c| c.is_ascii_lowercase()));
    let is_puzzle = argument.contains(['=', '<', '>', '\n', '≠', '≤', '≥', '＝'])
        || !has_extension && argument.contains(['+', '*', '(', ' ', '×', '÷', '^', ';']);
    !is_puzzle && !argument.is_empty()
}

impl Input {
    pub(super) fn open(argument: Option<&str>) -> Result<Self, Failure> {
        match argument {
            None | Some("-") => {
                if io::stdin().is_terminal() {
                    tell(&format!(
                        "Type or paste the text, then press {} on a new line.",
                        if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" }
                    ));
                }
                Ok(Self { reader: Box::new(io::stdin()), name: Some("standard input".into()), length: None })
            }
            Some(path) if Path::new(path).exists() || looks_like_path(path) => Self::file(Path::new(path)),
            Some(text) => Ok(Self::typed(text)),
        }
    }

    /// Text given on the command line.
    pub(super) fn typed(text: &str) -> Self {
        Self { reader: Box::new(Cursor::new(text.to_owned())), name: None, length: None }
    }

    pub(super) fn file(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        match File::open(path) {
            _ if path.is_dir() => Err(Error::new(format!("{name} is a folder, not a file")).into()),
            Ok(file) => {
                let length =
                    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
                Ok(Self { reader: Box::new(file), name: Some(name), length })
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let shown = if name.len() > 300 { clipped(&name) } else { name };
                Err(Error::new(format!("there is no such file: {shown}"))
                    .with_help(
                        "check the path; typed in its place, a puzzle needs an `=` and words need commas",
                    )
                    .into())
            }
            Err(error) => Err(Failure::Bad(unreadable(&error), Some(name))),
        }
    }

    /// Names this input in an error.
    pub(super) fn blame(&self, error: Error) -> Failure {
        Failure::Bad(error, self.name.clone())
    }

    /// All the bytes, or `too_long` if there are more than `most`.
    pub(super) fn bytes(&mut self, most: usize, too_long: Error) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        match self.reader.by_ref().take(most as u64 + 1).read_to_end(&mut bytes) {
            Ok(length) if length > most => Err(self.blame(too_long)),
            Ok(_) => Ok(bytes),
            Err(error) => Err(self.blame(unreadable(&error))),
        }
    }

    /// The text of one puzzle or program.
    pub(super) fn text(&mut self) -> Result<String, Failure> {
        // UTF-16 takes twice the bytes; the readers hold the text itself to the limit.
        let bytes = self.bytes(2 * PUZZLE_BYTES + 2, crate::read::too_long())?;
        decode(&bytes).map(Into::into).map_err(|error| self.blame(error))
    }

    /// Reads one puzzle, and tells the user what had to be assumed.
    pub(super) fn puzzle(&mut self, options: &ReadOptions) -> Result<Puzzle, Failure> {
        let puzzle = Puzzle::read(&self.text()?, options).map_err(|error| self.blame(error))?;
        puzzle.notes().iter().for_each(|text| note(text));
        Ok(puzzle)
    }

    /// The lines, read as they are needed. One past the limit on a puzzle's size ends them.
    pub(super) fn lines(self) -> Result<impl Iterator<Item = Result<String, Error>>, Failure> {
        let (mut raw, blame) =
            (BufReader::with_capacity(1 << 16, self.reader), |error| Failure::Bad(error, self.name.clone()));
        let encoding =
            raw.fill_buf().map_err(|error| unreadable(&error)).and_then(encoding_of).map_err(blame)?;
        let mut reader: Box<dyn BufRead> = match encoding == encoding_rs::UTF_8 {
            true => Box::new(raw),
            false => Box::new(BufReader::new(
                encoding_rs_io::DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(raw),
            )),
        };
        let mut ended = false;
        Ok(std::iter::from_fn(move || {
            let line = if ended { None } else { line(&mut reader).transpose() }?;
            ended = line.is_err();
            Some(line.map_err(|error| unreadable(&error)).and_then(|bytes| match String::from_utf8(bytes) {
                Ok(text) => Ok(text),
                Err(error) => decode_8_bit(error.as_bytes()).map(Into::into),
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
        if is_return && reader.fill_buf()?.first() == Some(&b'\n') {
            reader.consume(1);
        }
        if end.is_some() {
            return Ok(Some(line));
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
