//! `INPUT`: a puzzle's text, a file's path, or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use same_file::Handle;
use sumsmith_model::limits::{LIST_BYTES, PUZZLE_BYTES};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Puzzle, message};
use sumsmith_read::words::WordList;
use sumsmith_read::{ReadOptions, decode, too_long, words};

use super::context::Context;
use super::failure::{Failure, tell};
use super::files::{Identity, Role};
use super::pipe::{Pipe, Stopped};

const BUFFER_BYTES: usize = 64 << 10;
/// A path that is longer than this is cut short in an error.
const LONGEST_PATH_SHOWN: usize = 300;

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
        Ok(Input::open(self.input.as_deref(), context)?.encoded_as(&self.options.encoding))
    }
}

pub(super) struct Input {
    reader: Box<dyn Read>,
    /// The file's name, for errors.
    pub(super) name: Option<String>,
    /// In bytes, if it is known.
    pub(super) length: Option<u64>,
    /// The label of its encoding, if the user named one.
    encoding: Option<String>,
}

fn unreadable(error: io::Error) -> Error {
    match error.downcast::<Stopped>() {
        Ok(stopped) => stopped.into(),
        Err(error) => {
            ErrorKind::System.because(message!("cli-unreadable", cause = error.kind().to_string()))
        }
    }
}

/// As in `.md`, `.txt` and `.html`.
const EXTENSION_LENGTHS: RangeInclusive<usize> = 2..=4;

/// No puzzle is written without one of these, and few paths with one.
fn looks_like_path(argument: &str) -> bool {
    let extension = Path::new(argument).extension().and_then(OsStr::to_str);
    let has_extension = extension.is_some_and(|letters| {
        EXTENSION_LENGTHS.contains(&letters.len())
            && letters.bytes().all(|letter| letter.is_ascii_lowercase())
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
            encoding: None,
        }
    }

    /// The same input, in the encoding with this label if one is given. Typed text has none.
    pub(super) fn encoded_as(mut self, label: &Option<String>) -> Self {
        if self.name.is_some() {
            self.encoding = label.clone();
        }
        self
    }

    fn standard(context: &Context) -> Result<Self, Failure> {
        let name = context.say(&message!("cli-standard-input"));
        context
            .files
            .claim(Identity::of(Handle::stdin()), Role::Input, name.as_str())?;
        let reader: Box<dyn Read> = if io::stdin().is_terminal() {
            tell(&context.say(&message!("cli-type-the-text", windows = cfg!(windows))));
            Box::new(io::stdin())
        } else {
            Box::new(Pipe::new(|| Ok(io::stdin()), context.budget()))
        };
        Ok(Self {
            reader,
            name: Some(name),
            length: None,
            encoding: None,
        })
    }

    pub(super) fn file(path: &Path, context: &Context) -> Result<Self, Failure> {
        let name = path.display().to_string();
        context
            .files
            .claim(Identity::at(path), Role::Input, name.as_str())?;
        let blame = |error| Failure::Bad(unreadable(error), Some(name.clone()));
        let metadata = match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let name = if name.len() > LONGEST_PATH_SHOWN {
                    clipped(&name)
                } else {
                    name
                };
                let error = ErrorKind::System.because(message!("cli-no-such-file", name = name));
                return Err(error.with_help(message!("cli-check-the-path")).into());
            }
            metadata => metadata.map_err(blame)?,
        };
        if metadata.is_dir() {
            return Err(ErrorKind::System
                .because(message!("cli-folder-not-file", name = name))
                .into());
        }
        let reader: Box<dyn Read> = if metadata.is_file() {
            Box::new(File::open(path).map_err(blame)?)
        } else {
            let path = path.to_owned();
            Box::new(Pipe::new(|| File::open(path), context.budget()))
        };
        Ok(Self {
            reader,
            name: Some(name),
            length: metadata.is_file().then_some(metadata.len()),
            encoding: None,
        })
    }

    /// Names this input in an error, unless that is about an option.
    pub(super) fn blame(&self, error: Error) -> Failure {
        let name = if error.kind() == ErrorKind::Options {
            None
        } else {
            self.name.clone()
        };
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
        let bytes = self.bytes(2 * most + 2, too_long)?;
        decode::text(&bytes, self.encoding.as_deref()).map_err(|error| self.blame(error))
    }

    /// The text of one puzzle or program.
    pub(super) fn text(&mut self) -> Result<String, Failure> {
        self.text_within(PUZZLE_BYTES, too_long())
    }

    /// The text of a list of words. A Hunspell dictionary with its affix file beside it comes
    /// without the entries that are taboo, or only parts of words.
    pub(super) fn words(&mut self, context: &Context) -> Result<String, Failure> {
        let text = self.text_within(LIST_BYTES, words::too_long())?;
        let Some(affix_path) = self.affix_path() else {
            return Ok(text);
        };
        let mut affix_file = Self::file(&affix_path, context)?.encoded_as(&self.encoding);
        let affixes = affix_file.text_within(LIST_BYTES, words::too_long())?;
        let list = WordList::read_dictionary(&text, Some(&affixes), context.budget())
            .map_err(|error| self.blame(error))?;
        context.notes(&list.notes());
        let spellings: Vec<String> = list.words.into_iter().map(|word| word.spelling).collect();
        Ok(spellings.join("\n"))
    }

    fn affix_path(&self) -> Option<PathBuf> {
        let dictionary = Path::new(self.name.as_ref()?);
        let affixes = dictionary.with_extension("aff");
        (dictionary.extension()? == "dic" && affixes.is_file()).then_some(affixes)
    }

    /// Reads one puzzle, and tells the user what had to be assumed.
    pub(super) fn read_puzzle(
        &mut self,
        options: &ReadOptions,
        context: &Context,
    ) -> Result<Puzzle, Failure> {
        let text = self.text()?;
        let puzzle = sumsmith_solve::read(&text, options, context.budget())
            .map_err(|error| self.blame(error))?;
        context.notes(&puzzle.remarks());
        Ok(puzzle)
    }

    /// The lines, read as they are needed. They end at the first that can't be read from the system.
    pub(super) fn lines(self) -> Result<impl Iterator<Item = Result<String, Error>>, Failure> {
        let mut raw = BufReader::with_capacity(BUFFER_BYTES, self.reader);
        let start = raw.fill_buf().map_err(unreadable);
        let encoding = start
            .and_then(|start| decode::encoding(start, self.encoding.as_deref()))
            .map_err(|error| Failure::Bad(error, self.name))?;
        // UTF-8 is passed through, so that a faulty line is refused and not mended.
        let transcoded = (encoding != encoding_rs::UTF_8).then_some(encoding);
        let in_utf8 = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .encoding(transcoded)
            .utf8_passthru(true)
            .build(raw);
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, in_utf8);
        let mut has_failed = false;
        Ok(std::iter::from_fn(move || {
            if has_failed {
                return None;
            }
            let line = next_line(&mut reader).transpose()?;
            has_failed = line.is_err();
            Some(line.map_err(unreadable).and_then(decode::line))
        }))
    }
}

/// The next line without its LF, CRLF or CR. Of a line past the limit, only enough is kept to
/// have it refused.
fn next_line(reader: &mut dyn BufRead) -> io::Result<Option<Vec<u8>>> {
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
        if is_return && reader.fill_buf().is_ok_and(|next| next.starts_with(b"\n")) {
            reader.consume(1);
        }
        if end.is_some() {
            return Ok(Some(line));
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
