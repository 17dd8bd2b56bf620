//! New puzzles of real words.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::letters::{self, Entry, MOST_GIVENS};
use super::themes;
use super::trial::{Made, Method, Trial};
#[cfg(feature = "cli")]
use super::values::Typed;
use super::values::{addends_within, check_operator, typed};
use crate::error::{Error, ErrorKind, Message, Setting};
use crate::explain::Level;
use crate::puzzle::{Op, Operator, checked_base};
use crate::read::words::WordList;
use crate::solve::Budget;

/// Of a longer list, one attempt looks at about this many words.
const POOL: usize = 300;
/// Sums that one attempt sifts.
const SIFTED: usize = 100;
const MOST_ADDENDS: usize = 20;

/// What puzzles of words to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WordOptions {
    /// A list of words that comes with Sumsmith; common words if not given
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub theme: Option<String>,
    /// The text of your own list of words, in place of a theme
    #[cfg_attr(
        feature = "cli",
        arg(
            long,
            value_name = "FILE",
            conflicts_with = "theme",
            help = "Your own list of words; - for standard input"
        )
    )]
    pub words: Option<String>,
    /// The sign between the words: +, - or *
    #[cfg_attr(feature = "cli", arg(long, value_name = "SIGN", default_value = "+", value_parser = Operator::read))]
    #[serde(deserialize_with = "typed")]
    pub operator: Operator,
    /// The word right of the =; it need not be in the list
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub total: Option<String>,
    /// A word to have anywhere in each puzzle
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub include: Vec<String>,
    /// Add a word in digits, for the solver to turn into letters
    #[cfg_attr(feature = "cli", arg(long))]
    pub answer_phrase: bool,
    /// How many words stand left of the =, such as 3 or 2..4; as few as will do if not given
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = RangeInclusive::<usize>::read))]
    #[serde(deserialize_with = "typed")]
    pub addends: Option<RangeInclusive<usize>>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = 10))]
    pub base: u8,
}

impl Default for WordOptions {
    fn default() -> Self {
        Self {
            theme: None,
            words: None,
            operator: Operator::Add,
            total: None,
            include: Vec::new(),
            answer_phrase: false,
            addends: None,
            base: 10,
        }
    }
}

pub(super) struct Words {
    /// The list, then the general words that only an answer phrase may be.
    entries: Vec<Entry>,
    listed: usize,
    /// The words of the list that leave digits enough for the named ones.
    usable: Vec<usize>,
    total: Option<usize>,
    include: Vec<usize>,
    request: WordOptions,
}

/// An addition or a product, by the indices of its words. A subtraction is an addition read backward.
struct Choice {
    head: usize,
    parts: Vec<usize>,
}

impl Words {
    pub(super) fn new(mut request: WordOptions, notes: &mut Vec<String>) -> Result<Self, Error> {
        checked_base(request.base)?;
        check_operator(request.operator)?;
        request.addends = request.addends.map(|it| addends_within(&it, MOST_ADDENDS)).transpose()?;
        let mut list = match request.words.take() {
            Some(text) => WordList::read(&text)?,
            None => themes::words(request.theme.as_deref().unwrap_or(themes::COMMON))?,
        };
        *notes = list.notes();
        let total = request.total.as_deref().map(|word| list.add(word)).transpose()?;
        let mut include = request.include.iter().map(|word| list.add(word)).collect::<Result<Vec<_>, _>>()?;
        include.sort_unstable();
        include.dedup();
        include.retain(|&word| Some(word) != total);
        let listed = list.words.len();
        if request.answer_phrase {
            list.extend(&themes::words(themes::COMMON)?);
        }
        let mut words =
            Self { entries: letters::entries(&list), listed, usable: Vec::new(), total, include, request };
        let is_usable = |&word: &usize| {
            words.named().all(|named| named != word)
                && words.mask(words.named().chain([word])).count_ones() <= words.request.base.into()
        };
        words.usable = (0..listed).filter(is_usable).collect();
        let (fewest, most) =
            words.request.addends.clone().map_or((2, MOST_ADDENDS), RangeInclusive::into_inner);
        let named: Vec<_> = words.named().map(|word| &*words.entries[word].text).collect();
        let (letters, base) = (words.mask(words.named()).count_ones(), words.request.base);
        if listed <= fewest {
            Err(ErrorKind::Options
                .because(format!("a puzzle needs {} different words, and the list has {listed}", fewest + 1)))
        } else if named.len() > most + 1 {
            Err(ErrorKind::Options
                .because(format!("{} words don't fit in a puzzle of {most} addends", named.len())))
        } else if letters > base.into() {
            Err(ErrorKind::Options
                .because(format!(
                    "there are {letters} different letters in {}, and only {base} digits",
                    named.join(", ")
                ))
                .with_help(Message::from("use a shorter word").or(Setting::Base.to(letters))))
        } else {
            Ok(words)
        }
    }

