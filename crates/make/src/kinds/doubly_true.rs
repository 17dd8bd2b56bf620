//! New sums of number names that are true in words too: THREE + THREE + TWO + TWO + ONE = ELEVEN.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Message, Operator, Setting, checked_base, message};
use sumsmith_prove::Level;
use sumsmith_read::words::WordList;

use crate::aim::Aim;
use crate::figures::{equation_text, in_base};
use crate::made::Made;
use crate::reveal::{self, MOST_GIVENS};
use crate::shortfall::{try_other, try_without};
use crate::spelling::{Spelling, is_promising};
use crate::trial::{Method, Trial};
use crate::typed::{self, addends_within};

const NAMES: &str = include_str!("../../data/numbers/names.tsv");
const MOST_ADDENDS: usize = 60;
/// The most addends of each tier. Short sums are looked for first.
const TIER_ADDENDS: [usize; 4] = [6, 10, 20, 40];
/// So many entries of the table of partitions are filled in one unit of effort.
const ENTRIES_PER_EFFORT: usize = 500;
/// The effort that the tiers share.
const PATIENCE: u64 = 2_000_000;
/// The first tier is given up this many times sooner where it seldom has the level.
const HASTE_WITH_SHORT_SUMS: u64 = 5;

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
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<RangeInclusive<usize>>))]
    #[serde(deserialize_with = "typed::field")]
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

/// One line of the table of number names.
struct NamesInLanguage {
    code: &'static str,
    language: &'static str,
    /// `1=ONE 2=TWO…`
    pairs: &'static str,
}

fn all_names() -> impl Iterator<Item = NamesInLanguage> {
    NAMES.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some(NamesInLanguage {
            code: fields.next()?,
            language: fields.next()?,
            pairs: fields.next()?,
        })
    })
}

/// Each language's code and English name.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    all_names().map(|names| (names.code, names.language))
}

/// The languages on one line: `de (German), en (English)…`
pub fn language_list() -> String {
    let entries: Vec<String> = languages()
        .map(|(code, name)| format!("{code} ({name})"))
        .collect();
    entries.join(", ")
}

/// The code of a language in which all these words, in capitals, are number names.
pub(crate) fn language_of(words: &[String]) -> Option<&'static str> {
    let has = |pairs: &str, word: &str| pairs.split(['=', ' ']).any(|name| name == word);
    let names = all_names().find(|names| words.iter().all(|word| has(names.pairs, word)))?;
    Some(names.code)
}

struct NumberName {
    number: usize,
    spelling: Spelling,
}

pub(crate) struct DoublyTrue {
    /// By rising number, from 1.
    names: Vec<NumberName>,
    addends: Option<RangeInclusive<usize>>,
    base: u8,
}

fn names_in(language: &str) -> Result<Vec<NumberName>, Error> {
    let asked = language.split(['-', '_']).next().unwrap_or_default();
    let is_asked = |names: &NamesInLanguage| {
        names.code.eq_ignore_ascii_case(asked) || names.language.eq_ignore_ascii_case(asked)
    };
    let Some(names) = all_names().find(is_asked) else {
        return Err(ErrorKind::Options
            .because(message!(
                "make-no-number-names",
                language = clipped(language)
            ))
            .with_help(message!("make-languages-are", names = language_list())));
    };
    let mut list = WordList::default();
    let mut numbers = Vec::new();
    for (number, name) in names
        .pairs
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
    {
        // A name that an earlier number has too is left out.
        if let Ok(number @ 1..) = number.parse::<usize>()
            && list.add(name)? == numbers.len()
        {
            numbers.push(number);
        }
    }
    let pairs = numbers.into_iter().zip(Spelling::all(&list));
    Ok(pairs
        .map(|(number, spelling)| NumberName { number, spelling })
        .collect())
}

impl DoublyTrue {
    pub(crate) fn new(options: &NumberOptions) -> Result<Self, Error> {
        Ok(Self {
            names: names_in(&options.language)?,
            addends: options
                .addends
                .as_ref()
                .map(|range| addends_within(range, MOST_ADDENDS))
                .transpose()?,
            base: checked_base(options.base)?,
        })
    }

