//! The words round a puzzle. Equations are found in prose of any language, a few English phrases are
//! understood, and whatever else says anything is kept as unread.

mod account;
mod conditions;
mod formulas;
mod items;
mod phrases;
mod roles;
mod rules;
mod sentence;
mod vocabulary;

use std::collections::BTreeSet;

use super::builder::Builder;
use super::glyph::{span_of, trim};
use super::line;
pub(super) use account::Account;
pub(super) use formulas::Passage;
use formulas::has_small_letters;
use items::{Form, Item};
use phrases::{Matcher, Meaning, Phrase};
use sentence::{Sentence, Use};
use sumsmith_model::Writer;
use sumsmith_model::limits::PROSE_WORDS;
use sumsmith_model::prose::printable;
use sumsmith_model::{Fault, Setting};
use vocabulary::is_filler;

pub(super) fn read(passage: &Passage, builder: &mut Builder) -> Result<Account, Fault> {
    let Passage { text, glyphs, .. } = *passage;
    let mut account = Account::default();
    let is_typed = !items::may_mislead(glyphs)
        && builder
            .attempt(|builder| line::statements(text, glyphs, builder))
            .is_ok();
    if !is_typed {
        let items = items::of(text, glyphs, builder);
        if let Some(word) = items
            .iter()
            .filter(|item| !item.glyphs.is_empty())
            .nth(PROSE_WORDS)
        {
            let message = format!(
                "the text round this puzzle is past the limit of {PROSE_WORDS} words and marks"
            );
            return Err(Fault::limit(span_of(word.glyphs), message)
                .help("for several puzzles, use " + Setting::Batch));
        }
        let mut sentences = sentence::sentences(&items);
        passage.read_puzzle(&mut sentences, builder)?;
        read_words(passage, &mut sentences, &mut account, builder)?;
        account.title = title(passage, &sentences);
        sentences
            .iter()
            .flat_map(Sentence::unread)
            .for_each(|bytes| account.leave(&text[bytes]));
        if !builder.has_calculation() {
            // The fault of what comes nearest to an equation says more than that there is none.
            let nearest = items.iter().find(|item| item.states() || item.has("+×"));
            let only = items.first().filter(|_| items.len() == 2);
            if let Some(item) = nearest.or(only) {
                line::statements(text, item.glyphs, &mut builder.scratch())?;
                return Err(Fault::new(
                    span_of(item.glyphs),
                    "the words beside this equation change what it says",
                )
                .help("write all of it in signs, as in 2 * AB = CD"));
            }
        }
    }
    match builder.has_calculation() {
        true => Ok(account),
        false => Err(
            Fault::new(span_of(trim(glyphs)), "there is no equation here")
                .help("try SEND + MORE = MONEY"),
        ),
    }
}

