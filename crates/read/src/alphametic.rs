//! An alphametic's way through the stages, and the options that add to its text.

use std::borrow::Cow;

use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Error, Expr, Fault, Goal, LetterRules, Puzzle, Question, Setting, Writer, message,
};

use crate::builder::{Builder, PlainBases};
use crate::case::Casing;
use crate::directive::{self, Directive, Parted};
use crate::glyph::{Glyph, Kind, scan, span_of};
use crate::markup::Source;
use crate::prose::{self, Account, Passage};
use crate::refusal::Unread;
use crate::{ReadOptions, layout, line, other_kinds};

/// What bears on how every word is read, yet shows only once some have been.
#[derive(Clone, Copy, Default, PartialEq)]
struct Hindsight {
    /// The base that a sentence names.
    base: Option<u8>,
    /// The base that subscripts give the puzzle, and those of what has none.
    subscripts: Option<(u8, PlainBases)>,
    /// The question is about `□`, so all of them are one digit.
    box_is_letter: bool,
}

pub(crate) fn read(
    source: &Source,
    glyphs: &[Glyph],
    options: &ReadOptions,
) -> Result<(Puzzle, Vec<Unread>), Error> {
    let mut known = Hindsight::default();
    // Each turn learns one more thing, and forgets none.
    let (mut builder, account) = loop {
        let (builder, account) = read_text(source, glyphs, options, known)?;
        let mut learnt = known;
        if known.base.is_none() && account.base.is_some() {
            learnt.base = account.base;
        } else if account.asks_for_box && !known.box_is_letter {
            learnt.box_is_letter = true;
        } else if known.subscripts.is_none() {
            learnt.subscripts = bases_by_subscripts(&builder);
        }
        if learnt == known {
            break (builder, account);
        }
        known = learnt;
    };
    builder.settle_sharing();
    other_kinds::refuse_equations(source.text(), &builder.puzzle)
        .map_err(|fault| source.blame(fault))?;
    add_options(options, &mut builder)?;
    builder.puzzle.title = account.title;
    Ok((builder.finish(), account.unread))
}

fn read_text(
    source: &Source,
    glyphs: &[Glyph],
    options: &ReadOptions,
    known: Hindsight,
) -> Result<(Builder, Account), Error> {
    let blame = |fault| source.blame(fault);
    let mut glyphs = Cow::from(glyphs);
    if known.box_is_letter {
        for glyph in glyphs.to_mut() {
            if glyph.is_sign("□") {
                glyph.kind = Kind::Picture;
            }
        }
    }
    // The text's base gives the options' lists of digits their meaning, and then its other rules win.
    let mut named = LetterRules {
        base: known.base.or(options.base).unwrap_or(10),
        ..LetterRules::default()
    };
    let parted = directive::part(&glyphs, &mut named).map_err(blame)?;
    let base = known.subscripts.map_or(named.base, |(base, _)| base);
    let mut rules = options.letter_rules_in(base)?;
    if parted.body.len() < glyphs.len() {
        directive::part(&glyphs, &mut rules).map_err(blame)?;
    }
    rules.base = base;

    let mut builder = Builder::new(rules, &options.blanks);
    builder.casing = Casing::of(&glyphs);
    builder.usage.says_distinct = parted.says_distinct;
    if let Some((_, plain)) = known.subscripts {
        builder.plain = plain;
    }
    let account =
        read_parts(source.text(), &parted, options, known, &mut builder).map_err(blame)?;
    Ok((builder, account))
}

fn read_parts(
    text: &str,
    parted: &Parted,
    options: &ReadOptions,
    known: Hindsight,
    builder: &mut Builder,
) -> Result<Account, Fault> {
    let around = if options.as_typed {
        None
    } else {
        layout::read(text, &parted.body, builder)?
    };
    let passage = Passage {
        text,
        glyphs: around
            .as_ref()
            .map_or(&parted.body, |around| &around.glyphs),
        working_at: around.as_ref().map(|around| around.working_at),
        beside_rows: around.as_ref().map_or(&[], |around| &around.beside_rows),
        as_typed: options.as_typed,
        has_settled_base: known.base.is_some(),
    };
    let mut account = prose::read(&passage, builder)?;
    builder.closed = true;
    for &(directive, value) in &parted.later {
        if builder.puzzle.has_blanks() && value.iter().any(|glyph| glyph.is_sign("□")) {
            account.asks_for_box = true;
        }
        if account.asks_for_box || account.base.is_some() {
            break;
        }
        read_later(text, directive, value, builder)?;
    }
    Ok(account)
}