    fn named(&self) -> impl Iterator<Item = usize> {
        self.total.iter().chain(&self.include).copied()
    }

    fn mask(&self, words: impl Iterator<Item = usize>) -> u128 {
        words.fold(0, |mask, word| mask | self.entries[word].mask)
    }

    fn length(&self, word: usize) -> usize {
        self.entries[word].letters.len()
    }

    /// Each tier's number of addends, and how many letters it may reveal.
    fn tiers(&self, level: Option<Level>) -> Vec<(RangeInclusive<usize>, usize)> {
        let fewest = self.named().count().saturating_sub(1).max(2);
        let ranges = match &self.request.addends {
            Some(range) => vec![range.clone()],
            None if self.request.operator == Operator::Multiply => vec![fewest..=fewest],
            None => vec![fewest..=fewest, fewest + 1..=fewest + 1, fewest + 2..=fewest + 4],
        };
        // Whoever names a word would rather have a letter revealed than no puzzle.
        let is_for_a_name = level.is_none() && self.named().count() > 0;
        let givens = [0, 1, 2, MOST_GIVENS]
            .into_iter()
            .filter(|&givens| givens == 0 || letters::may_reveal(level) || is_for_a_name);
        givens
            .flat_map(|givens| {
                ranges.iter().take(if givens == 0 { 3 } else { 2 }).map(move |it| (it.clone(), givens))
            })
            .collect()
    }

    /// Words whose lengths and letters allow a solution. `free` is used up in choosing them.
    fn choose(&self, count: usize, free: &mut Vec<usize>, trial: &mut Trial) -> Option<Choice> {
        let WordOptions { base, operator, .. } = self.request;
        let mut parts = self.include.clone();
        let mut head = self.total.filter(|_| operator != Operator::Subtract);
        if head.is_none() && (trial.below(count + 1) < parts.len() || self.named().count() > count) {
            let longest = (0..parts.len()).max_by_key(|&at| self.length(parts[at]));
            head = longest.map(|at| parts.swap_remove(at));
        }
        // Few letters and a short addend make for an easy puzzle, and addends of one length for a long proof.
        let leaning = trial.level.filter(|_| trial.below(8) > 0);
        let is_light = matches!(leaning, Some(Level::Easy | Level::Medium));
        parts.extend(self.total.filter(|_| operator == Operator::Subtract));
        let mut mask = self.mask(self.named());
        let most = match base {
            _ if is_light && count == 2 => trial.between(7, 10),
            ..=12 => base.into(),
            // A large base gets fewer letters than it has digits, since a proof grows steeply with them.
            13..=20 => trial.between(7, 10),
            _ => trial.between(6, 8),
        };
        let most = (most as u32).min(base.into());
        let named = mask.count_ones();
        let mut draw = |lengths: RangeInclusive<usize>, most: u32, trial: &mut Trial| {
            trial.effort += 1 + free.len() as u64 / 100;
            free.retain(|&word| (mask | self.entries[word].mask).count_ones() <= most.max(named));
            let fitting = || (0..free.len()).filter(|&at| lengths.contains(&self.length(free[at])));
            let count = Some(fitting().count()).filter(|&count| count > 0)?;
            let at = fitting().nth(trial.below(count))?;
            mask |= self.entries[free[at]].mask;
            Some(free.swap_remove(at))
        };
        let longest = |parts: &[usize]| parts.iter().map(|&word| self.length(word)).max().unwrap_or(1);
        let head = head.or_else(|| draw(longest(&parts)..=usize::MAX, most, trial))?;
        let width = self.length(head);
        // Few columns can't pin many letters down.
        let most = if width < 5 && operator != Operator::Multiply {
            most.min(trial.between(width + 1, 2 * width + 2) as u32)
        } else {
            most
        };
        // How many places the carries of this many addends can add.
        let shortest_longest = width.saturating_sub(1 + (count - 1).ilog(base.into()) as usize);
        while parts.len() < count {
            let (so_far, left) =
                (parts.iter().map(|&word| self.length(word)).sum::<usize>(), count - parts.len());
            let lengths = match operator {
                Operator::Multiply if left == 1 => {
                    width.saturating_sub(so_far)..=(width + count - 1).saturating_sub(so_far)
                }
                Operator::Multiply => 1..=width,
                _ if parts.is_empty() || longest(&parts) < shortest_longest => shortest_longest..=width,
                _ if is_light && count == 2 => 1..=width.saturating_sub(2).max(3).min(width),
                _ if leaning == Some(Level::Expert) && count == 2 => shortest_longest..=width,
                _ => 1..=width,
            };
            parts.push(draw(lengths, most, trial)?);
        }
        (parts.len() == count && longest(&parts) <= width).then_some(Choice { head, parts })
    }

