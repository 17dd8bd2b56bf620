//! The words that alphametics are made of.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Budget, Error, ErrorKind, Joint, Message, Notes, Operator, Setting, checked_base, message,
};
use sumsmith_read::words::WordList;

use crate::bounds::Bounds;
use crate::shortfall::try_value;
use crate::spelling::Spelling;
use crate::themes;
use crate::trial::Trial;
use crate::typed::{self, addends_within, check_operator};

const MOST_ADDENDS: usize = 20;
const LARGEST_BASE: u32 = 36;
/// The fewest letters of an answer that is chosen.
const ANSWER_LETTERS: usize = 6;
/// So many words are looked through in one unit of effort.
const WORDS_PER_EFFORT: u64 = 300;
/// A note names no more words than this.
const MOST_NAMED: usize = 12;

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
        feature = "clap",
        arg(
            long,
            value_name = "FILE",
            conflicts_with = "theme",
            help = "Your own list of words; - for standard input"
        )
    )]
    pub words: Option<String>,
    /// The sign between the words: +, - or *
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIGN", default_value = "+", value_parser = typed::parse::<Operator>))]
    #[serde(deserialize_with = "typed::field")]
    pub operator: Operator,
    /// The word right of the =; it need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub total: Option<String>,
    /// A word to have anywhere in each puzzle
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    #[serde(deserialize_with = "typed::one_or_more")]
    pub include: Vec<String>,
    /// Add this text in digits, for the solver to turn into letters. With no text, a word is chosen
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = ""))]
    #[serde(deserialize_with = "typed::tick_or_text")]
    pub answer_phrase: Option<String>,
    /// Use only the list's words, even where they give too few puzzles
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_other_words: bool,
    /// How many words stand left of the =, such as 3 or 2..4; as few as will do if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = typed::parse::<RangeInclusive<usize>>))]
    #[serde(deserialize_with = "typed::field")]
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
    pub(super) spellings: Vec<Spelling>,
    /// How many of those are the list's.
    pub(super) listed: usize,
    /// The words of the list that are short enough, and leave digits for the named ones and the phrase.
    pub(super) usable: Vec<usize>,
    /// The common words that do, if the list's language has any.
    pub(super) common: Vec<usize>,
    pub(super) total: Option<usize>,
    pub(super) include: Vec<usize>,
    /// The words of the user's own answer phrase.
    phrase: Vec<usize>,
    pub(super) is_own: bool,
    /// Whether the numbers are to be small or free of carries, which few sums of words are.
    pub(super) is_bounded: bool,
    pub(super) options: WordOptions,
}

/// Adds the words of an answer phrase to the list. Only letters can be written in digits.
fn phrase_words(text: &str, list: &mut WordList, notes: &mut Notes) -> Result<Vec<usize>, Error> {
    let is_punctuation = |character: char| ".,;:!?¡¿'’\"“”…-–".contains(character);
    if text.contains(is_punctuation) {
        notes.add(message!("make-note-phrase-punctuation"));
    }
    let bare = text.replace(['-', '–'], " ").replace(is_punctuation, "");
    let mut words = Vec::new();
    for word in bare.split_whitespace() {
        words.push(list.add(word)?);
    }
    if words.is_empty() && !text.is_empty() {
        return Err(ErrorKind::Options.because(message!("make-phrase-has-no-letters")));
    }
    Ok(words)
}

impl Vocabulary {
    pub(super) fn new(
        mut options: WordOptions,
        bounds: Bounds,
        notes: &mut Notes,
        budget: &Budget,
    ) -> Result<Self, Error> {
        checked_base(options.base)?;
        check_operator(options.operator)?;
        if let Some(range) = &options.addends {
            options.addends = Some(addends_within(range, MOST_ADDENDS)?);
        }
        let own = options.words.take();
        let mut list = themes::chosen(own.as_deref(), options.theme.as_deref(), budget)?;
        for note in list.notes() {
            notes.add(note);
        }
        let total = options
            .total
            .as_deref()
            .map(|word| list.add(word))
            .transpose()?;
        let mut include = Vec::new();
        for word in &options.include {
            include.push(list.add(word)?);
        }
        include.sort_unstable();
        include.dedup();
        include.retain(|&word| Some(word) != total);
        let listed = list.words.len();
        if let Some(common) = themes::common_words_for(&list, options.theme.as_deref())? {
            list.extend(&common);
        }
        let with_common = list.words.len();
        let phrase = phrase_words(
            options.answer_phrase.as_deref().unwrap_or_default(),
            &mut list,
            notes,
        )?;
        let mut vocabulary = Self {
            spellings: Spelling::all(&list),
            listed,
            usable: Vec::new(),
            common: Vec::new(),
            total,
            include,
            phrase,
            is_own: own.is_some(),
            is_bounded: bounds != Bounds::default(),
            options,
        };
        vocabulary.check()?;
        vocabulary.usable = vocabulary.usable_among(0..listed, bounds);
        vocabulary.common = vocabulary.usable_among(listed..with_common, bounds);
        if let Some(note) = vocabulary.left_out() {
            notes.add(note);
        }
        Ok(vocabulary)
    }

    fn usable_among(&self, words: impl Iterator<Item = usize>, bounds: Bounds) -> Vec<usize> {
        let needed = self.needed();
        let longest = bounds.longest(self.options.base);
        words
            .filter(|&word| self.named().all(|named| named != word))
            .filter(|&word| self.has_digits_for(needed | self.spellings[word].mask))
            .filter(|&word| self.length(word) <= longest)
            .collect()
    }

