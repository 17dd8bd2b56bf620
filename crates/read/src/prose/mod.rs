//! The words round a puzzle. A sentence is parsed whole or not at all, and what is not is unread.
//!
//! `words` parts the text into words and formulas, and `sentences` has the `grammar` of each
//! language parse them into terms. `meaning` turns the terms into the puzzle's statements, rules and
//! question. `leftovers` judges the rest.

mod grammar;
mod leftovers;
mod meaning;
mod sentences;
mod words;

use std::collections::BTreeSet;
use std::ops::Range;

use sumsmith_model::limits::PROSE_WORDS;
use sumsmith_model::prose::printable;
use sumsmith_model::{Fault, Puzzle, Setting, message};

pub(crate) use grammar::{is_known_word, number_named};

use crate::builder::Builder;
use crate::glyph::{Glyph, span_of, trim};
use crate::line;
use crate::refusal::Unread;
use grammar::{Head, Term};
use leftovers::Judge;
use meaning::Context;
use sentences::{Sentence, Splitter};
use words::{Form, Item};

/// A whole text, or what stands round a working that has been read.
pub(crate) struct Passage<'a> {
    pub text: &'a str,
    pub glyphs: &'a [Glyph],
    /// The byte at which that working starts.
    pub working_at: Option<usize>,
    /// The bytes of what stands beside its rows.
    pub beside_rows: &'a [Range<usize>],
    pub as_typed: bool,
    /// An earlier reading of it found the base, so a sentence that names another is not understood.
    pub has_settled_base: bool,
}

/// What the words round a puzzle come to, beyond what they add to the puzzle itself.
#[derive(Default)]
pub(crate) struct Account {
    pub title: Option<String>,
    pub unread: Vec<Unread>,
    /// A base that they name and that the puzzle was not read in.
    pub base: Option<u8>,
    /// They ask for the value of `□`, which was read as a blank.
    pub asks_for_box: bool,
}

pub(crate) fn read(passage: &Passage, builder: &mut Builder) -> Result<Account, Fault> {
    let is_notation = !words::may_mislead(passage.glyphs)
        && builder
            .attempt(|builder| line::statements(passage.text, passage.glyphs, builder))
            .is_ok();
    let account = if is_notation {
        Account::default()
    } else {
        read_sentences(passage, builder)?
    };
    if !builder.has_calculation() && account.base.is_none() && !account.asks_for_box {
        return Err(no_equation(span_of(trim(passage.glyphs))));
    }
    Ok(account)
}

/// Judges lines of prose round a puzzle that takes no sentences, such as a grid. Those that start
/// before the byte `puzzle_at` may be its title.
pub(crate) fn judge(text: &str, glyphs: &[Glyph], puzzle_at: usize) -> Account {
    let builder = Builder::new(Default::default(), &[]);
    let items = words::of(text, glyphs, &builder);
    let no_words = BTreeSet::new();
    let mut sentences = Splitter::new(&items, &no_words).sentences();
    let says_nothing = |term: &Term| {
        *term == Term::Nothing || term.parts().is_some_and(|(head, _)| head == Head::Solve)
    };
    for sentence in &mut sentences {
        sentence.terms.retain(says_nothing);
    }
    let passage = Passage {
        text,
        glyphs,
        working_at: Some(puzzle_at),
        beside_rows: &[],
        as_typed: true,
        has_settled_base: true,
    };
    account_for(&passage, &items, &sentences, &Puzzle::default())
}

/// What a line of prose is, when it stands alone among the lines of a list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Remark {
    /// A title, a credit, or words that only introduce or encourage.
    Decoration,
    /// A rule, a condition or a question.
    Understood,
    Unread,
}

pub(crate) fn remark(text: &str, glyphs: &[Glyph]) -> Remark {
    let items = words::of(text, glyphs, &Builder::new(Default::default(), &[]));
    if items.len() > PROSE_WORDS {
        return Remark::Unread;
    }
    if judge(text, glyphs, text.len()).unread.is_empty() {
        return Remark::Decoration;
    }
    let sentences = Splitter::new(&items, &BTreeSet::new()).sentences();
    if sentences.iter().all(|sentence| !sentence.terms.is_empty()) {
        Remark::Understood
    } else {
        Remark::Unread
    }
}

fn no_equation(span: Range<usize>) -> Fault {
    Fault::new(span, message!("read-no-equation")).help(message!("read-try-an-example"))
}

