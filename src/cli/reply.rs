//! Where a command writes its answer to a puzzle. It goes out in pieces, so that memory stays bounded.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use sumsmith_locales::Wording;
use sumsmith_model::parallel::Sender;
use sumsmith_model::{Error, Message, Puzzle, message};
use sumsmith_text::verdict::equations;

use super::failure::Status;

/// Once one answer has this many bytes, they are sent on.
const PIECE_BYTES: usize = 32 << 10;

/// Some of the output, and what goes to standard error with it.
#[derive(Default)]
pub(super) struct Piece {
    pub text: Vec<u8>,
    pub notes: Vec<Message>,
    pub errors: Vec<Error>,
    pub status: Status,
    /// How many puzzles it finishes, and how many bytes of input those took.
    pub puzzles: u64,
    pub bytes: u64,
}

pub(super) struct Reply<'a> {
    pub piece: Piece,
    /// Where this puzzle's answer starts in the piece.
    start: usize,
    send: Sender<'a, Piece>,
    /// The puzzle's first line, in a batch.
    pub first_line: Option<usize>,
    pub wording: Wording,
}

/// It fails once nobody reads the output any more.
impl Write for Reply<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.piece.text.extend_from_slice(bytes);
        if self.piece.text.len() - self.start >= PIECE_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.start = 0;
        match (self.send)(std::mem::take(&mut self.piece)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

impl<'a> Reply<'a> {
    pub fn new(send: Sender<'a, Piece>, wording: &Wording) -> Self {
        Self {
            piece: Piece::default(),
            start: 0,
            send,
            first_line: None,
            wording: *wording,
        }
    }

    /// Starts the answer to the puzzle at this line of a batch.
    pub fn start_puzzle(&mut self, first_line: usize) {
        self.first_line = Some(first_line);
        self.start = self.piece.text.len();
    }

    /// Takes back what has been written of this puzzle's answer and not yet sent.
    pub fn take_back(&mut self) {
        self.piece.text.truncate(self.start);
    }

    /// Sends what is left. Whoever takes the pieces reports a failure.
    pub fn finish(mut self) {
        let _ = self.flush();
    }

    pub fn line(&mut self, text: impl std::fmt::Display) {
        // Whoever takes the pieces reports a failure.
        let _ = writeln!(self, "{text}");
    }

    /// Writes a message as one line.
    pub fn say(&mut self, message: &Message) {
        self.line(self.wording.say(message));
    }

    pub fn json(&mut self, report: &impl Serialize) {
        if serde_json::to_writer(&mut *self, report).is_ok() {
            self.line("");
        }
    }

    /// Says something on standard error.
    pub fn note(&mut self, note: Message) {
        match self.first_line {
            Some(number) => {
                self.piece
                    .notes
                    .push(message!("model-about-line", number = number, remark = note))
            }
            None => {
                self.piece.notes.push(note);
                // A warning about a long search is no use once it is over.
                let _ = self.flush();
            }
        }
    }

    /// Shows the equations that were read: above the answer or, if that must stand alone, as notes.
    pub fn show_reading(&mut self, puzzle: &Puzzle, aside: bool) {
        if aside {
            for equation in equations(puzzle) {
                self.note(equation);
            }
            return;
        }
        self.say(&message!("cli-read-as"));
        for equation in self.wording.say_all(&equations(puzzle)) {
            self.line(format!("  {equation}"));
        }
        self.line("");
    }
}
