//! Word lists, as editors and spreadsheets save them.

mod entries;
mod hunspell;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use sumsmith_model::limits::{LIST_BYTES, LIST_WORD_LETTERS};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Argument, Budget, Error, ErrorKind, Message, message};

use crate::case::Casing;
use crate::glyph::{Glyph, Kind, scan, trim};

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
    pub flaw: Flaw,
}

/// Why an entry is no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    Digit,
    Hyphen,
    Apostrophe,
    Sign,
    Space,
    Empty,
    TooLong,
}

impl Flaw {
    /// A clause that says so.
    fn message(self) -> Message {
        message!("read-flaw", flaw = <&str>::from(self))
    }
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
    /// Which parts of the text the words were taken from.
    source_notes: Vec<Message>,
    casing: Casing,
    /// A letter's index by its key.
    indices: BTreeMap<String, u32>,
    seen: BTreeSet<Vec<u32>>,
}

/// The error for a list that is past its limit.
pub fn too_long() -> Error {
    ErrorKind::TooLong.because(message!("read-list-too-long", mebibytes = LIST_BYTES >> 20))
}

impl WordList {
    /// A list with no word in it is an error.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_within(text, &Budget::default())
    }

    /// The same, but it is an error too if the budget runs out.
    pub fn read_within(text: &str, budget: &Budget) -> Result<Self, Error> {
        Self::read_dictionary(text, None, budget)
    }

    /// The same for what may be a Hunspell dictionary. Its affix file says which entries are taboo
    /// or only parts of words; without one, only the English mark `!` is known.
    pub fn read_dictionary(
        text: &str,
        affixes: Option<&str>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        const ENTRIES_BETWEEN_LOOKS: usize = 2000;
        /// One borrowed name does not make a long list Turkish.
        const ENTRIES_TO_EACH_TURKISH: usize = 50;
        if text.len() > LIST_BYTES {
            return Err(too_long());
        }
        let found = hunspell::entries(text, affixes).unwrap_or_else(|| entries::of(text));
        let mut list = Self {
            source_notes: found.notes,
            ..Self::default()
        };
        let turkish = found
            .entries
            .iter()
            .filter(|entry| entry.text.contains(['ı', 'İ']))
            .count();
        if turkish > found.entries.len() / ENTRIES_TO_EACH_TURKISH {
            list.casing = Casing::Turkish;
        }
        for run in found.entries.chunks(ENTRIES_BETWEEN_LOOKS) {
            if let Some(stop) = budget.stop() {
                return Err(stop.into());
            }
            for entry in run {
                match list.spell(&entry.text) {
                    Ok(word) if list.seen.insert(word.letters.clone()) => list.words.push(word),
                    Ok(_) => list.duplicates += 1,
                    Err(flaw) => list.skip(&entry.text, entry.line, flaw),
                }
            }
        }
        if list.words.is_empty() {
            return Err(list.why_empty());
        }
        Ok(list)
    }

    fn why_empty(&self) -> Error {
        let Some(first) = self.skipped.first() else {
            return ErrorKind::Input.because(message!("read-list-empty"));
        };
        ErrorKind::Input
            .because(message!(
                "read-list-without-words",
                entry = &first.entry,
                line = first.line,
                flaw = first.flaw.message()
            ))
            .with_help(message!("read-one-word-a-line"))
    }

    /// What was left out of the list, and why.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = self.source_notes.clone();
        for skipped in &self.skipped {
            notes.push(message!(
                "read-list-skipped",
                entry = &skipped.entry,
                line = skipped.line,
                flaw = skipped.flaw.message()
            ));
        }
        let unnamed = self.skipped_count - self.skipped.len();
        if unnamed > 0 {
            notes.push(message!(
                "read-list-skipped-more",
                count = Argument::count(unnamed)
            ));
        }
        if self.duplicates > 0 {
            notes.push(message!(
                "read-list-repeats",
                count = Argument::count(self.duplicates)
            ));
        }
        notes
    }

    /// The index of a word that an option names. It is added if the list lacks it.
    pub fn add(&mut self, typed: &str) -> Result<usize, Error> {
        if self.alphabet.is_empty() && typed.contains(['ı', 'İ']) {
            self.casing = Casing::Turkish;
        }
        let word = self.spell(typed).map_err(|flaw| {
            ErrorKind::Options.because(message!(
                "read-not-a-word",
                entry = clipped(typed),
                flaw = flaw.message()
            ))
        })?;
        if let Some(index) = self
            .words
            .iter()
            .position(|known| known.letters == word.letters)
        {
            return Ok(index);
        }
        self.seen.insert(word.letters.clone());
        self.words.push(word);
        Ok(self.words.len() - 1)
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
        for listed in &other.words {
            if let Ok(word) = self.spell(&listed.spelling)
                && self.seen.insert(word.letters.clone())
            {
                self.words.push(word);
            }
        }
    }

    fn skip(&mut self, entry: &str, line: usize, flaw: Flaw) {
        self.skipped_count += 1;
        if self.skipped.len() < NAMED {
            let entry = clipped(entry);
            self.skipped.push(Skipped { line, entry, flaw });
        }
    }

    fn spell(&mut self, text: &str) -> Result<Listed, Flaw> {
        let glyphs = scan(text);
        let glyphs = trim(&glyphs);
        check_letters(glyphs)?;
        let mut word = Listed {
            spelling: String::new(),
            letters: Vec::new(),
        };
        let has_small = glyphs.iter().any(|glyph| glyph.char().is_lowercase());
        for glyph in glyphs {
            let start = word.spelling.len();
            match glyph.kind {
                // In a puzzle with no other Turkish letter, it would be read as the capital of i.
                Kind::Letter('I') if self.casing == Casing::Turkish && has_small => {
                    word.spelling.push('ı')
                }
                Kind::Letter(letter) => word.spelling.push(letter),
                _ => word.spelling += &text[glyph.span.clone()],
            }
            word.letters.push(self.index_of(&word.spelling[start..]));
        }
        Ok(word)
    }

    /// A letter's index in the alphabet, to which it is added if it is new.
    fn index_of(&mut self, letter: &str) -> u32 {
        *self
            .indices
            .entry(self.casing.key(letter))
            .or_insert_with(|| {
                self.alphabet.push(letter.into());
                self.alphabet.len() as u32 - 1
            })
    }
}

