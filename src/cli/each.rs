//! Runs a command on one puzzle or, with `--batch`, on each of many.

use std::time::{Duration, Instant};

use super::args::PuzzleArgs;
use super::context::{Context, stopped_by};
use super::failure::{Failure, Status, note};
use super::input::Input;
use super::parallel::in_order;
use crate::puzzle::Puzzle;
use crate::read::batch::{Entries, Entry};
use crate::read::{Error, ReadOptions};
use crate::render::text::counted;
use crate::solve::Stop;

/// How long a batch goes on past its time limit, so that one hard puzzle costs no easy one its answer.
const GRACE: Duration = Duration::from_millis(300);

/// What stands in a batch's output for a bad puzzle, and between puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Line,
    Json,
    Paragraph,
}

#[derive(Default)]
struct Piece {
    text: String,
    notes: Vec<String>,
    errors: Vec<Error>,
    status: Status,
    puzzles: u64,
    bytes: u64,
}

/// Where a command writes its answer to a puzzle.
pub(super) struct Reply<'a> {
    piece: Piece,
    send: &'a mut dyn FnMut(Piece) -> bool,
    /// The puzzle's first line, in a batch.
    pub(super) line: Option<usize>,
}

impl Reply<'_> {
    /// False once nobody reads the output any more.
    pub(super) fn put(&mut self, text: &str) -> bool {
        self.piece.text += text;
        self.piece.text.len() < 1 << 15 || self.flush()
    }

    pub(super) fn line(&mut self, text: &str) -> bool {
        self.piece.text += text;
        self.put("\n")
    }

    /// Says something on standard error.
    pub(super) fn note(&mut self, text: &str) {
        self.piece.notes.push(self.line.map_or_else(|| text.into(), |line| format!("line {line}: {text}")));
        // A warning about a long search is no use once it is over.
        if self.line.is_none() {
            self.flush();
        }
    }

    fn flush(&mut self) -> bool {
        (self.send)(std::mem::take(&mut self.piece))
    }
}

pub(super) type Answer<'a> = &'a (dyn Fn(&Puzzle, &mut Reply) -> Result<Status, Error> + Sync);

pub(super) fn run(
    args: &PuzzleArgs,
    batch: bool,
    shape: Shape,
    context: &Context,
    answer: Answer,
) -> Result<Status, Failure> {
    let (mut input, options) = (Input::open(args.input.as_deref())?, args.rules.options());
    options.letter_rules()?;
    if batch {
        return many(input, &options, shape, context, answer);
    }
    let puzzle = input.puzzle(&options)?;
    let (mut output, mut written) = (context.output()?, Ok(()));
    let mut send = |piece: Piece| {
        written = std::mem::replace(&mut written, Ok(()))
            .and_then(|()| output.put(piece.text.as_bytes()))
            .and_then(|()| output.flush());
        piece.notes.iter().for_each(|text| note(text));
        written.is_ok()
    };
    let mut reply = Reply { piece: Piece::default(), send: &mut send, line: None };
    let status = answer(&puzzle, &mut reply).map_err(|error| input.blame(error))?;
    reply.flush();
    written.and_then(|()| output.finish()).map(|()| status)
}

fn many(
    input: Input,
    options: &ReadOptions,
    shape: Shape,
    context: &Context,
    answer: Answer,
) -> Result<Status, Failure> {
    let (name, progress, budget) = (input.name.clone(), context.progress(input.length), context.budget());
    let mut entries = Entries::new(input.lines()?, options).peekable();
    let (mut output, mut status, mut puzzles) = (context.output()?, Status::Done, 0);
    let on_screen = output.is_terminal();

    // Small jobs at first, so that a few hard puzzles still spread over the threads.
    let mut sizes = (16..).map(|job: usize| (job / 16).min(128));
    let jobs = std::iter::from_fn(|| {
        let (size, mut bytes) = (sizes.next()?, 0);
        let mut job = Vec::with_capacity(size);
        while job.len() < size && bytes < 1 << 16 {
            let Some(entry) = entries.next() else { break };
            bytes += entry.text.as_ref().map_or(0, String::len);
            job.push(entry);
        }
        (!job.is_empty()).then_some(job)
    });
    let expired = std::sync::OnceLock::new();
    let is_over = || {
        budget.stop().is_some_and(|stop| {
            stop == Stop::Cancelled || expired.get_or_init(Instant::now).elapsed() > GRACE
        })
    };
    let mut first_unread = None;
    let jobs = jobs.take_while(|job| {
        first_unread = is_over().then_some(job[0].line);
        first_unread.is_none()
    });
    let work = |job: Vec<Entry>, send: &mut dyn FnMut(Piece) -> bool| {
        let mut reply = Reply { piece: Piece::default(), send, line: None };
        job.iter().for_each(|entry| one(entry, options, shape, answer, &mut reply));
        reply.flush();
    };
    in_order(context.threads(), jobs, work, |piece| {
        (status, puzzles) = (status.max(piece.status), puzzles + piece.puzzles);
        progress.inc(piece.bytes);
        progress.set_message(counted(puzzles, "puzzle"));
        if !on_screen && piece.errors.is_empty() && piece.notes.is_empty() {
            return output.put(piece.text.as_bytes());
        }
        progress.suspend(|| {
            output.put(piece.text.as_bytes()).and_then(|()| output.flush())?;
            piece.notes.iter().for_each(|text| note(text));
            piece.errors.into_iter().for_each(|error| _ = Failure::Bad(error, name.clone()).report());
            Ok(())
        })
    })?;
    progress.finish_and_clear();
    if let Some((line, stop)) = first_unread.zip(budget.stop()) {
        note(&format!(
            "stopped {}: the answers are incomplete, and end before line {line}",
            stopped_by(stop)
        ));
        status = status.max(Status::Stopped);
    } else if puzzles == 0 {
        return Err(Failure::Bad(Error::new("there is no puzzle here: the input is empty"), name));
    }
    output.finish()?;
    Ok(if status == Status::NoSolution { Status::Done } else { status })
}

fn one(entry: &Entry, options: &ReadOptions, shape: Shape, answer: Answer, reply: &mut Reply) {
    reply.line = Some(entry.line);
    let status = entry.read(options).and_then(|puzzle| {
        puzzle.notes().iter().for_each(|text| reply.note(text));
        answer(&puzzle, reply)
    });
    let status = status.unwrap_or_else(|mut error| {
        let line = error.position().map_or(entry.line, |(line, _)| line);
        reply.line(&match shape {
            Shape::Json => serde_json::json!({ "error": error.message(), "line": line }).to_string(),
            Shape::Line | Shape::Paragraph => format!("error: line {line}: {}", error.message()),
        });
        if error.position().is_none() {
            error.message = format!("line {line}: {}", error.message);
        }
        reply.piece.errors.push(error);
        Status::BadInput
    });
    if shape == Shape::Paragraph {
        reply.put("\n");
    }
    reply.piece.status = reply.piece.status.max(status);
    reply.piece.puzzles += 1;
    reply.piece.bytes += entry.text.as_ref().map_or(0, |text| text.len() as u64 + 1);
}
