//! Finds every way in which a sentence fits a grammar. What each category matches at each place is
//! worked out once.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::file::{Grammar, ItemKind, Part, Piece, has_stem};
use super::is_known_word;
use super::term::Term;
use crate::glyph::spelling;
use crate::prose::words::{Form, Item};

/// A sentence that fits in more ways than this is not understood.
const MOST_MATCHES: usize = 200;

/// A sentence, ready to be parsed.
pub(crate) struct Input<'a> {
    slots: Vec<Slot<'a>>,
}

struct Slot<'a> {
    /// Its text, if it can be a word of a grammar.
    word: Option<&'a str>,
    /// What else it can be.
    kinds: Vec<ItemKind>,
    /// The index of its item in the whole text.
    item: usize,
}

impl<'a> Input<'a> {
    /// `puzzle_words` are the words of the calculation, as they are typed. `FOUR` is then no numeral.
    pub fn new(items: &'a [Item], indices: &[usize], puzzle_words: &BTreeSet<String>) -> Self {
        let slot = |&index: &usize| {
            let item = &items[index];
            let is_puzzle_word =
                item.form == Form::Word && puzzle_words.contains(&spelling(item.glyphs));
            let can_be_prose = matches!(item.form, Form::Word | Form::Mark | Form::Stop)
                && (!is_puzzle_word || item.has_small());
            Slot {
                word: (can_be_prose || item.text == "-").then_some(item.text.as_str()),
                kinds: kinds_of(item, is_puzzle_word),
                item: index,
            }
        };
        Self {
            slots: indices.iter().map(slot).collect(),
        }
    }

    pub(super) fn of_words(words: &[&'a str]) -> Self {
        let slot = |&word: &&'a str| Slot {
            word: Some(word),
            kinds: Vec::new(),
            item: 0,
        };
        Self {
            slots: words.iter().map(slot).collect(),
        }
    }

    /// Whether the grammar has every word that can be nothing else.
    pub(super) fn may_be_in(&self, grammar: &Grammar) -> bool {
        let is_foreign = |word: &str| word.starts_with(char::is_alphabetic) && !grammar.knows(word);
        !self
            .slots
            .iter()
            .any(|slot| slot.kinds.is_empty() && slot.word.is_some_and(is_foreign))
    }
}

fn kinds_of(item: &Item, is_puzzle_word: bool) -> Vec<ItemKind> {
    let is_only = |signs: &str| {
        item.glyphs
            .iter()
            .all(|glyph| glyph.is_digit() || glyph.is_space() || glyph.is_sign(signs))
    };
    let has_digits = item.glyphs.iter().any(|glyph| glyph.is_digit());
    match item.form {
        Form::Statement => vec![ItemKind::Statement],
        Form::Asked => vec![ItemKind::Asked],
        Form::Label => vec![ItemKind::Label],
        Form::Word if item.is_figures() => vec![ItemKind::Figures],
        Form::Word if item.glyphs.len() > 1 && !has_digits && is_only("_()") => {
            vec![ItemKind::AnswerLine]
        }
        Form::Word | Form::Expression if has_digits && is_only("-~.…()[]") => {
            vec![ItemKind::Dashed]
        }
        Form::Expression => vec![ItemKind::Formula],
        // Whether a word in no lexicon is a number, as in "the three-digit number abc", is for its meaning to show.
        Form::Word if is_puzzle_word || item.looks_like_number() || !is_known_word(&item.text) => {
            vec![ItemKind::Formula]
        }
        _ => Vec::new(),
    }
}

/// One way to have matched part of a pattern.
#[derive(Clone, PartialEq)]
struct Progress {
    position: usize,
    captures: Vec<Term>,
}

/// Where a match of a category ends, and what it says.
type Match = (usize, Term);

pub(super) struct Parser<'a> {
    grammar: &'a Grammar,
    slots: &'a [Slot<'a>],
    /// By category and position.
    known: BTreeMap<(usize, usize), Rc<[Match]>>,
    work: &'a mut usize,
}

impl<'a> Parser<'a> {
    pub fn new(grammar: &'a Grammar, input: &'a Input, work: &'a mut usize) -> Self {
        Self {
            grammar,
            slots: &input.slots,
            known: BTreeMap::new(),
            work,
        }
    }

