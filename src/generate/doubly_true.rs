//! New sums of number names that are true in words too: THREE + THREE + TWO + TWO + ONE = ELEVEN.

use std::ops::RangeInclusive;

use super::Made;
use super::letters::{self, Entry, MOST_GIVENS};
use super::maker::Recipe;
use super::trial::Trial;
use crate::explain::Level;
use crate::read::words::WordList;
use crate::read::{Error, clipped};
use crate::solve::Budget;

const NAMES: &str = include_str!("../../data/numbers/names.tsv");
const MOST_ADDENDS: usize = 60;
/// Short sums are looked for first.
const LENGTHS: [usize; 4] = [6, 10, 20, 40];

#[derive(Clone, Debug)]
pub(crate) struct NumberRequest {
    /// A code or an English name, from `languages`.
    pub(crate) language: String,
    /// As few as will do when there is no range.
    pub(crate) addends: Option<RangeInclusive<usize>>,
    pub(crate) base: u8,
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    NAMES.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some((fields.next()?, fields.next()?, fields.next()?))
    })
}

/// Each language's code and English name.
pub(crate) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows().map(|(code, name, _)| (code, name))
}

pub(super) struct Numbers {
    /// By rising number, from 1.
    names: Vec<(usize, Entry)>,
    addends: Option<RangeInclusive<usize>>,
    base: u8,
}

impl Numbers {
    pub(super) fn new(request: &NumberRequest) -> Result<Self, Error> {
        let asked = request.language.split(['-', '_']).next().unwrap_or_default();
        let row = rows()
            .find(|(code, name, _)| code.eq_ignore_ascii_case(asked) || name.eq_ignore_ascii_case(asked));
        let (_, _, pairs) = row.ok_or_else(|| {
            let known: Vec<_> = languages().map(|(code, name)| format!("{code} ({name})")).collect();
            Error::new(format!("there are no number names for `{}`", clipped(&request.language)))
                .with_help(format!("the languages are {}", known.join(", ")))
        })?;
        let addends = request.addends.as_ref().map(|it| *it.start()..=MOST_ADDENDS.min(*it.end()));
        if addends.as_ref().is_some_and(|it| *it.start() < 2 || it.is_empty()) {
            return Err(Error::new(format!("a doubly true sum can have 2 to {MOST_ADDENDS} addends")));
        }
        let (mut list, mut numbers) = (WordList::default(), Vec::new());
        for (number, name) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
            if let Ok(number @ 1..) = number.parse::<usize>()
                && list.add(name)? == numbers.len()
            {
                numbers.push(number);
            }
        }
        let names = numbers.into_iter().zip(letters::entries(&list)).collect();
        Ok(Self { names, addends, base: request.base })
    }

    /// Each tier's number of addends, and how many letters it may reveal.
    fn tiers(&self, level: Option<Level>) -> Vec<(RangeInclusive<usize>, usize)> {
        let ranges =
            self.addends.clone().map_or_else(|| LENGTHS.map(|most| 2..=most).into(), |range| vec![range]);
        // A letter or two revealed make a better easy puzzle than twenty addends do.
        let givens =
            || [0, MOST_GIVENS].into_iter().filter(|&givens| givens == 0 || letters::may_reveal(level));
        ranges.into_iter().flat_map(|range| givens().map(move |givens| (range.clone(), givens))).collect()
    }

    /// Smaller numbers whose names, with the total's, have no more letters than there are digits.
    fn vocabulary(&self, total: usize, trial: &mut Trial) -> Vec<usize> {
        let whole = &self.names[total].1;
        let mut mask = whole.mask;
        let fits = |&name: &usize| {
            let entry = &self.names[name].1;
            let fits = entry.letters.len() <= whole.letters.len()
                && (mask | entry.mask).count_ones() <= self.base.into();
            mask |= if fits { entry.mask } else { 0 };
            fits
        };
        trial.shuffled(0..total).into_iter().filter(fits).collect()
    }

    /// Names from the vocabulary that add up to the total, greatest first. Bit `n` of `counts[value]`
    /// says that `n` of them can make that value.
    fn partition(
        &self,
        total: usize,
        vocabulary: &[usize],
        counts: &[u64],
        addends: &RangeInclusive<usize>,
        trial: &mut Trial,
    ) -> Option<Vec<usize>> {
        let mut left = self.names[total].0;
        let possible: Vec<_> = addends.clone().filter(|count| counts[left] >> count & 1 == 1).collect();
        let mut parts = Vec::new();
        for others in (0..trial.pick(&possible)?).rev() {
            let leads_on = |&name: &usize| {
                left.checked_sub(self.names[name].0).is_some_and(|rest| counts[rest] >> others & 1 == 1)
            };
            let name = trial.pick(&vocabulary.iter().copied().filter(leads_on).collect::<Vec<_>>())?;
            left -= self.names[name].0;
            parts.push(name);
        }
        parts.sort_unstable_by(|a, b| b.cmp(a));
        Some(parts)
    }
}

impl Recipe for Numbers {
    fn patience(&self, level: Option<Level>) -> Vec<u64> {
        let tiers = self.tiers(level).len();
        vec![(2_000_000 / tiers as u64).min(1_000_000); tiers]
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let (addends, givens) = self.tiers(trial.level).swap_remove(tier);
        let total = trial.below(self.names.len());
        let (number, whole) = &self.names[total];
        let vocabulary = self.vocabulary(total, trial);
        let mut counts = vec![1u64];
        for value in 1..=*number {
            let before = vocabulary.iter().filter_map(|&name| value.checked_sub(self.names[name].0));
            counts.push(before.fold(0, |bits, rest| bits | counts[rest] << 1));
        }
        trial.effort += (number * vocabulary.len() / 500) as u64;
        let parts = (0..vocabulary.len()).find_map(|_| {
            let parts = self.partition(total, &vocabulary, &counts, &addends, trial)?;
            let entries: Vec<_> = parts.iter().map(|&name| &self.names[name].1).collect();
            letters::is_promising(&entries, whole, self.base, givens == 0, trial).then_some(entries)
        })?;
        let words: Vec<_> = parts.iter().map(|entry| &*entry.text).collect();
        let text = format!("{} = {}; base {}", words.join(" + "), whole.text, self.base);
        letters::finish(&text, givens, None, text.clone(), trial)
    }

    fn advice(&self, _: u64, _: &Budget) -> String {
        let addends = if self.addends.is_some() { "leave out --addends, or " } else { "" };
        format!("{addends}try another --language or --base")
    }
}
