//! An alphametic's way through the stages, and the options that add to its text.

use super::builder::{Builder, PlainBases};
use super::case::Casing;
use super::directive::{self, Parted};
use super::glyph::{Glyph, Kind, scan};
use super::markup::Source;
use super::options::ReadOptions;
use super::prose::{self, Account, Passage};
use super::{layout, line, other_kinds};
use sumsmith_model::{Error, Fault, Setting};
use sumsmith_model::{Family, Goal, LetterRules, Puzzle, Writer};

/// What bears on how every word is read, yet shows only once some have been.
#[derive(Clone, Copy, Default, PartialEq)]
struct Hindsight {
    /// A sentence names it.
    base: Option<u8>,
    /// The base that subscripts give the puzzle, and those of what has none.
    subscripts: Option<(u8, PlainBases)>,
    /// The question is about `□`, so all of them are one digit.
    box_is_letter: bool,
}

pub(super) fn read(
    source: &Source,
    glyphs: &[Glyph],
    options: &ReadOptions,
) -> Result<Puzzle, Error> {
    let mut known = Hindsight::default();
    // Each turn learns one more thing, and forgets none.
    let (mut builder, account) = loop {
        let (builder, account) = read_text(source, glyphs, options, known)?;
        let learnt = Hindsight {
            base: known.base.or(account.base),
            subscripts: known.subscripts.or_else(|| bases_by_subscripts(&builder)),
            box_is_letter: known.box_is_letter || account.asks_for_box,
        };
        if std::mem::replace(&mut known, learnt) == learnt {
            break (builder, account);
        }
    };
    other_kinds::refuse_equations(source.text(), &builder.puzzle)
        .map_err(|fault| source.blame(fault))?;
    add_options(options, &mut builder)?;
    let (puzzle, notes) = builder.finish();
    Ok(Puzzle {
        title: account.title,
        notes,
        unread: account.unread,
        ..puzzle
    })
}

fn read_text(
    source: &Source,
    glyphs: &[Glyph],
    options: &ReadOptions,
    known: Hindsight,
) -> Result<(Builder, Account), Error> {
    let mut glyphs = std::borrow::Cow::from(glyphs);
    if known.box_is_letter {
        glyphs
            .to_mut()
            .iter_mut()
            .filter(|it| it.is_sign("□"))
            .for_each(|it| it.kind = Kind::Picture);
    }
    let mut named = LetterRules {
        base: known.base.or(options.base).unwrap_or(10),
        ..LetterRules::default()
    };
    // The text's base gives the options' lists of digits their meaning, and then its other rules win.
    let parted = directive::part(&glyphs, &mut named).map_err(|fault| source.blame(fault))?;
    let mut rules =
        options.letter_rules_in(known.subscripts.map_or(named.base, |(base, _)| base))?;
    if parted.body.len() < glyphs.len() {
        directive::part(&glyphs, &mut rules).map_err(|fault| source.blame(fault))?;
    }
    rules.base = known.subscripts.map_or(rules.base, |(base, _)| base);
    let mut builder = Builder::new(rules, &options.blanks);
    builder.casing = Casing::of(&glyphs);
    builder.plain = known.subscripts.map_or(builder.plain, |(_, plain)| plain);
    let account = read_parts(source.text(), &parted, options, &mut builder)
        .map_err(|fault| source.blame(fault))?;
    Ok((builder, account))
}

fn read_parts(
    text: &str,
    parted: &Parted,
    options: &ReadOptions,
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
        as_typed: options.as_typed,
    };
    let mut account = prose::read(&passage, builder)?;
    builder.closed = true;
    if let Some((maximize, glyphs)) = parted.goal {
        if builder.puzzle.goal.is_some() {
            return Err(directive::second_goal(glyphs));
        }
        if builder.puzzle.has_blanks() && glyphs.iter().any(|glyph| glyph.is_sign("□")) {
            return Ok(Account {
                asks_for_box: true,
                ..account
            });
        }
        builder.puzzle.goal = Some(Goal {
            maximize,
            expr: line::expression(text, glyphs, builder)?,
        });
    }
    for question in &parted.questions {
        account.find(text, question, builder);
    }
    if let Some(glyphs) = parted.phrase {
        builder.puzzle.phrase = directive::phrase(glyphs, builder.puzzle.base())?;
    }
    Ok(account)
}

/// The base with just enough digits for every letter, if any word has a subscript.
fn bases_by_subscripts(builder: &Builder) -> Option<(u8, PlainBases)> {
    let (seen, plain) = (&builder.subscripts, builder.puzzle.base());
    let greatest = seen.greatest?;
    let is_mixed = seen.has_plain_word || seen.marked.len() < builder.puzzle.unknowns.len();
    let base = if is_mixed {
        greatest.max(plain)
    } else {
        greatest
    };
    Some((
        base,
        PlainBases {
            numbers: plain,
            words: if is_mixed { plain } else { base },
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
            let expr = in_option(option, goal, |glyphs| {
                line::expression(goal, glyphs, builder)
            })?;
            builder.puzzle.goal = Some(Goal {
                maximize: option == Setting::Maximize,
                expr,
            });
        }
    }
    if let Some(asked) = &options.ask {
        let expr = in_option(Setting::Ask, asked, |glyphs| {
            line::expression(asked, glyphs, builder)
        })?;
        if let Some(own) = builder
            .puzzle
            .question
            .replace(sumsmith_model::Question::Value(expr.clone()))
            .and_then(|own| own.expr().cloned())
            .filter(|own| *own != expr)
        {
            let own = Writer::letters(&builder.puzzle).expr(&own);
            builder.note(Setting::Ask + format!(" takes the place of the text's question, {own}"));
        }
    }
    if let Some(digits) = &options.decode {
        let base = builder.puzzle.base();
        builder.puzzle.phrase = in_option(Setting::Decode, digits, |glyphs| {
            directive::phrase(glyphs, base)
        })?;
    }
    Ok(())
}

fn in_option<T>(
    option: Setting,
    text: &str,
    read: impl FnOnce(&[Glyph]) -> Result<T, Fault>,
) -> Result<T, Error> {
    read(&scan(text)).map_err(|fault| fault.within(text).in_option(option))
}
