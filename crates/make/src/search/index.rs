//! A word list arranged for searching, and cut into jobs.

use std::ops::Range;

use smallvec::SmallVec;

use super::options::SearchOptions;
use sumsmith_model::Error;
use sumsmith_model::{Op, Operator};
use sumsmith_read::words::WordList;
use sumsmith_solve::Flow;
use sumsmith_solve::patterns::Patterns;

/// A word that has few enough letters.
pub(super) struct Entry {
    /// Its index in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<u32>,
    /// The letters modulo 64, as bytes and as a set: exact for most alphabets, and a filter for the rest.
    pub(super) bytes: Vec<u8>,
    pub(super) mask: u64,
    /// The letters that it has only once.
    pub(super) once: u64,
}

/// A total, with some of the choices for its first and longest addend.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) total: usize,
    pub(super) firsts: Range<usize>,
}

pub(super) struct Index {
    pub(super) list: WordList,
    pub(super) query: SearchOptions,
    /// The words that the options name, by their index in the list.
    pub(super) total: Option<usize>,
    pub(super) include: Vec<usize>,
    /// The longest first, then by their letters, so that neighbours start alike.
    pub(super) entries: Vec<Entry>,
    pub(super) masks: Vec<u64>,
    /// At each length: where the entries that are no longer start.
    pub(super) starts: Vec<usize>,
    pub(super) patterns: Option<Patterns>,
}

/// Takes the entries of a puzzle that has one solution: the total, then the addends.
pub(super) type Found<'a> = &'a mut dyn FnMut(&[usize]) -> Flow;

impl Index {
    pub(super) fn new(mut list: WordList, query: SearchOptions) -> Result<Self, Error> {
        query.check()?;
        let total = query
            .total
            .as_deref()
            .map(|word| list.add(word))
            .transpose()?;
        let include = query
            .include
            .iter()
            .map(|word| list.add(word))
            .collect::<Result<_, _>>()?;
        let entry = |(word, listed): (usize, &sumsmith_read::words::Listed)| {
            let bytes: Vec<u8> = listed
                .letters
                .iter()
                .map(|letter| (letter % 64) as u8)
                .collect();
            let (mask, twice) = bytes.iter().fold((0, 0), |(mask, twice), byte| {
                (mask | 1 << byte, twice | mask & 1 << byte)
            });
            Entry {
                word,
                letters: listed.letters.clone(),
                bytes,
                mask,
                once: mask & !twice,
            }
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
            && query.operator != Operator::Multiply
            && query.addends == (2..=2);
        Ok(Self {
            list,
            total,
            include,
            masks: entries.iter().map(|entry| entry.mask).collect(),
            entries,
            starts,
            patterns: by_patterns.then(|| Patterns::new(true)),
            query,
        })
    }

    /// The pieces of the search, in the order of their results.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> + Clone {
        let mut totals: Vec<usize> = (0..self.entries.len())
            .filter(|&at| {
                self.total
                    .is_none_or(|total| total == self.entries[at].word)
            })
            .collect();
        totals.sort_by_key(|&at| self.entries[at].word);
        let step = if self.patterns.is_some() { 4096 } else { 8 };
        totals.into_iter().flat_map(move |total| {
            let (length, most) = (self.entries[total].letters.len(), *self.query.addends.end());
            // So many addends that are all shorter than this can't reach the total.
            let carried = 1 + (most.max(2) - 1).ilog(self.query.base.into()) as usize;
            let shortest = if self.query.operator == Operator::Multiply {
                length.div_ceil(most)
            } else {
                length.saturating_sub(carried)
            };
            let firsts = self.starts[length]..self.starts[shortest.max(1) - 1];
            firsts.clone().step_by(step).map(move |start| Job {
                total,
                firsts: start..firsts.end.min(start + step),
            })
        })
    }

    /// The job's first addends that are in this shard and can go with its total.
    pub(super) fn firsts(&self, job: &Job) -> impl Iterator<Item = usize> {
        let (shard, shards, total) = (self.query.shard.index - 1, self.query.shard.of, job.total);
        // Scattered, since the work that neighbouring words bring is alike.
        let share = move |first: usize| {
            (((total as u64) << 32 | first as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32)
                % shards
        };
        job.firsts.clone().filter(move |&first| {
            first != total
                && self.fits(self.masks[total] | self.masks[first])
                && (shards == 1 || share(first) == shard)
        })
    }

    #[inline]
    pub(super) fn fits(&self, mask: u64) -> bool {
        mask.count_ones() <= self.query.base.into()
    }

    /// How many of the words that must appear are not among these entries.
    pub(super) fn missing(&self, chosen: &[usize]) -> usize {
        self.include
            .iter()
            .filter(|&&word| chosen.iter().all(|&at| self.entries[at].word != word))
            .count()
    }

    /// Where the addends that may follow this one start.
    pub(super) fn after(&self, addend: usize) -> usize {
        addend + usize::from(!self.query.repeats)
    }

    pub(super) fn write(&self, entries: &[usize], line: &mut String) {
        let mut words: SmallVec<[usize; 16]> =
            entries.iter().map(|&at| self.entries[at].word).collect();
        words[1..].sort_unstable();
        if self.query.operator != Operator::Subtract {
            words.rotate_left(1);
        }
        line.clear();
        for (at, &word) in words.iter().enumerate() {
            if at > 0 {
                line.extend([
                    " ",
                    if at + 1 == words.len() {
                        "="
                    } else {
                        Op::from(self.query.operator).sign()
                    },
                    " ",
                ]);
            }
            line.push_str(&self.list.words[word].spelling);
        }
        if self.query.base != 10 {
            line.push_str(&format!("; base {}", self.query.base));
        }
    }
}
