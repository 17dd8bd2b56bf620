//! Every puzzle with one solution that a word list holds.

mod index;
mod options;
mod pairs;
mod products;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use sumsmith_read::words::WordList;

use num_bigint::BigInt;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::{Budget, Error, Flow, Message, Operator, Stop};
use sumsmith_prove::Explain;

pub use options::{SearchOptions, Shard};

use index::{Found, Index, Job};

/// A job hands its results on whenever it has this many bytes of them.
const BATCH_BYTES: usize = 1 << 15;

/// The search of a word list for every puzzle that has exactly one solution.
pub struct Search {
    index: Index,
    remarks: Vec<Message>,
}

/// Some of a search's results.
#[derive(Default)]
pub struct Batch {
    /// One puzzle a line.
    pub lines: String,
    pub puzzles: u64,
    /// Whether it is the last batch of one of the search's [jobs](Search::jobs).
    pub ends_job: bool,
    /// Why its job ended early, if it did.
    stopped: Option<Stop>,
}

impl Search {
    /// `words` is the text of the list: one word a line, or commas between them.
    pub fn new(words: &str, options: SearchOptions) -> Result<Self, Error> {
        Self::within(words, options, &Budget::default())
    }

    /// Like [`new`](Self::new), but it gives up reading the list when the budget is spent.
    pub fn within(words: &str, options: SearchOptions, budget: &Budget) -> Result<Self, Error> {
        let list = WordList::read_within(words, budget)?;
        Ok(Self {
            remarks: list.notes(),
            index: Index::new(list, options)?,
        })
    }

    /// What was left out of the list.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    /// Hands over the text of each puzzle, in a fixed order. Returns why it ended early, if it did.
    pub fn each(
        &self,
        budget: &Budget,
        mut take: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Option<Stop> {
        self.batches(budget, |batch| batch.lines.lines().try_for_each(&mut take))
    }

    /// How many pieces the work is cut into, as a measure of progress.
    pub fn jobs(&self) -> u64 {
        self.index.jobs().count() as u64
    }

    /// Like [`each`](Self::each), but it hands over many puzzles at a time.
    pub fn batches(
        &self,
        budget: &Budget,
        mut take: impl FnMut(&Batch) -> ControlFlow<()>,
    ) -> Option<Stop> {
        let mut stopped_between_jobs = None;
        let mut stopped_in_job = None;
        let jobs = self.index.jobs().take_while(|_| {
            stopped_between_jobs = budget.stop();
            stopped_between_jobs.is_none()
        });
        let work = |job: Job, send: Sender<Batch>| self.run(&job, budget, send);
        let flow = in_order(budget.threads, jobs, work, |batch| {
            stopped_in_job = stopped_in_job.or(batch.stopped);
            take(&batch)
        });
        if flow.is_break() {
            Some(Stop::Enough)
        } else {
            stopped_in_job.or(stopped_between_jobs)
        }
    }

    fn run(&self, job: &Job, budget: &Budget, send: Sender<Batch>) {
        let mut batch = Batch::default();
        let ending = self.find(job, budget, &mut |entries| {
            let start = batch.lines.len();
            self.index.write(entries, &mut batch.lines);
            let is_wanted = self.has_wanted_level(&batch.lines[start..], budget);
            if is_wanted != ControlFlow::Continue(true) {
                batch.lines.truncate(start);
                return is_wanted.map_continue(drop);
            }
            batch.lines.push('\n');
            batch.puzzles += 1;
            if batch.lines.len() < BATCH_BYTES {
                return Flow::Continue(());
            }
            send(std::mem::take(&mut batch)).map_break(|()| Stop::Enough)
        });
        batch.ends_job = true;
        batch.stopped = ending.break_value();
        // This is the job's last batch, so it has nothing to stop if nobody listens.
        let _ = send(batch);
    }

    fn has_wanted_level(&self, text: &str, budget: &Budget) -> ControlFlow<Stop, bool> {
        let Some(level) = self.index.options.level else {
            return ControlFlow::Continue(true);
        };
        let has_level =
            sumsmith_read::parse(text).is_ok_and(|puzzle| puzzle.has_level(level, budget));
        match budget.stop() {
            Some(stop) => ControlFlow::Break(stop),
            None => ControlFlow::Continue(has_level),
        }
    }

    /// Runs a job in the narrowest integers that its sums fit.
    fn find(&self, job: &Job, budget: &Budget, found: Found) -> Flow {
        let index = &self.index;
        if index.options.operator == Operator::Multiply {
            return products::run(index, job, budget, found);
        }
        let greatest_word =
            BigInt::from(index.options.base).pow(index.length(job.total) as u32 + 1);
        let greatest_sum = greatest_word * (*index.options.addends.end() as u64 + 1);
        match greatest_sum.bits() {
            0..=60 => pairs::run::<i64>(index, job, budget, found),
            61..=124 => pairs::run::<i128>(index, job, budget, found),
            _ => pairs::run::<BigInt>(index, job, budget, found),
        }
    }
}
