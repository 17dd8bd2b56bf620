//! Word lists, as editors and spreadsheets save them.

mod entries;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use super::case::Casing;
use super::glyph::{Glyph, Kind, scan, trim};
use sumsmith_model::limits::{LIST_BYTES, LIST_WORD_LETTERS};
use sumsmith_model::prose::{clipped, counted, grouped};
use sumsmith_model::{Error, ErrorKind};

/// How many skipped entries are kept by name; all are counted.
const NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// As first typed, in NFC and without invisible characters.
    pub spelling: String,
    /// Indices into the list's alphabet, from the left.
    pub letters: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// From 1.
    pub line: usize,
    /// Printable, and clipped if long.
    pub entry: String,
    pub reason: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct WordList {
    /// Different words, in the order of the text.
    pub words: Vec<Listed>,
    /// Each letter as first typed.
    pub alphabet: Vec<String>,
    /// The first of the entries that are not words.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// Entries that repeat an earlier word, in any case.
    pub duplicates: usize,
    /// Which part of a table the words were taken from.
    source: Option<String>,
    casing: Casing,
    /// A letter's index by its key.
    indices: BTreeMap<String, u32>,
    seen: BTreeSet<Vec<u32>>,
}

pub fn too_long() -> Error {
    ErrorKind::TooLong.because(format!(
        "this word list is past the limit of {} MiB",
        LIST_BYTES >> 20
    ))
}