fn read_sentences(passage: &Passage, builder: &mut Builder) -> Result<Account, Fault> {
    let mut items = words::of(passage.text, passage.glyphs, builder);
    if let Some(item) = items
        .iter()
        .filter(|item| item.form != Form::LineEnd)
        .nth(PROSE_WORDS)
    {
        return Err(Fault::limit(
            item.span(),
            message!("read-too-much-prose", limit = PROSE_WORDS),
        )
        .help(message!(
            "read-for-several-use-batch",
            option = Setting::Batch
        )));
    }
    find_questions(&mut items, builder);
    let context = Context::new(passage, &items, builder);
    let mut splitter = Splitter::new(&items, &context.puzzle_words);
    let mut sentences = splitter.sentences();
    part_title(&items, &mut sentences, &mut splitter);

    let mut outcome = meaning::read(&context, &mut sentences, builder)?;
    if !outcome.builder.has_calculation() && outcome.base.is_none() && !outcome.asks_for_box {
        sentences = with_calculations_apart(&items, sentences);
        outcome = meaning::read(&context, &mut sentences, builder)?;
    }
    *builder = outcome.builder;
    let account = Account {
        base: outcome.base,
        asks_for_box: outcome.asks_for_box,
        ..account_for(passage, &items, &sentences, &builder.puzzle)
    };
    if !builder.has_calculation() && account.base.is_none() && !account.asks_for_box {
        return Err(why_no_calculation(passage, &items, &account, builder));
    }
    Ok(account)
}

/// `A + B = ?` is a question if anything else can be the puzzle. Alone, it keeps its blank.
fn find_questions(items: &mut [Item], builder: &Builder) {
    let is_asked = |item: &Item| item.form == Form::Statement && item.asked().is_some();
    let is_other = |item: &Item| {
        item.form == Form::Statement && !is_asked(item)
            || item.looks_like_number() && item.glyphs.len() > 2
    };
    if builder.has_calculation() || items.iter().any(is_other) {
        for item in items {
            if is_asked(item) {
                item.form = Form::Asked;
            }
        }
    }
}

/// Parts `Dudeney's telegram: SEND + MORE = MONEY` at its colon, if only the rest is understood.
fn part_title(items: &[Item], sentences: &mut Vec<Sentence>, splitter: &mut Splitter) {
    let Some(first) = sentences.first().filter(|first| first.terms.is_empty()) else {
        return;
    };
    let Some(colon) = first
        .items
        .iter()
        .position(|&index| items[index].text == ":")
    else {
        return;
    };
    let rest = first.items[colon + 1..].to_vec();
    let terms = splitter.parse(&rest);
    if !terms.is_empty() && Judge::new(&Puzzle::default()).is_title(&first.of(items)[..colon]) {
        let stop = sentences[0].stop.take();
        sentences[0].items.truncate(colon + 1);
        sentences.insert(
            1,
            Sentence {
                items: rest,
                stop,
                terms,
                fits_grammar: true,
            },
        );
    }
}

/// When no sentence gives a calculation, each that stands in an unread sentence is taken out of it.
/// The words round it stay unread, and so the user sees what was found.
fn with_calculations_apart(items: &[Item], sentences: Vec<Sentence>) -> Vec<Sentence> {
    let mut parted = Vec::new();
    for sentence in sentences {
        if !sentence.terms.is_empty() {
            parted.push(sentence);
            continue;
        }
        let is_calculation = |index: usize| items[index].is_calculation();
        for part in sentence
            .items
            .chunk_by(|&left, &right| !is_calculation(left) && !is_calculation(right))
        {
            let mut terms = Vec::new();
            if is_calculation(part[0]) {
                terms.push(Term::apply(Head::States, vec![Term::Item(part[0])]));
            }
            if let &[label] = part
                && items[label].form == Form::Label
            {
                terms.push(Term::Nothing);
            }
            let is_last = part.last() == sentence.items.last();
            parted.push(Sentence {
                items: part.to_vec(),
                stop: if is_last { sentence.stop } else { None },
                fits_grammar: sentence.fits_grammar,
                terms,
            });
        }
    }
    parted
}