    /// Each tier's number of addends, and how many letters it may reveal.
    fn tiers(&self, aim: Aim) -> Vec<(RangeInclusive<usize>, usize)> {
        let ranges = match &self.addends {
            Some(range) => vec![range.clone()],
            None => TIER_ADDENDS.map(|most| 2..=most).to_vec(),
        };
        let mut tiers = Vec::new();
        for range in ranges {
            tiers.push((range.clone(), 0));
            // A letter or two revealed make a better easy puzzle than twenty addends do.
            if reveal::may_reveal(aim) {
                tiers.push((range, MOST_GIVENS));
            }
        }
        tiers
    }

    /// Smaller numbers whose names, with the total's, have no more letters than there are digits.
    fn fitting_names(&self, total: usize, trial: &mut Trial) -> Vec<&NumberName> {
        let total_name = &self.names[total].spelling;
        let mut mask = total_name.mask;
        let mut fitting = Vec::new();
        for name in trial.shuffled(&self.names[..total]) {
            let letters = (mask | name.spelling.mask).count_ones();
            if name.spelling.letters.len() <= total_name.letters.len()
                && letters <= self.base.into()
            {
                mask |= name.spelling.mask;
                fitting.push(name);
            }
        }
        fitting
    }
}

/// The ways in which some names add up to a total.
struct Partitions<'a> {
    names: Vec<&'a NumberName>,
    total: usize,
    /// Bit `n` of `counts[value]` says that `n` of the names can make that value.
    counts: Vec<u64>,
}

impl<'a> Partitions<'a> {
    fn new(names: Vec<&'a NumberName>, total: usize) -> Self {
        let mut counts = vec![1u64];
        for value in 1..=total {
            let rests = names
                .iter()
                .filter_map(|name| value.checked_sub(name.number));
            counts.push(rests.fold(0, |bits, rest| bits | counts[rest] << 1));
        }
        Self {
            names,
            total,
            counts,
        }
    }

    fn can_make(&self, value: usize, count: usize) -> bool {
        self.counts[value] >> count & 1 == 1
    }

    /// Names that add up to the total, the greatest first.
    fn random(
        &self,
        addends: &RangeInclusive<usize>,
        trial: &mut Trial,
    ) -> Option<Vec<&'a Spelling>> {
        let mut left = self.total;
        let possible: Vec<usize> = addends
            .clone()
            .filter(|&count| self.can_make(left, count))
            .collect();
        let mut parts = Vec::new();
        for still_to_come in (0..trial.pick(&possible)?).rev() {
            let mut next = self.names.clone();
            next.retain(|name| {
                name.number <= left && self.can_make(left - name.number, still_to_come)
            });
            let name = trial.pick(&next)?;
            left -= name.number;
            parts.push(name);
        }
        parts.sort_by_key(|name| std::cmp::Reverse(name.number));
        Some(parts.into_iter().map(|name| &name.spelling).collect())
    }
}

impl Method for DoublyTrue {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        let tiers = self.tiers(aim);
        let mut patience = vec![(PATIENCE / tiers.len() as u64).min(PATIENCE / 2); tiers.len()];
        // A language has few short sums, and they are seldom below the level hard with no letter revealed.
        if self.addends.is_none() && aim.level().is_some_and(|level| level < Level::Hard) {
            patience[0] /= HASTE_WITH_SHORT_SUMS;
        }
        patience
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let (addends, givens) = self.tiers(trial.aim).swap_remove(tier);
        let index = trial.below(self.names.len());
        let total = &self.names[index];
        let partitions = Partitions::new(self.fitting_names(index, trial), total.number);
        trial.effort += (total.number * partitions.names.len() / ENTRIES_PER_EFFORT) as u64;
        for _ in 0..partitions.names.len() {
            let parts = partitions.random(&addends, trial)?;
            if is_promising(&parts, &total.spelling, self.base, givens == 0, trial) {
                let words: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
                let text = equation_text(&words, Operator::Add, &total.spelling.text)
                    + &in_base(self.base);
                return Some(reveal::finish(&text, givens, &[], trial)?.known_as(text));
            }
        }
        None
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        let mut advice = vec![try_other(Setting::Language), try_other(Setting::Base)];
        if self.addends.is_some() {
            advice.push(try_without(Setting::Addends));
        }
        advice
    }
}