    /// What the whole input can say as this category.
    pub fn whole(&mut self, category: &str) -> Vec<Term> {
        let Some(category) = self.grammar.index_of(category) else {
            return Vec::new();
        };
        let matches = self.category(category, 0);
        let whole = matches.iter().filter(|(end, _)| *end == self.slots.len());
        whole.map(|(_, term)| term.clone()).collect()
    }

    /// Whether some part of the input is of this category.
    pub fn occurs(&mut self, category: &str) -> bool {
        let Some(category) = self.grammar.index_of(category) else {
            return false;
        };
        (0..self.slots.len()).any(|position| !self.category(category, position).is_empty())
    }

    fn category(&mut self, category: usize, position: usize) -> Rc<[Match]> {
        if let Some(matches) = self.known.get(&(category, position)) {
            return Rc::clone(matches);
        }
        // A rule that starts with its own category finds this, and so matches nothing.
        self.known.insert((category, position), Rc::new([]));
        let mut matches = Vec::new();
        for rule in &self.grammar.rules[category] {
            let start = Progress {
                position,
                captures: vec![Term::Nothing; rule.captures],
            };
            let mut ends = Vec::new();
            self.advance(&rule.pattern, &start, &mut ends);
            for end in ends {
                let found = (end.position, rule.meaning.filled(&end.captures));
                if !matches.contains(&found) {
                    matches.push(found);
                }
            }
        }
        let matches: Rc<[Match]> = matches.into();
        self.known.insert((category, position), Rc::clone(&matches));
        matches
    }

    /// Adds to `ends` each way to match a piece after some progress.
    fn advance(&mut self, piece: &Piece, from: &Progress, ends: &mut Vec<Progress>) {
        if *self.work == 0 {
            return;
        }
        *self.work -= 1;
        let slot = self.slots.get(from.position);
        let word = slot.and_then(|slot| slot.word);
        match piece {
            Piece::Word(wanted) if word == Some(wanted) => {
                self.add(from.past(from.position + 1), ends)
            }
            Piece::Stem(stem) if word.is_some_and(|word| has_stem(word, stem)) => {
                self.add(from.past(from.position + 1), ends)
            }
            Piece::Word(_) | Piece::Stem(_) => {}
            Piece::Part(Part::Item(kind), capture) => {
                if let Some(slot) = slot.filter(|slot| slot.kinds.contains(kind)) {
                    self.add(
                        from.past(from.position + 1)
                            .with(*capture, Term::Item(slot.item)),
                        ends,
                    );
                }
            }
            Piece::Part(Part::Category(category), capture) => {
                for (end, term) in self.category(*category, from.position).iter() {
                    self.add(from.past(*end).with(*capture, term.clone()), ends);
                }
            }
            Piece::Sequence(pieces) => self.sequence(pieces, from, ends),
            Piece::Choice(choices) => {
                for choice in choices {
                    self.advance(choice, from, ends);
                }
            }
            Piece::Optional(inner) => {
                self.add(from.clone(), ends);
                self.advance(inner, from, ends);
            }
            Piece::Repeated(inner) => {
                let mut reached = vec![from.clone()];
                let mut next = 0;
                while let Some(progress) = reached.get(next).cloned() {
                    self.advance(inner, &progress, &mut reached);
                    self.add(progress, ends);
                    next += 1;
                }
            }
        }
    }

    fn sequence(&mut self, pieces: &[Piece], from: &Progress, ends: &mut Vec<Progress>) {
        let mut reached = Vec::new();
        self.advance(&pieces[0], from, &mut reached);
        for piece in &pieces[1..] {
            for progress in std::mem::take(&mut reached) {
                self.advance(piece, &progress, &mut reached);
            }
        }
        for progress in reached {
            self.add(progress, ends);
        }
    }

    fn add(&mut self, progress: Progress, ends: &mut Vec<Progress>) {
        *self.work = self.work.saturating_sub(ends.len());
        if ends.len() == MOST_MATCHES {
            // To drop a match could hide an ambiguity, so the whole parse is given up.
            *self.work = 0;
        } else if !ends.contains(&progress) {
            ends.push(progress);
        }
    }
}

impl Progress {
    fn past(&self, position: usize) -> Self {
        Self {
            position,
            captures: self.captures.clone(),
        }
    }

    fn with(mut self, capture: Option<usize>, term: Term) -> Self {
        if let Some(index) = capture {
            self.captures[index] = term;
        }
        self
    }
}
