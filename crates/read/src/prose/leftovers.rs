//! Text that no rule of the grammar takes: it is a title, a credit or a label, or else it is unread.

use std::collections::BTreeSet;

use sumsmith_model::{Puzzle, Writer};

use super::grammar;
use super::words::{Form, Item, is_unspaced};
use crate::glyph::{Glyph, spelling};
use crate::refusal::Unread;

/// In words and marks. A letter of a script without spaces counts as a word.
const LONGEST_TITLE: usize = 10;
const LONGEST_CREDIT: usize = 16;

/// For each category of telling words, the notation that comes nearest. `X` stands for a number of the puzzle.
const NEAREST_FORMS: [(&str, &str); 15] = [
    ("about-total", "total X"),
    ("about-count", "how many X"),
    ("about-greatest", "maximize X"),
    ("about-least", "minimize X"),
    (
        "about-remainder",
        "X leaves a remainder of 1 when divided by 3",
    ),
    ("about-divisible", "X is divisible by 3"),
    ("about-digit-sum", "digitsum(X) = 9"),
    ("about-reverse", "reverse(X) > X"),
    ("about-base", "base 8"),
    ("about-leading", "leading-zeros any"),
    ("about-repeats", "shared-digits"),
    ("about-question", "find X"),
    ("about-alternatives", "odd(X) or X > 5"),
    ("about-parity", "even(X)"),
    ("about-digits", "digits 1-8"),
];

/// Judges what is left over, by the names that the puzzle has.
pub(super) struct Judge {
    /// The puzzle's words and letters, as they are typed.
    names: BTreeSet<String>,
    /// A word of the puzzle, to show a form with.
    example: String,
}

impl Judge {
    pub fn new(puzzle: &Puzzle) -> Self {
        let writer = Writer::letters(puzzle);
        let mut names: BTreeSet<String> = puzzle
            .letters()
            .map(|letter| puzzle.unknowns[letter].name.clone())
            .collect();
        let mut example = None;
        puzzle.each_number(&mut |word| {
            if word
                .unknowns()
                .any(|unknown| puzzle.unknowns[unknown].is_letter())
            {
                names.insert(writer.word(word));
                example.get_or_insert_with(|| writer.word(word));
            }
        });
        Self {
            names,
            example: example.unwrap_or_else(|| "AB".to_owned()),
        }
    }

    /// The first item that is a formula, or names a letter or a word of the puzzle.
    fn first_number<'a, 'b>(&self, items: &[&'a Item<'b>]) -> Option<&'a Item<'b>> {
        let is_number = |index: usize| {
            let item = items[index];
            let is_before_noun = items.get(index + 1).is_some_and(|next| {
                next.form == Form::Word
                    && next.has_small()
                    && !grammar::is_among("verb", &next.text)
            });
            let is_article = matches!(&*item.text, "a" | "i") && is_before_noun;
            let is_named = item.form == Form::Word
                && self.names.contains(&spelling(item.glyphs))
                && !item.text.starts_with(is_unspaced);
            is_named && !is_article
                || item.is_formula() && (item.has("+×*^□") || self.has_only_own_letters(item))
        };
        (0..items.len())
            .find(|&index| is_number(index))
            .map(|index| items[index])
    }

    fn has_only_own_letters(&self, item: &Item) -> bool {
        let mut letters = item
            .glyphs
            .iter()
            .filter(|glyph| glyph.is_letter())
            .peekable();
        letters.peek().is_some()
            && letters.all(|letter| self.names.contains(&letter.char().to_string()))
    }

    /// Whether these say nothing of digits, and so can only name the puzzle.
    pub fn is_title(&self, items: &[&Item]) -> bool {
        let starts_with_number = items
            .iter()
            .find(|item| item.form == Form::Word)
            .is_some_and(|first| first.is_figures());
        items.len() <= LONGEST_TITLE
            && self.is_idle(items)
            && self.first_number(items).is_none()
            && (!starts_with_number || items.len() == 1)
    }

