//! Phrases that say which digits may be used, and whose digits they mean.

use std::collections::BTreeSet;

use super::conditions::constant;
use super::phrases::{Matcher, Meaning, Phrase};
use super::sentence::{Sentence, Use};
use super::vocabulary::{BLANKS, DIGITS, LETTERS, PARTS, is_filler};
use crate::builder::Builder;
use crate::line;
use sumsmith_model::{Comparison, Constraint, Digits, Expr, LeadingZeros, Number, Symbol};

/// Whose digits a phrase is about.
enum Scope {
    Letters,
    Blanks,
    All,
    /// Some of the letters, by their indices.
    Some(Vec<usize>),
}

/// The items of the list of letters that a phrase is said of: `A and B are odd digits`, `odd digits A and B`.
fn subjects(sentence: &Sentence, phrase: &Phrase) -> Vec<usize> {
    let is_name = |at: usize| sentence.is_number[at] && sentence.uses[at] != Use::Matched;
    let is_between = |&at: &usize| {
        let item = &sentence.items[at];
        !is_name(at)
            && !item.states()
            && (sentence.uses[at] != Use::None || is_filler(&item.text) || item.is("only both ,"))
    };
    let is_noun = |at: usize| {
        sentence.uses[at] == Use::None
            && [LETTERS, BLANKS, DIGITS, "and if where when"]
                .iter()
                .any(|it| sentence.items[at].is(it))
    };
    let passed = (0..phrase.items.start)
        .rev()
        .take(20)
        .take_while(|at| is_between(at) && !is_noun(*at))
        .count();
    let matcher = Matcher {
        items: sentence.items,
        is_number: &sentence.is_number,
    };
    if let Some(last) = (phrase.items.start - passed)
        .checked_sub(1)
        .filter(|&at| is_name(at))
    {
        let lists = (last.saturating_sub(100)..=last).map(|first| matcher.numbers_from(first));
        return lists
            .into_iter()
            .find(|list| list.last() == Some(&last) && list.iter().all(|&at| is_name(at)))
            .unwrap_or_default();
    }
    let leads_on = |at: &usize| {
        !is_name(*at)
            && (sentence.uses[*at] != Use::None && !sentence.items[*at].states()
                || sentence.items[*at].is("digit digits letters integers numbers , for"))
    };
    let first = phrase.items.end
        + (phrase.items.end..sentence.items.len())
            .take(20)
            .take_while(leads_on)
            .count();
    matcher
        .numbers_from(first)
        .into_iter()
        .take_while(|&at| is_name(at))
        .collect()
}

/// `None` if the words round the phrase leave that in doubt.
fn scope(
    text: &str,
    sentence: &mut Sentence,
    phrase: &Phrase,
    builder: &mut Builder,
) -> Option<Scope> {
    let (subjects, mut named) = (subjects(sentence, phrase), BTreeSet::new());
    for &at in &subjects {
        named.extend(
            line::expression(text, sentence.items[at].glyphs, builder)
                .ok()?
                .word()?
                .unknowns(),
        );
    }
    let loose = || {
        sentence
            .loose(&phrase.items)
            .filter(|at| !subjects.contains(at))
            .map(|at| &sentence.items[at])
    };
    // A range or `once` is seldom said of anything else, and `even` or `different` often is.
    let is_plain = matches!(
        phrase.meaning,
        Meaning::Among | Meaning::Once | Meaning::AtMostOnce
    ) || loose().all(|item| {
        is_filler(&item.text) || item.is("only both") || item.is(BLANKS) || item.states()
    });
    let counts = |at: usize| {
        sumsmith_model::prose::number_named(&sentence.items[at].text).is_some()
            && phrase.meaning != Meaning::Among
    };
    if loose().any(|item| item.is(PARTS))
        || !is_plain
        || subjects.is_empty()
            && sentence
                .loose(&phrase.items)
                .any(|at| sentence.is_number[at] || counts(at))
    {
        return None;
    }
    let (says_letters, says_blanks) = (
        loose().any(|item| item.is(LETTERS)),
        loose().any(|item| item.is(BLANKS)),
    );
    let scope = match subjects.first().zip(subjects.last()) {
        Some((&first, &last)) => {
            sentence.mark(first..last + 1, Use::Read);
            if named.len() == builder.puzzle.letters().count() {
                Scope::Letters
            } else {
                Scope::Some(named.into_iter().collect())
            }
        }
        None if says_blanks && !says_letters && builder.puzzle.has_blanks() => Scope::Blanks,
        None if says_letters && !says_blanks && builder.puzzle.has_letters() => Scope::Letters,
        None => Scope::All,
    };
    Some(scope)
}