/// Finds the title, and what is unread.
fn account_for(
    passage: &Passage,
    items: &[Item],
    sentences: &[Sentence],
    puzzle: &Puzzle,
) -> Account {
    /// A title and a subtitle.
    const TITLE_LINES: usize = 2;
    let judge = Judge::new(puzzle);
    let mut account = Account::default();
    let mut is_above = true;
    for (index, sentence) in sentences.iter().enumerate() {
        let own = sentence.of(items);
        let last = sentence
            .stop
            .unwrap_or(sentence.items[sentence.items.len() - 1]);
        let span = own[0].span().start..items[last].span().end;
        is_above &= passage.working_at.is_none_or(|start| span.start < start);
        let says_nothing = sentence
            .terms
            .iter()
            .all(|term| !term.holds(&[Head::States, Head::Lets, Head::Is]));
        let ends_line = items
            .get(last + 1)
            .is_none_or(|next| next.form == Form::LineEnd)
            || items[last].text == ":";
        if index == 0
            && is_above
            && says_nothing
            && ends_line
            && sentence.terms.iter().all(|term| !term.is_question())
        {
            account.title = Some(printable(&passage.text[span.clone()]));
        } else if index == 0 && own[0].form == Form::Label {
            account.title = Some(printable(&passage.text[own[0].span()]));
        }
        is_above &= says_nothing;
        if !sentence.terms.is_empty()
            || !own.iter().any(|item| {
                item.glyphs
                    .iter()
                    .any(|glyph| glyph.is_symbol() || glyph.is_sign("□"))
            })
        {
            continue;
        }
        // Indented capitals above a working are more likely a row with a slip in it.
        let may_be_row = passage.working_at.is_some()
            && passage.text[..span.start].ends_with([' ', '\t'])
            && !own
                .iter()
                .any(|item| item.has_small() || item.text.starts_with(words::is_unspaced));
        let says_something = sentence.fits_grammar && !own[0].text.starts_with('=');
        let is_heading = is_above
            && !says_something
            && !may_be_row
            && index < TITLE_LINES
            && ends_line
            && items[last].text != ".";
        let is_beside_row = passage
            .beside_rows
            .iter()
            .any(|row| row.contains(&span.start));
        // The reader of a sum in columns has noted that it left out a row of carries.
        let is_carries = is_above
            && passage.working_at.is_some()
            && own
                .iter()
                .all(|item| item.text.chars().all(|digit| "012".contains(digit)));
        if is_carries
            || is_heading && judge.is_title(&own)
            || is_beside_row && judge.is_row_label(&own)
            || judge.is_credit(&own)
        {
            continue;
        }
        account
            .unread
            .push(judge.unread(&own, span.end, may_govern(items, sentences, index)));
    }
    account
}

/// Whether an unread sentence runs into a formula or follows a question, and so may change what that says.
fn may_govern(items: &[Item], sentences: &[Sentence], index: usize) -> bool {
    // What follows a question may say what to do with its answer.
    if sentences[..index]
        .iter()
        .flat_map(|earlier| &earlier.terms)
        .any(|term| term.holds(&[Head::Find, Head::HowMany, Head::Ways, Head::Total]))
    {
        return true;
    }
    let sentence = &sentences[index];
    let first = sentence.items[0];
    let last = sentence.items[sentence.items.len() - 1];
    let touches = |word: &Item, formula: Option<&Item>| {
        formula.is_some_and(Item::is_formula)
            && word.form != Form::Mark
            && !grammar::is_among("beside-calculation", &word.text)
    };
    let leads_to_condition = sentence.stop.is_none()
        && sentences.get(index + 1).is_some_and(|next| {
            next.of(items)
                .iter()
                .any(|item| item.form == Form::Statement && !item.is_calculation())
        });
    leads_to_condition
        || touches(&items[last], items.get(last + 1))
        || touches(&items[first], items[..first].last())
}

/// The fault of what comes nearest to an equation says more than that there is none.
fn why_no_calculation(
    passage: &Passage,
    items: &[Item],
    account: &Account,
    builder: &Builder,
) -> Fault {
    let nearest = items
        .iter()
        .find(|item| item.form == Form::Statement || item.has("+×") && account.unread.len() <= 1);
    let only = if let [only, _] = items {
        Some(only)
    } else {
        None
    };
    if let Some(item) = nearest.or(only)
        && let Err(fault) = line::statements(passage.text, item.glyphs, &mut builder.scratch())
    {
        return fault;
    }
    let Some(unread) = account.unread.iter().find(|unread| !unread.only_narrows) else {
        return no_equation(span_of(trim(passage.glyphs)));
    };
    let help = match &unread.nearest_form {
        Some(form) => message!("read-state-it-like", form = form),
        None => message!("read-state-it-in-signs"),
    };
    Fault::new(unread.span.clone(), message!("read-not-understood-at-all")).help(help)
}