fn check_letters(glyphs: &[Glyph]) -> Result<(), Flaw> {
    for glyph in glyphs {
        return Err(match glyph.kind {
            Kind::Letter(_) | Kind::Picture => continue,
            Kind::Digit(_) => Flaw::Digit,
            Kind::Sign('-') => Flaw::Hyphen,
            Kind::Sign('\'') => Flaw::Apostrophe,
            Kind::Sign(_) => Flaw::Sign,
            Kind::Space | Kind::Tab | Kind::Newline => Flaw::Space,
        });
    }
    match glyphs.len() {
        0 => Err(Flaw::Empty),
        1..=LIST_WORD_LETTERS => Ok(()),
        _ => Err(Flaw::TooLong),
    }
}

#[cfg(test)]
mod tests {
    use sumsmith_locales::InEnglish;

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
            "cat;small, furry pet\nÉlan;dash, verve\ndog;loyal, larger pet\n",
            "Week 12 spellings\n1. cat\n2. Élan\nWeek 13\n3. dog\n",
            "Week 12 spellings\ncat Élan dog\n",
            "4\ncat/S po:noun\ndamn/S!\nÉlan po:noun\ndog\n",
            "cat 900\nÉlan 12\ndog 7\n",
            "1. cat   2. Élan\n3. dog\n",
            "words\ncat\t\n'Élan'\t\n dog \t\n",
        ] {
            assert_eq!(spellings(text), ["cat", "Élan", "dog"], "{text:?}");
        }
    }

    #[test]
    fn an_affix_file_says_which_entries_are_no_whole_words() {
        for (affixes, dictionary) in [
            (
                "ONLYINCOMPOUND o\nNEEDAFFIX h",
                "3\nHaus/T\narbeits/ozm\nhäus/hp",
            ),
            ("FLAG long\nNOSUGGEST --", "3\nHaus/T--X\nmerde/S.--"),
            ("FLAG num\nNEEDAFFIX 7", "3\nHaus/17,71\nhäus/3,7"),
            ("NOSUGGEST n\nAF 2\nAF T\nAF Tn", "3\nHaus/1\nMist/2"),
        ] {
            let list =
                WordList::read_dictionary(dictionary, Some(affixes), &Budget::default()).unwrap();
            let words: Vec<&str> = list.words.iter().map(|word| &*word.spelling).collect();
            assert_eq!(words, ["Haus"], "{affixes}");
        }
    }

    #[test]
    fn skipped_entries_are_counted_and_named() {
        let list = WordList::read("cat\nice cream\nx-ray\ndog\nCat\nr2d2\nit’s\n").unwrap();
        let skipped: Vec<_> = list
            .skipped
            .iter()
            .map(|skipped| (skipped.line, &*skipped.entry, skipped.flaw))
            .collect();
        assert_eq!(
            skipped,
            [
                (2, "ice cream", Flaw::Space),
                (3, "x-ray", Flaw::Hyphen),
                (6, "r2d2", Flaw::Digit),
                (7, "it’s", Flaw::Apostrophe)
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
                .english()
                .contains("empty")
        );
        assert!(
            WordList::read("12\n34")
                .unwrap_err()
                .english()
                .contains("`12` on line 1")
        );
        assert_eq!(
            WordList::read(&"a".repeat(LIST_BYTES + 1)).unwrap_err(),
            too_long()
        );
    }
}
