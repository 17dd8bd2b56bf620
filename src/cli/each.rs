//! Runs a command on one puzzle or, with `--batch`, on each of many.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::context::Context;
use super::failure::{Failure, Status, as_flag, note, notes};
use super::input::{Input, PuzzleArgs};
use super::output::Written;
use sumsmith_model::Puzzle;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::prose::counted;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::ReadOptions;
use sumsmith_read::batch::{Entries, Entry};
use sumsmith_solve::Stop;
use sumsmith_text::reading::equations;

/// How long a batch goes on past its time limit, so that one hard puzzle costs no easy one its answer.
const GRACE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
#[group(id = "each")]
pub(super) struct Args {
    /// Print one JSON object a puzzle
    #[arg(long)]
    pub(super) json: bool,
    /// Read many puzzles: one a line, or blocks parted by empty lines
    #[arg(long)]
    pub(super) batch: bool,
    #[command(flatten)]
    pub(super) puzzle: PuzzleArgs,
}

/// What an answer is, where it is not JSON.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Line,
    Paragraph,
}

#[derive(Default)]
struct Piece {
    text: Vec<u8>,
    notes: Vec<String>,
    errors: Vec<Error>,
    status: Status,
    puzzles: u64,
    bytes: u64,
}

/// Where a command writes its answer to a puzzle.
pub(super) struct Reply<'a> {
    piece: Piece,
    /// Where this puzzle's answer starts in the piece.
    start: usize,
    send: Sender<'a, Piece>,
    /// The puzzle's first line, in a batch.
    pub(super) line: Option<usize>,
}

/// It fails once nobody reads the output any more.
impl Write for Reply<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.piece.text.extend_from_slice(bytes);
        if self.piece.text.len() - self.start >= 1 << 15 {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.start = 0;
        (self.send)(std::mem::take(&mut self.piece))
            .continue_value()
            .ok_or(io::ErrorKind::BrokenPipe.into())
    }
}

impl<'a> Reply<'a> {
    fn new(send: Sender<'a, Piece>) -> Self {
        Self {
            piece: Piece::default(),
            start: 0,
            send,
            line: None,
        }
    }

    pub(super) fn line(&mut self, text: impl std::fmt::Display) {
        // Whoever takes the pieces reports a failure.
        let _ = writeln!(self, "{text}");
    }

    pub(super) fn json(&mut self, report: &impl Serialize) {
        if serde_json::to_writer(&mut *self, report).is_ok() {
            self.line("");
        }
    }

    /// Says something on standard error.
    pub(super) fn note(&mut self, text: &str) {
        self.piece.notes.push(
            self.line
                .map_or_else(|| text.into(), |line| format!("line {line}: {text}")),
        );
        // A warning about a long search is no use once it is over.
        if self.line.is_none() {
            let _ = self.flush();
        }
    }

    /// Shows the equations that were read: above the answer or, if that must stand alone, as notes.
    pub(super) fn show_reading(&mut self, puzzle: &Puzzle, aside: bool) {
        match aside {
            true => equations(puzzle).iter().for_each(|line| self.note(line)),
            false => self.line(format!("Read as:\n  {}\n", equations(puzzle).join("\n  "))),
        }
    }
}

/// What a command writes for one puzzle, less its notes.
#[cfg(feature = "python")]
pub(super) fn captured(
    answer: impl FnOnce(&mut Reply) -> Result<Status, Error>,
) -> Result<String, Error> {
    let mut text = Vec::new();
    let mut send = |mut piece: Piece| {
        text.append(&mut piece.text);
        ControlFlow::Continue(())
    };
    let mut reply = Reply::new(&mut send);
    answer(&mut reply)?;
    let _ = reply.flush();
    Ok(String::from_utf8(text).expect("replies are text"))
}

pub(super) type Answer<'a> = &'a (dyn Fn(&Puzzle, &mut Reply) -> Result<Status, Error> + Sync);

pub(super) fn run(
    args: &Args,
    shape: Shape,
    context: &Context,
    answer: Answer,
) -> Result<Status, Failure> {
    let mut input = args.puzzle.open(context)?;
    if args.batch {
        return many(input, args, shape, context, answer);
    }
    let (mut output, mut written) = (context.output()?, Written::default());
    let puzzle = input.puzzle(&args.puzzle.options)?;
    let mut send = |piece: Piece| {
        let flow = written.keep(output.put(&piece.text).and_then(|()| output.flush()));
        notes(&piece.notes);
        flow
    };
    let mut reply = Reply::new(&mut send);
    let status = answer(&puzzle, &mut reply).map_err(|error| input.blame(error))?;
    let _ = reply.flush();
    written
        .result()
        .and_then(|()| output.finish())
        .map(|()| status)
}

