//! The words that alphametics are made of, and the drawing of a few that could make a sum.

use std::ops::RangeInclusive;

use serde::Deserialize;
use smallvec::SmallVec;

use super::letters::{self, Entry};
use super::themes;
use super::trial::Trial;
use super::values::Typed;
use super::values::{addends_within, check_operator, tick_or_text, typed};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Message, Notes, Setting};
use sumsmith_model::{Operator, checked_base};
use sumsmith_prove::Level;
use sumsmith_read::words::WordList;

const MOST_ADDENDS: usize = 20;
/// The fewest letters of an answer that is chosen.
const ANSWER_LETTERS: usize = 6;

/// What puzzles of words to make.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WordOptions {
    /// A list of words that comes with Sumsmith; common words if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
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
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", default_value = "+", value_parser = Operator::from_text))]
    #[serde(deserialize_with = "typed")]
    pub operator: Operator,
    /// The word right of the =; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub total: Option<String>,
    /// A word to have anywhere in each puzzle
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub include: Vec<String>,
    /// Add this text in digits, for the solver to turn into letters. With no text, a word is chosen
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = ""))]
    #[serde(deserialize_with = "tick_or_text")]
    pub answer_phrase: Option<String>,
    /// Use only the list's words, even where they give too few puzzles
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_other_words: bool,
    /// How many words stand left of the =, such as 3 or 2..4; as few as will do if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = RangeInclusive::<usize>::from_text))]
    #[serde(deserialize_with = "typed")]
    pub addends: Option<RangeInclusive<usize>>,
    /// The base, from 2 to 36
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 10))]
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
            answer_phrase: None,
            no_other_words: false,
            addends: None,
            base: 10,
        }
    }
}

pub(super) struct Vocabulary {
    /// The list with the named words, then the common words, then those of the phrase.
    pub(super) entries: Vec<Entry>,
    /// How many of the entries are the list's.
    pub(super) listed: usize,
    /// The words of the list that leave digits enough for the named ones and the phrase.
    pub(super) usable: Vec<usize>,
    /// The common words that do, if they are in the list's script.
    pub(super) common: Vec<usize>,
    pub(super) total: Option<usize>,
    pub(super) include: Vec<usize>,
    /// The words of the user's own answer phrase.
    phrase: Vec<usize>,
    pub(super) is_own: bool,
    pub(super) request: WordOptions,
}

/// An addition or a product, by the indices of its words. A subtraction is an addition read backward.
pub(super) struct Choice {
    pub(super) head: usize,
    pub(super) parts: Vec<usize>,
}

impl Choice {
    pub(super) fn words(&self) -> impl Iterator<Item = usize> + Clone {
        self.parts.iter().copied().chain([self.head])
    }
}

/// Adds the words of an answer phrase to the list. Only letters can be written in digits.
fn phrase_words(text: &str, list: &mut WordList, notes: &mut Notes) -> Result<Vec<usize>, Error> {
    let is_mark = |c: char| ".,;:!?¡¿'’\"“”…-–".contains(c);
    if text.contains(is_mark) {
        notes.add("the answer phrase is written without its punctuation");
    }
    let bare = text.replace(['-', '–'], " ").replace(is_mark, "");
    match bare
        .split_whitespace()
        .map(|word| list.add(word))
        .collect::<Result<Vec<_>, _>>()?
    {
        words if words.is_empty() && !text.is_empty() => {
            Err(ErrorKind::Options.because("the answer phrase has no letters"))
        }
        words => Ok(words),
    }
}

impl Vocabulary {
    pub(super) fn new(mut request: WordOptions, notes: &mut Notes) -> Result<Self, Error> {
        checked_base(request.base)?;
        check_operator(request.operator)?;
        request.addends = request
            .addends
            .map(|it| addends_within(&it, MOST_ADDENDS))
            .transpose()?;
        let is_own = request.words.is_some();
        let mut list = themes::chosen(request.words.take().as_deref(), request.theme.as_deref())?;
        list.notes().into_iter().for_each(|note| notes.add(note));
        let total = request
            .total
            .as_deref()
            .map(|word| list.add(word))
            .transpose()?;
        let mut include = request
            .include
            .iter()
            .map(|word| list.add(word))
            .collect::<Result<Vec<_>, _>>()?;
        include.sort_unstable();
        include.dedup();
        include.retain(|&word| Some(word) != total);
        let listed = list.words.len();
        let is_latin = 2 * list
            .alphabet
            .iter()
            .filter(|letter| letter.is_ascii())
            .count()
            > list.alphabet.len();
        if is_latin {
            list.extend(&themes::words(themes::COMMON)?);
        }
        let known = list.words.len();
        let phrase = phrase_words(
            request.answer_phrase.as_deref().unwrap_or_default(),
            &mut list,
            notes,
        )?;
        let (entries, usable, common) = (letters::entries(&list), Vec::new(), Vec::new());
        let mut words = Self {
            entries,
            listed,
            usable,
            common,
            total,
            include,
            phrase,
            is_own,
            request,
        };
        let needed = words.needed();
        let is_usable = |&word: &usize| {
            words.named().all(|named| named != word)
                && words.has_digits_for(needed | words.entries[word].mask)
        };
        (words.usable, words.common) = (
            (0..listed).filter(is_usable).collect(),
            (listed..known).filter(is_usable).collect(),
        );
        words.check()?;
        words
            .left_out()
            .into_iter()
            .for_each(|note| notes.add(note));
        Ok(words)
    }

