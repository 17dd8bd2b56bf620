//! Word lists, as editors and spreadsheets save them.

use std::collections::{BTreeMap, BTreeSet};

use super::glyph::{Glyph, Kind, lines, scan, span_of, trim};
use super::{Error, clipped, letter_key};
use crate::error::ErrorKind;
use crate::prose::{counted, grouped};
use crate::puzzle::limits::{LIST_BYTES, LIST_WORD_LETTERS};

/// How many skipped entries are kept by name; all are counted.
const NAMED: usize = 20;
/// What a spreadsheet's column of words is usually headed.
const HEADINGS: [&str; 6] = ["word", "words", "word list", "wordlist", "vocabulary", "spelling words"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    /// As first typed, in NFC and without invisible characters.
    pub(crate) spelling: String,
    /// Indices into the list's alphabet, from the left.
    pub(crate) letters: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Skipped {
    /// From 1.
    pub(crate) line: usize,
    /// Printable, and clipped if long.
    pub(crate) entry: String,
    pub(crate) reason: &'static str,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WordList {
    /// Different words, in the order of the text.
    pub(crate) words: Vec<Listed>,
    /// Each letter as first typed.
    pub(crate) alphabet: Vec<String>,
    /// The first of the entries that are not words.
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) skipped_count: usize,
    /// Entries that repeat an earlier word, in any case.
    pub(crate) duplicates: usize,
    /// A letter's index by its `letter_key`.
    indices: BTreeMap<String, u32>,
    seen: BTreeSet<Vec<u32>>,
}

pub(crate) fn too_long() -> Error {
    ErrorKind::TooLong.because(format!("this word list is past the limit of {} MiB", LIST_BYTES >> 20))
}

impl WordList {
    /// Entries are parted by line ends, commas, semicolons or tabs; by spaces too if most hold one.
    /// A list with no word in it is an error.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        if text.len() > LIST_BYTES {
            return Err(too_long());
        }
        let glyphs = scan(text);
        let rows = || {
            let numbered = lines(&glyphs).zip(1..).map(|(line, number)| (trim(line), number));
            numbered.filter(|(line, _)| !is_remark(line) && entries(line).next().is_some())
        };
        let (mut spaced, mut solid) = (0, 0);
        for entry in rows().flat_map(|(line, _)| entries(line)) {
            match entry.iter().filter(|glyph| glyph.is_space()).count() {
                0 => solid += 1,
                spaces => spaced += spaces.min(2),
            }
        }
        let mut list = Self::default();
        let widths: Vec<_> = rows().take(2).map(|(line, _)| entries(line).count()).collect();
        for (index, (line, number)) in rows().enumerate() {
            if index == 0 && matches!(widths[..], [a, b] if a == b) && entries(line).any(is_heading) {
                list.skip(text, line, number, "it looks like a heading");
                continue;
            }
            let pieces = entries(line).flat_map(|entry| entry.split(|it| spaced > solid && it.is_space()));
            for entry in pieces.map(bare).filter(|entry| !entry.is_empty()) {
                match list.spell(text, entry) {
                    Ok(word) if list.seen.insert(word.letters.clone()) => list.words.push(word),
                    Ok(_) => list.duplicates += 1,
                    Err(reason) => list.skip(text, entry, number, reason),
                }
            }
        }
        match (list.words.is_empty(), list.skipped.first()) {
            (false, _) => Ok(list),
            (true, None) => Err(ErrorKind::Input.because("there are no words here: the list is empty")),
            (true, Some(Skipped { line, entry, reason })) => Err(ErrorKind::Input
                .because(format!(
                    "there are no words here: `{entry}` on line {line} is not one, since {reason}"
                ))
                .with_help("put one word on each line, or commas between them")),
        }
    }

    /// What was left out of the list, and why.
    pub(crate) fn notes(&self) -> Vec<String> {
        let named = |it: &Skipped| {
            format!("skipped `{}` on line {} of the word list: {}", it.entry, it.line, it.reason)
        };
        let (unnamed, repeats) = ((self.skipped_count - self.skipped.len()) as u64, self.duplicates as u64);
        let mut notes: Vec<_> = self.skipped.iter().map(named).collect();
        notes.extend((unnamed > 0).then(|| format!("skipped {} more", grouped(unnamed))));
        notes.extend(
            (repeats > 0).then(|| format!("left out {} of an earlier word", counted(repeats, "repeat"))),
        );
        notes
    }

    /// The index of a word that an option names. It is added if the list lacks it.
    pub(crate) fn add(&mut self, typed: &str) -> Result<usize, Error> {
        let word = self.spell(typed, trim(&scan(typed)));
        let word = word.map_err(|reason| {
            ErrorKind::Options.because(format!("`{}` is not a word: {reason}", clipped(typed)))
        })?;
        Ok(self.words.iter().position(|known| known.letters == word.letters).unwrap_or_else(|| {
            self.seen.insert(word.letters.clone());
            self.words.push(word);
            self.words.len() - 1
        }))
    }

    /// Appends the words of another list that this one lacks.
    pub(crate) fn extend(&mut self, other: &Self) {
        for Listed { spelling, .. } in &other.words {
            let word = self.spell(spelling, &scan(spelling)).ok();
            self.words.extend(word.filter(|word| self.seen.insert(word.letters.clone())));
        }
    }

    fn skip(&mut self, text: &str, entry: &[Glyph], line: usize, reason: &'static str) {
        self.skipped_count += 1;
        if self.skipped.len() < NAMED {
            self.skipped.push(Skipped { line, entry: clipped(&text[span_of(entry)]), reason });
        }
    }

    fn spell(&mut self, text: &str, entry: &[Glyph]) -> Result<Listed, &'static str> {
        if let Some(odd) = entry.iter().find(|glyph| !matches!(glyph.kind, Kind::Letter(_) | Kind::Picture)) {
            return Err(match odd.kind {
                Kind::Digit(_) => "it holds a digit",
                Kind::Sign('-') => "it holds a hyphen",
                Kind::Sign('\'') => "it holds an apostrophe",
                Kind::Sign(_) => "it holds a sign",
                _ => "it holds a space",
            });
        }
        if entry.is_empty() || entry.len() > LIST_WORD_LETTERS {
            return Err(if entry.is_empty() { "it is empty" } else { "it is too long" });
        }
        let (mut word, mut key) = (Listed { spelling: String::new(), letters: Vec::new() }, String::new());
        for glyph in entry {
            let start = word.spelling.len();
            match glyph.kind {
                Kind::Letter(letter) => word.spelling.push(letter),
                _ => word.spelling += &text[glyph.span.clone()],
            }
            let name = &word.spelling[start..];
            key.clear();
            key.extend(letter_key(name));
            word.letters.push(self.indices.get(&key).copied().unwrap_or_else(|| {
                self.indices.insert(key.clone(), self.alphabet.len() as u32);
                self.alphabet.push(name.into());
                self.alphabet.len() as u32 - 1
            }));
        }
        Ok(word)
    }
}

