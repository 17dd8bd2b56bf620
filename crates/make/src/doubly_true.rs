//! New sums of number names that are true in words too: THREE + THREE + TWO + TWO + ONE = ELEVEN.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::aim::Aim;
use super::letters::{self, Entry, MOST_GIVENS};
use super::made::Made;
use super::trial::{Method, Trial};
use super::values::Typed;
use super::values::{addends_within, typed};
use sumsmith_model::checked_base;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_read::words::WordList;
use sumsmith_solve::Budget;

const NAMES: &str = include_str!("../data/numbers/names.tsv");
const MOST_ADDENDS: usize = 60;
/// Short sums are looked for first.
const LENGTHS: [usize; 4] = [6, 10, 20, 40];

/// What sums of number names to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NumberOptions {
    /// The language's code, or its name in English
    #[cfg_attr(feature = "clap", arg(long, alias = "lang", default_value = "en"))]
    pub language: String,
    /// How many words stand left of the =, such as 3 or 2..4; as few as will do if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = RangeInclusive::<usize>::from_text))]
    #[serde(deserialize_with = "typed")]
    pub addends: Option<RangeInclusive<usize>>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for NumberOptions {
    fn default() -> Self {
        Self {
            language: "en".into(),
            addends: None,
            base: 10,
        }
    }
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    NAMES.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some((fields.next()?, fields.next()?, fields.next()?))
    })
}

/// Each language's code and English name.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows().map(|(code, name, _)| (code, name))
}

pub fn language_list() -> String {
    languages()
        .map(|(code, name)| format!("{code} ({name})"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The code of a language in which all these words, in capitals, are number names.
pub(super) fn language_of(words: &[String]) -> Option<&'static str> {
    let has = |pairs: &str, word: &str| pairs.split(['=', ' ']).any(|name| name == word);
    rows()
        .find(|(_, _, pairs)| words.iter().all(|word| has(pairs, word)))
        .map(|(code, ..)| code)
}

pub(super) struct Numbers {
    /// By rising number, from 1.
    names: Vec<(usize, Entry)>,
    addends: Option<RangeInclusive<usize>>,
    base: u8,
}

impl Numbers {
    pub(super) fn new(request: &NumberOptions) -> Result<Self, Error> {
        let asked = request
            .language
            .split(['-', '_'])
            .next()
            .unwrap_or_default();
        let row = rows().find(|(code, name, _)| {
            code.eq_ignore_ascii_case(asked) || name.eq_ignore_ascii_case(asked)
        });
        let (_, _, pairs) = row.ok_or_else(|| {
            ErrorKind::Options
                .because(format!(
                    "there are no number names for `{}`",
                    clipped(&request.language)
                ))
                .with_help(format!("the languages are {}", language_list()))
        })?;
        let addends = request
            .addends
            .as_ref()
            .map(|it| addends_within(it, MOST_ADDENDS))
            .transpose()?;
        let (mut list, mut numbers) = (WordList::default(), Vec::new());
        for (number, name) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
            if let Ok(number @ 1..) = number.parse::<usize>()
                && list.add(name)? == numbers.len()
            {
                numbers.push(number);
            }
        }
        let names = numbers.into_iter().zip(letters::entries(&list)).collect();
        Ok(Self {
            names,
            addends,
            base: checked_base(request.base)?,
        })
    }

    /// Each tier's number of addends, and how many letters it may reveal.
    fn tiers(&self, aim: Aim) -> Vec<(RangeInclusive<usize>, usize)> {
        let ranges = self
            .addends
            .clone()
            .map_or_else(|| LENGTHS.map(|most| 2..=most).into(), |range| vec![range]);
        // A letter or two revealed make a better easy puzzle than twenty addends do.
        let givens = || {
            [0, MOST_GIVENS]
                .into_iter()
                .filter(|&givens| givens == 0 || letters::may_reveal(aim))
        };
        ranges
            .into_iter()
            .flat_map(|range| givens().map(move |givens| (range.clone(), givens)))
            .collect()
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
        let possible: Vec<_> = addends
            .clone()
            .filter(|count| counts[left] >> count & 1 == 1)
            .collect();
        let mut parts = Vec::new();
        for others in (0..trial.pick(&possible)?).rev() {
            let leads_on = |&name: &usize| {
                left.checked_sub(self.names[name].0)
                    .is_some_and(|rest| counts[rest] >> others & 1 == 1)
            };
            let name = trial.pick(
                &vocabulary
                    .iter()
                    .copied()
                    .filter(leads_on)
                    .collect::<Vec<_>>(),
            )?;
            left -= self.names[name].0;
            parts.push(name);
        }
        parts.sort_unstable_by(|a, b| b.cmp(a));
        Some(parts)
    }
}

impl Method for Numbers {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        let tiers = self.tiers(aim).len();
        vec![(2_000_000 / tiers as u64).min(1_000_000); tiers]
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let (addends, givens) = self.tiers(trial.aim).swap_remove(tier);
        let total = trial.below(self.names.len());
        let (number, whole) = &self.names[total];
        let vocabulary = self.vocabulary(total, trial);
        let mut counts = vec![1u64];
        for value in 1..=*number {
            let before = vocabulary
                .iter()
                .filter_map(|&name| value.checked_sub(self.names[name].0));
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
        Some(letters::finish(&text, givens, &[], trial)?.known_as(text))
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        let advice = ("try another " + Setting::Language).or("another " + Setting::Base);
        if self.addends.is_some() {
            advice.or("leave out " + Setting::Addends)
        } else {
            advice
        }
    }
}
