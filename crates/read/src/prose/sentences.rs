//! Parts the items of a text into sentences, and parses each one whole.

use std::collections::BTreeSet;

use super::grammar::{self, Input, Term};
use super::words::{Form, Item};

/// Steps of the parser for a whole text, and for one sentence. They bound the time that any text can take.
const TEXT_WORK: usize = 20_000_000;
const SENTENCE_WORK: usize = 1_500_000;
/// No sentence that a person writes has more items, and the parser's depth grows with them.
const LONGEST_SENTENCE: usize = 150;
/// A sentence may run over this many lines.
const MOST_LINES: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Sentence {
    /// The indices of its items. A question mark is among them, and no other end mark.
    pub items: Vec<usize>,
    /// The index of the mark that ends it, if one does.
    pub stop: Option<usize>,
    /// Everything that it can say; nothing if it is not understood.
    pub terms: Vec<Term>,
    /// A grammar takes it, even if what it says could not be used. It is then no title.
    pub fits_grammar: bool,
}

impl Sentence {
    pub fn of<'a, 'b>(&self, items: &'a [Item<'b>]) -> Vec<&'a Item<'b>> {
        self.items.iter().map(|&index| &items[index]).collect()
    }

    /// Whether it is equations and marks alone.
    pub fn is_bare(&self, items: &[Item]) -> bool {
        self.of(items)
            .iter()
            .all(|item| !matches!(item.form, Form::Word | Form::Expression))
    }
}

pub(super) struct Splitter<'a> {
    items: &'a [Item<'a>],
    puzzle_words: &'a BTreeSet<String>,
    work: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(items: &'a [Item<'a>], puzzle_words: &'a BTreeSet<String>) -> Self {
        Self {
            items,
            puzzle_words,
            work: TEXT_WORK,
        }
    }

    /// A line's end may or may not end a sentence, so the longest run of lines that parses is taken.
    pub fn sentences(&mut self) -> Vec<Sentence> {
        let fragments = self.fragments();
        let mut sentences = Vec::new();
        let mut rest = &fragments[..];
        while let Some(first) = rest.first() {
            let open_ended = rest
                .iter()
                .take(MOST_LINES)
                .take_while(|fragment| fragment.stop.is_none())
                .count();
            let longest = (open_ended + 1).min(rest.len());
            let parsed = (1..=longest)
                .rev()
                .find_map(|length| Some((self.joined(&rest[..length])?, length)));
            let (sentence, length) = parsed.unwrap_or_else(|| (first.clone(), 1));
            sentences.push(sentence);
            rest = &rest[length..];
        }
        sentences
    }

    /// The stretches between the ends of sentences and of lines.
    fn fragments(&self) -> Vec<Sentence> {
        let mut fragments = Vec::new();
        let mut current: Vec<usize> = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            if !matches!(item.form, Form::Stop | Form::LineEnd) {
                current.push(index);
                continue;
            }
            // The dot of `e.g.` ends no sentence, and nor does a mark just inside a bracket.
            let is_abbreviation =
                item.text == "." && index > 0 && abbreviates(&self.items[index - 1]);
            let is_bracketed = self
                .items
                .get(index + 1)
                .is_some_and(|next| next.text == ")");
            if current.is_empty() || item.form == Form::Stop && (is_abbreviation || is_bracketed) {
                continue;
            }
            if item.text == "?" {
                current.push(index);
            }
            fragments.push(Sentence {
                items: std::mem::take(&mut current),
                stop: (item.form == Form::Stop).then_some(index),
                terms: Vec::new(),
                fits_grammar: false,
            });
        }
        fragments
    }

    fn joined(&mut self, fragments: &[Sentence]) -> Option<Sentence> {
        let items: Vec<usize> = fragments
            .iter()
            .flat_map(|fragment| &fragment.items)
            .copied()
            .collect();
        let terms = self.parse(&items);
        (!terms.is_empty()).then(|| Sentence {
            items,
            stop: fragments[fragments.len() - 1].stop,
            terms,
            fits_grammar: true,
        })
    }

    pub fn parse(&mut self, indices: &[usize]) -> Vec<Term> {
        if let &[only] = indices
            && self.items[only].form == Form::Statement
        {
            return vec![Term::apply(grammar::Head::States, vec![Term::Item(only)])];
        }
        if indices.len() > LONGEST_SENTENCE {
            return Vec::new();
        }
        let allowed = self.work.min(SENTENCE_WORK);
        let mut left = allowed;
        let terms = grammar::parse(
            &Input::new(self.items, indices, self.puzzle_words),
            &mut left,
        );
        self.work -= allowed - left;
        terms
    }
}

fn abbreviates(item: &Item) -> bool {
    item.form == Form::Word && item.has_small() && grammar::is_among("abbreviation", &item.text)
}
