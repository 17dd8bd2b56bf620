//! Every puzzle with one solution that a word list holds.

mod pairs;
mod products;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::{ControlFlow, Range, RangeInclusive};

use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::explain::Level;
use crate::puzzle::{Op, Puzzle};
use crate::read::ReadOptions;
use crate::read::words::WordList;
use crate::solve::patterns::Patterns;
use crate::solve::{Budget, Flow, Stop};

#[derive(Clone, Debug)]
pub(crate) struct Query {
    /// For a product, factors.
    pub(crate) addends: RangeInclusive<usize>,
    pub(crate) base: u8,
    /// `Add`, `Subtract` or `Multiply`. A subtraction is an addition written from its total.
    pub(crate) operator: Op,
    /// Words, by their index in the list.
    pub(crate) total: Option<usize>,
    pub(crate) include: Vec<usize>,
    pub(crate) repeats: bool,
    /// Every digit is used.
    pub(crate) ideal: bool,
    pub(crate) level: Option<Level>,
    /// Which share of the work to do, from 0, and of how many.
    pub(crate) shard: (u64, u64),
}

/// A word that has few enough letters.
struct Entry {
    /// Its index in the list.
    word: usize,
    letters: Vec<u32>,
    /// The letters modulo 64, as bytes and as a set: exact for most alphabets, and a filter for the rest.
    bytes: Vec<u8>,
    mask: u64,
    /// The letters that it has only once.
    once: u64,
}

/// A total, with some of the choices for its first and longest addend.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    total: usize,
    firsts: Range<usize>,
}

pub(crate) struct Search<'a> {
    list: &'a WordList,
    query: Query,
    /// The longest first, then by their letters, so that neighbours start alike.
    entries: Vec<Entry>,
    masks: Vec<u64>,
    /// At each length: where the entries that are no longer start.
    starts: Vec<usize>,
    patterns: Option<Patterns>,
}

/// Takes the entries of a puzzle that has one solution: the total, then the addends.
type Found<'a> = &'a mut dyn FnMut(&[usize]) -> Flow;

impl<'a> Search<'a> {
    pub(crate) fn new(list: &'a WordList, query: Query) -> Self {
        let entry = |(word, listed): (usize, &crate::read::words::Listed)| {
            let bytes: Vec<u8> = listed.letters.iter().map(|letter| (letter % 64) as u8).collect();
            let (mask, twice) =
                bytes.iter().fold((0, 0), |(mask, twice), byte| (mask | 1 << byte, twice | mask & 1 << byte));
            Entry { word, letters: listed.letters.clone(), bytes, mask, once: mask & !twice }
        };
        let mut entries: Vec<_> = list
            .words
            .iter()
            .enumerate()
            .map(entry)
            .filter(|entry| entry.mask.count_ones() <= query.base.into())
            .collect();
        entries.sort_by(|a, b| (b.letters.len(), &a.letters).cmp(&(a.letters.len(), &b.letters)));
        let longest = entries.first().map_or(0, |entry| entry.letters.len());
        let starts = (0..=longest)
            .map(|length| entries.partition_point(|entry| entry.letters.len() > length))
            .collect();
        let by_patterns = query.base == 10
            && list.alphabet.len() <= 64
            && query.operator != Op::Multiply
            && query.addends == (2..=2);
        Self {
            list,
            masks: entries.iter().map(|entry| entry.mask).collect(),
            entries,
            starts,
            patterns: by_patterns.then(|| Patterns::new(true)),
            query,
        }
    }

    /// The pieces of the search, in the order of their results.
    pub(crate) fn jobs(&self) -> impl Iterator<Item = Job> + Clone {
        let mut totals: Vec<usize> = (0..self.entries.len())
            .filter(|&at| self.query.total.is_none_or(|total| total == self.entries[at].word))
            .collect();
        totals.sort_by_key(|&at| self.entries[at].word);
        let step = if self.patterns.is_some() { 4096 } else { 8 };
        totals.into_iter().flat_map(move |total| {
            let (length, most) = (self.entries[total].letters.len(), *self.query.addends.end());
            // So many addends that are all shorter than this can't reach the total.
            let carried = 1 + (most.max(2) - 1).ilog(self.query.base.into()) as usize;
            let shortest = if self.query.operator == Op::Multiply {
                length.div_ceil(most)
            } else {
                length.saturating_sub(carried)
            };
            let firsts = self.starts[length]..self.starts[shortest.max(1) - 1];
            firsts
                .clone()
                .step_by(step)
                .map(move |start| Job { total, firsts: start..firsts.end.min(start + step) })
        })
    }

    /// Runs one job. `found` gets each puzzle as a line that `solve` reads.
    pub(crate) fn run(
        &self,
        job: &Job,
        budget: &Budget,
        found: &mut dyn FnMut(&str) -> ControlFlow<()>,
    ) -> Flow {
        let mut line = String::new();
        let mut report = |entries: &[usize]| {
            self.write(entries, &mut line);
            let has_level = |level| {
                self.puzzle(&line)
                    .and_then(|puzzle| puzzle.rate(level, budget))
                    .is_some_and(|rating| rating.level == level)
            };
            match self.query.level.is_none_or(has_level) {
                true => found(&line).map_break(|()| Stop::Enough),
                false => budget.stop().map_or(Flow::Continue(()), Flow::Break),
            }
        };
        let size = BigInt::from(self.query.base).pow(self.entries[job.total].letters.len() as u32 + 1)
            * (*self.query.addends.end() as u64 + 1);
        let run = match size.bits() {
            _ if self.query.operator == Op::Multiply => products::run,
            0..=60 => sums::run::<i64>,
            61..=124 => sums::run::<i128>,
            _ => sums::run::<BigInt>,
        };
        run(self, job, budget, &mut report)
    }

    /// The job's first addends that are in this shard and can go with its total.
    fn firsts(&self, job: &Job) -> impl Iterator<Item = usize> {
        let ((shard, shards), total) = (self.query.shard, job.total);
        // Scattered, since the work that neighbouring words bring is alike.
        let share = move |first: usize| {
            (((total as u64) << 32 | first as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % shards
        };
        job.firsts.clone().filter(move |&first| {
            first != total
                && self.fits(self.masks[total] | self.masks[first])
                && (shards == 1 || share(first) == shard)
        })
    }

    #[inline]
    fn fits(&self, mask: u64) -> bool {
        mask.count_ones() <= self.query.base.into()
    }

    /// How many of the words that must appear are not among these entries.
    fn missing(&self, chosen: &[usize]) -> usize {
        self.query
            .include
            .iter()
            .filter(|&&word| chosen.iter().all(|&at| self.entries[at].word != word))
            .count()
    }

    /// Where the addends that may follow this one start.
    fn after(&self, addend: usize) -> usize {
        addend + usize::from(!self.query.repeats)
    }

    fn write(&self, entries: &[usize], line: &mut String) {
        let mut words: SmallVec<[usize; 16]> = entries.iter().map(|&at| self.entries[at].word).collect();
        words[1..].sort_unstable();
        if self.query.operator != Op::Subtract {
            words.rotate_left(1);
        }
        line.clear();
        for (at, &word) in words.iter().enumerate() {
            if at > 0 {
                line.extend([" ", if at + 1 == words.len() { "=" } else { self.query.operator.sign() }, " "]);
            }
            line.push_str(&self.list.words[word].spelling);
        }
        if self.query.base != 10 {
            line.push_str(&format!("; base {}", self.query.base));
        }
    }

    fn puzzle(&self, line: &str) -> Option<Puzzle> {
        Puzzle::read(line, &ReadOptions::default()).ok()
    }
}
