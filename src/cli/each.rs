//! Runs a command on one puzzle or, with `--batch`, on each of many.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::Serialize;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::{Budget, Error, ErrorKind, Puzzle, Stop, message};
use sumsmith_read::batch::{Entries, Entry};

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::{Input, PuzzleArgs};
use super::output::FirstFailure;
use super::reply::{Piece, Reply};

/// How long a batch goes on past its time limit, so that one hard puzzle costs no easy one its answer.
const GRACE: Duration = Duration::from_millis(300);
/// Jobs start with one puzzle, so that a few hard ones still spread over the threads, and gain one
/// more after each so many jobs.
const JOBS_A_SIZE: usize = 16;
const MOST_JOB_PUZZLES: usize = 128;
const MOST_JOB_BYTES: usize = 64 << 10;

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
pub(super) enum AnswerShape {
    Line,
    Paragraph,
}

/// What a command does with one puzzle.
pub(super) type Answerer<'a> = &'a (dyn Fn(&Puzzle, &mut Reply) -> Result<Status, Error> + Sync);

pub(super) fn run(
    args: &Args,
    shape: AnswerShape,
    context: &Context,
    answer: Answerer,
) -> Result<Status, Failure> {
    let mut input = args.puzzle.open(context)?;
    if args.batch {
        return Batch {
            args,
            shape,
            context,
            answer,
        }
        .run(input);
    }
    let mut output = context.output()?;
    let puzzle = input.read_puzzle(&args.puzzle.options, context)?;
    let mut failure = FirstFailure::default();
    let mut send = |piece: Piece| {
        let flow = failure.keep(output.put(&piece.text).and_then(|()| output.flush()));
        context.notes(&piece.notes);
        flow
    };
    let mut reply = Reply::new(&mut send, context.wording());
    let status = answer(&puzzle, &mut reply).map_err(|error| input.blame(error))?;
    reply.finish();
    failure.result()?;
    output.finish()?;
    Ok(status)
}

/// Gathers the entries of a batch into jobs, until they end or the budget is spent.
struct Jobs<'a, I> {
    entries: I,
    budget: &'a Budget,
    started: usize,
    /// When the time limit was first seen to have passed.
    expired: Option<Instant>,
    /// The line of the first puzzle that was left unanswered.
    first_left_out: Option<usize>,
}

impl<I: Iterator<Item = Entry>> Iterator for Jobs<'_, I> {
    type Item = Vec<Entry>;

    fn next(&mut self) -> Option<Vec<Entry>> {
        let is_over = match self.budget.stop() {
            Some(Stop::Cancelled) => true,
            Some(_) => self.expired.get_or_insert_with(Instant::now).elapsed() > GRACE,
            None => false,
        };
        let size = (1 + self.started / JOBS_A_SIZE).min(MOST_JOB_PUZZLES);
        self.started += 1;
        let (mut job, mut bytes) = (Vec::new(), 0);
        while self.first_left_out.is_none() && job.len() < size && bytes < MOST_JOB_BYTES {
            let Some(entry) = self.entries.next() else {
                break;
            };
            bytes += entry.text.as_ref().map_or(0, String::len);
            if is_over || entry.is_cut_off() {
                self.first_left_out = Some(entry.line);
            } else {
                job.push(entry);
            }
        }
        (!job.is_empty()).then_some(job)
    }
}

#[derive(Serialize)]
struct BadPuzzle<'a> {
    error: &'a str,
    line: usize,
}

struct Batch<'a> {
    args: &'a Args,
    shape: AnswerShape,
    context: &'a Context,
    answer: Answerer<'a>,
}

impl Batch<'_> {
    fn run(&self, input: Input) -> Result<Status, Failure> {
        let context = self.context;
        let name = input.name.clone();
        let progress = context.progress(input.length);
        let budget = context.budget();
        let mut output = context.output()?;
        let entries = Entries::new(input.lines()?, &self.args.puzzle.options).fuse();
        let mut jobs = Jobs {
            entries,
            budget,
            started: 0,
            expired: None,
            first_left_out: None,
        };
        let work = |job: Vec<Entry>, send: Sender<Piece>| {
            let mut reply = Reply::new(send, context.wording());
            for entry in &job {
                self.answer_entry(entry, &mut reply);
            }
            reply.finish();
        };
        let (mut status, mut puzzles) = (Status::Done, 0);
        let mut failure = FirstFailure::default();
        let _: ControlFlow<()> = in_order(budget.threads, &mut jobs, work, |piece| {
            status = status.max(piece.status);
            puzzles += piece.puzzles;
            progress.inc(piece.bytes);
            context.show_puzzles_done(&progress, puzzles);
            failure.keep(output.put_beside(&progress, &piece.text))?;
            if !piece.errors.is_empty() || !piece.notes.is_empty() {
                failure.keep(output.flush())?;
                progress.suspend(|| {
                    context.notes(&piece.notes);
                    for error in piece.errors {
                        Failure::Bad(error, name.clone()).report(context.wording());
                    }
                });
            }
            ControlFlow::Continue(())
        });
        progress.finish_and_clear();
        failure.result()?;
        if let (Some(line), Some(stop)) = (jobs.first_left_out, budget.stop()) {
            context.note(&message!(
                "cli-batch-stopped",
                by_user = stop.is_by_user(),
                line = line
            ));
            status = status.max(Status::Stopped);
        } else if puzzles == 0 {
            return Err(Failure::Bad(
                ErrorKind::Input.because(message!("cli-empty-batch")),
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

    fn answer_entry(&self, entry: &Entry, reply: &mut Reply) {
        reply.start_puzzle(entry.line);
        let status = self
            .read_and_answer(entry, reply)
            .unwrap_or_else(|error| self.refuse(error, entry, reply));
        if !self.args.json && self.shape == AnswerShape::Paragraph {
            reply.line("");
        }
        reply.piece.status = reply.piece.status.max(status);
        reply.piece.puzzles += 1;
        reply.piece.bytes += entry.text.as_ref().map_or(0, |text| text.len() as u64 + 1);
    }

    fn read_and_answer(&self, entry: &Entry, reply: &mut Reply) -> Result<Status, Error> {
        let puzzle =
            sumsmith_solve::read_entry(entry, &self.args.puzzle.options, self.context.budget())?;
        for remark in puzzle.remarks() {
            reply.note(remark);
        }
        (self.answer)(&puzzle, reply)
    }

    /// Puts the error in the place of the answer, so that the output keeps its order.
    fn refuse(&self, error: Error, entry: &Entry, reply: &mut Reply) -> Status {
        let line = error.position().map_or(entry.line, |(line, _)| line);
        let what = reply.wording.say_safely(error.message());
        reply.take_back();
        if self.args.json {
            reply.json(&BadPuzzle { error: &what, line });
        } else {
            reply.say(&message!("cli-bad-line", line = line, error = what));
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
    }
}