    fn check(&self) -> Result<(), Error> {
        let (fewest, most) = self
            .options
            .addends
            .clone()
            .map_or((2, MOST_ADDENDS), RangeInclusive::into_inner);
        if self.listed <= fewest && self.options.no_other_words {
            let cause = message!(
                "make-list-too-short",
                needed = fewest + 1,
                listed = self.listed
            );
            return Err(ErrorKind::Options.because(cause));
        }
        let named = self.named().count();
        if named > most + 1 {
            let cause = message!("make-too-many-named", words = named, addends = most);
            return Err(ErrorKind::Options.because(cause));
        }
        let base = self.options.base;
        if !self.has_digits_for(self.needed()) {
            let letters = self.needed().count_ones();
            let words = self.listing(self.named().chain(self.phrase.iter().copied()));
            let cause = message!(
                "make-too-many-letters",
                letters = letters,
                words = words,
                base = base
            );
            return Err(too_many_letters(cause, letters));
        }
        let leanest = (0..self.listed).min_by_key(|&word| self.letter_count(word));
        if let Some(word) = leanest
            && !self.has_digits_for(self.spellings[word].mask)
        {
            let letters = self.letter_count(word);
            let word = clipped(self.text(word));
            let cause = message!(
                "make-every-word-too-rich",
                letters = letters,
                word = word,
                base = base
            );
            return Err(too_many_letters(cause, letters));
        }
        Ok(())
    }

    /// Names the words of one's own that no puzzle can hold.
    fn left_out(&self) -> Option<Message> {
        if !self.is_own {
            return None;
        }
        let rich = (0..self.listed).filter(|&word| !self.has_digits_for(self.spellings[word].mask));
        let letters = rich.clone().map(|word| self.letter_count(word)).max()?;
        let mut parts = vec![message!(
            "make-note-words-too-rich",
            words = self.listing(rich)
        )];
        if letters <= LARGEST_BASE {
            parts.push(message!(
                "make-base-has-digits-enough",
                option = Setting::Base.to(letters)
            ));
        }
        Some(Message::advice(parts))
    }

    /// The first few of these words.
    fn listing(&self, mut words: impl Iterator<Item = usize>) -> Message {
        let mut texts: Vec<String> = words
            .by_ref()
            .take(MOST_NAMED)
            .map(|word| clipped(self.text(word)))
            .collect();
        if words.next().is_some() {
            texts.push("…".to_owned());
        }
        Message::list(Joint::Commas, texts)
    }

    /// The words that the options put into every puzzle.
    pub(super) fn named(&self) -> impl Iterator<Item = usize> {
        self.total.iter().chain(&self.include).copied()
    }

    pub(super) fn mask(&self, words: impl IntoIterator<Item = usize>) -> u128 {
        words
            .into_iter()
            .fold(0, |mask, word| mask | self.spellings[word].mask)
    }

    /// The letters that every puzzle must have.
    pub(super) fn needed(&self) -> u128 {
        self.mask(self.named().chain(self.phrase.iter().copied()))
    }

    pub(super) fn has_digits_for(&self, mask: u128) -> bool {
        mask.count_ones() <= self.options.base.into()
    }

    pub(super) fn has_phrase(&self) -> bool {
        !self.phrase.is_empty()
    }

    pub(super) fn spells_phrase(&self, words: impl IntoIterator<Item = usize>) -> bool {
        self.mask(self.phrase.iter().copied()) & !self.mask(words) == 0
    }

    pub(super) fn text(&self, word: usize) -> &str {
        &self.spellings[word].text
    }

    pub(super) fn length(&self, word: usize) -> usize {
        self.spellings[word].letters.len()
    }

    fn letter_count(&self, word: usize) -> u32 {
        self.spellings[word].mask.count_ones()
    }

    /// What a puzzle of these words is to spell: nothing, the user's phrase, or a word that is
    /// chosen, from the list itself if it has one. `None` if there is none to choose.
    pub(super) fn answer(&self, words: &[usize], trial: &mut Trial) -> Option<Vec<&str>> {
        if self.options.answer_phrase.is_none() || self.has_phrase() {
            return Some(self.phrase.iter().map(|&word| self.text(word)).collect());
        }
        let mask = self.mask(words.iter().copied());
        trial.effort += self.spellings.len() as u64 / WORDS_PER_EFFORT;
        let is_spelt = |&answer: &usize| {
            self.spellings[answer].mask & !mask == 0 && self.length(answer) >= ANSWER_LETTERS
        };
        let is_new = |&answer: &usize| {
            let answer = self.text(answer);
            words.iter().all(|&word| {
                !answer.starts_with(self.text(word)) && !self.text(word).contains(answer)
            })
        };
        let answers = trial.shuffled((0..self.spellings.len()).filter(is_spelt).filter(is_new));
        // Now and then any word will do, since the list's few are soon used up.
        let prefers_listed = !trial.one_in(4);
        let best = answers
            .into_iter()
            .max_by_key(|&word| prefers_listed && word < self.listed)?;
        Some(vec![self.text(best)])
    }
}

fn too_many_letters(cause: Message, letters: u32) -> Error {
    let mut advice = vec![message!("make-try-fewer-letters")];
    if letters <= LARGEST_BASE {
        advice.push(try_value(Setting::Base, letters));
    }
    ErrorKind::Options
        .because(cause)
        .with_help(Message::advice(advice))
}