impl WordList {
    /// A list with no word in it is an error.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > LIST_BYTES {
            return Err(too_long());
        }
        let found = entries::of(text);
        let turkish = found
            .entries
            .iter()
            .filter(|entry| entry.text.contains(['ı', 'İ']))
            .count();
        // One borrowed name does not make a long list Turkish.
        let casing = if turkish > found.entries.len() / 50 {
            Casing::Turkish
        } else {
            Casing::Usual
        };
        let mut list = Self {
            source: found.note,
            casing,
            ..Self::default()
        };
        for entry in &found.entries {
            match list.spell(&entry.text, trim(&scan(&entry.text))) {
                Ok(word) if list.seen.insert(word.letters.clone()) => list.words.push(word),
                Ok(_) => list.duplicates += 1,
                Err(reason) => list.skip(&entry.text, entry.line, reason),
            }
        }
        match (list.words.is_empty(), list.skipped.first()) {
            (false, _) => Ok(list),
            (true, None) => {
                Err(ErrorKind::Input.because("there are no words here: the list is empty"))
            }
            (
                true,
                Some(Skipped {
                    line,
                    entry,
                    reason,
                }),
            ) => Err(ErrorKind::Input
                .because(format!(
                    "there are no words here: `{entry}` on line {line} is not one, since {reason}"
                ))
                .with_help("put one word on each line, or commas between them")),
        }
    }

    /// What was left out of the list, and why.
    pub fn notes(&self) -> Vec<String> {
        let named = |it: &Skipped| {
            format!(
                "skipped `{}` on line {} of the word list: {}",
                it.entry, it.line, it.reason
            )
        };
        let (unnamed, repeats) = (
            (self.skipped_count - self.skipped.len()) as u64,
            self.duplicates as u64,
        );
        let mut notes: Vec<_> = self
            .source
            .iter()
            .cloned()
            .chain(self.skipped.iter().map(named))
            .collect();
        notes.extend((unnamed > 0).then(|| format!("skipped {} more", grouped(unnamed))));
        notes.extend(
            (repeats > 0)
                .then(|| format!("left out {} of an earlier word", counted(repeats, "repeat"))),
        );
        notes
    }

    /// The index of a word that an option names. It is added if the list lacks it.
    pub fn add(&mut self, typed: &str) -> Result<usize, Error> {
        if self.alphabet.is_empty() && typed.contains(['ı', 'İ']) {
            self.casing = Casing::Turkish;
        }
        let word = self.spell(typed, trim(&scan(typed)));
        let word = word.map_err(|reason| {
            ErrorKind::Options.because(format!("`{}` is not a word: {reason}", clipped(typed)))
        })?;
        Ok(self
            .words
            .iter()
            .position(|known| known.letters == word.letters)
            .unwrap_or_else(|| {
                self.seen.insert(word.letters.clone());
                self.words.push(word);
                self.words.len() - 1
            }))
    }

    /// Each letter of the alphabet as a capital.
    pub fn capitals(&self) -> Vec<String> {
        self.alphabet
            .iter()
            .map(|letter| self.casing.capital(letter))
            .collect()
    }

    /// Appends the words of another list that this one lacks.
    pub fn extend(&mut self, other: &Self) {
        for Listed { spelling, .. } in &other.words {
            let word = self.spell(spelling, &scan(spelling)).ok();
            self.words
                .extend(word.filter(|word| self.seen.insert(word.letters.clone())));
        }
    }

    fn skip(&mut self, entry: &str, line: usize, reason: &'static str) {
        self.skipped_count += 1;
        if self.skipped.len() < NAMED {
            self.skipped.push(Skipped {
                line,
                entry: clipped(entry),
                reason,
            });
        }
    }

    fn spell(&mut self, text: &str, entry: &[Glyph]) -> Result<Listed, &'static str> {
        if let Some(odd) = entry
            .iter()
            .find(|glyph| !matches!(glyph.kind, Kind::Letter(_) | Kind::Picture))
        {
            return Err(match odd.kind {
                Kind::Digit(_) => "it holds a digit",
                Kind::Sign('-') => "it holds a hyphen",
                Kind::Sign('\'') => "it holds an apostrophe",
                Kind::Sign(_) => "it holds a sign",
                _ => "it holds a space",
            });
        }
        if entry.is_empty() || entry.len() > LIST_WORD_LETTERS {
            return Err(if entry.is_empty() {
                "it is empty"
            } else {
                "it is too long"
            });
        }
        let mut word = Listed {
            spelling: String::new(),
            letters: Vec::new(),
        };
        let has_small = entry.iter().any(|glyph| glyph.char().is_lowercase());
        for glyph in entry {
            let start = word.spelling.len();
            match glyph.kind {
                // In a puzzle with no other Turkish letter, it would be read as the capital of i.
                Kind::Letter('I') if self.casing == Casing::Turkish && has_small => {
                    word.spelling.push('ı')
                }
                Kind::Letter(letter) => word.spelling.push(letter),
                _ => word.spelling += &text[glyph.span.clone()],
            }
            let name = &word.spelling[start..];
            let key = self.casing.key(name);
            word.letters
                .push(self.indices.get(&key).copied().unwrap_or_else(|| {
                    self.indices.insert(key.clone(), self.alphabet.len() as u32);
                    self.alphabet.push(name.into());
                    self.alphabet.len() as u32 - 1
                }));
        }
        Ok(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spellings(text: &str) -> Vec<String> {
        WordList::read(text)
            .unwrap()
            .words
            .into_iter()
            .map(|word| word.spelling)
            .collect()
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
            "Pets,\nword,count\ncat,\nÉlan,1\ndog,2\n",
            "Meaning,Word\nfeline,cat\n\"dash, verve\",Élan\nhound,dog\n",
            "Animal\tLegs\ncat\t4\nÉlan\t4\ndog\t4\n",
            "cat,a small pet\nÉlan,dash and verve\ndog,a larger pet\n",
            "3\ncat/SM\nÉlan\tpo:noun\ndog/M\n",
            "3\rcat/SM\rÉlan\rdog/M\r",
            "cat 900\nÉlan 12\ndog 7\n",
            "1. cat   2. Élan\n3. dog\n",
            "words\ncat\t\n'Élan'\t\n dog \t\n",
        ] {
            assert_eq!(spellings(text), ["cat", "Élan", "dog"], "{text:?}");
        }
    }

    #[test]
    fn skipped_entries_are_counted_and_named() {
        let list = WordList::read("cat\nice cream\nx-ray\ndog\nCat\nr2d2\nit’s\n").unwrap();
        let skipped: Vec<_> = list
            .skipped
            .iter()
            .map(|it| (it.line, &*it.entry, it.reason))
            .collect();
        assert_eq!(
            skipped,
            [
                (2, "ice cream", "it holds a space"),
                (3, "x-ray", "it holds a hyphen"),
                (6, "r2d2", "it holds a digit"),
                (7, "it’s", "it holds an apostrophe")
            ]
        );
        assert_eq!(
            (list.words.len(), list.skipped_count, list.duplicates),
            (2, 4, 1)
        );
    }

    #[test]
    fn letters_are_the_same_in_either_case() {
        let mut list = WordList::read("Σας\nıi").unwrap();
        assert_eq!(
            (&list.words[0].letters[..], &list.words[1].letters[..]),
            (&[0, 1, 0][..], &[2, 3][..])
        );
        assert_eq!((list.add("ΣΑΣ"), list.add("ας")), (Ok(0), Ok(2)));
        assert!(list.add("two words").is_err());
    }

    #[test]
    fn turkish_letters_keep_their_own_capitals() {
        let list = WordList::read("ılık\nILIK\nİki\niki").unwrap();
        assert_eq!(
            (list.capitals().concat(), list.duplicates),
            ("ILKİ".into(), 2)
        );
        assert_eq!(WordList::read("Iris").unwrap().capitals().concat(), "IRS");
    }

    #[test]
    fn a_list_with_no_words_or_past_the_limit_is_refused() {
        assert!(
            WordList::read(" \n")
                .unwrap_err()
                .message()
                .contains("empty")
        );
        assert!(
            WordList::read("12\n34")
                .unwrap_err()
                .message()
                .contains("`12` on line 1")
        );
        assert_eq!(
            WordList::read(&"a".repeat(LIST_BYTES + 1)).unwrap_err(),
            too_long()
        );
    }
}