/// A `#` comment, or the line by which Excel names its separator.
fn is_remark(line: &[Glyph]) -> bool {
    line.first().is_some_and(|glyph| glyph.is_sign("#"))
        || line.iter().take(4).map(Glyph::char).eq("sep=".chars())
}

fn is_heading(entry: &[Glyph]) -> bool {
    HEADINGS.iter().any(|name| entry.iter().map(|glyph| glyph.char().to_ascii_lowercase()).eq(name.chars()))
}

fn entries(line: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    // A list's bullet or number: `- cat`, `12. cat`, `3) cat`.
    let digits = line.iter().take_while(|glyph| matches!(glyph.kind, Kind::Digit(_))).count();
    let line = match &line[digits..] {
        [mark, rest @ ..] if digits > 0 && mark.is_sign(".)") => rest,
        [mark, space, rest @ ..] if digits == 0 && mark.is_sign("-*•·") && space.is_space() => rest,
        _ => line,
    };
    let is_separator = |glyph: &Glyph| glyph.kind == Kind::Tab || glyph.is_sign(",;|、،");
    line.split(is_separator).map(bare).filter(|entry| !entry.is_empty())
}

/// Without the quotes and spaces around it.
fn bare(entry: &[Glyph]) -> &[Glyph] {
    match trim(entry) {
        [open, inside @ .., close] if open.is_sign("'") && close.is_sign("'") => trim(inside),
        mut entry => {
            // A quoted field with commas in it leaves one of its quotes on each end.
            if let [open, rest @ ..] = entry
                && open.is_sign("\"")
            {
                entry = rest;
            }
            if let [rest @ .., close] = entry
                && close.is_sign("\"")
            {
                entry = rest;
            }
            trim(entry)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spellings(text: &str) -> Vec<String> {
        WordList::read(text).unwrap().words.into_iter().map(|word| word.spelling).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_words() {
        for text in [
            "cat\nÉlan\ndog",
            "\u{feff}cat\r\nE\u{301}lan\r\n\r\ndog\r\nCAT\r\nélan\r\n",
            "cat\rÉlan\rdog\r",
            "cat, Élan; dog,",
            "cat Élan\u{a0}dog",
            "sep=;\nWord;Count\n\"cat\";12\n\"Élan\";3\n;\n\"dog\";1\n",
            "# pets\n1. cat\n2) “Élan”\n• do\u{ad}g\n",
            "words\ncat\t\n'Élan'\t\n dog \t\n",
        ] {
            assert_eq!(spellings(text), ["cat", "Élan", "dog"], "{text:?}");
        }
    }

    #[test]
    fn skipped_entries_are_counted_and_named() {
        let list = WordList::read("cat\nice cream\nx-ray\ndog\nCat\nr2d2\nit’s\n").unwrap();
        let skipped: Vec<_> = list.skipped.iter().map(|it| (it.line, &*it.entry, it.reason)).collect();
        assert_eq!(
            skipped,
            [
                (2, "ice cream", "it holds a space"),
                (3, "x-ray", "it holds a hyphen"),
                (6, "r2d2", "it holds a digit"),
                (7, "it’s", "it holds an apostrophe")
            ]
        );
        assert_eq!((list.words.len(), list.skipped_count, list.duplicates), (2, 4, 1));
    }

    #[test]
    fn letters_are_the_same_in_either_case() {
        let mut list = WordList::read("Σας\nıi").unwrap();
        assert_eq!((&list.words[0].letters[..], &list.words[1].letters[..]), (&[0, 1, 0][..], &[2, 3][..]));
        assert_eq!((list.add("ΣΑΣ"), list.add("ας")), (Ok(0), Ok(2)));
        assert!(list.add("two words").is_err());
    }

    #[test]
    fn a_list_with_no_words_or_past_the_limit_is_refused() {
        assert!(WordList::read(" \n").unwrap_err().message().contains("empty"));
        assert!(WordList::read("12\n34").unwrap_err().message().contains("`12` on line 1"));
        assert_eq!(WordList::read(&"a".repeat(LIST_BYTES + 1)).unwrap_err(), too_long());
    }
}