    fn written(&self, choice: &Choice) -> String {
        let (operator, text) = (self.request.operator, |word: &usize| &*self.entries[*word].text);
        let mut words: Vec<_> = choice.parts.iter().chain([&choice.head]).map(text).collect();
        if operator == Operator::Subtract {
            words.rotate_right(1);
        }
        let result = words.pop().unwrap_or_default();
        let base =
            if self.request.base == 10 { String::new() } else { format!("; base {}", self.request.base) };
        format!("{} = {result}{base}", words.join(&format!(" {} ", Op::from(operator).sign())))
    }

    /// The longest word that the puzzle's letters spell, from the list itself if it has one.
    fn phrase(&self, choice: &Choice, trial: &mut Trial) -> Option<&str> {
        let own = || choice.parts.iter().copied().chain([choice.head]);
        let mask = self.mask(own());
        trial.effort += self.entries.len() as u64 / 300;
        let is_spelt = |&word: &usize| self.entries[word].mask & !mask == 0 && self.length(word) > 2;
        let is_new = |&word: &usize| {
            own().all(|it| {
                !self.entries[word].text.starts_with(&self.entries[it].text)
                    && !self.entries[it].text.contains(&self.entries[word].text)
            })
        };
        let spelt = trial.shuffled((0..self.entries.len()).filter(is_spelt).filter(is_new));
        let best = spelt
            .into_iter()
            .max_by_key(|&word| (self.length(word).min(4), word < self.listed, self.length(word)))?;
        Some(&self.entries[best].text)
    }
}

impl Method for Words {
    fn patience(&self, level: Option<Level>) -> Vec<u64> {
        let tiers = self.tiers(level).len();
        vec![(2_400_000 / tiers as u64).min(1_000_000); tiers]
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let (addends, givens) = self.tiers(trial.level).swap_remove(tier);
        let mut pool: Vec<_> = match self.usable.len() <= POOL {
            true => self.usable.clone(),
            false => (0..POOL).filter_map(|_| trial.pick(&self.usable)).collect(),
        };
        pool.sort_unstable();
        pool.dedup();
        let mut choice = (0..SIFTED).find_map(|_| {
            let choice =
                self.choose(trial.between(*addends.start(), *addends.end()), &mut pool.clone(), trial)?;
            let parts: Vec<_> = choice.parts.iter().map(|&word| &self.entries[word]).collect();
            let promising = self.request.operator == Operator::Multiply
                || letters::is_promising(
                    &parts,
                    &self.entries[choice.head],
                    self.request.base,
                    givens == 0,
                    trial,
                );
            promising.then_some(choice)
        })?;
        trial.effort += if self.request.operator == Operator::Multiply { 200 } else { 0 };
        let phrase = if self.request.answer_phrase { Some(self.phrase(&choice, trial)?) } else { None };
        choice.parts.sort_unstable();
        let identity = format!("{} {:?}", choice.head, choice.parts);
        // Long words first, as on paper; a subtraction ends on its total.
        choice.parts.sort_by_key(|&word| (Some(word) == self.total, std::cmp::Reverse(self.length(word))));
        letters::finish(&self.written(&choice), givens, phrase, identity, trial)
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        let others = [
            (self.request.addends.is_some(), "other " + Setting::Addends),
            (self.named().count() > 0, "a shorter word to name".into()),
            (self.request.operator == Operator::Multiply, Setting::Operator.to('+')),
            (self.request.base != 10, "base 10".into()),
            (self.request.answer_phrase, "no " + Setting::AnswerPhrase),
        ];
        others
            .into_iter()
            .filter(|(applies, _)| *applies)
            .fold("try more words".into(), |all, (_, other)| all.or(other))
    }
}
