//! The gaps of a phrase, and the words that could fill them.

use smallvec::SmallVec;
use sumsmith_model::{Puzzle, Writer, letter_key};
use sumsmith_read::words::WordList;

use crate::spelling::Spelling;

pub(super) const MOST_GAPS: usize = 4;
/// No more choices of words than this are looked at.
const MOST_CHOICES: u64 = 20_000_000;

/// A phrase, cut at each `_` that stands alone.
pub(super) struct Template<'a> {
    parts: Vec<&'a str>,
}

impl<'a> Template<'a> {
    pub(super) fn of(phrase: &'a str) -> Self {
        let is_joined = |neighbour: char| neighbour.is_alphanumeric() || neighbour == '_';
        let mut parts = Vec::new();
        let mut start = 0;
        for (index, _) in phrase.match_indices('_') {
            if !phrase[..index].ends_with(is_joined) && !phrase[index + 1..].starts_with(is_joined)
            {
                parts.push(&phrase[start..index]);
                start = index + 1;
            }
        }
        parts.push(&phrase[start..]);
        Self { parts }
    }

    pub(super) fn gaps(&self) -> usize {
        self.parts.len() - 1
    }

    /// The phrase with a box in each gap, which reads whatever the words around it are.
    pub(super) fn with_boxes(&self) -> String {
        self.parts.join("□")
    }

    pub(super) fn with_words(&self, words: &[String]) -> String {
        let mut text = self.parts[0].to_owned();
        for (word, part) in words.iter().zip(&self.parts[1..]) {
            text += word;
            text += part;
        }
        text
    }
}

fn key(text: &str) -> String {
    letter_key(text).collect()
}

/// The words of a list that a puzzle lacks, and that leave a digit for each letter.
pub(super) struct NewWords<'a> {
    words: Vec<&'a Spelling>,
    /// The list's letters that the puzzle has already.
    known_letters: u128,
    spare_digits: u32,
    is_lower_case: bool,
}

impl<'a> NewWords<'a> {
    pub(super) fn new(list: &WordList, spellings: &'a [Spelling], puzzle: &Puzzle) -> Self {
        let names: Vec<&str> = puzzle
            .letters()
            .map(|letter| puzzle.unknowns[letter].name.as_str())
            .collect();
        let mut known_letters = 0;
        for (index, letter) in list.capitals().iter().enumerate() {
            if names.iter().any(|name| key(name) == key(letter)) {
                known_letters |= 1 << (index as u32 % u128::BITS);
            }
        }
        let spare_digits = if puzzle.rules.shared_digits {
            u32::MAX
        } else {
            u32::from(puzzle.base()).saturating_sub(names.len() as u32)
        };
        let mut new_words = Self {
            words: Vec::new(),
            known_letters,
            spare_digits,
            is_lower_case: !names.is_empty() && names.concat().chars().all(char::is_lowercase),
        };
        let writer = Writer::letters(puzzle);
        let mut used = Vec::new();
        puzzle.each_number(&mut |word| used.push(key(&writer.word(word))));
        for spelling in spellings {
            if new_words.has_digits_for(spelling.mask) && !used.contains(&key(&spelling.text)) {
                new_words.words.push(spelling);
            }
        }
        new_words
    }

    fn has_digits_for(&self, mask: u128) -> bool {
        (mask & !self.known_letters).count_ones() <= self.spare_digits
    }

    /// Each choice of different words for so many gaps.
    pub(super) fn choices(self, gaps: usize) -> impl Iterator<Item = Vec<String>> {
        let count = (self.words.len() as u64).saturating_pow(gaps as u32);
        (0..count.min(MOST_CHOICES)).filter_map(move |number| self.choice(number, gaps))
    }

    fn choice(&self, number: u64, gaps: usize) -> Option<Vec<String>> {
        let size = self.words.len() as u64;
        let mut indices = SmallVec::<[usize; MOST_GAPS]>::new();
        let mut offset = 0;
        let mut mask = 0;
        for gap in 0..gaps as u32 {
            // Each gap steps through the words at its own pace, so that the first choices differ in all of them.
            offset += number / size.pow(gap) % size;
            let index = (offset % size) as usize;
            mask |= self.words[index].mask;
            if indices.contains(&index) || !self.has_digits_for(mask) {
                return None;
            }
            indices.push(index);
        }
        let cased = |index: usize| {
            let text = &self.words[index].text;
            if self.is_lower_case {
                text.to_lowercase()
            } else {
                text.clone()
            }
        };
        Some(indices.into_iter().map(cased).collect())
    }
}
