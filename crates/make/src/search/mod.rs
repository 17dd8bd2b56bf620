//! Every puzzle with one solution that a word list holds.

use sumsmith_prove::Explain;
mod index;
mod options;
mod pairs;
mod products;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use num_bigint::BigInt;

pub use options::{SearchOptions, Shard};

use index::{Index, Job};
use sumsmith_model::Error;
use sumsmith_model::Operator;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_read::words::WordList;
use sumsmith_solve::{Budget, Flow, Stop};

/// The search of a word list for every puzzle that has exactly one solution.
pub struct Search {
    index: Index,
    notes: Vec<String>,
}

/// Some of a search's results.
#[derive(Default)]
pub struct Haul {
    /// One puzzle a line.
    pub lines: String,
    pub puzzles: u64,
    /// Set at the end of a job.
    pub ending: Option<Flow>,
}

impl Search {
    /// `words` is the text of the list: one word a line, or commas between them.
    pub fn new(words: &str, options: SearchOptions) -> Result<Self, Error> {
        let list = WordList::read(words)?;
        Ok(Self {
            notes: list.notes(),
            index: Index::new(list, options)?,
        })
    }

    /// What was left out of the list.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Hands over the text of each puzzle, in a fixed order. Returns why it ended early, if it did.
    pub fn each(
        &self,
        budget: &Budget,
        mut take: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Option<Stop> {
        self.hauls(budget, |haul| haul.lines.lines().try_for_each(&mut take))
    }

    pub fn jobs(&self) -> u64 {
        self.index.jobs().count() as u64
    }

    pub fn hauls(
        &self,
        budget: &Budget,
        mut take: impl FnMut(&Haul) -> ControlFlow<()>,
    ) -> Option<Stop> {
        let (mut cut_off, mut stopped) = (None, None);
        let jobs = self.index.jobs().take_while(|_| {
            cut_off = budget.stop();
            cut_off.is_none()
        });
        let flow = in_order(
            budget.threads,
            jobs,
            |job, send| self.run(&job, budget, send),
            |haul| {
                stopped = stopped.or(haul.ending.and_then(Flow::break_value));
                take(&haul)
            },
        );
        flow.break_value()
            .map(|()| Stop::Enough)
            .or(stopped)
            .or(cut_off)
    }

    fn run(&self, job: &Job, budget: &Budget, send: Sender<Haul>) {
        let (index, query) = (&self.index, &self.index.query);
        let (mut line, mut haul) = (String::new(), Haul::default());
        let mut found = |entries: &[usize]| {
            index.write(entries, &mut line);
            if let Some(level) = query.level {
                let is_kept =
                    sumsmith_read::parse(&line).is_ok_and(|it| it.has_level(level, budget));
                budget.stop().map_or(Flow::Continue(()), Flow::Break)?;
                if !is_kept {
                    return Flow::Continue(());
                }
            }
            haul.lines.extend([&line, "\n"]);
            haul.puzzles += 1;
            match haul.lines.len() < 1 << 15 {
                true => Flow::Continue(()),
                false => send(std::mem::take(&mut haul)).map_break(|()| Stop::Enough),
            }
        };
        let size = BigInt::from(query.base).pow(index.entries[job.total].letters.len() as u32 + 1)
            * (*query.addends.end() as u64 + 1);
        let run = match size.bits() {
            _ if query.operator == Operator::Multiply => products::run,
            0..=60 => pairs::run::<i64>,
            61..=124 => pairs::run::<i128>,
            _ => pairs::run::<BigInt>,
        };
        let ending = Some(run(index, job, budget, &mut found));
        let _ = send(Haul { ending, ..haul });
    }
}
