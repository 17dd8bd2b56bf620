//! A word list arranged for searching, and cut into jobs.

use std::cmp::Reverse;
use std::ops::Range;

use smallvec::SmallVec;
use sumsmith_model::{Error, Flow, Op, Operator};
use sumsmith_read::words::WordList;
use sumsmith_solve::patterns::Patterns;

use super::options::SearchOptions;
use crate::figures::in_base;

/// How many first addends a job has, with the pattern tables and without them.
const FIRSTS_BY_TABLE: usize = 4096;
const FIRSTS_BY_SEARCH: usize = 8;

/// A word that has few enough letters.
pub(super) struct IndexedWord {
    /// Its index in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<u32>,
    /// The letters modulo 64, as bytes and as a set: exact for most alphabets, and a filter for the rest.
    pub(super) bytes: Vec<u8>,
    pub(super) mask: u64,
    /// The letters that it has only once.
    pub(super) once: u64,
}

impl IndexedWord {
    fn new(word: usize, letters: &[u32]) -> Self {
        let bytes: Vec<u8> = letters
            .iter()
            .map(|letter| (letter % u64::BITS) as u8)
            .collect();
        let mut mask = 0;
        let mut repeated = 0;
        for byte in &bytes {
            repeated |= mask & 1 << byte;
            mask |= 1 << byte;
        }
        Self {
            word,
            letters: letters.to_vec(),
            bytes,
            mask,
            once: mask & !repeated,
        }
    }
}

/// A total, with some of the choices for its first and longest addend.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) total: usize,
    pub(super) firsts: Range<usize>,
}

pub(super) struct Index {
    list: WordList,
    pub(super) options: SearchOptions,
    /// The words that the options name, by their index in the list.
    total: Option<usize>,
    include: Vec<usize>,
    /// The longest first, then by their letters, so that neighbours start alike.
    pub(super) entries: Vec<IndexedWord>,
    /// The mask of each entry, side by side for the sake of the cache.
    pub(super) masks: Vec<u64>,
    /// For each length, where the entries that are no longer start.
    pub(super) starts: Vec<usize>,
    pub(super) patterns: Option<Patterns>,
}

/// Takes the entries of a puzzle that has one solution: the total, then the addends.
pub(super) type Found<'a> = &'a mut dyn FnMut(&[usize]) -> Flow;

impl Index {
    pub(super) fn new(mut list: WordList, options: SearchOptions) -> Result<Self, Error> {
        options.check()?;
        let total = options
            .total
            .as_deref()
            .map(|word| list.add(word))
            .transpose()?;
        let include = options
            .include
            .iter()
            .map(|word| list.add(word))
            .collect::<Result<_, _>>()?;
        let mut entries = Vec::with_capacity(list.words.len());
        for (word, listed) in list.words.iter().enumerate() {
            let entry = IndexedWord::new(word, &listed.letters);
            if entry.mask.count_ones() <= options.base.into() {
                entries.push(entry);
            }
        }
        entries.sort_unstable_by(|one, other| {
            (Reverse(one.letters.len()), &one.letters)
                .cmp(&(Reverse(other.letters.len()), &other.letters))
        });
        let longest = entries.first().map_or(0, |entry| entry.letters.len());
        let starts = (0..=longest)
            .map(|length| entries.partition_point(|entry| entry.letters.len() > length))
            .collect();
        let suits_tables = options.base == 10
            && list.alphabet.len() <= u64::BITS as usize
            && options.operator != Operator::Multiply
            && options.addends == (2..=2);
        Ok(Self {
            list,
            total,
            include,
            masks: entries.iter().map(|entry| entry.mask).collect(),
            entries,
            starts,
            patterns: suits_tables.then(|| Patterns::new(true)),
            options,
        })
    }

    pub(super) fn length(&self, entry: usize) -> usize {
        self.entries[entry].letters.len()
    }

    /// The pieces of the search, in the order of their results.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> + Clone {
        let mut totals: Vec<usize> = (0..self.entries.len()).collect();
        if let Some(total) = self.total {
            totals.retain(|&entry| self.entries[entry].word == total);
        }
        totals.sort_by_key(|&entry| self.entries[entry].word);
        let step = if self.patterns.is_some() {
            FIRSTS_BY_TABLE
        } else {
            FIRSTS_BY_SEARCH
        };
        totals.into_iter().flat_map(move |total| {
            let firsts = self.firsts_that_can_reach(total);
            let end = firsts.end;
            firsts.step_by(step).map(move |start| Job {
                total,
                firsts: start..end.min(start + step),
            })
        })
    }

    /// The entries that are no longer than this total, and long enough for a sum that starts with one to reach it.
    fn firsts_that_can_reach(&self, total: usize) -> Range<usize> {
        let length = self.length(total);
        let most_addends = *self.options.addends.end();
        let shortest = if self.options.operator == Operator::Multiply {
            length.div_ceil(most_addends)
        } else {
            let carried_places = 1 + (most_addends - 1).ilog(self.options.base.into()) as usize;
            length.saturating_sub(carried_places)
        };
        self.starts[length]..self.starts[shortest.max(1) - 1]
    }

    /// The job's first addends that are in this shard and can go with its total.
    pub(super) fn firsts(&self, job: &Job) -> impl Iterator<Item = usize> {
        let total = job.total;
        job.firsts.clone().filter(move |&first| {
            first != total
                && self.fits(self.masks[total] | self.masks[first])
                && self.options.shard.holds(total, first)
        })
    }

    #[inline]
    pub(super) fn fits(&self, mask: u64) -> bool {
        mask.count_ones() <= self.options.base.into()
    }

    /// How many of the words that must appear are not among these entries.
    #[inline]
    pub(super) fn missing(&self, chosen: &[usize]) -> usize {
        let is_absent =
            |&&word: &&usize| chosen.iter().all(|&entry| self.entries[entry].word != word);
        self.include.iter().filter(is_absent).count()
    }

    /// Where the addends that may follow this one start.
    pub(super) fn after(&self, addend: usize) -> usize {
        if self.options.repeats {
            addend
        } else {
            addend + 1
        }
    }

    /// Appends the puzzle of these entries to a text.
    pub(super) fn write(&self, entries: &[usize], text: &mut String) {
        let mut words: SmallVec<[usize; 16]> = entries
            .iter()
            .map(|&entry| self.entries[entry].word)
            .collect();
        words[1..].sort_unstable();
        if self.options.operator != Operator::Subtract {
            words.rotate_left(1);
        }
        for (place, &word) in words.iter().enumerate() {
            if place + 1 == words.len() {
                text.push_str(" = ");
            } else if place > 0 {
                text.extend([" ", Op::from(self.options.operator).sign(), " "]);
            }
            text.push_str(&self.list.words[word].spelling);
        }
        text.push_str(&in_base(self.options.base));
    }
}