/// Reads a directive that needs the puzzle's letters.
fn read_later(
    text: &str,
    directive: Directive,
    value: &[Glyph],
    builder: &mut Builder,
) -> Result<(), Fault> {
    if directive == Directive::Decode {
        builder.puzzle.phrase = directive::phrase(value, builder.puzzle.base())?;
        return Ok(());
    }
    let question = if value.is_empty() {
        Question::HowManySolutions
    } else {
        let expr = line::expression(text, value, builder)?;
        doubt_coefficient(&expr, builder);
        match directive {
            Directive::HowMany => Question::HowManyValues(expr),
            Directive::Total => Question::Total(expr),
            Directive::Find => Question::Value(expr),
            _ if builder.puzzle.goal.is_some() => {
                return Err(Fault::new(span_of(value), message!("read-second-goal")));
            }
            _ => {
                let maximize = directive == Directive::Maximize;
                builder.puzzle.goal = Some(Goal { maximize, expr });
                return Ok(());
            }
        }
    };
    if *builder.puzzle.question.get_or_insert(question.clone()) != question {
        return Err(Fault::new(span_of(value), message!("read-second-question")));
    }
    Ok(())
}

/// In `10A + B` the setter most likely multiplies, though in this notation symbols side by side are one number.
fn doubt_coefficient(asked: &Expr, builder: &mut Builder) {
    if asked.word().is_some() {
        return;
    }
    let mut doubted = None;
    asked.each_word(&mut |word| {
        let ends_in_unknown = word.last().is_some_and(|last| last.unknown().is_some());
        if word.len() > 1 && ends_in_unknown && word.unknowns().count() == 1 {
            doubted.get_or_insert(word);
        }
    });
    if let Some(word) = doubted {
        let word = clipped(&Writer::letters(&builder.puzzle).word(word));
        builder.note(message!("read-coefficient-as-number", word = word));
    }
}

/// The base with just enough digits for every letter, if any word has a subscript.
fn bases_by_subscripts(builder: &Builder) -> Option<(u8, PlainBases)> {
    let seen = &builder.subscripts;
    let greatest = seen.greatest?;
    let named = builder.puzzle.base();
    let uses_named =
        named != 10 || seen.has_plain_word || seen.marked.len() < builder.puzzle.unknowns.len();
    let (base, words) = if uses_named {
        (greatest.max(named), named)
    } else {
        (greatest, greatest)
    };
    Some((
        base,
        PlainBases {
            numbers: named,
            words,
        },
    ))
}

fn add_options(options: &ReadOptions, builder: &mut Builder) -> Result<(), Error> {
    for condition in &options.conditions {
        in_option(Setting::Where, condition, |glyphs| {
            line::statements(condition, glyphs, builder)
        })?;
    }
    for (option, goal) in [
        (Setting::Maximize, &options.maximize),
        (Setting::Minimize, &options.minimize),
    ] {
        if let Some(goal) = goal {
            builder.puzzle.goal = Some(Goal {
                maximize: option == Setting::Maximize,
                expr: in_option(option, goal, |glyphs| {
                    line::expression(goal, glyphs, builder)
                })?,
            });
        }
    }
    if let Some(asked) = &options.ask {
        let expr = in_option(Setting::Ask, asked, |glyphs| {
            line::expression(asked, glyphs, builder)
        })?;
        let question = Question::Value(expr);
        if builder
            .puzzle
            .question
            .as_ref()
            .is_some_and(|own| *own != question)
        {
            builder.note(message!(
                "read-option-replaces-question",
                option = Setting::Ask
            ));
        }
        builder.puzzle.question = Some(question);
    }
    if let Some(digits) = &options.decode {
        let base = builder.puzzle.base();
        builder.puzzle.phrase = in_option(Setting::Decode, digits, |glyphs| {
            directive::phrase(glyphs, base)
        })?;
    }
    Ok(())
}

/// Reads an option's value, so that any error points into it.
fn in_option<T>(
    option: Setting,
    text: &str,
    read: impl FnOnce(&[Glyph]) -> Result<T, Fault>,
) -> Result<T, Error> {
    read(&scan(text)).map_err(|fault| fault.within(text).in_option(option))
}