    fn check(&self) -> Result<(), Error> {
        let (fewest, most) = self
            .request
            .addends
            .clone()
            .map_or((2, MOST_ADDENDS), RangeInclusive::into_inner);
        let (named, base) = (self.named().count(), self.request.base);
        let too_many = |letters: u32, words: String| {
            let error = ErrorKind::Options.because(format!(
                "there are {letters} different letters in {words}, and only {base} digits"
            ));
            let advice = Message::from("use fewer different letters");
            Err(error.with_help(if letters <= 36 {
                advice.or(Setting::Base.to(letters))
            } else {
                advice
            }))
        };
        let leanest = (0..self.listed).min_by_key(|&word| self.entries[word].mask.count_ones());
        if self.listed <= fewest && self.request.no_other_words {
            Err(ErrorKind::Options.because(format!(
                "a puzzle needs {} different words, and the list has {}",
                fewest + 1,
                self.listed
            )))
        } else if named > most + 1 {
            Err(ErrorKind::Options.because(format!(
                "{named} words don't fit in a puzzle of {most} addends"
            )))
        } else if !self.has_digits_for(self.needed()) {
            too_many(
                self.needed().count_ones(),
                self.listing(self.named().chain(self.phrase.iter().copied())),
            )
        } else if let Some(word) =
            leanest.filter(|&word| !self.has_digits_for(self.entries[word].mask))
        {
            too_many(
                self.entries[word].mask.count_ones(),
                format!("{}, which has the fewest", self.listing([word].into_iter())),
            )
        } else {
            Ok(())
        }
    }

    /// Names the words of one's own that no puzzle can hold.
    fn left_out(&self) -> Option<Message> {
        let rich = (0..self.listed)
            .filter(|&word| self.is_own && !self.has_digits_for(self.entries[word].mask));
        let base = rich
            .clone()
            .map(|word| self.entries[word].mask.count_ones())
            .max()?;
        let note = Message::from(format!(
            "left out for having more different letters than there are digits: {}",
            self.listing(rich)
        ));
        Some(if base <= 36 {
            note.then(Setting::Base.to(base) + " has digits enough")
        } else {
            note
        })
    }

    /// The first few of these words.
    fn listing(&self, words: impl Iterator<Item = usize>) -> String {
        const NAMED: usize = 12;
        let mut texts: Vec<_> = words
            .take(NAMED + 1)
            .map(|word| clipped(self.text(word)))
            .collect();
        texts
            .iter_mut()
            .skip(NAMED)
            .for_each(|text| *text = "…".into());
        texts.join(", ")
    }

    pub(super) fn named(&self) -> impl Iterator<Item = usize> {
        self.total.iter().chain(&self.include).copied()
    }

    pub(super) fn mask(&self, words: impl Iterator<Item = usize>) -> u128 {
        words.fold(0, |mask, word| mask | self.entries[word].mask)
    }

    /// The letters that every puzzle must have.
    pub(super) fn needed(&self) -> u128 {
        self.mask(self.named().chain(self.phrase.iter().copied()))
    }

    pub(super) fn has_digits_for(&self, mask: u128) -> bool {
        mask.count_ones() <= self.request.base.into()
    }

    pub(super) fn has_phrase(&self) -> bool {
        !self.phrase.is_empty()
    }

    pub(super) fn spells_phrase(&self, words: impl Iterator<Item = usize>) -> bool {
        self.mask(self.phrase.iter().copied()) & !self.mask(words) == 0
    }

    pub(super) fn text(&self, word: usize) -> &str {
        &self.entries[word].text
    }

    pub(super) fn length(&self, word: usize) -> usize {
        self.entries[word].letters.len()
    }