/// Conditions come first, since they may bring in letters; `once` comes last, since it counts the digits.
fn read_words(
    passage: &Passage,
    sentences: &mut [Sentence],
    account: &mut Account,
    builder: &mut Builder,
) -> Result<(), Fault> {
    let text = passage.text;
    builder.closed = builder.has_calculation();
    let phrases = phrases_of(sentences, builder);
    for (sentence, phrases) in sentences.iter_mut().zip(&phrases) {
        let mut phrases = phrases
            .iter()
            .filter(|it| turn(it.meaning) == Turn::Conditions)
            .peekable();
        for at in 0..sentence.items.len() {
            if let Some(phrase) = phrases.next_if(|phrase| phrase.items.start == at) {
                settle(sentence, phrase, |sentence| {
                    builder
                        .attempt(|builder| {
                            conditions::state(text, sentence, phrase, builder).ok_or(())
                        })
                        .ok()
                });
            } else if sentence.items[at].states()
                && sentence.asked(at).is_none()
                && sentence.uses[at] == Use::None
            {
                passage.read_condition(sentence, at, builder);
            }
        }
    }
    builder.closed = true;
    let names = names(builder);
    for sentence in sentences.iter_mut() {
        let is_name = |(item, &is_number): (&Item, &bool)| is_number && names.contains(&item.text);
        sentence.is_name = sentence
            .items
            .iter()
            .zip(&sentence.is_number)
            .map(is_name)
            .collect();
    }
    for now in [Turn::Rules, Turn::Repeats, Turn::Questions] {
        for (sentence, phrases) in sentences.iter_mut().zip(&phrases) {
            for phrase in phrases.iter().filter(|it| turn(it.meaning) == now) {
                settle(sentence, phrase, |sentence| match phrase.meaning {
                    Meaning::Base => base(sentence, phrase, phrases, account, builder),
                    _ if now == Turn::Questions => {
                        conditions::ask(text, sentence, phrase, account, builder)
                    }
                    _ => rules::apply(text, sentence, phrase, builder),
                });
            }
            for at in (0..sentence.items.len())
                .filter(|_| now == Turn::Questions && builder.has_calculation())
                .collect::<Vec<_>>()
            {
                if sentence.uses[at] == Use::None {
                    passage.read_question(sentence, at, account, builder)?;
                }
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Conditions,
    Rules,
    Repeats,
    Questions,
}

fn turn(meaning: Meaning) -> Turn {
    match meaning {
        Meaning::Divisible
        | Meaning::NotDivisible
        | Meaning::Is
        | Meaning::Equals
        | Meaning::Differs => Turn::Conditions,
        Meaning::Once | Meaning::AtMostOnce => Turn::Repeats,
        Meaning::Find | Meaning::Greatest | Meaning::Least => Turn::Questions,
        _ => Turn::Rules,
    }
}

/// Takes a phrase if nothing beside it casts doubt on it, and `take` can.
fn settle(
    sentence: &mut Sentence,
    phrase: &Phrase,
    take: impl FnOnce(&mut Sentence) -> Option<()>,
) {
    if !sentence.is_in_doubt(&phrase.items) && take(sentence).is_some() {
        sentence.mark(phrase.items.clone(), Use::Read);
    }
}

/// The puzzle's words and letters, in lower case.
fn names(builder: &Builder) -> BTreeSet<String> {
    let writer = Writer::letters(&builder.puzzle);
    let mut names: BTreeSet<_> = builder
        .puzzle
        .unknowns
        .iter()
        .map(|it| it.name.to_lowercase())
        .collect();
    builder
        .puzzle
        .each_number(&mut |word| _ = names.insert(writer.word(word).to_lowercase()));
    names
}

/// Tells the puzzle's numbers from words of prose, and finds each sentence's phrases.
fn phrases_of(sentences: &mut [Sentence], builder: &Builder) -> Vec<Vec<Phrase>> {
    let (words, is_in_small) = (names(builder), has_small_letters(builder));
    let mut all = Vec::new();
    for sentence in sentences {
        for (at, item) in sentence.items.iter().enumerate() {
            let has_unknown = item
                .glyphs
                .iter()
                .any(|it| it.is_symbol() && !it.is_digit() || it.is_sign("□#*_?"));
            sentence.is_number[at] = has_unknown
                && match item.form {
                    Form::Expression => is_in_small || !item.has_small(),
                    Form::Word if item.glyphs.len() == 1 => {
                        !sentence.is_article(at)
                            && (is_in_small || !item.has_small() || item.text != "a")
                    }
                    Form::Word if words.contains(&item.text) => is_in_small || !item.has_small(),
                    // `2345d` is a number, and `2nd` and `3-digit` are not.
                    Form::Word if item.has_small() => {
                        item.glyphs.iter().filter(|it| it.is_digit()).count() > 1
                            && !item.has("-")
                            && !["st", "nd", "rd", "th"]
                                .iter()
                                .any(|it| item.text.ends_with(it))
                    }
                    Form::Word => !is_filler(&item.text),
                    _ => false,
                };
        }

        let phrases = Matcher {
            items: sentence.items,
            is_number: &sentence.is_number,
        }
        .phrases();
        phrases
            .iter()
            .for_each(|phrase| sentence.mark(phrase.items.clone(), Use::Matched));
        all.push(phrases);
    }
    all
}

/// Another base has the whole text read again. That in which an answer is wanted is not the puzzle's.
fn base(
    sentence: &Sentence,
    phrase: &Phrase,
    all: &[Phrase],
    account: &mut Account,
    builder: &Builder,
) -> Option<()> {
    let base = u8::try_from(*phrase.parts.numbers.first()?)
        .ok()
        .filter(|base| (2..=36).contains(base))?;
    let follows_question = all.iter().any(|it| {
        turn(it.meaning) == Turn::Questions
            && (it.items.end..it.items.end + 3).contains(&phrase.items.start)
    });
    if follows_question && base == 10
        || sentence
            .loose(&phrase.items)
            .any(|at| sentence.items[at].is("answer express convert"))
    {
        return (base == 10).then_some(());
    }
    if base != builder.puzzle.base() {
        account.base.get_or_insert(base);
    }
    (base == builder.puzzle.base()).then_some(())
}

/// The first line, if it stands above the puzzle and none of it was read; or a label before the puzzle on that line.
fn title(passage: &Passage, sentences: &[Sentence]) -> Option<String> {
    let first_line = trim(
        trim(passage.glyphs)
            .split(|glyph| glyph.char() == '\n')
            .next()?,
    );
    let line = span_of(first_line);
    let items = sentences
        .iter()
        .flat_map(|it| it.items.iter().zip(&it.uses))
        .filter(|(item, _)| !item.glyphs.is_empty());
    let items: Vec<_> = items
        .take_while(|(item, _)| item.glyphs[0].span.start < line.end)
        .collect();
    let unused = items
        .iter()
        .take_while(|(_, used)| **used != Use::Read)
        .count();
    let (last, _) = items[..unused].last()?;
    let is_label = last.form == Form::Label || last.text == ":";
    let is_above = match passage.working_at {
        Some(start) => line.start < start && unused == items.len(),
        None => unused == items.len() || is_label,
    };
    is_above.then(|| printable(&passage.text[line.start..span_of(last.glyphs).end]))
}