/// Sets the rule that a phrase names. `None` if it can't be taken as it stands.
pub(super) fn apply(
    text: &str,
    sentence: &mut Sentence,
    phrase: &Phrase,
    builder: &mut Builder,
) -> Option<()> {
    let all = Digits::below(builder.puzzle.base());
    let rules = &mut builder.puzzle.rules;
    let digits = match phrase.meaning {
        Meaning::NoLeadingZeros if rules.leading_zeros == LeadingZeros::Any => {
            rules.leading_zeros = LeadingZeros::Single;
            return Some(());
        }
        Meaning::LeadingZeros => {
            rules.leading_zeros = LeadingZeros::Any;
            return Some(());
        }
        Meaning::Key => {
            builder.puzzle.key = phrase.parts.order;
            return Some(());
        }
        Meaning::Different | Meaning::Shared | Meaning::Once | Meaning::AtMostOnce => {
            let scope = scope(text, sentence, phrase, builder)?;
            return repeats(sentence, phrase.meaning, &scope, builder);
        }
        Meaning::NonZero => all.without(0),
        Meaning::Among => Some(phrase.parts.digits).filter(|&digits| (digits - all).is_empty())?,
        Meaning::DigitsAre => {
            let kind = phrase.parts.kind?;
            all.iter()
                .filter(|&digit| Number::Small(digit.into()).is(kind) == Ok(true))
                .collect()
        }
        _ => return Some(()),
    };
    let scope = scope(text, sentence, phrase, builder)?;
    limit(digits, &scope, builder)
}

fn limit(digits: Digits, scope: &Scope, builder: &mut Builder) -> Option<()> {
    let (has_letters, has_blanks) = (builder.puzzle.has_letters(), builder.puzzle.has_blanks());
    let rules = &mut builder.puzzle.rules;
    if has_letters && matches!(scope, Scope::Letters | Scope::All) {
        rules.digits = rules.digits & digits;
    }
    if has_blanks && matches!(scope, Scope::Blanks | Scope::All) {
        rules.blank_digits = rules.blank_digits & digits;
    }
    let Scope::Some(letters) = scope else {
        return Some(());
    };
    for &letter in letters {
        for barred in (Digits::below(builder.puzzle.base()) - digits).iter() {
            builder
                .state(
                    Constraint::Compare(
                        unknown(letter),
                        Comparison::NotEqual,
                        constant(barred.into(), builder),
                    ),
                    0..0,
                )
                .ok()?;
        }
    }
    Some(())
}

fn unknown(index: usize) -> Expr {
    Symbol::Unknown(index as u16).into()
}

/// Whether digits may be used twice.
fn repeats(
    sentence: &Sentence,
    meaning: Meaning,
    scope: &Scope,
    builder: &mut Builder,
) -> Option<()> {
    let puzzle = &mut builder.puzzle;
    let is_about_digits = sentence
        .items
        .iter()
        .take(200)
        .any(|item| item.is(DIGITS) || item.is("each every use using used") || item.is(BLANKS));
    match (meaning, scope) {
        (Meaning::Once, _) if !is_about_digits => return None,
        (Meaning::Shared, Scope::Some(_)) => return None,
        (Meaning::Shared, _) => {
            puzzle.rules.shared_digits |= puzzle.has_letters() && !matches!(scope, Scope::Blanks)
        }
        (_, Scope::Some(_)) => return (!puzzle.rules.shared_digits).then_some(()),
        (_, Scope::Letters) => puzzle.rules.shared_digits = false,
        (_, Scope::Blanks) => puzzle.rules.distinct_blanks = true,
        (_, Scope::All) if !puzzle.has_blanks() => puzzle.rules.shared_digits = false,
        (_, Scope::All) if !puzzle.has_letters() => puzzle.rules.distinct_blanks = true,
        // There is no telling whether blanks are meant too.
        (_, Scope::All) => return None,
    }
    if meaning == Meaning::Once {
        count_printed_digits(builder);
    }
    Some(())
}

/// For each digit to be used once, the printed ones must count if the unknowns are just that many too few.
fn count_printed_digits(builder: &mut Builder) {
    let puzzle = &mut builder.puzzle;
    let pool = puzzle
        .allowed()
        .into_iter()
        .fold(Digits::NONE, |all, digits| all | digits);
    let mut printed = Digits::NONE;
    puzzle.each_number(&mut |word| {
        printed = printed
            | word
                .iter()
                .filter(|it| it.unknown().is_none())
                .map(|it| it.digit(&[]))
                .collect()
    });
    let unknowns = puzzle.unknowns.len();
    if unknowns == (pool - printed).len() {
        let digits = if puzzle.has_blanks() {
            &mut puzzle.rules.blank_digits
        } else {
            &mut puzzle.rules.digits
        };
        *digits = *digits - printed;
    } else if unknowns < pool.len() {
        let digits = pool.len();
        builder.note(format!(
            "there are {unknowns} places for {digits} digits, so “once” was read as “at most once”"
        ));
    }
}