fn many(
    input: Input,
    args: &Args,
    shape: Shape,
    context: &Context,
    answer: Answer,
) -> Result<Status, Failure> {
    let (name, progress, budget) = (
        input.name.clone(),
        context.progress(input.length),
        context.budget(),
    );
    let (mut output, mut status, mut puzzles) = (context.output()?, Status::Done, 0);
    let (mut first_unread, mut expired) = (None, None);
    let mut entries = Entries::new(input.lines()?, &args.puzzle.options).fuse();
    // Small jobs at first, so that a few hard puzzles still spread over the threads.
    let jobs = (16..).map_while(|number: usize| {
        let is_over = budget.stop().is_some_and(|stop| {
            stop == Stop::Cancelled || expired.get_or_insert_with(Instant::now).elapsed() > GRACE
        });
        let (mut job, mut bytes) = (Vec::new(), 0);
        while first_unread.is_none() && job.len() < (number / 16).min(128) && bytes < 1 << 16 {
            let Some(entry) = entries.next() else { break };
            bytes += entry.text.as_ref().map_or(0, String::len);
            match is_over || entry.is_cut_off() {
                true => first_unread = Some(entry.line),
                false => job.push(entry),
            }
        }
        (!job.is_empty()).then_some(job)
    });
    let work = |job: Vec<Entry>, send: Sender<Piece>| {
        let mut reply = Reply::new(send);
        job.iter().for_each(|entry| {
            one(
                entry,
                &args.puzzle.options,
                (!args.json).then_some(shape),
                answer,
                &mut reply,
            )
        });
        let _ = reply.flush();
    };
    let mut written = Written::default();
    let _: ControlFlow<()> = in_order(budget.threads, jobs, work, |piece| {
        (status, puzzles) = (status.max(piece.status), puzzles + piece.puzzles);
        progress.inc(piece.bytes);
        progress.set_message(counted(puzzles, "puzzle"));
        written.keep(output.put_beside(&progress, &piece.text))?;
        if !piece.errors.is_empty() || !piece.notes.is_empty() {
            written.keep(output.flush())?;
            progress.suspend(|| {
                notes(&piece.notes);
                piece
                    .errors
                    .into_iter()
                    .for_each(|error| _ = Failure::Bad(error, name.clone()).report());
            });
        }
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    written.result()?;
    if let Some((line, stop)) = first_unread.zip(budget.stop()) {
        note(&format!(
            "{}: the answers are incomplete, and end before line {line}",
            stop.cause()
        ));
        status = status.max(Status::Stopped);
    } else if puzzles == 0 {
        return Err(Failure::Bad(
            ErrorKind::Input.because("there is no puzzle here: the input is empty"),
            name,
        ));
    }
    output.finish()?;
    Ok(if status == Status::NoSolution {
        Status::Done
    } else {
        status
    })
}

#[derive(Serialize)]
struct BadPuzzle<'a> {
    error: &'a str,
    line: usize,
}

/// With no shape, the answer is JSON.
fn one(
    entry: &Entry,
    options: &ReadOptions,
    shape: Option<Shape>,
    answer: Answer,
    reply: &mut Reply,
) {
    (reply.line, reply.start) = (Some(entry.line), reply.piece.text.len());
    let status = entry.read(options).and_then(|puzzle| {
        sumsmith_locales::Wording::named(as_flag)
            .say_all(&puzzle.remarks())
            .iter()
            .for_each(|text| reply.note(text));
        answer(&puzzle, reply)
    });
    let status = status.unwrap_or_else(|error| {
        let (line, worded) = (
            error.position().map_or(entry.line, |(line, _)| line),
            sumsmith_locales::Wording::named(as_flag).error(&error),
        );
        reply.piece.text.truncate(reply.start);
        match shape {
            None => reply.json(&BadPuzzle {
                error: &worded.message,
                line,
            }),
            Some(_) => reply.line(format!("error: line {line}: {}", &worded.message)),
        }
        let status = if error.kind() == ErrorKind::Stopped {
            Status::Stopped
        } else {
            Status::BadInput
        };
        reply.piece.errors.push(if error.position().is_some() {
            error
        } else {
            error.about_line(line)
        });
        status
    });
    if shape == Some(Shape::Paragraph) {
        reply.line("");
    }
    reply.piece.status = reply.piece.status.max(status);
    reply.piece.puzzles += 1;
    reply.piece.bytes += entry.text.as_ref().map_or(0, |text| text.len() as u64 + 1);
}
