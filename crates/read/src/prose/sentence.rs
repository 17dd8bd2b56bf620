//! One sentence, and which of its items have been accounted for.

use std::ops::Range;

use super::items::{Form, Item};
use super::roles::Mark;
use super::vocabulary::{
    ANSWERS, CONDITIONS, DOUBTS, EXAMPLES, FOLLOWERS, LINKS, OPERATIONS, YES_OR_NO, is_filler,
};
use crate::glyph::{Glyph, span_of};
use sumsmith_model::prose::number_named;

/// How far back or ahead a word has a bearing.
const REACH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    None,
    /// It is in a phrase, which may yet turn out not to apply.
    Matched,
    Read,
}

/// Why what follows may only show the form of an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    Example,
    Answer,
}

pub(super) struct Sentence<'a> {
    pub(super) items: &'a [Item<'a>],
    pub(super) uses: Vec<Use>,
    /// For each item, whether it is written as the puzzle's numbers are.
    pub(super) is_number: Vec<bool>,
    /// For each item, whether it is one of the puzzle's letters or words.
    pub(super) is_name: Vec<bool>,
    /// For each item, any cue that stands before it, here or on a line that ends in a colon.
    pub(super) cues: Vec<Option<Cue>>,
    /// It is equations and marks alone.
    pub(super) is_bare: bool,
}