    /// Whether these, beside a row of a working, only name that row.
    pub fn is_row_label(&self, items: &[&Item]) -> bool {
        let is_row_name = |item: &&Item| {
            grammar::is_among("row-name", &item.text) || self.names.contains(&spelling(item.glyphs))
        };
        let others: Vec<&Item> = items
            .iter()
            .copied()
            .filter(|item| !is_row_name(item))
            .collect();
        // A word that ends in a capital may be the row itself, cut off by a slip before it.
        let may_be_row = |item: &&Item| {
            item.glyphs
                .last()
                .is_some_and(|last| last.char().is_uppercase())
        };
        !others.iter().any(may_be_row)
            && others.len() <= LONGEST_TITLE
            && self.is_idle(&others)
            && self.first_number(&others).is_none()
            && (others.is_empty() || self.first_number(items).is_none())
    }

    /// Whether these say where the puzzle is from: `(Dudeney, 1924)` or `Source: a newspaper`.
    pub fn is_credit(&self, items: &[&Item]) -> bool {
        let is_year =
            |item: &&Item| item.is_figures() && matches!(item.text.parse(), Ok(1500..=2100));
        let words: Vec<&Item> = items
            .iter()
            .copied()
            .filter(|item| item.form != Form::Mark && item.text != "-")
            .collect();
        let is_set_off = words.len() < items.len() && items[0].form != Form::Word;
        let is_named = (1..=words.len().min(3)).any(|length| {
            let start: Vec<&str> = words[..length]
                .iter()
                .map(|item| item.text.as_str())
                .collect();
            grammar::is_among("credit", &start.join(" "))
                && words
                    .get(length)
                    .is_some_and(|next| !next.is_figures() || is_year(next))
        });
        items.len() <= LONGEST_CREDIT
            && (is_named || is_set_off && items.iter().any(is_year))
            && self.is_idle(items)
            && self.first_number(items).is_none()
    }

    /// Whether these have no word that a rule or a question would have.
    fn is_idle(&self, items: &[&Item]) -> bool {
        // The `no` of `Puzzle no. 9` denies nothing.
        let is_number_sign = |index: usize| {
            items[index].text == "no"
                && items
                    .get(index + 1)
                    .is_some_and(|next| next.is_figures() && next.text != "0")
        };
        let items: Vec<&Item> = (0..items.len())
            .filter(|&index| !is_number_sign(index))
            .map(|index| items[index])
            .collect();
        let items = &items[..];
        let has_range = items.iter().any(|item| {
            item.form == Form::Expression
                && item.glyphs.iter().any(Glyph::is_digit)
                && item.text.len() <= "(0-9)".len()
        });
        !has_range
            && !items.iter().any(|item| {
                item.text == "?" || item.form == Form::Statement && !item.text.starts_with('=')
            })
            && !grammar::mentions("narrowing", items)
            && !grammar::mentions("decisive", items)
    }

    /// `may_govern` says that it may be part of what stands beside it.
    pub fn unread(&self, items: &[&Item], end: usize, may_govern: bool) -> Unread {
        const GREATEST_BASE: u32 = 36;
        let is_small_number = |item: &&Item| {
            item.is_figures()
                && item
                    .text
                    .parse()
                    .is_ok_and(|number: u32| number <= GREATEST_BASE)
        };
        let is_new_number = |item: &&Item| {
            let is_prose = item.has_small() && grammar::is_known_word(&item.text)
                || item.text.starts_with(is_unspaced);
            item.form == Form::Expression
                && !item.has_small()
                && item.glyphs.iter().any(Glyph::is_letter)
                || item.glyphs.len() > 1 && !is_prose && self.has_only_own_letters(item)
        };
        let number = self.first_number(items);
        let is_decisive = may_govern
            || number.is_some()
            || items.iter().any(is_new_number)
            || items.iter().any(|item| {
                item.text == "?"
                    || item.form == Form::Statement
                    || item.has("+×^")
                    || is_small_number(item)
            })
            || grammar::mentions("decisive", items)
            || grammar::mentions("about-question", items)
                && !grammar::mentions("about-solution", items);
        let example = match number {
            Some(item) if item.form == Form::Word => spelling(item.glyphs),
            _ => self.example.clone(),
        };
        let nearest = NEAREST_FORMS
            .iter()
            .find(|(category, _)| grammar::mentions(category, items));
        Unread {
            span: items[0].span().start..end,
            only_narrows: !is_decisive,
            nearest_form: nearest.map(|(_, form)| form.replace('X', &example)),
        }
    }
}