    /// What a puzzle of these words is to spell: nothing, the user's phrase, or a word that is
    /// chosen, from the list itself if it has one. `None` if there is none to choose.
    pub(super) fn answer(&self, words: &[usize], trial: &mut Trial) -> Option<Vec<&str>> {
        if self.request.answer_phrase.is_none() || self.has_phrase() {
            return Some(self.phrase.iter().map(|&word| self.text(word)).collect());
        }
        let mask = self.mask(words.iter().copied());
        trial.effort += self.entries.len() as u64 / 300;
        let is_spelt = |&word: &usize| {
            self.entries[word].mask & !mask == 0 && self.length(word) >= ANSWER_LETTERS
        };
        let is_new = |&word: &usize| {
            words.iter().all(|&it| {
                !self.text(word).starts_with(self.text(it))
                    && !self.text(it).contains(self.text(word))
            })
        };
        let spelt = trial.shuffled((0..self.entries.len()).filter(is_spelt).filter(is_new));
        // Now and then any word will do, since the list's few are soon used up.
        let prefers_listed = trial.below(4) > 0;
        let best = spelt
            .into_iter()
            .max_by_key(|&word| prefers_listed && word < self.listed)?;
        Some(vec![self.text(best)])
    }

    /// Words whose lengths and letters allow a solution. `pool` is in random order.
    pub(super) fn choose(
        &self,
        count: usize,
        featured: Option<usize>,
        pool: &[usize],
        trial: &mut Trial,
    ) -> Option<Choice> {
        let WordOptions { base, operator, .. } = self.request;
        let mut parts: Vec<_> = self.include.iter().copied().chain(featured).collect();
        let fixed = self.named().count() + featured.iter().count();
        let mut head = self.total.filter(|_| operator != Operator::Subtract);
        if head.is_none() && (trial.below(count + 1) < parts.len() || fixed > count) {
            let longest = (0..parts.len()).max_by_key(|&at| self.length(parts[at]));
            head = longest.map(|at| parts.swap_remove(at));
        }
        // Few letters and a short addend make for an easy puzzle, and addends of one length for a long proof.
        let leaning = trial.aim.level().filter(|_| trial.below(8) > 0);
        let is_light = matches!(leaning, Some(Level::Easy | Level::Medium));
        // Of a theme's easy sums, three in four have a short total that is longer than both addends.
        let opens_with_carry =
            leaning == Some(Level::Easy) && count == 2 && !self.is_own && fixed == 0;
        parts.extend(self.total.filter(|_| operator == Operator::Subtract));
        let mut mask = self.needed() | self.mask(featured.into_iter());
        let most = match base {
            _ if opens_with_carry => trial.between(7, 9),
            _ if is_light && count == 2 => trial.between(7, 10),
            ..=12 => base.into(),
            // A large base gets fewer letters than it has digits, since a proof grows steeply with them.
            13..=20 => trial.between(7, 10),
            _ => trial.between(6, 8),
        };
        let most = (most as u32).min(base.into());
        let (named, mut drawn) = (mask.count_ones(), SmallVec::<[usize; 8]>::new());
        let mut draw = |lengths: RangeInclusive<usize>, most: u32, trial: &mut Trial| {
            trial.effort += 1 + pool.len() as u64 / 400;
            let (before, after) = pool.split_at(trial.below(pool.len().max(1)));
            let word = after.iter().chain(before).copied().find(|&word| {
                lengths.contains(&self.length(word))
                    && (mask | self.entries[word].mask).count_ones() <= most.max(named)
                    && !drawn.contains(&word)
            })?;
            mask |= self.entries[word].mask;
            drawn.push(word);
            Some(word)
        };
        let longest = |parts: &[usize]| {
            parts
                .iter()
                .map(|&word| self.length(word))
                .max()
                .unwrap_or(1)
        };
        let widest = if opens_with_carry { 6 } else { usize::MAX };
        let head = head.or_else(|| draw(longest(&parts)..=widest, most, trial))?;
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
            let (so_far, left) = (
                parts.iter().map(|&word| self.length(word)).sum::<usize>(),
                count - parts.len(),
            );
            let lengths = match operator {
                Operator::Multiply if left == 1 => {
                    width.saturating_sub(so_far)..=(width + count - 1).saturating_sub(so_far)
                }
                Operator::Multiply => 1..=width,
                _ if opens_with_carry && parts.is_empty() => shortest_longest..=shortest_longest,
                _ if opens_with_carry => 1..=shortest_longest,
                _ if parts.is_empty() || longest(&parts) < shortest_longest => {
                    shortest_longest..=width
                }
                _ if is_light && count == 2 => 1..=width.saturating_sub(2).max(3).min(width),
                _ if leaning == Some(Level::Expert) && count == 2 => shortest_longest..=width,
                _ => 1..=width,
            };
            parts.push(draw(lengths, most, trial)?);
        }
        let choice = Choice { head, parts };
        let fits = choice.parts.len() == count && longest(&choice.parts) <= width;
        (fits && self.spells_phrase(choice.words())).then_some(choice)
    }
}