pub(super) fn sentences<'a>(items: &'a [Item<'a>]) -> Vec<Sentence<'a>> {
    let (mut all, mut cue) = (Vec::new(), None);
    // The dots of `1, 2, ..., 9` and of `e.g.` end no sentence, and nor does a mark inside brackets.
    let goes_on = |at: usize| {
        let around = || items[at.saturating_sub(1)..].iter().take(3);
        let is_bracketed = items.get(at + 1).is_some_and(|next| next.text == ")");
        is_bracketed
            || items[at].is(". …")
                && (around().any(|it| it.text == ",")
                    || around().filter(|it| it.text == ".").count() > 1
                    || at > 0 && items[at - 1].is("e.g i.e z.b"))
    };
    let mut start = 0;
    for end in
        (0..items.len()).filter(|&at| items[at].form == Form::Mark(Mark::Stop) && !goes_on(at))
    {
        let items = &items[std::mem::replace(&mut start, end + 1)..=end];
        if items.len() == 1 {
            continue;
        }
        let mut cues = Vec::with_capacity(items.len());
        for item in items {
            cues.push(cue);
            let has = |words: &str| {
                item.is(words)
                    || item.form == Form::Unspaced
                        && words.split(' ').any(|it| item.text.contains(it))
            };
            cue = match cue {
                _ if has(EXAMPLES) => Some(Cue::Example),
                None if has(ANSWERS) => Some(Cue::Answer),
                Some(Cue::Answer) if item.is(CONDITIONS) => None,
                cue => cue,
            };
        }
        let is_hinted = items[0].is(CONDITIONS) && items[1].text == ":";
        let is_bare = items[usize::from(is_hinted)..]
            .iter()
            .all(|item| item.states() || item.is_mark() || item.form == Form::Label);
        cue = cue.filter(|_| is_bare || items[items.len() - 2].form == Form::Mark(Mark::Colon));
        all.push(Sentence {
            items,
            uses: vec![Use::None; items.len()],
            is_number: vec![false; items.len()],
            is_name: vec![false; items.len()],
            cues,
            is_bare,
        });
    }
    all
}

impl<'a> Sentence<'a> {
    pub(super) fn mark(&mut self, items: Range<usize>, used: Use) {
        self.uses[items].fill(used);
    }

    /// The items round these, as far as a mark or a word such as `and`.
    pub(super) fn clause(&self, items: &Range<usize>) -> Range<usize> {
        let goes_on = |at: &usize| {
            self.uses[*at] != Use::None
                || !self.items[*at].is_mark() && !self.items[*at].is("and but where when if")
        };
        let before = (0..items.start)
            .rev()
            .take(REACH)
            .take_while(goes_on)
            .count();
        items.start - before
            ..items.end
                + (items.end..self.items.len())
                    .take(REACH)
                    .take_while(goes_on)
                    .count()
    }

    /// The words of this clause that no phrase has taken.
    pub(super) fn loose(&self, items: &Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let items = items.clone();
        self.clause(&items)
            .filter(move |at| !items.contains(at) && self.uses[*at] == Use::None)
    }

    /// Whether a word beside these denies them, or leaves them open.
    pub(super) fn is_in_doubt(&self, items: &Range<usize>) -> bool {
        self.loose(items).any(|at| self.items[at].is(DOUBTS))
    }

    /// Whether it asks if its statement holds: `Is A > B?`
    pub(super) fn asks_whether(&self, items: &Range<usize>) -> bool {
        let before = || {
            self.loose(items)
                .filter(|&at| at < items.start)
                .map(|at| &self.items[at])
        };
        self.items[self.items.len() - 1].text == "?"
            && before().next().is_some_and(|first| first.is(YES_OR_NO))
            && !before().any(|item| item.is(CONDITIONS))
    }

    /// Whether words beside a formula do more arithmetic with it: `twice AB = CD`, `A = 1, 2 or 3`.
    pub(super) fn is_part_of_more(&self, items: &Range<usize>) -> bool {
        let before = |back: usize| items.start.checked_sub(back).map(|at| &self.items[at]);
        let mut after = self.items[items.end..]
            .iter()
            .take(2)
            .filter(|item| item.form != Form::Mark(Mark::Aside));
        let is_operation = |item: &Item| item.is(OPERATIONS);
        let is_of = before(1).is_some_and(|it| it.is("of by"))
            && before(2).is_some_and(|it| {
                is_operation(it)
                    || it.is("square cube root reverse digits digit sum product multiple")
            });
        let is_listed = matches!(&self.items[items.end..], [comma, next, joint, ..] if comma.text == "," && next.text.parse::<u32>().is_ok() && joint.is(", or"));
        is_of
            || is_listed
            || before(1).is_some_and(is_operation)
            || after.next().is_some_and(is_operation)
    }

    /// Whether what follows these shows that the phrase is whole.
    pub(super) fn ends_well(&self, items: &Range<usize>) -> bool {
        let next = &self.items[items.end.min(self.items.len() - 1)];
        next.is_mark() || next.is(FOLLOWERS) || next.states() || self.uses[items.end] != Use::None
    }

    /// The `A + B` of `A + B = ?`, or of a sentence that breaks off with `then A + B =`.
    pub(super) fn asked(&self, at: usize) -> Option<&'a [Glyph]> {
        let item = &self.items[at];
        let (last, left) = item.glyphs.split_last()?;
        let breaks_off = !self.is_bare
            && last.is_sign("=")
            && !left.is_empty()
            && item.text.matches('=').count() == 1;
        item.asked().or(Some(left).filter(|_| breaks_off))
    }

    pub(super) fn is_quoted(&self, at: usize) -> bool {
        self.items[..at]
            .iter()
            .rev()
            .take(REACH)
            .filter(|item| item.form == Form::Mark(Mark::Quote))
            .count()
            % 2
            == 1
    }

    /// Whether a lone `A` or `I` here is the English word.
    pub(super) fn is_article(&self, at: usize) -> bool {
        let is_verb = |next: &Item| {
            next.is(FOLLOWERS) || next.is(LINKS) || next.is("cannot can't may as divisible not")
        };
        self.items[at].is("a i")
            && self
                .items
                .get(at + 1)
                .is_some_and(|next| next.form == Form::Word && !is_verb(next))
    }

    /// The bytes of the stretches that were not read and are more than decoration.
    pub(super) fn unread(&self) -> Vec<Range<usize>> {
        let all: Vec<usize> = (0..self.items.len())
            .filter(|&at| !self.items[at].glyphs.is_empty())
            .collect();
        let stretches =
            all.split(|&at| self.uses[at] == Use::Read || self.items[at].form == Form::Label);
        let is_whole = !self.uses.contains(&Use::Read);
        let bytes = |stretch: &[usize]| {
            let is_solid = |at: &&usize| {
                is_whole || !self.items[**at].is_mark() && !self.items[**at].is("if and where then")
            };
            let (first, last) = (
                &self.items[*stretch.iter().find(is_solid)?],
                &self.items[*stretch.iter().rfind(is_solid)?],
            );
            Some(span_of(first.glyphs).start..span_of(last.glyphs).end)
        };
        stretches
            .filter(|stretch| !self.is_decoration(stretch))
            .filter_map(bytes)
            .collect()
    }

    /// Filler and marks, with at most one list of the puzzle's letters: `where A and B are digits`.
    fn is_decoration(&self, stretch: &[usize]) -> bool {
        let is_name = |at: usize| self.is_name[at];
        let has = |words: &str| stretch.iter().any(|&at| self.items[at].is(words));
        let names = stretch.iter().filter(|&&at| is_name(at)).count();
        // A solution shows every letter's digit, and answers nothing more particular.
        let asks = has("what what's which how find determine") && (names == 1 || has("sum"));
        if asks || stretch.iter().any(|&at| self.uses[at] == Use::Matched) {
            return false;
        }
        let is_void = |at: usize| {
            let item = &self.items[at];
            let is_count = number_named(&item.text).is_some()
                && !item.glyphs[0].is_digit()
                && self
                    .items
                    .get(at + 1)
                    .is_some_and(|next| next.is("digits letters numbers"));
            item.is_mark()
                || is_filler(&item.text)
                || is_name(at)
                || is_count
                || !item
                    .glyphs
                    .iter()
                    .any(|it| it.is_symbol() || it.is_sign("□"))
        };
        let from_first = stretch.iter().skip_while(|&&at| !is_name(at));
        let mut after_list =
            from_first.skip_while(|&&at| is_name(at) || self.items[at].is(", and"));
        stretch.iter().all(|&at| is_void(at)) && !after_list.any(|&at| is_name(at))
    }
}
